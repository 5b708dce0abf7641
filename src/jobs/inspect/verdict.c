#include "jobs/inspect/verdict.h"

#include "base/limits.h"
#include "io/formats/record.h"
#include "jobs/inspect/finding.h"

#include <string.h>

typedef struct {
    bool allow_ungraded;
    GHashTable *first_with;      /* entries by id */
    GHashTable *first_solved_as; /* entries by the key of their solution */
    int diagnosed;               /* how many broken puzzles have been given reasons */
} Judge;

static void check_stored(const Entry *entry, GPtrArray *problems)
{
    const Graded *graded = &entry->graded;
    GridText solution = grid_text(&graded->solution, graded->puzzle.rules.size);
    if (entry->stated_solution && strcmp(entry->stated_solution, solution.text) != 0)
        findings_add(problems, "stored", "The stored solution is wrong: the solution is %s.",
                     solution.text);
    const char *level = level_code(graded->level);
    if (entry->stated_level && g_ascii_strcasecmp(entry->stated_level, level) != 0)
        findings_add(problems, "stored", "The stored level is wrong: the puzzle is %s.", level);
}

/* The entry that had this key first, or NULL if it is this one. The table borrows the key. */
static const Entry *earlier_with(GHashTable *firsts, void *key, const Entry *entry)
{
    const Entry *earlier = g_hash_table_lookup(firsts, key);
    if (!earlier)
        g_hash_table_insert(firsts, key, (void *)entry);
    return earlier;
}

static const Entry *earlier_with_solution(Judge *judge, const Entry *entry, Verdict *verdict)
{
    if (verdict->solutions != SOLUTIONS_ONE ||
        entry->graded.puzzle.rules.size < SEEN_BY_SOLUTION_FROM)
        return NULL;
    verdict->solution_key = graded_key(&entry->graded);
    return earlier_with(judge->first_solved_as, &verdict->solution_key, entry);
}

static bool check_repeat(Judge *judge, const Entry *entry, Verdict *verdict, GPtrArray *problems)
{
    const Entry *twin = earlier_with(judge->first_with, verdict->id.text, entry);
    const Entry *earlier = twin ? twin : earlier_with_solution(judge, entry, verdict);
    if (!earlier)
        return false;
    Finding *finding =
        findings_add(problems, "duplicate", "It %s %s:%d, perhaps turned or mirrored.",
                     twin ? "is a duplicate of" : "is a repeat: it has the same solution as",
                     earlier->file, earlier->line);
    finding->line = earlier->line;
    finding->same = twin ? "clues" : "solution";
    return true;
}

static void judge_entry(Judge *judge, const Entry *entry, Solutions solutions, Verdict *verdict)
{
    *verdict = (Verdict){.id = puzzle_id(&entry->graded.puzzle), .solutions = solutions};
    g_autoptr(GPtrArray) problems = findings_new();
    bool unique = solutions == SOLUTIONS_ONE, graded = entry->graded.level != LEVEL_UNGRADED;
    if (unique)
        check_stored(entry, problems);
    verdict->duplicate = check_repeat(judge, entry, verdict, problems);
    verdict->passes = problems->len == 0 && unique && (graded || judge->allow_ungraded);
    if (!graded && (unique || judge->diagnosed++ < LIMIT_DIAGNOSES))
        diagnosis_add(entry, solutions, problems);
    if (problems->len > 0)
        verdict->problems = g_steal_pointer(&problems);
}

Verdicts *verdicts_new(Collection *puzzles, const SourceRequest *source, Context *context)
{
    g_autoptr(Verdicts) verdicts = g_new(Verdicts, 1);
    *verdicts = (Verdicts){.puzzles = puzzles, .each = g_new0(Verdict, collection_count(puzzles))};
    g_autofree Solutions *solutions = source_examine(puzzles, source->threads, context);
    if (!solutions)
        return NULL;
    g_autoptr(GHashTable) first_with = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) first_solved_as = g_hash_table_new(g_int64_hash, g_int64_equal);
    Judge judge = {.allow_ungraded = source->allow_ungraded,
                   .first_with = first_with,
                   .first_solved_as = first_solved_as};
    for (int i = 0; i < collection_count(puzzles); i++) {
        if (!context_may_go_on(context))
            return NULL;
        judge_entry(&judge, collection_at(puzzles, i), solutions[i], &verdicts->each[i]);
        verdicts->failures += !verdicts->each[i].passes;
    }
    return g_steal_pointer(&verdicts);
}

void verdicts_free(Verdicts *verdicts)
{
    if (!verdicts)
        return;
    for (int i = 0; i < collection_count(verdicts->puzzles); i++)
        g_clear_pointer(&verdicts->each[i].problems, g_ptr_array_unref);
    collection_free(verdicts->puzzles);
    g_free(verdicts->each);
    g_free(verdicts);
}
