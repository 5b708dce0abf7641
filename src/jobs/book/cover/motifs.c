#include "jobs/book/cover/motifs.h"

#include "io/words/rules_text.h"
#include "print/grid/grid.h"

#define SHADOW_SHARE 0.025

Box panel_room(const Panel *panel)
{
    return box_inset(panel->safe, 0.018 * fmin(panel->trim.width, panel->trim.height));
}

static Ink tint_of_box(GridStyle style, int row, int column)
{
    int step = style.tint_count > 2 ? 2 : 1; /* so that no two neighbours match */
    return style.tint_count ? style.tints[(step * row + column) % style.tint_count] : INK_PAPER;
}

/* Each region takes the first tint that none of its neighbours has, or else the paper's white. */
static void tint_regions(const Puzzle *puzzle, GridStyle style, Ink *grounds)
{
    const Geometry *geometry = geometry_of(&puzzle->rules);
    int tints[MAX_SIZE];
    for (int region = 0; region < geometry->size; region++) {
        unsigned taken = 0;
        for (int cell = 0; cell < geometry->cell_count; cell++)
            for (Side side = 0; puzzle->regions[cell] == region && side < SIDE_COUNT; side++) {
                int next = geometry->neighbours[cell][side];
                taken |= next != NO_CELL && puzzle->regions[next] < region
                             ? 1U << tints[puzzle->regions[next]]
                             : 0;
            }
        tints[region] = __builtin_ctz(~taken);
    }
    for (int cell = 0; cell < geometry->cell_count; cell++)
        grounds[cell] = tints[puzzle->regions[cell]] < style.tint_count
                            ? style.tints[tints[puzzle->regions[cell]]]
                            : INK_PAPER;
}

/* Tints the grid by boxes, by regions, or else by cells, and says what each cell has. */
static void tint_cells(Page *page, const Puzzle *puzzle, GridStyle style, Box box, Ink *grounds)
{
    const Rules *rules = &puzzle->rules;
    int size = rules->size, high = MAX(rules->box_rows, 1), wide = MAX(rules->box_columns, 1);
    for (int cell = 0; cell < size * size; cell++)
        grounds[cell] = tint_of_box(style, cell / size / high, cell % size / wide);
    if (rules->boxes == BOXES_JIGSAW)
        tint_regions(puzzle, style, grounds);
    double side = box.width / size;
    for (int row = 0; style.tint_count && row < size; row += high)
        for (int column = 0; column < size; column += wide)
            page_fill(page,
                      (Box){box.x + column * side, box.y + row * side, wide * side, high * side},
                      grounds[row * size + column]);
}

/* The side of the card under a grid, which is tilted within a box and leaves room for its shadow.
 */
static double card_side(GridStyle style, double box)
{
    double angle = fabs(style.tilt) * G_PI / 180;
    return box * (1 - (style.shadow ? SHADOW_SHARE : 0)) / (cos(angle) + sin(angle));
}

static bool is_legible(const Canvas *canvas, const Graded *graded, GridStyle style, double box)
{
    const Rules *rules = &graded->puzzle.rules;
    return card_side(style, box) * (1 - 2 * style.border) >=
           grid_least_side(canvas->look, rules->size, rules->marks, false);
}

void motif_grid(Canvas *canvas, const Graded *graded, GridStyle style, Box box)
{
    const Puzzle *puzzle = &graded->puzzle;
    if (puzzle->rules.marks & THERMOS) /* whose grey would be lost on a tint */
        style.tint_count = 0;
    double drop = style.shadow ? SHADOW_SHARE * box.width : 0, side = card_side(style, box.width);
    Point middle = box_middle((Box){box.x, box.y, box.width - drop, box.height - drop});
    Box card = box_about(middle, side, side), grid = box_inset(card, style.border * side);
    g_autoptr(Page) level = page_new(canvas->page->width, canvas->page->height);
    if (style.shadow)
        shape_rounded(level, (Box){card.x + drop, card.y + drop, side, side}, style.border * side,
                      *style.shadow);
    shape_rounded(level, card, style.border * side, INK_PAPER);
    int size = puzzle->rules.size;
    Ink grounds[MAX_CELLS] = {0};
    tint_cells(level, puzzle, style,
               box_inset(grid, (grid.width - size * grid_cell(canvas->look, size, grid.width)) / 2),
               grounds);
    level->ink = INK_BLACK;
    grid_draw(level, canvas->look, &(GridView){.puzzle = puzzle, .grounds = grounds}, grid.x,
              grid.y, grid.width);
    if (style.tilt == 0)
        page_place(canvas->page, level, 0, 0);
    else
        shape_place_turned(canvas->page, level, middle, style.tilt);
}

/* On a small cover the clues may not fit, unless the grid has fewer cells. */
void motif_showpiece(Canvas *canvas, GridStyle style, Box box)
{
    const Graded *showpiece = canvas->facts->showpiece;
    const Graded *small = &canvas->puzzles->samples[showpiece->puzzle.rules.variant];
    if (is_legible(canvas, showpiece, style, box.width))
        motif_grid(canvas, showpiece, style, box);
    else if (small->puzzle.rules.size && is_legible(canvas, small, style, box.width))
        motif_grid(canvas, small, style, box);
    else
        canvas->gridless = true;
}

void motif_pattern(Canvas *canvas, Box box, double pitch, Ink open, Ink solid, Ink ground)
{
    bool is_kropki = kinds_variant(canvas->plan->kinds) == VARIANT_KROPKI;
    (is_kropki ? shape_dot_pattern : shape_square_pattern)(canvas->page, box, pitch, open, solid,
                                                           ground);
}

/* The sides of the count's badge, the user's and the volume's, as shares of the first. */
static double badge_share(const Facts *facts, int badge)
{
    if (badge == BADGE_COUNT)
        return 1;
    return badge == BADGE_OWN ? 0.86 * !!facts->badge.key : 0.68 * !!facts->volume.key;
}

/* The count stands on the left of the grid, and the others side by side on its right. */
static Stage wide_stage(const Facts *facts, Box room)
{
    Point middle = box_middle(room);
    double gap = 0.02 * room.width, beside = (room.width - room.height) / 2 - gap;
    double side = fmin(beside, 0.8 * room.height), away = (room.width + room.height) / 4;
    Stage stage = {box_about(middle, room.height, room.height),
                   {box_about((Point){middle.x - away, middle.y}, side, side)}};
    double shares = badge_share(facts, BADGE_OWN) + badge_share(facts, BADGE_VOLUME);
    side = fmin(side, beside / fmax(shares, 1));
    Box row = box_about((Point){middle.x + away, middle.y}, side * shares, side);
    for (int badge = BADGE_OWN; badge < BADGE_KINDS; badge++) {
        Box box = cut_left(&row, side * badge_share(facts, badge));
        stage.badges[badge] = box_about(box_middle(box), box.width, box.width);
    }
    return stage;
}

/* Unless the room is wide, the badges stand one over another on the left of the grid. */
Stage motif_stage(const Facts *facts, Box room)
{
    if (room.width > 2.1 * room.height)
        return wide_stage(facts, room);
    Point middle = box_middle(room);
    double gap = 0.02 * room.width, shares = 0;
    for (int badge = 0; badge < BADGE_KINDS; badge++)
        shares += badge_share(facts, badge);
    double side = fmin(room.height, 0.655 * room.width);
    double first = fmin(room.width - side - gap, fmin(0.58, 1 / shares) * room.height);
    Box used = box_about(middle, fmin(room.width, first + 3 * gap + side), first * shares);
    Stage stage = {box_about((Point){box_right(used) - side / 2, middle.y}, side, side)};
    Box column = cut_left(&used, first);
    for (int badge = 0; badge < BADGE_KINDS; badge++) {
        Box box = cut_top(&column, first * badge_share(facts, badge));
        stage.badges[badge] = box_about(box_middle(box), 0.98 * box.height, 0.98 * box.height);
    }
    return stage;
}

/* A badge too small for its word shows the number alone. */
static Lettering fit_word(const Canvas *canvas, const char *word, LetterStyle style, double width,
                          double side)
{
    Canvas trial = *canvas;
    trial.unfitted = NULL;
    Lettering lettering =
        lettering_fit(&trial, word, style, width, fmax(0.135 * side, 1.1 * SMALLEST_TYPE));
    return trial.unfitted ? (Lettering){0} : lettering;
}

/* The number is widest, so it is set across the middle and the words are kept narrower. */
void motif_badge_text(Canvas *canvas, Phrase phrase, Ink ink, Box box)
{
    LetterStyle style = {DISPLAY, ink, ALIGN_CENTRE};
    double side = box.width;
    bool alone = !phrase.before && !phrase.after;
    Lockup lockup = {.gap = 0.04 * side};
    lockup.parts[PART_BEFORE] = fit_word(canvas, phrase.before, style, 0.58 * side, side);
    lockup.parts[PART_AFTER] = fit_word(canvas, phrase.after, style, 0.64 * side, side);
    lockup.parts[PART_KEY] = lettering_fit(canvas, phrase.key, style, (alone ? 0.68 : 0.72) * side,
                                           (alone ? 0.56 : 0.37) * side);
    lockup.height = -lockup.gap;
    for (int part = 0; part < PART_COUNT; part++)
        lockup.height += lockup.parts[part].lines ? lockup.parts[part].height + lockup.gap : 0;
    lockup_draw(canvas->page, &lockup, box_about(box_middle(box), side, lockup.height));
}

void motif_badge(Canvas *canvas, Phrase phrase, Ink rim, Ink face, Ink text, Box box)
{
    if (!phrase.key)
        return;
    shape_disc(canvas->page, box, rim);
    shape_disc(canvas->page, box_inset(box, 0.04 * box.width), face);
    motif_badge_text(canvas, phrase, text, box_inset(box, 0.02 * box.width));
}

double motif_foot(Canvas *canvas, const Panel *panel, Box *room, double indent)
{
    double unit = panel_unit(panel), width = room->width - 2 * indent;
    Lettering author = lettering_fit(
        canvas, canvas->request->author,
        (LetterStyle){BOLD, canvas->inks.bright, ALIGN_CENTRE, 2.7 * unit}, width, 5 * unit);
    Lettering levels =
        lettering_fit(canvas, canvas->facts->levels,
                      (LetterStyle){DISPLAY, INK_PAPER, ALIGN_CENTRE}, width, 6.4 * unit);
    Box author_box = cut_bottom(room, author.height);
    cut_bottom(room, author.lines ? 1.7 * unit : 0);
    Box levels_box = cut_bottom(room, levels.height);
    double top = cut_bottom(room, 2.8 * unit).y;
    page_fill(canvas->page, box_between(panel->bled, top, box_bottom(panel->bled)),
              canvas->inks.deep);
    lettering_draw(canvas->page, &levels, levels_box);
    lettering_draw(canvas->page, &author, author_box);
    return top;
}
