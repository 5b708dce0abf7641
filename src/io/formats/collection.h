/* Puzzles in a list, each with what a file or a layout says about it. */
#pragma once

#include "io/formats/entry.h"

typedef struct {
    GArray *entries;
    GStringChunk *strings;
    bool keeps_extras; /* records that are read into it keep the keys that are not ours */
} Collection;

Collection *collection_new(void);
void collection_free(Collection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collection, collection_free)

static inline int collection_count(const Collection *collection)
{
    return (int)collection->entries->len;
}

static inline Entry *collection_at(const Collection *collection, int index)
{
    return &g_array_index(collection->entries, Entry, index);
}

/* Copies the entry and its strings. The result is good until the next is added. */
Entry *collection_add(Collection *collection, const Entry *entry);

/* A copy that lives as long as the collection. NULL stays NULL. */
const char *collection_keep(Collection *collection, const char *text);

/* Gives the labels' strings the collection's lifetime. Equal strings then have one address. */
void collection_keep_labels(Collection *collection, Labels *labels);

/* Takes from another entry what belongs to its puzzle, and not to its place in a book or series. */
void collection_set_puzzle(Collection *collection, int index, const Entry *from);

/* `source` is a path, "-" or a link. Having no puzzle is an error. Every faulty puzzle is reported,
 * and the others are still added. */
bool puzzles_read(const char *source, Collection *into, Context *context);

/* Cuts up `text` in place. */
bool puzzles_parse(char *text, const char *name, Collection *into, Context *context);

/* The setter's rules text on one line, or NULL. The caller frees it. */
char *setters_rules_text(const Entry *entry);
