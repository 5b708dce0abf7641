/* Going through the groups of cells for their offers, and passing over those that can have none. */
#include "engine/solve/solver.h"

/* A group that has nothing to offer has nothing until another of its cells is placed. */
void offer_after_placements(Solver *solver, Marks marks, void (*offer)(Solver *, const Group *))
{
    const Groups *groups = &solver->position->groups;
    Cells filled = cells_of(solver->placed_order, solver->placed_count);
    for (int i = 0; i < groups->count; i++) {
        if (!marks_have(marks, groups->items[i].mark) || !cells_meet(solver->unread[i], filled))
            continue;
        int offers_before = solver->offer_count;
        offer(solver, &groups->items[i]);
        if (solver->offer_count == offers_before)
            solver->unread[i] = cells_without(solver->unread[i], filled);
    }
}

Fit fit_candidates(Solver *solver, const Cluster *cluster)
{
    Digits options[MAX_SIZE];
    for (int i = 0; i < cluster->count; i++)
        options[i] = position_options(solver->position, cluster->cells[i]);
    solver->work += cluster->count * cluster->count;
    return solver->set->fit(solver->position->geometry, cluster, options);
}

void offer_fit(Solver *solver, Technique technique, const Cluster *cluster)
{
    Fit fit = fit_candidates(solver, cluster);
    Offer offer;
    offer_begin_cluster(&offer, technique, cluster);
    offer.length = cluster_rest(solver->position, cluster, &(int){0});
    for (int i = 0; fit.exists && i < cluster->count; i++)
        offer_add_removal(&offer, solver->position, cluster->cells[i], (Digits)~fit.occurring[i]);
    solver_offer(solver, &offer);
}

static int sum_of_masks(const Position *position, const uint8_t *cells, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum += position->candidates[cells[i]];
    return sum;
}

/* Candidates are never added, so a cluster that had nothing to offer has nothing until the sum of
 * its cells' candidate masks changes. */
bool cells_are_idle(const Position *position, const uint8_t *cells, int count, int idle_at)
{
    int sum = sum_of_masks(position, cells, count);
    return sum == 0 || sum == idle_at;
}

void offer_cluster(Solver *solver, ClusterOffer offer, Technique technique, const Cluster *cluster,
                   uint16_t *idle_at)
{
    int offers_before = solver->offer_count;
    offer(solver, technique, cluster);
    if (solver->rushes || solver->offer_count == offers_before)
        *idle_at = (uint16_t)sum_of_masks(solver->position, cluster->cells, cluster->count);
}

void offer_in_groups(Solver *solver, Marks marks, ClusterOffer offer, Technique technique)
{
    const Groups *groups = &solver->position->groups;
    uint16_t *idle_at = solver->groups_without_progress[technique_finds_digit(technique)];
    for (int i = 0; i < groups->count; i++) {
        const Group *group = &groups->items[i];
        if (!marks_have(marks, group->mark) ||
            cells_are_idle(solver->position, group_cells(groups, group), group->count, idle_at[i]))
            continue;
        Cluster cluster = cluster_of_group(groups, group);
        offer_cluster(solver, offer, technique, &cluster, &idle_at[i]);
    }
}
