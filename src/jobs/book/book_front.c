/* The title page, the copyright page and the contents. */
#include "jobs/book/book_parts.h"

#include "base/data.h"
#include "print/figures/figures.h"

#include <string.h>

enum { MOST_SETTERS_NAMED = 12 };

static double draw_fitted(Book *book, const char *text, Type type, Box box)
{
    type = block_fit(book->look, text, type, box.width, box.height);
    double spare = box.width - block_balance(book->look, text, type, box.width);
    box.x += book->look->large_print ? 0 : spare / 2;
    box.width -= spare;
    return block_draw(book->look, book->flow.page, text, type, box, ALIGN_CENTRE);
}

void book_title_page(Book *book)
{
    Look *look = book->look;
    Flow *flow = &book->flow;
    flow_page(flow, PAGE_BARE);
    flow_bookmark(flow, book->title, false);
    Box frame = flow->frame,
        box = {frame.x, frame.y + 0.13 * frame.height, frame.width, 0.27 * frame.height};
    box.y +=
        draw_fitted(book, book->title, (Type){fmax(look->title.size, frame.width / 9), BOLD}, box) +
        2 * look->unit;
    box.height = 0.14 * frame.height;
    box.y += draw_fitted(book, settings_text(book->settings, KEY_SUBTITLE),
                         (Type){look->heading.size, REGULAR}, box);

    double cell = frame.width / 9.5;
    strip_draw(look, flow->page, "1*2*4o5o6*3",
               frame.x + (look->large_print ? 0 : frame.width / 2 - 3 * cell),
               fmax(box.y + 3 * look->unit, frame.y + 0.47 * frame.height),
               fmax(cell, strip_least_cell(look)));
    box = (Box){frame.x, frame.y + 0.76 * frame.height, frame.width, 0.12 * frame.height};
    draw_fitted(book, settings_text(book->settings, KEY_AUTHOR), look->heading, box);
    box.y = frame.y + 0.91 * frame.height;
    box.height = 0.09 * frame.height;
    draw_fitted(book, settings_text(book->settings, KEY_PUBLISHER), look->body, box);
}

static const char *copyright_line(const Book *book)
{
    Words *words = book->look->words;
    g_autoptr(GDateTime) now = data_now();
    const char *holder = settings_text(
        book->settings, settings_has(book->settings, KEY_AUTHOR) ? KEY_AUTHOR : KEY_PUBLISHER);
    int year = settings_int_or(book->settings, KEY_YEAR, g_date_time_get_year(now));
    return words_printf(
        words, "%s\n%s",
        say(words, "copyright", "year", words_number(words, year), "holder", holder ? holder : ""),
        words_line(words, "rights"));
}

/* Each is credited by the puzzle too, so a long list can be left out here. */
static const char *setters_line(const Book *book)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (int i = 0; i < book_puzzle_count(book) && names->len <= MOST_SETTERS_NAMED; i++) {
        const char *author = book_entry(book, i)->labels.author;
        if (author && !g_ptr_array_find_with_equal_func(names, author, g_str_equal, NULL))
            g_ptr_array_add(names, (char *)author);
    }
    Words *words = book->look->words;
    if (names->len == 0 || names->len > MOST_SETTERS_NAMED)
        return NULL;
    return say(words, "setters", "authors",
               words_list(words, (const char *const *)names->pdata, (int)names->len, "list-and"));
}

void book_copyright_page(Book *book)
{
    Look *look = book->look;
    Words *words = look->words;
    const char *edition = settings_text(book->settings, KEY_EDITION);
    const char *publisher = settings_text(book->settings, KEY_PUBLISHER),
               *isbn = settings_text(book->settings, KEY_ISBN);
    const char *texts[] = {
        book->title,
        edition && !edition[strspn(edition, "0123456789")]
            ? say(words, "edition-number", "n", edition)
            : edition,
        copyright_line(book),
        publisher ? say(words, "published-by", "publisher", publisher) : NULL,
        isbn ? say(words, "isbn", "isbn", isbn) : NULL,
        setters_line(book),
        book_promise(book),
    };
    Flow *flow = &book->flow;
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
            flow_text(flow, texts[i], (Manner){.type = {look->small.size, i ? REGULAR : BOLD}});
            flow_gap(flow, 1);
        }
}

static void draw_leader(Look *look, Page *page, double from, double to, double baseline)
{
    double pitch = text_width(look, ". . .", look->body) - text_width(look, ". .", look->body);
    g_autoptr(GString) dots = g_string_new("");
    for (int count = (int)((to - from) / fmax(pitch, 1)); count > 0; count--)
        g_string_append(dots, " .");
    if (dots->len)
        text_draw(look, page, dots->str, look->body, to, baseline, ALIGN_RIGHT);
}

static void add_contents_line(Book *book, const ContentsLine *line)
{
    Look *look = book->look;
    Flow *flow = &book->flow;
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

void book_contents(Book *book)
{
    const char *title = words_line(book->look->words, "contents");
    flow_right_page(&book->flow, PAGE_OPENING);
    flow_bookmark(&book->flow, title, false);
    book->flow.right_head = title;
    flow_title(&book->flow, title);
    for (guint i = 0; i < book->earlier_contents->len; i++)
        add_contents_line(book, &g_array_index(book->earlier_contents, ContentsLine, i));
}
