/* The order of a book's parts, and the passes that settle its page numbers. */
#include "jobs/book/pages/parts.h"

#include "base/text.h"
#include "jobs/book/pages/grids.h"
#include "print/typeset/prose.h"

#include <string.h>

enum { MOST_PASSES = 16, LAST_PAGE_FOR_FIRST_PUZZLE = 10 };

/* A reader should soon reach puzzle 1. Where pages hold little, a keen reader's long front matter
 * moves behind the puzzles. */
typedef enum { NOTHING_AT_BACK, TIPS_AT_BACK, EXAMPLE_AT_BACK } AtBack;

typedef struct {
    SetPart *set;
    int index;
} Part;

static void add(GArray *parts, SetPart *set, int index)
{
    g_array_append_vals(parts, &(Part){set, index}, 1);
}

/* In the trade's order. */
static void add_front_matter(GArray *parts, const BookPlan *plan)
{
    if (plan->also_by) {
        add(parts, set_half_title, 0);
        add(parts, set_also_by, 0);
    }
    add(parts, set_title_page, 0);
    add(parts, set_copyright_page, 0);
    for (int i = 0; i < plan->request->before.count; i++)
        if (prose_is_dedication(plan->prose->pdata[i]))
            add(parts, set_prose, i);
    add(parts, set_contents, 0);
    for (int i = 0; i < plan->request->before.count; i++)
        if (!prose_is_dedication(plan->prose->pdata[i]))
            add(parts, set_prose, i);
}

/* The pages of each variant that this section is the first to have. */
static void add_variants(GArray *parts, const BookPlan *plan, const Section *section, bool *taught)
{
    for (int i = 0; plan->request->rules != RULES_NONE && i < section->count; i++) {
        Variant variant =
            collection_at(plan->places, section->first + i)->graded.puzzle.rules.variant;
        if (!taught[variant])
            add(parts, set_variant, (int)variant);
        taught[variant] = true;
    }
}

static void add_sections(GArray *parts, const BookPlan *plan, AtBack at_back)
{
    bool taught[VARIANT_COUNT] = {0};
    taught[first_variant(plan)] = true;
    for (int i = 0; i < plan->section_count; i++) {
        bool puzzles_first = i == 0 && at_back >= TIPS_AT_BACK;
        if (!puzzles_first)
            add_variants(parts, plan, &plan->sections[i], taught);
        if (plan->openers != OPENERS_NONE)
            add(parts, set_opener, i);
        add(parts, set_puzzles, i);
        if (puzzles_first)
            add_variants(parts, plan, &plan->sections[i], taught);
        if (plan->request->answers == ANSWERS_BY_SECTION)
            add(parts, set_section_answers, i);
    }
}

static GArray *list_parts(const BookPlan *plan, AtBack at_back)
{
    const BookRequest *request = plan->request;
    GArray *parts = g_array_new(false, false, sizeof(Part));
    bool in_full = request->rules == RULES_FULL;
    add_front_matter(parts, plan);
    if (request->rules != RULES_NONE)
        add(parts, set_rules, at_back >= EXAMPLE_AT_BACK);
    if (in_full && at_back < EXAMPLE_AT_BACK && plan->readers != READERS_CASUAL)
        add(parts, set_worked_example, false);
    if (in_full && at_back < TIPS_AT_BACK)
        add(parts, set_tips, false);
    add_sections(parts, plan, at_back);
    if (at_back >= TIPS_AT_BACK)
        add(parts, set_tips, true);
    if (at_back >= EXAMPLE_AT_BACK)
        add(parts, set_worked_example, true);
    if (request->hints)
        add(parts, set_hints, 0);
    if (request->answers == ANSWERS_AT_END)
        add(parts, set_answers, 0);
    for (int i = request->before.count; i < (int)plan->prose->len; i++)
        add(parts, set_prose, i);
    if (plan->look->theme->certificate) /* last, so that it can be cut out */
        add(parts, set_certificate, 0);
    add(parts, set_padding, 0);
    return parts;
}

/* What is carried from one pass to the next. */
typedef struct {
    const BookPlan *plan;
    const BookPuzzles *puzzles;
    AtBack at_back;
    Hints *hints;
    Sheet sheet;
    SectionGrids *grids;  /* that fit the sheet */
    PageNumbers *numbers; /* from the last pass */
    bool settled;         /* they are the same as those of the pass before it */
} Layout;

static void layout_clear(Layout *layout)
{
    hints_free(layout->hints);
    g_free(layout->grids);
    page_numbers_free(layout->numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, layout_clear)

static bool same_numbers(const BookPlan *plan, const PageNumbers *one, const PageNumbers *other)
{
    if (one->contents->len != other->contents->len)
        return false;
    for (guint i = 0; i < one->contents->len; i++)
        if (g_array_index(one->contents, ContentsLine, i).page !=
            g_array_index(other->contents, ContentsLine, i).page)
            return false;
    return memcmp(one->puzzles, other->puzzles,
                  (size_t)collection_count(plan->places) * sizeof(PuzzlePages)) == 0;
}

static Document *run_pass(Layout *layout, bool draft, Context *context)
{
    const BookPlan *plan = layout->plan;
    g_autoptr(Document) document = look_document(plan->look, plan->title, plan->request->author);
    g_autoptr(PageNumbers) earlier = layout->numbers;
    layout->numbers = page_numbers_new(plan);
    Pass pass = {.plan = plan,
                 .puzzles = layout->puzzles,
                 .hints = layout->hints,
                 .grids = layout->grids,
                 .earlier = earlier,
                 .draft = draft,
                 .flow = {.look = plan->look,
                          .context = context,
                          .document = document,
                          .sheet = layout->sheet,
                          .left_head = plan->short_title},
                 .found = layout->numbers};
    g_autoptr(GArray) parts = list_parts(plan, layout->at_back);
    for (guint i = 0; i < parts->len; i++) {
        Part part = g_array_index(parts, Part, i);
        part.set(&pass, part.index);
        if (context_failed(context) || !context_may_go_on(context))
            return NULL;
    }
    layout->settled = same_numbers(plan, earlier, layout->numbers);
    return g_steal_pointer(&document);
}

static bool use_sheet(Layout *layout, Sheet sheet, Context *context)
{
    g_free(layout->grids);
    layout->sheet = sheet;
    layout->grids = book_fit_grids(layout->plan, layout->puzzles->all, &sheet, context);
    return layout->grids != NULL;
}

static bool refuse_unsettled(Context *context)
{
    return fail(context,
                "the page numbers will not settle" REMEDY "change the trim or margins a little");
}

/* The publisher's own pages, which come before the rules, are not held against the book. */
static bool is_slow_to_start(const Layout *layout)
{
    enum { USUAL_RULES_PAGE = 4 };
    const PageNumbers *numbers = layout->numbers;
    const BookRequest *request = layout->plan->request;
    int own_pages =
        request->before.count || request->also_by.count ? numbers->rules - USUAL_RULES_PAGE : 0;
    return request->rules == RULES_FULL && layout->plan->readers == READERS_KEEN &&
           layout->at_back < EXAMPLE_AT_BACK &&
           numbers->puzzles[0].puzzle - own_pages > LAST_PAGE_FOR_FIRST_PUZZLE;
}

/* More pages need a wider gutter, which may make more pages. It only ever grows, so this ends. */
static bool settle(Layout *layout, Context *context)
{
    const Binding *binding = &layout->plan->request->binding;
    if (!use_sheet(layout, binding_sheet(binding, 0), context))
        return false;
    unsigned before_drafts = fonts_mark(layout->plan->look->fonts);
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        g_autoptr(Document) draft = run_pass(layout, true, context);
        if (!draft || !book_check_page_count(document_count(draft), context))
            return false;
        if (is_slow_to_start(layout)) {
            layout->at_back++;
            continue;
        }
        Sheet needed = binding_sheet(binding, document_count(draft));
        bool wide_enough = needed.gutter <= layout->sheet.gutter;
        if (wide_enough && layout->settled)
            return true;
        if (wide_enough)
            continue;
        fonts_forget_since(layout->plan->look->fonts, before_drafts); /* all will wrap anew */
        if (!use_sheet(layout, needed, context))
            return false;
    }
    return refuse_unsettled(context);
}

static void warn_of_small_grids(const Layout *layout, Context *context)
{
    const Look *look = layout->plan->look;
    for (int i = 0; i < layout->plan->section_count; i++) {
        const Tiles *puzzles = &layout->grids[i].puzzles;
        if (layout->grids[i].crowded_out > 0)
            warn(context,
                 "the theme's frame or ornaments leave room for %d puzzle%s of %d×%d on a page, "
                 "not %d, so the book is longer" REMEDY
                 "use a narrower frame or a larger `trim`, or set `per-page` for smaller grids",
                 puzzles->count, text_plural(puzzles->count), puzzles->size, puzzles->size,
                 puzzles->count + layout->grids[i].crowded_out);
        warn_if_small(look, puzzles->size, puzzles->marks, puzzles->side, true,
                      puzzles->count > 1 ? "lower `per-page`, or use a larger `trim`"
                                         : "use a larger `trim`",
                      at_origin(context, puzzles->per_page.origin));
    }
}

Document *book_lay_out(const BookPlan *plan, const BookPuzzles *puzzles, Context *context)
{
    const Binding *binding = &plan->request->binding;
    g_auto(Layout) layout = {.plan = plan, .puzzles = puzzles, .numbers = page_numbers_new(plan)};
    if (plan->request->hints && !(layout.hints = hints_new(plan, puzzles, context)))
        return NULL;
    if (!settle(&layout, context))
        return NULL;
    warn_of_small_grids(&layout, context);
    g_autoptr(Document) document = run_pass(&layout, false, context);
    if (!document || (!layout.settled && !refuse_unsettled(context)))
        return NULL;
    int notes = layout.numbers->notes_pages;
    if (notes)
        tell(tagged(context, "padded", "pages", words_number(plan->look->words, notes)),
             "Padded with %d page%s %s, to a count that %s takes.", notes, text_plural(notes),
             plan->decoration->has_drawings ? "to colour" : "for notes", binding->printer->name);
    return g_steal_pointer(&document);
}

bool book_check_fit(const BookPlan *plan, Context *context)
{
    Sheet sheet = binding_sheet(&plan->request->binding, 0);
    g_autofree SectionGrids *grids = book_fit_grids(plan, plan->places, &sheet, context);
    if (!grids)
        return false;
    int pages = 0;
    for (int i = 0; i < plan->section_count; i++)
        pages += plan->sections[i].count / grids[i].puzzles.count +
                 (grids[i].answers.count ? plan->sections[i].count / grids[i].answers.count : 0);
    return book_check_page_count(pages, context) &&
           binding_check_length(&plan->request->binding, pages, context);
}
