#include "cli/usage.h"

#include <string.h>

enum { LINE_WIDTH = 79, HELP_INDENT = 6 };

static const char purpose[] = "make books, worksheets and newspaper columns of Kropki and sudoku";
static const char conventions[] =
    "Every key of a book, worksheet or daily file is also a flag, and the flag wins; --no-KEY "
    "takes a key away. A puzzle FILE "
    "may be - for standard input, or a link. Lengths carry a unit: mm, cm, in, pt or pc; 22p9 is "
    "picas and points.";
static const char statuses[] = "0 when done; 2 for wrong usage or input; 1 for any other failure, "
                               "a puzzle that fails its check included.";

/* What stands for the value: "N", "easy|medium|...". */
static char *setting_placeholder(const Setting *setting)
{
    static const char *const of_type[] = {
        [TYPE_TEXT] = "TEXT",
        [TYPE_PATH] = "PATH",
        [TYPE_YES_NO] = "[yes|no]",
        [TYPE_NUMBER] = "N",
        [TYPE_SIZE] = "N",
        [TYPE_LENGTH] = "LENGTH",
        [TYPE_PAPER] = "SIZE",
        [TYPE_DATE] = "DATE",
        [TYPE_DAY_RANGE] = "DAY",
        [TYPE_COLOUR] = "COLOUR",
        [TYPE_SCREEN_COLOUR] = "COLOUR",
        [TYPE_ISBN] = "ISBN",
        [TYPE_URL] = "URL",
        [TYPE_CELL] = "rNcN",
        [TYPE_SELECTION] = "N|DATE",
        [TYPE_PRICE] = "PRICE",
        [TYPE_CONDITION] = "NAME",
        [TYPE_NAME_PATTERN] = "PATTERN",
        [TYPE_OPERATIONS] = "SIGNS",
        [TYPE_SYMBOLS] = "NAME|LETTERS",
    };
    if (setting == &setting_table[KEY_LANGUAGE])
        return g_strdup("CODE|PATH");
    g_autofree char *one = setting->choices ? g_strjoinv("|", (char **)setting->choices)
                                            : g_strdup(of_type[setting->type]);
    return g_strconcat(one, setting_takes_many(setting) ? ",..." : "", NULL);
}

static char *describe(const Setting *setting, const char *help)
{
    return setting->fallback ? g_strdup_printf("%s Default: %s.", help, setting->fallback)
                             : g_strdup(help);
}

static void wrap(const char *text, int indent, GString *out)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);
    size_t column = 0;
    for (char **word = words; *word; word++) {
        if (column > 0 && column + 1 + strlen(*word) > LINE_WIDTH) {
            g_string_append_c(out, '\n');
            column = 0;
        }
        int space = column ? 1 : indent;
        g_string_append_printf(out, "%*s%s", space, "", *word);
        column += (size_t)space + strlen(*word);
    }
    g_string_append_c(out, '\n');
}

static void write_overview(GString *out)
{
    g_string_append_printf(out, "kropki: %s\n\nExamples:\n", purpose);
    FOR_EACH_COMMAND (job)
        if (job->fewest_arguments == 0 && usage_of(job)->examples[0])
            g_string_append_printf(out, "  kropki %s\n", usage_of(job)->examples[0]);
    g_string_append(out, "\nCommands:\n");
    FOR_EACH_COMMAND (job)
        g_string_append_printf(out, "  %-10s %s\n", job->name, job->summary);
    g_string_append(
        out, "\n`kropki COMMAND --help` lists a command's flags; --version gives the release.\n");
}

static void write_setting(const Job *job, const Setting *setting, GString *out)
{
    g_autofree char *placeholder = setting_placeholder(setting),
                    *text = describe(setting, usage_of_setting(job, setting));
    bool fits = strlen("  -- ") + strlen(setting->name) + strlen(placeholder) <= LINE_WIDTH;
    g_string_append_printf(out, "  --%s %s\n", setting->name,
                           fits                          ? placeholder
                           : setting_takes_many(setting) ? "NAME,..."
                                                         : "NAME");
    wrap(text, HELP_INDENT, out);
    if (!fits) {
        g_autofree char *names = g_strjoinv(", ", (char **)setting->choices),
                        *all = g_strdup_printf("From %s.", names);
        wrap(all, HELP_INDENT, out);
    }
}

/* The most used settings have been told already, so the heading only names them. */
static void write_topic(const Job *job, Topic topic, GString *out)
{
    g_autoptr(GString) above = g_string_new(""), body = g_string_new("");
    FOR_EACH_SETTING (setting) {
        if (setting->topic != topic || !(setting->scopes & job->scope))
            continue;
        if (g_strv_contains(usage_of(job)->most_used, setting->name))
            g_string_append_printf(above, "%s--%s", above->len ? ", " : " (also ", setting->name);
        else
            write_setting(job, setting, body);
    }
    if (body->len)
        g_string_append_printf(out, "\n%s%s%s:\n%s", topic_headings[topic], above->str,
                               above->len ? ")" : "", body->str);
}

void write_help(const Job *job, GString *out)
{
    if (!job) {
        write_overview(out);
        return;
    }
    const Usage *usage = usage_of(job);
    g_string_append_printf(out, "%s\n\nExamples:\n", job->summary);
    for (const char *const *example = usage->examples; *example; example++)
        g_string_append_printf(out, "  kropki %s\n", *example);
    g_autofree char *call = g_strdup_printf("kropki %s %s", job->name, usage->arguments);
    g_string_append_printf(out, "\nUsage: %s\n", g_strchomp(call));
    if (usage->most_used[0])
        g_string_append(out, "\nMost used:\n");
    for (const char *const *name = usage->most_used; *name; name++)
        write_setting(job, &setting_table[setting_find_for(*name, job->scope)], out);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        write_topic(job, topic, out);
    if (usage->flags[0].name)
        g_string_append(out, "\nFlags:\n");
    for (const Flag *flag = usage->flags; flag->name; flag++) {
        g_string_append_printf(out, "  --%s%s\n", flag->name, flag->value);
        wrap(flag->help, HELP_INDENT, out);
    }
    if (job->scope & ~FOR_NEW)
        wrap(conventions, 0, g_string_append_c(out, '\n'));
}

/* A line of roff: the request, and then text that means only itself. */
static void roff(GString *out, const char *request, const char *text)
{
    g_string_append(out, request);
    g_string_append(out, "\\&");
    for (; *text; text++) {
        const char *escaped = *text == '-'    ? "\\-"
                              : *text == '\'' ? "\\(aq"
                              : *text == '\\' ? "\\e"
                              : *text == '"'  ? "\\(dq"
                              : *text == '|'  ? "|\\:" /* a long list may break here */
                                              : NULL;
        g_string_append_len(out, escaped ? escaped : text, escaped ? -1 : 1);
    }
    g_string_append_c(out, '\n');
}

static void write_manual_setting(const Setting *setting, GString *out)
{
    g_autofree char *placeholder = setting_placeholder(setting),
                    *text = describe(setting, setting->help);
    g_autofree char *flag = g_strdup_printf("--%s %s", setting->name, placeholder);
    g_autoptr(GString) users = g_string_new("");
    FOR_EACH_COMMAND (job)
        if (setting->scopes & job->scope)
            g_string_append_printf(users, "%s%s", users->len ? ", " : "For ", job->name);
    if (setting->scopes & FOR_SECTION)
        g_string_append(users, ", and a book's sections");
    if (setting->scopes & FOR_PUZZLE)
        g_string_append(users, ", and a daily's [puzzle NAME]");
    g_string_append(users, setting->one_run ? "; as a flag only." : ".");
    roff(out, ".TP\n.B ", flag);
    roff(out, "", text);
    roff(out, "", users->str);
}

static void write_manual_command(const Job *job, GString *out)
{
    const Usage *usage = usage_of(job);
    g_autofree char *call = g_strdup_printf("kropki %s %s", job->name, usage->arguments);
    roff(out, ".TP\n.B ", call);
    roff(out, "", job->summary);
    g_autofree char *most_used = g_strjoinv(", --", (char **)usage->most_used),
                    *line = g_strdup_printf("Most used: --%s.", most_used);
    if (*most_used)
        roff(out, "", line);
    g_string_append(out, ".IP\n.nf\n");
    for (const char *const *example = usage->examples; *example; example++)
        roff(out, "kropki ", *example);
    g_string_append(out, ".fi\n");
    for (const Flag *flag = usage->flags; flag->name; flag++) {
        g_autofree char *text = g_strdup_printf("--%s%s: %s", flag->name, flag->value, flag->help);
        roff(out, ".IP\n", text);
    }
}

void write_manual(GString *out)
{
    g_string_append_printf(
        out, ".TH KROPKI 1 \"\" \"kropki " KROPKI_VERSION "\"\n.ad l\n.SH NAME\nkropki \\- %s\n",
        purpose);
    g_string_append(out, ".SH SYNOPSIS\n.B kropki\n.I COMMAND\n[\\fIFILE\\fR] [\\fIFLAGS\\fR]\n");
    roff(out, ".SH DESCRIPTION\n",
         "kropki deals graded puzzles, proves that each has one solution and needs no guessing, "
         "and typesets them. Besides Kropki it makes Sudoku, Consecutive, XV, Greater Than, Thermo "
         "and Killer: see --variant.");
    roff(out, "", conventions);
    g_string_append(out, ".SH COMMANDS\n");
    FOR_EACH_COMMAND (job)
        write_manual_command(job, out);
    g_string_append(out, ".SH OPTIONS\n");
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        roff(out, ".SS ", topic_headings[topic]);
        FOR_EACH_SETTING (setting)
            if (setting->topic == topic)
                write_manual_setting(setting, out);
    }
    roff(out, ".SH ENVIRONMENT\n.TP\n.B SOURCE_DATE_EPOCH\n",
         "Stands for the present time, so that output can repeat to the byte.");
    roff(out, ".TP\n.B KROPKI_DATA\n",
         "The folder that holds fonts/ and templates/, if not the installed one.");
    roff(out, ".TP\n.B LC_ALL, LC_PAPER, LANG\n",
         "The country chooses between A4 and Letter paper.");
    roff(out, ".SH EXIT STATUS\n", statuses);
}

/* The cases of a shell's switch on "JOB --FLAG". */
static void complete_choices(const Job *job, GString *out)
{
    FOR_EACH_SETTING (setting) {
        if (!setting->choices || !(setting->scopes & job->scope))
            continue;
        g_autofree char *choices = g_strjoinv(" ", (char **)setting->choices);
        g_string_append_printf(out, "        '%s --%s') words='%s' ;;\n", job->name, setting->name,
                               choices);
    }
}

void write_completion(GString *out)
{
    g_string_append(out, "_kropki() {\n    local word=${COMP_WORDS[COMP_CWORD]} words=\n"
                         "    if ((COMP_CWORD == 1)); then\n        words='--help --version");
    FOR_EACH_COMMAND (job)
        g_string_append_printf(out, " %s", job->name);
    g_string_append(out, "'\n    elif [[ $word == -* ]]; then\n        case ${COMP_WORDS[1]} in\n");
    FOR_EACH_COMMAND (job) {
        g_string_append_printf(out, "        %s) words='--help", job->name);
        FOR_EACH_SETTING (setting)
            if (setting->scopes & job->scope)
                g_string_append_printf(out, " --%s", setting->name);
        for (const Flag *flag = usage_of(job)->flags; flag->name; flag++)
            g_string_append_printf(out, " --%s", flag->name);
        g_string_append(out, "' ;;\n");
    }
    g_string_append(out, "        esac\n    else\n"
                         "        case \"${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]}\" in\n"
                         "        'new new') words=$(\"$1\" new | awk '/^  /{print $1}') ;;\n");
    FOR_EACH_COMMAND (job)
        complete_choices(job, out);
    g_string_append(
        out, "        esac\n    fi\n    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n}\n"
             "complete -o default -F _kropki kropki\n");
}
