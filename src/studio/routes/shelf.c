#include "studio/routes/shelf.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"
#include "studio/routes/files.h"
#include "studio/worker/order.h"

#include <string.h>

GPtrArray *shelf_names(const Request *request)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(request->folder, 0, NULL);
    for (const char *file = NULL; folder && (file = g_dir_read_name(folder));)
        if (g_str_has_suffix(file, WORK_SUFFIX))
            g_ptr_array_add(names, g_strndup(file, strlen(file) - strlen(WORK_SUFFIX)));
    text_sort(names);
    return names;
}

GBytes *shelf_read(const Request *request, const char *name)
{
    g_autofree char *file = is_plain_name(name) ? g_strconcat(name, WORK_SUFFIX, NULL) : NULL;
    return file ? files_read(request, file, LIMIT_TYPED_FILE_BYTES) : NULL;
}

char *shelf_decode(GBytes *bytes, const char *name, Context *context)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    return text_decode(g_string_new_len(data, (gssize)length), name, NULL, context);
}

char *shelf_text(const Request *request, const char *name)
{
    g_autoptr(GBytes) bytes = shelf_read(request, name);
    return bytes ? shelf_decode(bytes, name, NULL) : NULL;
}
