/* Drawing a newspaper's issue in a column that has been planned. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* A series with all its puzzles. puzzles.h gets them. */
typedef struct {
    Collection *all; /* in the order of the series' places */
    int64_t seed;
    Graded example; /* what the very first issue shows in place of an answer */
} Issues;

typedef enum {
    DATE_BESIDE,
    DATE_SHORTENED,
    DATE_BELOW,
    DATE_LEFT_OUT
} DatePlace; /* by the level */

typedef enum { PART_HEADING, PART_GRID, PART_RULES, PART_ANSWER, PART_COUNT } IssuePart;

/* Where the parts go. column.h plans it. */
typedef struct {
    Look look; /* a copy, at the size that suits the width */
    const DailyRequest *request;
    const char *title;
    double width, height;
    Box parts[PART_COUNT];
    double answer_side;
    DatePlace date_place;
} Column;

/* `index` is the issue's place in the series. The answer is that of the issue before, so for
 * PART_ANSWER the index may be one past the last. */
Page *issue_part(const Column *column, const Issues *issues, int index, IssuePart part);

/* The parts as the pages of one document. */
Document *issue_parts(const Column *column, const Issues *issues, int index);

/* Those parts put together on one page, which has passed the preflight. */
Document *issue_whole(const Column *column, const Document *parts, Context *context);

/* The texts of an issue, which planning has to measure. */
#define CREDIT_GAP 0.8     /* in units, under the rules */
#define WIDEST_NUMBER 4444 /* of an issue: a 4 is the widest digit in most fonts */
Caption column_title_line(const Column *column, int number);
Caption column_level_line(const Column *column, Level level, int day);
const char *column_answer_label(const Column *column, int number);
/* With no page, it only measures. Returns the height. */
double column_heading(const Column *column, Page *page, const Caption *title, const Caption *level);
