#include "jobs/daily/column/arrange.h"

#include <string.h>

/* Rows are parted by slashes, and the stacks of a row by spaces. A letter is a part. */
static const char letters[PART_COUNT + 1] = "HGRAF";
static const char *const patterns[ARRANGEMENT_COUNT] = {
    [STACKED] = "H/G/R/A/F",        [BELOW] = "H/G/RF A",
    [BESIDE] = "H/G RAF",           [BESIDE_OVER_FOOTER] = "H/G RA/F",
    [CORNER] = "H/G A/R/F",         [SIDE] = "G HRAF",
    [SIDE_OVER_RULES] = "G HA/R/F", [STRIP] = "HRF G A",
    [ACROSS] = "H/G RF A",          [ABOVE] = "HR A/G/F",
};

/* In units. */
#define GAP_DOWN 1.0
#define GAP_TIGHT 0.4 /* between heading and grid, and over the footer */
#define MOST_EXTRA_GAP 3.0

typedef struct {
    IssuePart parts[PART_COUNT];
    int count;
    bool has_text; /* so it takes the width that the row has left */
    double width;
} Stack;

typedef struct {
    Stack stacks[PART_COUNT];
    int count;
    double height;
} Row;

typedef struct {
    const Contents *contents;
    Row rows[PART_COUNT];
    int count;
    double heights[PART_COUNT]; /* of the parts */
    double height;
} Table;

static bool is_text(IssuePart part)
{
    return part != PART_GRID && part != PART_ANSWER;
}

/* Parts that are absent leave no empty row or stack. */
static void read_pattern(Table *table, const char *pattern)
{
    Row *row = NULL;
    Stack *stack = NULL;
    for (; *pattern; pattern++) {
        const char *letter = strchr(letters, *pattern);
        if (!letter) {
            stack = NULL;
            row = *pattern == '/' ? NULL : row;
            continue;
        }
        IssuePart part = (IssuePart)(letter - letters);
        if (!contents_has(table->contents, part))
            continue;
        row = row ? row : &table->rows[table->count++];
        stack = stack ? stack : &row->stacks[row->count++];
        stack->parts[stack->count++] = part;
        stack->has_text |= is_text(part);
    }
}

static double gap_between(const Table *table, IssuePart upper, IssuePart lower)
{
    bool tight = (upper == PART_HEADING && lower != PART_RULES) || lower == PART_FOOTER;
    return (tight ? GAP_TIGHT : GAP_DOWN) * table->contents->look.unit;
}

static bool is_heading_row(const Row *row)
{
    return row->count == 1 && row->stacks[0].parts[0] == PART_HEADING;
}

static double gap_over_row(const Table *table, const Row *row)
{
    if (row == table->rows)
        return 0;
    return gap_between(table, is_heading_row(row - 1) ? PART_HEADING : PART_GRID,
                       row->stacks[0].parts[0]);
}

/* False if the row is too wide. */
static bool share_width(const Table *table, Row *row, double width)
{
    double spare = width - (row->count - 1) * table->contents->gutter;
    for (Stack *stack = row->stacks; stack < row->stacks + row->count; stack++) {
        for (int i = 0; i < stack->count; i++)
            stack->width = fmax(
                stack->width, part_least_width(table->contents, stack->parts[i], row->count == 1));
        spare -= stack->width;
    }
    /* Text beside a grid is measured at whole points, so that a search wraps it few times. */
    for (Stack *stack = row->stacks; stack < row->stacks + row->count; stack++)
        if (stack->has_text)
            stack->width =
                row->count == 1 ? width : fmax(stack->width, floor(stack->width + spare));
    return spare >= 0;
}

static double stack_height(const Table *table, const Stack *stack)
{
    double height = 0;
    for (int i = 0; i < stack->count; i++)
        height += table->heights[stack->parts[i]] +
                  (i ? gap_between(table, stack->parts[i - 1], stack->parts[i]) : 0);
    return height;
}

static void measure(Table *table, Arrangement arrangement, double width)
{
    read_pattern(table, patterns[arrangement]);
    for (Row *row = table->rows; row < table->rows + table->count; row++)
        if (!share_width(table, row, width)) {
            table->height = INFINITY;
            return;
        }
    for (Row *row = table->rows; row < table->rows + table->count; row++) {
        for (const Stack *stack = row->stacks; stack < row->stacks + row->count; stack++) {
            for (int i = 0; i < stack->count; i++)
                table->heights[stack->parts[i]] =
                    part_height(table->contents, stack->parts[i], stack->width);
            row->height = fmax(row->height, stack_height(table, stack));
        }
        table->height += gap_over_row(table, row) + row->height;
    }
}

double arrangement_height(Arrangement arrangement, const Contents *contents, double width)
{
    Table table = {contents};
    measure(&table, arrangement, width);
    return table.height;
}

/* The answer and footer stand on the row's foot, and the rest hang from its top. */
static void place_stack(const Table *table, const Stack *stack, Box room, Box parts[PART_COUNT])
{
    double y = room.y, spare = room.height - stack_height(table, stack);
    for (int i = 0; i < stack->count; i++) {
        IssuePart part = stack->parts[i];
        y += i ? gap_between(table, stack->parts[i - 1], part) : 0;
        if (part == PART_ANSWER || part == PART_FOOTER) {
            y += spare;
            spare = 0;
        }
        double width = is_text(part) ? room.width : part_least_width(table->contents, part, true);
        parts[part] = (Box){room.x, y, width, table->heights[part]};
        y += table->heights[part];
    }
}

/* Several stacks reach from edge to edge, and one alone is centred if the theme allows. */
static void place_row(const Table *table, const Row *row, double y, double width,
                      Box parts[PART_COUNT])
{
    double spare = width;
    for (int i = 0; i < row->count; i++)
        spare -= row->stacks[i].width;
    double x = row->count == 1 && table->contents->look.theme->centring ? spare / 2 : 0;
    for (const Stack *stack = row->stacks; stack < row->stacks + row->count; stack++) {
        place_stack(table, stack, (Box){x, y, stack->width, row->height}, parts);
        x += stack->width + spare / MAX(row->count - 1, 1);
    }
}

void arrange(Arrangement arrangement, const Contents *contents, PaperSize slot,
             Box parts[PART_COUNT])
{
    Table table = {contents};
    measure(&table, arrangement, slot.width);
    /* Height to spare opens the gaps a little. The rest is left at the foot, but for a footer. */
    int gaps = table.count - 1 - is_heading_row(table.rows);
    double extra =
        fmin((slot.height - table.height) / MAX(gaps, 1), MOST_EXTRA_GAP * contents->look.unit);
    memset(parts, 0, PART_COUNT * sizeof *parts);
    double y = 0;
    for (const Row *row = table.rows; row < table.rows + table.count; row++) {
        y += gap_over_row(&table, row) + (row > table.rows && !is_heading_row(row - 1) ? extra : 0);
        place_row(&table, row,
                  row->stacks[0].parts[0] == PART_FOOTER ? slot.height - row->height : y,
                  slot.width, parts);
        y += row->height;
    }
}
