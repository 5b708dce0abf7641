/* What stands within a line: words, emphasis, links and marks. Private to print/markdown/. */
#pragma once

#include "print/markdown/reader.h"

void visit_inline(Reader *reader, cmark_node *node, bool entering);
