/* The command line. Every setting is a flag, so the table does what GOption's own would. */
#include "cli/command.h"

#include "base/text.h"
#include "engine/puzzle/identity.h"
#include "io/formats/read.h"

#include <string.h>
#include <sys/stat.h>

/* Takes a flag, and its value if that is the next word. Returns how many words it used, or 0. */
static int parse_flag(char **words, Settings *settings, GError **error)
{
    bool is_short = words[0][1] != '-';
    const char *start = words[0] + (is_short ? 1 : 2), *sign = strchr(start, '=');
    g_autofree char *typed = g_utf8_make_valid(start, sign ? sign - start : -1);
    g_autofree char *name = text_to_key(is_short && strcmp(typed, "o") == 0 ? "output" : typed);
    int positive = g_str_has_prefix(name, "no-") ? setting_find(name + 3) : -1;
    bool negated = positive >= 0 && !sign && setting_table[positive].type == TYPE_YES_NO;
    int key = settings_find_key(settings, negated ? name + 3 : name, true, error);
    if (key < 0)
        return 0;
    const char *value = negated ? "no" : sign ? sign + 1 : NULL;
    if (!value && setting_table[key].type == TYPE_YES_NO &&
        !(words[1] && parse_yes_no(words[1]) >= 0))
        value = "yes";
    int used = value ? 1 : 2;
    if (!value)
        value = words[1] && !g_str_has_prefix(words[1], "--") ? words[1] : "";
    return settings_set_flag(settings, (Key)key, value, error) ? used : 0;
}

bool parse_arguments(const Command *command, char **words, Settings *settings, GPtrArray *arguments,
                     GError **error)
{
    for (bool flags = true; *words;) {
        int used = 1;
        if (flags && strcmp(*words, "--") == 0)
            flags = false;
        else if (flags && (*words)[0] == '-' && (*words)[1])
            used = parse_flag(words, settings, error);
        else
            g_ptr_array_add(arguments, *words);
        if (!used)
            return false;
        words += used;
    }
    int count = (int)arguments->len;
    g_ptr_array_add(arguments, NULL);
    if (count > command->most_arguments)
        return fail_input(error, "\"%s\" is one argument too many; usage: kropki %s %s [FLAGS]",
                          (char *)arguments->pdata[command->most_arguments], command->name,
                          command->usage);
    return count >= command->fewest_arguments ||
           fail_input(error,
                      "name a puzzle file, a link, or - for standard input; usage: kropki %s %s",
                      command->name, command->usage);
}

/* A file from a layout goes by its printed numbers, and any other by place. */
static bool is_picked(const Settings *settings, const Collection *all, int index)
{
    const Entry *entry = collection_at(all, index);
    int number = collection_at(all, 0)->labels.number ? entry->labels.number : index + 1;
    return (!settings_has(settings, KEY_NUMBER) || number == settings_int(settings, KEY_NUMBER)) &&
           (!settings_has(settings, KEY_ID) ||
            g_ascii_strcasecmp(puzzle_id(&entry->graded.puzzle).text,
                               settings_text(settings, KEY_ID)) == 0);
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat a, b;
    return other && stat(one, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

Collection *read_picked(const Settings *settings, const char *source, GError **error)
{
    if (is_same_file(source, settings_text(settings, KEY_OUTPUT))) {
        error_set(error, ERROR_INPUT,
                  "%s would be written over its own puzzles; give -o another name", source);
        return NULL;
    }
    g_autoptr(Collection) all = collection_new();
    if (!puzzles_read(source, all, error))
        return NULL;
    if (!settings_has(settings, KEY_NUMBER) && !settings_has(settings, KEY_ID))
        return g_steal_pointer(&all);
    for (int i = 0; i < collection_count(all); i++)
        if (is_picked(settings, all, i)) {
            Collection *picked = collection_new();
            collection_add(picked, collection_at(all, i));
            return picked;
        }
    const Entry *first = collection_at(all, 0),
                *last = collection_at(all, collection_count(all) - 1);
    if (settings_has(settings, KEY_ID))
        error_set(error, ERROR_INPUT,
                  "%s has no puzzle with the id %s; `kropki check` lists the ids", first->file,
                  settings_text(settings, KEY_ID));
    else
        error_set(error, ERROR_INPUT, "%s has no puzzle %d; its numbers run from %d to %d",
                  first->file, settings_int(settings, KEY_NUMBER), MAX(first->labels.number, 1),
                  first->labels.number ? last->labels.number : collection_count(all));
    return NULL;
}
