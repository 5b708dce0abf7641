#include "print/typeset/decoration.h"

#include "base/units.h"
#include "print/picture/pixels.h"

#include <string.h>

#define ROW_GAP 0.2     /* above a row, and the least between its pictures, in their heights */
#define LEAST_CLEAR 0.5 /* of a frame's width and height */
#define FRAME_GAP 0.02  /* between a frame and what it holds, likewise */
#define SMALLEST_DRAWING (0.6 * INCH)
#define LARGEST_DRAWING (2.1 * INCH) /* beyond which its lines look clumsy */

/* These have no black areas, so all of each can be coloured. */
static const char *const scenes[] = {
    "🐟🐙🐳🐠🐢🐬⛵🐋🦭",  "🦋🌷🐛🌻🐝🐸🌼🍀🌵",
    "🐰🐷🐑🐱🐴🐤🐭🏠🥕", "🚀🌙🛸🤖🪐⭐🌈🎈🪁",
    "🍦🍉🧁🍒🍭🍐🎁🧸🎨", "🐘🐵🦊🦕🐍🦜🐇🐈🍁"};

typedef struct {
    int left, top, right, bottom; /* the last two are just outside it */
} Rectangle;

static bool is_clear(const Pixels *pixels, Rectangle area)
{
    enum { FAINTEST_INK = 24 };
    if (area.left < 0 || area.top < 0 || area.right > pixels->width || area.bottom > pixels->height)
        return false;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++) {
            const guchar *pixel = pixels_at(pixels, x, y);
            int darkness = SAMPLE_FULL - MIN(pixel[0], MIN(pixel[1], pixel[2]));
            if (darkness * pixel[PIXEL_ALPHA] / SAMPLE_FULL >= FAINTEST_INK)
                return false;
        }
    return true;
}

/* It grows from the centre, a side at a time, until each side meets ink. */
static Box clear_middle(const Pixels *pixels)
{
    int x = pixels->width / 2, y = pixels->height / 2;
    Rectangle area = {x, y, x, y}, was = {0};
    while (memcmp(&area, &was, sizeof area) != 0) {
        was = area;
        area.left -= is_clear(pixels, (Rectangle){area.left - 1, area.top, area.left, area.bottom});
        area.right +=
            is_clear(pixels, (Rectangle){area.right, area.top, area.right + 1, area.bottom});
        area.top -= is_clear(pixels, (Rectangle){area.left, area.top - 1, area.right, area.top});
        area.bottom +=
            is_clear(pixels, (Rectangle){area.left, area.bottom, area.right, area.bottom + 1});
    }
    double width = pixels->width, height = pixels->height;
    return (Box){area.left / width, area.top / height, (area.right - area.left) / width,
                 (area.bottom - area.top) / height};
}

static bool read_frame(Decoration *decoration, const char *path, Context *context)
{
    enum { SAMPLES = 600 }; /* along its longer side, so that a thin line is still seen */
    const Picture *frame = decoration->frame = picture_read(path, context);
    if (!frame)
        return false;
    Box box = picture_fit(frame, (Box){0, 0, SAMPLES, SAMPLES});
    g_autoptr(Pixels) pixels = picture_pixels(frame, box.width, box.height, INCH, context);
    if (!pixels || !colour_to_light(pixels, context))
        return false;
    decoration->clear = box_inset(clear_middle(pixels), FRAME_GAP);
    return fmin(decoration->clear.width, decoration->clear.height) >= LEAST_CLEAR ||
           fail_input(at_file(context, path),
                      "this frame leaves no room for puzzles" REMEDY
                      "make its middle white or clear, over half of its width and height");
}

Decoration *decoration_new(const Theme *theme, Context *context)
{
    g_autoptr(Decoration) decoration = g_new(Decoration, 1);
    *decoration =
        (Decoration){.clear = {0, 0, 1, 1},
                     .ornaments = g_ptr_array_new_with_free_func((GDestroyNotify)picture_unref),
                     .has_drawings = theme->ornaments.bundled};
    bool good = !theme->frame.count || read_frame(decoration, theme->frame.paths[0],
                                                  at_origin(context, theme->frame.origin));
    for (int i = 0; i < theme->ornaments.count; i++) {
        Picture *picture =
            picture_read(theme->ornaments.paths[i], at_origin(context, theme->ornaments.origin));
        g_ptr_array_add(decoration->ornaments, picture);
        good &= picture != NULL;
    }
    return good ? g_steal_pointer(&decoration) : NULL;
}

void decoration_free(Decoration *decoration)
{
    if (!decoration)
        return;
    picture_unref(decoration->frame);
    g_ptr_array_unref(decoration->ornaments);
    g_free(decoration);
}

Box decoration_inside(const Decoration *decoration, Box room)
{
    Box clear = decoration->clear;
    return (Box){room.x + clear.x * room.width, room.y + clear.y * room.height,
                 clear.width * room.width, clear.height * room.height};
}

void decoration_draw_frame(const Decoration *decoration, Page *page, Box room)
{
    if (decoration->frame)
        page_picture_stretched(page, decoration->frame, room);
}

Box decoration_cut_row(Box *room, double share)
{
    Box row = cut_bottom(room, share * room->height);
    cut_bottom(room, ROW_GAP * row.height);
    return row;
}

/* As large as fits the box, in its middle. */
static void draw_drawing(const Look *look, Page *page, Box box, DrawingPick pick)
{
    const char *scene = scenes[(size_t)pick.scene % G_N_ELEMENTS(scenes)];
    long index = pick.turn % g_utf8_strlen(scene, -1);
    g_autofree char *text = g_utf8_substring(scene, index, index + 1);
    const Line *line = fonts_line(look->fonts, text, REGULAR);
    Box ink = line->ink;
    double size = fmin(box.width / ink.width, box.height / ink.height);
    guint first = page->items->len;
    if (size >= look->smallest_type)
        page_text(page, line, size, box.x + box.width / 2 - (ink.x + ink.width / 2) * size,
                  box.y + box.height / 2 - (ink.y + ink.height / 2) * size);
    mark_as(look, page, first, READ_AS_DECORATION);
}

static Picture *ornament_at(const Decoration *decoration, int turn)
{
    return decoration->ornaments->pdata[(guint)turn % decoration->ornaments->len];
}

static double width_in_row(const Decoration *decoration, Box row, int turn)
{
    double aspect = decoration->has_drawings ? 1.1 : picture_aspect(ornament_at(decoration, turn));
    return fmin(row.width, aspect * row.height);
}

void decoration_draw_row(const Look *look, const Decoration *decoration, Page *page, Box row,
                         DrawingPick pick)
{
    if (row.height <= 0)
        return;
    int count = 0;
    double spare = row.width;
    while (spare - width_in_row(decoration, row, pick.turn + count) >= count * ROW_GAP * row.height)
        spare -= width_in_row(decoration, row, pick.turn + count++);
    cut_left(&row, count > 1 ? 0 : spare / 2);
    for (Box whole = row; count > 0; count--, pick.turn++) {
        Box box = cut_left(&row, width_in_row(decoration, whole, pick.turn));
        if (decoration->has_drawings) {
            draw_drawing(look, page, box, pick);
        } else {
            Picture *picture = ornament_at(decoration, pick.turn);
            page_picture(page, picture, picture_fit(picture, box), PICTURE_BLACK);
        }
        spare -= cut_left(&row, spare / MAX(count - 1, 1)).width;
    }
}

void decoration_fill(const Look *look, const Decoration *decoration, Page *page, Box box,
                     DrawingPick pick)
{
    double pitch = fmin(fmin(box.width, box.height), (1 + ROW_GAP) * LARGEST_DRAWING);
    if (!decoration->has_drawings || pitch < SMALLEST_DRAWING)
        return;
    int columns = (int)lround(box.width / pitch), rows = (int)lround(box.height / pitch);
    double width = box.width / columns, height = box.height / rows;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++, pick.turn++)
            draw_drawing(
                look, page,
                box_inset((Box){box.x + column * width, box.y + row * height, width, height},
                          ROW_GAP / 2 * fmin(width, height)),
                pick);
}
