#include "jobs/inspect/attempt.h"

#include "engine/generate/examine.h"
#include "engine/prove/prove.h"
#include "io/formats/attempt.h"
#include "io/formats/json.h"
#include "io/formats/record.h"
#include "io/words/breach_text.h"
#include "io/words/places.h"
#include "jobs/common/cautions.h"
#include "jobs/common/product.h"
#include "print/figures/puzzle.h"

#include <string.h>

static const char *const verdict_codes[] = {"answer", "wrong", "unfinished", "astray", "second"};

static void attempt_clear(Attempt *attempt)
{
    g_array_unref(attempt->breaches);
    g_ptr_array_unref(attempt->sentences);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static void note_breach(void *breaches, const Breach *breach)
{
    g_array_append_vals(breaches, breach, 1);
}

static void add_sentence(Attempt *attempt, const char *sentence)
{
    g_ptr_array_add(attempt->sentences, (char *)sentence);
}

static void tell_differences(Attempt *attempt, Words *words, const char *key, const Grid *other)
{
    const Rules *rules = &attempt->entry->graded.puzzle.rules;
    uint8_t cells[MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < rules_cells(rules); cell++)
        if (attempt->grid.digits[cell] && attempt->grid.digits[cell] != other->digits[cell]) {
            attempt->doubted[cell] = true;
            cells[count++] = (uint8_t)cell;
        }
    add_sentence(attempt,
                 say(words, key, "cells", cell_list(words, rules->size, cells, count, "list-and")));
}

static bool is_full(const Attempt *attempt)
{
    return !memchr(attempt->grid.digits, 0,
                   (size_t)rules_cells(&attempt->entry->graded.puzzle.rules));
}

/* The counting search states the rules for itself, so it is a second opinion on a grid that breaks
 * none, and on a full one that breaks some. `proof` is of the puzzle as it was set. */
static bool find_verdict(Attempt *attempt, const Proof *proof, Context *context)
{
    const Entry *entry = attempt->entry;
    Puzzle filled = entry->graded.puzzle;
    filled.givens = attempt->grid;
    Solutions left = prove(&filled, &(Proof){0});
    bool breaks = attempt->breaches->len > 0;
    bool changes_given = breaks && g_array_index(attempt->breaches, Breach, 0).kind == BREACH_GIVEN;
    if (is_full(attempt) && !changes_given && breaks != (left == SOLUTIONS_NONE))
        return fail(context,
                    "kropki's two checks disagree about this grid" REMEDY "please report it");
    if (!breaks && (left == SOLUTIONS_UNDECIDED || proof->solutions == SOLUTIONS_UNDECIDED))
        return fail(
            context,
            "this grid breaks no clue, but the search could not tell how many solutions there are");
    bool is_setters =
        g_strcmp0(entry->stated_solution, grid_text(&attempt->grid, filled.rules.size).text) == 0;
    if (breaks)
        attempt->verdict = ATTEMPT_WRONG;
    else if (!is_full(attempt))
        attempt->verdict = left == SOLUTIONS_NONE ? ATTEMPT_ASTRAY : ATTEMPT_UNFINISHED;
    else
        attempt->verdict =
            proof->solutions == SOLUTIONS_ONE || is_setters ? ATTEMPT_ANSWER : ATTEMPT_SECOND;
    return true;
}

static bool mark(Attempt *attempt, Words *words, Context *context)
{
    const Puzzle *puzzle = &attempt->entry->graded.puzzle;
    for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++)
        if (!attempt->grid.digits[cell])
            attempt->grid.digits[cell] = puzzle->givens.digits[cell];
    puzzle_find_breaches(puzzle, &attempt->grid, note_breach, attempt->breaches);
    Proof proof;
    prove(puzzle, &proof);
    if (!find_verdict(attempt, &proof, context))
        return false;
    add_sentence(attempt, words_named(words, "attempt-", verdict_codes[attempt->verdict]));
    for (guint i = 0; i < attempt->breaches->len; i++)
        add_sentence(attempt, breach_text(words, puzzle, &attempt->grid,
                                          &g_array_index(attempt->breaches, Breach, i)));
    if (attempt->verdict == ATTEMPT_ASTRAY && proof.solutions == SOLUTIONS_ONE)
        tell_differences(attempt, words, "attempt-look-again", &proof.found[0]);
    if (proof.solutions == SOLUTIONS_SEVERAL && is_full(attempt) && !attempt->breaches->len)
        tell_differences(attempt, words, "attempt-differs",
                         &proof.found[memcmp(&proof.found[0], &attempt->grid,
                                             (size_t)rules_cells(&puzzle->rules)) == 0]);
    else if (proof.solutions != SOLUTIONS_ONE)
        warn(at_entry(context, attempt->entry),
             "this puzzle has %s" REMEDY "check it with no `attempt` to see why",
             solutions_phrase(proof.solutions));
    return true;
}

static json_t *breach_json(const Attempt *attempt, Words *words, guint index)
{
    const Breach *breach = &g_array_index(attempt->breaches, Breach, index);
    json_t *cells = json_array();
    for (int i = 0; i < breach->count; i++)
        json_array_append_new(
            cells, json_string(
                       cell_code(attempt->entry->graded.puzzle.rules.size, breach->cells[i]).text));
    return json_pack("{ss so ss}", "kind", breach_code(words, breach), "cells", cells, "text",
                     attempt->sentences->pdata[index + 1]);
}

static GString *write_json(const Attempt *attempt, Words *words)
{
    json_t *broken = json_array(), *sentences = json_array();
    for (guint i = 0; i < attempt->breaches->len; i++)
        json_array_append_new(broken, breach_json(attempt, words, i));
    for (guint i = 0; i < attempt->sentences->len; i++)
        json_array_append_new(sentences, json_string(attempt->sentences->pdata[i]));
    g_autoptr(json_t) line =
        json_pack("{ss sb ss so so}", "id", puzzle_id(&attempt->entry->graded.puzzle).text, "ok",
                  attempt->verdict == ATTEMPT_ANSWER, "verdict", verdict_codes[attempt->verdict],
                  "broken", broken, "sentences", sentences);
    GString *text = g_string_new("");
    json_append(line, text);
    return g_string_append_c(text, '\n');
}

static GString *write_text(const Attempt *attempt)
{
    GString *text = g_string_new("");
    for (guint i = 0; i < attempt->sentences->len; i++)
        g_string_append_printf(text, "%s%s\n", i ? "    " : "",
                               (char *)attempt->sentences->pdata[i]);
    return text;
}

static bool read_grid(const CheckRequest *request, Words *words, Attempt *attempt, Context *context)
{
    const Rules *rules = &attempt->entry->graded.puzzle.rules;
    const char *symbols[MAX_SIZE];
    if (!symbols_check(words_symbols(words), rules, context))
        return false;
    for (int i = 0; i < rules->size; i++)
        symbols[i] = words_digit(words, i + 1);
    return attempt_read(request->attempt.text, rules->size, symbols, &attempt->grid,
                        at_origin(context, request->attempt.origin));
}

static Collection *pick_one(const CheckRequest *request, Context *context)
{
    g_autoptr(Collection) picked = request->paths[1] ? NULL : pick_puzzles(&request->pick, context);
    if (request->paths[1] || (picked && collection_count(picked) > 1)) {
        fail_input(at_origin(context, request->attempt.origin),
                   "there are several puzzles that this could be an attempt at" REMEDY
                   "give one file, and pick its puzzle with `number`, `date` or `id`");
        return NULL;
    }
    return g_steal_pointer(&picked);
}

Product *attempt_make(const CheckRequest *request, Context *context)
{
    g_autoptr(Collection) picked = pick_one(request, context);
    g_autoptr(Look) look = picked ? look_new(&request->look, PAPER_A4.width, context) : NULL;
    if (!look)
        return NULL;
    g_auto(Attempt)
        attempt = {collection_at(picked, 0), .breaches = g_array_new(false, false, sizeof(Breach)),
                   .sentences = g_ptr_array_new()};
    const char *output = request->pick.output;
    if (!read_grid(request, look->words, &attempt, context) ||
        !mark(&attempt, look->words, context) ||
        (output && !puzzle_check_printable(look, attempt.entry, context)))
        return NULL;
    warn_of_unchecked_rules(attempt.entry, context);
    Product *product = product_new(NULL);
    product_add_text(product, NULL,
                     request->json ? write_json(&attempt, look->words) : write_text(&attempt));
    if (output) {
        g_autoptr(Document) page = attempt_page(look, &attempt);
        product_add_pages(product, output, page, 0, request->rendering);
    }
    if (attempt.verdict != ATTEMPT_ANSWER)
        fail(tagged(context, "attempt"), attempt.verdict == ATTEMPT_SECOND
                                             ? "the puzzle has a second solution"
                                             : "the attempt is not the answer");
    return product;
}
