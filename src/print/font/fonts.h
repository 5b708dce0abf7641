/* The fonts of one run, and the text shaped in them. Unless a font is lent, only these files are
 * used, so a book is the same on every machine. Each text is shaped once, in ems, and kept. For one
 * thread only. */
#pragma once

#include "print/font/family.h"

typedef struct Fonts Fonts;

typedef struct {
    const Face *face;
    unsigned id;
    float x, y;
    int text_length;
    const char *text; /* what it stands for, so that a PDF can be searched; not NUL-ended */
} Glyph;

typedef struct {
    double width;
    Box ink;
    bool is_heading; /* it is in the headings' family */
    int count;
    const char *lacking; /* where its text has a character that no font has, or NULL */
    const char *broken;  /* where it starts in its text, if that is within a word; or NULL */
    const char *text;    /* all that was shaped with it */
    Glyph glyphs[];
} Line;

typedef struct {
    int count;
    bool broke_word; /* a word was wider than the measure */
    const Line *lines[];
} Paragraph;

/* Bytes of a text that take more emphasis. */
typedef struct {
    unsigned start, end;
    Emphasis emphasis;
} Span;

typedef enum { FONT_TEXT, FONT_HEADINGS, FONT_DIGITS, FONT_ROLE_COUNT } FontRole;

/* What a family lacks is taken from the text's, then from Inter, then from Andika. An emoji is
 * line art, from Noto Emoji. */
Fonts *fonts_new(const FontChoice choices[FONT_ROLE_COUNT], Context *context);
Fonts *fonts_ref(Fonts *fonts);
void fonts_unref(Fonts *fonts);

/* Adds last stand-ins: the user's font files, and then those of the machine's that the texts need.
 */
bool fonts_lend(Fonts *fonts, const FontChoice *files, const GPtrArray *texts, Context *context);

const Line *fonts_line(Fonts *fonts, const char *text, Emphasis emphasis);
/* `spans` may be NULL. `measure` is in ems. */
const Paragraph *fonts_wrap(Fonts *fonts, const char *text, Emphasis emphasis, const GArray *spans,
                            double measure);
/* A digit for a grid: a lining one, in a family that is sure to have a bold. */
const Line *fonts_digit(Fonts *fonts, int digit, bool bold);
double fonts_cap_height(const Fonts *fonts, Emphasis emphasis);

/* Frees the texts that were shaped since a mark was taken. No page that has one may be used again.
 */
unsigned fonts_mark(const Fonts *fonts);
void fonts_forget_since(Fonts *fonts, unsigned mark);

bool fonts_have_italic(const Fonts *fonts);

/* Fails if the line has a character that no font has. Such a line must never be printed. */
bool line_check(const Line *line, Context *context);
/* For a line that is `broken`. */
void line_warn_of_break(const Line *line, Context *context);

/* Remembers where a line of wording was written, from which printed texts are made. */
void fonts_note_source(Fonts *fonts, const UserText *source);

/* Where the character that a line lacks was most likely written. It may be no place. */
Origin fonts_blame(const Fonts *fonts, const Line *line);
