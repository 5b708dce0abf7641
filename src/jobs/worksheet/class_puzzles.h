/* A class's puzzles: a different set for each pupil. */
#pragma once

#include "io/class_list/class_list.h"
#include "jobs/common/source.h"

typedef struct {
    const Settings *settings;
    GArray *pupils;     /* of Pupil; their names are NULL if there is no list */
    int each;           /* puzzles for each pupil */
    bool demonstration; /* one more puzzle, after all the pupils' */
    bool outside;
    Collection *puzzles; /* a place for each from the start, with at least its rules and level */
    Seen *used;
    int64_t seed;
} ClassPuzzles;

/* Takes `pupils`. Checks what is asked for and reads outside files, but deals nothing. */
ClassPuzzles *class_puzzles_order(const Settings *settings, GArray *pupils, GError **error);
bool class_puzzles_fill(ClassPuzzles *class, GError **error);
void class_puzzles_free(ClassPuzzles *class);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ClassPuzzles, class_puzzles_free)

static inline const Pupil *class_pupil(const ClassPuzzles *class, int index)
{
    return &g_array_index(class->pupils, Pupil, index);
}

static inline Entry *class_entry(const ClassPuzzles *class, int pupil, int index)
{
    return collection_at(class->puzzles, pupil * class->each + index);
}
