#include "jobs/worksheet/sheets.h"

#include "io/words/move_text.h"
#include "print/figures/diagram.h"
#include "print/figures/rules.h"
#include "print/press/preflight.h"

enum { WIDTH = 960, HEIGHT = 540, MARGIN = 16, TEXT_SIZE = 28, RULES_SIZE = 20, LABEL_SIZE = 20 };
enum { LARGEST_FOR_CHILDREN = 6 };

typedef struct {
    Look look;
    Document *document;
    Box grid, text;
} Slides;

/* Returns the room under its heading. */
static Box add_slide(const Slides *slides, const Moves *moves, const char *heading)
{
    const Look *look = &slides->look;
    Page *page = document_add(slides->document, page_new(WIDTH, HEIGHT));
    Box room = slides->text;
    diagram_draw(look, page, moves, slides->grid.x, slides->grid.y, slides->grid.width);
    Type type =
        block_fit(look, heading, look->heading, room.width, line_height(look, look->heading));
    double taken = block_draw(look, page, heading, type, room, ALIGN_LEFT) + look->unit;
    return (Box){room.x, room.y + taken, room.width, room.height - taken};
}

static Page *last_slide(const Slides *slides)
{
    return document_page(slides->document, document_count(slides->document) - 1);
}

static void add_rules(const Slides *slides, const Rules *rules, Box room)
{
    Look look = slides->look;
    look.smallest_type = look.theme->smallest_type;
    look = look_resized(&look, RULES_SIZE);
    Points points = rules_for_children(look.words, rules);
    while (look.body.size > look.smallest_type &&
           rules_draw(&look, NULL, rules, &points, room) > room.height)
        look = look_resized(&look, look.body.size - 1);
    rules_draw(&look, last_slide(slides), rules, &points, room);
}

Document *slides_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context)
{
    const Graded *graded = &class_demonstration(plan, puzzles->all)->graded;
    const Rules *rules = &graded->puzzle.rules;
    Words *words = rules->size <= LARGEST_FOR_CHILDREN ? plan->spoken : plan->look->words;
    const char *title = words_line(words, "sheet-demonstration");
    g_autoptr(Document) document = document_new(plan->look->fonts, title, NULL);
    Slides slides = {look_resized(plan->look, TEXT_SIZE), document};
    const Look *look = &slides.look;
    slides.look.tints = look->theme->tint > 0; /* slides are not photocopied */
    slides.look.smallest_type = fmax(look->smallest_type, LABEL_SIZE);
    double corner = MARGIN + grid_label_room(look), side = HEIGHT - MARGIN - corner,
           left = corner + side + 2 * MARGIN;
    slides.grid = (Box){corner, corner, side, side};
    slides.text = (Box){left, corner, WIDTH - left - 2 * MARGIN, side};

    g_autoptr(Walkthrough) walk = walkthrough_new(graded, (WalkOptions){.in_full = true});
    add_rules(&slides, rules, add_slide(&slides, &(Moves){&graded->puzzle, walk, 0, 0}, title));
    for (int i = 0; i < walk_count(walk); i++) {
        Box room = add_slide(&slides, &(Moves){&graded->puzzle, walk, i, 1},
                             words_printf(words, "%d / %d", i + 1, walk_count(walk)));
        g_autofree char *text = move_text(words, walk, i, false);
        block_draw(look, last_slide(&slides), text,
                   block_fit(look, text, look->body, room.width, room.height), room, ALIGN_LEFT);
    }
    slides.look.smallest_type = plan->look->smallest_type;
    return preflight_piece(look, document, context) ? g_steal_pointer(&document) : NULL;
}
