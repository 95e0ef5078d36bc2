# Rockchip RK3326 handhelds: ODROID-Go Advance, R36S and their kin.
include boards/arm64.mk
BOARD_CFLAGS := -mcpu=cortex-a35
BOARD_PIXELS_MAX := 307200
BOARD_EMULATOR := qemu-aarch64 -cpu cortex-a35
