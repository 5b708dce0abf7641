#include "studio/routes/reply.h"

#include <string.h>

Reply reply_bytes(const char *type, GBytes *bytes)
{
    return (Reply){HTTP_OK, type, bytes};
}

Reply reply_json(json_t *value)
{
    char *text = json_dumps(value, JSON_COMPACT);
    json_decref(value);
    return reply_bytes("application/json",
                       g_bytes_new_with_free_func(text, strlen(text), free, text));
}

Reply reply_download(GBytes *bytes)
{
    gsize length = 0;
    const char *data = g_bytes_get_data(bytes, &length);
    bool is_pdf = length > 4 && memcmp(data, "%PDF", 4) == 0;
    return (Reply){HTTP_OK, is_pdf ? "application/pdf" : "application/octet-stream", bytes,
                   .is_download = true};
}

Reply refuse(unsigned status, const char *message, const char *remedy)
{
    Reply reply = reply_json(
        json_pack("{s:o, s:o}", "message", report_text(message), "remedy", report_text(remedy)));
    reply.status = status;
    return reply;
}

Reply refuse_as_told(const Context *context)
{
    for (int i = 0; i < context_count(context); i++) {
        const Diagnostic *error = context_diagnostic(context, i);
        if (!diagnostic_is_error(error))
            continue;
        /* Where the folder lies on this machine is nothing for a visitor to know. */
        g_autoptr(GString) message = g_string_new(error->message);
        if (context->host->fence)
            g_string_replace(message, context->host->fence, ".", 0);
        return refuse(error->severity == SEVERITY_BAD_INPUT ? HTTP_BAD_REQUEST
                                                            : HTTP_INTERNAL_SERVER_ERROR,
                      message->str, error->remedy);
    }
    return refuse_malformed();
}

Reply refuse_as_answered(const json_t *answer)
{
    const json_t *diagnostics = json_object_get(answer, "diagnostics");
    const json_t *error = json_array_get(diagnostics, json_array_size(diagnostics) - 1);
    return refuse(HTTP_BAD_REQUEST, json_string_value(json_object_get(error, "message")),
                  json_string_value(json_object_get(error, "remedy")));
}

Reply refuse_over_limit(int megabytes)
{
    g_autofree char *message =
        g_strdup_printf("this is over the studio's limit of %d MB", megabytes);
    return refuse(HTTP_CONTENT_TOO_LARGE, message, "use a smaller file");
}

Reply refuse_unknown(void)
{
    return refuse(HTTP_NOT_FOUND, "there is nothing of that name", NULL);
}

Reply refuse_malformed(void)
{
    return refuse(HTTP_BAD_REQUEST, "the studio cannot make sense of this request",
                  "reload the page");
}

Reply refuse_busy(void)
{
    return refuse(HTTP_SERVICE_UNAVAILABLE, "the studio is too busy", "try again in a minute");
}

Reply refuse_changed(void)
{
    return refuse(HTTP_PRECONDITION_FAILED, "the file has been changed somewhere else",
                  "open it again, or save yours under another name");
}

Reply refuse_to_store_class(void)
{
    return refuse(HTTP_FORBIDDEN,
                  "a shared studio stores no class list, and no sheets made from one",
                  "paste the class into the worksheet, and download its sheets from there");
}

Reply reply_as_words(Reply refusal)
{
    g_autoptr(GBytes) body = refusal.body;
    g_autoptr(json_t) reason =
        json_loadb(g_bytes_get_data(body, NULL), g_bytes_get_size(body), 0, NULL);
    char *text =
        g_strdup_printf("Kropki: %s; %s.\n", json_string_value(json_object_get(reason, "message")),
                        json_string_value(json_object_get(reason, "remedy")));
    return (Reply){refusal.status, "text/plain; charset=utf-8",
                   g_bytes_new_take(text, strlen(text))};
}

char *version_of(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes);
}
