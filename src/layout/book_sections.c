/* Section openers, puzzle pages and the answers. */
#include "layout/book_parts.h"

#include "base/report.h"
#include "layout/diagram.h"
#include "solve/ladder.h"
#include "words/rules_text.h"
#include "words/sentence.h"

#include <string.h>

enum { MOST_PUZZLES = 6, MOST_ANSWERS = 20, SMALL_ANSWERS_AS = 6 };

/* While planning, every page number is taken to be as wide as any can be. */
static const char *page_text_of(const Book *book, int page, bool planning)
{
    return !planning                       ? words_number(book->look->words, page)
           : book_puzzle_count(book) < 300 ? "444"
                                           : "4444";
}

static Caption numbered(const Book *book, int index)
{
    Words *words = book->look->words;
    int number = settings_int(book->settings, KEY_FIRST_NUMBER) + index;
    return (Caption){.name = say(words, "puzzle-number", "n", words_number(words, number))};
}

static Caption puzzle_caption(const Book *book, const SectionPlan *plan, int index, bool planning)
{
    Look *look = book->look;
    const Entry *entry = book_entry(book, index);
    const PuzzlePages *pages = &book->pages[index];
    const char *answer = page_text_of(book, pages->answer, planning);
    Caption caption = numbered(book, index);
    caption_set_level(look, &caption, entry->graded.level);
    caption.note = caption_credit(look, entry);
    if (plan->mixed)
        caption.note = words_printf(
            look->words, "%s · %s", caption.note,
            say(look->words, "rules-page-short", "page",
                page_text_of(book, book_kind(book, &entry->graded.puzzle.rules)->page, planning)));
    caption.pointer = say(look->words, "answer-on-page", "page", answer);
    if (settings_int(book->settings, KEY_HINTS))
        caption.pointer = say(look->words, "hint-and-answer", "hint",
                              page_text_of(book, pages->hint, planning), "page", answer);
    caption.link = pages->answer;
    return caption;
}

static Caption answer_caption(const Book *book, int index, bool planning)
{
    Caption caption = numbered(book, index);
    caption.link = book->pages[index].puzzle;
    caption.status =
        say(book->look->words, "page-short", "page", page_text_of(book, caption.link, planning));
    return caption;
}

/* Small grids' answers go more to a page, unless the user has chosen the number. */
static bool plan_answers(Book *book, Box frame, GError **error)
{
    Tiles answers = {.answers = true};
    for (int i = 0; i < book_puzzle_count(book); i++) {
        Caption caption = answer_caption(book, i, true);
        caption_widen(book->look, &answers.widest, &caption);
        answers.size = MAX(answers.size, book_entry(book, i)->graded.puzzle.rules.size);
    }
    for (SectionPlan *plan = book->sections; plan < book->sections + book->puzzles->section_count;
         plan++) {
        plan->answers = answers;
        if (!settings_has(book->settings, KEY_ANSWERS_PER_PAGE))
            plan->answers.size = MAX(plan->tiles.size, MIN(answers.size, SMALL_ANSWERS_AS));
        if (!tiles_plan(book->look, &plan->answers, frame, book->settings, KEY_ANSWERS_PER_PAGE,
                        MOST_ANSWERS, error))
            return false;
    }
    return true;
}

bool book_plan_tiles(Book *book, Box frame, GError **error)
{
    for (int i = 0; i < book->puzzles->section_count; i++) {
        const Section *section = &book->puzzles->sections[i];
        Tiles *tiles = &book->sections[i].tiles;
        *tiles = (Tiles){.labelled = settings_int(book->settings, KEY_HINTS),
                         .pencil_marks = settings_int(section->settings, KEY_PENCIL_MARKS),
                         .qr_url = settings_text(book->settings, KEY_QR_URL)};
        for (int index = section->first; index < section->first + section->count; index++) {
            Caption caption = puzzle_caption(book, &book->sections[i], index, true);
            caption_widen(book->look, &tiles->widest, &caption);
            tiles->size = MAX(tiles->size, book_entry(book, index)->graded.puzzle.rules.size);
        }
        if (!tiles_plan(book->look, tiles, frame, section->settings, KEY_PER_PAGE, MOST_PUZZLES,
                        error))
            return false;
    }
    return plan_answers(book, frame, error);
}

static void add_lesson(Flow *flow, const Example *lesson)
{
    Look *look = flow->look;
    const Puzzle *puzzle = &lesson->graded.puzzle;
    const Moment *moment = &lesson->moments[0];
    Trace trace;
    ladder_explain(puzzle, &trace);
    Technique technique = trace.steps[moment->steps[0]].technique;
    flow_heading(
        flow,
        say(look->words, "new-technique", "technique", technique_name(look->words, technique)), 0);
    flow_paragraph(flow, words_named(look->words, "about-", techniques[technique].name));
    flow_gap(flow, 0.5);
    double side = figure_side(flow, puzzle->rules.size, true);
    bool pencil = side >= grid_least_side(&look->limits, puzzle->rules.size, true);
    diagram_flow(
        flow, &(Steps){puzzle, &trace, moment->steps, moment->count}, side,
        (DiagramOptions){.pencil = pencil,
                         .least_side = grid_least_side(&look->limits, puzzle->rules.size, pencil),
                         .undrawn = moment->count - 1,
                         .closing = pencil ? words_line(look->words, "marks-key") : NULL});
}

static const char *puzzle_range(const Book *book, const Section *section)
{
    Words *words = book->look->words;
    int first = section_entry(book->puzzles, section, 0)->labels.number;
    if (section->count == 1)
        return numbered(book, section->first).name;
    return say(words, "puzzle-range", "first", words_number(words, first), "last",
               words_number(words, first + section->count - 1));
}

static bool has_one_level(const Book *book, const Section *section, Level level)
{
    for (int i = 0; i < section->count; i++)
        if (section_entry(book->puzzles, section, i)->graded.level != level)
            return false;
    return true;
}

/* "Puzzles 1–16 · 6×6 Kropki · Easy", as far as they all share it. */
static const char *contents_detail(const Book *book, const Section *section,
                                   const SectionPlan *plan)
{
    Words *words = book->look->words;
    const char *detail = puzzle_range(book, section);
    const Rules *rules = &section_entry(book->puzzles, section, 0)->graded.puzzle.rules;
    if (!plan->mixed)
        detail = words_printf(words, "%s · %s", detail, kind_name(words, rules));
    if (has_one_level(book, section, plan->level) &&
        !strstr(section->name, level_name(words, plan->level)))
        detail = words_printf(words, "%s · %s", detail, level_name(words, plan->level));
    return detail;
}

static void add_level_line(Book *book, const Section *section, const SectionPlan *plan)
{
    Look *look = book->look;
    Flow *flow = &book->flow;
    Caption caption = {.name = puzzle_range(book, section)};
    if (has_one_level(book, section, plan->level))
        caption_set_level(look, &caption, plan->level);
    Box box = flow_take(flow, caption_head_height(look, &caption, flow->column.width) +
                                  0.25 * look->unit);
    caption_draw_head(look, flow->page, &caption, box);
    page_rule(flow->page, box.x, flow->y + 1, box_right(box), flow->y + 1,
              fmax(look->limits.thinnest_line, 1.5));
    flow_gap(flow, 1);
}

static void add_opener(Book *book, int index)
{
    Look *look = book->look;
    Words *words = look->words;
    Flow *flow = &book->flow;
    const Section *section = &book->puzzles->sections[index];
    const SectionPlan *plan = &book->sections[index];
    const Kind *kind =
        book_kind(book, &section_entry(book->puzzles, section, 0)->graded.puzzle.rules);
    flow_right_page(flow, PAGE_OPENING);
    ContentsLine *line = book_enter(book, section->name, false);
    line->spaced = index == 0;
    line->detail = contents_detail(book, section, plan);
    if (book->puzzles->section_count > 1)
        flow_text(flow, say(words, "part", "n", words_number(words, index + 1)),
                  (Manner){.type = {look->heading.size, REGULAR}});
    flow_title(flow, section->name);
    flow->y -= look->unit;
    add_level_line(book, section, plan);
    if (!plan->mixed) {
        double top = flow->y;
        const char *pointer = say(words, "rules-on-page", "page", words_number(words, kind->page));
        flow_text(flow,
                  look->large_print
                      ? pointer /* or the lesson would not fit */
                      : words_printf(words, "%s %s", rules_in_brief(words, &kind->rules), pointer),
                  (Manner){.type = look->small});
        page_link(
            flow->page,
            (Box){flow->column.x, fmin(top, flow->y), flow->column.width, fabs(flow->y - top)},
            kind->page);
        flow_gap(flow, 0.5);
    }
    if (plan->lesson.count)
        add_lesson(flow, &plan->lesson);
}

void book_section(Book *book, int index)
{
    Flow *flow = &book->flow;
    const Section *section = &book->puzzles->sections[index];
    const SectionPlan *plan = &book->sections[index];
    add_opener(book, index);
    for (int i = 0; i < section->count; i++) {
        if (i % plan->tiles.count == 0)
            flow_page(flow, PAGE_RUNNING);
        int puzzle = section->first + i;
        book->pages[puzzle].puzzle = flow_number(flow);
        if (book->draft)
            continue;
        Caption caption = puzzle_caption(book, plan, puzzle, false);
        tiles_draw(book->look, flow->page, &plan->tiles, flow->frame, i % plan->tiles.count,
                   &book_entry(book, puzzle)->graded, &caption);
        report_progress("Setting puzzles", puzzle + 1, book_puzzle_count(book));
    }
}

static void add_answer(Book *book, const Tiles *tiles, int slot, int index)
{
    Flow *flow = &book->flow;
    if (slot == 0)
        flow_page(flow, PAGE_RUNNING);
    book->pages[index].answer = flow_number(flow);
    if (book->draft)
        return;
    Caption caption = answer_caption(book, index, false);
    tiles_draw(book->look, flow->page, tiles, flow->frame, slot, &book_entry(book, index)->graded,
               &caption);
}

void book_answers(Book *book)
{
    Flow *flow = &book->flow;
    Words *words = book->look->words;
    flow_right_page(flow, PAGE_OPENING);
    book_enter(book, words_line(words, "answers"), false)->spaced =
        !settings_int(book->settings, KEY_HINTS);
    flow->y += 0.25 * flow->frame.height;
    flow_title(flow, words_line(words, "answers"));
    flow_paragraph(flow, words_line(words, "answers-intro"));
    int slot = 0, size = 0;
    for (int i = 0; i < book->puzzles->section_count; i++) {
        const Section *section = &book->puzzles->sections[i];
        const Tiles *tiles = &book->sections[i].answers;
        slot = tiles->size == size ? slot : 0;
        size = tiles->size;
        for (int index = section->first; index < section->first + section->count; index++) {
            add_answer(book, tiles, slot, index);
            slot = (slot + 1) % tiles->count;
        }
    }
}
