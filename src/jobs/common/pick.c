#include "jobs/common/pick.h"

#include "base/date.h"
#include "base/limits.h"
#include "base/puzzle_name.h"
#include "base/text.h"
#include "engine/puzzle/identity.h"
#include "io/formats/collection.h"

/* A file from a layout goes by its printed numbers, and any other by place. */
static int number_of(const Collection *all, int index)
{
    return collection_at(all, 0)->labels.number ? collection_at(all, index)->labels.number
                                                : index + 1;
}

static bool is_picked(const PickRequest *request, const Collection *all, int index)
{
    if (request->number && number_of(all, index) != request->number)
        return false;
    if (request->day && date_or_none(collection_at(all, index)->labels.date) != request->day)
        return false;
    return !request->id ||
           g_ascii_strcasecmp(puzzle_id(&collection_at(all, index)->graded.puzzle).text,
                              request->id) == 0;
}

/* A book's puzzles have sections too, but no dates. */
static const char *name_of(const Entry *entry)
{
    return entry->labels.date ? entry->labels.section : NULL;
}

GPtrArray *pick_names(const Collection *puzzles)
{
    GPtrArray *names = g_ptr_array_new();
    for (int i = 0; i < collection_count(puzzles) && names->len < LIMIT_SECTIONS; i++)
        puzzle_names_add(names, name_of(collection_at(puzzles, i)));
    return names;
}

Collection *pick_by_name(const Collection *puzzles, const char *name)
{
    Collection *named = collection_new();
    for (int i = 0; i < collection_count(puzzles); i++)
        if (puzzle_names_equal(name_of(collection_at(puzzles, i)), name))
            collection_add(named, collection_at(puzzles, i));
    return named;
}

static Collection *read_named(const PickRequest *request, Context *context)
{
    g_autoptr(Collection) all = collection_new();
    if (!puzzles_read(request->source, all, context))
        return NULL;
    if (!request->name)
        return g_steal_pointer(&all);
    g_autoptr(Collection) named = pick_by_name(all, request->name);
    if (collection_count(named))
        return g_steal_pointer(&named);
    g_autoptr(GPtrArray) names = pick_names(all);
    g_autofree char *list = puzzle_names_text(names);
    fail_input(context, "%s has no puzzle named %s" REMEDY "%s%s", collection_at(all, 0)->file,
               request->name,
               *list ? "it has " : "leave `puzzle` out: it is for a newspaper with several a day",
               list);
    return NULL;
}

static void refuse_several(const PickRequest *request, const Collection *picked, Context *context)
{
    g_autoptr(GPtrArray) names = pick_names(picked);
    g_autofree char *list = puzzle_names_text(names);
    g_autofree char *which = request->day ? g_strconcat("of ", date_text(request->day).text, NULL)
                                          : g_strdup_printf("with the number %d", request->number);
    const char *file = collection_at(picked, 0)->file;
    if (names->len > 1)
        fail_input(context, "%s has %d puzzles %s: %s" REMEDY "name one with `puzzle`", file,
                   collection_count(picked), which, list);
    else
        fail_input(context,
                   "%s has %d puzzles %s" REMEDY "pick one with `id`; `kropki check` lists the ids",
                   file, collection_count(picked), which);
}

static void refuse_none(const PickRequest *request, const Collection *all, Context *context)
{
    const char *path = collection_at(all, 0)->file;
    g_autofree char *file =
        request->name ? g_strdup_printf("%s in %s", request->name, path) : g_strdup(path);
    const char *first = collection_at(all, 0)->labels.date,
               *last = collection_at(all, collection_count(all) - 1)->labels.date;
    if ((request->number > 0) + (request->day > 0) + (request->id != NULL) > 1)
        fail_input(context,
                   "%s has no puzzle that is all of these" REMEDY "pick it in one way only", file);
    else if (request->day && first && last)
        fail_input(context, "%s has no issue of %s" REMEDY "its dates run from %s to %s", file,
                   date_text(request->day).text, first, last);
    else if (request->day)
        fail_input(context,
                   "the puzzles of %s have no dates" REMEDY "pick one with `number` or `id`", file);
    else if (request->id)
        fail_input(context, "%s has no puzzle with the id %s" REMEDY "`kropki check` lists the ids",
                   file, request->id);
    else
        fail_input(context, "%s has no puzzle %d" REMEDY "its numbers run from %d to %d", file,
                   request->number, number_of(all, 0), number_of(all, collection_count(all) - 1));
}

/* A worksheet shows a code and no ids, and counts its own puzzles from 1. */
static Collection *pick_on_sheet(const PickRequest *request, const Collection *sheet,
                                 Context *context)
{
    int count = collection_count(sheet), number = request->number ? request->number : count == 1;
    if (number < 1 || number > count) {
        fail_input(context, "sheet %s has %d puzzle%s" REMEDY "pick one with `number`, from 1",
                   request->id, count, text_plural(count));
        return NULL;
    }
    Collection *picked = collection_new();
    collection_add(picked, collection_at(sheet, number - 1));
    return picked;
}

static Collection *sheet_with_code(const Collection *all, const char *code)
{
    Collection *sheet = collection_new();
    for (int i = 0; all && code && i < collection_count(all); i++) {
        const Entry *entry = collection_at(all, i);
        if (entry->labels.code && g_ascii_strcasecmp(entry->labels.code, code) == 0)
            collection_add(sheet, entry);
    }
    return sheet;
}

Collection *pick_puzzles(const PickRequest *request, Context *context)
{
    g_autoptr(Collection) all = read_named(request, context);
    g_autoptr(Collection) sheet = sheet_with_code(all, request->id);
    if (collection_count(sheet))
        return pick_on_sheet(request, sheet, context);
    if (!all || (!request->number && !request->id && !request->day))
        return g_steal_pointer(&all);
    g_autoptr(Collection) picked = collection_new();
    /* Those that share an id are the same puzzle, so the first will do. */
    for (int i = 0; i < collection_count(all) && !(request->id && collection_count(picked)); i++)
        if (is_picked(request, all, i))
            collection_add(picked, collection_at(all, i));
    if (collection_count(picked) == 1)
        return g_steal_pointer(&picked);
    if (collection_count(picked))
        refuse_several(request, picked, context);
    else
        refuse_none(request, all, context);
    return NULL;
}
