#include "jobs/common/pick.h"

#include "base/date.h"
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

Collection *pick_puzzles(const PickRequest *request, Context *context)
{
    g_autoptr(Collection) all = collection_new();
    if (!puzzles_read(request->source, all, context))
        return NULL;
    if (!request->number && !request->id && !request->day)
        return g_steal_pointer(&all);
    for (int i = 0; i < collection_count(all); i++)
        if (is_picked(request, all, i)) {
            Collection *picked = collection_new();
            collection_add(picked, collection_at(all, i));
            return picked;
        }
    const char *file = collection_at(all, 0)->file;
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
    return NULL;
}
