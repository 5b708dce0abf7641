/* The variants of Kropki, and puzzles that mix clues, in each format and under `check`. */
#include "support/harness.h"

#define EMPTY_GRID "\"size\":4,\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"
#define TWO "\"format\":2,\"size\":4,"
#define MIXED                                                                                      \
    "{" TWO "\"h\":\"w../.v./..</...\",\"v\":\"..../b.../...>\",\"negative\":[\"b\",\"x\",\"v\"]," \
    "\"thermos\":[[\"r1c1\",\"r2c2\",\"r2c3\"]],\"cages\":[{\"cells\":[\"r4c1\",\"r4c2\"],"        \
    "\"sum\":7},{\"cells\":[\"r1c4\",\"r3c3\"]}],\"ruleset\":\"Have fun.\"}\n"

static const char *const variants[] = {
    "sudoku",         "consecutive",  "consecutive --dots some", "xv",
    "xv --dots some", "greater-than", "greater-than --boxes=no", "thermo",
    "killer"};

static const char *record_of(const char *text)
{
    write_file("in.txt", text);
    return ok("kropki convert in.txt --to jsonl");
}

/* The record without the title that an export adds. */
static const char *through(const char *path, const char *to)
{
    return ok("kropki convert %s --to %s | kropki convert - --to jsonl | sed "
              "'s/,\"title\":\"[^\"]*\"//'",
              path, to);
}

TEST(every_variant_comes_back_as_the_same_record)
{
    for (size_t i = 0; i < G_N_ELEMENTS(variants); i++)
        for (int size = 4; size <= 6; size += 2)
            ok("kropki generate --variant %s --size %d --level easy --count 4 --seed 1 >> all",
               variants[i], size);
    /* These two could be taken for a Greater Than and a Kropki. */
    write_file("odd", MIXED "{" TWO "\"thermos\":[[\"r1c1\",\"r1c2\"]]}\n"
                            "{" TWO "\"variant\":\"consecutive\",\"h\":\"w../.../.../...\","
                            "\"ruleset\":\"Mine.\"}\n");
    ok("kropki convert odd --to jsonl >> all");
    static const char *const formats[] = {"jsonl", "text", "fpuzzles", "sudokupad"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        assert_string_equal(through("all", formats[i]), read_file("all"));
}

TEST(a_format_that_would_lose_a_clue_refuses)
{
    ok("kropki generate --variant killer --size 4 --level easy --seed 1 > one");
    refused(1, "puzzlink holds only Kropki*killer", "kropki convert one --to puzzlink");
    refused(1, "sdm holds only plain sudoku", "kropki convert one --to sdm");
    write_file("half", "{" TWO "\"negative\":[\"v\"]}");
    refused(1, "only one of X and V", "kropki convert half --to fpuzzles");
}

TEST(a_faulty_or_unknown_clue_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {TWO "\"thermos\":[[\"r1c1\",\"r1c3\"]]",
         "the thermometer at r1c1 jumps from r1c1 to r1c3"},
        {TWO "\"thermos\":[[\"r1c1\",\"r1c2\",\"r1c1\"]]", "has r1c1 twice"},
        {TWO "\"thermos\":[[\"r1c1\"]]", "has 1 cell;"},
        {TWO "\"thermos\":\"r1c1\"", "must be a list"},
        {TWO "\"cages\":[{\"cells\":[\"r5c1\"]}]", "\"r5c1\" in the cage at r5c1 is no cell"},
        {TWO "\"cages\":[{\"cells\":[\"r1c1\"],\"sum\":11}]", "from 1 to 10"},
        {TWO "\"cages\":[{\"cells\":[\"r1c1\"],\"product\":2}]", "no other key"},
        {TWO "\"negative\":[\"<\"]", "no negative rule for \"<\""},
        {TWO "\"variant\":\"arrow\"", "variant \"arrow\""},
        {TWO "\"h\":\"q../.../.../...\"", "the mark \"q\""},
        {TWO "\"lines\":[[\"r1c1\",\"r1c2\"]]", "\"lines\" looks like a clue"},
        {TWO "\"outside\":[3,0,0,5]", "\"outside\" looks like a clue"},
        {TWO "\"windoku\":\"both\"", "\"windoku\" looks like a clue"},
        {TWO "\"dots\":\"all\"", "this format has no \"dots\""},
        {"\"size\":4,\"h\":\"x../.../.../...\"", "the mark x*format 1"},
        {"\"size\":4,\"cages\":[{}]", "format 1*\"cages\""},
        {"\"size\":4,\"negative\":[\"w\"]", "format 1*\"negative\""},
        {EMPTY_GRID ",\"killercage\":[{\"cells\":[\"R1C1\"],\"value\":\"<3\"}]",
         "sum of the cage at R1C1"},
        {EMPTY_GRID ",\"killercage\":[{\"cells\":[\"R1C1\"],\"unique\":false}]", "may repeat"},
        {EMPTY_GRID ",\"thermometer\":[{}]", "thermometer 1 has 0 cells"},
        {EMPTY_GRID ",\"xv\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"XV\"}]", "xv other than"},
        {EMPTY_GRID
         ",\"minimum\":[{\"cell\":\"R1C1\"}],\"ratio\":[{\"cells\":[\"R1C1\",\"R1C2\"]}]",
         "two marks between r1c1 and r1c2"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_file("bad.json", format("\n{%s}\n", cases[i][0]));
        refused(2, format("bad.json:2: *%s", cases[i][1]), "kropki check bad.json");
    }
    refused(2, "the cage at *is over the limit",
            "echo \"{\\\"format\\\":2,\\\"size\\\":4,\\\"cages\\\":[$(yes '{\"cells\":[\"r1c1\"]}' "
            "| head -82 | paste -sd,)]}\" | kropki check -");
    assert_says(record_of("{" TWO "\"name\":\"a\",\"licence\":\"MIT\",\"expect\":{\"rung\":1}}"),
                "\"box\":[2,2],\"variant\":\"sudoku\"");
    assert_says(warnings("kropki generate | sed 's/^{/{\"region\":\"North\",/' | kropki check -"),
                "\"region\" is passed over");
    write_file("lost", "{" TWO "\"variant\":\"killer\"}");
    assert_says(warnings("kropki convert lost --to jsonl"), "given as killer*make it sudoku");
}

TEST(other_peoples_keys_are_read_exactly)
{
    static const char *const cases[][2] = {
        {"\"title\":\"\"", "\"variant\":\"sudoku\""},
        {"\"difference\":[{\"cells\":[\"R1C1\",\"R1C2\"]}]", "\"format\":1*\"dots\":\"some\""},
        {"\"nonconsecutive\":true", "\"consecutive\"*\"negative\":[\"w\"]"},
        {"\"negative\":[\"ratio\"]", "\"mixed\"*\"negative\":[\"b\"]"},
        {"\"negative\":[\"xv\"]", "\"xv\"*\"negative\":[\"x\",\"v\"]"},
        {"\"maximum\":[{\"cell\":\"R1C2\"},{\"cell\":\"R1C3\"}]",
         "\"greater-than\"*\"h\":\"<.>/.../.../...\",\"v\":\".>>./..../....\""},
        {"\"thermometer\":[{\"lines\":[[\"R2C1\",\"R1C1\"]]}]", "\"greater-than\"*\"v\":\">.../"},
        {"\"thermometer\":[{\"lines\":[[\"R2C1\",\"R1C1\"],[\"R2C1\",\"R1C2\"]]}]",
         "\"thermos\":[[\"r2c1\",\"r1c1\"],[\"r2c1\",\"r1c2\"]]"},
        {"\"killercage\":[{\"cells\":[\"R1C1\",\"R3C3\"],\"value\":\"\"}]", "\"sum\":null"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_says(record_of(format("{" EMPTY_GRID ",%s}", cases[i][0])), cases[i][1]);
}

TEST(plain_sudoku_comes_and_goes_in_its_usual_forms)
{
    static const char *const forms[] = {"sdm", "sdk", "ss"};
    static const char *const edits[] = {"", "y/./0/", "s/^/> /; s/$/\\r/", "s/./& /g", "/^$/d"};
    ok("for size in 4 6 9; do kropki generate --variant sudoku --size $size --level easy --count 2 "
       "--seed 1; done > all");
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(edits); j++)
            assert_string_equal(ok("kropki convert all --to %s | sed '%s' | kropki convert - --to "
                                   "jsonl",
                                   forms[i], edits[j]),
                                read_file("all"));
    ok("tail -1 all > one");
    refused(2, ":1: this line has 80", "kropki convert one --to sdm | cut -c2- | kropki check -");
    refused(2, ":4: this row has 8", "kropki convert one --to sdk | sed 4s/.// | kropki check -");
    refused(2, "cut short", "kropki convert one --to sdk | sed 4d | kropki check -");
    refused(2, ":10: this row is one more",
            "kropki convert one --to sdk | sed '1i 123456789' | kropki check -");
    assert_says(run("echo 1..4.4..2..3.3..,1234123412341234 | kropki check -").out,
                "stored solution");
    assert_says(record_of("12.|...\n...|...\n...|..6\n...|...\n...|...\n...|...\n"), "[2,3]");
    assert_says(record_of("12|..|..\n..|..|..\n..|..|.6\n..|..|..\n..|..|..\n..|..|..\n"), "[3,2]");
}

TEST(numbers_in_a_letter_are_no_sudoku)
{
    ok("{ printf '2027\\n................\\n4929123456781234\\n-----\\n'; cat "
       "\"$ROOT\"/tests/setters/in-an-email.txt; printf '%%s\\n' 020794609 'Hint: see r1c1, r2c2' "
       "1234 3412 2143 4321 1234341221434321; } > letter");
    assert_says(ok("kropki check letter"), "×*, one solution*\n1 puzzle:");
}

TEST(a_typed_grid_gets_its_variant_from_its_clues)
{
    const char *grid = "+-+-+-+-+\n|.%s.|.|.|\n+%s+-+-+-+\n|.|.|.|.|\n+-+-+-+-+\n|.|.|.|.|\n"
                       "+-+-+-+-+\n|.|.|.|.|\n+-+-+-+-+\n";
    write_file("grid", grid);
    assert_says(ok("printf -- \"$(cat grid)\" '<' v | kropki convert - --to jsonl"),
                "\"greater-than\"*\"h\":\"<../*\"v\":\">.../");
    assert_says(run("printf -- \"$(cat grid)\" v V | kropki check -").out,
                "xv*Assumed*boxes = 2x2 and all letters are shown");
    refused(2, "v is a sign and V a letter", "printf -- \"$(cat grid)\" V v | kropki check -");
    assert_says(record_of("cage: 3 R1C1, R1C2\n....\n....\n....\n....\n"),
                "\"killer\"*{\"cells\":[\"r1c1\",\"r1c2\"],\"sum\":3}");
    refused(2, ":1: \"arrow: r1c1 r1c2\"",
            "printf 'arrow: r1c1 r1c2\\n1...\\n....\\n....\\n....' | kropki check -");
}

/* One slip in a sound puzzle: `edit` is for sed, and `mend` must be among the mends. */
static void assert_mended(const char *variant, const char *edit, const char *mend)
{
    ok("kropki generate --variant %s --size 6 --level easy --count 60 --seed 1 | sed -E '%s' > bad",
       variant, edit);
    json_t *lines = json_lines(run("kropki check bad --json").out), *line = NULL;
    size_t index = 0, conflicts = 0, mended = 0;
    json_array_foreach (lines, index, line) {
        const char *said = keep(json_dumps(line, JSON_COMPACT), free);
        assert_string_equal(string_of(line, "variant"), variant);
        assert_null(strstr(said, "dot"));
        conflicts += int_of(line, "solutions") == 0;
        mended += g_pattern_match_simple(format("*\"kind\":\"conflict\"*%s*", mend), said);
    }
    assert_true(conflicts > 3);
    assert_int_equal(mended, conflicts);
}

TEST(check_finds_and_mends_a_slip_in_each_kind_of_clue)
{
    assert_mended("greater-than", "s/</>/", "the sign r?c? < r?c?, where it now points the other");
    assert_mended("xv", "s/(\"h\":\"[^\"v]*)v/\\1./",
                  "a V between *, where there is now no letter");
    assert_mended("consecutive", "s/(\"h\":\"[^\"w]*)w/\\1./", "a bar between *now no bar");
    assert_mended("killer", "s/\"sum\":[0-9]+/\"sum\":21/",
                  "where the sum is now 21*\"groups\":[{\"kind\":\"cage\"");
    assert_mended("thermo",
                  "s/\"thermos\":\\[\\[([^],]+),([^],]+)\\]/\"thermos\":[[\\2,\\1]/;t;"
                  "s/\"thermos\":\\[\\[([^],]+),([^],]+),([^],]+)\\]/\"thermos\":[[\\3,\\2,\\1]/",
                  "the bulb is now at the other end*\"groups\":[{\"kind\":\"thermo\"");
}

TEST(check_names_the_rule_that_was_forgotten)
{
    ok("kropki generate --variant xv --size 6 --level hard --seed 1 | sed -E "
       "'s/,\"negative\":[^]]*]//' > one");
    assert_says(run("kropki check one --json").out,
                "would settle it*sound with the rule that all letters are shown*"
                "\"rules\":{\"negative\":[\"x\",\"v\"]}");
    ok("kropki generate --variant greater-than --boxes=no --size 6 --level easy --seed 1 | sed "
       "'s/\"box\":null,//' > one");
    assert_says(run("kropki check one --json").out, "without boxes*\"rules\":{\"box\":null}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_variant_comes_back_as_the_same_record),
        IN_SCRATCH(a_format_that_would_lose_a_clue_refuses),
        IN_SCRATCH(a_faulty_or_unknown_clue_is_refused_by_name),
        IN_SCRATCH(other_peoples_keys_are_read_exactly),
        IN_SCRATCH(plain_sudoku_comes_and_goes_in_its_usual_forms),
        IN_SCRATCH(numbers_in_a_letter_are_no_sudoku),
        IN_SCRATCH(a_typed_grid_gets_its_variant_from_its_clues),
        IN_SCRATCH(check_finds_and_mends_a_slip_in_each_kind_of_clue),
        IN_SCRATCH(check_names_the_rule_that_was_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
