#include "io/formats/plain_sudoku.h"

#include "base/text.h"
#include "io/formats/text_grid.h"

#include <string.h>

#define EMPTY_CELLS ".0_xX*?"
#define CELLS EMPTY_CELLS "123456789"
#define GAPS " \t,;\""

enum {
    FEWEST_ROWS = 3,        /* fewer lines of digits may be anything */
    SURELY_A_PUZZLE = 30,   /* so many cells on a line are a puzzle, if a damaged one */
    FEWEST_OWN_CORNERS = 5, /* a line with so many + signs belongs to a text grid */
};

/* A line of cells, with whatever gaps and bars between them. */
typedef struct {
    int count, highest;
    int first_bar; /* how many cells come before the first bar that follows one */
    bool has_digit, has_empty;
    uint8_t digits[MAX_CELLS];
} Row;

/* The count is 0 if the text has anything else. */
static Row row_of(const char *text, size_t length)
{
    Row row = {0};
    for (const char *c = text; c < text + length; c++) {
        if (*c == '|' || *c == '!')
            row.first_bar = row.first_bar ? row.first_bar : row.count;
        else if (strchr(CELLS, *c)) {
            int digit = strchr(EMPTY_CELLS, *c) ? 0 : *c - '0';
            row.digits[row.count++ % MAX_CELLS] = (uint8_t)digit;
            row.highest = MAX(row.highest, digit);
            row.has_empty |= digit == 0;
            row.has_digit |= g_ascii_isdigit(*c);
        } else if (!strchr(GAPS, *c))
            return (Row){0};
    }
    return row;
}

static bool has_boxes(int size)
{
    return size >= MIN_SIZE && size <= MAX_SIZE &&
           rules_set_boxes(&(Rules){.size = (uint8_t)size}, true);
}

/* The size of the puzzle that has so many cells, or 0. */
static int size_with(int cells)
{
    for (int size = MIN_SIZE; size <= MAX_SIZE; size++)
        if (size * size == cells && has_boxes(size))
            return size;
    return 0;
}

/* In a collection, an id or a rating may stand before the puzzle, and a dash for an empty cell.
 * Only a long field is taken so, since a short one may be any number. */
static Row puzzle_among_fields(const char *line, size_t *end)
{
    enum { MOST_FIELDS = 6 };
    const char *field = line;
    for (int i = 0; i < MOST_FIELDS && *field && !strchr("#{/<", *line); i++) {
        field += strspn(field, GAPS "|:");
        size_t length = strcspn(field, GAPS "|:");
        g_autofree char *cells =
            g_strdelimit(g_strndup(field, MIN(length, MAX_CELLS + 1)), "-", '.');
        Row row = row_of(cells, strlen(cells));
        field += length;
        if (row.count >= SURELY_A_PUZZLE && size_with(row.count) && row.has_digit &&
            row.has_empty) {
            *end = (size_t)(field - line);
            return row;
        }
    }
    return (Row){0};
}

/* The cells of a line that is a whole puzzle, or else a count of 0. Something may stand round them,
 * such as a solution or a rating, unless they have gaps of their own. */
static Row whole_puzzle_on(const char *line, size_t *end)
{
    Row row = puzzle_among_fields(line, end);
    if (row.count)
        return row;
    *end = strspn(line, "\"" CELLS);
    row = row_of(line, *end);
    if (!size_with(row.count) || (line[*end] && !strchr(GAPS ":#", line[*end])))
        row = row_of(line, *end = strlen(line));
    bool is_sound = size_with(row.count) && row.highest <= size_with(row.count);
    return row.has_digit && row.has_empty && (is_sound || row.count >= SURELY_A_PUZZLE) ? row
                                                                                        : (Row){0};
}

bool plain_sudoku_is_header(const char *line)
{
    return g_regex_match_simple(
        "^(?=.*\\b(puzzles?|quizzes|question|givens)\\b)[\\w\" ]++([,;\\t][\\w\"][\\w\" ]*+)++$",
        line, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* A spreadsheet's row, in which an empty cell is an empty field. The count is 0 if it is none. */
static Row fields_row(const char *text)
{
    Row row = {.count = 1};
    for (; *text && *text != '\n'; text++) {
        if (strchr(",;\t", *text) && row.count <= MAX_SIZE)
            row.count++;
        else if (*text >= '1' && *text <= '9' && !row.digits[row.count - 1])
            row.digits[row.count - 1] = (uint8_t)(*text - '0');
        else if (!strchr(" \"", *text))
            return (Row){0};
    }
    for (int i = 0; i < row.count; i++) {
        row.highest = MAX(row.highest, row.digits[i]);
        row.has_empty |= !row.digits[i];
    }
    return row.count >= MIN_SIZE ? row : (Row){0};
}

static bool is_ruling(const char *line)
{
    int corners = 0;
    for (const char *c = line; *c; c++)
        corners += *c == '+';
    return corners < FEWEST_OWN_CORNERS && strpbrk(line, "-=") && !line[strspn(line, "-=+*|!.:' ")];
}

static char *peek_line(const char *text)
{
    char *copy = g_strndup(text, strcspn(text, "\n"));
    const char *line = text_grid_clean_line(copy);
    return memmove(copy, line, strlen(line) + 1);
}

/* Lines of cells with nothing but rulings and single empty lines between them. */
typedef struct {
    Row rows[MAX_SIZE];
    int lines[MAX_SIZE];       /* of each row, counting the block's first line as 1 */
    int count, size;           /* how many rows there are, and how many cells the first has */
    bool has_empty, has_digit; /* a mark for an empty cell counts as a digit */
    int length;                /* in lines */
} Block;

static Block block_at(const char *text)
{
    Block block = {0};
    for (int line = 1; *text && line <= block.length + 2; line++) {
        g_autofree char *content = peek_line(text);
        Row row = fields_row(text);
        text += strcspn(text, "\n");
        text += *text == '\n';
        bool is_full = block.count && block.count == MIN(block.size, MAX_SIZE);
        row = row.count ? row : row_of(content, strlen(content));
        if (row.count >= MIN_SIZE - 1 && row.count <= MAX_SIZE + 1 && !is_full) {
            block.size = block.count ? block.size : row.count;
            block.lines[block.count] = block.length = line;
            block.rows[block.count++] = row;
            block.has_empty |= row.has_empty;
            block.has_digit |= row.highest > 0 || strpbrk(content, EMPTY_CELLS);
        } else if (is_ruling(content) && (block.count || line == 1)) {
            block.length = line;
        } else if (*content || is_full || !block.count) {
            break;
        }
    }
    return block;
}

bool plain_sudoku_starts(const char *text)
{
    g_autofree char *line = peek_line(text);
    size_t length = 0;
    if (whole_puzzle_on(line, &length).count)
        return true;
    Block block = block_at(text);
    return block.count >= FEWEST_ROWS && block.has_empty && block.has_digit;
}

static bool check_digits(const Row *row, int size, Context *context)
{
    return row->highest <= size ||
           fail_input(context, "a %d×%d sudoku cannot have a %d" REMEDY "use 1 to %d, and . or 0",
                      size, size, row->highest, size);
}

static bool read_line(char *line, Puzzle *puzzle, PlainExtras *extras, Context *context)
{
    size_t length = 0;
    Row row = whole_puzzle_on(line, &length);
    int size = size_with(row.count);
    if (!size)
        return fail_input(context,
                          "this line has %d cells" REMEDY
                          "a sudoku on one line has 81, or 16, 36 or 64, with . or 0 for empty",
                          row.count);
    rules_for_file(size, &puzzle->rules, NULL);
    memcpy(puzzle->givens.digits, row.digits, sizeof row.digits);
    char *rest = line + length + strspn(line + length, GAPS "|:");
    bool is_solved = strspn(rest, "123456789") == (size_t)row.count;
    const char *after = is_solved ? rest + row.count + strspn(rest + row.count, GAPS "|:") : rest;
    g_autofree char *round =
        g_strdup_printf("%.*s%.*s", (int)length - row.count, line, (int)strcspn(after, "#"), after);
    if (g_regex_match_simple("\\b(?![a-f]+\\b)\\p{L}{3,}\\b", round, G_REGEX_CASELESS, 0))
        extras->words = g_steal_pointer(&round);
    if (is_solved) {
        extras->solution = rest;
        rest[row.count] = '\0';
    }
    return check_digits(&row, size, context);
}

static bool read_block(const Block *block, int line_before, Entry *entry, PlainExtras *extras,
                       Context *context)
{
    Puzzle *puzzle = &entry->graded.puzzle;
    int size = block->size, width = block->rows[0].first_bar;
    for (int i = 0; i < block->count; i++) {
        Context *here = at_line(context, entry->file, line_before + block->lines[i]);
        if (block->rows[i].count != size)
            return fail_input(here,
                              "this row has %d cells, and the first has %d" REMEDY
                              "write . or 0 for each empty cell",
                              block->rows[i].count, size);
        if (!check_digits(&block->rows[i], size, here) ||
            (i == 0 && !rules_for_file(size, &puzzle->rules, here)))
            return false;
        memcpy(puzzle->givens.digits + (ptrdiff_t)i * size, block->rows[i].digits, (size_t)size);
    }
    Context *here = at_line(context, entry->file, line_before + block->length);
    if (block->count < size)
        return fail_input(here, "the grid is cut short" REMEDY "it needs %d rows, and has %d", size,
                          block->count);
    extras->shows_boxes = width > 1 && width < size;
    return !extras->shows_boxes || rules_with_boxes(&puzzle->rules, size / width, width, here);
}

bool plain_sudoku_read(char **text, int *line, Entry *entry, PlainExtras *extras, Context *context)
{
    Block block = block_at(*text);
    if (block.count < FEWEST_ROWS)
        return read_line(text_grid_clean_line(text_next_line(text)), &entry->graded.puzzle, extras,
                         at_line(context, entry->file, ++*line));
    for (int i = 0; i < block.length; i++)
        text_next_line(text);
    *line += block.length;
    if (!read_block(&block, *line - block.length, entry, extras, context))
        return false;
    Block after = block_at(*text);
    return after.count >= FEWEST_ROWS || after.size != block.size ||
           fail_input(at_line(context, entry->file, *line + after.lines[0]),
                      "this row is one more than the grid can have" REMEDY
                      "remove any line that only numbers the columns");
}

void plain_sudoku_write_line(const Puzzle *puzzle, GString *out)
{
    g_string_append_printf(out, "%s\n", grid_text(&puzzle->givens, puzzle->rules.size).text);
}

void plain_sudoku_write_rows(const Puzzle *puzzle, bool is_ruled, GString *out)
{
    const Rules *rules = &puzzle->rules;
    int size = rules->size;
    GridText grid = grid_text(&puzzle->givens, size);
    g_autofree char *dashes = g_strnfill((gsize)size + rules->box_rows - 1, '-');
    for (int row = 0; row < size; row++) {
        if (is_ruled && row > 0 && row % rules->box_rows == 0)
            g_string_append_printf(out, "%s\n", dashes);
        for (int column = 0; column < size; column++) {
            bool opens_box = is_ruled && column > 0 && column % rules->box_columns == 0;
            g_string_append_printf(out, "%s%c", opens_box ? "|" : "",
                                   grid.text[row * size + column]);
        }
        g_string_append_c(out, '\n');
    }
    g_string_append_c(out, '\n');
}
