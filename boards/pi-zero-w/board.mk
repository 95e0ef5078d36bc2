# Raspberry Pi Zero W. Debian's armhf is ARMv7 whatever the flags say, so this is armel.
BOARD_ARCH := armel
BOARD_TRIPLET := arm-linux-gnueabi
BOARD_SUITE := bookworm
BOARD_CFLAGS := -mcpu=arm1176jzf-s -mfpu=vfp -marm
BOARD_PIXELS_MAX := 153600
BOARD_EMULATOR := qemu-arm -cpu arm1176

BOARD_KERNEL := linux-image-rpi
BOARD_KERNEL_SUITE := bookworm
BOARD_BOOT_FILES := bootcode.bin start.elf fixup.dat
BOARD_DEVICE_TREES := bcm2835-rpi-zero-w.dtb bcm2835-rpi-zero.dtb
BOARD_WIFI_FIRMWARE := brcmfmac43430-sdio.bin brcmfmac43430-sdio.clm_blob \
	brcmfmac43430-sdio.raspberrypi,model-zero-w.txt
BOARD_MODULES_LATER := bcm2835-rng
include boards/raspberrypi.mk
