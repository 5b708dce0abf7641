#include "web/drawings.h"

#include "web/exchange.h"

#include <jansson.h>
#include <string.h>

static json_t *describe(const SvgDrawing *drawing)
{
    gsize length = 0;
    const char *svg = g_bytes_get_data(drawing->svg, &length);
    json_t *fonts = json_array();
    for (const char *const *font = drawing->fonts; *font; font++)
        json_array_append_new(fonts, json_string(*font + strlen(DATA_FOLDER "/")));
    Box place = drawing->place;
    return json_pack("{s:s%, s:o, s:[f, f, f, f], s:i, s:i}", "svg", svg, length, "fonts", fonts,
                     "place", place.x, place.y, place.width, place.height, "width", drawing->width,
                     "height", drawing->height);
}

char *drawings_fetch(const SvgDrawing *drawing)
{
    json_t *wanted = describe(drawing);
    g_autofree char *text = json_dumps(wanted, JSON_COMPACT);
    json_decref(wanted);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
    g_autofree char *drawn = g_strconcat(DRAWINGS "/", name, ".rgba", NULL);
    FILE *file = fopen(drawn, "rb");
    if (!file) {
        g_autofree char *wish = g_strconcat(DRAWINGS "/", name, ".json", NULL);
        g_file_set_contents(wish, text, -1, NULL);
        drawing->rgba[3] = 1; /* so that it is not refused for showing nothing */
        return NULL;
    }
    size_t count = (size_t)drawing->width * (size_t)drawing->height;
    bool is_whole = fread(drawing->rgba, 4, count, file) == count;
    (void)fclose(file);
    return is_whole ? NULL : g_strdup("this browser cannot draw it");
}
