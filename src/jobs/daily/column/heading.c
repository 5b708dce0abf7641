#include "jobs/daily/column/heading.h"

#include "print/figures/tiles.h"
#include "print/typeset/ornament.h"

/* In ems of the body. */
#define INSET 0.1 /* a glyph may overhang its line, and nothing may leave the file's box */
#define NARROWEST_TITLE 5
#define NARROWEST_BESIDE_LOGO 11
#define WIDEST_LOGO_BESIDE 7
#define WIDEST_LOGO_ABOVE 13
#define LOGO_HEIGHT_BESIDE 3.4
#define LOGO_HEIGHT_ABOVE 2.6

/* The box's height allows for the title at its largest on one line, and at its least on several.
 * So it does not depend on how far the title has to shrink. */
static void plan_title(const Look *look, const HeadingTexts *widest, bool compact, Heading *heading)
{
    double em = look->body.size;
    Type most = {compact ? em : fmax(em, 0.75 * look->title.size), look->title.emphasis};
    Type least = {compact ? em : fmin(most.size, look->heading.size), most.emphasis};
    double line = line_height(look, most), whole = heading->title.width;
    double room = whole - text_width(look, widest->number, look->strong) - look->unit;
    double alone = line, shared = room > NARROWEST_TITLE * em ? line : INFINITY, above = INSET * em;
    for (const char *const *title = widest->titles; *title; title++) {
        above = fmax(above, line_overshoot(look, *title, most));
        alone = fmax(alone, block_height(look, *title, least, whole));
        bool fits = isfinite(shared) && !block_wrap(look, *title, least, NULL, room)->broke_word;
        shared = fits ? fmax(shared, block_height(look, *title, least, room)) : INFINITY;
    }
    heading->title.y += above;
    double number = line_height(look, look->strong);
    heading->number_below = alone + number < shared;
    heading->title_type = most;
    heading->title.width = heading->number_below ? whole : room;
    heading->title.height = heading->number_below ? alone : shared;
    heading->level_top = box_bottom(heading->title) + (heading->number_below ? number : 0);
}

/* The date loses its weekday before it takes a line of its own. */
static void plan_date(const Look *look, const HeadingTexts *widest, Heading *heading)
{
    double whole = heading->right - heading->title.x;
    double room = whole - text_width(look, widest->level, look->body) -
                  scale_width(look->small.size) - 2 * look->unit;
    heading->date_below = widest->date && text_width(look, widest->short_date, look->small) > room;
    heading->with_weekday = text_width(look, widest->date, look->small) <=
                            (heading->date_below ? whole - look->small.size : room);
    heading->height =
        heading->level_top + line_height(look, look->body) +
        (heading->date_below ? block_height(look, widest->short_date, look->small, whole) : 0);
}

/* The text starts at `x` and `y`. */
static Heading plan_text(const Look *look, const HeadingTexts *widest, bool compact, double x,
                         double y, double width)
{
    double inset = INSET * look->body.size;
    Heading heading = {.title = {x + inset, y + inset, width - x - 2 * inset},
                       .right = width - inset};
    plan_title(look, widest, compact, &heading);
    plan_date(look, widest, &heading);
    return heading;
}

Heading heading_plan(const Look *look, const HeadingTexts *widest, bool compact, double width)
{
    if (!look->logo)
        return plan_text(look, widest, compact, 0, 0, width);
    double em = look->body.size, aspect = picture_aspect(look->logo);
    Box logo = {0, 0, width, fmin(LOGO_HEIGHT_ABOVE, WIDEST_LOGO_ABOVE / aspect) * em};
    Heading above = plan_text(look, widest, compact, 0, logo.height + 0.3 * look->unit, width);
    above.logo = logo;

    logo.width = fmin(LOGO_HEIGHT_BESIDE * aspect, WIDEST_LOGO_BESIDE) * em;
    double indent = logo.width + look->unit;
    if (width - indent < NARROWEST_BESIDE_LOGO * em)
        return above;
    Heading beside = plan_text(look, widest, compact, indent, 0, width);
    beside.logo = (Box){0, 0.2 * em, logo.width, fmin(beside.height, 4 * em) - 0.4 * em};
    return beside.height <= above.height ? beside : above;
}

static void draw_title(const Look *look, Page *page, const Heading *heading,
                       const HeadingTexts *texts)
{
    Box box = heading->title;
    Type type = heading->title_type;
    for (const char *const *title = texts->titles; *title; title++)
        type = block_fit(look, *title, type, box.width, box.height + 0.01);
    box.y += box.height - block_height(look, texts->title, type, box.width);
    double bottom = box.y + block_draw(look, page, texts->title, type, box, ALIGN_LEFT);
    if (heading->number_below)
        text_draw(look, page, texts->number, look->strong, box.x,
                  bottom + line_ascent(look, look->strong), ALIGN_LEFT);
    else
        text_draw(look, page, texts->number, look->strong, heading->right,
                  bottom - line_height(look, type) + line_ascent(look, type), ALIGN_RIGHT);
}

void heading_draw(const Look *look, Page *page, const Heading *heading, const HeadingTexts *texts)
{
    logo_draw(look, page, heading->logo, ALIGN_LEFT);
    draw_title(look, page, heading, texts);

    double left = heading->title.x, baseline = heading->level_top + line_ascent(look, look->body);
    double scale = left + text_width(look, texts->level, look->body) + look->unit;
    text_draw(look, page, texts->level, look->body, left, baseline, ALIGN_LEFT);
    if (texts->steps && scale + scale_width(look->small.size) <= heading->right)
        scale_draw(look, page, texts->steps, look->small.size, scale, baseline);

    const char *date = heading->with_weekday ? texts->date : texts->short_date;
    Box below = {left, heading->level_top + line_height(look, look->body), heading->right - left,
                 0};
    if (heading->date_below)
        block_draw(look, page, date, look->small, below, ALIGN_LEFT);
    else if (date)
        text_draw(look, page, date, look->small, heading->right, baseline, ALIGN_RIGHT);
}
