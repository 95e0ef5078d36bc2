# Raspberry Pi 3 B, B+ and A+.
include boards/arm64.mk
BOARD_CFLAGS := -mcpu=cortex-a53
BOARD_PIXELS_MAX := 518400
BOARD_EMULATOR := qemu-aarch64 -cpu cortex-a53

BOARD_KERNEL := linux-image-arm64
BOARD_CONFIG_TXT := arm_64bit=1
BOARD_BOOT_FILES := bootcode.bin start.elf fixup.dat
BOARD_DEVICE_TREES := bcm2837-rpi-3-b.dtb bcm2837-rpi-3-b-plus.dtb bcm2837-rpi-3-a-plus.dtb
BOARD_WIFI_FIRMWARE := brcmfmac43430-sdio.bin brcmfmac43430-sdio.clm_blob \
	brcmfmac43430-sdio.raspberrypi,3-model-b.txt \
	brcmfmac43455-sdio.bin brcmfmac43455-sdio.clm_blob \
	brcmfmac43455-sdio.raspberrypi,3-model-b-plus.txt \
	brcmfmac43455-sdio.raspberrypi,3-model-a-plus.txt
BOARD_MODULES_LATER := brcmfmac-wcc onboard_usb_dev bcm2835-rng bcm2835_thermal
# The headphone jack. Sound over HDMI comes with vc4.
BOARD_MODULES_LATER += snd-bcm2835
include boards/raspberrypi.mk
