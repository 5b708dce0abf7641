/* What every layout shares: the words, the fonts, one type scale and one spacing unit. */
#pragma once

#include "io/settings/settings.h"
#include "io/words/words.h"
#include "print/figures/grid.h"

/* An "f" or a "j" overhangs its line, and margins are judged on ink. */
#define OVERHANG_EMS 0.16

enum { SMALLEST_TYPE = 7, LARGE_PRINT_TYPE = 18 };

typedef struct {
    double size;
    Emphasis emphasis;
} Type;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    const Settings *settings;
    Words *words;
    Limits limits;
    bool large_print;
    Type small, body, strong, heading, title;
    double unit;
} Look;

Words *look_load_words(const Settings *settings, GError **error);

/* The body size follows the width of the page. */
Look *look_new(const Settings *settings, double page_width, GError **error);
void look_set_body_size(Look *look, double size);
void look_free(Look *look);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Look, look_free)

/* Fails, naming `origin`, if the fonts lack a character of the text. NULL text is fine. */
bool look_check_text(Look *look, const char *text, const char *origin, GError **error);

/* One line. */
double text_width(Look *look, const char *text, Type type);
void text_draw(Look *look, Page *page, const char *text, Type type, double x, double baseline,
               Align align);
/* Cut short with an ellipsis if it is too wide: only for what is printed in full elsewhere. */
const char *text_shorten(Look *look, const char *text, Type type, double width);

double line_height(const Look *look, Type type);
/* From the top of a line's space to its baseline, which centres the capitals in it. */
double line_ascent(const Look *look, Type type);

/* Wrapped text. */
const Paragraph *block_wrap(Look *look, const char *text, Type type, const GArray *spans,
                            double width);
double block_height(Look *look, const char *text, Type type, double width);
void block_draw_line(Look *look, Page *page, const Line *line, Type type, Box box, Align align);
/* From the top of `box`, whose height is not read. Returns the height used. */
double block_draw(Look *look, Page *page, const char *text, Type type, Box box, Align align);
/* The type, shrunk if need be, until no word is broken and the text is no taller than `height`. */
Type block_fit(Look *look, const char *text, Type type, double width, double height);
/* The least width at which the text takes no more lines: for a title, so that they come out even.
 */
double block_balance(Look *look, const char *text, Type type, double width);
