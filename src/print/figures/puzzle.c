#include "print/figures/puzzle.h"

#include "base/units.h"
#include "engine/puzzle/identity.h"
#include "engine/solve/leeway.h"
#include "print/figures/caption.h"
#include "print/grid/cage.h"
#include "print/page/barcode.h"

#define SMALLEST_HOLE MM /* in a white dot, that ink will not fill */

const char *puzzle_address(const Look *look, const char *url, const Puzzle *puzzle)
{
    return words_printf(look->words, "%s#%s", url, puzzle_id(puzzle).text);
}

double puzzle_qr_side(const Look *look, const char *url)
{
    return url ? qr_side(puzzle_address(
                     look, url, &(Puzzle){.rules = rules_default(VARIANT_KROPKI, MIN_SIZE)}))
               : 0;
}

/* In a small grid, Fill leaves so many lone marks that they would be the answer. There, such a cell
 * shows what its row, column and box leave, or nothing if that is one digit too. */
static void find_pencil_marks(const Puzzle *puzzle, Digits *pencil)
{
    enum { LARGEST_SMALL_SIZE = 6 };
    Position plain;
    Geometry room;
    position_start(&plain, puzzle, geometry_of_puzzle(puzzle, &room));
    Position filled = plain;
    position_fill(&filled);
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        pencil[cell] = filled.candidates[cell];
        if (puzzle->rules.size <= LARGEST_SMALL_SIZE && digits_single(pencil[cell]))
            pencil[cell] = digits_single(plain.candidates[cell]) ? 0 : plain.candidates[cell];
    }
}

bool puzzle_check_printable(const Look *look, const Entry *entry, Context *context)
{
    return symbols_check(&look->symbols, &entry->graded.puzzle.rules, context) &&
           caption_check_credit(look, entry, context) &&
           cages_check(&entry->graded.puzzle, at_entry(context, entry));
}

/* A page that can have no tints is bound for newsprint or a photocopier, where ink spreads. */
static bool keeps_clues(const Look *look, const Rules *rules, Showing shows, double side)
{
    double cell = grid_cell(look, rules->size, side);
    bool may_fill = !look->tints && grid_dot_hole(look, cell) < SMALLEST_HOLE;
    if (shows == SHOW_ANSWER && (may_fill || grid_dots_crowd(look, cell)))
        return false;
    return shows == SHOW_PUZZLE || grid_clues_fit(look, rules->marks, cell);
}

void puzzle_draw(const Look *look, Page *page, const Graded *graded, PuzzleView view, double x,
                 double y, double side)
{
    Digits pencil[MAX_CELLS];
    GridView grid = {.puzzle = &graded->puzzle,
                     .digits = view.shows == SHOW_PUZZLE ? NULL : &graded->solution,
                     .without_clues = !keeps_clues(look, &graded->puzzle.rules, view.shows, side),
                     .is_answer = view.shows == SHOW_ANSWER,
                     .labelled = view.labelled};
    if (view.pencil_marks && view.shows == SHOW_PUZZLE) {
        find_pencil_marks(&graded->puzzle, pencil);
        grid.pencil = pencil;
    }
    grid_draw(page, look, &grid, x, y, side);
}

void warn_if_small(const Look *look, int size, Marks marks, double side, bool to_write_in,
                   const char *remedy, Context *context)
{
    double cell = grid_cell(look, size, side), hole = grid_dot_hole(look, cell);

    if (to_write_in && cell < WRITABLE_CELL)
        warn(context,
             "the %d×%d cells are %.1f mm, and solvers want 7 mm for pencil marks" REMEDY "%s",
             size, size, floor(cell / MM * 10) / 10, remedy);
    if (marks & DOTS && hole < SMALLEST_HOLE)
        warn(context,
             "the white dots of the %d×%d %s have a hole of %.2f mm, and under 1 mm ink may fill "
             "it" REMEDY "%s",
             size, size, to_write_in ? "puzzles" : "answers", floor(hole / MM * 100) / 100, remedy);
}
