#include "print/grid/cage.h"

#include "print/grid/drawing.h"

#include <string.h>

/* As shares of a cell. */
#define PEN 0.02
#define SUM 0.26
#define SUM_AMONG_PENCIL_MARKS 0.23
#define GAP 0.04 /* between things that must not touch */

#define SUM_OFF_LINE 1.7 /* in gaps: ink spreads from a heavy line */
#define DASH 0.58        /* as a share of its period */

enum { FEWEST_DASHES = 4, MOST_DASHES = 6 }; /* along a cell */
enum { MOST_DEEP = 3, LETTER_COUNT = 26, MOST_LABEL_PARTS = 12 };

static bool is_cage(const Group *group)
{
    return marks_have(ANY_CAGES, group->mark);
}

static bool holds(const Puzzle *puzzle, const Group *cage, int row, int column)
{
    int size = puzzle->rules.size;
    return row >= 0 && row < size && column >= 0 && column < size &&
           group_find(&puzzle->groups, cage, row * size + column) >= 0;
}

/* Each cage takes the outermost depth that none of its cells has in use. Returns how many depths
 * that takes. */
static int find_depths(const Groups *groups, uint8_t depths[MAX_GROUPS])
{
    unsigned used[MAX_CELLS] = {0};
    int count = 0;
    FOR_EACH_GROUP (cage, groups) {
        if (!is_cage(cage))
            continue;
        unsigned taken = 0;
        int depth = 0;
        for (int i = 0; i < cage->count; i++)
            taken |= used[group_cells(groups, cage)[i]];
        while (depth < MOST_DEEP && taken >> depth & 1)
            depth++;
        for (int i = 0; i < cage->count; i++)
            used[group_cells(groups, cage)[i]] |= 1U << depth;
        depths[cage - groups->items] = (uint8_t)depth;
        count = MAX(count, depth + 1);
    }
    return count;
}

/* Gives each of the cage's cells the first cell of its piece. Returns how many pieces it has. */
static int find_pieces(const Puzzle *puzzle, const Group *cage, uint8_t pieces[MAX_SIZE])
{
    const uint8_t *cells = group_cells(&puzzle->groups, cage);
    int size = puzzle->rules.size, count = 0;
    memcpy(pieces, cells, cage->count);
    for (int round = 1; round < cage->count; round++)
        for (int a = 0; a < cage->count; a++)
            for (int b = 0; b < cage->count; b++)
                if (ABS(cells[a] / size - cells[b] / size) +
                        ABS(cells[a] % size - cells[b] % size) ==
                    1)
                    pieces[a] = MIN(pieces[a], pieces[b]);
    for (int i = 0; i < cage->count; i++)
        count += pieces[i] == cells[i];
    return count;
}

/* The first cell of a piece that no other cage has, so that it is plain whose the label is. Failing
 * that, the first that has no label yet. -1 if they all have one. */
static int label_cell(const Puzzle *puzzle, const Group *cage, const uint8_t *pieces, int piece,
                      const Cages *cages)
{
    int best = -1, least = G_MAXINT;
    for (int i = 0; i < cage->count; i++) {
        int cell = group_cells(&puzzle->groups, cage)[i], cost = cell;
        bool is_free = pieces[i] == piece;
        for (int j = 0; j < cages->label_count; j++)
            is_free &= cages->labels[j].cell != cell;
        FOR_EACH_GROUP (other, &puzzle->groups)
            if (is_cage(other) && group_find(&puzzle->groups, other, cell) >= 0)
                cost += MAX_CELLS;
        if (is_free && cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

static bool add_labels(const Puzzle *puzzle, const Group *cage, int *letters, Cages *cages)
{
    uint8_t pieces[MAX_SIZE];
    bool in_pieces = find_pieces(puzzle, cage, pieces) > 1;
    char letter = (char)(in_pieces ? 'a' + (*letters)++ % LETTER_COUNT : 0);
    int sum = (int)cage->total;
    for (int piece = 0; (sum || letter) && piece < MAX_CELLS; piece++) {
        if (!memchr(pieces, piece, cage->count))
            continue;
        int cell = label_cell(puzzle, cage, pieces, piece, cages);
        if (cell < 0)
            return false;
        cages->labels[cages->label_count++] = (CageLabel){
            cell, sum, letter, sum && cage->count > 1 ? clue_table[cage->mark].sign : NULL};
        sum = 0;
    }
    return *letters <= LETTER_COUNT;
}

/* Small cages choose first, as they have least choice. False if one is left without its label. */
static bool find_labels(const Puzzle *puzzle, Cages *cages)
{
    int letters = 0;
    bool good = true;
    for (int cells = 1; cells <= MAX_SIZE; cells++)
        FOR_EACH_GROUP (cage, &puzzle->groups)
            if (is_cage(cage) && cage->count == cells)
                good &= add_labels(puzzle, cage, &letters, cages);
    return good;
}

bool cages_check(const Puzzle *puzzle, Context *context)
{
    Cages cages = {0};
    return (find_depths(&puzzle->groups, cages.depth) <= MOST_DEEP &&
            find_labels(puzzle, &cages)) ||
           fail_input(
               context,
               "this puzzle's cages are too tangled to tell apart in print" REMEDY
               "let at most %d overlap and %d be in pieces, and leave each a cell for its sum",
               MOST_DEEP, LETTER_COUNT);
}

static double digit_height(const Drawing *drawing)
{
    return fonts_digit(drawing->look->fonts, 8, true)->ink.height;
}

/* Sets it from x on the baseline y, unless `page` is NULL. Returns its width. It is bold, to
 * outlast a photocopier and not be taken for a pencil mark. */
static double set_label(const Drawing *drawing, Page *page, const CageLabel *label, double size,
                        double x, double y)
{
    Fonts *fonts = drawing->look->fonts;
    const Line *parts[MOST_LABEL_PARTS] = {0};
    char digits[MOST_LABEL_PARTS] = "";
    int count = label->sum ? g_snprintf(digits, sizeof digits, "%d", label->sum) : 0;
    for (int i = 0; i < count; i++)
        parts[i] = fonts_digit(fonts, digits[i] - '0', true);
    parts[count++] = label->sign ? fonts_line(fonts, label->sign, BOLD) : NULL;
    parts[count] = label->letter ? fonts_line(fonts, (char[]){label->letter, '\0'}, BOLD) : NULL;
    double width = 0, space = 0.1 * size;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (parts[i] && page)
            page_text(page, parts[i], size, x + width - parts[i]->ink.x * size, y);
        width += parts[i] ? parts[i]->ink.width * size + space : 0;
    }
    return width - space;
}

static double gap_of(const Drawing *drawing)
{
    return fmax(GAP * drawing->cell, 0.7);
}

/* The dashes lie half a period in from the lines. Then every corner falls in the middle of a dash,
 * and every line that they cross falls in a gap. */
static void plan_dashes(const Drawing *drawing, int depths, Cages *cages)
{
    cages->pen =
        fmax(fmax(drawing->look->thinnest_line, PEN * drawing->cell), 0.8 * drawing->pens.cell);
    cages->step = cages->pen + gap_of(drawing);
    double least = pens_reach(drawing->pens) + gap_of(drawing) + cages->pen / 2;
    if (cages_are_heavy(drawing->puzzle)) {
        cages->frame_inset = least;
        return;
    }
    cages->period =
        drawing->cell / CLAMP(floor(drawing->cell / (2 * least)), FEWEST_DASHES, MOST_DASHES);
    cages->inset = fmax(cages->period / 2, least);
    cages->frame_inset = cages->inset + depths * cages->step;
}

void cages_plan(const Drawing *drawing, Cages *cages)
{
    const Puzzle *puzzle = drawing->puzzle;
    *cages = (Cages){.room = {0, 0, drawing->cell, drawing->cell}};
    FOR_EACH_GROUP (group, &puzzle->groups)
        cages->count += is_cage(group);
    if (!cages->count)
        return;
    plan_dashes(drawing, find_depths(&puzzle->groups, cages->depth), cages);
    cages->type_size =
        clue_type_size(drawing, MARK_CAGE, drawing->pencilled ? SUM_AMONG_PENCIL_MARKS : SUM);
    double gap = gap_of(drawing), height = digit_height(drawing) * cages->type_size;
    double reach = marks_reach(drawing), off_frame = pens_reach(drawing->pens) + SUM_OFF_LINE * gap;
    double corner = fmax(fmax(cages->inset - cages->pen / 2, off_frame), reach + gap / 2);
    double side =
        fmax(cages->frame_inset - cages->pen / 2 + drawing->framed * cages->step, reach + gap / 2);
    double top = corner + height + (drawing->pencilled ? 1.3 : 1) * gap;
    cages->room = (Box){side, top, drawing->cell - 2 * side, drawing->cell - side - top};
    find_labels(puzzle, cages);
    for (CageLabel *label = cages->labels; label < cages->labels + cages->label_count; label++) {
        Box cell = drawing_cell(drawing, label->cell);
        double width = set_label(drawing, NULL, label, cages->type_size, 0, 0);
        double shrink =
            fmin(1, (drawing->cell - corner - off_frame + gap) / width); /* for a long product */
        label->size = shrink * cages->type_size;
        label->clearing = box_inset(
            (Box){cell.x + corner, cell.y + corner, shrink * width, shrink * height}, -gap);
    }
}

double cages_fit_digit(const Drawing *drawing, const Cages *cages, double *size)
{
    if (!cages->count)
        return drawing->cell / 2;
    double height = digit_height(drawing);
    *size = fmax(drawing->look->smallest_type, fmin(*size, 0.92 * cages->room.height / height));
    return cages->room.y + cages->room.height / 2;
}

static bool is_clear(const Cages *cages, Box dash)
{
    for (int i = 0; i < cages->label_count; i++) {
        Box label = cages->labels[i].clearing;
        if (dash.x < box_right(label) && label.x < box_right(dash) && dash.y < box_bottom(label) &&
            label.y < box_bottom(dash))
            return false;
    }
    return true;
}

/* `line` has no width, or no height. It ends in half dashes, which run on to square the corners. */
static void draw_dashes(const Drawing *drawing, const Cages *cages, Box line)
{
    double length = line.width + line.height;
    int count = MAX(1, (int)lround(length / cages->period)), level = line.width > 0;
    double period = length / count;
    for (int i = 0; i <= count; i++) {
        double from = i == 0 ? -cages->pen / 2 : (i - DASH / 2) * period;
        double to = i == count ? length + cages->pen / 2 : (i + DASH / 2) * period;
        Box dash = level ? (Box){line.x + from, line.y, to - from, 0}
                         : (Box){line.x, line.y + from, 0, to - from};
        if (is_clear(cages, dash))
            page_rule(drawing->page, dash.x, dash.y, box_right(dash), box_bottom(dash), cages->pen);
    }
}

/* Draws the straight stretch of the outline that starts at this cell, if one does, on the side that
 * faces `down` and `right`. Where the cage goes on beyond an end, the corner there is concave. */
static void draw_side(const Drawing *drawing, const Cages *cages, const Group *cage, int cell,
                      int down, int right)
{
    const Puzzle *puzzle = drawing->puzzle;
    int row = cell / puzzle->rules.size, column = cell % puzzle->rules.size;
    int level = down != 0, upright = !level, cells = 0;
    bool concave_start = holds(puzzle, cage, row - upright, column - level);
    if (concave_start && !holds(puzzle, cage, row - upright + down, column - level + right))
        return;
    for (; holds(puzzle, cage, row, column) && !holds(puzzle, cage, row + down, column + right);
         row += upright, column += level)
        cells++;
    if (!cells)
        return;
    double inset = cages->inset + cages->depth[cage - puzzle->groups.items] * cages->step;
    double from = concave_start ? -inset : inset;
    double to = cells * drawing->cell + (holds(puzzle, cage, row, column) ? inset : -inset);
    double across = down + right > 0 ? drawing->cell - inset : inset;
    Box box = drawing_cell(drawing, cell);
    draw_dashes(drawing, cages,
                level ? (Box){box.x + from, box.y + across, to - from, 0}
                      : (Box){box.x + across, box.y + from, 0, to - from});
}

void cages_draw(const Drawing *drawing, const Cages *cages)
{
    const Groups *groups = &drawing->puzzle->groups;
    FOR_EACH_GROUP (cage, groups)
        for (int i = 0; is_cage(cage) && !cages_are_heavy(drawing->puzzle) && i < cage->count; i++)
            for (int way = -1; way <= 1; way += 2) {
                draw_side(drawing, cages, cage, group_cells(groups, cage)[i], way, 0);
                draw_side(drawing, cages, cage, group_cells(groups, cage)[i], 0, way);
            }
    for (int i = 0; i < cages->label_count; i++) {
        Box ink = box_inset(cages->labels[i].clearing, gap_of(drawing));
        set_label(drawing, drawing->page, &cages->labels[i], cages->labels[i].size, ink.x,
                  box_bottom(ink));
    }
}
