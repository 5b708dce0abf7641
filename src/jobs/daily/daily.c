#include "jobs/daily/daily.h"

#include "jobs/common/saved.h"
#include "jobs/daily/column.h"
#include "jobs/daily/files.h"

/* With settings that are wrong, no series can be planned. The files that they name are still read,
 * so that one run reports every error. */
static void check_named_files(const SourceRequest *source, Context *context)
{
    collection_free(source_read(&source->avoid, context));
    collection_free(source_read(&source->from, context));
}

static void summarise(Product *product, const Series *series, const Column *column,
                      const Issues *issues)
{
    const char *folder = series->request->folder;
    int added = collection_count(issues->all) - series->made;
    const Labels *first = &collection_at(issues->all, series->first)->labels;
    const Labels *last = &collection_at(issues->all, series->first + series->count - 1)->labels;
    if (first == last)
        product_note(product, "Issue %d, of %s, is in %s.", first->number, first->date, folder);
    else
        product_note(product, "Issues %d to %d, %s to %s, are in %s.", first->number, last->number,
                     first->date, last->date, folder);
    if (added < series->count)
        product_note(product, "Made already: %d, %s.", series->count - added,
                     series->request->redraw ? "drawn again with the same puzzles"
                                             : "left unchanged");
    if (added > 0)
        product_note(product, "New: %d, from seed %" G_GINT64_FORMAT ".", added,
                     (gint64)issues->seed);
    if (product_find(product, "proof.pdf"))
        product_note(product, "Size: %.1f×%.1f mm. Check them in proof.pdf.", column->width / MM,
                     column->height / MM);
    product_note(product, "Wrote index.csv and " PUZZLES_FILE ".");
}

Product *daily_make(const JobInput *input, Context *context)
{
    g_autoptr(DailyRequest) request = daily_request(input, context);
    g_autoptr(Look) look = look_new(&request->look, 0, context);
    if (context_failed(context)) {
        check_named_files(&request->source, context);
        return NULL;
    }

    /* The calendar goes on from what the folder holds, so that is read before planning. */
    g_autoptr(Folder) folder = folder_open(request->folder, "daily", input->access, context);
    g_autoptr(Collection) saved = NULL;
    if (!folder || !saved_read(folder, &request->source, request->fresh, &saved, context))
        return NULL;
    g_autoptr(Series) series = series_plan(request, saved, context);
    if (!series || (!saved && !files_check_no_issues(folder, series, context)))
        return NULL;
    Column column;
    if (!column_plan(look, series, &column, context) ||
        !formats_check_size(&request->formats, (PaperSize){column.width, column.height}, context))
        return NULL;

    g_autoptr(Issues) issues = issues_new(series, context);
    if (!issues)
        return NULL;

    bool with_parts = request->parts || folder_has(folder, PARTS_FOLDER);
    g_autoptr(DailyPages) pages = daily_lay_out(series, &column, issues, with_parts, context);
    if (!pages)
        return NULL;

    g_autoptr(Product) product = product_new(g_steal_pointer(&folder));
    if (!files_add(product, series, issues, pages, context))
        return NULL;
    product_add_puzzles(product, saved, issues->all);
    summarise(product, series, &column, issues);
    return g_steal_pointer(&product);
}
