/* A Markdown table, set as books set them: with rules across, and none down. */
#pragma once

#include "print/markdown/block.h"
#include "print/typeset/flow.h"

/* Its head is repeated on every page that it runs to. */
void prose_set_table(Flow *flow, const Block *block, double indent);
/* The least of it that stands on its first page. */
double prose_table_opening(const Flow *flow, const Block *block, double indent);
