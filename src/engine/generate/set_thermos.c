/* Thermometers, as a setter draws them: the figure first, from a few shapes that are repeated, and
 * then a grid that fits it. None shares a cell with another, or crosses it. `amount` is the share
 * of the cells that they cover, in per cent. */
#include "engine/generate/fill.h"
#include "engine/generate/setters.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_SHAPES = 3,
    ENOUGH_ALIKE = 8,
    PLACES_TRIED = 24,
    FIGURES_COMPARED = 3,
    SLACK_PER_CENT = 8
};

/* The steps from the bulb, by the keys of a number pad: 6 is to the right, and 3 down and right. */
static const struct {
    const char *steps;
    int odds;
} shapes[] = {
    /* Spokes and parallel diagonals. */
    {"66", 5},
    {"666", 8},
    {"6666", 6},
    {"66666", 3},
    {"666666", 2},
    {"33", 5},
    {"333", 7},
    {"3333", 4},
    {"33333", 1},
    /* Corners, which nest, and the blades of a pinwheel. */
    {"62", 3},
    {"6622", 9},
    {"666222", 4},
    {"662", 3},
    {"622", 2},
    {"6662", 3},
    {"66622", 2},
    {"663", 2},
    {"6633", 2},
    /* Hooks and spirals. */
    {"624", 3},
    {"66244", 3},
    {"62244", 1},
    {"662244", 4},
    {"66224", 2},
    {"6624", 2},
    {"6321", 2},
    {"6622448", 4},
    {"6666222", 1},
    {"63214", 2},
    {"632147", 2},
    {"317", 2},
    /* Steps, chevrons and zigzags. */
    {"6262", 4},
    {"62626", 2},
    {"626", 2},
    {"39", 2},
    {"3399", 4},
    {"3939", 2},
};

typedef struct {
    int count;
    int rows[MAX_SIZE], columns[MAX_SIZE];
} Path;

typedef struct {
    Groups groups;
    Cells covered;
    Cells corners; /* that a diagonal step passes through, each by the cell to its upper left */
} Figure;

/* From a bulb at (0, 0), turned at random, mostly long where there is room, but short enough to
 * leave its digits some choice. */
static Path random_shape(const Laying *laying, bool is_roomy)
{
    int chosen = 0, total = 0, size = laying->geometry->size;
    for (int i = 0; i < (int)(sizeof shapes / sizeof *shapes); i++) {
        int steps = (int)strlen(shapes[i].steps),
            odds = shapes[i].odds * (is_roomy ? (steps - 1) * (steps - 1) : 1);
        if (steps <= size - 2 - (size == 7) && random_below(laying->random, total += odds) < odds)
            chosen = i;
    }
    Path path = {1};
    int turn = random_below(laying->random, TURNS);
    for (const char *key = shapes[chosen].steps; *key; key++, path.count++) {
        int down = 1 - (*key - '1') / 3, right = (*key - '1') % 3 - 1;
        turn_point(turn, 0, &down, &right);
        path.rows[path.count] = path.rows[path.count - 1] + down;
        path.columns[path.count] = path.columns[path.count - 1] + right;
    }
    return path;
}

/* False if it meets another. One that is there already, as its own image, is passed over. */
static bool add_thermo(Figure *figure, const uint8_t *cells, int count, int size)
{
    FOR_EACH_GROUP (group, &figure->groups)
        if (group->count == count &&
            memcmp(group_cells(&figure->groups, group), cells, (size_t)count) == 0)
            return true;
    Cells corners = {0};
    for (int i = 1; i < count; i++) {
        int upper = cells[i] < cells[i - 1] ? cells[i] : cells[i - 1],
            apart = abs(cells[i] - cells[i - 1]);
        if (apart != 1 && apart != size)
            corners = cells_either(corners, cells_just(upper - (apart < size)));
    }
    if (cells_meet(figure->covered, cells_of(cells, count)) || cells_meet(figure->corners, corners))
        return false;
    figure->covered = cells_either(figure->covered, cells_of(cells, count));
    figure->corners = cells_either(figure->corners, corners);
    return groups_add(&figure->groups, MARK_THERMO, 0, cells, count);
}

/* With its bulb in this place, and with its images. False if there is no room for them all. */
static bool add_orbit(const Images *images, const Path *path, int row, int column, Figure *figure)
{
    int size = images->size;
    for (int image = 0; image < images->count; image++) {
        uint8_t cells[MAX_SIZE];
        for (int i = 0; i < path->count; i++) {
            int down = row + path->rows[i], across = column + path->columns[i];
            if (down < 0 || down >= size || across < 0 || across >= size)
                return false;
            cells[i] = images->of[image][down * size + across];
        }
        if (!add_thermo(figure, cells, path->count, size))
            return false;
    }
    return true;
}

/* Adds a shape, and its like at even steps beside it as far as there is room. */
static void add_motif(const Laying *laying, const Path *path, int most, Figure *figure)
{
    Random *random = laying->random;
    int size = laying->geometry->size, row = random_below(random, size),
        column = random_below(random, size);
    int way = random_below(random, 9), stride = 1 + random_below(random, 3);
    for (int i = 0; i < size; i++) {
        Figure more = *figure;
        if (!add_orbit(&laying->images, path, row + i * stride * (way / 3 - 1),
                       column + i * stride * (way % 3 - 1), &more) ||
            cells_count(more.covered) > most)
            return;
        *figure = more;
    }
}

static Figure draw_figure(const Laying *laying, bool is_roomy, int least, int most,
                          int *shapes_used)
{
    Figure figure = {0};
    for (*shapes_used = 0; *shapes_used < MOST_SHAPES && cells_count(figure.covered) < least;) {
        Path path = random_shape(laying, is_roomy);
        Figure best = figure;
        for (int i = 0; i < PLACES_TRIED; i++) {
            Figure other = figure;
            add_motif(laying, &path, most, &other);
            best = other.groups.count > best.groups.count &&
                           best.groups.count - figure.groups.count < ENOUGH_ALIKE
                       ? other
                       : best;
        }
        figure = best;
        ++*shapes_used;
    }
    return figure;
}

/* How many cells are far from every thermometer. */
static int count_bare_cells(const Geometry *geometry, Cells covered)
{
    int bare = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        bool is_near = cells_have(covered, cell);
        for (Side side = 0; side < SIDE_COUNT; side++)
            is_near |= geometry->neighbours[cell][side] != NO_CELL &&
                       cells_have(covered, geometry->neighbours[cell][side]);
        bare += !is_near;
    }
    return bare;
}

/* The best of a few figures has the fewest shapes, and leaves the least of the grid bare. */
static bool lay_thermos(const Laying *laying, Board *board)
{
    enum { CELLS_WORTH_A_SHAPE = 3 };
    int cells = laying->geometry->cell_count, least_fault = MAX_CELLS * 2;
    /* Few grids fit both a heavy figure and diagonals or regions. */
    bool is_tight = rules_have_odd_houses(&board->puzzle.rules),
         is_roomy = laying->geometry->size >= 8 && !is_tight;
    int amount = laying->amount - is_tight * SLACK_PER_CENT;
    int least = (amount - SLACK_PER_CENT) * cells / 100,
        most = (amount + SLACK_PER_CENT) * cells / 100 + 2;
    for (int i = 0, used = 0; i < FIGURES_COMPARED; i++) {
        Figure figure = draw_figure(laying, is_roomy, least, most, &used);
        int fault = CELLS_WORTH_A_SHAPE * used + count_bare_cells(laying->geometry, figure.covered);
        if (cells_count(figure.covered) >= least && fault < least_fault) {
            least_fault = fault;
            board->puzzle.groups = figure.groups;
        }
    }
    return board->puzzle.groups.count &&
           fill_under_clues(&board->puzzle, laying->random, laying->budget, &board->solution);
}

static bool still_rise(const Laying *laying, Board *board)
{
    (void)laying;
    const Groups *groups = &board->puzzle.groups;
    const uint8_t *digits = board->solution.digits;
    FOR_EACH_GROUP (thermo, groups)
        for (int i = 1; i < thermo->count; i++)
            if (digits[group_cells(groups, thermo)[i]] <=
                digits[group_cells(groups, thermo)[i - 1]])
                return false;
    return true;
}

const Setter thermo_setter = {THERMOS,
                              lay_thermos,
                              NULL,
                              still_rise,
                              .richer_odds = {80, 80, 80, 80, 80},
                              .work_to_lay = 4000};
