/* Setting each kind of clue, as a figure with a symmetry. Private to generate/. */
#pragma once

#include "engine/generate/images.h"
#include "engine/puzzle/geometry.h"

#include <stddef.h>

/* A puzzle with the full grid that its clues are true of. */
typedef struct {
    Puzzle puzzle;
    Grid solution;
} Board;

typedef struct {
    const Geometry *geometry;
    Symmetry symmetry; /* that was asked for; the images may have more */
    Images images;
    int amount;     /* LevelPlan.clues */
    int most_marks; /* 0 for any number */
    Random *random;
    long *budget;
} Laying;

typedef struct {
    Marks marks;
    /* Onto a board that has its houses and a full grid, which it may change to suit the figure.
     * False if this try fails. */
    bool (*lay)(const Laying *laying, Board *board);
    /* Changes the clues at a cell, and keeps about as many. False if it finds no such change. NULL
     * where the figure stays as it was drawn. */
    bool (*alter)(const Laying *laying, int cell, Board *board);
    /* Makes the clues true of a grid that has changed. False if they cannot be. */
    bool (*refit)(const Laying *laying, Board *board);
    int richer_odds[LEVEL_COUNT]; /* of more symmetry than was asked for, in per cent */
    bool is_slow_to_count; /* the search takes longer over its clues than the high rungs do */
    int work_to_lay;       /* where that is more than a solve */
} Setter;

extern const Setter mark_setter, thermo_setter, cage_setter, target_setter;

/* set_marks.c. Takes a boundary's mark away, with those of its images. */
void marks_erase(const Images *images, int cell, int other, Puzzle *puzzle);
