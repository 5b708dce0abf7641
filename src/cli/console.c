#include "cli/console.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { PROGRESS_AFTER = 300 * 1000, PROGRESS_EVERY = 100 * 1000 }; /* microseconds */

static void clear_progress(Console *console)
{
    if (console->progress_showing)
        (void)fputs("\r\033[K", stderr);
    console->progress_showing = false;
}

static void append_flag(GString *line, const char *key)
{
    if (strcmp(key, "output") == 0)
        g_string_append(line, "-o");
    else
        g_string_append_printf(line, "--%s", key);
}

static void append_place(GString *line, const Origin *origin)
{
    if (origin->direct)
        append_flag(line, origin->key);
    else if (origin->file && origin->line)
        g_string_append_printf(line, "%s:%d", origin->file, origin->line);
    else if (origin->file)
        g_string_append(line, origin->file);
    if (origin_is_place(origin))
        g_string_append(line, ": ");
}

static bool is_flag(const Job *job, const char *name, bool any_setting)
{
    int key = job ? setting_find_for(name, job->scope) : -1;
    return key >= 0 && setting_table[key].scopes & job->scope &&
           (any_setting || setting_table[key].one_run);
}

/* A setting in backquotes is shown as its flag: any setting, or only one that no file can hold. */
static void append_worded(GString *line, const Job *job, const char *text, bool any_setting)
{
    while (*text) {
        const char *close = *text == '`' ? strchr(text + 1, '`') : NULL;
        g_autofree char *name = close ? g_strndup(text + 1, (gsize)(close - text - 1)) : NULL;
        if (name && is_flag(job, name, any_setting)) {
            append_flag(line, name);
            text = close + 1;
        } else {
            g_string_append_c(line, *text++);
        }
    }
}

/* Messages quote users' files, which must not be able to command the terminal. */
static void make_printable(GString *line)
{
    for (char *c = line->str; *c; c++)
        if (g_ascii_iscntrl(*c) && *c != '\n')
            *c = ' ';
}

/* "file:line: message; remedy" */
static GString *word(const Console *console, const Diagnostic *diagnostic)
{
    GString *line = g_string_new(diagnostic->severity == SEVERITY_WARNING ? "warning: " : "");
    if (diagnostic_is_error(diagnostic))
        append_place(line, &diagnostic->named_by);
    if (diagnostic->severity != SEVERITY_NOTE)
        append_place(line, &diagnostic->origin);
    append_worded(line, console->job, diagnostic->message, false);
    if (diagnostic->remedy)
        append_worded(g_string_append(line, "; "), console->job, diagnostic->remedy,
                      !console->has_file);
    make_printable(line);
    return g_string_append_c(line, '\n');
}

static void say_aside(Console *console, const Diagnostic *diagnostic)
{
    g_autoptr(GString) line = word(console, diagnostic);
    clear_progress(console);
    (void)fprintf(stderr, "kropki: %s", line->str);
}

static void on_diagnostic(void *console, const Diagnostic *diagnostic)
{
    if (diagnostic->severity == SEVERITY_WARNING)
        say_aside(console, diagnostic);
}

static void on_progress(void *data, const char *task, long done, long total)
{
    Console *console = data;
    if (!console->on_terminal || g_get_monotonic_time() < console->next_progress)
        return;
    console->next_progress = g_get_monotonic_time() + PROGRESS_EVERY;
    console->progress_showing = true;
    (void)fprintf(stderr, "\r\033[K%s: %ld of %ld", task, done, total);
}

Listener console_start(Console *console)
{
    *console = (Console){.on_terminal = isatty(STDERR_FILENO),
                         .next_progress = g_get_monotonic_time() + PROGRESS_AFTER};
    return (Listener){on_diagnostic, on_progress, console};
}

static bool print(void *console, const char *text, size_t length, Context *context)
{
    clear_progress(console);
    if (fwrite(text, 1, length, stdout) == length && fflush(stdout) == 0)
        return true;
    return fail(context, "cannot write to standard output: %s", g_strerror(errno));
}

TextSink console_sink(Console *console)
{
    return (TextSink){print, console};
}

void console_notes_aside(Console *console, const Context *context)
{
    for (; console->notes_from < context_count(context); console->notes_from++)
        if (context_diagnostic(context, console->notes_from)->severity == SEVERITY_NOTE)
            say_aside(console, context_diagnostic(context, console->notes_from));
}

static bool is_tagged(const Diagnostic *diagnostic, const char *tag)
{
    return diagnostic->tag && strcmp(diagnostic->tag[0], tag) == 0;
}

/* A rebuild with the same settings has been told of in full before, so only its changes are news.
 */
static void print_summary(Console *console, Context *context)
{
    bool is_brief = false;
    for (int i = 0; i < context_count(context); i++)
        is_brief |= is_tagged(context_diagnostic(context, i), "rebuilt");
    for (int i = console->notes_from; i < context_count(context) && !context_failed(context); i++) {
        const Diagnostic *note = context_diagnostic(context, i);
        if (note->severity != SEVERITY_NOTE ||
            (is_brief && !is_tagged(note, "change") && !is_tagged(note, "rebuilt")))
            continue;
        g_autoptr(GString) line = word(console, note);
        print(console, line->str, line->len, context);
    }
}

int console_finish(Console *console, Context *context)
{
    clear_progress(console);
    print_summary(console, context);
    for (int i = 0; i < context_count(context); i++)
        if (diagnostic_is_error(context_diagnostic(context, i)))
            say_aside(console, context_diagnostic(context, i));
    return job_exit_status(context);
}
