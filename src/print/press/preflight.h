/* Judging finished pages by their real ink. A breach names the page and the setting to change.
 * A picture that would print coarsely gets a warning. */
#pragma once

#include "print/press/jacket.h"

/* Loose sheets: the look's limits on lines and type, and margins that a desk printer can reach. */
bool preflight_sheets(const Look *look, const Document *document, Context *context);

/* A piece for somebody else's page: the same limits, and no ink outside its box. */
bool preflight_piece(const Look *look, const Document *document, Context *context);

/* A book: the printer's table, with its rules on page count and blank pages. Adds a report, whose
 * verdict takes in the pictures of the cover, if there is one. For a press, a picture that is far
 * too coarse fails. */
bool preflight_book(const Look *look, const Binding *binding, const Document *document,
                    const Page *cover, Context *context);

/* A cover: the limit on ink, and text that keeps clear of the trim and folds. Adds a report. */
bool preflight_cover(const Jacket *jacket, const Page *page, Context *context);
