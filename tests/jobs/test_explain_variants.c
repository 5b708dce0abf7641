/* `kropki explain` on the variants and on mixes of their clues, followed by both checkers. */
#include "support/checker.h"
#include "support/kinds.h"
#include "support/reader.h"
#include "support/sentences.h"

static json_t *list_of(json_t *lines, int index, const char *name)
{
    return json_object_get(json_array_get(lines, (size_t)index), name);
}

static const char *text_of(const json_t *list, int index)
{
    return string_of(json_array_get(list, (size_t)index), "text");
}

/* Adds the key of each sentence to `keys`, unless that is NULL. */
static void assert_can_be_followed(const char *path, GString *keys)
{
    Collection *puzzles = puzzles_in(path);
    json_t *lines = json_lines(ok("kropki explain %s --json", path));
    assert_int_equal(json_array_size(lines), collection_count(puzzles));
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Puzzle *puzzle = &collection_at(puzzles, i)->graded.puzzle;
        json_t *steps = list_of(lines, i, "steps"), *moves = list_of(lines, i, "moves");
        int fault = replay_steps(puzzle, steps);
        if (fault >= 0)
            fail_msg("%s:%d, step %d: %s", path, i + 1, fault + 1, text_of(steps, fault));
        fault = replay_moves(puzzle, moves);
        if (fault >= 0)
            fail_msg("%s:%d, move %d: %s", path, i + 1, fault + 1, text_of(moves, fault));
        for (int j = 0; j < (int)json_array_size(moves); j++) {
            const char *text = text_of(moves, j);
            assert_in_range(count_words(text), 1, 60);
            while (keys && *text) {
                g_autoptr(Said) said = said_next(&text);
                if (!strstr(keys->str, format("\n%s\n", said->key)))
                    g_string_append_printf(keys, "%s\n", said->key);
            }
        }
    }
}

TEST(every_step_and_move_of_a_dealt_variant_follows)
{
    ok("deal() { kropki generate --variant $variant --level $level --seed 1 \"$@\"; }\n"
       "for variant in sudoku consecutive 'consecutive --dots some' xv 'xv --dots some' "
       "greater-than thermo killer; do for level in easy medium hard expert master; do\n"
       "  deal; deal --boxes no; deal --size 7\n"
       "done; for level in easy medium; do deal --size 6; deal --size 8; done\n"
       "level=easy; deal --size 4; done > dealt.jsonl");
    assert_can_be_followed("dealt.jsonl", NULL);
}

TEST(every_step_and_move_with_regions_diagonals_or_targets_follows)
{
    static const char *const kinds[] = {"jigsaw",
                                        "jigsaw --size 7",
                                        "diagonal",
                                        "diagonal --boxes jigsaw",
                                        "kropki --boxes jigsaw",
                                        "killer --diagonals",
                                        "killer --boxes jigsaw",
                                        "thermo --diagonals",
                                        "calcudoku",
                                        "calcudoku --size 6",
                                        "calcudoku --size 5 --operations x+"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        for (Level level = 0; level < LEVEL_COUNT; level++)
            ok("kropki generate --variant %s --level %s --count ${COUNT:-1} --seed 1 >> "
               "dealt.jsonl",
               kinds[i], level_names[level]);
    assert_can_be_followed("dealt.jsonl", NULL);
}

TEST(every_step_and_move_of_a_mix_follows)
{
    write_mixes("mixes.jsonl", 240);
    assert_can_be_followed("mixes.jsonl", NULL);
}

TEST(every_sentence_for_the_variants_is_met_and_followed)
{
    ok("cat \"$ROOT\"/tests/{techniques,rare_sentences}.jsonl > all.jsonl\n"
       "for kind in thermo killer consecutive xv 'consecutive --size 6' 'xv --boxes no'; do\n"
       "  kropki generate --variant $kind --level hard --count 6 --seed 1; done >> all.jsonl");
    g_autoptr(GString) keys = g_string_new("\n");
    assert_can_be_followed("all.jsonl", keys);
    write_file("met", keys->str);
    /* A run with too many fillings to list is a last resort, which no known variant needs. Only the
     * play page denies a digit across a mark. */
    assert_string_equal(ok("sed -n '/^mark-bar /,$s/^\\(move-[^ ]*\\) .*/\\1/p' "
                           "\"$ROOT\"/templates/languages/en.txt | { grep -vxFf met | grep -v -e "
                           "long-run -e read-not-mark || true; }"),
                        "");
}

/* The variants among the puzzles that show a technique each. Returns their explanations. */
static json_t *explain_samples(Collection **puzzles)
{
    ok("grep '\"format\":[23]' \"$ROOT\"/tests/techniques.jsonl > samples.jsonl");
    *puzzles = puzzles_in("samples.jsonl");
    return json_lines(ok("kropki explain samples.jsonl --json"));
}

static int replay_with(const Puzzle *puzzle, const json_t *list, int index, const char *key,
                       json_t *value)
{
    g_autoptr(json_t) damaged = json_deep_copy(list);
    json_object_set_new(json_array_get(damaged, (size_t)index), key, value);
    return (strcmp(key, "text") == 0 ? replay_moves : replay_steps)(puzzle, damaged);
}

TEST(the_checker_refuses_a_step_with_another_name_a_cell_less_or_a_true_digit_removed)
{
    Collection *puzzles = NULL;
    json_t *lines = explain_samples(&puzzles);
    for (int i = 0; i < collection_count(puzzles); i++) {
        const Entry *entry = collection_at(puzzles, i);
        const Puzzle *puzzle = &entry->graded.puzzle;
        json_t *steps = list_of(lines, i, "steps"), *step = NULL;
        int at = 0;
        while ((step = json_array_get(steps, (size_t)at)) &&
               strcmp(string_of(step, "technique"), entry->labels.title) != 0)
            at++;
        assert_non_null(step);
        /* The sample before is of the nearest technique, which is often a weaker form of it. */
        const char *other = i ? collection_at(puzzles, i - 1)->labels.title : "dot-read";
        if (replay_with(puzzle, steps, at, "technique", json_string(other)) != at)
            fail_msg("a %s passes for a %s", entry->labels.title, other);

        json_t *cells = json_deep_copy(json_object_get(step, "cells"));
        json_array_remove(cells, 0);
        assert_int_equal(replay_with(puzzle, steps, at, "cells", cells), at);

        const char *name = json_string_value(
            json_array_get(json_array_get(json_object_get(step, "remove"), 0), 0));
        int truth =
            entry->graded.solution.digits[(name[1] - '1') * puzzle->rules.size + name[3] - '1'];
        assert_int_equal(replay_with(puzzle, steps, at, "remove", json_pack("[[si]]", name, truth)),
                         at);
    }
}

TEST(the_reader_refuses_a_wrong_number_direction_or_list)
{
    static const char *const changes[][2] = {
        {"The (\\d+) cage", "The 1\\1 cage"},
        {"still needs (\\d+)", "still needs 1\\1"},
        {"(be|as) \\d(\\+\\d)+(, | or )(\\d\\+)", "\\1 \\4"},
        {"(takes|from) \\d (different|new)", "\\1 9 \\2"},
        {"To make (\\d+)", "To make 1\\1"},
        {"(cage, [^.]* only be) \\d(-\\d)+(, | or )", "\\1 "},
        {"(must have its \\d in) r\\dc\\d(, | or )", "\\1 "},
        {"add up to (\\d+)", "add up to 1\\1"},
        {"(there|them) to (\\d+)", "\\1 to 1\\2"},
        {"That leaves (\\d+)", "That leaves 1\\1"},
        {"(That leaves \\d+ for) r\\dc\\d(, | and )", "\\1 "},
        {"is cell \\d of", "is cell 9 of"},
        {"of \\d on its", "of 1 on its"},
        {"comes just after", "comes just before"},
        {"comes \\d cells", "comes 8 cells"},
        {"is less than", "is more than"},
        {"(is more than) r\\dc\\d, (.*? all differ)", "\\1 \\2"},
        {"the point of", "the open end of"},
        {"cross the X", "cross the V"},
        {"cross the bar", "cross the X"},
        {"no bar", "no X"},
        {"(must go in) r\\dc\\d(?:, | or )([^.]*. Wherever)", "\\1 \\2"},
        {"(Unless r\\dc\\d is \\d, [^.]* are \\d)-\\d", "\\1-0"},
        {"the (\\d+)([+−×÷]) cage", "the 1\\1\\2 cage"},
        {"(only be \\d)×(\\d)", "\\1×1×\\2"},
        {"multiply to (\\d+)", "multiply to 1\\1"},
        {"must be (even)", "must be odd"},
        {"(^No \\d can go in|: No \\d can go in) r\\dc\\d(, | and )", "\\1 "},
        {"(must go in) r\\dc\\d(?:, | or )([^.]*. Counting)", "\\1 \\2"},
        {" That side has no [^.]*\\.", ""}};
    write_mixes("all.jsonl", 24);
    ok("grep '\"format\":[23]' \"$ROOT\"/tests/techniques.jsonl >> all.jsonl\n"
       "kropki generate --variant consecutive --count 4 --seed 1 >> all.jsonl");
    Collection *puzzles = puzzles_in("all.jsonl");
    json_t *lines = json_lines(ok("kropki explain all.jsonl --json"));
    for (size_t way = 0; way < G_N_ELEMENTS(changes); way++) {
        g_autoptr(GRegex) regex = g_regex_new(changes[way][0], 0, 0, NULL);
        int tried = 0, refusals = 0;
        for (int i = 0; tried < 8 && i < collection_count(puzzles); i++) {
            json_t *moves = list_of(lines, i, "moves");
            int at = 0, count = (int)json_array_size(moves);
            while (at < count && !g_regex_match(regex, text_of(moves, at), 0, NULL))
                at++;
            if (at == count)
                continue;
            g_autofree char *text =
                g_regex_replace(regex, text_of(moves, at), -1, 0, changes[way][1], 0, NULL);
            tried++;
            refusals += replay_with(&collection_at(puzzles, i)->graded.puzzle, moves, at, "text",
                                    json_string(text)) == at;
        }
        /* A damaged sentence may still be true, for a reader who remembers more than it needs. */
        if (2 * refusals <= tried)
            fail_msg("%d refusals of %d for %s", refusals, tried, changes[way][0]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_step_and_move_of_a_dealt_variant_follows),
        IN_SCRATCH(every_step_and_move_with_regions_diagonals_or_targets_follows),
        IN_SCRATCH(every_step_and_move_of_a_mix_follows),
        IN_SCRATCH(every_sentence_for_the_variants_is_met_and_followed),
        IN_SCRATCH(
            the_checker_refuses_a_step_with_another_name_a_cell_less_or_a_true_digit_removed),
        IN_SCRATCH(the_reader_refuses_a_wrong_number_direction_or_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
