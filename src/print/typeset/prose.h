/* Reading a user's Markdown for a look, and setting its blocks. */
#pragma once

#include "print/typeset/flow.h"
#include "print/typeset/markdown.h"

/* Fails if the file cannot be printed in this look. With no look, it only finds the file's own
 * faults. */
Prose *prose_read(const char *path, const Look *look, Context *context);

/* Whether it is a few lines with no heading. */
bool prose_is_dedication(const Prose *prose);

void prose_set_block(Flow *flow, const Block *block, Align align);
