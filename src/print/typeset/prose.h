/* Reading a user's Markdown for a look, and setting its blocks. */
#pragma once

#include "print/markdown/markdown.h"
#include "print/typeset/flow.h"

/* Fails if the file cannot be printed in this look. With no look, it only finds the file's own
 * faults. */
Prose *prose_read(const char *path, const Look *look, Context *context);
/* The same for a text in hand, which messages call `path`. */
Prose *prose_of_text(const char *text, const char *path, const Look *look, Context *context);

/* Whether it is a few lines with no heading. */
bool prose_is_dedication(const Prose *prose);

/* A block's footnotes go to the foot of the page, and shorten the flow's frame there. */
void prose_set_block(Flow *flow, const Block *block, Align align);
