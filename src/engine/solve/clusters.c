#include "engine/solve/clusters.h"

#include <string.h>

Cluster cluster_of_group(const Groups *groups, const Group *group)
{
    Cluster cluster = {group->mark, group->total, group->count};
    memcpy(cluster.cells, group_cells(groups, group), group->count);
    return cluster;
}

Cluster cluster_of_step(const Step *step)
{
    Cluster cluster = {step->mark, step->total, step->cell_count, .houses = step->houses,
                       .parity = step->technique == TECHNIQUE_PARITY ? step->digits : 0};
    memcpy(cluster.cells, step->cells, step->cell_count);
    return cluster;
}

/* The cages that have sums. Those that overlap are all left out, so that no level depends on their
 * order. */
typedef struct {
    const Geometry *geometry;
    int count;
    Cells cells[MAX_GROUPS];
    int sums[MAX_GROUPS];
    Cells meeting[MAX_HOUSES]; /* the numbers of the cages that have a cell in each house */
    Clusters *clusters;
} SummedCages;

static void add_summed(const SummedCages *summed, Cells cells, int total, Houses houses)
{
    int count = cells_count(cells);
    if (count == 0 || count > MOST_SUMMED_CELLS || total <= 0 || total > count * MAX_SIZE)
        return;
    Cluster *cluster = &summed->clusters->items[summed->clusters->count++];
    *cluster = (Cluster){MARK_CAGE, (uint32_t)total, .houses = houses};
    while (cells_any(cells))
        cluster->cells[cluster->count++] = (uint8_t)cells_take(&cells);
}

static void add_houses(const SummedCages *summed, Houses houses)
{
    Cells area = {0}, inside = {0}, reached = {0}, cages = {0};
    int total = 0, inside_sum = 0, reached_sum = 0;
    FOR_EACH_BIT (house, houses) {
        area = cells_either(area, summed->geometry->cells_in[house]);
        cages = cells_either(cages, summed->meeting[house]);
        total += geometry_house_sum(summed->geometry);
    }
    while (cells_any(cages)) {
        int i = cells_take(&cages);
        reached = cells_either(reached, summed->cells[i]);
        reached_sum += summed->sums[i];
        if (!cells_any(cells_without(summed->cells[i], area))) {
            inside = cells_either(inside, summed->cells[i]);
            inside_sum += summed->sums[i];
        }
    }
    if (inside_sum)
        add_summed(summed, cells_without(area, inside), total - inside_sum, houses);
    if (!cells_any(cells_without(area, reached)))
        add_summed(summed, cells_without(reached, area), reached_sum - total, houses);
}

static void find_cages(const Position *position, SummedCages *summed)
{
    Cells taken = {0}, shared = {0};
    FOR_EACH_GROUP (group, &position->groups) {
        Cells cells = cells_of(group_cells(&position->groups, group),
                               group->mark == MARK_CAGE && group->total ? group->count : 0);
        shared = cells_either(shared, cells_both(taken, cells));
        taken = cells_either(taken, cells);
    }
    summed->count = 0;
    memset(summed->meeting, 0, sizeof summed->meeting);
    FOR_EACH_GROUP (group, &position->groups) {
        Cells cells = cells_of(group_cells(&position->groups, group), group->count);
        if (group->mark != MARK_CAGE || !group->total || cells_meet(cells, shared))
            continue;
        Houses houses = 0;
        for (int i = 0; i < group->count; i++)
            houses |= position->geometry->house_set[group_cells(&position->groups, group)[i]];
        FOR_EACH_BIT (house, houses)
            summed->meeting[house] =
                cells_either(summed->meeting[house], cells_just(summed->count));
        summed->cells[summed->count] = cells;
        summed->sums[summed->count++] = (int)group->total;
    }
}

void clusters_by_sums(const Position *position, int most_houses, Clusters *clusters)
{
    const Geometry *geometry = position->geometry;
    int size = geometry->size;
    SummedCages summed;
    summed.geometry = geometry;
    summed.clusters = clusters;
    clusters->count = 0;
    find_cages(position, &summed);
    for (int house = 0; summed.count && house < geometry->house_count; house++)
        add_houses(&summed, 1U << house);
    for (int lines = 2; summed.count && lines <= most_houses && 2 * lines <= size; lines++)
        for (int first = 0; first + lines <= size; first++) {
            add_houses(&summed, ((1U << lines) - 1) << first);
            add_houses(&summed, ((1U << lines) - 1) << (size + first));
        }
    for (int box = 2 * size;
         summed.count && most_houses > 1 && geometry->has_boxes && box < 3 * size; box++) {
        Houses beside = 0;
        for (int i = 0; i < size; i++)
            for (Side side = 0; side < SIDE_COUNT; side++) {
                int next = geometry->neighbours[geometry->houses[box].cells[i]][side];
                beside |= next != NO_CELL && geometry->box_of[next] > box
                              ? 1U << geometry->box_of[next]
                              : 0;
            }
        FOR_EACH_BIT (other, beside)
            add_houses(&summed, 1U << box | 1U << other);
    }
}

int cluster_rest(const Position *position, const Cluster *cluster, int *rest)
{
    int empty = 0;
    *rest = (int)cluster->total;
    for (int i = 0; i < cluster->count; i++) {
        *rest -= position->placed.digits[cluster->cells[i]];
        empty += !position->placed.digits[cluster->cells[i]];
    }
    return empty;
}

Technique technique_of_summed(const Position *position, const Cluster *cluster)
{
    int houses = __builtin_popcount(cluster->houses),
        empty = cluster_rest(position, cluster, &(int){0});
    bool sticks_out = cluster_sticks_out(position->geometry, cluster);
    if (empty == 1 && houses == 1)
        return sticks_out ? TECHNIQUE_OUTIE : TECHNIQUE_INNIE;
    if (empty == 1 || (empty == 2 && houses == 1))
        return sticks_out ? TECHNIQUE_OUTIES : TECHNIQUE_INNIES;
    return empty == 2 || (empty == 3 && houses == 1) ? TECHNIQUE_HIDDEN_CAGE
                                                     : TECHNIQUE_LARGE_HIDDEN_CAGE;
}
