#include "print/press/preflight.h"

#include "base/text.h"
#include "base/units.h"

#define SLACK 0.002 /* positions are kept as floats */
#define PRESS_LINE 0.75

enum { USELESS_DPI = 150 }; /* under which a press book is refused */

/* The least that is accepted, in points. */
typedef struct {
    const char *who;
    double margin, gutter;
    bool mirrored;
    bool tints;
    double line, type;
    const char *margin_remedy, *gutter_remedy; /* for ink too near an edge, and the fold */
} Demands;

/* The least that was found. */
typedef struct {
    double margin, gutter, line, type;
    int blank_pages;
    bool tinted;
} Findings;

static Demands demands_of(const Look *look, const char *who, double margin, const char *remedy)
{
    return (Demands){.who = who,
                     .margin = margin,
                     .gutter = margin,
                     .tints = look->tints,
                     .line = look->thinnest_line,
                     .type = look->smallest_type,
                     .margin_remedy = remedy,
                     .gutter_remedy = remedy};
}

static double line_width(const Item *item)
{
    if (item->kind == ITEM_RULE || item->kind == ITEM_FRAME)
        return item->box.pen;
    if (item->kind != ITEM_DISC || ink_equal(item->ink, INK_PAPER))
        return INFINITY;
    bool is_ring = !ink_equal(item->ink, item->disc.core);
    return is_ring ? item->disc.radius - item->disc.core_radius : INFINITY;
}

static Findings measure_page(const Page *page, bool left_page)
{
    Findings found = {INFINITY, INFINITY, INFINITY, INFINITY, .blank_pages = page->items->len == 0};
    Box ink = {0};
    for (guint i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        ink = box_union(ink, item_ink(item));
        found.line = fmin(found.line, line_width(item));
        found.tinted |= item->ink.black > 0 && item->ink.black < 100;
        found.type = item->kind == ITEM_TEXT ? fmin(found.type, item->text.size) : found.type;
    }
    if (ink.width == 0)
        return found;
    double right = page->width - box_right(ink);
    found.gutter = left_page ? right : ink.x;
    found.margin = fmin(left_page ? ink.x : right, fmin(ink.y, page->height - box_bottom(ink)));
    return found;
}

static bool judge(const Findings *found, const Demands *demands, int page, Context *context)
{
    bool at_gutter = found->gutter < demands->gutter - SLACK;
    double distance = at_gutter ? found->gutter : found->margin;
    double least = at_gutter ? demands->gutter : demands->margin;
    if (distance < least - SLACK)
        return fail(
            context,
            "preflight, page %d: ink comes %.3f in from the %s, and %s needs %.3f in" REMEDY "%s",
            page, distance / INCH, at_gutter && demands->mirrored ? "fold" : "edge", demands->who,
            least / INCH, at_gutter ? demands->gutter_remedy : demands->margin_remedy);
    if (found->line < demands->line - SLACK)
        return fail(context,
                    "preflight, page %d: a line is %.2f pt, and %s needs %.2f pt" REMEDY
                    "raise `thinnest-line` to %gpt",
                    page, found->line, demands->who, demands->line, demands->line);
    if (found->tinted && !demands->tints)
        return fail(context,
                    "preflight, page %d: it has a tint, where only solid black may be printed",
                    page);
    return found->type >= demands->type - SLACK ||
           fail(context,
                "preflight, page %d: some type is %.1f pt, and %s needs %g pt" REMEDY
                "lower `per-page`",
                page, found->type, demands->who, demands->type);
}

/* The pictures that are too coarse. Each is named once, since a logo may be on every page. */
typedef struct {
    GHashTable *named;
    double refused_under; /* in dpi */
} Coarse;

static void check_pictures(const Page *page, const char *place, const Coarse *coarse,
                           Context *context)
{
    for (guint i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        double dpi = round(item_picture_dpi(item));
        if (dpi >= PRESS_DPI || (!g_hash_table_add(coarse->named, (void *)item_picture(item)) &&
                                 dpi >= coarse->refused_under))
            continue;
        Box box = item_ink(item);
        context_add(at_file(context, picture_name(item_picture(item))),
                    dpi < coarse->refused_under ? SEVERITY_FAILURE : SEVERITY_WARNING,
                    "preflight, %s: this picture prints at %.0f dpi, and printers ask for %d" REMEDY
                    "use one of %.0f×%.0f pixels or more",
                    place, dpi, PRESS_DPI, ceil(box.width / INCH * PRESS_DPI - SLACK),
                    ceil(box.height / INCH * PRESS_DPI - SLACK));
    }
}

/* Returns how many are too coarse. `cover` may be NULL. */
static int check_all_pictures(const Document *document, const Page *cover, double refused_under,
                              Context *context)
{
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    Coarse coarse = {named, refused_under};
    if (cover)
        check_pictures(cover, "cover", &coarse, context);
    for (int i = 0; i < document_count(document) && !context_failed(context); i++) {
        g_autofree char *place = g_strdup_printf("page %d", i + 1);
        check_pictures(document_page(document, i), place, &coarse, context);
    }
    return (int)g_hash_table_size(named);
}

static bool check_pages(const Document *document, const Demands *demands, Findings *findings,
                        Context *context)
{
    *findings = (Findings){INFINITY, INFINITY, INFINITY, INFINITY, 0};
    for (int i = 0; i < document_count(document); i++)
        if (!document_check_text(document, i, context))
            return false;
    for (int number = 1; number <= document_count(document); number++) {
        Findings found =
            measure_page(document_page(document, number - 1), demands->mirrored && number % 2 == 0);
        if (!judge(&found, demands, number, context))
            return false;
        *findings =
            (Findings){fmin(findings->margin, found.margin), fmin(findings->gutter, found.gutter),
                       fmin(findings->line, found.line), fmin(findings->type, found.type),
                       findings->blank_pages + found.blank_pages};
    }
    return true;
}

static bool check_loose(const Document *document, const Demands *demands, Context *context)
{
    if (!check_pages(document, demands, &(Findings){0}, context))
        return false;
    check_all_pictures(document, NULL, 0, context);
    return true;
}

bool preflight_sheets(const Look *look, const Document *document, Context *context)
{
    Demands demands = demands_of(look, "a desk printer", 0.5 * INCH, "use larger paper");
    return check_loose(document, &demands, context);
}

bool preflight_piece(const Look *look, const Document *document, Context *context)
{
    Demands demands = demands_of(look, "a newspaper", 0, "raise width");
    return check_loose(document, &demands, context);
}

static bool check_count(const Binding *binding, int pages, Context *context)
{
    const Printer *printer = binding->printer;
    if (pages < printer->fewest_pages)
        return fail(at_origin(context, binding->length_origin),
                    "preflight: the book ends on page %d, and %s needs %d pages or more" REMEDY
                    "raise `count`, or lower `per-page`",
                    pages, printer->name, printer->fewest_pages);
    return pages <= binding_most_pages(binding) ||
           fail(at_origin(context, binding->length_origin),
                "preflight: the book ends on page %d, and %s takes %d pages at most" REMEDY
                "lower `count`, or raise `per-page` or `answers-per-page`",
                pages, printer->name, binding_most_pages(binding));
}

static bool check_blanks(const Printer *printer, const Document *document, Context *context)
{
    int pages = document_count(document), run = 0;
    for (int number = 1; number <= pages; number++) {
        run = document_page(document, number - 1)->items->len ? 0 : run + 1;
        bool ends = number == pages || document_page(document, number)->items->len > 0;
        int most = number == pages ? printer->blanks_at_end : printer->blanks_in_a_row;
        if (ends && most && run > most)
            return fail(context,
                        "preflight, page %d: %d blank pages in a row, and %s takes %d" REMEDY
                        "check the files in `before` and `after`",
                        number, run, printer->name, most);
    }
    return true;
}

static void tell_verdict(const Printer *printer, const Document *document, int blank, int coarse,
                         Context *context)
{
    const Page *first = document_page(document, 0);
    g_autofree char *pages = g_strdup_printf("%d", document_count(document));
    g_autofree char *verdict = coarse ? g_strdup_printf("found %d picture%s under %d dpi", coarse,
                                                        text_plural(coarse), PRESS_DPI)
                                      : g_strdup("passed");
    tell(tagged(context, coarse ? "coarse" : "passed", "printer", printer->name, "pages", pages),
         "Preflight for %s %s: %s pages (%d blank), trim %.4g×%.4g in.", printer->name, verdict,
         pages, blank, first->width / INCH, first->height / INCH);
}

bool preflight_book(const Look *look, const Binding *binding, const Document *document,
                    const Page *cover, Context *context)
{
    const Printer *printer = binding->printer;
    int pages = document_count(document);
    /* If the margins are wide enough, something is too large for the room that they leave. */
    Demands demands = demands_of(look, printer->name, printer->margin * INCH,
                                 look->thinnest_line > PRESS_LINE
                                     ? "lower `thinnest-line`, or use a larger `trim`"
                                     : "use a larger `trim`");
    Sheet sheet = binding_sheet(binding, pages);
    demands.gutter = printer_gutter(printer, pages);
    g_autofree char *more_margin =
        text_printf("raise `margin` to %gin or more", demands.margin / INCH);
    g_autofree char *more_gutter =
        text_printf("raise `gutter` to %gin or more", demands.gutter / INCH);
    if (sheet.margin < demands.margin)
        demands.margin_remedy = more_margin;
    if (sheet.gutter < demands.gutter)
        demands.gutter_remedy = more_gutter;
    demands.mirrored = sheet.mirrored;
    if (!printer->desk)
        demands.line = fmax(demands.line, PRESS_LINE);
    Findings found;
    if (!check_count(binding, pages, context) || !check_blanks(printer, document, context) ||
        !check_pages(document, &demands, &found, context))
        return false;
    int coarse =
        binding->kind == BINDING_SCREEN
            ? 0
            : check_all_pictures(document, cover, printer->desk ? 0 : USELESS_DPI, context);
    if (context_failed(context))
        return false;
    tell_verdict(printer, document, found.blank_pages, coarse, context);
    if (sheet.mirrored)
        tell(context,
             "  Margins: ink is %.2f in from the fold (least allowed %.3g) and %.2f in from the "
             "edges "
             "(%.3g).",
             found.gutter / INCH, demands.gutter / INCH, found.margin / INCH,
             demands.margin / INCH);
    tell(context, "  Thinnest line %.2f pt (%.2f); smallest type %.1f pt (%g).", found.line,
         demands.line, found.type, demands.type);
    return true;
}

static int total_ink(Ink ink)
{
    return ink.cyan + ink.magenta + ink.yellow + ink.black;
}

static bool lies_within(Box inner, Box outer)
{
    outer = box_inset(outer, -5 * SLACK);
    return inner.x >= outer.x && inner.y >= outer.y && box_right(inner) <= box_right(outer) &&
           box_bottom(inner) <= box_bottom(outer);
}

static bool is_safe(const Jacket *jacket, Box ink)
{
    return lies_within(ink, jacket->back.safe) || lies_within(ink, jacket->spine.safe) ||
           lies_within(ink, jacket->front.safe);
}

/* No ink is printed over another, and a picture's is limited as it is separated. So the heaviest
 * item is the heaviest place on the cover. */
bool preflight_cover(const Jacket *jacket, const Page *page, Context *context)
{
    int heaviest = 0;
    for (guint i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        heaviest = MAX(heaviest, total_ink(item->ink));
        if (item->kind == ITEM_DISC)
            heaviest = MAX(heaviest, total_ink(item->disc.core));
        if (item->kind == ITEM_TEXT && !is_safe(jacket, item_ink(item))) {
            g_autofree char *excerpt = text_excerpt(item->text.line->text);
            return fail(context,
                        "preflight, cover: \"%s\" comes too near the trim or a fold" REMEDY
                        "shorten it, or use a larger `trim` or another `cover-design`",
                        excerpt);
        }
    }
    if (heaviest > MOST_INK_PERCENT)
        return fail(context,
                    "preflight, cover: it has %d%% ink in one place, and printers take %d%%" REMEDY
                    "use a lighter `cover-colour`",
                    heaviest, MOST_INK_PERCENT);
    tell(context, "  Its text is clear of the trim and folds; heaviest flat ink %d%% (%d).",
         heaviest, MOST_INK_PERCENT);
    return true;
}
