/* The publisher's own pages, read from Markdown. docs/own-pages.md says what is taken. */
#pragma once

#include "print/markdown/block.h"

typedef struct {
    char *title;    /* its first heading, or else its file's name */
    bool has_title; /* it opens with that heading */
    char *path;
    GArray *blocks;
} Prose;

/* What depends on the book. */
typedef struct {
    const char *quotes;     /* as a language file gives them; with NULL, quotes stay plain */
    bool spaced_guillemets; /* as in French */
    bool large_note_marks;  /* [1] in place of a small raised figure */
} ProseHabits;

/* Pictures lie relative to `path`. */
Prose *prose_parse(const char *text, const char *path, ProseHabits habits, Context *context);
void prose_free(Prose *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prose, prose_free)

static inline const Block *prose_block(const Prose *prose, guint index)
{
    return block_at(prose->blocks, index);
}

/* What the user typed as printers' marks stays, as do code and addresses. */
void block_punctuate(Block *block, ProseHabits habits);
