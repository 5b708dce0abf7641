/* The pages of grids: puzzles and answers. */
#include "jobs/book/book_parts.h"

#include "base/report.h"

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
    caption.hint_link = pages->hint;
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

void book_section(Book *book, int index)
{
    Flow *flow = &book->flow;
    const Section *section = &book->puzzles->sections[index];
    const SectionPlan *plan = &book->sections[index];
    book_opener(book, index);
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
