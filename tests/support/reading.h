/* What the reader's two halves share: reader.c has the sentences about houses and marks, and
 * reader_figures.c those about signs, thermometers, cages and chains of either-or. */
#pragma once

#include "support/figures.h"
#include "support/sentences.h"

typedef struct {
    Board board;
    const Said *said;           /* the sentence in hand */
    unsigned marks;             /* that it looks across */
    unsigned barred[MAX_CELLS]; /* the digits that its reason rules out with no more thought */
    int subject;                /* the cell that the one before was about */
    int last_placed;
    bool lists_clues, lists_routine; /* as the last list with a reason did */
    unsigned told[MAX_CELLS];        /* what the words alone have left of each cell */
    uint64_t
        sums[MAX_CELLS]; /* a digest of each set of cells, with its total, that has been summed */
    int sum_count;
    const json_t *moves;
} Reader;

bool is_key(const Reader *reader, const char *pattern);
const char *part(const Reader *reader, const char *name);
/* Lists the cells that a text names, or the subject for "it". Returns how many. */
int cells_in(const Reader *reader, const char *text, int *cells);
/* The first cell of a part, or -1. */
int cell_in(const Reader *reader, const char *name);
int house_in(const Reader *reader, const char *name);
/* The cell of "the 4 in r1c2" or "that 4", or -1 if it does not hold that digit. */
int source_in(const Reader *reader);
unsigned digits_in(const char *text);
void take_up(Reader *reader, int cell);
void take_up_part(Reader *reader, const char *name);

/* These check a conclusion and note it in `after`. The first takes each "r1c2 is 3 or 4" and "r1c2
 * and r1c3 cannot be 5" of a text. */
bool accept(Reader *reader, const char *text, unsigned *after);
bool accept_fillings(Reader *reader, unsigned *after);

bool is_about_figure(const Reader *reader);
bool accept_figure(Reader *reader, unsigned *after);
/* Bars from a cell what its neighbour on a thermometer rules out. False if they are no such. */
bool bar_along_thermo(Reader *reader, int from, int cell);

/* reader_targets.c: a Calcudoku's sentences. */
bool is_about_target(const Reader *reader);
bool accept_target(Reader *reader, unsigned *after);

/* reader_routine.c. What a cell may be, going by the placed digits and each clue by itself. */
Board read_every_clue(const Board *board);
Board by_houses_alone(const Board *board);

/* reader_padding.c: what is true, and still should not be said. */
bool recalls_what_was_said(const Reader *reader, const char *facts);
/* A verdict must leave no digit that the sum in its own sentence rules out. */
bool offers_only_what_fits(const Reader *reader);
/* The stretches of a move that each match one line of the language. */
GPtrArray *split_lines(const char *text);
bool repeats_move(const char *text, const char *before);
