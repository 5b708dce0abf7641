/* The pupils' sheets. */
#include "jobs/worksheet/worksheet.h"

#include "base/limits.h"
#include "base/units.h"
#include "engine/generate/examples.h"
#include "print/figures/figures.h"
#include "print/figures/tiles.h"
#include "print/press/preflight.h"

enum { MOST_ON_A_PAGE = 6 };

typedef struct {
    Look *look;
    const ClassPuzzles *class;
    Flow flow;
    GArray *examples; /* a Graded for each kind */
    GArray *kinds;    /* of Rules */
    double head;      /* down to the puzzles, on the sheet where that is most */
    Tiles tiles;
} Sheets;

const char *worksheet_title(const Look *look)
{
    const char *title = settings_text(look->settings, KEY_TITLE);
    return title ? title : words_line(look->words, "sheet-title");
}

const char *worksheet_footer(Look *look, const ClassPuzzles *class)
{
    return class->outside
               ? NULL
               : say(look->words, "sheet-seed", "seed", words_number(look->words, class->seed));
}

bool worksheet_preflight(const Look *look, const Document *document, GError **error)
{
    Demands demands = preflight_demands(look, "a desk printer", 0.5 * INCH, "use larger paper");
    Findings findings;
    return preflight_pages(look, document, &demands, &findings, error);
}

static double add_field(Look *look, Page *page, const char *key, const char *value, Box box)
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
                  look->limits.thinnest_line);
    }
    return height;
}

/* The rules on the left and, if there is room, the example on the right. */
static double add_rules(const Sheets *sheets, Page *page, guint kind, Box box)
{
    Look *look = sheets->look;
    const Rules *rules = &g_array_index(sheets->kinds, Rules, kind);
    if (sheets->kinds->len > 1) {
        const char *text = say(look->words, "titled", "title", kind_name(look->words, rules),
                               "name", rules_in_brief(look->words, rules));
        return page ? block_draw(look, page, text, look->small, box, ALIGN_LEFT)
                    : block_height(look, text, look->small, box.width);
    }
    double least = grid_least_side(&look->limits, MIN_SIZE, false);
    double side = fmax(least * 1.1, look->large_print ? 0.33 * box.width
                                                      : fmax(7 * look->body.size, least * 1.3));
    Box example = example_size(look, side), text = box;
    bool beside = box.width - example.width > 16 * look->body.size;
    text.width -= beside ? example.width + 2.5 * look->unit : 0;
    Points points = rules_for_children(look->words, rules);
    double height = rules_draw(look, page, rules, &points, text);
    double top = beside ? fmax(0, height - example.height) / 2 : height + look->unit;
    if (page)
        example_draw(look, page, &g_array_index(sheets->examples, Graded, kind),
                     beside ? box_right(box) - example.width : box.x, box.y + top, side);
    return fmax(height, top + example.height);
}

/* Draws, or with no page only measures, all that stands above the puzzles. */
static double add_head(const Sheets *sheets, Page *page, const char *title, const Pupil *pupil,
                       bool with_rules, Box box)
{
    Look *look = sheets->look;
    double top = box.y;
    Type type = block_fit(look, title, (Type){0.85 * look->title.size, BOLD}, box.width,
                          1.2 * look->title.size);
    box.y += (page ? block_draw(look, page, title, type, box, ALIGN_LEFT)
                   : block_height(look, title, type, box.width)) +
             look->unit;
    if (pupil) {
        double name = add_field(look, page, "sheet-name", pupil->name,
                                (Box){box.x, box.y, 0.62 * box.width, 0});
        add_field(look, page, "sheet-date", NULL,
                  (Box){box.x + 0.66 * box.width, box.y + name - line_height(look, look->heading),
                        0.34 * box.width, 0});
        box.y += name + 1.75 * look->unit;
    }
    for (guint kind = 0; with_rules && kind < sheets->kinds->len; kind++)
        box.y += add_rules(sheets, page, kind, box) + 0.5 * look->unit;
    return box.y + look->unit - top;
}

static Caption caption_of(const Sheets *sheets, const Entry *entry, int index)
{
    Look *look = sheets->look;
    Caption caption = {
        .name = say(look->words, "puzzle-number", "n", words_number(look->words, index + 1)),
        .note = caption_credit(look, entry)};
    if (settings_int(look->settings, KEY_SHOW_LEVEL))
        caption_set_level(look, &caption, entry->graded.level);
    if (sheets->kinds->len > 1)
        caption.pointer = kind_name(look->words, &entry->graded.puzzle.rules);
    return caption;
}

static Box below_head(const Sheets *sheets, double head)
{
    Box frame = sheet_frame(sheets->look, &sheets->flow.sheet, 1);
    return (Box){frame.x, frame.y + head, frame.width, frame.height - head};
}

static bool plan(Sheets *sheets, GError **error)
{
    Look *look = sheets->look;
    const ClassPuzzles *class = sheets->class;
    const Settings *settings = look->settings;
    sheets->tiles = (Tiles){.pencil_marks = settings_int(settings, KEY_PENCIL_MARKS),
                            .qr_url = settings_text(settings, KEY_QR_URL)};
    for (int i = 0; i < collection_count(class->puzzles); i++)
        rules_add_kind(sheets->kinds, &collection_at(class->puzzles, i)->graded.puzzle.rules);
    for (int i = 0; i < collection_count(class->puzzles); i++) {
        const Entry *entry = collection_at(class->puzzles, i);
        if (!caption_check_credit(look, entry, error))
            return false;
        Caption caption = caption_of(sheets, entry, i % class->each);
        caption_widen(look, &sheets->tiles.widest, &caption);
        sheets->tiles.size = MAX(sheets->tiles.size, entry->graded.puzzle.rules.size);
    }
    for (int i = 0; i < (int)class->pupils->len; i++) {
        const Pupil *pupil = class_pupil(class, i);
        g_autofree char *origin =
            pupil->name ? g_strdup_printf("%s:%d", settings_text(settings, KEY_NAMES), pupil->line)
                        : NULL;
        if (!look_check_text(look, pupil->name, origin, error))
            return false;
        sheets->head = fmax(sheets->head, add_head(sheets, NULL, worksheet_title(look), pupil,
                                                   !look->large_print, below_head(sheets, 0)));
    }
    return tiles_plan(look, &sheets->tiles, below_head(sheets, sheets->head), settings,
                      KEY_PER_PAGE, look->large_print ? 1 : MIN(class->each, MOST_ON_A_PAGE),
                      error);
}

static void add_demonstration(Sheets *sheets)
{
    Look *look = sheets->look;
    const Entry *entry =
        collection_at(sheets->class->puzzles, collection_count(sheets->class->puzzles) - 1);
    flow_page(&sheets->flow, PAGE_BARE);
    Box room = below_head(sheets, add_head(sheets, sheets->flow.page,
                                           words_line(look->words, "sheet-demonstration"), NULL,
                                           !look->large_print, sheets->flow.frame));
    Caption caption = {.note = caption_credit(look, entry)};
    Limits from_afar = look->limits;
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

static void add_pupil(Sheets *sheets, int pupil)
{
    Look *look = sheets->look;
    Flow *flow = &sheets->flow;
    const ClassPuzzles *class = sheets->class;
    const char *seed = worksheet_footer(look, class);
    const char *sheet = say(look->words, "sheet-number", "n", words_number(look->words, pupil + 1));
    flow->footer = seed ? words_printf(look->words, "%s · %s", sheet, seed) : sheet;
    for (int i = 0; i < class->each; i++) {
        if (i % sheets->tiles.count == 0) {
            flow_page(flow, PAGE_BARE);
            add_head(sheets, flow->page, worksheet_title(look), class_pupil(class, pupil),
                     !look->large_print, flow->frame);
        }
        Caption caption = caption_of(sheets, class_entry(class, pupil, i), i);
        tiles_draw(look, flow->page, &sheets->tiles, below_head(sheets, sheets->head),
                   i % sheets->tiles.count, &class_entry(class, pupil, i)->graded, &caption);
    }
}

bool worksheet_check(Look *look, const ClassPuzzles *class, GError **error)
{
    g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(Rules));
    return plan(&(Sheets){.look = look,
                          .class = class,
                          .flow.sheet = sheet_for_desk(look->settings),
                          .kinds = kinds},
                error);
}

Document *worksheet_sheets(Look *look, const ClassPuzzles *class, GError **error)
{
    g_autoptr(Document) document = document_new(worksheet_title(look), NULL);
    g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(Rules));
    g_autoptr(GArray) examples = g_array_new(false, false, sizeof(Graded));
    Sheets sheets = {.look = look,
                     .class = class,
                     .kinds = kinds,
                     .examples = examples,
                     .flow = {.look = look,
                              .document = document,
                              .sheet = sheet_for_desk(look->settings),
                              .footer = worksheet_footer(look, class)}};
    if (!plan(&sheets, error))
        return NULL;
    int pages =
        (class->each + sheets.tiles.count - 1) / sheets.tiles.count * (int)class->pupils->len;
    if (pages > LIMIT_PAGES) {
        (void)settings_fail(look->settings, KEY_COUNT, error,
                            "%d pages are over the limit of %d; lower count or pupils", pages,
                            LIMIT_PAGES);
        return NULL;
    }
    warn_if_small(look, sheets.tiles.size, sheets.tiles.side, true,
                  settings_origin(look->settings, KEY_PER_PAGE), "lower per-page");
    for (guint i = 0; i < kinds->len; i++) {
        Graded example = example_small(&g_array_index(kinds, Rules, i), class->used);
        g_array_append_val(examples, example);
    }
    if (look->large_print) { /* the rules would leave no room for a large grid, so they come once */
        flow_page(&sheets.flow, PAGE_BARE);
        add_head(&sheets, sheets.flow.page, words_line(look->words, "how-to-play"), NULL, true,
                 sheets.flow.frame);
    }
    if (class->demonstration)
        add_demonstration(&sheets);
    for (int pupil = 0; pupil < (int)class->pupils->len; pupil++)
        add_pupil(&sheets, pupil);
    return worksheet_preflight(look, document, error) ? g_steal_pointer(&document) : NULL;
}
