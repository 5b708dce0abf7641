#include "jobs/book/pages/cover.h"

#include "base/units.h"
#include "print/figures/rules.h"
#include "print/press/jacket.h"

#include <string.h>

#define SAFE_MARGIN (0.25 * INCH)

typedef struct {
    const BookPlan *plan;
    const BookRequest *request;
    const BookPuzzles *puzzles;
    const Look *look;
    Page *page;
    Box back, spine, front;
    double margin;
} Cover;

static Ink ink_on(Ink colour)
{
    double rgb[3];
    ink_to_rgb(colour, rgb);
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2] > 0.6 ? INK_BLACK : INK_PAPER;
}

/* Of the largest grids, the one with nearest to one given in each row: it shows that digits go in,
 * and leaves the dots to be seen. */
static const Graded *showpiece(const Collection *puzzles)
{
    const Graded *best = NULL;
    int least = G_MAXINT;
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Graded *graded = &collection_at(puzzles, i)->graded;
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
static const char *summary(Words *words, const Collection *puzzles)
{
    Level lowest = LEVEL_UNGRADED, highest = LEVEL_EASY;
    for (int i = 0; i < collection_count(puzzles); i++) {
        lowest = MIN(lowest, collection_at(puzzles, i)->graded.level);
        highest = MAX(highest, collection_at(puzzles, i)->graded.level);
    }
    const char *count =
        say(words, "cover-count", "n", words_number(words, collection_count(puzzles)));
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
    type.size = fmax(type.size, cover->look->smallest_type);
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
    const Look *look = cover->look;
    const BookRequest *request = cover->request;
    Box room = box_inset(cover->front, cover->margin);
    double unit = room.height / 50, spare = fmax(0, room.width - 30 * unit);
    room.x += spare / 2;
    room.width -= spare;
    set_text(cover, cover->plan->title, (Type){room.width / 5.6, BOLD}, &room, 11.5 * unit,
             0.7 * unit);
    set_text(cover, request->subtitle, (Type){1.5 * unit, REGULAR}, &room, 3.9 * unit, 0);

    const char *foot =
        request->author ? request->author : summary(look->words, cover->puzzles->all);
    Type type = block_fit(look, foot, (Type){fmax(1.4 * unit, look->smallest_type), BOLD},
                          room.width, 3.6 * unit);
    room.height -= block_height(look, foot, type, room.width);
    block_draw(look, cover->page, foot, type, (Box){room.x, box_bottom(room), room.width, 0},
               ALIGN_LEFT);

    const Graded *graded = showpiece(cover->puzzles->all);
    double side = fmin(room.width, room.height - 3.4 * unit);
    if (side < grid_least_side(look, graded->puzzle.rules.size, false))
        return false;
    Box grid = {room.x, box_bottom(room) - 1.5 * unit - side, side, side};
    Ink ink = cover->page->ink;
    page_fill(cover->page, box_inset(grid, 0.5), INK_PAPER);
    cover->page->ink = INK_BLACK;
    grid_draw(cover->page, look, &(GridView){.puzzle = &graded->puzzle}, grid.x, grid.y, side);
    cover->page->ink = ink;
    return true;
}

/* How many puzzles there are at each level, if there is room for it. */
static void draw_levels(Cover *cover, Box room, double unit)
{
    const Look *look = cover->look;
    Type type = {fmax(1.3 * unit, look->smallest_type), BOLD};
    int counts[LEVEL_COUNT + 1] = {0}, levels = 0;
    for (int i = 0; i < collection_count(cover->puzzles->all); i++)
        levels += counts[collection_at(cover->puzzles->all, i)->graded.level]++ == 0;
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
    const Look *look = cover->look;
    const BookRequest *request = cover->request;
    const Printer *printer = request->binding.printer;
    Box barcode = {0, 0, printer->cover.barcode.width * INCH, printer->cover.barcode.height * INCH};
    barcode.x = box_right(cover->back) - SAFE_MARGIN - barcode.width;
    barcode.y = box_bottom(cover->back) - SAFE_MARGIN - barcode.height;
    page_fill(cover->page, box_inset(barcode, -2), INK_PAPER);

    Box room = box_inset(cover->back, cover->margin * 1.2);
    double unit = room.height / 50;
    Box imprint = {room.x, barcode.y + barcode.height / 2, barcode.x - room.x - unit, 0};
    set_text(cover, request->publisher, (Type){1.1 * unit, BOLD}, &imprint,
             barcode.height / 2 - unit, 0);
    room.height = barcode.y - 2 * unit - room.y;
    room.width = fmin(room.width, 40 * unit);
    set_text(cover, cover->plan->title, (Type){2.4 * unit, BOLD}, &room, 6 * unit, 0.6 * unit);
    set_text(cover, summary(look->words, cover->puzzles->all), (Type){1.25 * unit, BOLD}, &room,
             3.6 * unit, 2.2 * unit);
    double cell = fmax(fmin(3.6 * unit, room.width / 6), strip_least_cell(look));
    strip_draw(look, cover->page, SHOWPIECE_STRIP, room.x, room.y, cell);
    room.y += cell + 2.4 * unit;
    room.height -= cell + 2.4 * unit;
    const char *blurb =
        request->cover.blurb.text ? request->cover.blurb.text : words_line(look->words, "blurb");
    set_text(
        cover,
        words_printf(look->words, "%s\n\n%s", blurb, book_promise(look->words, cover->puzzles)),
        (Type){fmin(1.3 * unit, look->heading.size), REGULAR}, &room, room.height, 0);
    draw_levels(cover, room, unit);
    return room.height >= 0 && imprint.y <= box_bottom(cover->back) - SAFE_MARGIN;
}

/* Title from the head and author to the foot, as large as the spine allows. */
static void draw_spine(Cover *cover, int pages, Context *context)
{
    const Look *look = cover->look;
    const Printer *printer = cover->request->binding.printer;
    const char *author = cover->request->author;
    const Line *lines[] = {fonts_line(look->fonts, cover->plan->short_title, BOLD),
                           fonts_line(look->fonts, author ? author : "", REGULAR)};
    Box ink = box_union(lines[0]->ink, lines[1]->ink);
    double length = cover->spine.height - 2 * cover->margin;
    double across = cover->spine.width - 2 * printer->cover.spine_text_clear * INCH - 0.5;
    double size = fmin(fmin(across, 0.6 * cover->spine.width) / ink.height, 26);
    size = fmax(size, fmin(SMALLEST_TYPE, across / ink.height));
    int count = author && length / (lines[0]->width + lines[1]->width + 2) >= SMALLEST_TYPE ? 2 : 1;
    size = fmin(size, length / (lines[0]->width + (count - 1) * (lines[1]->width + 2)));
    if (pages < printer->cover.spine_text_from || size < SMALLEST_TYPE) {
        tell(context, "The spine has no text: %s.",
             pages < printer->cover.spine_text_from
                 ? words_printf(look->words, "%s allows it from %d pages", printer->name,
                                printer->cover.spine_text_from)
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
static void check_spine(const OptionalLength *spine, int pages, Context *context)
{
    double inches = spine->points / INCH;
    if (spine->given && (inches < 0.0015 * pages || inches > 0.0035 * pages + 0.08))
        warn(at_origin(context, spine->origin),
             "a spine of %.3f in is unlikely for %d pages, which make about %.2f in" REMEDY
             "ask the printer for the width at this page count",
             inches, pages, 0.0023 * pages);
}

Document *book_cover(const BookPlan *plan, const BookPuzzles *puzzles, int pages, Context *context)
{
    const BookRequest *request = plan->request;
    const Binding *binding = &request->binding;
    PaperSize trim = binding->trim;
    double spine = jacket_of(binding, pages).spine.trim.width,
           bleed = binding->printer->cover.bleed * INCH;
    g_autoptr(Document) document = document_new(plan->look->fonts, plan->title, request->author);
    Cover cover = {.plan = plan,
                   .request = request,
                   .puzzles = puzzles,
                   .look = plan->look,
                   .page = document_add(document, page_new(2 * trim.width + spine, trim.height)),
                   .back = {0, 0, trim.width, trim.height},
                   .spine = {trim.width, 0, spine, trim.height},
                   .front = {trim.width + spine, 0, trim.width, trim.height},
                   .margin = fmax(0.09 * fmin(trim.width, trim.height), 1.5 * SAFE_MARGIN)};
    page_fill(cover.page, box_inset((Box){0, 0, cover.page->width, trim.height}, -bleed),
              request->cover.colour);
    cover.page->ink = ink_on(request->cover.colour);
    if (!draw_back(&cover) || !draw_front(&cover)) {
        fail_input(at_origin(context, request->cover.blurb.origin),
                   "the cover's text does not fit" REMEDY "shorten the blurb, title or subtitle");
        return NULL;
    }
    check_spine(&binding->spine, pages, context);
    draw_spine(&cover, pages, context);
    tell(context, "Cover: %.3f×%.3f in with bleed; spine %.3f in.",
         (cover.page->width + 2 * bleed) / INCH, (trim.height + 2 * bleed) / INCH, spine / INCH);
    return document_check_text(document, 0, context) ? g_steal_pointer(&document) : NULL;
}

/* The guides must show against the cover's own colour. */
static Ink guide_ink(Ink colour)
{
    bool reddish = colour.magenta > 60 && colour.cyan < 70;
    return reddish ? (Ink){.cyan = 100} : (Ink){.magenta = 100};
}

Document *book_cover_preview(const BookPlan *plan, const Document *cover)
{
    enum { DASH = 6 };
    const Binding *binding = &plan->request->binding;
    const Page *trimmed = document_page(cover, 0);
    double bleed = binding->printer->cover.bleed * INCH, width = binding->trim.width;
    Document *preview = document_new(cover->fonts, cover->title, NULL);
    Page *page =
        document_add(preview, page_new(trimmed->width + 2 * bleed, trimmed->height + 2 * bleed));
    page_place(page, trimmed, bleed, bleed);
    page->ink = guide_ink(plan->request->cover.colour);
    page_frame(page, (Box){bleed, bleed, trimmed->width, trimmed->height}, 1);
    for (int dash = 0; 2 * DASH * dash < page->height; dash++)
        for (int fold = 0; fold < 2; fold++) {
            double x = bleed + (fold ? trimmed->width - width : width);
            page_rule(page, x, 2 * DASH * dash, x, 2 * DASH * dash + DASH, 1);
        }
    return preview;
}
