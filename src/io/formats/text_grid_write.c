#include "io/formats/text_grid.h"

#include "engine/puzzle/houses.h"
#include "engine/puzzle/identity.h"
#include "io/formats/groups.h"

static void write_field(GString *out, const char *key, const char *value)
{
    if (!value)
        return;
    g_autofree char *one_line = g_strdelimit(g_strdup(value), "\r\n", ' ');
    g_string_append_printf(out, "%s: %s\n", key, one_line);
}

static void write_legend(const Rules *rules, GString *out)
{
    static const char *const legends[MARK_COUNT] = {
        [MARK_WHITE] = "o: the digits differ by 1.",
        [MARK_BLACK] = "*: one is double.",
        [MARK_BAR] = "o: the digits differ by 1.",
        [MARK_X] = "X: they sum to 10.",
        [MARK_V] = "V: they sum to 5.",
        [MARK_LESS] = "< > ^ v point at the smaller digit.",
        [MARK_THERMO] = "Digits rise along a thermo from its first cell.",
        [MARK_CAGE] = "A cage's digits differ, and reach its sum."};
    g_autofree char *title = variant_title(rules->variant);
    g_string_append_printf(out, "# %s: put 1 to %d once in every row%s%s.\n", title, rules->size,
                           rules->boxes ? ", column and box" : " and column",
                           rules->diagonals ? ", and on both diagonals" : "");
    const char *before = "# ";
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (marks_have(rules->marks, mark) && legends[mark]) {
            g_string_append_printf(out, "%s%s", before, legends[mark]);
            before = rules->variant == VARIANT_MIXED ? "\n# " : "  ";
        }
    if (rules->marks & OPERATIONS)
        g_string_append_printf(
            out, "%sA cage's digits give its number by its sign, and may repeat.", before);
    if (rules_variant(rules)->has_own_lines)
        g_string_append_printf(out, "  No dot: %s.", rules->negative ? "neither" : "anything");
    else if (rules->negative)
        g_string_append(out, "\n# All of the marks in negative are shown.");
    g_string_append(out, rules->marks ? "\n" : "");
}

static void write_clue_fields(const Puzzle *puzzle, GString *out)
{
    const Rules *rules = &puzzle->rules;
    write_field(out, "variant", variant_code(rules->variant));
    if (rules->marks & (DOTS | BARS | LETTERS)) {
        g_string_append(out, rules->negative ? "negative:" : "negative: none");
        for (Mark mark = 0; mark <= LAST_BOUNDARY_MARK; mark++)
            if (marks_have(rules->negative, mark))
                g_string_append_printf(out, " %c", clue_table[mark].letter);
        g_string_append_c(out, '\n');
    }
    FOR_EACH_GROUP (group, &puzzle->groups) {
        g_string_append_printf(out, "%s: ", group_format(group->mark)->field);
        group_write_cells(puzzle, group, " ", out);
        if (group->total)
            g_string_append_printf(out, " = %u%s", group->total,
                                   operations_text(MARK_BIT(group->mark)).text);
        g_string_append_c(out, '\n');
    }
}

static void write_heading(const Graded *graded, const Labels *labels, GString *out)
{
    const Rules *rules = &graded->puzzle.rules;
    g_autofree char *boxes = g_strdup_printf("%dx%d", rules->box_rows, rules->box_columns);
    write_legend(rules, out);
    write_field(out, "title", labels ? labels->title : NULL);
    write_field(out, "author", labels ? labels->author : NULL);
    write_field(out, "ruleset", labels ? labels->ruleset : NULL);
    write_field(out, "id", puzzle_id(&graded->puzzle).text);
    write_field(out, "level", graded->solution.digits[0] ? level_names[graded->level] : NULL);
    write_field(out, "boxes", rules->box_rows ? boxes : rules->boxes ? "jigsaw" : "none");
    if (rules->boxes == BOXES_JIGSAW)
        write_field(out, "regions", regions_text(&graded->puzzle).text);
    write_field(out, "diagonals", rules->diagonals ? "yes" : NULL);
    if (!rules_variant(rules)->has_one_two) {
        write_clue_fields(&graded->puzzle, out);
        return;
    }
    write_field(out, "dots", rules->negative ? "all" : "some");
    write_field(out, "one-two", rules->one_two_black ? "black" : "either");
}

char text_grid_character(Mark mark, bool below)
{
    static const char characters[LAST_BOUNDARY_MARK + 1][2] = {
        [MARK_WHITE] = {'o', 'o'},  [MARK_BLACK] = {'*', '*'}, [MARK_BAR] = {'o', 'o'},
        [MARK_X] = {'X', 'X'},      [MARK_V] = {'V', 'V'},     [MARK_LESS] = {'<', '^'},
        [MARK_GREATER] = {'>', 'v'}};
    return characters[mark][below];
}

static bool parts_boxes(const Puzzle *puzzle, int cell, int next)
{
    return puzzle_box_of(puzzle, cell) != puzzle_box_of(puzzle, next);
}

void text_grid_write(const Graded *graded, const Labels *labels, GString *out)
{
    const Puzzle *puzzle = &graded->puzzle;
    int size = puzzle->rules.size;
    write_heading(graded, labels, out);
    for (int row = 0; row <= size; row++) {
        for (int column = 0; column < size; column++) {
            int cell = row * size + column;
            char rule = row > 0 && row < size && parts_boxes(puzzle, cell - size, cell) ? '=' : '-';
            Mark above = row > 0 ? puzzle->below[cell - size] : MARK_BLANK;
            g_string_append_printf(out, "+%c%c%c", rule,
                                   above ? text_grid_character(above, true) : rule, rule);
        }
        g_string_append(out, row < size ? "+\n|" : "+\n");
        for (int column = 0; row < size && column < size; column++) {
            int cell = row * size + column;
            char bar = column + 1 < size && parts_boxes(puzzle, cell, cell + 1) ? '#' : '|';
            g_string_append_printf(
                out, " %c %c", digit_character(puzzle->givens.digits[cell]),
                puzzle->right[cell] ? text_grid_character(puzzle->right[cell], false) : bar);
        }
        g_string_append_c(out, '\n');
    }
}
