#include "jobs/book/cover/facts.h"

#include "io/words/rules_text.h"

#include <string.h>

enum { FEWEST_LETTERS_ALONE = 4 }; /* a shorter end of a title stays on the line of its name */

static const char *piece(Words *words, const char *start, const char *end)
{
    g_autofree char *text = g_strstrip(g_strndup(start, (gsize)(end - start)));
    return *text ? words_printf(words, "%s", text) : NULL;
}

/* Round the first whole words that hold `key`. The phrase's key is NULL if there are none. */
static Phrase cut_round(Words *words, const char *text, const char *key, int fewest_alone)
{
    g_autofree char *escaped = g_regex_escape_string(key, -1);
    g_autofree char *pattern = g_strdup_printf("(?<![^ ])[^ ]*%s[^ ]*", escaped);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int from = 0, to = 0;
    if (!regex || !g_regex_match(regex, text, 0, &match))
        return (Phrase){0};
    g_match_info_fetch_pos(match, 0, &from, &to);
    const char *end = text + strlen(text);
    const char *key_end = g_utf8_strlen(text + to, -1) < fewest_alone ? end : text + to;
    return (Phrase){piece(words, text, text + from), piece(words, text + from, key_end),
                    piece(words, key_end, end)};
}

/* A title may have the puzzle's full name or its short one. A variety's short name is "Sudoku". */
static Phrase title_phrase(const BookPlan *plan, const Rules *shown)
{
    Words *words = plan->look->words;
    Rules boxed = {.variant = plan->is_variety ? VARIANT_SUDOKU : shown->variant,
                   .boxes = BOXES_RECTANGLES};
    const char *names[] = {
        plan->is_variety || rules_have_odd_houses(shown) ? kinds_title(words, plan->kinds) : NULL,
        kind_title(words, &boxed), boxed.variant == VARIANT_KROPKI ? "Kropki Sudoku" : NULL,
        kind_title(words, &(Rules){.variant = boxed.variant})};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Phrase phrase =
            names[i] ? cut_round(words, plan->title, names[i], FEWEST_LETTERS_ALONE) : (Phrase){0};
        if (phrase.key)
            return phrase;
    }
    return (Phrase){.key = plan->title};
}

static Phrase number_phrase(Words *words, const char *key, int number)
{
    const char *digits = words_number(words, number), *line = say(words, key, "n", digits);
    Phrase phrase = cut_round(words, line, digits, 0);
    return phrase.key ? phrase : (Phrase){.key = line};
}

/* Two words fill a disc better on two lines. */
static Phrase badge_phrase(Words *words, const char *text)
{
    const char *space = text ? strchr(text, ' ') : NULL;
    if (!space || strchr(space + 1, ' '))
        return (Phrase){.key = text};
    return (Phrase){.key = words_printf(words, "%.*s\n%s", (int)(space - text), text, space + 1)};
}

/* Those whose clues are seen from furthest off come first. */
static int showiness(Variant variant)
{
    static const Variant order[] = {VARIANT_THERMO,       VARIANT_KROPKI,      VARIANT_KILLER,
                                    VARIANT_GREATER_THAN, VARIANT_CONSECUTIVE, VARIANT_XV,
                                    VARIANT_CALCUDOKU,    VARIANT_MIXED,       VARIANT_JIGSAW,
                                    VARIANT_DIAGONAL};
    int place = 0;
    while (place < (int)G_N_ELEMENTS(order) && order[place] != variant)
        place++;
    return place;
}

/* Of the largest grids of the showiest kind, the one with nearest to two givens in each row: it
 * shows that digits go in, and leaves the clues to be seen. */
static const Graded *showpiece(const Collection *puzzles)
{
    const Graded *best = &collection_at(puzzles, 0)->graded;
    int least = G_MAXINT;
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Graded *graded = &collection_at(puzzles, i)->graded;
        int size = graded->puzzle.rules.size;
        int score = 1000 * (MAX_SIZE - size) + 100 * showiness(graded->puzzle.rules.variant) +
                    ABS(puzzle_count_givens(&graded->puzzle) - 2 * size);
        if (score < least) {
            least = score;
            best = graded;
        }
    }
    return best;
}

/* A few are listed. "Easy to Master" would be read as a promise. */
static const char *level_range(Words *words, const int *at_level)
{
    enum { MOST_LISTED = 3 };
    const char *names[LEVEL_COUNT + 1] = {0};
    int count = 0;
    for (Level level = 0; level < LEVEL_COUNT; level++)
        if (at_level[level])
            names[count++] = level_name(words, level);
    if (count > MOST_LISTED)
        return say(words, "cover-levels", "n", words_number(words, count), "first", names[0],
                   "last", names[count - 1]);
    g_autofree char *list = g_strjoinv(" · ", (char **)names);
    return count ? words_printf(words, "%s", list) : level_name(words, LEVEL_UNGRADED);
}

static void add_features(Facts *facts, const BookPlan *plan)
{
    Words *words = plan->look->words;
    const BookRequest *request = plan->request;
    const char *answers = request->answers == ANSWERS_NONE
                              ? NULL
                              : words_line(words, request->hints ? "cover-hints" : "cover-answers");
    const char *large = words_line(words, "cover-large-print");
    facts->boasts_large_print =
        plan->look->large_print && !g_str_match_string(large, plan->title, false);
    facts->features = facts_join(words, facts->boasts_large_print ? large : NULL, answers);
    facts->boast = facts->boasts_large_print ? large : answers;
}

const char *facts_join(Words *words, const char *first, const char *second)
{
    if (first && second)
        return words_printf(words, "%s" FACTS_APART "%s", first, second);
    return first ? first : second;
}

/* "Sudoku, Thermo Sudoku and Killer Sudoku" */
static const char *variety(const BookPlan *plan)
{
    Words *words = plan->look->words;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; i < plan->kinds->len; i++) {
        const char *name = kind_title(words, kinds_at(plan->kinds, i));
        if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
            g_ptr_array_add(names, (char *)name);
    }
    return words_list(words, (const char *const *)names->pdata, (int)names->len, "list-and");
}

static const char *blurb(const BookPlan *plan)
{
    Words *words = plan->look->words;
    Variant variant = kinds_variant(plan->kinds);
    if (variant_table[variant].has_own_lines)
        return words_line(words, "blurb");
    const char *text = words_named(words, "blurb-", variant_code(variant));
    return plan->is_variety ? words_printf(words, "%s. %s", variety(plan), text) : text;
}

/* One of the first that is not on the front, and that has clues if the front's has. */
static const Graded *taster(const Collection *puzzles, const Graded *front)
{
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Graded *graded = &collection_at(puzzles, i)->graded;
        if (graded != front && (graded->puzzle.rules.marks || !front->puzzle.rules.marks))
            return graded;
    }
    return front;
}

Facts facts_of(const BookPlan *plan, const BookPuzzles *book)
{
    const Collection *puzzles = book->all;
    Words *words = plan->look->words;
    int count = collection_count(puzzles), volume = plan->request->volume;
    Facts facts = {.count = number_phrase(words, "cover-count", count),
                   .count_line = say(words, "cover-count", "n", words_number(words, count)),
                   .volume = volume ? number_phrase(words, "cover-volume", volume) : (Phrase){0},
                   .badge = badge_phrase(words, plan->request->cover.badge),
                   .showpiece = showpiece(puzzles),
                   .blurb = blurb(plan)};
    facts.taster = taster(puzzles, facts.showpiece);
    add_features(&facts, plan);
    facts.title = title_phrase(plan, &facts.showpiece->puzzle.rules);

    for (int i = 0; i < count; i++)
        facts.at_level[collection_at(puzzles, i)->graded.level]++;
    facts.levels = level_range(words, facts.at_level);
    return facts;
}
