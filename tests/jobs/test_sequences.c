/* Random sequences of corrections. After each, only what was asked has changed, and each printed
 * answer belongs to the puzzle that it names. */
#include "engine/puzzle/identity.h"
#include "engine/puzzle/random.h"
#include "support/readback.h"

enum { SEQUENCES = 2, STEPS = 9, MOST_SECTIONS = 4 };

static const char *id_of(const Entry *entry)
{
    return format("%s", puzzle_id(&entry->graded.puzzle).text);
}

/* Writes with.jsonl, and returns the id of the puzzle in it. */
static const char *write_setters_puzzle(const Entry *like, Random *random)
{
    ok("kropki generate --size 6 --level %s --seed %d > with.jsonl",
       level_names[like->graded.level], random_below(random, 1000000));
    return id_of(collection_at(puzzles_in("with.jsonl"), 0));
}

static void assert_replaced(const Entry *was, const Entry *is, const char *setters_id)
{
    assert_string_not_equal(id_of(is), id_of(was));
    assert_true(graded_alike(&is->graded, &was->graded));
    if (setters_id)
        assert_string_equal(id_of(is), setters_id);
}

typedef struct {
    int name, count;
} Section;

static void write_book(const Section *sections, int count)
{
    g_autoptr(GString) text = g_string_new("size = 6\nseed = 3\ntrim = a5\nper-page = 4\n");
    for (const Section *section = sections; section < sections + count; section++)
        g_string_append_printf(text, "[section S%d]\nlevel = %s\ncount = %d\n", section->name,
                               level_names[section->name % 2], section->count);
    write_file("book.kropki", text->str);
}

static Collection *section_of(const Collection *book, int name)
{
    Collection *section = keep(collection_new(), (GDestroyNotify)collection_free);
    for (int i = 0; i < collection_count(book); i++)
        if (strcmp(collection_at(book, i)->labels.section, format("S%d", name)) == 0)
            collection_add(section, collection_at(book, i));
    return section;
}

static void assert_in_order_within(const Collection *few, const Collection *many)
{
    int found = 0;
    for (int i = 0; i < collection_count(many) && found < collection_count(few); i++)
        found += strcmp(id_of(collection_at(many, i)), id_of(collection_at(few, found))) == 0;
    assert_int_equal(found, collection_count(few));
}

static void assert_books_answers(const Collection *book)
{
    const char *pdf = "out/book/book.pdf";
    int next = 0;
    for (int page = pdf_find(pdf, 5, "The given digits are in bold"); next < collection_count(book);
         page++) {
        GArray *grids = read_back(pdf, page, "Inter");
        g_autoptr(GString) captions = g_string_new("");
        for (guint i = 0; i < grids->len; i++, next++) {
            assert_printed(grids, i, &collection_at(book, next)->graded, true);
            g_string_append_printf(captions, "*Puzzle %d p.", next + 1);
        }
        assert_says(pdf_text(pdf, page), captions->str);
    }
}

static void replace_in_book(const Collection *was, Random *random)
{
    int index = random_below(random, collection_count(was));
    const char *setters =
        random_below(random, 2) ? write_setters_puzzle(collection_at(was, index), random) : NULL;
    ok("kropki book book.kropki --replace %d %s", index + 1, setters ? "--with with.jsonl" : "");
    const Collection *is = puzzles_in("out/book/puzzles.jsonl");
    assert_int_equal(collection_count(is), collection_count(was));
    assert_replaced(collection_at(was, index), collection_at(is, index), setters);
    for (int i = 0; i < collection_count(is); i++)
        if (i != index)
            assert_string_equal(id_of(collection_at(is, i)), id_of(collection_at(was, i)));
}

/* Changes a count, or moves a section, or adds one. Returns how many there are. */
static int edit_book(const Collection *was, Section *sections, int count, Random *random)
{
    Section *one = &sections[random_below(random, count)];
    int edit = random_below(random, 4);
    if (edit == 0 && count < MOST_SECTIONS) {
        sections[count] = (Section){count, 3};
        count++;
    }
    if (edit <= 1) {
        Section moved = *one;
        *one = sections[count - 1];
        sections[count - 1] = moved;
    } else {
        one->count = 1 + random_below(random, 7);
    }
    write_book(sections, count);
    ok("kropki book book.kropki");
    const Collection *is = puzzles_in("out/book/puzzles.jsonl");
    for (int i = 0; i < count; i++) {
        const Collection *old = section_of(was, sections[i].name),
                         *new = section_of(is, sections[i].name);
        assert_int_equal(collection_count(new), sections[i].count);
        bool grew = collection_count(new) > collection_count(old);
        assert_in_order_within(grew ? old : new, grew ? new : old);
    }
    return count;
}

TEST(a_book_changes_only_where_it_is_asked_to)
{
    for (uint64_t seed = 0; seed < SEQUENCES; seed++) {
        Random random = {seed};
        Section sections[MOST_SECTIONS] = {{0, 4}, {1, 4}};
        int count = 2;
        write_book(sections, count);
        ok("rm -rf out; kropki book book.kropki");
        for (int step = 0; step < STEPS; step++) {
            const Collection *was = puzzles_in("out/book/puzzles.jsonl");
            if (random_below(&random, 5) < 2)
                replace_in_book(was, &random);
            else
                count = edit_book(was, sections, count, &random);
            assert_books_answers(puzzles_in("out/book/puzzles.jsonl"));
            ok("kropki check out/book/puzzles.jsonl");
        }
    }
}

static const Entry *issue_of(const Collection *issues, const char *date)
{
    for (int i = 0; i < collection_count(issues); i++)
        if (strcmp(collection_at(issues, i)->labels.date, date) == 0)
            return collection_at(issues, i);
    return NULL;
}

static void assert_issue_printed(const Collection *issues, int index)
{
    const Entry *entry = collection_at(issues, index);
    const char *path = format("out/daily/%s.pdf", entry->labels.date);
    GArray *grids = read_back(path, 1, "Inter");
    assert_printed(grids, 0, &entry->graded, false);
    if (index > 0)
        assert_printed(grids, 1, &collection_at(issues, index - 1)->graded, true);
    assert_says(pdf_text(path, 1), format("No. %d *%s", index + 1,
                                          index ? format("Answer to No. %d ", index) : "Example"));
}

/* A file that is as it was must be one that nothing reached, and one that differs must be listed.
 * So only those are read back. */
static void assert_files(const Collection *was, const Collection *is, const char *report)
{
    for (int i = 0; i < collection_count(is); i++) {
        const Entry *entry = collection_at(is, i), *old = issue_of(was, entry->labels.date);
        const char *date = entry->labels.date;
        assert_int_equal(entry->labels.number, i + 1);
        bool reached = !old || old->labels.number != i + 1 ||
                       strcmp(id_of(old), id_of(entry)) != 0 ||
                       (i > 0 && strcmp(id_of(old - 1), id_of(entry - 1)) != 0);
        if (old) {
            assert_int_equal(run("cmp -s {sent,out/daily}/%s.pdf", date).status, reached);
            assert_int_equal(strstr(report, format("  %s.pdf", date)) != NULL, reached);
        }
        if (reached)
            assert_issue_printed(is, i);
    }
    assert_string_equal(ok("cd out/daily; ls 2*"), ok("sed 1d out/daily/index.csv | cut -d, -f5"));
}

static void correct_series(Random *random)
{
    enum { REPLACE, REPLACE_WITH, REMOVE, GO_ON, CORRECTIONS };
    const Collection *was = puzzles_in("out/daily/puzzles.jsonl");
    const Entry *target = collection_at(was, random_below(random, collection_count(was)));
    const char *named =
        random_below(random, 2) ? target->labels.date : format("%d", target->labels.number);
    int correction = collection_count(was) > 2 ? random_below(random, CORRECTIONS) : GO_ON;
    const char *setters = correction == REPLACE_WITH ? write_setters_puzzle(target, random) : NULL;
    const char *flags[CORRECTIONS] = {
        format("--replace %s", named), format("--replace %s --with with.jsonl", named),
        format("--remove %s", named),
        format("--days 2 --width %dmm", 70 + random_below(random, 9))};
    const char *report =
        ok("rm -rf sent; cp -r out/daily sent; kropki daily %s", flags[correction]);
    const Collection *is = puzzles_in("out/daily/puzzles.jsonl");
    for (int i = 0; i < collection_count(was); i++) {
        const Entry *old = collection_at(was, i), *new = issue_of(is, old->labels.date);
        if (old != target || correction == GO_ON)
            assert_string_equal(id_of(new), id_of(old));
        else if (correction == REMOVE)
            assert_null(new);
        else
            assert_replaced(old, new, setters);
    }
    if (correction != GO_ON) {
        assert_int_equal(collection_count(is), collection_count(was) - (correction == REMOVE));
        assert_says(ok("cat out/daily/puzzles-*.jsonl"), id_of(target));
    }
    assert_files(was, is, report);
}

TEST(a_series_changes_only_where_it_is_asked_to)
{
    for (uint64_t seed = 0; seed < SEQUENCES; seed++) {
        Random random = {seed};
        ok("rm -rf out; kropki daily --start 2027-01-07 --days 6 --skip sunday --size 6 --seed 1");
        for (int step = 0; step < STEPS; step++)
            correct_series(&random);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_book_changes_only_where_it_is_asked_to),
        IN_SCRATCH(a_series_changes_only_where_it_is_asked_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
