/* The command line: it turns words into settings, runs a job, and prints what that has to say. */
#include "base/text.h"
#include "cli/console.h"
#include "cli/usage.h"
#include "host/native.h"

#include <errno.h>
#include <fontconfig/fontconfig.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const Job *find_job(const char *name, Context *context)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    FOR_EACH_COMMAND (job) {
        if (strcmp(name, job->name) == 0)
            return job;
        g_ptr_array_add(names, (char *)job->name);
    }
    g_ptr_array_add(names, NULL);
    const char *nearest = text_nearest(name, (const char *const *)names->pdata);
    g_autofree char *all = g_strjoinv(", ", (char **)names->pdata);
    if (nearest)
        fail_input(context, "there is no command \"%s\"" REMEDY "did you mean %s?", name, nearest);
    else
        fail_input(context, "there is no command \"%s\"" REMEDY "use one of %s, or --help", name,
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

static void write_help_on(const char *topic, GString *out, Context *context)
{
    const Job *job = NULL;
    if (g_strcmp0(topic, "man") == 0)
        write_manual(out);
    else if (g_strcmp0(topic, "bash-completion") == 0)
        write_completion(out);
    else if (!topic || *topic == '-' || (job = find_job(topic, context)))
        write_help(job, out);
}

/* False if the words ask for a job, and not for help or the version. */
static bool answer_question(char **words, Console *console, Context *context)
{
    g_autoptr(GString) text = g_string_new("");
    if (!*words) {
        write_help(NULL, text);
        fail_input(context, "name a command\n\n%s", g_strchomp(text->str));
        return true;
    }
    if (has_word(words, "--version"))
        g_string_append(text, "kropki " KROPKI_VERSION "\n");
    else if (strcmp(*words, "help") == 0)
        write_help_on(words[1], text, context);
    else if (has_word(words, "--help") || has_word(words, "-h"))
        write_help_on(*words, text, context);
    else
        return false;
    TextSink sink = console_sink(console);
    sink_flush(&sink, text, context);
    return true;
}

/* Takes the product. Freeing it drops whatever was written but not committed. */
static void store(Product *product, Console *console, Context *context)
{
    TextSink sink = console_sink(console);
    if (product_is_only_shown(product))
        console_notes_aside(console, context);
    else
        interrupts_hold(context);
    product_store(product, &sink, context);
    product_free(product);
    interrupts_release();
}

/* It returns only if it fails. */
static void run_studio(char **words, Context *context)
{
    g_autofree char *program =
        g_build_filename(context->host->program_folder, "kropki-studio", NULL);
    words[0] = program;
    execv(program, words);
    fail(context, "cannot run %s: %s" REMEDY "build or install it beside kropki", program,
         g_strerror(errno));
}

static void run_job(char **words, Console *console, Context *context)
{
    const Job *job = console->job = find_job(words[0], context);
    if (job && !job->make)
        run_studio(words, context);
    if (context_failed(context) || !job)
        return;
    g_autoptr(Settings) settings = settings_new(job->scope);
    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    if (!parse_arguments(job, words + 1, settings, arguments, context))
        return;
    console->has_file = job->reads_settings_file && arguments->pdata[0];
    JobInput input = {settings, (const char *const *)arguments->pdata, RUN_PRINT};
    Product *product = job_run(job, input, context);
    if (product)
        store(product, console, context);
}

int main(int count, char **words)
{
    (void)signal(SIGXFSZ, SIG_IGN);        /* a file-size limit is then an error like a full disk */
    FcConfig *no_fonts = FcConfigCreate(); /* or Pango spends time on listing the machine's */
    FcConfigSetCurrent(no_fonts);
    FcConfigDestroy(no_fonts);
    Console console;
    Listener listener = console_start(&console);
    g_autoptr(Host) host = host_from_environment(count > 0 ? words[0] : "kropki");
    g_autoptr(Context) context = context_new(host, &listener);
    char **after_name = count > 0 ? words + 1 : words;
    if (!answer_question(after_name, &console, context))
        run_job(after_name, &console, context);
    return console_finish(&console, context);
}
