/* Laying out a newspaper's issue, at an exact width and one height throughout. */
#pragma once

#include "jobs/daily/series.h"
#include "print/figures/caption.h"

typedef enum { PART_HEADING, PART_GRID, PART_RULES, PART_ANSWER, PART_COUNT } IssuePart;

extern const char *const issue_part_names[PART_COUNT];

typedef struct {
    Look *look;
    const Series *series;
    const char *title;
    double width, height;
    Box parts[PART_COUNT];
    double answer_side;
    bool dated; /* there is room for the date */
} Column;

/* Before any puzzle is dealt. Refuses a width or height that cannot be met. */
bool column_plan(Look *look, const Series *series, Column *column, GError **error);

/* `index` is the issue's place in the series. The answer is that of the issue before. */
Page *column_part(const Column *column, int index, IssuePart part);
Page *column_issue(const Column *column, int index, GError **error);

/* This run at its true size, for checking, and then the last answer. An issue whose files are of
 * another style is left out, so there may be no pages. */
Document *column_proof(const Column *column, const char *style, GError **error);

/* Private to daily*.c: the texts of one issue, which planning measures and drawing sets. */
#define CREDIT_GAP 0.8 /* in units, under the rules */
Caption column_title_line(const Column *column, int number);
Caption column_level_line(const Column *column, Level level, int day);
const char *column_answer_label(const Column *column, int number);
double column_heading(const Column *column, Page *page, const Caption *title, const Caption *level);
