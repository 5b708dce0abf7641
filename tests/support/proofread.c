#include "support/proofread.h"

#include "print/page/page.h"
#include "support/harness.h"

#define SLACK 0.01          /* positions are kept as floats */
#define PROBE_PITCH 0.4     /* along the outline of a letter, in points */
#define LEAST_CONTRAST 0.18 /* of lightness, from 0 to 1 */

enum { CURVE_STEPS = 4, PROBES_FOR_A_TOUCH = 2 };

typedef struct {
    double x, y;
} Spot;

typedef struct {
    Spot from, to;
} Edge;

/* An item, with the edges of its path or letters once they are needed. */
typedef struct {
    const Item *item;
    Box box;
    GArray *edges;
} Shape;

/* The paper round a dot is no ink, but it hides what lies under it. */
static Shape shape_of(const Item *item)
{
    Box middle = {item->x, item->y, 0, 0};
    return (Shape){item, item->kind == ITEM_DISC ? box_inset(middle, -item->disc.radius)
                                                 : item_ink(item)};
}

static bool meet(Box a, Box b)
{
    return a.x + SLACK < box_right(b) && b.x + SLACK < box_right(a) &&
           a.y + SLACK < box_bottom(b) && b.y + SLACK < box_bottom(a);
}

static bool holds(Box outer, Box inner)
{
    return inner.x > outer.x - SLACK && box_right(inner) < box_right(outer) + SLACK &&
           inner.y > outer.y - SLACK && box_bottom(inner) < box_bottom(outer) + SLACK;
}

static void add_edge(GArray *edges, Spot *pen, Spot to)
{
    g_array_append_vals(edges, &(Edge){*pen, to}, 1);
    *pen = to;
}

static void add_curve(GArray *edges, Spot *pen, const Spot *points)
{
    Spot start = *pen;
    for (int step = 1; step <= CURVE_STEPS; step++) {
        double t = (double)step / CURVE_STEPS, u = 1 - t;
        double a = u * u * u, b = 3 * u * u * t, c = 3 * u * t * t, d = t * t * t;
        add_edge(edges, pen,
                 (Spot){a * start.x + b * points[0].x + c * points[1].x + d * points[2].x,
                        a * start.y + b * points[0].y + c * points[1].y + d * points[2].y});
    }
}

static void add_path(GArray *edges, const Item *item)
{
    g_autoptr(GArray) path = item_path(item);
    Spot pen = {0}, start = {0};
    for (guint i = 0; i < path->len; i++) {
        const PathPart *part = &g_array_index(path, PathPart, i);
        Spot points[3];
        for (size_t j = 0; j < G_N_ELEMENTS(points); j++)
            points[j] = (Spot){item->x + part->points[2 * j], item->y + part->points[2 * j + 1]};
        if (part->verb == PATH_MOVE || part->verb == PATH_BOX)
            pen = start = points[0];
        if (part->verb == PATH_LINE)
            add_edge(edges, &pen, points[0]);
        if (part->verb == PATH_CURVE)
            add_curve(edges, &pen, points);
        if (part->verb == PATH_BOX) {
            add_edge(edges, &pen, (Spot){points[1].x, points[0].y});
            add_edge(edges, &pen, points[1]);
            add_edge(edges, &pen, (Spot){points[0].x, points[1].y});
        }
        if (part->verb == PATH_CLOSE || part->verb == PATH_BOX)
            add_edge(edges, &pen, start);
    }
}

static const GArray *edges_of(Shape *shape)
{
    if (shape->edges)
        return shape->edges;
    shape->edges = g_array_new(false, false, sizeof(Edge));
    g_autoptr(Page) scrap = page_new(0, 0);
    if (shape->item->kind == ITEM_TEXT) {
        g_array_append_vals(scrap->items, shape->item, 1);
        page_outline_text(scrap);
    }
    add_path(shape->edges, scrap->items->len ? page_item(scrap, 0) : shape->item);
    return shape->edges;
}

static bool winds_round(const GArray *edges, Spot spot)
{
    int turns = 0;
    for (guint i = 0; i < edges->len; i++) {
        Edge edge = g_array_index(edges, Edge, i);
        if ((edge.from.y <= spot.y) == (edge.to.y <= spot.y))
            continue;
        double share = (spot.y - edge.from.y) / (edge.to.y - edge.from.y);
        if (edge.from.x + share * (edge.to.x - edge.from.x) > spot.x)
            turns += edge.to.y > edge.from.y ? 1 : -1;
    }
    return turns != 0;
}

static Box inside_frame(const Shape *frame)
{
    return box_inset(frame->box, frame->item->box.pen);
}

/* The ink that a shape lays on a spot, or NULL. */
static const Ink *ink_at(Shape *shape, Spot spot)
{
    const Item *item = shape->item;
    Box point = {spot.x, spot.y, 0, 0};
    if (!holds(shape->box, point))
        return NULL;
    double x = spot.x - item->x, y = spot.y - item->y;
    switch (item->kind) {
    case ITEM_RULE: {
        double off = fabs(x * item->box.height - y * item->box.width);
        return off < item->box.pen / 2 * hypotf(item->box.width, item->box.height) ? &item->ink
                                                                                   : NULL;
    }
    case ITEM_FRAME:
        return holds(inside_frame(shape), point) ? NULL : &item->ink;
    case ITEM_DISC:
        return hypot(x, y) < item->disc.core_radius ? &item->disc.core
               : hypot(x, y) < item->disc.radius    ? &item->ink
                                                    : NULL;
    case ITEM_TEXT:
    case ITEM_PATH:
        return winds_round(edges_of(shape), spot) ? &item->ink : NULL;
    default:
        return &item->ink;
    }
}

static double lightness(Ink ink)
{
    double rgb[3];
    ink_to_rgb(ink, rgb);
    return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
}

static bool is_lost_on(Ink ink, Ink ground)
{
    return fabs(lightness(ink) - lightness(ground)) < LEAST_CONTRAST;
}

static const char *line_words(const Line *line)
{
    GString *words = g_string_new("");
    for (int i = 0; i < line->count; i++)
        g_string_append_len(words, line->glyphs[i].text, line->glyphs[i].text_length);
    return keep(g_string_free(words, false), g_free);
}

static const char *name_of(const Item *item)
{
    static const char *const names[] = {
        [ITEM_RULE] = "a line", [ITEM_FRAME] = "a frame", [ITEM_FILL] = "a panel",
        [ITEM_DISC] = "a disc", [ITEM_PATH] = "a shape",  [ITEM_PICTURE] = "a picture"};
    return item->kind == ITEM_TEXT ? format("\"%s\"", line_words(item->text.line))
                                   : names[item->kind];
}

/* A diagram strikes a pencil mark through its middle. */
static bool strikes_out(const Shape *rule, const Shape *text)
{
    return rule == text + 1 && rule->item->kind == ITEM_RULE && text->item->text.line->count == 1 &&
           rule->item->box.width > 0 && rule->item->box.height < 0;
}

/* A playful title is set letter by letter, and its letters may lean on each other. */
static bool are_neighbours(const Shape *one, const Shape *other)
{
    return (one == other + 1 || other == one + 1) && other->item->kind == ITEM_TEXT &&
           ink_has_colour(one->item->ink) && one->item->text.line->count == 1 &&
           other->item->text.line->count == 1;
}

/* The shapes that may show under or over a text, topmost first. */
static GPtrArray *shapes_near(Shape *shapes, guint count, const Shape *text)
{
    GPtrArray *near = g_ptr_array_new();
    for (guint i = count; i-- > 0;) {
        Shape *shape = &shapes[i];
        if (shape == text || !meet(shape->box, text->box) || strikes_out(shape, text) ||
            are_neighbours(text, shape) ||
            (shape->item->kind == ITEM_FRAME && holds(inside_frame(shape), text->box)))
            continue;
        g_ptr_array_add(near, shape);
        if (shape->item->kind == ITEM_FILL && holds(shape->box, text->box))
            break;
    }
    return near;
}

/* Whether a spot of a text is spoilt, and if so by which shape: NULL for the bare paper. */
static bool is_spoilt(const Shape *text, const GPtrArray *near, Spot spot, const Shape **by)
{
    for (guint i = 0; i < near->len; i++) {
        const Ink *ink = ink_at(near->pdata[i], spot);
        if (!ink)
            continue;
        *by = near->pdata[i];
        ItemKind kind = (*by)->item->kind;
        return *by > text || kind == ITEM_TEXT || kind == ITEM_PICTURE ||
               is_lost_on(text->item->ink, *ink);
    }
    *by = NULL;
    return is_lost_on(text->item->ink, INK_PAPER);
}

static const char *find_spoiler(Shape *text, const GPtrArray *near)
{
    if (near->len == 0 && !is_lost_on(text->item->ink, INK_PAPER))
        return NULL;
    const GArray *edges = edges_of(text);
    int spoilt = 0;
    double along = 0, pitch = fmax(PROBE_PITCH, text->item->text.size / 30);
    for (guint i = 0; i < edges->len; i++) {
        Edge edge = g_array_index(edges, Edge, i);
        Spot run = {edge.to.x - edge.from.x, edge.to.y - edge.from.y};
        double length = hypot(run.x, run.y);
        while (along < length) {
            Spot spot = {edge.from.x + run.x * along / length,
                         edge.from.y + run.y * along / length};
            const Shape *by = NULL;
            if (is_spoilt(text, near, spot, &by) && ++spoilt == PROBES_FOR_A_TOUCH)
                return format("%s %s", by > text ? "is under" : "is lost on",
                              by ? name_of(by->item) : "the paper");
            along += pitch;
        }
        along -= length;
    }
    return NULL;
}

static bool starts_within_a_word(const Line *line)
{
    const char *start = line->glyphs->text;
    return start > line->text && g_unichar_isalnum(g_utf8_get_char(start)) &&
           g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(start)));
}

static const char *judge_text(const Page *page, Shape *shapes, Shape *text,
                              const char *const *may_break)
{
    if (!holds((Box){0, 0, page->width, page->height}, text->box))
        return "runs off the page";
    const Line *line = text->item->text.line;
    while (may_break && *may_break && !strstr(line->text, *may_break))
        may_break++;
    if (starts_within_a_word(line) && !(may_break && *may_break))
        return "is the end of a broken word";
    g_autoptr(GPtrArray) near = shapes_near(shapes, page->items->len, text);
    return find_spoiler(text, near);
}

/* The frame of a grid, a QR code or a picture. */
static bool is_figure(const Item *item)
{
    return item->kind == ITEM_FRAME || item->kind == ITEM_PICTURE ||
           (item->kind == ITEM_PATH && item->module > 0);
}

static const char *judge_figure(const Shape *shapes, const Shape *figure)
{
    for (const Shape *other = shapes; other < figure; other++)
        if (is_figure(other->item) && meet(other->box, figure->box) &&
            !holds(other->box, figure->box) && !holds(figure->box, other->box))
            return format("runs into %s", name_of(other->item));
    return NULL;
}

const char *proofread(const Page *page, const char *const *may_break)
{
    guint count = page->items->len;
    g_autofree Shape *shapes = g_new(Shape, count);
    for (guint i = 0; i < count; i++)
        shapes[i] = shape_of(page_item(page, i));
    const char *fault = NULL;
    for (guint i = 0; i < count && !fault; i++) {
        const Item *item = shapes[i].item;
        if (item->kind == ITEM_TEXT && item->text.line->count > 0)
            fault = judge_text(page, shapes, &shapes[i], may_break);
        else if (is_figure(item))
            fault = judge_figure(shapes, &shapes[i]);
        if (fault)
            fault = format("%s at %.0f,%.0f %s", name_of(item), item->x, item->y, fault);
    }
    for (guint i = 0; i < count; i++)
        if (shapes[i].edges)
            g_array_unref(shapes[i].edges);
    return fault;
}
