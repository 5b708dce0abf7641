/* Random sequences of a teacher's amendments, undos and moves. After each, a sheet changes only if
 * its pupil's level has, and the key has the answers of every sheet that was handed out. */
#include "support/model.h"
#include "support/readback.h"

enum { SEQUENCES = 2, STEPS = 10, MOST_PUPILS = 4 };

static const char *const spellings[][2] = {{"Pupil Alpha", "Pupil Alfa"},
                                           {"Pupil Bravo", "pupil bravo"},
                                           {"Pupil Charlie", "Pupil Charly"},
                                           {"Pupil Delta", "Pupil Délta"},
                                           {"Pupil Echo", "Pupil Eco"}};

typedef struct {
    const char *names[G_N_ELEMENTS(spellings)]; /* NULL for one who is not in the class */
    Level levels[G_N_ELEMENTS(spellings)];
    int weeks, each, pupils;
} Class;

static size_t who(const char *name)
{
    size_t i = 0;
    while (strcmp(spellings[i][0], name) != 0 && strcmp(spellings[i][1], name) != 0)
        i++;
    return i;
}

static Class class_of(const Collection *puzzles)
{
    Class class = {0};
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Entry *entry = collection_at(puzzles, i);
        class.pupils += !class.names[who(entry->labels.pupil)];
        class.names[who(entry->labels.pupil)] = entry->labels.pupil;
        class.levels[who(entry->labels.pupil)] = entry->graded.level;
        class.each += strcmp(entry->labels.code, collection_at(puzzles, 0)->labels.code) == 0;
    }
    class.weeks = collection_count(puzzles) / MAX(class.each * class.pupils, 1);
    return class;
}

static void write_class(const Class *class)
{
    g_autoptr(GString) text = g_string_new("Name,Level\n");
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        if (class->names[i])
            g_string_append_printf(text, "%s,%s\n", class->names[i], level_names[class->levels[i]]);
    write_file("class.csv", text->str);
}

/* The nth puzzle that a pupil has in a week, or NULL. */
static const Entry *place_in(const Collection *puzzles, size_t pupil, int week, int slot)
{
    Class class = class_of(puzzles);
    int wanted = week * class.each + slot;
    for (int i = 0; slot < class.each && i < collection_count(puzzles); i++)
        if (who(collection_at(puzzles, i)->labels.pupil) == pupil && wanted-- == 0)
            return collection_at(puzzles, i);
    return NULL;
}

static void assert_sheets_stay(const Collection *was, const Collection *is)
{
    Class before = class_of(was);
    for (size_t pupil = 0; pupil < G_N_ELEMENTS(spellings); pupil++)
        for (int place = 0; place < before.weeks * before.each; place++) {
            const Entry *old = place_in(was, pupil, place / before.each, place % before.each),
                        *new = place_in(is, pupil, place / before.each, place % before.each);
            if (!old || !new || old->graded.level != new->graded.level)
                continue;
            assert_string_equal(id_of(new), id_of(old));
            assert_string_equal(new->labels.code, old->labels.code);
            assert_string_equal(new->labels.sheet, old->labels.sheet);
        }
}

static void amend(Model *model)
{
    enum { JOIN_OR_LEAVE, RESPELL, MOVE, WEEKS, COUNT, AMENDMENTS };
    Random *random = &model->random;
    const Collection *was = model_puzzles(model);
    Class class = class_of(was);
    size_t pupil = (size_t)random_below(random, G_N_ELEMENTS(spellings));
    int kind = class.names[pupil] ? random_below(random, AMENDMENTS) : JOIN_OR_LEAVE;
    const char *flags = "";
    if (kind == JOIN_OR_LEAVE &&
        (class.names[pupil] ? class.pupils > 2 : class.pupils < MOST_PUPILS))
        class.names[pupil] = class.names[pupil] ? NULL : spellings[pupil][0];
    else if (kind == RESPELL)
        class.names[pupil] = spellings[pupil][strcmp(class.names[pupil], spellings[pupil][0]) == 0];
    else if (kind == MOVE)
        class.levels[pupil] = class.levels[pupil] == LEVEL_EASY ? LEVEL_MEDIUM : LEVEL_EASY;
    else if (kind == WEEKS)
        flags = format("--weeks %d", class.weeks = 1 + class.weeks % 3);
    else if (kind == COUNT)
        flags = format("--count %d", class.each = 1 + class.each % 3);
    write_class(&class);
    model_run(model, format("--amend %s", flags));
    const Collection *is = model_puzzles(model);
    Class now = class_of(is);
    assert_true(now.weeks == class.weeks && now.each == class.each);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_true(g_strcmp0(now.names[i], class.names[i]) == 0 &&
                    (!now.names[i] || now.levels[i] == class.levels[i]));
    assert_sheets_stay(was, is);
}

/* The key has each puzzle's answer, on a page that has its sheet's code or goes on from one. */
static void assert_key(const Model *model, GHashTable *handed_out)
{
    const char *pdf = model_path(model, "answers.pdf");
    g_autoptr(GHashTable) unanswered = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter each;
    void *id = NULL, *value = NULL;
    for (g_hash_table_iter_init(&each, handed_out); g_hash_table_iter_next(&each, &id, &value);)
        g_hash_table_insert(unanswered, id, value);
    for (int page = 1, pages = pdf_pages(pdf); page <= pages; page++) {
        GArray *grids = read_back(pdf, page, "Inter");
        const char *text = pdf_text(pdf, page);
        for (g_hash_table_iter_init(&each, unanswered);
             g_hash_table_iter_next(&each, &id, &value);) {
            const Entry *entry = value;
            bool found = false;
            for (guint i = 0; strstr(text, entry->labels.code) && i < grids->len; i++)
                found |= printed_matches(&g_array_index(grids, Printed, i), &entry->graded, true);
            if (found)
                g_hash_table_iter_remove(&each);
        }
    }
    assert_int_equal(g_hash_table_size(unanswered), 0);
}

static void assert_reprinted(const Model *model, const Entry *entry)
{
    ok("kropki worksheet --reprint %s --show-id -o %s", entry->labels.code, model->folder);
    assert_says(pdf_text(model_path(model, "reprint.pdf"), 0), entry->labels.code);
    assert_says(pdf_text(model_path(model, "reprint.pdf"), 0), id_of(entry));
}

TEST(a_sheet_that_is_handed_out_stays_and_so_does_its_answer)
{
    uint64_t seed = 0, last = 0;
    for (model_seeds(SEQUENCES, &seed, &last); seed <= last; seed++) {
        Model model = model_new("worksheet", "class.csv", seed);
        g_autoptr(GHashTable) handed_out = g_hash_table_new(g_str_hash, g_str_equal);
        write_class(&(Class){{spellings[0][0], spellings[1][0]}});
        model_run(&model, "--names class.csv --count 1 --seed 1");
        const Entry *first = collection_at(model_puzzles(&model), 0);
        for (int step = 0; step < STEPS; step++) {
            const Collection *was = model_puzzles(&model);
            for (int i = 0; i < collection_count(was); i++)
                g_hash_table_insert(handed_out, (char *)id_of(collection_at(was, i)),
                                    collection_at(was, i));
            int choice = random_below(&model.random, 10);
            if (choice < 2)
                model_move(&model);
            if (choice < 8 || !model_undo(&model))
                amend(&model);
            else /* what is undone is taken not to have gone out */
                g_hash_table_remove_all(handed_out);
            assert_key(&model, handed_out);
        }
        model_run(&model, "--pupils 2");
        assert_reprinted(&model, first);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_sheet_that_is_handed_out_stays_and_so_does_its_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
