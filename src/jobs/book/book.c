/* The order of a book's parts, and the passes that settle its page numbers. */
#include "jobs/book/book_parts.h"

#include "base/limits.h"
#include "base/report.h"
#include "io/words/rules_text.h"
#include "print/press/preflight.h"

enum { MOST_PASSES = 12 };

const Kind *book_kind(const Book *book, const Rules *rules)
{
    for (guint i = 0; i < book->kinds->len; i++)
        if (rules_equal(rules, &g_array_index(book->kinds, Kind, i).rules))
            return &g_array_index(book->kinds, Kind, i);
    return NULL;
}

const char *book_promise(const Book *book)
{
    for (int i = 0; i < book_puzzle_count(book); i++)
        if (book_entry(book, i)->graded.level == LEVEL_UNGRADED)
            return words_line(book->look->words, "promise-unique");
    return words_line(book->look->words, "promise");
}

ContentsLine *book_enter(Book *book, const char *title, bool nested)
{
    flow_bookmark(&book->flow, title, nested);
    if (!nested)
        book->flow.right_head = title;
    ContentsLine line = {.title = title, .page = flow_number(&book->flow), .nested = nested};
    g_array_append_val(book->contents, line);
    return &g_array_index(book->contents, ContentsLine, book->contents->len - 1);
}

static bool survey_section(Book *book, int index, GError **error)
{
    Look *look = book->look;
    Section *section = &book->puzzles->sections[index];
    SectionPlan *plan = &book->sections[index];
    const Graded *first = &section_entry(book->puzzles, section, 0)->graded;
    for (int i = 0; i < section->count; i++) {
        const Entry *entry = section_entry(book->puzzles, section, i);
        const Rules *rules = &entry->graded.puzzle.rules;
        if (!book_kind(book, rules))
            g_array_append_vals(book->kinds, &(Kind){.rules = *rules}, 1);
        plan->mixed |= !rules_equal(rules, &first->puzzle.rules);
        plan->level = MAX(plan->level, entry->graded.level);
        if (section->outside && !caption_check_credit(look, entry, error))
            return false;
    }
    section->name = section->settings->name;
    if (!section->name && section->outside)
        section->name = plan->mixed ? words_line(look->words, "kropki")
                                    : kind_name(look->words, &first->puzzle.rules);
    if (!section->name)
        section->name = words_printf(look->words, "%s %d×%d", level_name(look->words, plan->level),
                                     first->puzzle.rules.size, first->puzzle.rules.size);
    return look_check_text(look, section->name, section->settings->origin, error);
}

static const char *usual_title(const Book *book)
{
    for (guint i = 0; i < book->kinds->len; i++)
        if (!g_array_index(book->kinds, Kind, i).rules.box_rows)
            return words_line(book->look->words, "kropki");
    return words_line(book->look->words, "kropki-sudoku");
}

static bool check_page_count(int pages, GError **error)
{
    return pages <= LIMIT_PAGES ||
           fail_input(error,
                      "the book would have at least %d pages, over the limit of %d; raise "
                      "per-page, or split it into volumes",
                      pages, LIMIT_PAGES);
}

/* Those of puzzles and answers alone, which are known before anything is dealt. */
static int fewest_pages(const Book *book)
{
    int pages = 0;
    for (int i = 0; i < book->puzzles->section_count; i++) {
        int count = book->puzzles->sections[i].count;
        pages += count / book->sections[i].tiles.count + count / book->sections[i].answers.count;
    }
    return pages;
}

Book *book_plan(Look *look, BookPuzzles *puzzles, GError **error)
{
    g_autoptr(Book) book = g_new(Book, 1);
    *book = (Book){.look = look,
                   .settings = look->settings,
                   .puzzles = puzzles,
                   .before = g_ptr_array_new_with_free_func((GDestroyNotify)prose_free),
                   .after = g_ptr_array_new_with_free_func((GDestroyNotify)prose_free),
                   .kinds = g_array_new(false, false, sizeof(Kind)),
                   .sections = g_new0(SectionPlan, puzzles->section_count),
                   .pages = g_new0(PuzzlePages, collection_count(puzzles->puzzles)),
                   .contents = g_array_new(false, false, sizeof(ContentsLine)),
                   .earlier_contents = g_array_new(false, false, sizeof(ContentsLine))};
    for (int i = 0; i < puzzles->section_count; i++)
        if (!survey_section(book, i, error))
            return NULL;
    book->title = settings_has(book->settings, KEY_TITLE) ? settings_text(book->settings, KEY_TITLE)
                                                          : usual_title(book);
    book->short_title = settings_has(book->settings, KEY_SHORT_TITLE)
                            ? settings_text(book->settings, KEY_SHORT_TITLE)
                            : book->title;
    Sheet sheet = printer_sheet(book->settings, 0);
    bool good = printer_check_settings(book->settings, error) &&
                book_read_prose(book, KEY_BEFORE, book->before, error) &&
                book_read_prose(book, KEY_AFTER, book->after, error) &&
                book_plan_tiles(book, sheet_frame(look, &sheet, 1), error) &&
                check_page_count(fewest_pages(book), error);
    return good ? g_steal_pointer(&book) : NULL;
}

static void deal_examples(Book *book)
{
    g_autoptr(Seen) used = seen_copy(book->puzzles->used);
    for (int i = 0; i < book_puzzle_count(book); i++)
        seen_add(used, example_spoiler_key(&book_entry(book, i)->graded));
    for (guint i = 0; i < book->kinds->len; i++) {
        Kind *kind = &g_array_index(book->kinds, Kind, i);
        kind->example = example_small(&kind->rules, used);
        kind->worked = example_worked(&kind->rules, used);
    }
    for (int i = 0; i < book->puzzles->section_count; i++) {
        const Section *section = &book->puzzles->sections[i];
        SectionPlan *plan = &book->sections[i];
        const Entry *hardest = section_entry(book->puzzles, section, 0);
        while (hardest->graded.level != plan->level)
            hardest++;
        if (plan->level == LEVEL_UNGRADED)
            continue;
        Recipe recipe = section->outside ? recipe_usual(&hardest->graded.puzzle.rules, plan->level)
                                         : section->recipe;
        plan->lesson = example_lesson(&recipe, used, &hardest->graded);
    }
}

static void add_prose(Book *book, const GPtrArray *files, bool dedications)
{
    for (guint i = 0; i < files->len; i++)
        if (files == book->after || prose_is_dedication(files->pdata[i]) == dedications)
            book_prose(book, files->pdata[i]);
}

static Document *run_pass(Book *book, const Sheet *sheet, bool draft)
{
    GArray *earlier = book->contents;
    book->contents = g_array_set_size(book->earlier_contents, 0);
    book->earlier_contents = earlier;
    book->draft = draft;
    book->flow =
        (Flow){.look = book->look,
               .document = document_new(book->title, settings_text(book->settings, KEY_AUTHOR)),
               .sheet = *sheet,
               .left_head = book->short_title};
    book_title_page(book);
    book_copyright_page(book);
    add_prose(book, book->before, true);
    book_contents(book);
    add_prose(book, book->before, false);
    book_rules(book);
    for (int i = 0; i < book->puzzles->section_count; i++)
        book_section(book, i);
    if (settings_int(book->settings, KEY_HINTS))
        book_hints(book);
    book_answers(book);
    add_prose(book, book->after, false);
    book_pad(book);
    return book->flow.document;
}

static bool contents_settled(const Book *book)
{
    bool same = book->contents->len == book->earlier_contents->len;
    for (guint i = 0; same && i < book->contents->len; i++)
        same = g_array_index(book->contents, ContentsLine, i).page ==
               g_array_index(book->earlier_contents, ContentsLine, i).page;
    return same;
}

/* The gutter only ever grows, so this ends. */
static bool settle(Book *book, Sheet *sheet, GError **error)
{
    *sheet = printer_sheet(book->settings, 0);
    bool planned = false;
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        if (!planned && !book_plan_tiles(book, sheet_frame(book->look, sheet, 1), error))
            return false;
        g_autoptr(Document) draft = run_pass(book, sheet, true);
        if (!check_page_count(document_count(draft), error))
            return false;
        Sheet needed = printer_sheet(book->settings, document_count(draft));
        planned = needed.gutter <= sheet->gutter;
        if (!planned)
            *sheet = needed;
        else if (contents_settled(book))
            return true;
    }
    return fail(error, "the page numbers will not settle; change the trim or margins a little");
}

static void warn_of_small_grids(Book *book)
{
    for (int i = 0; i < book->puzzles->section_count; i++) {
        const Tiles *tiles = &book->sections[i].tiles;
        warn_if_small(book->look, tiles->size, tiles->side, true,
                      settings_origin(book->puzzles->sections[i].settings, KEY_PER_PAGE),
                      tiles->count > 1 ? "lower per-page, or use a larger trim"
                                       : "use a larger trim");
        tiles = &book->sections[i].answers;
        warn_if_small(book->look, tiles->size, tiles->side, false,
                      settings_origin(book->settings, KEY_ANSWERS_PER_PAGE),
                      "lower answers-per-page");
    }
}

Document *book_compose(Book *book, GError **error)
{
    deal_examples(book);
    if (settings_int(book->settings, KEY_HINTS))
        book_write_hints(book);
    Sheet sheet;
    if (!settle(book, &sheet, error))
        return NULL;
    warn_of_small_grids(book);
    g_autoptr(Document) document = run_pass(book, &sheet, false);
    if (!contents_settled(book))
        g_error("the pages moved after they had settled; please report the book file");
    if (book->notes_pages)
        report_note("Padded with %d page%s for notes, to a count that %s takes.", book->notes_pages,
                    book->notes_pages == 1 ? "" : "s", printer_of(book->settings)->name);
    return preflight_book(book->look, document, error) ? g_steal_pointer(&document) : NULL;
}

void book_free(Book *book)
{
    if (!book)
        return;
    g_ptr_array_unref(book->before);
    g_ptr_array_unref(book->after);
    g_array_unref(book->kinds);
    g_array_unref(book->contents);
    g_array_unref(book->earlier_contents);
    g_free(book->sections);
    g_free(book->pages);
    g_free(book);
}
