/* What the designs share: the frame they work in, the showpiece, and the badges beside it. */
#pragma once

#include "jobs/book/cover/lettering.h"
#include "jobs/book/cover/shapes.h"

/* The room for a panel's text, a little inside what is safe. */
Box panel_room(const Panel *panel);
/* A hundredth of the panel's height. A design is measured in these, so that it suits any trim. */
static inline double panel_unit(const Panel *panel)
{
    return panel->trim.height / 100;
}

typedef struct {
    const Ink *tints; /* for the boxes by turns, or for the cells if there are no boxes */
    int tint_count;
    double border;     /* of paper round the grid, as a share of its side */
    double tilt;       /* in degrees */
    const Ink *shadow; /* may be NULL */
} GridStyle;

/* A puzzle as the book prints it, with its border and shadow all inside a square box. */
void motif_grid(Canvas *canvas, const Graded *graded, GridStyle style, Box box);

/* The front's puzzle. */
void motif_showpiece(Canvas *canvas, GridStyle style, Box box);

/* Open and solid shapes by turns: dots for a book of Kropki, and squares for any other. */
void motif_pattern(Canvas *canvas, Box box, double pitch, Ink open, Ink solid, Ink ground);

enum { BADGE_COUNT, BADGE_OWN, BADGE_VOLUME, BADGE_KINDS };

/* Squares for a grid and the badges, as large as the room allows. */
typedef struct {
    Box grid, badges[BADGE_KINDS];
} Stage;
Stage motif_stage(const Facts *facts, Box room);

/* The text of a round badge that fills a square box. */
void motif_badge_text(Canvas *canvas, Phrase phrase, Ink ink, Box box);
/* A dot with a rim, and that text. A phrase with no key gets none. */
void motif_badge(Canvas *canvas, Phrase phrase, Ink rim, Ink face, Ink text, Box box);

/* Takes a band off the foot of the room, for the levels and the author, and fills it to the panel's
 * edges. Returns the band's top. */
double motif_foot(Canvas *canvas, const Panel *panel, Box *room, double indent);
