/* A Calcudoku's cages. `amount` is how many there are, as if the grid had 81 cells. The more there
 * are, the more may be of one cell. Every operation of the rules is used. */
#include "engine/generate/setters.h"

#include "engine/generate/partition.h"

enum { LARGEST_CAGE = 4, LARGEST_PRODUCT = 999, JOINS_TRIED = 400 };
enum { AMOUNT_WITH_NO_LONE_CELL = 31, PAIRS_ONLY = MARK_BIT(MARK_MINUS) | MARK_BIT(MARK_DIVIDE) };

typedef struct {
    const Laying *laying;
    const Grid *solution;
    Marks operations;
    Partition parts;
    uint8_t marks[MAX_CELLS]; /* of each part */
} Cages;

/* 0 if the operation gives these cells no target that may be printed. */
static uint32_t target_of(Mark operation, const uint8_t *cells, int count, const Grid *solution)
{
    uint32_t target = target_made_by(operation, cells, count, solution->digits);
    return target <= LARGEST_PRODUCT ? target : 0;
}

/* MARK_UNKNOWN if none suits these cells. Division is the likeliest, as so few pairs allow it. */
static Mark choose_operation(const Cages *cages, Cells cells, Mark avoided)
{
    static const int odds[MARK_COUNT] = {
        [MARK_PLUS] = 3, [MARK_MINUS] = 4, [MARK_TIMES] = 3, [MARK_DIVIDE] = 9};
    uint8_t list[MAX_CELLS];
    int count = cells_list(cells, list), total = 0;
    if (count <= 1 || count > LARGEST_CAGE || count >= cages->laying->geometry->size)
        return count <= 1 ? MARK_PLUS : MARK_UNKNOWN;
    Mark chosen = MARK_UNKNOWN;
    FOR_EACH_BIT (mark, cages->operations & ~MARK_BIT(avoided))
        if (target_of(mark, list, count, cages->solution) &&
            random_below(cages->laying->random, total += odds[mark]) < odds[mark])
            chosen = mark;
    return chosen;
}

/* Chooses one for these cells and for each of their images. False if one of them has none. */
static bool choose_operations(const Cages *cages, Cells cells, uint8_t marks[TURNS])
{
    const Images *images = &cages->laying->images;
    for (int i = 0; i < images->count; i++)
        if ((marks[i] = (uint8_t)choose_operation(cages, images_turn(images, i, cells),
                                                  MARK_UNKNOWN)) == MARK_UNKNOWN)
            return false;
    return true;
}

static void set_operations(Cages *cages, int cell, const uint8_t marks[TURNS])
{
    for (int i = 0; i < cages->laying->images.count; i++)
        cages->marks[cages->parts.part_of[cages->laying->images.of[i][cell]]] = marks[i];
}

/* Joins the cell's cage to one beside it, of at most so many cells. */
static bool join(Cages *cages, int cell, int most)
{
    Side first = (Side)random_below(cages->laying->random, SIDE_COUNT);
    uint8_t marks[TURNS];
    for (Side turn = 0; turn < SIDE_COUNT; turn++) {
        int next = cages->laying->geometry->neighbours[cell][(first + turn) % SIDE_COUNT];
        if (next != NO_CELL && cages->parts.part_of[next] != cages->parts.part_of[cell] &&
            cells_count(partition_at(&cages->parts, next)) <= most &&
            choose_operations(cages, partition_joined(&cages->parts, cell, next), marks)) {
            partition_join(&cages->parts, cell, next);
            set_operations(cages, cell, marks);
            return true;
        }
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

static int count_lone_cells(const Cages *cages)
{
    return cells_count(partition_lone_cells(&cages->parts));
}

static bool work_out_targets(const Laying *laying, Board *board)
{
    (void)laying;
    Groups *groups = &board->puzzle.groups;
    for (Group *cage = groups->items; cage < groups->items + groups->count; cage++)
        if (!(cage->total =
                  target_of(cage->mark, group_cells(groups, cage), cage->count, &board->solution)))
            return false;
    return true;
}

/* In the order of their first cells. False if too many are of one cell, or an operation is unused.
 */
static bool write_cages(const Cages *cages, Board *board)
{
    int lone = count_lone_cells(cages), cells = cages->laying->geometry->cell_count;
    partition_to_groups(&cages->parts, cages->marks, &board->puzzle.groups);
    return lone <= most_lone_cells(cages) && lone < cells &&
           work_out_targets(cages->laying, board) &&
           puzzle_marks_used(&board->puzzle) == cages->operations;
}

/* Lone cells are paired, and those that are left join a pair. Then cages join up. */
static bool lay_targets(const Laying *laying, Board *board)
{
    Cages cages = {laying, &board->solution, board->puzzle.rules.marks};
    partition_start(&cages.parts, &laying->images, NULL);
    int cells = laying->geometry->cell_count, lone = cells;
    int wanted = (laying->amount * cells + MAX_CELLS / 2) / MAX_CELLS;
    uint8_t order[MAX_CELLS] = {0};
    for (int cell = 0; cell < cells; cell++) {
        order[cell] = (uint8_t)cell;
        cages.marks[cell] = MARK_PLUS;
    }
    random_shuffle(laying->random, order, cells);
    for (int most = 1; most < LARGEST_CAGE; most++)
        for (int i = 0; i < cells && lone > most_lone_cells(&cages) * 2 / 3 + 1; i++)
            if (cells_count(partition_at(&cages.parts, order[i])) == 1 &&
                join(&cages, order[i], most))
                lone = count_lone_cells(&cages);
    for (int i = 0; i < JOINS_TRIED && cages.parts.count > wanted; i++)
        join(&cages, random_below(laying->random, cells), 2);
    return write_cages(&cages, board);
}

/* Gives what is left of a cage, or what it has grown to, a new operation. */
static bool renew(Cages *cages, Cells cells)
{
    uint8_t marks[TURNS];
    if (!cells_are_joined(cells, cages->laying->geometry->size) ||
        !choose_operations(cages, cells, marks))
        return false;
    if (cells_any(cells))
        set_operations(cages, cells_take(&cells), marks);
    return true;
}

/* Gives the cell's cage another operation, or hands the cell to a cage beside it. */
static bool alter_target(const Laying *laying, int cell, Board *board)
{
    const Groups *groups = &board->puzzle.groups;
    Cages cages = {laying, &board->solution, board->puzzle.rules.marks};
    partition_of_groups(&cages.parts, &laying->images, groups);
    for (int cage = 0; cage < groups->count; cage++)
        cages.marks[cage] = groups->items[cage].mark;
    int own = cages.parts.part_of[cell];
    int next = laying->geometry->neighbours[cell][random_below(laying->random, SIDE_COUNT)];
    if (next == NO_CELL || cages.parts.part_of[next] == own) {
        Mark old = cages.marks[own], mark = choose_operation(&cages, cages.parts.cells[own], old);
        cages.marks[own] = (uint8_t)mark;
        return mark != MARK_UNKNOWN && mark != old && write_cages(&cages, board);
    }
    return partition_move(&cages.parts, cell, next) && renew(&cages, cages.parts.cells[own]) &&
           renew(&cages, partition_at(&cages.parts, cell)) && write_cages(&cages, board);
}

const Setter target_setter = {OPERATIONS,
                              lay_targets,
                              alter_target,
                              work_out_targets,
                              .richer_odds = {15, 15, 15, 15, 15},
                              .is_slow_to_count = true,
                              .work_to_lay = 2 * JOINS_TRIED};
