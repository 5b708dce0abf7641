#include "jobs/daily/plan/days.h"

#include "engine/generate/slope.h"
#include "jobs/publication/model/keys.h"

GHashTable *days_known(const Series *series)
{
    GHashTable *known = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_PLACE (place, series->saved) {
        const Place *other = g_hash_table_lookup(known, place->labels.date);
        if (!other || (other->standing == PLACE_SPARE && place->standing == PLACE_REMOVED))
            g_hash_table_insert(known, (char *)place->labels.date, place);
    }
    return known;
}

/* A seed that was only drawn is no part of a recipe, or a draft would change with each run. */
static char *digest_of(const SourceRequest *source, const Recipe *recipe)
{
    g_autofree char *text = source_recipe_text(recipe, source->has_givens || recipe->is_on_slope);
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
    const char *key = publication_take(publication, g_strconcat(date, series->suffix, NULL));
    uint64_t shuffle =
        (uint64_t)series->build->seed + (uint64_t)day + ((uint64_t)series->rank << 32);
    return (Wish){
        .place = {key, digest, .puzzle = NO_PUZZLE, .rank = series->rank, .is_draft = true,
                  .labels = {.date = date,
                             .section = publication_keep(publication, series->request->name)}},
        .recipe = recipe,
        .source = &series->request->source,
        .order = (uint32_t)random_mix(shuffle)};
}

/* Above 0 if the turns before `one` match the latest issues better than those before `other`. The
 * latest issue that tells them apart decides. One that the user added took no turn. */
static int compare_turns(const Series *series, int one, int other, bool heeds_chosen)
{
    const DailyRequest *request = series->request;
    int turns = request->recipe_count;
    for (int i = collection_count(series->places); i-- > 0;) {
        const Place *place = &wishes_at(series->wishes, (guint)i)->place;
        if (place->is_pinned && daily_skips(request, date_or_none(place->labels.date)))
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

/* On a slope, one level has several numbers of givens, and it is the puzzle's own that is like it.
 */
static const Recipe *with_givens_of(const Series *series, const Recipe *recipe,
                                    const Puzzle *puzzle)
{
    Recipe *like = g_memdup2(recipe, sizeof *recipe);
    g_ptr_array_add(series->owned, like);
    Orbits orbits;
    orbits_find(like->rules.size, like->symmetry, &orbits);
    int most = 0;
    for (int step = 0; step < WEEK; step++) {
        Recipe other = *recipe;
        slope_apply(&other, step, WEEK - 1);
        most = other.level == recipe->level ? MAX(most, other.givens) : most;
    }
    like->givens = MIN(puzzle_count_givens(puzzle), most);
    while (!orbits_allow(&orbits, like->givens))
        like->givens--;
    return like;
}

const Recipe *recipe_like(const Series *series, const DailyRequest *request, const Graded *graded)
{
    for (int i = 0; request && i < request->recipe_count; i++) {
        const Recipe *recipe = &request->recipes[i];
        if (recipe_deals(recipe, graded))
            return recipe->is_on_slope ? with_givens_of(series, recipe, &graded->puzzle) : recipe;
    }
    return NULL;
}
