# Raspberry Pi 4 B.
include boards/arm64.mk
BOARD_CFLAGS := -mcpu=cortex-a72
BOARD_PIXELS_MAX := 921600
BOARD_EMULATOR := qemu-aarch64 -cpu cortex-a72

BOARD_KERNEL := linux-image-arm64
BOARD_CONFIG_TXT := arm_64bit=1
BOARD_BOOT_FILES := start4.elf fixup4.dat
BOARD_DEVICE_TREES := bcm2711-rpi-4-b.dtb
BOARD_WIFI_FIRMWARE := brcmfmac43455-sdio.bin brcmfmac43455-sdio.clm_blob \
	brcmfmac43455-sdio.raspberrypi,4-model-b.txt
# The card slot is powered through two regulators, and USB is behind PCIe.
BOARD_MODULES_CARD := fixed gpio-regulator
BOARD_MODULES_LATER := brcmfmac-wcc reset-raspberrypi xhci-pci iproc-rng200 bcm2711_thermal
# The headphone jack. Sound over HDMI comes with vc4.
BOARD_MODULES_LATER += snd-bcm2835
include boards/raspberrypi.mk
