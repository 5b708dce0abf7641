#include "base/fence.h"

#include <stdlib.h>
#include <string.h>

/* What follows the folder in the path, or NULL if the path does not start with it. */
static const char *after_folder(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    bool starts = strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
    return starts ? path + length : NULL;
}

/* A path that went out and came back would tell which folders exist outside. */
static bool stays_below(const char *relative)
{
    if (!relative)
        return false;
    g_auto(GStrv) steps = g_strsplit(relative, "/", -1);
    int depth = 0;
    for (char **step = steps; *step && depth >= 0; step++)
        depth += strcmp(*step, "..") == 0 ? -1 : **step && strcmp(*step, ".") != 0;
    return depth >= 0;
}

bool fence_is_ours(const char *path, const Host *host)
{
    static const char *const folders[] = {"fonts", "templates"};
    for (size_t i = 0; host->data_folder && i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *folder = g_build_filename(host->data_folder, folders[i], NULL);
        if (stays_below(after_folder(path, folder)))
            return true;
    }
    return false;
}

/* Judges as much of the path as exists. */
static bool links_stay_inside(const char *path, const char *fence)
{
    g_autofree char *real = realpath(path, NULL), *parent = g_path_get_dirname(path);
    if (real)
        return after_folder(real, fence);
    return strcmp(parent, path) != 0 && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
           links_stay_inside(parent, fence);
}

bool fence_check(const char *path, Context *context)
{
    const char *fence = context ? context->host->fence : NULL;
    if (!fence || fence_is_ours(path, context->host))
        return true;
    const char *relative = g_path_is_absolute(path) ? after_folder(path, fence) : path;
    return (stays_below(relative) && links_stay_inside(path, fence)) ||
           fail_input(at_file(context, path), "this is outside the studio's folder" REMEDY
                                              "add a copy of the file instead");
}
