/* The teacher's key: for each pupil, small answers with a first hint under each. */
#include "jobs/worksheet/worksheet.h"

#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "io/words/rules_text.h"
#include "io/words/sentence.h"
#include "print/figures/diagram.h"
#include "print/figures/tiles.h"

enum { MOST_COLUMNS = 6 };

typedef struct {
    int columns;
    double pitch, width, side, labels;
} Columns;

static Columns plan_columns(const Flow *flow, const ClassPuzzles *class)
{
    const Look *look = flow->look;
    int size = MIN_SIZE;
    for (int i = 0; i < collection_count(class->puzzles); i++)
        size = MAX(size, collection_at(class->puzzles, i)->graded.puzzle.rules.size);
    Columns columns = {.side = grid_least_side(&look->limits, size, false) *
                               (look->large_print ? 1 : 1.32),
                       .labels = grid_label_room(&look->limits)};
    double gap = 1.5 * look->unit,
           least = fmax(columns.side + columns.labels, 11.5 * look->small.size);
    columns.columns = CLAMP((int)((flow->frame.width + gap) / (least + gap)), 1, MOST_COLUMNS);
    if (class->each <= columns.columns)
        columns.columns -= columns.columns % class->each;
    columns.pitch = (flow->frame.width + gap) / columns.columns;
    columns.width = columns.pitch - gap;
    return columns;
}

typedef struct {
    const Entry *entry;
    const char *label, *hint;
} KeyCell;

static KeyCell key_cell(Look *look, const Entry *entry, int index)
{
    Trace trace;
    ladder_explain(&entry->graded.puzzle, &trace);
    return (KeyCell){entry,
                     words_printf(look->words, "%d · %s", index + 1,
                                  level_name(look->words, entry->graded.level)),
                     words_printf(look->words, "%s\n%s",
                                  hint_start(look->words, &trace, &entry->graded.puzzle),
                                  puzzle_id(&entry->graded.puzzle).text)};
}

static double add_cell(Look *look, Page *page, const Columns *columns, const KeyCell *cell,
                       double x, double y)
{
    Type label = {look->small.size, BOLD};
    double grid = block_height(look, cell->label, label, columns->width) + columns->labels;
    double hint = grid + columns->side + 0.3 * look->unit;
    if (page) {
        block_draw(look, page, cell->label, label, (Box){x, y, columns->width, 0}, ALIGN_LEFT);
        puzzle_draw(look, page, &cell->entry->graded, &(Tiles){.answers = true, .labelled = true},
                    x + columns->labels, y + grid, columns->side);
        block_draw(look, page, cell->hint, look->small, (Box){x, y + hint, columns->width, 0},
                   ALIGN_LEFT);
    }
    return hint + block_height(look, cell->hint, look->small, columns->width);
}

static const char *pupil_heading(Look *look, const ClassPuzzles *class, int pupil)
{
    const char *sheet = say(look->words, "sheet-number", "n", words_number(look->words, pupil + 1));
    const char *name = class_pupil(class, pupil)->name;
    return name ? words_printf(look->words, "%s · %s", name, sheet) : sheet;
}

/* A row holds several pupils' puzzles, or some of one pupil's. `first` counts across the class. */
static void add_row(Flow *flow, const ClassPuzzles *class, const Columns *columns, int first,
                    int count)
{
    Look *look = flow->look;
    KeyCell cells[MOST_COLUMNS];
    double span = columns->pitch * (MIN(count, class->each) - 1) + columns->width, head = 0,
           height = 0;
    for (int i = 0; i < count; i++) {
        cells[i] =
            key_cell(look, collection_at(class->puzzles, first + i), (first + i) % class->each);
        height = fmax(height, add_cell(look, NULL, columns, &cells[i], 0, 0));
        head = fmax(head, block_height(look, pupil_heading(look, class, (first + i) / class->each),
                                       look->strong, span));
    }
    head += 0.5 * look->unit;
    flow_keep(flow, head + height);
    bool headed = first % class->each == 0 || flow->y == flow->frame.y;
    for (int i = 0; i < count; i++) {
        double x = flow->frame.x + i * columns->pitch;
        if (headed && i % class->each == 0) {
            page_rule(flow->page, x, flow->y, x + span, flow->y, look->limits.thinnest_line);
            block_draw(look, flow->page, pupil_heading(look, class, (first + i) / class->each),
                       look->strong, (Box){x, flow->y + 0.3 * look->unit, span, 0}, ALIGN_LEFT);
        }
        add_cell(look, flow->page, columns, &cells[i], x, flow->y + headed * head);
    }
    flow->y += headed * head + height + look->unit;
}

Document *worksheet_key(Look *look, const ClassPuzzles *class, GError **error)
{
    const char *title = say(look->words, "titled", "title", words_line(look->words, "sheet-key"),
                            "name", worksheet_title(look));
    g_autoptr(Document) document = document_new(title, NULL);
    Look compact = *look; /* it is for the teacher, and for a photocopier: small, with no tints */
    compact.limits.tints = false;
    look_set_body_size(&compact, 10);
    Flow flow = {.look = &compact,
                 .document = document,
                 .sheet = sheet_for_desk(look->settings),
                 .footer = worksheet_footer(look, class)};
    const Entry *last = collection_at(class->puzzles, collection_count(class->puzzles) - 1);
    flow_page(&flow, PAGE_OPENING);
    flow.column = flow.frame;
    flow_heading(&flow, title, 0);
    flow_text(&flow, diagram_key(look, &last->graded.puzzle.rules),
              (Manner){.type = compact.small});
    flow_gap(&flow, 1);
    Columns columns = plan_columns(&flow, class);
    for (int first = 0, count = 0, all = class->each * (int)class->pupils->len; first < all;
         first += count) {
        count =
            MIN(columns.columns,
                class->each > columns.columns ? class->each - first % class->each : all - first);
        add_row(&flow, class, &columns, first, count);
    }
    if (class->demonstration) {
        flow_page(&flow, PAGE_OPENING);
        flow_heading(&flow, words_line(look->words, "sheet-demonstration-key"), 0);
        flow_text(&flow, words_line(look->words, "marks-key"), (Manner){.type = compact.small});
        flow_gap(&flow, 1);
        solve_flow(&flow, &last->graded.puzzle);
    }
    return worksheet_preflight(look, document, error) ? g_steal_pointer(&document) : NULL;
}
