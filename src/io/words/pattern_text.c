/* The sentences for what several cells do together: sets, runs, wings, links and dead ends. */
#include "io/words/speaker.h"

#include "engine/solve/clusters.h"

static void add_dead_end(const Speaker *speaker, const Clause *clause)
{
    int last = clause->cell_count - 1;
    const char *key = last == 1   ? "move-dead-end-at-once"
                      : last == 2 ? "move-dead-end"
                                  : "move-dead-end-several";
    ADD(speaker, key, "cell", name(speaker, clause->cell), "digit", any_of(speaker, clause->digits),
        "cells", cell_list_of(speaker, clause->cells + 1, last - 1, "list-and"), "fillings",
        fillings(speaker, clause, 1, last, '-'), "last", name(speaker, clause->cells[last]));
}

/* Whether it is two cells that are 3 and 6 either way round. */
static bool is_three_six(const Clause *clause)
{
    return clause->cell_count == 2 && clause->filling_count == 2 && clause->fillings[0][0] == 3 &&
           clause->fillings[0][1] == 6 && clause->fillings[1][0] == 6 &&
           clause->fillings[1][1] == 3;
}

static const char *pattern_key(const Speaker *speaker, const Clause *clause)
{
    switch (clause->technique) {
    case TECHNIQUE_POINTING:
    case TECHNIQUE_CLAIMING:
        return "move-locked";
    case TECHNIQUE_POINTING_ACROSS:
        return "move-pointing-across";
    case TECHNIQUE_DIAGONAL_CROSSING:
        return "move-crossing";
    case TECHNIQUE_X_WING:
    case TECHNIQUE_SWORDFISH:
        return clause->houses < 1U << speaker->geometry->size ? "move-fish-rows"
                                                              : "move-fish-columns";
    case TECHNIQUE_XY_WING:
    case TECHNIQUE_XYZ_WING:
        return "move-wing";
    case TECHNIQUE_RUN_DIGIT:
        return is_three_six(clause)
                   ? "move-three-six"
                   : dotless_key(speaker,
                                 clause->filling_count ? "move-run-digit" : "move-long-run-digit");
    case TECHNIQUE_RUN:
    case TECHNIQUE_BENT_RUN:
    case TECHNIQUE_SQUARE:
        return dotless_key(speaker, !clause->filling_count       ? "move-long-run"
                                    : clause->mark == MARK_BLANK ? "move-run-blank"
                                                                 : "move-run");
    default:
        return techniques[clause->technique].premise == PREMISE_NAKED ? "move-naked-set"
                                                                      : "move-hidden-set";
    }
}

/* A skyscraper, a kite or an XY-chain. */
static void add_linked(const Speaker *speaker, const Clause *clause)
{
    const uint8_t *cells = clause->cells;
    const char *first = name(speaker, cells[0]),
               *last = name(speaker, cells[clause->cell_count - 1]);
    const char *digit = any_of(speaker, clause->digits);
    const char *result = removals_text(speaker->words, speaker->geometry->size, clause->removals,
                                       clause->removal_count);
    if (clause->technique == TECHNIQUE_XY_CHAIN) {
        Clause chain = *clause;
        chain.filling_count = 1;
        ADD(speaker, "move-xy-chain", "first", first, "last", last, "digit", digit, "cells",
            cell_list_of(speaker, cells, clause->cell_count, "list-and"), "fillings",
            fillings(speaker, &chain, 0, clause->cell_count, '-'), "result", result);
        return;
    }
    Houses own = clause->houses & speaker->geometry->house_set[cells[0]];
    ADD(speaker, "move-two-links", "digit", digit, "where", where(speaker, __builtin_ctz(own)),
        "also", where(speaker, __builtin_ctz(clause->houses ^ own)), "first", first, "second",
        name(speaker, cells[1]), "third", name(speaker, cells[2]), "last", last, "result", result);
}

static void add_leftovers(const Speaker *speaker, const Clause *clause)
{
    const Geometry *geometry = speaker->geometry;
    Cells others = cells_without(leftovers_of(geometry, clause->houses),
                                 cells_of(clause->cells, clause->cell_count));
    uint8_t list[MAX_SIZE];
    int count = 0;
    while (cells_any(others))
        list[count++] = (uint8_t)cells_take(&others);
    ADD(speaker, "move-leftovers", "where",
        houses_phrase(speaker, clause_named_houses(clause, geometry)), "others",
        cell_list_of(speaker, list, count, "list-and"), "cells",
        cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "digit",
        any_of(speaker, clause->digits), "result",
        removals_text(speaker->words, geometry->size, clause->removals, clause->removal_count));
}

static void add_pattern(const Speaker *speaker, const Clause *clause)
{
    Words *words = speaker->words;
    int size = speaker->geometry->size, skip = clause->technique == TECHNIQUE_XY_WING;
    Houses shared = geometry_shared_houses(speaker->geometry, clause->cells, clause->cell_count) &
                    ~clause->houses;
    Digits digits = clause->technique == TECHNIQUE_RUN_DIGIT ? 0 : clause->digits;
    for (int i = 0; clause->technique == TECHNIQUE_RUN_DIGIT && i < clause->removal_count; i++)
        digits |= clause->removals[i].digits;
    ADD(speaker, pattern_key(speaker, clause), "cell", name(speaker, clause->cells[0]), "options",
        any_of(speaker, clause->from), "cells",
        cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "places",
        cell_list_of(speaker, clause->cells + skip, clause->cell_count - skip, "list-or"), "digits",
        words_digits(words, digits, "list-and"), "where",
        house_list(words, speaker->geometry, clause->houses), "also",
        house_list(words, speaker->geometry, shared), "fillings",
        fillings(speaker, clause, 0, clause->cell_count, '-'), "result",
        removals_text(words, size, clause->removals, clause->removal_count));
}

void add_pattern_clause(const Speaker *speaker, const Clause *clause)
{
    if (clause->kind == CLAUSE_DEAD_END)
        add_dead_end(speaker, clause);
    else if (clause->technique == TECHNIQUE_LEFTOVERS)
        add_leftovers(speaker, clause);
    else if (technique_follows_links(clause->technique))
        add_linked(speaker, clause);
    else
        add_pattern(speaker, clause);
}
