/* Which of the folder's series each puzzle of the settings carries on.
 *
 * That is the one of its name. A name that is new takes over from a puzzle that has just left the
 * page, as when one is renamed, or a paper's only puzzle gets a section. Its numbers then go on,
 * and its last answer is not lost. */
#include "jobs/daily/plan/newspaper.h"

#include "base/puzzle_name.h"
#include "jobs/daily/plan/series.h"
#include "jobs/publication/model/keys.h"

typedef struct {
    const Place *latest; /* in print, if it has any that is */
    bool was_printed;    /* it has an issue that is no draft, in print or removed */
    bool is_taken;
} SavedSeries;

typedef struct {
    Publication *publication;
    GArray *saved;         /* of SavedSeries */
    const char *last_date; /* in print, or NULL */
} Lineup;

static SavedSeries *saved_at(const Lineup *lineup, guint index)
{
    return &g_array_index(lineup->saved, SavedSeries, index);
}

static SavedSeries *with_suffix(const Lineup *lineup, const char *suffix)
{
    for (guint i = 0; i < lineup->saved->len; i++)
        if (strcmp(suffix_of(saved_at(lineup, i)->latest), suffix) == 0)
            return saved_at(lineup, i);
    return NULL;
}

/* The places in print come first, by date. */
static void note_place(Lineup *lineup, const Place *place)
{
    SavedSeries *saved = with_suffix(lineup, suffix_of(place));
    if (!saved)
        g_array_append_vals(lineup->saved, &(SavedSeries){place}, 1);
    else if (place->standing == PLACE_IN_PRINT)
        saved->latest = place;
    with_suffix(lineup, suffix_of(place))->was_printed |=
        place->standing != PLACE_SPARE && !place->is_draft;
    if (place->standing == PLACE_IN_PRINT)
        lineup->last_date = place->labels.date;
}

/* In the order in which they are tried. A vacancy is any series of the last day that is left. */
typedef enum { BY_NAME, BY_VARIANT, BY_VACANCY, LIKENESS_COUNT } Likeness;

static bool carries_on(const Lineup *lineup, const DailyRequest *request, const Place *latest,
                       Likeness likeness)
{
    if (likeness == BY_NAME)
        return puzzle_names_equal(request->name, latest->labels.section);
    if (latest->standing != PLACE_IN_PRINT ||
        g_strcmp0(latest->labels.date, lineup->last_date) != 0)
        return false;
    Variant variant = place_puzzle(lineup->publication, latest)->graded.puzzle.rules.variant;
    for (int i = 0; i < request->recipe_count; i++)
        if (request->recipes[i].rules.variant == variant)
            return true;
    return likeness == BY_VACANCY && !request->first_number;
}

/* NULL if there is none. */
static const char *claim_suffix(const Lineup *lineup, const DailyRequest *request,
                                Likeness likeness)
{
    for (guint i = 0; i < lineup->saved->len; i++) {
        SavedSeries *saved = saved_at(lineup, i);
        if (saved->is_taken || !carries_on(lineup, request, saved->latest, likeness))
            continue;
        saved->is_taken = true;
        return suffix_of(saved->latest);
    }
    return NULL;
}

/* A series that has been renamed may still have this name's suffix. No name has a plus sign. */
static const char *new_suffix(const Lineup *lineup, const char *name)
{
    g_autofree char *plain = series_suffix(name);
    g_autoptr(GString) suffix = g_string_new(plain);
    while (with_suffix(lineup, suffix->str))
        g_string_append_c(suffix, '+');
    return publication_keep(lineup->publication, suffix->str);
}

static void add_series(Newspaper *newspaper, const char *suffix, bool has_ended)
{
    guint rank = newspaper->series->len;
    Series *series =
        series_new(newspaper->requests->pdata[rank], newspaper->build, suffix, has_ended);
    series->calendar = &newspaper->calendar;
    series->rank = (int)rank;
    g_ptr_array_add(newspaper->series, series);
}

void lineup_find_series(Newspaper *newspaper, Context *context)
{
    DailyRequests *requests = newspaper->requests;
    g_autoptr(GArray) saved = g_array_new(false, false, sizeof(SavedSeries));
    Lineup lineup = {newspaper->build->publication, saved};
    FOR_EACH_PLACE (place, newspaper->build->places)
        if (place->standing != PLACE_REJECTED)
            note_place(&lineup, place);
    g_autofree const char **suffixes = g_new0(const char *, requests->len);
    for (Likeness likeness = 0; likeness < LIKENESS_COUNT; likeness++)
        for (guint i = 0; i < requests->len; i++)
            if (!suffixes[i])
                suffixes[i] = claim_suffix(&lineup, requests->pdata[i], likeness);
    for (guint i = 0; i < requests->len; i++) {
        const DailyRequest *request = requests->pdata[i];
        add_series(newspaper, suffixes[i] ? suffixes[i] : new_suffix(&lineup, request->name),
                   false);
    }
    for (guint i = 0; i < saved->len; i++) {
        const Place *latest = saved_at(&lineup, i)->latest;
        if (saved_at(&lineup, i)->is_taken || !saved_at(&lineup, i)->was_printed)
            continue;
        g_ptr_array_add(requests,
                        daily_request_renamed(requests->pdata[0], latest->labels.section, context));
        add_series(newspaper, suffix_of(latest), true);
    }
}
