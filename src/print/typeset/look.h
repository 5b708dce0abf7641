/* What every layout shares: the words, the theme and its fonts, one type scale and one spacing
 * unit.
 *
 * A look does not change once it is made, though its words and fonts remember what they are asked
 * for. A layout that needs another size takes a copy, which borrows them. */
#pragma once

#include "io/words/words.h"
#include "print/page/page.h"
#include "print/typeset/theme.h"

enum { SMALLEST_TYPE = 7 }; /* that any printer takes */

typedef struct {
    double size;
    Emphasis emphasis;
} Type;

typedef struct {
    Words *words;
    Symbols symbols; /* as the words have them */
    Fonts *fonts;
    Theme *theme;
    Picture *logo;      /* the user's, or NULL */
    const char *footer; /* likewise */
    bool show_id;
    bool is_tagged; /* its documents are for screen readers too, so its figures have descriptions */
    bool large_print; /* so little fits on a page that layouts must be simpler */
    bool tints;       /* whether grey may be printed */
    bool dotless;     /* none of its puzzles has dots, so its ornaments are diamonds */
    double thinnest_line, smallest_type;
    Type small, body, strong, heading, title;
    Type aside;   /* small, for running heads, levels and page references */
    Type caption; /* a puzzle's name */
    double unit;
} Look;

enum { MOST_USER_TEXTS = 24 };

typedef struct {
    WordsRequest words;
    const char *theme; /* a name or a file; NULL for the usual one */
    Origin theme_origin;
    FontChoice font;           /* in place of all the theme's, unless it is empty */
    const char *logo, *footer; /* may be NULL */
    Origin logo_origin;
    bool large_print, show_id, is_tagged;
    bool solid_ink; /* for newsprint or a photocopier, whatever the theme's tint */
    double thinnest_line;
    UserText texts[MOST_USER_TEXTS]; /* the fonts must have every character of these */
    int text_count;
} LookRequest;

/* The body size follows the width of the page. */
Look *look_new(const LookRequest *request, double page_width, Context *context);
void look_free(Look *look);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Look, look_free)

/* A copy with another body size, and the scale that follows from it. It is not to be freed. */
Look look_resized(const Look *look, double body_size);

/* Fails if the fonts lack a character of the text. NULL text is fine. */
bool look_check_text(const Look *look, const char *text, Context *context);

/* An empty document in this look. */
Document *look_document(const Look *look, const char *title, const char *author);

/* These say what the page's items from `first` on are to a screen reader. */
void mark_as(const Look *look, Page *page, guint first, ReadAs role);
void mark_figure(const Look *look, Page *page, guint first, const char *description);
