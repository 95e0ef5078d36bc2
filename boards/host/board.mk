# The machine that runs make, with its compiler's own defaults.
BOARD_CFLAGS :=

# That machine may be a handheld itself: a 32-bit ARM is taken for a Pi Zero W, and a 64-bit one
# for a Pi Zero 2 W.
HOST_MACHINE := $(shell $(CROSS_COMPILE)$(if $(CROSS_COMPILE),gcc,$(CC)) -dumpmachine 2>/dev/null)
BOARD_PIXELS_MAX := $(if $(filter arm%,$(HOST_MACHINE)),153600,$(if \
	$(filter aarch64%,$(HOST_MACHINE)),307200,2073600))
