/* The moves of `kropki explain`, followed from their words alone, and how long they are. */
#include "support/reader.h"

static json_t *moves_of(json_t *lines, int index)
{
    return json_object_get(json_array_get(lines, (size_t)index), "moves");
}

static const char *text_of(const json_t *moves, size_t index)
{
    return string_of(json_array_get(moves, index), "text");
}

/* Returns the explanations. */
static json_t *assert_can_be_followed(const char *path)
{
    Collection *puzzles = puzzles_in(path);
    json_t *lines = json_lines(ok("kropki explain %s --json", path));
    assert_int_equal(json_array_size(lines), collection_count(puzzles));
    for (int i = 0; i < collection_count(puzzles); i++) {
        json_t *moves = moves_of(lines, i);
        int fault = replay_moves(&collection_at(puzzles, i)->graded.puzzle, moves);
        if (fault >= 0)
            fail_msg("puzzle %d, move %d: %s", i + 1, fault + 1, text_of(moves, (size_t)fault));
        for (size_t j = 0; j < json_array_size(moves); j++)
            assert_in_range(count_words(text_of(moves, j)), 1, 60);
    }
    return lines;
}

TEST(every_move_follows_from_the_grid_and_what_has_been_said)
{
    ok("for level in easy medium hard expert master; do for kind in '--size 9' '--size 6' '--size "
       "8 --boxes' '--size 5 --dots some' '--size 7 --one-two black' '--dots some'; do\n"
       "  kropki generate $kind --level $level --count 4 --seed 1; done; done > all.jsonl\n"
       "for level in easy hard expert; do kropki generate --size 4 --level $level --count 30 "
       "--seed 1; done >> all.jsonl\n"
       "cat \"$ROOT\"/tests/techniques.jsonl >> all.jsonl");
    assert_can_be_followed("all.jsonl");
}

/* Changes the first move that has these words. Returns how far beyond it the reader gets. */
static int stop_after_change(const Puzzle *puzzle, const char *output, const char *from,
                             const char *to)
{
    json_t *moves = moves_of(json_lines(output), 0);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        g_autoptr(GString) text = g_string_new(text_of(moves, i));
        if (g_string_replace(text, from, to, 1)) {
            json_object_set_new(json_array_get(moves, i), "text", json_string(text->str));
            return replay_moves(puzzle, moves) - (int)i;
        }
    }
    return -1;
}

TEST(the_reader_stops_at_a_fact_that_is_neither_on_the_grid_nor_said)
{
    ok("kropki generate --level master --seed 2 > one.jsonl");
    const Puzzle *puzzle = &collection_at(puzzles_in("one.jsonl"), 0)->graded.puzzle;
    const char *output = ok("kropki explain one.jsonl --json");
    json_t *whole = moves_of(json_lines(output), 0);
    int cuts = 0;
    for (size_t i = 0; i < json_array_size(whole); i++) {
        /* The move loses its first sentence, and its data no longer owns up to any removal. */
        const char *rest = strstr(text_of(whole, i), ". ");
        if (!rest || strstr(text_of(whole, i), "We know") || !g_str_has_prefix(rest, ". So "))
            continue;
        json_t *moves = moves_of(json_lines(output), 0);
        json_object_set_new(json_array_get(moves, i), "text", json_string(rest + 2));
        json_object_set_new(json_array_get(moves, i), "remove", json_array());
        assert_int_equal(replay_moves(puzzle, moves), i);
        cuts++;
    }
    assert_true(cuts > 0);
    /* True, but nothing has shown it yet. */
    json_t *moves = moves_of(json_lines(output), 0);
    json_array_insert_new(
        moves, 0,
        json_pack("{ss}", "text",
                  format("We know that r1c1 is %d.",
                         collection_at(puzzles_in("one.jsonl"), 0)->graded.solution.digits[0])));
    assert_int_equal(replay_moves(puzzle, moves), 0);
    assert_int_equal(stop_after_change(puzzle, output, "white dot", "black dot"), 0);
    assert_int_equal(stop_after_change(puzzle, output, "in row", "in column"), 0);
    /* A move that only rules digits out is there because a later one leans on it. */
    int dropped = 0, missed = 0;
    for (size_t i = 0; i < json_array_size(whole); i++) {
        if (json_array_size(json_object_get(json_array_get(whole, i), "place")))
            continue;
        moves = moves_of(json_lines(output), 0);
        json_array_remove(moves, i);
        dropped++;
        missed += replay_moves(puzzle, moves) >= (int)i;
    }
    assert_true(dropped > 0);
    assert_int_equal(missed, dropped);
}

static int compare_numbers(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

TEST(a_whole_solve_takes_few_words)
{
    enum { PUZZLES = 21 };
    static const char *const levels[] = {"easy", "medium", "hard", "expert", "master"};
    static const int most[2][5] = {{170, 240, 310, 450, 600}, {300, 400, 630, 900, 1100}};
    for (int large = 0; large < 2; large++)
        for (int level = 0; level < 5; level++) {
            ok("kropki generate --size %d --level %s --count %d --seed 1 > some.jsonl",
               large ? 9 : 6, levels[level], PUZZLES);
            json_t *lines = assert_can_be_followed("some.jsonl");
            int words[PUZZLES] = {0};
            for (int i = 0; i < PUZZLES; i++)
                for (size_t j = 0; j < json_array_size(moves_of(lines, i)); j++)
                    words[i] += count_words(text_of(moves_of(lines, i), j));
            qsort(words, PUZZLES, sizeof *words, compare_numbers);
            assert_in_range(words[PUZZLES / 2], 100, most[large][level]);
        }
}

static int most_moves_to_a_digit(const char *path)
{
    json_t *lines = json_lines(ok("kropki explain %s --json", path));
    int most = 0;
    for (int i = 0; i < (int)json_array_size(lines); i++)
        for (size_t j = 0, since = 0; j < json_array_size(moves_of(lines, i)); j++) {
            most = MAX(most, (int)since + 1);
            since = json_array_size(json_object_get(json_array_get(moves_of(lines, i), j), "place"))
                        ? 0
                        : since + 1;
        }
    return most;
}

TEST(a_printed_puzzle_has_a_way_in)
{
    ok("kropki generate --level master --count 150 --seed 1 > any.jsonl\n"
       "kropki book --level master --count 150 --seed 1 -o book\n"
       "kropki daily --level master --start 2027-01-04 --days 30 --seed 1 -o daily\n"
       "kropki worksheet --level master --pupils 10 --seed 1 -o class");
    assert_true(most_moves_to_a_digit("any.jsonl") > 10);
    assert_in_range(most_moves_to_a_digit("book/puzzles.jsonl"), 2, 10);
    assert_in_range(most_moves_to_a_digit("daily/puzzles.jsonl"), 2, 10);
    assert_in_range(most_moves_to_a_digit("class/puzzles.jsonl"), 2, 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_move_follows_from_the_grid_and_what_has_been_said),
        IN_SCRATCH(the_reader_stops_at_a_fact_that_is_neither_on_the_grid_nor_said),
        IN_SCRATCH(a_whole_solve_takes_few_words),
        IN_SCRATCH(a_printed_puzzle_has_a_way_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
