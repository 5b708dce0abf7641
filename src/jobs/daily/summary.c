#include "jobs/daily/files.h"

#include "base/puzzle_name.h"
#include "jobs/daily/plan/series.h"
#include "jobs/publication/stored/memory.h"

#include <string.h>

static void note_passing_settings(Product *product, Build *build)
{
    g_autoptr(GPtrArray) changed = build_changed_settings(build);
    g_autofree char *names = text_join(changed);
    if (build->keeps_settings && changed->len)
        product_note(product, "Changed for this run alone: %s.", names);
}

static void note_issues(Product *product, const Series *series)
{
    const DailyRequest *request = series->request;
    const Labels *first = &collection_at(series->places, series->first)->labels;
    const Labels *last = &collection_at(series->places, series->first + series->count - 1)->labels;
    g_autofree char *issue =
        request->name ? g_strconcat(request->name, ": issue", NULL) : g_strdup("Issue");
    if (first == last)
        product_note(product, "%s %d, of %s, is in %s.", issue, first->number, first->date,
                     request->folder);
    else
        product_note(product, "%ss %d to %d, %s to %s, are in %s.", issue, first->number,
                     last->number, first->date, last->date, request->folder);
}

static void note_succession(Product *product, const Series *series)
{
    if (!series->made)
        return;
    const Entry *last = collection_at(series->places, series->made - 1);
    const char *was = last->labels.section, *is = series->request->name;
    if (was && series->has_ended && entry_day(last) >= series->calendar->last &&
        entry_day(last) + 1 < series->end)
        product_note(product, "%s has ended, with No. %d of %s.", was, last->labels.number,
                     last->labels.date);
    else if (was && is && collection_count(series->places) > series->made &&
             !puzzle_names_equal(was, is))
        product_note(product, "%s takes over from %s, and goes on with its numbers.", is, was);
}

static void note_days(Product *product, const Features *features)
{
    const Build *build = features_at(features, 0)->series->build;
    int made = 0, dealt = 0;
    bool redraws = false;
    FOR_EACH_FEATURE (feature, features) {
        const Series *series = feature->series;
        int added = collection_count(series->places) - series->made;
        note_succession(product, series);
        if (series->count == 0)
            continue;
        note_issues(product, series);
        made += MAX(series->count - added, 0);
        dealt += series->request->source.from.count ? 0 : added;
        redraws |= series->request->redraw;
    }
    if (made > 0 && (redraws || !build->corrects) && !build->goes_back)
        product_note(product, "Made already: %d, %s.", made,
                     redraws ? "drawn again with the same puzzles" : "left unchanged");
    FOR_EACH_FEATURE (feature, features) {
        const Series *series = feature->series;
        const char *name = series->request->name;
        if (collection_count(series->taken))
            product_note(product, "Took %d%s%s from %s%s.", collection_count(series->taken),
                         name ? " of " : "", name ? name : "",
                         series->request->source.from.paths[0],
                         series->follows ? ", with its dates and numbers" : "");
    }
    if (dealt > 0)
        product_note(product, "Dealt %d, from seed %" G_GINT64_FORMAT ".", dealt,
                     (gint64)build->seed);
}

/* `series` is one that has lost a day. */
static void note_last_issue(Product *product, const Series *series, const Cuttings *cuttings)
{
    if (cuttings->len == 0) {
        product_note_change(product, "The folder has no issues now.");
        return;
    }
    const Labels *last = &cuttings_at(cuttings, cuttings->len - 1)->entry->labels;
    g_autofree char *number =
        last->section ? g_strdup("that") : g_strdup_printf("No. %d,", last->number);
    product_note_change(product, "The last issue is now %s of %s; the next run goes on from %s.",
                        number, last->date, date_text(series_next_day(series)).text);
}

/* A line for each day. */
static void note_files(Product *product, const char *heading, const GArray *list)
{
    const DayFile *files = (const DayFile *)list->data;
    if (list->len)
        product_note_change(product, "%s, %u file%s:", heading, list->len, text_plural(list->len));
    for (guint i = 0; i < list->len;) {
        g_autoptr(GString) line = g_string_new(" ");
        const char *date = files[i].date;
        for (; i < list->len && files[i].date == date; i++)
            g_string_append_printf(line, " %s", files[i].name);
        if (!strstr(line->str, date))
            g_string_append_printf(line, " (%s)", date);
        product_note_change(product, "%s", line->str);
    }
}

/* Adds the size of a document's page to a list, unless it is there. */
static void add_size(GPtrArray *sizes, const Document *document)
{
    if (!document)
        return;
    const Page *page = document_page(document, 0);
    g_autofree char *size = text_printf("%.1f×%.1f", page->width / MM, page->height / MM);
    if (!g_ptr_array_find_with_equal_func(sizes, size, g_str_equal, NULL))
        g_ptr_array_add(sizes, g_steal_pointer(&size));
}

static void note_proof(Product *product, const Cuttings *cuttings)
{
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func(g_free),
                         answers = g_ptr_array_new_with_free_func(g_free),
                         blocks = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_CUTTING (cutting, cuttings) {
        add_size(answers, cutting->answer);
        if (!cutting->is_block) {
            add_size(slots, cutting->whole);
        } else if (cutting->whole && cutting->style->request->answer_block.given) {
            guint known = blocks->len;
            add_size(blocks, cutting->whole);
            if (known && blocks->len > known)
                product_note(product, "The block of answers has another size on %s: %s mm.",
                             cutting_date(cutting), (char *)blocks->pdata[known]);
        }
    }
    g_autofree char *slot_sizes = text_join(slots), *answer_sizes = text_join(answers),
                    *block_sizes = text_join(blocks);
    if (slots->len || blocks->len)
        product_note(product, "Size: %s mm. Check them in " PROOF_FILE ".",
                     slots->len ? slot_sizes : block_sizes);
    if (answers->len)
        product_note(product, "Their answers are the files that end in -answer: %s mm.",
                     answer_sizes);
    if (blocks->len)
        product_note(product,
                     "Each day's answers are the file that ends in -" ANSWERS_NAME ": %s mm.",
                     block_sizes);
}

static json_t *facts_of(const Series *series, int index)
{
    const char *key = wishes_at(series->wishes, (guint)index)->place.key;
    json_t *places = json_object_get(series->build->facts, "places");
    if (!json_object_get(places, key))
        json_object_set_new(places, key, json_object());
    return json_object_get(places, key);
}

static json_t *list_texts(const GPtrArray *texts)
{
    json_t *list = json_array();
    for (guint i = 0; texts && i < texts->len; i++)
        json_array_append_new(list, json_string(texts->pdata[i]));
    return list;
}

static json_t *list_day_files(const GArray *files)
{
    json_t *list = json_array();
    for (guint i = 0; i < files->len; i++)
        json_array_append_new(list,
                              json_pack("{s:s, s:s}", "date", g_array_index(files, DayFile, i).date,
                                        "name", g_array_index(files, DayFile, i).name));
    return list;
}

/* Whether its weekday is now to have another kind of puzzle than it was dealt. The usual week's
 * levels move with the days off and with the release, and the user asked for none of that. */
static bool is_unlike(const Feature *feature, const Entry *issue, const Place *place)
{
    const Series *series = feature->series;
    const DailyRequest *request = series->request;
    if (!request->dealt_series || request->takes_turns || place->is_chosen || place->is_draft ||
        series->has_ended)
        return false;
    const Recipe *recipe = &request->recipes[date_weekday(entry_day(issue))];
    const Rules *rules = &issue->graded.puzzle.rules;
    const DailyRequest *then = styles_request(feature->styles, issue->labels.style);
    bool heeds_level = request->has_levels || (then && then->has_levels);
    return (heeds_level && recipe->level != issue->graded.level) ||
           recipe->rules.size != rules->size || recipe->rules.variant != rules->variant;
}

/* The puzzles of the page, each with the levels of its week if it has one. */
static json_t *list_puzzles(const Features *features)
{
    json_t *list = json_array();
    FOR_EACH_FEATURE (feature, features) {
        const DailyRequest *request = feature->series->request;
        json_t *levels = json_array();
        for (int i = 0; !request->takes_turns && i < request->recipe_count; i++)
            json_array_append_new(levels, json_string(level_code(request->recipes[i].level)));
        json_array_append_new(list, json_pack("{s:s?, s:b, s:o}", "name", request->name, "ended",
                                              feature->series->has_ended, "levels", levels));
    }
    return list;
}

static void add_facts(const Features *features, const Cuttings *cuttings, const Files *files)
{
    const Series *first = features_at(features, 0)->series;
    json_t *blocks = json_object();
    json_object_update_new(
        first->build->facts,
        json_pack("{s:s, s:s, s:o, s:o, s:o, s:o}", "first", date_text(first->start).text, "last",
                  date_text(MAX(first->end - 1, 1)).text, "sendAgain",
                  list_day_files(files->changed), "withdraw", list_day_files(files->withdrawn),
                  "puzzles", list_puzzles(features), "blocks", blocks));
    for (guint i = 0; first->build->is_live && i < cuttings->len; i++) {
        const Cutting *cutting = cuttings_at(cuttings, i);
        const Series *series = cutting->feature->series;
        json_t *names = list_texts(g_hash_table_lookup(files->by_key, cutting->key));
        if (cutting->is_block) {
            json_object_set_new(blocks, cutting_date(cutting), names);
            continue;
        }
        int index = cutting_index(cutting);
        json_t *facts = facts_of(series, index);
        json_object_update_new(facts,
                               json_pack("{s:o, s:i}", "files", names, "puzzle", series->rank));
        if (is_unlike(cutting->feature, cutting->entry,
                      &wishes_at(series->wishes, (guint)index)->place))
            json_object_set_new(facts, "unlike", json_true());
    }
}

void summary_add(Product *product, const Features *features, const DailyPages *pages,
                 const Files *files)
{
    const Series *shortened = NULL;
    bool only_corrects = true;
    FOR_EACH_FEATURE (feature, features) {
        shortened = feature->series->to_remove->len ? feature->series : shortened;
        only_corrects &= feature->series->request->only_corrects;
    }
    note_passing_settings(product, features_at(features, 0)->series->build);
    if (shortened)
        note_last_issue(product, shortened, pages->cuttings);
    note_days(product, features);
    note_files(product, "To withdraw", files->withdrawn);
    note_files(product, "To send again", files->changed);
    if (pages->proof && only_corrects)
        product_note_change(product, "Check them in " PROOF_FILE ".");
    else if (pages->proof)
        note_proof(product, pages->cuttings);
    if (pages->cuttings->len > 0 && !only_corrects)
        product_note(product, "Wrote " INDEX_FILE " and " PUZZLES_FILE ".");
    add_facts(features, pages->cuttings, files);
}

static void warn_of_other_settings(const Series *series, const Styles *styles, const Issues *issues,
                                   Context *context)
{
    Build *build = series->build;
    g_autoptr(GPtrArray) changed = build_changed_settings(build);
    for (int i = 0;
         i < series->made && !series->request->redraw && !build->replays && !series->has_ended;
         i++) {
        const Labels *labels = &collection_at(issues->all, i)->labels;
        bool is_asked = series_has_in_run(series, i) || (issues->fates[i] == ISSUE_MENDED &&
                                                         changed->len && !build->keeps_settings);
        if (!is_asked || issues->fates[i] == ISSUE_DRAWN)
            continue;
        g_autoptr(GPtrArray) differences =
            styles_differences(styles, collection_at(issues->all, i));
        if (differences->len == 0 && memory_named(build->publication, labels->style))
            continue;
        json_object_set_new(facts_of(series, i), "otherSettings", list_texts(differences));
        warn(tagged(context, "not-redrawn"),
             "some of these issues were made already, with other settings, and keep them" REMEDY
             "`redraw` draws them with the new ones");
    }
}

/* Where the folder does not know how its issues were made, another release may have set them. */
static void warn_of_unknown_settings(const Series *series, Styles *styles, const Issues *issues,
                                     Context *context)
{
    if (series->made == 0 || series->made == collection_count(issues->all))
        return;
    const Entry *before = collection_at(issues->all, series->made - 1);
    if (!styles_request(styles, before->labels.style))
        warn(context,
             "the issue of %s was made with other settings than these" REMEDY
             "to match it, run with `undo`, and then again with the flags that made it: the folder "
             "then remembers them",
             before->labels.date);
    if (!build_memory(series->build) && !series->request->slots[0].height.given)
        warn(context, "new issues may differ in height from the folder's earlier ones" REMEDY
                      "to keep the slot, give `height`");
}

/* One whose settings are not known printed the answer before, as all did at first. */
void summary_warn_of_styles(const Feature *feature, Context *context)
{
    warn_of_other_settings(feature->series, feature->styles, &feature->issues, context);
    warn_of_unknown_settings(feature->series, feature->styles, &feature->issues, context);
}
