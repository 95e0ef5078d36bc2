# The virtual handheld with Debian 13's libraries, which is how libgpiod v2 is built and tested.
include boards/virt/board.mk
BOARD_SUITE := trixie
