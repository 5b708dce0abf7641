#include "jobs/worksheet/sheets.h"

#include "io/words/move_text.h"
#include "io/words/names.h"
#include "jobs/worksheet/course.h"
#include "jobs/worksheet/layout.h"
#include "print/figures/diagram.h"
#include "print/figures/rules.h"
#include "print/grid/grid.h"
#include "print/press/preflight.h"

enum { WIDTH = 960, HEIGHT = 540, MARGIN = 16, TEXT_SIZE = 28, RULES_SIZE = 26, LABEL_SIZE = 16 };
enum { LEAST_TEXT_SIZE = 22, LARGEST_FOR_CHILDREN = 6, DIGITS_IN_A_LESSON = 3 };

/* The slides about one puzzle. */
typedef struct {
    Look look;
    Document *document;
    const Puzzle *puzzle;
    Box grid, text;
} Slides;

static Slides slides_for(const Look *look, Document *document, const Puzzle *puzzle)
{
    Slides slides = {look_resized(look, TEXT_SIZE), document, puzzle};
    if (puzzle->rules.size <= LARGEST_FOR_CHILDREN)
        slides.look.words = words_for_children(look->words);
    slides.look.tints = look->theme->tint > 0; /* slides are not photocopied */
    slides.look.smallest_type = fmax(look->smallest_type, LABEL_SIZE);
    double corner = MARGIN + grid_label_room(&slides.look), side = HEIGHT - MARGIN - corner,
           left = corner + side + 2 * MARGIN;
    slides.grid = (Box){corner, corner, side, side};
    slides.text = (Box){left, corner, WIDTH - left - 2 * MARGIN, side};
    return slides;
}

static Page *last_slide(const Slides *slides)
{
    return document_page(slides->document, document_count(slides->document) - 1);
}

/* Returns the room under its heading. */
static Box add_slide(const Slides *slides, const char *heading)
{
    const Look *look = &slides->look;
    Page *page = document_add(slides->document, page_new(WIDTH, HEIGHT));
    Box room = slides->text;
    Type type =
        block_fit(look, heading, look->heading, room.width, 1.6 * line_height(look, look->heading));
    cut_top(&room, block_draw(look, page, heading, type, room, ALIGN_LEFT) + 0.6 * look->unit);
    return room;
}

static void add_grid(const Slides *slides, const Grid *digits, const char *const *tags)
{
    grid_draw(last_slide(slides), &slides->look,
              &(GridView){.puzzle = slides->puzzle, .digits = digits, .tags = tags}, slides->grid.x,
              slides->grid.y, slides->grid.width);
}

static void add_text(const Slides *slides, const char *text, Box room)
{
    const Look *look = &slides->look;
    block_draw(look, last_slide(slides), text,
               block_fit(look, text, look->body, room.width, room.height), room, ALIGN_LEFT);
}

static void add_rules(const Slides *slides, Box room)
{
    const Rules *rules = &slides->puzzle->rules;
    Look look = slides->look;
    look.smallest_type = look.theme->smallest_type;
    look = look_resized(&look, RULES_SIZE);
    Points points = rules_for_children(look.words, rules);
    while (look.body.size > look.smallest_type &&
           rules_draw(&look, NULL, rules, &points, room) > room.height)
        look = look_resized(&look, look.body.size - 1);
    rules_draw(&look, last_slide(slides), rules, &points, room);
}

static void add_opening(const Slides *slides, const char *heading, const Grid *digits)
{
    add_rules(slides, add_slide(slides, heading));
    add_grid(slides, digits, NULL);
    last_slide(slides)->bookmark = g_strdup(heading);
}

/* The question, with the rules still in view. */
static void add_question(const Slides *slides, const Moves *moves)
{
    const char *tags[MAX_CELLS] = {NULL};
    tags[moves->named->goal] = moves->named->names.tags[moves->named->goal];
    Position before = moves->walk->start;
    for (int i = 0; i < moves->first; i++)
        walk_apply(moves->walk, i, &before);
    add_rules(slides, add_slide(slides, named_question(slides->look.words, moves->named)));
    add_grid(slides, &before.placed, tags);
}

static void add_reason(const Slides *slides, const Moves *moves)
{
    Box room = add_slide(slides, named_question(slides->look.words, moves->named));
    diagram_draw(&slides->look, last_slide(slides), moves, slides->grid.x, slides->grid.y,
                 slides->grid.width);
    add_text(slides, named_moves_text(slides->look.words, moves), room);
}

/* A digit that takes much telling gets a slide for each move. */
static void add_digit(const Slides *slides, const Walkthrough *walk, int first, int count)
{
    const Look *look = &slides->look;
    NamedMoves named = name_moves_in_large(look->words, walk, first, count);
    Moves moves = {slides->puzzle, walk, first, count, &named, .shows_digit = true};
    add_question(slides, &moves);
    double height = block_height(look, named_moves_text(look->words, &moves),
                                 (Type){LEAST_TEXT_SIZE, REGULAR}, slides->text.width);
    moves.count = height < 0.75 * slides->text.height ? count : 1;
    for (; moves.first < first + count; moves.first += moves.count) {
        named.text = tell_moves(look->words, &named.names, walk, moves.first, moves.count);
        add_reason(slides, &moves);
    }
}

static void add_digits(const Slides *slides, const Walkthrough *walk)
{
    for (int first = 0, last = 0; last < walk_count(walk); last++) {
        const Move *move = walk_move(walk, last);
        if (!clause_places(walk_clause(walk, move->first + move->count - 1)))
            continue;
        add_digit(slides, walk, first, last + 1 - first);
        first = last + 1;
    }
}

static void add_demonstration(const ClassPlan *plan, Document *document, const Graded *graded)
{
    Slides slides =
        slides_for(course_look(plan, 0, &graded->puzzle.rules, false), document, &graded->puzzle);
    const char *title = words_line(slides.look.words, "sheet-demonstration");
    g_autoptr(Walkthrough) walk = walkthrough_new(graded, (WalkOptions){.in_full = true});
    add_opening(&slides, title, NULL);
    add_digits(&slides, walk);
}

/* The lesson's digit, and then the next few, for the class to try. A kind of puzzle that has no
 * lesson shows its rules beside an empty grid. */
static void add_lesson(const ClassPlan *plan, Document *document, int index, const Example *lesson)
{
    const Subject *subject = class_subject(plan, index);
    Puzzle empty = puzzle_blank(&subject->rules);
    Slides slides = slides_for(looks_find(plan->looks, subject->symbols, false), document,
                               lesson->digits ? &lesson->graded.puzzle : &empty);
    Words *words = slides.look.words;
    const char *heading = lesson_heading(plan, words, index),
               *week = plan->request->teaches ? week_name(plan, subject->first_week) : NULL,
               *introduction = lesson_introduction(plan, words, index);
    const char *name = kind_name(words, &subject->rules);
    add_opening(&slides, week ? say(words, "titled", "title", week, "name", name) : name,
                &lesson->start);
    if (!lesson->digits)
        return;
    if (introduction) {
        add_text(&slides, introduction, add_slide(&slides, heading));
        add_grid(&slides, &lesson->start, NULL);
    }
    g_autoptr(Walkthrough) walk = example_walk(lesson);
    add_digits(&slides, walk);
    Position after = walk->start;
    for (int i = 0; i < walk_count(walk); i++)
        walk_apply(walk, i, &after);
    g_autoptr(Walkthrough) more =
        walkthrough_new(&lesson->graded, (WalkOptions){.start = &after.placed,
                                                       .most_digits = DIGITS_IN_A_LESSON - 1,
                                                       .in_full = true});
    add_digits(&slides, more);
}

/* In a course, whether it is new to any pupil in the week that it first comes. */
static bool is_taught(const ClassPlan *plan, int index, const Entry *shown)
{
    const Subject *subject = class_subject(plan, index);
    if (!plan->request->teaches)
        return !shown || !rules_equal(&shown->graded.puzzle.rules, &subject->rules);
    for (int set = 0; set < plan->sets; set++)
        if (course_new_subject(plan, subject->first_week, set) == index)
            return true;
    return false;
}

Document *slides_lay_out(const ClassPlan *plan, const ClassPuzzles *puzzles, Context *context)
{
    const Entry *shown = class_demonstration(plan, puzzles->all);
    bool teaches = plan->request->teaches;
    g_autoptr(Document) document = look_document(
        plan->look, teaches ? plan->title : words_line(plan->look->words, "sheet-demonstration"),
        NULL);
    if (shown && !teaches)
        add_demonstration(plan, document, &shown->graded);
    for (int week = 0, i = 0; week < plan->weeks; week++) {
        for (; i < (int)plan->subjects->len && class_subject(plan, i)->first_week == week; i++)
            if (is_taught(plan, i, shown))
                add_lesson(plan, document, i, &puzzles->lessons[i]);
        if (shown && teaches && week == 0)
            add_demonstration(plan, document, &shown->graded);
    }
    Look shown_on_board = *plan->look;
    shown_on_board.tints = plan->look->theme->tint > 0;
    shown_on_board.smallest_type = SMALLEST_TYPE; /* the screen decides how large it is */
    return preflight_piece(&shown_on_board, document, context) ? g_steal_pointer(&document) : NULL;
}
