#include "jobs/publication/model/report.h"

#include "engine/puzzle/identity.h"

#include <string.h>

/* Which puzzle of a newspaper's page it is, or NULL. */
static const char *puzzle_of(const Labels *labels)
{
    return labels->date ? labels->section : NULL;
}

static int compare_puzzles(const void *one, const void *other)
{
    return g_strcmp0(puzzle_of(&((const Place *)one)->labels),
                     puzzle_of(&((const Place *)other)->labels));
}

static bool comes_next(const Labels *labels, const Labels *before)
{
    return labels->number == before->number + 1 && puzzle_of(labels) == puzzle_of(before);
}

/* Takes the item. */
static char *with_puzzle(char *item, const Labels *labels)
{
    g_autofree char *bare = item;
    return puzzle_of(labels) ? g_strjoin(" ", puzzle_of(labels), bare, NULL)
                             : g_steal_pointer(&bare);
}

static char *name_range(const Labels *first, const Labels *last)
{
    if (first->date)
        return with_puzzle(first == last ? g_strdup(first->date)
                                         : g_strdup_printf("%s to %s", first->date, last->date),
                           first);
    return first == last ? g_strdup_printf("%d", first->number)
                         : g_strdup_printf("%d–%d", first->number, last->number);
}

/* An array of places, by their dates or numbers. */
static void say_places(GPtrArray *sentences, const char *heading, const GPtrArray *places)
{
    GPtrArray *items = texts_new();
    const Place **each = (const Place **)places->pdata;
    for (guint first = 0, last = 0; first < places->len; first = ++last) {
        while (last + 1 < places->len && comes_next(&each[last + 1]->labels, &each[last]->labels))
            last++;
        g_ptr_array_add(items, name_range(&each[first]->labels, &each[last]->labels));
    }
    say_list(sentences, heading, items);
}

/* A place that has kept its puzzle. */
typedef struct {
    const Labels *was, *is;
} Stay;

/* Puzzles that move by the same amount are named together: "61–120 as 71–130". */
static void say_renumbered(GPtrArray *sentences, const GArray *stays)
{
    GPtrArray *items = texts_new();
    const Stay *each = (const Stay *)stays->data;
    for (guint first = 0, last = 0; first < stays->len; first = ++last) {
        int was = each[first].was->number, is = each[first].is->number;
        if (was == is)
            continue;
        while (last + 1 < stays->len && comes_next(each[last + 1].was, each[last].was) &&
               comes_next(each[last + 1].is, each[last].is))
            last++;
        int more = (int)(last - first);
        char *item = more ? g_strdup_printf("%d–%d as %d–%d", was, was + more, is, is + more)
                          : g_strdup_printf("%d as %d", was, is);
        g_ptr_array_add(items, with_puzzle(item, each[first].is));
    }
    say_list(sentences, "Renumbered", items);
}

static void say_puzzles(GPtrArray *sentences, const Places *earlier, const Places *later)
{
    static const char *const headings[CAUSE_COUNT] = {
        [CAUSE_NEW] = "New",
        [CAUSE_RETURNED] = "Brought back",
        [CAUSE_OTHER_RECIPE] = "Dealt anew, for other settings",
        [CAUSE_FRESH] = "Dealt anew",
        [CAUSE_FILE_CHANGED] = "Taken from the changed file",
        [CAUSE_REPLACED] = "Replaced",
        [CAUSE_SWAPPED] = "Swapped"};
    g_autoptr(GHashTable) was_by_key = places_by_key(earlier), is_by_key = places_by_key(later);
    g_autoptr(GArray) stays = g_array_new(false, false, sizeof(Stay));
    g_autoptr(GPtrArray) redrawn = g_ptr_array_new(), gone = g_ptr_array_new();
    for (Cause cause = 0; cause < CAUSE_COUNT; cause++) {
        g_autoptr(GPtrArray) changed = g_ptr_array_new();
        FOR_EACH_PLACE (place, later) {
            const Place *was = g_hash_table_lookup(was_by_key, place->key);
            if (place->cause == cause && (!was || was->puzzle != place->puzzle))
                g_ptr_array_add(changed, place);
        }
        say_places(sentences, headings[cause], changed);
    }
    FOR_EACH_PLACE (place, later) {
        const Place *was = g_hash_table_lookup(was_by_key, place->key);
        if (was && was->puzzle == place->puzzle)
            g_array_append_vals(stays, &(Stay){&was->labels, &place->labels}, 1);
        if (was && was->puzzle == place->puzzle && was->labels.style && place->labels.style &&
            was->labels.style != place->labels.style)
            g_ptr_array_add(redrawn, place);
    }
    FOR_EACH_PLACE (place, earlier)
        if (!g_hash_table_contains(is_by_key, place->key))
            g_ptr_array_add(gone, place);
    bool is_by_number = gone->len && !places_at(earlier, 0)->labels.date;
    say_places(sentences, is_by_number ? "Taken out, by their old numbers" : "Taken out", gone);
    say_places(sentences, "Drawn again", redrawn);
    say_renumbered(sentences, stays);
}

static bool shares_a_key(const Places *earlier, const Places *later)
{
    g_autoptr(GHashTable) by_key = places_by_key(earlier);
    FOR_EACH_PLACE (place, later)
        if (g_hash_table_contains(by_key, place->key))
            return true;
    return false;
}

static void say_settings(GPtrArray *sentences, const Publication *publication, int from, int to)
{
    g_autoptr(GPtrArray) names =
        publication_differences(publication, publication_version(publication, from)->settings,
                                publication_version(publication, to)->settings);
    GPtrArray *items = texts_new();
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i], *quote = strchr(name, ' ') ? "" : "`";
        g_ptr_array_add(items, g_strconcat(quote, name, quote, NULL));
    }
    say_list(sentences, "Changed settings", items);
}

/* From one version, which may be 0, to the latest. */
static GPtrArray *sentences_since(const Publication *publication, int from, int restored)
{
    int to = publication_latest(publication);
    GPtrArray *sentences = texts_new();
    g_autoptr(Places) all_earlier = publication_places(publication, from),
                      all_later = publication_places(publication, to);
    g_autoptr(Places) earlier = places_in_print(all_earlier), later = places_in_print(all_later);
    g_array_sort(earlier, compare_puzzles); /* it is stable */
    g_array_sort(later, compare_puzzles);
    if (restored)
        g_ptr_array_add(sentences, g_strdup_printf("Went back to version %d.", restored));
    if (!from)
        g_ptr_array_add(sentences, g_strdup_printf("First made, with %u puzzle%s.", later->len,
                                                   text_plural(later->len)));
    else if (strcmp(publication->job, "worksheet") == 0)
        say_class(sentences, earlier, later);
    else if (later->len && earlier->len && !places_at(later, 0)->labels.date &&
             !shares_a_key(earlier, later))
        g_ptr_array_add(sentences, g_strdup_printf("Other puzzles throughout: %u, in place of %u.",
                                                   later->len, earlier->len));
    else
        say_puzzles(sentences, earlier, later);
    if (from)
        say_settings(sentences, publication, from, to);
    return sentences;
}

void report_version(Publication *publication, int restored)
{
    int latest = publication_latest(publication);
    Version *version = publication_version(publication, latest);
    g_clear_pointer(&version->changes, g_ptr_array_unref);
    version->changes = sentences_since(publication, latest - 1, restored);
}

void report_run(const Publication *publication, int printed, int restored, Product *product)
{
    if (!printed)
        return;
    int latest = publication_latest(publication);
    g_autoptr(GPtrArray) sentences = sentences_since(publication, printed, restored);
    if (sentences->len == 0)
        g_ptr_array_add(sentences, g_strdup("No puzzle has changed."));
    for (guint i = 0; i < sentences->len; i++)
        g_ptr_array_insert(product->changes, (int)i, g_strdup(sentences->pdata[i]));
    int previous = publication_version(publication, latest)->previous;
    if (latest != printed && previous && restored)
        product_note_change(product, "From here, `undo` goes back to version %d.", previous);
    else if (latest != printed && previous)
        product_note_change(product, "This is version %d; `undo` goes back to version %d.", latest,
                            previous);
}

GString *report_history(const Publication *publication)
{
    GString *text = g_string_new("");
    for (int number = 1; number <= publication_latest(publication); number++) {
        const Version *version = publication_version(publication, number);
        g_string_append_printf(text, "Version %d%s%.10s%s\n", number, version->time ? ", " : "",
                               version->time ? version->time : "",
                               version->is_printed ? "" : ", not printed");
        for (guint i = 0; version->changes && i < version->changes->len; i++)
            g_string_append_printf(text, "  %s\n", (char *)version->changes->pdata[i]);
    }
    return text;
}

static json_t *describe_place(const Publication *publication, const Place *place, json_t *facts)
{
    const Graded *graded = &place_puzzle(publication, place)->graded;
    const Labels *labels = &place->labels;
    json_t *data = json_pack(
        "{s:i, s:s, s:s, s:s, s:i, s:b, s:b, s:s*, s:s*, s:s*, s:s*, s:s*, s:s*}", "number",
        labels->number, "id", puzzle_id(&graded->puzzle).text, "level", level_code(graded->level),
        "variant", variant_code(graded->puzzle.rules.variant), "size", graded->puzzle.rules.size,
        "draft", place->is_draft, "chosen", place->is_chosen, "section", labels->section, "pupil",
        labels->pupil, "sheet", labels->sheet, "code", labels->code, "date", labels->date,
        "largePrint", labels->large_print);
    json_object_update(data, json_object_get(facts, place->key));
    return data;
}

static json_t *describe_sheets(const Publication *publication)
{
    g_autoptr(json_t) by_code = json_object();
    FOR_EACH_PLACE (place, publication->places)
        if (place->standing == PLACE_IN_PRINT && place->labels.code && !place->is_draft)
            json_object_set_new(by_code, place->labels.code,
                                json_pack("{s:s, s:s?, s:s?, s:i}", "code", place->labels.code,
                                          "pupil", place->labels.pupil, "section",
                                          place->labels.section, "version", place->since));
    json_t *sheets = json_array(), *sheet = NULL;
    const char *code = NULL;
    json_object_foreach (by_code, code, sheet)
        json_array_append(sheets, sheet);
    return sheets;
}

static json_t *describe_history(const Publication *publication)
{
    json_t *history = json_array();
    for (int number = 1; number <= publication_latest(publication); number++) {
        const Version *version = publication_version(publication, number);
        json_t *changes = json_array();
        for (guint i = 0; version->changes && i < version->changes->len; i++)
            json_array_append_new(changes, json_string(version->changes->pdata[i]));
        json_array_append_new(history, json_pack("{s:i, s:s?, s:b, s:o}", "version", number, "time",
                                                 version->time, "printed", version->is_printed,
                                                 "changes", changes));
    }
    return history;
}

json_t *report_as_data(const Publication *publication, bool is_new, json_t *facts)
{
    int latest = publication_latest(publication);
    const Version *version = latest ? publication_version(publication, latest) : &(Version){0};
    g_autoptr(Places) all = publication_places(publication, latest);
    json_t *places = json_array();
    FOR_EACH_PLACE (place, all)
        if (place->standing == PLACE_IN_PRINT)
            json_array_append_new(
                places, describe_place(publication, place, json_object_get(facts, "places")));
    json_t *data = json_pack("{s:i, s:b, s:b, s:O?, s:o, s:o, s:o}", "version", latest, "isNew",
                             is_new, "canUndo", version->previous > 0, "text",
                             json_object_get(memory_named(publication, version->settings), "text"),
                             "places", places, "sheets", describe_sheets(publication), "history",
                             describe_history(publication));
    json_object_update_missing(data, facts);
    return data;
}
