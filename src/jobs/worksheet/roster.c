#include "jobs/worksheet/roster.h"

#include "base/decode.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/class_list/rows.h"
#include "io/words/rules_text.h"
#include "jobs/publication/model/keys.h"
#include "jobs/worksheet/identity.h"

static Pupil *pupil_at(const GArray *pupils, guint index)
{
    return &g_array_index(pupils, Pupil, index);
}

bool roster_read_list(const WorksheetRequest *request, const Words *words, GArray *pupils,
                      GArray **rows, Context *context)
{
    const char *path = request->names, *levels[LEVEL_COUNT];
    for (Level level = 0; level < LEVEL_COUNT; level++)
        levels[level] = level_name(words, level);
    ClassListRequest list = request->list;
    list.local_levels = levels;
    list.has_level = request->has_levels;
    g_autoptr(GArray) all = class_list_rows(path, words_line(words, "legacy-encoding"), context);
    if (all && rows)
        *rows = g_array_ref(all);
    return all && class_list_parse(all, path, &list, pupils, context);
}

/* As in "12 easy and 16 medium", by each pupil's own level or else those of the settings. */
static void tell_tally(const WorksheetRequest *request, const Build *build, const GArray *pupils,
                       Context *context)
{
    int counts[LEVEL_UNGRADED + 1] = {0};
    for (guint i = 0; i < pupils->len; i++)
        counts[pupil_at(pupils, i)->level]++;
    if ((build->corrects ? request->gives_level : request->has_levels) &&
        counts[LEVEL_UNGRADED] == 0)
        warn(tagged(context, "own-levels"),
             "every pupil has a level in this list, so the level that was asked for has no effect");
    if (request->source.from.count || request->course->has_technique || request->technique_changes)
        return;
    if (request->level_count == 1) {
        counts[request->levels[0]] += counts[LEVEL_UNGRADED];
        counts[LEVEL_UNGRADED] = 0;
    }
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    for (Level level = 0; level <= LEVEL_UNGRADED; level++)
        if (counts[level])
            g_ptr_array_add(parts, g_strdup_printf("%d %s", counts[level],
                                                   level == LEVEL_UNGRADED ? "of mixed levels"
                                                                           : level_names[level]));
    g_autofree char *tally = text_join(parts);
    tell(context, "Sheets by level: %s.", tally);
}

static Level level_of_sheet(const WorksheetRequest *request, const Pupil *pupil)
{
    return pupil->level == LEVEL_UNGRADED && request->level_count == 1 ? request->levels[0]
                                                                       : pupil->level;
}

/* 0 if it changes with the class's. */
static int size_of_sheet(const WorksheetRequest *request, const Pupil *pupil)
{
    return pupil->size || request->size_changes ? pupil->size : request->course->size;
}

static bool has_other_variant(const WorksheetRequest *request, const Pupil *pupil)
{
    return pupil->has_variant &&
           (request->variant_changes || pupil->variant != request->course->variant);
}

static int group_of(const WorksheetRequest *request, const Pupil *pupil)
{
    int variant = has_other_variant(request, pupil) ? 1 + (int)pupil->variant : 0;
    return (variant * (MAX_SIZE + 1) + size_of_sheet(request, pupil)) * (LEVEL_UNGRADED + 1) +
           (int)level_of_sheet(request, pupil);
}

static char *owner_of_group(const WorksheetRequest *request, const Pupil *pupil)
{
    g_autofree char *owner =
        group_owner(size_of_sheet(request, pupil), level_of_sheet(request, pupil));
    return has_other_variant(request, pupil)
               ? g_strconcat(owner, "\t", variant_code(pupil->variant), NULL)
               : g_steal_pointer(&owner);
}

typedef struct {
    const Pupil *pupil;
    Identity identity;
    int group; /* what decides which pupils share a sheet, with the gentlest lowest */
} Member;

static int compare_members(const void *one, const void *other)
{
    const Member *a = one, *b = other;
    return a->group != b->group ? a->group - b->group : a->identity.number - b->identity.number;
}

/* In the order of their sheets. */
static GArray *list_members(const WorksheetRequest *request, const Build *build,
                            const GArray *pupils)
{
    g_autofree Identity *identities =
        build->amends ? identify_pupils(build, pupils) : g_new0(Identity, pupils->len);
    GArray *members = g_array_new(false, false, sizeof(Member));
    for (guint i = 0; i < pupils->len; i++) {
        Member member = {pupil_at(pupils, i), identities[i]};
        if (request->same_sheet)
            member.group = group_of(request, member.pupil);
        g_array_append_val(members, member);
    }
    g_array_sort(members, compare_members); /* it is stable */
    return members;
}

/* `taken` is a set of those that a newcomer must not have. */
static char *owner_of(const WorksheetRequest *request, const Member *member, const char *name,
                      GHashTable *counts, GHashTable *taken)
{
    if (request->same_sheet)
        return owner_of_group(request, member->pupil);
    if (member->identity.owner)
        return g_strdup(member->identity.owner);
    for (;;) {
        g_autofree char *owner = pupil_owner(name, counts);
        if (!taken || !g_hash_table_contains(taken, owner))
            return g_steal_pointer(&owner);
    }
}

static void clear_set(void *data)
{
    Set *set = data;
    g_free(set->names);
    g_free(set->numbers);
    g_free(set->owner);
    g_free(set->large_print);
}

static void append(char **list, const char *between, const char *item)
{
    g_autofree char *earlier = *list;
    *list = earlier ? g_strconcat(earlier, between, item, NULL) : g_strdup(item);
}

static GArray *list_sets(const WorksheetRequest *request, const Build *build, const GArray *pupils)
{
    g_autoptr(GArray) members = list_members(request, build, pupils);
    g_autoptr(GHashTable) counts = counts_new(), taken = build->amends ? known_owners(build) : NULL;
    GArray *sets = g_array_new(false, false, sizeof(Set));
    g_array_set_clear_func(sets, clear_set);
    for (guint i = 0; i < members->len; i++) {
        const Member *member = &g_array_index(members, Member, i);
        const Pupil *pupil = member->pupil;
        g_autofree char *number =
            g_strdup_printf("%d", member->identity.number ? member->identity.number : (int)i + 1);
        const char *name = pupil->name ? pupil->name : number;
        if (!request->same_sheet || i == 0 || member->group != member[-1].group) {
            Set fresh = {.owner = owner_of(request, member, name, counts, taken), .first = *pupil};
            fresh.first.name = NULL;
            g_array_append_val(sets, fresh);
        }
        Set *set = &g_array_index(sets, Set, sets->len - 1);
        append(&set->names, "\n", name);
        append(&set->numbers, " ", number);
        if (pupil->large_print)
            append(&set->large_print, " ", number);
    }
    return sets;
}

/* For a run whose list cannot be read again. A level, size or variant that is given now is for them
 * all. */
static void take_saved_class(const WorksheetRequest *request, const Build *build, GArray *pupils,
                             Context *context)
{
    add_saved_pupils(build, pupils);
    if (pupils->len && pupil_at(pupils, 0)->name)
        warn(context,
             "the class list%s%s is not found, so the pupils are those of the last run" REMEDY
             "to read it again, give it as `names`",
             request->names ? " " : "", request->names ? request->names : "");
    for (guint i = pupils->len; i-- > 0;) {
        Pupil *pupil = pupil_at(pupils, i);
        pupil->level = request->gives_level ? LEVEL_UNGRADED : pupil->level;
        pupil->size = request->gives_size ? 0 : pupil->size;
        pupil->has_variant &= !request->gives_variant;
        if (!pupil->name && request->pupils)
            g_array_remove_index(pupils, i);
    }
}

/* With both a list and a number, the sheets past the list are spares with no name. */
GArray *roster_read(const WorksheetRequest *request, const Look *look, const Build *build,
                    GPtrArray *listed, Context *context)
{
    g_autoptr(GArray) pupils = pupils_new();
    Context *here = at_origin(context, request->names_origin);
    if (request->keeps_class)
        take_saved_class(request, build, pupils, context);
    else if (request->names &&
             !(look && roster_read_list(request, look->words, pupils, NULL, here)))
        return NULL;
    if (request->pupils && request->pupils < (int)pupils->len) {
        g_autofree char *count = g_strdup_printf("%u", pupils->len);
        fail_input(at_origin(tagged(context, "more-names", "names", count), request->pupils_origin),
                   "pupils is %d, but %s has %s names" REMEDY "leave `pupils` out", request->pupils,
                   request->keeps_class ? "the class" : request->names, count);
        return NULL;
    }
    for (guint i = 0; !request->keeps_class && i < pupils->len; i++)
        g_ptr_array_add(listed, g_strdup(pupil_at(pupils, i)->name));
    while ((int)pupils->len < MAX(request->pupils, 1))
        g_array_append_vals(pupils, &(Pupil){.level = LEVEL_UNGRADED}, 1);
    if (request->names && !request->keeps_class)
        tell_tally(request, build, pupils, here);
    return list_sets(request, build, pupils);
}
