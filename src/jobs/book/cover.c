/* The cover: back, spine and front on one sheet, in one colour, round a real grid of the book. */
#include "jobs/book/book_parts.h"

#include "base/report.h"
#include "base/units.h"
#include "print/figures/figures.h"

#include <string.h>

#define SAFE_MARGIN (0.25 * INCH)

typedef struct {
    Book *book;
    Look *look;
    Page *page;
    Box back, spine, front;
    double margin;
} Cover;

static Ink cover_colour(const Settings *settings)
{
    uint8_t inks[4];
    for (int i = 0; i < 4; i++)
        inks[i] = (uint8_t)settings_number(settings, KEY_COVER_COLOUR, i);
    return (Ink){inks[0], inks[1], inks[2], inks[3]};
}

static Ink ink_on(Ink colour)
{
    double rgb[3];
    ink_to_rgb(colour, rgb);
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2] > 0.6 ? INK_BLACK : INK_PAPER;
}

/* The largest grid, and of those the first with few enough digits for the dots to show. */
static const Graded *showpiece(const Book *book)
{
    const Graded *best = NULL;
    int least = G_MAXINT;
    for (int i = 0; i < book_puzzle_count(book); i++) {
        const Graded *graded = &book_entry(book, i)->graded;
        int size = graded->puzzle.rules.size;
        int score = 100 * (MAX_SIZE - size) + ABS(puzzle_count_givens(&graded->puzzle) - size);
        if (score < least) {
            least = score;
            best = graded;
        }
    }
    return best;
}

/* "120 puzzles · Easy to Master" */
static const char *summary(const Book *book)
{
    Words *words = book->look->words;
    Level lowest = LEVEL_UNGRADED, highest = LEVEL_EASY;
    for (int i = 0; i < book_puzzle_count(book); i++) {
        lowest = MIN(lowest, book_entry(book, i)->graded.level);
        highest = MAX(highest, book_entry(book, i)->graded.level);
    }
    const char *count =
        say(words, "cover-count", "n", words_number(words, book_puzzle_count(book)));
    if (highest == LEVEL_UNGRADED)
        return count;
    return words_printf(words, "%s  ·  %s", count,
                        lowest == highest
                            ? level_name(words, lowest)
                            : say(words, "cover-levels", "first", level_name(words, lowest), "last",
                                  level_name(words, highest)));
}

/* Sets text from the top of `room`, in no more than `height`, and takes that off the room. */
static void set_text(Cover *cover, const char *text, Type type, Box *room, double height,
                     double gap)
{
    type.size = fmax(type.size, cover->look->limits.smallest_type);
    type = block_fit(cover->look, text, type, room->width, height);
    Box box = *room;
    if (text && !strchr(text, '\n'))
        box.width = block_balance(cover->look, text, type, box.width);
    double used =
        text ? block_draw(cover->look, cover->page, text, type, box, ALIGN_LEFT) + gap : 0;
    room->y += used;
    room->height -= used;
}

static bool draw_front(Cover *cover)
{
    Look *look = cover->look;
    const Settings *settings = look->settings;
    Box room = box_inset(cover->front, cover->margin);
    double unit = room.height / 50, spare = fmax(0, room.width - 30 * unit);
    room.x += spare / 2;
    room.width -= spare;
    set_text(cover, cover->book->title, (Type){room.width / 5.6, BOLD}, &room, 11.5 * unit,
             0.7 * unit);
    set_text(cover, settings_text(settings, KEY_SUBTITLE), (Type){1.5 * unit, REGULAR}, &room,
             3.9 * unit, 0);

    const char *foot = settings_has(settings, KEY_AUTHOR) ? settings_text(settings, KEY_AUTHOR)
                                                          : summary(cover->book);
    Type type = block_fit(look, foot, (Type){fmax(1.4 * unit, look->limits.smallest_type), BOLD},
                          room.width, 3.6 * unit);
    room.height -= block_height(look, foot, type, room.width);
    block_draw(look, cover->page, foot, type, (Box){room.x, box_bottom(room), room.width, 0},
               ALIGN_LEFT);

    const Graded *graded = showpiece(cover->book);
    double side = fmin(room.width, room.height - 3.4 * unit);
    if (side < grid_least_side(&look->limits, graded->puzzle.rules.size, false))
        return false;
    Box grid = {room.x, box_bottom(room) - 1.5 * unit - side, side, side};
    Ink ink = cover->page->ink;
    page_fill(cover->page, box_inset(grid, 0.5), INK_PAPER);
    cover->page->ink = INK_BLACK;
    grid_draw(cover->page, &look->limits, &(GridView){.puzzle = &graded->puzzle}, grid.x, grid.y,
              side);
    cover->page->ink = ink;
    return true;
}

/* How many puzzles there are at each level, if there is room for it. */
static void draw_levels(Cover *cover, Box room, double unit)
{
    Look *look = cover->look;
    Type type = {fmax(1.3 * unit, look->limits.smallest_type), BOLD};
    int counts[LEVEL_COUNT + 1] = {0}, levels = 0;
    for (int i = 0; i < book_puzzle_count(cover->book); i++)
        levels += counts[book_entry(cover->book, i)->graded.level]++ == 0;
    double pitch = 1.9 * type.size, y = room.y + 2.4 * unit;
    if (levels < 2 || counts[LEVEL_UNGRADED] || y + levels * pitch > box_bottom(room) ||
        room.width < 15 * type.size)
        return;
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        if (!counts[level])
            continue;
        y += pitch;
        double name = room.x + scale_width(type.size) + type.size;
        scale_draw(look, cover->page, (int)level + 1, type.size, room.x, y);
        text_draw(look, cover->page,
                  text_shorten(look, level_name(look->words, level), type, 7 * type.size), type,
                  name, y, ALIGN_LEFT);
        text_draw(look, cover->page, words_number(look->words, counts[level]),
                  (Type){type.size, REGULAR}, room.x + 15 * type.size, y, ALIGN_RIGHT);
    }
}

static bool draw_back(Cover *cover)
{
    Look *look = cover->look;
    const Settings *settings = look->settings;
    const Printer *printer = printer_of(settings);
    Box barcode = {0, 0, printer->barcode_width * INCH, printer->barcode_height * INCH};
    barcode.x = box_right(cover->back) - SAFE_MARGIN - barcode.width;
    barcode.y = box_bottom(cover->back) - SAFE_MARGIN - barcode.height;
    page_fill(cover->page, box_inset(barcode, -2), INK_PAPER);

    Box room = box_inset(cover->back, cover->margin * 1.2);
    double unit = room.height / 50;
    Box imprint = {room.x, barcode.y + barcode.height / 2, barcode.x - room.x - unit, 0};
    set_text(cover, settings_text(settings, KEY_PUBLISHER), (Type){1.1 * unit, BOLD}, &imprint,
             barcode.height / 2 - unit, 0);
    room.height = barcode.y - 2 * unit - room.y;
    room.width = fmin(room.width, 40 * unit);
    set_text(cover, cover->book->title, (Type){2.4 * unit, BOLD}, &room, 6 * unit, 0.6 * unit);
    set_text(cover, summary(cover->book), (Type){1.25 * unit, BOLD}, &room, 3.6 * unit, 2.2 * unit);
    double cell = fmax(fmin(3.6 * unit, room.width / 6), strip_least_cell(look));
    strip_draw(look, cover->page, "1*2*4o5o6*3", room.x, room.y, cell);
    room.y += cell + 2.4 * unit;
    room.height -= cell + 2.4 * unit;
    const char *blurb = settings_has(settings, KEY_BLURB) ? settings_text(settings, KEY_BLURB)
                                                          : words_line(look->words, "blurb");
    set_text(cover, words_printf(look->words, "%s\n\n%s", blurb, book_promise(cover->book)),
             (Type){fmin(1.3 * unit, look->heading.size), REGULAR}, &room, room.height, 0);
    draw_levels(cover, room, unit);
    return room.height >= 0 && imprint.y <= box_bottom(cover->back) - SAFE_MARGIN;
}

/* Title from the head and author to the foot, as large as the spine allows. */
static void draw_spine(Cover *cover, int pages)
{
    Look *look = cover->look;
    const Printer *printer = printer_of(look->settings);
    const char *author = settings_text(look->settings, KEY_AUTHOR);
    const Line *lines[] = {fonts_line(look->limits.fonts, cover->book->short_title, BOLD),
                           fonts_line(look->limits.fonts, author ? author : "", REGULAR)};
    Box ink = box_union(lines[0]->ink, lines[1]->ink);
    double length = cover->spine.height - 2 * cover->margin;
    double across = cover->spine.width - 2 * printer->spine_text_clear * INCH - 0.5;
    double size = fmin(fmin(across, 0.6 * cover->spine.width) / ink.height, 26);
    size = fmax(size, fmin(SMALLEST_TYPE, across / ink.height));
    int count = author && length / (lines[0]->width + lines[1]->width + 2) >= SMALLEST_TYPE ? 2 : 1;
    size = fmin(size, length / (lines[0]->width + (count - 1) * (lines[1]->width + 2)));
    if (pages < printer->spine_text_from || size < SMALLEST_TYPE) {
        report_note("The spine has no text: %s.",
                    pages < printer->spine_text_from
                        ? words_printf(look->words, "%s allows it from %d pages", printer->name,
                                       printer->spine_text_from)
                        : "at 7 pt the title would not fit clear of the folds; a short-title may");
        return;
    }
    double baseline = cover->spine.x + cover->spine.width / 2 + (ink.y + ink.height / 2) * size;
    for (int i = 0; i < count; i++)
        page_text(cover->page, lines[i], size, baseline,
                  cover->margin + i * (length - lines[i]->width * size))
            ->text.downward = true;
}

/* A spine that was copied from a printer's template goes out of date when the book grows. Papers
 * for books run from about 0.0017 to 0.0032 in a page. */
static void check_spine(const Settings *settings, int pages)
{
    double inches = settings_real(settings, KEY_SPINE) / INCH;
    if (settings_has(settings, KEY_SPINE) &&
        (inches < 0.0015 * pages || inches > 0.0035 * pages + 0.08))
        report_warning("%s: a spine of %.3f in is unlikely for %d pages, which make about %.2f in; "
                       "ask the printer for the width at this page count",
                       settings_origin(settings, KEY_SPINE), inches, pages, 0.0023 * pages);
}

Document *book_cover(Book *book, int pages, GError **error)
{
    const Settings *settings = book->settings;
    Sheet trim = printer_sheet(settings, pages);
    double spine = printer_spine(settings, pages), bleed = printer_of(settings)->cover_bleed * INCH;
    g_autoptr(Document) document = document_new(book->title, settings_text(settings, KEY_AUTHOR));
    Cover cover = {.book = book,
                   .look = book->look,
                   .page = document_add(document, page_new(2 * trim.width + spine, trim.height)),
                   .back = {0, 0, trim.width, trim.height},
                   .spine = {trim.width, 0, spine, trim.height},
                   .front = {trim.width + spine, 0, trim.width, trim.height},
                   .margin = fmax(0.09 * fmin(trim.width, trim.height), 1.5 * SAFE_MARGIN)};
    page_fill(cover.page, box_inset((Box){0, 0, cover.page->width, trim.height}, -bleed),
              cover_colour(settings));
    cover.page->ink = ink_on(cover_colour(settings));
    if (!draw_back(&cover) || !draw_front(&cover)) {
        (void)settings_fail(settings, KEY_BLURB, error,
                            "the cover's text does not fit; shorten the blurb, title or subtitle");
        return NULL;
    }
    check_spine(settings, pages);
    draw_spine(&cover, pages);
    report_note("Cover: %.3f×%.3f in with bleed; spine %.3f in.",
                (cover.page->width + 2 * bleed) / INCH, (trim.height + 2 * bleed) / INCH,
                spine / INCH);
    return fonts_check(book->look->limits.fonts, error) ? g_steal_pointer(&document) : NULL;
}

Page *book_cover_preview(const Book *book, const Page *cover)
{
    enum { DASH = 6 };
    double bleed = printer_of(book->settings)->cover_bleed * INCH,
           width = settings_number(book->settings, KEY_TRIM, 0);
    Page *page = page_new(cover->width + 2 * bleed, cover->height + 2 * bleed);
    page_place(page, cover, bleed, bleed);
    page->ink = cover_colour(book->settings).magenta > 60 && cover_colour(book->settings).cyan < 70
                    ? (Ink){.cyan = 100}
                    : (Ink){.magenta = 100};
    page_frame(page, (Box){bleed, bleed, cover->width, cover->height}, 1);
    for (int dash = 0; 2 * DASH * dash < page->height; dash++)
        for (int fold = 0; fold < 2; fold++) {
            double x = bleed + (fold ? cover->width - width : width);
            page_rule(page, x, 2 * DASH * dash, x, 2 * DASH * dash + DASH, 1);
        }
    return page;
}
