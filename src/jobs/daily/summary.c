#include "jobs/daily/summary.h"

#include "base/text.h"

#include <string.h>

static void note_settings(Product *product, const Series *series)
{
    g_autofree char *names = text_join(series->request->changed);
    if (series_forgets_changes(series))
        product_note(product, "Changed for this run alone: %s.", names);
    else if (series->request->changed->len)
        product_note(product, "Changed since the last run, and remembered: %s.", names);
}

static void note_days(Product *product, const Series *series, const Issues *issues)
{
    const DailyRequest *request = series->request;
    int added = collection_count(issues->all) - series->made;
    const Labels *first = &collection_at(issues->all, series->first)->labels;
    const Labels *last = &collection_at(issues->all, series->first + series->count - 1)->labels;
    if (first == last)
        product_note(product, "Issue %d, of %s, is in %s.", first->number, first->date,
                     request->folder);
    else
        product_note(product, "Issues %d to %d, %s to %s, are in %s.", first->number, last->number,
                     first->date, last->date, request->folder);
    bool corrects = request->replace.picks.count || request->remove.count;
    if (series->printed != series->saved)
        product_note(product,
                     PUZZLES_FILE " had changed since the last run, and the files now match it.");
    else if (added < series->count && (request->redraw || !corrects))
        product_note(product, "Made already: %d, %s.", series->count - added,
                     request->redraw ? "drawn again with the same puzzles" : "left unchanged");
    if (added > 0 && request->source.from.count)
        product_note(product, "Took %d from %s%s.", added, request->source.from.paths[0],
                     series->follows ? ", with its dates and numbers" : "");
    else if (added > 0)
        product_note(product, "New: %d, from seed %" G_GINT64_FORMAT ".", added,
                     (gint64)issues->seed);
}

static void note_corrections(Product *product, const Series *series, const Issues *issues)
{
    for (int i = 0; i < series->made; i++) {
        const Labels *labels = &collection_at(issues->all, i)->labels;
        if (series->tasks[i].replaced)
            product_note(product, "Replaced the puzzle of %s, No. %d.", labels->date,
                         labels->number);
    }
    if (!series->request->remove.count)
        return;
    int count = collection_count(issues->all),
        removed = collection_count(series->saved) - series->made;
    product_note(product, "Removed %d issue%s. Every other day keeps its puzzle.", removed,
                 text_plural(removed));
    if (count == 0)
        product_note(product, "The folder has no issues now.");
    else
        product_note(
            product,
            "The last issue is now No. %d, of %s; the next run goes on from the day after.",
            collection_at(issues->all, count - 1)->labels.number,
            collection_at(issues->all, count - 1)->labels.date);
    int last = last_day(series->saved);
    if (last > last_day(issues->all) && !daily_skips(series->request, last))
        product_note(product, "A later run would make %s again. For a holiday, skip that day.",
                     date_text(last).text);
}

/* A line for each day. */
static void note_files(Product *product, const char *heading, const GArray *list)
{
    const DayFile *files = (const DayFile *)list->data;
    if (list->len)
        product_note(product, "%s, %u file%s:", heading, list->len, text_plural(list->len));
    for (guint i = 0; i < list->len;) {
        g_autoptr(GString) line = g_string_new(" ");
        IsoDate date = date_text(files[i].day);
        for (int day = files[i].day; i < list->len && files[i].day == day; i++)
            g_string_append_printf(line, " %s", files[i].name);
        if (!strstr(line->str, date.text))
            g_string_append_printf(line, " (%s)", date.text);
        product_note(product, "%s", line->str);
    }
}

/* Adds the size of a document's page to a list, unless it is there. */
static void add_size(GPtrArray *sizes, const Document *document)
{
    if (!document)
        return;
    const Page *page = document_page(document, 0);
    g_autofree char *size = text_printf("%.1f×%.1f", page->width / MM, page->height / MM);
    if (!g_ptr_array_find_with_equal_func(sizes, size, g_str_equal, NULL))
        g_ptr_array_add(sizes, g_steal_pointer(&size));
}

static void note_proof(Product *product, const DailyPages *pages)
{
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func(g_free),
                         answers = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < pages->count; i++) {
        add_size(slots, pages->issues[i].whole);
        add_size(answers, pages->issues[i].answer);
    }
    g_autofree char *slot_sizes = text_join(slots), *answer_sizes = text_join(answers);
    product_note(product, "Size: %s mm. Check them in " PROOF_FILE ".", slot_sizes);
    if (answers->len)
        product_note(product, "Their answers are the files that end in -answer: %s mm.",
                     answer_sizes);
}

void summary_add(Product *product, const Series *series, const Issues *issues,
                 const DailyPages *pages, const Outdated *outdated)
{
    note_settings(product, series);
    note_corrections(product, series, issues);
    if (series->count > 0)
        note_days(product, series, issues);
    note_files(product, "To withdraw", outdated->withdrawn);
    note_files(product, "To send again", outdated->changed);
    if (pages->proof)
        note_proof(product, pages);
    if (pages->count > 0)
        product_note(product, "Wrote index.csv and " PUZZLES_FILE ".");
}
