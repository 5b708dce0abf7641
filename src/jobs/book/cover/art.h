/* The user's art: whether it is a front or a whole wrap, and whether it is finished. */
#pragma once

#include "jobs/book/contents/request.h"
#include "print/press/jacket.h"

typedef struct {
    Picture *picture; /* NULL if there is none */
    bool is_wrap;     /* it covers the back and the spine too */
    bool is_finished; /* nothing is printed over it but a barcode */
    Box box;          /* that it fills, from the corner of the trimmed front */
} Art;

/* Fails if finished art has not the shape of the cover, since it would be cut. */
bool art_place(Picture *picture, const BookRequest *request, const Jacket *jacket, Art *art,
               Context *context);

void art_draw(Page *page, const Art *art, const Panel *front, Ink backing);

/* The colour of its edge by the spine. A spine of that colour hides where the fold falls. */
bool art_edge_colour(const Art *art, Ink *colour, Context *context);
