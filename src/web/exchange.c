#include "web/exchange.h"

#include "base/date.h"
#include "io/store/file.h"
#include "studio/routes/routes.h"
#include "web/drawings.h"
#include "web/runner.h"

#include <locale.h>
#include <unistd.h>

/* A kept preview holds on to it, so it lasts as long as the worker. */
static Host host = {.data_folder = DATA_FOLDER,
                    .cores = 1,
                    .fence = WORK_FOLDER,
                    .cmyk_profile = DATA_FOLDER "/default_cmyk.icc",
                    .draw_svg = drawings_fetch};

static const char *text_in(const json_t *asked, const char *key)
{
    return json_string_value(json_object_get(asked, key));
}

/* A worker for a job gets one order, so its time is that of the order. */
static void describe_machine(const json_t *asked)
{
    if (host.now)
        return;
    (void)setlocale(LC_CTYPE, "C.UTF-8"); /* for the names in a zip file */
    host.now = g_date_time_new_from_unix_utc(json_integer_value(json_object_get(asked, "now")));
    host.letter_paper = country_uses_letter(text_in(asked, "country"));
}

static Reply answer(const json_t *asked, WebRunner *own)
{
    static GMutex files_lock;
    StudioLimits limits = studio_usual_limits(1);
    const char *rest = NULL;
    const Route *route =
        route_find(studio_routes, text_in(asked, "method"), text_in(asked, "path"), &rest);
    if (!route || chdir(WORK_FOLDER) != 0)
        return refuse_unknown();
    g_autoptr(GBytes) body = file_read(BODY, NULL);
    int most = route_most_megabytes(route, &limits);
    if (g_bytes_get_size(body) > (gsize)most * MEGABYTE)
        return refuse_over_limit(most);
    Runner runner = web_runner(own);
    g_autoptr(Context) context = context_new(&host, NULL);
    return route_answer(route, (Request){.form = STUDIO_FILE,
                                         .limits = &limits,
                                         .runner = &runner,
                                         .files_lock = &files_lock,
                                         .rest = rest,
                                         .query = json_object_get(asked, "query"),
                                         .version = text_in(asked, "version"),
                                         .body = body,
                                         .folder = WORK_FOLDER,
                                         .context = context});
}

void web_answer(void)
{
    static Errand *kept;
    g_autoptr(json_t) asked = json_load_file(REQUEST, 0, NULL);
    describe_machine(asked);
    host.today = date_or_none(text_in(asked, "today"));
    WebRunner own = {&host, text_in(asked, "worker"), &kept};
    Reply reply = answer(asked, &own);
    g_autoptr(GBytes) body = reply.body;
    g_autofree char *version = reply.is_download ? version_of(body) : NULL;
    g_autoptr(json_t) told =
        json_pack("{s:i, s:s, s:s?, s:b, s:o?}", "status", reply.status, "type", reply.type,
                  "version", version, "stays", kept != NULL, "needs", own.needs);
    json_dump_file(told, REPLY, JSON_COMPACT);
    file_replace(BODY, body, NULL);
}
