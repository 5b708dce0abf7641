#include "jobs/book/pages/grids.h"

#include "base/limits.h"
#include "io/words/rules_text.h"

#include <string.h>

/* Of the side that the grids would have without the row of ornaments. */
#define LEAST_LEFT_BY_DRAWINGS 0.84
#define LEAST_LEFT_BY_ORNAMENTS 0.94
/* Of the room's height. */
#define FULL_ROW 0.105
#define LOWEST_ROW 0.035

enum { MOST_PUZZLES = 6, MOST_ANSWERS = 20, PUZZLES_TO_SHARE_POINTER = 3 };
/* The answers of smaller grids get as much room as those of this size. */
enum { SMALLEST_ANSWER_SIZE = 6 };
/* A book of fewer puzzles than this is taken to have page numbers of three digits at most. */
enum { PUZZLES_FOR_1000_PAGES = 300 };

/* Fours stand in for the digits, since a 4 is the widest in most fonts. */
static PuzzlePages widest_pages(const BookPlan *plan)
{
    int page = collection_count(plan->places) < PUZZLES_FOR_1000_PAGES ? 444 : 4444;
    return (PuzzlePages){page, page, page, page};
}

static Caption numbered(const BookPlan *plan, int index)
{
    Words *words = plan->look->words;
    return (Caption){.name = say(words, "puzzle-number", "n",
                                 words_number(words, plan->request->first_number + index))};
}

static void add_pointer(const BookPlan *plan, const PuzzlePages *pages, Caption *caption)
{
    Words *words = plan->look->words;
    const char *answer = words_number(words, pages->answer),
               *hint = words_number(words, pages->hint);
    bool has_hint = plan->request->hints, has_answer = plan->request->answers != ANSWERS_NONE;
    if (has_hint && has_answer) {
        caption->pointer = say(words, "hint-and-answer", "hint", hint, "page", answer);
        caption->hint_link = pages->hint;
    } else if (has_hint || has_answer) {
        caption->pointer = say(words, has_hint ? "hint-on-page" : "answer-on-page", "page",
                               has_hint ? hint : answer);
    }
    caption->link = has_answer ? pages->answer : pages->hint;
}

static const char *pages_of(Words *words, const char *part, int first, int last)
{
    const char *range =
        first == last ? words_number(words, first) : words_printf(words, "%d–%d", first, last);
    return say(words, "titled", "title", words_line(words, part), "name",
               say(words, "page-short", "page", range));
}

PagePointer book_page_pointer(const BookPlan *plan, const PuzzlePages *first,
                              const PuzzlePages *last)
{
    Words *words = plan->look->words;
    const char *hints =
        plan->request->hints ? pages_of(words, "hints", first->hint, last->hint) : NULL;
    if (plan->request->answers == ANSWERS_NONE)
        return (PagePointer){hints, hints};
    const char *answers = pages_of(words, "answers", first->answer, last->answer);
    return (PagePointer){hints, hints ? words_printf(words, "%s · %s", hints, answers) : answers};
}

/* NULL if the section's name says it, or there is no one kind to name. */
static const char *kind_to_name(const BookPlan *plan, const Section *section)
{
    const Rules *rules = &collection_at(plan->places, section->first)->graded.puzzle.rules;
    const char *kind = kind_title(plan->look->words, rules);
    return plan->is_variety && !section->mixed && !strstr(section->name, kind) ? kind : NULL;
}

const char *book_running_head(const BookPlan *plan, const Section *section)
{
    const char *kind = kind_to_name(plan, section);
    return kind ? words_printf(plan->look->words, "%s · %s", kind, section->name) : section->name;
}

static void add_note(Words *words, Caption *caption, const char *note)
{
    caption->note = caption->note ? words_printf(words, "%s · %s", caption->note, note) : note;
}

Caption book_puzzle_caption(const BookPlan *plan, const Section *section, const Entry *entry,
                            int index, const PuzzlePages *pages)
{
    const Look *look = plan->look;
    Words *words = look->words;
    Caption caption = numbered(plan, index);
    caption_set_level(look, &caption, entry->graded.level);
    caption.note = caption_note(look, entry);
    caption.star = true;
    caption.time_line = plan->request->time_line;
    const Rules *rules = &entry->graded.puzzle.rules;
    if (rules->variant == VARIANT_MIXED ||
        (section->mixed && !variant_table[kinds_variant(plan->kinds)].goes_unnamed))
        add_note(words, &caption, kind_name(words, rules));
    else if (plan->is_variety && look->theme->running_head == HEAD_NONE)
        add_note(words, &caption, kind_title(words, rules));
    if (section->mixed && plan->request->rules != RULES_NONE)
        add_note(words, &caption,
                 say(words, "rules-page-short", "page", words_number(words, pages->rules)));
    add_pointer(plan, pages, &caption);
    return caption;
}

Caption book_answer_caption(const BookPlan *plan, int index, const PuzzlePages *pages)
{
    Words *words = plan->look->words;
    Caption caption = numbered(plan, index);
    caption.minor = true;
    caption.link = pages->puzzle;
    caption.status = say(words, "page-short", "page", words_number(words, pages->puzzle));
    return caption;
}

static Tiles ask_for_puzzles(const BookPlan *plan, const Section *section,
                             const Collection *puzzles)
{
    Tiles tiles = {.labelled = plan->request->hints,
                   .pencil_marks = section->request->pencil_marks,
                   .qr_url = plan->request->qr_url,
                   .per_page = section->request->per_page,
                   .most = MOST_PUZZLES};
    PuzzlePages pages = widest_pages(plan);
    for (int i = section->first; i < section->first + section->count; i++) {
        Caption caption = book_puzzle_caption(plan, section, collection_at(puzzles, i), i, &pages);
        caption_widen(plan->look, &tiles.widest, &caption);
        tiles_admit(plan->look, &tiles, &collection_at(puzzles, i)->graded.puzzle.rules);
    }
    return tiles;
}

static Tiles ask_for_answers(const BookPlan *plan, const Collection *puzzles)
{
    Tiles tiles = {
        .answers = true, .per_page = plan->request->answers_per_page, .most = MOST_ANSWERS};
    PuzzlePages pages = widest_pages(plan);
    for (int i = 0; i < collection_count(puzzles); i++) {
        Caption caption = book_answer_caption(plan, i, &pages);
        caption_widen(plan->look, &tiles.widest, &caption);
        tiles.size = MAX(tiles.size, collection_at(puzzles, i)->graded.puzzle.rules.size);
    }
    return tiles;
}

Box book_puzzle_room(const BookPlan *plan, const SectionGrids *grids, Box frame, Box *row)
{
    Box room = decoration_inside(plan->decoration, frame);
    *row = decoration_cut_row(&room, grids->ornament_share);
    return room;
}

/* On a screen each puzzle keeps its own, which is a link. */
static bool may_share_pointer(const BookPlan *plan, const Sheet *sheet)
{
    PuzzlePages first = widest_pages(plan), last = {0, first.hint + 1, first.answer + 1};
    return plan->request->binding.kind != BINDING_SCREEN &&
           text_width(plan->look, book_page_pointer(plan, &first, &last).whole,
                      plan->look->aside) <= furniture_pointer_room(plan->look, sheet);
}

static bool fit_in(const BookPlan *plan, SectionGrids *grids, const Sheet *sheet, Box room,
                   Context *context)
{
    Tiles shared = grids->puzzles;
    shared.widest.pointer = NULL;
    grids->shares_pointer = may_share_pointer(plan, sheet) &&
                            tiles_plan(plan->look, &shared, room, NULL) &&
                            shared.count >= PUZZLES_TO_SHARE_POINTER;
    if (grids->shares_pointer)
        grids->puzzles = shared;
    return grids->shares_pointer || tiles_plan(plan->look, &grids->puzzles, room, context);
}

static bool fit_puzzles(const BookPlan *plan, SectionGrids *grids, const Sheet *sheet,
                        Context *context)
{
    Box room = book_puzzle_room(plan, grids, sheet_frame(plan->look, sheet, 1), &(Box){0});
    return fit_in(plan, grids, sheet, room, context);
}

/* With the lowest row that must be printed. A frame or ornaments leave as many puzzles on a page as
 * there would be without them, so long as those can still be written in. */
static bool fit_least_adorned(const BookPlan *plan, SectionGrids *asked, const Sheet *sheet,
                              SectionGrids *grids, Context *context)
{
    SectionGrids plain = *asked;
    asked->ornament_share = plan->decoration->ornaments->len ? LOWEST_ROW : 0;
    *grids = *asked;
    if (!fit_puzzles(plan, grids, sheet, context))
        return false;
    if (asked->puzzles.per_page.count || (!plan->decoration->frame && !asked->ornament_share) ||
        !fit_in(plan, &plain, sheet, sheet_frame(plan->look, sheet, 1), NULL))
        return true;
    SectionGrids as_many = *asked;
    as_many.puzzles.per_page.count = plain.puzzles.count;
    if (fit_puzzles(plan, &as_many, sheet, NULL) &&
        grid_cell(plan->look, as_many.puzzles.size, as_many.puzzles.side) >= WRITABLE_CELL)
        *grids = as_many;
    grids->crowded_out = plain.puzzles.count - grids->puzzles.count;
    return true;
}

/* The row is as high as leaves the grids most of their size. The drawings are all or nothing, since
 * small ones cannot be coloured. */
static bool fit_section(const BookPlan *plan, SectionGrids *grids, const Sheet *sheet,
                        Context *context)
{
    enum { STEPS = 4 };
    SectionGrids asked = *grids;
    if (!fit_least_adorned(plan, &asked, sheet, grids, context))
        return false;
    bool has_drawings = plan->decoration->has_drawings;
    double least =
        grids->puzzles.side * (has_drawings ? LEAST_LEFT_BY_DRAWINGS : LEAST_LEFT_BY_ORNAMENTS);
    if (!has_drawings) /* nor does it cost them their room for pencil marks */
        least = fmax(least, fmin(grids->puzzles.side, 1.02 * WRITABLE_CELL * grids->puzzles.size));
    asked.puzzles.per_page.count = grids->puzzles.count;
    asked.crowded_out = grids->crowded_out;
    int steps = has_drawings ? 1 : plan->decoration->ornaments->len ? STEPS : 0;
    for (int step = 0; step < steps; step++) {
        SectionGrids adorned = asked;
        adorned.ornament_share = FULL_ROW - step * (FULL_ROW - LOWEST_ROW) / STEPS;
        if (fit_puzzles(plan, &adorned, sheet, NULL) && adorned.puzzles.side >= least) {
            *grids = adorned;
            break;
        }
    }
    return true;
}

SectionGrids *book_fit_grids(const BookPlan *plan, const Collection *puzzles, const Sheet *sheet,
                             Context *context)
{
    g_autofree SectionGrids *grids = g_new(SectionGrids, plan->section_count);
    Box frame = sheet_frame(plan->look, sheet, 1);
    Tiles answers = ask_for_answers(plan, puzzles);
    bool good = true;
    for (int i = 0; i < plan->section_count; i++) {
        grids[i] = (SectionGrids){ask_for_puzzles(plan, &plan->sections[i], puzzles), answers};
        /* Small grids' answers go more to a page, unless the user has chosen the number. */
        if (!answers.per_page.count)
            grids[i].answers.size =
                MAX(grids[i].puzzles.size, MIN(answers.size, SMALLEST_ANSWER_SIZE));
        good &= fit_section(plan, &grids[i], sheet, context);
        if (plan->request->answers != ANSWERS_NONE)
            good &= tiles_plan(plan->look, &grids[i].answers, frame, context);
    }
    return good ? g_steal_pointer(&grids) : NULL;
}

bool book_check_page_count(int pages, Context *context)
{
    return pages <= LIMIT_PAGES ||
           fail_input(context,
                      "the book would have at least %d pages, over the limit of %d" REMEDY
                      "raise `per-page`, or split it into volumes",
                      pages, LIMIT_PAGES);
}
