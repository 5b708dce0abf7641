/* Putting the series' issues in order of date, with a block for each day that has its answers in
 * one. */
#include "jobs/daily/layout.h"

#include "base/puzzle_name.h"
#include "base/text.h"
#include "engine/puzzle/identity.h"
#include "io/formats/clues.h"
#include "jobs/daily/column/block.h"

enum { STAMP_DIGITS = 10 };

static int rank_of(const Cutting *cutting)
{
    return wishes_at(cutting->feature->series->wishes, (guint)cutting_index(cutting))->place.rank;
}

static int compare_cuttings(const void *one, const void *other)
{
    const Cutting *a = one, *b = other;
    int by_date = strcmp(cutting_date(a), cutting_date(b));
    if (by_date)
        return by_date;
    return rank_of(a) != rank_of(b) ? rank_of(a) - rank_of(b) : strcmp(a->key, b->key);
}

static const DailyRequest *request_of(const Cutting *cutting)
{
    return styles_request(cutting->feature->styles, cutting->entry->labels.style);
}

/* One whose settings are not known left its answer to the next, as all did at first. */
static DailyAnswer answer_of(const Cutting *cutting)
{
    return request_of(cutting) ? request_of(cutting)->answer : ANSWER_PREVIOUS;
}

/* The first cutting with the same date as `end[-1]`. */
static const Cutting *start_of_day(const Cuttings *cuttings, const Cutting *end)
{
    const Cutting *start = end;
    while (start > cuttings_at(cuttings, 0) &&
           strcmp(cutting_date(start - 1), cutting_date(end - 1)) == 0)
        start--;
    return start;
}

static void add_answer(GArray *answers, const Cutting *issue, bool is_example)
{
    const Labels *labels = &issue->entry->labels;
    BlockAnswer answer = {labels->series ? labels->series : "",
                          is_example ? &issue->feature->issues.example : &issue->entry->graded,
                          is_example ? 0 : labels->number, rank_of(issue)};
    guint at = answers->len;
    while (at > 0 && g_array_index(answers, BlockAnswer, at - 1).rank > answer.rank)
        at--;
    g_array_insert_val(answers, at, answer);
}

/* The series' issue among these, or NULL. */
static const Cutting *issue_among(const Feature *feature, const Cutting *start, const Cutting *end)
{
    for (; start < end; start++)
        if (start->feature == feature && !start->is_block)
            return start;
    return NULL;
}

static bool is_answered_in_next_column(const Cutting *issue)
{
    const Feature *feature = issue->feature;
    if (cutting_index(issue) + 1 == collection_count(feature->issues.all))
        return false;
    const DailyRequest *next = styles_request(feature->styles, issue->entry[1].labels.style);
    return !next || daily_has_answer_in_column(next);
}

/* It has all that the day before left open, even of a puzzle that is not on this day's page. */
GArray *cuttings_answers(const Cuttings *cuttings, const Cutting *block)
{
    const Cutting *end = block ? block : cuttings_at(cuttings, cuttings->len);
    const Cutting *today = block ? start_of_day(cuttings, end) : end,
                  *before = start_of_day(cuttings, today);
    GArray *answers = g_array_new(false, false, sizeof(BlockAnswer));
    for (const Cutting *issue = today; issue < end; issue++) {
        const Cutting *earlier = issue_among(issue->feature, before, today);
        bool has_example =
            cutting_index(issue) == 0 && issue->entry->graded.puzzle.rules.variant != VARIANT_MIXED;
        if (!request_of(issue) || daily_has_answer_in_column(request_of(issue)))
            continue;
        if (earlier && answer_of(earlier) == ANSWER_PREVIOUS)
            add_answer(answers, earlier, false);
        if (request_of(issue)->answer_block.given &&
            (answer_of(issue) == ANSWER_SAME ||
             (answer_of(issue) == ANSWER_PREVIOUS && has_example)))
            add_answer(answers, issue, answer_of(issue) == ANSWER_PREVIOUS);
    }
    for (const Cutting *earlier = before; earlier < today; earlier++)
        if (!earlier->is_block && answer_of(earlier) == ANSWER_PREVIOUS &&
            !issue_among(earlier->feature, today, end) && !is_answered_in_next_column(earlier))
            add_answer(answers, earlier, false);
    return answers;
}

static char *block_stamp(const Cutting *block, const GArray *answers)
{
    g_autoptr(GString) text = g_string_new(block->entry->labels.style);
    for (guint i = 0; i < answers->len; i++) {
        const BlockAnswer *answer = &g_array_index(answers, BlockAnswer, i);
        const Graded *graded = answer->graded;
        int size = graded->puzzle.rules.size;
        g_string_append_printf(text, "\n%s %d", answer->title, answer->number);
        if (answer->number)
            g_string_append_printf(text, " %s %s", puzzle_id(&graded->puzzle).text,
                                   grid_text(&graded->solution, size).text);
    }
    return text_digest(text->str, STAMP_DIGITS);
}

static bool asks_for_block(const Cutting *issue)
{
    return request_of(issue)->answer_block.given;
}

static bool any_is_drawn(const Cutting *start, const Cutting *end)
{
    for (; start < end; start++)
        if (!start->is_block && start->fate >= ISSUE_MENDED)
            return true;
    return false;
}

/* It takes the settings of the first of the day's issues that asks for one. A day that asks for
 * none still gets one for answers that would be lost, unless it and the day before have gone out
 * without. `filed` has the stamps of the folder's files, by key. */
static void add_block_if_needed(Cuttings *cuttings, GHashTable *filed)
{
    const Cutting *end = cuttings_at(cuttings, cuttings->len);
    Cutting block = {.is_block = true};
    const Cutting *today = start_of_day(cuttings, end);
    for (const Cutting *issue = today; issue < end; issue++) {
        block.is_in_run |= issue->is_in_run;
        if (!request_of(issue) ||
            (block.entry && (asks_for_block(&block) || !asks_for_block(issue))))
            continue;
        block.feature = issue->feature;
        block.entry = issue->entry;
        block.fate = issue->fate;
    }
    if (!block.entry)
        return;
    g_autofree char *key = g_strconcat(cutting_date(&block), "-" ANSWERS_NAME, NULL);
    if (!asks_for_block(&block) && !any_is_drawn(start_of_day(cuttings, today), end) &&
        !g_hash_table_contains(filed, key))
        return;
    g_array_append_val(cuttings, block); /* now, since its answers go by its position */
    Cutting *added = cuttings_at(cuttings, cuttings->len - 1);
    g_autoptr(GArray) answers = cuttings_answers(cuttings, added);
    if (answers->len == 0) {
        g_array_set_size(cuttings, cuttings->len - 1);
        return;
    }
    Publication *publication = block.feature->series->build->publication;
    added->key = publication_keep(publication, key);
    added->stamp = publication_take(publication, block_stamp(added, answers));
    if (added->fate != ISSUE_DRAWN)
        added->fate = issue_fate(filed, added->key, added->stamp, added->is_in_run);
}

static void clear_cutting(void *data)
{
    Cutting *cutting = data;
    document_unref(cutting->whole);
    document_unref(cutting->parts);
    document_unref(cutting->answer);
}

Cuttings *cuttings_list(const Features *features)
{
    g_autoptr(Cuttings) issues = g_array_new(false, false, sizeof(Cutting));
    FOR_EACH_FEATURE (feature, features)
        for (int i = 0; i < collection_count(feature->issues.all); i++) {
            Cutting issue = {wishes_at(feature->series->wishes, (guint)i)->place.key,
                             feature->issues.stamps[i],
                             feature,
                             collection_at(feature->issues.all, i),
                             .fate = feature->issues.fates[i],
                             .is_in_run = series_has_in_run(feature->series, i)};
            g_array_append_val(issues, issue);
        }
    g_array_sort(issues, compare_cuttings);
    g_autoptr(GHashTable) filed =
        issue_stamps_filed(features_at(features, 0)->series->build->publication);
    Cuttings *cuttings = g_array_new(false, false, sizeof(Cutting));
    g_array_set_clear_func(cuttings, clear_cutting);
    FOR_EACH_CUTTING (issue, issues) {
        g_array_append_vals(cuttings, issue, 1);
        if (issue + 1 == cuttings_at(issues, issues->len) ||
            strcmp(cutting_date(issue), cutting_date(issue + 1)) != 0)
            add_block_if_needed(cuttings, filed);
    }
    return cuttings;
}
