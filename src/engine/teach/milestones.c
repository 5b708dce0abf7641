#include "engine/teach/milestones.h"

#include <stdlib.h>

/* In words of an explanation. */
enum { WEIGHT_OF_A_RUNG = 40, WEIGHT_OF_A_SINGLE = 15, WEIGHT_OF_CROWDING = 5, CROWDED_WITHIN = 8 };

/* Of a single, what places the digit is the reason; of anything else, what comes before. */
static int hardness(const Clause *clause)
{
    if (clause_recalls(clause) || clause->kind == CLAUSE_TAKEN || clause->kind == CLAUSE_KEPT_OUT)
        return -1;
    const TechniqueInfo *technique =
        &techniques[clause->kind == CLAUSE_LINE ? TECHNIQUE_DOT_CHAIN : clause->technique];
    return clause_places(clause) ? 0 : WEIGHT_OF_A_RUNG * technique->rung + technique->cost;
}

static int bonus(const Clause *clause, Technique taught)
{
    bool is_use =
        clause->technique == taught && hardness(clause) >= 0 && clause->kind != CLAUSE_LAST_CELL;
    return is_use ? TOP_RUNG * WEIGHT_OF_A_RUNG : 0;
}

/* A clue beside a digit catches the eye, and a single does not. */
static int weight_of(const Clause *clause)
{
    if (clause_places(clause))
        return clause->kind == CLAUSE_LAST_CELL ? 0 : WEIGHT_OF_A_SINGLE;
    return techniques[clause->technique].rung > READ_RUNG ? hardness(clause) : 0;
}

int milestones_list(const Walkthrough *walk, Technique taught, Milestone all[MAX_CELLS])
{
    int count = 0, length = 0;
    Milestone next = {0};
    for (int index = 0; index < walk_count(walk); index++) {
        const Move *move = walk_move(walk, index);
        length += walk_length(walk, index);
        for (int i = move->first; i < move->first + move->count; i++) {
            const Clause *clause = walk_clause(walk, i);
            next.first_move = next.hardest ? next.first_move : index;
            if (!next.hardest || hardness(clause) + bonus(clause, taught) >
                                     hardness(next.hardest) + bonus(next.hardest, taught)) {
                next.hardest = clause;
                next.move = index;
            }
            if (!clause_places(clause))
                continue;
            next.cell = clause->cell;
            next.weight = weight_of(next.hardest) + bonus(next.hardest, taught) + length;
            next.house = clause->kind == CLAUSE_ONLY_PLACE ? clause->house : NO_HOUSE;
            all[count++] = next;
            next.hardest = NULL;
            length = 0;
        }
    }
    return count;
}

static int gather(const Milestone *all, const bool *is_chosen, int count, Milestone *chosen)
{
    int gathered = 0;
    for (int i = 0; i < count; i++)
        if (is_chosen[i])
            chosen[gathered++] = all[i];
    return gathered;
}

int milestones_hardest(const Walkthrough *walk, Technique taught, int most, Milestone *chosen)
{
    Milestone all[MAX_CELLS];
    bool is_chosen[MAX_CELLS] = {false};
    int count = milestones_list(walk, taught, all);
    /* Nobody is stuck on a plain step at the very start, or in the last quarter. */
    for (int i = 0; i < count; i++)
        all[i].weight -= all[i].weight < WEIGHT_OF_A_RUNG * PLAIN_RUNG &&
                                 (i < CROWDED_WITHIN / 2 || 4 * i > 3 * count)
                             ? WEIGHT_OF_A_RUNG
                             : 0;
    for (int taken = 0; taken < MIN(most, (count + 3) / 4); taken++) {
        int best = -1;
        for (int i = 0; i < count; i++)
            best = !is_chosen[i] && (best < 0 || all[i].weight > all[best].weight) ? i : best;
        is_chosen[best] = true;
        for (int i = 0; i < count; i++)
            all[i].weight -= WEIGHT_OF_CROWDING * MAX(CROWDED_WITHIN - abs(i - best), 0);
    }
    return gather(all, is_chosen, count, chosen);
}

int milestones_by_technique(const Walkthrough *walk, int most, Milestone *chosen)
{
    Milestone all[MAX_CELLS];
    bool is_chosen[MAX_CELLS] = {false}, is_named[TECHNIQUE_COUNT] = {false};
    int count = milestones_list(walk, TECHNIQUE_COUNT, all);
    for (int taken = 0, best = 0, top = 0; taken < most; taken++, best = 0) {
        for (int i = 1; i < count; i++)
            if (hardness(all[i].hardest) > 0 && !is_named[all[i].hardest->technique] &&
                walk_move(walk, all[i].move)->kind == MOVE_REASONED &&
                (!best || hardness(all[i].hardest) > hardness(all[best].hardest)))
                best = i;
        /* What is far plainer than the hardest step does not matter. */
        top = best ? MAX(top, hardness(all[best].hardest)) : top;
        if (!best || hardness(all[best].hardest) < top - 2 * WEIGHT_OF_A_RUNG)
            break;
        is_chosen[best] = is_named[all[best].hardest->technique] = true;
    }
    return gather(all, is_chosen, count, chosen);
}
