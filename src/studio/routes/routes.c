#include "studio/routes/routes.h"

#include "studio/routes/files.h"
#include "studio/routes/import.h"
#include "studio/routes/runs.h"
#include "studio/routes/works.h"
#include "studio/routes/zip.h"

#include <string.h>

const Route studio_routes[] = {
    {"GET", "/", catalogue_page},
    {"GET", "/app/*", catalogue_page},
    {"GET", "/play/*", catalogue_play_part},
    {"GET", "/fonts/*", catalogue_font},
    {"GET", "/api/start", catalogue_start},
    {"GET", "/api/templates/*", drafts_template},
    {"POST", "/api/edit", drafts_edit},
    {"GET", "/api/works", works_list, .needs_folder = true},
    {"POST", "/api/works", works_create, .needs_folder = true},
    {"GET", "/api/works/*", works_open, .needs_folder = true},
    {"DELETE", "/api/works/*", works_remove, .needs_folder = true},
    {"GET", "/api/files/*", files_get, .needs_folder = true},
    {"PUT", "/api/files/*", files_put, .needs_folder = true},
    {"DELETE", "/api/files/*", files_delete, .needs_folder = true},
    {"POST", "/api/uploads", uploads_prepare, .needs_folder = true},
    {"POST", "/api/zip", zip_files, .needs_folder = true},
    {"POST", "/api/previews", runs_preview, .needs_folder = true},
    {"GET", "/api/previews/*", runs_preview_part, .needs_folder = true},
    {"DELETE", "/api/previews/*", runs_drop_preview, .needs_folder = true},
    {"POST", "/api/class", runs_read_class, .needs_folder = true},
    {"POST", "/api/make", runs_make, .needs_folder = true},
    {"POST", "/api/bundle", runs_bundle, .needs_folder = true},
    {"POST", "/api/forget", works_forget_sheets, .needs_folder = true},
    {"GET", "/api/folder", zip_folder, .needs_folder = true},
    {"PUT", "/api/folder", import_archive, .needs_folder = true},
    {0},
};

const Route *route_find(const Route *table, const char *method, const char *path, const char **rest)
{
    for (const Route *route = table; route->method; route++) {
        size_t length = strcspn(route->path, "*");
        if (strcmp(method, route->method) == 0 && strncmp(path, route->path, length) == 0 &&
            (route->path[length] || !path[length])) {
            *rest = path + length;
            return route;
        }
    }
    return NULL;
}

int route_most_megabytes(const Route *route, const StudioLimits *limits)
{
    if (route->answer == import_archive)
        return limits->in_transit_megabytes;
    return strcmp(route->method, "PUT") == 0 ? limits->upload_megabytes : limits->order_megabytes;
}

Reply route_answer(const Route *route, Request request)
{
    g_autoptr(json_t) json = NULL;
    if (strcmp(route->method, "POST") == 0) {
        gsize length = 0;
        const char *text = g_bytes_get_data(request.body, &length);
        request.json = json = json_loadb(text, length, 0, NULL);
        if (!json_is_object(json))
            return refuse_malformed();
    }
    return route->answer(&request);
}
