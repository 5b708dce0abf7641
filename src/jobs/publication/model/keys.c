#include "jobs/publication/model/keys.h"

#include "base/puzzle_name.h"
#include "base/text.h"
#include "engine/puzzle/identity.h"
#include "io/formats/record.h"

#include <stdlib.h>
#include <string.h>

enum { DIGEST_DIGITS = 10, CODE_LENGTH = 4 };

char *recipe_digest(const char *text)
{
    return text_digest(text, DIGEST_DIGITS);
}

char *section_digest(const char *recipe_text, int64_t seed)
{
    g_autofree char *text = g_strdup_printf("%s seed=%" G_GINT64_FORMAT, recipe_text, (gint64)seed);
    return recipe_digest(text);
}

char *section_recipe(const char *digest, int volume)
{
    return g_strdup_printf("%s/%d", digest, MAX(volume, 1));
}

char *section_key(const char *digest, int twin, int slot)
{
    return g_strdup_printf("%s-%d/%d", digest, twin, slot);
}

/* Reads a number and the character after it. After a failure, `*text` is NULL. */
static int64_t take_number(const char **text, char after, int64_t most)
{
    char *end = NULL;
    int64_t number = *text ? g_ascii_strtoll(*text, &end, 10) : 0;
    bool good = *text && end != *text && *end == after && number >= 0 && number <= most;
    *text = good ? end + 1 : NULL;
    return good ? number : 0;
}

bool section_key_parse(const char *key, int *twin, int *slot)
{
    const char *rest = strchr(key, '-') ? strchr(key, '-') + 1 : NULL;
    *twin = (int)take_number(&rest, '/', G_MAXINT16);
    *slot = (int)take_number(&rest, '\0', G_MAXINT / 2);
    return rest != NULL;
}

/* With its bits reversed, each number falls in the widest gap that the lower ones leave. */
uint32_t slot_position(int slot)
{
    uint32_t position = 0;
    for (int bit = 0; bit < 31; bit++)
        position = position << 1 | ((uint32_t)slot >> bit & 1);
    return position;
}

char *file_key(const Entry *entry, GHashTable *counts)
{
    const char *earlier = entry->labels.replaces;
    g_autofree char *id = earlier ? g_strndup(earlier, strcspn(earlier, " "))
                                  : g_strdup(puzzle_id(&entry->graded.puzzle).text);
    return g_strdup_printf(FILE_RECIPE "/%s/%d", id, counts_add(counts, id));
}

char *sheet_key(SheetKey parts)
{
    return g_strdup_printf("%" G_GINT64_FORMAT "/%d/%d/%d/%s", (gint64)parts.seed, parts.week,
                           parts.edition, parts.slot, parts.owner);
}

SheetKey sheet_key_parse(const char *key)
{
    SheetKey parts = {.seed = take_number(&key, '/', G_MAXINT64)};
    parts.week = (int)take_number(&key, '/', G_MAXINT16);
    parts.edition = (int)take_number(&key, '/', G_MAXINT16);
    parts.slot = (int)take_number(&key, '/', G_MAXINT16);
    parts.owner = key;
    return parts;
}

/* No name has a tab in it. */
char *group_owner(int size, Level level)
{
    return g_strdup_printf("%d\t%s", size, level_code(level));
}

bool owner_is_group(const char *owner)
{
    return strchr(owner, '\t') && g_ascii_isalpha(strchr(owner, '\t')[1]);
}

char *pupil_owner(const char *name, GHashTable *counts)
{
    int count = counts_add(counts, name);
    return count == 1 ? g_strdup(name) : g_strdup_printf("%s\t%d", name, count);
}

char *sheet_code(const Publication *publication, const Place *const *places, int count, int attempt)
{
    /* Letters and digits take turns, so that it spells nothing. None is like another. */
    static const char *const signs[] = {"ACDEFHJKLMNPRTUVWXY", "23456789"};
    uint64_t hash = 0;
    for (int i = 0; i < count; i++)
        hash = hash * 31 + puzzle_key(&place_puzzle(publication, places[i])->graded.puzzle);
    hash += (uint64_t)attempt;
    char *code = g_malloc0(CODE_LENGTH + 1);
    for (int i = 0; i < CODE_LENGTH; hash /= strlen(signs[i++ % 2]))
        code[i] = signs[i % 2][hash % strlen(signs[i % 2])];
    return code;
}

char *series_suffix(const char *name)
{
    g_autofree char *in_files = name ? puzzle_name_in_files(name) : NULL;
    return g_strconcat(name ? "-" : "", in_files, NULL);
}

char *issue_stamp(const Publication *publication, const Place *issue, const Place *before)
{
    g_autoptr(GString) text = g_string_new(issue->labels.style);
    for (const Place *place = issue; place; place = place == issue ? before : NULL) {
        const Entry *entry = place_puzzle(publication, place);
        Labels shown = {.number = place->labels.number};
        if (place == issue)
            shown = (Labels){entry->labels.title, entry->labels.author, .number = shown.number};
        record_write(&(Graded){.puzzle = entry->graded.puzzle}, &shown, text);
    }
    return text_digest(text->str, DIGEST_DIGITS);
}

char *piece_name(const char *stem, const char *piece)
{
    bool is_part = *piece && strcmp(piece, ANSWER_PIECE) != 0;
    return g_strconcat(is_part ? PARTS_FOLDER "/" : "", stem, *piece ? "-" : "", piece, NULL);
}

GHashTable *counts_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

int counts_add(GHashTable *counts, const char *name)
{
    if (!g_hash_table_contains(counts, name))
        g_hash_table_insert(counts, g_strdup(name), g_new0(int, 1));
    return ++*(int *)g_hash_table_lookup(counts, name);
}
