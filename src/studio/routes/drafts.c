#include "studio/routes/works.h"

#include "base/decode.h"
#include "base/limits.h"
#include "io/settings/edit.h"
#include "io/settings/outline.h"
#include "jobs/jobs.h"

#include <string.h>

enum { MOST_CHANGES = 200 };

json_t *draft_of(const char *text)
{
    g_autoptr(Outline) outline = outline_new(text);
    json_t *top = json_object(), *sections = json_array();
    FOR_EACH_LINE (line, outline) {
        if (!line->key && line->value)
            json_array_append_new(sections,
                                  json_pack("{s:o, s:i, s:{}}", "name", report_text(line->value),
                                            "line", line->number, "keys"));
        json_t *section =
            line->section ? json_array_get(sections, (size_t)line->section - 1) : NULL;
        json_t *keys = section ? json_object_get(section, "keys") : top;
        if (line->key && !json_object_get(keys, line->key))
            json_object_set_new(
                keys, line->key,
                json_pack("{s:o, s:i}", "value", report_text(line->value), "line", line->number));
    }
    return json_pack("{s:o, s:{s:s, s:o, s:o}}", "text", report_text(text), "outline", "job",
                     settings_heading(outline->scope), "keys", top, "sections", sections);
}

Reply drafts_template(const Request *request)
{
    const char *arguments[] = {request->rest, NULL, NULL};
    g_autoptr(Product) product =
        job_named("new")->make(&(JobInput){.arguments = arguments}, request->context);
    if (!product)
        return refuse_unknown();
    gsize length = 0;
    const char *bytes = g_bytes_get_data(product_file(product, 0)->bytes, &length);
    g_autofree char *text = g_strndup(bytes, length);
    return reply_json(draft_of(text));
}

/* NULL, with no error, if the change has no known form. */
static char *apply(const char *text, json_t *change, Context *context)
{
    const char *name = NULL;
    json_t *value = NULL;
    int section = 0, to = 0;
    if (json_unpack(change, "{s:s, s:o, s?i}", "set", &name, "value", &value, "section",
                    &section) == 0)
        return json_is_string(value) || json_is_null(value)
                   ? edit_set(text, section, name, json_string_value(value), context)
                   : NULL;
    if (json_unpack(change, "{s:s}", "add", &name) == 0)
        return edit_add_section(text, name, context);
    if (json_unpack(change, "{s:i}", "remove", &section) == 0)
        return edit_remove_section(text, section, context);
    if (json_unpack(change, "{s:i, s:i}", "move", &section, "to", &to) == 0)
        return edit_move_section(text, section, to, context);
    if (json_unpack(change, "{s:i, s:s}", "rename", &section, "name", &name) == 0)
        return edit_rename_section(text, section, name, context);
    return NULL;
}

Reply drafts_edit(const Request *request)
{
    const char *given = request_text(request, "text");
    json_t *changes = json_object_get(request->json, "changes");
    if (!given || !json_is_array(changes) || json_array_size(changes) > MOST_CHANGES)
        return refuse_malformed();
    g_autofree char *text = text_decode(g_string_new(given), "the file", NULL, request->context);
    for (size_t i = 0;
         text && strlen(text) <= LIMIT_TYPED_FILE_BYTES && i < json_array_size(changes); i++) {
        g_autofree char *earlier = text;
        text = apply(earlier, json_array_get(changes, i), request->context);
    }
    if (text && strlen(text) > LIMIT_TYPED_FILE_BYTES)
        return refuse(HTTP_CONTENT_TOO_LARGE, "the file is over the limit of 1 MB", "shorten it");
    return text ? reply_json(draft_of(text)) : refuse_as_told(request->context);
}
