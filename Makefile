# `make setup studio`, `make setup web`, `make setup book` and `make setup test` are the commands to know.
# docs/development.md has the rest.

VERSION := $(shell sed -n 's/.*KROPKI_VERSION "\(.*\)"/\1/p' src/cli/usage.h)
PREFIX ?= /usr/local
BUILD ?= build
CFLAGS ?= -O2 -g

# A job on each core, unless -j says otherwise.
ifeq ($(MAKELEVEL)$(filter -j% clean,$(MAKEFLAGS) $(MAKECMDGOALS)),0)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif

# Homebrew's libharu, zint and libcsv have no pkg-config file, and its libarchive keeps one apart.
BREW := $(shell brew --prefix 2>/dev/null)
ifneq ($(BREW),)
BREW_CPPFLAGS = -isystem $(BREW)/include
BREW_LDFLAGS = -L$(BREW)/lib
export PKG_CONFIG_PATH := $(PKG_CONFIG_PATH):$(BREW)/opt/libarchive/lib/pkgconfig
endif

LIBRARIES = glib-2.0 jansson cairo-ft cairo-ps cairo-svg pangoft2 pangocairo fontconfig \
	harfbuzz-subset libpng libjpeg libwebpdemux libexif expat zlib librsvg-2.0 lcms2 libcmark-gfm libarchive
STUDIO_LIBRARIES = libmicrohttpd gio-2.0
WARNINGS = -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes \
	-Wno-missing-field-initializers
# Contraction would round differently from machine to machine, and move a line of type.
BASE_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -Isrc -I$(BUILD) -pthread \
	-ffp-contract=off $(WARNINGS) $$(cat $(BUILD)/library-flags)
LINK = $(CC) $(CFLAGS) $(LDFLAGS) $(BREW_LDFLAGS) -o $@ $(filter-out %.a,$^) $(filter %.a,$^) $$(pkg-config --libs $(LIBRARIES)) -lcmark-gfm-extensions -lzint -lcsv -lhpdf -lm -pthread

SOURCES = $(wildcard src/*/*.c src/*/*/*.c src/*/*/*/*.c)
CLI_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(filter src/cli/%,$(SOURCES)))
STUDIO_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(filter src/studio/%,$(SOURCES)))
CORE_OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(filter-out src/cli/% src/studio/% src/web/%,$(SOURCES)))
PROGRAMS = $(BUILD)/kropki $(BUILD)/kropki-studio
AFTER_SETUP = $(filter setup,$(MAKECMDGOALS))

.PHONY: all book studio setup install uninstall dist deb clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAMS)

book: $(BUILD)/kropki
	$(BUILD)/kropki book

studio: $(PROGRAMS)
	$(BUILD)/kropki studio out/studio

$(BUILD)/kropki-studio: $(STUDIO_OBJECTS) $(BUILD)/libkropki.a
	$(LINK) $$(pkg-config --libs $(STUDIO_LIBRARIES))

$(BUILD)/kropki: $(CLI_OBJECTS) $(BUILD)/libkropki.a
	$(LINK)

$(BUILD)/libkropki.a: $(CORE_OBJECTS)
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c $(BUILD)/library-flags
	@mkdir -p $(@D)
	@echo "$(CC) $(CFLAGS) -c $<"
	@$(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

# The program checks that the English which it finds is whole, by this list.
$(BUILD)/src/io/words/words.o tidy/src/io/words/words.c: $(BUILD)/english_keys.inc
$(BUILD)/english_keys.inc: templates/languages/en.txt
	@mkdir -p $(@D)
	@sed -n 's/^\([a-z0-9-]*\) = .*/"\1",/p' $< > $@

# Pictures are separated with Ghostscript's profile. Systems keep it in different places, so the one
# that is not given as CMYK_PROFILE is looked for.
GHOSTSCRIPT_ROOTS = $(BREW) /usr /usr/local
$(BUILD)/src/host/native.o tidy/src/host/native.c: $(BUILD)/cmyk_profile.inc
$(BUILD)/cmyk_profile.inc: Makefile | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@for file in "$(CMYK_PROFILE)" $(foreach place,color/icc/ghostscript ghostscript/iccprofiles ghostscript/*/iccprofiles, \
	    $(GHOSTSCRIPT_ROOTS:%=%/share/$(place)/default_cmyk.icc)); do \
	    [ -f "$$file" ] && { echo "\"$$file\"" > $@; exit; }; done; \
	echo "Missing: Ghostscript's default_cmyk.icc. Run 'make setup', or give its path as CMYK_PROFILE." >&2; exit 1

# Some have no pkg-config file, so their headers are tried instead.
$(BUILD)/library-flags: Makefile | $(AFTER_SETUP)
	@mkdir -p $(@D)
	@missing=; for name in $(LIBRARIES) $(STUDIO_LIBRARIES); do \
	    pkg-config --exists $$name 2>/dev/null || missing="$$missing $$name"; done; \
	for name in hpdf zint csv cmark-gfm-core-extensions; do \
	    echo "#include <$$name.h>" | $(CC) $(CPPFLAGS) $(BREW_CPPFLAGS) -E - >/dev/null 2>&1 || missing="$$missing $$name.h"; done; \
	[ -z "$$missing" ] || { echo "Missing:$$missing. Run 'make setup' to install them." >&2; exit 1; }
	@echo " $$(pkg-config --cflags $(LIBRARIES) $(STUDIO_LIBRARIES)) $(BREW_CPPFLAGS)" | sed 's/ -I/ -isystem /g' > $@

-include $(wildcard $(BUILD)/*/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/src/*/*/*/*.d)

clean:
	rm -rf $(BUILD)

# Setup. Alone it installs everything. Beside other targets, it leaves out the large tools that
# those do not need.

PACKAGES = gcc libc6-dev pkg-config libglib2.0-dev libjansson-dev libcairo2-dev libpango1.0-dev \
	libfontconfig-dev libharfbuzz-dev libpng-dev zlib1g-dev libhpdf-dev \
	libjpeg-dev libwebp-dev libexif-dev libexpat1-dev librsvg2-dev liblcms2-dev libcmark-gfm-dev libcmark-gfm-extensions-dev \
	libzint-dev libcsv-dev libgs-common libmicrohttpd-dev libarchive-dev \
	libcmocka-dev poppler-utils qpdf ghostscript librsvg2-bin zbar-tools locales curl zip unzip jq \
	fonts-inter-variable fonts-vollkorn
TEST_FONTS = fontconfig fonts-noto-cjk fonts-dejavu-core fonts-lohit-deva
PACKAGES_test = $(TEST_FONTS)
PACKAGES_test-accessible = $(TEST_FONTS)
PACKAGES_web = emscripten esbuild meson ninja-build gperf xz-utils bzip2
PACKAGES_test-web = $(PACKAGES_web) chromium firefox-esr webkit2gtk-driver xvfb xauth \
	$(if $(shell command -v npm),,nodejs npm)
PACKAGES_lint = clang-format clang-tidy $(if $(shell command -v npm),,nodejs npm)
PACKAGES_fuzz = clang libclang-rt-dev
PACKAGES_releases = git libgdk-pixbuf-2.0-dev libmd4c-dev libqrencode-dev
PACKAGES_test-long = $(PACKAGES_releases)
PACKAGES_test-sanitized = $(PACKAGES_releases) $(TEST_FONTS)
PACKAGES_bench = $(PACKAGES_releases) $(PACKAGES_test-web) sgt-puzzles
PACKAGES_bench-release = $(PACKAGES_releases) time
PACKAGES_pictures = $(PACKAGES_test-web) imagemagick
PACKAGES_deb = dpkg-dev
PACKAGES_test-install = dpkg-dev git man-db desktop-file-utils
EXTRAS = $(or $(filter-out setup,$(MAKECMDGOALS)),test test-web lint fuzz bench bench-release pictures test-install)

setup:
ifeq ($(shell command -v apt-get),)
	@echo "There is no apt here, so nothing was installed. These lists are untested:"
	@echo "  Fedora:   sudo dnf install gcc make pkgconf glib2-devel jansson-devel cairo-devel pango-devel \
	fontconfig-devel harfbuzz-devel libpng-devel zlib-devel libharu-devel libjpeg-turbo-devel libwebp-devel libexif-devel expat-devel librsvg2-devel lcms2-devel \
	cmark-gfm-devel zint-devel libcsv-devel libmicrohttpd-devel libarchive-devel \
	libcmocka-devel poppler-utils qpdf ghostscript librsvg2-tools zbar jq"
	@echo "  Homebrew: brew install pkgconf glib jansson cairo pango fontconfig harfbuzz libpng jpeg-turbo webp libexif expat little-cms2 cmark-gfm zint libcsv \
	libmicrohttpd libarchive libharu cmocka poppler qpdf ghostscript librsvg zbar jq"
else
	@missing=; for name in $(sort $(PACKAGES) $(foreach goal,$(EXTRAS),$(PACKAGES_$(goal)))); do \
	    dpkg-query -W -f '$${Status}\n' $$name 2>/dev/null | grep -q 'ok installed' || missing="$$missing $$name"; \
	done; \
	[ "$$(id -u)" = 0 ] || sudo=sudo; \
	if [ -z "$$missing" ]; then echo "All packages are installed."; else \
	    echo "Installing:$$missing"; $$sudo apt-get update -qq && \
	    $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $$missing; fi
endif

# Installing. The program looks for its data in ../share/kropki, so an installed tree can be moved.

ROOT = $(DESTDIR)$(PREFIX)
ICON = share/icons/hicolor/scalable/apps/kropki.svg
DOCUMENTS = LICENSE README.md $(wildcard docs/*.md docs/pictures/*)
DATA = $(filter-out templates/browser/%,$(wildcard fonts/* templates/*.kropki templates/*/*))

$(BUILD)/kropki.1: $(BUILD)/kropki
	$< help man > $@

$(BUILD)/kropki.bash: $(BUILD)/kropki
	$< help bash-completion > $@

install: $(PROGRAMS) $(BUILD)/kropki.1 $(BUILD)/kropki.bash
	@put() { install -d "$(ROOT)/$$(dirname "$$3")" && install -m "$$1" "$$2" "$(ROOT)/$$3"; }; set -e; \
	put 755 $(BUILD)/kropki bin/kropki; \
	put 755 $(BUILD)/kropki-studio bin/kropki-studio; \
	put 644 templates/studio/kropki.desktop share/applications/kropki.desktop; \
	put 644 templates/studio/icon.svg $(ICON); \
	put 644 $(BUILD)/kropki.1 share/man/man1/kropki.1; \
	put 644 $(BUILD)/kropki.bash share/bash-completion/completions/kropki; \
	for file in $(DATA); do put 644 $$file share/kropki/$$file; done; \
	for file in $(DOCUMENTS); do put 644 $$file share/doc/kropki/$$file; done
	@echo "Installed $(ROOT)/bin/kropki"

# By name, so that a language which the user added stays.
uninstall:
	@for file in bin/kropki bin/kropki-studio share/applications/kropki.desktop $(ICON) \
	    share/man/man1/kropki.1 share/bash-completion/completions/kropki \
	    $(DATA:%=share/kropki/%) $(DOCUMENTS:%=share/doc/kropki/%); do rm -f "$(ROOT)/$$file"; done
	@for folder in share/kropki share/doc/kropki; do \
	    [ ! -d "$(ROOT)/$$folder" ] || find "$(ROOT)/$$folder" -depth -type d -empty -delete; done
	@echo "Removed $(ROOT)/bin/kropki"

dist:
	rm -rf $(BUILD)/kropki-$(VERSION) && mkdir -p $(BUILD)/kropki-$(VERSION)/out
	cp -R Makefile README.md LICENSE src templates fonts tests docs .ci .clang-format .clang-tidy \
	    .gitignore eslint.config.mjs $(BUILD)/kropki-$(VERSION)
	tar -C $(BUILD) -czf $(BUILD)/kropki-$(VERSION).tar.gz kropki-$(VERSION)
	rm -rf $(BUILD)/kropki-$(VERSION)

DEB = $(BUILD)/deb/debian/kropki
MAINTAINER ?= The kropki developers <root@localhost>

# dpkg-shlibdeps reads the dependencies off the programs, and wants a debian/control to exist.
deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(DEB) PREFIX=/usr
	strip $(DEB)/usr/bin/*
	gzip -9n $(DEB)/usr/share/man/man1/kropki.1
	cat LICENSE fonts/*-OFL.txt > $(DEB)/usr/share/doc/kropki/copyright
	install -d $(DEB)/DEBIAN && touch $(BUILD)/deb/debian/control
	depends=$$(cd $(BUILD)/deb && dpkg-shlibdeps -O debian/kropki/usr/bin/*) && printf '%s\n' \
	    'Package: kropki' 'Version: $(VERSION)' "Architecture: $$(dpkg --print-architecture)" \
	    'Maintainer: $(MAINTAINER)' "Installed-Size: $$(du -sk $(DEB)/usr | cut -f1)" \
	    "Depends: $${depends#*=}, libgs-common" 'Section: games' 'Priority: optional' \
	    'Description: printable Kropki and sudoku puzzle books' \
	    ' Deals graded Kropki puzzles and six other kinds, proves them, and typesets' \
	    ' them as books, worksheets and newspaper columns.' > $(DEB)/DEBIAN/control
	dpkg-deb --root-owner-group --build $(DEB) $(BUILD)

include src/web/rules.mk tests/rules.mk
