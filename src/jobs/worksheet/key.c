#include "jobs/worksheet/key.h"

#include "engine/puzzle/identity.h"
#include "engine/teach/lessons.h"
#include "io/words/move_text.h"
#include "io/words/rules_text.h"
#include "jobs/worksheet/sheets.h"
#include "print/figures/diagram.h"
#include "print/figures/tiles.h"
#include "print/press/preflight.h"

enum { MOST_COLUMNS = 6 };

typedef struct {
    int columns;
    double pitch, width, side, labels;
} Columns;

static Columns plan_columns(const Flow *flow, const ClassPlan *plan)
{
    const Look *look = flow->look;
    int size = MIN_SIZE;
    for (guint i = 0; i < plan->kinds->len; i++)
        size = MAX(size, kinds_at(plan->kinds, i)->size);
    Columns columns = {.side = grid_least_side(look, size, false) * (look->large_print ? 1 : 1.32),
                       .labels = grid_label_room(look)};
    double gap = 1.5 * look->unit,
           least = fmax(columns.side + columns.labels, 11.5 * look->small.size);
    columns.columns = CLAMP((int)((flow->frame.width + gap) / (least + gap)), 1, MOST_COLUMNS);
    if (plan->each <= columns.columns)
        columns.columns -= columns.columns % plan->each;
    columns.pitch = (flow->frame.width + gap) / columns.columns;
    columns.width = columns.pitch - gap;
    return columns;
}

typedef struct {
    const Entry *entry;
    const char *label, *hint;
} KeyCell;

/* The first digit with its reason, for a pupil who cannot start. */
static const char *hint_for(Words *words, const Entry *entry)
{
    g_autoptr(Walkthrough) walk = hint_walk(&entry->graded, NULL);
    g_autofree char *reason = walk_text(words, walk, " ");
    return walk->finished ? words_printf(words, "%s", reason) : words_line(words, "hint-none");
}

static KeyCell key_cell(const Look *look, const Entry *entry, int index)
{
    const char *hint = hint_for(look->words, entry);
    return (KeyCell){entry,
                     words_printf(look->words, "%d · %s", index + 1,
                                  level_name(look->words, entry->graded.level)),
                     look->show_id ? words_printf(look->words, "%s\n%s", hint,
                                                  puzzle_id(&entry->graded.puzzle).text)
                                   : hint};
}

static double add_cell(const Look *look, Page *page, const Columns *columns, const KeyCell *cell,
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

static const char *pupil_heading(const Look *look, const ClassPlan *plan, int pupil)
{
    const char *sheet = say(look->words, "sheet-number", "n", words_number(look->words, pupil + 1));
    const char *name = class_pupil(plan, pupil)->name;
    return name ? words_printf(look->words, "%s · %s", name, sheet) : sheet;
}

/* A row holds several pupils' puzzles, or some of one pupil's. `first` counts across the class. */
static void add_row(Flow *flow, const ClassPlan *plan, const Collection *puzzles,
                    const Columns *columns, int first, int count)
{
    const Look *look = flow->look;
    KeyCell cells[MOST_COLUMNS];
    double span = columns->pitch * (MIN(count, plan->each) - 1) + columns->width, head = 0,
           height = 0;
    for (int i = 0; i < count; i++) {
        cells[i] = key_cell(look, collection_at(puzzles, first + i), (first + i) % plan->each);
        height = fmax(height, add_cell(look, NULL, columns, &cells[i], 0, 0));
        head = fmax(head, block_height(look, pupil_heading(look, plan, (first + i) / plan->each),
                                       look->strong, span));
    }
    head += 0.5 * look->unit;
    flow_keep(flow, head + height);
    bool headed = first % plan->each == 0 || flow->y == flow->frame.y;
    for (int i = 0; i < count; i++) {
        double x = flow->frame.x + i * columns->pitch;
        if (headed && i % plan->each == 0) {
            page_rule(flow->page, x, flow->y, x + span, flow->y, look->thinnest_line);
            block_draw(look, flow->page, pupil_heading(look, plan, (first + i) / plan->each),
                       look->strong, (Box){x, flow->y + 0.3 * look->unit, span, 0}, ALIGN_LEFT);
        }
        add_cell(look, flow->page, columns, &cells[i], x, flow->y + headed * head);
    }
    flow->y += headed * head + height + look->unit;
}

/* A row never holds the end of one pupil's puzzles and the start of another's. */
static bool add_rows(Flow *flow, const ClassPlan *plan, const Collection *puzzles)
{
    Columns columns = plan_columns(flow, plan);
    int all = plan->each * class_size(plan);
    for (int first = 0, count = 0; first < all; first += count) {
        int left = plan->each > columns.columns ? plan->each - first % plan->each : all - first;
        count = MIN(columns.columns, left);
        add_row(flow, plan, puzzles, &columns, first, count);
        if (!context_progress(flow->context, "Setting the key", first + count, all))
            return false;
    }
    return true;
}

Document *key_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context)
{
    Words *words = plan->look->words;
    const char *title =
        say(words, "titled", "title", words_line(words, "sheet-key"), "name", plan->title);
    Look look = look_resized(plan->look, 10); /* it is for the teacher, so it can be small */
    look.tints = false;                       /* and it may be photocopied */
    g_autoptr(Document) document = document_new(look.fonts, title, NULL);
    Flow flow = {.look = &look,
                 .context = context,
                 .document = document,
                 .sheet = sheet_for_desk(plan->request->paper),
                 .footer = sheets_seed_line(plan, puzzles)};
    const Graded *last = &collection_at(puzzles->all, collection_count(puzzles->all) - 1)->graded;
    flow_page(&flow, PAGE_OPENING);
    flow.column = flow.frame;
    flow_heading(&flow, title, 0);
    flow_text(&flow, diagram_key(&look, &last->puzzle.rules), (TextStyle){.type = look.small});
    flow_gap(&flow, 1);
    if (!add_rows(&flow, plan, puzzles->all))
        return NULL;
    if (plan->request->demonstration) {
        flow_page(&flow, PAGE_OPENING);
        flow_heading(&flow, words_line(words, "sheet-demonstration-key"), 0);
        flow_text(&flow, solve_key(&flow, &last->puzzle), (TextStyle){.type = look.small});
        flow_gap(&flow, 1);
        g_autoptr(Walkthrough) walk = walkthrough_new(last, (WalkOptions){.in_full = true});
        solve_flow(&flow, &last->puzzle, walk);
    }
    return preflight_sheets(&look, document, context) ? g_steal_pointer(&document) : NULL;
}
