/* What a theme puts round the puzzles of a book: the user's frame, and a row of ornaments, which
 * are the user's pictures or the bundled line art. */
#pragma once

#include "print/typeset/look.h"

typedef struct {
    Picture *frame;       /* may be NULL */
    Box clear;            /* its empty middle, in shares of its width and height */
    GPtrArray *ornaments; /* of Picture */
    bool has_drawings;
} Decoration;

Decoration *decoration_new(const Theme *theme, Context *context);
void decoration_free(Decoration *decoration);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Decoration, decoration_free)

/* The drawings come in scenes, such as the sea and the farm. `turn` says which of them is first. */
typedef struct {
    int scene, turn;
} DrawingPick;

/* What the frame leaves of a page's room. */
Box decoration_inside(const Decoration *decoration, Box room);
void decoration_draw_frame(const Decoration *decoration, Page *page, Box room);

/* Takes the row for the ornaments off the foot of the room: this share of its height, and a gap. */
Box decoration_cut_row(Box *room, double share);
void decoration_draw_row(const Look *look, const Decoration *decoration, Page *page, Box row,
                         DrawingPick pick);

/* Drawings large enough to colour, as many as the box has room for, which may be none. */
void decoration_fill(const Look *look, const Decoration *decoration, Page *page, Box box,
                     DrawingPick pick);
