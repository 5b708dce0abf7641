/* One run through a book's parts, from the title page to the last.
 *
 * Page numbers and the gutter depend on each other, so a book is run through in draft, without its
 * grids, until they settle. To point forward, a pass prints the numbers that the one before found.
 */
#pragma once

#include "jobs/book/contents/puzzles.h"
#include "jobs/book/pages/grids.h"

typedef struct {
    const char *title, *detail;
    int page;
    bool nested, spaced;
} ContentsLine;

/* Where things fell in one pass. */
typedef struct {
    GArray *contents;   /* of ContentsLine */
    int rules, example; /* where these start */
    int variant_rules[VARIANT_COUNT];
    PuzzlePages *puzzles; /* for each puzzle */
    int notes_pages;      /* how many were added to reach the printer's count */
} PageNumbers;

PageNumbers *page_numbers_new(const BookPlan *plan);
void page_numbers_free(PageNumbers *numbers);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PageNumbers, page_numbers_free)

typedef struct {
    const char *text;
    GArray *spans;
} HintText;

/* The hints are the same in every pass, and slow to find, so they are written once. */
typedef struct {
    HintText *puzzles;
    int count;
    const Rules *users[TECHNIQUE_COUNT]; /* of each technique that they name; else NULL */
} Hints;

typedef struct {
    const BookPlan *plan;
    const BookPuzzles *puzzles;
    const Hints *hints;
    const SectionGrids *grids;
    const PageNumbers *earlier;
    bool draft;

    /* What the parts add to. */
    Flow flow;
    PageNumbers *found;
} Pass;

static inline const Entry *pass_entry(const Pass *pass, int index)
{
    return collection_at(pass->puzzles->all, index);
}

/* The front of the book teaches this one. Each other has its pages where it first appears. */
static inline Variant first_variant(const BookPlan *plan)
{
    return kinds_at(plan->kinds, 0)->variant;
}

/* Where the rules of a variant are. */
int pass_rules_page(const Pass *pass, Variant variant);

/* A page that holds nothing of the book's: drawings to colour if the theme has them, or else lines
 * for notes. */
void pass_add_spare_page(Pass *pass, int scene);
/* Starts a right-hand page. Any page that is skipped is blank, unless it can have drawings. */
void pass_open_right(Pass *pass, PageKind kind, int scene);
/* The same, but on any page if the house style spares the blanks. */
void pass_open(Pass *pass, PageKind kind, int scene);

/* Drawings of this scene that differ from those of the page before. */
DrawingPick pass_pick(const Pass *pass, int scene);
/* Fills the rest of the page with them, if the theme has any. */
void pass_fill_with_drawings(Pass *pass, int scene);

/* A diagram of an example's moves, with their words, as the book's readers are told them. */
void pass_add_lesson(Pass *pass, const Example *lesson, int turn);

/* Enters the current page in the contents and the bookmarks, and makes it the running head. */
ContentsLine *pass_enter(Pass *pass, const char *title, bool nested);

/* Enters the current page as the first of a section. */
void pass_enter_section(Pass *pass, int index);

/* "Puzzles 1–16" */
const char *pass_puzzle_range(const Pass *pass, const Section *section);
bool pass_has_one_level(const Pass *pass, const Section *section);
/* How cells and boxes are named. */
const char *pass_cell_names(const Pass *pass);
