#include "studio/worker/order.h"

#include "base/decode.h"
#include "base/fence.h"
#include "base/text.h"

#include <string.h>

static const char *text_of(json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static bool set_flag(const Order *order, const char *name, json_t *value, Context *context)
{
    int key = setting_find_for(name, order->job->scope);
    /* A job with a folder writes to out/NAME/ alone. For the others `output` only picks a format.
     */
    bool moves_folder = key == KEY_ALL || (key == KEY_OUTPUT && order->job->reads_settings_file);
    if (key < 0 || !(setting_table[key].scopes & order->job->scope) || moves_folder ||
        key == KEY_JOBS || key == KEY_HISTORY || !(json_is_string(value) || json_is_null(value))) {
        g_autofree char *excerpt = text_excerpt(name);
        return fail_input(context, "\"%s\" cannot be set like that in the studio", excerpt);
    }
    if (json_is_null(value)) {
        settings_unset(order->input.settings, (Key)key);
        return true;
    }
    return (key != KEY_OUTPUT || fence_check(json_string_value(value), context)) &&
           settings_set(order->input.settings, (Key)key, json_string_value(value), context);
}

static bool check_no_links(const char *folder, Context *context)
{
    g_autoptr(GDir) directory = g_dir_open(folder, 0, NULL);
    for (const char *name = NULL; directory && (name = g_dir_read_name(directory));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            return fail_input(at_file(context, path),
                              "the studio follows no link in an output folder" REMEDY
                              "put the file itself there");
        if (!check_no_links(path, context))
            return false;
    }
    return true;
}

static bool read_work(Order *order, json_t *wanted, Context *context)
{
    const char *name = text_of(wanted, "name");
    order->arguments[0] = g_strconcat(name, WORK_SUFFIX, NULL);
    order->folder = g_build_filename("out", name, NULL);
    order->stamp = text_of(wanted, "stamp");
    order->shown = text_of(wanted, "shown");
    order->input.state = text_of(wanted, "state");
    order->input.file_text = text_of(wanted, "text");
    return fence_check(order->folder, context) && check_no_links(order->folder, context);
}

static void open_input(Order *order, const char *base64)
{
    gsize length = 0;
    if (!base64)
        return;
    order->piped_bytes = g_base64_decode(base64, &length);
    order->piped = length ? fmemopen(order->piped_bytes, length, "rb") : fopen("/dev/null", "rb");
}

/* The server has made sure of the job and the name. */
Order *order_read(json_t *wanted, RunMode mode, Host *host, Context *context)
{
    g_autoptr(Order) order = g_new0(Order, 1);
    order->job = job_named(text_of(wanted, "job"));
    order->input = (JobInput){.settings = settings_new(order->job->scope),
                              .arguments = (const char *const *)order->arguments,
                              .mode = mode,
                              .is_live = true};
    open_input(order, text_of(wanted, "input"));
    host->input = order->piped;

    bool good = true;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (json_object_get(wanted, "flags"), name, value)
        good &= set_flag(order, name, value, context);
    if (!order->job->reads_settings_file)
        order->arguments[0] = g_strdup("-");
    else
        good = good && read_work(order, wanted, context);
    return good ? g_steal_pointer(&order) : NULL;
}

void order_free(Order *order)
{
    if (order->piped)
        (void)fclose(order->piped);
    g_free(order->piped_bytes);
    g_free(order->arguments[0]);
    g_free(order->folder);
    settings_free(order->input.settings);
    g_free(order);
}
