#include "engine/teach/lessons.h"

#include "engine/solve/ladder.h"

#include <stdlib.h>
#include <string.h>

Walkthrough *example_walk(const Example *example)
{
    return walkthrough_new(&example->graded, (WalkOptions){.start = &example->start,
                                                           .most_digits = example->digits,
                                                           .rung = example->rung,
                                                           .is_strict = example->is_set,
                                                           .in_full = true});
}

enum { FOR_EACH_SORT_MISSED = 20 };

/* Whether it rests on a clue, and not on rows, columns and boxes alone. */
static bool uses_clues(Technique technique)
{
    return technique_shows_variant(technique) || technique_lists_fillings(technique);
}

static int judge_worked_dots(const Walkthrough *walk)
{
    enum { SORTS = 6 };
    bool white = false, black = false, narrowed = false, blank = false, place = false, last = false;
    for (int i = 0; i < (int)walk->clauses->len; i++) {
        const Clause *clause = walk_clause(walk, i);
        white |= clause->kind == CLAUSE_READ && clause->mark == MARK_WHITE &&
                 !digits_single(clause->left);
        black |= clause->kind == CLAUSE_READ && clause->mark == MARK_BLACK &&
                 !digits_single(clause->left);
        narrowed |= clause->kind == CLAUSE_READ && digits_single(clause->left);
        blank |= clause->technique == TECHNIQUE_BLANK_READ;
        place |= clause->kind == CLAUSE_ONLY_PLACE;
        last |= clause->kind == CLAUSE_LAST_CELL;
    }
    return FOR_EACH_SORT_MISSED * (SORTS - white - black - narrowed - blank - place - last +
                                   (walk_clause(walk, 0)->technique != TECHNIQUE_DOT_READ));
}

/* It starts from a clue, shows many sorts of reason, and uses a clue for about half its digits. */
static int judge_worked_variant(const Walkthrough *walk)
{
    enum { MOST_SORTS = 8, FOR_EACH_USE = 6, LONGEST_MOVE = 30 };
    bool seen[CLAUSE_LAST_CELL + 1][MARK_COUNT] = {0};
    int sorts = 0, uses = 0, penalty = 0;
    bool lists_ways = false; /* to fill a cage, which is the whole idea of one */
    for (int i = 0; i < (int)walk->clauses->len; i++) {
        const Clause *clause = walk_clause(walk, i);
        sorts += !seen[clause->kind][clause->mark];
        seen[clause->kind][clause->mark] = true;
        uses += uses_clues(clause->technique);
        lists_ways |= clause->kind == CLAUSE_CAGE && clause->empty > 1 && clause->filling_count;
    }
    for (int i = 0; i < walk_count(walk); i++)
        penalty += 2 * MAX(walk_length(walk, i) - LONGEST_MOVE, 0);
    penalty += 5 * FOR_EACH_SORT_MISSED * (walk->start.rules.marks & ANY_CAGES && !lists_ways);
    penalty += 3 * FOR_EACH_SORT_MISSED * !uses_clues(walk_clause(walk, 0)->technique);
    return penalty + FOR_EACH_SORT_MISSED * MAX(MOST_SORTS - sorts, 0) +
           FOR_EACH_USE * abs(2 * uses - walk_count(walk));
}

int example_judge_worked(Example *example)
{
    const Puzzle *puzzle = &example->graded.puzzle;
    example->start = puzzle->givens;
    example->digits = rules_cells(&puzzle->rules) - puzzle_count_givens(puzzle);
    example->rung = PLAIN_RUNG;
    g_autoptr(Walkthrough) walk = example_walk(example);
    if (!walk->finished || walk_count(walk) != example->digits)
        return USELESS_EXAMPLE;
    return puzzle->rules.marks == DOTS ? judge_worked_dots(walk) : judge_worked_variant(walk);
}

/* Where two levels share a rung and differ by effort, the first teaches rung 1. */
static int highest_rung_of(const Graded *graded)
{
    const LevelPlan *plan = rules_level(&graded->puzzle.rules, graded->level);
    return plan->effort ? 1 : plan->rung;
}

static int lowest_rung_of(const Graded *graded)
{
    return graded->level == LEVEL_EASY
               ? 1
               : MIN(level_top_rung(&graded->puzzle.rules, graded->level - 1) + 1,
                     highest_rung_of(graded));
}

/* A line of dots is told as a shape, so it does not stand for the runs of the top rung. */
static bool is_new_at(const Clause *clause, int rung)
{
    return clause->kind != CLAUSE_LINE && clause->kind != CLAUSE_RECALL &&
           clause->kind != CLAUSE_TAKEN && !clause_places(clause) &&
           techniques[clause->technique].rung >= rung;
}

/* A single is new only to a lesson that was set on it. */
static bool is_taught(const Example *example, const Clause *clause)
{
    if (!example->is_set)
        return is_new_at(clause, lowest_rung_of(&example->graded));
    return clause->technique == example->technique &&
           (is_new_at(clause, 1) || clause->kind == CLAUSE_LINE ||
            (clause_places(clause) && clause->kind != CLAUSE_LAST_CELL));
}

static bool has_mark_to_digit(const Position *board, int cell)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Mark mark = board->marks[cell][side];
        if (mark_is_drawn(mark) && board->placed.digits[board->geometry->neighbours[cell][side]])
            return true;
    }
    return false;
}

enum { SLIGHT = 10, PLAIN = 30, GRAVE = 60, FATAL = 200 };

/* How far a use of the new technique is from the plain form that the lesson's introduction
 * describes. */
static int blemishes(const Walkthrough *walk, const Clause *clause)
{
    const Clause *last = walk_clause(walk, (int)walk->clauses->len - 1);
    int penalty = 4 * techniques[clause->technique].cost;
    if (!rules_variant(&walk->start.rules)->has_own_lines && !uses_clues(clause->technique))
        penalty += FATAL;
    switch (clause->technique) {
    case TECHNIQUE_SHAPE:
    case TECHNIQUE_BETWEEN_BLACK:
        /* An easy lesson does not read dots, so it must not pass over one. */
        return penalty + GRAVE * has_mark_to_digit(&walk->start, last->cell) +
               SLIGHT * (clause->kind != CLAUSE_NEVER || clause->mark != MARK_BLACK);
    case TECHNIQUE_XV_SHAPE:
    case TECHNIQUE_SIGN_SHAPE:
        return penalty + GRAVE * has_mark_to_digit(&walk->start, last->cell) +
               PLAIN * (clause->kind != CLAUSE_NEVER);
    case TECHNIQUE_CAGE_SUM:
        penalty += GRAVE * (clause->filling_count != 1) + FATAL * (clause->cell_count == 1);
        break;
    case TECHNIQUE_TARGET_WAYS:
    case TECHNIQUE_FACTORS:
        penalty += GRAVE * (clause->filling_count != 1) + FATAL * (clause->cell_count == 1) +
                   PLAIN * (clause->technique != TECHNIQUE_FACTORS);
        break;
    case TECHNIQUE_LEFTOVERS:
    case TECHNIQUE_LINE_SUM:
    case TECHNIQUE_LINE_PRODUCT:
        penalty += SLIGHT * clause->cell_count;
        break;
    case TECHNIQUE_TARGET_REST:
    case TECHNIQUE_TARGET_DIGIT:
        penalty += GRAVE;
        break;
    case TECHNIQUE_INNIE:
    case TECHNIQUE_OUTIE:
        penalty += GRAVE * (clause->cell_count > 1);
        break;
    case TECHNIQUE_HIDDEN_CAGE:
    case TECHNIQUE_LARGE_HIDDEN_CAGE:
        /* The ways to make the sum are not listed, so a reader must be able to see them. */
        for (int i = 0; i < clause->cell_count; i++)
            penalty += walk->start.placed.digits[clause->cells[i]] ? FATAL : GRAVE * (i >= 2);
        break;
    case TECHNIQUE_CAGE_REST:
    case TECHNIQUE_CAGE_FIT:
        /* Their levels have what matters more: sums with one way, and the rule of 45. */
        penalty += 2 * GRAVE;
        break;
    case TECHNIQUE_DOT_READ:
    case TECHNIQUE_BAR_READ:
        penalty += PLAIN * (digits_count(clause->left) != 2);
        break;
    case TECHNIQUE_DOT_CHAIN:
    case TECHNIQUE_BAR_CHAIN:
    case TECHNIQUE_XV_CHAIN:
        penalty += PLAIN * (clause->mark == MARK_BLANK) +
                   GRAVE * (clause->form != CHAIN_LISTS || !clause->left) +
                   SLIGHT * digits_count(clause->from);
        break;
    case TECHNIQUE_RUN:
    case TECHNIQUE_BENT_RUN:
    case TECHNIQUE_SQUARE:
        penalty += FATAL * (clause->kind == CLAUSE_DEAD_END ||
                            (!clause->filling_count && clause->kind != CLAUSE_LINE)) +
                   GRAVE * (clause->mark == MARK_BLANK) + PLAIN * abs(clause->cell_count - 3);
        break;
    default:
        /* A pair is not to be seen once one of its cells is filled. */
        penalty += 2 * GRAVE *
                   (techniques[clause->technique].premise == PREMISE_NAKED &&
                    list_has_cell(clause->cells, last->cell, clause->cell_count));
        penalty += GRAVE * (clause->technique == TECHNIQUE_RUN_DIGIT) +
                   FATAL * (clause->kind == CLAUSE_DEAD_END);
    }
    return penalty + PLAIN * (last->kind != CLAUSE_ONLY_DIGIT);
}

/* Where no clue has a technique on rung 1, a lesson on that rung has only the singles to show. */
static bool teaches_singles(const Graded *graded)
{
    return highest_rung_of(graded) == 1 && !(graded->puzzle.rules.marks & ~BARS);
}

/* Whether a single is in a region or on a diagonal, or else rests on a digit that only a diagonal
 * sets against it. */
static bool needs_odd_house(const Walkthrough *walk, const Clause *last)
{
    const Geometry *geometry = walk->start.geometry;
    if (last->house != NO_HOUSE)
        return geometry->houses[last->house].kind > HOUSE_BOX;
    Digits taken = last->digits;
    for (int cell = 0; cell < geometry->cell_count; cell++)
        if (geometry->house_set[cell] & geometry->house_set[last->cell] & ~geometry->diagonals)
            taken |= digit_bit(walk->start.placed.digits[cell]);
    return !geometry->diagonals || taken != geometry->all;
}

/* First the only place, and at the next level the last digit left. */
static int judge_single(Example *example, const Walkthrough *walk)
{
    const Clause *last = walk_clause(walk, (int)walk->clauses->len - 1);
    bool is_place = last->kind == CLAUSE_ONLY_PLACE;
    example->technique = is_place ? TECHNIQUE_HIDDEN_SINGLE : TECHNIQUE_NAKED_SINGLE;
    return 3 * FATAL * (rules_have_odd_houses(&walk->start.rules) && !needs_odd_house(walk, last)) +
           FATAL * (is_place != (example->graded.level == LEVEL_EASY)) +
           FATAL * (last->kind == CLAUSE_LAST_CELL);
}

/* A lesson is best with one use of the level's plainest technique, in few words, on a grid that is
 * neither bare nor nearly full. */
static int judge_moment(Example *example)
{
    g_autoptr(Walkthrough) walk = example_walk(example);
    int cells = walk->start.geometry->cell_count, uses = 0;
    int penalty = abs(walk->start.empty_cells * 20 / cells - 12);
    example->technique = example->is_set ? example->technique : TECHNIQUE_NAKED_SINGLE;
    if (!walk->finished)
        return USELESS_EXAMPLE;
    for (int i = 0; i < walk_count(walk); i++)
        penalty += walk_length(walk, i) + 10;
    if (!example->is_set && teaches_singles(&example->graded))
        return penalty + judge_single(example, walk);
    for (int i = 0; i < (int)walk->clauses->len; i++) {
        const Clause *clause = walk_clause(walk, i);
        if (is_taught(example, clause)) {
            example->technique = clause->technique;
            penalty += blemishes(walk, clause) + 15 * uses++;
        }
        bool is_rival =
            example->is_set && !is_taught(example, clause) && is_new_at(clause, example->rung);
        penalty += 40 * (clause->kind == CLAUSE_LINE || is_rival); /* a second idea */
    }
    return uses ? penalty : example->is_set ? USELESS_EXAMPLE : penalty + USELESS_EXAMPLE / 2;
}

int example_judge_lesson(Example *example)
{
    const Graded *graded = &example->graded;
    Example moment = {*graded,
                      graded->puzzle.givens,
                      .digits = 1,
                      .rung = example->is_set ? graded->rung : highest_rung_of(graded),
                      example->technique,
                      example->is_set};
    g_autoptr(Walkthrough) walk = walkthrough_new(
        graded, (WalkOptions){.is_strict = example->is_set,
                              .rung = level_top_rung(&graded->puzzle.rules, graded->level),
                              .in_full = true});
    int least = USELESS_EXAMPLE;
    bool is_promising = true;
    for (int i = 0; i < (int)walk->clauses->len; i++) {
        const Clause *clause = walk_clause(walk, i);
        is_promising |= is_taught(&moment, clause);
        if (!clause_places(clause))
            continue;
        int penalty = is_promising ? judge_moment(&moment) : USELESS_EXAMPLE;
        if (penalty < least) {
            least = penalty;
            *example = moment;
        }
        moment.start.digits[clause->cell] = (uint8_t)digits_lowest(clause->digits);
        is_promising = teaches_singles(graded);
    }
    return least;
}

static int judge_first_moment(const Example *example)
{
    g_autoptr(Walkthrough) walk = example_walk(example);
    if (!walk->finished || walk_count(walk) > 1)
        return USELESS_EXAMPLE;
    const Clause *first = walk_clause(walk, 0),
                 *last = walk_clause(walk, (int)walk->clauses->len - 1);
    int fullness = abs(walk->start.empty_cells * 20 / walk->start.geometry->cell_count - 10);
    bool shows_mark =
        first->kind == CLAUSE_READ &&
        (first->mark == example->mark || clue_table[first->mark].turned == example->mark);
    if (marks_have(ANY_CAGES, example->mark))
        shows_mark = first->kind == CLAUSE_CAGE && first->mark == example->mark &&
                     first->empty == 1 && first->rest != first->total;
    if (example->mark == MARK_UNKNOWN)
        shows_mark = first->kind == CLAUSE_LAST_CELL &&
                     needs_odd_house(walk, first) == rules_have_odd_houses(&walk->start.rules);
    return walk_length(walk, 0) + 2 * fullness + 2 * FATAL * !shows_mark +
           GRAVE * first->leans_on_missing + GRAVE * (last->kind == CLAUSE_ONLY_PLACE) +
           SLIGHT * (int)walk->clauses->len;
}

int example_judge_first_lesson(Example *example)
{
    Example moment = {example->graded, example->graded.puzzle.givens, .digits = 1,
                      .rung = PLAIN_RUNG, .mark = example->mark};
    g_autoptr(Walkthrough) walk = walkthrough_new(&moment.graded, (WalkOptions){.in_full = true});
    int least = USELESS_EXAMPLE;
    for (int i = 0; i < (int)walk->clauses->len; i++) {
        const Clause *clause = walk_clause(walk, i);
        if (!clause_places(clause))
            continue;
        int penalty = judge_first_moment(&moment);
        if (penalty < least) {
            least = penalty;
            *example = moment;
        }
        moment.start.digits[clause->cell] = (uint8_t)digits_lowest(clause->digits);
    }
    return least;
}

/* Nobody needs a hint to copy the number from a cage of one cell. */
static Grid opening_board(const Graded *graded)
{
    Grid board = graded->puzzle.givens;
    const Groups *groups = &graded->puzzle.groups;
    FOR_EACH_GROUP (group, groups)
        if (group->count == 1 && group->total)
            board.digits[*group_cells(groups, group)] = (uint8_t)group->total;
    return board;
}

Walkthrough *hint_walk(const Graded *graded, const Grid *board)
{
    Grid opening = opening_board(graded);
    return walkthrough_new(
        graded,
        (WalkOptions){.start = board ? board : &opening, .most_digits = 1, .in_full = true});
}

Walkthrough *hints_walk(const Graded *graded, bool is_strict)
{
    Grid opening = opening_board(graded);
    return walkthrough_new(graded,
                           (WalkOptions){.start = &opening,
                                         .is_strict = is_strict || graded->level == LEVEL_EASY,
                                         .in_full = true});
}
