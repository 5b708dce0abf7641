/* A simple model of a publication, for random sequences of runs: a stack of the versions that
 * `undo` goes back through, and the puzzles that must never return. */
#pragma once

#include "engine/puzzle/random.h"
#include "support/harness.h"

typedef struct {
    const char *job;
    const char *input; /* the file that the user edits, or NULL */
    const char *folder;
    Random random;
    GPtrArray *versions;
    GHashTable *rejected;
} Model;

/* It starts in a new folder, which becomes the current one. */
Model model_new(const char *job, const char *input, uint64_t seed);

/* 0 to `usual` - 1; or the range that $SEQUENCES gives as FIRST-LAST. */
void model_seeds(uint64_t usual, uint64_t *first, uint64_t *last);

const char *id_of(const Entry *entry);
const char *model_path(const Model *model, const char *name);
Collection *model_puzzles(const Model *model);

/* Runs the job, and holds that no puzzle is there twice or is a rejected one. Gives the report. */
const char *model_run(Model *model, const char *arguments);
void model_reject(Model *model, const Entry *entry);

/* Goes back a version, with the user's file, if there is one to go back to. */
bool model_undo(Model *model);

/* Copies the folder without its hidden files, renames it, or moves all the user's work. */
void model_move(Model *model);
