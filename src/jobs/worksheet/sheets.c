#include "jobs/worksheet/sheets.h"

#include "base/limits.h"
#include "io/words/rules_text.h"
#include "jobs/worksheet/head.h"
#include "print/figures/pictures.h"
#include "print/grid/grid.h"
#include "print/press/preflight.h"

enum { MOST_ON_A_PAGE = 6, LARGEST_WITH_PIECES = 6 };
/* Of the page: the most that an example may add to a head above the puzzles, and a head's width
 * beside them. */
#define TALLEST_HEAD 0.42
#define HEAD_BESIDE 0.36

typedef struct {
    const Look *look;
    const ClassPlan *plan;
    const Collection *puzzles; /* or the plan's empty places */
    const Graded *examples;    /* NULL while only measuring */
    bool is_booklet;           /* its head is a page of its own */
    Sheet sheet;
    Box head, room; /* on every page: a sheet's margins do not change sides */
    Box pieces;     /* under the room; it has no height unless there are pieces to cut out */
    Tiles tiles;
} Sheets;

const char *sheets_week(const ClassPlan *plan, int week)
{
    Words *words = plan->look->words;
    return plan->weeks > 1 ? say(words, "sheet-week", "n", words_number(words, week + 1)) : NULL;
}

static Caption caption_of(const Sheets *sheets, const Entry *set, int index)
{
    const Look *look = sheets->look;
    const ClassPlan *plan = sheets->plan;
    Caption caption = {
        .name = say(look->words, "puzzle-number", "n", words_number(look->words, index + 1)),
        .note = caption_note(look, &set[index]),
        .star = true,
        .time_line = plan->request->time_line};
    if (plan->request->show_level)
        caption_set_level(look, &caption, set[index].graded.level);
    for (int i = 1; i < plan->each; i++)
        if (!rules_equal(&set[i].graded.puzzle.rules, &set->graded.puzzle.rules))
            caption.pointer = kind_name(look->words, &set[index].graded.puzzle.rules);
    return caption;
}

/* In large print the rules would leave no room for a large grid, so they come once, on their own.
 */
static Head head_of(const Sheets *sheets, const Handout *handout, int week)
{
    const ClassPlan *plan = sheets->plan;
    Head head = {plan, sheets->examples, plan->title, handout,
                 class_set(plan, sheets->puzzles, week, handout->set)};
    head.puzzle_count = sheets->look->large_print && !sheets->is_booklet ? 0 : plan->each;
    if (plan->weeks > 1 && !sheets->is_booklet)
        head.title =
            say(plan->look->words, "titled", "title", plan->title, "name", sheets_week(plan, week));
    return head;
}

static double tallest_head(const Sheets *sheets, Box box)
{
    double tallest = 0;
    for (int i = 0; i < class_size(sheets->plan) * sheets->plan->weeks; i++) {
        Head head = head_of(sheets, class_handout(sheets->plan, i / sheets->plan->weeks),
                            i % sheets->plan->weeks);
        tallest = fmax(tallest, head_draw(&head, NULL, box));
    }
    return tallest;
}

static void ask_for_tiles(Sheets *sheets)
{
    const ClassPlan *plan = sheets->plan;
    sheets->tiles = (Tiles){.pencil_marks = plan->request->pencil_marks,
                            .qr_url = plan->request->qr_url,
                            .per_page = plan->request->per_page,
                            .most = sheets->look->large_print
                                        ? 1
                                        : MIN(plan->each, sheets->is_booklet ? 2 : MOST_ON_A_PAGE)};
    for (int i = 0; i < plan->weeks * plan->sets * plan->each; i++) {
        const Entry *entry = collection_at(sheets->puzzles, i);
        Caption caption = caption_of(sheets, entry - i % plan->each, i % plan->each);
        caption_widen(sheets->look, &sheets->tiles.widest, &caption);
        tiles_admit(sheets->look, &sheets->tiles, &entry->graded.puzzle.rules);
    }
}

/* A page that is cut up must have nothing on its back. */
static bool has_pieces(const Sheets *sheets)
{
    return sheets->look->symbols.are_pictures && sheets->tiles.size <= LARGEST_WITH_PIECES &&
           !sheets->is_booklet &&
           (!sheets->plan->request->duplex || sheets->plan->each <= sheets->tiles.count);
}

static Pieces pieces_from(const Sheets *sheets, const Entry *set, int first)
{
    Pieces pieces = {0};
    for (int i = first; i < MIN(first + sheets->tiles.count, sheets->plan->each); i++)
        if (set[i].graded.solution.digits[0]) /* or else it is not dealt yet */
            pieces_add(&pieces, &set[i].graded);
    return pieces;
}

static double piece_cell(const Sheets *sheets, const Entry *set)
{
    int size = 0;
    for (int i = 0; i < sheets->plan->each; i++)
        size = MAX(size, set[i].graded.puzzle.rules.size);
    return grid_cell(sheets->look, size, sheets->tiles.side);
}

static double tallest_pieces(const Sheets *sheets)
{
    const ClassPlan *plan = sheets->plan;
    double tallest = 0;
    for (int i = 0; has_pieces(sheets) && i < plan->weeks * plan->sets; i++) {
        const Entry *set = collection_at(sheets->puzzles, i * plan->each);
        for (int first = 0; first < plan->each; first += sheets->tiles.count)
            tallest =
                fmax(tallest, pieces_height(sheets->look, pieces_from(sheets, set, first).count,
                                            piece_cell(sheets, set), sheets->room.width));
    }
    return tallest;
}

/* The pieces are as large as the cells, so the grids give up room until both fit. */
static bool fit_tiles(Sheets *sheets, Context *context)
{
    const Tiles asked = sheets->tiles;
    sheets->pieces = (Box){sheets->room.x, box_bottom(sheets->room), sheets->room.width, 0};
    while (tiles_plan(sheets->look, &sheets->tiles, sheets->room, context)) {
        if (tallest_pieces(sheets) <= sheets->pieces.height)
            return true;
        sheets->pieces.height += cut_bottom(&sheets->room, sheets->look->unit / 2).height;
        sheets->pieces.y = box_bottom(sheets->room);
        sheets->tiles = asked;
    }
    return false;
}

static bool fit_under_head(Sheets *sheets, Box frame, Context *context)
{
    const Look *look = sheets->look;
    sheets->head = frame;
    sheets->head.height *= sheets->is_booklet ? 1 : TALLEST_HEAD;
    double top = tallest_head(sheets, sheets->head) + look->unit;
    if (sheets->is_booklet) /* only the week stands over its puzzles */
        top = sheets->plan->weeks > 1 ? line_height(look, look->heading) + look->unit : 0;
    sheets->room = (Box){frame.x, frame.y + top, frame.width, frame.height - top};
    return fit_tiles(sheets, context);
}

static bool fit_beside_head(Sheets *sheets, Box frame)
{
    double left = HEAD_BESIDE * frame.width + 2.5 * sheets->look->unit;
    sheets->head = (Box){frame.x, frame.y, HEAD_BESIDE * frame.width, frame.height};
    sheets->room = (Box){frame.x + left, frame.y, frame.width - left, frame.height};
    return tallest_head(sheets, sheets->head) <= frame.height && fit_tiles(sheets, NULL);
}

/* On a wide page the head goes at the side, if that gives more grids or larger ones. */
static bool fit(Sheets *sheets, Context *context)
{
    const ClassPlan *plan = sheets->plan;
    Box frame = sheet_frame(sheets->look, &sheets->sheet, 1);
    ask_for_tiles(sheets);
    Sheets beside = *sheets, under = *sheets;
    bool goes_beside =
        sheets->sheet.width > sheets->sheet.height && fit_beside_head(&beside, frame);
    if (goes_beside && fit_under_head(&under, frame, NULL))
        goes_beside = beside.tiles.count != under.tiles.count
                          ? beside.tiles.count > under.tiles.count
                          : beside.tiles.side > under.tiles.side;
    if (goes_beside)
        *sheets = beside;
    else if (!fit_under_head(sheets, frame, context))
        return false;
    int pages = (plan->each + sheets->tiles.count - 1) / sheets->tiles.count * class_size(plan) *
                plan->weeks;
    return pages <= LIMIT_PAGES || fail_input(at_origin(context, plan->request->count_origin),
                                              "%d pages are over the limit of %d" REMEDY
                                              "lower `count`, `pupils` or `weeks`",
                                              pages, LIMIT_PAGES);
}

static Sheets sheets_of(const ClassPlan *plan, const Collection *puzzles, const Graded *examples)
{
    const WorksheetRequest *request = plan->request;
    return (Sheets){.look = plan->look,
                    .plan = plan,
                    .puzzles = puzzles,
                    .examples = examples,
                    .is_booklet = request->imposition == IMPOSITION_BOOKLET,
                    .sheet = sheet_for_desk(imposition_page(request->imposition, request->paper))};
}

bool sheets_check(const ClassPlan *plan, Context *context)
{
    Sheets sheets = sheets_of(plan, plan->places, NULL);
    return fit(&sheets, context);
}

static void add_week(const Sheets *sheets, Flow *flow, int index, int week)
{
    const Look *look = sheets->look;
    const ClassPlan *plan = sheets->plan;
    Head head = head_of(sheets, class_handout(plan, index), week);
    flow->footer = words_printf(look->words, "%s · %s",
                                say(look->words, "sheet-number", "n",
                                    words_number(look->words, class_handout(plan, index)->number)),
                                head.puzzles->labels.code);
    for (int i = 0; i < plan->each; i++) {
        int slot = i % sheets->tiles.count;
        if (slot == 0)
            flow_page(flow, sheets->is_booklet ? PAGE_OPENING : PAGE_BARE);
        if (slot == 0 && sheets->is_booklet)
            block_draw(look, flow->page, sheets_week(plan, week), look->heading, flow->frame,
                       ALIGN_LEFT);
        else if (slot == 0)
            head_draw(&head, flow->page, sheets->head);
        if (slot == 0 && has_pieces(sheets)) {
            Pieces pieces = pieces_from(sheets, head.puzzles, i);
            pieces_draw(look, flow->page, &pieces, piece_cell(sheets, head.puzzles),
                        sheets->pieces);
        }
        Caption caption = caption_of(sheets, head.puzzles, i);
        tiles_draw(look, flow->page, &sheets->tiles, sheets->room, slot, &head.puzzles[i].graded,
                   &caption);
    }
}

/* One pupil's pages for a week; or as a booklet, for all the weeks behind a front page. */
static Document *lay_out_handout(const Sheets *sheets, int index, int week, Context *context)
{
    g_autoptr(Document) pages = document_new(sheets->look->fonts, sheets->plan->title, NULL);
    Flow flow = {
        .look = sheets->look, .context = context, .document = pages, .sheet = sheets->sheet};
    if (sheets->is_booklet) {
        Head head = head_of(sheets, class_handout(sheets->plan, index), 0);
        flow_page(&flow, PAGE_BARE);
        head_draw(&head, flow.page, sheets->head);
    }
    for (int last = sheets->is_booklet ? sheets->plan->weeks - 1 : week; week <= last; week++)
        add_week(sheets, &flow, index, week);
    return preflight_sheets(sheets->look, pages, context) ? g_steal_pointer(&pages) : NULL;
}

/* A lone half page is printed twice, for the photocopier. */
static bool add_handouts(const Sheets *sheets, Document *printed, int week, int first, int end,
                         Context *context)
{
    const WorksheetRequest *request = sheets->plan->request;
    bool in_pairs = request->imposition == IMPOSITION_TWO_UP;
    for (int i = first; i < end; i += 1 + in_pairs) {
        g_autoptr(Document) one = lay_out_handout(sheets, i, week, context);
        g_autoptr(Document) other =
            one && in_pairs && i + 1 < end ? lay_out_handout(sheets, i + 1, week, context) : NULL;
        if (context_failed(context) || !context_progress(context, "Setting sheets", i + 1, end))
            return false;
        if (sheets->is_booklet)
            impose_booklet(printed, one, 0);
        else if (in_pairs)
            impose_two_up(printed, one, class_size(sheets->plan) == 1 ? one : other,
                          request->duplex, sheets->look->thinnest_line);
        else
            impose_singly(printed, one, request->duplex);
    }
    return true;
}

static void add_demonstration(const Sheets *sheets, Flow *flow, const Entry *entry)
{
    const Look *look = sheets->look;
    Head head = {
        sheets->plan, sheets->examples,  words_line(look->words, "sheet-demonstration"), NULL,
        entry,        !look->large_print};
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
    g_autoptr(Document) pages = document_new(sheets->look->fonts, plan->title, NULL);
    Flow flow = {.look = sheets->look,
                 .context = context,
                 .document = pages,
                 .sheet = sheet_for_desk(plan->request->paper)};
    if (sheets->look->large_print && !sheets->is_booklet) {
        Head head = {plan,
                     sheets->examples,
                     words_line(sheets->look->words, "how-to-play"),
                     NULL,
                     collection_at(sheets->puzzles, 0),
                     collection_count(sheets->puzzles)};
        flow_page(&flow, PAGE_BARE);
        head_draw(&head, flow.page, flow.frame);
        if (whole && class_size(plan) > 1)
            tell(context,
                 "In large print the rules have page 1 to themselves: copy it for each pupil.");
    }
    if (whole && plan->request->demonstration && class_demonstration(plan, sheets->puzzles))
        add_demonstration(sheets, &flow, class_demonstration(plan, sheets->puzzles));
    impose_singly(printed, pages, plan->request->duplex || sheets->is_booklet);
    return preflight_sheets(sheets->look, pages, context);
}

Document *sheets_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, const Portion *portion,
                         Context *context)
{
    Sheets sheets = sheets_of(plan, puzzles->all, puzzles->examples);
    g_autoptr(Document) printed = document_new(plan->look->fonts, plan->title, NULL);
    bool whole = !portion;
    bool all_weeks = whole || portion->week == ALL_WEEKS;
    if (!fit(&sheets, context) || !add_front_pages(&sheets, printed, whole, context))
        return NULL;
    warn_if_small(plan->look, sheets.tiles.size, sheets.tiles.marks, sheets.tiles.side, true,
                  "lower `per-page`", at_origin(context, plan->request->per_page.origin));
    for (int week = 0; week < (sheets.is_booklet ? 1 : plan->weeks); week++) {
        int first = document_count(printed) + 1;
        if (!all_weeks && !sheets.is_booklet && week != portion->week)
            continue;
        if (!add_handouts(&sheets, printed, week, whole ? 0 : portion->first,
                          whole ? class_size(plan) : portion->end, context))
            return NULL;
        if (plan->weeks > 1 && !sheets.is_booklet && first == document_count(printed))
            tell(context, "Week %d is page %d.", week + 1, first);
        else if (plan->weeks > 1 && !sheets.is_booklet)
            tell(context, "Week %d is pages %d–%d.", week + 1, first, document_count(printed));
    }
    if (sheets.is_booklet)
        tell(context, BOOKLET_ADVICE);
    return g_steal_pointer(&printed);
}
