#include "io/class_list/names.h"

#include "base/measure.h"
#include "base/text.h"
#include "io/class_list/groups.h"

#include <string.h>

enum { LONGEST_NAME = 120 };

static gboolean take_note(const GMatchInfo *match, GString *name G_GNUC_UNUSED, void *left_out)
{
    g_autofree char *note = g_match_info_fetch(match, 0);
    if (left_out)
        g_string_append(left_out, note);
    return false;
}

/* An initial in brackets tells namesakes apart, and is no note. */
static const char note_pattern[] =
    /* In brackets, after a dash or a colon, or a star. */
    " *[(\\[（](?!\\p{L}\\.?\\))[^)\\]）]*[)\\]）]?| +[-–—] .*|[:;] .*|^\\*+| *\\*+$"
    /* In small letters, after a comma or after two names. */
    "|\\p{Lu}[^,:;]*\\K,[^\\p{Lu}\\p{Lo}]*\\p{Ll}[^\\p{Lu}]*$"
    "|\\p{Lu}[^\\s:;]* \\p{Lu}[^\\s:;]*\\K( \\p{Ll}{3}[^\\s\\p{Lu}]*)( [^\\s\\p{Lu}]+)*$"
    /* A school's codes. */
    "|,? (SEND?|EHCP|EAL|ELL|ESL|IEP|ADHD|ASD|FSM|LAC|SEMH|SPED|PP|504)\\b.*";

static char *without_notes(const char *cell, GString *left_out)
{
    if (!*cell)
        return g_strdup(cell);
    g_autoptr(GRegex) note = g_regex_new(note_pattern, 0, 0, NULL);
    char *bare = g_regex_replace_eval(note, cell, -1, 0, 0, take_note, left_out, NULL);
    return g_strstrip(bare ? bare : g_strdup(""));
}

/* "Ashby, Mia" becomes "Mia Ashby", but "Sam Birch, Jr." stays. */
static void put_first_name_first(GString *name)
{
    g_auto(GStrv) parts = g_strsplit(name->str, ",", -1);
    if (g_strv_length(parts) == 2 && *g_strstrip(parts[0]) && *g_strstrip(parts[1]) &&
        !g_regex_match_simple("^([JS]n?r\\.?|I+|IV)$|\\d", parts[1], 0, 0))
        g_string_printf(name, "%s %s", parts[1], parts[0]);
}

static char *part_in(const ClassTable *table, const Row *row, ColumnKind kind, GString *left_out)
{
    g_autofree char *bare =
        without_notes(skip_numbering(row_cell(row, table->columns[kind])), left_out);
    GString *part = g_string_new(bare);
    put_first_name_first(part);
    return g_string_free(part, false);
}

static void replace_part(char **part, char *text)
{
    g_free(*part);
    *part = text;
}

/* Beside a first name, a column headed Name holds the surname. */
static void prefer(char **parts, bool has_first_names)
{
    const char *first = parts[COLUMN_PREFERRED], *last = parts[COLUMN_PREFERRED_LAST];
    if (*last && !has_first_names)
        replace_part(&parts[COLUMN_FIRST],
                     g_strndup(parts[COLUMN_NAME], strcspn(parts[COLUMN_NAME], " ")));
    if (*first)
        replace_part(&parts[COLUMN_FIRST], g_strdup(first));
    if (*last || (*first && !has_first_names))
        *parts[COLUMN_NAME] = '\0';
    if (*last) {
        replace_part(&parts[COLUMN_LAST], g_strdup(last));
        *parts[COLUMN_SECOND_LAST] = '\0';
    }
    /* "Preferred name" may hold a whole one. */
    for (ColumnKind kind = COLUMN_NAME; *first && kind <= COLUMN_SECOND_LAST; kind++) {
        g_autofree char *ending = g_strconcat(" ", parts[kind], NULL);
        if (g_str_has_suffix(first, ending))
            *parts[kind] = '\0';
    }
}

static bool puts_family_first(const char *first_name)
{
    GUnicodeScript script = g_unichar_get_script(g_utf8_get_char(first_name));
    return script == G_UNICODE_SCRIPT_HAN || script == G_UNICODE_SCRIPT_HANGUL ||
           script == G_UNICODE_SCRIPT_HIRAGANA;
}

GString *name_in(const ClassTable *table, const Row *row, GString *left_out)
{
    g_auto(GStrv) parts = g_new0(char *, COLUMN_LEVEL + 1);
    for (ColumnKind kind = 0; kind < COLUMN_LEVEL; kind++)
        parts[kind] = part_in(table, row, kind, left_out);
    for (ColumnKind kind = COLUMN_PREFERRED; kind <= COLUMN_PREFERRED_LAST; kind++)
        if (is_blank(parts[kind]) || same_words(parts[kind], "same") ||
            parse_yes_no(parts[kind]) >= 0)
            *parts[kind] = '\0';
    prefer(parts, table->columns[COLUMN_FIRST] != NO_COLUMN);
    GString *name = g_string_new("");
    if (puts_family_first(parts[COLUMN_FIRST])) {
        g_string_printf(name, "%s%s%s", parts[COLUMN_NAME], parts[COLUMN_LAST],
                        parts[COLUMN_FIRST]);
        return name;
    }
    for (ColumnKind kind = COLUMN_FIRST; kind <= COLUMN_SECOND_LAST; kind++)
        g_string_append_printf(name, "%s%s", name->len && *parts[kind] ? " " : "", parts[kind]);
    return name;
}

/* A letter that is read in the wrong encoding mostly comes out as one of Windows-1252's symbols,
 * and one that a program could not save, as a question mark. */
static bool is_garbled(const char *name)
{
    return g_regex_match_simple(
        "[\\p{Cc}¡-©¬®-³¶¸¹¼-¿×÷†‡‰™€\\x{fffd}]|[ÃÂÅÄ][«»´·’‚„…]|\\?[?\\p{L}]", name, 0, 0);
}

bool name_check(const ClassTable *table, const Row *row, const char *name, Context *context)
{
    for (ColumnKind kind = 0; kind < COLUMN_LEVEL; kind++)
        if ((unsigned)table->columns[kind] < 64 && row->broken >> table->columns[kind] & 1)
            return fail_input(context, "this name runs over several lines" REMEDY
                                       "put it on one, or look for a quote mark that is astray");
    if (g_utf8_strlen(name, -1) > LONGEST_NAME)
        return fail_input(context,
                          "this name is over %d characters" REMEDY "is a quote mark astray?",
                          LONGEST_NAME);
    return !is_garbled(name) ||
           fail_input(
               context,
               "the name \"%s\" has symbols in place of letters, as when a list is saved in one "
               "encoding and read in another" REMEDY
               "save the list as xlsx or \"CSV UTF-8\", or give the `language` that it is in",
               name);
}
