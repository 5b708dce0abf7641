/* Random sequences of a publisher's edits, corrections, undos and moves. After each, only what was
 * asked has changed, and each printed answer belongs to the puzzle that it names. */
#include "support/model.h"
#include "support/readback.h"

enum { SEQUENCES = 2, STEPS = 14, MOST_SECTIONS = 4, MOST_PUZZLES = 7 };

typedef struct {
    int name, count;
} Section;

typedef struct {
    Section sections[MOST_SECTIONS];
    int count;
} Outline;

static void write_book(const Outline *book)
{
    g_autoptr(GString) text = g_string_new("size = 6\nseed = 3\nper-page = 4\n");
    for (const Section *each = book->sections; each < book->sections + book->count; each++)
        g_string_append_printf(text, "[section S%d]\nlevel = %s\ncount = %d\n", each->name,
                               level_names[each->name % 2], each->count);
    write_file("book.kropki", text->str);
}

static Outline outline_of(const Collection *puzzles)
{
    Outline book = {0};
    for (int i = 0; i < collection_count(puzzles); i++) {
        int name = collection_at(puzzles, i)->labels.section[1] - '0';
        if (i == 0 || book.sections[book.count - 1].name != name)
            book.sections[book.count++].name = name;
        book.sections[book.count - 1].count++;
    }
    return book;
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

static void assert_printed_book(const Model *model)
{
    const Collection *book = model_puzzles(model);
    const char *pdf = model_path(model, "book.pdf");
    assert_says(ok("pdfinfo %s", pdf), "419.528 x 595.276");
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

/* A correction is not given the trim again, and half the time not even the file. */
static void replace(Model *model)
{
    Random *random = &model->random;
    const Collection *was = model_puzzles(model);
    int index = random_below(random, collection_count(was));
    const Entry *old = collection_at(was, index);
    bool is_setters = random_below(random, 2);
    ok("kropki generate --size 6 --level %s --seed %d > with.jsonl", level_names[old->graded.level],
       random_below(random, 1000000));
    model_reject(model, old);
    model_run(model, format("%s --replace %d %s", random_below(random, 2) ? "book.kropki" : "",
                            index + 1, is_setters ? "--with with.jsonl" : ""));
    const Collection *is = model_puzzles(model);
    assert_int_equal(collection_count(is), collection_count(was));
    assert_true(graded_alike(&collection_at(is, index)->graded, &old->graded));
    for (int i = 0; i < collection_count(is); i++)
        if (i != index || is_setters)
            assert_string_equal(id_of(collection_at(is, i)),
                                id_of(i == index ? collection_at(puzzles_in("with.jsonl"), 0)
                                                 : collection_at(was, i)));
}

static int unused_name(const Outline *book)
{
    for (int name = 0;; name++) {
        bool is_used = false;
        for (int i = 0; i < book->count; i++)
            is_used |= book->sections[i].name == name;
        if (!is_used)
            return name;
    }
}

/* Changes a count, or moves, adds or removes a section. */
static void edit(Model *model)
{
    enum { ADD, MOVE, REMOVE, EDITS = 6 };
    Random *random = &model->random;
    const Collection *was = model_puzzles(model);
    Outline book = outline_of(was);
    Section *one = &book.sections[random_below(random, book.count)];
    int kind = random_below(random, EDITS);
    if (kind == ADD && book.count < MOST_SECTIONS) {
        book.sections[book.count] = (Section){unused_name(&book), 3};
        book.count++;
    }
    if (kind <= REMOVE) {
        Section moved = *one;
        *one = book.sections[book.count - 1];
        book.sections[book.count - 1] = moved;
        book.count -= kind == REMOVE && book.count > 1;
    } else {
        one->count = 1 + random_below(random, MOST_PUZZLES);
    }
    write_book(&book);
    model_run(model, "book.kropki --trim a5");
    const Collection *is = model_puzzles(model);
    for (const Section *each = book.sections; each < book.sections + book.count; each++) {
        const Collection *old = section_of(was, each->name), *new = section_of(is, each->name);
        assert_int_equal(collection_count(new), each->count);
        bool grew = collection_count(new) > collection_count(old);
        assert_in_order_within(grew ? old : new, grew ? new : old);
    }
}

static void assert_edition_and_next_volume(Model *model)
{
    const char *records = model_path(model, "puzzles.jsonl");
    ok("kropki book book.kropki --language de -o out/de; diff <(cut -d, -f2 %s) <(cut -d, -f2 "
       "out/de/puzzles.jsonl)",
       records);
    ok("kropki new volume book.kropki second.kropki; kropki book second.kropki\n"
       "kropki check %s out/second/puzzles.jsonl",
       records);
    const Collection *second = puzzles_in("out/second/puzzles.jsonl");
    assert_int_equal(collection_at(second, 0)->labels.number, collection_count(second) + 1);
    for (int i = 0; i < collection_count(second); i++)
        assert_false(g_hash_table_contains(model->rejected, id_of(collection_at(second, i))));
}

TEST(a_book_changes_only_where_it_is_asked_to)
{
    uint64_t seed = 0, last = 0;
    for (model_seeds(SEQUENCES, &seed, &last); seed <= last; seed++) {
        Model model = model_new("book", "book.kropki", seed);
        write_book(&(Outline){{{0, 4}, {1, 4}}, 2});
        model_run(&model, "book.kropki --trim a5");
        for (int step = 0; step < STEPS; step++) {
            int choice = random_below(&model.random, 10);
            if (choice < 3)
                replace(&model);
            else if (choice < 4)
                model_move(&model);
            else if (choice > 5 || !model_undo(&model))
                edit(&model);
            assert_printed_book(&model);
        }
        assert_edition_and_next_volume(&model);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {IN_SCRATCH(a_book_changes_only_where_it_is_asked_to)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
