/* The sentences for thermometers. */
#include "io/words/speaker.h"

void add_thermo_clause(const Speaker *speaker, const Clause *clause)
{
    static const char *const reads[][2] = {{"move-thermo-after", "move-thermo-far-after"},
                                           {"move-thermo-before", "move-thermo-far-before"}};
    if (clause->kind == CLAUSE_PLACE)
        ADD(speaker, "move-thermo-place", "cell", subject(speaker, clause), "n",
            number(speaker, clause->steps + 1), "count", number(speaker, clause->cell_count),
            "result", verdict_again(speaker, clause));
    else
        ADD(speaker, reads[clause->mark == MARK_THERMO][clause->steps > 1], "cell",
            subject(speaker, clause), "source", source(speaker, clause), "digit",
            any_of(speaker, clause->from), "n", number(speaker, clause->steps), "result",
            verdict_again(speaker, clause));
}
