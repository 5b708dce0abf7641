/* Kropki's own dealer, which is quicker than a climb. */
#include "engine/generate/fill.h"
#include "engine/generate/methods.h"
#include "engine/prove/prove.h"
#include "engine/solve/ladder.h"
#include "engine/solve/prefilter.h"

/* More throws on a grid save filling others. Above easy, they would favour grids that suit the
 * level less: a hard one whose blanks hardly matter, say. */
enum { THROWS_PER_GRID = 2, THROWS_PER_EASY_GRID = 8 };

static int usual_givens(const Rules *rules, Level level)
{
    /* By size, then without and with boxes, then level. `make figures` measures how often
     * those with all dots land on their level. */
    static const uint8_t with_all_dots[MAX_SIZE + 1][2][LEVEL_COUNT] = {
        [4] = {{4, 2, 0, 0, 0}, {4, 2, 0, 0, 0}},     [5] = {{8, 4, 2, 0, 0}},
        [6] = {{14, 8, 4, 0, 0}, {12, 8, 2, 0, 0}},   [7] = {{22, 14, 6, 0, 0}},
        [8] = {{30, 20, 8, 0, 0}, {26, 18, 6, 0, 0}}, [9] = {{42, 30, 12, 0, 0}, {34, 26, 8, 0, 0}},
    };
    static const uint8_t with_some_dots[MAX_SIZE + 1][2][LEVEL_COUNT] = {
        [4] = {{4, 2, 0, 0, 0}, {4, 2, 0, 0, 0}},
        [5] = {{8, 4, 2, 0, 0}},
        [6] = {{14, 8, 4, 2, 0}, {12, 8, 2, 0, 0}},
        [7] = {{22, 14, 6, 4, 2}},
        [8] = {{30, 20, 12, 8, 4}, {26, 18, 8, 4, 0}},
        [9] = {{42, 30, 18, 14, 8}, {34, 26, 12, 6, 0}},
    };
    return (rules->negative ? with_all_dots
                            : with_some_dots)[rules->size][rules->boxes != BOXES_NONE][level];
}

static bool finishes(Attempts *attempts, const Puzzle *puzzle)
{
    const Recipe *recipe = &attempts->dealer->recipe;
    ladder_solve(puzzle, recipe_top_rung(recipe), &attempts->trace);
    *attempts->budget -= attempts->trace.work;
    return attempts->trace.finished;
}

/* Takes orbits of dots away, in random order, while the ladder still finishes. Half of them stay:
 * an easy puzzle needs only two or three, and would no longer look like a Kropki. */
static void thin_dots(Attempts *attempts, Puzzle *puzzle)
{
    int size = puzzle->rules.size, count = 0;
    Images images;
    images_of(figure_symmetry(attempts), size, &images);
    uint8_t places[2 * MAX_CELLS];
    for (int place = 0; place < 2 * size * size; place++)
        if ((place % 2 ? puzzle->below : puzzle->right)[place / 2] != MARK_BLANK)
            places[count++] = (uint8_t)place;
    for (int i = 0; i < count; i++) {
        int place = random_draw(&attempts->random, places, i, count), cell = place / 2;
        Puzzle thinner = *puzzle;
        marks_erase(&images, cell, cell + (place % 2 ? size : 1), &thinner);
        int left = puzzle_count_clues(&thinner);
        if (2 * left >= count && left < puzzle_count_clues(puzzle) && finishes(attempts, &thinner))
            *puzzle = thinner;
    }
    finishes(attempts, puzzle);
}

/* Where only some dots are shown, they are a figure like any other. */
static bool lay_dots(Attempts *attempts, Board *board)
{
    const Recipe *recipe = &attempts->dealer->recipe;
    if (recipe->rules.negative) {
        fill_dots(&board->solution, &attempts->random, &board->puzzle);
        return true;
    }
    Geometry room;
    Laying laying = laying_for(attempts, &mark_setter, geometry_of_puzzle(&board->puzzle, &room));
    return mark_setter.lay(&laying, board) && !laying_gives_away(&laying, &board->solution);
}

static bool lands_on_level(Attempts *attempts, Graded *dealt)
{
    Puzzle *puzzle = &dealt->puzzle;
    if (!finishes(attempts, puzzle))
        return false;
    if (!puzzle->rules.negative) {
        if (!prove_needs_clues(puzzle, &dealt->solution))
            return false;
        thin_dots(attempts, puzzle);
    }
    if (level_of(&puzzle->rules, attempts->trace.rung, 0) != attempts->dealer->recipe.level)
        return false;
    *attempts->budget -= rules_cells(&puzzle->rules);
    return prove_needs_clues(puzzle, &dealt->solution);
}

/* Dots say so much that throwing givens on a grid at random lands on the level often enough. */
static bool throw_to_level(Attempts *attempts, Graded *dealt)
{
    const Dealer *dealer = attempts->dealer;
    const Recipe *recipe = &dealer->recipe;
    Board dotted = {.puzzle.rules = recipe->rules};
    if (!fill_houses(&dotted.puzzle, figure_symmetry(attempts), &attempts->random, attempts->budget,
                     &dotted.solution) ||
        !lay_dots(attempts, &dotted))
        return false;
    dealt->solution = dotted.solution;
    int throws = recipe->level == LEVEL_EASY || !recipe->rules.negative ? THROWS_PER_EASY_GRID
                                                                        : THROWS_PER_GRID;
    Prefilter prefilter;
    Geometry room;
    bool filters = recipe_top_rung(recipe) == 1;
    if (filters)
        prefilter_start(&prefilter, &dotted.puzzle, geometry_of_puzzle(&dotted.puzzle, &room),
                        &dotted.solution);
    for (int i = 0; i < (recipe->givens ? throws : 1); i++) {
        *attempts->budget -= rules_cells(&recipe->rules);
        Grid givens;
        givens_choose(&dealer->orbits, recipe->givens, &dealt->solution, &attempts->random,
                      &givens);
        if (filters && !prefilter_passes(&prefilter, &givens))
            continue;
        dealt->puzzle = dotted.puzzle;
        dealt->puzzle.givens = givens;
        if (lands_on_level(attempts, dealt)) {
            graded_score(dealt, &attempts->trace);
            return true;
        }
    }
    return false;
}

const DealingMethod throwing = {throw_to_level, usual_givens};
