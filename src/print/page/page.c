#include "print/page/page.h"

void ink_to_rgb(Ink ink, double rgb[3])
{
    /* The share of red, green and blue light that each solid ink takes away. */
    static const double cyan[] = {1, 0.32, 0.06}, magenta[] = {0.07, 0.9, 0.45},
                        yellow[] = {0, 0.05, 1};
    for (int i = 0; i < 3; i++)
        rgb[i] = (1 - cyan[i] * ink.cyan / 100) * (1 - magenta[i] * ink.magenta / 100) *
                 (1 - yellow[i] * ink.yellow / 100) * (1 - ink.black / 100.0);
}

static void clear_placement(void *placement)
{
    picture_unref(((Placement *)placement)->picture);
}

static void clear_item(void *data)
{
    Item *item = data;
    if (item->kind == ITEM_PATH)
        g_array_unref(item->path);
    if (item->kind == ITEM_PICTURE)
        g_atomic_rc_box_release_full(item->placement, clear_placement);
}

static void clear_link(void *link)
{
    g_free(((PageLink *)link)->address);
}

static void clear_marking(void *marking)
{
    g_clear_pointer(&((Marking *)marking)->description, g_ref_string_release);
}

Page *page_new(double width, double height)
{
    Page *page = g_new(Page, 1);
    *page = (Page){.width = width,
                   .height = height,
                   .ink = INK_BLACK,
                   .items = g_array_new(false, false, sizeof(Item)),
                   .links = g_array_new(false, false, sizeof(PageLink)),
                   .spots = g_array_new(false, false, sizeof(PageSpot)),
                   .markings = g_array_new(false, false, sizeof(Marking))};
    g_array_set_clear_func(page->markings, clear_marking);
    g_array_set_clear_func(page->items, clear_item);
    g_array_set_clear_func(page->links, clear_link);
    return page;
}

void page_free(Page *page)
{
    if (!page)
        return;
    g_array_unref(page->items);
    g_array_unref(page->links);
    g_array_unref(page->spots);
    g_array_unref(page->markings);
    g_free(page->bookmark);
    g_free(page->source);
    g_free(page);
}

static Item *add(Page *page, ItemKind kind, double x, double y)
{
    Item item = {.kind = (uint8_t)kind, .ink = page->ink, .x = (float)x, .y = (float)y};
    g_array_append_val(page->items, item);
    return &g_array_index(page->items, Item, page->items->len - 1);
}

static Item *add_box(Page *page, ItemKind kind, Box box, double pen)
{
    Item *item = add(page, kind, box.x, box.y);
    item->box.width = (float)box.width;
    item->box.height = (float)box.height;
    item->box.pen = (float)pen;
    return item;
}

void page_rule(Page *page, double x1, double y1, double x2, double y2, double pen)
{
    add_box(page, ITEM_RULE, (Box){x1, y1, x2 - x1, y2 - y1}, pen);
}

void page_frame(Page *page, Box box, double pen)
{
    add_box(page, ITEM_FRAME, box, pen);
}

void page_fill(Page *page, Box box, Ink ink)
{
    add_box(page, ITEM_FILL, box, 0)->ink = ink;
}

void page_disc(Page *page, double x, double y, double radius, Ink ink, double core_radius, Ink core)
{
    Item *item = add(page, ITEM_DISC, x, y);
    item->ink = ink;
    item->disc.radius = (float)radius;
    item->disc.core_radius = (float)core_radius;
    item->disc.core = core;
}

Item *page_text(Page *page, const Line *line, double size, double x, double baseline)
{
    Item *item = add(page, ITEM_TEXT, x, baseline);
    item->text.line = line;
    item->text.size = (float)size;
    item->text.downward = false;
    item->text.upward = false;
    return item;
}

void page_path(Page *page, GArray *path, double x, double y)
{
    page_bitmap(page, path, 0, x, y);
}

void page_bitmap(Page *page, GArray *rows, double module, double x, double y)
{
    Item *item = add(page, ITEM_PATH, x, y);
    item->path = g_array_ref(rows);
    item->module = (float)module;
}

/* A bitmap is one path, so that no hairline shows between neighbouring squares. */
GArray *item_path(const Item *item)
{
    if (item->module == 0)
        return g_array_ref(item->path);
    GArray *path = g_array_new(false, false, sizeof(PathPart));
    for (guint row = 0; row < item->path->len; row++) {
        uint64_t bits = g_array_index(item->path, uint64_t, row);
        for (int column = 0; bits; column++, bits >>= 1) {
            int from = column;
            for (; bits & 1; bits >>= 1)
                column++;
            PathPart bar = {PATH_BOX,
                            {(float)from * item->module, (float)row * item->module,
                             (float)column * item->module, (float)(row + 1) * item->module}};
            if (column > from)
                g_array_append_val(path, bar);
        }
    }
    return path;
}

void page_picture(Page *page, Picture *picture, Box box, PictureInks inks)
{
    page_picture_on(page, picture, box, inks, INK_PAPER);
}

void page_picture_on(Page *page, Picture *picture, Box box, PictureInks inks, Ink backing)
{
    if (box.width <= 0 || box.height <= 0)
        return;
    Placement placement = {picture_ref(picture), box.width, box.height, inks, backing};
    Item *item = add(page, ITEM_PICTURE, box.x, box.y);
    item->ink = INK_BLACK;
    item->placement = g_atomic_rc_box_dup(sizeof placement, &placement);
}

void page_picture_stretched(Page *page, Picture *picture, Box box)
{
    page_picture(page, picture, box, PICTURE_BLACK);
    page_item(page, page->items->len - 1)->placement->stretched = true;
}

const Picture *item_picture(const Item *item)
{
    return item->kind == ITEM_PICTURE ? item->placement->picture : NULL;
}

double item_picture_dpi(const Item *item)
{
    if (item->kind != ITEM_PICTURE)
        return INFINITY;
    return picture_dpi(item->placement->picture, item->placement->width, item->placement->height);
}

void page_mark(Page *page, guint first, ReadAs role, const char *description)
{
    if (first == page->items->len || page->markings->len == G_MAXUINT16)
        return;
    Marking marking = {role, description ? g_ref_string_new(description) : NULL};
    g_array_append_val(page->markings, marking);
    for (guint i = first; i < page->items->len; i++)
        g_array_index(page->items, Item, i).marking = (uint16_t)page->markings->len;
}

void page_link(Page *page, Box area, int target)
{
    g_array_append_vals(page->links, &(PageLink){area, target}, 1);
}

void page_link_out(Page *page, Box area, const char *address)
{
    g_array_append_vals(page->links, &(PageLink){area, .address = g_strdup(address)}, 1);
}

void page_spot(Page *page, PageSpot spot)
{
    g_array_append_val(page->spots, spot);
}

static void copy_items(Page *page, const Page *other, guint first, double x, double y)
{
    guint earlier_markings = page->markings->len;
    for (guint i = 0; i < other->markings->len; i++) {
        Marking marking = g_array_index(other->markings, Marking, i);
        if (marking.description)
            g_ref_string_acquire(marking.description);
        g_array_append_val(page->markings, marking);
    }
    for (guint i = first; i < other->items->len; i++) {
        Item item = *page_item(other, i);
        item.marking = item.marking ? (uint16_t)(item.marking + earlier_markings) : 0;
        item.x += (float)x;
        item.y += (float)y;
        if (item.kind == ITEM_PATH)
            g_array_ref(item.path);
        if (item.kind == ITEM_PICTURE)
            item.placement = g_atomic_rc_box_acquire(item.placement);
        g_array_append_val(page->items, item);
    }
}

void page_move_last(Page *from, guint first, Page *to, double right, double down)
{
    copy_items(to, from, first, right, down);
    g_array_set_size(from->items, first);
}

void page_place(Page *page, const Page *other, double x, double y)
{
    copy_items(page, other, 0, x, y);
    for (guint i = 0; i < other->spots->len; i++) {
        PageSpot spot = g_array_index(other->spots, PageSpot, i);
        page_spot(page, (PageSpot){spot.x + x, spot.y + y, spot.side, spot.id});
    }
}

void page_raise(Page *page, double top, double bottom, double by)
{
    for (guint i = 0; i < page->items->len; i++) {
        Item *item = &g_array_index(page->items, Item, i);
        if (item->y >= top && item->y <= bottom)
            item->y -= (float)by;
    }
    for (guint i = 0; i < page->links->len; i++) {
        Box *area = &g_array_index(page->links, PageLink, i).area;
        double middle = area->y + area->height / 2;
        area->y -= middle >= top && middle <= bottom ? by : 0;
    }
}

bool items_alike(const Item *a, const Item *b)
{
    if (a->kind != b->kind || !ink_equal(a->ink, b->ink) || a->kind == ITEM_PATH ||
        a->kind == ITEM_PICTURE)
        return false;
    if (a->kind == ITEM_TEXT)
        return a->text.size == b->text.size && a->text.downward == b->text.downward &&
               a->text.upward == b->text.upward;
    if (a->kind == ITEM_DISC)
        return a->disc.radius == b->disc.radius && a->disc.core_radius == b->disc.core_radius &&
               ink_equal(a->disc.core, b->disc.core);
    return a->box.pen == b->box.pen;
}

guint page_count_alike(const Page *page, guint first)
{
    guint end = first + 1;
    while (end < page->items->len && items_alike(page_item(page, first), page_item(page, end)))
        end++;
    return end - first;
}

static Box rule_ink(const Item *item)
{
    double dx = item->box.width, dy = item->box.height, length = fmax(hypot(dx, dy), 1e-6);
    double spread_x = item->box.pen * fabs(dy) / length,
           spread_y = item->box.pen * fabs(dx) / length;
    return (Box){item->x + fmin(dx, 0) - spread_x / 2, item->y + fmin(dy, 0) - spread_y / 2,
                 fabs(dx) + spread_x, fabs(dy) + spread_y};
}

static Box text_ink(const Item *item)
{
    Box ink = item->text.line->ink;
    double size = item->text.size;
    if (item->text.downward)
        ink = (Box){-box_bottom(ink), ink.x, ink.height, ink.width};
    else if (item->text.upward)
        ink = (Box){ink.y, -box_right(ink), ink.height, ink.width};
    return (Box){item->x + ink.x * size, item->y + ink.y * size, ink.width * size,
                 ink.height * size};
}

static Box path_ink(const Item *item)
{
    Box ink = {0};
    g_autoptr(GArray) path = item_path(item);
    for (guint i = 0; i < path->len; i++) {
        const PathPart *part = &g_array_index(path, PathPart, i);
        for (int j = 0; j < path_part_numbers(part); j += 2)
            ink = box_union(
                ink, (Box){item->x + part->points[j], item->y + part->points[j + 1], 1e-6, 1e-6});
    }
    return ink;
}

Box item_ink(const Item *item)
{
    switch (item->kind) {
    case ITEM_RULE:
        return rule_ink(item);
    case ITEM_DISC:
        return box_inset((Box){item->x, item->y, 0, 0}, ink_equal(item->ink, INK_PAPER)
                                                            ? -item->disc.core_radius
                                                            : -item->disc.radius);
    case ITEM_TEXT:
        return text_ink(item);
    case ITEM_PATH:
        return path_ink(item);
    case ITEM_PICTURE:
        return (Box){item->x, item->y, item->placement->width, item->placement->height};
    default:
        return box_inset((Box){item->x, item->y, item->box.width, item->box.height},
                         -item->box.pen / 2);
    }
}

bool document_check_text(const Document *document, int index, Context *context)
{
    const Page *page = document_page(document, index);
    for (guint i = 0; i < page->items->len; i++) {
        const Item *item = page_item(page, i);
        if (item->kind == ITEM_TEXT && item->text.line->lacking)
            return line_check(item->text.line,
                              at_origin(context, fonts_blame(document->fonts, item->text.line)));
    }
    return true;
}

Document *document_new(Fonts *fonts, const char *title, const char *author)
{
    Document *document = g_rc_box_new0(Document);
    document->pages = g_ptr_array_new_with_free_func((GDestroyNotify)page_free);
    document->title = g_strdup(title);
    document->author = g_strdup(author);
    document->fonts = fonts_ref(fonts);
    document->other_fonts = g_ptr_array_new_with_free_func((GDestroyNotify)fonts_unref);
    return document;
}

static void clear_document(void *data)
{
    Document *document = data;
    g_ptr_array_unref(document->pages);
    g_free(document->title);
    g_free(document->author);
    g_free(document->language);
    fonts_unref(document->fonts);
    g_ptr_array_unref(document->other_fonts);
}

Document *document_like(const Document *other)
{
    Document *document = document_new(other->fonts, other->title, other->author);
    document->language = g_strdup(other->language);
    return document;
}

Document *document_ref(Document *document)
{
    return g_rc_box_acquire(document);
}

void document_unref(Document *document)
{
    if (document)
        g_rc_box_release_full(document, clear_document);
}

void document_keep_fonts(Document *document, Fonts *fonts)
{
    if (!g_ptr_array_find(document->other_fonts, fonts, NULL))
        g_ptr_array_add(document->other_fonts, fonts_ref(fonts));
}

Page *document_add(Document *document, Page *page)
{
    g_ptr_array_add(document->pages, page);
    return page;
}
