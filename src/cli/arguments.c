#include "cli/usage.h"

#include "base/measure.h"
#include "base/text.h"

#include <string.h>

static bool refuse_flag(const Job *job, const char *name, Context *context)
{
    g_autofree char *excerpt = text_excerpt(name);
    int nearest = setting_nearest(name, job->scope, false);
    g_autofree char *guess =
        nearest < 0 ? g_strdup("")
                    : g_strdup_printf("did you mean --%s? ", setting_table[nearest].name);
    return fail_input(
        context, "there is no flag \"--%s\" here" REMEDY "%s`kropki %s --help` lists the flags",
        excerpt, guess, job->name);
}

/* A switch takes the next word only if that is one of its values, or a slip for one. */
static bool stands_alone(const Setting *setting, const char *next)
{
    return setting_is_switch(setting) &&
           (!next || (parse_yes_no(next) < 0 && !(setting->choices && g_ascii_isalpha(*next) &&
                                                  text_nearest(next, setting->choices))));
}

/* Takes the flag at `*words`, and its value if that is the next word, and moves past them. */
static bool parse_flag(const Job *job, char ***words, Settings *settings, Context *context)
{
    const char *flag = *(*words)++, *next = **words;
    bool is_short = flag[1] != '-';
    const char *start = flag + (is_short ? 1 : 2), *sign = strchr(start, '=');
    g_autofree char *typed = g_utf8_make_valid(start, sign ? sign - start : -1);
    g_autofree char *name = text_to_key(is_short && strcmp(typed, "o") == 0 ? "output" : typed);
    int positive =
        g_str_has_prefix(name, "no-") ? setting_find_for(name + strlen("no-"), job->scope) : -1;
    bool negated = positive >= 0 && !sign;
    int key = negated ? positive : setting_find_for(name, job->scope);
    if (key < 0 || !(setting_table[key].scopes & job->scope))
        return refuse_flag(job, name, context);

    if (negated && !setting_is_switch(&setting_table[key])) {
        settings_unset(settings, (Key)key);
        return true;
    }
    const char *value = NULL;
    if (negated)
        value = "no";
    else if (sign)
        value = sign + 1;
    else if (stands_alone(&setting_table[key], next))
        value = "yes";
    else if (next && !g_str_has_prefix(next, "--"))
        value = *(*words)++;
    if (!value || !*value)
        return fail_input(context, "--%s needs a value", setting_table[key].name);
    return settings_set(settings, (Key)key, value, context);
}

static bool check_count(const Job *job, const GPtrArray *arguments, Context *context)
{
    const char *usage = usage_of(job)->arguments;
    int count = (int)arguments->len - 1;
    if (count > job->most_arguments)
        return fail_input(context,
                          "\"%s\" is one argument too many" REMEDY "usage: kropki %s %s [FLAGS]",
                          (char *)arguments->pdata[job->most_arguments], job->name, usage);
    return count >= job->fewest_arguments ||
           fail_input(context,
                      "name a puzzle file, a link, or - for standard input" REMEDY
                      "usage: kropki %s %s",
                      job->name, usage);
}

bool parse_arguments(const Job *job, char **words, Settings *settings, GPtrArray *arguments,
                     Context *context)
{
    bool good = true;
    for (bool flags = true; *words;) {
        if (flags && strcmp(*words, "--") == 0) {
            flags = false;
            words++;
        } else if (flags && (*words)[0] == '-' && (*words)[1]) {
            good &= parse_flag(job, &words, settings, context);
        } else {
            g_ptr_array_add(arguments, *words++);
        }
    }
    g_ptr_array_add(arguments, NULL);
    /* An unknown flag's value looks like an argument, so after one the count means nothing. */
    return good && check_count(job, arguments, context);
}
