#include "jobs/inspect/convert.h"

#include "base/limits.h"
#include "engine/generate/examine.h"
#include "jobs/common/cautions.h"
#include "jobs/inspect/inspect.h"
#include "jobs/inspect/request.h"

#include <string.h>

bool convert_check(PuzzleFormat format, const Graded *graded, Context *context)
{
    const char *name = puzzle_format_names[format];
    const char *only = puzzle_format_only(format, &graded->puzzle.rules);
    if (only)
        return fail(context, "%s holds only %s, and this puzzle is %s%s" REMEDY "use %s", name,
                    only, variant_code(graded->puzzle.rules.variant),
                    graded->puzzle.rules.boxes ? "" : " with no boxes",
                    puzzle_format_only(FORMAT_FPUZZLES, &graded->puzzle.rules)
                        ? "jsonl or text"
                        : "jsonl, text, fpuzzles or sudokupad");
    Graded exported = *graded;
    g_autofree char *lost = puzzle_reduce(format, &exported.puzzle);
    if (!lost)
        return true;
    Solutions solutions = examine(&exported);
    if (solutions != SOLUTIONS_ONE ||
        memcmp(&exported.solution, &graded->solution, sizeof(Grid)) != 0)
        return fail(context,
                    "%s cannot hold %s, and without that the puzzle has %s" REMEDY
                    "use jsonl or text, which lose nothing",
                    name, lost,
                    solutions == SOLUTIONS_ONE ? "another solution" : solutions_phrase(solutions));
    if (exported.level != graded->level)
        warn(context, "%s cannot hold %s; the solution stays the same, but %s becomes %s", name,
             lost, level_code(graded->level), level_code(exported.level));
    return true;
}

/* Nothing is written unless every puzzle can be. */
Product *convert_make(const JobInput *input, Context *context)
{
    ConvertRequest request;
    if (!convert_request(input, &request, context))
        return NULL;
    g_autoptr(Collection) puzzles = pick_puzzles(&request.pick, context);
    if (!puzzles)
        return NULL;
    g_autofree Solutions *solutions = source_examine(puzzles, request.source.threads, context);
    if (!solutions)
        return NULL;
    g_autoptr(GString) text = g_string_new("");
    int refused = 0;
    for (int i = 0; i < collection_count(puzzles) && refused <= LIMIT_ERRORS; i++) {
        const Entry *entry = collection_at(puzzles, i);
        if (!context_may_go_on(context))
            return NULL;
        warn_of_unchecked_rules(entry, context);
        if (convert_check(request.format, &entry->graded, at_entry(context, entry)))
            puzzle_write(request.format, &entry->graded, &entry->labels, text);
        else
            refused++;
    }
    if (refused)
        return NULL;
    Product *product = product_new(NULL);
    product_add_text(product, request.pick.output, g_steal_pointer(&text));
    return product;
}
