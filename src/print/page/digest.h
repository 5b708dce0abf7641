/* Telling whether a page looks as it did in an earlier build. */
#pragma once

#include "print/page/page.h"

/* A hash of all that is printed on the page. It is never 0. */
uint64_t page_digest(const Page *page);
/* The same in hexadecimal, for the caller to free. */
char *page_digest_text(const Page *page);
