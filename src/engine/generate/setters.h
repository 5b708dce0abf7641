/* Laying each kind of clue on a full grid. Private to generate/. */
#pragma once

#include "engine/puzzle/geometry.h"
#include "engine/puzzle/random.h"

typedef struct {
    const Geometry *geometry;
    const Grid *solution;
    int amount; /* LevelPlan.clues */
    Random *random;
} Laying;

typedef struct {
    Marks marks;
    /* Onto a puzzle that has only its rules. False if the grid does not suit. */
    bool (*lay)(const Laying *laying, Puzzle *puzzle);
    /* Changes the clues at a cell, and keeps about as many. False if it finds no such change. */
    bool (*alter)(const Laying *laying, int cell, Puzzle *puzzle);
    bool is_slow_to_count; /* the search takes longer over its clues than the high rungs do */
    int work_to_lay;       /* where that is more than a solve */
} Setter;

extern const Setter mark_setter, thermo_setter, cage_setter, target_setter;
