/* Text to glyphs. Pango breaks lines and finds stand-in fonts. A label in plain ASCII needs
 * neither, and there are thousands of them, so those go straight to HarfBuzz. */
#include "print/font/font_set.h"

#include "base/text.h"

#include <string.h>

/* Everything is shaped at one size, so that each face is loaded once. */
enum { SHAPING_SIZE = 64, EM = SHAPING_SIZE * PANGO_SCALE };

/* Inter would turn "->" into an arrow and the x of "6x6" into a sign, and an old-style 1 reads as
 * an I. In a grid, the digits are also of one width. */
static const char features[] = "calt=0,lnum=1";
static const hb_feature_t plain_features[] = {{HB_TAG('c', 'a', 'l', 't'), 0, 0, G_MAXUINT},
                                              {HB_TAG('l', 'n', 'u', 'm'), 1, 0, G_MAXUINT},
                                              {HB_TAG('t', 'n', 'u', 'm'), 1, 0, G_MAXUINT}};

static void *keep(Fonts *fonts, void *memory)
{
    g_ptr_array_add(fonts->kept, memory);
    return memory;
}

static Line *line_new(Fonts *fonts, int glyphs)
{
    return keep(fonts, g_malloc0(sizeof(Line) + (size_t)glyphs * sizeof(Glyph)));
}

static void add_glyph(Line *line, Glyph glyph)
{
    Box ink = face_glyph_ink(glyph.face, glyph.id);
    ink.x += glyph.x;
    ink.y += glyph.y;
    line->ink = box_union(line->ink, ink);
    line->glyphs[line->count++] = glyph;
}

static const Face *face_for(Fonts *fonts, Emphasis emphasis)
{
    return fonts_family(fonts, role_of(emphasis))->faces[emphasis % STYLE_COUNT];
}

/* NULL if the text is not plain ASCII, or the face lacks some of it. */
static Line *shape_plain(Fonts *fonts, const Face *face, const char *text, bool for_grid)
{
    if (!face || !g_str_is_ascii(text))
        return NULL;
    hb_buffer_reset(fonts->buffer);
    hb_buffer_add_utf8(fonts->buffer, text, -1, 0, -1);
    hb_buffer_set_direction(fonts->buffer, HB_DIRECTION_LTR);
    hb_buffer_set_script(fonts->buffer, HB_SCRIPT_LATIN);
    hb_shape(face->font, fonts->buffer, plain_features, G_N_ELEMENTS(plain_features) - !for_grid);
    unsigned count = 0;
    const hb_glyph_info_t *infos = hb_buffer_get_glyph_infos(fonts->buffer, &count);
    const hb_glyph_position_t *places = hb_buffer_get_glyph_positions(fonts->buffer, NULL);
    Line *line = line_new(fonts, (int)count);
    line->text = text;
    for (unsigned i = 0; i < count; i++) {
        if (infos[i].codepoint == 0)
            return NULL;
        size_t end = i + 1 < count ? infos[i + 1].cluster : strlen(text);
        add_glyph(line, (Glyph){.face = face,
                                .id = infos[i].codepoint,
                                .x = (float)(line->width + places[i].x_offset / face->units),
                                .y = (float)(-places[i].y_offset / face->units),
                                .text = text + infos[i].cluster,
                                .text_length = (int)(end - infos[i].cluster)});
        line->width += places[i].x_advance / face->units;
    }
    return line;
}

/* The word of a text that has this place in it: where it starts, and where it ends. */
static const char *word_round(const char *text, const char *place, const char **end)
{
    *end = place + strcspn(place, " \n");
    while (place > text && !g_ascii_isspace(place[-1]))
        place--;
    return place;
}

void line_warn_of_break(const Line *line, Context *context)
{
    const char *end = NULL, *start = word_round(line->text, line->broken, &end);
    g_autofree char *word = g_strndup(start, (gsize)(end - start)), *excerpt = text_excerpt(word);
    warn(context,
         "\"%s\" is too long for its line, so it is broken" REMEDY
         "put a hyphen where it may break, or use a wider page or column",
         excerpt);
}

bool line_check(const Line *line, Context *context)
{
    if (!line->lacking)
        return true;
    gunichar c = g_utf8_get_char(line->lacking);
    char letter[8] = "?";
    if (g_unichar_validate(c) && !g_unichar_iscntrl(c))
        letter[g_unichar_to_utf8(c, letter)] = '\0';
    g_autofree char *excerpt = text_excerpt(line->text);
    return fail_input(context,
                      "no font here has the character %s (U+%04X) in \"%s\"" REMEDY
                      "replace it, or name a font file that has it with `font`",
                      letter, c, excerpt);
}

void fonts_note_source(Fonts *fonts, const UserText *source)
{
    if (g_str_is_ascii(source->text))
        return;
    UserText copy = {
        keep(fonts, g_strdup(source->text)),
        {.file = keep(fonts, g_strdup(source->origin.file)), .line = source->origin.line}};
    g_array_append_val(fonts->sources, copy);
}

/* How far two texts agree on both sides of a place in each. */
static int agreement(const char *one, const char *in_one, const char *other, const char *in_other)
{
    int before = 0, after = 0;
    while (in_one - before > one && in_other - before > other &&
           in_one[-before - 1] == in_other[-before - 1])
        before++;
    while (in_one[after] && in_one[after] == in_other[after])
        after++;
    return before + after;
}

Origin fonts_blame(const Fonts *fonts, const Line *line)
{
    Origin blamed = {0};
    int best = 0;
    for (guint i = 0; line->lacking && i < fonts->sources->len; i++) {
        const UserText *source = &g_array_index(fonts->sources, UserText, i);
        const char *found = g_utf8_strchr(source->text, -1, g_utf8_get_char(line->lacking));
        int score = found ? agreement(source->text, found, line->text, line->lacking) : -1;
        if (score >= best) {
            best = score;
            blamed = source->origin;
        }
    }
    return blamed;
}

/* Pango marks a glyph that no font has with its character, which may be any of its cluster's. */
static void note_lacking(Line *line, const char *cluster, PangoGlyph glyph)
{
    if (line->lacking)
        return;
    const char *exact = glyph & PANGO_GLYPH_UNKNOWN_FLAG
                            ? g_utf8_strchr(cluster, -1, glyph & ~PANGO_GLYPH_UNKNOWN_FLAG)
                            : NULL;
    line->lacking = exact ? exact : cluster;
}

static void add_run(const Fonts *fonts, Line *line, PangoGlyphItem *run, const char *text,
                    double *pen)
{
    const Face *face = fonts_face_of(fonts, run->item->analysis.font);
    const PangoGlyphString *glyphs = run->glyphs;
    int step = run->item->analysis.level % 2 ? -1 : 1;
    for (int i = 0; i < glyphs->num_glyphs; i++) {
        const PangoGlyphInfo *info = &glyphs->glyphs[i];
        /* The last glyph of a cluster, in reading order, carries its text. */
        int start = glyphs->log_clusters[i], next = i + step;
        int end =
            next >= 0 && next < glyphs->num_glyphs ? glyphs->log_clusters[next] : run->item->length;
        const char *at = text + run->item->offset + start;
        if (info->glyph != PANGO_GLYPH_EMPTY &&
            (!face || !info->glyph || info->glyph & PANGO_GLYPH_UNKNOWN_FLAG))
            note_lacking(line, at, info->glyph);
        else if (info->glyph != PANGO_GLYPH_EMPTY)
            add_glyph(line, (Glyph){.face = face,
                                    .id = info->glyph,
                                    .x = (float)(*pen + (double)info->geometry.x_offset / EM),
                                    .y = (float)info->geometry.y_offset / EM,
                                    .text = at,
                                    .text_length = MAX(end - start, 0)});
        *pen += (double)info->geometry.width / EM;
        if (*at != ' ')
            line->width = *pen;
    }
}

static Line *convert_line(Fonts *fonts, const PangoLayoutLine *from, const char *text)
{
    int count = 0;
    for (GSList *run = from->runs; run; run = run->next)
        count += ((PangoGlyphItem *)run->data)->glyphs->num_glyphs;
    Line *line = line_new(fonts, count);
    line->text = text;
    double pen = 0;
    for (GSList *run = from->runs; run; run = run->next)
        add_run(fonts, line, run->data, text, &pen);
    return line;
}

static void emphasise(PangoAttrList *list, Span span)
{
    PangoAttribute *attributes[] = {
        span.emphasis & BOLD ? pango_attr_weight_new(PANGO_WEIGHT_BOLD) : NULL,
        span.emphasis & ITALIC ? pango_attr_style_new(PANGO_STYLE_ITALIC) : NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(attributes); i++)
        if (attributes[i]) {
            attributes[i]->start_index = span.start;
            attributes[i]->end_index = span.end;
            pango_attr_list_insert(list, attributes[i]);
        }
}

static void tie(PangoAttrList *list, const char *text, const char *start, const char *end)
{
    PangoAttribute *unbroken = pango_attr_allow_breaks_new(false);
    unbroken->start_index = (guint)(start - text);
    unbroken->end_index = (guint)(end - text);
    pango_attr_list_insert(list, unbroken);
}

/* "page 5", "1 to 6", "Volume #2", "pages 6–8": a number stays with the word before it. */
static void tie_numbers(PangoAttrList *list, const char *text)
{
    for (const char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        const char *number = space + 1 + (space[1] == '#');
        size_t digits = strspn(number, "0123456789");
        if (space == text || digits == 0 || digits > 4 || number[digits] == '-' ||
            !g_unichar_isalpha(g_utf8_get_char(g_utf8_prev_char(space))))
            continue;
        bool is_range =
            g_str_has_prefix(number + digits, "–") && g_ascii_isdigit(number[digits + strlen("–")]);
        tie(list, text, space, is_range ? number + digits + strlen("–") + 1 : number + 1);
    }
}

/* A web address that was parted at a slash could be read as two. One that is longer than a line is
 * left to break. */
static void tie_addresses(Fonts *fonts, PangoAttrList *list, const char *text, const Face *face,
                          double measure)
{
    for (const char *slash = strchr(text, '/'); slash;) {
        const char *end = NULL, *start = word_round(text, slash, &end);
        g_autofree char *word = g_strndup(start, (gsize)(end - start));
        bool is_address = strstr(word, "://") || memchr(start, '.', (size_t)(slash - start));
        const Line *line = is_address ? shape_plain(fonts, face, word, false) : NULL;
        if (line && line->width < measure)
            tie(list, text, start, end);
        slash = strchr(end, '/');
    }
}

/* How a text is to be set. */
typedef struct {
    Emphasis emphasis;
    const GArray *spans; /* may be NULL */
    double measure;      /* in ems */
    bool untied;         /* a number may be parted from its word */
} Wrapping;

static PangoLayout *lay_out(Fonts *fonts, const char *text, Wrapping wrapping)
{
    PangoLayout *layout = pango_layout_new(fonts->context);
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    g_autofree char *families = fonts_families(fonts, role_of(wrapping.emphasis));
    pango_font_description_set_family(font, families);
    pango_font_description_set_absolute_size(font, EM);
    pango_layout_set_font_description(layout, font);
    g_autoptr(PangoAttrList) list = pango_attr_list_new();
    pango_attr_list_insert(list, pango_attr_font_features_new(features));
    emphasise(list, (Span){0, G_MAXUINT, wrapping.emphasis});
    for (guint i = 0; wrapping.spans && i < wrapping.spans->len; i++)
        emphasise(list, g_array_index(wrapping.spans, Span, i));
    if (!wrapping.untied)
        tie_numbers(list, text);
    /* A span may set it in bold, which is wider. */
    Emphasis widest = wrapping.emphasis | (wrapping.spans && wrapping.spans->len ? BOLD : REGULAR);
    tie_addresses(fonts, list, text, face_for(fonts, widest), wrapping.measure);
    pango_layout_set_attributes(layout, list);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_width(
        layout, isinf(wrapping.measure) ? -1 : (int)(CLAMP(wrapping.measure, 1, 10000) * EM));
    return layout;
}

static Paragraph *shape_paragraph(Fonts *fonts, const char *text, Wrapping wrapping)
{
    g_autoptr(PangoLayout) layout = lay_out(fonts, text, wrapping);
    int count = pango_layout_get_line_count(layout), unused = 0;
    const PangoLogAttr *breaks = pango_layout_get_log_attrs_readonly(layout, &unused);
    Paragraph *paragraph =
        keep(fonts, g_malloc0(sizeof(Paragraph) + (size_t)count * sizeof(Line *)));
    const char *previous = text;
    for (GSList *lines = pango_layout_get_lines_readonly(layout); lines; lines = lines->next) {
        const PangoLayoutLine *line = lines->data;
        breaks += g_utf8_pointer_to_offset(previous, text + line->start_index);
        previous = text + line->start_index;
        Line *converted = convert_line(fonts, line, text);
        converted->is_heading = wrapping.emphasis & HEADING;
        if (paragraph->count > 0 && !breaks->is_line_break) {
            converted->broken = previous;
            paragraph->broke_word = true;
        }
        paragraph->lines[paragraph->count++] = converted;
    }
    return paragraph;
}

/* It is better to part a number from its word than to break either. */
static const Paragraph *wrap(Fonts *fonts, const char *text, Wrapping wrapping)
{
    Paragraph *paragraph = shape_paragraph(fonts, text, wrapping);
    if (paragraph->broke_word && strpbrk(text, G_CSET_DIGITS)) {
        wrapping.untied = true;
        paragraph = shape_paragraph(fonts, text, wrapping);
        paragraph->broke_word = true;
    }
    return paragraph;
}

/* A copy for glyphs to point into, with spaces for the characters that are only spacing. */
static const char *keep_text(Fonts *fonts, const char *text, bool one_line)
{
    char *copy = keep(fonts, g_strdelimit(g_strdup(text), one_line ? "\t\r\n" : "\t\r", ' '));
    for (char *c = copy; one_line && *c; c = g_utf8_next_char(c))
        if (g_utf8_get_char(c) == 0x2028 || g_utf8_get_char(c) == 0x2029)
            memset(c, ' ', 3);
    return copy;
}

const Line *fonts_line(Fonts *fonts, const char *text, Emphasis emphasis)
{
    g_autofree char *key = g_strconcat((char[]){(char)('a' + emphasis), 0}, text, NULL);
    const Line *line = g_hash_table_lookup(fonts->shaped, key);
    if (line)
        return line;
    text = keep_text(fonts, text, true);
    Line *plain = shape_plain(fonts, face_for(fonts, emphasis), text, false);
    if (plain)
        plain->is_heading = emphasis & HEADING;
    line = plain ? plain
                 : shape_paragraph(fonts, text, (Wrapping){emphasis, NULL, INFINITY})->lines[0];
    g_hash_table_insert(fonts->shaped, g_steal_pointer(&key), (void *)line);
    return line;
}

const Paragraph *fonts_wrap(Fonts *fonts, const char *text, Emphasis emphasis, const GArray *spans,
                            double measure)
{
    g_autofree char *key =
        text_printf("%d %.3f %p %s", emphasis, measure, (const void *)spans, text);
    const Paragraph *paragraph = g_hash_table_lookup(fonts->shaped, key);
    if (!paragraph) {
        paragraph =
            wrap(fonts, keep_text(fonts, text, false), (Wrapping){emphasis, spans, measure});
        g_hash_table_insert(fonts->shaped, g_steal_pointer(&key), (void *)paragraph);
    }
    return paragraph;
}

/* An old-style 3 hangs below the line. */
static bool suits_grids(Fonts *fonts, const Family *family)
{
    const Line *three = shape_plain(fonts, family->faces[REGULAR], "3", true);
    return three && box_bottom(three->ink) < 0.06 && family->faces[BOLD] &&
           strcmp(family->faces[BOLD]->file, family->faces[REGULAR]->file) != 0;
}

const Line *fonts_digit(Fonts *fonts, int digit, bool bold)
{
    static const char *const texts[MAX_SIZE + 1] = {"0", "1", "2", "3", "4",
                                                    "5", "6", "7", "8", "9"};
    const Line **line = &fonts->digits[bold][digit];
    const Family *family = fonts_family(fonts, FONT_DIGITS);
    if (!*line && suits_grids(fonts, family))
        *line = shape_plain(fonts, family->faces[bold], texts[digit], true);
    if (!*line)
        *line =
            shape_plain(fonts, fonts_family(fonts, FONT_INTER)->faces[bold], texts[digit], true);
    return *line;
}

unsigned fonts_mark(const Fonts *fonts)
{
    return fonts->kept->len;
}

void fonts_forget_since(Fonts *fonts, unsigned mark)
{
    g_hash_table_remove_all(fonts->shaped);
    g_ptr_array_set_size(fonts->kept, (int)mark);
    memset((void *)fonts->digits, 0, sizeof fonts->digits);
}
