#include "io/formats/text_grid.h"

#include "base/address.h"
#include "base/limits.h"
#include "base/text.h"
#include "engine/puzzle/houses.h"
#include "io/formats/game_id.h"
#include "io/formats/plain_sudoku.h"
#include "io/formats/text_fields.h"

#include <string.h>

typedef struct {
    char **text;
    int *line;
    GArray *fields; /* of FieldLine */
    Entry *entry;
    Puzzle *puzzle;
    const char *file;
    int grid_lines; /* read so far */
    GArray *prose;
    /* For the right side of each cell, and then its bottom: the line where that is thick, or 0. */
    int thick[2][MAX_CELLS];
} TextGridReader;

#define at_this_line(context, reader) at_line(context, (reader)->file, *(reader)->line)

static bool is_grid_line(const char *line)
{
    return *line == '+' || *line == '|';
}

static void clear_prose_line(void *prose)
{
    g_free(((ProseLine *)prose)->excerpt);
}

GArray *prose_lines_new(void)
{
    GArray *prose = g_array_new(false, false, sizeof(ProseLine));
    g_array_set_clear_func(prose, clear_prose_line);
    return prose;
}

bool text_grid_pass_over(const char *text, int line, GArray *prose)
{
    bool telephone = *text == '+' && g_ascii_isdigit(text[1]);
    if ((is_grid_line(text) && !telephone) || field_recognise(text))
        return false;
    if (prose->len <= LIMIT_ERRORS)
        g_array_append_vals(prose, &(ProseLine){line, text_excerpt(text)}, 1);
    return true;
}

static char *next_line(TextGridReader *reader)
{
    for (char *line = NULL; (line = text_next_line(reader->text));) {
        ++*reader->line;
        line = text_grid_clean_line(line);
        reader->grid_lines += is_grid_line(line);
        if (!text_grid_is_remark(line))
            return line;
    }
    return NULL;
}

/* What was typed, or what a mail program made of it, as one of + - = | # . or a mark or digit. */
static char plain_character(gunichar c)
{
    if (c == 'O' || c == 'w' || c == 'W' || c == 0x25cb || c == 0x25e6)
        return 'o';
    if (c == 'b' || c == 'B' || c == 0x25cf || c == 0x2022)
        return '*';
    if (c == 'x' || c == 0xd7)
        return 'X';
    if (g_unichar_type(c) == G_UNICODE_DASH_PUNCTUATION)
        return '-';
    if (c == '_' || c == 0xb7)
        return '.';
    return (char)(g_unichar_isspace(c) ? ' ' : c < 128 ? c : '?');
}

/* MARK_UNKNOWN if it is none. Between two columns a v can only be the letter. */
static Mark mark_of_character(char c, bool below)
{
    for (Mark mark = MARK_WHITE; mark <= LAST_BOUNDARY_MARK; mark++)
        if (text_grid_character(mark, below) == (below || c != 'v' ? c : 'V'))
            return mark;
    return MARK_UNKNOWN;
}

/* How many columns, or else rows, come before the first thick line. 0 if there is none. */
static int first_thick(const TextGridReader *reader, bool below)
{
    int size = reader->puzzle->rules.size;
    for (int line = 0; line < size; line++)
        for (int along = 0; along < size; along++)
            if (reader->thick[below][below ? line * size + along : along * size + line])
                return line + 1;
    return 0;
}

static bool check_thick(const TextGridReader *reader, bool below, Context *context)
{
    const Puzzle *puzzle = reader->puzzle;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        if (reader->thick[below][cell] &&
            puzzle_box_of(puzzle, cell) ==
                puzzle_box_of(puzzle, cell + (below ? puzzle->rules.size : 1)))
            return fail_input(at_line(context, reader->file, reader->thick[below][cell]),
                              "this thick line (# or =) is not on the edge of a box" REMEDY
                              "mend it, or state the boxes above the grid, as in boxes: 2x3 or "
                              "regions: 1112/1222/3334/3444");
    return true;
}

/* Unless the boxes are stated, the thick lines show them. Returns whether they do. */
static bool find_boxes(TextGridReader *reader)
{
    Rules *rules = &reader->puzzle->rules;
    int rows = first_thick(reader, true), columns = first_thick(reader, false);
    if (rules->box_rows || !(rows || columns))
        return rows || columns;
    return rules_with_boxes(rules, rows ? rows : rules->size / columns,
                            columns ? columns : rules->size / rows, NULL);
}

/* +---+-o-+-*-+---+ */
static bool read_boundaries(TextGridReader *reader, const char *line, int row, Context *context)
{
    Puzzle *puzzle = reader->puzzle;
    int size = puzzle->rules.size, column = -1;
    bool inner = row > 0 && row < size, good = *line == '+';
    for (; good && *line; line = g_utf8_next_char(line)) {
        char c = plain_character(g_utf8_get_char(line));
        if (c == '+') {
            column++;
        } else if (mark_of_character(c, true) != MARK_UNKNOWN) {
            good = inner && column < size && !puzzle->below[(row - 1) * size + column];
            if (good)
                puzzle->below[(row - 1) * size + column] = (uint8_t)mark_of_character(c, true);
        } else if (c == '=') {
            if (inner && column < size)
                reader->thick[true][(row - 1) * size + column] = *reader->line;
        } else {
            good = c == '-' || c == ' ';
        }
    }
    return (good && column == size) ||
           fail_input(context, "expected a line of %d boundaries between + signs, each %s", size,
                      inner ? "--- or with one of o * X V ^ v in it" : "---");
}

/* | . o 3 * . | . | */
static bool read_cells(TextGridReader *reader, const char *line, int row, Context *context)
{
    Puzzle *puzzle = reader->puzzle;
    int size = puzzle->rules.size, column = 0;
    bool good = *line++ == '|', filled = false;
    for (; good && *line; line = g_utf8_next_char(line)) {
        char c = plain_character(g_utf8_get_char(line));
        int cell = row * size + column;
        if (c == ' ')
            continue;
        good = column < size;
        if (good && (c == '.' || (c >= '1' && c <= '0' + size))) {
            good = !filled;
            filled = true;
            puzzle->givens.digits[cell] = c == '.' ? 0 : (uint8_t)(c - '0');
        } else if (good) {
            filled = false;
            Mark mark = mark_of_character(c, false);
            good = ++column < size ? mark != MARK_UNKNOWN || c == '|' || c == '#' : c == '|';
            puzzle->right[cell] = mark == MARK_UNKNOWN ? MARK_BLANK : (uint8_t)mark;
            if (c == '#' && column < size)
                reader->thick[false][cell] = *reader->line;
        }
    }
    return (good && column == size) || fail_input(context,
                                                  "expected row %d: %d cells, each . or 1 to %d, "
                                                  "with one of | o * X V < > between them "
                                                  "and | at both ends",
                                                  row + 1, size, size);
}

static bool read_drawn_grid(TextGridReader *reader, const char *content, Context *context)
{
    Puzzle *puzzle = reader->puzzle;
    long long corners = 0;
    for (const char *c = content; *c; c++)
        corners += *c == '+';
    if (!rules_for_file(corners - 1, &puzzle->rules, at_this_line(context, reader)) ||
        !read_boundaries(reader, content, 0, at_this_line(context, reader)))
        return false;
    for (int half = 0; half < 2 * puzzle->rules.size; half++) {
        content = next_line(reader);
        Context *here = at_this_line(context, reader);
        if (!content)
            return fail_input(here,
                              "the grid is cut short" REMEDY "it needs %d rows and a bottom line",
                              puzzle->rules.size);
        if (!(half % 2 ? read_boundaries : read_cells)(reader, content, (half + 1) / 2, here))
            return false;
    }
    return true;
}

/* Reads up to a grid. `top` is then the first line of a drawn one, or NULL for a plain sudoku. */
static bool read_fields(TextGridReader *reader, const char **top, Context *context)
{
    while (!plain_sudoku_starts(*reader->text)) {
        char *content = text_next_line(reader->text);
        if (!content)
            return fail_input(at_this_line(context, reader),
                              "no grid follows" REMEDY
                              "rules go above their grid, which starts with a line like +---+---+");
        ++*reader->line;
        content = text_grid_clean_line(content);
        reader->grid_lines += is_grid_line(content);
        if (*content == '+') {
            *top = content;
            break;
        }
        bool is_puzzle = *content == '{' || link_recognise(content) || game_id_recognise(content);
        if (!text_grid_is_remark(content) &&
            (is_puzzle || !text_grid_pass_over(content, *reader->line, reader->prose)) &&
            !fields_add(reader->fields, content, *reader->line, at_this_line(context, reader)))
            return false;
    }
    return true;
}

/* Stops at a puzzle in another form, or at the first line after the grid. */
static void skip_rest(TextGridReader *reader)
{
    while (**reader->text) {
        g_autofree char *copy = g_strndup(*reader->text, strcspn(*reader->text, "\n"));
        const char *line = text_grid_clean_line(copy);
        if (*line == '{' || link_recognise(line) || game_id_recognise(line) ||
            plain_sudoku_starts(*reader->text) ||
            (reader->grid_lines && *line && !is_grid_line(line)))
            return;
        reader->grid_lines += is_grid_line(line);
        text_next_line(reader->text);
        ++*reader->line;
    }
}

static bool read_plain(TextGridReader *reader, Context *context)
{
    Entry *entry = reader->entry;
    PlainExtras extras = {0};
    bool good = plain_sudoku_read(reader->text, reader->line, entry, &extras, context);
    g_autofree char *words = extras.words;
    if (!good)
        return false;
    if (words && reader->prose->len <= LIMIT_ERRORS)
        g_array_append_vals(reader->prose, &(ProseLine){*reader->line, text_excerpt(words)}, 1);
    entry->stated_solution = extras.solution;
    entry->assumed = extras.shows_boxes ? 0 : ASSUMED_BOXES;
    if (!fields_apply(reader->fields, VARIANT_SUDOKU, entry, context))
        return false;
    /* These forms mean boxes, so only a shape that is not square is in doubt. */
    if (reader->puzzle->rules.box_rows == reader->puzzle->rules.box_columns)
        entry->assumed &= ~(unsigned)ASSUMED_BOXES;
    return true;
}

/* Only its case tells the sign v from the letter V, so a slip must not make another puzzle. */
static bool check_signs_and_letters(const TextGridReader *reader, Context *context)
{
    Marks marks = reader->puzzle->rules.marks;
    const FieldLine *variant = fields_find(reader->fields, FIELD_VARIANT);
    return !(marks & SIGNS && marks & LETTERS) ||
           (variant && g_ascii_strcasecmp(variant->value, variant_code(VARIANT_MIXED)) == 0) ||
           fail_input(context,
                      "this grid has both signs and letters: between rows, v is a sign and V a "
                      "letter" REMEDY "correct the case, or put variant: mixed above the grid");
}

bool text_grid_read(char **text, int *line, Entry *entry, GArray *prose, Context *context)
{
    g_autoptr(GArray) fields = g_array_new(false, false, sizeof(FieldLine));
    TextGridReader reader = {.text = text,
                             .line = line,
                             .fields = fields,
                             .entry = entry,
                             .puzzle = &entry->graded.puzzle,
                             .file = entry->file,
                             .prose = prose};
    const char *top = NULL;
    if (!read_fields(&reader, &top, context) || (top && !read_drawn_grid(&reader, top, context))) {
        skip_rest(&reader);
        return false;
    }
    if (!top)
        return read_plain(&reader, context);
    entry->assumed = find_boxes(&reader) ? 0 : ASSUMED_BOXES;
    return fields_apply(fields, VARIANT_KROPKI, entry, context) &&
           check_signs_and_letters(&reader, context) && check_thick(&reader, true, context) &&
           check_thick(&reader, false, context);
}
