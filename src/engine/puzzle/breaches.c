#include "engine/puzzle/breaches.h"

#include <string.h>

typedef struct {
    const Puzzle *puzzle;
    const uint8_t *digits;
    void (*found)(void *data, const Breach *breach);
    void *data;
} Marker;

static void report_pair(const Marker *marker, BreachKind kind, Mark mark, int first, int second)
{
    marker->found(marker->data,
                  &(Breach){kind, mark, .count = 2, .cells = {(uint8_t)first, (uint8_t)second}});
}

static void find_repeats(const Marker *marker, Breach breach, const uint8_t *cells, int count)
{
    for (int digit = 1; digit <= marker->puzzle->rules.size; digit++) {
        breach.count = 0;
        for (int i = 0; i < count; i++)
            if (marker->digits[cells[i]] == digit)
                breach.cells[breach.count++] = cells[i];
        if (breach.count > 1)
            marker->found(marker->data, &breach);
    }
}

static void check_boundary(const Marker *marker, Mark mark, int first, int second)
{
    const Rules *rules = &marker->puzzle->rules;
    int a = marker->digits[first], b = marker->digits[second];
    if (!a || !b || rules_allow(rules, mark, a, b))
        return;
    const ClueInfo *clue = &clue_table[mark];
    if (clue->fits && !clue->fits(a, b)) {
        bool turns = mark == MARK_GREATER;
        report_pair(marker, BREACH_MARK, turns ? MARK_LESS : mark, turns ? second : first,
                    turns ? first : second);
        return;
    }
    if (a == b) /* they are a repeat in their house, and that says enough */
        return;
    for (Mark missing = MARK_V; missing >= MARK_WHITE; missing--)
        if (marks_have(rules->negative & ~clue->family, missing) &&
            clue_table[missing].fits(a, b)) {
            report_pair(marker, BREACH_MISSING, missing, first, second);
            return;
        }
    report_pair(marker, BREACH_ONE_TWO, mark, first, second);
}

static void check_thermo(const Marker *marker, const uint8_t *cells, int count)
{
    for (int i = 0, before = -1; i < count; i++) {
        if (!marker->digits[cells[i]])
            continue;
        if (before >= 0 && marker->digits[before] >= marker->digits[cells[i]])
            report_pair(marker, BREACH_MARK, MARK_THERMO, before, cells[i]);
        before = cells[i];
    }
}

static void check_cage(const Marker *marker, int index)
{
    const Groups *groups = &marker->puzzle->groups;
    const Group *cage = &groups->items[index];
    Breach breach = {BREACH_TOTAL, cage->mark, index, cage->count};
    memcpy(breach.cells, group_cells(groups, cage), cage->count);
    bool is_full = true;
    for (int i = 0; i < cage->count; i++)
        is_full &= marker->digits[breach.cells[i]] != 0;
    Mark operation = cage->mark == MARK_CAGE || cage->count == 1 ? MARK_PLUS : cage->mark;
    if (is_full && cage->total &&
        target_made_by(operation, breach.cells, cage->count, marker->digits) != cage->total)
        marker->found(marker->data, &breach);
    if (cage->mark == MARK_CAGE)
        find_repeats(marker, (Breach){BREACH_CAGE_REPEAT, cage->mark, index}, breach.cells,
                     cage->count);
}

void puzzle_find_breaches(const Puzzle *puzzle, const Grid *grid,
                          void (*found)(void *data, const Breach *breach), void *data)
{
    const Marker marker = {puzzle, grid->digits, found, data};
    int size = puzzle->rules.size;
    for (int cell = 0; cell < size * size; cell++)
        if (puzzle->givens.digits[cell] && grid->digits[cell] &&
            puzzle->givens.digits[cell] != grid->digits[cell])
            found(data, &(Breach){BREACH_GIVEN, .count = 1, .cells = {(uint8_t)cell}});
    House houses[MAX_HOUSES];
    for (int i = 0, count = puzzle_houses(puzzle, houses); i < count; i++)
        find_repeats(&marker, (Breach){BREACH_HOUSE, .place = i}, houses[i].cells, size);
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % size < size - 1)
            check_boundary(&marker, puzzle->right[cell], cell, cell + 1);
        if (cell / size < size - 1)
            check_boundary(&marker, puzzle->below[cell], cell, cell + size);
    }
    FOR_EACH_GROUP (group, &puzzle->groups)
        if (group->mark == MARK_THERMO)
            check_thermo(&marker, group_cells(&puzzle->groups, group), group->count);
        else
            check_cage(&marker, (int)(group - puzzle->groups.items));
}
