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

static Phrase title_phrase(Words *words, const char *title, const Rules *rules)
{
    const char *names[] = {words_line(words, "kropki-sudoku"), "Kropki Sudoku",
                           words_line(words, "kropki")};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        Phrase phrase = cut_round(words, title, names[i], FEWEST_LETTERS_ALONE);
        if (phrase.key)
            return phrase;
    }
    return (Phrase){.key = title, .after = kind_title(words, rules)};
}

static Phrase number_phrase(Words *words, const char *key, int number)
{
    const char *digits = words_number(words, number), *line = say(words, key, "n", digits);
    Phrase phrase = cut_round(words, line, digits, 0);
    return phrase.key ? phrase : (Phrase){.key = line};
}

/* Of the largest grids, the one with nearest to two givens in each row: it shows that digits go in,
 * and leaves the dots to be seen. */
static const Graded *showpiece(const Collection *puzzles)
{
    const Graded *best = &collection_at(puzzles, 0)->graded;
    int least = G_MAXINT;
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Graded *graded = &collection_at(puzzles, i)->graded;
        int size = graded->puzzle.rules.size;
        int score = 100 * (MAX_SIZE - size) + ABS(puzzle_count_givens(&graded->puzzle) - 2 * size);
        if (score < least) {
            least = score;
            best = graded;
        }
    }
    return best;
}

static const char *level_range(Words *words, const int *at_level)
{
    Level lowest = LEVEL_UNGRADED, highest = LEVEL_UNGRADED;
    for (Level level = 0; level < LEVEL_COUNT; level++)
        if (at_level[level]) {
            lowest = MIN(lowest, level);
            highest = level;
        }
    if (lowest == highest)
        return level_name(words, lowest);
    return say(words, "cover-levels", "first", level_name(words, lowest), "last",
               level_name(words, highest));
}

static const char *features(const BookPlan *plan)
{
    Words *words = plan->look->words;
    const BookRequest *request = plan->request;
    const char *answers = words_line(words, request->hints ? "cover-hints" : "cover-answers");
    const char *large = words_line(words, "cover-large-print");
    bool to_say = plan->look->large_print && !g_str_match_string(large, plan->title, false);
    return facts_join(words, to_say ? large : NULL,
                      request->answers == ANSWERS_NONE ? NULL : answers);
}

const char *facts_join(Words *words, const char *first, const char *second)
{
    if (first && second)
        return words_printf(words, "%s" FACTS_APART "%s", first, second);
    return first ? first : second;
}

Facts facts_of(const BookPlan *plan, const Collection *puzzles)
{
    Words *words = plan->look->words;
    int count = collection_count(puzzles), volume = plan->request->volume;
    Facts facts = {.count = number_phrase(words, "cover-count", count),
                   .count_line = say(words, "cover-count", "n", words_number(words, count)),
                   .volume = volume ? number_phrase(words, "cover-volume", volume) : (Phrase){0},
                   .features = features(plan),
                   .showpiece = showpiece(puzzles),
                   .taster = &collection_at(puzzles, 0)->graded};
    if (facts.taster == facts.showpiece && count > 1)
        facts.taster = &collection_at(puzzles, 1)->graded;
    facts.title = title_phrase(words, plan->title, &facts.showpiece->puzzle.rules);

    int smallest = MAX_SIZE, largest = facts.showpiece->puzzle.rules.size;
    for (int i = 0; i < count; i++) {
        const Graded *graded = &collection_at(puzzles, i)->graded;
        facts.at_level[graded->level]++;
        smallest = MIN(smallest, graded->puzzle.rules.size);
    }
    facts.levels = level_range(words, facts.at_level);
    facts.sizes = words_printf(words, "%d×%d", largest, largest);
    if (smallest < largest)
        facts.sizes = words_printf(words, "%d×%d\n%s", smallest, smallest, facts.sizes);
    return facts;
}
