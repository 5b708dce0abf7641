#include "jobs/daily/puzzles.h"

#include "engine/generate/examples.h"

/* A weekday's puzzles are dealt together and shuffled, or the year would grow harder as it went. */
static bool deal_weekday(const Series *series, Issues *issues, int weekday, Seen *used,
                         Context *context)
{
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    for (int i = series->made; i < collection_count(issues->all); i++)
        if (date_weekday(entry_day(collection_at(issues->all, i))) == weekday)
            g_ptr_array_add(places, collection_at(issues->all, i));
    int count = (int)places->len;
    if (count == 0)
        return true;
    Random stream =
        random_branch((Random){(uint64_t)issues->seed}, (uint64_t)entry_day(places->pdata[0]));
    g_autofree Graded *dealt = g_new(Graded, count);
    if (!source_deal(&series->request->source, &series->request->recipes[weekday], stream, used,
                     count, dealt, context))
        return false;
    for (int i = 0; i < count; i++) {
        Entry *entry =
            g_ptr_array_remove_index_fast(places, (guint)random_below(&stream, count - i));
        entry->graded = dealt[i];
    }
    return true;
}

bool issue_is_in_style(const Series *series, const Issues *issues, int index)
{
    return g_strcmp0(collection_at(issues->all, index)->labels.style, series->request->style) == 0;
}

static void label_issues(const Series *series, Issues *issues, Context *context)
{
    for (int i = series->first; i < series->first + series->count; i++) {
        Labels *labels = &collection_at(issues->all, i)->labels;
        if (i >= series->made) {
            labels->has_seed = true;
            labels->seed = issues->seed;
        }
        if (i >= series->made || series->request->redraw)
            labels->style = collection_keep(issues->all, series->request->style);
        else if (!issue_is_in_style(series, issues, i))
            warn(context,
                 "some of these issues were made already, with other settings, so they stay as "
                 "they are, and out of the proof" REMEDY "`redraw` draws them again");
    }
    if (series->first > 0 && !issue_is_in_style(series, issues, series->first - 1))
        warn(context,
             "the issue of %s was made with other settings than these" REMEDY
             "to match it, repeat its settings, or keep them in a file (`kropki new daily`)",
             collection_at(issues->all, series->first - 1)->labels.date);
}

Issues *issues_new(const Series *series, Context *context)
{
    const SourceRequest *source = &series->request->source;
    g_autoptr(Issues) issues = g_new(Issues, 1);
    *issues = (Issues){.all = collection_copy(series->places), .seed = source_seed(source)};
    g_autoptr(Seen) used = seen_copy(series->avoided);
    int known = source->from.count ? collection_count(issues->all) : series->made;
    for (int i = 0; i < known; i++)
        seen_add(used, graded_key(&collection_at(issues->all, i)->graded));
    for (int weekday = 0; !source->from.count && weekday < WEEK; weekday++)
        if (!deal_weekday(series, issues, weekday, used, context))
            return NULL;
    const Rules *first_rules = &collection_at(issues->all, 0)->graded.puzzle.rules;
    if (series->first == 0 && !example_small(first_rules, used, &issues->example, context))
        return NULL;
    label_issues(series, issues, context);
    return g_steal_pointer(&issues);
}

void issues_free(Issues *issues)
{
    if (issues)
        collection_free(issues->all);
    g_free(issues);
}
