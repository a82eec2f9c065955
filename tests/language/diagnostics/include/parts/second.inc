include "first.inc"
