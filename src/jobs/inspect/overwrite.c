#include "jobs/inspect/overwrite.h"

#include "base/decode.h"
#include "base/keyfile.h"
#include "base/limits.h"
#include "io/store/file.h"
#include "io/store/folder.h"

#include <string.h>
#include <sys/stat.h>

#define ANOTHER_NAME REMEDY "give `output` another name"

enum { MOST_LINKS = 40 }; /* in a chain; the system gives up there too */

static bool is_behind_stream(FILE *stream, const char *path)
{
    struct stat opened, named;
    return stream && fstat(fileno(stream), &opened) == 0 && stat(path, &named) == 0 &&
           S_ISREG(named.st_mode) && opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

static bool is_source(const char *source, const char *path, const Host *host)
{
    return strcmp(source, "-") == 0 ? is_behind_stream(host->input, path)
                                    : file_is_same(source, path);
}

typedef struct {
    bool has_job_heading;
    int settings;
} Lines;

/* A record or a link has a colon too, so a key must be a plain word, and no link's scheme. */
static bool note_line(void *data, KeyLine *line, Context *context G_GNUC_UNUSED)
{
    Lines *lines = data;
    if (line->heading) {
        lines->has_job_heading |= g_regex_match_simple("^(book$|worksheet$|daily$|section\\b)",
                                                       line->heading, G_REGEX_CASELESS, 0);
        return true;
    }
    lines->settings++;
    return !line->key[strspn(line->key, G_CSET_a_2_z G_CSET_DIGITS "-")] &&
           !g_str_has_prefix(line->value, "//");
}

/* It goes by content, as such a file may have any name. A job's heading is enough, so that a file
 * with a wrong line is safe too. */
static bool holds_settings(const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;
    g_autofree char *text = text_read(path, LIMIT_TYPED_FILE_BYTES, NULL, NULL);
    Lines lines = {0};
    bool all_settings = text && keyfile_parse(text, path, note_line, &lines, NULL);
    return lines.has_job_heading || (all_settings && lines.settings > 0);
}

static bool has_file(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Whether a file, or a folder that it is in, is one in which a built folder keeps something. Those
 * of releases 1.0 and 1.1 are hidden. */
static bool is_folder_state(const char *path)
{
    static const char names[] = "^(puzzles(-[0-9]+)?\\.jsonl|publication\\.json|replaced-[0-9]+|"
                                "input-.*|UNFINISHED|\\.kropki.*)$";
    g_autofree char *folder = g_path_get_dirname(path), *name = g_path_get_basename(path);
    if (strcmp(folder, path) == 0)
        return false;
    bool is_built = has_file(folder, STATE_FILE) || has_file(folder, ".kropki-files");
    return (is_built && g_regex_match_simple(names, name, G_REGEX_RAW, 0)) ||
           is_folder_state(folder);
}

/* Each link on the way counts, for a folder's puzzles.jsonl may itself be a link out of it. */
static bool leads_to_folder_state(const char *path, int links_left)
{
    g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *folder = file_destination(parent);
    g_autofree char *here = g_build_filename(folder, name, NULL);
    if (is_folder_state(here))
        return true;
    g_autofree char *link = g_file_read_link(here, NULL);
    if (!link || links_left == 0)
        return false;
    g_autofree char *next = g_build_filename(g_path_is_absolute(link) ? "/" : folder, link, NULL);
    return leads_to_folder_state(next, links_left - 1);
}

bool overwrite_check(const char *output, const char *source, const GArray *inputs, Context *context)
{
    g_autofree char *path = file_destination(output);
    if (is_source(source, path, context->host))
        return fail_input(context, "%s would be written over its own puzzles" ANOTHER_NAME, output);
    for (guint i = 0; i < inputs->len; i++) {
        const InputFile *input = &g_array_index(inputs, InputFile, i);
        if (is_source(input->path, path, context->host))
            return fail_input(context, "%s is this run's %s file, and would be lost" ANOTHER_NAME,
                              output, input->setting);
    }
    if (leads_to_folder_state(output, MOST_LINKS))
        return fail_input(context,
                          "%s is where a built folder keeps its puzzles or its past" ANOTHER_NAME,
                          output);
    if (holds_settings(path))
        return fail_input(context,
                          "%s holds settings, as a book, theme or language file does, and they "
                          "would be lost" ANOTHER_NAME,
                          output);
    return true;
}
