#include "jobs/daily/plan/request.h"

#include "base/text.h"
#include "engine/generate/slope.h"
#include "jobs/common/request.h"

enum { MOST_TURNS = 53 }; /* in a weekly paper's list: a year's issues */

bool daily_skips(const DailyRequest *request, int day)
{
    for (int i = 0; i < request->skip_count; i++)
        if (day_range_has(&request->skips[i], day))
            return true;
    return !request->printed[date_weekday(day)];
}

int daily_slot_of(const DailyRequest *request, int weekday)
{
    const Slot *slots = request->slots;
    int first = 0;
    while (slots[first].width.points != slots[weekday].width.points ||
           slots[first].height.points != slots[weekday].height.points)
        first++;
    return first;
}

void week_read_days(const Settings *settings, DailyRequest *request)
{
    const Value *skips = settings_value(settings, KEY_SKIP);
    request->skip_count = skips->count;
    request->skips = g_new(DayRange, skips->count);
    for (int i = 0; i < skips->count; i++)
        request->skips[i] = skips->meanings[i].days;
    for (int weekday = 0; weekday < WEEK; weekday++) {
        request->printed[weekday] = !settings_has(settings, KEY_WEEKLY) ||
                                    settings_is(settings, KEY_WEEKLY, weekday_names[weekday]);
        for (int i = 0; i < skips->count; i++)
            request->printed[weekday] &= !day_range_has_weekday(&request->skips[i], weekday);
    }
}

static int printed_weekdays_before(const DailyRequest *request, int weekday)
{
    int count = 0;
    for (int earlier = 0; earlier < weekday; earlier++)
        count += request->printed[earlier];
    return count;
}

static void check_week_list(const Settings *settings, const DailyRequest *request, Key key,
                            Context *context)
{
    int count = settings_value(settings, key)->count;
    if (count > 1 && count != WEEK && count != printed_weekdays_before(request, WEEK) &&
        !settings_refused(settings, KEY_SKIP) && !settings_refused(settings, KEY_WEEKLY))
        fail_input(at_key(context, settings, key),
                   "%s has %d items" REMEDY "give seven, Monday to Sunday, or one for each weekday "
                   "that is not skipped, or one for all",
                   setting_table[key].name, count);
}

/* Which item of a list that is not empty belongs to a weekday. */
static int item_for(const DailyRequest *request, const Value *list, int weekday)
{
    return (list->count == WEEK ? weekday : printed_weekdays_before(request, weekday)) %
           list->count;
}

static OptionalLength length_for(const Settings *settings, const DailyRequest *request, Key key,
                                 int weekday)
{
    const Value *list = settings_value(settings, key);
    OptionalLength length = request_length(settings, key);
    if (list->count)
        length.points = list->meanings[item_for(request, list, weekday)].length;
    return length;
}

void week_read_slots(const Settings *settings, DailyRequest *request, Context *context)
{
    Key width = settings_one_or_list(settings, KEY_WIDTH, KEY_WIDTHS),
        height = settings_one_or_list(settings, KEY_HEIGHT, KEY_HEIGHTS);
    check_week_list(settings, request, width, context);
    check_week_list(settings, request, height, context);
    for (int weekday = 0; weekday < WEEK; weekday++)
        request->slots[weekday] = (Slot){length_for(settings, request, width, weekday),
                                         length_for(settings, request, height, weekday)};
}

/* How far a day or a turn is along the way from easy to expert. */
typedef struct {
    int step, last;
} Rise;

static Rise rise_of(const DailyRequest *request, int turn)
{
    if (request->takes_turns)
        return (Rise){turn % (LEVEL_EXPERT + 1), LEVEL_EXPERT};
    int last = printed_weekdays_before(request, WEEK) - 1;
    return last > 0 ? (Rise){MIN(printed_weekdays_before(request, turn), last), last}
                    : (Rise){1, 1};
}

/* The lists that make up the recipes. */
enum { LIST_VARIANTS, LIST_LEVELS, LIST_SIZES, LIST_COUNT };

/* The turns after which all the lists are back at their starts. */
static int count_turns(const Settings *settings, const Key keys[LIST_COUNT], Context *context)
{
    int turns = settings_has(settings, keys[LIST_LEVELS]) ? 1 : LEVEL_EXPERT + 1;
    for (int i = 0; i < LIST_COUNT; i++) {
        int count = MAX(settings_value(settings, keys[i])->count, 1), step = turns;
        if (count > MOST_TURNS) {
            fail_input(at_key(context, settings, keys[i]),
                       "this list is over the limit of %d items" REMEDY "shorten it", MOST_TURNS);
            return 1;
        }
        while (turns % count)
            turns += step;
    }
    return turns;
}

/* Which item of a list belongs to a turn or weekday, or -1 if the list is empty. */
static int item_of_turn(const DailyRequest *request, const Value *list, int turn)
{
    if (list->count == 0)
        return -1;
    return request->takes_turns ? turn % list->count : item_for(request, list, turn);
}

static void read_recipe(const Settings *settings, const Key keys[LIST_COUNT], DailyRequest *request,
                        int turn, Context *context)
{
    const Value *variants = settings_value(settings, keys[LIST_VARIANTS]),
                *sizes = settings_value(settings, keys[LIST_SIZES]);
    int level = item_of_turn(request, settings_value(settings, keys[LIST_LEVELS]), turn),
        size = item_of_turn(request, sizes, turn);
    Rise rise = rise_of(request, turn);
    Level usual = (Level)(rise.step * LEVEL_EXPERT / rise.last);
    SourceRequest source = request->source;
    source.variant =
        (Variant)text_find(variants->texts[item_of_turn(request, variants, turn)], variant_names);
    Recipe *recipe = &request->recipes[turn];
    bool good = source_recipe(&source, size < 0 ? MAX_SIZE : (int)sizes->meanings[size].number,
                              level < 0 ? usual : request_level(settings, keys[LIST_LEVELS], level),
                              recipe, context);
    if (good && level < 0 && !source.has_givens && slope_suits(recipe))
        slope_apply(recipe, rise.step, rise.last);
}

void week_read_recipes(const Settings *settings, DailyRequest *request, Context *context)
{
    const Key keys[LIST_COUNT] = {
        [LIST_VARIANTS] = KEY_DAILY_VARIANT,
        [LIST_LEVELS] = settings_one_or_list(settings, KEY_LEVEL, KEY_LEVELS),
        [LIST_SIZES] = settings_one_or_list(settings, KEY_SIZE, KEY_SIZES)};
    /* `skip` can leave a weekly paper too, but a list of seven is then still Monday to Sunday. */
    bool turns = printed_weekdays_before(request, WEEK) == 1;
    for (int i = 0; i < LIST_COUNT; i++)
        turns &= settings_value(settings, keys[i])->count != WEEK;
    request->has_levels = settings_has(settings, keys[LIST_LEVELS]);
    request->takes_turns = turns || settings_has(settings, KEY_WEEKLY);
    for (int i = 0; !request->takes_turns && i < LIST_COUNT; i++)
        check_week_list(settings, request, keys[i], context);
    request->recipe_count = request->takes_turns ? count_turns(settings, keys, context) : WEEK;
    request->recipes = g_new0(Recipe, request->recipe_count);
    for (int turn = 0; turn < request->recipe_count; turn++)
        read_recipe(settings, keys, request, turn, context);
}
