#include "jobs/worksheet/identity.h"

#include "jobs/publication/model/keys.h"

#include <stdlib.h>
#include <string.h>

/* A pupil whom the run has, or has had. */
typedef struct {
    char *name; /* NULL for a spare sheet */
    Identity identity;
    const Place *first; /* their first puzzle */
    Level level;        /* of that one */
    int row;            /* among those in print, by number, from 1 */
    bool is_claimed;
} Known;

static void clear_known(void *known)
{
    g_free(((Known *)known)->name);
}

static Known *known_at(const GArray *all, guint index)
{
    return &g_array_index(all, Known, index);
}

static void add_known(GArray *all, const Place *first, Level level, const char *owner,
                      GHashTable *numbers)
{
    g_auto(GStrv) names = g_strsplit(first->labels.pupil, "\n", -1);
    g_auto(GStrv) sheets = g_strsplit(first->labels.sheet, " ", -1);
    for (int i = 0; names[i] && sheets[i]; i++) {
        Known known = {.identity = {(int)CLAMP(strtol(sheets[i], NULL, 10), 1, G_MAXINT / 2),
                                    owner_is_group(owner) ? NULL : owner},
                       .first = first,
                       .level = level};
        if (counts_add(numbers, sheets[i]) > 1 && !first->is_draft)
            continue;
        known.name = strcmp(names[i], sheets[i]) == 0 ? NULL : g_strdup(names[i]);
        g_array_append_val(all, known);
    }
}

/* Those in print come first, in the order of their sheets. */
static GArray *list_known(const Build *build)
{
    GArray *all = g_array_new(false, false, sizeof(Known));
    g_array_set_clear_func(all, clear_known);
    g_autoptr(GHashTable) numbers = counts_new();
    FOR_EACH_PLACE (place, build->places) {
        SheetKey key = sheet_key_parse(place->key);
        if (key.owner && key.seed == build->seed && key.week == 1 && key.slot == 1 &&
            place->labels.pupil)
            add_known(all, place, place_puzzle(build->publication, place)->graded.level, key.owner,
                      numbers);
    }
    for (guint i = 0; i < all->len; i++)
        for (guint j = 0; j < all->len; j++)
            known_at(all, i)->row +=
                known_at(all, j)->first->standing == PLACE_IN_PRINT &&
                known_at(all, j)->identity.number <= known_at(all, i)->identity.number;
    return all;
}

/* `row` is the pupil's place in the list, from 1. */
typedef bool (*Likeness)(const Pupil *pupil, int row, const Known *known);

static bool is_in_print(const Known *known)
{
    return known->first->standing == PLACE_IN_PRINT;
}

static bool has_same_name(const Pupil *pupil, int row G_GNUC_UNUSED, const Known *known)
{
    return g_strcmp0(pupil->name, known->name) == 0;
}

/* This tells namesakes apart. */
static bool has_same_name_and_level(const Pupil *pupil, int row, const Known *known)
{
    return has_same_name(pupil, row, known) && is_in_print(known) && pupil->level == known->level;
}

/* "Ann Lea" for "Ann Lee", "Zoë" for "zoe", or "Ann" for "Ann Lee". */
static bool has_near_name(const Pupil *pupil, int row G_GNUC_UNUSED, const Known *known)
{
    const char *name = pupil->name;
    if (!name || !known->name || !is_in_print(known))
        return false;
    g_autofree char *folded = g_utf8_casefold(name, -1), *other = g_utf8_casefold(known->name, -1);
    return g_str_match_string(name, known->name, true) ||
           g_str_match_string(known->name, name, true) ||
           text_nearest(folded, (const char *const[]){other, NULL});
}

/* "Bob" typed over "Robert". */
static bool has_same_row(const Pupil *pupil, int row, const Known *known)
{
    return pupil->name && known->name && is_in_print(known) && row == known->row;
}

/* "Ann Day" for "Ann Lee", wherever that now sorts. */
static bool shares_a_word(const Pupil *pupil, int row G_GNUC_UNUSED, const Known *known)
{
    if (!pupil->name || !known->name || !is_in_print(known))
        return false;
    g_auto(GStrv) words = g_str_tokenize_and_fold(pupil->name, NULL, NULL);
    g_auto(GStrv) others = g_str_tokenize_and_fold(known->name, NULL, NULL);
    bool shares_word = false;
    for (char **word = words; *word; word++)
        shares_word |= g_strv_contains((const char *const *)others, *word);
    return shares_word;
}

static bool is_spare_sheet(const Pupil *pupil G_GNUC_UNUSED, int row G_GNUC_UNUSED,
                           const Known *known)
{
    return !known->name && is_in_print(known);
}

/* A pupil who has had sheets of two sizes or levels is listed for each. */
static void mark_claimed(const GArray *known, Known *one)
{
    one->is_claimed = true;
    for (guint i = 0; one->identity.owner && i < known->len; i++)
        if (g_strcmp0(known_at(known, i)->identity.owner, one->identity.owner) == 0)
            known_at(known, i)->is_claimed = true;
}

/* Gives each pupil who is still unknown the first such one. Returns how many named ones are left.
 */
static int claim(const GArray *pupils, const GArray *known, Likeness is_like, Identity *identities)
{
    int left = 0;
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        for (guint j = 0; !identities[i].number && j < known->len; j++) {
            Known *other = known_at(known, j);
            if (other->is_claimed || !is_like(pupil, (int)i + 1, other))
                continue;
            mark_claimed(known, other);
            identities[i] = other->identity;
        }
        left += pupil->name && !identities[i].number;
    }
    return left;
}

/* Taking a newcomer for a pupil who has left does no harm: the sheet's code still leads to its
 * answers. So a name that has gone may have been corrected, unless most of the class has. */
Identity *identify_pupils(const Build *build, const GArray *pupils)
{
    Identity *identities = g_new0(Identity, pupils->len + 1);
    g_autoptr(GArray) known = list_known(build);
    claim(pupils, known, has_same_name_and_level, identities);
    claim(pupils, known, has_same_name, identities);
    int come = claim(pupils, known, has_near_name, identities), gone = 0, last = 0;
    bool is_printed = false;
    for (guint i = 0; i < known->len; i++) {
        gone += !known_at(known, i)->is_claimed && known_at(known, i)->name &&
                is_in_print(known_at(known, i));
        last = MAX(last, known_at(known, i)->identity.number);
        is_printed |= !known_at(known, i)->first->is_draft;
    }
    if (come == 1 && gone == 1)
        claim(pupils, known, shares_a_word, identities);
    if (gone == 1 || 2 * gone <= (int)pupils->len)
        claim(pupils, known, has_same_row, identities);
    claim(pupils, known, is_spare_sheet, identities);
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_int_hash, g_int_equal);
    for (Identity *each = identities; each < identities + pupils->len; each++) {
        if (!is_printed || !each->number || g_hash_table_contains(numbers, &each->number))
            each->number = is_printed ? ++last : 0;
        g_hash_table_add(numbers, &each->number);
    }
    return identities;
}

GHashTable *known_owners(const Build *build)
{
    GHashTable *owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    FOR_EACH_PLACE (place, build->places) {
        SheetKey key = sheet_key_parse(place->key);
        if (key.owner && key.seed == build->seed)
            g_hash_table_add(owners, g_strdup(key.owner));
    }
    return owners;
}

static bool is_theirs(const Place *place, const Place *first)
{
    return place->standing == PLACE_IN_PRINT && place->labels.sheet == first->labels.sheet;
}

/* What is the same on all their sheets is taken for their own. */
static Pupil saved_pupil(const Build *build, const Known *known)
{
    const Graded *first = &place_puzzle(build->publication, known->first)->graded;
    Pupil pupil = {g_strdup(known->name),
                   first->level,
                   first->puzzle.rules.size,
                   .has_variant = true,
                   .variant = first->puzzle.rules.variant,
                   .large_print =
                       lists_sheet(known->first->labels.large_print, known->identity.number)};
    FOR_EACH_PLACE (place, build->places) {
        if (!is_theirs(place, known->first))
            continue;
        const Graded *graded = &place_puzzle(build->publication, place)->graded;
        pupil.level = graded->level == first->level ? pupil.level : LEVEL_UNGRADED;
        pupil.size = graded->puzzle.rules.size == first->puzzle.rules.size ? pupil.size : 0;
        pupil.has_variant &= graded->puzzle.rules.variant == pupil.variant;
    }
    return pupil;
}

/* The commonest variant is the class's. */
void add_saved_pupils(const Build *build, GArray *pupils)
{
    g_autoptr(GArray) known = list_known(build);
    int counts[VARIANT_COUNT] = {0}, changing = 0;
    Variant commonest = 0;
    for (guint i = 0; i < known->len && is_in_print(known_at(known, i)); i++) {
        Pupil pupil = saved_pupil(build, known_at(known, i));
        g_array_append_val(pupils, pupil);
        changing += !pupil.has_variant;
        if (pupil.has_variant && ++counts[pupil.variant] > counts[commonest])
            commonest = pupil.variant;
    }
    for (guint i = 0; !changing && i < pupils->len; i++)
        g_array_index(pupils, Pupil, i).has_variant =
            g_array_index(pupils, Pupil, i).variant != commonest;
}

bool lists_sheet(const char *numbers, int number)
{
    for (char *end = NULL; numbers && *numbers; numbers = end > numbers ? end : NULL)
        if (strtol(numbers, &end, 10) == number)
            return true;
    return false;
}
