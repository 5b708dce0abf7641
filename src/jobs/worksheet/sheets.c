#include "jobs/worksheet/sheets.h"

#include "base/limits.h"
#include "print/figures/rules.h"
#include "print/figures/tiles.h"
#include "print/press/preflight.h"
#include "print/typeset/ornament.h"

enum { MOST_ON_A_PAGE = 6 };

typedef struct {
    const Look *look;
    const ClassPlan *plan;
    const Collection *puzzles; /* or the plan's empty places */
    const Graded *examples;    /* NULL while only measuring */
    Flow flow;
    double head; /* down to the puzzles, on the sheet where that is most */
    Tiles tiles;
} Sheets;

const char *sheets_seed_line(const ClassPlan *plan, const ClassPuzzles *puzzles)
{
    Words *words = plan->look->words;
    return plan->outside ? NULL
                         : say(words, "sheet-seed", "seed", words_number(words, puzzles->seed));
}

static double add_field(const Look *look, Page *page, const char *key, const char *value, Box box)
{
    const char *label = words_line(look->words, key);
    double indent = text_width(look, label, look->body) + look->unit;
    Type type =
        block_fit(look, value, look->heading, box.width - indent, line_height(look, look->heading));
    double height =
        fmax(block_height(look, value, type, box.width - indent), line_height(look, look->heading));
    if (page) {
        double top = box.y + height - block_height(look, value, type, box.width - indent);
        text_draw(look, page, label, look->body, box.x, box.y + height - 0.3 * look->heading.size,
                  ALIGN_LEFT);
        block_draw(look, page, value, type, (Box){box.x + indent, top, box.width - indent, 0},
                   ALIGN_LEFT);
        page_rule(page, box.x + indent, box.y + height + 1, box_right(box), box.y + height + 1,
                  look->thinnest_line);
    }
    return height;
}

/* The rules on the left and, if there is room, the example on the right. */
static double add_rules(const Sheets *sheets, Page *page, guint kind, Box box)
{
    const Look *look = sheets->look;
    const Rules *rules = kinds_at(sheets->plan->kinds, kind);
    if (sheets->plan->kinds->len > 1) {
        const char *text = say(look->words, "titled", "title", kind_name(look->words, rules),
                               "name", rules_in_brief(look->words, rules));
        return page ? block_draw(look, page, text, look->small, box, ALIGN_LEFT)
                    : block_height(look, text, look->small, box.width);
    }
    double least = grid_least_side(look, MIN_SIZE, false);
    double side = fmax(least * 1.1, look->large_print ? 0.33 * box.width
                                                      : fmax(7 * look->body.size, least * 1.3));
    Box example = example_size(look, side), text = box;
    bool beside = box.width - example.width > 16 * look->body.size;
    text.width -= beside ? example.width + 2.5 * look->unit : 0;
    Points points = rules_for_children(look->words, rules);
    double height = rules_draw(look, page, rules, &points, text);
    double top = beside ? fmax(0, height - example.height) / 2 : height + look->unit;
    if (page)
        example_draw(look, page, &sheets->examples[kind],
                     beside ? box_right(box) - example.width : box.x, box.y + top, side);
    return fmax(height, top + example.height);
}

/* Draws, or with no page only measures, all that stands above the puzzles. */
static double add_head(const Sheets *sheets, Page *page, const char *title, const Pupil *pupil,
                       bool with_rules, Box box)
{
    const Look *look = sheets->look;
    double top = box.y;
    Type type = {0.85 * look->title.size, look->title.emphasis};
    Box logo = {box.x + 0.75 * box.width, box.y, 0.25 * box.width,
                look->logo ? line_height(look, type) : 0};
    Box line = {box.x, box.y, look->logo ? logo.x - box.x - look->unit : box.width, 0};
    type = block_fit(look, title, type, line.width, line_height(look, type));
    if (page) {
        block_draw(look, page, title, type, line, ALIGN_LEFT);
        logo_draw(look, page, logo, ALIGN_RIGHT);
    }
    box.y += fmax(logo.height, block_height(look, title, type, line.width)) + 0.75 * look->unit;
    if (pupil) {
        double name = add_field(look, page, "sheet-name", pupil->name,
                                (Box){box.x, box.y, 0.62 * box.width, 0});
        add_field(look, page, "sheet-date", NULL,
                  (Box){box.x + 0.66 * box.width, box.y + name - line_height(look, look->heading),
                        0.34 * box.width, 0});
        box.y += name + 1.75 * look->unit;
    }
    for (guint kind = 0; with_rules && kind < sheets->plan->kinds->len; kind++)
        box.y += add_rules(sheets, page, kind, box) + 0.5 * look->unit;
    return box.y + look->unit - top;
}

static Caption caption_of(const Sheets *sheets, const Entry *entry, int index)
{
    const Look *look = sheets->look;
    Caption caption = {
        .name = say(look->words, "puzzle-number", "n", words_number(look->words, index + 1)),
        .note = caption_credit(look, entry),
        .star = true,
        .time_line = sheets->plan->request->time_line};
    if (sheets->plan->request->show_level)
        caption_set_level(look, &caption, entry->graded.level);
    if (sheets->plan->kinds->len > 1)
        caption.pointer = kind_name(look->words, &entry->graded.puzzle.rules);
    return caption;
}

static Box below_head(const Sheets *sheets, double head)
{
    Box frame = sheet_frame(sheets->look, &sheets->flow.sheet, 1);
    return (Box){frame.x, frame.y + head, frame.width, frame.height - head};
}

/* Finds the height of the head, and the grids that fit under it. */
static bool fit(Sheets *sheets, Context *context)
{
    const Look *look = sheets->look;
    const ClassPlan *plan = sheets->plan;
    const WorksheetRequest *request = plan->request;
    sheets->tiles = (Tiles){.pencil_marks = request->pencil_marks,
                            .qr_url = request->qr_url,
                            .per_page = request->per_page,
                            .most = look->large_print ? 1 : MIN(plan->each, MOST_ON_A_PAGE)};
    for (int i = 0; i < collection_count(sheets->puzzles); i++) {
        const Entry *entry = collection_at(sheets->puzzles, i);
        Caption caption = caption_of(sheets, entry, i % plan->each);
        caption_widen(look, &sheets->tiles.widest, &caption);
        sheets->tiles.size = MAX(sheets->tiles.size, entry->graded.puzzle.rules.size);
    }
    for (int i = 0; i < class_size(plan); i++)
        sheets->head = fmax(sheets->head, add_head(sheets, NULL, plan->title, class_pupil(plan, i),
                                                   !look->large_print, below_head(sheets, 0)));
    if (!tiles_plan(look, &sheets->tiles, below_head(sheets, sheets->head), context))
        return false;
    int pages = (plan->each + sheets->tiles.count - 1) / sheets->tiles.count * class_size(plan);
    return pages <= LIMIT_PAGES ||
           fail_input(at_origin(context, request->count_origin),
                      "%d pages are over the limit of %d" REMEDY "lower count or pupils", pages,
                      LIMIT_PAGES);
}

static void add_demonstration(Sheets *sheets)
{
    const Look *look = sheets->look;
    const Entry *entry = collection_at(sheets->puzzles, collection_count(sheets->puzzles) - 1);
    flow_page(&sheets->flow, PAGE_BARE);
    Box room = below_head(sheets, add_head(sheets, sheets->flow.page,
                                           words_line(look->words, "sheet-demonstration"), NULL,
                                           !look->large_print, sheets->flow.frame));
    Caption caption = {.note = caption_credit(look, entry)};
    Look from_afar = *look; /* the labels are to be read from across the room */
    from_afar.smallest_type = fmax(from_afar.smallest_type, look->heading.size);
    double labels = grid_label_room(&from_afar);
    double side =
        fmin(room.width, room.height - caption_foot_height(look, &caption, room.width / 2)) -
        labels;
    Box grid = {room.x + (room.width - side + labels) / 2, room.y + labels, side, side};
    grid_draw(sheets->flow.page, &from_afar,
              &(GridView){.puzzle = &entry->graded.puzzle, .labelled = true}, grid.x, grid.y, side);
    caption_draw_foot(look, sheets->flow.page, &caption, (Box){grid.x, box_bottom(grid), side, 0});
}

static void add_pupil(Sheets *sheets, int pupil, const char *seed)
{
    const Look *look = sheets->look;
    Flow *flow = &sheets->flow;
    const ClassPlan *plan = sheets->plan;
    const char *sheet = say(look->words, "sheet-number", "n", words_number(look->words, pupil + 1));
    flow->footer = seed ? words_printf(look->words, "%s · %s", sheet, seed) : sheet;
    for (int i = 0; i < plan->each; i++) {
        const Entry *entry = collection_at(sheets->puzzles, pupil * plan->each + i);
        int slot = i % sheets->tiles.count;
        if (slot == 0) {
            flow_page(flow, PAGE_BARE);
            add_head(sheets, flow->page, plan->title, class_pupil(plan, pupil), !look->large_print,
                     flow->frame);
        }
        Caption caption = caption_of(sheets, entry, i);
        tiles_draw(look, flow->page, &sheets->tiles, below_head(sheets, sheets->head), slot,
                   &entry->graded, &caption);
    }
}

bool sheets_check(const ClassPlan *plan, Context *context)
{
    Sheets sheets = {.look = plan->look,
                     .plan = plan,
                     .puzzles = plan->places,
                     .flow.sheet = sheet_for_desk(plan->request->paper)};
    return fit(&sheets, context);
}

Document *sheets_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context)
{
    const Look *look = plan->look;
    const char *seed = sheets_seed_line(plan, puzzles);
    g_autoptr(Document) document = document_new(look->fonts, plan->title, NULL);
    Sheets sheets = {.look = look,
                     .plan = plan,
                     .puzzles = puzzles->all,
                     .examples = puzzles->examples,
                     .flow = {.look = look,
                              .context = context,
                              .document = document,
                              .sheet = sheet_for_desk(plan->request->paper),
                              .footer = seed}};
    if (!fit(&sheets, context))
        return NULL;
    warn_if_small(look, sheets.tiles.size, sheets.tiles.side, true, "lower per-page",
                  at_origin(context, plan->request->per_page.origin));
    if (look->large_print) { /* the rules would leave no room for a large grid, so they come once */
        flow_page(&sheets.flow, PAGE_BARE);
        add_head(&sheets, sheets.flow.page, words_line(look->words, "how-to-play"), NULL, true,
                 sheets.flow.frame);
    }
    if (plan->request->demonstration)
        add_demonstration(&sheets);
    for (int pupil = 0; pupil < class_size(plan); pupil++) {
        add_pupil(&sheets, pupil, seed);
        if (!context_progress(context, "Setting sheets", pupil + 1, class_size(plan)))
            return NULL;
    }
    return preflight_sheets(look, document, context) ? g_steal_pointer(&document) : NULL;
}
