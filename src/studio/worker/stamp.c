#include "studio/worker/stamp.h"

#include "io/store/file.h"
#include "jobs/jobs.h"

char *stamp_of_folder(const char *folder)
{
    g_autofree char *path = g_build_filename(folder, STATE_FILE, NULL);
    g_autoptr(GBytes) state =
        g_file_test(path, G_FILE_TEST_IS_REGULAR) ? file_read(path, NULL) : NULL;
    return state ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, state) : g_strdup("");
}

static void add_place(GString *all, const json_t *place)
{
    static const char *const keys[] = {"id", "number", "date", "pupil", "code"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autofree char *value = json_dumps(json_object_get(place, keys[i]), JSON_ENCODE_ANY);
        g_string_append_printf(all, "%s\n", value ? value : "");
    }
}

/* Another publication counts only by the puzzles that it leads to. */
static void add_input(GString *all, const char *path)
{
    bool counts = g_file_test(path, G_FILE_TEST_IS_REGULAR) && !g_str_has_prefix(path, "out/") &&
                  !g_str_has_suffix(path, STATE_FILE);
    g_autoptr(GBytes) bytes = counts ? file_read(path, NULL) : NULL;
    g_autofree char *digest = bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes) : NULL;
    g_string_append(all, digest ? digest : "");
}

char *stamp_of_product(const Product *product, const json_t *publication)
{
    g_autoptr(GString) all = g_string_new("");
    const json_t *places = json_object_get(publication, "places");
    for (size_t i = 0; i < json_array_size(places); i++)
        add_place(all, json_array_get(places, i));
    g_autoptr(GPtrArray) inputs = product_inputs(product);
    for (guint i = 0; i < inputs->len; i++)
        add_input(all, inputs->pdata[i]);
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, all->str, (gssize)all->len);
}
