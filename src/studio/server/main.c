/* kropki-studio, which `kropki studio` runs. It is a program of its own so that the other commands
 * do not spend time on loading a web server. */
#include "host/native.h"
#include "jobs/jobs.h"
#include "studio/server/studio.h"
#include "studio/server/worker.h"

#include <gio/gio.h>
#include <glib-unix.h>
#include <locale.h>
#include <string.h>

enum { SWEEP_SECONDS = 15, LAST_REPLY_MILLISECONDS = 200 };

typedef struct {
    char *port, *share, **folders;
    gboolean no_browser;
} Flags;

static bool parse_flags(char **words, Flags *flags, StudioOptions *options, Context *context)
{
    const GOptionEntry entries[] = {
        {"port", .arg = G_OPTION_ARG_FILENAME, .arg_data = &flags->port},
        {"share", .arg = G_OPTION_ARG_FILENAME, .arg_data = &flags->share},
        {"no-browser", .arg = G_OPTION_ARG_NONE, .arg_data = &flags->no_browser},
        {G_OPTION_REMAINING, .arg = G_OPTION_ARG_FILENAME_ARRAY, .arg_data = &flags->folders},
        {0}};
    g_autoptr(GOptionContext) parser = g_option_context_new(NULL);
    g_option_context_set_help_enabled(parser, false);
    g_option_context_add_main_entries(parser, entries, NULL);
    g_auto(GStrv) rest = g_strdupv(words);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse_strv(parser, &rest, &error))
        return fail_input(context, "%s" REMEDY "`kropki studio --help` lists the flags",
                          error->message);
    gint64 port = -1;
    if (flags->port && !g_ascii_string_to_signed(flags->port, 10, 0, G_MAXUINT16, &port, NULL))
        return fail_input(
            context, "--port cannot be \"%s\"" REMEDY "give a number up to 65535, or 0 for any",
            flags->port);
    if (flags->folders && flags->folders[1])
        return fail_input(context, "\"%s\" is one argument too many" REMEDY "name one folder",
                          flags->folders[1]);
    options->port = (int)port;
    options->share = flags->share;
    options->folder = flags->folders ? flags->folders[0] : flags->share ? NULL : ".";
    return true;
}

static void say(void *data G_GNUC_UNUSED, const Diagnostic *diagnostic)
{
    (void)fprintf(stderr, "kropki: %s%s%s%s%s%s\n",
                  diagnostic->severity == SEVERITY_WARNING ? "warning: " : "",
                  diagnostic->origin.file ? diagnostic->origin.file : "",
                  diagnostic->origin.file ? ": " : "", diagnostic->message,
                  diagnostic->remedy ? "; " : "", diagnostic->remedy ? diagnostic->remedy : "");
}

static gboolean stop(void *loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

static void stop_soon(void *loop)
{
    g_timeout_add(LAST_REPLY_MILLISECONDS, stop, loop);
}

static gboolean sweep(void *studio)
{
    studio_sweep(studio);
    return G_SOURCE_CONTINUE;
}

static void serve(StudioOptions *options, bool opens_browser, Context *context)
{
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, false);
    /* An ignored one, as under nohup, stays so. */
    for (size_t i = 0; i < G_N_ELEMENTS(interrupts); i++)
        if (signal(interrupts[i], SIG_IGN) != SIG_IGN)
            g_unix_signal_add(interrupts[i], stop, loop);
    options->quit = stop_soon;
    options->data = loop;
    Studio *studio = studio_start(options, context);
    if (!studio)
        return;
    g_autofree char *link = studio_link(studio);
    puts(link);
    (void)fflush(stdout);
    tell(context, options->share
                      ? "Whoever has this link can use the studio. Press Ctrl+C to stop it."
                      : "The studio is at this link. Press Ctrl+C to stop it.");
    if (opens_browser && !g_app_info_launch_default_for_uri(link, NULL, NULL))
        warn(context, "no browser could be opened" REMEDY "open the link yourself");
    g_timeout_add_seconds(SWEEP_SECONDS, sweep, studio);
    g_main_loop_run(loop);
    studio_stop(studio);
}

int main(int count, char **words)
{
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    if (count == 2 && strcmp(words[1], WORKER_FLAG) == 0)
        return worker_main(words[0]);
    (void)setlocale(LC_CTYPE, "C.UTF-8"); /* for the names in a zip file */
    g_autoptr(Host) host = host_from_environment(count > 0 ? words[0] : "kropki-studio");
    g_autoptr(Context) context = context_new(host, &(Listener){.diagnostic = say});
    g_autofree char *program = g_build_filename(host->program_folder, "kropki-studio", NULL);
    StudioOptions options = {.worker_program = program, .limits = studio_usual_limits(host->cores)};
    Flags flags = {0};
    if (parse_flags(words, &flags, &options, context))
        serve(&options, !flags.no_browser, context);
    g_free(flags.port);
    g_free(flags.share);
    g_strfreev(flags.folders);
    return job_exit_status(context);
}
