# Builds the libraries for WebAssembly, in the folder where make runs: include/, licences/ and
# libraries.a. Most are a plain list of files, since their own configuring is slow under emcc.

HERE := $(dir $(abspath $(lastword $(MAKEFILE_LIST))))
NAMES := $(shell sed '/^\#/d; s/ .*//' $(HERE)sources.txt)
COMPILE = -O2 -w -DNDEBUG -ffp-contract=off -Iinclude

.PHONY: all
.DELETE_ON_ERROR:

# The lists of files can be read only once the sources are there.
all: $(NAMES:%=ready/%)
	@$(MAKE) -f $(HERE)libraries.mk libraries.a
	@rm -rf src objects

ready/%:
	@mkdir -p ready src licences include/$($*_FOLDER)
	@echo "Fetching $*"
	@sh $(HERE)fetch.sh $* src/$*
	@cd src/$* && cat $$(sed -n 's/^$* .* //p' $(HERE)sources.txt | tr , ' ') > ../../licences/$*
	@cd src/$* && $(or $($*_PREPARE),true)
	@cd src/$* && cp $($*_HEADERS) ../../include/$($*_FOLDER)
	@touch $@

# For each library: NAME_PREPARE runs in its source. NAME_HEADERS go to include/NAME_FOLDER.
# NAME_FILES, less NAME_EXCEPT, are compiled with NAME_FLAGS, where @ stands for its source.

have = $(foreach name,$(1),-DHAVE_$(name)=1)
# Fills in a template of CMake's or autoconf's from pairs of NAME=VALUE.
fill = sed $(foreach pair,$(2),-e 's|@$(subst =,@|,$(pair))|g') -e 's/\#cmakedefine/\#define/' $(1)

cairo_PREPARE = sed -i 's/\(define CAIRO_MUTEX_IMPL_NOOP1(expr)\).*/\1/' src/cairo-mutex-impl-private.h && \
	for feature in IMAGE_SURFACE PS_SURFACE PDF_SURFACE \
	SVG_SURFACE RECORDING_SURFACE OBSERVER_SURFACE MIME_SURFACE PNG_FUNCTIONS FT_FONT FC_FONT USER_FONT; \
	do echo "\#define CAIRO_HAS_$$feature 1"; done > src/cairo-features.h && cp cairo-version.h src
cairo_HEADERS = $(addprefix src/cairo,.h -deprecated.h -features.h -version.h -ft.h -ps.h -svg.h)
cairo_FILES = src/cairo*.c
cairo_EXCEPT = $(foreach part,cogl directfb egl gl glx os2 quartz script tee vg wgl xcb xlib xml,src/cairo-$(part)-*.c)
cairo_FLAGS = -DCAIRO_NO_MUTEX -DSIZEOF_VOID_P=4 -DSIZEOF_INT=4 -DSIZEOF_LONG=4 -DSIZEOF_LONG_LONG=8 \
	$(call have,CXX11_ATOMIC_PRIMITIVES STDINT_H UINT64_T UNISTD_H ZLIB CTIME_R GMTIME_R LOCALTIME_R STRNDUP FCINIT FCFINI \
	FT_GET_X11_FONT_FORMAT FT_GLYPHSLOT_EMBOLDEN FT_GLYPHSLOT_OBLIQUE FT_LOAD_SFNT_TABLE \
	FT_LIBRARY_SETLCDFILTER FT_GET_VAR_DESIGN_COORDINATES FT_DONE_MM_VAR)

cmark_PREPARE = $(call fill,src/config.h.in) > src/config.h && \
	$(call fill,src/cmark-gfm_version.h.in,PROJECT_VERSION_MAJOR=0 PROJECT_VERSION_MINOR=29 \
	PROJECT_VERSION_PATCH=0 PROJECT_VERSION_GFM=6) > src/cmark-gfm_version.h && \
	echo '\#define CMARK_GFM_EXPORT' > src/cmark-gfm_export.h && \
	echo '\#define CMARK_GFM_EXTENSIONS_EXPORT' > src/cmark-gfm-extensions_export.h && \
	sed -i 's/"config.h"/<stdbool.h>/' extensions/cmark-gfm-core-extensions.h
cmark_HEADERS = src/cmark-gfm*.h extensions/cmark-gfm-core-extensions.h
cmark_FILES = src/*.c extensions/*.c
cmark_EXCEPT = src/main.c
cmark_FLAGS = -I@/src -I@/extensions

expat_PREPARE = touch expat/lib/expat_config.h
expat_HEADERS = expat/lib/expat.h expat/lib/expat_external.h
expat_FILES = $(addprefix expat/lib/xml,parse.c role.c tok.c)
expat_FLAGS = -I@/expat/lib -DXML_DTD=1 -DXML_NS=1 -DXML_CONTEXT_BYTES=1024 -DXML_DEV_URANDOM -DBYTEORDER=1234

fontconfig_PREPARE = touch src/fcalias.h src/fcaliastail.h src/fcftalias.h src/fcftaliastail.h && \
	cpp -I. src/fcobjshash.gperf.h | sed 's/^ *//; s/ *, */,/; /CUT_OUT_BEGIN/,/CUT_OUT_END/d; /^\#/d; /^$$/d' | \
	gperf --pic -m 100 > src/fcobjshash.h && echo '\#include <stdint.h>' > src/fcstdint.h
fontconfig_FOLDER = fontconfig
fontconfig_HEADERS = fontconfig/fontconfig.h fontconfig/fcfreetype.h
fontconfig_FILES = src/*.c
fontconfig_EXCEPT = src/fcarch.c
fontconfig_FLAGS = -I@ -I@/src -DFC_NO_MT -DFLEXIBLE_ARRAY_MEMBER= -DFC_GPERF_SIZE_T=size_t -DSIZEOF_VOID_P=4 \
	-DALIGNOF_DOUBLE=8 -DALIGNOF_VOID_P=4 '-DFC_CACHEDIR="/none"' '-DFC_DEFAULT_FONTS=""' '-DFC_FONTPATH=""' \
	'-DFONTCONFIG_PATH="/none"' '-DCONFIGDIR="/none"' '-DFC_TEMPLATEDIR="/none"' \
	$(call have,UNISTD_H DIRENT_H FCNTL_H STDINT_H MKSTEMP RANDOM LSTAT READLINK STRUCT_DIRENT_D_TYPE \
	FT_GET_BDF_PROPERTY FT_GET_PS_FONT_INFO FT_HAS_PS_GLYPH_NAMES FT_GET_X11_FONT_FORMAT FT_DONE_MM_VAR)

# Curves are drawn as on a 64-bit machine, so that the pixels are the same.
freetype_PREPARE = sed -i 's/define BEZIER_USE_DDA  *0/define BEZIER_USE_DDA 1/' src/smooth/ftgrays.c && \
	sed -i '/t1\|pfr\|t42\|winfnt\|pcf\|bdf\|sdf\|svg/d' include/freetype/config/ftmodule.h
freetype_HEADERS = -R include/*
freetype_FILES = $(foreach part,base bbox bdf bitmap cid debug fstype glyph init mm synth system type1,src/base/ft$(part).c) \
	$(foreach part,autofit truetype cff psaux psnames pshinter sfnt smooth raster,src/$(part)/$(part).c) src/gzip/ftgzip.c
freetype_FLAGS = -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB

fribidi_PREPARE = $(call fill,lib/fribidi-config.h.in,FRIBIDI_MAJOR_VERSION=1 FRIBIDI_MINOR_VERSION=0 \
	FRIBIDI_MICRO_VERSION=8 FRIBIDI_INTERFACE_VERSION=4 SIZEOF_INT=4 FRIBIDI_MSVC_BUILD_PLACEHOLDER=) > lib/fribidi-config.h
fribidi_HEADERS = lib/fribidi*.h
fribidi_FILES = lib/*.c
fribidi_FLAGS = -I@/lib -DSTDC_HEADERS $(call have,STDLIB_H STRING_H STRINGIZE)

# Only glib and gobject, and of gio the one interface that Pango has. libffi has no port to this
# emscripten, so the generic marshallers go, which nothing here calls.
glib_PREPARE = sed -i "/^subdir('\(gthread\|gmodule\|gio\|fuzzing\|docs.*\)')/d" meson.build && \
	for name in libpcre2-8 libffi zlib; do printf 'Name:\nDescription:\nVersion: 99\n' > $$name.pc; done && \
	sed -i "/^\#include <ffi.h>/d; /^static ffi_type/,\$$d" gobject/gclosure.c && \
	cat $(HERE)no_marshallers.inc >> gobject/gclosure.c && \
	PKG_CONFIG_LIBDIR=$$PWD meson setup built --cross-file $(HERE)cross.ini --default-library static --buildtype plain \
	--wrap-mode nofallback -Dtests=false -Dnls=disabled -Dxattr=false -Dlibmount=disabled -Dselinux=disabled \
	-Dlibelf=disabled > meson.log && \
	ninja -C built gobject/glib-enumtypes.c gobject/glib-enumtypes.h > /dev/null && \
	sed -i '/HAVE_PTHREAD_ATTR_SETINHERITSCHED/d' built/config.h && cp built/gobject/glib-enumtypes.[ch] gobject && mkdir -p public/gio public/glib public/gobject && \
	cp -R glib/*.h glib/deprecated public/glib && cp gobject/*.h public/gobject && \
	cp glib/glib.h glib/glib-object.h built/glib/glibconfig.h public && \
	cp gio/glistmodel.h gio/giotypes.h gio/gioenums.h public/gio && cp $(HERE)gio.inc public/gio/gio.h
glib_HEADERS = -R public/*
glib_FILES = glib/*.c glib/deprecated/*.c glib/libcharset/localcharset.c gobject/*.c gio/glistmodel.c gio/gmarshal-internal.c
glib_EXCEPT = glib/gstdio-private.c glib/*win*.c glib/gtester.c glib/gjournal*.c gobject/gobject-query.c gobject/gobjectnotifyqueue.c
glib_FLAGS = -I@/built -I@ -I@/glib -D_GNU_SOURCE -DGLIB_COMPILATION -DGOBJECT_COMPILATION -DGIO_COMPILATION \
	-DG_DISABLE_CAST_CHECKS -D__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4 '-DGLIB_CHARSETALIAS_DIR="/none"' -DPCRE2_STATIC

harfbuzz_HEADERS = src/hb*.h
harfbuzz_FILES = src/harfbuzz-subset.cc src/hb-ft.cc src/hb-glib.cc
harfbuzz_FLAGS = -std=c++11 -fno-exceptions -fno-rtti -fno-threadsafe-statics -DHB_NO_MT \
	$(call have,FREETYPE GLIB FT_GET_VAR_BLEND_COORDINATES FT_SET_VAR_BLEND_COORDINATES FT_DONE_MM_VAR FT_GET_TRANSFORM)

jansson_PREPARE = $(call fill,src/jansson_config.h.in,json_inline=inline json_have_long_long=1 json_have_localeconv=0 \
	json_have_atomic_builtins=1 json_have_sync_builtins=1) > src/jansson_config.h && touch src/jansson_private_config.h
jansson_HEADERS = src/jansson.h src/jansson_config.h
jansson_FILES = src/*.c
jansson_FLAGS = $(call have,STDINT_H UNISTD_H)

lcms2_HEADERS = include/*.h
lcms2_FILES = src/*.c
lcms2_FLAGS = -DCMS_NO_PTHREADS $(call have,GMTIME_R)

# Zip and cpio alone.
libarchive_PREPARE = cp $(HERE)archive_config.inc libarchive/config.h
libarchive_HEADERS = libarchive/archive.h libarchive/archive_entry.h
libarchive_FILES = $(patsubst %,libarchive/archive_%.c,acl check_magic cryptor digest entry entry_sparse entry_xattr hmac \
	options ppmd8 random rb read read_add_passphrase read_open_memory read_set_options read_support_format_cpio \
	read_support_format_zip string \
	string_sprintf util virtual write write_set_format write_set_format_zip write_set_options write_set_passphrase)
libarchive_FLAGS = -DHAVE_CONFIG_H -include fcntl.h

libcsv_HEADERS = csv.h
libcsv_FILES = libcsv.c

libexif_PREPARE = touch config.h && echo '\#include <stdint.h>' > libexif/_stdint.h
libexif_FOLDER = libexif
libexif_HEADERS = libexif/*.h
libexif_FILES = libexif/*.c libexif/*/*.c
libexif_FLAGS = -I@ -DNO_VERBOSE_TAG_STRINGS -DNO_VERBOSE_TAG_DATA '-DGETTEXT_PACKAGE=""'

# Each PDF names this version, which Debian has mended.
libharu_PREPARE = sed -i 's/RC2//' include/hpdf_version.h && echo '\#define LIBHPDF_HAVE_NOPNGLIB' > include/hpdf_config.h
libharu_HEADERS = include/*.h
libharu_FILES = src/*.c

libjpeg_PREPARE = $(call fill,jconfig.h.in,JPEG_LIB_VERSION=62 VERSION=2.1.5 LIBJPEG_TURBO_VERSION_NUMBER=2001005 \
	BITS_IN_JSAMPLE=8) | sed '/WITH_SIMD\|RIGHT_SHIFT/d' > jconfig.h && \
	$(call fill,jconfigint.h.in,INLINE=inline THREAD_LOCAL= SIZE_T=4) | sed '/define HAVE_INTRIN_H/d' > jconfigint.h && \
	$(call fill,jversion.h.in) > jversion.h
libjpeg_HEADERS = jpeglib.h jconfig.h jmorecfg.h jerror.h
libjpeg_FILES = j*.c
libjpeg_EXCEPT = j*ext.c j*565.c jstdhuff.c jpegtran.c j*-tj.c jcstest.c

libpng_PREPARE = cp scripts/pnglibconf.h.prebuilt pnglibconf.h
libpng_HEADERS = png.h pngconf.h pnglibconf.h
libpng_FILES = png*.c
libpng_EXCEPT = pngtest.c

libwebp_FOLDER = webp
libwebp_HEADERS = src/webp/*.h
libwebp_FILES = src/dec/*.c src/demux/*.c src/utils/*.c src/dsp/*.c
libwebp_EXCEPT = src/*/*enc*.c src/dsp/*_mips*.c src/dsp/*_msa.c src/dsp/*_neon.c src/dsp/*_sse*.c
libwebp_FLAGS = -I@

# There are no threads, so what Pango would do on them is done at once.
pango_PREPARE = touch pango/config.h && \
	sed -i 's/thread = g_thread_new ("\[pango\] FcInit.*/FcInit (); fc_initialized = DEFAULT_CONFIG_INITIALIZED;/; \
	s/thread = g_thread_new ("[^"]*", \([a-z_]*\), \(.*\));/\1 (\2);/; /g_thread_unref (thread)/d' pango/pangofc-fontmap.c && \
	$(call fill,pango/pango-features.h.meson,PANGO_VERSION_MAJOR=1 PANGO_VERSION_MINOR=50 PANGO_VERSION_MICRO=12) | \
	sed 's/\#mesondefine \(.*MAJOR\)/\#define \1 1/; s/\#mesondefine \(.*MINOR\)/\#define \1 50/; s/\#mesondefine \(.*MICRO\)/\#define \1 12/' \
	> pango/pango-features.h && cd pango && headers=$$(sed -n 's|^\#include <pango/\(.*\)>|\1|p' pango.h | grep -v enum-types) && \
	for end in h c; do glib-mkenums --template pango-enum-types.$$end.template $$headers > pango-enum-types.$$end; done
pango_FOLDER = pango
pango_HEADERS = pango/*.h
pango_FILES = pango/*.c pango/json/*.c
pango_EXCEPT = $(foreach part,cairo coretext win32 xft -ot -trace,pango/pango$(part)*.c) pango/break-*.c pango/emoji_*.c
pango_FLAGS = -I@ -I@/pango -DPANGO_COMPILATION -DG_DISABLE_CAST_CHECKS -DPANGO_BINARY_AGE=5012 -DPANGO_INTERFACE_AGE=12 \
	-D_GNU_SOURCE '-DSYSCONFDIR="/none"' '-DLIBDIR="/none"' $(call have,UNISTD_H FREETYPE)

pcre2_PREPARE = cp src/config.h.generic src/config.h && cp src/pcre2.h.generic src/pcre2.h && \
	cp src/pcre2_chartables.c.dist src/pcre2_chartables.c
pcre2_HEADERS = src/pcre2.h
pcre2_FILES = src/pcre2_*.c
pcre2_EXCEPT = $(patsubst %,src/pcre2_%.c,dftables fuzzsupport jit_match jit_misc jit_test printint ucptables)
pcre2_FLAGS = -DHAVE_CONFIG_H -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE $(call have,MEMMOVE STDINT_H INTTYPES_H)

pixman_HEADERS = pixman/pixman.h pixman/pixman-version.h
pixman_FILES = pixman/*.c
pixman_EXCEPT = $(patsubst %,pixman/pixman-%.c,arm-* mips-* mmx ss* vmx region)
pixman_FLAGS = -DPACKAGE=pixman -DPIXMAN_NO_TLS $(call have,BUILTIN_CLZ)

zint_HEADERS = backend/zint.h
zint_FILES = backend/*.c
zint_EXCEPT = backend/dllversion.c
zint_FLAGS = -DNO_PNG

zlib_HEADERS = zlib.h zconf.h
zlib_FILES = *.c
zlib_EXCEPT = gz*.c

files_in = $(wildcard $(addprefix src/$(1)/,$(2)))
FILES = $(foreach name,$(NAMES),$(filter-out $(call files_in,$(name),$($(name)_EXCEPT)),$(call files_in,$(name),$($(name)_FILES))))
name_in = $(firstword $(subst /, ,$(1)))

# HarfBuzz takes longest, so it starts first. An archive knows its members by name alone, and so appends.
libraries.a: $(patsubst src/%,objects/%.o,$(filter %.cc,$(FILES)) $(filter %.c,$(FILES)))
	@rm -f $@ && emar qcs $@ $^

objects/%.o: src/%
	@mkdir -p $(@D)
	@emcc $(subst @,src/$(call name_in,$*),$($(call name_in,$*)_FLAGS)) $(COMPILE) -c $< -o $@
