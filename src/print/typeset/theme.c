#include "print/typeset/theme.h"

#include "base/data.h"
#include "base/decode.h"
#include "base/inputs.h"
#include "base/keyfile.h"
#include "base/limits.h"
#include "base/measure.h"
#include "base/text.h"

#include <stddef.h>
#include <string.h>

#define FOLDER "templates/themes"
#define SUFFIX ".theme"
#define ROOT_THEME "modern" /* the one that sets every key */
#define BASED_ON "based-on"

typedef enum { FONT, PICTURES, LENGTH, NUMBER, YES_NO, CHOICE } FieldType;

typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
    double least, most;
    const char *const *choices; /* in the order of the field's enum */
} Field;

#define AT(member) offsetof(Theme, member)
#define CHOICES(...) .choices = ((const char *const[]){__VA_ARGS__, NULL})

/* The ranges keep a user's theme printable, and its dots and digits legible. */
static const Field fields[] = {
    {"text-font", FONT, AT(fonts[FONT_TEXT])},
    {"heading-font", FONT, AT(fonts[FONT_HEADINGS])},
    {"digit-font", FONT, AT(fonts[FONT_DIGITS])},
    {"smallest-type", LENGTH, AT(smallest_type), 7, 24},
    {"smallest-body", LENGTH, AT(smallest_body), 7, 24},
    {"largest-body", LENGTH, AT(largest_body), 7, 24},
    {"page-ems", NUMBER, AT(page_ems), 25, 70},
    {"small-size", NUMBER, AT(small_size), 0.6, 1},
    {"heading-size", NUMBER, AT(heading_size), 1.05, 2},
    {"title-size", NUMBER, AT(title_size), 1.2, 4},
    {"leading", NUMBER, AT(leading), 1.2, 1.8},
    {"heading-leading", NUMBER, AT(heading_leading), 1.1, 1.6},
    {"title-leading", NUMBER, AT(title_leading), 1.1, 1.6},
    {"spacing", NUMBER, AT(spacing), 0.4, 1.2},
    {"bold-headings", YES_NO, AT(bold_headings)},
    {"italics", YES_NO, AT(italics)},
    {"italic-asides", YES_NO, AT(italic_asides)},
    {"centring", YES_NO, AT(centring)},
    {"centred-titles", YES_NO, AT(centred_titles)},
    {"title-mark", CHOICE, AT(title_mark), CHOICES("none", "bar", "rule", "dots", "beads")},
    {"tint", NUMBER, AT(tint), 0, 30},
    {"cell-line", LENGTH, AT(cell_line), 0.25, 2},
    {"box-line", LENGTH, AT(box_line), 0.75, 4},
    {"frame-line", LENGTH, AT(frame_line), 0.75, 5},
    {"digit-size", NUMBER, AT(digit_size), 0.5, 0.72},
    {"dot-size", NUMBER, AT(dot_size), 0.22, 0.33},
    {"puzzle-cell", LENGTH, AT(puzzle_cell), 14, 85},
    {"answer-cell", LENGTH, AT(answer_cell), 8, 57},
    {"caption", CHOICE, AT(caption), CHOICES("line", "centred", "pill")},
    {"caption-size", NUMBER, AT(caption_size), 0.8, 2},
    {"level-mark", CHOICE, AT(level_mark), CHOICES("none", "squares", "dots")},
    {"star", YES_NO, AT(star)},
    {"running-head", CHOICE, AT(running_head), CHOICES("none", "outer", "ruled", "centred")},
    {"folio", CHOICE, AT(folio), CHOICES("outer", "centred", "circled")},
    {"opener", CHOICE, AT(opener), CHOICES("plain", "band", "badge")},
    {"frame", PICTURES, AT(frame), .most = 1},
    {"ornaments", PICTURES, AT(ornaments), .most = LIMIT_ORNAMENTS, CHOICES("drawings")},
    {"certificate", YES_NO, AT(certificate)},
};

enum { FIELD_COUNT = G_N_ELEMENTS(fields) };

/* The files are read from the user's own down to the root, and the first to name a key sets it. */
typedef struct {
    Theme *theme;
    bool is_set[FIELD_COUNT];
    const char *path;         /* of the file in hand */
    int line_of[FIELD_COUNT]; /* within it */
    char *base;               /* the theme that it is based on */
} ThemeReader;

static void *keep(Theme *theme, void *memory)
{
    g_ptr_array_add(theme->kept, memory);
    return memory;
}

static const char *path_beside(const ThemeReader *reading, const char *name)
{
    g_autofree char *folder = g_path_get_dirname(reading->path);
    return keep(reading->theme,
                g_path_is_absolute(name) ? g_strdup(name) : g_build_filename(folder, name, NULL));
}

static Origin origin_of(const ThemeReader *reading, const KeyLine *line)
{
    return (Origin){.file = keep(reading->theme, g_strdup(reading->path)), .line = line->number};
}

/* The files are opened by the job that prints them. */
static bool read_pictures(ThemeReader *reading, const Field *field, KeyLine *line,
                          ThemePictures *pictures, Context *context)
{
    line->value[strcspn(line->value, "#;")] = '\0';
    g_auto(GStrv) items = g_strsplit(line->value, ",", -1);
    const char **paths = keep(reading->theme, g_new(const char *, g_strv_length(items) + 1));
    *pictures = (ThemePictures){paths, .origin = origin_of(reading, line)};
    for (char **item = items; *item; item++) {
        const char *name = text_unquote(text_trim(*item));
        if (field->choices && text_find(name, field->choices) >= 0)
            pictures->bundled = true;
        else if (*name && g_ascii_strcasecmp(name, "none") != 0)
            paths[pictures->count++] = path_beside(reading, name);
    }
    if (pictures->bundled && pictures->count)
        return fail_input(context,
                          "%s names both the drawings and files" REMEDY "keep one or the other",
                          field->name);
    return pictures->count <= field->most ||
           fail_input(context, "%s names %d files" REMEDY "give at most %g", field->name,
                      pictures->count, field->most);
}

static bool read_font(ThemeReader *reading, const KeyLine *line, FontChoice *font, Context *context)
{
    g_auto(GStrv) items = g_strsplit(line->value, ",", -1);
    const char **names = keep(reading->theme, g_new(const char *, g_strv_length(items) + 1));
    *font = (FontChoice){names, 0, origin_of(reading, line)};
    for (char **item = items; *item; item++) {
        const char *name = text_unquote(text_trim(*item));
        if (!*name)
            continue;
        const char *path = family_is_bundled(name) ? keep(reading->theme, g_strdup(name))
                                                   : path_beside(reading, name);
        g_autofree char *excerpt = text_excerpt(name);
        const char *located = family_is_bundled(name) ? name : input_locate(path, context);
        if (!located)
            return false;
        if (!family_is_bundled(name) && !g_file_test(located, G_FILE_TEST_IS_REGULAR))
            return fail_input(context,
                              "there is no font \"%s\"" REMEDY
                              "name a bundled family, or a file by its path from this one",
                              excerpt);
        names[font->count++] = path;
    }
    return font->count > 0 ||
           fail_input(context,
                      "%s names no font" REMEDY "write a name such as inter, or font files",
                      line->key);
}

static bool read_number(const Field *field, const char *text, double *number, Context *context)
{
    if (!(field->type == LENGTH ? parse_length : parse_decimal)(text, number, context))
        return false;
    const char *unit = field->type == LENGTH ? "pt" : "";
    return (*number >= field->least && *number <= field->most) ||
           fail_input(context, "%s is out of range" REMEDY "give %g%s to %g%s", field->name,
                      field->least, unit, field->most, unit);
}

static bool read_choice(const Field *field, const char *text, int *choice, Context *context)
{
    *choice = text_find(text, field->choices);
    g_autofree char *all = g_strjoinv(", ", (char **)field->choices), *excerpt = text_excerpt(text);
    return *choice >= 0 || fail_input(context, "%s cannot be \"%s\"" REMEDY "use one of %s",
                                      field->name, excerpt, all);
}

static bool read_value(ThemeReader *reading, const Field *field, KeyLine *line, Context *context)
{
    void *member = (char *)reading->theme + field->offset;
    if (field->type == FONT)
        return read_font(reading, line, member, context);
    if (field->type == PICTURES)
        return read_pictures(reading, field, line, member, context);
    line->value[strcspn(line->value, "#;")] = '\0';
    const char *text = text_unquote(text_trim(line->value));
    if (field->type == YES_NO) {
        *(bool *)member = parse_yes_no(text) == 1;
        return parse_yes_no(text) >= 0 ||
               fail_input(context, "%s is neither yes nor no" REMEDY "write one of them",
                          field->name);
    }
    return field->type == CHOICE ? read_choice(field, text, member, context)
                                 : read_number(field, text, member, context);
}

/* Returns its name as the file has it. */
static char *find_bundled(const char *name, Context *context)
{
    g_auto(GStrv) names = data_list(FOLDER, SUFFIX, context);
    if (!names)
        return NULL;
    int found = text_find(name, (const char *const *)names);
    g_autofree char *all = g_strjoinv(", ", names), *excerpt = text_excerpt(name);
    if (found < 0)
        fail_input(context, "there is no bundled theme \"%s\"" REMEDY "use one of %s", excerpt,
                   all);
    return found < 0 ? NULL : g_strdup(names[found]);
}

static bool read_line(void *data, KeyLine *line, Context *context)
{
    ThemeReader *reading = data;
    if (line->heading || !*line->value)
        return true;
    if (strcmp(line->key, BASED_ON) == 0) {
        g_free(reading->base);
        line->value[strcspn(line->value, "#;")] = '\0';
        return (reading->base = find_bundled(text_unquote(text_trim(line->value)), context)) !=
               NULL;
    }
    const char *names[FIELD_COUNT + 2] = {[FIELD_COUNT] = BASED_ON};
    for (int i = 0; i < FIELD_COUNT; i++)
        names[i] = fields[i].name;
    int index = text_find(line->key, names);
    if (index < 0) {
        const char *nearest = text_nearest(line->key, names);
        g_autofree char *excerpt = text_excerpt(line->key);
        return nearest ? fail_input(context, "a theme has no key \"%s\"" REMEDY "did you mean %s?",
                                    excerpt, nearest)
                       : fail_input(context,
                                    "a theme has no key \"%s\"" REMEDY
                                    "`kropki new theme FILE` writes them all out",
                                    excerpt);
    }
    if (reading->line_of[index])
        return fail_input(context, "%s is on line %d too" REMEDY "keep one", line->key,
                          reading->line_of[index]);
    reading->line_of[index] = line->number;
    if (reading->is_set[index])
        return true;
    reading->is_set[index] = true;
    return read_value(reading, &fields[index], line, context);
}

static bool read_bundled(ThemeReader *reading, const char *name, Context *context);

/* Reads a file, and then the theme that it is based on. */
static bool read_text(ThemeReader *reading, char *text, const char *path, bool is_root,
                      Context *context)
{
    reading->path = path;
    memset(reading->line_of, 0, sizeof reading->line_of);
    bool good = keyfile_parse(text, path, read_line, reading, context);
    g_autofree char *base = g_steal_pointer(&reading->base);
    return good && (is_root || read_bundled(reading, base ? base : ROOT_THEME, context));
}

static bool read_bundled(ThemeReader *reading, const char *name, Context *context)
{
    g_autofree char *path = g_strconcat(FOLDER "/", name, SUFFIX, NULL),
                    *text = data_read(path, context);
    reading->theme->for_children |= strcmp(name, "children") == 0;
    return text && read_text(reading, text, path, strcmp(name, ROOT_THEME) == 0, context);
}

static bool check(const ThemeReader *reading, Context *context)
{
    const Theme *theme = reading->theme;
    enum { LEAST_TINT = 10 };
    for (int i = 0; i < FIELD_COUNT; i++)
        if (!reading->is_set[i])
            return fail(context, "the theme " ROOT_THEME " lacks %s" REMEDY "install it again",
                        fields[i].name);
    if (theme->box_line < theme->cell_line + 0.5 || theme->frame_line < theme->box_line)
        return fail_input(
            context,
            "the boxes would not stand out" REMEDY
            "make box-line 0.5pt or more over cell-line, and frame-line no less than box-line");
    if (theme->smallest_body > theme->largest_body)
        return fail_input(context, "smallest-body is over largest-body" REMEDY "set both");
    return theme->tint == 0 || theme->tint >= LEAST_TINT ||
           fail_input(context,
                      "printers take no tint under %d%%" REMEDY "raise tint, or set it to 0",
                      LEAST_TINT);
}

static Theme *theme_new(void)
{
    Theme *theme = g_new0(Theme, 1);
    theme->kept = g_ptr_array_new_with_free_func(g_free);
    return theme;
}

Theme *theme_parse(char *text, const char *path, Context *context)
{
    g_autoptr(Theme) theme = theme_new();
    ThemeReader reading = {theme};
    return read_text(&reading, text, path, false, context) &&
                   check(&reading, at_file(context, path))
               ? g_steal_pointer(&theme)
               : NULL;
}

bool theme_is_file(const char *choice)
{
    return strpbrk(choice, "./") != NULL;
}

Theme *theme_load(const char *choice, Context *context)
{
    if (theme_is_file(choice)) {
        g_autofree char *text = text_read(choice, LIMIT_TYPED_FILE_BYTES, NULL, context);
        return text ? theme_parse(text, choice, context) : NULL;
    }
    g_autofree char *name = find_bundled(choice, context);
    g_autoptr(Theme) theme = theme_new();
    ThemeReader reading = {theme};
    return name && read_bundled(&reading, name, context) && check(&reading, context)
               ? g_steal_pointer(&theme)
               : NULL;
}

void theme_free(Theme *theme)
{
    if (theme)
        g_ptr_array_unref(theme->kept);
    g_free(theme);
}
