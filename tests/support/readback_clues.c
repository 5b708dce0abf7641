/* Reading bars, letters, signs, thermometers and cages from pixels. Lengths are in cells, from the
 * grid's top left corner. */
#include "support/pixels.h"

#include <math.h>

enum { RIGHT, DOWN = 2, LEFT = 4, UP = 6, WAYS = 8 };
static const int way_x[WAYS] = {1, 1, 0, -1, -1, -1, 0, 1},
                 way_y[WAYS] = {0, 1, 1, 1, 0, -1, -1, -1};

static bool is_dark(const Lattice *lattice, double x, double y)
{
    return dark_at(lattice->picture, lattice->x + x * lattice->cell,
                   lattice->y + y * lattice->cell);
}

static bool is_grey(const Lattice *lattice, double x, double y)
{
    const Picture *picture = lattice->picture;
    return picture->grey[(int)(lattice->y + y * lattice->cell) * picture->width +
                         (int)(lattice->x + x * lattice->cell)];
}

/* -1 beyond the grid. */
static int neighbour(int size, int cell, int way)
{
    int row = cell / size + way_y[way], column = cell % size + way_x[way];
    return row < 0 || row >= size || column < 0 || column >= size ? -1 : row * size + column;
}

/* A patch of ink. */
typedef struct {
    Area area;
    Shape shape;
    int cell;
    double x, y; /* its middle, from the corner of that cell */
    double width, height;
} Patch;

/* The mean darkness of a third by a third of it, or with -1, of all its rows or columns. */
static double ink_in(const Patch *patch, int row_third, int column_third)
{
    double ink = 0, count = 0;
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            if ((row_third < 0 || row * 3 / ROWS == row_third) &&
                (column_third < 0 || column * 3 / COLUMNS == column_third)) {
                ink += patch->shape.ink[row][column];
                count++;
            }
    return ink / count;
}

static bool is_solid(const Patch *patch)
{
    return ink_in(patch, -1, -1) > 0.72;
}

static Mark letter_or_sign(const Patch *patch, bool upright)
{
    if (upright && patch->shape.aspect < 0.72)
        return ink_in(patch, 1, 0) > ink_in(patch, 1, 2) ? MARK_LESS : MARK_GREATER;
    if (!upright && patch->shape.aspect > 1.35)
        return ink_in(patch, 0, 1) > ink_in(patch, 2, 1) ? MARK_LESS : MARK_GREATER;
    return ink_in(patch, 2, 1) > ink_in(patch, 2, 0) + ink_in(patch, 2, 2) ? MARK_V : MARK_X;
}

/* A letter or a sign stands alone in a gap in the line. So does a black dot, but that is dark on
 * all four sides of its middle. */
static void read_loose_mark(const Patch *patch, Printed *printed)
{
    double faintest_side = fmin(fmin(ink_in(patch, 0, 1), ink_in(patch, 2, 1)),
                                fmin(ink_in(patch, 1, 0), ink_in(patch, 1, 2)));
    if (fmin(patch->width, patch->height) < 0.15 || is_solid(patch) || faintest_side > 0.6)
        return;
    if (fabs(patch->y - 0.5) < 0.05 && fabs(patch->x - 0.5) > 0.45)
        printed->right[patch->cell - (patch->x < 0.5)] = letter_or_sign(patch, true);
    if (fabs(patch->x - 0.5) < 0.05 && fabs(patch->y - 0.5) > 0.45)
        printed->below[patch->cell - (patch->y < 0.5) * printed->size] =
            letter_or_sign(patch, false);
}

/* A bar is open for longer than a dot is, and has both its sides there. */
static bool is_bar(const Lattice *lattice, double x, double y, int right, int down)
{
    for (int end = -1; end <= 1; end += 2) {
        double along_x = x + end * down * 0.17, along_y = y + end * right * 0.17;
        int sides = 0;
        for (int step = -15; step <= 15; step++)
            if (is_dark(lattice, along_x + right * step / 100.0, along_y + down * step / 100.0))
                sides |= step < 0 ? 1 : step > 0 ? 2 : 4;
        if (sides != 3)
            return false;
    }
    return !is_dark(lattice, x, y);
}

static void read_bars(const Lattice *lattice, Printed *printed)
{
    for (int row = 0, cell = 0; row < lattice->size; row++)
        for (int column = 0; column < lattice->size; column++, cell++) {
            if (column + 1 < lattice->size && is_bar(lattice, column + 1, row + 0.5, 1, 0))
                printed->right[cell] = MARK_BAR;
            if (row + 1 < lattice->size && is_bar(lattice, column + 0.5, row + 1, 0, 1))
                printed->below[cell] = MARK_BAR;
        }
}

static void read_dash(const Patch *patch, Printed *printed)
{
    bool level = patch->width > patch->height;
    double along = level ? patch->x : patch->y, across = level ? patch->y : patch->x;
    double inset = fmin(across, 1 - across);
    if (is_solid(patch) && fmin(patch->width, patch->height) < 0.08 && fabs(along - 0.5) < 0.28 &&
        inset > 0.05 && inset < 0.23)
        printed->walls[patch->cell] |= 1U << (level          ? across < 0.5 ? UP : DOWN
                                              : across < 0.5 ? LEFT
                                                             : RIGHT);
}

static bool is_figure_of_sum(const Patch *patch)
{
    return patch->height > 0.16 && patch->y > 0.12 && patch->y < 0.36 && patch->x > 0.1 &&
           patch->x < 0.7 && (patch->width > 0.07 || !is_solid(patch));
}

static int from_the_left(const void *a, const void *b)
{
    return ((const Patch *)a)->area.left - ((const Patch *)b)->area.left;
}

/* Grey on both sides of the way to a neighbour, or an outline on both. */
static bool has_stem(const Lattice *lattice, double x, double y, int way, bool outlined)
{
    double step = hypot(way_x[way], way_y[way]), along = way % 2 == 0 ? 0.42
                                                         : outlined   ? 0.5
                                                                      : 0.32;
    double aside = (outlined ? 0.265 : 0.12) / step;
    for (int side = -1; side <= 1; side += 2)
        if (!(outlined ? is_dark : is_grey)(lattice,
                                            x + along * way_x[way] + side * aside * way_y[way],
                                            y + along * way_y[way] - side * aside * way_x[way]))
            return false;
    return true;
}

static bool has_bulb(const Lattice *lattice, double x, double y, bool outlined)
{
    enum { RAYS = 32 };
    int hits = 0;
    for (int ray = 0; ray < RAYS; ray++) {
        double right = cos(2 * G_PI * ray / RAYS), down = sin(2 * G_PI * ray / RAYS);
        bool hit = !outlined && is_grey(lattice, x + 0.34 * right, y + 0.34 * down) &&
                   !is_grey(lattice, x + 0.43 * right, y + 0.43 * down);
        for (int reach = 36; outlined && reach < 43; reach++)
            hit |= is_dark(lattice, x + reach * right / 100, y + reach * down / 100);
        hits += hit;
    }
    return hits > RAYS / 2;
}

/* False, and nothing is read, unless there is a bulb with a stem. */
static bool read_thermos(const Lattice *lattice, bool outlined, Printed *printed)
{
    Printed read = *printed;
    bool found = false;
    for (int row = 0, cell = 0; row < lattice->size; row++)
        for (int column = 0; column < lattice->size; column++, cell++) {
            for (int way = 0; way < WAYS; way++)
                if (neighbour(lattice->size, cell, way) >= 0 &&
                    has_stem(lattice, column + 0.5, row + 0.5, way, outlined) &&
                    has_stem(lattice, column + 0.5 + way_x[way], row + 0.5 + way_y[way],
                             (way + WAYS / 2) % WAYS, outlined))
                    read.stems[cell] |= 1U << way;
            read.bulbs[cell] = has_bulb(lattice, column + 0.5, row + 0.5, outlined);
            found |= read.bulbs[cell] && read.stems[cell];
        }
    if (found)
        *printed = read;
    return found;
}

static GArray *patches_inside(const Lattice *lattice, const GArray *areas)
{
    GArray *patches = g_array_new(false, false, sizeof(Patch));
    for (guint i = 0; i < areas->len; i++) {
        Area area = g_array_index(areas, Area, i);
        double x = ((area.left + area.right + 1) / 2.0 - lattice->x) / lattice->cell,
               y = ((area.top + area.bottom + 1) / 2.0 - lattice->y) / lattice->cell;
        Patch patch = {.area = area,
                       .cell = (int)y * lattice->size + (int)x,
                       .x = x - floor(x),
                       .y = y - floor(y),
                       .width = (area.right - area.left + 1) / lattice->cell,
                       .height = (area.bottom - area.top + 1) / lattice->cell};
        if (fmin(x, y) > 0 && fmax(x, y) < lattice->size && fmax(patch.width, patch.height) < 0.6 &&
            shape_in(lattice->picture, area, &patch.shape))
            g_array_append_val(patches, patch);
    }
    g_array_sort(patches, from_the_left);
    return patches;
}

void read_clues(const Lattice *lattice, const GArray *patches, Shape models[2][MAX_SIZE + 1],
                Printed *printed, Area digits[MAX_CELLS])
{
    g_autoptr(GArray) inside = patches_inside(lattice, patches);
    read_bars(lattice, printed);
    for (guint i = 0; i < inside->len; i++) {
        read_loose_mark(&g_array_index(inside, Patch, i), printed);
        read_dash(&g_array_index(inside, Patch, i), printed);
    }
    Marks marks = 0;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        marks |= MARK_BIT(printed->right[cell]) | MARK_BIT(printed->below[cell]) |
                 (printed->walls[cell] ? CAGES : 0);
    marks &= ~(MARK_BIT(MARK_BLANK) | MARK_BIT(MARK_UNKNOWN));
    /* Among other clues, an outline cannot be told from them by so few pixels. */
    if (!read_thermos(lattice, false, printed) &&
        !(!marks && read_thermos(lattice, true, printed)) && !(marks & ~DOTS))
        return;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        digits[cell] = (Area){0, 0, -1, -1};
    for (guint i = 0; i < inside->len; i++) {
        const Patch *patch = &g_array_index(inside, Patch, i);
        if (marks & CAGES && is_figure_of_sum(patch))
            printed->sums[patch->cell] = (uint8_t)(10 * printed->sums[patch->cell] +
                                                   nearest_digit(&patch->shape, models, 0));
        else if (patch->height > 0.2 && fabs(patch->x - 0.5) < 0.05 && fabs(patch->y - 0.58) < 0.13)
            digits[patch->cell] = patch->area;
    }
}

static void expect_group(const Puzzle *puzzle, const Group *group, Printed *expected)
{
    const uint8_t *cells = group_cells(&puzzle->groups, group);
    expected->bulbs[cells[0]] |= group->mark == MARK_THERMO;
    for (int i = 0; i < group->count; i++)
        for (int way = 0; way < WAYS; way++) {
            int place =
                group_find(&puzzle->groups, group, neighbour(puzzle->rules.size, cells[i], way));
            if (group->mark == MARK_THERMO && place >= 0 && ABS(place - i) == 1)
                expected->stems[cells[i]] |= 1U << way;
            if (group->mark == MARK_CAGE && place < 0 && way % 2 == 0)
                expected->walls[cells[i]] |= 1U << way;
        }
}

/* A sum may stand in any cell of its cage, and takes the place of the dashes above it. */
bool groups_match(const Printed *printed, const Puzzle *puzzle)
{
    Printed expected = {0};
    FOR_EACH_GROUP (group, &puzzle->groups) {
        expect_group(puzzle, group, &expected);
        const uint8_t *cells = group_cells(&puzzle->groups, group);
        int i = 0;
        while (i + 1 < group->count &&
               (printed->sums[cells[i]] != (int)group->total || expected.sums[cells[i]]))
            i++;
        if ((int)group->total)
            expected.sums[cells[i]] = (int)group->total;
    }
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        unsigned hidden = printed->sums[cell] ? 1U << UP : 0;
        if ((printed->walls[cell] | hidden) != (expected.walls[cell] | hidden) ||
            printed->stems[cell] != expected.stems[cell] ||
            printed->bulbs[cell] != expected.bulbs[cell] ||
            printed->sums[cell] != expected.sums[cell])
            return false;
    }
    return true;
}
