/* The labels above and below a grid. */
#pragma once

#include "io/formats/collection.h"
#include "print/typeset/look.h"

/* Any part may be NULL. A pair shares a line if both fit, and otherwise stands on several. */
typedef struct {
    const char *name, *status;  /* above: "Puzzle 12" and "Hard" */
    int steps;                  /* filled on the scale beside the status; 0 for no scale */
    const char *note, *pointer; /* below: the id, and "Answer on page 40" */
    bool stacked;               /* the status goes under the name, even if it would fit beside it */
    int link;                   /* the page that the pointer, or else the status, leads to */
    int hint_link;              /* if not 0, where the part of the pointer before its "·" leads */
} Caption;

void caption_set_level(Look *look, Caption *caption, Level level);
/* The title and setter if there are any, and the id. */
const char *caption_credit(Look *look, const Entry *entry);
bool caption_check_credit(Look *look, const Entry *entry, GError **error);

/* Keeps in `widest` the wider of each part. */
void caption_widen(Look *look, Caption *widest, const Caption *caption);

bool caption_is_stacked(Look *look, const Caption *caption, double width);
double caption_head_height(Look *look, const Caption *caption, double width);
double caption_foot_height(Look *look, const Caption *caption, double width);
/* The head sits on the bottom of its box, and the foot hangs from the top of its own. */
void caption_draw_head(Look *look, Page *page, const Caption *caption, Box box);
void caption_draw_foot(Look *look, Page *page, const Caption *caption, Box box);

/* Five squares, of which `steps` are solid. */
double scale_width(double type_size);
void scale_draw(Look *look, Page *page, int steps, double type_size, double x, double baseline);
