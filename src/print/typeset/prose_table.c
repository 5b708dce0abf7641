#include "print/typeset/prose_lines.h"

#include "base/limits.h"

#define COLUMN_GAP 1.2 /* in ems */
#define SHORT_CELL 6.0 /* ems that are better kept on one line */
#define ANY_WIDTH 1e5

typedef struct {
    const Block *block;
    int columns, rows;
    bool has_head; /* Markdown demands one, so people leave it empty */
    Type type;
    double widths[LIMIT_TABLE_COLUMNS], gap;
    double indent, width;
} Table;

static const Block *cell_at(const Table *table, int row, int column)
{
    return block_at(table->block->cells, (guint)(row * table->columns + column));
}

static Type type_of(const Table *table, int row)
{
    return (Type){table->type.size, row == 0 ? BOLD : REGULAR};
}

static const Paragraph *wrap_cell(const Look *look, const Table *table, int row, int column,
                                  double width)
{
    const Block *cell = cell_at(table, row, column);
    return block_wrap(look, cell->text->str, type_of(table, row), cell->spans, width);
}

/* What a column needs so that no word is broken, and so that no line is. */
static void measure_column(const Look *look, const Table *table, int column, double *least,
                           double *most)
{
    double size = table->type.size;
    *least = *most = size;
    for (int row = 0; row < table->rows; row++) {
        const Block *cell = cell_at(table, row, column);
        const Paragraph *whole = wrap_cell(look, table, row, column, ANY_WIDTH);
        for (int i = 0; i < whole->count; i++)
            *most = fmax(*most, whole->lines[i]->width * size);
        Type type = cell->spans->len ? (Type){size, BOLD} : type_of(table, row);
        *least = fmax(*least, text_least_width(look, cell->text->str, type));
    }
    *most += 1.5 * OVERHANG_EMS * size;
    *least = fmin(*least, *most);
}

/* Each column gets what its longest word needs, and a share of the rest by how much more it could
 * use. Returns whether there was room for every word. */
static bool share_width(const Look *look, Table *table, double room)
{
    double least[LIMIT_TABLE_COLUMNS], most[LIMIT_TABLE_COLUMNS], all_least = 0, all_most = 0;
    for (int i = 0; i < table->columns; i++) {
        measure_column(look, table, i, &least[i], &most[i]);
        if (most[i] <= fmin(SHORT_CELL * table->type.size, room / table->columns))
            least[i] = most[i];
        all_least += least[i];
        all_most += most[i];
    }
    double size = table->type.size;
    int gaps = table->columns - 1;
    table->gap = CLAMP((room - all_most) / MAX(gaps, 1), COLUMN_GAP * size, 2 * COLUMN_GAP * size);
    if (all_least + gaps * table->gap > room)
        table->gap /= 2;
    table->width = fmin(room, all_most + gaps * table->gap);
    double for_text = table->width - gaps * table->gap;
    double share = all_most > all_least ? (for_text - all_least) / (all_most - all_least) : 0;
    bool fits = for_text > all_least - 0.01;
    for (int i = 0; i < table->columns; i++)
        table->widths[i] =
            fits ? least[i] + share * (most[i] - least[i]) : least[i] * for_text / all_least;
    return fits;
}

static Table plan_table(const Flow *flow, const Block *block, double indent)
{
    const Look *look = flow->look;
    Table table = {.block = block,
                   .columns = block->columns,
                   .rows = (int)block->cells->len / block->columns,
                   .type = look->body,
                   .indent = indent};
    for (int i = 0; i < table.columns; i++)
        table.has_head |= cell_at(&table, 0, i)->text->len > 0;
    double room = flow->column.width - indent;
    if (!share_width(look, &table, room)) {
        table.type = look->small;
        if (!share_width(look, &table, room))
            warn(at_line(flow->context, block->file, block->line),
                 "the table is too wide for the page, so words in it are broken" REMEDY
                 "use fewer columns, shorter words or a larger `trim`");
    }
    if (block->centred && look->theme->centring)
        table.indent += (room - table.width) / 2;
    return table;
}

static int count_lines(const Look *look, const Table *table, int row)
{
    int most = 1;
    for (int i = 0; i < table->columns; i++)
        most = MAX(most, wrap_cell(look, table, row, i, table->widths[i])->count);
    return most;
}

static double padding(const Look *look)
{
    return 0.35 * look->unit;
}

static double row_notes_height(const Flow *flow, const Table *table, int row)
{
    double height = 0;
    for (int i = 0; i < table->columns; i++)
        height += notes_height(flow, cell_at(table, row, i), 0, cell_at(table, row, i)->notes->len);
    return height;
}

static bool notes_go_at_foot(const Flow *flow, const Table *table, int row)
{
    return notes_fit_foot(flow, 2 * row_notes_height(flow, table, row));
}

/* With its notes, and with room for a rule on either side. */
static double row_height(const Flow *flow, const Table *table, int row)
{
    const Look *look = flow->look;
    if (row >= table->rows)
        return 0;
    double text = count_lines(look, table, row) * line_height(look, table->type);
    return fmin(text, flow->frame.height / 3) + 4 * padding(look) +
           (notes_go_at_foot(flow, table, row) ? row_notes_height(flow, table, row) : 0);
}

static void draw_rule(Flow *flow, const Table *table, double weight)
{
    const Look *look = flow->look;
    double pen = weight * look->thinnest_line;
    double x = flow->column.x + table->indent, y = fmin(flow->y + pen / 2, box_bottom(flow->frame));
    page_rule(flow->page, x, y, x + table->width, y, pen);
    flow->y += pen;
}

/* Line by line, so that a row taller than a page runs on to the next. */
static void draw_row(Flow *flow, const Table *table, int row)
{
    const Look *look = flow->look;
    flow->y += padding(look);
    for (int line = 0, lines = count_lines(look, table, row); line < lines; line++) {
        Box box = flow_take(flow, line_height(look, table->type));
        box.x += table->indent;
        for (int i = 0; i < table->columns; i++) {
            const Block *cell = cell_at(table, row, i);
            const Paragraph *paragraph = wrap_cell(look, table, row, i, table->widths[i]);
            Align align = cell->flush_right ? ALIGN_RIGHT
                          : cell->centred   ? ALIGN_CENTRE
                                            : ALIGN_LEFT;
            box.width = table->widths[i];
            if (line < paragraph->count)
                prose_draw_line(flow, cell, paragraph->lines[line], type_of(table, row), box,
                                align);
            box.x += box.width + table->gap;
        }
    }
    flow->y += padding(look);
}

static void draw_head(Flow *flow, const Table *table)
{
    draw_rule(flow, table, 1.5);
    if (!table->has_head)
        return;
    draw_row(flow, table, 0);
    draw_rule(flow, table, 1);
}

static void set_row_notes(Flow *flow, const Table *table, int row, bool at_foot)
{
    if (notes_go_at_foot(flow, table, row) != at_foot)
        return;
    for (int i = 0; i < table->columns; i++) {
        const Block *cell = cell_at(table, row, i);
        if (at_foot)
            notes_set_at_foot(flow, cell, 0, cell->notes->len);
        else
            notes_set_in_flow(flow, cell);
    }
}

/* The head and the first row, and the second too if that would be left alone. */
static double opening_height(const Flow *flow, const Table *table)
{
    return row_height(flow, table, 0) + row_height(flow, table, 1) +
           (table->rows == 3 ? row_height(flow, table, 2) : 0);
}

double prose_table_opening(const Flow *flow, const Block *block, double indent)
{
    Table table = plan_table(flow, block, indent);
    return opening_height(flow, &table);
}

void prose_set_table(Flow *flow, const Block *block, double indent)
{
    Table table = plan_table(flow, block, indent);
    flow_gap(flow, 0.5);
    flow_keep(flow, opening_height(flow, &table));
    set_row_notes(flow, &table, 0, true);
    draw_head(flow, &table);
    for (int row = 1; row < table.rows; row++) {
        bool last_but_one = row == table.rows - 2;
        double needed =
            row_height(flow, &table, row) + (last_but_one ? row_height(flow, &table, row + 1) : 0);
        if (row > 1 && flow->y + needed > box_bottom(flow->frame)) {
            draw_rule(flow, &table, 1);
            flow_page(flow, PAGE_RUNNING);
            draw_head(flow, &table);
        }
        set_row_notes(flow, &table, row, true);
        draw_row(flow, &table, row);
    }
    draw_rule(flow, &table, 1.5);
    for (int row = 0; row < table.rows; row++)
        set_row_notes(flow, &table, row, false);
    flow_gap(flow, 1.75);
}
