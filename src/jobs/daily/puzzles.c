#include "jobs/daily/styles.h"

#include "engine/generate/examples.h"
#include "jobs/daily/plan/days.h"
#include "jobs/publication/fill.h"
#include "jobs/publication/model/keys.h"

static int issue_count(const Series *series)
{
    return collection_count(series->places);
}

/* With an older record put back and no new settings, redrawing only makes the files match it. */
static bool is_redrawing(const Series *series)
{
    g_autoptr(GPtrArray) changed = build_changed_settings(series->build);
    return series->request->redraw && (!series->build->goes_back || changed->len > 0);
}

static bool has_current_style(const Series *series, int index, bool redraws)
{
    return index >= series->made || wishes_at(series->wishes, (guint)index)->place.is_draft ||
           (redraws && series_has_in_run(series, index));
}

/* A slot that is too small for this run's issues is refused before any of them is dealt. */
static bool give_styles(const Series *series, Styles *styles, Issues *issues, Context *context)
{
    bool any = false, redraws = is_redrawing(series);
    for (int i = 0; i < issue_count(series); i++) {
        Wish *wish = wishes_at(series->wishes, (guint)i);
        issues->fates[i] = has_current_style(series, i, redraws) ? ISSUE_DRAWN : ISSUE_STAYS;
        any |= issues->fates[i] == ISSUE_DRAWN;
        if (issues->fates[i] == ISSUE_DRAWN)
            collection_at(series->places, i)->labels.style = wish->place.labels.style =
                styles_current(styles);
        if (wish->is_picked && !wish->is_unlike)
            wish->recipe = recipe_like(styles_request(styles, wish->place.labels.style),
                                       &collection_at(series->places, i)->graded);
    }
    const IssueStyle *current = any ? styles_plan(styles, styles_current(styles), context) : NULL;
    for (int i = 0; current && i < issue_count(series); i++)
        if (issues->fates[i] == ISSUE_DRAWN)
            wishes_at(series->wishes, (guint)i)->place.labels.series = current->series.title;
    return current || !any;
}

/* The drafts are the last issues, whatever their places have been before. */
static bool fill(const Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    g_autofree bool *is_draft = g_new0(bool, series->wishes->len + 1);
    for (guint i = 0; i < series->wishes->len; i++)
        is_draft[i] = wishes_at(series->wishes, i)->place.is_draft;
    if (!build_fill(series->build, series->wishes,
                    &(Filling){&request->source, request->fresh, true}, context))
        return false;
    for (guint i = 0; i < series->wishes->len; i++) {
        Wish *wish = wishes_at(series->wishes, i);
        wish->place.is_draft = is_draft[i];
        wish->place.is_chosen |= wish->place.is_pinned && (wish->given || request->gives.any) &&
                                 wish->action == ACTION_DEAL;
        if (wish->action == ACTION_DEAL) {
            wish->place.labels.has_seed = true;
            wish->place.labels.seed = series->build->seed;
        }
    }
    return true;
}

/* An issue must be mended if its files show anything else than its stamp says that they should. */
static void find_fates(const Series *series, Issues *issues)
{
    Publication *publication = series->build->publication;
    g_autoptr(GHashTable) filed = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_NODE (node, publication->issue_files) {
        const IssueFile *file = g_tree_node_value(node);
        g_hash_table_insert(filed, (char *)file->date, (char *)file->stamp);
    }
    for (int i = 0; i < issue_count(series); i++) {
        const Wish *wish = wishes_at(series->wishes, (guint)i);
        issues->stamps[i] = publication_take(
            publication, issue_stamp(publication, &wish->place, i ? &wish[-1].place : NULL));
        if (issues->fates[i] == ISSUE_DRAWN)
            continue;
        if (g_hash_table_lookup(filed, wish->place.key) != issues->stamps[i])
            issues->fates[i] = ISSUE_MENDED;
        else if (series_has_in_run(series, i))
            issues->fates[i] = ISSUE_SHOWN;
    }
}

static bool deal_example(Styles *styles, Issues *issues, Context *context)
{
    if (collection_count(issues->all) == 0 || issues->fates[0] == ISSUE_STAYS)
        return true;
    const Entry *first = collection_at(issues->all, 0);
    const DailyRequest *request = styles_request(styles, first->labels.style);
    if (!request || request->answer != ANSWER_PREVIOUS)
        return true;
    g_autoptr(Seen) used = seen_new();
    for (int i = 0; i < collection_count(issues->all); i++)
        seen_add(used, graded_key(&collection_at(issues->all, i)->graded));
    return example_small(&first->graded.puzzle.rules, used, &issues->example, context);
}

Issues *issues_new(Series *series, Styles *styles, Context *context)
{
    g_autoptr(Issues) issues = g_new(Issues, 1);
    *issues = (Issues){.fates = g_new0(IssueFate, issue_count(series) + 1),
                       .stamps = g_new(const char *, issue_count(series) + 1)};
    if (!give_styles(series, styles, issues, context) || !fill(series, context))
        return NULL;
    find_fates(series, issues);
    collection_free(series->places);
    issues->all = series->places = build_settle(series->build, series->wishes);
    return deal_example(styles, issues, context) ? g_steal_pointer(&issues) : NULL;
}

void issues_free(Issues *issues)
{
    if (!issues)
        return;
    g_free(issues->fates);
    g_free(issues->stamps);
    g_free(issues);
}
