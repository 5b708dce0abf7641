#include "jobs/book/cover/cover.h"

#include "base/text.h"
#include "jobs/book/cover/back.h"
#include "print/press/preflight.h"

#include <string.h>

/* A fold may drift by a sixteenth of an inch, so the spine's colour runs well past it. */
#define PAST_THE_FOLD (0.15 * INCH)

Picture *cover_art_read(const BookRequest *request, Context *context)
{
    const UserText *image = &request->cover.image;
    return image->text ? picture_read(image->text, at_origin(context, image->origin)) : NULL;
}

/* The mark that a theme sets under its titles tells its manner, even for a user's own theme. */
static const Design *design_of_theme(const BookPlan *plan)
{
    TitleMark mark = plan->look->theme->title_mark;
    if (mark == TITLE_MARK_BEADS || plan->look->theme->for_children)
        return &design_playful;
    return mark == TITLE_MARK_DOTS ? &design_classic : &design_bold;
}

/* Behind a finished front, it gives only the back and the spine. */
static const Design *choose_design(const BookPlan *plan, const Art *art)
{
    static const Design *const designs[] = {[DESIGN_BOLD] = &design_bold,
                                            [DESIGN_CLASSIC] = &design_classic,
                                            [DESIGN_PLAYFUL] = &design_playful};
    DesignChoice choice = plan->request->cover.design;
    if (art->picture && !art->is_finished)
        return &design_picture;
    return choice < DESIGN_PICTURE ? designs[choice] : design_of_theme(plan);
}

/* A design has its own faces, unless the user chose some. Large print keeps its face for text. */
static Fonts *load_fonts(const BookPlan *plan, const Design *design, Context *context)
{
    const LookRequest *asked = &plan->request->look;
    if (!design->heading_font || asked->font.count || (asked->theme && theme_is_file(asked->theme)))
        return fonts_ref(plan->look->fonts);
    FontChoice text = {&design->text_font, 1}, headings = {&design->heading_font, 1};
    if (plan->look->large_print)
        text = plan->look->theme->fonts[FONT_TEXT];
    Fonts *fonts = fonts_new(
        (FontChoice[]){[FONT_TEXT] = text, [FONT_HEADINGS] = headings, [FONT_DIGITS] = text},
        context);
    const GArray *wording = words_overlaid(plan->look->words);
    for (guint i = 0; fonts && i < wording->len; i++)
        fonts_note_source(fonts, &g_array_index(wording, UserText, i));
    return fonts;
}

/* A cover's grid is seen from further off than a page's. */
static Theme with_heavy_grids(Theme theme)
{
    theme.cell_line = 1;
    theme.box_line = 2.5;
    theme.frame_line = 3;
    theme.digit_size = 0.64;
    theme.dot_size = 0.31;
    return theme;
}

/* The user's text that a piece of lettering is part of, or starts with. NULL if it is ours. */
static const UserText *source_of(const LookRequest *look, const char *piece)
{
    g_autofree char *line = g_strdelimit(g_strdup(piece), "\n", ' ');
    for (const UserText *each = look->texts; each < look->texts + look->text_count; each++)
        if (strstr(each->text, line) || g_str_has_prefix(line, each->text))
            return each;
    return NULL;
}

static bool check_fit(const Canvas *canvas, Context *context)
{
    Context *at_trim = at_origin(context, canvas->request->binding.trim_origin);
    if (!canvas->unfitted)
        return !canvas->gridless ||
               fail_input(at_trim, "the cover has no room for a grid" REMEDY
                                   "use a larger `trim`, or another `cover-design`");
    const UserText *blurb = &canvas->request->cover.blurb;
    const UserText *source = canvas->unfitted == blurb->text
                                 ? blurb
                                 : source_of(&canvas->request->look, canvas->unfitted);
    g_autofree char *excerpt = text_excerpt(canvas->unfitted);
    g_autofree char *shorten =
        source ? g_strdup_printf("shorten the %s, or ", source->origin.key) : NULL;
    return fail_input(source ? at_origin(context, source->origin) : at_trim,
                      "the cover's text does not fit, at \"%s\"" REMEDY "%suse a larger `trim`",
                      excerpt, shorten ? shorten : "");
}

/* The spine takes a strip from each of the other panels, unless that is the user's finished front.
 */
static Jacket with_wide_spine(Jacket jacket, const Art *art)
{
    if (jacket.spine.trim.width == 0)
        return jacket;
    Box back = cut_right(&jacket.back.bled, PAST_THE_FOLD);
    Box front = cut_left(&jacket.front.bled, art->is_finished ? 0 : PAST_THE_FOLD);
    jacket.spine.bled = box_union(back, front);
    return jacket;
}

/* Only a sheet with a back has a spine, and a coil's has none. */
static void draw_panels(Canvas *canvas, const Design *design, Jacket jacket, int pages,
                        Context *context)
{
    const Art *art = canvas->art;
    bool has_back = jacket.back.trim.width > 0;
    if (art->picture)
        art_draw(canvas->page, art, &jacket.front, canvas->inks.pale);
    if (art->is_finished && art->is_wrap) {
        if (has_back && canvas->request->isbn)
            back_draw_barcode(canvas, jacket.barcode);
        return;
    }
    jacket = with_wide_spine(jacket, art);
    if (has_back)
        back_draw(canvas, design, &jacket, context);
    if (!art->is_finished)
        design->draw_front(canvas, &jacket.front);
    if (jacket.spine.trim.width > 0)
        spine_draw(canvas, &jacket.spine, pages, context);
}

/* On a copy of the canvas. */
static Document *draw_jacket(Canvas canvas, const Design *design, const Jacket *jacket, int pages,
                             Context *context)
{
    g_autoptr(Document) document =
        document_new(canvas.look->fonts, canvas.plan->title, canvas.request->author);
    canvas.page = document_add(document, page_new(jacket->size.width, jacket->size.height));
    draw_panels(&canvas, design, *jacket, pages, context);
    mark_figure(canvas.look, canvas.page, 0, canvas.plan->title); /* the title page says the rest */
    if (!check_fit(&canvas, context) || !document_check_text(document, 0, context))
        return NULL;
    return g_steal_pointer(&document);
}

static bool add_sheet(Cover *cover, const Canvas *canvas, const Design *design,
                      const Jacket *jacket, int pages, Context *context)
{
    const BookRequest *request = canvas->request;
    cover->sheet = draw_jacket(*canvas, design, jacket, pages, context);
    if (!cover->sheet)
        return false;
    jacket_report(jacket, &request->binding, pages, context);
    cover->preview = guides_preview(cover->sheet, jacket, canvas->inks.main);
    if (canvas->art->is_finished)
        tell(context, "  Words in your own art are not checked: see that cover-preview.png has "
                      "them clear of the trim, the folds and the barcode.");
    bool is_all_art = canvas->art->is_finished && canvas->art->is_wrap;
    if (!is_all_art &&
        !preflight_cover(jacket, document_page(cover->sheet, 0), tagged(context, "preflight")))
        return false;
    if (!request->isbn && !request->binding.printer->cover.adds_barcode)
        tell(context, "The cover has no barcode, since there is no isbn.");
    return true;
}

static void warn_of_unprinted(const BookRequest *request, const Art *art, Context *context)
{
    const CoverRequest *cover = &request->cover;
    if (art->is_finished && art->is_wrap && cover->blurb.text)
        warn(at_origin(context, cover->blurb.origin),
             "blurb has no effect: your art is the whole cover" REMEDY "put its words in the art");
    if (art->is_finished && cover->badge && cover->design != DESIGN_OWN)
        warn(context, "badge has no effect: your art is the whole cover" REMEDY
                      "set `cover-design = picture`");
}

Cover *cover_make(const BookPlan *plan, const BookPuzzles *puzzles, Picture *picture, int pages,
                  Context *context)
{
    const BookRequest *request = plan->request;
    bool on_screen = request->binding.kind == BINDING_SCREEN;
    Jacket front = jacket_front_alone(request->binding.trim);
    Jacket jacket = on_screen ? front : jacket_of(&request->binding, pages);
    Art art;
    Ink colour = request->cover.colour;
    if (!art_place(picture, request, &jacket, &art, context) ||
        (art.is_finished && !art.is_wrap && !request->cover.has_colour &&
         !art_edge_colour(&art, &colour, context)))
        return NULL;
    warn_of_unprinted(request, &art, context);
    const Design *design = choose_design(plan, &art);
    Theme theme = with_heavy_grids(*plan->look->theme);
    Look look = *plan->look;
    look.theme = &theme;
    look.smallest_type = SMALLEST_TYPE;
    look.thinnest_line = theme.cell_line;
    look.fonts = load_fonts(plan, design, context);
    if (!look.fonts)
        return NULL;
    Facts facts = facts_of(plan, puzzles);
    const Design *lettered_as = design->heading_font ? design : design_of_theme(plan);
    Canvas canvas = {.plan = plan,
                     .request = request,
                     .puzzles = puzzles,
                     .look = &look,
                     .facts = &facts,
                     .art = &art,
                     .logo = look.logo,
                     .inks = palette_of(colour, design->bright),
                     .capitals = lettered_as->capitals && !look.large_print};

    g_autoptr(Cover) cover = g_new0(Cover, 1);
    cover->template = guides_template(&look, &request->binding, &jacket, plan->title, pages);
    if (on_screen || add_sheet(cover, &canvas, design, &jacket, pages, context))
        cover->front = draw_jacket(canvas, design, &front, pages, context);
    fonts_unref(look.fonts);
    return cover->front ? g_steal_pointer(&cover) : NULL;
}

void cover_free(Cover *cover)
{
    if (!cover)
        return;
    document_unref(cover->front);
    document_unref(cover->sheet);
    document_unref(cover->preview);
    document_unref(cover->template);
    g_free(cover);
}

static void add_copy(Document *document, const Page *page)
{
    Page *copy = document_add(document, page_new(page->width, page->height));
    page_place(copy, page, 0, 0);
    copy->bookmark = g_strdup(page->bookmark);
    copy->source = g_strdup(page->source);
    copy->bookmark_nested = page->bookmark_nested;
    for (guint i = 0; i < page->links->len; i++) {
        PageLink link = g_array_index(page->links, PageLink, i);
        if (link.address)
            page_link_out(copy, link.area, link.address);
        else
            page_link(copy, link.area, link.page + 1);
    }
}

Document *cover_before_pages(const Cover *cover, const Document *pages)
{
    Document *whole = document_like(pages);
    whole->starts_with_cover = true;
    document_keep_fonts(whole, cover->front->fonts);
    add_copy(whole, document_page(cover->front, 0));
    for (int i = 0; i < document_count(pages); i++)
        add_copy(whole, document_page(pages, i));
    return whole;
}
