/* Which recipe an issue is dealt from: its weekday's, or in a weekly paper the next in turn. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* The turn that carries on from these issues. It is read off the issues themselves, so it stays
 * right whichever were removed or put back, and with a new list. */
int turn_after(const DailyRequest *request, const Collection *issues);

/* The place among the request's recipes of a new issue's. */
int turn_of(const Series *series, int index);

/* The recipe that deals puzzles like this one, or NULL. */
const Recipe *recipe_like(const DailyRequest *request, const Entry *entry);
