/* Random sequences of an editor's runs, corrections, undos and moves. After each, only the days
 * that were named have other puzzles, and each file shows the answer of the issue before it. */
#include "base/date.h"
#include "support/model.h"
#include "support/readback.h"

enum { SEQUENCES = 2, STEPS = 16 };

typedef enum { REPLACE, REPLACE_WITH, OTHER_LEVEL, SWAP, REMOVE, ADD, GO_ON, CHANGES } Change;

static const Entry *issue_of(const Collection *issues, const char *date)
{
    for (int i = 0; i < collection_count(issues); i++)
        if (strcmp(collection_at(issues, i)->labels.date, date) == 0)
            return collection_at(issues, i);
    return NULL;
}

static void assert_issue_printed(const Model *model, const Entry *entry, const Entry *before)
{
    const char *path = model_path(model, format("%s.pdf", entry->labels.date));
    GArray *grids = read_back(path, 1, "Inter");
    assert_printed(grids, 0, &entry->graded, false);
    if (before)
        assert_printed(grids, 1, &before->graded, true);
    assert_says(pdf_text(path, 1),
                format("No. %d *%s", entry->labels.number,
                       before ? format("Answer to No. %d ", before->labels.number) : "Example"));
}

static const char *shown(const Collection *issues, const Entry *entry)
{
    return format("%d %s %s", entry->labels.number, id_of(entry),
                  entry == collection_at(issues, 0) ? "" : id_of(entry - 1));
}

static const char *page_size(const char *folder, const char *date)
{
    return ok("pdfinfo %s/%s.pdf | grep 'Page size'", folder, date);
}

/* A file that is as it was must be one that nothing reached, and one that differs must be listed.
 * So only those are read back. `report` is NULL after an undo. */
static void assert_files(const Model *model, const Collection *was, const char *report)
{
    const Collection *is = model_puzzles(model);
    for (int i = 0; i < collection_count(is); i++) {
        const Entry *entry = collection_at(is, i), *old = issue_of(was, entry->labels.date);
        const char *date = entry->labels.date;
        assert_int_equal(entry->labels.number, i + 1);
        bool reached = !old || strcmp(shown(was, old), shown(is, entry)) != 0;
        if (old)
            assert_int_equal(run("cmp -s {sent,%s}/%s.pdf", model->folder, date).status, reached);
        if (old && report)
            assert_int_equal(strstr(report, format("  %s.pdf", date)) != NULL, reached);
        if (old && reached)
            assert_string_equal(page_size(model->folder, date), page_size("sent", date));
        if (reached)
            assert_issue_printed(model, entry, i ? entry - 1 : NULL);
    }
    assert_string_equal(ok("cd %s; ls 2*", model->folder),
                        ok("sed 1d %s/index.csv | cut -d, -f5", model->folder));
}

/* The day after one of the issues that has none itself. */
static const char *free_day(const Collection *issues, const Entry *from)
{
    int day = date_or_none(from->labels.date);
    while (issue_of(issues, date_text(day).text))
        day++;
    return format("%s", date_text(day).text);
}

static const char *change(Model *model, const Collection *was)
{
    Random *random = &model->random;
    int count = collection_count(was), index = random_below(random, count);
    const Entry *target = collection_at(was, index);
    Change kind = count > 2 ? (Change)random_below(random, CHANGES) : GO_ON;
    const Entry *other = collection_at(was, (index + 1 + random_below(random, 2)) % count);
    const char *named =
        random_below(random, 2) ? target->labels.date : format("%d", target->labels.number);
    ok("kropki generate --size 6 --level %s --seed %d > with.jsonl",
       level_names[target->graded.level], random_below(random, 1000000));
    const char *flags[CHANGES] = {format("--replace %s", named),
                                  format("--replace %s --with with.jsonl", named),
                                  format("--replace %s --level master", named),
                                  format("--swap %s,%s", named, other->labels.date),
                                  format("--remove %s", named),
                                  format("--add %s", free_day(was, target)),
                                  format("--days 2 --width %dmm", 70 + random_below(random, 9))};
    if (kind <= OTHER_LEVEL)
        model_reject(model, target);
    const char *report = model_run(model, flags[kind]);
    const Collection *is = model_puzzles(model);
    for (const Entry *old = collection_at(was, 0); old <= collection_at(was, count - 1); old++) {
        const Entry *new = issue_of(is, old->labels.date);
        if (kind == SWAP && (old == target || old == other))
            assert_string_equal(id_of(new), id_of(old == target ? other : target));
        else if (old != target || kind >= ADD)
            assert_string_equal(id_of(new), id_of(old));
        else if (kind == REMOVE)
            assert_null(new);
        else if (kind == REPLACE_WITH)
            assert_string_equal(id_of(new), id_of(collection_at(puzzles_in("with.jsonl"), 0)));
        else
            assert_int_equal(new->graded.level, kind == REPLACE ? old->graded.level : LEVEL_MASTER);
    }
    if (kind != GO_ON)
        assert_int_equal(collection_count(is), count + (kind == ADD) - (kind == REMOVE));
    return report;
}

TEST(a_series_changes_only_where_it_is_asked_to)
{
    uint64_t seed = 0, last = 0;
    for (model_seeds(SEQUENCES, &seed, &last); seed <= last; seed++) {
        Model model = model_new("daily", NULL, seed);
        model_run(&model, "--start 2027-01-07 --days 6 --skip sunday --size 6 --seed 1");
        for (int step = 0; step < STEPS; step++) {
            int choice = random_below(&model.random, 10);
            if (choice < 2)
                model_move(&model);
            const Collection *was = model_puzzles(&model);
            ok("rm -rf sent; cp -r %s sent", model.folder);
            assert_files(&model, was,
                         choice > 7 && model_undo(&model) ? NULL : change(&model, was));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {IN_SCRATCH(a_series_changes_only_where_it_is_asked_to)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
