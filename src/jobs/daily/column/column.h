/* Choosing the layout of a slot, which is then the same in all its issues.
 *
 * First comes the largest grid that fits in any arrangement. What must fit with it depends on the
 * grid alone, never on the slot, so more room cannot give a smaller grid. Then the room that is
 * left goes to larger type and a larger answer, in the arrangement that they fill best. */
#pragma once

#include "jobs/daily/column/contents.h"

typedef struct {
    Contents contents;
    const Slot *slot;
    double width, height;
    Box parts[PART_COUNT];
    double rules_width; /* as notes_width() gives it; column_for_issue() sets it */
} Column;

/* With the kinds that the request deals for a slot, as daily_slot_of() names it. The caller frees
 * the kinds. */
LargestContents load_new(const DailyRequest *request, int slot);

/* Adds an issue, with the answer that it prints. Its credit must have been checked. */
void load_add(LargestContents *load, const Look *look, const Collection *issues, int index);

/* Refuses a slot that is too small. */
bool column_plan(const Contents *contents, const Slot *slot, Column *column, Context *context);

/* The column for one issue: the usual one, unless the issue holds more than that was planned for,
 * such as a setter's name. The parts then make room within the same height. The result is only
 * for drawing: it has no load. */
bool column_for_issue(const Column *usual, const Collection *issues, int index, Column *column,
                      Context *context);
