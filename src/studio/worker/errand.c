#include "studio/worker/errand.h"

#include "base/units.h"
#include "jobs/worksheet/worksheet.h"
#include "studio/worker/report.h"
#include "studio/worker/stamp.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

enum { LONGEST_SIDE = 4000 }; /* pixels */

struct Errand {
    Context *context;
    json_t *wanted, *answer;
    Order *order;
    Product *product; /* if it stays */
    FILE *news;
    gint64 last_news;
};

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

static void preview(Errand *errand)
{
    errand->product = run(errand->order, errand->answer, errand->context);
    json_object_update_new(errand->answer, report_product(errand->product, errand->context));
    if (!json_array_size(json_object_get(errand->answer, "files")))
        g_clear_pointer(&errand->product, product_free);
}

static void make(Errand *errand)
{
    g_autoptr(Product) product = run(errand->order, errand->answer, errand->context);
    json_object_set_new(errand->answer, "done", json_boolean(product));
    if (product)
        json_object_set_new(errand->answer, "inputs", report_inputs(product));
}

static void read_class(Errand *errand)
{
    const Order *order = errand->order;
    JobInput input = order ? order->input : (JobInput){0};
    g_autoptr(GArray) rows = NULL;
    g_autoptr(GArray) pupils = order && job_read_settings(order->job, &input, errand->context)
                                   ? worksheet_pupils(&input, &rows, errand->context)
                                   : NULL;
    json_object_update_new(errand->answer, report_class(rows, pupils));
}

static const struct {
    const char *name;
    RunMode mode;
    void (*carry_out)(Errand *errand);
} actions[] = {
    {"preview", RUN_PREVIEW, preview},  {"draft", RUN_DRAFT, preview},
    {"inputs", RUN_PREVIEW, make},      {"correct", RUN_DRAFT, make},
    {"approve", RUN_APPROVE, make},     {"print", RUN_PRINT, make},
    {"class", RUN_PREVIEW, read_class},
};

static void send_progress(void *data, const char *task, long done, long total)
{
    Errand *errand = data;
    if (g_get_monotonic_time() - errand->last_news < G_TIME_SPAN_SECOND / 10)
        return;
    errand->last_news = g_get_monotonic_time();
    g_autoptr(json_t) line = json_pack("{s:{s:s, s:I, s:I}}", "progress", "task", task, "done",
                                       (json_int_t)done, "total", (json_int_t)total);
    json_dumpf(line, errand->news, JSON_COMPACT);
    (void)fputc('\n', errand->news);
    (void)fflush(errand->news);
}

Errand *errand_run(const char *action, json_t *order, Host *host, FILE *news)
{
    FcConfig *no_fonts = FcConfigCreate(); /* or Pango spends time on listing the machine's */
    FcConfigSetCurrent(no_fonts);
    FcConfigDestroy(no_fonts);
    Errand *errand = g_new(Errand, 1);
    *errand = (Errand){context_new(host, &(Listener){.progress = send_progress, .data = errand}),
                       json_incref(order), json_object(), .news = news};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (strcmp(action, actions[i].name) == 0) {
            errand->order = order_read(order, actions[i].mode, host, errand->context);
            actions[i].carry_out(errand);
        }
    json_object_set_new(errand->answer, "diagnostics", report_diagnostics(errand->context));
    return errand;
}

void errand_free(Errand *errand)
{
    if (!errand)
        return;
    g_clear_pointer(&errand->product, product_free);
    g_clear_pointer(&errand->order, order_free);
    context_free(errand->context);
    json_decref(errand->wanted);
    json_decref(errand->answer);
    g_free(errand);
}

json_t *errand_answer(const Errand *errand)
{
    return errand->answer;
}

bool errand_stays(const Errand *errand)
{
    return errand->product != NULL;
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

json_t *errand_ask(const Errand *errand, json_t *question, GBytes **bytes)
{
    g_autoptr(Context) context = context_new(errand->context->host, NULL);
    const char *name = "";
    int page = 0, width = 0;
    json_unpack(question, "{s:s, s?i, s?i}", "file", &name, "page", &page, "width", &width);
    const ProductFile *file = product_find(errand->product, name);
    if (!file)
        fail_input(at_file(context, name), "the job makes no such file");
    else
        *bytes = width ? render_picture(file, page, width, context) : product_render(file, context);
    return json_pack("{s:o}", "diagnostics", report_diagnostics(context));
}
