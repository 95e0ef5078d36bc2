# The machine that runs make, with its compiler's own defaults.
BOARD_CFLAGS :=
BOARD_PIXELS_MAX := 2073600
