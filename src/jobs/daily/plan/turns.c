#include "jobs/daily/plan/turns.h"

static bool deals(const Recipe *recipe, const Entry *entry)
{
    return recipe->level == entry->graded.level &&
           rules_equal(&recipe->rules, &entry->graded.puzzle.rules);
}

/* Whether the turns before `one` match the latest issues better than those before `other`. The
 * latest issue that tells them apart decides, so a setter's puzzle that matches none is passed. */
static bool follows_better(const DailyRequest *request, const Collection *issues, int one,
                           int other)
{
    int turns = request->recipe_count, count = collection_count(issues);
    for (int back = 1; back <= MIN(count, turns); back++) {
        const Entry *entry = collection_at(issues, count - back);
        bool matches = deals(&request->recipes[(one + turns - back) % turns], entry);
        if (matches != deals(&request->recipes[(other + turns - back) % turns], entry))
            return matches;
    }
    return false;
}

int turn_after(const DailyRequest *request, const Collection *issues)
{
    int best = 0;
    for (int turn = 1; request->takes_turns && turn < request->recipe_count; turn++)
        if (follows_better(request, issues, turn, best))
            best = turn;
    return best;
}

int turn_of(const Series *series, int index)
{
    if (!series->request->takes_turns)
        return date_weekday(entry_day(collection_at(series->places, index)));
    return (series->first_turn + index - series->made) % series->request->recipe_count;
}

const Recipe *recipe_like(const DailyRequest *request, const Entry *entry)
{
    for (int i = 0; i < request->recipe_count; i++)
        if (deals(&request->recipes[i], entry))
            return &request->recipes[i];
    return NULL;
}
