#include "io/formats/clues.h"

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
    rules->boxes = BOXES_RECTANGLES;
    rules->box_rows = (uint8_t)rows;
    rules->box_columns = (uint8_t)columns;
    return true;
}

GridText grid_text(const Grid *grid, int size)
{
    GridText text = {0};
    for (int cell = 0; cell < size * size; cell++)
        text.text[cell] = digit_character(grid->digits[cell]);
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

void group_write_cells(const Puzzle *puzzle, const Group *group, const char *joint, GString *out)
{
    for (int i = 0; i < group->count; i++)
        g_string_append(g_string_append(out, i ? joint : ""),
                        cell_code(puzzle->rules.size, group_cells(&puzzle->groups, group)[i]).text);
}
