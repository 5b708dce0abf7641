/* Puzzles and answers, each alone in a file of an exact width: one, or a folder of all. */
#include "jobs/inspect/inspect.h"

#include "base/limits.h"
#include "base/text.h"
#include "engine/generate/examine.h"
#include "engine/puzzle/identity.h"
#include "io/words/rules_text.h"
#include "jobs/common/cautions.h"
#include "jobs/inspect/request.h"
#include "jobs/publication/build.h"
#include "print/figures/puzzle.h"
#include "print/grid/cage.h"

#include <string.h>

#define USUAL_FOLDER "out/draw"

static bool check_puzzle(const Entry *entry, Solutions solutions, Context *context)
{
    warn_of_unchecked_rules(entry, context);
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

/* One file's worth. */
typedef struct {
    Showing shows;
    double width;
} Cut;

static bool check_width(const DrawRequest *request, const Look *look, const Rules *rules,
                        bool answer, Context *context)
{
    int size = rules->size;
    Marks marks = answer ? 0 : rules->marks;
    bool pencil_marks = request->pencil_marks && !answer;
    double least = grid_least_side(look, size, marks, pencil_marks);
    bool by_lines = grid_is_limited_by_lines(look, marks, pencil_marks);
    if (request->width < least)
        return fail_input(context,
                          "%.1f mm is too narrow for a %d×%d grid with %s of %g pt" REMEDY
                          "give `width` %.0fmm or more",
                          floor(request->width / MM * 10) / 10, size, size,
                          by_lines ? "lines" : "type",
                          by_lines ? look->thinnest_line : look->smallest_type, ceil(least / MM));
    warn_if_small(look, size, rules->marks, request->width, !answer, "raise `width`", context);
    return true;
}

static Document *lay_out(const DrawRequest *request, const Look *look, const Graded *graded,
                         Cut cut)
{
    const Rules *rules = &graded->puzzle.rules;
    const char *name =
        variant_table[rules->variant].has_own_lines ? "Kropki" : kind_title(look->words, rules);
    g_autofree char *title = g_strconcat(name, " ", puzzle_id(&graded->puzzle).text, NULL);
    Document *document = document_new(look->fonts, title, NULL);
    puzzle_draw(look, document_add(document, page_new(cut.width, cut.width)), graded,
                (PuzzleView){cut.shows, .pencil_marks = request->pencil_marks}, 0, 0, cut.width);
    return document;
}

static Product *draw_one(const DrawRequest *request, const Look *look, const Entry *entry,
                         Context *context)
{
    if (!check_width(request, look, &entry->graded.puzzle.rules, request->answer, context))
        return NULL;
    Cut cut = {request->answer ? SHOW_SOLVED : SHOW_PUZZLE, request->width};
    g_autoptr(Document) document = lay_out(request, look, &entry->graded, cut);
    Product *product = product_new(NULL);
    product_add_pages(product, request->pick.output, document, 0, request->rendering);
    product_note(product, "Wrote %s.", request->pick.output);
    return product;
}

static const char *const stems[] = {
    [SHOW_PUZZLE] = "puzzle", [SHOW_SOLVED] = "answer", [SHOW_ANSWER] = "small/answer"};

static bool is_drawn(const DrawRequest *request, Showing shows)
{
    return !request->answer || shows == SHOW_SOLVED;
}

static char *file_name(Showing shows, int number, FileFormat format)
{
    return g_strdup_printf("%s-%03d.%s", stems[shows], number, file_format_names[format]);
}

/* A worksheet's records, or those of several books, may have one number twice. */
static bool has_own_numbers(const Collection *puzzles)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int_hash, g_int_equal);
    for (int i = 0; i < collection_count(puzzles); i++) {
        const int *number = &collection_at(puzzles, i)->labels.number;
        if (*number <= 0 || !g_hash_table_add(seen, (int *)number))
            return false;
    }
    return true;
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

static void add_file_field(GString *row, const DrawRequest *request, Showing shows, int number)
{
    g_autofree char *name = file_name(shows, number, request->formats.first);
    g_string_append_printf(row, ",%s", is_drawn(request, shows) ? name : "");
}

static void add_index_row(GString *index, const DrawRequest *request, const Look *look,
                          const Entry *entry, int number)
{
    const Rules *rules = &entry->graded.puzzle.rules;
    g_string_append_printf(
        index, "%d,%s,%d,%s", entry->labels.number ? entry->labels.number : number,
        level_code(entry->graded.level), rules->size, puzzle_id(&entry->graded.puzzle).text);
    add_file_field(index, request, SHOW_PUZZLE, number);
    add_file_field(index, request, SHOW_SOLVED, number);
    add_user_field(g_string_append_c(index, ','), entry->labels.title);
    add_user_field(g_string_append_c(index, ','), entry->labels.author);
    g_string_append_printf(index, ",%s", variant_code(rules->variant));
    add_user_field(g_string_append_c(index, ','), entry->labels.section);
    add_user_field(g_string_append_c(index, ','), rules_in_brief(look->words, rules));
    add_file_field(index, request, SHOW_ANSWER, number);
    g_string_append_c(index, '\n');
}

/* A small answer is half as wide as its puzzle, if it can still be read at that. */
static bool add_files(Product *product, const DrawRequest *request, const Look *look,
                      const Entry *entry, int number, Context *context)
{
    const Rules *rules = &entry->graded.puzzle.rules;
    double small = fmax(request->width / 2, ceil(grid_least_answer_side(look, rules->size)));
    if (!check_width(request, look, rules, request->answer, context))
        return false;
    for (Showing shows = SHOW_PUZZLE; shows <= SHOW_ANSWER; shows++) {
        if (!is_drawn(request, shows))
            continue;
        Cut cut = {shows, shows == SHOW_ANSWER ? small : request->width};
        g_autoptr(Document) document = lay_out(request, look, &entry->graded, cut);
        for (FileFormat format = 0; format < FILE_FORMAT_COUNT; format++) {
            g_autofree char *name = file_name(shows, number, format);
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
    g_autoptr(GString) index = g_string_new(
        "number,level,size,id,puzzle,answer,title,author,variant,section,rules,small_answer\n");
    int count = collection_count(puzzles);
    bool by_number = has_own_numbers(puzzles);
    for (int i = 0; i < count; i++) {
        const Entry *entry = collection_at(puzzles, i);
        int number = by_number ? entry->labels.number : i + 1;
        if (!add_files(product, request, look, entry, number, context) ||
            !context_progress(context, "Drawing", i + 1, count))
            return NULL;
        add_index_row(index, request, look, entry, number);
    }
    product_add_text(product, "index.csv", g_steal_pointer(&index));
    product_note(product, "Wrote %d %s%s%s to %s, and index.csv.", count,
                 request->answer ? "answer" : "puzzle", text_plural(count),
                 request->answer ? "" : " with answers", path);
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
    if (!look || !check_symbols(look->words, puzzles, context))
        return NULL;
    return request.all ? draw_all(&request, look, puzzles, input, context)
                       : draw_one(&request, look, collection_at(puzzles, 0), context);
}
