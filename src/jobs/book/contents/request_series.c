#include "jobs/book/contents/request.h"

#include "base/data.h"
#include "base/fence.h"
#include "jobs/common/request.h"
#include "jobs/publication/recall.h"
#include "jobs/publication/series.h"
#include "jobs/publication/stored/memory.h"
#include "jobs/publication/stored/records.h"

#include <stdlib.h>
#include <string.h>

/* With no book file it is the sample book, unless a setting says what puzzles are wanted. */
static bool read_sample(Settings *settings, Context *context)
{
    static const Key puzzle_keys[] = {
        KEY_VARIANT,   KEY_SIZE,       KEY_LEVEL,    KEY_COUNT, KEY_BOXES,    KEY_DOTS,
        KEY_ONE_TWO,   KEY_GIVENS,     KEY_SYMMETRY, KEY_FROM,  KEY_FOLLOWS,  KEY_EDITION_OF,
        KEY_DIAGONALS, KEY_OPERATIONS, KEY_PATTERN,  KEY_CLUES, KEY_TECHNIQUE};
    bool is_wanted = !settings_start(settings).line;
    for (size_t i = 0; i < G_N_ELEMENTS(puzzle_keys); i++)
        is_wanted &= !settings_has(settings, puzzle_keys[i]);
    if (!is_wanted)
        return true;
    g_autofree char *path = data_path("templates/sample.kropki", context);
    return path && settings_read_bundled(settings, path, context);
}

/* The number of the first place in print, or of the last. 0 if there is none. */
static int number_at_end(const Places *places, bool last)
{
    g_autoptr(Places) in_print = places_in_print(places);
    return in_print->len ? places_at(in_print, last ? in_print->len - 1 : 0)->labels.number : 0;
}

/* Once a volume has been made, it remembers the earlier ones, and can do without their folders. */
static bool follow_volumes(Build *build, Context *context)
{
    Settings *settings = build->settings;
    int first_number =
        g_tree_nnodes(build->publication->earlier) ? number_at_end(build->places, false) : 0;
    for (const Settings *followed = settings_followed(settings); followed;
         followed = settings_followed(followed)) {
        g_autoptr(Publication) earlier = series_find_book(
            settings_path(followed), folder_name(build->folder), build->publication, NULL, context);
        if (earlier)
            series_follow(build, earlier);
        if (earlier && followed == settings_followed(settings)) {
            g_autoptr(Places) places = publication_latest_places(earlier);
            first_number = number_at_end(places, true) + 1;
        }
    }
    if (!settings_followed(settings) || context_failed(context))
        return true;
    if (!first_number)
        return fail_input(at_key(context, settings, KEY_FOLLOWS),
                          "%s has not been built, so its puzzles are not known" REMEDY
                          "build it first, into its usual folder or one beside this book's",
                          settings_path(settings_followed(settings)));
    g_autofree char *number = g_strdup_printf("%d", first_number);
    return settings_has(settings, KEY_FIRST_NUMBER) ||
           settings_set(settings, KEY_FIRST_NUMBER, number, context);
}

static const char *text_in_file(const Settings *settings, Key key)
{
    const Value *value = settings_in_file(settings, key);
    return value ? value->texts[0] : setting_table[key].fallback;
}

/* `memory` is that of the book that the ISBN is on. If that is not known, it is the book that the
 * file describes, whose size and look may well be left to flags. */
static bool is_other_product(const Settings *settings, const json_t *memory)
{
    static const Key keys[] = {KEY_LANGUAGE,    KEY_BINDING, KEY_VOLUME,
                               KEY_LARGE_PRINT, KEY_TRIM,    KEY_THEME};
    for (const Key *key = keys; key < keys + G_N_ELEMENTS(keys); key++)
        if (memory
                ? !settings_come_to(settings, *key, json_object_get(memory, "values"))
                : *key != KEY_TRIM && *key != KEY_THEME && settings_has_directly(settings, *key) &&
                      g_strcmp0(settings_text(settings, *key), text_in_file(settings, *key)) != 0)
            return true;
    return false;
}

static void keep_isbn_apart(Settings *settings, const json_t *memory, bool has_other_puzzles,
                            Context *context)
{
    const char *isbn = settings_text(settings, KEY_ISBN);
    if (!isbn || settings_has_directly(settings, KEY_ISBN) ||
        (!has_other_puzzles && !is_other_product(settings, memory)) ||
        (memory && g_strcmp0(memory_value(memory, KEY_ISBN), isbn) != 0))
        return;
    warn(at_key(context, settings, KEY_ISBN),
         "the ISBN %s is left off, since it belongs to another book or edition" REMEDY
         "give this one its own `isbn`",
         isbn);
    settings_unset(settings, KEY_ISBN);
}

static int volume_in(const char *text)
{
    return text ? (int)strtol(text, NULL, 10) : 1;
}

/* An earlier release did not mark an edition, but gave it the original's seed. */
static bool is_unmarked_edition(const Build *build, const Publication *original)
{
    return build->start && !build_memory(build) && original &&
           publication_latest_version(original)->seed ==
               publication_latest_version(build->publication)->seed;
}

/* With no seed, a file that has only been built into other folders deals anew for each. */
static Publication *find_original(const Build *build, const char *file, bool is_same_file,
                                  char **folder, Context *context)
{
    const Publication *own = build->publication;
    const Settings *settings = build->settings;
    Publication *original = series_find_book(file, NULL, own, folder, context);
    if (original || (build->places->len && !own->is_edition && is_same_file))
        return original;
    original = series_find_book(file, folder_name(build->folder), own, folder, context);
    if (original && is_same_file && !own->is_edition && !settings_has(settings, KEY_SEED)) {
        if (!settings_yes(settings, KEY_FRESH))
            warn(context,
                 "this is a new book, with other puzzles than %s" REMEDY
                 "for an edition of that one, give `edition-of` %s",
                 *folder, file);
        g_clear_pointer(&original, publication_free);
    }
    if (!original && own->is_edition && !context_failed(context))
        warn(context,
             "this is an edition of %s, whose folder is not found, so it takes no later "
             "corrections" REMEDY "put that folder beside this one",
             file);
    return original;
}

/* `is_same_file` if the original was made from this very file. */
static bool take_from_original(Build *build, const char *file, bool is_same_file, Context *context)
{
    Settings *settings = build->settings;
    const json_t *own_memory = build_memory(build);
    bool is_edition = build->publication->is_edition;
    /* Its flags are all that makes it this edition. */
    if (is_edition && is_same_file && own_memory &&
        !settings_recall_flags(settings, own_memory, folder_name(build->folder),
                               setting_decides_look, context))
        return false;
    g_autofree char *folder = NULL;
    g_autoptr(Publication) original = find_original(build, file, is_same_file, &folder, context);
    const json_t *memory = publication_latest_memory(original);
    bool is_related = (build->places->len == 0 || is_edition || !is_same_file ||
                       is_unmarked_edition(build, original)) &&
                      !settings_yes(settings, KEY_FRESH);
    bool is_taken = is_related && !build->corrects;
    int asked_volume = settings_int_or(settings, KEY_VOLUME, 1);
    if (is_taken && memory &&
        !settings_recall_flags(settings, memory, folder, setting_decides_puzzles, context))
        return false;
    bool has_printed_isbn = build->start && (!own_memory || memory_value(own_memory, KEY_ISBN));
    keep_isbn_apart(settings, memory, original && !is_related && !has_printed_isbn, context);
    if (!original && !is_same_file && !is_edition && !context_failed(context))
        return fail_input(at_key(context, settings, KEY_EDITION_OF),
                          "%s has not been built, so its puzzles are not known" REMEDY
                          "build it first, into its usual folder",
                          file);
    if (!original || !is_taken)
        return true;
    int volume =
        volume_in(memory ? memory_value(memory, KEY_VOLUME) : text_in_file(settings, KEY_VOLUME));
    if (volume != settings_int_or(settings, KEY_VOLUME, 1)) {
        series_add_earlier(build, original);
        return true;
    }
    if (volume != asked_volume)
        warn(context, "this is volume %d, since %s is" REMEDY "for another, give `volume`", volume,
             folder);
    places_set_volume(original, original->places, volume);
    series_take_edition(build, original);
    build->original = publication_keep(build->publication, folder);
    return true;
}

static bool is_usual_folder(const char *folder, const char *file)
{
    g_autofree char *usual = usual_folder("book", file), *home = g_path_get_dirname(file);
    g_autofree char *way = path_from(".", folder), *from_file = path_from(home, folder);
    return strcmp(way, usual) == 0 || strcmp(from_file, usual) == 0;
}

bool book_complete_settings(const JobInput *input, Context *context)
{
    Build *build = input->build;
    Settings *settings = input->settings;
    if (!read_sample(settings, context) || !settings_inherit(settings, context))
        return false;
    int volume = settings_int(settings, KEY_VOLUME);
    places_set_volume(build->publication, build->publication->places, volume);
    places_set_volume(build->publication, build->places, volume);
    if (build->replays || context_failed(context))
        return true;
    const char *file = input->arguments[0], *original = settings_text(settings, KEY_EDITION_OF);
    bool is_elsewhere =
        file && strcmp(file, "-") != 0 && !is_usual_folder(folder_name(build->folder), file);
    if (original && !fence_check(original, context))
        return false;
    if ((original || is_elsewhere) &&
        !take_from_original(build, original ? original : file, !original, context))
        return false;
    return follow_volumes(build, context);
}
