/* Putting the page together from templates/play/. */
#include "jobs/play/page.h"

#include "base/data.h"
#include "base/limits.h"
#include "jobs/play/contents.h"
#include "print/font/face.h"

#include <string.h>

/* Each may import only from those before it. */
static const char *const scripts[] = {
    "clues.js", "digits.js",  "calcudoku.js", "groups.js",  "rules.js", "words.js",
    "game.js",  "claims.js",  "singles.js",   "telling.js", "hint.js",  "store.js",
    "shelf.js", "address.js", "keys.js",      "dom.js",     "frame.js", "cage.js",
    "ink.js",   "board.js",   "panels.js",    "main.js"};

bool play_page_check(const Collection *puzzles, Context *context)
{
    return collection_count(puzzles) <= LIMIT_PUZZLES_PLAYED ||
           fail_input(at_file(context, collection_at(puzzles, 0)->file),
                      "%d puzzles are over the limit of %d for one page" REMEDY "split the file",
                      collection_count(puzzles), LIMIT_PUZZLES_PLAYED);
}

static char *read_part(const char *name, Context *context)
{
    g_autofree char *relative = g_build_filename("templates", "play", name, NULL);
    return data_read(relative, context);
}

/* The files are modules, for their types and tests. A page opened from disk cannot import, so they
 * are joined into one, without their import statements or the lines that give their types. */
static bool add_scripts(GString *out, Context *context)
{
    g_autoptr(GRegex) unneeded = g_regex_new("^import [^;]*;\n|^ */\\*\\*(?>.*?\\*/)\n",
                                             G_REGEX_MULTILINE | G_REGEX_DOTALL, 0, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        g_autofree char *module = read_part(scripts[i], context);
        if (!module)
            return false;
        g_autofree char *body = g_regex_replace_literal(unneeded, module, -1, 0, "", 0, NULL);
        g_string_append(out, body);
    }
    return true;
}

/* Inter, cut down to the characters of the page's text, so that it looks like the book. */
static bool add_fonts(GString *out, const char *text, Context *context)
{
    for (int bold = 0; bold < 2; bold++) {
        g_autofree char *path =
            data_path(bold ? "fonts/Inter-Bold.ttf" : "fonts/Inter-Regular.ttf", context);
        Face *face = path ? face_open(path, context) : NULL;
        if (!face)
            return false;
        g_autoptr(GBytes) font = face_subset_for_text(face, text);
        face_free(face);
        if (!font)
            return fail(at_file(context, path),
                        "this font cannot be subset" REMEDY "install it again");
        g_autofree char *encoded =
            g_base64_encode(g_bytes_get_data(font, NULL), g_bytes_get_size(font));
        g_string_append_printf(
            out, "@font-face{font-family:Inter;font-weight:%d;src:url(data:font/ttf;base64,%s)}\n",
            bold ? 700 : 400, encoded);
    }
    return true;
}

/* The script adds a few signs to the data's text, and gives capitals to the language's lines. */
static char *characters_shown(const json_t *data, const char *json)
{
    g_autoptr(GString) lines = g_string_new("");
    json_append(json_object_get(data, "lines"), lines);
    g_autofree char *capitals = g_utf8_strup(lines->str, -1);
    return g_strconcat(json, capitals, "×·–+", NULL);
}

/* With no "<" in it, no title or name can end the script element that holds the data. */
static char *json_for_html(const json_t *data)
{
    g_autoptr(GString) json = g_string_new("");
    json_append(data, json);
    g_auto(GStrv) pieces = g_strsplit(json->str, "<", -1);
    return g_strjoinv("\\u003c", pieces);
}

/* The last line of a page is a digest of the rest. */
static char *seal_of(const char *text, size_t length)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_MD5, text, (gssize)length);
    return g_strdup_printf("<!-- %s -->\n", digest);
}

bool play_page_is_unedited(const char *text)
{
    const char *last = g_strrstr(text, "<!-- ");
    g_autofree char *seal = last ? seal_of(text, (size_t)(last - text)) : NULL;
    return seal && strcmp(last, seal) == 0;
}

/* Where the data starts, or NULL. It runs to the next "<". */
static const char *find_data(const char *text)
{
    static const char opening[] = "id=\"data\">";
    const char *start = strstr(text, opening);
    return start ? start + strlen(opening) : NULL;
}

json_t *play_page_data(const char *text)
{
    const char *start = find_data(text);
    return start ? json_loadb(start, strcspn(start, "<"), 0, NULL) : NULL;
}

GBytes *play_page_with_data(const char *text, const json_t *data)
{
    const char *start = find_data(text);
    g_assert(start);
    g_autofree char *json = json_for_html(data);
    GString *page = g_string_append(g_string_new_len(text, start - text), json);
    return g_string_free_to_bytes(g_string_append(page, start + strcspn(start, "<")));
}

GBytes *play_page(Words *words, const PlayContents *contents, Context *context)
{
    g_autoptr(json_t) data = play_data(words, contents, context);
    if (!data)
        return NULL;
    g_autofree char *json = json_for_html(data), *frame = read_part("page.html", context);
    g_autofree char *plain = frame ? read_part("style.css", context) : NULL;
    g_autofree char *logo = plain ? house_logo(contents->house, context) : NULL;
    g_autoptr(GString) style = g_string_new(plain);
    house_add_colours(contents->house, style);
    g_autoptr(GString) script = g_string_new("");
    g_autoptr(GString) fonts = g_string_new("");
    g_autofree char *characters = characters_shown(data, json);
    if (!logo || !add_scripts(script, context) || !add_fonts(fonts, characters, context))
        return NULL;
    g_autofree char *escaped_title = g_markup_escape_text(contents->title, -1),
                    *code = g_markup_escape_text(words_line(words, "code"), -1);
    GString *page = g_string_new("");
    words_expand(frame,
                 (const char *const[]){"language", code, "title", escaped_title, "fonts",
                                       fonts->str, "style", style->str, "logo", logo, "data", json,
                                       "script", script->str, NULL},
                 page);
    g_autofree char *seal = seal_of(page->str, page->len);
    return g_string_free_to_bytes(g_string_append(page, seal));
}
