#include "jobs/daily/plan/outside.h"

#include "base/limits.h"
#include "base/puzzle_name.h"
#include "engine/puzzle/identity.h"
#include "jobs/common/pick.h"

const Entry *outside_issue(const Outside *outside, int day)
{
    return g_hash_table_lookup(outside->by_date, date_text(day).text);
}

/* NULL unless the puzzles are numbered issues in order of date. */
static GHashTable *index_by_date(const Collection *puzzles)
{
    g_autoptr(GHashTable) by_date = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0, day = 0; i < collection_count(puzzles); i++) {
        Entry *entry = collection_at(puzzles, i);
        if (!entry->labels.number || entry_day(entry) <= day)
            return NULL;
        day = entry_day(entry);
        g_hash_table_insert(by_date, g_strdup(date_text(day).text), entry);
    }
    return g_steal_pointer(&by_date);
}

static bool same_puzzle(const Entry *one, const Entry *other)
{
    return one && puzzle_key(&one->graded.puzzle) == puzzle_key(&other->graded.puzzle);
}

/* It is followed by date if an issue matches already, or the run starts within its days. Otherwise
 * it is only a stock of puzzles. */
static bool is_followed(const Outside *outside, const DailyRequest *request, const Collection *kept)
{
    for (int i = 0; i < collection_count(kept); i++) {
        const Entry *issue = collection_at(kept, i);
        if (entry_day(issue) && same_puzzle(outside_issue(outside, entry_day(issue)), issue))
            return true;
    }
    int first = outside->first, last = outside->last;
    bool is_empty = collection_count(kept) == 0;
    if (request->start)
        return request->start >= first && request->start <= last &&
               (is_empty || first_day(kept) >= request->start);
    return is_empty || (request->fresh && first_day(kept) <= last && last_day(kept) >= first);
}

static void warn_of_differences(const Outside *outside, const DailyRequest *request,
                                const Collection *kept, Context *context)
{
    int first = outside->first, last = outside->last;
    for (int i = 0; i < collection_count(kept); i++) {
        const Entry *issue = collection_at(kept, i);
        int day = entry_day(issue);
        const Entry *theirs = day ? outside_issue(outside, day) : NULL;
        bool same = theirs && theirs->labels.number == issue->labels.number &&
                    (issue->labels.replaces || same_puzzle(theirs, issue));
        if (same || day < first || day > last)
            continue;
        warn(at_file(context, request->source.from.paths[0]),
             "the issue of %s is no longer as this series has it" REMEDY
             "to follow its corrections, run with `fresh`",
             issue->labels.date);
        return;
    }
}

/* Of a page, each puzzle takes those of its own name. */
static Collection *own_puzzles(const DailyRequest *request, const Collection *all, Context *context)
{
    g_autoptr(GPtrArray) names = pick_names(all);
    bool is_one = names->len == 1 && !request->shares_from;
    g_autoptr(Collection) own = pick_by_name(all, is_one ? names->pdata[0] : request->name);
    if (collection_count(own))
        return g_steal_pointer(&own);
    g_autofree char *list = puzzle_names_text(names);
    if (!*list)
        fail_input(context,
                   "the page has several puzzles, and it is not known which these are for" REMEDY
                   "put `from` under one [puzzle NAME], or name it with `puzzle`");
    else if (request->name)
        fail_input(context,
                   "this has no puzzle named %s, but %s" REMEDY
                   "use one of those names, or move `from` under the puzzles that it is for",
                   request->name, list);
    else
        fail_input(context,
                   "this has several puzzles a day, and the folder has one" REMEDY
                   "take one out with `kropki convert` and `puzzle`: %s",
                   list);
    return NULL;
}

Outside *outside_read(const DailyRequest *request, const Collection *kept, Context *context)
{
    const NamedFiles *from = &request->source.from;
    g_autoptr(Collection) all = source_read(from, context);
    Collection *puzzles = all ? own_puzzles(request, all, at_origin(context, from->origin)) : NULL;
    if (!puzzles)
        return NULL;
    Outside *outside = g_new(Outside, 1);
    *outside = (Outside){puzzles, first_day(all), last_day(all), index_by_date(puzzles)};
    if (outside->by_date && !is_followed(outside, request, kept)) {
        g_clear_pointer(&outside->by_date, g_hash_table_unref);
        warn(at_origin(context, from->origin),
             "these issues of %s to %s are taken in order, for other dates and numbers" REMEDY
             "to keep their own, start on one of their days, in a new folder",
             date_text(first_day(puzzles)).text, date_text(last_day(puzzles)).text);
    }
    if (outside->by_date && !request->fresh)
        warn_of_differences(outside, request, kept, context);
    return outside;
}

void outside_free(Outside *outside)
{
    collection_free(outside->puzzles);
    g_clear_pointer(&outside->by_date, g_hash_table_unref);
    g_free(outside);
}

/* Whether the series went without an issue the last time that this weekday came round. */
static bool is_rest_day(const Outside *outside, int day)
{
    int last = outside->last;
    int same_weekday = last - (date_weekday(last) - date_weekday(day) + WEEK) % WEEK;
    return same_weekday >= first_day(outside->puzzles) && !outside_issue(outside, same_weekday);
}

bool outside_check_days(const Outside *outside, const Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    int first = outside->first, last = outside->last;
    bool good = series->start <= last;
    for (int day = MAX(last + 1, series->start); good && request->has_days && day < series->end;
         day++)
        good = daily_skips(request, day) || is_rest_day(outside, day);
    return good ||
           fail_input(at_file(context, request->source.from.paths[0]),
                      "this series has issues only from %s to %s" REMEDY "%s",
                      date_text(first).text, date_text(last).text,
                      series->start <= last
                          ? "leave `days` out to take them all"
                          : "there is nothing new to take, so make more in its own folder first");
}

static bool take_by_date(const Outside *outside, Series *series, Context *context)
{
    for (guint i = (guint)series->made; i < series->wishes->len; i++) {
        Wish *wish = wishes_at(series->wishes, i);
        Labels *labels = &wish->place.labels;
        labels->number =
            collection_add(series->taken, outside_issue(outside, wish_day(wish)))->labels.number;
        if (i > 0 && labels->number <= wish[-1].place.labels.number)
            return fail_input(at_origin(context, series->request->source.from.origin),
                              "the issue of %s would be No. %d, and the folder is past that" REMEDY
                              "to follow this series' numbers, run with `fresh`",
                              labels->date, labels->number);
    }
    return true;
}

/* Takes those that the issues so far have not printed, nor replaced. */
static bool take_in_order(const Outside *outside, Series *series, Context *context)
{
    g_autoptr(Seen) printed = seen_new();
    int needed = (int)series->wishes->len - series->made;
    for (int i = 0; i < series->made; i++) {
        const Entry *issue = collection_at(series->places, i);
        seen_add(printed, puzzle_key(&issue->graded.puzzle));
        source_shun_replaced(issue, printed);
    }
    for (int i = 0;
         i < collection_count(outside->puzzles) && collection_count(series->taken) < needed; i++) {
        const Entry *entry = collection_at(outside->puzzles, i);
        if (!seen_has_id(printed, &entry->graded.puzzle) &&
            seen_add(printed, puzzle_key(&entry->graded.puzzle)))
            collection_add(series->taken, entry);
    }
    return collection_count(series->taken) == needed ||
           fail_input(at_origin(context, series->request->source.from.origin),
                      "these puzzles, less those already printed, are enough for %d of the %d "
                      "issues" REMEDY
                      "add puzzles or lower `days`, or give a level to deal new ones",
                      collection_count(series->taken), needed);
}

bool outside_take(const Outside *outside, Series *series, Context *context)
{
    if (!(outside->by_date ? take_by_date : take_in_order)(outside, series, context) ||
        !source_admit(&series->request->source, series->taken, series->build->avoided, context))
        return false;
    for (int i = 0; i < collection_count(series->taken); i++)
        wishes_at(series->wishes, (guint)(series->made + i))->given =
            collection_at(series->taken, i);
    return true;
}

/* A paper that has taken only some of a page's puzzles goes on so, but gains any that is new there.
 */
static bool is_wanted(const DailyRequest *request, const Places *issues, const Collection *theirs)
{
    return issues->len
               ? first_day(theirs) > date_or_none(places_at(issues, 0)->labels.date)
               : !*request->named || daily_names(request, collection_at(theirs, 0)->labels.section);
}

GPtrArray *outside_names(const DailyRequest *request, const Build *build, Context *context)
{
    g_autoptr(Places) issues = places_in_print(build->places);
    g_autoptr(GPtrArray) own = g_ptr_array_new(), names = g_ptr_array_new();
    FOR_EACH_PLACE (issue, issues)
        puzzle_names_add(own, issue->labels.section);
    if (request->redraw || request->only_corrects)
        return g_steal_pointer(&own);
    g_autoptr(Collection) all = source_read(&request->source.from, context);
    g_autoptr(GPtrArray) offered = all ? pick_names(all) : g_ptr_array_new();
    Context *here = at_origin(context, request->source.from.origin);
    for (guint i = 0; i < offered->len; i++) {
        const char *name = offered->pdata[i];
        g_autoptr(Collection) theirs = pick_by_name(all, name);
        bool is_own = false;
        for (guint j = 0; j < own->len; j++)
            is_own |= puzzle_names_equal(own->pdata[j], name);
        if ((is_own || (offered->len > 1 && is_wanted(request, issues, theirs)) ||
             (offered->len == 1 && !own->len)) &&
            (!name || puzzle_name_check(name, here)))
            g_ptr_array_add(names, (char *)publication_keep(build->publication, name));
    }
    if (names->len > LIMIT_PUZZLES_A_DAY) {
        fail_input(here,
                   "this is over the limit of %d puzzles a day" REMEDY "name some with `puzzle`",
                   LIMIT_PUZZLES_A_DAY);
        g_ptr_array_set_size(names, 0);
    }
    return g_steal_pointer(&names);
}
