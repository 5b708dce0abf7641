/* The user's files that a run reads, and the copies that stand in for them.
 *
 * Every reader of a file starts with input_locate(). So a publication learns all that its pages
 * were made from, down to the pictures in a Markdown file, and can later have them read from its
 * own copies. */
#pragma once

#include "base/context.h"

/* Both tables go by the whole path of the original. */
typedef struct Inputs {
    GHashTable *copies; /* the path of the copy of each */
    bool copies_first;  /* otherwise a copy is read only where the original is gone */
    GTree *read;        /* the path that each was in fact read from */
} Inputs;

Inputs *inputs_new(void);
void inputs_free(Inputs *inputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Inputs, inputs_free)

/* The same run, reading through these inputs, which may be NULL. It lasts as at_origin() does. */
#define with_inputs(context, inputs) inputs_enter(&(Context){0}, context, inputs)
Context *inputs_enter(Context *inner, const Context *outer, Inputs *inputs);

/* The path to open for this one. NULL if that is outside the host's fence. */
const char *input_locate(const char *path, Context *context);

/* These two only look, for a reader that chooses among files. The first gives the path that would
 * be opened, and the second the paths of what is in a folder, or was when it was copied. */
const char *input_stand_in(const char *path, const Context *context);
GPtrArray *inputs_in_folder(const char *folder, const Context *context);

/* The way from a folder to a path, going by their names alone. The caller frees it. */
char *path_from(const char *folder, const char *path);
/* Where that way leads, as a path from the current folder. The caller frees it. */
char *path_via(const char *folder, const char *way);
