#include "io/formats/game_id.h"

#include "io/formats/clues.h"
#include "io/formats/groups.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBER = 999999999 };

bool game_id_recognise(const char *line)
{
    return g_ascii_isdigit(*line) &&
           g_regex_match_simple(
               "^\\d\\d?(x\\d\\d?)?[a-z0-9]{0,8}(:(?=.*[a-z_,])[\\w,]{6,}+|#\\d{6,}+)$", line,
               G_REGEX_RAW, 0);
}

static bool refuse(Context *context)
{
    return fail_input(context, "this game ID is damaged, or is not of Solo, Keen or Unequal" REMEDY
                               "copy the whole of it again, from Game, Specific");
}

static long take_number(const char **text)
{
    char *end = NULL;
    long long number = strtoll(*text, &end, 10);
    *text = end;
    return (long)MIN(number, MOST_NUMBER);
}

/* A letter stands for a run of empty cells, and _ parts two numbers. */
static bool read_numbers(const char *text, int cells, long most, long *numbers)
{
    int cell = 0;
    while (text && *text && cell <= cells) {
        if (g_ascii_islower(*text))
            cell += *text++ - 'a' + 1;
        else if (*text == '_')
            text++;
        else if (!g_ascii_isdigit(*text) || cell == cells ||
                 (numbers[cell++] = take_number(&text)) > most)
            return false;
    }
    return cell == cells;
}

static void join(uint8_t *areas, int size, int boundary)
{
    int line = boundary / (size - 1), along = boundary % (size - 1);
    int cell = line < size ? line * size + along : along * size + line - size;
    uint8_t one = areas[cell], other = areas[cell + (line < size ? 1 : size)];
    for (int each = 0; each < size * size; each++)
        areas[each] = areas[each] == MAX(one, other) ? MIN(one, other) : areas[each];
}

/* Gives each cell the first cell of its area. The boundaries are taken along each row and then down
 * each column. A letter says how many are open before a wall, and a number repeats it. */
static bool read_areas(const char *text, int size, uint8_t *areas)
{
    int boundary = 0, last = 2 * size * (size - 1);
    for (int cell = 0; cell < size * size; cell++)
        areas[cell] = (uint8_t)cell;
    while (text && (*text == '_' || g_ascii_islower(*text))) {
        char letter = *text++;
        int open = letter == '_' ? 0 : MIN(letter, 'y') - 'a' + 1;
        for (long times = g_ascii_isdigit(*text) ? take_number(&text) : 1; times > 0; times--) {
            if (boundary + open > last)
                return false;
            for (int i = 0; i < open; i++)
                join(areas, size, boundary++);
            boundary += letter != 'z';
        }
    }
    return text && !*text && boundary == last + 1;
}

static bool add_cage(Puzzle *puzzle, const uint8_t *areas, int first, GroupSpelling cage,
                     Context *context)
{
    g_autoptr(json_t) codes = json_array();
    for (int cell = first; cell < rules_cells(&puzzle->rules); cell++)
        if (areas[cell] == first)
            json_array_append_new(codes, json_string(cell_code(puzzle->rules.size, cell).text));
    cage.cells = codes;
    return group_read(puzzle, cage, context);
}

static bool read_killer_cages(char **parts, Puzzle *puzzle, Context *context)
{
    uint8_t areas[MAX_CELLS] = {0};
    long numbers[MAX_CELLS] = {0}, sums[MAX_CELLS] = {0};
    int cells = rules_cells(&puzzle->rules);
    if (!read_areas(parts[0], puzzle->rules.size, areas) ||
        !read_numbers(parts[1], cells, MAX_CELLS, numbers))
        return refuse(context);
    for (int cell = 0; cell < cells; cell++)
        sums[areas[cell]] += numbers[cell];
    for (int cell = 0; cell < cells; cell++)
        if (areas[cell] == cell &&
            !add_cage(puzzle, areas, cell, (GroupSpelling){MARK_CAGE, .total = sums[cell]},
                      context))
            return false;
    return true;
}

/* Its parts are the givens, any regions, and any cages with their sums. */
static bool read_solo(const char *flags, char **parts, Puzzle *puzzle, Context *context)
{
    bool is_jigsaw = strchr(flags, 'j'), is_killer = strchr(flags, 'k');
    int size = puzzle->rules.size;
    long givens[MAX_CELLS] = {0};
    uint8_t regions[MAX_CELLS] = {0};
    puzzle->rules.diagonals = strchr(flags, 'x');
    if (g_strv_length(parts) != 1U + is_jigsaw + 2U * is_killer ||
        !read_numbers(parts[0], size * size, size, givens) ||
        (is_jigsaw && !read_areas(parts[1], size, regions)))
        return refuse(context);
    for (int cell = 0; cell < size * size; cell++)
        puzzle->givens.digits[cell] = (uint8_t)givens[cell];
    return (!is_jigsaw || regions_read(puzzle, regions, context)) &&
           (!is_killer || read_killer_cages(parts + 1 + is_jigsaw, puzzle, context));
}

static bool read_keen(char **parts, Puzzle *puzzle, Context *context)
{
    static const char letters[] = "asmd"; /* in the order of the marks */
    uint8_t areas[MAX_CELLS] = {0};
    if (g_strv_length(parts) != 2 || !read_areas(parts[0], puzzle->rules.size, areas))
        return refuse(context);
    const char *text = parts[1];
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
        if (areas[cell] != cell)
            continue;
        const char *letter = *text ? strchr(letters, *text++) : NULL;
        if (!letter)
            return refuse(context);
        GroupSpelling cage = {(Mark)(MARK_PLUS + (letter - letters)), .total = take_number(&text)};
        if (!add_cage(puzzle, areas, cell, cage, context))
            return false;
    }
    return *text ? refuse(context) : groups_finish(puzzle, context);
}

/* Each cell has its given or 0, and a letter for each side on which it has this mark. */
static bool read_unequal(char **parts, Mark mark, Puzzle *puzzle, Context *context)
{
    static const char sides[] = "URDL";
    int size = puzzle->rules.size, cell = 0;
    const int steps[] = {-size, 1, size, -1};
    for (; *parts && **parts && cell < size * size; parts++, cell++) {
        const char *text = *parts;
        long given = take_number(&text);
        for (; *text && strchr(sides, *text); text++) {
            int next = cell + steps[strchr(sides, *text) - sides];
            if (next < 0 || next >= size * size || !cells_are_side_by_side(cell, next, size))
                return refuse(context);
            puzzle_set_mark(puzzle, cell, next, mark);
        }
        if (*text || given > size)
            return refuse(context);
        puzzle->givens.digits[cell] = (uint8_t)given;
    }
    puzzle->rules.negative = mark == MARK_WHITE ? MARK_BIT(mark) : 0;
    return (cell == size * size && (!*parts || !**parts)) || refuse(context);
}

bool game_id_read(const char *line, Puzzle *puzzle, Context *context)
{
    if (!strchr(line, ':'))
        return fail_input(context, "this is a random seed, which holds no puzzle" REMEDY
                                   "copy the game ID, from Game, Specific");
    long rows = take_number(&line), columns = 1;
    if (line[0] == 'x' && g_ascii_isdigit(line[1])) {
        line++;
        columns = take_number(&line);
    }
    g_autofree char *flags = g_strndup(line, strcspn(line, "d:")); /* the difficulty follows a d */
    g_auto(GStrv) parts = g_strsplit(strchr(line, ':') + 1, ",", MAX_CELLS + 1);
    if (!rules_for_file((long long)rows * columns, &puzzle->rules, context))
        return false;
    rules_show_all(&puzzle->rules, false);
    rules_set_boxes(&puzzle->rules, false);
    rules_with_boxes(&puzzle->rules, rows, columns, NULL);
    bool good = false;
    if (columns > 1 || strchr(flags, 'j'))
        good = read_solo(flags, parts, puzzle, context);
    else if (g_ascii_isdigit(**parts))
        good = read_unequal(parts, strchr(flags, 'a') ? MARK_WHITE : MARK_GREATER, puzzle, context);
    else
        good = read_keen(parts, puzzle, context);
    puzzle_classify(puzzle, VARIANT_MIXED);
    return good;
}
