#include "jobs/book/changes.h"

#include "base/text.h"
#include "engine/puzzle/identity.h"
#include "jobs/common/digests.h"

#define COVER_NAME "cover"

static GArray *numbers_new(void)
{
    return g_array_new(false, false, sizeof(int));
}

static void note_numbers(Product *product, const char *what, const GArray *numbers)
{
    g_autofree char *ranges = text_ranges(numbers);
    if (numbers->len)
        product_note(product, "%s: %s.", what, ranges);
}

/* Puzzles that move by the same amount are named together: "61–120 as 71–130". */
static bool note_moves(Product *product, const BookPuzzles *puzzles, const int *was)
{
    int count = collection_count(puzzles->all);
    g_autoptr(GPtrArray) moves = g_ptr_array_new_with_free_func(g_free);
    for (int first = 0, last = 0; first < count; first = ++last) {
        int now = collection_at(puzzles->all, first)->labels.number;
        if (!was[first] || was[first] == now)
            continue;
        while (last + 1 < count && was[last + 1] == was[last] + 1)
            last++;
        g_ptr_array_add(moves, first == last ? g_strdup_printf("%d as %d", was[first], now)
                                             : g_strdup_printf("%d–%d as %d–%d", was[first],
                                                               was[last], now, now + last - first));
    }
    g_autofree char *text = text_join(moves);
    if (moves->len)
        product_note(product, "Renumbered: %s.", text);
    return moves->len > 0;
}

/* A queue of the saved puzzles' numbers for each id, since a user's file may hold a puzzle twice.
 */
static GHashTable *numbers_by_id(const Collection *saved)
{
    GHashTable *numbers =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_queue_free);
    for (int i = 0; i < collection_count(saved); i++) {
        Entry *entry = collection_at(saved, i);
        PuzzleId id = puzzle_id(&entry->graded.puzzle);
        if (!g_hash_table_contains(numbers, id.text))
            g_hash_table_insert(numbers, g_strdup(id.text), g_queue_new());
        g_queue_push_tail(g_hash_table_lookup(numbers, id.text), &entry->labels.number);
    }
    return numbers;
}

/* 0 if there is none left. */
static int take_number(GHashTable *numbers, const char *id)
{
    GQueue *queue = g_hash_table_lookup(numbers, id);
    const int *number = queue ? g_queue_pop_head(queue) : NULL;
    return number ? *number : 0;
}

static int take_replaced_number(GHashTable *numbers, const Entry *entry)
{
    g_auto(GStrv) ids = replace_earlier_ids(entry);
    return *ids ? take_number(numbers, ids[g_strv_length(ids) - 1]) : 0;
}

void changes_of_puzzles(Product *product, const Collection *saved, const BookPuzzles *puzzles)
{
    g_autoptr(GHashTable) numbers = numbers_by_id(saved);
    g_autofree int *was = g_new0(int, collection_count(puzzles->all));
    g_autoptr(GArray) replaced = numbers_new();
    g_autoptr(GArray) added = numbers_new();
    g_autoptr(GArray) dropped = numbers_new();
    for (int i = 0; i < collection_count(puzzles->all); i++) {
        const Entry *entry = collection_at(puzzles->all, i);
        was[i] = take_number(numbers, puzzle_id(&entry->graded.puzzle).text);
        if (was[i])
            continue;
        was[i] = take_replaced_number(numbers, entry);
        g_array_append_val(was[i] ? replaced : added, entry->labels.number);
    }
    for (int i = 0; i < collection_count(saved); i++) {
        int number = take_number(numbers, puzzle_id(&collection_at(saved, i)->graded.puzzle).text);
        if (number)
            g_array_append_val(dropped, number);
    }
    note_numbers(product, "Replaced", replaced);
    note_numbers(product, "New puzzles", added);
    note_numbers(product, "Taken out, by their old numbers", dropped);
    if (!note_moves(product, puzzles, was) && replaced->len + added->len + dropped->len == 0)
        product_note(product, "No puzzle has changed.");
}

static void note_pages(Product *product, const GArray *changed, int count, int earlier_count)
{
    g_autofree char *ranges = text_ranges(changed);
    if (earlier_count == 0)
        product_note(product,
                     "The last build left no record of its pages, so read them all again.");
    else if (changed->len > 0)
        product_note(product, "Read page%s %s again%s.", text_plural(changed->len), ranges,
                     (int)changed->len < count ? "; the others are as they were" : "");
    else
        product_note(product, "No page has changed.");
    if (earlier_count && earlier_count != count)
        product_note(product, "The book has %d pages, where it had %d.", count, earlier_count);
}

void changes_of_pages(Product *product, const Document *pages, const Document *cover, bool rebuild)
{
    g_autoptr(Digests) earlier = digests_recall(product->folder);
    g_autoptr(Digests) digests = digests_new();
    g_autoptr(GArray) changed = numbers_new();
    for (int number = 1; number <= document_count(pages); number++) {
        g_autofree char *name = g_strdup_printf("%d", number);
        digests_set(digests, name, document_page(pages, number - 1));
        if (!digests_match(earlier, name, document_page(pages, number - 1)))
            g_array_append_val(changed, number);
    }
    if (rebuild)
        note_pages(product, changed, document_count(pages),
                   g_tree_nnodes(earlier) - digests_know(earlier, COVER_NAME));
    if (cover)
        digests_set(digests, COVER_NAME, document_page(cover, 0));
    if (cover && digests_know(earlier, COVER_NAME) &&
        !digests_match(earlier, COVER_NAME, document_page(cover, 0)))
        product_note(product, "The cover has changed.");
    product_remember_digests(product, digests);
}
