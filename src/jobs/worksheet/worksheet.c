#include "jobs/worksheet/worksheet.h"

#include "jobs/worksheet/places.h"
#include "jobs/worksheet/plan.h"
#include "jobs/worksheet/sheets.h"

/* Whether the folder's files show just these sheets. */
static bool is_printed_already(const Build *build)
{
    g_autoptr(Places) all =
        publication_places(build->publication, publication_last_printed(build->publication));
    g_autoptr(Places) was = places_in_print(all), is = places_in_print(build->places);
    bool same = was->len == is->len;
    for (guint i = 0; same && i < is->len; i++)
        same = places_at(was, i)->puzzle == places_at(is, i)->puzzle &&
               places_at(was, i)->labels.pupil == places_at(is, i)->labels.pupil;
    return same;
}

/* Comes after the pages, as it settles whether their earlier files are kept. */
static void finish(Product *product, const ClassPlan *plan, const Build *build)
{
    /* Sheets that may have been handed out still need their key. */
    bool same = is_printed_already(build);
    Keeping keeping = same ? KEEP_IF_EDITED : KEEP_ALWAYS;
    for (int i = 0; i < product_count(product); i++)
        product_file(product, i)->keeping = keeping;
    product_note(product,
                 "Wrote %s/" PUZZLES_FILE ": %d for each of %d sheet%s, seed %" G_GINT64_FORMAT ".",
                 plan->request->folder, plan->each, plan->sets * plan->weeks,
                 text_plural((long)plan->sets * plan->weeks), (gint64)build->seed);
    bool is_next_run = !build->amends && !build->replays && build->start;
    if (is_next_run && same && !plan->outside)
        product_note(product,
                     "These are the last run's puzzles again. For new ones, leave the seed out.");
    else if (is_next_run && !same)
        product_note_change(product,
                            "These sheets take the place of the last run's. To change that run "
                            "instead and keep its sheets, `undo` this one and give `amend`.");
    product_remove_stale(product, keeping);
}

static bool check_run(const Build *build, Context *context)
{
    const char *folder = folder_name(build->folder);
    if (build->amends && !build->is_live && !build->start)
        return fail_input(
            context, "%s has no sheets to amend" REMEDY "name their folder with `output`", folder);
    if (build->start && (build->replays || build->corrects) && !build_memory(build))
        warn(context, "an older release made these sheets, and did not keep their settings" REMEDY
                      "give the flags or the file that made them, if you have not");
    return true;
}

Product *worksheet_make(const JobInput *input, Context *context)
{
    Build *build = input->build;
    g_autoptr(WorksheetRequest) request = worksheet_request(input, context);
    build_choose_seed(build, &request->source, build->amends || build->replays);
    g_autoptr(ClassPlan) plan =
        check_run(build, context) ? class_plan(request, build, context) : NULL;
    g_autoptr(ClassPuzzles) puzzles = plan ? class_puzzles(plan, build, context) : NULL;
    if (!puzzles)
        return NULL;
    if (request->reprint.text)
        return reprint_make(plan, puzzles, build, context);

    g_autoptr(Document) sheets = sheets_lay_out(plan, puzzles, NULL, context);
    if (!sheets)
        return NULL;
    g_autoptr(Document) key = key_lay_out(plan, puzzles, context);
    g_autoptr(Document) slides =
        key && request->slides ? slides_lay_out(plan, puzzles, context) : NULL;
    if (context_failed(context))
        return NULL;

    Product *product = product_new(build->folder);
    product_add_document(
        product, sheets, &request->formats,
        (DocumentNames){.pdf = "worksheets.pdf", .for_press = true, .folder = "pages"});
    product_add_document(
        product, key, &request->formats,
        (DocumentNames){.pdf = "answers.pdf", .for_press = true, .folder = "answers"});
    if (slides) {
        product_add_pages(product, "slides.pdf", slides, ALL_PAGES,
                          (Rendering){.format = FILE_PDF});
        product_note(product, "Wrote %s/slides.pdf: %d slides.", request->folder,
                     document_count(slides));
    }
    finish(product, plan, build);
    return product;
}

GArray *worksheet_pupils(const JobInput *input, GArray **rows, Context *context)
{
    g_autoptr(WorksheetRequest) request = worksheet_request(input, context);
    if (!request->names) {
        fail_input(context, "there is no class list" REMEDY "give `names`");
        return NULL;
    }
    g_autoptr(Words) words = words_load(&request->look.words, context);
    g_autoptr(GArray) pupils = pupils_new();
    Context *here = at_origin(context, request->names_origin);
    return words && roster_read_list(request, words, pupils, rows, here) ? g_steal_pointer(&pupils)
                                                                         : NULL;
}
