#include "studio/routes/runs.h"

#include "base/limits.h"
#include "io/store/file.h"
#include "jobs/jobs.h"
#include "studio/routes/files.h"
#include "studio/routes/hold.h"
#include "studio/routes/shelf.h"
#include "studio/routes/works.h"
#include "studio/routes/zip.h"
#include "studio/worker/order.h"

#include <string.h>

enum {
    WITH_FOLDERS = FOR_BOOK | FOR_WORKSHEET | FOR_DAILY,
    PREVIEWED = WITH_FOLDERS | FOR_CHECK | FOR_EXPLAIN | FOR_CONVERT | FOR_DRAW | FOR_PLAY,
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

static json_t *run(const Request *request, const char *action, const char *slot, Reply *refusal)
{
    JobOrder task = {request->folder, action, slot, request->json};
    return request->runner->run(request->runner->self, &task, refusal);
}

static Reply reply_run(const Request *request, const char *action, const char *slot)
{
    Reply refusal = {0};
    json_t *answer = run(request, action, slot, &refusal);
    return answer ? reply_json(answer) : refusal;
}

static bool is_as_ordered(GBytes *stored, const Request *request)
{
    g_autofree char *version = stored ? version_of(stored) : NULL;
    return version && g_strcmp0(version, request_text(request, "version")) == 0;
}

/* A folder is written only for a work that is saved, and only by a tab that has its latest text. */
static Reply check_may_store(const Request *request, const Job *job)
{
    if (is_shared(request) && job->scope == FOR_WORKSHEET)
        return refuse_to_store_class();
    g_autoptr(GBytes) stored = shelf_read(request, request_text(request, "name"));
    return is_as_ordered(stored, request) ? files_check_room(request, 0) : refuse_changed();
}

Reply runs_preview(const Request *request)
{
    const char *slot = request_text(request, "slot");
    bool keeps = json_is_true(json_object_get(request->json, "keep"));
    const Job *job = job_ordered(request, keeps ? WITH_FOLDERS : PREVIEWED);
    if (!slot || !job)
        return refuse_malformed();
    Reply refusal =
        keeps && !request_text(request, "state") ? check_may_store(request, job) : (Reply){0};
    return refusal.status ? refusal : reply_run(request, keeps ? "draft" : "preview", slot);
}

static const char *argument(const Request *request, const char *name)
{
    return json_string_value(json_object_get(request->query, name));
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
    GBytes *bytes = request->runner->ask(request->runner->self, request->folder, request->rest,
                                         question, &refusal);
    if (!bytes)
        return refusal;
    return is_picture ? reply_bytes("image/png", bytes) : reply_download(bytes);
}

Reply runs_drop_preview(const Request *request)
{
    request->runner->drop(request->runner->self, request->folder, request->rest);
    return reply_json(json_object());
}

Reply runs_read_class(const Request *request)
{
    return job_ordered(request, FOR_WORKSHEET) ? reply_run(request, "class", NULL)
                                               : refuse_malformed();
}

static const char *text_after(const Request *request, const json_t *answer)
{
    const json_t *flags = json_object_get(request->json, "flags");
    if (!json_object_get(flags, "undo") && !json_object_get(flags, "restore"))
        return request_text(request, "text");
    return json_string_value(json_object_get(json_object_get(answer, "publication"), "text"));
}

/* Or else the next draft would apply the file's settings again. The answer gains the new "work". */
static bool follow_publication(const Request *request, json_t *answer)
{
    const char *name = request_text(request, "name"), *text = text_after(request, answer);
    HOLD(request->files_lock);
    g_autoptr(GBytes) stored = shelf_read(request, name);
    g_autofree char *present = stored ? shelf_decode(stored, name, NULL) : NULL;
    if (!text || !is_as_ordered(stored, request) || g_strcmp0(text, present) == 0)
        return true;
    g_autofree char *path = g_strconcat(request->folder, "/", name, WORK_SUFFIX, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autofree char *version = version_of(bytes);
    json_t *work = draft_of(text);
    json_object_set_new(work, "version", json_string(version));
    json_object_set_new(answer, "work", work);
    return file_replace(path, bytes, request->context);
}

Reply runs_make(const Request *request)
{
    static const char *const actions[] = {"correct", "approve", "print", NULL};
    const Job *job = job_ordered(request, WITH_FOLDERS);
    const char *action = request_text(request, "action"), *state = request_text(request, "state");
    if (!job || !action || !g_strv_contains(actions, action) ||
        (state && strcmp(action, "print") == 0))
        return refuse_malformed();
    Reply refusal = state ? (Reply){0} : check_may_store(request, job);
    g_autoptr(json_t) answer = refusal.status ? NULL : run(request, action, NULL, &refusal);
    if (!answer)
        return refusal;
    if (json_is_true(json_object_get(answer, "done")) && !follow_publication(request, answer))
        return refuse_as_told(request->context);
    return reply_json(g_steal_pointer(&answer));
}

Reply runs_bundle(const Request *request)
{
    if (!job_ordered(request, WITH_FOLDERS))
        return refuse_malformed();
    Reply refusal = {0};
    g_autoptr(json_t) answer = run(request, "inputs", NULL, &refusal);
    if (!answer)
        return refusal;
    const json_t *inputs = json_object_get(answer, "inputs");
    return inputs ? zip_work(request, inputs) : refuse_changed();
}
