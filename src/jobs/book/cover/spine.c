#include "jobs/book/cover/back.h"

#include "jobs/book/cover/motifs.h"

#include <string.h>

#define LESSER_SIZE 0.62 /* of the title's */
#define GAP_EMS 1.2

enum { LARGEST_TITLE = 30, LEAST_LOGO = 14 };

/* In the order in which they are kept when room is short. */
enum { TITLE, PUBLISHER, AUTHOR, COUNT, TEXT_COUNT };
static const int head_to_foot[TEXT_COUNT] = {TITLE, COUNT, AUTHOR, PUBLISHER};

typedef struct {
    const Line *lines[TEXT_COUNT]; /* NULL for one that is not shown */
    double size;                   /* of the title */
} Texts;

static double size_of(const Texts *texts, int text)
{
    return text == TITLE ? texts->size : fmax(SMALLEST_TYPE, LESSER_SIZE * texts->size);
}

static bool texts_fit(const Texts *texts, Box room)
{
    double length = -GAP_EMS * texts->size;
    for (int text = 0; text < TEXT_COUNT; text++) {
        const Line *line = texts->lines[text];
        if (line && line->ink.height * size_of(texts, text) > room.width)
            return false;
        length += line ? line->ink.width * size_of(texts, text) + GAP_EMS * texts->size : 0;
    }
    return length <= room.height;
}

static bool shrink_to_fit(Texts *texts, Box room, double least)
{
    while (!texts_fit(texts, room) && texts->size > least)
        texts->size = fmax(least, texts->size - 0.25);
    return texts_fit(texts, room);
}

/* The title shrinks a little to let the others in. Its line is NULL if it does not fit at all. */
static Texts choose_texts(const Canvas *canvas, Box room, double spine)
{
    const BookRequest *request = canvas->request;
    Fonts *fonts = canvas->look->fonts;
    bool is_house_name =
        request->author && request->publisher && strstr(request->author, request->publisher);
    const char *lesser[TEXT_COUNT] = {[PUBLISHER] = request->publisher,
                                      [AUTHOR] = is_house_name ? NULL : request->author,
                                      [COUNT] = canvas->facts->count_line};
    Texts texts = {{fonts_line(fonts, canvas->plan->short_title, DISPLAY)},
                   CLAMP(0.66 * spine, SMALLEST_TYPE, LARGEST_TITLE)};
    if (!shrink_to_fit(&texts, room,
                       SMALLEST_TYPE)) /* capitals have no tails, so need less width */
        texts.lines[TITLE] =
            fonts_line(fonts, in_capitals(canvas->look->words, canvas->plan->short_title), DISPLAY);
    if (!texts_fit(&texts, room))
        return (Texts){0};
    double least = fmax(SMALLEST_TYPE, 0.6 * texts.size);
    for (int text = PUBLISHER; text < TEXT_COUNT; text++) {
        Texts more = texts;
        more.lines[text] = lesser[text] ? fonts_line(fonts, lesser[text], BOLD) : NULL;
        if (shrink_to_fit(&more, room, text == COUNT ? texts.size : least))
            texts = more;
    }
    return texts;
}

/* With its ink in the middle of the box's width, from the box's top. */
static void draw_turned(Page *page, const Line *line, double size, Box box, bool upward)
{
    double across = (line->ink.y + line->ink.height / 2) * size, x = box_middle(box).x;
    Item *item = upward
                     ? page_text(page, line, size, x - across, box.y + box_right(line->ink) * size)
                     : page_text(page, line, size, x + across, box.y - line->ink.x * size);
    item->text.upward = upward;
    item->text.downward = !upward;
}

static void draw_texts(Canvas *canvas, const Texts *texts, Box room)
{
    bool upward = strcmp(words_line(canvas->look->words, "spine-reads"), "up") == 0;
    double spare = room.height;
    int count = 0;
    for (int text = 0; text < TEXT_COUNT; text++)
        if (texts->lines[text]) {
            spare -= texts->lines[text]->ink.width * size_of(texts, text);
            count++;
        }
    for (int i = 0; i < TEXT_COUNT; i++) {
        int text = head_to_foot[i];
        const Line *line = texts->lines[text];
        if (!line)
            continue;
        double size = size_of(texts, text);
        canvas->page->ink = text == COUNT ? canvas->inks.accent : canvas->inks.on_main;
        draw_turned(canvas->page, line, size,
                    cut_top(&room, line->ink.width * size + spare / MAX(count - 1, 1)), upward);
    }
}

/* A block of the same height on every volume, so that they line up on a shelf. */
static void draw_volume(Canvas *canvas, const Panel *panel, Box *room, bool with_text)
{
    double unit = panel_unit(panel);
    Box block = cut_top(room, 6 * unit);
    page_fill(canvas->page, box_between(panel->bled, panel->bled.y, room->y + unit),
              canvas->inks.accent);
    cut_top(room, 4 * unit);
    Canvas trial = *canvas;
    trial.unfitted = NULL;
    Lettering number =
        lettering_fit(&trial, words_number(canvas->look->words, canvas->request->volume),
                      (LetterStyle){DISPLAY, canvas->inks.on_accent, ALIGN_CENTRE}, block.width,
                      0.7 * block.height);
    if (with_text && !trial.unfitted && number.lines->count == 1)
        lettering_draw(canvas->page, &number, block);
}

static void draw_logo(Canvas *canvas, Box *room)
{
    double side = fmin(room->width, 0.5 * INCH), border = 0.08 * side;
    Box plate = box_about(box_middle(*room), side, 1.5 * side);
    Box logo = picture_fit(canvas->logo, box_inset(plate, border));
    if (fmin(logo.width, logo.height) < LEAST_LOGO)
        return;
    logo.y = box_bottom(*room) - border - logo.height;
    shape_rounded(canvas->page, box_inset(logo, -border), border, INK_PAPER);
    page_picture(canvas->page, canvas->logo, logo, PICTURE_COLOUR);
    cut_bottom(room, logo.height + 2 * border + side / 2);
}

static void tell_why_bare(const Canvas *canvas, const Panel *panel, Box room, Context *context)
{
    const Printer *printer = canvas->request->binding.printer;
    const Line *title = fonts_line(canvas->look->fonts, canvas->plan->short_title, DISPLAY);
    if (title->ink.width * SMALLEST_TYPE > room.height)
        tell(context,
             "The spine has no text: the title is too long for it, even at %d pt; give a "
             "`short-title`.",
             SMALLEST_TYPE);
    else
        tell(context,
             "The spine has no text: it is %.3f in wide, and %s keeps text %.4g in from each fold, "
             "which leaves too little for %d pt type; a thicker book would have room.",
             panel->trim.width / INCH, printer->name, printer->cover.spine_text_clear,
             SMALLEST_TYPE);
}

void spine_draw(Canvas *canvas, const Panel *panel, int pages, Context *context)
{
    const BookRequest *request = canvas->request;
    const Printer *printer = request->binding.printer;
    bool allowed = pages >= printer->cover.spine_text_from;
    Box room = box_inset(panel->safe, 0.02);
    page_fill(canvas->page, panel->bled, canvas->inks.main);
    cut_top(&room, 1.5 * panel_unit(panel));
    cut_bottom(&room, 1.5 * panel_unit(panel));
    if (request->volume)
        draw_volume(canvas, panel, &room, allowed && room.width > 0);
    if (!allowed) {
        tell(tagged(context, "bare-spine"), "The spine has no text: %s allows it from %d pages.",
             printer->name, printer->cover.spine_text_from);
        return;
    }
    if (canvas->logo && room.width > LEAST_LOGO)
        draw_logo(canvas, &room);
    Texts texts = choose_texts(canvas, room, panel->trim.width);
    draw_texts(canvas, &texts, room);
    if (!texts.lines[TITLE])
        tell_why_bare(canvas, panel, room, tagged(context, "bare-spine"));
    else if (request->publisher && !texts.lines[PUBLISHER])
        tell(context, "The spine has no room for the publisher's name.");
}
