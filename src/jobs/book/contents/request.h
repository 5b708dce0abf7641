/* What the user asks of a book. */
#pragma once

#include "base/measure.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"
#include "print/press/binding.h"
#include "print/press/imposition.h"

typedef struct {
    const char *name; /* may be NULL */
    SourceRequest source;

    int size;
    Level level;
    int count; /* 0 for the usual number, or for all that its files hold */
    Origin count_origin;
    PerPage per_page;
    bool pencil_marks;
} SectionRequest;

/* In the order of their settings' choices. */
typedef enum { ANSWERS_AT_END, ANSWERS_BY_SECTION, ANSWERS_NONE } AnswerPlace;
typedef enum { RULES_FULL, RULES_SHORT, RULES_NONE } RulesLength;
typedef enum { OPENERS_RIGHT, OPENERS_ANY, OPENERS_NONE, OPENERS_USUAL } OpenerPlace;
typedef enum {
    DESIGN_BOLD,
    DESIGN_CLASSIC,
    DESIGN_PLAYFUL,
    DESIGN_PICTURE,
    DESIGN_OWN,
    DESIGN_USUAL /* none was chosen */
} DesignChoice;

typedef struct {
    DesignChoice design;
    Ink colour;
    bool has_colour; /* of the user's choosing */
    UserText image;  /* the path of its art, if the design shows any */
    UserText blurb;
    bool blurb_is_file;
    const char *badge;
} CoverRequest;

/* A text is NULL where none was given. */
typedef struct {
    const char *folder;
    bool fresh;
    bool keeps_supplies; /* the `from` files are not read again */
    LookRequest look;
    FormatRequest formats;
    Binding binding;
    Imposition imposition; /* of book.pdf */
    Origin imposition_origin;
    bool has_signature;
    bool binding_doubted; /* one of its settings was refused, so judging it would mislead */
    SourceRequest source;
    ReplaceRequest replace;
    SectionRequest *sections;
    int section_count;
    int first_number;
    bool has_first_number;

    const char *title, *short_title, *subtitle, *author, *publisher, *edition, *isbn, *copyright;
    int year, volume; /* 0 for a book that is in no series */
    NamedFiles also_by, before, after;
    AnswerPlace answers;
    RulesLength rules;
    OpenerPlace openers;
    bool hints, time_line;
    const char *qr_url;
    PerPage answers_per_page;

    CoverRequest cover; /* if the binding has one */
    UserText price_text;
    Price price; /* if there is that text */
} BookRequest;

/* It adds any errors to the context, and still gives a request, so that planning can find more. */
BookRequest *book_request(const JobInput *input, Context *context);
void book_request_free(BookRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BookRequest, book_request_free)

static inline const Price *book_price(const BookRequest *request)
{
    return request->price_text.text ? &request->price : NULL;
}

/* What a book's settings take from other books: the sample, the volumes before it, and the book
 * that it is an edition of. */
bool book_complete_settings(const JobInput *input, Context *context);
