/* What the user asks of a newspaper's issues. Where a page has several puzzles, each has a request,
 * and they agree on the calendar. */
#pragma once

#include "base/date.h"
#include "io/formats/json.h"
#include "io/settings/settings.h"
#include "jobs/common/input.h"
#include "jobs/common/pages.h"
#include "jobs/common/source.h"
#include "print/figures/tiles.h"
#include "print/press/binding.h"

/* In the order of the setting's choices. */
typedef enum { ANSWER_PREVIOUS, ANSWER_SAME, ANSWER_NONE } DailyAnswer;

/* The room that the paper gives an issue. */
typedef struct {
    OptionalLength width, height;
} Slot;

typedef struct {
    char *folder;
    char *name;       /* of its puzzle, or NULL if the paper has but one */
    int puzzle_count; /* on the page */
    bool fresh, redraw;
    LookRequest look;
    FormatRequest formats;
    SourceRequest source;

    ReplaceRequest replace;
    Picks remove, swap;
    bool keeps_numbers;
    int *add, add_count; /* days */
    Origin add_origin;
    bool only_corrects;       /* it has corrections, and asks for no days */
    const char *const *named; /* the puzzles that all these are for; it is empty for every one */
    Origin named_origin;

    /* What this very run's flags give. */
    struct {
        bool variant, size, level;
        bool any;     /* of those, or any other part of a recipe */
        bool setting; /* any that a folder would remember */
    } gives;
    GArray *for_new_issues; /* of Origin: those that only a new issue can use */

    int start; /* 0 to go on from the folder's last issue */
    int days;
    bool has_days;
    DayRange *skips;
    int skip_count;
    bool printed[WEEK]; /* the weekdays that the paper comes out on, from Monday */
    Origin start_origin, days_origin, skip_origin;
    /* The series' own puzzles are dealt, even if this run takes a setter's from a file. */
    bool dealt_series;
    bool shares_from; /* other puzzles of the page take from the same files */
    /* A dealt series has a recipe for each weekday, from Monday, unless they take turns. */
    Recipe *recipes;
    int recipe_count;
    bool takes_turns;
    bool has_levels;  /* or else they are those of the usual week */
    int first_number; /* 0 if none was given */

    const char *title, *page_title, *qr_url, *answer_page; /* may be NULL */
    Slot slots[WEEK];                                      /* from Monday */
    DailyAnswer answer;
    OptionalLength answer_block; /* its width, if a day's answers are in one file */
    char *name_pattern;          /* with no ending */
    Origin name_origin;
    bool pencil_marks, parts;

    PaperSize paper; /* these two are for the proof */
    PerPage per_page;

    /* Private. */
    const Settings *settings;
    Settings *recalled; /* if it was made from remembered ones, which it then owns */
} DailyRequest;

/* An array of DailyRequest, in the order of the page. */
typedef GPtrArray DailyRequests;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DailyRequests, g_ptr_array_unref)

/* It adds any errors to the context, and still gives requests, so that planning can find more. */
DailyRequests *daily_requests(const JobInput *input, Context *context);

/* What a folder's remembered settings ask of the puzzle of this name, or NULL if they cannot be
 * read. */
DailyRequest *daily_request_recalled(const char *folder, const json_t *memory, const char *name,
                                     Context *context);

/* The same settings for a puzzle of another name, which may be NULL. */
DailyRequest *daily_request_renamed(const DailyRequest *request, const char *name,
                                    Context *context);

void daily_request_free(DailyRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DailyRequest, daily_request_free)

/* Whether `puzzle` has this name. */
bool daily_names(const DailyRequest *request, const char *name);

/* For a puzzle that `puzzle` leaves out: takes away the corrections, and whatever else it narrows.
 */
void daily_request_exempt(DailyRequest *request);

/* Whether the previous issue's answer stands in the puzzle's own column. */
static inline bool daily_has_answer_in_column(const DailyRequest *request)
{
    return request->answer == ANSWER_PREVIOUS && !request->answer_block.given;
}

bool daily_skips(const DailyRequest *request, int day);

/* The first weekday that has the same slot as this one. */
int daily_slot_of(const DailyRequest *request, int weekday);

/* What a newspaper's run takes from the last one's settings, and leaves for the next. */
bool daily_complete_settings(const JobInput *input, Context *context);

/* Which days are printed. The other two need this first. */
void week_read_days(const Settings *settings, DailyRequest *request);
void week_read_slots(const Settings *settings, DailyRequest *request, Context *context);
void week_read_recipes(const Settings *settings, DailyRequest *request, Context *context);
