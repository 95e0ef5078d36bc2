# Any 32-bit ARMv7 with NEON, such as a Pi 2, or a later Pi under 32-bit Raspberry Pi OS.
BOARD_ARCH := armhf
BOARD_TRIPLET := arm-linux-gnueabihf
BOARD_SUITE := bookworm
BOARD_CFLAGS := -march=armv7-a -mtune=cortex-a7 -mfpu=neon
BOARD_PIXELS_MAX := 307200
BOARD_EMULATOR := qemu-arm -cpu cortex-a7
