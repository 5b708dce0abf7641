/* What a book file asks for. */
#include "jobs/book/book_puzzles.h"

#include "base/limits.h"

enum { USUAL_COUNT = 20 };

static bool same_files(const Settings *a, const Settings *b)
{
    int count = settings_count(a, KEY_FROM);
    for (int i = 0; i < count; i++)
        if (g_strcmp0(settings_item(a, KEY_FROM, i), settings_item(b, KEY_FROM, i)) != 0)
            return false;
    return count == settings_count(b, KEY_FROM);
}

/* Sections that draw on the same files take their puzzles one after another. */
static bool order_outside(BookPuzzles *book, Section *section, GError **error)
{
    const Settings *settings = section->settings;
    g_autoptr(Collection) all = source_read(settings, error);
    if (!all)
        return false;
    int taken = 0;
    for (const Section *earlier = book->sections; earlier < section; earlier++)
        taken += same_files(settings, earlier->settings) ? earlier->count : 0;
    int left = collection_count(all) - taken;
    section->count = settings_int_or(settings, KEY_COUNT, MAX(left, 1));
    if (section->count > left)
        return settings_fail(settings, KEY_COUNT, error,
                             "%s has only %d puzzle%s%s, not %d; lower count, or add puzzles",
                             settings_text(settings, KEY_FROM), left, left == 1 ? "" : "s",
                             taken ? " left after the earlier sections" : "", section->count);
    section->outside = collection_new();
    for (int i = 0; i < MIN(section->count, LIMIT_PUZZLES_PRINTED); i++)
        collection_add(section->outside, collection_at(all, taken + i));
    return true;
}

static bool order_section(BookPuzzles *book, Section *section, GError **error)
{
    const Settings *settings = section->settings;
    Level level = LEVEL_MEDIUM;
    section->first = collection_count(book->puzzles);
    section->count = settings_int_or(settings, KEY_COUNT, USUAL_COUNT);
    if (settings_has(settings, KEY_FROM)
            ? !order_outside(book, section, error)
            : !source_one_level(settings, LEVEL_MEDIUM, &level, error) ||
                  !source_recipe(settings, settings_int_or(settings, KEY_SIZE, MAX_SIZE), level,
                                 &section->recipe, error))
        return false;
    if (section->first + section->count > LIMIT_PUZZLES_PRINTED)
        return settings_fail(settings, KEY_COUNT, error,
                             "over the limit of %d puzzles in a book; split it into volumes",
                             LIMIT_PUZZLES_PRINTED);
    if (section->outside && !source_admit(settings, section->outside, book->avoided, error))
        return false;
    Entry place = {.graded = {.puzzle.rules = section->recipe.rules, .level = level}};
    for (int i = 0; i < section->count; i++)
        collection_add(book->puzzles,
                       section->outside ? collection_at(section->outside, i) : &place);
    return true;
}

/* What any section avoids, the whole book does. */
static bool read_avoided(BookPuzzles *book, GError **error)
{
    if (!source_avoid(book->settings, book->avoided, error))
        return false;
    for (int i = 0; i < book->section_count; i++) {
        const Settings *settings = book->sections[i].settings;
        if (settings->values[KEY_AVOID] && !source_avoid(settings, book->avoided, error))
            return false;
    }
    return true;
}

BookPuzzles *book_puzzles_order(Settings *settings, GError **error)
{
    if (settings->sections->len == 0)
        settings_add_section(settings, NULL, settings->origin);
    g_autoptr(BookPuzzles) book = g_new0(BookPuzzles, 1);
    book->settings = settings;
    book->section_count = (int)settings->sections->len;
    book->sections = g_new0(Section, book->section_count);
    book->puzzles = collection_new();
    book->avoided = seen_new();
    for (int i = 0; i < book->section_count; i++)
        book->sections[i].settings = settings->sections->pdata[i];
    if (!read_avoided(book, error))
        return NULL;
    for (int i = 0; i < book->section_count; i++)
        if (!order_section(book, &book->sections[i], error))
            return NULL;
    return g_steal_pointer(&book);
}

void book_puzzles_free(BookPuzzles *book)
{
    if (!book)
        return;
    for (int i = 0; i < book->section_count; i++)
        collection_free(book->sections[i].outside);
    g_free(book->sections);
    collection_free(book->puzzles);
    seen_free(book->avoided);
    seen_free(book->used);
    g_free(book);
}
