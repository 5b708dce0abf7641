#include "support/advice.h"

#include "support/harness.h"

#include <stdlib.h>

enum { MOST_REFUSALS = 40, MOST_WAYS = 12 };

typedef struct {
    Order order;
    const Diagnostic *error;
    size_t pages_tried; /* a printer may send a larger page back, and it is not tried twice */
} Follower;

/* `found` holds what the pattern's brackets matched, from 1. False if there is no step left. */
typedef bool Remedy(Follower *follower, char **found);

static bool put(Follower *follower, const char *key, const char *value)
{
    const char **held = order_value(&follower->order, key), *before = *held;
    *held = value ? format("%s", value) : NULL;
    return g_strcmp0(before, value) != 0;
}

static bool set_named(Follower *follower, char **found)
{
    return put(follower, found[1], found[2]);
}

static bool set_blamed(Follower *follower, char **found)
{
    return put(follower, follower->error->origin.key, found[1]);
}

static bool set_count(Follower *follower, char **found)
{
    return put(follower, "count", found[1]);
}

static bool set_size(Follower *follower, char **found)
{
    return put(follower, "size", found[1]);
}

static bool set_trim(Follower *follower, char **found)
{
    return put(follower, "trim", format("%sx%sin", found[1], found[2]));
}

static bool drop(Follower *follower, char **found)
{
    return put(follower, found[1], NULL);
}

static bool other_binding(Follower *follower, char **found G_GNUC_UNUSED)
{
    return put(follower, "binding", "paperback");
}

static bool larger_page(Follower *follower, char **found G_GNUC_UNUSED)
{
    static const PaperSize inches[] = {{5, 8},    {6, 9},      {7, 10},  {8.25, 11},
                                       {8.5, 11}, {11.69, 12}, {13, 18}, {20, 24}};
    Key key = follower->order.job->scope == FOR_BOOK ? KEY_TRIM : KEY_PAPER;
    const char *text = follower->order.values[key];
    Value *value = value_parse(key, text ? text : setting_table[key].fallback, NULL, NULL);
    PaperSize now = value->meanings->paper;
    value_free(value);
    while (follower->pages_tried < G_N_ELEMENTS(inches)) {
        PaperSize next = inches[follower->pages_tried++];
        if (next.width * next.height * INCH * INCH > now.width * now.height + 1)
            return put(follower, setting_table[key].name,
                       format("%gx%gin", next.width, next.height));
    }
    return false;
}

/* The steps of a number, and where it is taken to stand if it was not given. */
static const struct {
    const char *key, *unit;
    double usual, least, most, factor;
} scales[] = {
    {"count", "", 4, 1, 400, 3},
    {"per-page", "", 4, 1, 48, 2},
    {"answers-per-page", "", 12, 1, 96, 2},
    {"size", "", 9, 4, 9, 1.2},
    {"thinnest-line", "pt", 0.75, 0.25, 3, 1.5},
    {"margin", "in", 0.5, 0.25, 3, 1.5},
    {"gutter", "in", 0.5, 0.25, 3, 1.5},
    {"width", "mm", 85, 10, 1000, 1.3},
};

static bool move(Follower *follower, const char *key, bool up)
{
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        if (strcmp(key, scales[i].key) != 0)
            continue;
        const char *text = *order_value(&follower->order, key);
        double now = text ? g_ascii_strtod(text, NULL) : scales[i].usual;
        double next = up ? now * scales[i].factor : now / scales[i].factor;
        next = CLAMP(*scales[i].unit ? next : round(next), scales[i].least, scales[i].most);
        return (up ? next > now : next < now) &&
               put(follower, key, format("%.3g%s", next, scales[i].unit));
    }
    return false;
}

static bool raise_number(Follower *follower, char **found)
{
    return move(follower, found[1], true);
}

/* "lower margin and gutter" names two. */
static bool lower_numbers(Follower *follower, char **found)
{
    bool moved = move(follower, found[1], false);
    return (found[2] && move(follower, found[2], false)) || moved;
}

/* To its first half. */
static bool shorten(Follower *follower, char **found)
{
    const char *key = found[1] ? found[1] : follower->error->origin.key;
    const char *text = key ? *order_value(&follower->order, key) : NULL;
    long length = text ? g_utf8_strlen(text, -1) : 0;
    return length > 1 &&
           put(follower, key, g_strchomp(keep(g_utf8_substring(text, 0, length / 2), g_free)));
}

static const struct {
    const char *pattern;
    Remedy *step;
    bool exact;
} phrases[] = {
    {"([a-z-]+) = ([a-z0-9.]+)", set_named, true},
    {"(?:set|raise|lower) ([a-z-]+) to ([a-z0-9.]+)", set_named, true},
    {"give it ([0-9]+ mm) or more", set_blamed, true},
    {"ask for ([0-9]+) or fewer", set_count, true},
    {"or size [0-9, ]*([0-9]) or", set_size, true},
    {"trims is ([0-9.]+)x([0-9.]+)in", set_trim, true},
    {"a trim from \\S+ to (\\S+) in wide and \\S+ to (\\S+) in high", set_trim, true},
    {"(?:leave(?: out(?: the)?)?|drop) `?([a-z-]+)", drop, true},
    {"use another binding", other_binding, true},
    {"larger (?:trim|page|paper)", larger_page},
    {"(?:raise|or a larger) ([a-z-]++)(?! to)", raise_number},
    {"(?:lower|a smaller) ([a-z-]++)(?! to)(?: and ([a-z-]+))?", lower_numbers},
    {"shorten (?:it|the ([a-z-]+))", shorten},
};

typedef struct {
    int place; /* in the remedy */
    size_t phrase;
    char **found;
} Way;

static int by_place(const void *one, const void *other)
{
    return ((const Way *)one)->place - ((const Way *)other)->place;
}

/* In the order in which the remedy names them. */
static int find_ways(const char *remedy, Way *ways)
{
    int count = 0;
    for (size_t i = 0; remedy && i < G_N_ELEMENTS(phrases); i++) {
        g_autoptr(GRegex) regex = g_regex_new(phrases[i].pattern, 0, 0, NULL);
        g_autoptr(GMatchInfo) match = NULL;
        g_regex_match(regex, remedy, 0, &match);
        for (; g_match_info_matches(match) && count < MOST_WAYS; g_match_info_next(match, NULL)) {
            ways[count] = (Way){.phrase = i,
                                .found = (char **)keep((void *)g_match_info_fetch_all(match),
                                                       (GDestroyNotify)g_strfreev)};
            g_match_info_fetch_pos(match, 0, &ways[count++].place, NULL);
        }
    }
    qsort(ways, (size_t)count, sizeof *ways, by_place);
    return count;
}

/* Its message without the figures, which change as advice is followed. */
static const char *complaint_of(const Diagnostic *error)
{
    g_autoptr(GRegex) figures = g_regex_new("[0-9.]+", 0, 0, NULL);
    return keep(g_regex_replace_literal(figures, error->message, -1, 0, "#", 0, NULL), g_free);
}

/* The first error with this complaint, or with any if it is NULL. `count` is how many have it. */
static const Diagnostic *find_error(const Context *context, const char *complaint, int *count)
{
    const Diagnostic *first = NULL;
    *count = 0;
    for (int i = context_count(context) - 1; i >= 0; i--) {
        const Diagnostic *each = context_diagnostic(context, i);
        if (diagnostic_is_error(each) && (!complaint || !strcmp(complaint, complaint_of(each)))) {
            first = each;
            ++*count;
        }
    }
    return first;
}

/* Returns what is wrong with the remedy, or NULL once the order is changed. */
static const char *take_a_way(Follower *follower, int choice, bool *exact)
{
    Way ways[MOST_WAYS];
    int count =
        find_ways(follower->error->remedy ? with_bare_keys(follower->error->remedy) : NULL, ways);
    if (count == 0)
        return "it says nothing that can be done";
    const Way *way = &ways[choice % count];
    if (!phrases[way->phrase].step(follower, way->found)) {
        way = &ways[0];
        if (!phrases[way->phrase].step(follower, way->found))
            return format("\"%s\" can go no further", way->found[0]);
    }
    *exact = phrases[way->phrase].exact;
    return NULL;
}

Outcome advice_follow(Order order, Maker *make, int choice)
{
    Follower follower = {order};
    const char *promised = NULL; /* the complaint that the last advice was sure to end */
    int before = 0, now = 0;     /* each section of a book may make it */
    g_autoptr(GHashTable) tried = g_hash_table_new(g_str_hash, g_str_equal);
    for (int refusals = 0;; refusals++) {
        Outcome outcome = {follower.order, .context = new_context(), .refusals = refusals};
        if ((outcome.product = make(&follower.order, outcome.context)))
            return outcome;
        /* Back at an order that was refused before, anyone would try another way. */
        const char *command = order_command(&follower.order);
        int *visits = g_hash_table_lookup(tried, command);
        if (!visits)
            g_hash_table_insert(tried, (void *)command, visits = keep(g_new0(int, 1), g_free));
        int way = choice + (*visits)++;
        bool exact = false;
        const char *wrong = NULL;
        if (promised && find_error(outcome.context, promised, &now) && now >= before)
            wrong = format("it follows the advice \"%s\"", follower.error->remedy);
        else if (!(follower.error = find_error(outcome.context, NULL, &now)))
            wrong = "there is no message";
        else if (refusals == MOST_REFUSALS)
            wrong = "the advice leads round in a ring";
        else
            wrong = take_a_way(&follower, way, &exact);
        if (wrong) {
            outcome.fault = format("refused, and %s: %s", wrong, first_error(outcome.context));
            return outcome;
        }
        promised = exact ? complaint_of(follower.error) : NULL;
        find_error(outcome.context, promised, &before);
    }
}
