/* Cages that cover the grid. `amount` is how many there are, as if it had 81 cells. Each cell
 * starts as a cage, and the smallest are joined to their neighbours until that many are left. */
#include "engine/generate/fill.h"
#include "engine/generate/partition.h"
#include "engine/generate/setters.h"

enum {
    JOINS_TRIED = 400,
    FEWEST_CAGES = 26,
    SWAPS_PER_CAGE = 4,
    LEAST_SIZE_SHARPENED = 7,
    FEW_CAGES = 30,
    MANY_CAGES = 38,
    LEAST_SIZE_WITH_LONE_CELLS = 5
};

static int largest_cage(const Laying *laying)
{
    int largest = laying->amount < FEW_CAGES ? 6 : 5, most = laying->geometry->size - 1;
    return largest < most ? largest : most;
}

/* Whether these cells, and each of their images, could be a cage. */
static bool suits(const Laying *laying, const Grid *solution, Cells cage)
{
    Digits used[TURNS] = {0};
    int count = cells_count(cage);
    for (Cells left = cage; cells_any(left);)
        for (int i = 0, cell = cells_take(&left); i < laying->images.count; i++)
            used[i] |= digit_bit(solution->digits[laying->images.of[i][cell]]);
    for (int i = 0; i < laying->images.count; i++)
        if (digits_count(used[i]) < count)
            return false;
    return count <= largest_cage(laying);
}

/* Joins the cell's cage to one beside that cell, and mostly to a small one. */
static void join(const Laying *laying, const Grid *solution, int cell, Partition *cages)
{
    int chosen = NO_CELL, total = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        int other = laying->geometry->neighbours[cell][side];
        if (other == NO_CELL || cages->part_of[other] == cages->part_of[cell] ||
            !suits(laying, solution, partition_joined(cages, cell, other)))
            continue;
        int size = cells_count(partition_at(cages, other)), odds = size == 1 ? 12 : 6 / size;
        total += odds;
        chosen = random_below(laying->random, total) < odds ? other : chosen;
    }
    if (chosen != NO_CELL)
        partition_join(cages, cell, chosen);
}

/* A cage of one cell is a given in all but name, so there is one orbit of them at most, and in a
 * 9×9 none above easy. */
static bool has_few_lone_cells(const Laying *laying, const Partition *cages)
{
    Cells lone = partition_lone_cells(cages), rest = lone;
    if (!cells_any(lone) || laying->geometry->size < LEAST_SIZE_WITH_LONE_CELLS ||
        (laying->amount < MANY_CAGES && laying->geometry->size == MAX_SIZE))
        return !cells_any(lone);
    for (int i = 0, cell = cells_take(&rest); i < TURNS / 2; i++) {
        cell = symmetry_image(laying->symmetry, laying->geometry->size, cell);
        rest = cells_without(rest, cells_just(cell));
    }
    return !cells_any(rest);
}

static bool add_up(const Laying *laying, Board *board)
{
    (void)laying;
    Groups *groups = &board->puzzle.groups;
    for (Group *cage = groups->items; cage < groups->items + groups->count; cage++) {
        Digits used = 0;
        cage->total = 0;
        for (int i = 0; i < cage->count; i++) {
            cage->total += board->solution.digits[group_cells(groups, cage)[i]];
            used |= digit_bit(board->solution.digits[group_cells(groups, cage)[i]]);
        }
        if (digits_count(used) < cage->count)
            return false;
    }
    return true;
}

/* In the order of their first cells. */
static bool write_cages(const Laying *laying, const Partition *cages, Board *board)
{
    partition_to_groups(cages, NULL, &board->puzzle.groups);
    return has_few_lone_cells(laying, cages) && add_up(laying, board);
}

/* The more cages can be made in only a few ways, the higher. */
static int sharpness(const Geometry *geometry, const Groups *groups)
{
    int sum = 0;
    FOR_EACH_GROUP (cage, groups) {
        int ways = 1;
        while (geometry->combinations[cage->count][cage->total][ways])
            ways++;
        sum += MAX_COMBINATIONS / ways;
    }
    return sum;
}

/* A setter plans a way in, with some very low and very high sums. An easier puzzle has more. */
static void sharpen(const Laying *laying, Board *board)
{
    int best = sharpness(laying->geometry, &board->puzzle.groups);
    for (int i = 0; i < SWAPS_PER_CAGE * (laying->amount - FEWEST_CAGES); i++) {
        Board other = *board;
        fill_swap_digits(laying->geometry,
                         random_below(laying->random, laying->geometry->cell_count), laying->random,
                         &other.solution);
        int score = add_up(laying, &other) ? sharpness(laying->geometry, &other.puzzle.groups) : 0;
        if (score > best) {
            best = score;
            *board = other;
        }
    }
}

static bool lay_cages(const Laying *laying, Board *board)
{
    Partition cages;
    partition_start(&cages, &laying->images, NULL);
    int size = laying->geometry->size, cells = size * size;
    int wanted = (laying->amount * cells + MAX_CELLS - 1) / MAX_CELLS;
    uint8_t order[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        order[cell] = (uint8_t)cell;
    if (cells % 2) /* the middle needs room for a cage that is its own image */
        join(laying, &board->solution, cells / 2, &cages);
    for (int i = 0; i < cells; i++) {
        int cell = random_draw(laying->random, order, i, cells);
        if (cells_count(partition_at(&cages, cell)) == 1 &&
            (cages.count > wanted || size == MAX_SIZE))
            join(laying, &board->solution, cell, &cages);
    }
    for (int i = 0; i < JOINS_TRIED && cages.count > wanted; i++)
        join(laying, &board->solution, random_below(laying->random, cells), &cages);
    if (cages.count > wanted || !write_cages(laying, &cages, board))
        return false;
    if (laying->geometry->size >= LEAST_SIZE_SHARPENED)
        sharpen(laying, board);
    return true;
}

/* Hands the cell to a cage beside it, if its own stays in one piece. */
static bool move_cell(const Laying *laying, int cell, Board *board)
{
    int other = laying->geometry->neighbours[cell][random_below(laying->random, SIDE_COUNT)];
    Partition cages;
    partition_of_groups(&cages, &laying->images, &board->puzzle.groups);
    int own = cages.part_of[cell];
    return other != NO_CELL && cages.part_of[other] != own && partition_move(&cages, cell, other) &&
           cells_any(cages.cells[own]) &&
           cells_are_joined(cages.cells[own], laying->geometry->size) &&
           cells_are_joined(partition_at(&cages, cell), laying->geometry->size) &&
           suits(laying, &board->solution, partition_at(&cages, cell)) &&
           write_cages(laying, &cages, board);
}

const Setter cage_setter = {CAGES,
                            lay_cages,
                            move_cell,
                            add_up,
                            .richer_odds = {5, 5, 55, 55, 55},
                            .work_to_lay = JOINS_TRIED,
                            .is_slow_to_count = true};
