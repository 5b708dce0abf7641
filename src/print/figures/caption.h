/* The labels above and below a grid. */
#pragma once

#include "io/formats/collection.h"
#include "print/typeset/text.h"

/* Any part may be NULL. A pair shares a line if both fit, and otherwise stands on several. */
typedef struct {
    const char *name, *status;  /* above: "Puzzle 12" and "Hard" */
    int steps;                  /* filled on the scale beside the status; 0 for no scale */
    const char *note, *pointer; /* below: the setter, and "Answer on page 40" */
    bool minor;                 /* of an answer: small and plain in every theme */
    bool compact;               /* one of many on a page: its name is no larger than the body */
    bool star;                  /* above, if the theme has them: one to colour in */
    bool time_line;             /* below: room to write a time */
    bool set_left;              /* all of it, in a narrow column */
    const char *widest_name;    /* of those beside it, so that all have a pill or none; or NULL */
    bool stacked;               /* the status goes under the name, even if it would fit beside it */
    int link;                   /* the page that the pointer, or else the status, leads to */
    int hint_link;              /* if not 0, a second page that the pointer names */
} Caption;

void caption_set_level(const Look *look, Caption *caption, Level level);
/* The title, the setter and the id, as far as they are shown. NULL if none is. */
const char *caption_credit(const Look *look, const Entry *entry);
/* Returns its height. An id that is wider than the box is parted in the middle. */
double caption_draw_credit(const Look *look, Page *page, const char *credit, Box box);
/* The same, with any rules in the setter's own words under it, since they may add one. */
const char *caption_note(const Look *look, const Entry *entry);
bool caption_check_note(const Look *look, const Entry *entry, Context *context);

/* Fails if the credit is too long, or the fonts lack a character of it. */
bool caption_check_credit(const Look *look, const Entry *entry, Context *context);

/* For finding the room that any of several captions needs: each part of `widest` is replaced by
 * that of `caption` if that is wider. */
void caption_widen(const Look *look, Caption *widest, const Caption *caption);

bool caption_is_stacked(const Look *look, const Caption *caption, double width);
/* Whether its head and foot can be so narrow with no word broken. A setter's name is not asked. */
bool caption_fits(const Look *look, const Caption *caption, double head_width, double foot_width);
double caption_head_height(const Look *look, const Caption *caption, double width);
double caption_foot_height(const Look *look, const Caption *caption, double width);
/* The head sits on the bottom of its box, and the foot hangs from the top of its own. */
void caption_draw_head(const Look *look, Page *page, const Caption *caption, Box box);
void caption_draw_foot(const Look *look, Page *page, const Caption *caption, Box box);

/* A caption may also stand in a narrow column beside its grid, and as high. */
double caption_narrowest(const Look *look, const Caption *caption);
void caption_draw_beside(const Look *look, Page *page, const Caption *caption, Box column);

/* Five squares or dots, of which `steps` are solid. */
double scale_width(double type_size);
void scale_draw(const Look *look, Page *page, int steps, double type_size, double x,
                double baseline);
