/* Building the sentences of one move. Private to words/. */
#pragma once

#include "engine/teach/moves.h"
#include "io/words/places.h"

typedef struct {
    Words *words;
    const Geometry *geometry;
    const Rules *rules;
    GString *text;
    bool is_brief;
    bool has_summed;      /* the reader has twice seen how the cages of a house are added up */
    const Clause *before; /* the last that was spoken in this move, or NULL */
    int last_placed;      /* by the move before, if the reader has just read that; else NO_CELL */
} Speaker;

/* It starts with an empty text, for the caller to free. */
Speaker speaker_new(Words *words, const Walkthrough *walk);

/* A sentence starts with a capital, unless it starts with a name such as r2c3. */
void add_sentence(const Speaker *speaker, const char *key, const char *const *pairs);

#define ADD(speaker, key, ...) add_sentence(speaker, key, (const char *const[]){__VA_ARGS__, NULL})

static inline const char *name(const Speaker *speaker, int cell)
{
    return cell_name(speaker->words, speaker->geometry->size, cell);
}

static inline const char *any_of(const Speaker *speaker, Digits digits)
{
    return words_digits(speaker->words, digits, "list-or");
}

static inline const char *number(const Speaker *speaker, int value)
{
    return words_number(speaker->words, value);
}

static inline const char *where(const Speaker *speaker, int house)
{
    return house_phrase(speaker->words, speaker->geometry, house);
}

static inline const char *house_name(const Speaker *speaker, int house)
{
    return house_title(speaker->words, speaker->geometry, house);
}

static inline const char *cell_list_of(const Speaker *speaker, const uint8_t *cells, int count,
                                       const char *last)
{
    return cell_list(speaker->words, speaker->geometry->size, cells, count, last);
}

/* Dots have a line for each colour. Other marks share one, which takes {mark} or {across}. */
const char *marked_key(const Speaker *speaker, const char *key, Mark mark);
const char *mark_phrase(const Speaker *speaker, Mark mark);
const char *across_phrase(const Speaker *speaker, Mark mark);
/* The line as Kropki has it, or else its form that speaks of no dots. */
const char *dotless_key(const Speaker *speaker, const char *key);
/* "bar", or "X or V": what a side with this mark, or a blank, is known to lack. */
const char *missing_phrase(const Speaker *speaker, Mark present);

/* "it", where the sentence before was about the same cell and no other empty one. */
const char *subject(const Speaker *speaker, const Clause *clause);
/* "the 4 in r1c1", "that 4", or beside a diagram that names its cells, "the 4". */
const char *source(const Speaker *speaker, const Clause *clause);
/* "r1c2 is 3 or 5", or "r1c2 cannot be 4". */
const char *verdict(const Speaker *speaker, const Clause *clause, const char *cell);
/* The same for a cell that the sentence has named already. */
const char *verdict_again(const Speaker *speaker, const Clause *clause);
/* "1-2-4 or 4-2-1", for the cells from `first` up to `end`. */
const char *fillings(const Speaker *speaker, const Clause *clause, int first, int end, char joint);

/* " at r4c1", for the cage of a clause; nothing beside a diagram that marks it. */
const char *cage_place(const Speaker *speaker, const Clause *clause);
/* "the cages" */
const char *clues_phrase(const Speaker *speaker);

/* clause_text.c. One sentence for a run of clauses that recall. */
void add_recalls(const Speaker *speaker, const Clause *first, int count);
/* clause_text.c. `has_reasons` if other clauses lead up to this one. */
void add_clause(const Speaker *speaker, const Clause *clause, bool has_reasons);

/* pattern_text.c */
void add_pattern_clause(const Speaker *speaker, const Clause *clause);

/* Each of these has a file of its own, and a row in clause_text.c. */
void add_sign_clause(const Speaker *speaker, const Clause *clause);
void add_thermo_clause(const Speaker *speaker, const Clause *clause);
void add_cage_clause(const Speaker *speaker, const Clause *clause);
void add_calcudoku_clause(const Speaker *speaker, const Clause *clause);
/* All that a pattern shows: its verdict on one cell, or else what it rules out. */
const char *pattern_result(const Speaker *speaker, const Clause *clause);

/* "in rows 1, 2 and 3" */
const char *houses_phrase(const Speaker *speaker, Houses houses);
