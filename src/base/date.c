#include "base/date.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

const char *const weekday_names[WEEK + 1] = {"monday", "tuesday",  "wednesday", "thursday",
                                             "friday", "saturday", "sunday",    NULL};
static const char *const months[] = {"january",  "february", "march",  "april",     "may",
                                     "june",     "july",     "august", "september", "october",
                                     "november", "december", NULL};

/* The place, from 1, of the name that starts with this word of three letters or more; else 0. */
static int find_name(const char *word, const char *const *names)
{
    size_t length = strlen(word);
    for (int i = 0; length >= 3 && names[i]; i++)
        if (g_ascii_strncasecmp(word, names[i], length) == 0)
            return i + 1;
    return 0;
}

/* Up to four digits, which may end as in "4th" or "1er"; else 0. */
static int number_in(const char *word)
{
    static const char *const endings[] = {"", "st", "nd", "rd", "th", "er", NULL};
    size_t digits = strspn(word, G_CSET_DIGITS);
    bool is_number = digits > 0 && digits <= 4 && text_find(word + digits, endings) >= 0;
    return is_number ? (int)strtol(word, NULL, 10) : 0;
}

enum { MOST_PARTS = 3, LEAP_YEAR = 2000 };

/* The words and numbers of a date, as in "4th", "Jan" and "2027". */
typedef struct {
    char words[MOST_PARTS][sizeof "september" + 1]; /* one that is cut short matches nothing */
    int count;                                      /* may be over MOST_PARTS */
    bool only_dashes;                               /* nothing else stands between them */
} DateParts;

static bool is_dash(gunichar character)
{
    return character == '-' || (character >= 0x2010 && character <= 0x2015);
}

static bool is_separator(gunichar character)
{
    return is_dash(character) || character == '/' || character == '.' || character == ',' ||
           g_unichar_isspace(character);
}

/* It allocates nothing, since a long series reads its dates tens of thousands of times. */
static DateParts split_date(const char *text)
{
    DateParts parts = {.only_dashes = true};
    size_t length = 0;
    for (; *text && parts.count <= MOST_PARTS; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (is_separator(character)) {
            parts.only_dashes &= is_dash(character);
            length = 0;
            continue;
        }
        parts.count += length == 0;
        if (parts.count <= MOST_PARTS && length + 1 < sizeof parts.words[0])
            parts.words[parts.count - 1][length++] = *text;
    }
    return parts;
}

static bool is_day(int year, int month, int date)
{
    return date <= 31 && g_date_valid_dmy((GDateDay)date, (GDateMonth)month, (GDateYear)year);
}

bool parse_date(const char *text, int *day, Context *context)
{
    DateParts split = split_date(text);
    const char *parts[] = {split.words[0], split.words[1], split.words[2]};
    if (split.count != 3 || (number_in(parts[0]) < 1000 && number_in(parts[2]) < 1000))
        return fail_input(context, "write a date as year-month-day, as in 2027-01-04");
    bool year_first = number_in(parts[0]) >= 1000;
    const char *a = parts[year_first], *b = parts[year_first + 1];
    int year = number_in(parts[year_first ? 0 : 2]), month = number_in(a), date = number_in(b);
    if (find_name(a, months)) {
        month = find_name(a, months);
    } else if (find_name(b, months) || (!year_first && month > 12)) {
        date = month;
        month = find_name(b, months) ? find_name(b, months) : number_in(b);
    } else if (!year_first && date <= 12 && date != month) {
        return fail_input(
            context,
            "this date is ambiguous, as day and month could be either way round" REMEDY
            "write %d-%02d-%02d or %d-%02d-%02d (year-month-day)",
            year, month, date, year, date, month);
    }
    if (year < FIRST_YEAR || year > LAST_YEAR || !is_day(year, month, date))
        return fail_input(context,
                          "there is no such day between %d and %d" REMEDY "write year-month-day",
                          FIRST_YEAR, LAST_YEAR);
    *day = date_from(year, month, date);
    return true;
}

int date_or_none(const char *text)
{
    int day = 0;
    return text && g_utf8_validate(text, -1, NULL) && parse_date(text, &day, NULL) ? day : 0;
}

/* 0 for Monday, or -1. "Sundays" is taken as "Sunday". */
static int weekday_named(const char *text)
{
    g_autofree char *word = g_ascii_strdown(text, -1);
    if (g_str_has_suffix(word, "days"))
        word[strlen(word) - 1] = '\0';
    return find_name(word, weekday_names) - 1;
}

static bool parse_weekdays(const char *text, DayRange *range, Context *context)
{
    g_auto(GStrv) ends =
        g_regex_split_simple("\\s*(?:\\.\\.+|-|\\x{2013})\\s*|\\s+to\\s+",
                             g_ascii_strncasecmp(text, "weekend", 7) == 0 ? "sat-sun" : text, 0, 0);
    guint count = g_strv_length(ends);
    *range = (DayRange){.first = -1, .weekly = true};
    if (count == 1 || count == 2) {
        range->first = weekday_named(ends[0]);
        range->last = weekday_named(ends[count - 1]);
    }
    return (range->first >= 0 && range->last >= 0) ||
           fail_input(context, "use a weekday from monday to sunday, a date, or DATE..DATE");
}

/* Rises through the year, and is the same in a leap year as in any other. */
static int month_and_day(int month, int date)
{
    return month * 100 + date;
}

static bool has_no_year(const char *text)
{
    DateParts parts = split_date(text);
    return parts.count == 2 && number_in(parts.words[0]) < 1000 && number_in(parts.words[1]) < 1000;
}

/* With a dash, it is year-month-day without the year, so the month comes first if it can. */
static bool parse_yearly_day(const char *text, int *day, Context *context)
{
    DateParts parts = split_date(text);
    const char *a = parts.words[0], *b = parts.words[1];
    int month = number_in(a), date = number_in(b);
    if (find_name(a, months)) {
        month = find_name(a, months);
    } else if (find_name(b, months) || month > 12) {
        date = month;
        month = find_name(b, months) ? find_name(b, months) : number_in(b);
    } else if (!parts.only_dashes && month && date && date <= 12 && date != month) {
        return fail_input(context,
                          "this day is ambiguous, as day and month could be either way round" REMEDY
                          "write %02d-%02d or %02d-%02d (month-day)",
                          month, date, date, month);
    }
    *day = month_and_day(month, date);
    return is_day(LEAP_YEAR, month, date) ||
           fail_input(context, "no year has such a day" REMEDY "write month-day, as in 12-25");
}

/* One end or two; NULL if there are more. */
static char **split_range(const char *text, Context *context)
{
    g_auto(GStrv) ends = g_regex_split_simple("\\s*\\.\\.+\\s*|\\s+to\\s+", text, 0, 0);
    if (g_strv_length(ends) == 1 || g_strv_length(ends) == 2)
        return g_steal_pointer(&ends);
    fail_input(context, "a range has two ends, as in 2027-12-24..2027-12-26");
    return NULL;
}

bool parse_date_range(const char *text, DayRange *range, Context *context)
{
    g_auto(GStrv) ends = split_range(text, context);
    *range = (DayRange){0};
    return ends && parse_date(ends[0], &range->first, context) &&
           parse_date(ends[1] ? ends[1] : ends[0], &range->last, context) &&
           (range->first <= range->last ||
            fail_input(context,
                       "this range ends before it starts" REMEDY "put the earlier day first"));
}

bool parse_day_range(const char *text, DayRange *range, Context *context)
{
    if (!strpbrk(text, G_CSET_DIGITS))
        return parse_weekdays(text, range, context);
    g_auto(GStrv) ends = split_range(text, context);
    if (!ends)
        return false;
    const char *first = ends[0], *last = ends[1] ? ends[1] : ends[0];
    if (has_no_year(first) && has_no_year(last)) {
        *range = (DayRange){.yearly = true};
        return parse_yearly_day(first, &range->first, context) &&
               parse_yearly_day(last, &range->last, context);
    }
    if (has_no_year(first) || has_no_year(last))
        return fail_input(context, "the two ends of this range are not written alike" REMEDY
                                   "write 2027-12-24..2027-12-26, or 12-24..12-26 for every year");
    return parse_date_range(text, range, context);
}

bool day_range_has_weekday(const DayRange *range, int weekday)
{
    int days_in = (weekday - range->first + WEEK) % WEEK;
    return range->weekly && days_in <= (range->last - range->first + WEEK) % WEEK;
}

static bool has_yearly(const DayRange *range, int day)
{
    GDate date = date_of(day);
    int place = month_and_day((int)g_date_get_month(&date), g_date_get_day(&date));
    if (range->first <= range->last)
        return place >= range->first && place <= range->last;
    return place >= range->first || place <= range->last;
}

bool day_range_has(const DayRange *range, int day)
{
    if (range->yearly)
        return has_yearly(range, day);
    if (range->weekly)
        return day_range_has_weekday(range, date_weekday(day));
    return day >= range->first && day <= range->last;
}

GDate date_of(int day)
{
    GDate date = {0};
    g_date_set_julian(&date, (guint32)day);
    return date;
}

IsoDate date_text(int day)
{
    IsoDate iso = {""};
    GDate date = date_of(day);
    g_snprintf(iso.text, sizeof iso.text, "%04d-%02d-%02d", g_date_get_year(&date),
               (int)g_date_get_month(&date), g_date_get_day(&date));
    return iso;
}

int date_from(int year, int month, int day_of_month)
{
    GDate date = {0};
    g_date_set_dmy(&date, (GDateDay)day_of_month, (GDateMonth)month, (GDateYear)year);
    return (int)g_date_get_julian(&date);
}

int date_weekday(int day)
{
    GDate date = date_of(day);
    return (int)g_date_get_weekday(&date) - G_DATE_MONDAY;
}
