/* The rules and clues that somebody's digits break. Empty cells break nothing. */
#pragma once

#include "engine/puzzle/houses.h"
#include "engine/puzzle/puzzle.h"

typedef enum {
    BREACH_GIVEN,       /* a given digit was changed */
    BREACH_HOUSE,       /* a digit is repeated in a house */
    BREACH_MARK,        /* two cells do not suit the mark between them, read from first to second */
    BREACH_ONE_TWO,     /* 1 and 2 have a white dot, where they must have a black one */
    BREACH_MISSING,     /* two cells suit a mark that is not between them */
    BREACH_TOTAL,       /* a cage does not make its sum or target */
    BREACH_CAGE_REPEAT, /* a digit is repeated in a cage */
} BreachKind;

typedef struct {
    BreachKind kind;
    Mark mark;
    int place; /* among the houses or the groups */
    int count;
    uint8_t cells[MAX_SIZE];
} Breach;

/* Calls `found` for each, the plainest kinds first. */
void puzzle_find_breaches(const Puzzle *puzzle, const Grid *grid,
                          void (*found)(void *data, const Breach *breach), void *data);
