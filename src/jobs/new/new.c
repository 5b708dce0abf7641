#include "jobs/new/new.h"

#include "base/data.h"
#include "base/text.h"
#include "jobs/common/source.h"

#include <string.h>

#define SUFFIX ".kropki"
#define THEME "theme"
#define VOLUME "volume"

static char *read_template(const char *name, Context *context)
{
    g_autofree char *relative = g_strconcat("templates/", name, SUFFIX, NULL);
    return data_read(relative, context);
}

/* A template's first line is a comment that says what it is. */
static Product *list_templates(char **names, Context *context)
{
    g_autoptr(GString) list = g_string_new("Templates, for `kropki new TEMPLATE [FILE]`:\n");
    for (; *names; names++) {
        g_autofree char *text = read_template(*names, context);
        if (!text)
            return NULL;
        const char *purpose = text + (*text == '#');
        g_string_append_printf(list, "  %-12s%.*s\n", *names, (int)strcspn(purpose, "\n"), purpose);
    }
    g_string_append_printf(list, "  %-12s%s\n", THEME, " A theme file, with every key explained.");
    g_string_append_printf(list, "  %-12s%s\n", VOLUME,
                           " The volume after a book: `kropki new volume FILE [NEW]`.");
    Product *product = product_new(NULL);
    product_add_text(product, NULL, g_steal_pointer(&list));
    return product;
}

static GBytes *with_fresh_seed(const char *text)
{
    g_autoptr(GRegex) seed_line = g_regex_new("^((?:# )?seed = )\\d+$", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *seed = g_strdup_printf("\\g<1>%" G_GINT64_FORMAT, (gint64)source_new_seed());
    char *seeded = g_regex_replace(seed_line, text, -1, 0, seed, 0, NULL);
    return g_bytes_new_take(seeded, strlen(seeded));
}

static const char *job_of(const char *text)
{
    if (strstr(text, "\n[worksheet]"))
        return "worksheet";
    return strstr(text, "\n[daily]") ? "daily" : "book";
}

static Product *copy_template(const char *name, const char *path, Context *context)
{
    g_autofree char *text = read_template(name, context);
    if (!text)
        return NULL;
    g_autofree char *usual_path = g_strconcat(name, SUFFIX, NULL);
    path = path ? path : usual_path;
    Product *product = product_new(NULL);
    product_add_bytes(product, path, with_fresh_seed(text))->must_be_new = true;
    product_note(product, "Wrote %s. Edit it, then run: kropki %s %s", path, job_of(text), path);
    return product;
}

/* The default theme with its keys in comments, so that the copy changes nothing until it is edited.
 */
static Product *write_theme(const char *path, Context *context)
{
    g_autofree char *text = data_read("templates/themes/modern.theme", context);
    if (!text)
        return NULL;
    g_autoptr(GRegex) key = g_regex_new("^(?=[a-z])", G_REGEX_MULTILINE, 0, NULL);
    g_autofree char *keys = g_regex_replace(key, text + strcspn(text, "\n"), -1, 0, "#", 0, NULL);
    GString *theme = g_string_new(
        "# Your own theme. Take the # from a key to change it; the values shown are modern's.\n"
        "# It starts from modern, bookish, children or large-print.\nbased-on = modern\n");
    path = path ? path : "my.theme";
    Product *product = product_new(NULL);
    product_add_text(product, path, g_string_append(theme, keys))->must_be_new = true;
    product_note(product, "Wrote %s. Edit it, then run: kropki book --theme %s%s", path,
                 strpbrk(path, "./") ? "" : "./", path);
    return product;
}

Product *new_make(const JobInput *input, Context *context)
{
    const char *wanted = input->arguments[0];
    g_auto(GStrv) names = data_list("templates", SUFFIX, context);
    if (!names)
        return NULL;
    if (!wanted)
        return list_templates(names, context);
    const char *second = input->arguments[1];
    if (g_ascii_strcasecmp(wanted, VOLUME) == 0)
        return volume_make(second, second ? input->arguments[2] : NULL, context);
    if (second && input->arguments[2]) {
        fail_input(context,
                   "\"%s\" is one argument too many" REMEDY "usage: kropki new TEMPLATE [FILE]",
                   input->arguments[2]);
        return NULL;
    }
    if (g_ascii_strcasecmp(wanted, THEME) == 0)
        return write_theme(second, context);
    int found = text_find(wanted, (const char *const *)names);
    if (found >= 0)
        return copy_template(names[found], second, context);
    g_autofree char *all = g_strjoinv(", ", names);
    fail_input(context, "there is no template \"%s\"" REMEDY "use one of %s, " THEME ", " VOLUME,
               wanted, all);
    return NULL;
}
