# Raspberry Pi Zero 2 W.
include boards/arm64.mk
BOARD_CFLAGS := -mcpu=cortex-a53
BOARD_PIXELS_MAX := 307200
BOARD_EMULATOR := qemu-aarch64 -cpu cortex-a53

BOARD_KERNEL := linux-image-arm64
BOARD_CONFIG_TXT := arm_64bit=1
BOARD_BOOT_FILES := bootcode.bin start.elf fixup.dat
BOARD_DEVICE_TREES := bcm2837-rpi-zero-2-w.dtb
BOARD_WIFI_FIRMWARE := brcmfmac43430-sdio.bin brcmfmac43430-sdio.clm_blob \
	brcmfmac43430-sdio.raspberrypi,model-zero-2-w.txt
BOARD_MODULES_LATER := brcmfmac-wcc bcm2835-rng bcm2835_thermal
include boards/raspberrypi.mk
