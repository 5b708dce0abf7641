/* The sentences for signs. */
#include "io/words/speaker.h"

static void add_beyond(const Speaker *speaker, const Clause *clause)
{
    static const char *const keys[][2] = {{"move-above-all", "move-below-all"},
                                          {"move-above-house", "move-below-house"}};
    Houses shared = speaker->geometry->house_set[clause->cell] &
                    geometry_shared_houses(speaker->geometry, clause->cells, clause->cell_count);
    bool is_house = shared && clause->cell_count == speaker->geometry->size - 1;
    ADD(speaker, keys[is_house][clause->mark == MARK_LESS], "cell", subject(speaker, clause),
        "cells", cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "house",
        is_house ? house_name(speaker, __builtin_ctz(shared)) : "", "result",
        verdict_again(speaker, clause));
}

void add_sign_clause(const Speaker *speaker, const Clause *clause)
{
    if (clause->kind == CLAUSE_BEYOND)
        add_beyond(speaker, clause);
    else
        ADD(speaker, clause->mark == MARK_LESS ? "move-less" : "move-greater", "cell",
            subject(speaker, clause), "source", source(speaker, clause), "digit",
            any_of(speaker, clause->from), "result", verdict_again(speaker, clause));
}
