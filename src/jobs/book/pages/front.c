/* The half-title, the title page and the copyright page. */
#include "jobs/book/pages/parts.h"

#include "print/figures/rules.h"
#include "print/typeset/ornament.h"

#include <string.h>

enum { MOST_SETTERS_NAMED = 12 };

/* A text in the largest type, up to the one asked for, that suits its share of the page. */
typedef struct {
    const char *text; /* may be NULL */
    Type type;
    double height;
} Fitted;

static Fitted fit(const Look *look, const char *text, Type type, Box frame, double share)
{
    type = block_fit(look, text, type, frame.width, share * frame.height);
    return (Fitted){text, type, block_height(look, text, type, frame.width)};
}

/* Returns where it ends. */
static double draw_fitted(const Flow *flow, Fitted fitted, Box frame, double y)
{
    const Look *look = flow->look;
    double width = block_balance(look, fitted.text, fitted.type, frame.width);
    Box box = {frame.x + (frame.width - width) * title_align(look) / 2, y, width, 0};
    return y + block_draw(look, flow->page, fitted.text, fitted.type, box, title_align(look));
}

static double down(Box frame, double share)
{
    return frame.y + share * frame.height;
}

void set_half_title(Pass *pass, int index G_GNUC_UNUSED)
{
    const Look *look = pass->plan->look;
    flow_page(&pass->flow, PAGE_BARE);
    Box frame = pass->flow.frame;
    Type type = {fmax(look->smallest_type, 0.75 * look->title.size), look->title.emphasis};
    Fitted title = fit(look, pass->plan->title, type, frame, 0.3);
    draw_fitted(&pass->flow, title, frame,
                fmin(down(frame, 0.2), box_bottom(frame) - title.height));
}

/* The title page takes its border from the theme's title mark. Returns the room inside it. */
static Box draw_border(const Look *look, Page *page, Box frame)
{
    double bead = 1.6 * look->unit;
    if (look->theme->title_mark == TITLE_MARK_DOTS) {
        page_frame(page, box_inset(frame, look->thinnest_line), 2 * look->thinnest_line);
        page_frame(page, box_inset(frame, 0.7 * look->unit), look->thinnest_line);
        return box_inset(frame, 3 * look->unit);
    }
    if (look->theme->title_mark != TITLE_MARK_BEADS)
        return frame;
    ornament_beads(look, page, (Box){frame.x, frame.y, frame.width, bead});
    ornament_beads(look, page, (Box){frame.x, box_bottom(frame) - bead, frame.width, bead});
    return (Box){frame.x, frame.y + 2 * bead, frame.width, frame.height - 4 * bead};
}

/* From the foot up: the publisher, the logo and the author. Returns where they start. */
static double draw_makers(const Pass *pass, Box frame)
{
    const Look *look = pass->plan->look;
    const BookRequest *request = pass->plan->request;
    Fitted publisher = fit(look, request->publisher, look->body, frame, 0.07),
           author = fit(look, request->author, look->heading, frame, 0.1);
    double top = box_bottom(frame);
    if (publisher.text) {
        top = fmin(down(frame, 0.93), top - publisher.height);
        draw_fitted(&pass->flow, publisher, frame, top);
    }
    if (look->logo) {
        double height = (publisher.text ? 0.1 : 0.13) * frame.height;
        top = fmin(down(frame, 0.82), top - 0.01 * frame.height - height);
        logo_draw(look, pass->flow.page, (Box){frame.x, top, frame.width, height},
                  title_align(look));
    }
    if (author.text) {
        top = fmin(down(frame, 0.7), top - look->unit - author.height);
        draw_fitted(&pass->flow, author, frame, top);
    }
    return top;
}

/* Near the head of the page, or higher if they would pass `limit`. Returns where they end. */
static double draw_titles(const Pass *pass, Box frame, double limit)
{
    const Look *look = pass->plan->look;
    const BookRequest *request = pass->plan->request;
    const char *number = request->volume ? say(look->words, "cover-volume", "n",
                                               words_number(look->words, request->volume))
                                         : NULL;
    Type large = {fmax(look->title.size, frame.width * look->theme->title_size / 18),
                  look->title.emphasis};
    Fitted subtitle = fit(look, pass->plan->subtitle,
                          (Type){1.35 * look->body.size, look->aside.emphasis}, frame, 0.12),
           volume = fit(look, number, look->caption, frame, 0.12);
    double rest = 1.5 * look->unit + subtitle.height + (number ? look->unit + volume.height : 0);
    Fitted title = fit(look, pass->plan->title, large, frame,
                       fmin(0.29, (limit - frame.y - rest) / frame.height));
    double y = fmax(frame.y, fmin(down(frame, 0.1), limit - rest - title.height));
    y = draw_fitted(&pass->flow, title, frame, y) + 1.5 * look->unit;
    y = draw_fitted(&pass->flow, subtitle, frame, y);
    return number ? draw_fitted(&pass->flow, volume, frame, y + look->unit) : y;
}

/* A plain sudoku has no clue to show, so it shows a grid. */
static void draw_grid(const Pass *pass, Box frame, double top, double bottom)
{
    const Look *look = pass->plan->look;
    const Graded *example = &pass->puzzles->worked.graded;
    int size = example->puzzle.rules.size;
    double least = size ? grid_least_side(look, size, 0, false) : INFINITY;
    double side = fmin(fmax(least, 0.42 * frame.width), fmin(frame.width, bottom - top));
    if (side >= least)
        puzzle_draw(look, pass->flow.page, example, (PuzzleView){SHOW_PUZZLE},
                    frame.x + (frame.width - side) * title_align(look) / 2,
                    (top + bottom - side) / 2, side);
}

static void draw_strip(const Pass *pass, Box frame, double top, double bottom)
{
    enum { CELLS = 6 };
    const Look *look = pass->plan->look;
    const char *strip = strip_showpiece(kinds_variant(pass->plan->kinds));
    double least = strip_least_cell(look, strip);
    double cell = fmax(least, fmin(frame.width / 9, fmin(0.13 * frame.height, bottom - top)));
    if (cell > bottom - top || CELLS * cell > frame.width)
        return;
    strip_draw(look, pass->flow.page, strip,
               frame.x + (frame.width - CELLS * cell) * title_align(look) / 2,
               CLAMP(down(frame, 0.45), top, bottom - cell), cell);
}

/* It is an ornament, so it is left out where the words need the room. */
static void draw_showpiece(const Pass *pass, Box frame, double top, double bottom)
{
    const BookPlan *plan = pass->plan;
    if (plan->decoration->has_drawings)
        decoration_fill(plan->look, plan->decoration, pass->flow.page,
                        (Box){frame.x, top, frame.width, bottom - top}, (DrawingPick){0});
    else if (!strip_showpiece(kinds_variant(plan->kinds)))
        draw_grid(pass, frame, top, bottom);
    else
        draw_strip(pass, frame, top, bottom);
}

void set_title_page(Pass *pass, int index G_GNUC_UNUSED)
{
    const Look *look = pass->plan->look;
    Flow *flow = &pass->flow;
    flow_right_page(flow, PAGE_BARE);
    flow_bookmark(flow, pass->plan->title, false);
    Box frame = draw_border(look, flow->page, flow->frame);
    double makers = draw_makers(pass, frame);
    double titles = draw_titles(pass, frame, makers - 2 * look->unit);
    draw_showpiece(pass, frame, titles + 3 * look->unit, makers - 2 * look->unit);
    if (titles > makers)
        fail_input(at_origin(flow->context, pass->plan->request->binding.trim_origin),
                   "the title page has no room for all its text" REMEDY
                   "use a larger `trim`, or shorten the title, subtitle or author");
}

static const char *copyright_line(const Pass *pass)
{
    Words *words = pass->plan->look->words;
    const BookRequest *request = pass->plan->request;
    if (request->copyright) {
        g_autoptr(GString) own = g_string_new(request->copyright);
        g_string_replace(own, "\\n ", "\n", 0);
        g_string_replace(own, "\\n", "\n", 0);
        return words_printf(words, "%s", own->str);
    }
    const char *holder = request->author ? request->author : request->publisher;
    return words_printf(words, "%s\n%s",
                        say(words, "copyright", "year", words_number(words, request->year),
                            "holder", holder ? holder : ""),
                        words_line(words, "rights"));
}

/* Each setter is also named under their puzzles, so a long list can be left out here. */
static const char *setters_line(const Pass *pass)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < collection_count(pass->puzzles->all) && names->len <= MOST_SETTERS_NAMED;
         i++) {
        const char *author = pass_entry(pass, i)->labels.author;
        if (author && !g_ptr_array_find_with_equal_func(names, author, g_str_equal, NULL))
            g_ptr_array_add(names, (char *)author);
    }
    Words *words = pass->plan->look->words;
    if (names->len == 0 || names->len > MOST_SETTERS_NAMED)
        return NULL;
    return say(words, "setters", "authors",
               words_list(words, (const char *const *)names->pdata, (int)names->len, "list-and"));
}

void set_copyright_page(Pass *pass, int index G_GNUC_UNUSED)
{
    const Look *look = pass->plan->look;
    Words *words = look->words;
    const char *edition = pass->plan->request->edition;
    const char *publisher = pass->plan->request->publisher, *isbn = pass->plan->request->isbn;
    const char *texts[] = {
        pass->plan->title,
        edition && !edition[strspn(edition, "0123456789")]
            ? say(words, "edition-number", "n", edition)
            : edition,
        copyright_line(pass),
        publisher ? say(words, "published-by", "publisher", publisher) : NULL,
        isbn ? say(words, "isbn", "isbn", isbn) : NULL,
        setters_line(pass),
        book_promise(words, pass->puzzles),
    };
    Flow *flow = &pass->flow;
    flow_page(flow, PAGE_BARE);
    flow->column = (Box){flow->frame.x, 0, fmin(flow->frame.width, 34 * look->small.size), 0};
    double height = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        height += texts[i]
                      ? block_height(look, texts[i], (Type){look->small.size, i ? REGULAR : BOLD},
                                     flow->column.width) +
                            look->unit
                      : 0;
    flow->y = fmax(flow->y, box_bottom(flow->frame) - height);
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (texts[i]) {
            flow_text(flow, texts[i], (TextStyle){.type = {look->small.size, i ? REGULAR : BOLD}});
            flow_gap(flow, 1);
        }
}
