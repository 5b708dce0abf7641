/* Puzzles to teach with. They are dealt and proved like any other, from a fixed stream, and differ
 * from those in `used` wherever enough exist. A mix is never dealt, so it has none: its
 * small puzzle has size 0, and its examples have no digits. */
#pragma once

#include "base/context.h"
#include "engine/generate/deal.h"
#include "engine/generate/seen.h"
#include "engine/teach/lessons.h"

/* A 4x4 puzzle by the same rules. */
bool example_small(const Rules *rules, const Seen *used, Graded *small, Context *context);

/* An easy 4x4 puzzle by the same rules, to be solved in full. Each volume has its own. */
Example example_worked(const Rules *rules, int volume, const Seen *used);

/* A lesson in the technique that is new at the recipe's level. `fallback` is a puzzle of that
 * level, for when none can be dealt; or NULL. */
Example example_lesson(const Recipe *recipe, int volume, const Seen *used, const Graded *fallback);

/* For a newcomer to the rules. `mark` is as example_judge_first_lesson() has it. */
Example example_first_lesson(const Rules *rules, Mark mark, const Seen *used);

/* Small grids may share a solution. With this key in `used`, no example gives this one away. */
uint64_t example_spoiler_key(const Graded *graded);
