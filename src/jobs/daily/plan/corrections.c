#include "jobs/daily/plan/corrections.h"

#include "base/text.h"

#include <string.h>

#define REMOVED_FILE MEMORY "removed"

bool corrections_has_removed(const Series *series, int day)
{
    for (guint i = 0; i < series->removed->len; i++)
        if (g_array_index(series->removed, int, i) == day)
            return true;
    return false;
}

/* Fresh puzzles take no notice of what the folder holds from their start on. */
static void recall_removed(Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    g_autofree char *text = series->saved ? folder_recall(request->folder, REMOVED_FILE) : NULL;
    for (char *rest = text, *line = NULL; text && (line = text_next_line(&rest));) {
        int day = date_or_none(line);
        if (day && !(request->fresh && day >= request->start))
            g_array_append_val(series->removed, day);
        else if (day && !daily_skips(request, day))
            warn(context,
                 "the issue of %s was removed, and `fresh` forgets that" REMEDY
                 "if that day is to have none, add it to `skip`",
                 date_text(day).text);
    }
}

static void warn_if_past(const Entry *issue, Context *context)
{
    if (entry_day(issue) && entry_day(issue) < context->host->today)
        warn(context,
             "the issue of %s is in the past, and later issues now follow from the change" REMEDY
             "if readers have seen it, go back to the kept puzzles-N.jsonl",
             issue->labels.date);
}

Collection *corrections_remove(Series *series, Context *context)
{
    const Collection *saved = series->saved;
    g_autoptr(GArray) picked = picks_find(&series->request->remove, saved, context);
    if (!picked)
        return NULL;
    int count = saved ? collection_count(saved) : 0;
    g_autofree bool *goes = g_new0(bool, count + 1);
    for (guint i = 0; i < picked->len; i++)
        goes[g_array_index(picked, int, i)] = true;
    for (int i = 0; i < count; i++)
        if (goes[i] && (i == 0 || !goes[i - 1]))
            warn_if_past(collection_at(saved, i),
                         at_origin(context, series->request->remove.origin));
    Collection *kept = collection_new();
    recall_removed(series, context);
    for (int i = 0; i < count; i++) {
        int gone = i - collection_count(kept),
            day = goes[i] ? entry_day(collection_at(saved, i)) : 0;
        if (!goes[i])
            collection_add(kept, collection_at(saved, i))->labels.number -= gone;
        else if (day)
            g_array_append_val(series->removed, day);
    }
    /* Days after the last issue are free to be made again. */
    int last = last_day(kept);
    for (guint i = series->removed->len; i > 0; i--)
        if (g_array_index(series->removed, int, i - 1) > last)
            g_array_remove_index(series->removed, i - 1);
    return kept;
}

static void find_printed(Series *series)
{
    int count = series->printed ? collection_count(series->printed) : 0;
    for (int i = 0, next = 0; i < collection_count(series->places) && next < count; i++) {
        int day = entry_day(collection_at(series->places, i));
        while (next < count && entry_day(collection_at(series->printed, next)) < day)
            next++;
        if (next < count && entry_day(collection_at(series->printed, next)) == day)
            series->tasks[i].was = collection_at(series->printed, next++);
    }
}

static bool mark_replaced(Series *series, const Entry *was, const Entry *offer, Context *context)
{
    IsoDate date = date_text(MAX(entry_day(was), 1));
    for (int i = 0; i < series->made; i++) {
        if (strcmp(collection_at(series->places, i)->labels.date, date.text) != 0)
            continue;
        series->tasks[i].replaced = true;
        warn_if_past(was, context);
        if (!offer)
            return true;
        const Graded *old = &collection_at(series->places, i)->graded;
        g_autofree char *has = source_describe(&offer->graded), *had = source_describe(old);
        if (!graded_alike(&offer->graded, old))
            warn(at_entry(context, offer),
                 "this puzzle is %s, and is printed as such; the one of %s was %s", has,
                 was->labels.date, had);
        return replace_with(&(Replacing){.puzzles = series->places, .used = series->used}, i, offer,
                            context);
    }
    return fail_input(context, "issue %d is both replaced and removed" REMEDY "name it in one list",
                      was->labels.number);
}

static bool plan_replacing(Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    g_autoptr(GArray) picked = picks_find(&request->replace.picks, series->saved, context);
    g_autoptr(Collection) offers = picked
                                       ? replace_offers(&request->replace, &request->source,
                                                        (int)picked->len, series->avoided, context)
                                       : NULL;
    bool good = offers != NULL;
    for (guint i = 0; good && i < picked->len; i++)
        good = mark_replaced(series, collection_at(series->saved, g_array_index(picked, int, i)),
                             collection_count(offers) ? collection_at(offers, (int)i) : NULL,
                             at_origin(context, request->replace.picks.origin));
    return good;
}

/* Either may be NULL. */
static bool same_issue(const Entry *one, const Entry *other)
{
    if (!one || !other)
        return one == other;
    return one->labels.number == other->labels.number &&
           memcmp(&one->graded.puzzle, &other->graded.puzzle, sizeof(Puzzle)) == 0 &&
           g_strcmp0(one->labels.title, other->labels.title) == 0 &&
           g_strcmp0(one->labels.author, other->labels.author) == 0;
}

/* An issue prints its own puzzle and number, and the answer and number of the one before. */
static bool is_reached(const Series *series, int index)
{
    const Task *task = &series->tasks[index];
    if (!task->was || task->replaced || (index > 0 && series->tasks[index - 1].replaced))
        return true;
    const Entry *issue = collection_at(series->places, index);
    return !same_issue(task->was, issue) ||
           !same_issue(task->was == collection_at(series->printed, 0) ? NULL : task->was - 1,
                       index ? issue - 1 : NULL);
}

bool corrections_plan(Series *series, Context *context)
{
    series->tasks = g_new0(Task, collection_count(series->places) + 1);
    find_printed(series);
    if (!plan_replacing(series, context))
        return false;
    /* With an older record put back and no new settings, redrawing only makes the files match it.
     */
    const DailyRequest *request = series->request;
    bool goes_back = series->printed != series->saved && request->changed->len == 0;
    for (int i = 0; i < collection_count(series->places); i++) {
        Task *task = &series->tasks[i];
        bool in_run = i >= series->first && i < series->first + series->count;
        if (i >= series->made || (in_run && request->redraw && !goes_back))
            task->fate = FATE_DRAWN;
        else if (is_reached(series, i))
            task->fate = FATE_MENDED;
        else
            task->fate = in_run ? FATE_SHOWN : FATE_STAYS;
    }
    return true;
}

void corrections_remember(Product *product, const Series *series)
{
    if (series->removed->len == 0) {
        product_remove(product, REMOVED_FILE, KEEP_NEVER);
        return;
    }
    GString *text = g_string_new("");
    for (guint i = 0; i < series->removed->len; i++)
        g_string_append_printf(text, "%s\n",
                               date_text(g_array_index(series->removed, int, i)).text);
    product_remember(product, REMOVED_FILE, text);
}
