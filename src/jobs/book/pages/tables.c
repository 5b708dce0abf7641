#include "jobs/book/pages/tables.h"

#include "engine/puzzle/geometry.h"
#include "io/words/rules_text.h"
#include "jobs/common/source.h"
#include "print/grid/strip.h"

enum { MOST_COLUMNS = 4, LARGEST_CAGE_LISTED = 5 };

typedef struct {
    int columns;
    double shares[MOST_COLUMNS];    /* of the width, as far as the words allow */
    const char *head[MOST_COLUMNS]; /* all NULL in a table with none */
    const char *rows[MAX_SIZE][MOST_COLUMNS];
    int row_count;

    /* What is planned. */
    double size, widths[MOST_COLUMNS];
} Table;

static Type type_of(const Table *table, const char *const *cells, int column)
{
    return (Type){table->size, cells == table->head || column == 0 ? BOLD : REGULAR};
}

static double column_gap(const Look *look)
{
    return 0.5 * look->unit;
}

/* A column that is too narrow for a word takes from those with room to spare. False if they have
 * too little. */
static bool share_width(const Look *look, Table *table, double size, double width)
{
    double spare[MOST_COLUMNS], all_spare = 0, left = width;
    table->size = size;
    for (int i = 0; i < table->columns; i++) {
        double least = text_least_width(look, table->head[i], type_of(table, table->head, i));
        for (int row = 0; row < table->row_count; row++)
            least = fmax(least, text_least_width(look, table->rows[row][i],
                                                 type_of(table, table->rows[row], i)));
        table->widths[i] = least + column_gap(look);
        left -= table->widths[i];
        all_spare += spare[i] = fmax(table->shares[i] * width - table->widths[i], 0);
    }
    for (int i = 0; left > 0 && i < table->columns; i++)
        table->widths[i] += left * spare[i] / all_spare;
    return left > 0;
}

static double row_height(const Look *look, const Table *table, const char *const *cells)
{
    double height = 0;
    for (int i = 0; i < table->columns; i++)
        height = fmax(height, block_height(look, cells[i], type_of(table, cells, i),
                                           table->widths[i] - column_gap(look)));
    return height > 0 ? height + 0.4 * look->unit : 0;
}

static void add_row(Flow *flow, const Table *table, const char *const *cells)
{
    const Look *look = flow->look;
    Box box = flow_take(flow, row_height(look, table, cells));
    Box cell = {box.x, box.y + 0.2 * look->unit, 0, 0};
    for (int i = 0; i < table->columns; i++) {
        cell.width = table->widths[i] - column_gap(look);
        block_draw(look, flow->page, cells[i], type_of(table, cells, i), cell, ALIGN_LEFT);
        cell.x += table->widths[i];
    }
    double rule = box_bottom(box) + look->thinnest_line / 2;
    if (cells == table->head) {
        page_rule(flow->page, box.x, rule, box_right(box), rule, look->thinnest_line);
        flow->y += look->thinnest_line;
    }
}

/* Its head comes again on each page. */
static void add_as_columns(Flow *flow, const Table *table)
{
    const Look *look = flow->look;
    double head = row_height(look, table, table->head);
    for (int row = 0; row < table->row_count; row++) {
        int page = flow_number(flow);
        flow_keep(flow, row_height(look, table, table->rows[row]) +
                            (row ? 0 : head + look->thinnest_line));
        if (head > 0 && (row == 0 || flow_number(flow) > page))
            add_row(flow, table, table->head);
        add_row(flow, table, table->rows[row]);
    }
}

/* For a page too narrow for its columns: each cell on a line of its own, after its head. */
static void add_as_list(Flow *flow, const Table *table)
{
    const Look *look = flow->look;
    for (int row = 0; row < table->row_count; row++) {
        flow_keep(flow, table->columns * line_height(look, look->body));
        for (int i = 0; i < table->columns; i++) {
            const char *text = table->rows[row][i];
            if (table->head[i])
                text = say(look->words, "titled", "title", table->head[i], "name", text);
            flow_text(flow, text, (TextStyle){.type = i ? look->body : look->strong});
        }
        flow_gap(flow, 0.75);
    }
}

static void add_table(Flow *flow, Table *table)
{
    const Look *look = flow->look;
    if (share_width(look, table, look->body.size, flow->column.width) ||
        share_width(look, table, look->small.size, flow->column.width))
        add_as_columns(flow, table);
    else
        add_as_list(flow, table);
    flow_gap(flow, 1.5);
}

static double rows_height(const Look *look, int rows)
{
    return rows * (line_height(look, look->body) + 0.4 * look->unit);
}

static const char *partners_text(Words *words, const Rules *rules, Mark mark, unsigned digit)
{
    const Geometry *geometry = geometry_of(rules);
    if (mark == MARK_BLANK && !rules->negative)
        return words_line(words, "partners-any");
    g_autoptr(GString) text = g_string_new("");
    FOR_EACH_DIGIT (partner, geometry->partners[mark][digit_bit(digit)])
        g_string_append_printf(text, "%s%u", text->len ? ", " : "", partner);
    return words_printf(words, "%s", text->len ? text->str : "–");
}

static void add_partner_table(Flow *flow, const Rules *rules, bool named)
{
    Words *words = flow->look->words;
    flow_keep(flow, rows_height(flow->look, rules->size + 2));
    if (named)
        flow_text(flow, kind_name(words, rules), (TextStyle){.type = flow->look->small});
    Table table = {4,
                   {0.16, 0.23, 0.23, 0.38},
                   {words_line(words, "partners-digit"), words_line(words, "partners-black"),
                    words_line(words, "partners-white"), words_line(words, "partners-blank")}};
    FOR_EACH_DIGIT (digit, geometry_of(rules)->all) {
        const char **cells = table.rows[table.row_count++];
        cells[0] = words_number(words, digit);
        cells[1] = partners_text(words, rules, MARK_BLACK, digit);
        cells[2] = partners_text(words, rules, MARK_WHITE, digit);
        cells[3] = partners_text(words, rules, MARK_BLANK, digit);
    }
    add_table(flow, &table);
}

static void add_partners(Flow *flow, const GArray *kinds)
{
    const Look *look = flow->look;
    flow_heading(flow, words_line(look->words, "partners"),
                 rows_height(look, kinds_at(kinds, 0)->size + 2) +
                     3 * line_height(look, look->body));
    flow_paragraph(flow, words_line(look->words, "partners-intro"));
    for (guint kind = 0; kind < kinds->len; kind++)
        add_partner_table(flow, kinds_at(kinds, kind), kinds->len > 1);
}

/* "1+2+4" */
static const char *addition(Words *words, Digits digits)
{
    g_autoptr(GString) text = g_string_new("");
    FOR_EACH_DIGIT (digit, digits)
        g_string_append_printf(text, "+%u", digit);
    return words_printf(words, "%s", text->str + 1);
}

static void add_pairs(Flow *flow, const Rules *rules)
{
    static const struct {
        Mark mark;
        int sum;
    } letters[] = {{MARK_V, 5}, {MARK_X, 10}};
    Words *words = flow->look->words;
    Table table = {2, {0.1, 0.9}};
    flow_heading(flow, words_line(words, "partners"), 0);
    for (size_t i = 0; i < G_N_ELEMENTS(letters); i++) {
        const char *pairs[MAX_COMBINATIONS];
        int count = 0;
        for (const Digits *pair = geometry_of(rules)->combinations[2][letters[i].sum]; *pair;
             pair++)
            pairs[count++] = addition(words, *pair);
        if (count == 0)
            continue;
        const char **cells = table.rows[table.row_count++];
        cells[0] = marks_name(words, MARK_BIT(letters[i].mark), "list-or");
        cells[1] = words_list(words, pairs, count, "list-or");
    }
    add_table(flow, &table);
}

/* This sum and the next, on one line if that fits the width. */
static const char *two_sums(const Look *look, const Rules *rules, int cells, int sum, double width)
{
    Words *words = look->words;
    const char *sums[2];
    for (int i = 0; i < 2; i++)
        sums[i] =
            words_printf(words, "%d = %s", sum + i,
                         addition(words, geometry_of(rules)->combinations[cells][sum + i][0]));
    const char *line = words_printf(words, "%s,  %s", sums[0], sums[1]);
    return text_width(look, line, look->body) <= width
               ? line
               : words_printf(words, "%s\n%s", sums[0], sums[1]);
}

/* The two lowest and the two highest sums of a cage have one way each, and no others do until the
 * cage is nearly a whole row. */
static void add_sums(Flow *flow, const Rules *rules, bool named)
{
    Words *words = flow->look->words;
    Table table = {3,
                   {0.14, 0.43, 0.43},
                   {words_line(words, "sums-cells"), words_line(words, "sums-low"),
                    words_line(words, "sums-high")}};
    double width = table.shares[2] * flow->column.width - 2 * flow->look->unit;
    double height = rows_height(flow->look, 1 + named);
    for (int length = 2; length <= MIN(rules->size - 2, LARGEST_CAGE_LISTED); length++) {
        int least = length * (length + 1) / 2, most = length * (rules->size + 1) - least;
        const char **cells = table.rows[table.row_count++];
        cells[0] = words_number(words, length);
        cells[1] = two_sums(flow->look, rules, length, least, width);
        cells[2] = two_sums(flow->look, rules, length, most - 1, width);
        height +=
            block_height(flow->look, cells[2], flow->look->body, width) + 0.4 * flow->look->unit;
    }
    flow_heading(flow, words_line(words, "sums"), height);
    if (named)
        flow_text(flow, kind_name(words, rules), (TextStyle){.type = flow->look->small});
    add_table(flow, &table);
}

static void add_strips(Flow *flow, const Rules *rules, Mark mark)
{
    const Look *look = flow->look;
    const Geometry *geometry = geometry_of(rules);
    double cell = fmax(2.3 * look->body.size, strip_least_cell(look, "1o2")),
           gap = 1.5 * look->unit;
    flow_heading_text(flow, words_named(look->words, "partners-", clue_table[mark].name),
                      look->strong);
    Box row = {0};
    FOR_EACH_DIGIT (low, geometry->all)
        FOR_EACH_DIGIT (high, geometry->partners[mark][digit_bit(low)]) {
            if (high < low)
                continue;
            if (row.width < 2 * cell)
                row = flow_take(flow, cell + look->unit);
            char strip[] = {(char)('0' + low), mark == MARK_WHITE ? 'o' : '*', (char)('0' + high),
                            0};
            strip_draw(look, flow->page, strip, cut_left(&row, 2 * cell + gap).x,
                       row.y + look->unit / 3, cell);
        }
}

void pairs_flow(Flow *flow, const GArray *kinds)
{
    Rules advised = advised_kind(kinds);
    flow_heading(flow, words_line(flow->look->words, "partners"), 0);
    add_strips(flow, &advised, MARK_WHITE);
    add_strips(flow, &advised, MARK_BLACK);
}

Rules advised_kind(const GArray *kinds)
{
    Rules advised = *kinds_at(kinds, 0);
    Marks marks = advised.marks;
    for (guint kind = 1; kind < kinds->len; kind++) {
        advised = kinds_at(kinds, kind)->size > advised.size ? *kinds_at(kinds, kind) : advised;
        marks |= kinds_at(kinds, kind)->marks;
    }
    advised.marks = marks;
    advised.negative = are_several_mixes(kinds) ? 0 : advised.negative;
    return advised;
}

bool are_several_mixes(const GArray *kinds)
{
    return kinds->len > 1 && kinds_at(kinds, 0)->variant == VARIANT_MIXED;
}

void tables_flow(Flow *flow, const GArray *kinds)
{
    Rules advised = advised_kind(kinds);
    if (variant_table[advised.variant].has_own_lines)
        add_partners(flow, kinds);
    if (advised.marks & LETTERS)
        add_pairs(flow, &advised);
    if (advised.marks & CAGES)
        add_sums(flow, &advised, kinds->len > 1);
}
