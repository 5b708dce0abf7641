/* A design for pages, read from a file. templates/themes/modern.theme says what each part means. */
#pragma once

#include "print/font/fonts.h"

typedef enum {
    TITLE_MARK_NONE,
    TITLE_MARK_BAR,
    TITLE_MARK_RULE,
    TITLE_MARK_DOTS,
    TITLE_MARK_BEADS
} TitleMark;
typedef enum { CAPTION_LINE, CAPTION_CENTRED, CAPTION_PILL } CaptionStyle;
typedef enum { LEVEL_MARK_NONE, LEVEL_MARK_SQUARES, LEVEL_MARK_DOTS } LevelMark;
typedef enum { HEAD_NONE, HEAD_OUTER, HEAD_RULED, HEAD_CENTRED } HeadStyle;
typedef enum { FOLIO_OUTER, FOLIO_CENTRED, FOLIO_CIRCLED } FolioStyle;
typedef enum { OPENER_PLAIN, OPENER_BAND, OPENER_BADGE } OpenerStyle;

/* Picture files, by their paths. */
typedef struct {
    const char *const *paths;
    int count;
    bool bundled; /* in their place, the line art that comes with the program */
    Origin origin;
} ThemePictures;

/* Lengths are in points. A size is a multiple of the body's, unless it says otherwise. */
typedef struct {
    FontChoice fonts[FONT_ROLE_COUNT];

    double smallest_type, smallest_body, largest_body, page_ems;
    double small_size, heading_size, title_size;
    double leading, heading_leading, title_leading;
    double spacing;
    bool bold_headings, italics, italic_asides, centring, centred_titles;
    TitleMark title_mark;
    double tint; /* per cent */

    double cell_line, box_line, frame_line;
    double digit_size, dot_size; /* shares of a cell */
    double puzzle_cell, answer_cell;

    CaptionStyle caption;
    double caption_size;
    LevelMark level_mark;
    bool star;

    HeadStyle running_head;
    FolioStyle folio;
    OpenerStyle opener;
    ThemePictures frame, ornaments;
    bool certificate;
    bool for_children; /* it is the children's theme, or is based on that */

    GPtrArray *kept; /* the names of fonts and pictures */
} Theme;

/* `choice` is a bundled theme's name, or a file. */
Theme *theme_load(const char *choice, Context *context);
void theme_free(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_free)

bool theme_is_file(const char *choice);

/* The theme of a file's text, which it cuts up in place. Its files lie relative to `path`. */
Theme *theme_parse(char *text, const char *path, Context *context);
