#include "io/formats/clues.h"

#include "base/text.h"
#include "engine/puzzle/houses.h"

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

static bool check_region(const Puzzle *puzzle, int region, Context *context)
{
    int size = puzzle->rules.size;
    Cells cells = {0};
    for (int cell = 0; cell < size * size; cell++)
        cells = puzzle->regions[cell] == region ? cells_either(cells, cells_just(cell)) : cells;
    int count = cells_count(cells);
    bool is_joined = cells_are_joined(cells, size);
    CellCode first = cell_code(size, cells_take(&cells));
    if (count != size)
        return fail_input(context,
                          "the region at %s has %d cell%s" REMEDY "give each of the %d regions %d",
                          first.text, count, text_plural(count), size, size);
    return is_joined || fail_input(context,
                                   "the region at %s is in pieces, which lines cannot show" REMEDY
                                   "join its cells side by side",
                                   first.text);
}

/* Whether the regions are rectangles of so many rows. */
static bool are_rectangles(const Puzzle *puzzle, int rows)
{
    int size = puzzle->rules.size;
    bool are = size % rows == 0;
    for (int cell = 0; are && cell < size * size; cell++)
        are = puzzle->regions[cell] == cell / size / rows * rows + cell % size / (size / rows);
    return are;
}

bool regions_read(Puzzle *puzzle, const uint8_t *numbers, Context *context)
{
    Rules *rules = &puzzle->rules;
    rules_set_jigsaw(rules);
    puzzle_set_regions(puzzle, numbers);
    for (int region = 0; region < rules->size; region++)
        if (!check_region(puzzle, region, context))
            return false;
    for (int rows = 1; rows <= rules->size; rows++)
        if (are_rectangles(puzzle, rows)) {
            memset(puzzle->regions, 0, sizeof puzzle->regions);
            rules_set_boxes(rules, false);
            rules_with_boxes(rules, rows, rules->size / rows, NULL);
            break;
        }
    return true;
}

bool regions_parse(Puzzle *puzzle, const char *text, Context *context)
{
    uint8_t numbers[MAX_CELLS];
    int count = 0, cells = rules_cells(&puzzle->rules);
    for (; text && g_ascii_isalnum(*(text += strspn(text, "/ ,"))) && count < cells; text++)
        numbers[count++] = (uint8_t)g_ascii_tolower(*text);
    return text && !*text && count == cells
               ? regions_read(puzzle, numbers, context)
               : fail_input(context,
                            "the regions must be %d characters" REMEDY
                            "give each cell its region's number, from 1 to %d, row by row",
                            cells, puzzle->rules.size);
}

GridText regions_text(const Puzzle *puzzle)
{
    GridText text = {0};
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        text.text[cell] = digit_character(puzzle->regions[cell] + 1);
    return text;
}

bool boxes_assume(Rules *rules)
{
    rules_set_boxes(rules, rules->size >= rules_variant(rules)->boxes_from);
    return rules_variant(rules)->boxes_from <= MAX_SIZE;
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
    const VariantInfo *named = &variant_table[label];
    bool names_houses = (named->has_regions && puzzle->rules.boxes == BOXES_JIGSAW) ||
                        (named->has_diagonals && puzzle->rules.diagonals) ||
                        (label == VARIANT_SUDOKU && !puzzle->rules.marks);
    if (label != VARIANT_MIXED && label != puzzle->rules.variant && !names_houses)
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
