/* Days, counted as GDate counts them: day 1 is Monday, 1 January of year 1. */
#pragma once

#include "base/context.h"

enum { WEEK = 7, FIRST_YEAR = 1900, LAST_YEAR = 2999 };

/* "monday" to "sunday", and NULL. */
extern const char *const weekday_names[WEEK + 1];

/* Takes any spelling that can mean only one day. */
bool parse_date(const char *text, int *day, Context *context);

/* The day of a date that may be NULL or no date at all, or else 0. */
int date_or_none(const char *text);

/* From one day to another, both included. */
typedef struct {
    int first, last;
    bool weekly; /* they are weekdays, with 0 for Monday, and may run on over Sunday */
    bool yearly; /* they are days of every year, as 1225, and may run on over the year's end */
} DayRange;

/* A date, or two with ".." between them. */
bool parse_date_range(const char *text, DayRange *range, Context *context);

/* The same, or else with weekdays, or with days of every year such as "12-25" and "25 Dec". */
bool parse_day_range(const char *text, DayRange *range, Context *context);
bool day_range_has_weekday(const DayRange *range, int weekday);
bool day_range_has(const DayRange *range, int day);

typedef struct {
    char text[sizeof "2027-01-04"];
} IsoDate;

IsoDate date_text(int day);
GDate date_of(int day);
int date_from(int year, int month, int day_of_month);

/* 0 for Monday. */
int date_weekday(int day);
