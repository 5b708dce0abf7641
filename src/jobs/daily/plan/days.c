#include "jobs/daily/plan/days.h"

#include "jobs/publication/model/keys.h"

GHashTable *days_known(const Build *build)
{
    GHashTable *known = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_PLACE (place, build->places) {
        const Place *other = g_hash_table_lookup(known, place->key);
        if (!other || (other->standing == PLACE_SPARE && place->standing == PLACE_REMOVED))
            g_hash_table_insert(known, (char *)place->key, place);
    }
    return known;
}

/* A seed that was only drawn is no part of a recipe, or a draft would change with each run. */
static char *digest_of(const SourceRequest *source, const Recipe *recipe)
{
    g_autofree char *text = source_recipe_text(recipe, source->has_givens);
    return source->has_seed ? section_digest(text, source->seed) : recipe_digest(text);
}

/* A recipe's puzzles are dealt together and shuffled, or the year would grow harder as it went. */
Wish day_wish(const Series *series, int day, const Recipe *recipe)
{
    Publication *publication = series->build->publication;
    const char *date = publication_keep(publication, date_text(day).text);
    const char *digest =
        recipe ? publication_take(publication, digest_of(&series->request->source, recipe))
               : FILE_RECIPE;
    return (Wish){
        .place = {date, digest, .puzzle = NO_PUZZLE, .is_draft = true, .labels.date = date},
        .recipe = recipe,
        .order = (uint32_t)random_mix((uint64_t)series->build->seed + (uint64_t)day)};
}

/* Above 0 if the turns before `one` match the latest issues better than those before `other`. The
 * latest issue that tells them apart decides. One that the user added took no turn. */
static int compare_turns(const Series *series, int one, int other, bool heeds_chosen)
{
    const DailyRequest *request = series->request;
    int turns = request->recipe_count;
    for (int i = collection_count(series->places); i-- > 0;) {
        const Place *place = &wishes_at(series->wishes, (guint)i)->place;
        if (place->is_pinned && daily_skips(request, date_or_none(place->key)))
            continue;
        one = (one + turns - 1) % turns;
        other = (other + turns - 1) % turns;
        const Graded *issue = &collection_at(series->places, i)->graded;
        int better = recipe_deals(&request->recipes[one], issue) -
                     recipe_deals(&request->recipes[other], issue);
        if (better && (heeds_chosen || !place->is_chosen))
            return better;
    }
    return 0;
}

/* A puzzle that the user chose may be of any kind, so it counts only if no other tells. */
int turn_after(const Series *series)
{
    int best = 0;
    for (int turn = 1; series->request->takes_turns && turn < series->request->recipe_count;
         turn++) {
        int better = compare_turns(series, turn, best, false);
        if ((better ? better : compare_turns(series, turn, best, true)) > 0)
            best = turn;
    }
    return best;
}

const Recipe *recipe_like(const DailyRequest *request, const Graded *graded)
{
    for (int i = 0; request && i < request->recipe_count; i++)
        if (recipe_deals(&request->recipes[i], graded))
            return &request->recipes[i];
    return NULL;
}
