# What every 64-bit ARM board shares.
BOARD_ARCH := arm64
BOARD_TRIPLET := aarch64-linux-gnu
BOARD_SUITE := bookworm
