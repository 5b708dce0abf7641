#include "studio/runs.h"

#include "base/limits.h"
#include "jobs/jobs.h"
#include "studio/files.h"
#include "studio/shelf.h"
#include "studio/works.h"

#include <string.h>

enum {
    WITH_FOLDERS = FOR_BOOK | FOR_WORKSHEET | FOR_DAILY,
    PREVIEWED = WITH_FOLDERS | FOR_CHECK | FOR_EXPLAIN | FOR_CONVERT | FOR_DRAW,
};

/* The order's job, if it has one of these scopes, and a name if it needs one. */
static const Job *job_ordered(const Request *request, unsigned scopes)
{
    const char *name = request_text(request, "job");
    const Job *job = name ? job_named(name) : NULL;
    if (!job || !(job->scope & scopes))
        return NULL;
    return !job->reads_settings_file || is_plain_name(request_text(request, "name")) ? job : NULL;
}

static Reply run(const Request *request, const char *action, const char *slot)
{
    Reply refusal = {0};
    json_t *answer =
        pool_run(request->pool, &(Task){request->folder, action, slot, request->json}, &refusal);
    if (answer && strcmp(action, "make") == 0)
        json_object_set_new(answer, "files", work_files(request, request_text(request, "name")));
    return answer ? reply_json(answer) : refusal;
}

Reply runs_preview(const Request *request)
{
    const char *slot = request_text(request, "slot");
    return slot && job_ordered(request, PREVIEWED) ? run(request, "preview", slot)
                                                   : refuse_malformed();
}

static const char *argument(const Request *request, const char *name)
{
    return MHD_lookup_connection_value(request->connection, MHD_GET_ARGUMENT_KIND, name);
}

static bool add_number(json_t *question, const Request *request, const char *name, int least,
                       int most)
{
    gint64 number = 0;
    const char *text = argument(request, name);
    return text && g_ascii_string_to_signed(text, 10, least, most, &number, NULL) &&
           json_object_set_new(question, name, json_integer(number)) == 0;
}

Reply runs_preview_part(const Request *request)
{
    g_autoptr(json_t) question = json_pack("{s:o}", "file", report_text(argument(request, "file")));
    bool is_picture = argument(request, "width");
    if (is_picture && !(add_number(question, request, "width", 1, LIMIT_IMAGE_SIDE) &&
                        add_number(question, request, "page", 0, LIMIT_PAGES)))
        return refuse_malformed();
    Reply refusal = {0};
    GBytes *bytes = pool_ask(request->pool, request->folder, request->rest, question, &refusal);
    if (!bytes)
        return refusal;
    return is_picture ? reply_bytes("image/png", bytes) : reply_download(bytes);
}

Reply runs_drop_preview(const Request *request)
{
    pool_drop(request->pool, request->folder, request->rest);
    return reply_json(json_object());
}

Reply runs_read_class(const Request *request)
{
    return job_ordered(request, FOR_WORKSHEET) ? run(request, "class", NULL) : refuse_malformed();
}

Reply runs_make(const Request *request)
{
    const Job *job = job_ordered(request, WITH_FOLDERS);
    if (!job)
        return refuse_malformed();
    if (request->options->share && job->scope == FOR_WORKSHEET)
        return refuse_to_store_class();
    g_autoptr(GBytes) stored = shelf_read(request, request_text(request, "name"));
    g_autofree char *version = stored ? version_of(stored) : NULL;
    if (!version || g_strcmp0(version, request_text(request, "version")) != 0)
        return refuse_changed();
    Reply refusal = files_check_room(request, 0);
    return refusal.status ? refusal : run(request, "make", NULL);
}
