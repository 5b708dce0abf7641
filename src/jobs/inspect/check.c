/* Checking puzzle files, with the verdicts as text or JSON. */
#include "jobs/inspect/inspect.h"

#include "base/text.h"
#include "engine/generate/examine.h"
#include "io/formats/collection.h"
#include "io/formats/record.h"
#include "jobs/common/cautions.h"
#include "jobs/inspect/attempt.h"
#include "jobs/inspect/request.h"
#include "jobs/inspect/verdict.h"

/* What the reader should know, though it fails no puzzle. */
static GPtrArray *notes_on(const Entry *entry)
{
    GPtrArray *notes = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *ruleset = setters_rules_text(entry), *assumed = assumed_rules_text(entry);
    if (assumed)
        g_ptr_array_add(notes, g_strdup_printf("Assumed, as the file does not say: %s.", assumed));
    if (ruleset)
        g_ptr_array_add(notes, g_strdup_printf("Make sure that the setter's rules text adds no "
                                               "rule, as it was not applied: \"%s\"",
                                               ruleset));
    return notes;
}

/* The keys of the record whose values the file did not state. */
static json_t *assumed_keys(const Entry *entry)
{
    unsigned assumed = assumed_rules(entry);
    bool is_kropki = entry->graded.puzzle.rules.variant == VARIANT_KROPKI;
    json_t *keys = json_array();
    if (assumed & ASSUMED_BOXES)
        json_array_append_new(keys, json_string("box"));
    if (assumed & ASSUMED_DOTS)
        json_array_append_new(keys, json_string(is_kropki ? "dots" : "negative"));
    if (assumed & ASSUMED_ONE_TWO)
        json_array_append_new(keys, json_string("one_two"));
    return keys;
}

/* Each problem is there twice: as a sentence, and as a reason that a program can read. */
static void add_remarks(json_t *line, const Entry *entry, const GPtrArray *problems)
{
    json_t *sentences = json_array(), *noted = json_array(), *findings = json_array();
    for (guint i = 0; problems && i < problems->len; i++) {
        const Finding *finding = problems->pdata[i];
        json_array_append_new(sentences, json_string(finding->text->str));
        json_array_append_new(findings, finding_json(finding, &entry->graded.puzzle));
    }
    g_autoptr(GPtrArray) notes = notes_on(entry);
    for (guint i = 0; i < notes->len; i++)
        json_array_append_new(noted, json_string(notes->pdata[i]));
    json_object_set_new(line, "problems", sentences);
    json_object_set_new(line, "notes", noted);
    json_object_set_new(line, "reasons", findings);
    json_object_set_new(line, "assumed", assumed_keys(entry));
}

static void write_json(const Entry *entry, const Verdict *verdict, GString *out)
{
    const Graded *graded = &entry->graded;
    GridText solution = grid_text(&graded->solution, graded->puzzle.rules.size);
    bool counted = verdict->solutions <= SOLUTIONS_SEVERAL;
    g_autoptr(json_t) line = json_pack(
        "{ss so? ss? ss? so? so? sb}", "id", verdict->id.text, "solutions",
        counted ? json_integer(verdict->solutions) : NULL, "solution",
        verdict->solutions == SOLUTIONS_ONE ? solution.text : NULL, "level",
        level_names[graded->level], "rung", graded->rung ? json_integer(graded->rung) : NULL,
        "effort", graded->rung ? json_integer(graded->effort) : NULL, "ok", verdict->passes);
    json_object_set_new(line, "variant", json_string(variant_code(graded->puzzle.rules.variant)));
    add_remarks(line, entry, verdict->problems);
    json_append(line, out);
    g_string_append_c(out, '\n');
}

static void write_text(const Entry *entry, const Verdict *verdict, GString *out)
{
    const Graded *graded = &entry->graded;
    int size = graded->puzzle.rules.size;
    Variant variant = graded->puzzle.rules.variant; /* a Kropki goes unnamed */
    g_string_append_printf(out, "%s:%d: %s %s %d×%d%s%s, %s", entry->file, entry->line,
                           verdict->passes ? "ok" : "FAILED", verdict->id.text, size, size,
                           variant ? " " : "", variant ? variant_code(variant) : "",
                           solutions_phrase(verdict->solutions));
    if (graded->rung)
        g_string_append_printf(out, ", %s (rung %d, effort %d)", level_names[graded->level],
                               graded->rung, graded->effort);
    else if (verdict->solutions == SOLUTIONS_ONE)
        g_string_append(out, ", but stuck: the techniques do not finish it");
    g_string_append_c(out, '\n');
    for (guint i = 0; verdict->problems && i < verdict->problems->len; i++)
        g_string_append_printf(out, "    %s\n",
                               ((Finding *)verdict->problems->pdata[i])->text->str);
    g_autoptr(GPtrArray) notes = notes_on(entry);
    for (guint i = 0; i < notes->len; i++)
        g_string_append_printf(out, "    %s\n", (char *)notes->pdata[i]);
}

static void write_summary(const Verdicts *verdicts, GString *out)
{
    int levels[LEVEL_COUNT + 1] = {0}, solutions[SOLUTIONS_COUNT] = {0}, duplicates = 0;
    int count = collection_count(verdicts->puzzles);
    for (int i = 0; i < count; i++) {
        const Verdict *verdict = &verdicts->each[i];
        solutions[verdict->solutions]++;
        levels[collection_at(verdicts->puzzles, i)->graded.level] +=
            verdict->solutions == SOLUTIONS_ONE;
        duplicates += verdict->duplicate;
    }
    const struct {
        int count;
        const char *name;
    } others[] = {{levels[LEVEL_UNGRADED], "stuck"},
                  {solutions[SOLUTIONS_NONE], "unsolvable"},
                  {solutions[SOLUTIONS_SEVERAL], "ambiguous"},
                  {solutions[SOLUTIONS_UNDECIDED] + solutions[SOLUTIONS_DISPUTED], "undecided"},
                  {duplicates, "repeated"}};
    g_string_append_printf(out, "%d puzzle%s", count, text_plural(count));
    for (Level level = 0; level < LEVEL_COUNT; level++)
        g_string_append_printf(out, "%s %d %s", level ? "," : ":", levels[level],
                               level_names[level]);
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        if (others[i].count)
            g_string_append_printf(out, "; %d %s", others[i].count, others[i].name);
    g_string_append(out, ".\n");
}

static bool write_report(const Verdicts *verdicts, bool json, const TextSink *sink,
                         Context *context)
{
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < collection_count(verdicts->puzzles); i++) {
        (json ? write_json : write_text)(collection_at(verdicts->puzzles, i), &verdicts->each[i],
                                         text);
        if (!sink_flush_if_long(sink, text, context))
            return false;
    }
    if (!json)
        write_summary(verdicts, text);
    return sink_flush(sink, text, context);
}

static bool write_json_report(const void *verdicts, const TextSink *sink, Context *context)
{
    return write_report(verdicts, true, sink, context);
}

static bool write_text_report(const void *verdicts, const TextSink *sink, Context *context)
{
    return write_report(verdicts, false, sink, context);
}

/* A file that cannot be read is an error, but does not keep the others from their verdicts. */
static Collection *read_files(const char *const *paths, Context *context)
{
    g_autoptr(Collection) puzzles = collection_new();
    int unread = 0;
    for (; *paths; paths++) {
        guint before = puzzles->entries->len;
        if (puzzles_read(*paths, puzzles, context))
            continue;
        g_array_set_size(puzzles->entries, before);
        unread++;
    }
    if (collection_count(puzzles) == 0 || !context_may_go_on(context))
        return NULL;
    if (unread)
        fail_input(context, "%d of the files could not be read", unread);
    return g_steal_pointer(&puzzles);
}

static Collection *get_puzzles(const CheckRequest *request, Context *context)
{
    if (!request->pick.number && !request->pick.day && !request->pick.id && !request->pick.name)
        return read_files(request->paths, context);
    if (!request->paths[1])
        return pick_puzzles(&request->pick, context);
    fail_input(context, "a puzzle is picked from one file, and here are several" REMEDY "give one");
    return NULL;
}

Product *check_make(const JobInput *input, Context *context)
{
    CheckRequest request;
    if (!check_request(input, &request, context))
        return NULL;
    if (request.attempt.text)
        return attempt_make(&request, context);
    Collection *puzzles = get_puzzles(&request, context);
    if (!puzzles)
        return NULL;
    Verdicts *verdicts = verdicts_new(puzzles, &request.source, context);
    if (!verdicts)
        return NULL;
    if (verdicts->failures)
        fail(context, "%d of %d failed the check", verdicts->failures, collection_count(puzzles));
    Product *product = product_new(NULL);
    product_add_stream(product, NULL,
                       (TextStream){request.json ? write_json_report : write_text_report, verdicts,
                                    (GDestroyNotify)verdicts_free});
    return product;
}
