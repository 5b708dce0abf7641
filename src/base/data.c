#include "base/data.h"

#include <stdlib.h>
#include <string.h>

static const char *program_name = "kropki";

void data_set_program(const char *argv0)
{
    program_name = argv0;
}

static char *program_folder(void)
{
    g_autofree char *path = g_file_read_link("/proc/self/exe", NULL);
    if (!path) {
        g_autofree char *found = g_find_program_in_path(program_name);
        path = found ? realpath(found, NULL) : NULL;
    }
    return g_path_get_dirname(path ? path : ".");
}

/* Relative to the program, so that an installed tree can be moved: PREFIX/bin, or build/, or a
 * folder in build/. */
static char *find_root(void)
{
    static const char *const places[] = {"../share/kropki", "..", "../.."};
    if (g_getenv("KROPKI_DATA"))
        return g_strdup(g_getenv("KROPKI_DATA"));
    g_autofree char *folder = program_folder();
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *root = g_canonicalize_filename(places[i], folder);
        g_autofree char *probe = g_build_filename(root, "templates", "languages", "en.txt", NULL);
        if (g_file_test(probe, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&root);
    }
    return NULL;
}

char *data_path(const char *relative, GError **error)
{
    g_autofree char *root = find_root();
    if (root)
        return g_build_filename(root, relative, NULL);
    error_set(error, ERROR_FAILED,
              "cannot find the fonts and templates; run `make install`, or set KROPKI_DATA to the "
              "folder that holds them");
    return NULL;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

char **data_list(const char *folder, const char *suffix)
{
    GPtrArray *names = g_ptr_array_new();
    g_autofree char *path = data_path(folder, NULL);
    g_autoptr(GDir) directory = path ? g_dir_open(path, 0, NULL) : NULL;
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(suffix)));
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, false);
}

GDateTime *data_now(void)
{
    const char *epoch = g_getenv("SOURCE_DATE_EPOCH");
    gint64 seconds = 0;
    if (epoch &&
        g_ascii_string_to_signed(epoch, 10, 0, G_GINT64_CONSTANT(253402300799), &seconds, NULL))
        return g_date_time_new_from_unix_utc(seconds);
    return g_date_time_new_now_utc();
}
