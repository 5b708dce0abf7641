/* Pictures on pages, in every format, read back by other programs. */
#include "print/page/page.h"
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
    const Pixels *image = pixels_in(path);
    const guchar *pixel = pixels_at(image, (int)(x * image->width), (int)(y * image->height));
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
        assert_lacks(ok("cmp out.svg again.svg; cmp out.pdf again.pdf; tr -d '\\0' < out.eps"),
                     "Fallback");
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
    assert_lacks(ok("qpdf --json out.pdf"), "SMask|ICCBased|DeviceRGB");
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

static const char *sample(const char *name)
{
    return format("%s/tests/fuzz/inputs/pictures/%s", g_getenv("KROPKI_DATA"), name);
}

static const char *on_screen(const char *path)
{
    save(showing(path, 200 * picture_aspect(picture_at(path)), 200, PICTURE_COLOUR),
         (Rendering){.format = FILE_PNG, .resolution = 72}, "out.png");
    return "out.png";
}

/* A picture of 40 by 10 points, which Ghostscript draws from some PostScript. */
static void write_bitmap(const char *path, const char *device, const char *drawing)
{
    ok("gs -q -dJPEGQ=100 -sDEVICE=%s -r720 -g400x100 -o %s -c '%s showpage'", device, path,
       drawing);
}

/* Puts bytes into a JPEG, before its first table. */
static void add_segment(const char *path, const char *segment, size_t length)
{
    char *data = NULL;
    gsize size = 0, at = 2;
    assert_true(g_file_get_contents(path, &data, &size, NULL));
    g_autoptr(GString) file = g_string_new_len(keep(data, g_free), (gssize)size);
    while ((guchar)data[at + 1] != 0xdb)
        at += 2 + ((guchar)data[at + 2] << 8 | (guchar)data[at + 3]);
    g_string_insert_len(file, (gssize)at, segment, (gssize)length);
    assert_true(g_file_set_contents(path, file->str, (gssize)file->len, NULL));
}

TEST(a_photograph_is_turned_as_its_camera_says)
{
    /* Where the stored top left corner ends, for each of EXIF's eight orientations. */
    static const struct {
        double x, y;
    } corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}};
    char exif[] = "\xff\xe1\0\x22"
                  "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0";
    for (int i = 0; i < 8; i++) {
        write_bitmap("turned.jpg", "jpeg", "0 5 20 5 rectfill");
        exif[29] = (char)(i + 1);
        add_segment("turned.jpg", exif, sizeof exif - 1);
        assert_near(picture_aspect(picture_at("turned.jpg")), i < 4 ? 4 : 0.25, 0.01);
        assert_colour(on_screen("turned.jpg"), 0.2 + 0.6 * corners[i].x, 0.2 + 0.6 * corners[i].y,
                      BLACK);
    }
    assert_near(picture_aspect(picture_at(sample("good-turned-png"))), 0.5, 0.01);
}

TEST(a_profile_is_used_whatever_a_phone_adds)
{
    g_autofree char *profiles = g_path_get_dirname(new_context()->host->cmyk_profile);
    const char *wide = format("-sOutputICCProfile=%s/a98.icc", profiles);
    const char *pink = "0.8 0.2 0.2 setrgbcolor clippath fill";
    write_bitmap("wide.png", format("png16m %s", wide), pink);
    write_bitmap("wide.jpg", format("jpeg %s", wide), pink);
    ok("grep -q ICC_PROFILE wide.jpg && grep -q iCCP wide.png");
    add_segment("wide.jpg", "\xff\xe2\0\x0aMPF\0MM\0*", 12);
    ok("printf 'a film \\xff\\xda and more' >> wide.jpg");
    assert_colour(on_screen("wide.png"), 0.5, 0.5, 0xcc3333);
    assert_colour(on_screen("wide.jpg"), 0.5, 0.5, 0xcc3333);
}

TEST(inks_and_greys_are_printed_as_given)
{
    write_bitmap(
        "inks.jpg", "jpegcmyk",
        "1 0 0 0 setcmykcolor 0 0 10 10 rectfill 0 0 0 .5 setcmykcolor 10 0 10 10 rectfill "
        "1 1 1 1 setcmykcolor 20 0 10 10 rectfill");
    for (int width = 20; width <= 200; width *= 10) { /* scaled down, and as it is */
        save(showing("inks.jpg", width, width / 4.0, PICTURE_COLOUR), press, "out.pdf");
        assert_inks(pdf_inks("out.pdf", 1, 0.12, 0.5), 100, 0, 0, 0);
        assert_inks(pdf_inks("out.pdf", 1, 0.37, 0.5), 0, 0, 0, 50);
        assert_inks(pdf_inks("out.pdf", 1, 0.62, 0.5), 46, 46, 46, 100);
        assert_inks(pdf_inks("out.pdf", 1, 0.87, 0.5), 0, 0, 0, 0);
    }
    assert_colour(on_screen("inks.jpg"), 0.12, 0.5, 0x00aeef);
    write_bitmap("grey.jpg", "jpeggray", "0.5 setgray clippath fill");
    save(showing("grey.jpg", 200, 50, PICTURE_COLOUR), press, "out.pdf");
    assert_inks(pdf_inks("out.pdf", 1, 0.5, 0.5), 0, 0, 0, 50);
}

TEST(a_book_may_have_thousands_of_pictures)
{
    enum { PAGES = 42, EACH = 100 };
    write_bitmap("one.png", "pnggray", "clippath fill");
    g_autoptr(GMappedFile) file = g_mapped_file_new("one.png", false, NULL);
    Document *document = new_document();
    Page *page = NULL;
    for (int i = 0; i < PAGES * EACH; i++) {
        GString *own = g_string_new_len(g_mapped_file_get_contents(file),
                                        (gssize)g_mapped_file_get_length(file));
        g_string_append_printf(own, "%d", i);
        g_autoptr(GBytes) bytes = g_string_free_to_bytes(own);
        g_autoptr(Picture) picture = picture_new(bytes, "one.png", new_context());
        page = i % EACH ? page : document_add(document, page_new(4, EACH));
        page_picture(page, picture, (Box){0, i % EACH, 4, 1}, PICTURE_BLACK);
    }
    save(document, press, "out.pdf");
    assert_string_equal(ok("pdfimages -list out.pdf | grep -c gray"), "4200\n");
    assert_inks(pdf_inks("out.pdf", PAGES, 0.5, 0.99), 0, 0, 0, 100);
}

TEST(bad_pictures_are_refused)
{
    static const struct {
        const char *making, *words;
    } cases[] = {
        {"true", "cannot open*check the name"},
        {"mkdir bad", "not a file"},
        {"touch bad", "not a PNG, JPEG, WebP or SVG"},
        {"cp flag.pdf bad", "not a PNG, JPEG, WebP or SVG*export"},
        {"truncate -s 101M bad", "over the limit of 100 MB"},
        {"head -c 20 flag.png > bad", "damaged*export it again"},
        {"head -c -40 flag.png > bad", "damaged*end is missing"},
        {"head -c -200 flag.jpg > bad", "damaged*end is missing"},
        {"{ head -c 90 flag.png; printf xxxx; tail -c +95 flag.png; } > bad", "damaged"},
        {"{ head -c -900 flag.jpg; tail -c 600 flag.jpg; } > bad", "damaged*missing or garbled"},
        {"cp $ROOT/tests/fuzz/inputs/pictures/bad-rows-missing bad", "damaged"},
        {"head -c -90 $ROOT/tests/fuzz/inputs/pictures/good-webp > bad", "damaged"},
        {"head -c -9 flag.svg > bad", "SVG is damaged*export"},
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

TEST(an_svg_is_refused_by_what_would_not_print)
{
    static const struct {
        const char *body, *words;
    } cases[] = {
        {"<image width='40' height='10' xlink:href='flag.png'/>", "links to 'flag.png'*embedded"},
        {"<use href='flag.svg#a'/>", "links to 'flag.svg#a'"},
        {"<image href='data:image/gif;base64,R0lGODlh'/>", "no PNG, JPEG or WebP"},
        {"<foreignObject width='9' height='9'/>", "holds a <foreignObject>*export"},
        {"<text><textPath href='#a'>Round</textPath></text>", "<textPath>"},
        {"<filter id='f'><feDropShadow dx='1'/></filter>", "<feDropShadow>"},
        {"<text x='1 2 3'>abc</text>", "letter by letter"},
        {"<text dominant-baseline='middle'>abc</text>", "dominant-baseline"},
        {"<text y='9'>数独</text>", "'数'*outlines"},
        {"<flowRoot><flowPara>Words</flowPara></flowRoot>", "flowed text"},
        {"<rect width='9' height='9' fill='oklch(70% 0.1 200)'/>", "'oklch(…)'"},
        {"<style>rect { fill: var(--c, #ddd) }</style>", "'var(…)'"},
        {"<style>@media print { rect { fill: red } }</style>", "'@media'"},
        {"<circle style='r: 5px'/>", "the style 'r'"},
        {"<rect style='fill: url(flag.svg#a)'/>", "url(flag.svg"},
        {"<rect x='50' width='9' height='9'/>", "shows nothing"},
    };
    write_flags();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Context *context = new_context();
        write_file("bad.svg", format(SVG("%s"), cases[i].body));
        assert_null(picture_read("bad.svg", context));
        assert_says(first_error(context), format("bad.svg*%s", cases[i].words));
    }
}

/* The renderer drops all that goes through a filter that it does not know. */
TEST(each_filter_that_is_let_through_is_drawn)
{
    static const char *const filters[] = {
        "<feBlend in2='SourceGraphic'/>",
        "<feColorMatrix type='saturate' values='0'/>",
        "<feComponentTransfer><feFuncR type='identity'/></feComponentTransfer>",
        "<feComposite in2='SourceGraphic'/>",
        "<feConvolveMatrix order='1' kernelMatrix='1'/>",
        "<feDiffuseLighting><feDistantLight elevation='90'/></feDiffuseLighting>",
        "<feDiffuseLighting><fePointLight z='9'/></feDiffuseLighting>",
        "<feSpecularLighting><feSpotLight z='9'/></feSpecularLighting>",
        "<feDisplacementMap in2='SourceGraphic'/>",
        "<feFlood/>",
        "<feGaussianBlur stdDeviation='1'/>",
        "<feImage href='#plain'/>",
        "<feMerge><feMergeNode in='SourceGraphic'/></feMerge>",
        "<feMorphology operator='dilate' radius='0.2'/>",
        "<feOffset dx='1'/>",
        "<feTile/>",
        "<feTurbulence baseFrequency='0.3'/>"};
    for (size_t i = 0; i < G_N_ELEMENTS(filters); i++) {
        write_file("filtered.svg",
                   format(SVG("<defs><rect id='plain' width='9' height='9'/><filter id='f'>%s"
                              "</filter></defs><rect width='9' height='9' filter='url(#f)'/>"),
                          filters[i]));
        g_autoptr(Picture) picture = picture_read("filtered.svg", new_context());
        if (!picture)
            fail_msg("%s shows nothing", filters[i]);
    }
}

/* As Illustrator, Inkscape and Figma write them. */
TEST(what_an_editor_adds_to_an_svg_changes_nothing)
{
    write_file(
        "flag.svg",
        "<?xml version='1.0' encoding='UTF-16'?><!DOCTYPE svg [<!ENTITY ns "
        "'http://www.w3.org/2000/svg'>]><svg xmlns='&ns;' xmlns:e='urn:editor' e:version='1' "
        "width='40' height='10' style='enable-background:new 0 0 40 10'><e:view><rect/></e:view>"
        "<style>@font-face{font-family:a;src:url(data:,)} .r{fill:rgb(255,0,0);vector-effect:none}"
        "@media (prefers-color-scheme: dark){.r{fill:blue}}</style><script>x()</script>"
        "<flowRoot><flowRegion><rect width='40' height='10'/></flowRegion></flowRoot><switch>"
        "<foreignObject requiredExtensions='http://ns.adobe.com/AdobeIllustrator/10.0/'/><g>"
        "<rect class='r' width='10' height='10'/><rect x='10' width='10' height='10'/>"
        "<rect x='30' width='10' height='10' fill='blue'/></g></switch></svg>");
    ok("iconv -t UTF-16 flag.svg > wide.svg");
    assert_flag(on_screen("wide.svg"));
}

static double dark_share(const char *path, double left, double right)
{
    const Pixels *image = pixels_in(path);
    int dark = 0, all = 0;
    for (int y = image->height / 5; y < 4 * image->height / 5; y++)
        for (int x = (int)(left * image->width); x < right * image->width; x++, all++)
            dark += pixels_at(image, x, y)[1] < 200;
    return (double)dark / all;
}

TEST(an_svgs_words_and_bitmaps_are_printed)
{
    assert_true(dark_share(on_screen(sample("good-webp")), 0, 1) > 0.05);
    assert_true(dark_share(on_screen(sample("good-svg-text")), 0.3, 0.8) > 0.02);
    assert_true(dark_share(on_screen(sample("good-svg-webp-inside")), 0.35, 0.9) > 0.05);
    assert_true(dark_share(on_screen(sample("good-svg-odd-media-type")), 0.4, 0.6) > 0.05);

    write_flags();
    const char *padded = ok("{ cat flag.png; head -c 8400000 /dev/zero; } | base64");
    write_file("large.svg",
               format(SVG("<image width='40' height='10' href='data:;base64,%s'/>"), padded));
    assert_flag(on_screen("large.svg"));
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
        IN_SCRATCH(a_profile_is_used_whatever_a_phone_adds),
        IN_SCRATCH(inks_and_greys_are_printed_as_given),
        IN_SCRATCH(a_book_may_have_thousands_of_pictures),
        IN_SCRATCH(bad_pictures_are_refused),
        IN_SCRATCH(an_svg_is_refused_by_what_would_not_print),
        IN_SCRATCH(what_an_editor_adds_to_an_svg_changes_nothing),
        IN_SCRATCH(an_svgs_words_and_bitmaps_are_printed),
        IN_SCRATCH(a_digest_follows_the_picture),
        IN_SCRATCH(text_runs_upward_in_every_format),
        IN_SCRATCH(each_filter_that_is_let_through_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
