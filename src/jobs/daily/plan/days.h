/* What a newspaper wants for one day. */
#pragma once

#include "jobs/daily/plan/calendar.h"

/* What the series knows of each day, by date: its place in print, or failing that the one that
 * was removed, or a spare one. */
GHashTable *days_known(const Series *series);

/* A wish for a new issue, with no number yet. With no recipe, it is to be given its puzzle. */
Wish day_wish(const Series *series, int day, const Recipe *recipe);

/* A recipe of the request's that deals puzzles like this one, or NULL. So may the request be. */
const Recipe *recipe_like(const Series *series, const DailyRequest *request, const Graded *graded);

/* The turn that carries on from the series' issues, where recipes take turns. It is read off the
 * issues themselves, so it stays right whichever were removed or put back, and with a new list. */
int turn_after(const Series *series);
