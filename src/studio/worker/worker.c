#include "studio/worker/worker.h"

#include "base/units.h"
#include "host/native.h"
#include "jobs/worksheet/worksheet.h"
#include "studio/worker/limits.h"
#include "studio/worker/order.h"
#include "studio/worker/report.h"
#include "studio/worker/stamp.h"

#include <fontconfig/fontconfig.h>
#include <poll.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LONGEST_SIDE = 4000 }; /* pixels */

/* NULL once the server has gone. */
static json_t *receive(void)
{
    g_autofree char *line = NULL;
    return getline(&line, &(size_t){0}, stdin) > 0 ? json_loads(line, 0, NULL) : NULL;
}

/* The server alone holds the other end of standard input, so that closes however the server ends.
 * A job that outlived it would hold its folder's lock, and overwrite what was made after it. */
static void *end_with_server(void *data G_GNUC_UNUSED)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLHUP};
    while (poll(&input, 1, -1) < 1)
        continue;
    _exit(EXIT_FAILURE);
}

/* Takes the answer. `bytes` may be NULL. */
static bool answer_with(json_t *answer, GBytes *bytes, const Context *context)
{
    gsize length = 0;
    const void *data = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    json_object_set_new(answer, "diagnostics", report_diagnostics(context));
    if (bytes)
        json_object_set_new(answer, "bytes", json_integer((json_int_t)length));
    bool sent = json_dumpf(answer, stdout, JSON_COMPACT) == 0 && putchar('\n') != EOF &&
                (!length || fwrite(data, 1, length, stdout) == length) && fflush(stdout) == 0;
    json_decref(answer);
    return sent;
}

static void limit(int resource, json_int_t megabytes)
{
    rlim_t most = (rlim_t)megabytes * MEGABYTE;
    setrlimit(resource, &(struct rlimit){most, most});
}

static void limit_memory(json_int_t megabytes G_GNUC_UNUSED)
{
    limit(RLIMIT_CORE, 0);   /* a dump would put a class list on the disk */
#ifndef __SANITIZE_ADDRESS__ /* which reserves terabytes */
    limit(RLIMIT_DATA, megabytes);
#endif
}

/* At least as wide as was asked, within reason. */
static GBytes *render_picture(const ProductFile *file, int page, int width, Context *context)
{
    page += file->page == ALL_PAGES ? 0 : file->page;
    double resolution = 1;
    if (file->document && page >= 0 && page < document_count(file->document)) {
        const Page *sheet = document_page(file->document, page);
        resolution = fmin(ceil(width * INCH / sheet->width),
                          LONGEST_SIDE * INCH / fmax(sheet->width, sheet->height));
    }
    return product_preview(file, page, FILE_PNG, (int)fmax(resolution, 1), context);
}

static bool answer_question(const Product *product, json_t *question, const Host *host)
{
    g_autoptr(Context) context = context_new(host, NULL);
    const char *name = "";
    int page = 0, width = 0;
    json_unpack(question, "{s:s, s?i, s?i}", "file", &name, "page", &page, "width", &width);
    const ProductFile *file = product_find(product, name);
    g_autoptr(GBytes) bytes = NULL;
    if (!file)
        fail_input(at_file(context, name), "the job makes no such file");
    else
        bytes = width ? render_picture(file, page, width, context) : product_render(file, context);
    return answer_with(json_object(), bytes, context);
}

/* The folder is locked and not yet changed, so what is true of it here holds until it is stored. */
static bool is_stale(const Order *order, const char *shown)
{
    g_autofree char *stamp =
        order->stamp && !order->input.state ? stamp_of_folder(order->folder) : NULL;
    return (stamp && strcmp(stamp, order->stamp) != 0) ||
           (order->shown && strcmp(shown, order->shown) != 0);
}

/* A state that the page gave goes back to it, and never to the disk. */
static bool store(const Order *order, Product *product, json_t *answer, Context *context)
{
    if (order->input.mode == RUN_PREVIEW)
        return true;
    if (order->input.state) {
        g_autoptr(GBytes) state = product_state(product, context);
        return state && json_object_set_new(answer, "state",
                                            json_stringn(g_bytes_get_data(state, NULL),
                                                         g_bytes_get_size(state))) == 0;
    }
    bool stored = order->input.mode == RUN_PRINT ? product_store(product, NULL, context)
                                                 : product_keep(product, context);
    g_autofree char *stamp = stamp_of_folder(order->folder);
    json_object_set_new(answer, "stamp", json_string(stamp));
    return stored;
}

/* Runs the job, stores what its mode says, and tells of its publication in `answer`. */
static Product *run(const Order *order, json_t *answer, Context *context)
{
    g_autoptr(Product) product = order ? job_run(order->job, order->input, context) : NULL;
    if (!product || !order->folder)
        return g_steal_pointer(&product);
    g_autoptr(json_t) publication = product_describe(product);
    g_autofree char *shown = stamp_of_product(product, publication);
    if (is_stale(order, shown)) {
        json_object_set_new(answer, "stale", json_true());
        return NULL;
    }
    if (!store(order, product, answer, context))
        return NULL;
    json_object_set(answer, "publication", publication);
    json_object_set_new(answer, "shown", json_string(shown));
    return g_steal_pointer(&product);
}

static void preview(const Order *order, unsigned seconds, Context *context)
{
    json_t *answer = json_object();
    g_autoptr(Product) product = run(order, answer, context);
    json_object_update_new(answer, report_product(product, context));
    bool stays = answer_with(answer, NULL, context) && product;
    while (stays) {
        alarm(0);
        g_autoptr(json_t) question = receive();
        alarm(seconds);
        stays = question && answer_question(product, question, context->host);
    }
}

static void make(const Order *order, unsigned seconds G_GNUC_UNUSED, Context *context)
{
    json_t *answer = json_object();
    g_autoptr(Product) product = run(order, answer, context);
    json_object_set_new(answer, "done", json_boolean(product));
    if (product)
        json_object_set_new(answer, "inputs", report_inputs(product));
    /* The folder is unlocked before the server hears of it, and may start the next job. */
    g_clear_pointer(&product, product_free);
    answer_with(answer, NULL, context);
}

static void read_class(const Order *order, unsigned seconds G_GNUC_UNUSED, Context *context)
{
    JobInput input = order ? order->input : (JobInput){0};
    g_autoptr(GArray) rows = NULL;
    g_autoptr(GArray) pupils = order && job_read_settings(order->job, &input, context)
                                   ? worksheet_pupils(&input, &rows, context)
                                   : NULL;
    answer_with(report_class(rows, pupils), NULL, context);
}

static const struct {
    const char *name;
    RunMode mode;
    void (*answer)(const Order *order, unsigned seconds, Context *context);
} actions[] = {
    {"preview", RUN_PREVIEW, preview},  {"draft", RUN_DRAFT, preview},
    {"inputs", RUN_PREVIEW, make},      {"correct", RUN_DRAFT, make},
    {"approve", RUN_APPROVE, make},     {"print", RUN_PRINT, make},
    {"class", RUN_PREVIEW, read_class},
};

int worker_main(const char *program)
{
    g_autoptr(json_t) message = receive();
    json_t *wanted = NULL;
    const char *action = NULL;
    int seconds = 0, megabytes = 0;
    if (json_unpack(message, "{s:s, s:i, s:i, s:o}", "action", &action, "seconds", &seconds,
                    "megabytes", &megabytes, "order", &wanted) != 0)
        return EXIT_FAILURE;
    g_thread_unref(g_thread_new("watch", end_with_server, NULL));
    limit_memory(megabytes);
    /* Nothing catches it, so it ends the process wherever that is stuck. */
    alarm((unsigned)seconds);
    /* Pango would list the machine's fonts, which no job uses. */
    FcConfig *no_fonts = FcConfigCreate();
    FcConfigSetCurrent(no_fonts);
    FcConfigDestroy(no_fonts);

    g_autofree char *fence = realpath(".", NULL);
    if (!fence)
        return EXIT_FAILURE;
    g_autoptr(Host) host = host_from_environment(program);
    host->fence = fence;
    g_autoptr(Context) context = context_new(host, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (strcmp(action, actions[i].name) == 0) {
            g_autoptr(Order) order = order_read(wanted, actions[i].mode, host, context);
            actions[i].answer(order, (unsigned)seconds, context);
        }
    return EXIT_SUCCESS;
}
