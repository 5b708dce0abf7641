/* Reading and writing puzzles in each format. */
#include "engine/generate/examine.h"
#include "fuzz/targets.h"
#include "io/formats/collection.h"
#include "io/formats/link.h"
#include "io/formats/write.h"
#include "jobs/inspect/convert.h"
#include "support/harness.h"
#include "support/kinds.h"

#define MARKS "\"h\":\"www/w.w/wb./.ww\",\"v\":\"b.b./ww.w/.b.b\""
#define LINK "https://puzz.link/p?kropki/4/4/daf4k43k"
#define GRID "\"size\":4,\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"

TEST(a_puzzle_comes_back_from_every_format_or_is_refused)
{
    Random random = {1};
    int refusals = 0, exports[FORMAT_COUNT] = {0};
    for (int round = 0; round < 6 * KIND_COUNT; round++) {
        Rules rules = kind_at(round % KIND_COUNT);
        Graded graded = random_puzzle(&rules, &random, round / KIND_COUNT % 2 * 20);
        examine(&graded);
        for (PuzzleFormat to = 0; to <= FORMAT_PUZZLINK; to++) {
            g_autoptr(GString) text = g_string_new("");
            g_autoptr(Collection) back = collection_new();
            if (!convert_check(to, &graded, NULL)) {
                assert_true(to > FORMAT_TEXT);
                refusals++;
                continue;
            }
            puzzle_write(to, &graded, &(Labels){.author = "Zoë \"Z\" 🙂"}, text);
            assert_true(puzzles_parse(text->str, "back", back, NULL));
            Entry *entry = collection_at(back, 0);
            examine(&entry->graded);
            assert_memory_equal(&entry->graded.solution, &graded.solution, sizeof(Grid));
            Puzzle expected = graded.puzzle;
            expected.rules.one_two_black &= to <= FORMAT_TEXT;
            if (to != FORMAT_PUZZLINK) {
                assert_true(puzzle_equal(&entry->graded.puzzle, &expected));
                assert_string_equal(entry->labels.author, "Zoë \"Z\" 🙂");
            }
            exports[to]++;
        }
    }
    assert_true(refusals > 20 && exports[FORMAT_PUZZLINK] > 20);
}

/* Ids are printed in books and QR codes, and saved files must open in every later release. */
TEST(a_record_of_format_one_keeps_its_text_and_id)
{
    assert_says(ok("kropki convert '" LINK "' --to jsonl"),
                "{\"format\":1,\"id\":\"qwk478gs7h\",\"size\":4,\"box\":null,\"dots\":\"all\","
                "\"one_two\":\"either\","
                "\"givens\":\"................\"," MARKS
                ",\"solution\":\"4321214332141432\",\"level\":\"hard\",\"effort\":*}\n");
    assert_string_equal(
        ok("echo '{\"size\":4," MARKS ",\"new\":[1]}' | kropki convert - --to puzzlink"),
        LINK "\n");
}

TEST(lz_string_matches_its_known_form)
{
    assert_string_equal(keep(lzstring_pack("{\"size\":4}"), g_free), "N4IgzglgXgpiBcAWAvkA");
    assert_string_equal(keep(lzstring_unpack("N4IgzglgXgpiBcAWAvkA", NULL), g_free),
                        "{\"size\":4}");
    assert_null(lzstring_unpack("N4IgzglgXgp", NULL));
}

TEST(links_are_read_in_all_their_forms)
{
    const char *expected = ok("kropki convert '" LINK "' --to fpuzzles | tee one.json");
    char *packed = keep(lzstring_pack(expected), g_free),
         *escaped = keep(g_uri_escape_string(packed, NULL, false), g_free);
    const char *links[] = {
        format("https://f-puzzles.com/?load=%s&solution=1", packed),
        format("https://sudokupad.app/?puzzleid=fpuzzles%s", escaped),
        format("<https://beta.sudokupad.app/sudoku/fpuz%s?setting-nogrid=1>", packed),
        format("app.crackingthecryptic.com/fpuzzles%s", escaped),
        packed,
        "  \"http://pzv.jp/p.html?kropki/4/4/daf4k43k\"\r"};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++) {
        write_file("links.txt", format("# from the post\n%s\n\n%s\n", links[i], links[i]));
        assert_string_equal(ok("kropki convert links.txt --to fpuzzles"),
                            format("%s%s", expected, expected));
    }
    refused(2, "short link", "kropki check https://sudokupad.app/abcdefghij");
    refused(2, "only a drawing", "kropki check https://sudokupad.app/sclN4Ig");
    refused(2, "not square", "kropki check 'https://puzz.link/p?kropki/9/4/a'");
    refused(2, "size 13", "kropki check 'https://puzz.link/p?kropki/13/13/a'");
}

TEST(another_rule_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {GRID ",\"arrow\":[{}],\"antiknight\":true,\"cage\":[]", "arrow, antiknight;"},
        {GRID ",\"negative\":[\"quad\"]", "negative:quad"},
        {GRID ",\"ratio\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"3\"}]", "ratio other than 2"},
        {GRID ",\"ratio\":[{\"cells\":[\"R1C1\",\"R2C2\"]}]", "side-by-side"},
        {"\"grid\":[[{\"region\":1},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]",
         "region"},
        {"\"format\":4,\"size\":4," MARKS, "format 4*newer release"},
        {"\"size\":4,\"h\":\"w.w\",\"v\":\"\"", "\"h\" must be 4 rows of 3 marks"},
        {"\"size\":4,\"givens\":\"5...............\"," MARKS, "\"givens\" must be"},
        {"\"size\":4,\"box\":[2,3]," MARKS, "do not tile"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_file("bad.json", format("\n{%s}\n", cases[i][0]));
        refused(2, format("bad.json:2: *%s", cases[i][1]), "kropki check bad.json");
    }
}

TEST(a_solvers_entry_is_no_given)
{
    write_file("one.json", "{\n \"size\": 4,\n \"grid\": "
                           "[[{\"value\":1},{\"value\":\"2\",\"given\":true},{},{}],\n[{},{},{},{}]"
                           ",[{},{},{},{}],[{},{},{},{}]]\n}\n");
    assert_says(ok("kropki convert one.json --to jsonl"),
                "\"box\":[2,2],\"variant\":\"sudoku\"*\"givens\":\".2..............\"");
}

TEST(a_text_grid_survives_e_mail)
{
    const char *record =
        ok("kropki generate --size 6 --boxes --dots some --one-two black --seed 1");
    ok("kropki generate --size 6 --boxes --dots some --one-two black --seed 1 --format text > "
       "picture.txt");
    static const char *const journeys[] = {
        "cat", "sed 's/^/> > /; s/ *$//'", "tr -s ' '", "sed 's/$/\\r/; s/^/\\t/; G'",
        "sed '/^[+|]/{s/o/○/g; s/[*]/●/g; s/---/—/g; s/[.]/ /g}'"};
    for (size_t i = 0; i < G_N_ELEMENTS(journeys); i++)
        assert_string_equal(ok("%s < picture.txt | kropki convert - --to jsonl", journeys[i]),
                            record);
    refused(2, "standard input:11: expected row 2", "sed '11s/|$//' picture.txt | kropki check -");
    assert_string_equal(ok("grep -v boxes: picture.txt | kropki convert - --to jsonl"), record);
    refused(2, ":1: \"knights: yes\"", "sed '1i knights: yes' picture.txt | kropki check -");
}

TEST(an_export_that_would_be_another_puzzle_writes_nothing)
{
    ok("kropki convert '" LINK
       "' --to jsonl > two.jsonl; kropki generate --size 6 --dots some --seed 1 >> two.jsonl");
    Result result = run("kropki convert two.jsonl --to puzzlink");
    assert_int_equal(result.status, 1);
    assert_string_equal(result.out, "");
    assert_says(result.err, "two.jsonl:2: puzzlink cannot hold givens, dots = some");
}

TEST(limits_are_met_with_a_message)
{
    refused(2, "over the limit of 1 MB",
            "head -c 2000000 /dev/zero | tr '\\0' x > long.txt; kropki check long.txt");
    refused(2, "not valid JSON*depth",
            "{ echo -n '{\"a\":'; head -c 100000 /dev/zero | tr '\\0' '['; } > deep.json; kropki "
            "check deep.json");
    write_file("bomb.txt",
               format("https://f-puzzles.com/?load=%s",
                      (char *)keep(lzstring_pack(keep(g_strnfill(2000000, 'a'), g_free)), g_free)));
    refused(2, "unpacks to over the limit", "kropki check bomb.txt");
    refused(2, "no puzzles", "kropki check /dev/null");
    refused(2, "spreadsheet", "printf 'PK\\3\\4' | kropki check -");
}

/* Inputs named good-* must be accepted and bad-* refused; found-* once broke a parser. */
TEST(the_fuzzers_saved_inputs_still_behave)
{
    g_auto(GStrv) paths =
        g_strsplit(g_strchomp((char *)ok("ls -d \"$ROOT\"/tests/fuzz/inputs/*/*")), "\n", -1);
    assert_true(g_strv_length(paths) > 15);
    for (char **path = paths; *path; path++) {
        g_autofree char *data = NULL, *folder = g_path_get_dirname(*path),
                        *target = g_path_get_basename(folder);
        gsize size = 0;
        assert_true(g_file_get_contents(*path, &data, &size, NULL));
        if (strstr(*path, fuzz_one(target, data, size) ? "/bad-" : "/good-"))
            fail_msg("%s no longer does as its name says", *path);
    }
}

#define SETTERS "\"$ROOT\"/tests/setters/"

TEST(a_setters_rules_text_is_shown_and_warned_of_wherever_it_goes)
{
    assert_says(ok("kropki check " SETTERS "rule-in-text.json"), "ok*rules text*knight move");
    assert_says(ok("kropki check --json " SETTERS "rule-in-text.json"), "\"notes\":*knight move");
    ok("kropki convert " SETTERS
       "rule-in-text.json --to text | kropki convert - --to jsonl > in.jsonl");
    static const char *const printing[] = {"book --from", "worksheet --from",
                                           "daily --days 1 --from", "draw -o one.pdf", "play"};
    for (size_t i = 0; i < G_N_ELEMENTS(printing); i++)
        assert_says(warnings("kropki %s in.jsonl", printing[i]), "in.jsonl:1: *knight move");
    assert_null(
        strstr(ok("kropki generate --size 6 | kropki convert - --to fpuzzles | kropki check -"),
               "rules text"));
}

TEST(what_a_setter_leaves_out_or_adds_is_named)
{
    assert_says(ok("kropki check " SETTERS "no-rules-stated.txt"),
                "Assumed*dots = all and one-two = either");
    assert_says(warnings("kropki check " SETTERS "in-an-email.txt"),
                ":1: passed over \"Hello,\"*:3: *:19: *:20: ");
    assert_says(ok("kropki convert " SETTERS "boxes-by-lines.txt --to jsonl"), "\"box\":[2,3]");
    refused(2, "SudokuPad's own format", "kropki check " SETTERS "sudokupad-native.json");
    refused(2, "Penpa+", "kropki check 'https://example.org/penpa-edit/#m=solve&p=7VRNb9swDL3'");
}

TEST(a_suggested_given_agrees_with_the_stored_solution)
{
    Result result = run("kropki check " SETTERS "lost-given.jsonl");
    assert_int_equal(result.status, 1);
    double given[3]; /* digit, row, column */
    numbers_after(result.out, "would settle it", given, 3);
    const char *solution =
        string_of(json_array_get(json_lines(ok("cat " SETTERS "lost-given.jsonl")), 0), "solution");
    assert_int_equal(solution[(int)(given[1] * 9 + given[2]) - 10] - '0', given[0]);
}

TEST(a_link_is_read_from_a_sentence_and_however_it_is_wrapped)
{
    static const char *const forms[] = {"sudokupad", "puzzlink"};
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        ok("kropki generate --seed 1 --size 8 --level master --givens 0 | kropki convert - --to %s "
           "> link",
           forms[i]);
        const char *id = ok("kropki convert link --to jsonl | cut -d, -f2");
        ok("sed 's/.*/Try this (&). Enjoy!/' link > mail0");
        ok("(echo Hi,; fold -w 45 link; echo Ann) > mail1");
        ok("fold -w 50 link | sed 's/^/> /; 1s/> /Try /; $s/$/. Good luck/' > mail2");
        for (int mail = 0; mail < 3; mail++)
            assert_string_equal(ok("kropki convert mail%d --to jsonl 2> log | cut -d, -f2", mail),
                                id);
    }
}

TEST(other_spellings_of_a_link_or_an_f_puzzles_file_give_the_same_puzzle)
{
    const char *record = ok("kropki convert '" LINK "' --to jsonl | cut -d, -f2");
    static const char *const queries[] = {"kropki_edit", "kropki_play", "type=editor&kropki"};
    for (size_t i = 0; i < G_N_ELEMENTS(queries); i++)
        assert_string_equal(
            ok("kropki convert 'https://puzz.link/p?%s/4/4/daf4k43k' --to jsonl | cut -d, -f2",
               queries[i]),
            record);
    assert_string_equal(ok("kropki convert '" LINK
                           "' --to sudokupad | sed 's|//[^/]*|//example.org/app|' | kropki "
                           "convert - --to jsonl | cut -d, -f2"),
                        record);
    static const char *const edits[] = {
        "s/\"region\"/\"highlight\":\"#FFA0A0\",\"candidates\":[1,2],&/",
        "s/^{/{\"metadata\":{\"source\":\"x\"},/",
        "s/\"solution\":\\[[^]]*\\]/\"solution\":\"4321214332141432\"/",
        "s/\"solution\":\\[[^]]*\\]/\"solution\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]/"};
    ok("kropki convert '" LINK "' --to fpuzzles > one.json");
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        assert_string_not_equal(ok("sed '%s' one.json | tee other.json", edits[i]),
                                read_file("one.json"));
        assert_string_equal(
            ok("kropki check other.json > log; kropki convert other.json --to jsonl | cut -d, -f2"),
            record);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_puzzle_comes_back_from_every_format_or_is_refused),
        IN_SCRATCH(a_record_of_format_one_keeps_its_text_and_id),
        IN_SCRATCH(lz_string_matches_its_known_form),
        IN_SCRATCH(links_are_read_in_all_their_forms),
        IN_SCRATCH(another_rule_is_refused_by_name),
        IN_SCRATCH(a_solvers_entry_is_no_given),
        IN_SCRATCH(a_text_grid_survives_e_mail),
        IN_SCRATCH(an_export_that_would_be_another_puzzle_writes_nothing),
        IN_SCRATCH(limits_are_met_with_a_message),
        IN_SCRATCH(the_fuzzers_saved_inputs_still_behave),
        IN_SCRATCH(a_setters_rules_text_is_shown_and_warned_of_wherever_it_goes),
        IN_SCRATCH(what_a_setter_leaves_out_or_adds_is_named),
        IN_SCRATCH(a_suggested_given_agrees_with_the_stored_solution),
        IN_SCRATCH(other_spellings_of_a_link_or_an_f_puzzles_file_give_the_same_puzzle),
        IN_SCRATCH(a_link_is_read_from_a_sentence_and_however_it_is_wrapped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
