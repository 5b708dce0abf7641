#include "jobs/publication/recall.h"

#include "base/decode.h"
#include "jobs/common/request.h"
#include "jobs/publication/stored/memory.h"

#include <string.h>

static bool is_given(const Settings *settings, Key key)
{
    return setting_table[key].type == TYPE_YES_NO ? settings_yes(settings, key)
                                                  : settings_has(settings, key);
}

static bool is_correction(const Settings *settings)
{
    static const Key keys[] = {KEY_REPLACE, KEY_REMOVE, KEY_SWAP, KEY_ADD, KEY_AMEND, KEY_REPRINT};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (is_given(settings, keys[i]))
            return true;
    return false;
}

static bool go_back(Build *build, Context *context)
{
    const Settings *settings = build->settings;
    const char *folder = folder_name(build->folder);
    Key key = settings_has(settings, KEY_RESTORE) ? KEY_RESTORE : KEY_UNDO;
    Context *here = at_key(context, settings, key);
    int latest = publication_latest(build->publication),
        version = settings_int(settings, KEY_RESTORE);
    if (build->corrects || is_given(settings, KEY_FRESH) || is_given(settings, KEY_REDRAW) ||
        (version && is_given(settings, KEY_UNDO)))
        return fail_input(here, "going back changes nothing else" REMEDY
                                "run it alone, and then the other");
    if (!latest)
        return fail_input(
            here, "%s has no versions" REMEDY "name the folder of the earlier run with `output`",
            folder);
    if (version > latest)
        return fail_input(here, "%s has versions 1 to %d" REMEDY "`history` lists them", folder,
                          latest);
    if (!version && !(version = publication_version(build->publication, latest)->previous))
        return fail_input(here,
                          "%s is as it was first made, so there is nothing to undo" REMEDY
                          "`history` lists its versions",
                          folder);
    build_start_from(build, version, true);
    build->replays = true;
    return true;
}

/* The last version that had a sheet of this code, or 0. One that was printed comes first. */
static int version_with_code(const Publication *publication, const char *code)
{
    int found = 0;
    bool is_printed = false;
    FOR_EACH_PLACE (place, publication->places) {
        if (place->standing != PLACE_IN_PRINT || !place->labels.code ||
            g_ascii_strcasecmp(place->labels.code, code) != 0)
            continue;
        for (int number = place->until ? place->until - 1 : publication_latest(publication);
             number >= place->since; number--) {
            bool this_is_printed = publication_version(publication, number)->is_printed;
            if (this_is_printed != is_printed ? this_is_printed : number > found) {
                found = number;
                is_printed = this_is_printed;
            }
        }
    }
    return found;
}

static bool choose_version(Build *build, Context *context)
{
    const Settings *settings = build->settings;
    if (is_given(settings, KEY_UNDO) || is_given(settings, KEY_RESTORE))
        return go_back(build, context);
    const char *reprint = settings_text(settings, KEY_REPRINT);
    int version = reprint ? version_with_code(build->publication, reprint) : 0;
    if (version)
        build_start_from(build, version, false);
    /* A worksheet's next run would deal others, so records that were put back mean that run. */
    bool is_worksheet = settings_scope(build->publication->job) == FOR_WORKSHEET;
    build->replays = reprint || (is_worksheet && build->goes_back && !build->corrects);
    return true;
}

static void drop_flags(Settings *settings, Context *context)
{
    for (Key key = 0; key < SETTING_COUNT; key++) {
        if (setting_table[key].one_run)
            continue;
        if (settings_has_directly(settings, key))
            warn(at_origin(context, settings_origin(settings, key)),
                 "%s has no effect: the earlier version has its own settings",
                 setting_table[key].name);
        settings_drop_flag(settings, key);
    }
}

bool read_named_file(const JobInput *input, Context *context)
{
    const char *path = input->arguments[0];
    if (!input->file_text)
        return settings_read_file(input->settings, path, context);
    g_autofree char *text = text_decode(g_string_new(input->file_text), path, NULL, context);
    return text && settings_parse(input->settings, text, path, context);
}

/* Only the user can say how the pages were made. */
static bool check_not_guessing(const Build *build, const JobInput *input, Context *context)
{
    const Settings *settings = build->settings;
    Scope scope = settings_scope(build->publication->job);
    bool is_told =
        input->arguments[0] || is_given(settings, KEY_REDRAW) || is_given(settings, KEY_FRESH);
    bool guesses = scope == FOR_BOOK        ? build->corrects
                   : scope == FOR_WORKSHEET ? build->corrects && !is_told
                                            : !is_told;
    if (!build->migration.is_orphan || !guesses)
        return true;
    return fail_input(at_file(context, folder_name(build->folder)),
                      "this folder has lost its " STATE_FILE ", so it is not known how its pages "
                      "were made" REMEDY "restore that file, or %s",
                      scope == FOR_BOOK ? "build the book again with its file and flags first"
                      : scope == FOR_DAILY
                          ? "name the file that made them, or give their flags and `redraw`"
                          : "name the file that made them");
}

/* An earlier release kept no settings with a book, so those that it had next are the best guess. */
static const json_t *nearest_memory(const Build *build)
{
    const Publication *publication = build->publication;
    const json_t *memory = NULL;
    for (int number = build->start; !memory && number <= publication_latest(publication); number++)
        memory = memory_named(publication, publication_version(publication, number)->settings);
    return memory;
}

static bool is_not_first_number(Key key)
{
    return key != KEY_FIRST_NUMBER;
}

/* A front end's fields show the file, so they do not show these. */
static void warn_of_flags(const Settings *settings, const json_t *memory, Context *context)
{
    for (Key key = 0; key < SETTING_COUNT; key++) {
        const char *name = setting_table[key].name;
        const Value *in_file = settings_in_file(settings, key);
        bool holds = settings_is_cleared(settings, key) ||
                     (settings_has(settings, key) && settings_value(settings, key) != in_file);
        if (holds && json_object_get(json_object_get(memory, "flags"), name))
            warn(at_origin(context, (Origin){.key = name}),
                 "the last build on the command line had %s for `%s`, and that is kept" REMEDY
                 "to change it, give it another value here",
                 settings_has(settings, key) ? settings_value(settings, key)->texts[0] : "nothing",
                 name);
    }
}

/* Beside `replace`, a `pattern` flag is no setting of the publication. */
static bool take_stencil(Build *build, Context *context)
{
    Settings *settings = build->settings;
    if (!settings_has_directly(settings, KEY_REPLACE) ||
        !settings_has_directly(settings, KEY_PATTERN))
        return true;
    Origin origin = settings_origin(settings, KEY_PATTERN);
    if (settings_has_directly(settings, KEY_WITH))
        return fail_input(at_origin(context, origin),
                          "a puzzle from `with` has its own givens" REMEDY
                          "leave out `pattern` or `with`");
    bool good =
        stencil_read(settings_text(settings, KEY_PATTERN), origin, &build->stencil, context);
    settings_drop_flag(settings, KEY_PATTERN);
    return good;
}

bool build_recall(Build *build, const JobInput *input, Context *context)
{
    Settings *settings = build->settings;
    const char *folder = folder_name(build->folder);
    build->corrects = is_correction(settings);
    build->amends |= is_given(settings, KEY_AMEND);
    if (!take_stencil(build, context) || !choose_version(build, context) ||
        !check_not_guessing(build, input, context))
        return false;
    const json_t *memory = build_memory(build);
    if (memory && build->replays && !settings_has(settings, KEY_REPRINT))
        drop_flags(settings, context);
    bool has_file = names_file(input);
    Scope scope = settings_scope(build->publication->job);
    if (!memory && build->replays && scope == FOR_BOOK)
        memory = nearest_memory(build);
    bool carries_on = build->replays || (build->is_live ? scope == FOR_BOOK : build->corrects) ||
                      (!has_file && scope == FOR_DAILY);
    if (has_file && !read_named_file(input, context))
        return false;
    if (!memory || !carries_on)
        return true;
    if (!build->is_live || build->replays || !has_file)
        memory_lend_copies(build->publication, folder, memory, build->inputs);
    build->inputs->copies_first = build->replays;
    /* Where each edit is a run, what a book has from another must be taken anew. */
    bool takes_anew = build->is_live && has_file;
    bool (*is_wanted)(Key key) = !takes_anew                              ? NULL
                                 : settings_has(settings, KEY_EDITION_OF) ? setting_decides_look
                                 : settings_has(settings, KEY_FOLLOWS)    ? is_not_first_number
                                                                          : NULL;
    if ((!has_file && !settings_recall_file(settings, memory, folder, context)) ||
        !settings_recall_flags(settings, memory, folder, is_wanted, context))
        return false;
    if (takes_anew)
        warn_of_flags(settings, memory, context);
    return true;
}
