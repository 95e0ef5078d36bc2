# Raspberry Pi 5. It needs its maker's kernel, so it has a package and no card image.
include boards/arm64.mk
BOARD_CFLAGS := -mcpu=cortex-a76
BOARD_PIXELS_MAX := 2073600
BOARD_EMULATOR := qemu-aarch64 -cpu cortex-a76
