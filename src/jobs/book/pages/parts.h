/* The parts that a book is made of. layout.c puts them in order; none knows of another. */
#pragma once

#include "jobs/book/contents/puzzles.h"
#include "jobs/book/pages/pass.h"

/* `index` tells apart the parts of one sort: the sections, the publisher's files. For the tips and
 * the worked example, it is whether they are at the back of the book. For a variant's pages, it is
 * the Variant. */
typedef void SetPart(Pass *pass, int index);

SetPart set_half_title, set_title_page, set_copyright_page; /* front.c */
SetPart set_contents;                                       /* contents.c */
SetPart set_certificate;                                    /* certificate.c */
SetPart set_prose, set_also_by;                             /* prose.c */
SetPart set_rules, set_tips, set_variant;                   /* rules.c */
SetPart set_worked_example;                                 /* worked.c */
SetPart set_opener;                                         /* opener.c */
SetPart set_puzzles, set_answers, set_section_answers;      /* sections.c */
SetPart set_hints;                                          /* hints.c */
SetPart set_padding;                                        /* padding.c */

/* hints.c. NULL if the run is cancelled. */
Hints *hints_new(const BookPlan *plan, const BookPuzzles *puzzles, Context *context);
void hints_free(Hints *hints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Hints, hints_free)

/* The third stage: a book's pages. */
Document *book_lay_out(const BookPlan *plan, const BookPuzzles *puzzles, Context *context);
/* Before any dealing: the pages of puzzles and answers alone may be too many, or too small. */
bool book_check_fit(const BookPlan *plan, Context *context);
