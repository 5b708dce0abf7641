# Tests, checks and measurements. Included by the Makefile.

TESTS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/*/test_*.c))
LONG_TESTS = $(patsubst %.c,$(BUILD)/%,$(wildcard tests/long/test_*.c tests/*/test_model_*.c))
SUPPORT = $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c) tests/fuzz/targets.c)
C_FILES = $(wildcard src/*/*.[ch] src/*/*/*.[ch] src/*/*/*/*.[ch] tests/*/*.[ch])
NODE_TOOLS = build/node/node_modules
SANITIZERS = -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
leak_options = LSAN_OPTIONS=suppressions=$(CURDIR)/$(1)/leaks.supp:print_suppressions=0
FUZZ_TARGETS ?= $(notdir $(wildcard tests/fuzz/inputs/*))
FUZZ_SECONDS ?= 300

.PHONY: test test-long sweep test-sanitized test-web test-install test-accessible lint layers format fuzz bench bench-release figures times pictures

$(BUILD)/tests/%.o: override CPPFLAGS += -Itests

# A suite spends its time in the program and in support/, so optimising it only makes the build longer.
$(TESTS:=.o): private override CFLAGS += -O0

$(TESTS): %: %.o $(SUPPORT) $(BUILD)/libkropki.a
	@$(LINK) -lcmocka $$(pkg-config --libs $(STUDIO_LIBRARIES))

$(filter $(BUILD)/tests/studio/%,$(TESTS)): $(BUILD)/tests/studio/client.o $(filter-out %/main.o,$(STUDIO_OBJECTS))

$(BUILD)/tests/tools/%: $(BUILD)/tests/tools/%.o $(BUILD)/libkropki.a
	@$(LINK)

$(filter $(BUILD)/tests/%,$(SUPPORT) $(TESTS:=.o)): | $(BUILD)/cmocka-found
$(BUILD)/cmocka-found: | $(BUILD)/library-flags
	@pkg-config --exists cmocka || { echo "Missing: cmocka. Run 'make setup test'." >&2; exit 1; }
	@touch $@

# A target for each suite, so that -j runs them side by side: `make run-test_book` runs one.
test: $(addprefix run-,$(notdir $(filter-out $(LONG_TESTS),$(TESTS))))
test-long: $(addprefix run-,$(notdir $(LONG_TESTS)))
test test-long:
	@echo "All $(words $^) suites passed."

suite = $(filter %/$(1),$(TESTS))
.SECONDEXPANSION:
run-%: $$(call suite,$$*) $(PROGRAMS)
	@KROPKI=$(abspath $(BUILD)/kropki) KROPKI_DATA=$(CURDIR) $< > $<.log 2>&1; status=$$?; cat $<.log; exit $$status

# Each release is built from the repository's history, to make folders as its users did, and as a peer.
RELEASE_1.0 = 13225ff
RELEASE_1.1 = c682de9
HAS_HISTORY := $(shell git cat-file -t $(RELEASE_1.0) 2> /dev/null)
run-test_upgrades: $(if $(HAS_HISTORY),build/releases/1.0/build/kropki build/releases/1.1/build/kropki)

build/releases/%/build/kropki: | $(AFTER_SETUP)
	rm -rf build/releases/$* && mkdir -p build/releases/$*
	git archive -o build/releases/$*.tar $(RELEASE_$*) && tar -xf build/releases/$*.tar -C build/releases/$*
	$(MAKE) -s -C build/releases/$* build/kropki BUILD=build CFLAGS="-O2 -g"

sweep: | $(AFTER_SETUP)
	SWEEP=$(or $(SWEEP),1-1000) $(MAKE) run-test_sweep

SUITES ?= test
test-sanitized: | $(AFTER_SETUP)
	G_SLICE=always-malloc ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
	$(call leak_options,tests) \
	$(MAKE) $(SUITES) BUILD=build/sanitized CFLAGS="-O1 -g $(SANITIZERS)"

$(NODE_TOOLS): tests/web/package.json tests/web/package-lock.json | $(AFTER_SETUP)
	mkdir -p $(@D) && cp $^ $(@D)
	cd $(@D) && npm ci --no-audit --no-fund --ignore-scripts
	@touch $@

# The tests of the studio's screens run twice: against the server, and against the one file.
test-web: $(PROGRAMS) $(BUILD)/tests/tools/marks $(NODE_TOOLS) $(STUDIO_FILE)
	KROPKI_BUILD=$(abspath $(BUILD)) node --test --test-concurrency=2 tests/web/*.test.mjs
	KROPKI_BUILD=$(abspath $(BUILD)) KROPKI_FORM=file node --test --test-concurrency=2 tests/web/studio*.test.mjs

# Debian has no veraPDF.
VERAPDF = build/verapdf/bin/verapdf
build/verapdf/bin/verapdf: | $(AFTER_SETUP)
	@command -v micromamba > /dev/null || { echo "Missing: micromamba, to fetch veraPDF. Install it, or give VERAPDF=PATH." >&2; exit 1; }
	micromamba create -y -q -p $(CURDIR)/build/verapdf --override-channels -c conda-forge verapdf

test-accessible: $(BUILD)/kropki $(VERAPDF)
	PATH=$(dir $(abspath $(VERAPDF))):$$PATH KROPKI_DATA=$(CURDIR) bash tests/accessible.sh $(abspath $^)

test-install: | $(AFTER_SETUP)
	sh tests/install.sh

lint: $(addprefix tidy/,$(filter %.c,$(C_FILES))) $(NODE_TOOLS)
	@clang-format --dry-run --Werror $(C_FILES)
	$(NODE_TOOLS)/.bin/prettier --check --print-width 100 $(WEB_FILES)
	$(MAKE) layers BUILD=build/strict CFLAGS="-O2 -Werror"
	sh tests/layers_test.sh build/strict
	$(NODE_TOOLS)/.bin/eslint .
	$(TYPE_CHECK) $(filter-out %/worker.js,$(wildcard templates/*/*.js))
	$(TYPE_CHECK) --lib es2022,webworker templates/browser/worker.js
	$(TYPE_CHECK) --moduleResolution bundler --typeRoots $(NODE_TOOLS)/@types --types node src/web/pack.mjs

TYPE_CHECK = $(NODE_TOOLS)/.bin/tsc --allowJs --checkJs --noEmit --strict --target es2022 --module es2022

layers: $(PROGRAMS) $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/web/*.c))
	sh tests/layers.sh $(BUILD)

WEB_FILES = templates/*/*.js templates/*/*.css src/web/*.mjs tests/web/*.mjs eslint.config.mjs

format: $(NODE_TOOLS)
	@clang-format -i $(C_FILES)
	$(NODE_TOOLS)/.bin/prettier --write --log-level warn --print-width 100 $(WEB_FILES)

tidy/%.c: $(BUILD)/library-flags
	@clang-tidy --quiet $*.c -- $(BASE_FLAGS) -Itests 2>/dev/null

# New inputs gather in build/fuzz/. One that fails is saved there, to be added to tests/fuzz/inputs/.
fuzz: $(FUZZ_TARGETS:%=fuzz-%)

.PHONY: fuzzer
fuzzer: | $(AFTER_SETUP)
	$(MAKE) build/fuzz/fuzzer BUILD=build/fuzz CC=clang CFLAGS="-O1 -g -fsanitize=fuzzer-no-link $(SANITIZERS)"

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/main.o $(BUILD)/tests/fuzz/targets.o $(BUILD)/libkropki.a
	@$(LINK) -fsanitize=fuzzer

fuzz-%: fuzzer
	@mkdir -p build/fuzz/corpus/$*
	FUZZ_TARGET=$* KROPKI_DATA=$(CURDIR) $(call leak_options,tests/fuzz) ASAN_OPTIONS=handle_sigtrap=1 G_SLICE=always-malloc \
	build/fuzz/fuzzer -max_total_time=$(FUZZ_SECONDS) -timeout=10 -max_len=4096 -verbosity=0 -print_final_stats=1 \
	    -artifact_prefix=build/fuzz/$*- build/fuzz/corpus/$* tests/fuzz/inputs/$*

bench: $(BUILD)/tests/tools/bench $(PROGRAMS) $(STUDIO_FILE) $(NODE_TOOLS) build/releases/1.0/build/kropki
	@PATH=$$PATH:/usr/games KROPKI=$(abspath $(BUILD)/kropki) KROPKI_1_0=$(abspath $(lastword $^)) $<
	@KROPKI_BUILD=$(abspath $(BUILD)) node tests/web/bench.mjs

bench-release: build/releases/1.1/build/kropki $(BUILD)/kropki
	bash tests/tools/bench_release.sh $^

figures: $(BUILD)/tests/tools/figures
	@$<

COLUMN ?= D_TO
times: $(BUILD)/tests/tools/times
	@$< "$(CSV)" "$(COLUMN)"

pictures: $(BUILD)/tests/tools/pictures $(PROGRAMS) $(NODE_TOOLS)
	KROPKI_BUILD=$(abspath $(BUILD)) KROPKI_DATA=$(CURDIR) sh tests/tools/pictures.sh
