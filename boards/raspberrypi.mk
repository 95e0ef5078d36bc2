# What the card images of all Raspberry Pis share. Include it after the board's own keys.
# Debian 12 has no driver for Xbox pads, and no Wi-Fi settings for the Zero 2 W.
BOARD_KERNEL_SUITE ?= trixie
BOARD_FIRMWARE_SUITE := trixie

BOARD_MODULES_CARD += bcm2835 sdhci-iproc
# vc4 comes last: it binds at once only if the I2C bus of its HDMI port is there.
BOARD_MODULES_FIRST += raspberrypi-cpufreq cpufreq-dt evdev i2c-bcm2835 vc4
BOARD_MODULES_LATER += phy-generic dwc2 usbhid hid-generic brcmfmac

BOARD_CONFIG_TXT += upstream_kernel=1 boot_delay=0 disable_splash=1 disable_overscan=1
BOARD_CMDLINE += console=tty1
