#include "jobs/book/contents/plan.h"

#include "base/limits.h"
#include "base/text.h"
#include "engine/puzzle/houses.h"
#include "io/words/places.h"
#include "io/words/rules_text.h"
#include "jobs/book/contents/outside.h"
#include "jobs/common/cautions.h"
#include "print/figures/caption.h"
#include "print/typeset/prose.h"

enum { USUAL_COUNT = 20 };

static bool check_count(const Section *section, Context *context)
{
    if (section->first + section->count <= LIMIT_PUZZLES_PRINTED)
        return true;
    return fail_input(at_origin(context, section->request->count_origin),
                      "over the limit of %d puzzles in a book" REMEDY "split it into volumes",
                      LIMIT_PUZZLES_PRINTED);
}

static bool place_outside_puzzles(BookPlan *plan, Section *section, Supplies *supplies,
                                  Context *context)
{
    g_autoptr(Collection) chosen = supplies_take(supplies, section->request, context);
    if (!chosen)
        return false;
    section->count = collection_count(chosen);
    if (!check_count(section, context) ||
        !source_admit(&section->request->source, chosen, plan->avoided, context))
        return false;
    for (int i = 0; i < section->count; i++)
        collection_add(plan->places, collection_at(chosen, i));
    return true;
}

static bool place_puzzles_to_deal(BookPlan *plan, Section *section, Context *context)
{
    const SectionRequest *request = section->request;
    section->count = request->count ? request->count : USUAL_COUNT;
    if (!source_recipe(&request->source, request->size, request->level, &section->recipe,
                       context) ||
        !check_count(section, context))
        return false;
    Entry place = {
        .graded = {.puzzle = puzzle_blank(&section->recipe.rules), .level = section->recipe.level}};
    for (int i = 0; i < section->count; i++)
        collection_add(plan->places, &place);
    return true;
}

static const Rules *rules_at(const BookPlan *plan, int place)
{
    return &collection_at(plan->places, place)->graded.puzzle.rules;
}

static const char *mixed_name(const BookPlan *plan, const Section *section)
{
    g_autoptr(GArray) kinds = kinds_new();
    for (int i = 0; i < section->count; i++)
        kinds_add(kinds, rules_at(plan, section->first + i));
    return variant_table[kinds_variant(kinds)].has_own_lines
               ? words_line(plan->look->words, "kropki")
               : kinds_title(plan->look->words, kinds);
}

/* "Easy 9×9". In a variety book it is "Killer Sudoku: Easy", with the size only if sizes differ. */
static const char *usual_name(const BookPlan *plan, const Section *section)
{
    Words *words = plan->look->words;
    const Rules *rules = rules_at(plan, section->first);
    if (section->outside)
        return section->mixed ? mixed_name(plan, section) : kind_name(words, rules);
    bool says_size = !plan->is_variety;
    for (guint i = 0; i < plan->kinds->len; i++)
        says_size |= kinds_at(plan->kinds, i)->size != rules->size;
    const char *name = level_name(words, section->level);
    if (section->recipe.has_technique) {
        const char *own = technique_name(words, rules, section->recipe.technique);
        char capital[8] = "";
        g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(own)), capital);
        name = words_printf(words, "%s%s", capital, g_utf8_next_char(own));
        says_size = false;
    }
    if (says_size)
        name = words_printf(words, "%s %d×%d", name, rules->size, rules->size);
    return plan->is_variety ? say(words, "titled", "title", kind_title(words, rules), "name", name)
                            : name;
}

static void name_sections(BookPlan *plan, Context *context)
{
    for (Section *section = plan->sections; section < plan->sections + plan->section_count;
         section++) {
        if (section->count == 0)
            continue;
        section->name = section->request->name
                            ? words_translate(plan->look->words, section->request->name)
                            : usual_name(plan, section);
        Context *here = at_origin(context, section->request->source.origin);
        look_check_text(plan->look, section->name, here);
        if (section->request->name)
            warn_if_misnamed(words_printf(plan->look->words, "the section \"%s\"", section->name),
                             section->name, plan->places, section->first, section->count, here);
    }
}

/* Finds the section's kinds and level, and checks that its credits can be printed. */
static void survey_section(BookPlan *plan, Section *section, Context *context)
{
    const Rules *first = rules_at(plan, section->first);
    for (int i = section->first; i < section->first + section->count; i++) {
        const Entry *entry = collection_at(plan->places, i);
        kinds_add(plan->kinds, &entry->graded.puzzle.rules);
        section->mixed |= !rules_equal(&entry->graded.puzzle.rules, first);
        section->level = MAX(section->level, entry->graded.level);
        plan->is_variety |= entry->graded.puzzle.rules.variant != kinds_at(plan->kinds, 0)->variant;
        if (puzzle_check_printable(plan->look, entry, context))
            caption_check_note(plan->look, entry, context);
    }
}

static void plan_section(BookPlan *plan, int index, Supplies *supplies, Context *context)
{
    Section *section = &plan->sections[index];
    const SectionRequest *request = &plan->request->sections[index];
    *section = (Section){.request = request,
                         .first = collection_count(plan->places),
                         .outside = request->source.from.count > 0};
    bool placed = section->outside ? place_outside_puzzles(plan, section, supplies, context)
                                   : place_puzzles_to_deal(plan, section, context);
    if (!placed)
        section->count = 0;
    else if (plan->look)
        survey_section(plan, section, context);
}

static void read_prose(BookPlan *plan, const NamedFiles *files, Context *context)
{
    for (int i = 0; i < files->count; i++)
        g_ptr_array_add(plan->prose,
                        prose_read(files->paths[i], plan->look, at_origin(context, files->origin)));
}

static Prose *read_blurb(const BookPlan *plan, Context *context)
{
    const CoverRequest *cover = &plan->request->cover;
    g_autoptr(GString) text = g_string_new(cover->blurb.text);
    g_string_replace(text, "\\n ", "\n\n", 0);
    g_string_replace(text, "\\n", "\n\n", 0);
    g_autoptr(Prose) blurb = cover->blurb_is_file
                                 ? prose_read(cover->blurb.text, plan->look, context)
                                 : prose_of_text(text->str, "blurb", plan->look, context);
    for (guint i = 0; blurb && i < blurb->blocks->len; i++) {
        const Block *block = prose_block(blurb, i);
        if (block->kind > BLOCK_RULE || block->notes->len || block->struck->len)
            fail_input(at_line(context, blurb->path, block->line),
                       "a blurb can hold only paragraphs, headings, lists, bold and italics" REMEDY
                       "for more, design the back yourself, with `cover-design = own`");
    }
    return g_steal_pointer(&blurb);
}

static bool has_dots(const GArray *kinds)
{
    for (guint i = 0; i < kinds->len; i++)
        if (kinds_at(kinds, i)->marks & DOTS)
            return true;
    return false;
}

/* Each of these steps goes on whatever the others found, so that one run reports every error. */
static void gather(BookPlan *plan, Build *build, Context *context)
{
    const BookRequest *request = plan->request;
    plan->look = look_new(&request->look, request->binding.trim.width, context);
    if (plan->look && plan->look->theme->for_children)
        plan->look->words = words_for_children(plan->look->words);
    if (plan->look)
        plan->decoration = decoration_new(plan->look->theme, context);
    if (!request->binding_doubted) {
        binding_check(&request->binding, context);
        formats_check_size(&request->formats, request->binding.trim, context);
        if (request->imposition)
            plan->paper = imposition_paper(request->imposition, request->binding.trim,
                                           at_origin(context, request->imposition_origin));
    }
    outside_read_avoided(request, build, context);
    g_autoptr(Supplies) supplies = supplies_new(request->keeps_supplies ? build : NULL);
    for (int i = 0; i < plan->section_count && context_may_go_on(context); i++)
        plan_section(plan, i, supplies, context);
    if (plan->look) {
        name_sections(plan, context);
        plan->look->dotless = !has_dots(plan->kinds);
    }
    supplies_warn_of_rest(supplies, context);
    if (request->also_by.count)
        plan->also_by = prose_read(request->also_by.paths[0], plan->look,
                                   at_origin(context, request->also_by.origin));
    if (request->cover.blurb.text)
        plan->blurb = read_blurb(plan, at_origin(context, request->cover.blurb.origin));
    read_prose(plan, &request->before, context);
    read_prose(plan, &request->after, context);
}

static Readers readers_of(const BookPlan *plan)
{
    if (plan->look->theme->for_children)
        return READERS_CHILDREN;
    return plan->look->large_print || !kinds_at(plan->kinds, 0)->marks ? READERS_CASUAL
                                                                       : READERS_KEEN;
}

BookPlan *book_plan(const BookRequest *request, Build *build, Context *context)
{
    g_autoptr(BookPlan) plan = g_new(BookPlan, 1);
    *plan = (BookPlan){.request = request,
                       .sections = g_new0(Section, request->section_count),
                       .section_count = request->section_count,
                       .places = collection_new(),
                       .kinds = kinds_new(),
                       .avoided = build->avoided,
                       .prose = g_ptr_array_new_with_free_func((GDestroyNotify)prose_free)};
    gather(plan, build, context);
    if (context_failed(context))
        return NULL;
    warn_of_titles(&request->look, plan->places, context);
    plan->title = request->title ? request->title : kinds_title(plan->look->words, plan->kinds);
    plan->short_title = request->short_title ? request->short_title : plan->title;
    plan->subtitle = words_translate(plan->look->words, request->subtitle);
    plan->readers = readers_of(plan);
    plan->openers = request->openers != OPENERS_USUAL ? request->openers
                    : plan->readers == READERS_CASUAL ? OPENERS_ANY
                                                      : OPENERS_RIGHT;
    return g_steal_pointer(&plan);
}

void book_plan_free(BookPlan *plan)
{
    if (!plan)
        return;
    look_free(plan->look);
    decoration_free(plan->decoration);
    g_free(plan->sections);
    collection_free(plan->places);
    g_array_unref(plan->kinds);
    g_ptr_array_unref(plan->prose);
    prose_free(plan->also_by);
    prose_free(plan->blurb);
    g_free(plan);
}
