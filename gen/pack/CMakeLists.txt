# Filled by the packing stage.
