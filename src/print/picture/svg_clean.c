#include "print/picture/svg.h"

#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "print/picture/bitmap.h"
#include "print/picture/svg_support.h"

#include <expat.h>
#include <string.h>

/* Expat gives a name as its namespace, a space and the rest. */
#define IN_SVG "http://www.w3.org/2000/svg "
#define IN_XLINK "http://www.w3.org/1999/xlink "
#define IN_XML "http://www.w3.org/XML/1998/namespace "

typedef struct {
    XML_Parser parser;
    const SvgSupport *support;
    Svg *svg;
    GString *out, *words;
    GString *sheet;    /* of the open <style> */
    int depth;         /* of the elements that are copied */
    int text_depth;    /* of the open <text>, or 0 */
    int skipped_depth; /* within an element that is left out */
    bool in_sheet, in_flowed_text, refused;
    double pixels; /* of all its bitmaps */
    Context *context;
} Cleaner;

#define here(cleaner)                                                                              \
    at_line((cleaner)->context, (cleaner)->context->origin.file,                                   \
            (cleaner)->context->origin.line ? (cleaner)->context->origin.line                      \
                                            : (int)XML_GetCurrentLineNumber((cleaner)->parser))

static void stop(Cleaner *cleaner)
{
    cleaner->refused = true;
    XML_StopParser(cleaner->parser, false);
}

/* Takes the name of what cannot be printed, or NULL for nothing. */
static void refuse_if(Cleaner *cleaner, char *unsupported)
{
    if (unsupported && !cleaner->refused) {
        fail_input(here(cleaner),
                   "the SVG holds %s, which would not print as a browser shows it" REMEDY
                   "export it as a PNG, or as plain SVG with its text turned to outlines",
                   unsupported);
        stop(cleaner);
    }
    g_free(unsupported);
}

static void put_text(GString *out, const char *text, gssize length)
{
    g_autofree char *escaped = g_markup_escape_text(text, length);
    g_string_append(out, escaped);
}

static void put_attribute(GString *out, const char *name, const char *value)
{
    g_string_append(g_string_append(g_string_append_c(out, ' '), name), "=\"");
    put_text(out, value, -1);
    g_string_append_c(out, '"');
}

/* NULL for a name from another namespace, such as an editor's own. */
static const char *name_in_svg(const char *name)
{
    if (g_str_has_prefix(name, IN_SVG))
        return name + strlen(IN_SVG);
    return strchr(name, ' ') ? NULL : name;
}

static const char *value_of(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0)
            return attributes[1];
    return NULL;
}

/* The bytes of a data: address, whatever type it claims. */
static GBytes *data_in(const char *address)
{
    const char *comma = strchr(address, ',');
    g_autoptr(GBytes) plain = comma ? g_uri_unescape_bytes(comma + 1, -1, NULL, NULL) : NULL;
    if (!plain || !g_strstr_len(address, comma - address, ";base64"))
        return plain ? g_steal_pointer(&plain) : g_bytes_new(NULL, 0);
    gsize length = g_bytes_get_size(plain);
    g_autofree char *base64 = g_strndup(length ? g_bytes_get_data(plain, NULL) : "", length);
    guchar *data = g_base64_decode(base64, &length);
    return g_bytes_new_take(data, length);
}

static void put_bitmap(Cleaner *cleaner, const char *address)
{
    g_autoptr(GBytes) bytes = data_in(address);
    if (!bitmap_media_type(bytes)) {
        refuse_if(cleaner, g_strdup("a picture that is no PNG, JPEG or WebP"));
        return;
    }
    Box size = {0};
    g_autoptr(GBytes) plain = bitmap_plain_copy(bytes, &size, here(cleaner));
    cleaner->pixels += size.width * size.height;
    if (size.width > cleaner->svg->largest_bitmap.width)
        cleaner->svg->largest_bitmap = size;
    if (plain && cleaner->pixels > LIMIT_SVG_PIXELS)
        fail_input(here(cleaner),
                   "the pictures in the SVG are over the limit of %d million pixels" REMEDY
                   "export it as a PNG",
                   LIMIT_SVG_PIXELS / 1000000);
    if (!plain || cleaner->pixels > LIMIT_SVG_PIXELS) {
        stop(cleaner);
        return;
    }
    g_autofree char *base64 =
        g_base64_encode(g_bytes_get_data(plain, NULL), g_bytes_get_size(plain));
    g_string_append_printf(cleaner->out, " href=\"data:%s;base64,%s\"", bitmap_media_type(plain),
                           base64);
}

static void put_link(Cleaner *cleaner, const char *element, const char *address)
{
    address += strspn(address, " \t\n");
    if (strcmp(element, "a") == 0 || !*address)
        return;
    bool shows_picture = strcmp(element, "image") == 0 || strcmp(element, "feImage") == 0;
    if (*address == '#') {
        put_attribute(cleaner->out, "href", address);
    } else if (shows_picture && g_ascii_strncasecmp(address, "data:", strlen("data:")) == 0) {
        put_bitmap(cleaner, address);
    } else {
        g_autofree char *excerpt = text_excerpt(address);
        fail_input(here(cleaner),
                   "the SVG links to '%s', which is not inside it" REMEDY
                   "export it with its pictures embedded",
                   excerpt);
        stop(cleaner);
    }
}

static void copy_attribute(Cleaner *cleaner, const char *element, const char *name,
                           const char *value)
{
    if (g_str_has_prefix(name, "on")) /* a script */
        return;
    refuse_if(cleaner, unsupported_attribute(cleaner->support, element, name, value));
    g_autofree char *style =
        strcmp(name, "style") == 0 ? style_with_bundled_fonts(cleaner->support, value) : NULL;
    if (strcmp(name, "font-family") == 0)
        value = bundled_family_like(cleaner->support, value);
    put_attribute(cleaner->out, name, style ? style : value);
}

/* In CSS pixels; 0 if it is missing, or a share of something else. */
static double length_of(const char *text)
{
    static const char *const units[] = {"", "px", "pt", "pc", "in", "cm", "mm", "em", NULL};
    static const double inches[] = {1.0 / CSS_DPI,  1.0 / CSS_DPI, 1 / INCH, 1.0 / 6, 1,
                                    10 * MM / INCH, MM / INCH,     1.0 / 6};
    char *unit = NULL;
    double number = g_ascii_strtod(text ? text : "", &unit);
    int found = text_find(unit, units);
    return found < 0 ? 0 : number * inches[found] * CSS_DPI;
}

static Box view_in(const char *text)
{
    double numbers[4] = {0};
    for (int i = 0; text && i < 4; i++)
        numbers[i] = g_ascii_strtod(text + strspn(text, " \t\n,"), (char **)&text);
    return (Box){numbers[0], numbers[1], numbers[2], numbers[3]};
}

/* The copy always has a size, a viewBox and a font. A size that is missing follows the viewBox. */
static void start_root(Cleaner *cleaner, const char **attributes)
{
    Svg *svg = cleaner->svg;
    Box view = view_in(value_of(attributes, "viewBox"));
    bool has_view = view.width > 0 && view.height > 0;
    svg->width = length_of(value_of(attributes, "width"));
    svg->height = length_of(value_of(attributes, "height"));
    if (has_view && svg->width <= 0)
        svg->width = svg->height > 0 ? svg->height * view.width / view.height : view.width;
    if (has_view && svg->height <= 0)
        svg->height = svg->width * view.height / view.width;
    view = has_view ? view : (Box){0, 0, svg->width, svg->height};
    g_autofree char *sizes =
        text_printf(" xmlns=\"http://www.w3.org/2000/svg\" width=\"%.9g\" height=\"%.9g\" "
                    "viewBox=\"%.9g %.9g %.9g %.9g\"",
                    svg->width, svg->height, view.x, view.y, view.width, view.height);
    g_string_append(cleaner->out, sizes);
    if (!value_of(attributes, "font-family"))
        put_attribute(cleaner->out, "font-family", bundled_family_like(cleaner->support, "serif"));
    if (!value_of(attributes, "font-size")) /* librsvg's own is smaller than a browser's */
        put_attribute(cleaner->out, "font-size", "16");
}

/* What no browser draws. Illustrator keeps its own data in a part that "requires" Illustrator. */
static bool is_unseen(const char *element, const char **attributes)
{
    static const char *const unseen[] = {"title", "desc",     "metadata",      "script", "font",
                                         "view",  "flowRoot", "color-profile", NULL};
    const char *extensions = value_of(attributes, "requiredExtensions");
    return !element || g_strv_contains(unseen, element) ||
           (extensions && strstr(extensions, "adobe.com"));
}

static void on_start(void *data, const char *name, const char **attributes)
{
    static const char *const sizes[] = {"width", "height", "viewBox", NULL};
    Cleaner *cleaner = data;
    const char *element = name_in_svg(name);
    if (cleaner->skipped_depth || is_unseen(element, attributes)) {
        if (cleaner->skipped_depth++ == 0)
            cleaner->in_flowed_text = g_strcmp0(element, "flowRoot") == 0;
        return;
    }
    refuse_if(cleaner, unsupported_element(element));
    g_string_append(g_string_append_c(cleaner->out, '<'), element);
    bool is_root = cleaner->depth++ == 0;
    if (is_root && strcmp(element, "svg") == 0)
        start_root(cleaner, attributes);
    const char *link = value_of(attributes, "href");
    link = link ? link : value_of(attributes, IN_XLINK "href");
    if (link)
        put_link(cleaner, element, link);
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, IN_XML "space") == 0)
            put_attribute(cleaner->out, "xml:space", attributes[1]);
        else if (!strchr(*attributes, ' ') && strcmp(*attributes, "href") != 0 &&
                 !(is_root && g_strv_contains(sizes, *attributes)))
            copy_attribute(cleaner, element, *attributes, attributes[1]);
    g_string_append_c(cleaner->out, '>');
    cleaner->in_sheet = strcmp(element, "style") == 0;
    if (!cleaner->text_depth && strcmp(element, "text") == 0)
        cleaner->text_depth = cleaner->depth;
    if (cleaner->depth > LIMIT_SVG_NESTING)
        refuse_if(cleaner, g_strdup_printf("groups nested over %d deep", LIMIT_SVG_NESTING));
}

static void on_end(void *data, const char *name)
{
    Cleaner *cleaner = data;
    if (cleaner->skipped_depth) {
        cleaner->skipped_depth--;
        return;
    }
    if (cleaner->sheet->len) {
        refuse_if(cleaner, unsupported_style(cleaner->support, cleaner->sheet->str));
        g_autofree char *css = style_with_bundled_fonts(cleaner->support, cleaner->sheet->str);
        put_text(cleaner->out, css, -1);
        g_string_truncate(cleaner->sheet, 0);
    }
    cleaner->in_sheet = false;
    if (cleaner->depth-- == cleaner->text_depth)
        cleaner->text_depth = 0;
    g_string_append_printf(cleaner->out, "</%s>", name_in_svg(name));
}

static void on_text(void *data, const char *text, int length)
{
    Cleaner *cleaner = data;
    if (cleaner->skipped_depth) {
        /* Inkscape shows such text, and leaves empty frames for it in many files. */
        for (int i = 0; cleaner->in_flowed_text && i < length; i++)
            refuse_if(cleaner, g_ascii_isspace(text[i]) ? NULL : g_strdup("flowed text"));
    } else if (cleaner->in_sheet) {
        g_string_append_len(cleaner->sheet, text, length);
    } else if (cleaner->text_depth) {
        g_string_append_len(cleaner->words, text, length);
        put_text(cleaner->out, text, length);
    }
}

static void on_instruction(void *cleaner, const char *target, const char *data G_GNUC_UNUSED)
{
    if (strcmp(target, "xml-stylesheet") == 0)
        refuse_if(cleaner, g_strdup("a link to a style sheet"));
}

bool svg_clean(GBytes *bytes, Svg *svg, GString *words, Context *context)
{
    g_autoptr(SvgSupport) support = svg_support_new();
    g_autoptr(GString) sheet = g_string_new("");
    Cleaner cleaner = {.parser = XML_ParserCreateNS(NULL, ' '),
                       .support = support,
                       .svg = svg,
                       .out = g_string_new(""),
                       .words = words,
                       .sheet = sheet,
                       .context = context};
    XML_Parser parser = cleaner.parser;
    XML_SetUserData(parser, &cleaner);
    XML_SetElementHandler(parser, on_start, on_end);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetProcessingInstructionHandler(parser, on_instruction);
    bool parsed = XML_Parse(parser, g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes),
                            true) == XML_STATUS_OK;
    if (!parsed && !cleaner.refused)
        fail_input(here(&cleaner),
                   "the SVG is damaged: %s" REMEDY "export it again, as plain SVG or PNG",
                   XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    svg->clean = g_string_free_to_bytes(cleaner.out);
    return parsed && !cleaner.refused;
}
