#include "jobs/worksheet/sheets.h"

#include "base/measure.h"

#include <string.h>

#define REPRINT_FILE "reprint.pdf"

typedef bool (*NameTest)(const char *wanted, const char *name);

static bool is_exact(const char *wanted, const char *name)
{
    return strcmp(wanted, name) == 0;
}

/* Whatever their case, accents and order. */
static bool has_same_words(const char *wanted, const char *name)
{
    g_auto(GStrv) plain = NULL;
    g_auto(GStrv) asked = g_str_tokenize_and_fold(wanted, NULL, NULL);
    g_auto(GStrv) words = g_str_tokenize_and_fold(name, NULL, &plain);
    bool same = g_strv_length(asked) == g_strv_length(words);
    for (char **word = asked; same && *word; word++)
        same = g_strv_contains((const char *const *)words, *word) ||
               g_strv_contains((const char *const *)plain, *word);
    return same;
}

static bool starts_its_words(const char *wanted, const char *name)
{
    return g_str_match_string(wanted, name, true);
}

/* The places among the handouts of those with this number or name, by the strictest test that any
 * passes. */
static GArray *handouts_named(const ClassPlan *plan, const char *wanted)
{
    static const NameTest tests[] = {is_exact, has_same_words, starts_its_words};
    GArray *found = g_array_new(false, false, sizeof(int));
    int64_t number = 0;
    bool is_number = parse_whole_number(wanted, &number, NULL);
    for (int i = 0; is_number && i < class_size(plan); i++)
        if (class_handout(plan, i)->number == number)
            g_array_append_val(found, i);
    for (size_t test = 0; test < G_N_ELEMENTS(tests) && found->len == 0; test++)
        for (int i = 0; i < class_size(plan); i++)
            if (!class_handout(plan, i)->is_spare &&
                tests[test](wanted, class_handout(plan, i)->label))
                g_array_append_val(found, i);
    return found;
}

/* A code stands for one week's sheet, for all who share it. */
static bool find_code(const ClassPlan *plan, const char *code, Portion *portion)
{
    for (int week = 0; week < plan->weeks; week++)
        for (int i = 0; i < class_size(plan); i++) {
            const Entry *set = class_set(plan, plan->places, week, class_handout(plan, i)->set);
            if (g_ascii_strcasecmp(set->labels.code, code) == 0 &&
                (!portion->end || portion->end == i))
                *portion = (Portion){portion->end ? portion->first : i, i + 1, week};
        }
    return portion->end > 0;
}

static bool find_name(const ClassPlan *plan, const char *wanted, Portion *portion, Context *context)
{
    g_autoptr(GArray) found = handouts_named(plan, wanted);
    int *each = (int *)found->data;
    if (found->len == 1) {
        *portion = (Portion){*each, *each + 1, ALL_WEEKS};
        return true;
    }
    for (guint i = 0; i < found->len; i++)
        each[i] = class_handout(plan, each[i])->number;
    g_autofree char *excerpt = text_excerpt(wanted), *ranges = text_ranges(found);
    if (found->len)
        return fail_input(context,
                          "\"%s\" could be sheets %s" REMEDY "give the whole name, or the number",
                          excerpt, ranges);
    return fail_input(
        context,
        "no sheet in %s is for \"%s\"" REMEDY
        "give a name or a sheet's number from the last key, or the code at the foot of any sheet",
        plan->request->folder, excerpt);
}

Product *reprint_make(const ClassPlan *plan, const ClassPuzzles *puzzles, const Build *build,
                      Context *context)
{
    const WorksheetRequest *request = plan->request;
    Portion portion = {0};
    bool by_code = find_code(plan, request->reprint.text, &portion);
    if (!by_code && !find_name(plan, request->reprint.text, &portion,
                               at_origin(context, request->reprint.origin)))
        return NULL;
    g_autoptr(Document) sheets = sheets_lay_out(plan, puzzles, &portion, context);
    if (!sheets)
        return NULL;
    Product *product = product_new(build->folder);
    const Handout *handout = class_handout(plan, portion.first);
    const char *name = portion.end == portion.first + 1 ? handout->name : NULL;
    product_add_pages(product, REPRINT_FILE, sheets, ALL_PAGES,
                      formats_rendering(&request->formats, FILE_PDF));
    product_note(product, "Wrote %s/" REPRINT_FILE ": sheet %d%s%s%s, with the code %s.",
                 request->folder, handout->number,
                 portion.end > portion.first + 1 ? " and the others that share it" : "",
                 name ? ", for " : "", name ? name : "",
                 class_set(plan, puzzles->all, MAX(portion.week, 0), handout->set)->labels.code);
    if (!by_code && publication_latest(build->publication) > 1 && !build->goes_back)
        product_note(
            product,
            "That is from the last run. For an earlier one's, give the code at the sheet's foot.");
    return product;
}
