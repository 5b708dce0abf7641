/* A nudge: where to look, and for what. */
#include "io/words/move_text.h"

#include "io/words/speaker.h"

/* For the techniques that take whole houses together in a way of their own. */
static const char *const own_nudges[TECHNIQUE_COUNT] = {
    [TECHNIQUE_LEFTOVERS] = "nudge-leftovers",
    [TECHNIQUE_LINE_PRODUCT] = "nudge-product",
    [TECHNIQUE_PARITY] = "nudge-parity",
};

static void add_nudge(const Speaker *speaker, const Clause *first, const Clause *last)
{
    const char *cell = first->cell == NO_CELL ? "" : name(speaker, first->cell),
               *digits = any_of(speaker, first->digits);
    bool is_plain = true, reads_blank = false;
    const Clause *search = first; /* what the first few cells are ruled out for */
    while (search->kind == CLAUSE_NEVER || search->kind == CLAUSE_NOT_HERE)
        search++;
    for (const Clause *clause = first; clause < last; clause++) {
        is_plain &= clause->kind != CLAUSE_CHAIN && clause->kind < CLAUSE_PATTERN;
        reads_blank |= clause->technique == TECHNIQUE_BLANK_READ;
    }
    if (is_plain && last->kind == CLAUSE_ONLY_PLACE)
        ADD(speaker, "nudge-place", "digit", any_of(speaker, last->digits), "where",
            where(speaker, last->house));
    else if (first->kind == CLAUSE_LAST_CELL)
        ADD(speaker, "nudge-last", "where", where(speaker, first->house));
    else if (first->technique == TECHNIQUE_BLANK_READ || (is_plain && reads_blank))
        ADD(speaker, dotless_key(speaker, "nudge-blank"), "cell", cell, "missing",
            missing_phrase(speaker, MARK_BLANK));
    else if (first->kind == CLAUSE_READ)
        ADD(speaker, marked_key(speaker, "nudge-read", first->mark), "source",
            source(speaker, first), "cell", cell, "across", across_phrase(speaker, first->mark));
    else if (first->houses && own_nudges[first->technique])
        ADD(speaker, own_nudges[first->technique], "where",
            houses_phrase(speaker, clause_named_houses(first, speaker->geometry)));
    else if (first->total && first->houses)
        ADD(speaker, "nudge-summed", "where", houses_phrase(speaker, first->houses));
    else if (first->kind == CLAUSE_CAGE || first->technique == TECHNIQUE_CAGE_FIT ||
             first->technique == TECHNIQUE_TARGET_FIT || first->technique == TECHNIQUE_TARGET_DIGIT)
        ADD(speaker, "nudge-cage", "cell",
            name(speaker, first->kind == CLAUSE_CAGE ? first->cell : first->cells[0]));
    else if (first->kind == CLAUSE_PLACE || first->kind == CLAUSE_BEYOND)
        ADD(speaker, "nudge-range", "cell", cell);
    else if (first->kind == CLAUSE_BETWEEN)
        ADD(speaker, "nudge-between", "cell", cell);
    else if (first->kind == CLAUSE_LINE)
        ADD(speaker, first->mark == MARK_BAR ? "nudge-line-bar" : "nudge-line", "first",
            name(speaker, first->cells[0]), "last", name(speaker, first->cells[1]));
    else if (clause_houses(search))
        ADD(speaker, "nudge-place", "digit",
            words_digits(speaker->words, search->digits, "list-and"), "where",
            house_list(speaker->words, speaker->geometry, clause_houses(search)));
    else if (search != first)
        ADD(speaker, "nudge-digit", "digit", digits, "cells",
            cell_list_of(speaker, first->cells, first->cell_count, "list-or"));
    else if (first->kind >= CLAUSE_PATTERN && first != last)
        ADD(speaker, "nudge-together", "cells",
            cell_list_of(speaker, first->cells, first->cell_count, "list-and"));
    else
        ADD(speaker, "nudge-cell", "cell", cell);
    if (!is_plain && last->cell != first->cell)
        ADD(speaker, "nudge-goal", "cell", name(speaker, last->cell));
}

char *nudge_text(Words *words, const Walkthrough *walk, int index)
{
    Speaker speaker = speaker_new(words, walk);
    const Clause *first = walk_clause(walk, walk_move(walk, index)->first), *last = first;
    while (!clause_places(last))
        last++;
    add_nudge(&speaker, first, last);
    return g_string_free(speaker.text, false);
}
