/* Cages that cover the grid. `amount` is how many there are, as if it had 81 cells. Each cell
 * starts as a cage, and the smallest are joined to their neighbours until that many are left. */
#include "engine/generate/setters.h"

enum { MOST_LONE_CELLS = 2, JOINS_TRIED = 400 };

/* A cage goes by the number of one of its cells. */
typedef struct {
    const Laying *laying;
    uint8_t cage_of[MAX_CELLS];
    Digits digits[MAX_CELLS];
    int largest;
} Caging;

static int size_at(const Caging *caging, int cell)
{
    return digits_count(caging->digits[caging->cage_of[cell]]);
}

static Caging start_caging(const Laying *laying)
{
    enum { FEW_CAGES = 30 };
    int largest = laying->amount < FEW_CAGES ? 6 : 5, most = laying->geometry->size - 1;
    return (Caging){laying, .largest = largest < most ? largest : most};
}

/* Joins the cell's cage to one beside that cell, and mostly to a small one. */
static bool join(Caging *caging, int cell)
{
    const Laying *laying = caging->laying;
    int own = caging->cage_of[cell], chosen = NO_CELL, total = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int other = laying->geometry->neighbours[cell][side];
        if (other == NO_CELL || caging->digits[own] & caging->digits[caging->cage_of[other]] ||
            size_at(caging, cell) + size_at(caging, other) > caging->largest)
            continue;
        int odds = size_at(caging, other) == 1 ? 12 : 6 / size_at(caging, other);
        total += odds;
        chosen = random_below(laying->random, total) < odds ? caging->cage_of[other] : chosen;
    }
    if (chosen == NO_CELL)
        return false;
    caging->digits[chosen] |= caging->digits[own];
    for (int each = 0; each < laying->geometry->cell_count; each++)
        caging->cage_of[each] =
            (uint8_t)(caging->cage_of[each] == own ? chosen : caging->cage_of[each]);
    return true;
}

/* In the order of their first cells. False if too many are of one cell. */
static bool write_cages(const Caging *caging, Puzzle *puzzle)
{
    const Laying *laying = caging->laying;
    uint8_t cells[MAX_CELLS][MAX_SIZE], counts[MAX_CELLS] = {0}, sums[MAX_CELLS] = {0};
    for (int cell = 0; cell < laying->geometry->cell_count; cell++) {
        int cage = caging->cage_of[cell];
        cells[cage][counts[cage]++] = (uint8_t)cell;
        sums[cage] += laying->solution->digits[cell];
    }
    int lone = 0;
    puzzle->groups = (Groups){0};
    for (int cell = 0; cell < laying->geometry->cell_count; cell++) {
        int cage = caging->cage_of[cell];
        if (cells[cage][0] == cell)
            groups_add(&puzzle->groups, MARK_CAGE, sums[cage], cells[cage], counts[cage]);
        lone += counts[cage] == 1;
    }
    return lone <= MOST_LONE_CELLS * laying->geometry->size / MAX_SIZE;
}

static bool lay_cages(const Laying *laying, Puzzle *puzzle)
{
    Caging caging = start_caging(laying);
    int cells = laying->geometry->cell_count, count = cells;
    int wanted = (laying->amount * cells + MAX_CELLS - 1) / MAX_CELLS;
    uint8_t order[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++) {
        order[cell] = caging.cage_of[cell] = (uint8_t)cell;
        caging.digits[cell] = digit_bit(laying->solution->digits[cell]);
    }
    for (int i = 0; i < cells && count > wanted; i++) {
        int cell = random_draw(laying->random, order, i, cells);
        count -= size_at(&caging, cell) == 1 && join(&caging, cell);
    }
    for (int i = 0; i < JOINS_TRIED && count > wanted; i++)
        count -= join(&caging, random_below(laying->random, cells));
    return count == wanted && write_cages(&caging, puzzle);
}

static int count_joined(const Caging *caging, int cell, bool *reached)
{
    int count = 1;
    reached[cell] = true;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int other = caging->laying->geometry->neighbours[cell][side];
        if (other != NO_CELL && !reached[other] && caging->cage_of[other] == caging->cage_of[cell])
            count += count_joined(caging, other, reached);
    }
    return count;
}

/* Hands the cell to a cage beside it, if its own stays in one piece. */
static bool move_cell(const Laying *laying, int cell, Puzzle *puzzle)
{
    Caging caging = start_caging(laying);
    const Groups *groups = &puzzle->groups;
    for (int cage = 0; cage < groups->count; cage++)
        for (int i = 0; i < groups->items[cage].count; i++) {
            int each = group_cells(groups, &groups->items[cage])[i];
            caging.cage_of[each] = (uint8_t)cage;
            caging.digits[cage] |= digit_bit(laying->solution->digits[each]);
        }
    const Group *own = &groups->items[caging.cage_of[cell]];
    int other = laying->geometry->neighbours[cell][random_below(laying->random, SIDE_COUNT)];
    if (other == NO_CELL || own->count <= 2 || size_at(&caging, other) == caging.largest ||
        caging.digits[caging.cage_of[other]] & digit_bit(laying->solution->digits[cell]))
        return false;
    caging.cage_of[cell] = caging.cage_of[other];
    int staying = group_cells(groups, own)[group_find(groups, own, cell) == 0];
    return count_joined(&caging, staying, (bool[MAX_CELLS]){false}) == own->count - 1 &&
           write_cages(&caging, puzzle);
}

const Setter cage_setter = {CAGES, lay_cages, move_cell, .is_slow_to_count = true};
