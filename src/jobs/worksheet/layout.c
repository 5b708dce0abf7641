#include "jobs/worksheet/layout.h"

#include "io/words/names.h"
#include "io/words/rules_text.h"
#include "jobs/worksheet/course.h"
#include "print/figures/lesson.h"
#include "print/figures/puzzle.h"
#include "print/grid/grid.h"

enum { MOST_ON_A_PAGE = 6, LARGEST_WITH_PIECES = 6 };

/* Over the puzzles, a lesson's grid has the first of these sides that leaves them room. */
static const double lesson_sides[] = {68 * MM, 56 * MM, 45 * MM};
#define LEAST_LESSON_CELL (7.5 * MM)

const char *week_name(const ClassPlan *plan, int week)
{
    Words *words = plan->look->words;
    return plan->weeks > 1 ? say(words, "sheet-week", "n", words_number(words, week + 1)) : NULL;
}

static bool is_booklet(const SheetLayout *layout)
{
    return layout->imposition == IMPOSITION_BOOKLET;
}

static const Entry *set_of(const SheetLayout *layout, int set)
{
    return class_set(layout->plan, layout->puzzles ? layout->puzzles->all : layout->plan->places,
                     layout->week, set);
}

/* Large print needs the whole paper, whatever the rest of the class has. */
SheetLayout layout_wanted(const ClassPlan *plan, const ClassPuzzles *puzzles,
                          const Handout *handout, int week)
{
    const Rules *rules = &class_set(plan, plan->places, week, handout->set)->graded.puzzle.rules;
    bool has_own_large_print = handout->large_print && !plan->look->large_print;
    return (SheetLayout){.plan = plan,
                         .puzzles = puzzles,
                         .look = course_look(plan, week, rules, has_own_large_print),
                         .imposition =
                             has_own_large_print ? IMPOSITION_NONE : plan->request->imposition,
                         .week = week,
                         .new_subject = plan->request->teaches || has_own_large_print
                                            ? course_new_subject(plan, week, handout->set)
                                            : -1};
}

bool layout_is_for(const SheetLayout *layout, const Handout *handout)
{
    SheetLayout wanted = layout_wanted(layout->plan, layout->puzzles, handout, layout->week);
    return wanted.look == layout->look && wanted.new_subject == layout->new_subject;
}

/* The rules of picture puzzles are their own lesson, and need no reading. */
static const Example *lesson_of(const SheetLayout *layout)
{
    const Example *lesson = layout->puzzles && layout->new_subject >= 0
                                ? &layout->puzzles->lessons[layout->new_subject]
                                : NULL;
    return lesson && lesson->digits && layout->plan->request->teaches &&
                   !layout->look->symbols.are_pictures
               ? lesson
               : NULL;
}

static Caption caption_of(const SheetLayout *layout, const Entry *set, int index)
{
    const Look *look = layout->look;
    const ClassPlan *plan = layout->plan;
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

/* A pupil with another variant than the class's is not to get a title that covers both. */
static const char *title_of(const SheetLayout *layout, const Entry *set)
{
    const ClassPlan *plan = layout->plan;
    g_autoptr(GArray) kinds = kinds_new();
    kinds_add(kinds, &set->graded.puzzle.rules);
    bool is_whole_course = is_booklet(layout) && plan->request->variant_changes;
    const char *title = plan->request->title || plan->request->source.from.count || is_whole_course
                            ? plan->title
                            : kinds_sheet_title(layout->look->words, kinds);
    return plan->weeks > 1 && (!is_booklet(layout) || layout->week > 0)
               ? say(layout->look->words, "titled", "title", title, "name",
                     week_name(plan, layout->week))
               : title;
}

/* In large print the rules would leave no room for a large grid, so they come once, on their own.
 */
static Head head_of(const SheetLayout *layout, const Handout *handout, bool is_opening)
{
    const ClassPlan *plan = layout->plan;
    const Entry *set = set_of(layout, handout->set);
    bool has_rules = is_opening || !(layout->opens_apart || layout->look->large_print);
    bool has_news = has_rules && layout->new_subject >= 0 && plan->request->teaches;
    bool lesson_has_heading =
        has_news && class_subject(plan, layout->new_subject)->has_technique && lesson_of(layout);
    return (Head){.plan = plan,
                  .look = layout->look,
                  .examples = layout->puzzles ? layout->puzzles->examples : NULL,
                  .title = title_of(layout, set),
                  .handout = is_booklet(layout) && layout->week > 0 ? NULL : handout,
                  .puzzles = set,
                  .puzzle_count = has_rules ? plan->each : 0,
                  .news = has_news && !lesson_has_heading
                              ? lesson_heading(plan, layout->look->words, layout->new_subject)
                              : NULL,
                  .has_lesson = has_news && lesson_of(layout)};
}

static void add_lesson(const SheetLayout *layout, Flow *flow)
{
    const Example *lesson = lesson_of(layout);
    Look spoken = *layout->look;
    spoken.words = words_for_children(spoken.words);
    const char *introduction = lesson_introduction(layout->plan, spoken.words, layout->new_subject);
    flow->look = &spoken;
    flow->column = flow->frame;
    if (introduction) {
        flow_heading_text(flow, lesson_heading(layout->plan, spoken.words, layout->new_subject),
                          spoken.heading);
        flow_gap(flow, 0.3);
        flow_paragraph(flow, introduction);
    }
    g_autoptr(Walkthrough) walk = example_walk(lesson);
    NamedMoves named = name_moves_in_large(spoken.words, walk, 0, walk_count(walk));

    lesson_flow(flow,
                &(Moves){&lesson->graded.puzzle, walk, 0, walk_count(walk), &named, .asks = true});
    flow->look = layout->look;
}

/* From `top` down: enough for a small grid, or INFINITY if the words do not fit beside that. */
static double lesson_height(const SheetLayout *layout, Box frame, double top)
{
    const Look *look = layout->look;
    const Rules *rules = &lesson_of(layout)->graded.puzzle.rules;
    const char *introduction =
        lesson_introduction(layout->plan, words_for_children(look->words), layout->new_subject);
    double height = fmax(fmax(layout->lesson_side, rules->size * LEAST_LESSON_CELL),
                         1.15 * grid_least_side(look, rules->size, rules->marks, false));
    if (introduction)
        height += line_height(look, look->heading) +
                  block_height(look, introduction, look->body, frame.width) + 1.3 * look->unit;
    g_autoptr(Document) scratch = document_new(look->fonts, "", NULL);
    Flow trial = {.look = look, .document = scratch, .sheet = layout->sheet};
    flow_page(&trial, PAGE_BARE);
    trial.y = top;
    trial.frame.height = top + height - frame.y;
    add_lesson(layout, &trial);
    return document_count(scratch) == 1 ? height : INFINITY;
}

/* The first of the class's handouts from this index on that has the layout, or else their count. */
static int next_handout(const SheetLayout *layout, int index)
{
    while (index < class_size(layout->plan) &&
           !layout_is_for(layout, class_handout(layout->plan, index)))
        index++;
    return index;
}

#define FOR_EACH_HANDOUT(i, layout)                                                                \
    for (int(i) = next_handout(layout, 0); (i) < class_size((layout)->plan);                       \
         (i) = next_handout(layout, (i) + 1))

static double tallest_head(const SheetLayout *layout, Box box)
{
    double tallest = 0;
    FOR_EACH_HANDOUT (i, layout) {
        Head head = head_of(layout, class_handout(layout->plan, i), false);
        tallest = fmax(tallest, head_draw(&head, NULL, box));
    }
    return tallest;
}

static void ask_for_tiles(SheetLayout *layout)
{
    const ClassPlan *plan = layout->plan;
    bool has_own_large_print = layout->look->large_print && !plan->look->large_print;
    layout->tiles = (Tiles){.pencil_marks = plan->request->pencil_marks,
                            .qr_url = plan->request->qr_url,
                            .per_page = {has_own_large_print ? 0 : plan->request->per_page.count,
                                         plan->request->per_page.origin},
                            .most = layout->look->large_print
                                        ? 1
                                        : MIN(plan->each, is_booklet(layout) ? 2 : MOST_ON_A_PAGE)};
    FOR_EACH_HANDOUT (i, layout) {
        const Entry *set = set_of(layout, class_handout(plan, i)->set);
        for (int slot = 0; slot < plan->each; slot++) {
            Caption caption = caption_of(layout, set, slot);
            caption_widen(layout->look, &layout->tiles.widest, &caption);
            tiles_admit(layout->look, &layout->tiles, &set[slot].graded.puzzle.rules);
        }
    }
}

/* A page that is cut up must have nothing on its back. */
static bool has_pieces(const SheetLayout *layout)
{
    return layout->look->symbols.are_pictures && layout->tiles.size <= LARGEST_WITH_PIECES &&
           !is_booklet(layout) &&
           (!layout->plan->request->duplex || layout->plan->each <= layout->tiles.count);
}

static Pieces pieces_from(const SheetLayout *layout, const Entry *set, int first)
{
    Pieces pieces = {0};
    for (int i = first; i < MIN(first + layout->tiles.count, layout->plan->each); i++)
        if (set[i].graded.solution.digits[0]) /* or else it is not dealt yet */
            pieces_add(&pieces, &set[i].graded);
    return pieces;
}

static double piece_cell(const SheetLayout *layout, const Entry *set)
{
    int size = 0;
    for (int i = 0; i < layout->plan->each; i++)
        size = MAX(size, set[i].graded.puzzle.rules.size);
    return grid_cell(layout->look, size, layout->tiles.side);
}

static double tallest_pieces(const SheetLayout *layout)
{
    const ClassPlan *plan = layout->plan;
    double tallest = 0;
    if (!has_pieces(layout))
        return 0;
    FOR_EACH_HANDOUT (i, layout) {
        const Entry *set = set_of(layout, class_handout(plan, i)->set);
        for (int first = 0; first < plan->each; first += layout->tiles.count)
            tallest =
                fmax(tallest, pieces_height(layout->look, pieces_from(layout, set, first).count,
                                            piece_cell(layout, set), layout->room.width));
    }
    return tallest;
}

/* The pieces are as large as the cells, so the grids give up room until both fit. */
static bool fit_tiles(SheetLayout *layout, Context *context)
{
    const Tiles asked = layout->tiles;
    layout->pieces = (Box){layout->room.x, box_bottom(layout->room), layout->room.width, 0};
    while (tiles_plan(layout->look, &layout->tiles, layout->room, context)) {
        if (tallest_pieces(layout) <= layout->pieces.height)
            return true;
        layout->pieces.height += cut_bottom(&layout->room, layout->look->unit / 2).height;
        layout->pieces.y = box_bottom(layout->room);
        layout->tiles = asked;
    }
    return false;
}

static bool fit_under_head(SheetLayout *layout, Box frame, Context *context)
{
    const Look *look = layout->look;
    layout->head = frame;
    layout->head.height *= TALLEST_HEAD;
    double top = tallest_head(layout, layout->head) + look->unit;
    if (is_booklet(layout)) /* only the week stands over its puzzles */
        top = layout->plan->weeks > 1 ? line_height(look, look->heading) + look->unit : 0;
    if (layout->lesson_side > 0)
        top += lesson_height(layout, frame, frame.y + top) + 2 * look->unit;
    layout->room = (Box){frame.x, frame.y + top, frame.width, frame.height - top};
    return isfinite(top) && fit_tiles(layout, context);
}

static bool fit_beside_head(SheetLayout *layout, Box frame)
{
    double left = HEAD_BESIDE * frame.width + 2.5 * layout->look->unit;
    layout->head = (Box){frame.x, frame.y, HEAD_BESIDE * frame.width, frame.height};
    layout->room = (Box){frame.x + left, frame.y, frame.width - left, frame.height};
    return tallest_head(layout, layout->head) <= frame.height && fit_tiles(layout, NULL);
}

/* A lesson shares the page only if all the puzzles still fit on that, with room to write in them.
 * It is as large as it can be without making them smaller. */
static bool fit_under_lesson(SheetLayout *layout, Box frame)
{
    SheetLayout asked = *layout;
    int *count = &asked.tiles.per_page.count;
    *count = *count ? *count : layout->plan->each;
    if (is_booklet(layout) || layout->look->large_print || *count < layout->plan->each)
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(lesson_sides); i++) {
        SheetLayout tried = asked;
        tried.lesson_side = lesson_sides[i];
        if (fit_under_head(&tried, frame, NULL) && tried.tiles.side > layout->tiles.side + MM &&
            grid_cell(layout->look, tried.tiles.size, tried.tiles.side) >= 1.2 * WRITABLE_CELL)
            *layout = tried;
    }
    return layout->lesson_side > 0;
}

/* On a wide page the head goes at the side, if that gives more grids or larger ones. */
bool layout_plan(SheetLayout *layout, Context *context)
{
    layout->sheet =
        sheet_for_desk(imposition_page(layout->imposition, layout->plan->request->paper));
    Box frame = sheet_frame(layout->look, &layout->sheet, 1);
    ask_for_tiles(layout);
    if (lesson_of(layout) && fit_under_lesson(layout, frame))
        return true;
    bool lacks_rules = is_booklet(layout) || layout->look->large_print;
    /* While it only measures, it assumes that a lesson will be dealt. */
    bool awaits_lesson = !layout->puzzles && !layout->look->symbols.are_pictures;
    layout->opens_apart = lesson_of(layout) ||
                          ((lacks_rules || awaits_lesson) && layout->new_subject >= 0) ||
                          (is_booklet(layout) && layout->week == 0);
    SheetLayout beside = *layout, under = *layout;
    bool goes_beside =
        layout->sheet.width > layout->sheet.height && fit_beside_head(&beside, frame);
    if (goes_beside && fit_under_head(&under, frame, NULL))
        goes_beside = beside.tiles.count != under.tiles.count
                          ? beside.tiles.count > under.tiles.count
                          : beside.tiles.side > under.tiles.side;
    if (goes_beside)
        *layout = beside;
    return goes_beside || fit_under_head(layout, frame, context);
}

static void draw_opening(const SheetLayout *layout, const Handout *handout, Flow *flow)
{
    Head head = head_of(layout, handout, true);
    flow_page(flow, is_booklet(layout) && layout->week > 0 ? PAGE_OPENING : PAGE_BARE);
    head_flow(&head, flow);
    if (head.has_lesson)
        add_lesson(layout, flow);
}

static void draw_top(const SheetLayout *layout, const Handout *handout, Flow *flow)
{
    const Look *look = layout->look;
    Head head = head_of(layout, handout, false);
    flow_page(flow, is_booklet(layout) ? PAGE_OPENING : PAGE_BARE);
    if (is_booklet(layout))
        block_draw(look, flow->page, week_name(layout->plan, layout->week), look->heading,
                   flow->frame, ALIGN_LEFT);
    else
        flow->y += head_draw(&head, flow->page, layout->head) + look->unit;
    if (layout->lesson_side == 0)
        return;
    double rule = layout->room.y - look->unit;
    flow->frame.height = rule - look->unit - flow->frame.y + 0.01;
    add_lesson(layout, flow);
    page_rule(flow->page, layout->room.x, rule, box_right(layout->room), rule, look->thinnest_line);
}

void layout_draw(const SheetLayout *layout, const Handout *handout, Flow *flow)
{
    const Look *look = flow->look = layout->look;
    const Entry *set = set_of(layout, handout->set);
    const char *footer = words_printf(
        look->words, "%s · %s",
        say(look->words, "sheet-number", "n", words_number(look->words, handout->number)),
        set->labels.code);
    flow->sheet = layout->sheet;
    flow->footer = is_booklet(layout) && layout->week == 0 ? NULL : footer;
    if (layout->opens_apart)
        draw_opening(layout, handout, flow);
    flow->footer = footer;
    for (int i = 0; i < layout->plan->each; i++) {
        int slot = i % layout->tiles.count;
        if (slot == 0)
            draw_top(layout, handout, flow);
        Caption caption = caption_of(layout, set, i);
        tiles_draw(look, flow->page, &layout->tiles, layout->room, slot, &set[i].graded, &caption);
        if (has_pieces(layout) &&
            (slot + 1 == layout->tiles.count || i + 1 == layout->plan->each)) {
            Pieces pieces = pieces_from(layout, set, i - slot);
            pieces_draw(look, flow->page, &pieces, piece_cell(layout, set), layout->pieces);
        }
    }
}
