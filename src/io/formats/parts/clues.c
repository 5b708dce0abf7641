#include "io/formats/parts/clues.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

bool rules_for_file(long long size, Rules *rules, Context *context)
{
    if (size < 0)
        return fail_input(context, "a puzzle needs \"size\", a whole number from %d to %d",
                          MIN_SIZE, MAX_SIZE);
    if (size < MIN_SIZE || size > MAX_SIZE)
        return fail_input(context, "size %lld is not supported" REMEDY "sizes run from %d to %d",
                          size, MIN_SIZE, MAX_SIZE);
    *rules = rules_default(VARIANT_KROPKI, (int)size);
    rules->one_two_black = false;
    return true;
}

bool rules_with_boxes(Rules *rules, long long rows, long long columns, Context *context)
{
    if (rows < 2 || columns < 2 || rows > MAX_SIZE || columns > MAX_SIZE ||
        rows * columns != rules->size)
        return fail_input(context,
                          "these boxes do not tile a %d×%d grid" REMEDY
                          "give rows and columns, each 2 or more, whose product is %d, or no boxes",
                          rules->size, rules->size, rules->size);
    rules->box_rows = (uint8_t)rows;
    rules->box_columns = (uint8_t)columns;
    return true;
}

GridText grid_text(const Grid *grid, int size)
{
    GridText text = {0};
    for (int cell = 0; cell < size * size; cell++)
        text.text[cell] = ".123456789"[grid->digits[cell]];
    return text;
}

Mark mark_of_letter(char letter)
{
    for (Mark mark = MARK_BLANK; mark <= LAST_BOUNDARY_MARK; mark++)
        if (clue_table[mark].letter == g_ascii_tolower(letter))
            return mark;
    return MARK_UNKNOWN;
}

int cell_of_code(const char *code, int size)
{
    if (!code || strlen(code) != 4 || g_ascii_tolower(code[0]) != 'r' ||
        g_ascii_tolower(code[2]) != 'c')
        return -1;
    int row = code[1] - '1', column = code[3] - '1';
    return row >= 0 && row < size && column >= 0 && column < size ? row * size + column : -1;
}

bool cells_are_side_by_side(int a, int b, int size)
{
    return abs(a / size - b / size) + abs(a % size - b % size) == 1;
}

static bool cells_touch(int a, int b, int size)
{
    return abs(a / size - b / size) <= 1 && abs(a % size - b % size) <= 1;
}

static bool read_cells(const char *group, Mark mark, const json_t *codes, int size, uint8_t *cells,
                       Context *context)
{
    for (size_t i = 0; i < json_array_size(codes); i++) {
        const char *code = json_string_value(json_array_get(codes, i));
        int cell = cell_of_code(code, size);
        if (cell < 0) {
            g_autofree char *excerpt = text_excerpt(code ? code : "?");
            return fail_input(context,
                              "\"%s\" in %s is no cell of the grid" REMEDY
                              "name cells from r1c1 to r%dc%d",
                              excerpt, group, size, size);
        }
        if (memchr(cells, cell, i))
            return fail_input(context, "%s has %s twice" REMEDY "list each cell once", group, code);
        if (mark == MARK_THERMO && i > 0 && !cells_touch(cells[i - 1], cell, size))
            return fail_input(context,
                              "%s jumps from %s to %s" REMEDY
                              "list every cell that it passes through, from the bulb",
                              group, cell_code(size, cells[i - 1]).text, code);
        cells[i] = (uint8_t)cell;
    }
    return true;
}

bool group_read(Puzzle *puzzle, Mark mark, const json_t *codes, long long sum, size_t number,
                Context *context)
{
    const char *noun = mark == MARK_CAGE ? "cage" : "thermometer";
    const char *first = json_string_value(json_array_get(codes, 0));
    g_autofree char *group = first && g_regex_match_simple("^r\\dc\\d$", first, G_REGEX_CASELESS, 0)
                                 ? g_strdup_printf("the %s at %s", noun, first)
                             : number ? g_strdup_printf("%s %zu", noun, number)
                                      : g_strconcat("this ", noun, NULL);
    int size = puzzle->rules.size, fewest = mark == MARK_CAGE ? 1 : 2;
    int highest_sum = size * (size + 1) / 2, count = (int)json_array_size(codes);
    uint8_t cells[MAX_SIZE] = {0};
    if (count < fewest || count > size)
        return fail_input(context,
                          "%s has %d cell%s" REMEDY
                          "list %d to %d, as its digits all differ, each like \"r1c1\"",
                          group, count, text_plural(count), fewest, size);
    if (sum < 0 || sum > highest_sum)
        return fail_input(context,
                          "the sum of %s is not a whole number from 1 to %d" REMEDY
                          "correct it, or leave it out",
                          group, highest_sum);
    if (!read_cells(group, mark, codes, size, cells, context))
        return false;
    return groups_add(&puzzle->groups, mark, (int)sum, cells, count) ||
           fail_input(context,
                      "%s is over the limit of %d thermometers and cages, with %d cells in "
                      "all" REMEDY "join thermometers that run on, or use signs for short ones",
                      group, MAX_GROUPS, MAX_GROUPED_CELLS);
}

bool negative_read(const char *name, Rules *rules, Context *context)
{
    Mark mark = name && strlen(name) == 1 ? mark_of_letter(*name) : MARK_UNKNOWN;
    if (marks_have(DOTS | LETTERS, mark)) {
        rules->negative |= MARK_BIT(mark);
        return true;
    }
    g_autofree char *excerpt = text_excerpt(name ? name : "?");
    return fail_input(context,
                      "kropki knows no negative rule for \"%s\"" REMEDY "list only w, b, x and v",
                      excerpt);
}

bool variant_read(const char *name, Variant *label, Context *context)
{
    g_autofree char *key = text_to_key(name ? name : "?");
    for (*label = 0; *label < VARIANT_COUNT; ++*label)
        if (strcmp(key, variant_code(*label)) == 0)
            return true;
    g_autofree char *excerpt = text_excerpt(key), *names = g_strjoinv(", ", (char **)variant_names);
    return fail_input(context, "kropki does not know the variant \"%s\"" REMEDY "use %s or mixed",
                      excerpt, names);
}

char *variant_title(Variant variant)
{
    char *title = g_strdup(variant_code(variant));
    bool is_initials = strlen(title) <= 2;
    for (char *c = title; *c; c++)
        if (is_initials || c == title || c[-1] == '-')
            *c = g_ascii_toupper(*c);
    return g_strdelimit(title, "-", ' ');
}

void classify_labelled(Puzzle *puzzle, Variant label, Context *context)
{
    puzzle_classify(puzzle, label);
    if (label != VARIANT_MIXED && label != puzzle->rules.variant)
        warn(context,
             "the variant is given as %s, but its clues make it %s" REMEDY
             "make sure that no clue is missing",
             variant_code(label), variant_code(puzzle->rules.variant));
}

const char *family_noun(Marks marks)
{
    return marks == DOTS      ? "dot"
           : marks == BARS    ? "bar"
           : marks == LETTERS ? "letter"
           : marks == SIGNS   ? "sign"
                              : "mark";
}
