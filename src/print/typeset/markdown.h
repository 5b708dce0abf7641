/* The publisher's own pages, read from Markdown. */
#pragma once

#include "print/page/fonts.h"

typedef enum { BLOCK_TEXT, BLOCK_HEADING, BLOCK_RULE } BlockKind;

typedef struct {
    BlockKind kind;
    int level;    /* of a heading */
    int depth;    /* in lists and quotations */
    char *marker; /* of a list's item, or NULL */
    bool in_list;
    GString *text;
    GArray *spans;
    int line;
} Block;

typedef struct {
    char *title;    /* its first heading, or else its file's name */
    bool has_title; /* it opens with that heading */
    GArray *blocks;
} Prose;

/* Pictures and tables are refused, since they could not be printed. */
Prose *prose_parse(const char *source, const char *name, Context *context);
void prose_free(Prose *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prose, prose_free)

static inline const Block *prose_block(const Prose *prose, guint index)
{
    return &g_array_index(prose->blocks, Block, index);
}

/* Plain CommonMark, with the same line numbers, from what editors really save. */
char *markdown_mend(const char *text);
