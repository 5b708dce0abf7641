#include "cli/console.h"

#include "base/report.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

enum { PROGRESS_AFTER = 300 * 1000, PROGRESS_EVERY = 100 * 1000, MOST_WARNINGS = 50 };

static GHashTable *warned;
static GString *notes;
static bool on_terminal, progress_showing;
static gint64 next_progress;

static void clear_progress(void)
{
    if (progress_showing)
        (void)fputs("\r\033[K", stderr);
    progress_showing = false;
}

/* Messages quote users' files, which must not be able to command the terminal. */
static char *make_printable(char *text)
{
    for (char *c = text; *c; c++)
        if (g_ascii_iscntrl(*c) && *c != '\n')
            *c = ' ';
    return text;
}

void console_say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    clear_progress();
    (void)fprintf(stderr, "kropki: %s\n", make_printable(message));
}

static void on_warning(const char *message)
{
    if (g_hash_table_size(warned) > MOST_WARNINGS || !g_hash_table_add(warned, g_strdup(message)))
        return;
    console_say("warning: %s",
                g_hash_table_size(warned) > MOST_WARNINGS ? "there are more, not shown" : message);
}

static void on_note(const char *message)
{
    g_string_append_c(g_string_append(notes, message), '\n');
}

static void on_progress(const char *task, long done, long total)
{
    if (!on_terminal || g_get_monotonic_time() < next_progress)
        return;
    next_progress = g_get_monotonic_time() + PROGRESS_EVERY;
    progress_showing = true;
    (void)fprintf(stderr, "\r\033[K%s: %ld of %ld", task, done, total);
}

void console_start(void)
{
    static const Listener listener = {on_warning, on_note, on_progress};
    warned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    notes = g_string_new("");
    on_terminal = isatty(STDERR_FILENO);
    next_progress = g_get_monotonic_time() + PROGRESS_AFTER;
    report_listen(&listener);
}

bool console_print(GString *text, GError **error)
{
    clear_progress();
    bool written = fwrite(text->str, 1, text->len, stdout) == text->len && fflush(stdout) == 0;
    g_string_truncate(text, 0);
    return written || fail(error, "cannot write to standard output: %s", g_strerror(errno));
}

bool console_finish(GError **error)
{
    make_printable(notes->str);
    return console_print(notes, error);
}
