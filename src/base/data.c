#include "base/data.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"

#include <string.h>

char *data_path(const char *relative, Context *context)
{
    if (context->host->data_folder)
        return g_build_filename(context->host->data_folder, relative, NULL);
    fail(context, "cannot find the fonts and templates" REMEDY
                  "run `make install`, or set KROPKI_DATA to the folder that holds them");
    return NULL;
}

char *data_read(const char *relative, Context *context)
{
    g_autofree char *path = data_path(relative, context);
    return path ? text_read(path, LIMIT_TYPED_FILE_BYTES, NULL, context) : NULL;
}

char **data_list(const char *folder, const char *suffix, Context *context)
{
    g_autofree char *path = data_path(folder, context);
    if (!path)
        return NULL;
    GPtrArray *names = g_ptr_array_new();
    g_autoptr(GDir) directory = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));)
        if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(names, g_strndup(name, strlen(name) - strlen(suffix)));
    text_sort(names);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, false);
}
