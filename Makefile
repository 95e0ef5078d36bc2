# Warren's only build system. docs/development.md lists the targets.

BOARD ?= host
include boards/$(BOARD)/board.mk

# SANITIZE=1 builds beside the plain build, under ASan and UBSan.
OUT := build/$(BOARD)$(if $(SANITIZE),-sanitize)
PKG_CONFIG ?= pkg-config
PYTHON ?= /usr/bin/python3
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 \
	$(if $(CI),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
LIBRARIES := libdrm libevdev libpng inih libxxhash sdl2
library_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
library_links = $(shell $(PKG_CONFIG) --libs $(1))

SOURCE_FLAGS := -std=c11 -I. -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
	-DBOARD_PIXELS_MAX=$(BOARD_PIXELS_MAX) $(call library_flags,$(LIBRARIES))
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) -fPIC -fvisibility=hidden -pthread $(BOARD_CFLAGS) \
	$(SANITIZERS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) -pthread $(BOARD_CFLAGS) $(SANITIZERS) $(CFLAGS) -Wl,--as-needed $(LDFLAGS)

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(OUT)/obj/%.o,$(1))

GAMES := $(notdir $(wildcard engine/games/*))
DISPLAYS := $(basename $(notdir $(filter-out $(wildcard hal/display/*_*.c),$(wildcard hal/display/*.c))))
MODULES := $(patsubst %,$(OUT)/modules/%.so,$(GAMES) $(DISPLAYS))

# Programs, modules and tests each take from this archive only what they use.
SHARED_SOURCES := $(filter-out engine/games/% hal/display/% port/main.c,$(call sources,engine hal port))
ARCHIVE := $(OUT)/libwarren.a
LINKS = $(ARCHIVE) $(call library_links,$(LIBRARIES)) -ldl $(LDLIBS)

UNIT_TESTS := $(patsubst %.c,$(OUT)/%,$(sort $(shell find tests -name 'test_*.c')))
TEST_SUPPORT := $(call objects,$(wildcard tests/support/*.c))

.PHONY: all clean unit-test test
.SECONDARY:
.SECONDEXPANSION:
.DELETE_ON_ERROR:

all: $(OUT)/warren $(MODULES)

$(OUT)/obj/%.o: %.c Makefile boards/$(BOARD)/board.mk
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(ARCHIVE): $(call objects,$(SHARED_SOURCES))
	$(RM) $@
	$(AR) qcs $@ $^

$(OUT)/warren: $(call objects,port/main.c) $(ARCHIVE)
	$(LINK) $< $(LINKS) -o $@

# A game is engine/games/NAME/*.c; a display is hal/display/NAME.c and NAME_*.c.
module_objects = $(call objects,$(wildcard engine/games/$(1)/*.c hal/display/$(1).c hal/display/$(1)_*.c))
$(OUT)/modules/%.so: $$(call module_objects,$$*) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK) -shared $(filter %.o,$^) $(LINKS) -o $@

$(OUT)/tests/%: $(OUT)/obj/tests/%.o $(TEST_SUPPORT) $(ARCHIVE)
	@mkdir -p $(@D)
	$(LINK) $(filter %.o,$^) $(LINKS) $(call library_links,cmocka) -lm -o $@

unit-test: all $(UNIT_TESTS)
	set -e; for test in $(UNIT_TESTS); do WARREN_BUILD=$(OUT) $$test; done

test:
	$(MAKE) all
	$(MAKE) SANITIZE=1 unit-test
	$(PYTHON) -m pytest -m 'not vm and not long'

clean:
	$(RM) -r build

-include $(shell find $(OUT)/obj -name '*.d' 2>/dev/null)
