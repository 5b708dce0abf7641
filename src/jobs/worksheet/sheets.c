#include "jobs/worksheet/sheets.h"

#include "base/limits.h"
#include "jobs/worksheet/course.h"
#include "jobs/worksheet/layout.h"
#include "print/figures/puzzle.h"
#include "print/grid/grid.h"
#include "print/press/preflight.h"

typedef struct {
    const ClassPlan *plan;
    const ClassPuzzles *puzzles; /* NULL while only measuring */
    GPtrArray *layouts;          /* of SheetLayout, each once */
    const SheetLayout **chosen;  /* for each week, one for each handout */
} Sheets;

static void sheets_clear(Sheets *sheets)
{
    g_ptr_array_unref(sheets->layouts);
    g_free((void *)sheets->chosen);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sheets, sheets_clear)

static Sheets sheets_of(const ClassPlan *plan, const ClassPuzzles *puzzles)
{
    return (Sheets){plan, puzzles, g_ptr_array_new_with_free_func(g_free),
                    g_new0(const SheetLayout *, (gsize)(plan->weeks * class_size(plan)))};
}

static const SheetLayout **chosen_for(const Sheets *sheets, int week, int index)
{
    return &sheets->chosen[week * class_size(sheets->plan) + index];
}

/* Returns how many pages of puzzles the week has, or 0 if they cannot fit. */
static int plan_week(Sheets *sheets, int week)
{
    const ClassPlan *plan = sheets->plan;
    int pages = 0;
    for (int i = 0; i < class_size(plan); i++) {
        if (*chosen_for(sheets, week, i))
            continue;
        SheetLayout wanted = layout_wanted(plan, sheets->puzzles, class_handout(plan, i), week);
        if (!layout_plan(&wanted, NULL))
            return 0;
        SheetLayout *layout = g_memdup2(&wanted, sizeof wanted);
        g_ptr_array_add(sheets->layouts, layout);
        for (int j = i; j < class_size(plan); j++)
            if (layout_is_for(layout, class_handout(plan, j))) {
                *chosen_for(sheets, week, j) = layout;
                pages += (plan->each + layout->tiles.count - 1) / layout->tiles.count;
            }
    }
    return pages;
}

/* It names the layout that holds fewest puzzles, so that the advice serves all the others too. */
static bool refuse_sheets(const Sheets *sheets, int from, Context *context)
{
    const ClassPlan *plan = sheets->plan;
    SheetLayout worst = {0};
    int fewest = G_MAXINT;
    for (int week = from; week < plan->weeks; week++)
        for (int i = 0; i < class_size(plan); i++) {
            SheetLayout wanted = layout_wanted(plan, sheets->puzzles, class_handout(plan, i), week);
            SheetLayout tried = wanted;
            int most = layout_plan(&tried, NULL)
                           ? G_MAXINT
                           : tiles_most_that_fit(tried.look, &tried.tiles, tried.room);
            if (most < fewest) {
                fewest = most;
                worst = wanted;
            }
        }
    (void)layout_plan(&worst, context);
    return false;
}

static bool plan_sheets(Sheets *sheets, Context *context)
{
    int pages = 0;
    for (int week = 0; week < sheets->plan->weeks; week++) {
        int more = plan_week(sheets, week);
        if (!more)
            return refuse_sheets(sheets, week, context);
        pages += more;
    }
    return pages <= LIMIT_PAGES ||
           fail_input(at_origin(context, sheets->plan->request->count_origin),
                      "%d pages are over the limit of %d" REMEDY
                      "lower `count`, `pupils` or `weeks`",
                      pages, LIMIT_PAGES);
}

bool sheets_check(const ClassPlan *plan, Context *context)
{
    g_auto(Sheets) sheets = sheets_of(plan, NULL);
    return plan_sheets(&sheets, context);
}

/* One pupil's pages for a week; or if the class has booklets, for all the weeks. */
static Document *lay_out_handout(const Sheets *sheets, int index, int week, Context *context)
{
    const ClassPlan *plan = sheets->plan;
    const Look *look = (*chosen_for(sheets, week, index))->look;
    g_autoptr(Document) pages = document_new(look->fonts, plan->title, NULL);
    Flow flow = {.context = context, .document = pages};
    int last = plan->request->imposition == IMPOSITION_BOOKLET ? plan->weeks - 1 : week;
    for (; week <= last; week++)
        layout_draw(*chosen_for(sheets, week, index), class_handout(plan, index), &flow);
    return preflight_sheets(look, pages, context) ? g_steal_pointer(&pages) : NULL;
}

/* A lone half page is printed twice, for the photocopier. */
static bool add_handouts(const Sheets *sheets, Document *printed, Portion portion, Context *context)
{
    const ClassPlan *plan = sheets->plan;
    bool duplex = plan->request->duplex || plan->request->imposition == IMPOSITION_BOOKLET;
    g_autoptr(Document) half = NULL; /* it waits for another */
    for (int i = portion.first; i < portion.end; i++) {
        g_autoptr(Document) pages = lay_out_handout(sheets, i, portion.week, context);
        if (!pages || !context_progress(context, "Setting sheets", i + 1, portion.end))
            return false;
        Imposition imposition = (*chosen_for(sheets, portion.week, i))->imposition;
        if (imposition == IMPOSITION_NONE) {
            impose_singly(printed, pages, duplex);
        } else if (imposition == IMPOSITION_BOOKLET) {
            impose_booklet(printed, pages, 0);
        } else if (half) {
            impose_two_up(printed, half, pages, duplex, plan->look->thinnest_line);
            g_clear_pointer(&half, document_unref);
        } else {
            half = g_steal_pointer(&pages);
        }
    }
    if (half)
        impose_two_up(printed, half, class_size(plan) == 1 ? half : NULL, duplex,
                      plan->look->thinnest_line);
    return true;
}

static void add_demonstration(const Sheets *sheets, Flow *flow, const Entry *entry)
{
    const Look *look = flow->look =
        course_look(sheets->plan, 0, &entry->graded.puzzle.rules, false);
    Head head = {sheets->plan,
                 look,
                 sheets->puzzles->examples,
                 words_line(look->words, "sheet-demonstration"),
                 NULL,
                 entry,
                 !look->large_print};
    flow_page(flow, PAGE_BARE);
    Box room = flow->frame, box = room;
    bool beside = room.width > room.height;
    box.width *= beside ? HEAD_BESIDE : 1;
    box.height *= beside ? 1 : TALLEST_HEAD;
    double taken = head_draw(&head, flow->page, box);
    room = beside ? (Box){box_right(box) + 2 * look->unit, room.y,
                          room.width - box.width - 2 * look->unit, room.height}
                  : (Box){room.x, room.y + taken + look->unit, room.width,
                          room.height - taken - look->unit};
    Caption caption = {.note = caption_note(look, entry)};
    Look from_afar = *look; /* the labels are to be read from across the room */
    from_afar.smallest_type = fmax(from_afar.smallest_type, look->heading.size);
    double labels = grid_label_room(&from_afar);
    double side =
        fmin(room.width, room.height - caption_foot_height(look, &caption, room.width / 2)) -
        labels;
    Box grid = {room.x + (room.width - side + labels) / 2, room.y + labels, side, side};
    grid_draw(flow->page, &from_afar,
              &(GridView){.puzzle = &entry->graded.puzzle, .labelled = true}, grid.x, grid.y, side);
    caption_draw_foot(look, flow->page, &caption, (Box){grid.x, box_bottom(grid), side, 0});
}

/* The pages that are not one pupil's, which always fill the paper. */
static bool add_front_pages(const Sheets *sheets, Document *printed, bool whole, Context *context)
{
    const ClassPlan *plan = sheets->plan;
    const Collection *all = sheets->puzzles->all;
    bool is_booklet = plan->request->imposition == IMPOSITION_BOOKLET;
    g_autoptr(Document) pages = document_new(plan->look->fonts, plan->title, NULL);
    Flow flow = {.look = plan->look,
                 .context = context,
                 .document = pages,
                 .sheet = sheet_for_desk(plan->request->paper)};
    if (plan->look->large_print && !is_booklet && !plan->request->teaches) {
        Head head = {plan,
                     plan->look,
                     sheets->puzzles->examples,
                     words_line(plan->look->words, "how-to-play"),
                     NULL,
                     collection_at(all, 0),
                     collection_count(all)};
        flow_page(&flow, PAGE_BARE);
        head_flow(&head, &flow);
        if (whole && class_size(plan) > 1 && document_count(pages) == 1)
            tell(context,
                 "In large print the rules have page 1 to themselves: copy it for each pupil.");
        else if (whole && class_size(plan) > 1)
            tell(context, "In large print the rules have pages 1–%d: copy them for each pupil.",
                 document_count(pages));
    }
    if (whole && plan->request->demonstration && class_demonstration(plan, all))
        add_demonstration(sheets, &flow, class_demonstration(plan, all));
    impose_singly(printed, pages, plan->request->duplex || is_booklet);
    return preflight_sheets(plan->look, pages, context);
}

static void tell_pages(int week, int first, int last, Context *context)
{
    if (first == last)
        tell(context, "Week %d is page %d.", week + 1, first);
    else
        tell(context, "Week %d is pages %d–%d.", week + 1, first, last);
}

Document *sheets_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, const Portion *portion,
                         Context *context)
{
    g_auto(Sheets) sheets = sheets_of(plan, puzzles);
    g_autoptr(Document) printed = look_document(plan->look, plan->title, NULL);
    looks_keep_fonts(plan->looks, printed);
    if (!plan_sheets(&sheets, context) || !add_front_pages(&sheets, printed, !portion, context))
        return NULL;
    for (guint i = 0; i < sheets.layouts->len; i++) {
        const SheetLayout *layout = sheets.layouts->pdata[i];
        warn_if_small(layout->look, layout->tiles.size, layout->tiles.marks, layout->tiles.side,
                      true, "lower `per-page`", at_origin(context, plan->request->per_page.origin));
    }
    Portion wanted = portion ? *portion : (Portion){0, class_size(plan), ALL_WEEKS};
    if (plan->request->imposition == IMPOSITION_BOOKLET) {
        tell(context, BOOKLET_ADVICE);
        return add_handouts(&sheets, printed, (Portion){wanted.first, wanted.end, 0}, context)
                   ? g_steal_pointer(&printed)
                   : NULL;
    }
    for (int week = 0; week < plan->weeks; week++) {
        int first = document_count(printed) + 1;
        if (wanted.week != ALL_WEEKS && week != wanted.week)
            continue;
        if (!add_handouts(&sheets, printed, (Portion){wanted.first, wanted.end, week}, context))
            return NULL;
        document_page(printed, first - 1)->bookmark = g_strdup(week_name(plan, week));
        if (plan->weeks > 1)
            tell_pages(week, first, document_count(printed), context);
    }
    return g_steal_pointer(&printed);
}
