/* Puzzles and answers, each alone in a file of an exact width: one, or a folder of all. */
#include "jobs/inspect/inspect.h"

#include "base/limits.h"
#include "base/text.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "io/words/rules_text.h"
#include "jobs/common/doubts.h"
#include "jobs/inspect/request.h"
#include "jobs/publication/build.h"
#include "print/figures/puzzle.h"
#include "print/grid/cage.h"

#include <string.h>

#define USUAL_FOLDER "out/draw"

static bool check_puzzle(const Entry *entry, Solutions solutions, Context *context)
{
    warn_of_doubts(entry, context);
    if (solutions != SOLUTIONS_ONE)
        return fail(at_entry(context, entry),
                    "this puzzle has %s, so it is not drawn" REMEDY "`kropki check` says why",
                    solutions_phrase(solutions));
    if (entry->graded.level == LEVEL_UNGRADED)
        warn(at_entry(context, entry),
             "the techniques do not finish this puzzle, so it may need guessing");
    return cages_check(&entry->graded.puzzle, at_entry(context, entry));
}

static Collection *get_puzzles(const DrawRequest *request, Context *context)
{
    g_autoptr(Collection) picked = pick_puzzles(&request->pick, context);
    if (!picked)
        return NULL;
    int count = request->all ? collection_count(picked) : 1;
    if (count > LIMIT_PUZZLES_PRINTED) {
        fail_input(context, "over the limit of %d puzzles" REMEDY "split the file",
                   LIMIT_PUZZLES_PRINTED);
        return NULL;
    }
    if (collection_count(picked) > count)
        warn(context,
             "%s has %d puzzles, and the first is drawn" REMEDY
             "pick another with `number` or `id`, or give `all`",
             collection_at(picked, 0)->file, collection_count(picked));
    g_autoptr(Collection) puzzles = collection_new();
    for (int i = 0; i < count; i++)
        collection_add(puzzles, collection_at(picked, i));
    g_autofree Solutions *solutions = source_examine(puzzles, request->source.threads, context);
    bool good = solutions != NULL;
    for (int i = 0; solutions && i < count; i++)
        good &= check_puzzle(collection_at(puzzles, i), solutions[i], context);
    return good ? g_steal_pointer(&puzzles) : NULL;
}

static Document *lay_out(const DrawRequest *request, const Look *look, const Graded *graded,
                         bool answer, Context *context)
{
    int size = graded->puzzle.rules.size;
    double width = request->width;
    Marks marks = graded->puzzle.rules.marks;
    double least =
        grid_least_side(look, size, answer ? 0 : marks, request->pencil_marks && !answer);
    if (width < least) {
        bool by_lines =
            grid_is_limited_by_lines(look, answer ? 0 : marks, request->pencil_marks && !answer);
        fail_input(context,
                   "%.1f mm is too narrow for a %d×%d grid with %s of %g pt" REMEDY
                   "give `width` %.0fmm or more",
                   floor(width / MM * 10) / 10, size, size, by_lines ? "lines" : "type",
                   by_lines ? look->thinnest_line : look->smallest_type, ceil(least / MM));
        return NULL;
    }
    warn_if_small(look, size, marks, width, !answer, "raise `width`", context);
    const Rules *rules = &graded->puzzle.rules;
    const char *name = rules->variant == VARIANT_KROPKI ? "Kropki" : kind_title(look->words, rules);
    g_autofree char *title = g_strconcat(name, " ", puzzle_id(&graded->puzzle).text, NULL);
    Document *document = document_new(look->fonts, title, NULL);
    PuzzleView view = {answer ? SHOW_SOLVED : SHOW_PUZZLE, .pencil_marks = request->pencil_marks};
    puzzle_draw(look, document_add(document, page_new(width, width)), graded, view, 0, 0, width);
    return document;
}

static Product *draw_one(const DrawRequest *request, const Look *look, const Entry *entry,
                         Context *context)
{
    g_autoptr(Document) document = lay_out(request, look, &entry->graded, request->answer, context);
    if (!document)
        return NULL;
    Product *product = product_new(NULL);
    product_add_pages(product, request->pick.output, document, 0, request->rendering);
    product_note(product, "Wrote %s.", request->pick.output);
    return product;
}

static char *file_name(bool answer, int index, FileFormat format)
{
    return g_strdup_printf("%s-%03d.%s", answer ? "answer" : "puzzle", index + 1,
                           file_format_names[format]);
}

/* In quotes, and so that a spreadsheet does not take it for a formula. */
static void add_user_field(GString *row, const char *text)
{
    g_autoptr(GString) field = g_string_new(text);
    g_string_replace(field, "\"", "\"\"", 0);
    if (field->len)
        g_string_append_printf(row, "\"%s%s\"", strchr("=+-@\t\r", *field->str) ? "'" : "",
                               field->str);
}

static void add_index_row(GString *index, const Entry *entry, int place, FileFormat format)
{
    g_autofree char *puzzle = file_name(false, place, format),
                    *answer = file_name(true, place, format);
    g_string_append_printf(index, "%d,%s,%d,%s,%s,%s,",
                           entry->labels.number ? entry->labels.number : place + 1,
                           level_code(entry->graded.level), entry->graded.puzzle.rules.size,
                           puzzle_id(&entry->graded.puzzle).text, puzzle, answer);
    add_user_field(index, entry->labels.title);
    add_user_field(g_string_append_c(index, ','), entry->labels.author);
    g_string_append_c(index, '\n');
}

static bool add_files(Product *product, const DrawRequest *request, const Look *look,
                      const Entry *entry, int place, Context *context)
{
    for (int answer = 0; answer < 2; answer++) {
        g_autoptr(Document) document = lay_out(request, look, &entry->graded, answer, context);
        if (!document)
            return false;
        for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++) {
            g_autofree char *name = file_name(answer, place, format);
            if (request->formats.wanted[format])
                product_add_pages(product, name, document, 0,
                                  formats_rendering(&request->formats, format));
        }
    }
    return true;
}

static Product *draw_all(const DrawRequest *request, const Look *look, const Collection *puzzles,
                         const JobInput *input, Context *context)
{
    const char *path = request->pick.output ? request->pick.output : USUAL_FOLDER;
    if (!formats_check_size(&request->formats, (PaperSize){request->width, request->width},
                            context))
        return NULL;
    g_autoptr(Build) build = build_open(path, "draw", input, context);
    if (!build)
        return NULL;
    g_autoptr(Product) product = product_new(build->folder);
    g_autoptr(GString) index = g_string_new("number,level,size,id,puzzle,answer,title,author\n");
    int count = collection_count(puzzles);
    for (int i = 0; i < count; i++) {
        if (!add_files(product, request, look, collection_at(puzzles, i), i, context) ||
            !context_progress(context, "Drawing", i + 1, count))
            return NULL;
        add_index_row(index, collection_at(puzzles, i), i, request->formats.first);
    }
    product_add_text(product, "index.csv", g_steal_pointer(&index));
    product_note(product, "Wrote %d puzzle%s with answers to %s, and index.csv.", count,
                 text_plural(count), path);
    product_remove_stale(product, KEEP_IF_EDITED);
    return build_close(g_steal_pointer(&build), product, context) ? g_steal_pointer(&product)
                                                                  : NULL;
}

Product *draw_make(const JobInput *input, Context *context)
{
    DrawRequest request;
    if (!draw_request(input, &request, context))
        return NULL;
    g_autoptr(Collection) puzzles = get_puzzles(&request, context);
    g_autoptr(Look) look = puzzles ? look_new(&request.look, 0, context) : NULL;
    if (!look)
        return NULL;
    return request.all ? draw_all(&request, look, puzzles, input, context)
                       : draw_one(&request, look, collection_at(puzzles, 0), context);
}
