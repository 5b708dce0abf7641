#include "base/limits.h"
#include "cli/command.h"
#include "cli/console.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "io/formats/read.h"
#include "io/formats/record.h"
#include "jobs/common/source.h"
#include "jobs/inspect/diagnosis.h"

#include <string.h>

enum { CHUNK_BYTES = 32 << 10 };

typedef struct {
    const Settings *settings;
    GHashTable *first_with; /* entries by id */
    GString *text;
    int levels[LEVEL_COUNT + 1], verdicts[SOLUTIONS_UNDECIDED + 1];
    int duplicates, failures, diagnosed;
} Check;

static void check_stored(const Entry *entry, GPtrArray *problems)
{
    const Graded *graded = &entry->graded;
    GridText solution = grid_text(&graded->solution, graded->puzzle.rules.size);
    if (entry->stated_solution && strcmp(entry->stated_solution, solution.text) != 0)
        g_ptr_array_add(
            problems,
            g_strdup_printf("The stored solution is wrong: the solution is %s.", solution.text));
    const char *level = graded->rung ? level_names[graded->level] : "ungraded";
    if (entry->stated_level && g_ascii_strcasecmp(entry->stated_level, level) != 0)
        g_ptr_array_add(problems,
                        g_strdup_printf("The stored level is wrong: the puzzle is %s.", level));
}

/* Returns whether the puzzle passes. */
static bool find_problems(Check *check, const Entry *entry, const char *id, Solutions solutions,
                          GPtrArray *problems)
{
    if (solutions == SOLUTIONS_ONE)
        check_stored(entry, problems);
    const Entry *twin = g_hash_table_lookup(check->first_with, id);
    if (twin)
        g_ptr_array_add(problems,
                        g_strdup_printf("It is a duplicate of %s:%d, perhaps turned or mirrored.",
                                        twin->file, twin->line));
    else
        g_hash_table_insert(check->first_with, g_strdup(id), (void *)entry);
    check->duplicates += twin != NULL;
    bool passes = problems->len == 0 && solutions == SOLUTIONS_ONE &&
                  (entry->graded.rung || settings_int(check->settings, KEY_ALLOW_UNGRADED));
    if (!entry->graded.rung && (solutions == SOLUTIONS_ONE || check->diagnosed++ < LIMIT_DIAGNOSES))
        diagnosis_add(&entry->graded, solutions, problems);
    return passes;
}

static void write_json(Check *check, const Entry *entry, const char *id, Solutions solutions,
                       bool passes, const GPtrArray *problems)
{
    const Graded *graded = &entry->graded;
    GridText solution = grid_text(&graded->solution, graded->puzzle.rules.size);
    json_t *list = json_array();
    for (guint i = 0; i < problems->len; i++)
        json_array_append_new(list, json_string(problems->pdata[i]));
    g_autoptr(json_t) line = json_pack(
        "{ss so? ss? ss? so? so? sb so}", "id", id, "solutions",
        solutions == SOLUTIONS_UNDECIDED ? NULL : json_integer(solutions), "solution",
        solutions == SOLUTIONS_ONE ? solution.text : NULL, "level", level_names[graded->level],
        "rung", graded->rung ? json_integer(graded->rung) : NULL, "effort",
        graded->rung ? json_integer(graded->effort) : NULL, "ok", passes, "problems", list);
    json_append(line, check->text);
    g_string_append_c(check->text, '\n');
}

static void write_text(Check *check, const Entry *entry, const char *id, Solutions solutions,
                       bool passes, const GPtrArray *problems)
{
    const Graded *graded = &entry->graded;
    int size = graded->puzzle.rules.size;
    g_string_append_printf(check->text, "%s:%d: %s %s %d×%d, %s", entry->file, entry->line,
                           passes ? "ok" : "FAILED", id, size, size, solutions_phrase(solutions));
    if (graded->rung)
        g_string_append_printf(check->text, ", %s (rung %d, effort %d)", level_names[graded->level],
                               graded->rung, graded->effort);
    else if (solutions == SOLUTIONS_ONE)
        g_string_append(check->text, ", but stuck: the techniques do not finish it");
    g_string_append_c(check->text, '\n');
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(check->text, "    %s\n", (char *)problems->pdata[i]);
}

static void write_summary(const Check *check, int count)
{
    const struct {
        int count;
        const char *name;
    } others[] = {{check->levels[LEVEL_UNGRADED], "stuck"},
                  {check->verdicts[SOLUTIONS_NONE], "unsolvable"},
                  {check->verdicts[SOLUTIONS_SEVERAL], "ambiguous"},
                  {check->verdicts[SOLUTIONS_UNDECIDED], "undecided"},
                  {check->duplicates, "repeated"}};
    g_string_append_printf(check->text, "%d puzzle%s", count, count == 1 ? "" : "s");
    for (Level level = 0; level < LEVEL_COUNT; level++)
        g_string_append_printf(check->text, "%s %d %s", level ? "," : ":", check->levels[level],
                               level_names[level]);
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (others[i].count)
            g_string_append_printf(check->text, "; %d %s", others[i].count, others[i].name);
    g_string_append(check->text, ".\n");
}

/* Among several, a file that cannot be read does not keep the others from their verdicts. */
static bool read_files(const char *const *paths, Collection *puzzles, int *unread, GError **error)
{
    for (const char *const *path = paths; *path; path++) {
        g_autoptr(GError) problem = NULL;
        guint before = puzzles->entries->len;
        if (puzzles_read(*path, puzzles, &problem))
            continue;
        g_array_set_size(puzzles->entries, before);
        if (!path[1] && before == 0) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return false;
        }
        console_say("%s", problem->message);
        ++*unread;
    }
    return true;
}

bool run_check(Settings *settings, const char *const *arguments, GError **error)
{
    g_autoptr(Collection) puzzles = collection_new();
    int unread = 0;
    if (!read_files(arguments, puzzles, &unread, error))
        return false;
    g_autofree Solutions *solutions = source_examine(puzzles, settings_jobs(settings));
    g_autoptr(GHashTable) first_with = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) text = g_string_new("");
    Check check = {.settings = settings, .first_with = first_with, .text = text};
    bool json = settings_int(settings, KEY_JSON);
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Entry *entry = collection_at(puzzles, i);
        PuzzleId id = puzzle_id(&entry->graded.puzzle);
        g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func(g_free);
        bool passes = find_problems(&check, entry, id.text, solutions[i], problems);
        check.failures += !passes;
        check.verdicts[solutions[i]]++;
        check.levels[entry->graded.level] += solutions[i] == SOLUTIONS_ONE;
        (json ? write_json : write_text)(&check, entry, id.text, solutions[i], passes, problems);
        if (text->len >= CHUNK_BYTES && !console_print(text, error))
            return false;
    }
    if (!json)
        write_summary(&check, collection_count(puzzles));
    return console_print(text, error) &&
           (unread == 0 || fail_input(error, "%d of the files could not be read", unread)) &&
           (check.failures == 0 ||
            fail(error, "%d of %d failed the check", check.failures, collection_count(puzzles)));
}
