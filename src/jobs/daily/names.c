#include "jobs/daily/names.h"

#include "base/text.h"

#include <string.h>

#define NAMES_FILE MEMORY "names" /* lines of a date, a space and a stem */

struct Names {
    const Series *series;
    GPtrArray *stems;                          /* for each place */
    GHashTable *earlier_stems, *earlier_dates; /* each by the other */
};

char *piece_name(const char *stem, Piece piece)
{
    static const char *const parts[PART_COUNT] = {"heading", "grid", "rules", "previous-answer",
                                                  "footer"};
    if (piece >= 0)
        return g_strdup_printf(PARTS_FOLDER "/%s-%s", stem, parts[piece]);
    return g_strconcat(stem, piece == PIECE_ANSWER ? "-answer" : "", NULL);
}

char *piece_file(const char *stem, Piece piece, FileFormat format)
{
    g_autofree char *name = piece_name(stem, piece);
    return g_strconcat(name, ".", file_format_names[format], NULL);
}

/* A stem goes into a path, so it must be one that a build could have written. */
static bool recall(Names *names, Context *context)
{
    const char *folder = names->series->request->folder;
    g_autofree char *text = folder_recall(folder, NAMES_FILE),
                    *path = g_build_filename(folder, NAMES_FILE, NULL);
    int number = 1;
    for (char *rest = text, *line = NULL; text && (line = text_next_line(&rest)); number++) {
        if (!*line)
            continue;
        if (!g_utf8_validate(line, -1, NULL) ||
            !g_regex_match_simple("^\\d{4}-\\d\\d-\\d\\d [^./\\\\][^/\\\\]*$", line, 0, 0))
            return fail_input(
                at_line(context, path, number),
                "this line is damaged" REMEDY
                "restore the file, or write the issue's date and its file's name, with no ending");
        char *stem = strchr(line, ' ');
        *stem++ = '\0';
        g_hash_table_insert(names->earlier_stems, g_strdup(line), g_strdup(stem));
        g_hash_table_insert(names->earlier_dates, g_strdup(stem), g_strdup(line));
    }
    return true;
}

char *names_earlier_stem(const Names *names, int day)
{
    IsoDate date = date_text(day);
    const char *stem = g_hash_table_lookup(names->earlier_stems, date.text);
    return g_strdup(stem ? stem : date.text);
}

static int day_of_stem(const Names *names, const char *stem)
{
    const char *date = g_hash_table_lookup(names->earlier_dates, stem);
    int day = date || g_str_is_ascii(stem) ? date_or_none(date ? date : stem) : 0;
    g_autofree char *its_own = day ? names_earlier_stem(names, day) : NULL;
    return g_strcmp0(its_own, stem) == 0 ? day : 0;
}

int names_earlier_day(const Names *names, const char *file, Piece *piece)
{
    int format = file_format_of(file);
    const char *base = g_str_has_prefix(file, PARTS_FOLDER "/") ? strchr(file, '/') + 1 : file;
    for (*piece = FIRST_PIECE; format >= 0 && *piece < PIECES_END; ++*piece) {
        g_autofree char *bare = piece_file("", *piece, (FileFormat)format);
        const char *suffix = strchr(bare, '/') ? strchr(bare, '/') + 1 : bare;
        if ((*piece >= 0) != (base != file) || !g_str_has_suffix(base, suffix))
            continue;
        g_autofree char *stem = g_strndup(base, strlen(base) - strlen(suffix));
        int day = day_of_stem(names, stem);
        if (day)
            return day;
    }
    return 0;
}

/* The words are those of the settings, in every language, so that a script can rely on them. */
static char *expand(const char *pattern, const Entry *entry)
{
    g_autofree char *number = g_strdup_printf("%d", entry->labels.number);
    const char *const pairs[] = {"date",    entry->labels.date,
                                 "number",  number,
                                 "level",   level_code(entry->graded.level),
                                 "weekday", weekday_names[date_weekday(entry_day(entry))],
                                 NULL};
    GString *stem = g_string_new("");
    words_expand(pattern, pairs, stem);
    return g_string_free(stem, false);
}

/* Some systems take capitals and small letters for the same. */
static bool check_apart(const Names *names, Context *context)
{
    const Series *series = names->series;
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < collection_count(series->places); i++)
        for (Piece piece = FIRST_PIECE; piece < PIECES_END; piece++) {
            Entry *entry = collection_at(series->places, i);
            g_autofree char *name = piece_name(names_stem(names, i), piece),
                            *key = g_utf8_casefold(name, -1);
            const Entry *other = g_hash_table_lookup(owners, key);
            if (other)
                return fail_input(at_origin(context, series->request->name_origin),
                                  "the issues of %s and %s would both have the name %s" REMEDY
                                  "put {date} in `file-name`, or add `redraw` to name all the "
                                  "issues by one pattern",
                                  other->labels.date, entry->labels.date, name);
            g_hash_table_insert(owners, g_steal_pointer(&key), entry);
        }
    return true;
}

Names *names_plan(const Series *series, const Styles *styles, Context *context)
{
    g_autoptr(Names) names = g_new(Names, 1);
    *names = (Names){series, g_ptr_array_new_with_free_func(g_free),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
    if (!recall(names, context))
        return NULL;
    for (int i = 0; i < collection_count(series->places); i++) {
        const Entry *entry = collection_at(series->places, i);
        g_ptr_array_add(names->stems,
                        series->tasks[i].fate >= FATE_MENDED
                            ? expand(styles->of_issue[i]->request->name_pattern, entry)
                            : names_earlier_stem(names, entry_day(entry)));
    }
    return check_apart(names, context) ? g_steal_pointer(&names) : NULL;
}

void names_free(Names *names)
{
    g_ptr_array_unref(names->stems);
    g_hash_table_unref(names->earlier_stems);
    g_hash_table_unref(names->earlier_dates);
    g_free(names);
}

const char *names_stem(const Names *names, int index)
{
    return names->stems->pdata[index];
}

void names_remember(Product *product, const Names *names)
{
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < collection_count(names->series->places); i++) {
        const char *date = collection_at(names->series->places, i)->labels.date;
        if (strcmp(date, names_stem(names, i)) != 0)
            g_string_append_printf(text, "%s %s\n", date, names_stem(names, i));
    }
    if (text->len)
        product_remember(product, NAMES_FILE, g_steal_pointer(&text));
    else
        product_remove(product, NAMES_FILE, KEEP_NEVER);
}
