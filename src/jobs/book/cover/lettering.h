/* Text that is made to fill its room. It is measured by its ink, so that it can be set tight. */
#pragma once

#include "jobs/book/cover/canvas.h"
#include "print/typeset/text.h"

#define DISPLAY (HEADING | BOLD)

typedef struct {
    Emphasis emphasis; /* DISPLAY is in capitals, if the canvas has them */
    Ink ink;
    Align align;
    double largest; /* 0 for no limit */
    double leading; /* 0 for lines that are as close as their ink allows, and even in length */
} LetterStyle;

typedef struct {
    const Paragraph *lines; /* NULL for no text, which takes no room */
    LetterStyle style;
    double size, ascent, pitch;
    double width, height;
} Lettering;

const char *in_capitals(Words *words, const char *text);

/* At the largest size that fits with no word broken. If even the smallest type does not fit, the
 * canvas is told. */
Lettering lettering_fit(Canvas *canvas, const char *text, LetterStyle style, double width,
                        double height);
/* From the top of the box. */
void lettering_draw(Page *page, const Lettering *lettering, Box box);
/* Both, midway down the box. */
void lettering_set(Canvas *canvas, const char *text, LetterStyle style, Box box);

/* A phrase with its key as large as can be, and the rest smaller, above and below it. */
enum { PART_BEFORE, PART_KEY, PART_AFTER, PART_COUNT };
typedef struct {
    Lettering parts[PART_COUNT];
    double gap, height;
} Lockup;

Lockup lockup_fit(Canvas *canvas, Phrase phrase, LetterStyle style, Ink lesser_ink, double width,
                  double height);
void lockup_draw(Page *page, const Lockup *lockup, Box box);
void lockup_set(Canvas *canvas, Phrase phrase, LetterStyle style, Box box);
