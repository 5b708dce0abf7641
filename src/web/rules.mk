# The studio as one HTML file. Included by the Makefile; nothing else needs emscripten.

STUDIO_FILE = out/kropki-studio.html
WEB = build/web
RECIPE = $(wildcard src/web/libraries/*)

# The libraries take minutes to build, so they are kept outside the checkout, by their recipe's digest.
WEB_CACHE ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/kropki
WEB_LIBRARIES := $(WEB_CACHE)/$(shell cat $(RECIPE) | cksum | tr ' ' -)

# Debian's emscripten needs these under a Node that is not Debian's.
EMSCRIPTEN = NODE_PATH=/usr/share/nodejs NODE_OPTIONS=--no-experimental-fetch

WEB_SOURCES = $(filter-out src/cli/% src/host/% src/studio/server/%,$(SOURCES))
WEB_OBJECTS = $(WEB_SOURCES:%.c=$(WEB)/%.o)

# GObject calls functions through casts. The memory's ceiling is that of one job.
WEB_LINK = -O3 --no-entry -Wl,--wrap=qsort,--wrap=raise -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_NAME=startProgram \
	-sEXPORTED_FUNCTIONS=_web_answer -sEXPORTED_RUNTIME_METHODS=FS -sDYNAMIC_EXECUTION=0 \
	-sEMULATE_FUNCTION_POINTER_CASTS -sWASM_BIGINT -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB \
	-sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB

# Every browser that can run the page has these instructions.
WEB_COMPILE = -O3 -msign-ext -mbulk-memory
$(WEB)/src/engine/%.o: WEB_COMPILE += -flto

.PHONY: web
web: $(STUDIO_FILE)
	@echo "Wrote $<. Open it in a browser, or hand it on."

$(WEB_LIBRARIES)/libraries.a: | $(AFTER_SETUP)
	@command -v emcc > /dev/null || { echo "Missing: emscripten. Run 'make setup web'." >&2; exit 1; }
	@echo "Building the libraries for the browser, once, in $(@D)"
	@mkdir -p $(@D)
	@$(EMSCRIPTEN) $(MAKE) --no-print-directory -C $(@D) -f $(CURDIR)/src/web/libraries/libraries.mk

$(WEB)/src/io/words/words.o: $(BUILD)/english_keys.inc
$(WEB)/%.o: %.c $(WEB_LIBRARIES)/libraries.a
	@mkdir -p $(@D)
	@echo "emcc -c $<"
	@$(EMSCRIPTEN) emcc -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -Isrc -I$(BUILD) -ffp-contract=off \
	    -isystem $(WEB_LIBRARIES)/include $(WARNINGS) -Werror $(WEB_COMPILE) -MMD -MP -c $< -o $@

$(WEB)/program.js: $(WEB_OBJECTS) src/web/rules.mk
	@echo "emcc -o $@"
	@$(EMSCRIPTEN) emcc $(WEB_LINK) -o $@ $(WEB_OBJECTS) $(WEB_LIBRARIES)/libraries.a

$(STUDIO_FILE): src/web/pack.mjs $(WEB)/program.js $(BUILD)/cmyk_profile.inc LICENSE \
	    $(wildcard fonts/* templates/*.kropki templates/*/*)
	node $< $(WEB) $(WEB_LIBRARIES) $$(tr -d '"' < $(BUILD)/cmyk_profile.inc) $(VERSION) $@

-include $(wildcard $(WEB_OBJECTS:.o=.d))
