#include "support/pixels.h"

#include "print/picture/bitmap.h"
#include <cairo-ft.h>
#include <hb.h>
#include <math.h>

enum { DPI = 300, LEAST_SIDE = 150, GLYPH_CANVAS = 160 };

/* Each pixel is `step` bytes, of which the second is its green. */
static Picture picture_of(const uint8_t *row, int width, int height, int step, int stride)
{
    Picture picture = {width, height, g_malloc0_n((gsize)width, (gsize)height),
                       g_malloc0_n((gsize)width, (gsize)height)};
    uint8_t *dark = picture.dark, *grey = picture.grey;
    for (int y = 0; y < height; y++, row += stride)
        for (int x = 0; x < width; x++) {
            int green = row[step * x + 1];
            *dark++ = green < 140;
            *grey++ = green >= 140 && green < 205;
        }
    return picture;
}

bool shape_in(const Picture *picture, Area within, Shape *shape)
{
    Area ink = {within.right, within.bottom, -1, -1};
    for (int y = within.top; y <= within.bottom; y++)
        for (int x = within.left; x <= within.right; x++)
            if (dark_at(picture, x, y))
                ink = (Area){MIN(ink.left, x), MIN(ink.top, y), MAX(ink.right, x),
                             MAX(ink.bottom, y)};
    double width = ink.right - ink.left + 1, height = ink.bottom - ink.top + 1;
    *shape = (Shape){.aspect = width / height};
    for (int y = 0; y < 4 * ROWS; y++)
        for (int x = 0; x < 4 * COLUMNS; x++)
            shape->ink[y / 4][x / 4] +=
                dark_at(picture, ink.left + (x + 0.5) * width / (4 * COLUMNS),
                        ink.top + (y + 0.5) * height / (4 * ROWS)) /
                16.0;
    return ink.right >= 0;
}

static unsigned tabular_digit(const char *path, int digit)
{
    static const hb_feature_t features[] = {{HB_TAG('l', 'n', 'u', 'm'), 1, 0, 1},
                                            {HB_TAG('t', 'n', 'u', 'm'), 1, 0, 1}};
    hb_blob_t *file = keep(hb_blob_create_from_file(path), (GDestroyNotify)hb_blob_destroy);
    hb_face_t *face = keep(hb_face_create(file, 0), (GDestroyNotify)hb_face_destroy);
    hb_buffer_t *buffer = keep(hb_buffer_create(), (GDestroyNotify)hb_buffer_destroy);
    hb_buffer_add_utf8(buffer, format("%d", digit), 1, 0, 1);
    hb_buffer_set_direction(buffer, HB_DIRECTION_LTR);
    hb_font_t *font = hb_font_create(face);
    hb_shape(font, buffer, features, G_N_ELEMENTS(features));
    hb_font_destroy(font);
    return hb_buffer_get_glyph_infos(buffer, NULL)->codepoint;
}

/* The models are drawn straight from the font files, by no code of the program's. */
void draw_models(const char *font, Shape models[2][MAX_SIZE + 1])
{
    for (int bold = 0; bold < 2; bold++) {
        const char *stem =
            *font == '/' ? font : format("%s/fonts/%s", g_getenv("KROPKI_DATA"), font);
        const char *path = format("%s-%s.ttf", stem, bold ? "Bold" : "Regular");
        FcPattern *pattern =
            FcPatternBuild(NULL, FC_FILE, FcTypeString, path, FC_INDEX, FcTypeInteger, 0, NULL);
        cairo_font_face_t *face = cairo_ft_font_face_create_for_pattern(pattern);
        for (int digit = 0; digit <= MAX_SIZE; digit++) {
            cairo_surface_t *image =
                cairo_image_surface_create(CAIRO_FORMAT_RGB24, GLYPH_CANVAS, GLYPH_CANVAS);
            cairo_t *cairo = cairo_create(image);
            cairo_set_source_rgb(cairo, 1, 1, 1);
            cairo_paint(cairo);
            cairo_set_source_rgb(cairo, 0, 0, 0);
            cairo_set_font_face(cairo, face);
            cairo_set_font_size(cairo, 120);
            cairo_show_glyphs(cairo, &(cairo_glyph_t){tabular_digit(path, digit), 30, 130}, 1);
            cairo_destroy(cairo);
            cairo_surface_flush(image);
            g_auto(Picture) picture =
                picture_of(cairo_image_surface_get_data(image), GLYPH_CANVAS, GLYPH_CANVAS, 4,
                           cairo_image_surface_get_stride(image));
            cairo_surface_destroy(image);
            assert_true(
                shape_in(&picture, (Area){0, 0, GLYPH_CANVAS, GLYPH_CANVAS}, &models[bold][digit]));
        }
        cairo_font_face_destroy(face);
        FcPatternDestroy(pattern);
    }
}

/* Its area, for a height of 1. */
static double weight_of(const Shape *shape)
{
    double ink = 0;
    for (int i = 0; i < ROWS * COLUMNS; i++)
        ink += shape->ink[i / COLUMNS][i % COLUMNS];
    return shape->aspect * ink / (ROWS * COLUMNS);
}

int nearest_digit(const Shape *shape, Shape models[2][MAX_SIZE + 1], int lowest)
{
    double least = INFINITY;
    int best = 0;
    for (int bold = 0; bold < 2; bold++)
        for (int digit = lowest; digit <= MAX_SIZE; digit++) {
            double distance = 100 * pow(shape->aspect - models[bold][digit].aspect, 2);
            for (int i = 0; i < ROWS * COLUMNS; i++)
                distance += pow(shape->ink[i / COLUMNS][i % COLUMNS] -
                                    models[bold][digit].ink[i / COLUMNS][i % COLUMNS],
                                2);
            if (distance < least) {
                least = distance;
                best = digit;
            }
        }
    return best;
}

static void read_digit(const Shape *shape, Shape models[2][MAX_SIZE + 1], Printed *printed,
                       int cell)
{
    int best = nearest_digit(shape, models, 1);
    bool bold = 2 * weight_of(shape) > weight_of(&models[0][best]) + weight_of(&models[1][best]);
    (bold ? &printed->bold : &printed->regular)->digits[cell] = (uint8_t)best;
}

/* A white dot breaks the line and has a rim. A black one is dark well off the line too, with no
 * gap such as a cage's dashes leave. */
static uint8_t read_mark(const Picture *picture, double x, double y, double across_x,
                         double across_y)
{
    if (dark_at(picture, x, y))
        return dark_at(picture, x + 0.1 * across_x, y + 0.1 * across_y) &&
                       dark_at(picture, x - 0.1 * across_x, y - 0.1 * across_y) &&
                       dark_at(picture, x + 0.062 * across_x, y + 0.062 * across_y)
                   ? MARK_BLACK
                   : MARK_BLANK;
    for (int step = 8; step < 18; step++)
        if (dark_at(picture, x + step * across_x / 100, y + step * across_y / 100))
            return MARK_WHITE;
    return MARK_UNKNOWN;
}

/* Just inside the top of the frame there is nothing but the upright lines. 0 if it is no grid. */
static int count_columns(const Picture *picture, Area frame, double *pen)
{
    int thickness = 0, lines = 0, side = frame.right - frame.left;
    while (thickness < side && dark_at(picture, frame.left + thickness, frame.top + side / 19.0))
        thickness++;
    for (int x = frame.left; x <= frame.right; x++) {
        if (!dark_at(picture, x, frame.top + 1))
            return 0;
        lines += dark_at(picture, x, frame.top + thickness + 2) &&
                 (x == frame.left || !dark_at(picture, x - 1, frame.top + thickness + 2));
    }
    *pen = thickness;
    return lines > MIN_SIZE && lines <= MAX_SIZE + 1 ? lines - 1 : 0;
}

static void read_grid(const Picture *picture, const GArray *patches, Area frame,
                      Shape models[2][MAX_SIZE + 1], GArray *grids)
{
    double pen = 0;
    Printed printed = {.size = count_columns(picture, frame, &pen)};
    if (!printed.size)
        return;
    double side = (frame.right - frame.left + 1 - pen) / printed.size;
    Lattice lattice = {picture, printed.size, frame.left + pen / 2, frame.top + pen / 2, side};
    Area digits[MAX_CELLS];
    for (int cell = 0; cell < printed.size * printed.size; cell++) {
        int row = cell / printed.size, column = cell % printed.size;
        double x = lattice.x + column * side, y = lattice.y + row * side;
        if (column + 1 < printed.size)
            printed.right[cell] = read_mark(picture, x + side, y + side / 2, side, 0);
        if (row + 1 < printed.size)
            printed.below[cell] = read_mark(picture, x + side / 2, y + side, 0, side);
        digits[cell] = (Area){(int)(x + 0.22 * side), (int)(y + 0.22 * side),
                              (int)(x + 0.78 * side), (int)(y + 0.78 * side)};
    }
    read_clues(&lattice, patches, models, &printed, digits);
    for (int cell = 0; cell < printed.size * printed.size; cell++) {
        Shape shape;
        if (shape_in(picture, digits[cell], &shape))
            read_digit(&shape, models, &printed, cell);
    }
    g_array_append_val(grids, printed);
}

/* The bounds of the patch of ink at a pixel, which is marked as seen. */
static Area flood(const Picture *picture, int start, GArray *stack)
{
    Area area = {start % picture->width, start / picture->width, 0, 0};
    picture->dark[start] = 2;
    g_array_append_val(stack, start);
    while (stack->len) {
        int at = g_array_index(stack, int, --stack->len), x = at % picture->width,
            y = at / picture->width;
        area = (Area){MIN(area.left, x), MIN(area.top, y), MAX(area.right, x), MAX(area.bottom, y)};
        const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            int next = at + steps[i][0] + steps[i][1] * picture->width;
            if (dark_at(picture, x + steps[i][0], y + steps[i][1]) && picture->dark[next] == 1) {
                picture->dark[next] = 2;
                g_array_append_val(stack, next);
            }
        }
    }
    return area;
}

/* Where a tool can, it writes a JPEG: packing a PNG takes far longer than drawing the page. */
Picture rasterise(const char *path, int page)
{
    const char *image = "raster.jpg";
    if (g_str_has_suffix(path, ".pdf"))
        ok("pdftocairo -jpeg -gray -jpegopt quality=100 -r %d -f %d -l %d -singlefile '%s' raster",
           DPI, page, page, path);
    else if (g_str_has_suffix(path, ".eps"))
        ok("gs -q -dEPSCrop -sDEVICE=jpeggray -dJPEGQ=100 -dTextAlphaBits=4 -dGraphicsAlphaBits=4 "
           "-r%d -o "
           "raster.jpg '%s'",
           DPI, path);
    else if (g_str_has_suffix(path, ".svg"))
        ok("rsvg-convert -d %d -p %d -b white '%s' > %s", DPI, DPI, path, image = "raster.png");
    else
        image = path;
    g_autoptr(GMappedFile) file = g_mapped_file_new(image, false, NULL);
    assert_non_null(file);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    g_autoptr(Pixels) pixels = bitmap_decode(bytes, new_context());
    return picture_of(pixels->samples, pixels->width, pixels->height, PIXEL_BYTES,
                      PIXEL_BYTES * pixels->width);
}

GArray *read_back(const char *path, int page, const char *font)
{
    Shape models[2][MAX_SIZE + 1];
    draw_models(font, models);
    g_auto(Picture) picture = rasterise(path, page);
    GArray *grids = keep(g_array_new(false, false, sizeof(Printed)), (GDestroyNotify)g_array_unref);
    g_autoptr(GArray) stack = g_array_new(false, false, sizeof(int));
    g_autoptr(GArray) patches = g_array_new(false, false, sizeof(Area));
    for (int at = 0; at < picture.width * picture.height; at++)
        if (picture.dark[at] == 1)
            g_array_append_vals(patches, (Area[]){flood(&picture, at, stack)}, 1);
    for (guint i = 0; i < patches->len; i++) {
        Area area = g_array_index(patches, Area, i);
        if (area.right - area.left > LEAST_SIDE &&
            ABS(area.right - area.left - area.bottom + area.top) <= 2)
            read_grid(&picture, patches, area, models, grids);
    }
    return grids;
}

bool printed_matches(const Printed *printed, const Graded *graded, bool answer)
{
    const Puzzle *puzzle = &graded->puzzle;
    bool same = printed->size == puzzle->rules.size, has_clues = !answer;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        has_clues |= printed->right[cell] > MARK_BLANK || printed->below[cell] > MARK_BLANK ||
                     printed->walls[cell] || printed->stems[cell];
    same &= !has_clues || groups_match(printed, puzzle);
    for (int cell = 0; same && cell < printed->size * printed->size; cell++)
        same = (!has_clues || (printed->right[cell] == puzzle->right[cell] &&
                               printed->below[cell] == puzzle->below[cell])) &&
               printed->bold.digits[cell] == puzzle->givens.digits[cell] &&
               printed->regular.digits[cell] ==
                   (answer && !puzzle->givens.digits[cell] ? graded->solution.digits[cell] : 0);
    return same;
}

void assert_printed(const GArray *grids, guint index, const Graded *graded, bool answer)
{
    assert_in_range(index + 1, 1, grids->len);
    const Printed *printed = &g_array_index(grids, Printed, index);
    if (!printed_matches(printed, graded, answer))
        fail_msg("grid %u reads as size %d, bold %s, regular %s; its solution is %s", index,
                 printed->size, grid_text(&printed->bold, printed->size).text,
                 grid_text(&printed->regular, printed->size).text,
                 grid_text(&graded->solution, graded->puzzle.rules.size).text);
}

void assert_has_grid(const char *path, int page, const char *font, const Graded *graded,
                     bool answer)
{
    GArray *grids = read_back(path, page, font);
    for (guint i = 0; i < grids->len; i++)
        if (printed_matches(&g_array_index(grids, Printed, i), graded, answer))
            return;
    fail_msg("page %d of %s, in %s, lacks the %s", page, path, font, answer ? "answer" : "puzzle");
}

double pictures_differ(const char *image_a, const char *image_b)
{
    g_auto(Picture) one = rasterise(image_a, 0), other = rasterise(image_b, 0);
    const Picture pictures[] = {one, other};
    assert_int_equal(pictures[0].width, pictures[1].width);
    double dark = 0, alone = 0;
    for (int side = 0; side < 2; side++)
        for (int at = 0; at < pictures[side].width * pictures[side].height; at++) {
            int x = at % pictures[side].width, y = at / pictures[side].width;
            bool near = !pictures[side].dark[at];
            for (int i = 0; i < 9 && !near; i++) {
                int dx = i % 3 - 1, dy = i / 3 - 1;
                near = dark_at(&pictures[!side], x + dx, y + dy);
            }
            dark += pictures[side].dark[at];
            alone += !near;
        }
    return alone / dark;
}
