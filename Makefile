# Warren's only build system. docs/development.md lists the targets and variables.

VERSION := 0.1.0
BOARD ?= host
BOARDS := $(patsubst boards/%/board.mk,%,$(sort $(wildcard boards/*/board.mk)))
ifeq ($(filter $(BOARD),$(BOARDS)),)
$(error There is no board '$(BOARD)'. Choose from: $(BOARDS))
endif
include boards/$(BOARD)/board.mk

# SANITIZE=1 builds beside the plain build, under ASan and UBSan.
OUT := build/$(BOARD)$(if $(SANITIZE),-sanitize)$(if $(FUZZING),-fuzz)
PREFIX ?= /usr/local
# The core names no game, so the build tells it which to play when none is asked for.
DEFAULT_GAME ?= raycaster
CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PYTHON ?= /usr/bin/python3

MAKEFLAGS += --no-builtin-rules --no-print-directory
# V=1 shows whole commands in place of short lines.
Q := $(if $(V),,@)
say = $(if $(V)$(findstring s,$(firstword -$(MAKEFLAGS))),@:,@printf '  %-7s %s\n' $(1) $(2))
# For the targets that set a machine up first, and so must start make afresh to see what it has.
JOBS = $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

.PHONY: all run install install-game deb image test unit-test vm-test long-test bench lint \
	lint-format lint-tidy lint-layers lint-scripts guest-programs list-guest-programs clean FORCE
.SECONDARY:
.SECONDEXPANSION:
.DELETE_ON_ERROR:
.DEFAULT_GOAL := all

# ---- Toolchain: the one given, else Debian's cross compiler and a sysroot, else the host's

ifneq ($(origin CC)$(CROSS_COMPILE),default)
ifeq ($(origin CC),default)
CC := $(CROSS_COMPILE)gcc
endif
ifeq ($(origin AR),default)
AR := $(CROSS_COMPILE)ar
endif
ifeq ($(origin PKG_CONFIG),file)
PKG_CONFIG := $(or $(shell command -v $(CROSS_COMPILE)pkg-config),pkg-config)
endif
else ifdef BOARD_TRIPLET
CC := $(BOARD_TRIPLET)-gcc
AR := $(BOARD_TRIPLET)-ar
SYSROOT := build/$(BOARD)/sysroot
SYSROOT_LIB := $(SYSROOT)/usr/lib/$(BOARD_TRIPLET)
PKG_CONFIG := PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) PKG_CONFIG_PATH= \
	PKG_CONFIG_LIBDIR=$(SYSROOT_LIB)/pkgconfig:$(SYSROOT)/usr/share/pkgconfig $(PKG_CONFIG)
# With --sysroot alone, Debian's cross compilers still prefer a C library of their own.
SYSROOT_FLAGS := --sysroot=$(SYSROOT) -B$(SYSROOT_LIB) -L$(SYSROOT_LIB) \
	-isystem $(SYSROOT)/usr/include/$(BOARD_TRIPLET) -isystem $(SYSROOT)/usr/include

# As an included file, the sysroot is made before anything below asks what it holds.
ifneq ($(MAKECMDGOALS),clean)
include $(SYSROOT)/$(BOARD_SUITE).mk
endif
$(SYSROOT)/$(BOARD_SUITE).mk: tools/sysroot.py $(filter boards/%,$(MAKEFILE_LIST))
	$(Q)tools/setup.sh cross gcc-$(BOARD_TRIPLET)
	$(Q)$(PYTHON) -m tools.sysroot $(BOARD)
	$(Q)touch $@
endif

# ---- Libraries. SDL=0, GPIO=0 and ALSA=0 leave one out; by default each is used if it is there.

library_version = $(shell $(PKG_CONFIG) --modversion $(1) 2>/dev/null)
library_flags = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(1)))
library_links = $(shell $(PKG_CONFIG) --libs $(1))

SDL ?= $(if $(BOARD_TRIPLET),0,$(if $(call library_version,sdl2),1,0))
GPIO ?= $(if $(call library_version,libgpiod),1,0)
ALSA ?= $(if $(call library_version,alsa),1,0)
LIBRARIES := libdrm libevdev libpng inih libxxhash $(if $(filter 1,$(SDL)),sdl2) \
	$(if $(filter 1,$(GPIO)),libgpiod) $(if $(filter 1,$(ALSA)),alsa)
MISSING = $(strip $(foreach name,$(1),$(if $(call library_version,$(name)),,$(name))))
require = $(if $(MISSING),$(error pkg-config does not find: $(MISSING). Install their development \
	packages; on Debian, Ubuntu and Raspberry Pi OS `make run` does))

GPIO_BACK_END := $(if $(filter 1,$(GPIO)),v$(firstword $(subst ., ,$(call library_version,libgpiod))),none)
LEFT_OUT := $(filter-out %_$(GPIO_BACK_END).c,$(wildcard hal/gpio_line_*.c)) \
	$(if $(filter 1,$(SDL)),,$(wildcard hal/display/window*.c)) \
	$(if $(filter 1,$(ALSA)),,hal/audio/alsa.c)

# ---- Building

WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2 \
	$(if $(CI),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all)
SOURCE_FLAGS = -std=c11 -I. -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DWARREN_VERSION=\"$(VERSION)\" \
	-DDEFAULT_GAME=\"$(DEFAULT_GAME)\" -DBOARD_PIXELS_MAX=$(BOARD_PIXELS_MAX) \
	$(call library_flags,$(LIBRARIES))
TARGET_FLAGS := -pthread $(SYSROOT_FLAGS) $(BOARD_CFLAGS) $(SANITIZERS)
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) -fPIC -fvisibility=hidden $(TARGET_FLAGS) $(CPPFLAGS) \
	$(CFLAGS)
LINK = $(CC) $(TARGET_FLAGS) $(CFLAGS) -Wl,--as-needed $(LDFLAGS)
LINKS = $(ARCHIVE) $(call library_links,$(LIBRARIES)) -ldl -lm $(LDLIBS)

find = $(sort $(shell find $(1)))
objects = $(patsubst %.c,$(OUT)/obj/%.o,$(1))
SOURCES := $(filter-out $(LEFT_OUT),$(call find,engine hal port -name '*.c'))

# A game is all of engine/games/NAME; a display is hal/display/NAME.c and NAME_*.c; a back end
# for sound is hal/audio/NAME.c.
GAMES := $(notdir $(wildcard engine/games/*))
DISPLAYS := $(basename $(notdir $(filter-out $(wildcard hal/display/*_*.c), \
	$(filter hal/display/%,$(SOURCES)))))
AUDIO := $(basename $(notdir $(filter hal/audio/%,$(SOURCES))))
MODULES := $(patsubst %,$(OUT)/modules/%.so,$(GAMES) $(DISPLAYS) $(AUDIO))
module_sources = $(filter engine/games/$(1)/% hal/display/$(1).c hal/display/$(1)_% \
	hal/audio/$(1).c,$(SOURCES))

# Programs, modules and tests each take from this archive only what they use.
ARCHIVE := $(OUT)/libwarren.a
ARCHIVE_SOURCES := $(filter-out engine/games/% hal/display/% hal/audio/% port/main.c \
	port/%_main.c,$(SOURCES))

all: $(OUT)/warren $(OUT)/warren-relay $(MODULES)

# Writes a text to the target only if it differs, so that a change of the text remakes things.
define record
@mkdir -p $(@D)
@printf '%s\n' '$(subst ','\'',$(1))' >$@.$$$$; cmp -s $@.$$$$ $@ && rm $@.$$$$ || mv $@.$$$$ $@
endef

$(OUT)/flags: FORCE
	$(call require,$(LIBRARIES))
	$(call record,$(COMPILE) $(LINK) $(LINKS) $(BOARD_SUITE))

$(OUT)/members: FORCE
	$(call record,$(SOURCES))

$(OUT)/obj/%.o: %.c $(OUT)/flags
	$(call say,CC,$@)
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -MMD -MP -c $< -o $@

# gcc 12 copies a small struct with one load straight after several stores, which waits for every
# pixel still on its way to memory.
$(call objects,engine/render/compose.c engine/render/kernel_avx2.c): \
	private COMPILE += -fno-tree-slp-vectorize

$(ARCHIVE): $(call objects,$(ARCHIVE_SOURCES)) $(OUT)/members
	$(call say,AR,$@)
	$(Q)$(RM) $@ && $(AR) qcs $@ $(filter %.o,$^)

$(OUT)/warren: $(call objects,port/main.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $< $(LINKS) -o $@

# It needs the C library alone.
$(OUT)/warren-relay: $(call objects,port/relay_main.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

# The first program of a card image. Static, it starts soonest.
$(OUT)/warren-init: $(call objects,port/init_main.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) -static -s $^ -o $@

$(OUT)/modules/%.so: $$(call objects,$$(call module_sources,$$*)) $(ARCHIVE)
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(LINK) -shared $(filter %.o,$^) $(LINKS) -o $@

-include $(shell find $(OUT)/obj -name '*.d' 2>/dev/null)

run:
	$(Q)tools/setup.sh build desktop
	$(Q)$(MAKE) $(JOBS) all
	$(OUT)/warren

clean:
	$(RM) -r $(filter-out build/cache,$(wildcard build/*))

# ---- Installing

INSTALLED := $(DESTDIR)$(PREFIX)

# port/paths.c finds these folders from the program's own place.
install-game: all
	$(call say,INSTALL,"$(INSTALLED)")
	$(Q)install -D -t "$(INSTALLED)/bin" $(OUT)/warren
	$(Q)install -D -m 644 -t "$(INSTALLED)/lib/warren" $(MODULES)
	$(Q)for file in $(wildcard boards/handhelds/*.ini) $(call find,$(wildcard maps) LICENSE -type f); do \
		install -D -m 644 $$file "$(INSTALLED)/share/warren/$${file#boards/}" || exit; done

# The public header is engine/warren.h, with those that it includes.
PUBLIC_HEADERS = $(filter-out engine/warren.h,$(filter %.h,$(shell $(CC) -I. -MM engine/warren.h)))

$(OUT)/warren.pc: engine/warren.pc.in Makefile
	@mkdir -p $(@D)
	$(Q)sed 's/@VERSION@/$(VERSION)/' $< >$@

install: install-game $(OUT)/warren.pc
	$(Q)install -D -m 644 -t "$(INSTALLED)/include/warren" engine/warren.h
	$(Q)for file in $(PUBLIC_HEADERS); do \
		install -D -m 644 $$file "$(INSTALLED)/include/warren/$$file" || exit; done
	$(Q)install -D -m 644 -t "$(INSTALLED)/share/pkgconfig" $(OUT)/warren.pc
	$(Q)install -D -m 644 -t "$(INSTALLED)/share/doc/warren" docs/games.md
	$(Q)install -D -m 644 -t "$(INSTALLED)/share/doc/warren/example" docs/example/*
	$(Q)install -D -t "$(INSTALLED)/bin" $(OUT)/warren-relay
	$(Q)install -D -m 644 -t "$(INSTALLED)/share/man/man5" docs/man/*.5
	$(Q)install -D -m 644 -t "$(INSTALLED)/share/man/man6" docs/man/*.6

deb:
	$(Q)tools/setup.sh deb $(if $(BOARD_TRIPLET),cross,build)
	$(Q)$(MAKE) $(JOBS) all
	$(Q)$(PYTHON) -m tools.deb $(BOARD) $(VERSION)

image:
	$(if $(BOARD_KERNEL),,$(error $(BOARD) has no card image. docs/install.md has its route))
	$(Q)tools/setup.sh cross image
	$(Q)$(MAKE) $(JOBS) all
	$(Q)$(PYTHON) -m tools.image $(BOARD) $(HANDHELD)

# ---- Testing

UNIT_TESTS := $(patsubst %.c,$(OUT)/%,$(call find,tests -name 'test_*.c'))
TEST_SUPPORT := $(call objects,$(wildcard tests/support/*.c))
PYTEST = $(PYTHON) -m pytest $(PYTEST_FLAGS)

# Each tests/**/fuzz_NAME.c runs in turn, or only those in FUZZERS. Its corpus, and any input that
# fails, are kept beside the program.
FUZZERS ?= $(call find,tests -name 'fuzz_*.c')
FUZZ_SECONDS ?= 600
FUZZ_PROGRAMS := $(patsubst %.c,$(OUT)/%,$(FUZZERS))

$(UNIT_TESTS) $(FUZZ_PROGRAMS): $(OUT)/%: $(OUT)/obj/%.o $(TEST_SUPPORT) $(ARCHIVE)
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(LINK) $(filter %.o,$^) $(LINKS) $(call library_links,cmocka) -lm -o $@

$(FUZZ_PROGRAMS): private LINK += -fsanitize=fuzzer
$(filter $(OUT)/tests/engine/games/raycaster/campaign/% %/fuzz_raycaster, \
	$(UNIT_TESTS) $(FUZZ_PROGRAMS)): $(call objects,$(call module_sources,raycaster))
$(filter $(OUT)/tests/engine/games/blocks/%,$(UNIT_TESTS) $(FUZZ_PROGRAMS)): \
	$(call objects,$(call module_sources,blocks))

.PHONY: fuzz run-fuzzers
fuzz:
	$(Q)tools/setup.sh build test fuzz
	$(Q)$(MAKE) $(JOBS) CC=clang CFLAGS='-O1 -g -fsanitize=fuzzer-no-link' SANITIZE=1 FUZZING=1 \
		run-fuzzers

run-fuzzers: $(FUZZ_PROGRAMS)
	$(Q)set -e; for name in $(FUZZERS:.c=); do mkdir -p $(OUT)/$$name.corpus; \
		[ ! -e $$name.seed ] || cp $$name.seed $(OUT)/$$name.corpus/; \
		$(OUT)/$$name -max_total_time=$(FUZZ_SECONDS) -timeout=20 \
			-artifact_prefix=$(OUT)/$$name. $(OUT)/$$name.corpus; done

# What tests run in the virtual handheld: guest/NAME.c is a program, guest/NAME_shim.c a library
# for LD_PRELOAD.
GUEST_SOURCES := $(call find,tests -path '*/guest/*.c')
GUEST_SHIMS := $(patsubst %.c,$(OUT)/%.so,$(filter %_shim.c,$(GUEST_SOURCES)))
GUEST_PROGRAMS := $(patsubst %.c,$(OUT)/%,$(filter-out %_shim.c,$(GUEST_SOURCES)))

$(call objects,$(filter %_shim.c,$(GUEST_SOURCES))): private COMPILE += -fvisibility=default
$(GUEST_SHIMS): private LINK += -shared
$(GUEST_PROGRAMS) $(GUEST_SHIMS): $$(patsubst $(OUT)/%,$(OUT)/obj/%.o,$$(basename $$@)) $(ARCHIVE)
	$(call say,LINK,$@)
	@mkdir -p $(@D)
	$(Q)$(LINK) $< $(LINKS) -o $@

guest-programs: $(GUEST_PROGRAMS) $(GUEST_SHIMS)

list-guest-programs: guest-programs
	@echo $(GUEST_PROGRAMS) $(GUEST_SHIMS)

# It lies beside warren, so as to find the same maps.
$(OUT)/probe_unit: $(call objects,tests/port/probe_unit.c $(call module_sources,raycaster)) \
		$(call objects,tests/support/pads.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $(filter %.o,$^) $(LINKS) $(call library_links,cmocka) -o $@

$(OUT)/probe_stores: $(call objects,tests/engine/render/probe_stores.c tests/support/stage.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $(filter %.o,$^) $(LINKS) $(call library_links,cmocka) -o $@

$(OUT)/probe_sound: $(call objects,tests/port/probe_sound.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $< $(LINKS) -o $@

.PHONY: playthrough
playthrough: all $(OUT)/playthrough
$(OUT)/playthrough: $(call objects,tools/playthrough.c tools/stopwatch.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $(filter %.o,$^) $(LINKS) -o $@

$(OUT)/probe_duel: $(call objects,tests/engine/games/blocks/probe_duel.c \
		$(call module_sources,blocks)) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $(filter %.o,$^) $(LINKS) -o $@

.PHONY: probes
probes: playthrough $(OUT)/probe_unit $(OUT)/probe_duel $(OUT)/probe_sound

unit-test: probes $(UNIT_TESTS)
	$(Q)set -e; for test in $(UNIT_TESTS); do WARREN_BUILD=$(OUT) $$test; done

test:
	$(Q)tools/setup.sh build desktop test deb
	$(Q)$(MAKE) $(JOBS) playthrough $(OUT)/probe_stores
	$(Q)$(MAKE) $(JOBS) SANITIZE=1 unit-test
	$(Q)$(PYTEST) -m 'not vm and not long'

vm-test: MARKS := vm and not long
long-test: MARKS := long
vm-test long-test:
	$(Q)tools/setup.sh build desktop test cross image deb vm
	$(Q)$(MAKE) $(JOBS) playthrough
	$(Q)$(MAKE) $(JOBS) SANITIZE=1 probes
	$(Q)$(MAKE) $(JOBS) BOARD=virt all guest-programs
	$(Q)$(MAKE) $(JOBS) BOARD=virt-trixie all guest-programs
	$(Q)$(PYTHON) -m tools.vm
	$(Q)$(PYTEST) -m '$(MARKS)'

# ---- Measuring

$(OUT)/bare_kms: $(call objects,tools/bare_kms.c)
	$(call say,LINK,$@)
	$(Q)$(LINK) -static $< $(call library_links,libdrm) -o $@

$(OUT)/instruction_counter.so: $(call objects,tools/instruction_counter.c)
	$(call say,LINK,$@)
	$(Q)$(LINK) -shared $< -o $@

# It lies beside warren, so as to find the same modules and maps.
$(OUT)/photographer: $(call objects,tools/photographer.c) $(ARCHIVE)
	$(call say,LINK,$@)
	$(Q)$(LINK) $< $(LINKS) -o $@

.PHONY: contact-sheets
contact-sheets: all $(OUT)/photographer
	$(Q)$(PYTHON) -m tools.contact_sheet $(SHEET_FLAGS)

bench:
	$(Q)tools/setup.sh build desktop test cross image vm time
	$(Q)$(MAKE) $(JOBS) all
	$(Q)$(PYTHON) -m tools.bench $(PARTS)

# ---- Linting

C_FILES = $(call find,engine hal port tests tools -name '*.[ch]')
# The host's compiler sees neither the ARM code nor both versions of libgpiod; these boards' do.
LINT_BOARDS := virt virt-trixie
HOST_TIDY = $(filter-out hal/gpio_line_v%.c,$(filter %.c,$(C_FILES)))
CROSS_TIDY = hal/gpio_line_$(GPIO_BACK_END).c $(shell grep -lE '__ARM_|__aarch64__' $(SOURCES))

lint:
	$(Q)tools/setup.sh build desktop test lint cross
	$(Q)$(MAKE) $(JOBS) --keep-going --output-sync lint-format lint-layers lint-scripts lint-tidy
	$(Q)set -e; for board in $(LINT_BOARDS); do $(MAKE) $(JOBS) BOARD=$$board lint-tidy; done

lint-format:
	$(call say,FORMAT,C)
	$(Q)clang-format --dry-run --Werror $(C_FILES)

lint-layers:
	$(call say,LAYERS,"engine hal")
	$(Q)$(PYTHON) -m tools.layers $(SOURCE_FLAGS)

lint-scripts:
	$(call say,LINT,"scripts and man pages")
	$(Q)shellcheck $$(grep -rlE '^#!/bin/(ba)?sh' --exclude='*.py' --exclude='*.pyc' .ci boards tests tools)
	$(Q)$(PYTHON) -m flake8 tests tools
	$(Q)$(PYTHON) -m mypy --no-error-summary tools
	$(Q)mandoc -T lint -W warning docs/man/*

lint-tidy: $$(addprefix tidy/,$$(if $(BOARD_TRIPLET),$$(CROSS_TIDY),$$(HOST_TIDY)))

# clang-tidy is never silent, so only its errors are shown; V=1 adds the paths that lead to them.
tidy/%: FORCE
	$(call say,TIDY,"$* ($(BOARD))")
	$(Q)words=$$(clang-tidy --quiet $* -- $(addprefix --target=,$(BOARD_TRIPLET)) $(SOURCE_FLAGS) \
		$(filter-out -B% -L%,$(TARGET_FLAGS)) 2>&1) || \
		{ printf '%s\n' "$$words" | $(if $(V),cat,grep -iA2 error); exit 1; }
