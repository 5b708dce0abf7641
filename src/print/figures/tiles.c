#include "print/figures/tiles.h"

#include "base/text.h"
#include "base/units.h"
#include "engine/puzzle/identity.h"
#include "print/page/barcode.h"

#define WORTH_MOVING_CAPTIONS 1.04
#define COMFORT 1.35 /* over the least cell for the clues */
#define LARGEST_CELL (30 * MM)

/* Between grids, in spacing units. */
#define PUZZLE_GAP 2.5
#define COMPACT_GAP 1.8
#define ANSWER_GAP 1.5

enum { ROWS_TO_BE_COMPACT = 3, MOST_IN_ONE_COLUMN = 3 };

static double side_needed(const Look *look, const Rules *rules, bool pencil_marks)
{
    return grid_least_side(look, rules->size, rules->marks, pencil_marks);
}

void tiles_admit(const Look *look, Tiles *tiles, const Rules *rules)
{
    tiles->size = MAX(tiles->size, rules->size);
    tiles->marks |= rules->marks;
    if (!tiles->neediest.size || side_needed(look, rules, tiles->pencil_marks) >
                                     side_needed(look, &tiles->neediest, tiles->pencil_marks))
        tiles->neediest = *rules;
}

static Rules neediest_of(const Tiles *tiles)
{
    return tiles->neediest.size ? tiles->neediest : (Rules){.size = (uint8_t)tiles->size};
}

static double least_side(const Look *look, const Tiles *tiles)
{
    Rules rules = neediest_of(tiles);
    return tiles->answers ? grid_least_answer_side(look, tiles->size)
                          : side_needed(look, &rules, tiles->pencil_marks);
}

/* What a tile takes beyond its grid. */
typedef struct {
    double labels, qr, qr_room;
    double width, height;
} Extras;

static Extras extras_of(const Look *look, const Tiles *tiles, double qr)
{
    Extras extras = {.labels = tiles->labelled ? grid_label_room(look) : 0,
                     .qr = qr,
                     .qr_room = qr > 0 ? qr + QR_QUIET : 0};
    extras.width = extras.labels + (tiles->qr_beside ? extras.qr_room : 0);
    extras.width += tiles->caption_width > 0 ? tiles->caption_width + look->unit : 0;
    extras.height =
        extras.labels + tiles->head + fmax(tiles->foot, tiles->qr_beside ? 0 : extras.qr_room);
    return extras;
}

static double gap_of(const Look *look, const Tiles *tiles)
{
    return look->unit * (tiles->answers          ? ANSWER_GAP
                         : tiles->widest.compact ? COMPACT_GAP
                                                 : PUZZLE_GAP);
}

static double largest_side(const Look *look, const Tiles *tiles)
{
    return fmax(tiles->size * LARGEST_CELL, least_side(look, tiles));
}

/* Narrower grids may need taller captions, which make the grids smaller again. */
static void fit_side(const Look *look, Tiles *tiles, Box frame, double qr)
{
    double gap = gap_of(look, tiles),
           least = fmin(grid_least_side(look, tiles->size, 0, false), least_side(look, tiles));
    double width = (frame.width + gap) / tiles->columns - gap;
    double height = (frame.height + 0.8 * gap) / tiles->rows - 0.8 * gap;
    tiles->head = tiles->foot = tiles->caption_width = 0;
    tiles->stacked = false;
    for (double before = -1; tiles->head + tiles->foot > before;) {
        before = tiles->head + tiles->foot;
        Extras extras = extras_of(look, tiles, qr);
        tiles->side =
            fmin(fmin(width - extras.width, height - extras.height), largest_side(look, tiles));
        double foot_width = tiles->side - (tiles->qr_beside ? 0 : extras.qr_room);
        tiles->cramped =
            tiles->side >= least && (foot_width < 4 * look->small.size || tiles->side < qr ||
                                     !caption_fits(look, &tiles->widest, tiles->side, foot_width));
        if (tiles->side < least || tiles->cramped) {
            tiles->side = fmin(tiles->side, least - 1);
            return;
        }
        tiles->head = fmax(tiles->head, caption_head_height(look, &tiles->widest, tiles->side));
        tiles->stacked |= caption_is_stacked(look, &tiles->widest, tiles->side);
        tiles->foot = fmax(tiles->foot, caption_foot_height(look, &tiles->widest, foot_width));
    }
}

/* One above another, grids are held back by the page's height and have width to spare. With their
 * captions beside them they can be larger. */
static Tiles with_captions_beside(const Look *look, Tiles tiles, Box frame)
{
    const Caption *widest = &tiles.widest;
    double gap = gap_of(look, &tiles);
    tiles.rows = tiles.count;
    tiles.columns = 1;
    tiles.head = tiles.labelled ? look->unit / 2 : 0; /* keeps the labels off the running head */
    tiles.foot = 0;
    tiles.stacked = true;
    tiles.cramped = false;
    tiles.caption_width = caption_narrowest(look, widest);
    Extras extras = extras_of(look, &tiles, 0);
    double height = (frame.height + 0.8 * gap) / tiles.rows - 0.8 * gap;
    tiles.side =
        fmin(fmin(frame.width - extras.width, height - extras.height), largest_side(look, &tiles));
    tiles.caption_width =
        fmin(frame.width - tiles.side - extras.labels - look->unit, 1.25 * tiles.caption_width);
    double needed = caption_head_height(look, widest, tiles.caption_width) +
                    caption_foot_height(look, widest, tiles.caption_width);
    tiles.side = needed + 2 * line_height(look, look->caption) < tiles.side ? tiles.side : 0;
    return tiles;
}

static Tiles best_for(const Look *look, const Tiles *asked, Box frame, int count)
{
    Tiles best = {.side = -INFINITY};
    double qr = puzzle_qr_side(look, asked->qr_url);
    for (int columns = 1; columns <= count; columns++)
        for (int beside = 0; beside <= (qr > 0); beside++) {
            Tiles tiles = *asked;
            tiles.count = count;
            tiles.columns = columns;
            tiles.rows = (count + columns - 1) / columns;
            tiles.widest.compact = tiles.rows >= ROWS_TO_BE_COMPACT && columns > 1;
            tiles.qr_beside = beside;
            fit_side(look, &tiles, frame, qr);
            if (tiles.side > best.side)
                best = tiles;
        }
    if (count > MOST_IN_ONE_COLUMN || qr > 0 || best.answers ||
        look->theme->caption == CAPTION_CENTRED)
        return best;
    Tiles beside = with_captions_beside(look, best, frame);
    return beside.side > WORTH_MOVING_CAPTIONS * best.side ? beside : best;
}

static bool is_legible(const Look *look, const Tiles *tiles)
{
    return tiles->side >= least_side(look, tiles);
}

static bool is_comfortable(const Look *look, const Tiles *tiles)
{
    double cell = grid_cell(look, tiles->size, tiles->side);
    double wanted = tiles->answers ? look->theme->answer_cell : look->theme->puzzle_cell;
    Rules rules = neediest_of(tiles);
    return is_legible(look, tiles) && cell >= wanted &&
           grid_clues_fit(look, rules.marks, grid_cell(look, rules.size, tiles->side) / COMFORT);
}

int tiles_most_that_fit(const Look *look, const Tiles *tiles, Box frame)
{
    for (int count = tiles->count; count > 0; count--) {
        Tiles fewer = best_for(look, tiles, frame, count);
        if (is_legible(look, &fewer))
            return count;
    }
    return 0;
}

/* What is sure to work comes first, since a printer may have no larger page. */
static const char *remedy_for(const Look *look, const Tiles *tiles, Box frame, bool by_lines)
{
    Tiles plain = *tiles;
    plain.pencil_marks = false;
    int most = tiles_most_that_fit(look, tiles, frame);
    int most_plain = tiles->pencil_marks ? tiles_most_that_fit(look, &plain, frame) : 0;
    if (most > 0)
        return words_printf(look->words, "set `%s` to %d or fewer, or use a larger page%s",
                            tiles->per_page.origin.key, most,
                            by_lines                     ? ", or lower `thinnest-line`"
                            : most_plain == tiles->count ? ", or set `pencil-marks = no`"
                                                         : "");
    if (by_lines)
        return "lower `thinnest-line`, or use a larger page or a smaller size";
    return most_plain > 0 ? "set `pencil-marks = no`, or use a larger page or a smaller size"
                          : "use a larger page or a smaller size";
}

static bool refuse(const Look *look, const Tiles *tiles, Box frame, Context *context)
{
    Rules rules = neediest_of(tiles);
    Context *here = at_origin(context, tiles->per_page.origin);
    const char *what = words_printf(look->words, "%d %s%s of %d×%d cannot fit on this page",
                                    tiles->count, tiles->answers ? "answer" : "puzzle",
                                    text_plural(tiles->count), rules.size, rules.size);
    if (tiles->cramped)
        return fail_input(here, "%s: the captions need more room" REMEDY "%s", what,
                          remedy_for(look, tiles, frame, false));
    double needed = least_side(look, tiles) / rules.size;
    bool by_lines = grid_is_limited_by_lines(look, rules.marks, tiles->pencil_marks);
    const char *limit = tiles->pencil_marks ? "pencil marks" : grid_smallest_print(rules.marks);
    return fail_input(
        here, "%s: the cells would be %.1f mm, and %s of %g pt need %.1f mm" REMEDY "%s", what,
        fmax(0, floor(tiles->side / rules.size / MM * 10) / 10), by_lines ? "lines" : limit,
        by_lines ? look->thinnest_line : look->smallest_type, ceil(needed / MM * 10) / 10,
        remedy_for(look, tiles, frame, by_lines));
}

bool tiles_plan(const Look *look, Tiles *tiles, Box frame, Context *context)
{
    static const int usual_counts[] = {20, 12, 9, 6, 4, 2, 1};
    Tiles asked = *tiles;
    for (size_t i = 0; i < G_N_ELEMENTS(usual_counts); i++) {
        int count = asked.per_page.count ? asked.per_page.count : MIN(usual_counts[i], asked.most);
        *tiles = best_for(look, &asked, frame, count);
        bool full = tiles->rows * tiles->columns == tiles->count || tiles->count == asked.most;
        if (asked.per_page.count || (full && is_comfortable(look, tiles)))
            break;
    }
    return is_legible(look, tiles) || refuse(look, tiles, frame, context);
}

/* Where a tile starts along a row or column. Spare room widens the gaps, up to a point. Of the
 * rest, the share `before` goes ahead of the first tile. */
static double position_of(int index, int count, double length, double room, double gap,
                          double before)
{
    double spare = room - count * length - (count - 1) * gap;
    double extra = count > 1 ? fmin(spare / (count - 1), fmax(1.5 * gap, spare / (count + 1))) : 0;
    return (spare - extra * (count - 1)) * before + index * (length + gap + extra);
}

static double top_of(const Look *look, const Tiles *tiles, Box frame, int row)
{
    Extras extras = extras_of(look, tiles, puzzle_qr_side(look, tiles->qr_url));
    return frame.y + position_of(row, tiles->rows, tiles->side + extras.height, frame.height,
                                 0.8 * gap_of(look, tiles), 0.35);
}

int tiles_start_below(const Look *look, const Tiles *tiles, Box *frame, double y)
{
    int row = 0;
    while (row < tiles->rows && top_of(look, tiles, *frame, row) < y)
        row++;
    if (row * tiles->columns >= tiles->count)
        return 0;
    frame->y -= top_of(look, tiles, *frame, row) - y;
    return row * tiles->columns;
}

static void draw_tile(const Look *look, Page *page, const Graded *graded, const Tiles *tiles,
                      double x, double y, double side)
{
    PuzzleView view = {.shows = tiles->answers ? SHOW_ANSWER : SHOW_PUZZLE,
                       .pencil_marks = tiles->pencil_marks,
                       .labelled = tiles->labelled};
    puzzle_draw(look, page, graded, view, x, y, side);
    if (!tiles->answers)
        page_spot(page, (PageSpot){x, y, side, puzzle_id(&graded->puzzle)});
}

Box tiles_place(const Look *look, const Tiles *tiles, Box frame, int index)
{
    Extras extras = extras_of(look, tiles, puzzle_qr_side(look, tiles->qr_url));
    double width = tiles->side + extras.width;
    return (Box){frame.x + position_of(index % tiles->columns, tiles->columns, width, frame.width,
                                       gap_of(look, tiles), 0.5),
                 top_of(look, tiles, frame, index / tiles->columns), width,
                 tiles->side + extras.height};
}

void tiles_draw(const Look *look, Page *page, const Tiles *tiles, Box frame, int index,
                const Graded *graded, const Caption *caption)
{
    Extras extras = extras_of(look, tiles, puzzle_qr_side(look, tiles->qr_url));
    Box place = tiles_place(look, tiles, frame, index);
    double side = tiles->side, x = place.x + extras.labels, top = place.y;
    double y = top + tiles->head + extras.labels;
    Caption head = *caption;
    head.stacked = tiles->stacked;
    head.widest_name = tiles->widest.name;
    head.compact = tiles->widest.compact;
    if (tiles->caption_width > 0) {
        Box column = {x - extras.labels, y, tiles->caption_width, side};
        if (tiles->fold_at_right)
            column.x = x + side + 1.75 * look->unit;
        column.width -= tiles->fold_at_right * 0.75 * look->unit;
        caption_draw_beside(look, page, &head, column);
        draw_tile(look, page, graded, tiles,
                  tiles->fold_at_right ? x : x + column.width + look->unit, y, side);
        return;
    }
    caption_draw_head(look, page, &head, (Box){x, top, side, tiles->head});
    draw_tile(look, page, graded, tiles, x, y, side);
    caption_draw_foot(
        look, page, caption,
        (Box){x, y + side, side - (tiles->qr_beside ? 0 : extras.qr_room), tiles->foot});
    if (!tiles->qr_url)
        return;
    const char *address = puzzle_address(look, tiles->qr_url, &graded->puzzle);
    guint first = page->items->len;
    qr_draw(page, address, x + side + (tiles->qr_beside ? QR_QUIET : -extras.qr),
            y + side + (tiles->qr_beside ? -extras.qr : QR_QUIET));
    mark_figure(look, page, first, address);
}
