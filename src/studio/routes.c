#include "studio/routes.h"

#include "studio/catalogue.h"
#include "studio/drafts.h"
#include "studio/files.h"
#include "studio/runs.h"
#include "studio/uploads.h"
#include "studio/works.h"
#include "studio/zip.h"

#include <string.h>

static Reply quit(const Request *request)
{
    if (request->options->share)
        return refuse(MHD_HTTP_FORBIDDEN, "a shared studio is stopped on the machine that runs it",
                      NULL);
    request->options->quit(request->options->data);
    return reply_json(json_object());
}

static const Route routes[] = {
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
    {"POST", "/api/quit", quit},
};

const Route *route_find(const char *method, const char *path, const char **rest)
{
    for (const Route *route = routes; route < routes + G_N_ELEMENTS(routes); route++) {
        size_t length = strcspn(route->path, "*");
        if (strcmp(method, route->method) == 0 && strncmp(path, route->path, length) == 0 &&
            (route->path[length] || !path[length])) {
            *rest = path + length;
            return route;
        }
    }
    return NULL;
}
