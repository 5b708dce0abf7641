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
    assert_int_equal(stop_after_change(puzzle, output, "in box", "in column"), 0);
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

/* The solve of a puzzle with one more move, after the first that matches. Returns how far beyond
 * that the reader gets. */
static int stop_with_move_after(const Puzzle *puzzle, const char *output, const char *pattern,
                                const char *added)
{
    json_t *moves = moves_of(json_lines(output), 0);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (json_array_size(json_object_get(json_array_get(moves, i), "place")) ||
            !g_regex_match(regex, text_of(moves, i), 0, &match))
            continue;
        g_autofree char *text = g_match_info_expand_references(match, added, NULL);
        json_array_insert_new(moves, i + 1, json_pack("{ss}", "text", text));
        return replay_moves(puzzle, moves) - (int)i;
    }
    return -1;
}

/* Each of these moves is true, and so would pass a reader who only checks that. */
TEST(the_reader_stops_at_padding)
{
    ok("kropki generate --variant killer --level master --seed 5 > one.jsonl");
    const Puzzle *puzzle = &collection_at(puzzles_in("one.jsonl"), 0)->graded.puzzle;
    const char *output = ok("kropki explain one.jsonl --json");
    assert_int_equal(replay_moves(puzzle, moves_of(json_lines(output), 0)), -1);
    assert_int_equal(stop_with_move_after(puzzle, output, "^.{40,}$", "\\0"), 1);

    ok("kropki generate --variant sudoku --level easy --seed 1 > plain.jsonl");
    const Graded *plain = &collection_at(puzzles_in("plain.jsonl"), 0)->graded;
    int given = 0;
    while (!plain->puzzle.givens.digits[given] || plain->puzzle.givens.digits[given ^ 1] ||
           given / 9 != (given ^ 1) / 9)
        given++;
    for (int is_cited = 0; is_cited < 2; is_cited++) {
        const char *text =
            format("%s r%dc%d cannot be %d.", is_cited ? "We know that" : "By now,", given / 9 + 1,
                   (given ^ 1) % 9 + 1, plain->puzzle.givens.digits[given]);
        assert_int_equal(replay_moves(&plain->puzzle, keep(json_pack("[{ss}]", "text", text),
                                                           (GDestroyNotify)json_decref)),
                         !is_cited);
    }

    write_file("cage.jsonl", "{\"format\":2,\"variant\":\"killer\",\"size\":9,\"box\":[3,3],"
                             "\"cages\":[{\"cells\":[\"r1c1\",\"r1c2\"],\"sum\":4}]}");
    const Puzzle *caged = &collection_at(puzzles_in("cage.jsonl"), 0)->graded.puzzle;
    for (int offers_more = 0; offers_more < 2; offers_more++) {
        const char *text = format("r1c1 and r1c2 must make 4 in their cage, so r1c1 is %s.",
                                  offers_more ? "1, 3 or 9" : "1 or 3");
        assert_int_equal(replay_moves(caged, keep(json_pack("[{ss}]", "text", text),
                                                  (GDestroyNotify)json_decref)),
                         !offers_more);
    }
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

TEST(a_master_solve_opens_with_a_summary_and_is_short_in_every_variant)
{
    enum { PUZZLES = 15 };
    for (Variant variant = 0; variant < VARIANT_MIXED; variant++) {
        ok("kropki generate --variant %s --level master --count %d --seed 1 > some.jsonl",
           variant_names[variant], PUZZLES);
        json_t *lines = assert_can_be_followed("some.jsonl");
        int words[PUZZLES] = {0};
        for (int i = 0; i < PUZZLES; i++) {
            const char *summary = string_of(json_array_get(lines, (size_t)i), "summary");
            assert_says(summary, "The way in is at r*What matters after that: * in move ");
            assert_in_range(count_words(summary), 15, 80);
            for (size_t j = 0; j < json_array_size(moves_of(lines, i)); j++)
                words[i] += count_words(text_of(moves_of(lines, i), j));
        }
        qsort(words, PUZZLES, sizeof *words, compare_numbers);
        assert_in_range(words[PUZZLES / 2], 100, 1200);
    }
}

/* How many of a file's puzzles take a step of rung 4 or higher after a third of their digits. */
static int count_lasting(const char *path)
{
    int lasting = 0;
    json_t *line = NULL, *step = NULL, *lines = json_lines(ok("kropki explain %s --json", path));
    size_t index = 0, at = 0;
    json_array_foreach (lines, index, line) {
        int empty = MAX_CELLS - puzzle_count_givens(
                                    &collection_at(puzzles_in(path), (int)index)->graded.puzzle),
            placed = 0;
        bool lasts = false;
        json_array_foreach (json_object_get(line, "steps"), at, step) {
            lasts |= 3 * placed >= empty && int_of(step, "rung") >= 4;
            placed += (int)json_array_size(json_object_get(step, "place"));
        }
        lasting += lasts;
    }
    return lasting;
}

TEST(a_printed_expert_puzzle_lasts_past_its_opening)
{
    ok("kropki generate --level expert --count 20 --seed 1 > any.jsonl\n"
       "kropki book --level expert --count 20 --seed 1 -o book\n"
       "kropki daily --variant killer --level expert --start 2027-01-04 --days 7 --seed 1 -o "
       "daily");
    assert_in_range(count_lasting("any.jsonl"), 1, 19);
    assert_int_equal(count_lasting("book/puzzles.jsonl"), 20);
    assert_int_equal(count_lasting("daily/puzzles.jsonl"), 7);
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
        IN_SCRATCH(the_reader_stops_at_padding),
        IN_SCRATCH(a_master_solve_opens_with_a_summary_and_is_short_in_every_variant),
        IN_SCRATCH(a_printed_expert_puzzle_lasts_past_its_opening),
        IN_SCRATCH(a_printed_puzzle_has_a_way_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
