/* A cover while it is being drawn, and what a design is. */
#pragma once

#include "jobs/book/cover/art.h"
#include "jobs/book/cover/facts.h"
#include "jobs/book/cover/palette.h"
#include "print/press/jacket.h"

typedef struct {
    const BookPlan *plan;
    const BookRequest *request;
    const BookPuzzles *puzzles;
    const Look *look; /* the book's, with the cover's fonts and its heavier grids */
    const Facts *facts;
    const Art *art; /* which is drawn before all else */
    Picture *logo;  /* may be NULL */
    Palette inks;
    bool capitals; /* whether display type is set in them */
    Page *page;
    const char *unfitted; /* the first text that found no room */
    bool gridless;        /* the front had no room for any grid */
} Canvas;

typedef struct {
    /* It keeps within the panel's bleed. */
    void (*draw_front)(Canvas *canvas, const Panel *panel);
    /* Decorates the back's foot, a band that is filled already. It may be NULL. */
    void (*trim_foot)(Canvas *canvas, Box foot);
    const char *heading_font, *text_font; /* bundled families; NULL for the theme's */
    const Ink *bright;                    /* for the palette; may be NULL */
    bool capitals;
    double corner; /* the radius of the back's card, in points */
} Design;

extern const Design design_bold, design_classic, design_playful, design_picture;
