/* A Calcudoku's cages. `amount` is how many there are, as if the grid had 81 cells. The more there
 * are, the more may be of one cell. Every operation of the rules is used. */
#include "engine/generate/setters.h"

enum { LARGEST_CAGE = 4, LARGEST_PRODUCT = 999, JOINS_TRIED = 400 };
enum { AMOUNT_WITH_NO_LONE_CELL = 31, PAIRS_ONLY = MARK_BIT(MARK_MINUS) | MARK_BIT(MARK_DIVIDE) };

/* A cage goes by the number of one of its cells. */
typedef struct {
    const Laying *laying;
    Marks operations;
    uint8_t cage_of[MAX_CELLS];
    Cells cells[MAX_CELLS];
    uint8_t counts[MAX_CELLS], marks[MAX_CELLS];
} Cages;

static int list_cells(Cells cells, uint8_t *list)
{
    int count = 0;
    while (cells_any(cells))
        list[count++] = (uint8_t)cells_take(&cells);
    return count;
}

/* MARK_UNKNOWN if none suits these cells. Division is the likeliest, as so few pairs allow it. */
static Mark choose_operation(const Cages *cages, Cells cells, Mark avoided)
{
    static const int odds[MARK_COUNT] = {
        [MARK_PLUS] = 3, [MARK_MINUS] = 4, [MARK_TIMES] = 3, [MARK_DIVIDE] = 9};
    uint8_t list[MAX_CELLS];
    int count = list_cells(cells, list), total = 0;
    if (count == 1 || count > LARGEST_CAGE || count >= cages->laying->geometry->size)
        return count == 1 ? MARK_PLUS : MARK_UNKNOWN;
    Mark chosen = MARK_UNKNOWN;
    FOR_EACH_BIT (mark, cages->operations & ~MARK_BIT(avoided)) {
        uint32_t target = target_made_by(mark, list, count, cages->laying->solution->digits);
        total += target && target <= LARGEST_PRODUCT ? odds[mark] : 0;
        if (target && target <= LARGEST_PRODUCT &&
            random_below(cages->laying->random, total) < odds[mark])
            chosen = mark;
    }
    return chosen;
}

/* False, and nothing changes, if no operation suits the cells. */
static bool set_cage(Cages *cages, int cage, Cells cells)
{
    Mark mark = cells_any(cells) ? choose_operation(cages, cells, MARK_UNKNOWN) : MARK_PLUS;
    if (mark == MARK_UNKNOWN)
        return false;
    cages->cells[cage] = cells;
    cages->marks[cage] = (uint8_t)mark;
    for (cages->counts[cage] = 0; cells_any(cells); cages->counts[cage]++)
        cages->cage_of[cells_take(&cells)] = (uint8_t)cage;
    return true;
}

/* Joins the cell's cage to one beside it, of at most so many cells. */
static bool join(Cages *cages, int cell, int most)
{
    Side first = (Side)random_below(cages->laying->random, SIDE_COUNT);
    for (Side turn = 0; turn < SIDE_COUNT; turn++) {
        int next = cages->laying->geometry->neighbours[cell][(first + turn) % SIDE_COUNT];
        int own = cages->cage_of[cell], other = next == NO_CELL ? own : cages->cage_of[next];
        if (other != own && cages->counts[other] <= most &&
            set_cage(cages, other, cells_either(cages->cells[own], cages->cells[other])))
            return set_cage(cages, own, (Cells){0});
    }
    return false;
}

/* Without adding or multiplying, no cell that is left over can join a pair. */
static int most_lone_cells(const Cages *cages)
{
    int cells = cages->laying->geometry->cell_count;
    int share = cages->laying->amount - AMOUNT_WITH_NO_LONE_CELL;
    share += cages->operations & ~PAIRS_ONLY              ? 0
             : cages->operations == MARK_BIT(MARK_DIVIDE) ? 30
                                                          : 10;
    return (share * cells + MAX_CELLS / 2) / MAX_CELLS;
}

/* In the order of their first cells. False if too many are of one cell, or an operation is unused.
 */
static bool write_cages(const Cages *cages, Puzzle *puzzle)
{
    int lone = 0;
    puzzle->groups = (Groups){0};
    for (int cell = 0; cell < cages->laying->geometry->cell_count; cell++) {
        uint8_t list[MAX_CELLS];
        int cage = cages->cage_of[cell], count = list_cells(cages->cells[cage], list);
        Mark mark = cages->marks[cage];
        if (count > 0 && list[0] == cell)
            groups_add(&puzzle->groups, mark,
                       target_made_by(mark, list, count, cages->laying->solution->digits), list,
                       count);
        lone += count == 1;
    }
    return lone <= most_lone_cells(cages) && lone < cages->laying->geometry->cell_count &&
           puzzle_marks_used(puzzle) == cages->operations;
}

/* Lone cells are paired, and those that are left join a pair. Then cages join up. */
static bool lay_targets(const Laying *laying, Puzzle *puzzle)
{
    Cages cages = {laying, puzzle->rules.marks};
    int cells = laying->geometry->cell_count, count = cells, lone = cells;
    int wanted = (laying->amount * cells + MAX_CELLS / 2) / MAX_CELLS;
    uint8_t order[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++) {
        order[cell] = (uint8_t)cell;
        set_cage(&cages, cell, cells_just(cell));
    }
    random_shuffle(laying->random, order, cells);
    for (int most = 1; most < LARGEST_CAGE; most++)
        for (int i = 0; i < cells && lone > most_lone_cells(&cages) * 2 / 3; i++)
            if (cages.counts[cages.cage_of[order[i]]] == 1 && join(&cages, order[i], most)) {
                count--;
                lone -= cages.counts[cages.cage_of[order[i]]] == 2 ? 2 : 1;
            }
    for (int i = 0; i < JOINS_TRIED && count > wanted; i++)
        count -= join(&cages, random_below(laying->random, cells), 2);
    return write_cages(&cages, puzzle);
}

/* Gives the cell's cage another operation, or hands the cell to a cage beside it. */
static bool alter_target(const Laying *laying, int cell, Puzzle *puzzle)
{
    Cages cages = {laying, puzzle->rules.marks};
    for (int cage = 0; cage < puzzle->groups.count; cage++) {
        const Group *group = &puzzle->groups.items[cage];
        cages.cells[cage] = cells_of(group_cells(&puzzle->groups, group), group->count);
        cages.marks[cage] = group->mark;
        for (int i = 0; i < group->count; i++)
            cages.cage_of[group_cells(&puzzle->groups, group)[i]] = (uint8_t)cage;
    }
    int own = cages.cage_of[cell];
    int next = laying->geometry->neighbours[cell][random_below(laying->random, SIDE_COUNT)];
    if (next == NO_CELL || cages.cage_of[next] == own) {
        Mark old = cages.marks[own], mark = choose_operation(&cages, cages.cells[own], old);
        cages.marks[own] = (uint8_t)mark;
        return mark != MARK_UNKNOWN && mark != old && write_cages(&cages, puzzle);
    }
    int other = cages.cage_of[next];
    Cells staying = cells_without(cages.cells[own], cells_just(cell));
    return cells_are_joined(staying, laying->geometry->size) && set_cage(&cages, own, staying) &&
           set_cage(&cages, other, cells_either(cages.cells[other], cells_just(cell))) &&
           write_cages(&cages, puzzle);
}

const Setter target_setter = {OPERATIONS, lay_targets, alter_target, .is_slow_to_count = true,
                              .work_to_lay = 2 * JOINS_TRIED};
