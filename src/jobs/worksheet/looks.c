#include "jobs/worksheet/looks.h"

#include <string.h>

/* The type is as for a page of this share of the paper's width, to leave the grids room. */
#define TYPE_SCALE 0.82
/* Half a page keeps type that a child can read. */
enum { NARROWEST_FOR_TYPE = 520 };

#define DIGITS "digits"

/* The two looks with other symbols. They own only their words. */
typedef struct {
    const char *symbols;
    Words *words;
    Look usual, large;
} Lettered;

struct ClassLooks {
    const WorksheetRequest *request;
    Look *usual, *large; /* the second is NULL unless some pupil needs it */
    GPtrArray *others;   /* of Lettered */
};

static void lettered_free(void *lettered)
{
    words_free(((Lettered *)lettered)->words);
    g_free(lettered);
}

static double type_width(Imposition imposition, PaperSize paper)
{
    PaperSize page = imposition_page(imposition, paper);
    double width = fmin(page.width, page.height);
    return TYPE_SCALE * (imposition ? fmax(width, NARROWEST_FOR_TYPE) : width);
}

ClassLooks *looks_new(const WorksheetRequest *request, Context *context)
{
    Look *usual =
        look_new(&request->look, type_width(request->imposition, request->paper), context);
    if (!usual)
        return NULL;
    ClassLooks *looks = g_new(ClassLooks, 1);
    *looks = (ClassLooks){request, usual, NULL, g_ptr_array_new_with_free_func(lettered_free)};
    return looks;
}

void looks_free(ClassLooks *looks)
{
    if (!looks)
        return;
    g_ptr_array_unref(looks->others);
    look_free(looks->usual);
    look_free(looks->large);
    g_free(looks);
}

const Look *looks_find(const ClassLooks *looks, const char *symbols, bool large_print)
{
    large_print &= looks->large != NULL;
    if (strcmp(symbols, looks->request->course->symbols) == 0)
        return large_print ? looks->large : looks->usual;
    for (guint i = 0; i < looks->others->len; i++) {
        const Lettered *other = looks->others->pdata[i];
        if (strcmp(symbols, other->symbols) == 0)
            return large_print ? &other->large : &other->usual;
    }
    return NULL;
}

static Look with_words(const Look *look, Words *words)
{
    Look other = *look;
    other.words = words;
    other.symbols = *words_symbols(words);
    return other;
}

static bool add_symbols(ClassLooks *looks, const char *symbols, Context *context)
{
    if (looks_find(looks, symbols, false))
        return true;
    WordsRequest request = looks->request->look.words;
    request.symbols = symbols;
    Words *words = words_load(&request, context);
    if (!words)
        return false;
    Lettered *other = g_new(Lettered, 1);
    *other = (Lettered){symbols, words, with_words(looks->usual, words),
                        with_words(looks->large ? looks->large : looks->usual, words)};
    g_ptr_array_add(looks->others, other);
    return true;
}

bool looks_complete(ClassLooks *looks, bool needs_large_print, const GPtrArray *names,
                    Context *context)
{
    const WorksheetRequest *request = looks->request;
    LookRequest large = request->look;
    large.theme = NULL;
    large.large_print = true;
    if (needs_large_print && !looks->usual->large_print &&
        !(looks->large = look_new(&large, type_width(IMPOSITION_NONE, request->paper), context)))
        return false;
    bool good =
        fonts_lend(looks->usual->fonts, &request->name_fonts, names, context) &&
        (!looks->large || fonts_lend(looks->large->fonts, &request->name_fonts, names, context)) &&
        add_symbols(looks, DIGITS, context);
    for (int week = 0; good && week < request->weeks; week++)
        good = add_symbols(looks, request->course[week].symbols, context);
    return good;
}

const char *symbols_for(const WorksheetRequest *request, int week, const Rules *rules)
{
    const Week *usual = request_week(request, week);
    bool is_asked =
        request->source.from.count || (rules->variant == usual->variant &&
                                       (request->symbols_change || !request->variant_changes));
    return rules->marks && !is_asked ? DIGITS : usual->symbols;
}

void looks_keep_fonts(const ClassLooks *looks, Document *document)
{
    document_keep_fonts(document, looks->usual->fonts);
    if (looks->large)
        document_keep_fonts(document, looks->large->fonts);
}
