/* A page as a display list, in points. It is laid out once; the back ends and the preflight all
 * read the same list. Its texts belong to the Fonts, which its document keeps alive. */
#pragma once

#include "engine/puzzle/identity.h"
#include "print/font/fonts.h"
#include "print/picture/picture.h"

#include <stdint.h>

/* In per cent. */
typedef struct {
    uint8_t cyan, magenta, yellow, black;
} Ink;

#define INK_BLACK ((Ink){.black = 100})
#define INK_PAPER ((Ink){0})

static inline bool ink_equal(Ink a, Ink b)
{
    return a.cyan == b.cyan && a.magenta == b.magenta && a.yellow == b.yellow && a.black == b.black;
}

static inline bool ink_has_colour(Ink ink)
{
    return ink.cyan || ink.magenta || ink.yellow;
}

/* Roughly how it looks on paper: red, green and blue from 0 to 1. */
void ink_to_rgb(Ink ink, double rgb[3]);

typedef enum { PATH_MOVE, PATH_LINE, PATH_CURVE, PATH_CLOSE, PATH_BOX } PathVerb;

typedef struct {
    PathVerb verb;
    float points[6]; /* x and y: one point, three for a curve, or two opposite corners of a box */
} PathPart;

static inline int path_part_numbers(const PathPart *part)
{
    static const int numbers[] = {
        [PATH_MOVE] = 2, [PATH_LINE] = 2, [PATH_CURVE] = 6, [PATH_BOX] = 4};
    return numbers[part->verb];
}

typedef enum { PICTURE_BLACK, PICTURE_COLOUR } PictureInks;

/* A picture as it is printed. The items that show it share this, which keeps every item small. */
typedef struct {
    Picture *picture;
    double width, height;
    PictureInks inks;
    Ink backing;    /* shows wherever the picture is transparent */
    bool stretched; /* to its box, where it would otherwise be cropped */
} Placement;

static inline bool placement_has_colour(const Placement *placement)
{
    return placement->inks == PICTURE_COLOUR || ink_has_colour(placement->backing);
}

typedef enum {
    ITEM_RULE,    /* from x,y to x+width,y+height, with square-cut ends */
    ITEM_FRAME,   /* the outline of that rectangle */
    ITEM_FILL,    /* that rectangle, solid */
    ITEM_DISC,    /* centred on x,y, with a core of another ink: every dot is one of these */
    ITEM_TEXT,    /* from x on the baseline y */
    ITEM_PATH,    /* filled by the non-zero rule, relative to x,y */
    ITEM_PICTURE, /* with its top left corner at x,y */
} ItemKind;

/* What some items are to a reader who cannot see them. Outside any marking, a text is a heading or
 * a paragraph by its font, and all else is decoration. */
typedef enum {
    READ_AS_DECORATION,
    READ_AS_FIGURE,
    READ_AS_PARAGRAPH,
    READ_AS_HEADING,
    READ_AS_FOOTER
} ReadAs;

typedef struct {
    ReadAs role;
    char *description; /* of a figure: a GRefString, to which the marking holds a reference */
} Marking;

typedef struct {
    uint8_t kind;     /* an ItemKind */
    uint16_t marking; /* among the page's, from 1; or 0 */
    Ink ink;
    float x, y;
    union {
        struct {
            float width, height, pen;
        } box;
        struct {
            float radius, core_radius;
            Ink core;
        } disc;
        struct {
            const Line *line;
            float size;
            bool downward; /* turned to run down the page, as on a spine */
            bool upward;   /* or up it, as on a continental spine */
        } text;
        struct {
            GArray *path; /* the item holds a reference; item_path() reads it */
            float module; /* if not 0, `path` holds the rows of page_bitmap() */
        };
        Placement *placement; /* the item holds a reference */
    };
} Item;

typedef struct {
    Box area;
    int page;      /* from 1; or 0, and then it leads to the address */
    char *address; /* the page owns it */
} PageLink;

/* Where a puzzle stands, so that a front end can let the user point at it. */
typedef struct {
    double x, y, side;
    PuzzleId id;
} PageSpot;

typedef struct {
    double width, height;
    Ink ink; /* for whatever is added next */
    GArray *items, *links, *spots, *markings;
    char *bookmark;
    char *source;         /* the user's file whose text starts here, or NULL */
    bool bookmark_nested; /* under the last one that is not */
} Page;

Page *page_new(double width, double height);
void page_free(Page *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Page, page_free)

void page_rule(Page *page, double x1, double y1, double x2, double y2, double pen);
void page_frame(Page *page, Box box, double pen);
void page_fill(Page *page, Box box, Ink ink);
void page_disc(Page *page, double x, double y, double radius, Ink ink, double core_radius,
               Ink core);
Item *page_text(Page *page, const Line *line, double size, double x, double baseline);
void page_path(Page *page, GArray *path, double x, double y);
/* Dark squares, `module` wide, kept far smaller than their path. Each row is a uint64_t, whose
 * lowest bit is on the left. */
void page_bitmap(Page *page, GArray *rows, double module, double x, double y);
/* Fills `box`, cropping the picture about its centre if the shapes differ. */
void page_picture(Page *page, Picture *picture, Box box, PictureInks inks);
/* The same on a ground of another ink than the paper, as for a logo on a coloured cover. */
void page_picture_on(Page *page, Picture *picture, Box box, PictureInks inks, Ink backing);
/* All of the picture, in black, stretched to fill the box. */
void page_picture_stretched(Page *page, Picture *picture, Box box);
/* Marks the items from `first` on as one, in place of any marking that they had. */
void page_mark(Page *page, guint first, ReadAs role, const char *description);
void page_link(Page *page, Box area, int target);
void page_link_out(Page *page, Box area, const char *address);
void page_spot(Page *page, PageSpot spot);

/* Draws all of `other` with its corner at x,y. */
void page_place(Page *page, const Page *other, double x, double y);

/* Moves the items from `first` on to another page, where they lie this much further right and down.
 */
void page_move_last(Page *from, guint first, Page *to, double right, double down);

/* Moves up every item and link whose y lies from `top` to `bottom`. */
void page_raise(Page *page, double top, double bottom, double by);

static inline const Item *page_item(const Page *page, guint index)
{
    return &g_array_index(page->items, Item, index);
}

/* Items that differ only in place can be drawn in one go. */
bool items_alike(const Item *a, const Item *b);
guint page_count_alike(const Page *page, guint first);

/* Turns an offset from a text's start, as it would be if the text were level, the way it runs. */
static inline void item_turn(const Item *item, double *x, double *y)
{
    double along = *x, below = *y;
    if (item->text.downward || item->text.upward) {
        *x = item->text.downward ? -below : below;
        *y = item->text.downward ? along : -along;
    }
}

/* Where a glyph of a text item lies on the page. */
static inline void item_glyph_origin(const Item *item, const Glyph *glyph, double *x, double *y)
{
    double right = glyph->x, down = glyph->y;
    item_turn(item, &right, &down);
    *x = item->x + item->text.size * (float)right;
    *y = item->y + item->text.size * (float)down;
}

/* The array of PathPart of an ITEM_PATH, for the caller to unref. */
GArray *item_path(const Item *item);

/* The picture of an ITEM_PICTURE, and its pixels to the inch as placed: INFINITY for an SVG. Any
 * other item gives NULL and INFINITY. */
const Picture *item_picture(const Item *item);
double item_picture_dpi(const Item *item);

/* What an item really covers. */
Box item_ink(const Item *item);

typedef struct {
    GPtrArray *pages;
    char *title, *author;   /* the author may be NULL */
    char *language;         /* a tag such as en-US if its PDF is to be tagged, or else NULL */
    bool starts_with_cover; /* so that its second page is the one numbered 1 */
    Fonts *fonts;
    GPtrArray *other_fonts; /* of pages that were placed on its own */
} Document;

Document *document_new(Fonts *fonts, const char *title, const char *author);
Document *document_ref(Document *document);
void document_unref(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_unref)

/* An empty one with the same fonts, title, author and language. */
Document *document_like(const Document *other);

/* Keeps alive the fonts of another document's page, so that it can be placed on one of these. */
void document_keep_fonts(Document *document, Fonts *fonts);

/* Takes the page, and returns it. */
Page *document_add(Document *document, Page *page);

static inline int document_count(const Document *document)
{
    return (int)document->pages->len;
}

static inline Page *document_page(const Document *document, int index)
{
    return document->pages->pdata[index];
}

/* Fails if a text on this page has a character that no font has. */
bool document_check_text(const Document *document, int index, Context *context);

/* A hash of all that is printed on the page. It is never 0. */
uint64_t page_digest(const Page *page);
/* The same in hexadecimal, for the caller to free. */
char *page_digest_text(const Page *page);

/* Replaces every text item by a path. */
void page_outline_text(Page *page);
