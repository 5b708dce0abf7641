#include "base/date.h"

#include "base/data.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_YEAR = 1900, LAST_YEAR = 2999 };

static const char *const weekdays[] = {"monday", "tuesday",  "wednesday", "thursday",
                                       "friday", "saturday", "sunday",    NULL};
static const char *const months[] = {"january",  "february", "march",  "april",     "may",
                                     "june",     "july",     "august", "september", "october",
                                     "november", "december", NULL};

/* From 1, by the first three letters or more; 0 if it is none. */
static int find_name(const char *word, const char *const *names)
{
    size_t length = strlen(word);
    for (int i = 0; length >= 3 && names[i]; i++)
        if (g_ascii_strncasecmp(word, names[i], length) == 0)
            return i + 1;
    return 0;
}

static int number_in(const char *word)
{
    return g_ascii_isdigit(*word) && strlen(word) <= 4 ? (int)strtol(word, NULL, 10) : 0;
}

bool parse_date(const char *text, double *day, GError **error)
{
    g_auto(GStrv) parts = g_regex_split_simple("[-/.,\\s\\x{2010}-\\x{2015}]+", text, 0, 0);
    if (g_strv_length(parts) != 3 || (number_in(parts[0]) < 1000 && number_in(parts[2]) < 1000))
        return fail_input(error, "write a date as year-month-day, as in 2027-01-04");
    bool year_first = number_in(parts[0]) >= 1000;
    const char *a = parts[year_first], *b = parts[year_first + 1];
    int year = number_in(parts[year_first ? 0 : 2]), month = number_in(a), date = number_in(b);
    if (find_name(a, months)) {
        month = find_name(a, months);
    } else if (find_name(b, months) || (!year_first && month > 12)) {
        date = month;
        month = find_name(b, months) ? find_name(b, months) : number_in(b);
    } else if (!year_first && date <= 12 && date != month) {
        return fail_input(error,
                          "this date is ambiguous, as day and month could be either way round; "
                          "write %d-%02d-%02d or %d-%02d-%02d (year-month-day)",
                          year, month, date, year, date, month);
    }
    if (year < FIRST_YEAR || year > LAST_YEAR || date > 31 ||
        !g_date_valid_dmy((GDateDay)date, (GDateMonth)month, (GDateYear)year))
        return fail_input(error, "there is no such day between %d and %d; write year-month-day",
                          FIRST_YEAR, LAST_YEAR);
    GDate parsed = {0};
    g_date_set_dmy(&parsed, (GDateDay)date, (GDateMonth)month, (GDateYear)year);
    *day = g_date_get_julian(&parsed);
    return true;
}

static int weekday_named(const char *text)
{
    g_autofree char *word = g_ascii_strdown(text, -1);
    if (g_str_has_suffix(word, "days"))
        word[strlen(word) - 1] = '\0';
    return find_name(word, weekdays);
}

static bool parse_weekdays(const char *text, double first_and_last[2], GError **error)
{
    g_auto(GStrv) ends =
        g_regex_split_simple("\\s*(?:\\.\\.+|-|\\x{2013})\\s*|\\s+to\\s+",
                             g_ascii_strncasecmp(text, "weekend", 7) == 0 ? "sat-sun" : text, 0, 0);
    guint count = g_strv_length(ends);
    for (int i = 0; i < 2; i++)
        first_and_last[i] = count == 1 || count == 2 ? -weekday_named(ends[i ? count - 1 : 0]) : 0;
    return (first_and_last[0] < 0 && first_and_last[1] < 0) ||
           fail_input(error, "use a weekday from monday to sunday, a date, or DATE..DATE");
}

bool parse_skip(const char *text, double first_and_last[2], GError **error)
{
    if (!strpbrk(text, "0123456789"))
        return parse_weekdays(text, first_and_last, error);
    g_auto(GStrv) ends = g_regex_split_simple("\\s*\\.\\.+\\s*|\\s+to\\s+", text, 0, 0);
    guint count = g_strv_length(ends);
    if (count > 2)
        return fail_input(error, "a range has two ends, as in 2027-12-24..2027-12-26");
    return parse_date(ends[0], &first_and_last[0], error) &&
           parse_date(ends[count - 1], &first_and_last[1], error) &&
           (first_and_last[0] <= first_and_last[1] ||
            fail_input(error, "this range ends before it starts; put the earlier day first"));
}

GDate date_of(int day)
{
    GDate date = {0};
    g_date_set_julian(&date, (guint32)day);
    return date;
}

IsoDate date_text(int day)
{
    IsoDate iso;
    GDate date = date_of(day);
    g_snprintf(iso.text, sizeof iso.text, "%04d-%02d-%02d", g_date_get_year(&date),
               g_date_get_month(&date), g_date_get_day(&date));
    return iso;
}

int date_today(void)
{
    g_autoptr(GDateTime) now = data_now();
    GDate date = {0};
    g_date_set_time_t(&date, (time_t)g_date_time_to_unix(now));
    return (int)g_date_get_julian(&date);
}
