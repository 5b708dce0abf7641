/* The tree's paragraphs, lists and tables as blocks. Private to print/markdown/. */
#pragma once

#include "print/markdown/reader.h"

bool walk_tree(Reader *reader, cmark_node *root, GArray *blocks);
