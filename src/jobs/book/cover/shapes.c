#include "jobs/book/cover/shapes.h"

#include "print/page/page.h"

Box box_between(Box whole, double top, double bottom)
{
    return (Box){whole.x, top, whole.width, bottom - top};
}

static GArray *path_new(void)
{
    return g_array_new(false, false, sizeof(PathPart));
}

static void add_part(GArray *path, PathVerb verb, const Point *points)
{
    PathPart part = {.verb = verb};
    size_t count = verb == PATH_CURVE ? 3 : verb == PATH_CLOSE ? 0 : 1;
    for (size_t i = 0; i < count; i++) {
        part.points[2 * i] = (float)points[i].x;
        part.points[2 * i + 1] = (float)points[i].y;
    }
    g_array_append_val(path, part);
}

static void add_polygon(GArray *path, const Point *points, int count)
{
    for (int i = 0; i < count; i++)
        add_part(path, i ? PATH_LINE : PATH_MOVE, &points[i]);
    add_part(path, PATH_CLOSE, points);
}

static void fill_path(Page *page, GArray *path, Ink ink)
{
    page->ink = ink;
    page_path(page, path, 0, 0);
}

void shape_polygon(Page *page, const Point *points, int count, Ink ink)
{
    g_autoptr(GArray) path = path_new();
    add_polygon(path, points, count);
    fill_path(page, path, ink);
}

/* Clockwise from the top left. */
static void corners_of(Box box, Point corners[4])
{
    for (int i = 0; i < 4; i++)
        corners[i] =
            (Point){i == 1 || i == 2 ? box_right(box) : box.x, i >= 2 ? box_bottom(box) : box.y};
}

static Point toward(Point from, Point to, double distance)
{
    double share = distance / hypot(to.x - from.x, to.y - from.y);
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

void shape_rounded(Page *page, Box box, double radius, Ink ink)
{
    radius = fmin(radius, fmin(box.width, box.height) / 2);
    if (radius <= 0) {
        page_fill(page, box, ink);
        return;
    }
    double control = radius * 0.4477; /* from the corner, for a quarter circle */
    g_autoptr(GArray) path = path_new();
    Point corners[4];
    corners_of(box, corners);
    for (int i = 0; i < 4; i++) {
        Point corner = corners[i], last = corners[(i + 3) % 4], next = corners[(i + 1) % 4];
        add_part(path, i ? PATH_LINE : PATH_MOVE, (Point[]){toward(corner, last, radius)});
        add_part(path, PATH_CURVE,
                 (Point[]){toward(corner, last, control), toward(corner, next, control),
                           toward(corner, next, radius)});
    }
    add_part(path, PATH_CLOSE, corners);
    fill_path(page, path, ink);
}

void shape_disc(Page *page, Box box, Ink ink)
{
    Point middle = box_middle(box);
    page_disc(page, middle.x, middle.y, box.width / 2, ink, 0, ink);
}

static Point at_angle(Point from, double angle, double distance)
{
    return (Point){from.x + distance * sin(angle), from.y - distance * cos(angle)};
}

void shape_star(Page *page, Box box, int tips, double depth, Ink ink)
{
    int count = 2 * tips;
    g_autofree Point *points = g_new(Point, count);
    for (int i = 0; i < count; i++)
        points[i] = at_angle(box_middle(box), i * G_PI / tips, box.width / 2 * (i % 2 ? depth : 1));
    shape_polygon(page, points, count, ink);
}

/* Where a beam at this angle leaves the box. */
static Point edge_at(Box box, Point from, double angle)
{
    double across = sin(angle) > 0 ? box_right(box) - from.x : from.x - box.x;
    double along = cos(angle) > 0 ? from.y - box.y : box_bottom(box) - from.y;
    return at_angle(
        from, angle,
        fmin(across / fmax(fabs(sin(angle)), 1e-9), along / fmax(fabs(cos(angle)), 1e-9)));
}

void shape_rays(Page *page, Box box, Point from, Ink ink)
{
    enum { RAYS = 14 };
    g_autoptr(GArray) path = path_new();
    Point corners[4];
    corners_of(box, corners);
    for (int ray = 0; ray < RAYS; ray++) {
        double start = (2 * ray + 0.5) * G_PI / RAYS - G_PI, end = start + G_PI / RAYS;
        Point points[2 + 4 + 1] = {from, edge_at(box, from, start)};
        int count = 2;
        for (int i = 0; i < 4; i++) {
            double angle = atan2(corners[i].x - from.x, from.y - corners[i].y);
            if (angle > start && angle < end)
                points[count++] = corners[i];
        }
        points[count++] = edge_at(box, from, end);
        add_polygon(path, points, count);
    }
    fill_path(page, path, ink);
}

void shape_dot_pattern(Page *page, Box box, double pitch, Ink ring, Ink solid, Ink ground)
{
    int columns = MAX((int)(box.width / pitch), 1), rows = MAX((int)(box.height / pitch), 1);
    double across = box.width / columns, down = box.height / rows, radius = 0.2 * pitch;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            page_disc(page, box.x + (column + 0.5) * across, box.y + (row + 0.5) * down, radius,
                      ring, 0.66 * radius, ground);
    for (int row = 1; row < rows; row++)
        for (int column = 1; column < columns; column++)
            page_disc(page, box.x + column * across, box.y + row * down, radius, solid, 0, solid);
}

void shape_square_pattern(Page *page, Box box, double pitch, Ink open, Ink solid, Ink ground)
{
    int columns = MAX((int)(box.width / pitch), 1), rows = MAX((int)(box.height / pitch), 1);
    double across = box.width / columns, down = box.height / rows, side = 0.36 * pitch;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            Point corner = {box.x + column * across, box.y + row * down};
            Box square = box_about((Point){corner.x + across / 2, corner.y + down / 2}, side, side);
            page_fill(page, square, open);
            page_fill(page, box_inset(square, 0.17 * side), ground);
            if (row > 0 && column > 0)
                page_fill(page, box_about(corner, side, side), solid);
        }
}

typedef struct {
    Point about;
    double sine, cosine;
} Turn;

static Point turned(const Turn *turn, Point point)
{
    double x = point.x - turn->about.x, y = point.y - turn->about.y;
    return (Point){turn->about.x + x * turn->cosine - y * turn->sine,
                   turn->about.y + x * turn->sine + y * turn->cosine};
}

static void add_turned_box(GArray *path, const Turn *turn, Box box)
{
    Point corners[4];
    corners_of(box, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = turned(turn, corners[i]);
    add_polygon(path, corners, 4);
}

static void add_turned_path(GArray *path, const Turn *turn, const Item *item)
{
    g_autoptr(GArray) parts = item_path(item);
    for (guint i = 0; i < parts->len; i++) {
        const PathPart *part = &g_array_index(parts, PathPart, i);
        Point points[3];
        for (size_t j = 0; j < G_N_ELEMENTS(points); j++)
            points[j] = turned(
                turn, (Point){item->x + part->points[2 * j], item->y + part->points[2 * j + 1]});
        add_part(path, part->verb, points);
    }
}

static void add_turned_frame(GArray *path, const Turn *turn, const Item *item)
{
    Box room = item_ink(item);
    add_turned_box(path, turn, cut_top(&room, item->box.pen));
    add_turned_box(path, turn, cut_bottom(&room, item->box.pen));
    add_turned_box(path, turn, cut_left(&room, item->box.pen));
    add_turned_box(path, turn, cut_right(&room, item->box.pen));
}

static void add_turned_rule(GArray *path, const Turn *turn, const Item *item)
{
    Point from = turned(turn, (Point){item->x, item->y});
    Point to = turned(turn, (Point){item->x + item->box.width, item->y + item->box.height});
    double across = atan2(to.y - from.y, to.x - from.x), half = item->box.pen / 2;
    Point corners[] = {at_angle(from, across, half), at_angle(to, across, half),
                       at_angle(to, across, -half), at_angle(from, across, -half)};
    add_polygon(path, corners, 4);
}

void shape_place_turned(Page *page, Page *other, Point about, double degrees)
{
    Turn turn = {about, sin(degrees * G_PI / 180), cos(degrees * G_PI / 180)};
    page_outline_text(other);
    for (guint i = 0; i < other->items->len; i++) {
        const Item *item = page_item(other, i);
        if (item->kind == ITEM_DISC) {
            Point at = turned(&turn, (Point){item->x, item->y});
            page_disc(page, at.x, at.y, item->disc.radius, item->ink, item->disc.core_radius,
                      item->disc.core);
            continue;
        }
        g_autoptr(GArray) path = path_new();
        if (item->kind == ITEM_PATH)
            add_turned_path(path, &turn, item);
        else if (item->kind == ITEM_FRAME)
            add_turned_frame(path, &turn, item);
        else if (item->kind == ITEM_RULE)
            add_turned_rule(path, &turn, item);
        else
            add_turned_box(path, &turn, item_ink(item));
        fill_path(page, path, item->ink);
    }
}
