#include "print/typeset/furniture.h"

#include "print/typeset/ornament.h"

#define FOLIO_CIRCLE 2.5 /* across, in ems of the folio */

Sheet sheet_for_desk(PaperSize paper)
{
    return (Sheet){
        .width = paper.width, .height = paper.height, .margin = 0.56 * INCH, .gutter = 0.56 * INCH};
}

static Box inked_area(const Look *look, const Sheet *sheet, int number)
{
    double left = sheet_is_left(sheet, number) ? sheet->margin : sheet->gutter;
    return box_inset((Box){left, sheet->margin, sheet->width - sheet->margin - sheet->gutter,
                           sheet->height - 2 * sheet->margin},
                     OVERHANG_EMS * look->body.size);
}

static FolioStyle folio_style(const Look *look, const Sheet *sheet)
{
    return sheet->headed && look->theme->centring ? look->theme->folio : FOLIO_OUTER;
}

static double folio_height(const Look *look, const Sheet *sheet)
{
    /* A heavy pen makes the circle larger, so that it has as much room inside. */
    double circle = FOLIO_CIRCLE * look->small.size;
    circle = fmax(circle, 0.8 * circle + 2 * look->thinnest_line);
    return folio_style(look, sheet) == FOLIO_CIRCLED ? circle : line_height(look, look->small);
}

Box sheet_frame(const Look *look, const Sheet *sheet, int number)
{
    Box area = inked_area(look, sheet, number);
    double gap = 1.5 * look->unit;
    double head = sheet->headed && look->theme->running_head != HEAD_NONE
                      ? line_height(look, look->small) + gap
                      : 0;
    double foot = folio_height(look, sheet) + 0.8 * gap +
                  block_height(look, look->footer, look->small, area.width);
    return (Box){area.x, area.y + head, area.width, area.height - head - foot};
}

static const char *draw_head(const Look *look, Page *page, const char *head, Box area, Align outer)
{
    HeadStyle style = look->theme->running_head;
    Align align = style == HEAD_CENTRED && look->theme->centring ? ALIGN_CENTRE : outer;
    const char *shown = text_shorten(look, head, look->aside, area.width);
    double rule = area.y + line_height(look, look->small) + 0.2 * look->unit;
    text_draw(look, page, shown, look->aside, area.x + area.width * align / 2,
              area.y + look->small.size, align);
    if (style == HEAD_RULED)
        page_rule(page, area.x, rule, box_right(area), rule, look->thinnest_line);
    return shown;
}

static void draw_folio(const Look *look, Page *page, int number, FolioStyle style, Box line,
                       Align outer)
{
    const char *text = words_number(look->words, number);
    Type type = {look->small.size, look->theme->bold_headings ? BOLD : REGULAR};
    Align align = style == FOLIO_OUTER ? outer : ALIGN_CENTRE;
    double x = line.x + line.width * align / 2, middle = line.y + line.height / 2;
    if (style == FOLIO_CIRCLED)
        ornament_dot(look, page, x, middle, line.height / 2, false);
    text_draw(look, page, text, type, x,
              middle + fonts_cap_height(look->fonts, REGULAR) * type.size / 2, align);
}

static Box folio_line(const Look *look, const Sheet *sheet, int number)
{
    Box area = inked_area(look, sheet, number);
    cut_bottom(&area, block_height(look, look->footer, look->small, area.width));
    return cut_bottom(&area, folio_height(look, sheet));
}

double furniture_pointer_room(const Look *look, const Sheet *sheet)
{
    double rest = inked_area(look, sheet, 1).width - text_width(look, "4444", look->small);
    return (folio_style(look, sheet) == FOLIO_OUTER ? rest : rest / 2) - 1.5 * look->unit;
}

/* It takes the outer edge, unless the folio has that. */
Box furniture_draw_pointer(const Look *look, const Sheet *sheet, int number, const char *text,
                           Page *page)
{
    Box line = folio_line(look, sheet, number);
    bool at_left = sheet_is_left(sheet, number) != (folio_style(look, sheet) == FOLIO_OUTER);
    Box box = (at_left ? cut_left : cut_right)(&line, text_width(look, text, look->aside));
    text_draw(look, page, text, look->aside, box.x,
              box.y + (box.height + fonts_cap_height(look->fonts, REGULAR) * look->aside.size) / 2,
              ALIGN_LEFT);
    return box;
}

const char *furniture_draw(const Look *look, const Sheet *sheet, const Furniture *furniture,
                           Page *page)
{
    Box area = inked_area(look, sheet, furniture->number);
    Align outer = sheet_is_left(sheet, furniture->number) ? ALIGN_LEFT : ALIGN_RIGHT;
    Box line = folio_line(look, sheet, furniture->number);
    guint first = page->items->len;
    if (furniture->note)
        text_draw(look, page, furniture->note, look->small, area.x,
                  line.y + line_ascent(look, look->small), ALIGN_LEFT);
    mark_as(look, page, first, READ_AS_FOOTER);
    first = page->items->len;
    if (furniture->has_folio)
        draw_folio(look, page, furniture->number, folio_style(look, sheet), line, outer);
    if (furniture->has_footer)
        block_draw(look, page, look->footer, look->small,
                   (Box){area.x, box_bottom(line), area.width, 0},
                   sheet->headed ? ALIGN_CENTRE : ALIGN_LEFT);
    bool has_head = furniture->head && look->theme->running_head != HEAD_NONE;
    const char *shown =
        has_head ? draw_head(look, page, furniture->head, area, outer) : furniture->head;
    mark_as(look, page, first, READ_AS_DECORATION);
    return shown;
}
