#include "engine/generate/images.h"

/* Sets of turns, with a bit for each. */
enum {
    STILL = 1,
    HALF_TURN = STILL | 1 << (FLIP_ROWS | FLIP_COLUMNS),
    QUARTER_TURN = HALF_TURN | 1 << (TRANSPOSE | FLIP_ROWS) | 1 << (TRANSPOSE | FLIP_COLUMNS),
    MIRROR = STILL | 1 << FLIP_COLUMNS,
    DIAGONAL = STILL | 1 << TRANSPOSE,
    TWO_MIRRORS = HALF_TURN | MIRROR | 1 << FLIP_ROWS,
    TWO_DIAGONALS = HALF_TURN | DIAGONAL | 1 << (TRANSPOSE | FLIP_ROWS | FLIP_COLUMNS),
    EVERY_TURN = (1 << TURNS) - 1,
};
enum { RICHER = 6 };

static const struct {
    uint8_t own, richer[RICHER];
} turns_of[SYMMETRY_COUNT] = {
    [SYMMETRY_HALF_TURN] = {HALF_TURN,
                            {QUARTER_TURN, QUARTER_TURN, QUARTER_TURN, TWO_MIRRORS, TWO_MIRRORS,
                             TWO_DIAGONALS}},
    [SYMMETRY_QUARTER_TURN] = {QUARTER_TURN, {EVERY_TURN}},
    [SYMMETRY_MIRROR] = {MIRROR, {TWO_MIRRORS, TWO_MIRRORS, TWO_MIRRORS}},
    [SYMMETRY_DIAGONAL] = {DIAGONAL, {TWO_DIAGONALS, TWO_DIAGONALS, TWO_DIAGONALS}},
    [SYMMETRY_NONE] = {STILL},
};

static void list_images(unsigned turns, int size, Images *images)
{
    images->size = size;
    images->count = 0;
    images->has_quarter_turn = (turns & QUARTER_TURN) == QUARTER_TURN;
    FOR_EACH_BIT (turn, turns) {
        for (int cell = 0; cell < size * size; cell++) {
            int row = cell / size, column = cell % size;
            turn_point((int)turn, size - 1, &row, &column);
            images->of[images->count][cell] = (uint8_t)(row * size + column);
        }
        images->count++;
    }
}

void images_of(Symmetry symmetry, int size, Images *images)
{
    list_images(turns_of[symmetry].own, size, images);
}

void images_choose(Symmetry symmetry, int size, int odds, Random *random, Images *images)
{
    unsigned richer = random_below(random, 100) < odds
                          ? turns_of[symmetry].richer[random_below(random, RICHER)]
                          : 0;
    list_images(turns_of[symmetry].own | richer, size, images);
}

Cells images_turn(const Images *images, int index, Cells cells)
{
    Cells turned = {0};
    while (cells_any(cells))
        turned = cells_either(turned, cells_just(images->of[index][cells_take(&cells)]));
    return turned;
}

bool images_mirror_digits(const Images *images, const Grid *grid)
{
    for (int i = 1; i < images->count; i++) {
        uint8_t names[MAX_SIZE + 1] = {0};
        bool renames = true;
        for (int cell = 0; renames && cell < images->size * images->size; cell++) {
            uint8_t *name = &names[grid->digits[cell]], there = grid->digits[images->of[i][cell]];
            renames = !*name || *name == there;
            *name = there;
        }
        if (renames)
            return true;
    }
    return false;
}
