#include "jobs/daily/plan/series.h"

#include "jobs/daily/plan/days.h"
#include "jobs/publication/corrections.h"

static void warn_if_past(const Place *issue, Context *context)
{
    if (date_or_none(issue->labels.date) < context->host->today && !issue->is_draft)
        warn(context,
             "the issue of %s is in the past, and later issues now follow from the change" REMEDY
             "if readers have seen it, run with `undo`",
             issue->labels.date);
}

/* A day that is taken out keeps its number only if the later ones keep theirs. */
static void remove_days(Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    Wishes *removed = series->removed;
    g_autoptr(GHashTable) going = places_by_key(series->to_remove);
    guint kept = 0;
    bool after_one_that_stays = true;
    FOR_EACH_WISH (wish, series->wishes) {
        bool goes = g_hash_table_contains(going, wish->place.key);
        if (goes && after_one_that_stays)
            warn_if_past(&wish->place, at_origin(context, request->remove.origin));
        after_one_that_stays = !goes;
        wish->place.labels.number -= request->keeps_numbers ? 0 : (int)removed->len;
        if (!goes) {
            *wishes_at(series->wishes, kept++) = *wish;
            continue;
        }
        wish->place.standing = PLACE_REMOVED;
        wish->place.labels.number = request->keeps_numbers ? wish->place.labels.number : 0;
        g_array_append_vals(removed, wish, 1);
    }
    g_array_set_size(series->wishes, kept);
}

/* What the flags leave open is as in `like`, or with none, as on that weekday. */
static const Recipe *recipe_for_day(Series *series, int day, const Graded *like, Context *context)
{
    const DailyRequest *request = series->request;
    const Recipe *usual = &request->recipes[date_weekday(day) % request->recipe_count];
    if (!like || like->level == LEVEL_UNGRADED || like->puzzle.rules.variant == VARIANT_MIXED)
        return usual;
    SourceRequest source = request->source;
    source.variant = (request->gives.variant ? &usual->rules : &like->puzzle.rules)->variant;
    Recipe *recipe = g_new(Recipe, 1);
    g_ptr_array_add(series->owned, recipe);
    if (!source_recipe(&source, (request->gives.size ? &usual->rules : &like->puzzle.rules)->size,
                       request->gives.level ? usual->level : like->level, recipe, context))
        return NULL;
    bool is_usual = recipe->level == usual->level && rules_equal(&recipe->rules, &usual->rules);
    return is_usual ? usual : recipe;
}

/* It has the puzzle that it once had, unless the user asks for another. */
static bool wish_for_added(Series *series, int day, const Place *known, const Entry *offer,
                           Wish *wish, Context *context)
{
    const DailyRequest *request = series->request;
    bool comes_back = known && known->puzzle != NO_PUZZLE && !offer && !request->gives.any;
    if (!offer && !comes_back && !request->dealt_series)
        return fail_input(context, "this series takes its puzzles from a file" REMEDY
                                   "give the day's puzzle with `with`, or a `level` to deal one");
    *wish = day_wish(series, day,
                     offer || !request->dealt_series ? NULL
                                                     : recipe_for_day(series, day, NULL, context));
    wish->given = offer;
    wish->is_fresh = !comes_back;
    wish->is_unlike = true;
    wish->lot = -day;
    wish->place.is_pinned = true;
    if (comes_back)
        wish->place.recipe = known->recipe;
    if (comes_back && known->standing == PLACE_REMOVED)
        wish->place.labels = known->labels;
    return true;
}

/* It takes the look of the issue before, and pushes the later numbers on as far as it must. */
static void insert_issue(Series *series, Wish wish, guint index)
{
    Wishes *wishes = series->wishes;
    const Place *before = index ? &wishes_at(wishes, index - 1)->place : NULL,
                *after = index < wishes->len ? &wishes_at(wishes, index)->place : NULL;
    const Place *neighbour = before ? before : after;
    Labels *labels = &wish.place.labels;
    int least = before ? before->labels.number + 1 : 1;
    if (labels->number < least || !after || labels->number >= after->labels.number)
        labels->number = before  ? least
                         : after ? after->labels.number
                                 : MAX(series->request->first_number, 1);
    wish.place.is_draft = !neighbour || (after ? after : before)->is_draft;
    if (!labels->style && neighbour) {
        labels->style = neighbour->labels.style;
        labels->series = neighbour->labels.series;
        labels->section = neighbour->labels.section;
    }
    g_array_insert_val(wishes, index, wish);
    for (Wish *later = wishes_at(wishes, index + 1); later < wishes_at(wishes, wishes->len);
         later++)
        later->place.labels.number =
            MAX(later->place.labels.number, later[-1].place.labels.number + 1);
}

static void warn_if_days_are_passed(const DailyRequest *request, int last, int added,
                                    Context *context)
{
    int day = last + 1;
    while (day < added && daily_skips(request, day))
        day++;
    if (day < added)
        warn(context,
             "the next run goes on after this day, so the days from %s up to it get no issue" REMEDY
             "if they should, run with `undo`, and make them first",
             date_text(day).text);
}

static bool add_day(Series *series, int day, GHashTable *known, const Entry *offer,
                    Context *context)
{
    guint index = 0;
    while (index < series->wishes->len && wish_day(wishes_at(series->wishes, index)) < day)
        index++;
    IsoDate date = date_text(day);
    const Place *was = g_hash_table_lookup(known, date.text);
    if ((was && was->standing == PLACE_IN_PRINT) ||
        (index < series->wishes->len && wish_day(wishes_at(series->wishes, index)) == day))
        return fail_input(context,
                          "%s has an issue already" REMEDY "`replace` gives it another puzzle",
                          date.text);
    Wish wish;
    if (!wish_for_added(series, day, was, offer, &wish, context))
        return false;
    if (index < series->wishes->len)
        warn_if_past(&wish.place, context);
    else if (index > 0)
        warn_if_days_are_passed(series->request, wish_day(wishes_at(series->wishes, index - 1)),
                                day, context);
    insert_issue(series, wish, index);
    return true;
}

bool corrections_change_days(Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    Build *build = series->build;
    const Places *replaced = series->to_replace;
    remove_days(series, context);
    Context *here = at_origin(context, request->add_origin);
    if (request->add_count && !build->start)
        return fail_input(here, "the output folder has no issues yet" REMEDY
                                "name the folder of the earlier run with `output`");
    series->offers =
        corrections_read_offers(&request->replace.with, &request->source,
                                (int)replaced->len + request->add_count, build->avoided, context);
    g_autoptr(GHashTable) known = days_known(series);
    bool good = series->offers != NULL;
    for (int i = 0; good && i < request->add_count; i++)
        good = add_day(series, request->add[i], known,
                       collection_count(series->offers)
                           ? collection_at(series->offers, (int)replaced->len + i)
                           : NULL,
                       here);
    return good;
}

static bool replace_puzzles(Series *series, Context *context)
{
    const DailyRequest *request = series->request;
    const Publication *publication = series->build->publication;
    const Places *picked = series->to_replace;
    Context *here = at_origin(context, request->replace.picks.origin);
    g_autoptr(GPtrArray) marked = corrections_pick(series->wishes, picked, series->offers, here);
    for (guint i = 0; marked && i < marked->len; i++) {
        Wish *wish = marked->pdata[i];
        const Graded *old = &place_puzzle(publication, places_at(picked, i))->graded;
        warn_if_past(places_at(picked, i), here);
        if (wish->offer && !graded_alike(&wish->offer->graded, old)) {
            g_autofree char *has = source_describe(&wish->offer->graded),
                            *had = source_describe(old);
            warn(at_entry(context, wish->offer),
                 "this puzzle is %s, and is printed as such; the one of %s was %s", has,
                 wish->place.labels.date, had);
        }
        wish->is_unlike = !wish->offer && request->gives.any && request->dealt_series;
        if (wish->is_unlike && !(wish->recipe = recipe_for_day(series, wish_day(wish), old, here)))
            return false;
    }
    return marked != NULL;
}

static bool swap_puzzles(Series *series, Context *context)
{
    const Picks *swap = &series->request->swap;
    Context *here = at_origin(context, swap->origin);
    const Places *picked = series->to_swap;
    if (!picked->len)
        return true;
    if (picked->len == 1 && series->request->name)
        return fail_input(here,
                          "this names only one issue of %s" REMEDY
                          "name two days that both have it, or leave it out of `puzzle`",
                          series->request->name);
    if (picked->len != 2)
        return fail_input(here,
                          "this names %u issue%s" REMEDY "name two, as in 2027-01-04,2027-01-05",
                          picked->len, text_plural(picked->len));
    g_autoptr(GPtrArray) marked = corrections_pick(series->wishes, picked, NULL, here);
    for (guint i = 0; marked && i < 2; i++) {
        warn_if_past(places_at(picked, i), here);
        ((Wish *)marked->pdata[i])->swaps_with = places_at(picked, 1 - i)->puzzle + 1;
    }
    return marked != NULL;
}

bool corrections_change_puzzles(Series *series, Context *context)
{
    return replace_puzzles(series, context) && swap_puzzles(series, context);
}
