/* Random edits, corrections, undos and downloads, sent as the page sends them, and held against a
 * model: a place keeps its puzzle until it is asked to change, a rejected puzzle never returns, and
 * a download is what was previewed. */
#include "studio/client.h"
#include "support/model.h"

enum { STEPS = 24, USUAL_SEQUENCES = 2 };

typedef struct {
    const char *job, *name, *text, *version;
    json_t *outline, *preview, *places;
    GRand *random;
    int names_given;
    json_t *known;     /* the group of each id that has been shown, even if it is hidden now */
    const char *asked; /* the groups that the last step asked to change; "" for all */
    json_t *rejected;  /* an object with ids for keys */
} Tab;

static void drop_json(void *json)
{
    json_decref(json);
}

static int pick(const Tab *tab, size_t count)
{
    return g_rand_int_range(tab->random, 0, (int)count);
}

static const json_t *any_place(const Tab *tab)
{
    return json_array_get(tab->places, (size_t)pick(tab, json_array_size(tab->places)));
}

static const char *text_or_none(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* A day, a section or a sheet. A pupil is known by an initial, which no respelling touches. */
static const char *group_of(const json_t *place)
{
    return format("%s %s %.1s", text_or_none(place, "date"), text_or_none(place, "section"),
                  text_or_none(place, "pupil"));
}

static GPtrArray *ids_in(const json_t *places, const char *group)
{
    GPtrArray *ids = g_ptr_array_new();
    for (size_t i = 0; i < json_array_size(places); i++)
        if (strcmp(group_of(json_array_get(places, i)), group) == 0)
            g_ptr_array_add(ids, (char *)string_of(json_array_get(places, i), "id"));
    return ids;
}

/* A section is in order of effort, so one that grows takes its new puzzles in between. */
static bool is_within(const GPtrArray *few, const GPtrArray *many)
{
    guint found = 0;
    for (guint i = 0; i < many->len && found < few->len; i++)
        found += strcmp(many->pdata[i], few->pdata[found]) == 0;
    return found == few->len;
}

static void check_group(const Tab *tab, const json_t *earlier, const char *group)
{
    g_autoptr(GPtrArray) was = ids_in(earlier, group), is = ids_in(tab->places, group);
    if (tab->asked && (!*tab->asked || strstr(tab->asked, group)))
        return;
    assert_true(was->len < is->len ? is_within(was, is) : is_within(is, was));
    guint known = 0, shown = 0;
    const char *id = NULL;
    json_t *its_group = NULL;
    json_object_foreach (tab->known, id, its_group)
        known += strcmp(json_string_value(its_group), group) == 0;
    for (guint i = 0; i < is->len; i++)
        shown += json_object_get(tab->known, is->pdata[i]) != NULL;
    assert_int_equal(shown, MIN(known, is->len));
}

static Answer order(const Tab *tab, const char *path, json_t *more)
{
    json_t *all = json_pack("{s:s, s:s, s:s, s:s}", "job", tab->job, "name", tab->name, "text",
                            tab->text, "version", tab->version);
    json_object_update_new(all, more);
    Answer answer = post("me", path, all);
    assert_string_equal(error_in(answer), "");
    assert_null(json_object_get(answer.json, "stale"));
    return answer;
}

static void take_work(Tab *tab, const json_t *work)
{
    tab->text = string_of(work, "text");
    tab->outline = json_object_get(work, "outline");
    if (json_object_get(work, "version"))
        tab->version = string_of(work, "version");
}

/* Lays the work out, and holds what is shown against the model. */
static void look(Tab *tab)
{
    const json_t *earlier = tab->places;
    tab->preview =
        order(tab, "/api/previews", json_pack("{s:s, s:b}", "slot", "main", "keep", true)).json;
    tab->places = json_object_get(json_object_get(tab->preview, "publication"), "places");
    g_autoptr(json_t) groups = json_object();
    for (size_t i = 0; i < json_array_size(tab->places); i++) {
        const json_t *place = json_array_get(tab->places, i);
        const char *group = group_of(place), *id = string_of(place, "id");
        check_group(tab, earlier, group);
        if (json_object_get(tab->known, id))
            assert_string_equal(string_of(tab->known, id), group);
        assert_null(json_object_get(tab->rejected, id));
        assert_null(json_object_get(groups, id));
        json_object_set_new(groups, id, json_string(group));
    }
    json_object_update(tab->known, groups);
    tab->asked = NULL;
}

static void edit(Tab *tab, json_t *change)
{
    Answer edited =
        post("me", "/api/edit", json_pack("{s:s, s:[o]}", "text", tab->text, "changes", change));
    take_work(tab, edited.json);
    Answer saved = put("me", format("%s.kropki", tab->name), tab->text, tab->version);
    tab->version = string_of(saved.json, "version");
}

static void set(Tab *tab, int section, const char *key, const char *value)
{
    edit(tab, json_pack("{s:s, s:s, s:i}", "set", key, "value", value, "section", section));
}

static void correct(Tab *tab, const char *flag, const char *value)
{
    Answer made = order(tab, "/api/make",
                        json_pack("{s:s, s:s, s:{s:s}}", "action", "correct", "stamp",
                                  string_of(tab->preview, "stamp"), "flags", flag, value));
    if (json_object_get(made.json, "work"))
        take_work(tab, json_object_get(made.json, "work"));
}

static void reject(Tab *tab, const json_t *place)
{
    json_object_set_new(tab->rejected, string_of(place, "id"), json_true());
    json_object_del(tab->known, string_of(place, "id"));
}

static void retitle(Tab *tab)
{
    set(tab, 0, "title", format("Title %d", pick(tab, 100)));
}

static void download(Tab *tab)
{
    const json_t *files = json_object_get(tab->preview, "files");
    const char *file = string_of(json_array_get(files, 0), "name");
    get("me", format("/api/previews/%s?file=%s", string_of(tab->preview, "id"), file));
    ok("mv answer previewed");
    order(tab, "/api/make",
          json_pack("{s:s, s:s}", "action", "print", "shown", string_of(tab->preview, "shown")));
    get("me", format("/api/files/out/%s/%s", tab->name, file));
    ok("cmp answer previewed");
}

static void replace(Tab *tab)
{
    const json_t *place = any_place(tab);
    bool is_dated = json_object_get(place, "date");
    correct(tab, "replace",
            is_dated ? string_of(place, "date") : format("%d", int_of(place, "number")));
    reject(tab, place);
    const json_t *earlier = tab->places;
    tab->asked = group_of(place);
    look(tab);
    for (size_t i = 0; i < json_array_size(earlier); i++)
        if (json_array_get(earlier, i) != place)
            assert_string_equal(string_of(json_array_get(tab->places, i), "id"),
                                string_of(json_array_get(earlier, i), "id"));
}

static void deal_again(Tab *tab)
{
    const char *seed = format("%d", 100 + tab->names_given++);
    set(tab, 0, "seed", seed);
    for (size_t i = 0; i < json_array_size(tab->places); i++)
        reject(tab, json_array_get(tab->places, i));
    json_object_clear(tab->known);
    tab->asked = "";
}

static void take_back(Tab *tab, void (*step)(Tab *tab))
{
    Tab before = *tab;
    tab->known = keep(json_deep_copy(tab->known), drop_json);
    tab->rejected = keep(json_deep_copy(tab->rejected), drop_json);
    step(tab);
    look(tab);
    correct(tab, "undo", "yes");
    tab->known = before.known;
    tab->rejected = before.rejected;
    tab->places = before.places;
    look(tab);
    assert_string_equal(tab->text, before.text);
    assert_string_equal(string_of(tab->preview, "shown"), string_of(before.preview, "shown"));
}

static void undo_a_replacement(Tab *tab)
{
    take_back(tab, replace);
}

static void undo_a_deal(Tab *tab)
{
    take_back(tab, deal_again);
}

static void carry_on_in_a_copy(Tab *tab)
{
    Answer copy =
        post("me", "/api/works",
             json_pack("{s:s, s:s, s:s}", "name", "copy", "text", tab->text, "from", tab->name));
    tab->name = string_of(copy.json, "name");
    take_work(tab, copy.json);
}

static size_t count_sections(const Tab *tab)
{
    return json_array_size(json_object_get(tab->outline, "sections"));
}

static int any_section(const Tab *tab)
{
    return 1 + pick(tab, count_sections(tab));
}

static void count_a_section(Tab *tab)
{
    int section = any_section(tab);
    set(tab, section, "count", format("%d", 1 + pick(tab, 5)));
}

static void move_a_section(Tab *tab)
{
    int from = any_section(tab), to = any_section(tab);
    edit(tab, json_pack("{s:i, s:i}", "move", from, "to", to));
}

static void add_or_remove_a_section(Tab *tab)
{
    if (count_sections(tab) <= 2) {
        edit(tab, json_pack("{s:s}", "add", format("Part %d", ++tab->names_given)));
        return;
    }
    int section = any_section(tab);
    const json_t *sections = json_object_get(tab->outline, "sections");
    const char *gone =
        format(" %s ", string_of(json_array_get(sections, (size_t)section - 1), "name"));
    edit(tab, json_pack("{s:i}", "remove", section));
    /* A later section may take its puzzles over, as a renamed one would. */
    const char *id = NULL;
    json_t *group = NULL;
    void *next = NULL;
    json_object_foreach_safe(tab->known, next, id, group)
    {
        if (strcmp(json_string_value(group), gone) == 0)
            json_object_del(tab->known, id);
    }
}

static void count_weeks(Tab *tab)
{
    set(tab, 0, "weeks", format("%d", 2 + pick(tab, 2)));
}

static void count_puzzles_each(Tab *tab)
{
    set(tab, 0, "count", format("%d", 1 + pick(tab, 3)));
}

static void respell_a_pupil(Tab *tab)
{
    static const char *const spellings[] = {"Catherine Lee", "Catharine Lee", "Cathryn Lee"};
    const char *name = spellings[pick(tab, G_N_ELEMENTS(spellings))];
    put("me", "files/class.csv", format("Name\nAda Oak\n%s\nBen Elm\n", name), "*");
}

static void count_days(Tab *tab)
{
    set(tab, 0, "days", format("%d", 5 + pick(tab, 4)));
}

static void swap_days(Tab *tab)
{
    const json_t *one = any_place(tab), *other = any_place(tab);
    if (one == other)
        return;
    correct(tab, "swap", format("%s,%s", string_of(one, "date"), string_of(other, "date")));
    json_object_set_new(tab->known, string_of(one, "id"), json_string(group_of(other)));
    json_object_set_new(tab->known, string_of(other, "id"), json_string(group_of(one)));
    tab->asked = format("%s%s", group_of(one), group_of(other));
}

static void remove_or_bring_back_a_day(Tab *tab)
{
    const json_t *removed =
        json_object_get(json_object_get(tab->preview, "publication"), "removed");
    if (json_array_size(removed) > 0)
        correct(tab, "add", json_string_value(json_array_get(removed, 0)));
    else
        correct(tab, "remove", string_of(any_place(tab), "date"));
}

static void undo_a_removal(Tab *tab)
{
    take_back(tab, remove_or_bring_back_a_day);
}

typedef struct {
    const char *name;
    void (*take)(Tab *tab);
} Deed;

#define STEP(name) ((Deed){#name, name})

static void follow_sequences(const char *job, const char *settings, const Deed *steps, size_t count)
{
    serve(NULL, NULL);
    uint64_t first = 0, last = 0;
    model_seeds(USUAL_SEQUENCES, &first, &last);
    for (int seed = (int)first + 1; seed <= (int)last + 1; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed((guint32)seed);
        Tab tab = {.job = job,
                   .random = random,
                   .known = keep(json_object(), drop_json),
                   .rejected = keep(json_object(), drop_json)};
        const char *text =
            format("[%s]\nseed = %d\nsize = 6\nlevel = easy\n%s", job, seed, settings);
        Answer work = post("me", "/api/works", json_pack("{s:s, s:s}", "name", "a", "text", text));
        tab.name = string_of(work.json, "name");
        take_work(&tab, work.json);
        look(&tab);
        print_message("seed %d:", seed);
        for (int i = 0; i < STEPS; i++) {
            const Deed *step = &steps[pick(&tab, count)];
            print_message(" %s", step->name);
            step->take(&tab);
            look(&tab);
        }
        print_message("\n");
    }
}

TEST(a_book_changes_only_where_it_is_asked_to)
{
    const Deed steps[] = {STEP(retitle),
                          STEP(download),
                          STEP(replace),
                          STEP(undo_a_replacement),
                          STEP(carry_on_in_a_copy),
                          STEP(count_a_section),
                          STEP(move_a_section),
                          STEP(add_or_remove_a_section)};
    follow_sequences("book", "count = 3\n[section One]\n[section Two]\n[section Three]\n", steps,
                     G_N_ELEMENTS(steps));
}

TEST(a_worksheet_changes_only_where_it_is_asked_to)
{
    const Deed steps[] = {STEP(retitle),
                          STEP(download),
                          STEP(deal_again),
                          STEP(undo_a_deal),
                          STEP(carry_on_in_a_copy),
                          STEP(count_weeks),
                          STEP(count_puzzles_each),
                          STEP(respell_a_pupil)};
    ok("mkdir -p work/files");
    write_file("work/files/class.csv", "Name\nAda Oak\nCatherine Lee\nBen Elm\n");
    follow_sequences("worksheet", "names = files/class.csv\nweeks = 2\ncount = 2\n", steps,
                     G_N_ELEMENTS(steps));
}

TEST(a_newspaper_changes_only_where_it_is_asked_to)
{
    const Deed steps[] = {STEP(retitle),
                          STEP(download),
                          STEP(replace),
                          STEP(undo_a_replacement),
                          STEP(carry_on_in_a_copy),
                          STEP(count_days),
                          STEP(swap_days),
                          STEP(remove_or_bring_back_a_day),
                          STEP(undo_a_removal)};
    follow_sequences("daily", "start = 2027-02-01\ndays = 6\n", steps, G_N_ELEMENTS(steps));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_book_changes_only_where_it_is_asked_to),
        IN_SCRATCH(a_worksheet_changes_only_where_it_is_asked_to),
        IN_SCRATCH(a_newspaper_changes_only_where_it_is_asked_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
