/* A block's lines, and the footnotes that go with them. Private to the prose files. */
#pragma once

#include "print/markdown/block.h"
#include "print/typeset/flow.h"

/* Draws one line of a block's text from the top of `box`, crossing out what is struck. */
void prose_draw_line(Flow *flow, const Block *block, const Line *line, Type type, Box box,
                     Align align);

/* The room that a block's notes from `first` up to `end` would take at the foot of a new page. */
double notes_height(const Flow *flow, const Block *block, guint first, guint end);
/* Whether notes of this height go at the foot. Longer ones follow their block instead. */
bool notes_fit_foot(const Flow *flow, double height);
/* Adds them below those that the page has, and takes the room from its frame. */
void notes_set_at_foot(Flow *flow, const Block *block, guint first, guint end);
/* Sets all of a block's notes where the flow stands, over as many pages as they need. */
void notes_set_in_flow(Flow *flow, const Block *block);

/* As flow_text(), but each line takes its footnotes with it. */
void prose_set_text(Flow *flow, const Block *block, TextStyle style);

/* Its head is repeated on every page that it runs to. */
void prose_set_table(Flow *flow, const Block *block, double indent);
/* The least of it that stands on its first page. */
double prose_table_opening(const Flow *flow, const Block *block, double indent);
