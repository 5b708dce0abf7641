/* A page as it is read aloud: its headings, paragraphs and figures, in the order of drawing. */
#pragma once

#include "print/page/page.h"

typedef struct {
    ReadAs role;
    guint first, end;        /* among the page's items */
    const char *description; /* of a figure */
} Passage;

/* An array of Passage that has every item once. */
GArray *page_passages(const Page *page);
