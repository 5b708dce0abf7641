#include "engine/puzzle/geometry.h"

#include <glib.h>
#include <string.h>

static void find_peers(Geometry *geometry, int cell)
{
    Cells peers = geometry_cells_in(geometry, geometry->house_set[cell]), own = cells_just(cell);
    geometry->peer_set[cell] = peers = cells_without(peers, own);
    for (geometry->peer_count[cell] = 0; cells_any(peers);)
        geometry->peers[cell][geometry->peer_count[cell]++] = (uint8_t)cells_take(&peers);
    int size = geometry->size;
    const int houses[] = {cell / size, size + cell % size, geometry->box_of[cell]};
    for (int kind = HOUSE_ROW; kind <= HOUSE_BOX; kind++)
        geometry->peers_in[cell][kind] = cells_without(geometry->cells_in[houses[kind]], own);
}

static void find_houses(Geometry *geometry, const Puzzle *puzzle)
{
    geometry->house_count = puzzle_houses(puzzle, geometry->houses);
    geometry->diagonals = 0;
    memset(geometry->house_set, 0, sizeof geometry->house_set);
    for (int index = 0; index < geometry->house_count; index++) {
        const House *house = &geometry->houses[index];
        geometry->diagonals |= (Houses)(house->kind == HOUSE_DIAGONAL) << index;
        geometry->cells_in[index] = cells_of(house->cells, geometry->size);
        for (int i = 0; i < geometry->size; i++) {
            geometry->house_set[house->cells[i]] |= 1U << index;
            if (house->kind == HOUSE_ROW || house_is_box(house->kind))
                geometry->box_of[house->cells[i]] = (uint8_t)index;
        }
    }
    for (int cell = 0; cell < geometry->cell_count; cell++)
        find_peers(geometry, cell);
}

static void find_neighbours(Geometry *geometry)
{
    int size = geometry->size;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        uint8_t *beside = geometry->neighbours[cell];
        beside[SIDE_LEFT] = (uint8_t)(cell % size > 0 ? cell - 1 : NO_CELL);
        beside[SIDE_RIGHT] = (uint8_t)(cell % size < size - 1 ? cell + 1 : NO_CELL);
        beside[SIDE_UP] = (uint8_t)(cell / size > 0 ? cell - size : NO_CELL);
        beside[SIDE_DOWN] = (uint8_t)(cell / size < size - 1 ? cell + size : NO_CELL);
    }
}

static void find_partners(Geometry *geometry, const Rules *rules)
{
    geometry->partners = g_malloc0_n(MARK_COUNT, sizeof *geometry->partners);
    for (Mark mark = 0; mark < MARK_COUNT; mark++) {
        Digits *partners = geometry->partners[mark];
        FOR_EACH_DIGIT (a, geometry->all)
            FOR_EACH_DIGIT (b, geometry->all)
                if (rules_allow(rules, mark, (int)a, (int)b))
                    partners[digit_bit(a)] |= digit_bit(b);
        for (int set = 1; set <= geometry->all; set++) {
            int lowest = set & -set, rest = set & (set - 1);
            partners[set] = partners[lowest] | partners[rest];
        }
    }
    FOR_EACH_DIGIT (digit, geometry->all)
        if (digits_count(geometry->partners[MARK_BLACK][digit_bit(digit)]) >= 2)
            geometry->between_black |= digit_bit(digit);
}

static void find_combinations(Geometry *geometry)
{
    geometry->combinations = g_malloc0_n(MAX_SIZE + 1, sizeof *geometry->combinations);
    for (Digits set = geometry->all; set > 0; set--) {
        int sum = 0;
        FOR_EACH_DIGIT (digit, set)
            sum += (int)digit;
        Digits *list = geometry->combinations[digits_count(set)][sum];
        while (*list)
            list++;
        *list = set;
    }
}

const Geometry *geometry_of(const Rules *rules)
{
    static const Geometry *cache[RULES_KINDS];
    const Geometry **slot = &cache[rules_kind(rules)];
    if (g_once_init_enter(slot)) {
        Geometry *geometry = g_new0(Geometry, 1);
        geometry->has_boxes = rules->boxes != BOXES_NONE;
        geometry->size = rules->size;
        geometry->cell_count = rules_cells(rules);
        geometry->all = (Digits)((1U << rules->size) - 1);
        Puzzle bare = {.rules = *rules};
        if (rules->boxes == BOXES_JIGSAW)
            rules_set_boxes(&bare.rules, false);
        find_houses(geometry, &bare);
        find_neighbours(geometry);
        find_partners(geometry, rules);
        find_combinations(geometry);
        g_once_init_leave(slot, geometry);
    }
    return *slot;
}

const Geometry *geometry_of_puzzle(const Puzzle *puzzle, Geometry *room)
{
    const Geometry *shared = geometry_of(&puzzle->rules);
    if (puzzle->rules.boxes != BOXES_JIGSAW)
        return shared;
    *room = *shared;
    find_houses(room, puzzle);
    return room;
}
