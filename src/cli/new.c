#include "base/data.h"
#include "base/limits.h"
#include "base/report.h"
#include "base/text.h"
#include "cli/command.h"
#include "io/store/file.h"
#include "jobs/common/source.h"

#include <string.h>

#define SUFFIX ".kropki"

static char *read_template(const char *name, GError **error)
{
    g_autofree char *relative = g_strconcat("templates/", name, SUFFIX, NULL),
                    *path = data_path(relative, error);
    return path ? text_read(path, LIMIT_TYPED_FILE_BYTES, NULL, error) : NULL;
}

/* A template's first line is a comment that says what it is. */
static bool list_templates(char **names, GError **error)
{
    report_note("Templates, for `kropki new TEMPLATE [FILE]`:");
    for (; *names; names++) {
        g_autofree char *text = read_template(*names, error);
        if (!text)
            return false;
        report_note("  %-12s%.*s", *names, (int)strcspn(text + 1, "\n"), text + 1);
    }
    return true;
}

bool run_new(Settings *settings G_GNUC_UNUSED, const char *const *arguments, GError **error)
{
    g_autofree char *folder = data_path("templates", error);
    g_auto(GStrv) names = data_list("templates", SUFFIX);
    if (!folder || !arguments[0])
        return folder && list_templates(names, error);
    int found = text_find(arguments[0], (const char *const *)names);
    g_autofree char *all = g_strjoinv(", ", names);
    if (found < 0)
        return fail_input(error, "there is no template \"%s\"; use one of %s", arguments[0], all);
    g_autofree char *text = read_template(names[found], error);
    if (!text)
        return false;
    g_autoptr(GRegex) seed_line = g_regex_new("^((?:# )?seed = )\\d+$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *seed = g_strdup_printf("\\g<1>%" G_GINT64_FORMAT, (gint64)source_new_seed());
    char *seeded = g_regex_replace(seed_line, text, -1, 0, seed, 0, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(seeded, strlen(seeded));
    g_autofree char *path =
        arguments[1] ? g_strdup(arguments[1]) : g_strconcat(names[found], SUFFIX, NULL);
    const char *command = strstr(text, "\n[worksheet]") ? "worksheet"
                          : strstr(text, "\n[daily]")   ? "daily"
                                                        : "book";
    report_note("Wrote %s. Edit it, then run: kropki %s %s", path, command, path);
    return file_create(path, bytes, error);
}
