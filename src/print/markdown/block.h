/* One thing to be set: a paragraph, a heading, a picture, a table or a cell of one. */
#pragma once

#include "print/font/fonts.h"
#include "print/picture/picture.h"

#define NO_BREAK_SPACE "\xc2\xa0"

typedef enum {
    BLOCK_TEXT,
    BLOCK_HEADING,
    BLOCK_RULE,
    BLOCK_PICTURE, /* its text is its caption */
    BLOCK_TABLE,
    BLOCK_PAGE_BREAK,
    BLOCK_NOTES, /* has only the footnotes of the title before it */
} BlockKind;

/* Bytes of a block's text. */
typedef struct {
    unsigned start, end;
} Range;

typedef struct {
    Range words;
    char *address;
} WebLink;

typedef struct {
    unsigned offset; /* of its mark in the text */
    int number;      /* 0 for a note on a chapter's title, which has no mark */
    GArray *blocks;
} Footnote;

typedef struct Block {
    BlockKind kind;
    int line;
    const char *file; /* its Prose owns this; NULL within a table or a footnote */
    int level;        /* of a heading */
    int depth;        /* in lists and quotations */
    char *marker;     /* of a list's item, or NULL */
    bool in_list;
    bool centred, flush_right;
    const struct Block *next; /* NULL for the last, and within a table or a footnote */

    GString *text;
    GArray *spans;
    GArray *struck, *verbatim; /* of Range: crossed out; and code or an address */
    GArray *links;             /* of WebLink */
    GArray *notes;             /* of Footnote, in the order of their marks */

    Picture *picture;
    double width, share; /* that the user gave it, in points or of the column; or both 0 */

    GArray *cells; /* of Block, row by row, from the head */
    int columns;
} Block;

/* An array of Block that owns them. */
GArray *blocks_new(void);
Block block_new(BlockKind kind, int line);
void block_clear(Block *block);

static inline Block *block_at(const GArray *blocks, guint index)
{
    return &g_array_index(blocks, Block, index);
}

static inline bool block_is_title(const Block *block)
{
    return block->kind == BLOCK_HEADING && block->level == 1;
}

static inline Footnote *block_note(const Block *block, guint index)
{
    return &g_array_index(block->notes, Footnote, index);
}

/* Adds these blocks and those of their cells and footnotes to `all`. */
void blocks_gather(const GArray *blocks, GPtrArray *all);

/* A range that touches the last one is joined to it. */
void ranges_add(GArray *ranges, Range range);
bool ranges_hold(const GArray *ranges, unsigned offset);
