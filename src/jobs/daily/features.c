#include "jobs/daily/features.h"

#include "engine/generate/examples.h"
#include "jobs/daily/plan/days.h"
#include "jobs/publication/fill.h"
#include "jobs/publication/model/keys.h"

static int issue_count(const Series *series)
{
    return collection_count(series->places);
}

/* After going back to an earlier version with unchanged settings, each issue keeps its style. */
static bool is_redrawing(const Series *series)
{
    g_autoptr(GPtrArray) changed = build_changed_settings(series->build);
    return series->request->redraw && !series->has_ended &&
           (!series->build->goes_back || changed->len > 0);
}

static bool gets_current_style(const Series *series, int index, bool redraws)
{
    return index >= series->made || wishes_at(series->wishes, (guint)index)->place.is_draft ||
           (redraws && series_has_in_run(series, index));
}

/* A slot that is too small for this run's issues is refused before any of them is dealt. */
static bool prepare_wishes(const Series *series, Styles *styles, Issues *issues, Context *context)
{
    bool any = false, redraws = is_redrawing(series);
    for (int i = 0; i < issue_count(series); i++) {
        Wish *wish = wishes_at(series->wishes, (guint)i);
        issues->fates[i] = gets_current_style(series, i, redraws) ? ISSUE_DRAWN : ISSUE_STAYS;
        any |= issues->fates[i] == ISSUE_DRAWN;
        if (issues->fates[i] == ISSUE_DRAWN) {
            Labels *labels = &collection_at(series->places, i)->labels;
            labels->style = wish->place.labels.style = styles_current(styles);
            labels->section = wish->place.labels.section = series->request->name;
            wish->place.rank = series->rank;
        }
        if (wish->is_picked && !wish->is_unlike)
            wish->recipe = recipe_like(series, styles_request(styles, wish->place.labels.style),
                                       &collection_at(series->places, i)->graded);
    }
    const IssueStyle *current = any ? styles_plan(styles, styles_current(styles), context) : NULL;
    for (int i = 0; current && i < issue_count(series); i++)
        if (issues->fates[i] == ISSUE_DRAWN)
            wishes_at(series->wishes, (guint)i)->place.labels.series = current->series.title;
    return current || !any;
}

/* No two series deal a lot together. */
static Wishes *all_wishes(const Features *features)
{
    Wishes *all = wishes_new();
    FOR_EACH_FEATURE (feature, features)
        FOR_EACH_WISH (wish, feature->series->wishes) {
            Wish copy = *wish;
            copy.lot = wish->lot * (int)features->len + feature->series->rank;
            g_array_append_val(all, copy);
        }
    return all;
}

/* The drafts are the last issues, whatever their places have been before. */
static void take_filled(const Series *series, Wish *wish, Wish *filled)
{
    Place *place = &filled->place;
    place->is_draft = wish->place.is_draft;
    place->is_chosen |= place->is_pinned && (filled->given || series->request->gives.any) &&
                        filled->action == ACTION_DEAL;
    if (filled->action == ACTION_DEAL) {
        place->labels.has_seed = true;
        place->labels.seed = series->build->seed;
    }
    *wish = *filled;
}

static bool fill(const Features *features, Wishes *all, Context *context)
{
    const Series *first = features_at(features, 0)->series;
    Filling filling = {&first->request->source, .may_keep_avoided = true};
    FOR_EACH_FEATURE (feature, features)
        filling.is_fresh |= feature->series->request->fresh;
    if (!build_fill(first->build, all, &filling, context))
        return false;
    guint next = 0;
    FOR_EACH_FEATURE (feature, features)
        FOR_EACH_WISH (wish, feature->series->wishes)
            take_filled(feature->series, wish, wishes_at(all, next++));
    return true;
}

GHashTable *issue_stamps_filed(const Publication *publication)
{
    GHashTable *filed = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_NODE (node, publication->issue_files) {
        const IssueFile *file = g_tree_node_value(node);
        g_hash_table_insert(filed, (char *)file->key, (char *)file->stamp);
    }
    return filed;
}

IssueFate issue_fate(GHashTable *filed, const char *key, const char *stamp, bool is_in_run)
{
    return g_hash_table_lookup(filed, key) != stamp ? ISSUE_MENDED
           : is_in_run                              ? ISSUE_SHOWN
                                                    : ISSUE_STAYS;
}

static void find_fates(const Series *series, Issues *issues)
{
    Publication *publication = series->build->publication;
    g_autoptr(GHashTable) filed = issue_stamps_filed(publication);
    for (int i = 0; i < issue_count(series); i++) {
        const Wish *wish = wishes_at(series->wishes, (guint)i);
        issues->stamps[i] = publication_take(
            publication, issue_stamp(publication, &wish->place, i ? &wish[-1].place : NULL));
        if (issues->fates[i] != ISSUE_DRAWN)
            issues->fates[i] =
                issue_fate(filed, wish->place.key, issues->stamps[i], series_has_in_run(series, i));
    }
}

static bool deal_example(Styles *styles, Issues *issues, Context *context)
{
    if (collection_count(issues->all) == 0)
        return true;
    const Entry *first = collection_at(issues->all, 0);
    /* A block of answers may be drawn again for the sake of another series. */
    bool may_be_shown = issues->fates[0] != ISSUE_STAYS || first->labels.section;
    const DailyRequest *request = may_be_shown ? styles_request(styles, first->labels.style) : NULL;
    if (!request || request->answer != ANSWER_PREVIOUS)
        return true;
    g_autoptr(Seen) used = seen_new();
    for (int i = 0; i < collection_count(issues->all); i++)
        seen_add(used, graded_key(&collection_at(issues->all, i)->graded));
    return example_small(&first->graded.puzzle.rules, used, &issues->example, context);
}

/* `settled` has an entry for each of the build's places in print. */
static void take_settled(Feature *feature, const Collection *settled)
{
    Series *series = feature->series;
    collection_free(series->places);
    feature->issues.all = series->places = collection_new();
    for (int i = 0; i < collection_count(settled); i++)
        if (strcmp(suffix_of(places_at(series->build->places, (guint)i)), series->suffix) == 0)
            collection_add(series->places, collection_at(settled, i));
}

static void clear_feature(void *data)
{
    Feature *feature = data;
    styles_free(feature->styles);
    g_free(feature->issues.fates);
    g_free(feature->issues.stamps);
}

Features *features_deal(const Newspaper *newspaper, const GPtrArray *looks, Context *context)
{
    g_autoptr(Features) features = g_array_new(false, false, sizeof(Feature));
    g_array_set_clear_func(features, clear_feature);
    bool good = true;
    for (guint i = 0; i < newspaper->series->len; i++) {
        Series *series = newspaper_series(newspaper, i);
        Feature feature = {series,
                           styles_new(series, series->has_ended ? NULL : looks->pdata[i]),
                           {.fates = g_new0(IssueFate, issue_count(series) + 1),
                            .stamps = g_new(const char *, issue_count(series) + 1)}};
        good &= prepare_wishes(series, feature.styles, &feature.issues, context);
        g_array_append_val(features, feature);
    }
    g_autoptr(Wishes) all = all_wishes(features);
    if (!good || !fill(features, all, context))
        return NULL;
    g_autoptr(Collection) settled = build_settle(newspaper->build, all);
    FOR_EACH_FEATURE (feature, features) {
        find_fates(feature->series, &feature->issues);
        take_settled(feature, settled);
        if (!deal_example(feature->styles, &feature->issues, context))
            return NULL;
    }
    return g_steal_pointer(&features);
}
