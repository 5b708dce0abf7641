/* The pictures of a Markdown file. Private to print/markdown/. */
#pragma once

#include "print/markdown/reader.h"

/* `width` is as in HTML or Pandoc: 200, 5cm, 50%. It and the caption may be NULL or empty. */
void reader_add_picture(Reader *reader, const char *address, const char *width,
                        const char *caption);

/* Adds those that stood in the heading or the table that has just ended. */
void reader_release_pictures(Reader *reader);
