/* The few HTML tags that are obeyed. Private to print/markdown/. */
#pragma once

#include "print/markdown/reader.h"

/* Any other is printed as it stands, with a warning. */
void reader_add_tag(Reader *reader, const char *tag);

/* The value of `name=` in a tag or in Pandoc's braces, or NULL. */
char *attribute_value(const char *attributes, const char *name);
