/* Every job, called as a front end calls it: many times in one process. */
#include "base/text.h"
#include "jobs/jobs.h"
#include "print/press/printer.h"
#include "support/harness.h"

#include <fontconfig/fontconfig.h>
#include <glib/gstdio.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>

/* A job, its argument, and its settings as key=value. */
typedef struct {
    const char *job, *argument, *settings;
} Call;

static const Call calls[] = {
    {"book", NULL,
     "size=6 count=12 seed=1 hints=yes printer=kdp cover=yes formats=pdf,svg output=made"},
    {"worksheet", NULL,
     "pupils=3 seed=1 demonstration=yes formats=pdf,svg,png resolution=40 output=made"},
    {"daily", NULL, "days=3 seed=1 size=6 width=85.5mm parts=yes formats=pdf,eps,svg output=made"},
    {"new", NULL, ""},
    {"generate", NULL, "size=6 count=200 seed=1"},
    {"check", "../in.jsonl", ""},
    {"explain", "../in.jsonl", "number=1 output=made/steps.pdf"},
    {"explain", "../in.jsonl", "json=yes"},
    {"draw", "../in.jsonl", "number=2 output=made/one.svg"},
    {"convert", "../in.jsonl", "to=sudokupad output=made/links.txt"},
    {"play", "../in.jsonl", "output=made"},
};

static Product *make(const Call *call, RunMode mode, Context *context)
{
    const Job *job = job_named(call->job);
    g_autoptr(Settings) settings = settings_new(job->scope);
    g_auto(GStrv) pairs = g_strsplit(call->settings, " ", -1);
    for (char **pair = pairs; *pair; pair++) {
        char *value = strchr(*pair, '=');
        *value++ = '\0';
        assert_true(
            settings_set(settings, (Key)setting_find_for(*pair, job->scope), value, context));
    }
    return job_run(job, (JobInput){settings, (const char *[]){call->argument, NULL}, mode},
                   context);
}

static bool gather(void *shown, const char *text, size_t length, Context *context G_GNUC_UNUSED)
{
    g_string_append_len(shown, text, (gssize)length);
    return true;
}

/* Runs it in a new folder, and leaves what the command line would print there as "shown". */
static bool run_in(const char *folder, const Call *call, Context *context)
{
    assert_int_equal(g_mkdir_with_parents(folder, 0777) + g_chdir(folder), 0);
    g_autoptr(GString) shown = g_string_new("");
    Product *product = make(call, RUN_PRINT, context);
    bool stored = product && product_store(product, &(TextSink){gather, shown}, context);
    product_free(product);
    for (int i = 0; i < context_count(context); i++)
        if (context_diagnostic(context, i)->severity == SEVERITY_NOTE)
            g_string_append_printf(shown, "%s\n", context_diagnostic(context, i)->message);
    if (stored)
        write_file("shown", shown->str);
    assert_int_equal(g_chdir(".."), 0);
    return stored;
}

static void run_program_in(const char *folder, const Call *call)
{
    ok("mkdir %s; cd %s; kropki %s %s $(for pair in %s; do echo \"--$pair\"; done) > shown", folder,
       folder, call->job, call->argument ? call->argument : "", call->settings);
}

static void write_puzzles(void)
{
    ok("kropki generate --size 6 --one-two either --count 4 --seed 1 > in.jsonl");
}

TEST(every_job_is_tried_here_and_has_an_example_in_the_help)
{
    for (const Job *job = jobs; job->name; job++) {
        bool tried = false;
        for (size_t i = 0; i < G_N_ELEMENTS(calls); i++)
            tried |= strcmp(calls[i].job, job->name) == 0;
        assert_true(tried);
        assert_says(ok("kropki %s --help", job->name), format("Examples:\n  kropki %s", job->name));
    }
}

static int open_descriptors(void)
{
    int count = 0;
    g_autoptr(GDir) directory = g_dir_open("/dev/fd", 0, NULL);
    while (g_dir_read_name(directory))
        count++;
    return count;
}

static void process_handler(int signal G_GNUC_UNUSED)
{
}

/* The second time, the process has a locale with a decimal comma. */
TEST(each_job_run_twice_in_one_process_gives_the_bytes_of_the_program)
{
    write_puzzles();
    ok("mkdir locales; localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8");
    g_setenv("LOCPATH", keep(g_canonicalize_filename("locales", NULL), g_free), true);
    FcConfig *fonts = FcConfigGetCurrent();
    assert_ptr_not_equal(signal(SIGTERM, process_handler), SIG_ERR);
    int descriptors = open_descriptors();
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        assert_true(run_in("first", &calls[i], new_context()));
        assert_non_null(setlocale(LC_ALL, "de_DE.UTF-8"));
        assert_string_equal(format("%.1f", 0.5), "0,5");
        assert_true(run_in("second", &calls[i], new_context()));
        assert_non_null(setlocale(LC_ALL, "C"));
        run_program_in("program", &calls[i]);
        ok("test -s first/shown -o -d first/made; diff -r first second >&2; diff -r first program "
           ">&2; rm -r first second program");
    }
    g_unsetenv("LOCPATH");
    assert_int_equal(open_descriptors(), descriptors);
    assert_ptr_equal(FcConfigGetCurrent(), fonts);
    assert_ptr_equal(signal(SIGTERM, SIG_DFL), process_handler);
}

/* Cancels its run at the so-manyth report of progress, and counts them. */
typedef struct {
    Context *context;
    int reports, cancel_at;
} Canceller;

static void count_progress(void *data, const char *task G_GNUC_UNUSED, long done G_GNUC_UNUSED,
                           long total G_GNUC_UNUSED)
{
    Canceller *canceller = data;
    if (++canceller->reports == canceller->cancel_at)
        context_cancel(canceller->context);
}

static bool run_until(const char *folder, const Call *call, Canceller *canceller)
{
    Listener listener = {.progress = count_progress, .data = canceller};
    canceller->context =
        keep(context_new(new_context()->host, &listener), (GDestroyNotify)context_free);
    return run_in(folder, call, canceller->context);
}

/* `make test-sanitized` also finds any memory that a cancelled job leaves behind. */
TEST(a_job_cancelled_at_any_point_leaves_nothing_and_the_next_is_unharmed)
{
    enum { POINTS = 9 };
    write_puzzles();
    int descriptors = open_descriptors(), cancelled = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        Canceller whole = {0};
        assert_true(run_until("before", &calls[i], &whole));
        /* The points crowd towards the end, where pages are set and files are written. */
        for (int point = 0; point < MIN(POINTS, whole.reports); point++, cancelled++) {
            int from_end = (whole.reports - 1) >> point;
            Canceller part = {.cancel_at = whole.reports - (point == POINTS - 1 ? 0 : from_end)};
            assert_false(run_until("after", &calls[i], &part));
            assert_says(first_error(part.context), "interrupted");
            assert_int_equal(part.reports, part.cancel_at);
            assert_string_equal(ok("find after -type f"), "");
        }
        assert_true(run_in("after", &calls[i], new_context()));
        ok("diff -r before after >&2; rm -r before after");
    }
    assert_in_range(cancelled, 4 * POINTS, G_MAXINT);
    assert_int_equal(open_descriptors(), descriptors);
}

typedef struct {
    const Call *call;
    Context *context;
    GChecksum *digest;
} Worker;

static void *render_all(void *data)
{
    Worker *worker = data;
    g_autoptr(Product) product = make(worker->call, RUN_PREVIEW, worker->context);
    for (int i = 0; product && i < product_count(product); i++) {
        g_autoptr(GBytes) bytes = product_render(product_file(product, i), worker->context);
        g_checksum_update(worker->digest, g_bytes_get_data(bytes, NULL),
                          (gssize)g_bytes_get_size(bytes));
    }
    return NULL;
}

static Worker new_worker(const Call *call)
{
    return (Worker){call, new_context(),
                    keep(g_checksum_new(G_CHECKSUM_MD5), (GDestroyNotify)g_checksum_free)};
}

TEST(jobs_on_several_threads_at_once_give_what_each_gives_alone)
{
    enum { LAYOUTS = 3 };
    Worker alone[LAYOUTS], together[LAYOUTS];
    GThread *threads[LAYOUTS];
    for (int i = 0; i < LAYOUTS; i++) {
        alone[i] = new_worker(&calls[i]);
        together[i] = new_worker(&calls[i]);
        render_all(&alone[i]);
    }
    for (int i = 0; i < LAYOUTS; i++)
        threads[i] = g_thread_new(NULL, render_all, &together[i]);
    for (int i = 0; i < LAYOUTS; i++)
        g_thread_join(threads[i]);
    for (int i = 0; i < LAYOUTS; i++) {
        assert_string_equal(first_error(together[i].context), "");
        assert_string_equal(g_checksum_get_string(together[i].digest),
                            g_checksum_get_string(alone[i].digest));
    }
}

static void assert_same_bytes(GBytes *taken, const char *path)
{
    g_autoptr(GBytes) bytes = taken;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    assert_true(bytes && file);
    g_autoptr(GBytes) stored = g_mapped_file_get_bytes(file);
    assert_true(g_bytes_equal(bytes, stored));
}

TEST(a_preview_writes_nothing_and_shows_the_page_that_a_build_stores)
{
    static const struct {
        Call call;
        const char *file;
        int page;
        const char *stored;
    } previews[] = {
        {{"book", NULL, "size=6 count=4 seed=1 output=made"}, "book.pdf", 4, "pages/005.png"},
        {{"worksheet", NULL, "pupils=2 seed=1 output=made"}, "worksheets.pdf", 1, "pages/002.png"},
        {{"daily", NULL, "days=2 seed=1 output=made"}, "2027-01-16.pdf", 0, "2027-01-16.png"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(previews); i++) {
        Context *context = new_context();
        Call call = previews[i].call;
        g_autoptr(Product) product = make(&call, RUN_PREVIEW, context);
        const ProductFile *file = product_find(product, previews[i].file);
        GBytes *png = product_preview(file, previews[i].page, FILE_PNG, 50, context);
        assert_string_equal(ok("ls -A"), "");
        call.settings = format("%s formats=png resolution=50", call.settings);
        run_program_in("program", &call);
        assert_same_bytes(png, format("program/made/%s", previews[i].stored));
        assert_null(product_preview(file, 999, FILE_PNG, 50, context));
        assert_says(first_error(context), "no page 1000");
        ok("rm -r program");
    }
}

TEST(a_preview_keeps_the_saved_puzzles_and_does_not_lock_their_folder)
{
    ok("kropki book --size 6 --count 4 -o made");
    Context *context = new_context();
    g_autoptr(Product) product =
        make(&(Call){"book", NULL, "size=6 count=4 title=Other output=made"}, RUN_PREVIEW, context);
    assert_same_bytes(product_render(product_find(product, "puzzles.jsonl"), context),
                      "made/puzzles.jsonl");
    ok("kropki book --size 6 --count 4 -o made");
}

TEST(a_diagnostic_gives_its_key_section_file_line_message_and_remedy)
{
    write_file("in.jsonl", "# A remark\n{\"size\":3}\n");
    write_file("book.kropki",
               "title = Dots\n[section A]\n[section B]\nsize = 12\n[section C]\nfrom = in.jsonl\n");
    Context *context = new_context();
    assert_null(make(&(Call){"book", "book.kropki", "language=xx"}, RUN_PRINT, context));
    assert_int_equal(context_count(context), 3);

    const Diagnostic *size = context_diagnostic(context, 0);
    assert_int_equal(size->severity, SEVERITY_BAD_INPUT);
    assert_string_equal(size->origin.key, "size");
    assert_int_equal(size->origin.section, 2);
    assert_string_equal(size->origin.file, "book.kropki");
    assert_int_equal(size->origin.line, 4);
    assert_string_equal(size->message, "size cannot be \"12\"");
    assert_string_equal(size->remedy, "use a number from 4 to 9");

    const Diagnostic *language = context_diagnostic(context, 1);
    assert_true(language->origin.direct && !language->origin.file);
    assert_string_equal(language->origin.key, "language");

    const Diagnostic *from = context_diagnostic(context, 2);
    assert_string_equal(from->origin.key, "from");
    assert_int_equal(from->origin.section, 3);
    assert_string_equal(from->origin.file, "in.jsonl");
    assert_int_equal(from->origin.line, 2);
    assert_string_equal(from->named_by.file, "book.kropki");
    assert_int_equal(from->named_by.line, 6);
}

TEST(a_users_text_cannot_pass_for_a_remedy_and_no_job_reads_an_input_it_was_not_given)
{
    Context *context = new_context();
    warn(context, "about %s" REMEDY "do %s", "a" REMEDY "b", "this");
    assert_string_equal(context_diagnostic(context, 0)->message, "about a" REMEDY "b");
    assert_string_equal(context_diagnostic(context, 0)->remedy, "do this");
    assert_null(make(&(Call){"check", "-", ""}, RUN_PREVIEW, context));
    assert_says(first_error(context), "no standard input");
}

TEST(every_choice_in_the_table_is_one_that_its_job_knows)
{
    ok("kropki convert 'https://puzz.link/p?kropki/4/4/daf4k43k' --to jsonl > in.jsonl");
    ok("kropki generate --variant sudoku > plain.jsonl");
    for (const char *const *to = setting_table[KEY_TO].choices; *to; to++)
        ok("kropki convert %s.jsonl --to %s | kropki check -", strlen(*to) <= 3 ? "plain" : "in",
           *to);
    for (const char *const *name = setting_table[KEY_FORMATS].choices; *name; name++)
        assert_true(text_find(*name, file_format_names) >= 0);
    for (const char *const *code = setting_table[KEY_PRINTER].choices; *code; code++)
        assert_non_null(printer_named(*code, BINDING_PAPERBACK));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_job_is_tried_here_and_has_an_example_in_the_help),
        IN_SCRATCH(each_job_run_twice_in_one_process_gives_the_bytes_of_the_program),
        IN_SCRATCH(a_job_cancelled_at_any_point_leaves_nothing_and_the_next_is_unharmed),
        IN_SCRATCH(jobs_on_several_threads_at_once_give_what_each_gives_alone),
        IN_SCRATCH(a_preview_writes_nothing_and_shows_the_page_that_a_build_stores),
        IN_SCRATCH(a_preview_keeps_the_saved_puzzles_and_does_not_lock_their_folder),
        IN_SCRATCH(a_diagnostic_gives_its_key_section_file_line_message_and_remedy),
        IN_SCRATCH(
            a_users_text_cannot_pass_for_a_remedy_and_no_job_reads_an_input_it_was_not_given),
        IN_SCRATCH(every_choice_in_the_table_is_one_that_its_job_knows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
