#include "jobs/play/play.h"

#include "base/date.h"
#include "base/text.h"
#include "jobs/play/page.h"
#include "jobs/play/request.h"

#include <string.h>

#define PAGE "index.html"

/* The output folder may well be a web site's, with an index.html of its own. */
static bool judge_earlier_page(const char *path, Keeping *keeping, Context *context)
{
    g_autofree char *old = NULL;
    bool is_there = g_file_get_contents(path, &old, NULL, NULL);
    *keeping = is_there && play_page_is_unedited(old) ? KEEP_NEVER : KEEP_ALWAYS;
    if (!is_there || strstr(old, "name=\"generator\" content=\"kropki\""))
        return true;
    return fail_input(context,
                      "%s is not from kropki, and is left as it is" REMEDY
                      "remove it, or choose another folder with `output`",
                      path);
}

/* The puzzles that are not dated after `until`, each with the number that it has in the whole. */
static Collection *puzzles_until(const Collection *all, int until, Context *context)
{
    g_autoptr(Collection) kept = collection_new();
    int first = 0;
    for (int i = 0; i < collection_count(all); i++) {
        Entry entry = *collection_at(all, i);
        int day = date_or_none(entry.labels.date);
        if (day && (!first || day < first))
            first = day;
        if (!entry.labels.number)
            entry.labels.number = i + 1;
        if (!until || day <= until)
            collection_add(kept, &entry);
    }
    if (until && !first)
        warn(context, "until has no effect here: no puzzle has a date");
    if (collection_count(kept))
        return g_steal_pointer(&kept);
    fail_input(context,
               "every puzzle is dated after %s, so the page would be empty" REMEDY
               "set `until` to %s or later",
               date_text(until).text, date_text(first).text);
    return NULL;
}

static Collection *get_puzzles(const PlayRequest *request, Context *context)
{
    g_autoptr(Collection) all = pick_puzzles(&request->pick, context);
    if (!all)
        return NULL;
    g_autoptr(Collection) puzzles =
        puzzles_until(all, request->until, at_origin(context, request->until_origin));
    if (!puzzles || !play_page_check(puzzles, context) ||
        !source_prove(&request->source, puzzles, context))
        return NULL;
    return g_steal_pointer(&puzzles);
}

Product *play_make(const JobInput *input, Context *context)
{
    g_autoptr(PlayRequest) request = play_request(input, context);
    g_autoptr(Words) words = words_load(&request->words, context);
    if (!words)
        return NULL;
    g_autoptr(Collection) puzzles = get_puzzles(request, context);
    if (!puzzles)
        return NULL;
    g_autoptr(Folder) folder = folder_open(request->folder, NULL, input->access, context);
    g_autofree char *path = g_build_filename(request->folder, PAGE, NULL);
    Keeping keeping = KEEP_ALWAYS;
    if (!folder || !judge_earlier_page(path, &keeping, context))
        return NULL;
    GBytes *page = play_page(words, request->title, puzzles, context);
    if (!page)
        return NULL;
    Product *product = product_new(g_steal_pointer(&folder));
    int count = collection_count(puzzles);
    product_add_bytes(product, PAGE, page)->keeping = keeping;
    product_note(product, "Wrote %s: %d puzzle%s.", path, count, text_plural(count));
    return product;
}
