#include "base/data.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/console.h"

#include <signal.h>
#include <string.h>

static const Command *find_command(const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (const Command *command = commands; command->name; command++) {
        if (strcmp(name, command->name) == 0)
            return command;
        g_ptr_array_add(names, (char *)command->name);
    }
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(name, (const char *const *)names->pdata);
    g_autofree char *all = g_strjoinv(", ", (char **)names->pdata);
    if (nearest)
        error_set(error, ERROR_INPUT, "there is no command \"%s\"; did you mean %s?", name,
                  nearest);
    else
        error_set(error, ERROR_INPUT, "there is no command \"%s\"; use one of %s, or --help", name,
                  all);
    return NULL;
}

static bool has_word(char **words, const char *word)
{
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (strcmp(*words, word) == 0)
            return true;
    return false;
}

static bool show_help(const char *topic, GError **error)
{
    g_autoptr(GString) out = g_string_new("");
    const Command *command = NULL;
    if (g_strcmp0(topic, "man") == 0)
        write_manual(out);
    else if (g_strcmp0(topic, "bash-completion") == 0)
        write_completion(out);
    else if (!topic || *topic == '-' || (command = find_command(topic, error)))
        write_help(command, out);
    return out->len > 0 && console_print(out, error);
}

static bool run(char **words, GError **error)
{
    g_autoptr(GString) text = g_string_new("");
    if (!*words) {
        write_help(NULL, text);
        return fail_input(error, "name a command\n\n%s", g_strchomp(text->str));
    }
    if (has_word(words, "--version"))
        return console_print(g_string_append(text, "kropki " KROPKI_VERSION "\n"), error);
    if (strcmp(*words, "help") == 0)
        return show_help(words[1], error);
    if (has_word(words, "--help") || has_word(words, "-h"))
        return show_help(*words, error);
    const Command *command = find_command(*words, error);
    if (!command)
        return false;
    g_autoptr(Settings) settings = settings_new(command->scope);
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    return parse_arguments(command, words + 1, settings, arguments, error) &&
           command->run(settings, (const char *const *)arguments->pdata, error) &&
           console_finish(error);
}

/* The locale is never set, so that numbers in files always have a point, and messages one language.
 */
int main(int count, char **words)
{
    (void)signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then an error like a full disk */
    console_start();
    if (count > 0)
        data_set_program(words[0]);
    g_autoptr(GError) error = NULL;
    if (run(count > 0 ? words + 1 : words, &error))
        return 0;
    g_assert(error);
    console_say("%s", error->message);
    return error->code;
}
