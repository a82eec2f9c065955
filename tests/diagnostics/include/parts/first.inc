include "second.inc"
