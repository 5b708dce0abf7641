/* Text as outlines, for a file that must hold no font. */
#pragma once

#include "print/page/page.h"

/* Replaces every text item by a path. */
void page_outline_text(Page *page);
