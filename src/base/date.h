/* Days, counted as GDate counts them: day 1 is Monday, 1 January of year 1. */
#pragma once

#include "base/error.h"

/* Takes any spelling that can mean only one day. */
bool parse_date(const char *text, double *day, GError **error);

/* A date, DATE..DATE, or a weekday, which comes out as -1 (Monday) to -7. */
bool parse_skip(const char *text, double first_and_last[2], GError **error);

typedef struct {
    char text[16];
} IsoDate;

IsoDate date_text(int day);
GDate date_of(int day);
int date_today(void);

/* 0 for Monday. */
static inline int date_weekday(int day)
{
    return (day - 1) % 7;
}
