#include "jobs/play/play.h"

#include "base/text.h"
#include "jobs/play/page.h"
#include "jobs/play/request.h"

#include <string.h>

/* The output folder may well be a web site's, with an index.html of its own. */
static bool check_ours(const char *path, Context *context)
{
    g_autofree char *old = NULL;
    if (!g_file_get_contents(path, &old, NULL, NULL) ||
        strstr(old, "name=\"generator\" content=\"kropki\""))
        return true;
    return fail_input(context,
                      "%s is not from kropki, and is left as it is" REMEDY
                      "remove it, or choose another folder with `output`",
                      path);
}

static Collection *get_puzzles(const PlayRequest *request, Context *context)
{
    g_autoptr(Collection) puzzles = pick_puzzles(&request->pick, context);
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
    if (!puzzles || !check_ours(request->path, context))
        return NULL;
    GBytes *page = play_page(words, request->title, puzzles, context);
    if (!page)
        return NULL;
    Product *product = product_new(NULL);
    int count = collection_count(puzzles);
    product_add_bytes(product, request->path, page);
    product_note(product, "Wrote %s: %d puzzle%s.", request->path, count, text_plural(count));
    return product;
}
