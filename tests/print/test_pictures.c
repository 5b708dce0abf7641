/* Pictures on pages, in every format, read back by other programs. */
#include "print/page/digest.h"
#include "print/render/render.h"
#include "support/harness.h"

#define SVG(body)                                                                                  \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "          \
    "viewBox='0 0 40 10'>" body "</svg>"
/* Four squares in a row: red, black, clear and blue. */
#define FLAG                                                                                       \
    SVG("<rect width='10' height='10' fill='red'/><rect x='10' width='10' height='10'/>"           \
        "<rect x='30' width='10' height='10' fill='blue'/>")

enum { RED = 0xff0000, BLACK = 0, WHITE = 0xffffff, BLUE = 0x0000ff };

static const Rendering press = {.format = FILE_PDF, .condition = "CGATS TR 001"};

static Picture *picture_at(const char *path)
{
    Context *context = new_context();
    Picture *picture = picture_read(path, context);
    assert_string_equal(first_error(context), "");
    return keep(picture, (GDestroyNotify)picture_unref);
}

static void write_flags(void)
{
    write_file("flag.svg", FLAG);
    ok("rsvg-convert -w 400 flag.svg -o flag.png && rsvg-convert -f pdf flag.svg -o flag.pdf && "
       "pdftoppm -jpeg -singlefile -scale-to 400 flag.pdf flag");
}

static Document *new_document(void)
{
    const FontChoice inter = {.names = (const char *[]){"inter"}, .count = 1};
    Fonts *fonts = fonts_new((FontChoice[]){inter, inter, inter}, new_context());
    keep(fonts, (GDestroyNotify)fonts_unref);
    return keep(document_new(fonts, "Pictures", NULL), (GDestroyNotify)document_unref);
}

/* One page, which the picture fills. */
static Document *showing(const char *path, double width, double height, PictureInks inks)
{
    Document *document = new_document();
    page_picture(document_add(document, page_new(width, height)), picture_at(path),
                 (Box){0, 0, width, height}, inks);
    return document;
}

static void save(const Document *document, Rendering rendering, const char *path)
{
    Context *context = new_context();
    g_autoptr(GBytes) bytes = rendering.format == FILE_PDF
                                  ? render_document(document, &rendering, context)
                                  : render_page(document, 0, &rendering, context);
    assert_string_equal(first_error(context), "");
    assert_true(g_file_set_contents(path, g_bytes_get_data(bytes, NULL),
                                    (gssize)g_bytes_get_size(bytes), NULL));
}

/* The place is given as shares of the width and height. */
static void assert_colour(const char *path, double x, double y, int rgb)
{
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_file(path, NULL);
    const guchar *pixel =
        gdk_pixbuf_read_pixels(image) +
        (size_t)(y * gdk_pixbuf_get_height(image)) * gdk_pixbuf_get_rowstride(image) +
        (size_t)(x * gdk_pixbuf_get_width(image)) * gdk_pixbuf_get_n_channels(image);
    for (int i = 0; i < 3; i++)
        assert_near(pixel[i], rgb >> (16 - 8 * i) & 255, 12);
}

static void assert_flag(const char *path)
{
    static const int colours[] = {RED, BLACK, WHITE, BLUE};
    for (int i = 0; i < 4; i++)
        assert_colour(path, (i + 0.5) / 4, 0.5, colours[i]);
}

/* The page's four plates, as Ghostscript makes them: four bytes for each point. */
static const guchar *plates(const char *pdf, gsize *length)
{
    char *samples = NULL;
    ok("gs -q -sDEVICE=pamcmyk32 -r72 -o - %s | sed '1,/^ENDHDR/d' > plates", pdf);
    assert_true(g_file_get_contents("plates", &samples, length, NULL));
    return keep(samples, g_free);
}

TEST(every_kind_shows_in_every_format)
{
    write_flags();
    static const char *const sources[] = {"flag.svg", "flag.png", "flag.jpg"};
    for (size_t i = 0; i < G_N_ELEMENTS(sources); i++) {
        Document *document = showing(sources[i], 200, 50, PICTURE_COLOUR);
        save(document, (Rendering){.format = FILE_PNG, .resolution = 72}, "out.png");
        save(document, (Rendering){.format = FILE_JPEG, .resolution = 144}, "out.jpg");
        save(document, (Rendering){.format = FILE_SVG}, "out.svg");
        save(document, (Rendering){.format = FILE_SVG}, "again.svg");
        save(document, (Rendering){.format = FILE_EPS}, "out.eps");
        save(document, press, "out.pdf");
        save(document, press, "again.pdf");
        ok("cmp out.svg again.svg && cmp out.pdf again.pdf && ! grep -a Fallback out.eps");
        ok("rsvg-convert out.svg -o svg.png && gs -q -dEPSCrop -sDEVICE=png16m -o eps.png out.eps");
        assert_flag("out.png");
        assert_flag("out.jpg");
        assert_flag("svg.png");
        assert_flag("eps.png");
        assert_near(picture_dpi(picture_at("out.jpg"), 200, 50), 144, 0.01);
    }
}

TEST(a_picture_is_cropped_about_its_centre_or_fitted)
{
    write_flags();
    for (int i = 0; i < 2; i++) {
        Document *document = showing(i ? "flag.svg" : "flag.png", 72, 72, PICTURE_COLOUR);
        save(document, (Rendering){.format = FILE_PNG, .resolution = 72}, "out.png");
        assert_colour("out.png", 0, 0, BLACK);
        assert_colour("out.png", 0.45, 0.99, BLACK);
        assert_colour("out.png", 0.55, 0.5, WHITE);
        assert_colour("out.png", 0.99, 0.5, WHITE);
        assert_true(item_picture_dpi(page_item(document_page(document, 0), 0)) ==
                    (i ? INFINITY : 100));
    }
    Box fitted = picture_fit(picture_at("flag.png"), (Box){10, 10, 100, 100});
    assert_memory_equal(&fitted, (&(Box){10, 47.5, 100, 25}), sizeof fitted);
}

TEST(a_black_picture_is_grey_and_embedded_once)
{
    write_flags();
    Document *document = new_document();
    for (int i = 1; i <= 5; i++)
        page_picture(document_add(document, page_new(400, 400)), picture_at("flag.svg"),
                     (Box){20, 20, 40 * i, 10 * i}, PICTURE_BLACK);
    save(document, press, "out.pdf");
    assert_says(ok("pdfimages -list -f 5 out.pdf"), "gray*1200");
    const char *file = ok("qpdf --check out.pdf >&2 && grep -a '^[/%%]' out.pdf | tr -cd '\\n -~'");
    assert_says(file, "%PDF-1.3*+00'00'");
    assert_string_equal(ok("grep -ac 'Subtype /Image' out.pdf"), "1\n");
    ok("! grep -aE 'SMask|ICCBased|DeviceRGB' out.pdf");
}

TEST(colour_stays_within_the_ink_limit)
{
    write_file("dark.svg",
               SVG("<linearGradient id='g'><stop stop-color='#006'/><stop offset='.3'/>"
                   "<stop offset='.6' stop-color='#500'/><stop offset='1' stop-color='#040'/>"
                   "</linearGradient><rect width='40' height='10' fill='url(#g)'/>"));
    save(showing("dark.svg", 200, 50, PICTURE_COLOUR), press, "out.pdf");
    assert_says(ok("pdfimages -list out.pdf"), "cmyk");
    gsize length = 0;
    const guchar *ink = plates("out.pdf", &length);
    int most = 0;
    for (gsize i = 0; i < length; i += 4)
        most = MAX(most, ink[i] + ink[i + 1] + ink[i + 2] + ink[i + 3]);
    assert_in_range(most, 230 * 255 / 100, MOST_INK_PERCENT * 255 / 100);
}

TEST(what_is_clear_takes_the_backing_ink)
{
    write_flags();
    for (PictureInks inks = PICTURE_BLACK; inks <= PICTURE_COLOUR; inks++) {
        Document *document = new_document();
        page_picture_on(document_add(document, page_new(200, 50)), picture_at("flag.png"),
                        (Box){0, 0, 200, 50}, inks, (Ink){100, 60, 0, 20});
        save(document, press, "out.pdf");
        gsize length = 0;
        const size_t in_third_square = 25 * 200 + 125;
        assert_memory_equal(plates("out.pdf", &length) + 4 * in_third_square,
                            ((guchar[]){255, 153, 0, 51}), 4);
    }
}

TEST(a_photograph_is_turned_as_its_camera_says)
{
    write_flags();
    ok("{ printf '\\xff\\xd8\\xff\\xe1\\0\\x22Exif\\0\\0MM\\0*\\0\\0\\0\\x08\\0\\x01"
       "\\x01\\x12\\0\\x03\\0\\0\\0\\x01\\0\\x06\\0\\0\\0\\0\\0\\0'; tail -c +3 flag.jpg; } > "
       "turned.jpg");
    assert_near(picture_aspect(picture_at("turned.jpg")), 0.25, 0.01);
    save(showing("turned.jpg", 50, 200, PICTURE_COLOUR),
         (Rendering){.format = FILE_PNG, .resolution = 72}, "out.png");
    assert_colour("out.png", 0.5, 0.1, RED);
    assert_colour("out.png", 0.5, 0.9, BLUE);
}

TEST(an_embedded_profile_is_used)
{
    g_autofree char *profile = g_strdup(ok("base64 -w0 /usr/share/color/icc/ghostscript/a98.icc"));
    g_autoptr(GdkPixbuf) image = gdk_pixbuf_new(GDK_COLORSPACE_RGB, false, 8, 10, 10);
    gdk_pixbuf_fill(image, 0xb06060ff);
    assert_true(gdk_pixbuf_save(image, "wide.jpg", "jpeg", NULL, "icc-profile", profile, NULL));
    save(showing("wide.jpg", 10, 10, PICTURE_COLOUR),
         (Rendering){.format = FILE_PNG, .resolution = 72}, "out.png");
    assert_colour("out.png", 0.5, 0.5, 0xc76060);
}

TEST(bad_pictures_are_refused)
{
    static const struct {
        const char *making, *words;
    } cases[] = {
        {"true", "cannot open*check the name"},
        {"mkdir bad", "not a file"},
        {"touch bad", "not a PNG, JPEG or SVG"},
        {"cp flag.pdf bad", "not a PNG, JPEG or SVG*export"},
        {"truncate -s 101M bad", "over the limit of 100 MB"},
        {"head -c 20 flag.png > bad", "damaged*export it again"},
        {"head -c -40 flag.png > bad", "damaged*end is missing"},
        {"head -c -200 flag.jpg > bad", "damaged*end is missing"},
        {"{ head -c 90 flag.png; printf xxxx; tail -c +95 flag.png; } > bad", "damaged"},
        {"head -c -9 flag.svg > bad", "SVG cannot be drawn*export"},
        {"sed 's/viewBox/x/' flag.svg > bad", "no usable size*viewBox"},
        {"rsvg-convert -w 30001 -h 1 flag.svg -o bad", "30001×1 pixels is over the limit"},
        {"LC_ALL=C sed 's/\\xff\\xc0\\x00\\x11\\x08..../\\xff\\xc0\\x00\\x11\\x08N N /' flag.jpg > "
         "bad",
         "20000×20000 pixels is over the limit*smaller copy"},
        {"rsvg-convert -w 30001 -h 1 flag.svg | base64 -w0 | sed 's|.*|<svg><image "
         "href=\"data:image/png;base64,&\"/></svg>|' > bad",
         "over the limit"},
    };
    write_flags();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Context *context = new_context();
        ok("rm -rf bad; %s", cases[i].making);
        assert_null(picture_read("bad", context));
        assert_says(first_error(context), format("bad*%s", cases[i].words));
    }
}

TEST(an_svg_uses_no_other_file_and_no_font)
{
    write_flags();
    g_autofree char *folder = g_get_current_dir();
    write_file("links.svg",
               format(SVG("<image width='40' height='10' xlink:href='flag.png'/>"
                          "<image width='40' height='10' xlink:href='file://%s/flag.png'/>"
                          "<text y='10' font-size='30' style='display:inline'>█████</text>"),
                      folder));
    Context *context = new_context();
    picture_unref(picture_read("links.svg", context));
    assert_int_equal(context_count(context), 2);
    assert_says(context_diagnostic(context, 0)->message, "text is left out");
    assert_says(context_diagnostic(context, 1)->message, "links to 'flag.png'");
    save(showing("links.svg", 200, 50, PICTURE_COLOUR),
         (Rendering){.format = FILE_PNG, .resolution = 72}, "out.png");
    assert_colour("out.png", 0.1, 0.5, WHITE);
}

TEST(a_digest_follows_the_picture)
{
    write_flags();
    ok("cp flag.png same.png");
    const Page *page = document_page(showing("flag.png", 200, 50, PICTURE_BLACK), 0);
    g_autoptr(Page) copy = page_new(200, 50);
    page_place(copy, page, 0, 0);
    uint64_t digest = page_digest(page);
    assert_true(digest == page_digest(copy));
    assert_true(digest ==
                page_digest(document_page(showing("same.png", 200, 50, PICTURE_BLACK), 0)));
    assert_true(digest !=
                page_digest(document_page(showing("flag.jpg", 200, 50, PICTURE_BLACK), 0)));
    assert_true(digest !=
                page_digest(document_page(showing("flag.png", 200, 50, PICTURE_COLOUR), 0)));
}

/* An L that runs upward has its stem along the foot of its box, and its bar up the right. */
TEST(text_runs_upward_in_every_format)
{
    Document *document = new_document();
    Page *page = document_add(document, page_new(200, 200));
    Item *item = page_text(page, fonts_line(document->fonts, "L", 0), 150, 160, 160);
    item->text.upward = true;
    Box ink = item_ink(item);
    save(document, press, "out.pdf");
    ok("pdftoppm -png -singlefile -gray out.pdf 0");
    save(document, (Rendering){.format = FILE_PNG, .resolution = 150}, "1.png");
    save(document, (Rendering){.format = FILE_PNG, .resolution = 150, .outlines = true}, "2.png");
    for (int i = 0; i < 3; i++) {
        const char *path = format("%d.png", i);
        double left = (ink.x + 4) / 200, right = (box_right(ink) - 4) / 200;
        double top = (ink.y + 4) / 200, foot = (box_bottom(ink) - 4) / 200;
        assert_colour(path, left, top, WHITE);
        for (int corner = 1; corner < 4; corner++)
            assert_colour(path, corner & 1 ? right : left, corner & 2 ? foot : top, BLACK);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_kind_shows_in_every_format),
        IN_SCRATCH(a_picture_is_cropped_about_its_centre_or_fitted),
        IN_SCRATCH(a_black_picture_is_grey_and_embedded_once),
        IN_SCRATCH(colour_stays_within_the_ink_limit),
        IN_SCRATCH(what_is_clear_takes_the_backing_ink),
        IN_SCRATCH(a_photograph_is_turned_as_its_camera_says),
        IN_SCRATCH(an_embedded_profile_is_used),
        IN_SCRATCH(bad_pictures_are_refused),
        IN_SCRATCH(an_svg_uses_no_other_file_and_no_font),
        IN_SCRATCH(a_digest_follows_the_picture),
        IN_SCRATCH(text_runs_upward_in_every_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
