#include "jobs/play/play.h"

#include "base/date.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/words/rules_text.h"
#include "jobs/common/cautions.h"
#include "jobs/play/earlier.h"
#include "jobs/play/page.h"
#include "jobs/play/request.h"

#define PAGE "index.html"

/* The dates of a file. Days are 0 if it has none. */
typedef struct {
    int first_day, last_day;
    int later_issues; /* after `until` */
} Calendar;

static Calendar calendar_of(const Collection *all, int until)
{
    Calendar calendar = {0};
    for (int i = 0, day_before = 0; i < collection_count(all); i++) {
        int day = date_or_none(collection_at(all, i)->labels.date);
        if (day && (!calendar.first_day || day < calendar.first_day))
            calendar.first_day = day;
        calendar.last_day = MAX(calendar.last_day, day);
        calendar.later_issues += day > until && day != day_before;
        day_before = day;
    }
    return calendar;
}

/* The puzzles that are not dated after `until`, each with the number that it has in the whole. */
static Collection *puzzles_until(const Collection *all, int until)
{
    Collection *kept = collection_new();
    for (int i = 0; i < collection_count(all); i++) {
        Entry entry = *collection_at(all, i);
        if (!entry.labels.number)
            entry.labels.number = i + 1;
        if (date_or_none(entry.labels.date) <= until)
            collection_add(kept, &entry);
    }
    return kept;
}

/* A series that is yet to start gets a page that waits for it, but a day that the user gives and
 * that leaves nothing is taken for a slip. */
static bool check_until(const PlayRequest *request, const Calendar *calendar,
                        const Collection *listed, Context *context)
{
    if (!request->has_until)
        return true;
    if (!calendar->first_day)
        warn(context, "until has no effect here: no puzzle has a date");
    return collection_count(listed) > 0 ||
           fail_input(context,
                      "every puzzle is dated after %s, so the page would be empty" REMEDY
                      "set `until` to %s or later",
                      date_text(request->until).text, date_text(calendar->first_day).text);
}

static bool check_room(const Collection *listed, const Collection *carried, const char *path,
                       Context *context)
{
    return collection_count(listed) + collection_count(carried) <= LIMIT_PUZZLES_PLAYED ||
           fail_input(context,
                      "with the %d other puzzles of %s, which printed codes may lead to, these are "
                      "over the limit of %d for one page" REMEDY
                      "choose another folder with `output`, or remove that page",
                      collection_count(carried), path, LIMIT_PUZZLES_PLAYED);
}

/* It goes by the whole file, so that a series keeps its name as the days pass. */
static const char *usual_title(Words *words, const Collection *all)
{
    g_autoptr(GArray) kinds = kinds_new();
    for (int i = 0; i < collection_count(all); i++)
        kinds_add(kinds, &collection_at(all, i)->graded.puzzle.rules);
    return variant_table[kinds_variant(kinds)].has_own_lines ? words_line(words, "kropki")
                                                             : kinds_title(words, kinds);
}

/* The folder would keep the page as it is, with the answers to come, so the copy is made here. */
static void keep_earlier(Product *product, const EarlierPage *earlier, const char *path,
                         Context *context)
{
    g_autofree char *folder = folder_free_name(product->folder, "replaced-", "");
    g_autofree char *copy = g_build_filename(folder, PAGE, NULL);
    product_add_bytes(product, copy, g_bytes_ref(earlier->to_keep));
    if (earlier->is_unreadable)
        warn(context,
             "%s has puzzles that cannot be read back, so it is kept as %s" REMEDY
             "for their printed codes to work, run `kropki play` on their file too",
             path, copy);
    else
        warn(context, "%s is not as a build left it, so it is kept as %s", path, copy);
}

static void note_later(Product *product, const Calendar *calendar, int today)
{
    int count = calendar->later_issues;
    if (count)
        product_note(product,
                     "Left out %d issue%s after today, %s, so that the page holds no answer to "
                     "come. Write it again as the days pass, or give --until %s to have %s now.",
                     count, text_plural(count), date_text(today).text,
                     date_text(calendar->last_day).text, count == 1 ? "it" : "them");
}

static void note_earlier(Product *product, const EarlierPage *earlier, const char *path)
{
    if (earlier->displaced)
        product_note(product,
                     "Kept %d puzzle%s of the earlier page, unlisted, so that printed codes still "
                     "work. For a page with no earlier puzzles, remove %s first.",
                     earlier->displaced, text_plural(earlier->displaced), path);
    if (earlier->withheld)
        product_note(product,
                     "Took out %d puzzle%s of the earlier page whose day is still to come. Run "
                     "`kropki play` on that series as the days pass.",
                     earlier->withheld, text_plural(earlier->withheld));
}

static Product *write_page(const PlayRequest *request, const Collection *all, PlayContents contents,
                           Words *words, FolderAccess access, Context *context)
{
    g_autoptr(Folder) folder = folder_open(request->folder, access, context);
    g_autofree char *path = g_build_filename(request->folder, PAGE, NULL);
    g_autoptr(EarlierPage) earlier =
        folder ? earlier_page_read(path, all, request->until, request->source.threads, context)
               : NULL;
    if (!earlier || !check_room(contents.listed, earlier->carried, path, context))
        return NULL;
    contents.carried = earlier->carried;
    contents.captions = earlier->captions;
    GBytes *page = play_page(words, &contents, context);
    if (!page)
        return NULL;
    Product *product = product_new(folder);
    if (earlier->to_keep)
        keep_earlier(product, earlier, path, context);
    product_add_bytes(product, PAGE, page)->keeping = KEEP_NEVER;
    int count = collection_count(contents.listed);
    if (contents.first_day)
        product_note(product, "Wrote %s, which says that the first puzzle comes on %s.", path,
                     date_text(contents.first_day).text);
    else
        product_note(product, "Wrote %s: %d puzzle%s.", path, count, text_plural(count));
    note_earlier(product, earlier, path);
    return product;
}

Product *play_make(const JobInput *input, Context *context)
{
    g_autoptr(PlayRequest) request = play_request(input, context);
    g_autoptr(Words) words = words_load(&request->words, context);
    g_autoptr(Collection) all = words ? pick_puzzles(&request->pick, context) : NULL;
    if (!all || !check_symbols(words, all, context))
        return NULL;
    Calendar calendar = calendar_of(all, request->until);
    g_autoptr(Collection) listed = puzzles_until(all, request->until);
    if (!check_until(request, &calendar, listed, at_origin(context, request->until_origin)) ||
        !play_page_check(listed, context))
        return NULL;
    if (collection_count(listed) && !source_prove(&request->source, listed, context))
        return NULL;
    PlayContents contents = {.title = request->title ? request->title : usual_title(words, all),
                             .house = &request->house,
                             .listed = listed,
                             .first_day = collection_count(listed) ? 0 : calendar.first_day};
    Product *product = write_page(request, all, contents, words, run_access(input), context);
    if (product && !request->has_until)
        note_later(product, &calendar, request->until);
    return product;
}
