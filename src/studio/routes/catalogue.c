#include "studio/routes/works.h"

#include "base/data.h"
#include "io/settings/outline.h"
#include "io/store/file.h"
#include "jobs/jobs.h"
#include "studio/routes/files.h"
#include "studio/worker/order.h"

#include <string.h>

static Reply serve(const char *folder, const char *name, Context *context)
{
    static const char *const types[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".svg", "image/svg+xml"},
                                           {".ttf", "font/ttf"}};
    for (size_t i = 0; is_plain_name(name) && i < G_N_ELEMENTS(types); i++) {
        if (!g_str_has_suffix(name, types[i][0]))
            continue;
        g_autofree char *path = g_build_filename(context->host->data_folder, folder, name, NULL);
        GBytes *bytes = file_read(path, NULL);
        if (bytes)
            return reply_bytes(types[i][1], bytes);
    }
    return refuse_unknown();
}

Reply catalogue_page(const Request *request)
{
    return serve("templates/studio", *request->rest ? request->rest : "index.html",
                 request->context);
}

Reply catalogue_play_part(const Request *request)
{
    return serve("templates/play", request->rest, request->context);
}

Reply catalogue_font(const Request *request)
{
    return serve("fonts", request->rest, request->context);
}

static json_t *list_texts(const char *const *texts)
{
    json_t *list = texts ? json_array() : json_null();
    for (; texts && *texts; texts++)
        json_array_append_new(list, report_text(*texts));
    return list;
}

static json_t *describe_setting(const Setting *setting)
{
    static const char *const types[] = {
        [TYPE_TEXT] = "text",     [TYPE_PATH] = "path",     [TYPE_YES_NO] = "yes-no",
        [TYPE_CHOICE] = "choice", [TYPE_NUMBER] = "number", [TYPE_SIZE] = "size",
        [TYPE_LENGTH] = "length", [TYPE_PAPER] = "paper",   [TYPE_DATE] = "date",
        [TYPE_COLOUR] = "colour", [TYPE_URL] = "url"};
    const char *type = setting->type < G_N_ELEMENTS(types) ? types[setting->type] : NULL;
    json_t *users = json_array();
    for (const Job *job = jobs; job->name; job++)
        if (setting->scopes & job->scope)
            json_array_append_new(users, json_string(job->name));
    return json_pack("{s:s, s:s, s:o, s:b, s:b, s:b, s:b, s:o, s:f, s:f, s:s?, s:s, s:s}", "name",
                     setting->name, "type", type ? type : "text", "jobs", users, "section",
                     (setting->scopes & FOR_SECTION) != 0, "puzzle",
                     (setting->scopes & FOR_PUZZLE) != 0, "list", setting_takes_many(setting),
                     "oneRun", setting->one_run, "choices", list_texts(setting->choices), "least",
                     setting->least, "most", setting->most, "fallback", setting->fallback, "help",
                     setting->help, "topic", topic_headings[setting->topic]);
}

/* A template's first line is a comment that says what it is. */
static json_t *describe_templates(Context *context)
{
    json_t *all = json_array();
    g_auto(GStrv) names = data_list("templates", WORK_SUFFIX, context);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat("templates/", *name, WORK_SUFFIX, NULL);
        g_autofree char *text = data_read(path, context);
        if (!text)
            continue;
        g_autoptr(Outline) outline = outline_new(text);
        const char *purpose = text + strspn(text, "# ");
        json_array_append_new(all, json_pack("{s:o, s:s, s:s%}", "name", report_text(*name), "job",
                                             settings_heading(outline->scope), "purpose", purpose,
                                             strcspn(purpose, "\n")));
    }
    return all;
}

Reply catalogue_start(const Request *request)
{
    static const char *const forms[] = {
        [STUDIO_LOCAL] = "local", [STUDIO_SHARED] = "shared", [STUDIO_FILE] = "file"};
    const Host *now = request->context->host;
    const StudioLimits *limits = request->limits;
    g_auto(GStrv) themes = data_list("templates/themes", ".theme", request->context);
    g_auto(GStrv) languages = data_list("templates/languages", ".txt", request->context);
    const char *folder = request->form == STUDIO_LOCAL ? request->folder : NULL;
    json_t *settings = json_array();
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        FOR_EACH_SETTING (setting)
            if (setting->topic == topic)
                json_array_append_new(settings, describe_setting(setting));
    return reply_json(json_pack(
        "{s:s, s:o, s:s, s:s, s:o, s:o, s:o, s:o, s:{s:i, s:i, s:i}}", "form", forms[request->form],
        "folder", report_text(folder), "today", date_text(now->today).text, "paper",
        now->letter_paper ? "letter" : "a4", "settings", settings, "templates",
        describe_templates(request->context), "themes", list_texts((const char *const *)themes),
        "languages", list_texts((const char *const *)languages), "limits", "uploadBytes",
        limits->upload_megabytes * MEGABYTE, "jobSeconds", limits->job_seconds, "idleMinutes",
        limits->visitor_idle_seconds / 60));
}
