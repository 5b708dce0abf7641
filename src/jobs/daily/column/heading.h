/* An issue's heading: the logo, title and number, and under them the level and date. */
#pragma once

#include "engine/puzzle/variant.h"
#include "print/typeset/text.h"

typedef struct {
    const char *title, *number, *level;
    const char *date, *short_date; /* with and without the weekday; NULL if it is left out */
    /* The titles of all the column's issues, which are set at one size. It ends in NULL. */
    /* A variant has one for each sort of box, with diagonals and without. */
    const char *titles[6 * VARIANT_COUNT + 1];
    int steps; /* on the level's scale */
} HeadingTexts;

/* Where its pieces go. Every issue of a column has the same. */
typedef struct {
    Box logo, title; /* the title is set as large as fits its box */
    Type title_type;
    double right; /* of all the text */
    double level_top;
    bool number_below, date_below, with_weekday;
    double height;
} Heading;

/* `widest` has the widest that each text can be. A `compact` heading has a title no larger than the
 * body. More width never makes a heading higher. */
Heading heading_plan(const Look *look, const HeadingTexts *widest, bool compact, double width);

void heading_draw(const Look *look, Page *page, const Heading *heading, const HeadingTexts *texts);
