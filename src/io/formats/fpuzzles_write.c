#include "io/formats/fpuzzles.h"

#include "engine/puzzle/houses.h"

#include <string.h>

static json_t *write_grid(const Puzzle *puzzle)
{
    int size = puzzle->rules.size;
    Rules usual = puzzle->rules;
    rules_set_boxes(&usual, true);
    json_t *grid = json_array();
    for (int cell = 0; cell < size * size; cell++) {
        if (cell % size == 0)
            json_array_append_new(grid, json_array());
        int given = puzzle->givens.digits[cell];
        json_t *object = given ? json_pack("{sisb}", "value", given, "given", 1) : json_object();
        /* With no boxes a cell's box is its row, which is just how f-puzzles says so. */
        if (usual.box_rows != puzzle->rules.box_rows || puzzle->rules.boxes == BOXES_JIGSAW)
            json_object_set_new(
                object, "region",
                json_integer(puzzle->rules.boxes ? puzzle_box_of(puzzle, cell) : cell / size));
        json_array_append_new(json_array_get(grid, (size_t)(cell / size)), object);
    }
    return grid;
}

static json_t *write_cells(const uint8_t *cells, int count, int size)
{
    json_t *codes = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(codes,
                              json_sprintf("R%dC%d", cells[i] / size + 1, cells[i] % size + 1));
    return codes;
}

static void add_item(json_t *root, const char *key, json_t *item)
{
    if (!json_object_get(root, key))
        json_object_set_new(root, key, json_array());
    json_array_append_new(json_object_get(root, key), item);
}

static void write_mark(json_t *root, Mark mark, int first, int second, int size)
{
    static const struct {
        const char *key, *value;
    } items[LAST_BOUNDARY_MARK + 1] = {[MARK_WHITE] = {"difference"},
                                       [MARK_BLACK] = {"ratio"},
                                       [MARK_BAR] = {"difference"},
                                       [MARK_X] = {"xv", "X"},
                                       [MARK_V] = {"xv", "V"}};
    bool falls = mark == MARK_GREATER;
    uint8_t pair[] = {(uint8_t)(falls ? second : first), (uint8_t)(falls ? first : second)};
    json_t *cells = write_cells(pair, 2, size);
    if (marks_have(SIGNS, mark))
        add_item(root, "thermometer", json_pack("{s[o]}", "lines", cells));
    else
        add_item(root, items[mark].key,
                 json_pack("{so ss*}", "cells", cells, "value", items[mark].value));
}

static void write_clues(const Puzzle *puzzle, json_t *root)
{
    int size = puzzle->rules.size;
    FOR_EACH_GROUP (group, &puzzle->groups) {
        json_t *cells = write_cells(group_cells(&puzzle->groups, group), group->count, size);
        if (group->mark == MARK_THERMO)
            add_item(root, "thermometer", json_pack("{s[o]}", "lines", cells));
        else
            add_item(root, "killercage",
                     json_pack("{so so*}", "cells", cells, "value",
                               group->total ? json_sprintf("%u", group->total) : NULL));
    }
    for (int below = 0; below < 2; below++)
        for (int cell = 0; cell < size * size; cell++) {
            Mark mark = (below ? puzzle->below : puzzle->right)[cell];
            if (mark != MARK_BLANK)
                write_mark(root, mark, cell, cell + (below ? size : 1), size);
        }
}

static void write_negative(Marks negative, json_t *root)
{
    if (negative & (MARK_BIT(MARK_WHITE) | BARS))
        json_object_set_new(root, "nonconsecutive", json_true());
    if (marks_have(negative, MARK_BLACK))
        add_item(root, "negative", json_string("ratio"));
    if (negative & LETTERS)
        add_item(root, "negative", json_string("xv"));
}

/* Saved files hold these, and a reader looks for them, so they must not change. */
static const char *const clue_sentences[MARK_COUNT] = {
    [MARK_WHITE] = " Digits across a white dot differ by 1.",
    [MARK_BLACK] = " Across a black dot, one is double the other.",
    [MARK_BAR] = " A white dot stands for a bar, which joins consecutive digits.",
    [MARK_X] = " Digits across an X sum to 10.",
    [MARK_V] = " Digits across a V sum to 5.",
    [MARK_LESS] = " A thermometer of two cells stands for a sign: its bulb is the smaller digit.",
    [MARK_THERMO] = " Digits rise along a thermometer from its bulb.",
    [MARK_CAGE] = " The digits in a cage differ, and reach its sum if it has one.",
};

static const char *const negative_sentences[MARK_COUNT] = {
    [MARK_WHITE] = " Neighbours with no dot between them do not differ by 1.",
    [MARK_BLACK] = " Of neighbours with no dot between them, neither is double the other.",
    [MARK_BAR] = " All bars are shown.",
    [MARK_X] = " Neighbours with no letter between them do not sum to 10.",
    [MARK_V] = " Neighbours with no letter between them do not sum to 5.",
};

static void add_sentences(GString *text, const char *const *sentences, Marks marks)
{
    FOR_EACH_BIT (mark, marks)
        g_string_append(text, sentences[mark] ? sentences[mark] : "");
}

char *fpuzzles_own_ruleset(const Rules *rules)
{
    GString *text = g_string_new("");
    g_string_printf(text, "Place 1 to %d once in every row%s.", rules->size,
                    rules->boxes ? ", column and box" : " and column");
    if (rules->diagonals)
        g_string_append(text, " So too on each long diagonal.");
    add_sentences(text, clue_sentences, rules->marks);
    if ((rules->marks & DOTS) == DOTS)
        g_string_append(text, " 1 and 2 may take either dot.");
    if (rules_variant(rules)->has_own_lines)
        g_string_append(text,
                        rules->negative ? " All dots are shown." : " Not all dots are shown.");
    else
        add_sentences(text, negative_sentences, rules->negative);
    if (!rules_variant(rules)->has_own_lines && rules->marks & (DOTS | BARS | LETTERS) &&
        !rules->negative)
        g_string_append(text, " A missing mark says nothing.");
    return g_string_free(text, false);
}

Marks fpuzzles_marks_told(const char *ruleset)
{
    Marks told = 0;
    for (Mark mark = 0; ruleset && mark < MARK_COUNT; mark++)
        told |= clue_sentences[mark] && strstr(ruleset, clue_sentences[mark]) ? MARK_BIT(mark) : 0;
    return told;
}

/* A Kropki is known by its dots, so its setter's words can stand alone. */
static char *write_ruleset(const Rules *rules, const char *setters)
{
    g_autofree char *own = fpuzzles_own_ruleset(rules);
    return setters && rules_variant(rules)->has_own_lines ? g_strdup(setters)
                                                          : g_strjoin("\n\n", own, setters, NULL);
}

void fpuzzles_write(const Graded *graded, const Labels *labels, GString *out)
{
    const Puzzle *puzzle = &graded->puzzle;
    labels = labels ? labels : &(Labels){0};
    g_autofree char *ruleset = write_ruleset(&puzzle->rules, labels->ruleset);
    g_autofree char *title = variant_title(puzzle->rules.variant);
    g_autoptr(json_t) root =
        json_pack("{si ss ss* ss so}", "size", puzzle->rules.size, "title",
                  labels->title ? labels->title : title, "author", labels->author, "ruleset",
                  ruleset, "grid", write_grid(puzzle));
    if (rules_variant(&puzzle->rules)->has_own_lines)
        json_object_update_new(root, json_pack("{s[] s[]}", "difference", "ratio"));
    if (puzzle->rules.diagonals)
        json_object_update_new(root, json_pack("{sb sb}", "diagonal+", true, "diagonal-", true));
    write_clues(puzzle, root);
    write_negative(puzzle->rules.negative, root);
    if (graded->solution.digits[0]) {
        json_t *solution = json_array();
        for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
            json_array_append_new(solution, json_integer(graded->solution.digits[cell]));
        json_object_set_new(root, "solution", solution);
    }
    json_append(root, out);
}
