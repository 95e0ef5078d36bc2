# QEMU's arm64 machine: the virtual handheld that tests run on.
include boards/arm64.mk
BOARD_CFLAGS := -mcpu=cortex-a53
BOARD_PIXELS_MAX := 2073600
BOARD_EMULATOR := qemu-aarch64 -cpu cortex-a53

BOARD_KERNEL := linux-image-arm64
BOARD_KERNEL_SUITE := bookworm
BOARD_MODULES_CARD := virtio_pci virtio_blk
BOARD_MODULES_FIRST := virtio-gpu evdev virtio_input
BOARD_MODULES_LATER := xhci-pci usbhid hid-generic snd-hda-codec-generic snd-hda-intel
