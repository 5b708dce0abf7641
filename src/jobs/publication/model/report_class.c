#include "jobs/publication/model/report.h"

#include "jobs/publication/model/keys.h"

#include <string.h>

/* A pupil's first sheet. */
typedef struct {
    char *name, *number;
    const char *code; /* NULL once they have been matched */
} Holder;

static void clear_holder(void *holder)
{
    g_free(((Holder *)holder)->name);
    g_free(((Holder *)holder)->number);
}

static GArray *list_holders(const Places *places)
{
    GArray *holders = g_array_new(false, false, sizeof(Holder));
    g_array_set_clear_func(holders, clear_holder);
    FOR_EACH_PLACE (place, places) {
        SheetKey key = place->labels.pupil ? sheet_key_parse(place->key) : (SheetKey){0};
        if (key.week != 1 || key.slot != 1 || !place->labels.sheet)
            continue;
        g_auto(GStrv) names = g_strsplit(place->labels.pupil, "\n", -1);
        g_auto(GStrv) numbers = g_strsplit(place->labels.sheet, " ", -1);
        for (int i = 0; names[i] && numbers[i]; i++) {
            Holder holder = {
                g_strconcat(strcmp(names[i], numbers[i]) == 0 ? "sheet " : "", names[i], NULL),
                g_strdup(numbers[i]), place->labels.code};
            g_array_append_val(holders, holder);
        }
    }
    return holders;
}

/* Among those that still have a code. */
static Holder *find_holder(GArray *holders, const Holder *wanted, bool by_name, bool by_number)
{
    for (guint i = 0; i < holders->len; i++) {
        Holder *holder = &g_array_index(holders, Holder, i);
        if (holder->code && (!by_name || strcmp(holder->name, wanted->name) == 0) &&
            (!by_number || strcmp(holder->number, wanted->number) == 0))
            return holder;
    }
    return NULL;
}

static void say_pupils(GPtrArray *sentences, const Places *earlier, const Places *later)
{
    g_autoptr(GArray) were = list_holders(earlier), are = list_holders(later);
    GPtrArray *come = texts_new(), *renamed = texts_new(), *moved = texts_new(),
              *gone = texts_new();
    /* A draft's numbers may move, so a name counts for more. */
    enum { BY_BOTH, BY_NAME, BY_NUMBER };
    for (int pass = BY_BOTH; pass <= BY_NUMBER; pass++)
        for (guint i = 0; i < are->len; i++) {
            Holder *is = &g_array_index(are, Holder, i);
            Holder *was =
                is->code ? find_holder(were, is, pass != BY_NUMBER, pass != BY_NAME) : NULL;
            if (!was)
                continue;
            if (strcmp(was->name, is->name) != 0)
                g_ptr_array_add(renamed, g_strdup_printf("%s as %s", was->name, is->name));
            if (was->code != is->code)
                g_ptr_array_add(moved, g_strdup(is->name));
            was->code = is->code = NULL;
        }
    for (guint i = 0; i < are->len; i++)
        if (g_array_index(are, Holder, i).code)
            g_ptr_array_add(come, g_strdup(g_array_index(are, Holder, i).name));
    for (guint i = 0; i < were->len; i++)
        if (g_array_index(were, Holder, i).code)
            g_ptr_array_add(gone, g_strdup(g_array_index(were, Holder, i).name));
    say_list(sentences, "Added", come);
    say_list(sentences, "Renamed", renamed);
    say_list(sentences, "Other sheets, to hand out anew", moved);
    say_list(sentences, "Taken off the list", gone);
}

static guint count_unmatched(const Places *places, const Places *others)
{
    g_autoptr(GHashTable) by_key = places_by_key(others);
    guint count = 0;
    FOR_EACH_PLACE (place, places) {
        const Place *other = g_hash_table_lookup(by_key, place->key);
        count += !other || other->puzzle != place->puzzle;
    }
    return count;
}

void say_class(GPtrArray *sentences, const Places *earlier, const Places *later)
{
    guint come = count_unmatched(later, earlier), gone = count_unmatched(earlier, later);
    if (come && come == later->len) {
        g_ptr_array_add(sentences,
                        g_strdup_printf("Other sheets for all; the first has the code %s.",
                                        places_at(later, 0)->labels.code));
        return;
    }
    say_pupils(sentences, earlier, later);
    GPtrArray *counts = texts_new();
    if (come)
        g_ptr_array_add(counts, g_strdup_printf("%u put in", come));
    if (gone)
        g_ptr_array_add(counts, g_strdup_printf("%u taken out", gone));
    say_list(sentences, "Puzzles", counts);
}
