/* What a column holds, and the room that each part of it takes. */
#pragma once

#include "jobs/daily/column/heading.h"
#include "jobs/daily/plan/calendar.h"

typedef enum {
    PART_HEADING,
    PART_GRID,
    PART_RULES,
    PART_ANSWER,
    PART_FOOTER,
    PART_COUNT
} IssuePart;

/* The most that the issues of one column must hold. */
typedef struct {
    GArray *kinds;   /* of Rules, for the puzzles */
    int answer_size; /* of the largest puzzle that one of them may follow */
    bool has_ungraded;
    const char *credit; /* the widest; it belongs to the look's words */
    int number;         /* the highest */
} LargestContents;

/* What the issues of one style are called together. */
typedef struct {
    const char *title;
    bool varies;     /* they are not all of one variant */
    Variant variant; /* if they are */
} SeriesName;

/* What is given up to fit a slot that has no room to spare round the least grid. */
typedef enum {
    SQUEEZE_TYPE = 1 << 0, /* the title is no larger than the body, and the rules are set close */
    SQUEEZE_DATE = 1 << 1,
    SQUEEZE_PENCIL_KEY = 1 << 2,
} Squeeze;

typedef struct {
    Look look; /* a copy, at the size that is being tried */
    const DailyRequest *request;
    const LargestContents *load;
    SeriesName series;
    HeadingTexts widest; /* with no one title */
    int widest_number;
    unsigned squeezes;
    bool rules_listed;   /* each sentence starts a line */
    double gutter;       /* between parts that stand side by side */
    double grid, answer; /* their sides; 0 where the column has no answer */
} Contents;

/* At no size yet. The look, request, load and title must outlive it. */
Contents contents_new(const Look *look, const DailyRequest *request, const LargestContents *load,
                      SeriesName series);

bool contents_has(const Contents *contents, IssuePart part);

/* The least side of a grid. A heavy frame takes its extra room from the cells, not the slot. */
double least_side(const Look *look, int size, Marks marks, bool pencil_marks);

/* The least width of a part, alone or with another beside it. */
double part_least_width(const Contents *contents, IssuePart part, bool alone);
/* Its height in the issue that needs most. More width never makes a part higher. */
double part_height(const Contents *contents, IssuePart part, double width);

/* The title of an issue with these rules. */
const char *contents_title(const Contents *contents, const Rules *rules);
Heading contents_heading(const Contents *contents, double width);
HeadingTexts contents_heading_texts(const Contents *contents, const Entry *entry);

/* The paragraphs of PART_RULES. All but the first may be NULL. */
typedef struct {
    const char *rules, *pointer, *credit;
} Notes;

Notes contents_notes(const Contents *contents, const Rules *rules, const char *credit);
/* The width of those paragraphs: less than the part's, if a QR code stands beside them. */
double notes_width(const Contents *contents, double width);
/* From one line of the rules to the next. */
double rules_leading(const Contents *contents);
#define NOTES_GAP 0.5 /* in units, between them */

/* Over the answer to an issue, or for 0, over the example that the very first issue shows. */
const char *answer_label(const Look *look, int number);
Type answer_label_type(const Look *look);
/* With its label. */
double answer_height(const Contents *contents, double side);

/* In these no word is broken, and the rules' code fits. */
double answer_least_width(const Contents *contents);
double rules_least_width(const Contents *contents);
