#include "print/figures/diagram.h"

/* The cells that more digits than this use would cover the grid. */
enum { MOST_DIGITS_MARKED = 2 };

typedef struct {
    Position after;
    int placed;
    Digits shown_digit; /* the one that the moves lead to, if there is only one */
    bool marked[MAX_CELLS], circled[MAX_CELLS];
    Digits pencil[MAX_CELLS], crossed[MAX_CELLS];
} Highlights;

/* A pattern's cell shows only the digits that the pattern speaks of. */
static Digits shown_in(const Highlights *marks, const Clause *pattern, int index)
{
    Digits listed = 0;
    for (int row = 0; row < pattern->filling_count; row++)
        listed |= digit_bit(pattern->fillings[row][index]);
    bool seeks_digits = clause_houses(pattern) || technique_finds_digit(pattern->technique);
    return listed ? listed : seeks_digits ? pattern->digits : marks->after.geometry->all;
}

/* A cell that is said to be one of a few digits shows those. One that is denied a digit shows that
 * digit, crossed. */
static void add_marks(Highlights *marks, const Clause *clause)
{
    bool lists = clause->left || (clause->kind == CLAUSE_PATTERN && clause->filling_count &&
                                  clause->technique != TECHNIQUE_RUN_DIGIT);
    for (int cell = 0; cell < MAX_CELLS; cell++)
        marks->marked[cell] |= clause->uses[cell];
    for (int i = 0; i < clause->removal_count && !lists; i++)
        marks->crossed[clause->removals[i].cell] |= clause->removals[i].digits;
    bool shows_cells = clause->kind == CLAUSE_PATTERN &&
                       (clause->filling_count || !technique_lists_fillings(clause->technique));
    for (int i = 0; shows_cells && i < clause->cell_count; i++)
        marks->pencil[clause->cells[i]] |=
            marks->after.candidates[clause->cells[i]] & shown_in(marks, clause, i);
    if (clause->left)
        marks->pencil[clause->cell] =
            marks->after.candidates[clause->cell] | (clause->left & marks->shown_digit);
    if (clause->kind == CLAUSE_CHAIN && clause->form == CHAIN_LISTS)
        marks->pencil[clause->other] = marks->after.candidates[clause->other];
    if (clause_places(clause)) {
        marks->circled[clause->cell] = true;
        marks->placed++;
    }
}

static void find_marks(const Moves *moves, Highlights *marks)
{
    const Walkthrough *walk = moves->walk;
    *marks = (Highlights){.after = walk->start};
    for (int i = 0; i < moves->first; i++)
        walk_apply(walk, i, &marks->after);
    int empty_before = marks->after.empty_cells;
    for (int i = moves->first; i < moves->first + moves->count; i++) {
        walk_apply(walk, i, &marks->after);
        const Clause *last =
            walk_clause(walk, walk_move(walk, i)->first + walk_move(walk, i)->count - 1);
        marks->shown_digit =
            clause_places(last) && marks->after.empty_cells == empty_before - 1 ? last->digits : 0;
    }
    for (int i = moves->first; i < moves->first + moves->count; i++)
        for (int j = 0; j < walk_move(walk, i)->count; j++)
            add_marks(marks, walk_clause(walk, walk_move(walk, i)->first + j));
    for (int cell = 0; cell < MAX_CELLS; cell++)
        marks->pencil[cell] =
            marks->after.placed.digits[cell] ? 0 : marks->pencil[cell] | marks->crossed[cell];
}

static bool is_labelled(const Moves *moves)
{
    return !moves->named || moves->named->counts_lines;
}

double diagram_least_side(const Look *look, const Moves *moves)
{
    const Rules *rules = &moves->puzzle->rules;
    bool named_by_pictures = moves->named && moves->named->naming == NAMING_PICTURES;
    double side = fmax(grid_least_side(look, rules->size, rules->marks, false),
                       grid_least_ringed_side(look, rules->size));
    return fmax(side, named_by_pictures * grid_least_picture_side(look, rules->size));
}

double diagram_label_room(const Look *look, const Moves *moves)
{
    return is_labelled(moves) ? grid_label_room(look) : 0;
}

static void draw_named(const Look *look, Page *page, const Moves *moves, Highlights *marks, Box box)
{
    for (int cell = 0; !moves->shows_digit && cell < MAX_CELLS; cell++)
        marks->after.placed.digits[cell] *= !marks->circled[cell];
    grid_draw(page, look,
              &(GridView){.puzzle = moves->puzzle,
                          .digits = &marks->after.placed,
                          .marked = marks->marked,
                          .circled = moves->shows_digit ? marks->circled : NULL,
                          .tags = moves->named->names.tags,
                          .labelled = is_labelled(moves)},
              box.x, box.y, box.width);
}

void diagram_draw(const Look *look, Page *page, const Moves *moves, double x, double y, double side)
{
    Highlights marks;
    find_marks(moves, &marks);
    if (moves->named) {
        draw_named(look, page, moves, &marks, (Box){x, y, side, side});
        return;
    }
    const Rules *rules = &moves->puzzle->rules;
    bool pencil = side >= grid_least_side(look, rules->size, rules->marks, true);
    grid_draw(page, look,
              &(GridView){.puzzle = moves->puzzle,
                          .digits = &marks.after.placed,
                          .pencil = pencil ? marks.pencil : NULL,
                          .crossed = marks.crossed,
                          .marked = marks.placed <= MOST_DIGITS_MARKED ? marks.marked : NULL,
                          .circled = marks.circled,
                          .labelled = true},
              x, y, side);
}

const char *diagram_marks_key(Words *words, bool open, bool crossed)
{
    return words_printf(words, "%s%s%s", open ? words_line(words, "marks-key") : "",
                        open && crossed ? " " : "",
                        crossed ? words_line(words, "crossed-key") : "");
}

/* "A is 3 or 4; B is 4 or 9", or NULL if they are not as few as the pattern needs. */
static const char *choices_in(Words *words, const Clause *pattern, const Position *before,
                              const PlaceNames *names)
{
    const char *text = NULL;
    for (int i = 0; i < pattern->cell_count; i++) {
        int cell = pattern->cells[i];
        if (!names->tags[cell] || digits_count(before->candidates[cell]) > pattern->cell_count)
            return NULL;
        const char *one = say(words, "can-be", "cells", names->tags[cell], "digits",
                              words_digits(words, before->candidates[cell], "list-or"));
        text = text ? say(words, "list-clauses", "others", text, "last", one) : one;
    }
    return words_printf(words, "%s.", text);
}

/* A tag leaves no room for pencil marks, so where a pattern rests on all that its cells may be,
 * that is listed. */
static const char *choices_key(Words *words, const Moves *moves)
{
    const Walkthrough *walk = moves->walk;
    Position before = walk->start;
    for (int move = 0; move < moves->first + moves->count; walk_apply(walk, move++, &before))
        for (int j = 0; move >= moves->first && j < walk_move(walk, move)->count; j++) {
            const Clause *clause = walk_clause(walk, walk_move(walk, move)->first + j);
            if (clause->kind == CLAUSE_PATTERN &&
                techniques[clause->technique].premise == PREMISE_NAKED)
                return choices_in(words, clause, &before, &moves->named->names);
        }
    return NULL;
}

const char *diagram_marks_key_for(Words *words, const Moves *moves)
{
    if (moves->named)
        return choices_key(words, moves);
    Highlights marks;
    find_marks(moves, &marks);
    bool open = false, crossed = false;
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        open |= marks.pencil[cell] & ~marks.crossed[cell];
        crossed |= marks.pencil[cell] & marks.crossed[cell];
    }
    return open || crossed ? diagram_marks_key(words, open, crossed) : NULL;
}

const char *diagram_key(const Look *look, const Rules *rules)
{
    Words *words = look->words;
    return words_printf(words, "%s%s%s", words_line(words, "notation"), rules->box_rows ? " " : "",
                        rules->box_rows ? words_line(words, "notation-boxes") : "");
}

const char *named_moves_text(Words *words, const Moves *moves)
{
    const char *text = moves->named->text, *choices = diagram_marks_key_for(words, moves);
    if (choices)
        text = words_printf(words, "%s %s", choices, text);
    if (moves->asks)
        text = words_printf(words, "%s\n%s", named_question(words, moves->named), text);
    return moves->named->counts_boxes
               ? words_printf(words, "%s %s", text, words_line(words, "notation-boxes"))
               : text;
}
