#include "studio/server/studio.h"

#include "base/data.h"
#include "host/native.h"
#include "io/store/file.h"
#include "studio/routes/routes.h"
#include "studio/server/door.h"
#include "studio/server/pool.h"
#include "studio/server/scratch.h"
#include "studio/server/visitors.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

enum { MOST_CONNECTIONS = 500, SILENT_SECONDS = 60 };

struct Studio {
    StudioOptions options;
    const Host *host;
    Door door;
    char *folder; /* its real path; NULL if it is shared */
    Scratch *scratch;
    Visitors *visitors;
    Pool *pool;
    Runner runner;
    GMutex files_lock;
    gint kilobytes_in_transit;
    struct MHD_Daemon *daemon;
};

/* One request, from its headers until it has been answered. */
typedef struct {
    Secret visitor;
    char *cookie;
    const Route *route;
    const char *rest;
    GByteArray *body;
    int kilobytes;
} Exchange;

static const char *const safety_headers[][2] = {
    {"Content-Security-Policy", "default-src 'self'; img-src 'self' blob:; object-src 'none'; "
                                "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"X-Content-Type-Options", "nosniff"},
    {"Referrer-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
};

static enum MHD_Result send_reply(struct MHD_Connection *connection, Reply reply,
                                  const char *cookie)
{
    g_autoptr(GBytes) body = reply.body;
    gsize length = 0;
    const void *data = g_bytes_get_data(body, &length);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(length, (void *)data, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, reply.type);
    for (size_t i = 0; i < G_N_ELEMENTS(safety_headers); i++)
        MHD_add_response_header(response, safety_headers[i][0], safety_headers[i][1]);
    if (cookie)
        MHD_add_response_header(response, MHD_HTTP_HEADER_SET_COOKIE, cookie);
    if (reply.is_download) {
        g_autofree char *version = version_of(body), *tag = g_strdup_printf("\"%s\"", version);
        MHD_add_response_header(response, MHD_HTTP_HEADER_ETAG, tag);
        MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_DISPOSITION, "attachment");
    }
    enum MHD_Result result = MHD_queue_response(connection, reply.status, response);
    MHD_destroy_response(response);
    return result;
}

/* A body is refused by the length that it declares, before any of it is read. */
static Reply make_room(Studio *studio, struct MHD_Connection *connection, Exchange *exchange)
{
    const StudioLimits *limits = &studio->options.limits;
    if (MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_TRANSFER_ENCODING))
        return refuse(MHD_HTTP_LENGTH_REQUIRED, "a request must give its length", NULL);
    const char *declared =
        MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_LENGTH);
    guint64 length = declared ? g_ascii_strtoull(declared, NULL, 10) : 0;
    int most = route_most_megabytes(exchange->route, limits);
    if (length > (guint64)most * MEGABYTE)
        return refuse_over_limit(most);
    exchange->kilobytes = (int)(length / 1000);
    int others = g_atomic_int_add(&studio->kilobytes_in_transit, exchange->kilobytes);
    if (exchange->kilobytes > 0 &&
        others + exchange->kilobytes > limits->in_transit_megabytes * 1000)
        return refuse_busy();
    return (Reply){0};
}

static Reply quit(const Request *request)
{
    const StudioOptions *options = &((const Studio *)request->server)->options;
    if (is_shared(request))
        return refuse(HTTP_FORBIDDEN, "a shared studio is stopped on the machine that runs it",
                      NULL);
    options->quit(options->data);
    return reply_json(json_object());
}

static Reply tell_progress(const Request *request)
{
    return reply_json(json_pack(
        "{s:o}", "progress", pool_progress(request->runner->self, request->folder, request->rest)));
}

static Reply cancel(const Request *request)
{
    pool_cancel(request->runner->self, request->folder, request->rest);
    return reply_json(json_object());
}

/* What only a server can answer. */
static const Route own_routes[] = {
    {"GET", "/api/jobs/*", tell_progress, .needs_folder = true},
    {"DELETE", "/api/jobs/*", cancel, .needs_folder = true},
    {"POST", "/api/quit", quit},
    {0},
};

static Reply read_headers(Studio *studio, struct MHD_Connection *connection, const char *method,
                          const char *path, Exchange *exchange)
{
    Reply refusal = door_check(&studio->door, connection, &exchange->visitor, &exchange->cookie);
    if (refusal.status)
        return strcmp(path, "/") == 0 ? reply_as_words(refusal) : refusal;
    exchange->route = route_find(studio_routes, method, path, &exchange->rest);
    if (!exchange->route)
        exchange->route = route_find(own_routes, method, path, &exchange->rest);
    return exchange->route ? make_room(studio, connection, exchange) : refuse_unknown();
}

static enum MHD_Result add_argument(void *query, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                    const char *name, const char *value)
{
    json_object_set_new(query, name, report_text(value));
    return MHD_YES;
}

static Reply answer(Studio *studio, struct MHD_Connection *connection, Exchange *exchange)
{
    const Route *route = exchange->route;
    g_autoptr(GBytes) body = g_byte_array_free_to_bytes(g_steal_pointer(&exchange->body));
    g_autofree char *folder = NULL;
    if (route->needs_folder || !studio->visitors) {
        folder = studio->visitors ? visitors_admit(studio->visitors, &exchange->visitor)
                                  : g_strdup(studio->folder);
        if (!folder)
            return refuse(MHD_HTTP_SERVICE_UNAVAILABLE,
                          "the studio has no room for another visitor", "try again later");
    }
    Host host = *studio->host;
    host.fence = folder;
    host.input = NULL;
    host.today = host_today(); /* days may have passed */
    g_autoptr(Context) context = context_new(&host, NULL);
    g_autoptr(json_t) query = json_object();
    MHD_get_connection_values(connection, MHD_GET_ARGUMENT_KIND, add_argument, query);
    return route_answer(route, (Request){.form = studio->visitors ? STUDIO_SHARED : STUDIO_LOCAL,
                                         .limits = &studio->options.limits,
                                         .runner = &studio->runner,
                                         .files_lock = &studio->files_lock,
                                         .rest = exchange->rest,
                                         .query = query,
                                         .version = MHD_lookup_connection_value(
                                             connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_IF_MATCH),
                                         .body = body,
                                         .folder = folder,
                                         .context = context,
                                         .server = studio});
}

/* It is called for the headers, then for each piece of the body, and then once more. */
static enum MHD_Result on_request(void *studio, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version G_GNUC_UNUSED,
                                  const char *piece, size_t *length, void **state)
{
    Exchange *exchange = *state;
    if (!exchange) {
        *state = exchange = g_new0(Exchange, 1);
        exchange->body = g_byte_array_new();
        Reply refusal = read_headers(studio, connection, method, path, exchange);
        return refusal.status ? send_reply(connection, refusal, NULL) : MHD_YES;
    }
    if (*length == 0)
        return send_reply(connection, answer(studio, connection, exchange), exchange->cookie);
    g_byte_array_append(exchange->body, (const guint8 *)piece, (guint)*length);
    *length = 0;
    return MHD_YES;
}

static void on_request_end(void *data, struct MHD_Connection *connection G_GNUC_UNUSED,
                           void **state, enum MHD_RequestTerminationCode cause G_GNUC_UNUSED)
{
    Studio *studio = data;
    g_autofree Exchange *exchange = g_steal_pointer(state);
    if (!exchange)
        return;
    g_atomic_int_add(&studio->kilobytes_in_transit, -exchange->kilobytes);
    if (exchange->body)
        g_byte_array_unref(exchange->body);
    g_free(exchange->cookie);
}

/* Makes the folder if need be. */
static char *real_folder(const char *path, Context *context)
{
    char *real = g_mkdir_with_parents(path, ACCESSPERMS) == 0 ? realpath(path, NULL) : NULL;
    if (!real)
        file_fail("use the folder", path, context);
    return real;
}

static bool open_folders(Studio *studio, Context *context)
{
    const StudioOptions *options = &studio->options;
    if (!options->share && !(studio->folder = real_folder(options->folder, context)))
        return false;
    g_autofree char *parent =
        real_folder(options->share && options->folder ? options->folder : g_get_tmp_dir(), context);
    if (!parent || !(studio->scratch = scratch_new(parent, context)))
        return false;
    if (options->share)
        studio->visitors = visitors_new(studio->scratch->path, &options->limits);
    return true;
}

/* In a worker, ~ is the visitor's folder. */
static char **worker_environment(const Studio *studio)
{
    g_autofree char *data = g_canonicalize_filename(studio->host->data_folder, NULL);
    char **environment = g_environ_setenv(g_get_environ(), "HOME", ".", true);
    environment = g_environ_setenv(environment, "TMPDIR", studio->scratch->path, true);
    return g_environ_setenv(environment, "KROPKI_DATA", data, true);
}

static bool start_listening(Studio *studio, Context *context)
{
    Door *door = &studio->door;
    unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD |
                     MHD_USE_AUTO | (door->socket.ss_family == AF_INET6 ? MHD_USE_DUAL_STACK : 0);
    studio->daemon = MHD_start_daemon(
        flags, (uint16_t)door->port, NULL, NULL, on_request, studio, MHD_OPTION_SOCK_ADDR,
        &door->socket, MHD_OPTION_CONNECTION_LIMIT, (unsigned)MOST_CONNECTIONS,
        MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENT_SECONDS, MHD_OPTION_NOTIFY_COMPLETED,
        on_request_end, studio, MHD_OPTION_END);
    if (!studio->daemon)
        return fail(context, "cannot listen on port %d of %s: %s" REMEDY "%s", door->port,
                    door->name, g_strerror(errno),
                    errno == EADDRNOTAVAIL ? "share one of this machine's own addresses"
                                           : "choose another with --port");
    door->port = MHD_get_daemon_info(studio->daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    if (door->proxy)
        tell(context, "Have the web server at %s pass its requests to http://127.0.0.1:%d.",
             door->proxy, door->port);
    else if (studio->options.share && door_is_loopback(door))
        warn(context,
             "only this machine can reach %s" REMEDY "share its address on the network, or 0.0.0.0",
             door->name);
    return true;
}

Studio *studio_start(const StudioOptions *options, Context *context)
{
    Studio *studio = g_new(Studio, 1);
    *studio = (Studio){.options = *options, .host = context->host};
    g_mutex_init(&studio->files_lock);
    StudioLimits *limits = &studio->options.limits;
    if (!options->share) { /* the one user has it all */
        limits->visitor_running = limits->running;
        limits->visitor_waiting = limits->waiting;
        limits->visitor_previews *= 2;
    }
    g_autofree char *page = data_read("templates/studio/index.html", context);
    if (page && door_plan(&studio->door, options->share, options->port, context) &&
        open_folders(studio, context)) {
        studio->pool = pool_new(options->worker_program, worker_environment(studio), limits);
        studio->runner = pool_runner(studio->pool);
        if (start_listening(studio, context))
            return studio;
    }
    studio_stop(studio);
    return NULL;
}

char *studio_link(const Studio *studio)
{
    return door_link(&studio->door);
}

void studio_sweep(Studio *studio)
{
    pool_sweep(studio->pool);
    if (studio->visitors)
        visitors_sweep(studio->visitors);
}

void studio_stop(Studio *studio)
{
    if (studio->pool)
        pool_close(studio->pool); /* so that no request is left waiting */
    g_clear_pointer(&studio->daemon, MHD_stop_daemon);
    g_clear_pointer(&studio->pool, pool_free);
    visitors_free(studio->visitors);
    scratch_free(studio->scratch);
    door_clear(&studio->door);
    g_mutex_clear(&studio->files_lock);
    g_free(studio->folder);
    g_free(studio);
}
