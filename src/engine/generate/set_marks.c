/* Marks on boundaries, of which only some are shown. Their places are symmetric. `amount` is how
 * many there are, in per cent of those that fit an average grid; 0 for all that fit. Where there
 * are boxes, signs stand on every boundary inside them, as is the custom. */
#include "engine/generate/fill.h"
#include "engine/generate/setters.h"

#include <string.h>

enum { MOST_REFILLS = 40, KEPT_PER_TEN_CELLS = 3 };

typedef struct {
    int cell, other;
} Boundary;

/* False beyond the edge of the grid. Each cell has two places: to its right, and below. */
static bool boundary_at(const Laying *laying, int place, Boundary *boundary)
{
    *boundary = (Boundary){
        place / 2, laying->geometry->neighbours[place / 2][place % 2 ? SIDE_DOWN : SIDE_RIGHT]};
    return boundary->other != NO_CELL;
}

static Boundary image_of(const Images *images, int index, Boundary boundary)
{
    return (Boundary){images->of[index][boundary.cell], images->of[index][boundary.other]};
}

/* One that is true of two digits, or a blank. */
static Mark mark_for(const Laying *laying, Marks marks, int first, int second)
{
    Mark chosen = MARK_BLANK;
    FOR_EACH_BIT (mark, marks)
        if (laying->geometry->partners[mark][digit_bit((unsigned)first)] &
                digit_bit((unsigned)second) &&
            (chosen == MARK_BLANK || random_below(laying->random, 2)))
            chosen = mark;
    return chosen;
}

static Mark true_mark(const Laying *laying, const Board *board, Boundary boundary)
{
    const Geometry *geometry = laying->geometry;
    Marks marks = board->puzzle.rules.marks;
    if (marks & SIGNS && geometry->has_boxes &&
        geometry->box_of[boundary.cell] != geometry->box_of[boundary.other])
        return MARK_BLANK;
    return mark_for(laying, marks, board->solution.digits[boundary.cell],
                    board->solution.digits[boundary.other]);
}

void marks_erase(const Images *images, int cell, int other, Puzzle *puzzle)
{
    for (int i = 0; i < images->count; i++)
        puzzle_set_mark(puzzle, images->of[i][cell], images->of[i][other], MARK_BLANK);
}

/* Marks a boundary and its images, if each has a true mark. */
static bool show(const Laying *laying, Boundary boundary, Board *board)
{
    Mark marks[TURNS];
    for (int i = 0; i < laying->images.count; i++)
        if ((marks[i] = true_mark(laying, board, image_of(&laying->images, i, boundary))) ==
            MARK_BLANK)
            return false;
    for (int i = 0; i < laying->images.count; i++) {
        Boundary image = image_of(&laying->images, i, boundary);
        puzzle_set_mark(&board->puzzle, image.cell, image.other, marks[i]);
    }
    return true;
}

static bool shows_all(const Laying *laying)
{
    return !laying->amount;
}

/* Every mark that may be shown. Returns how many that is. */
static int show_all(const Laying *laying, Board *board)
{
    memset(board->puzzle.right, MARK_BLANK, sizeof board->puzzle.right);
    memset(board->puzzle.below, MARK_BLANK, sizeof board->puzzle.below);
    Boundary boundary;
    for (int place = 0; place < 2 * laying->geometry->cell_count; place++)
        if (!boundary_at(laying, place, &boundary))
            continue;
        else if (shows_all(laying))
            puzzle_set_mark(&board->puzzle, boundary.cell, boundary.other,
                            true_mark(laying, board, boundary));
        else
            show(laying, boundary, board);
    return puzzle_count_clues(&board->puzzle);
}

/* One that has a mark, or else one that has none. There must be such a boundary. */
static Boundary random_boundary(const Laying *laying, const Puzzle *puzzle, bool marked)
{
    Boundary boundary;
    while (!boundary_at(laying, random_below(laying->random, 2 * laying->geometry->cell_count),
                        &boundary) ||
           (puzzle_mark(puzzle, boundary.cell, boundary.other) != MARK_BLANK) != marked)
        continue;
    return boundary;
}

static void thin_to(const Laying *laying, int most, Puzzle *puzzle)
{
    while (puzzle_count_clues(puzzle) > most) {
        Boundary boundary = random_boundary(laying, puzzle, true);
        marks_erase(&laying->images, boundary.cell, boundary.other, puzzle);
    }
}

/* The mark of two digits at random, of those that have one. */
static Mark random_mark(const Laying *laying, Marks marks)
{
    Mark mark = MARK_BLANK;
    for (int size = laying->geometry->size; mark == MARK_BLANK;) {
        int first = 1 + random_below(laying->random, size);
        mark = mark_for(laying, marks, first, 1 + random_below(laying->random, size));
    }
    return mark;
}

/* Few marks of a random grid have marked images. So most of the figure is kept, an orbit is added
 * to it, and a grid is sought that fits. That grid brings a few more orbits of its own. */
static bool refill(const Laying *laying, Board *board)
{
    thin_to(laying, KEPT_PER_TEN_CELLS * laying->geometry->cell_count / 10, &board->puzzle);
    Boundary added = random_boundary(laying, &board->puzzle, false);
    for (int i = 0; i < laying->images.count; i++) {
        Boundary image = image_of(&laying->images, i, added);
        puzzle_set_mark(&board->puzzle, image.cell, image.other,
                        random_mark(laying, board->puzzle.rules.marks));
    }
    return fill_under_clues(&board->puzzle, laying->random, laying->budget, &board->solution);
}

static int count_wanted(const Laying *laying, Marks marks)
{
    int pairs = 0;
    FOR_EACH_DIGIT (digit, laying->geometry->all) {
        Digits partners = 0;
        FOR_EACH_BIT (mark, marks)
            partners |= laying->geometry->partners[mark][digit_bit(digit)];
        pairs += digits_count(partners & ~digit_bit(digit));
    }
    /* There are twice as many boundaries as there are pairs of different digits. */
    int wanted = (2 * pairs * laying->amount + 99) / 100;
    return laying->most_marks && laying->most_marks < wanted ? laying->most_marks : wanted;
}

static bool lay_marks(const Laying *laying, Board *board)
{
    int count = show_all(laying, board), wanted = count_wanted(laying, board->puzzle.rules.marks);
    if (shows_all(laying))
        return count > 0;
    for (int i = 0; i < MOST_REFILLS && count < wanted; i++) {
        *laying->budget -= 4L * laying->geometry->cell_count;
        Board other = *board;
        if (refill(laying, &other) && show_all(laying, &other) >= count) {
            *board = other;
            count = puzzle_count_clues(&board->puzzle);
        }
    }
    thin_to(laying, laying->most_marks == wanted ? wanted : wanted + laying->images.count - 1,
            &board->puzzle);
    return puzzle_count_clues(&board->puzzle) > 0;
}

static bool move_mark(const Laying *laying, int cell, Board *board)
{
    int other = laying->geometry->neighbours[cell][random_below(laying->random, SIDE_COUNT)];
    if (shows_all(laying) || other == NO_CELL ||
        puzzle_mark(&board->puzzle, cell, other) != MARK_BLANK)
        return false;
    Boundary old = random_boundary(laying, &board->puzzle, true);
    marks_erase(&laying->images, old.cell, old.other, &board->puzzle);
    return show(laying, (Boundary){cell, other}, board);
}

static bool refit_marks(const Laying *laying, Board *board)
{
    if (shows_all(laying))
        return show_all(laying, board) > 0;
    Boundary boundary;
    for (int place = 0; place < 2 * laying->geometry->cell_count; place++)
        if (boundary_at(laying, place, &boundary) &&
            puzzle_mark(&board->puzzle, boundary.cell, boundary.other) != MARK_BLANK &&
            !show(laying, boundary, board))
            return false;
    return true;
}

const Setter mark_setter = {DOTS | BARS | LETTERS | SIGNS, lay_marks, move_mark, refit_marks};
