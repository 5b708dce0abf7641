/* Typewriter quotes, dashes and dots to printers' ones. Private to print/markdown/. */
#pragma once

#include "print/markdown/markdown.h"

/* What the user typed as printers' marks stays, as do code and addresses. */
void block_punctuate(Block *block, ProseHabits habits);
