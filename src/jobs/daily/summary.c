#include "jobs/daily/files.h"

#include "jobs/publication/stored/memory.h"

#include <string.h>

static void note_passing_settings(Product *product, Build *build)
{
    g_autoptr(GPtrArray) changed = build_changed_settings(build);
    g_autofree char *names = text_join(changed);
    if (build->keeps_settings && changed->len)
        product_note(product, "Changed for this run alone: %s.", names);
}

static void note_days(Product *product, const Series *series, const Issues *issues)
{
    const DailyRequest *request = series->request;
    int added = collection_count(issues->all) - series->made;
    const Labels *first = &collection_at(issues->all, series->first)->labels;
    const Labels *last = &collection_at(issues->all, series->first + series->count - 1)->labels;
    if (first == last)
        product_note(product, "Issue %d, of %s, is in %s.", first->number, first->date,
                     request->folder);
    else
        product_note(product, "Issues %d to %d, %s to %s, are in %s.", first->number, last->number,
                     first->date, last->date, request->folder);
    if (added < series->count && (request->redraw || !series->build->corrects) &&
        !series->build->goes_back)
        product_note(product, "Made already: %d, %s.", series->count - added,
                     request->redraw ? "drawn again with the same puzzles" : "left unchanged");
    if (added > 0 && request->source.from.count)
        product_note(product, "Took %d from %s%s.", added, request->source.from.paths[0],
                     series->follows ? ", with its dates and numbers" : "");
    else if (added > 0)
        product_note(product, "Dealt %d, from seed %" G_GINT64_FORMAT ".", added,
                     (gint64)series->build->seed);
}

static void note_last_issue(Product *product, const Series *series, const Issues *issues)
{
    int count = collection_count(issues->all);
    if (count == 0) {
        product_note_change(product, "The folder has no issues now.");
        return;
    }
    const Labels *last = &collection_at(issues->all, count - 1)->labels;
    product_note_change(
        product, "The last issue is now No. %d, of %s; the next run goes on from the day after.",
        last->number, last->date);
    const Wish *removed = wishes_at(series->wishes, series->wishes->len - 1);
    if (wish_day(removed) > last_day(issues->all) &&
        !daily_skips(series->request, wish_day(removed)))
        product_note_change(product,
                            "A later run would make %s again. For a holiday, skip that day.",
                            removed->place.key);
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

static void note_proof(Product *product, const DailyPages *pages)
{
    g_autoptr(GPtrArray) slots = g_ptr_array_new_with_free_func(g_free),
                         answers = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < pages->count; i++) {
        add_size(slots, pages->issues[i].whole);
        add_size(answers, pages->issues[i].answer);
    }
    g_autofree char *slot_sizes = text_join(slots), *answer_sizes = text_join(answers);
    product_note(product, "Size: %s mm. Check them in " PROOF_FILE ".", slot_sizes);
    if (answers->len)
        product_note(product, "Their answers are the files that end in -answer: %s mm.",
                     answer_sizes);
}

static json_t *facts_of(const Series *series, const char *date)
{
    json_t *places = json_object_get(series->build->facts, "places");
    if (!json_object_get(places, date))
        json_object_set_new(places, date, json_object());
    return json_object_get(places, date);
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

/* Whether its weekday is now to have another kind of puzzle than it was dealt. */
static bool is_unlike(const Series *series, const Entry *issue, const Place *place)
{
    const DailyRequest *request = series->request;
    if (!request->dealt_series || request->takes_turns || place->is_chosen || place->is_draft)
        return false;
    const Recipe *recipe = &request->recipes[date_weekday(entry_day(issue))];
    const Rules *rules = &issue->graded.puzzle.rules;
    return recipe->level != issue->graded.level || recipe->rules.size != rules->size ||
           recipe->rules.variant != rules->variant;
}

static void add_facts(const Series *series, const Issues *issues, const Files *files)
{
    json_object_update_new(series->build->facts,
                           json_pack("{s:s, s:s, s:o, s:o}", "first", date_text(series->start).text,
                                     "last", date_text(MAX(series->end - 1, 1)).text, "sendAgain",
                                     list_day_files(files->changed), "withdraw",
                                     list_day_files(files->withdrawn)));
    for (int i = 0; series->build->is_live && i < collection_count(issues->all); i++) {
        const Entry *issue = collection_at(issues->all, i);
        json_t *facts = facts_of(series, issue->labels.date);
        json_object_set_new(facts, "files",
                            list_texts(g_hash_table_lookup(files->by_date, issue->labels.date)));
        if (is_unlike(series, issue, &wishes_at(series->wishes, (guint)i)->place))
            json_object_set_new(facts, "unlike", json_true());
    }
}

void summary_add(Product *product, const Series *series, const Issues *issues,
                 const DailyPages *pages, const Files *files)
{
    note_passing_settings(product, series->build);
    if (series->request->remove.count)
        note_last_issue(product, series, issues);
    if (series->count > 0)
        note_days(product, series, issues);
    note_files(product, "To withdraw", files->withdrawn);
    note_files(product, "To send again", files->changed);
    if (pages->proof && series->request->only_corrects)
        product_note_change(product, "Check them in " PROOF_FILE ".");
    else if (pages->proof)
        note_proof(product, pages);
    if (pages->count > 0 && !series->request->only_corrects)
        product_note(product, "Wrote " INDEX_FILE " and " PUZZLES_FILE ".");
    add_facts(series, issues, files);
}

static void warn_of_other_settings(const Series *series, const Styles *styles, const Issues *issues,
                                   Context *context)
{
    Build *build = series->build;
    g_autoptr(GPtrArray) changed = build_changed_settings(build);
    for (int i = 0; i < series->made && !series->request->redraw && !build->replays; i++) {
        const Labels *labels = &collection_at(issues->all, i)->labels;
        bool is_asked = series_has_in_run(series, i) || (issues->fates[i] == ISSUE_MENDED &&
                                                         changed->len && !build->keeps_settings);
        if (!is_asked || issues->fates[i] == ISSUE_DRAWN)
            continue;
        g_autoptr(GPtrArray) differences = styles_differences(styles, labels->style);
        if (differences->len == 0 && memory_named(build->publication, labels->style))
            continue;
        json_object_set_new(facts_of(series, labels->date), "otherSettings",
                            list_texts(differences));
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
static bool prints_previous(Styles *styles, const Entry *issue)
{
    const DailyRequest *request = styles_request(styles, issue->labels.style);
    return !request || request->answer == ANSWER_PREVIOUS;
}

/* An issue that leaves its answer to the next must not be followed by one that prints none. */
static void warn_of_lost_answers(const Series *series, Styles *styles, const Issues *issues,
                                 Context *context)
{
    for (int i = 1; i < collection_count(issues->all); i++) {
        const Entry *issue = collection_at(issues->all, i);
        if ((issues->fates[i] != ISSUE_DRAWN && issues->fates[i - 1] != ISSUE_DRAWN) ||
            prints_previous(styles, issue) || !prints_previous(styles, issue - 1))
            continue;
        int number = issue[-1].labels.number;
        warn(at_origin(context, series->request->answer_origin),
             "no issue will print the answer to No. %d" REMEDY "`kropki draw %s/" PUZZLES_FILE
             " --number %d --answer -o answer.pdf` draws it",
             number, series->request->folder, number);
    }
}

void summary_warn_of_styles(const Series *series, Styles *styles, const Issues *issues,
                            Context *context)
{
    warn_of_other_settings(series, styles, issues, context);
    warn_of_unknown_settings(series, styles, issues, context);
    warn_of_lost_answers(series, styles, issues, context);
}
