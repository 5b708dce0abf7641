#include "support/harness.h"

#include "host/native.h"
#include "print/picture/bitmap.h"

#include "base/date.h"
#include "io/formats/collection.h"
#include "jobs/common/source.h"

#include <glib/gstdio.h>
#include <math.h>
#include <sys/wait.h>

typedef struct {
    void *thing;
    GDestroyNotify destroy;
} Kept;

static GArray *kept;
static char *scratch;
static struct {
    GBytes *file;
    char **pages;
} last_pdf;

/* `ONLY='pattern*' make run-test_book` runs just the cases with such a name. */
__attribute__((constructor)) static void choose_cases(void)
{
    cmocka_set_test_filter(g_getenv("ONLY"));
}

void *keep(void *thing, GDestroyNotify destroy)
{
    g_array_append_vals(kept, &(Kept){thing, destroy}, 1);
    return thing;
}

/* Declares `text`, made from the caller's format and the arguments after it. */
#define FORMATTED(text, format)                                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    const char *(text) = keep(g_strdup_vprintf(format, arguments), g_free);                        \
    va_end(arguments)

const char *format(const char *format, ...)
{
    FORMATTED(text, format);
    return text;
}

Context *new_context(void)
{
    g_autoptr(Host) native = host_from_environment("kropki");
    Host *host = keep(g_new(Host, 1), (GDestroyNotify)host_free);
    *host = (Host){.cmyk_profile = native->cmyk_profile,
                   .draw_svg = native->draw_svg,
                   .data_folder = g_strdup(g_getenv("KROPKI_DATA")),
                   .now = g_date_time_new_from_unix_utc(1800000000),
                   .today = date_from(2027, 1, 15),
                   .cores = 2};
    return keep(context_new(host, NULL), (GDestroyNotify)context_free);
}

const char *first_error(const Context *context)
{
    for (int i = 0; i < context_count(context); i++) {
        const Diagnostic *each = context_diagnostic(context, i);
        if (diagnostic_is_error(each))
            return format("%s:%d: %s; %s", each->origin.file ? each->origin.file : "",
                          each->origin.line, each->message, each->remedy ? each->remedy : "");
    }
    return "";
}

int scratch_enter(void **state G_GNUC_UNUSED)
{
    kept = g_array_new(false, false, sizeof(Kept));
    last_pdf.file = NULL;
    scratch = g_dir_make_tmp("kropki-test-XXXXXX", NULL);
    return scratch && g_getenv("KROPKI") && g_getenv("KROPKI_DATA") ? g_chdir(scratch) : -1;
}

int scratch_leave(void **state G_GNUC_UNUSED)
{
    int status = g_chdir("/") + run("rm -rf '%s'", scratch).status;
    for (guint i = kept->len; i > 0; i--)
        g_array_index(kept, Kept, i - 1).destroy(g_array_index(kept, Kept, i - 1).thing);
    g_array_unref(kept);
    g_free(scratch);
    return status;
}

Result run(const char *format, ...)
{
    FORMATTED(command, format);
    g_autofree char *script = g_strconcat(
        "set -eo pipefail; PATH=${KROPKI%/*}:$PATH; ROOT=$KROPKI_DATA; unset KROPKI_DATA\n"
        "export SOURCE_DATE_EPOCH=1800000000 LC_ALL=C.UTF-8 TZ=UTC G_DEBUG=fatal-criticals\n",
        command, NULL);
    char *out = NULL, *err = NULL;
    int status = 0;
    /* With its descriptors left alone, GLib can start a child without copying this process. */
    assert_true(g_spawn_sync(NULL, (char *[]){"bash", "-c", script, NULL}, NULL,
                             G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, &out,
                             &err, &status, NULL));
    return (Result){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                    keep(out, g_free), keep(err, g_free)};
}

static Result succeed(const char *command)
{
    Result result = run("%s", command);
    if (result.status != 0)
        fail_msg("`%s` exited with %d: %.2000s", command, result.status, result.err);
    return result;
}

const char *ok(const char *format, ...)
{
    FORMATTED(command, format);
    return succeed(command).out;
}

const char *warnings(const char *format, ...)
{
    FORMATTED(command, format);
    return succeed(command).err;
}

void refused(int status, const char *words, const char *format, ...)
{
    FORMATTED(command, format);
    Result result = run("%s", command);
    if (result.status != status)
        fail_msg("`%s` exited with %d, not %d: %.2000s", command, result.status, status,
                 result.err);
    assert_says(result.err, words);
}

const char *with_bare_keys(const char *text)
{
    g_autoptr(GRegex) marks = g_regex_new("`|(?<=[a-z] )--(?=[a-z])", G_REGEX_RAW, 0, NULL);
    return keep(g_regex_replace_literal(marks, text, -1, 0, "", 0, NULL), g_free);
}

static bool holds(const char *text, const char *words)
{
    g_auto(GStrv) parts = g_strsplit(words, "*", -1);
    for (char **part = parts; text && *part; part++) {
        text = strstr(text, *part);
        text = text ? text + strlen(*part) : NULL;
    }
    return text != NULL;
}

/* Advice names a key in backquotes or as a flag, and the words may have it bare. */
static bool says(const char *text, const char *words)
{
    return holds(text, words) || (text && holds(with_bare_keys(text), words));
}

void assert_says(const char *text, const char *words)
{
    if (!says(text, words))
        fail_msg("expected \"%s\" in: %.2000s", words, text);
}

void assert_lacks(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(
        pattern, G_REGEX_MULTILINE | (g_utf8_validate(text, -1, NULL) ? 0 : G_REGEX_RAW), 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    assert_true(regex && *text);
    if (g_regex_match(regex, text, 0, &match))
        fail_msg("found \"%s\" in: %.2000s", (char *)keep(g_match_info_fetch(match, 0), g_free),
                 text);
}

void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance))
        fail_msg("%f is not within %g of %f", value, tolerance, expected);
}

void write_file(const char *path, const char *text)
{
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

const char *read_file(const char *path)
{
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        fail_msg("cannot read %s", path);
    return keep(text, g_free);
}

bool exists(const char *path)
{
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void drop_json(void *json)
{
    json_decref(json);
}

json_t *json_lines(const char *text)
{
    json_t *values = keep(json_array(), drop_json);
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        assert_int_equal(json_array_append_new(values, json_loadb(text, length, 0, NULL)), 0);
    }
    return values;
}

const char *string_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "(none)";
}

int int_of(const json_t *object, const char *key)
{
    return json_is_integer(json_object_get(object, key))
               ? (int)json_integer_value(json_object_get(object, key))
               : -1;
}

Collection *puzzles_in(const char *path)
{
    Collection *puzzles = keep(collection_new(), (GDestroyNotify)collection_free);
    assert_true(puzzles_read(path, puzzles, NULL));
    g_free(source_examine(puzzles, 1, NULL));
    return puzzles;
}

int pdf_pages(const char *path)
{
    double pages = 0;
    numbers_after(ok("pdfinfo '%s'", path), "Pages:", &pages, 1);
    return (int)pages;
}

static const char *squeeze(const char *text)
{
    g_autoptr(GRegex) space = g_regex_new("[ \t\n]+", G_REGEX_RAW, 0, NULL);
    return keep(g_regex_replace_literal(space, text, -1, 0, " ", 0, NULL), g_free);
}

/* Each page's text, and "" after the last. Tests ask about one file many times over. */
static char **pages_of(const char *path)
{
    char *data = NULL;
    gsize length = 0;
    if (!g_file_get_contents(path, &data, &length, NULL))
        fail_msg("cannot read %s", path);
    g_autoptr(GBytes) file = g_bytes_new_take(data, length);
    if (!last_pdf.file || !g_bytes_equal(file, last_pdf.file)) {
        last_pdf.pages = keep(g_strsplit(squeeze(ok("pdftotext -raw '%s' -", path)), "\f", -1),
                              (GDestroyNotify)g_strfreev);
        last_pdf.file = keep(g_steal_pointer(&file), (GDestroyNotify)g_bytes_unref);
    }
    return last_pdf.pages;
}

const char *pdf_text(const char *path, int page)
{
    char **pages = pages_of(path);
    assert_in_range(page, 0, g_strv_length(pages) - 1);
    return page ? format("%s\f", pages[page - 1]) : keep(g_strjoinv("\f", pages), g_free);
}

int pdf_find(const char *path, int from, const char *words)
{
    char **pages = pages_of(path);
    for (int page = from; page <= (int)g_strv_length(pages); page++)
        if (says(pages[page - 1], words))
            return page;
    return 0;
}

void numbers_after(const char *text, const char *label, double *numbers, int count)
{
    assert_says(text, label);
    char *next = strstr(text, label) + strlen(label);
    for (int i = 0; i < count; i++)
        numbers[i] = g_ascii_strtod(next + strcspn(next, "-0123456789"), &next);
}

const Pixels *pixels_in(const char *path)
{
    char *data = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(path, &data, &length, NULL));
    g_autoptr(GBytes) bytes = g_bytes_new_take(data, length);
    assert_non_null(bitmap_media_type(bytes));
    Pixels *pixels = bitmap_decode(bytes, new_context());
    assert_non_null(pixels);
    return keep(pixels, (GDestroyNotify)pixels_free);
}

const guchar *pdf_inks(const char *path, int page, double x, double y)
{
    char *file = NULL;
    double width = 0, height = 0;
    ok("gs -q -sDEVICE=pamcmyk32 -r72 -dFirstPage=%d -dLastPage=%d -o plates.pam '%s'", page, page,
       path);
    assert_true(g_file_get_contents("plates.pam", &file, NULL, NULL));
    keep(file, g_free);
    numbers_after(file, "WIDTH", &width, 1);
    numbers_after(file, "HEIGHT", &height, 1);
    return (const guchar *)strstr(file, "ENDHDR\n") + strlen("ENDHDR\n") +
           4 * ((size_t)(y * height) * (size_t)width + (size_t)(x * width));
}

void assert_inks(const guchar *inks, int cyan, int magenta, int yellow, int black)
{
    const int expected[] = {cyan, magenta, yellow, black};
    for (int i = 0; i < 4; i++)
        assert_near(inks[i] / 2.55, expected[i], 2);
}
