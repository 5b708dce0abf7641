CFLAGS ?= -O2 -g
BUILD ?= build
LIBRARIES = glib-2.0 jansson cairo-ft cairo-pdf cairo-ps cairo-svg pangoft2 fontconfig harfbuzz-subset libpng md4c libqrencode
ALL_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -Isrc -pthread -Wall -Wextra -Wno-missing-field-initializers $(shell pkg-config --cflags $(LIBRARIES)) $(CFLAGS)
OBJECTS = $(patsubst %.c,$(BUILD)/%.o,$(wildcard src/*/*.c))
$(BUILD)/kropki: $(OBJECTS)
	@$(CC) $(CFLAGS) -o $@ $^ $(shell pkg-config --libs $(LIBRARIES)) -lhpdf -lm -pthread
$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@$(CC) $(ALL_CFLAGS) -MMD -c $< -o $@
-include $(OBJECTS:.o=.d)
