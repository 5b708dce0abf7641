/* The title page, the copyright page and the contents. */
#include "jobs/book/pages/parts.h"

#include "print/figures/rules.h"

#include <string.h>

enum { MOST_SETTERS_NAMED = 12 };

static double draw_fitted(Pass *pass, const char *text, Type type, Box box)
{
    type = block_fit(pass->plan->look, text, type, box.width, box.height);
    double spare = box.width - block_balance(pass->plan->look, text, type, box.width);
    box.x += pass->plan->look->large_print ? 0 : spare / 2;
    box.width -= spare;
    return block_draw(pass->plan->look, pass->flow.page, text, type, box, ALIGN_CENTRE);
}

void set_title_page(Pass *pass, int index G_GNUC_UNUSED)
{
    const Look *look = pass->plan->look;
    Flow *flow = &pass->flow;
    flow_page(flow, PAGE_BARE);
    flow_bookmark(flow, pass->plan->title, false);
    Box frame = flow->frame,
        box = {frame.x, frame.y + 0.13 * frame.height, frame.width, 0.27 * frame.height};
    box.y += draw_fitted(pass, pass->plan->title,
                         (Type){fmax(look->title.size, frame.width / 9), BOLD}, box) +
             2 * look->unit;
    box.height = 0.14 * frame.height;
    box.y +=
        draw_fitted(pass, pass->plan->request->subtitle, (Type){look->heading.size, REGULAR}, box);

    double cell = fmin(fmax(frame.width / 9.5, strip_least_cell(look)), frame.width / 6);
    strip_draw(look, flow->page, SHOWPIECE_STRIP,
               frame.x + (look->large_print ? 0 : frame.width / 2 - 3 * cell),
               fmax(box.y + 3 * look->unit, frame.y + 0.47 * frame.height), cell);
    box = (Box){frame.x, frame.y + 0.76 * frame.height, frame.width, 0.12 * frame.height};
    draw_fitted(pass, pass->plan->request->author, look->heading, box);
    box.y = frame.y + 0.91 * frame.height;
    box.height = 0.09 * frame.height;
    draw_fitted(pass, pass->plan->request->publisher, look->body, box);
}

static const char *copyright_line(const Pass *pass)
{
    Words *words = pass->plan->look->words;
    const BookRequest *request = pass->plan->request;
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

static void draw_leader(const Look *look, Page *page, double from, double to, double baseline)
{
    double pitch = text_width(look, ". . .", look->body) - text_width(look, ". .", look->body);
    g_autoptr(GString) dots = g_string_new("");
    for (int count = (int)((to - from) / fmax(pitch, 1)); count > 0; count--)
        g_string_append(dots, " .");
    if (dots->len)
        text_draw(look, page, dots->str, look->body, to, baseline, ALIGN_RIGHT);
}

static void add_contents_line(Pass *pass, const ContentsLine *line)
{
    const Look *look = pass->plan->look;
    Flow *flow = &pass->flow;
    Type type = line->detail ? look->strong : look->body;
    double indent = line->nested ? 2 * look->unit : 0,
           number = text_width(look, "4444", look->body) + look->unit;
    double width = flow->column.width - indent - number;
    const Paragraph *title = block_wrap(look, line->title, type, NULL, width);
    double height = title->count * line_height(look, type);
    flow_gap(flow, line->spaced ? 1.75 : line->nested ? 0.15 : 0.7);
    Box box = flow_take(flow, height + block_height(look, line->detail, look->small, width));
    page_link(flow->page, box, line->page);
    block_draw(look, flow->page, line->title, type, (Box){box.x + indent, box.y, width, 0},
               ALIGN_LEFT);
    double baseline = box.y + height - line_height(look, type) + line_ascent(look, type);
    draw_leader(look, flow->page,
                box.x + indent + title->lines[title->count - 1]->width * type.size + look->unit,
                box_right(box) - number + look->unit, baseline);
    text_draw(look, flow->page, words_number(look->words, line->page), type, box_right(box),
              baseline, ALIGN_RIGHT);
    block_draw(look, flow->page, line->detail, look->small,
               (Box){box.x + indent, box.y + height, width, 0}, ALIGN_LEFT);
}

void set_contents(Pass *pass, int index G_GNUC_UNUSED)
{
    const char *title = words_line(pass->plan->look->words, "contents");
    flow_right_page(&pass->flow, PAGE_OPENING);
    flow_bookmark(&pass->flow, title, false);
    pass->flow.right_head = title;
    flow_title(&pass->flow, title);
    for (guint i = 0; i < pass->earlier->contents->len; i++)
        add_contents_line(pass, &g_array_index(pass->earlier->contents, ContentsLine, i));
}
