/* Records of format 3, and the files and game IDs of other programs. */
#include "io/formats/clues.h"
#include "support/harness.h"

#include <string.h>

static const char *ids_in(const char *path)
{
    return ok("kropki check --json --allow-ungraded %s | grep -o '^{.id.:.[a-z0-9]*'", path);
}

TEST(the_newer_kinds_come_back_from_every_format_that_holds_them)
{
    static const char *const kinds[] = {"jigsaw",
                                        "jigsaw --size 5",
                                        "diagonal",
                                        "diagonal --size 7",
                                        "kropki --boxes jigsaw --size 6",
                                        "kropki --diagonals --dots some",
                                        "killer --diagonals --boxes jigsaw",
                                        "calcudoku --size 6",
                                        "calcudoku --boxes yes --operations +"};
    static const char *const formats[] = {"jsonl", "text", "fpuzzles", "sudokupad"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        assert_says(ok("kropki generate --variant %s --seed 1 --count 2 | tee a.jsonl", kinds[i]),
                    "{\"format\":3,");
        for (size_t j = 0; j < G_N_ELEMENTS(formats); j++) {
            if (j > 1 && g_str_has_prefix(kinds[i], "calcudoku")) {
                refused(1, "use jsonl or text", "kropki convert a.jsonl --to %s", formats[j]);
                continue;
            }
            assert_string_equal(
                warnings("kropki convert a.jsonl --to %s > b; kropki convert b --to jsonl > c",
                         formats[j]),
                "");
            assert_string_equal(ids_in("c"), ids_in("a.jsonl"));
        }
    }
    assert_says(
        ok("kropki generate --diagonals --one-two black --seed 1 | kropki convert - --to text"),
        "one-two: black");
}

TEST(a_faulty_record_of_format_3_is_refused_with_its_cause)
{
    static const char *const faults[][2] = {
        {"'format':2,'diagonals':true", "format 2 has no*diagonals*format*3"},
        {"'format':2,'cages':[{'cells':['r1c1'],'target':1,'op':'+'}]", "format*3"},
        {"'format':3,'regions':'1112'", "must be 16 characters"},
        {"'format':3,'regions':'1111122233344444'", "region at r1c1 has 5 cells"},
        {"'format':3,'regions':'1212121233443344'", "region at r1c1 is in pieces"},
        {"'format':3,'box':[2,2],'regions':'1112122233343444'", "make*box*null"},
        {"'format':3,'diagonals':'yes'", "true or false"},
        {"'format':3,'cages':[{'cells':['r1c1','r1c2','r1c3'],'target':1,'op':'-'}]",
         "has 3 cells*two"},
        {"'format':3,'cages':[{'cells':['r1c1','r1c2'],'target':1,'op':'^'}]", "must have*op"},
        {"'format':3,'cages':[{'cells':['r1c1','r1c2'],'target':0,'op':'*'}]",
         "not a whole number from 1"},
        {"'format':3,'cages':[{'cells':['r1c1','r1c2'],'target':2,'op':'*'},{'cells':['r1c2','r1c3'"
         "],'target':1,'op':'-'}]",
         "shares a cell"},
        {"'format':3,'cages':[{'cells':['r1c1','r1c2'],'target':2,'op':'*'},{'cells':['r2c2','r2c3'"
         "],'sum':5}]",
         "has no operation"}};
    for (size_t i = 0; i < G_N_ELEMENTS(faults); i++) {
        write_file("one.jsonl",
                   g_strdelimit((char *)format("{'size':4,%s}", faults[i][0]), "'", '"'));
        refused(2, format("one.jsonl:1*%s", faults[i][1]), "kropki check one.jsonl");
    }
}

TEST(check_names_the_wrong_target_and_the_missing_diagonals)
{
    ok("kropki generate --variant calcudoku --size 5 --seed 1 > good.jsonl");
    ok("sed -E 's/\"target\":([0-9]+),\"op\":\"\\*\"/\"target\":7\\1,\"op\":\"*\"/' good.jsonl > "
       "bad.jsonl");
    assert_says(run("kropki check bad.jsonl").out,
                "no solution*One change mends it: the cage *× at*where the target is now 7");
    ok("kropki generate --variant diagonal --seed 1 | sed 's/,\"diagonals\":true//' > bare.jsonl");
    assert_says(run("kropki check bare.jsonl").out,
                "several solutions*It would be sound with diagonals");
    write_file("none.jsonl",
               "{\"format\":3,\"size\":4,\"regions\":\"1222112413443334\",\"diagonals\":true}");
    assert_says(run("kropki check none.jsonl").out,
                "No digits can fill these regions and diagonals");
}

/* The grid by rows, with these for an empty cell, between cells and between rows. */
static const char *table_of(const char *givens, const char *empty, const char *between,
                            const char *row)
{
    const char *text = "";
    for (int cell = 0; cell < MAX_CELLS; cell++)
        text = format("%s%s%s", text, givens[cell] == '.' ? empty : format("%c", givens[cell]),
                      cell % 9 < 8 ? between
                      : cell < 80  ? row
                                   : "");
    return text;
}

TEST(a_sudoku_is_the_same_however_a_collection_writes_it)
{
    json_t *record = json_array_get(
        json_lines(ok("kropki generate --variant sudoku --seed 4 | tee a.jsonl")), 0);
    const char *dots = string_of(record, "givens"), *zeros = table_of(dots, "0", "", "");
    const char *const files[] = {
        format("0a1b2c3d4e5f %s  1.2\n", zeros),
        format("id,puzzle,solution,clues\n7,%s,%s,30\n", dots, string_of(record, "solution")),
        format("\"7\";\"%s\"\r\n", table_of(dots, "-", "", "")),
        format("%s\n", table_of(dots, "*", "", "")),
        format("%s\n", table_of(dots, "", ",", "\r\n")),
        format("%s\n", table_of(dots, "", "\t", "\n")),
        format("https://sudoku.example/solve.htm?bd=%s\n", zeros),
        format("https://puzz.link/p?sudoku/9/9/%s\n", table_of(dots, "g", "", "")),
        format("3x3:%s\n", table_of(dots, "a", "_", "_")),
        format("{\"version\":\"http://ipuz.org/v2\",\"kind\":[\"http://ipuz.org/"
               "sudoku#1\"],\"puzzle\":[[%s]]}",
               table_of(dots, "0", ",", "],[")),
        format("<?xml version=\"1.0\"?>\n<opensudoku><game data=\"%s\"/></opensudoku>", zeros)};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        write_file("b", files[i]);
        assert_string_equal(warnings("kropki check b"), "");
        assert_string_equal(ids_in("b"), ids_in("a.jsonl"));
    }
    write_file("b", format("# %s\n%s with knights\n", zeros, zeros));
    assert_says(warnings("kropki check b"), "b:2*knights*no rule");
    write_file("b.sdk", format("#AA. Setter\n#DFor Friday\n%s\n", table_of(dots, ".", "", "\n")));
    assert_says(ok("kropki convert b.sdk --to jsonl"), "\"author\":\"A. Setter\"");
    assert_says(ok("kropki convert b.sdk --to sdk"), "#AA. Setter\n");
}

TEST(game_ids_of_solo_keen_and_unequal_have_one_solution)
{
    write_file(
        "ids.txt",
        "6j:3_1a6b6f2h1f1b2a6_4,adaa__b_a_a_cadbdd____baab\n"
        "2x3x:a4d1_5_6r5_3_6d1a\n"
        "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e\n"
        "5:_b_9a_aca_a__a__aba_,s2m60d2a7d2a6d2s2s3m72m5\n"
        "4:0D,0,0,0,0D,0,0U,0L,0,0,0,0,0,0,0,0UL,\n"
        "4a:0RD,0L,0RD,0L,0URD,0L,0URD,0L,1U,0RD,0UL,0D,0,0UR,1L,0U,\n");
    assert_says(
        ok("kropki check ids.txt"),
        "jigsaw, one*diagonal, one*killer, one*calcudoku, one*greater-than, one*consecutive, one");
    refused(2, "random seed*Game, Specific", "echo '3x3#123456789' | kropki check -");
    refused(2, "damaged", "head -1 ids.txt | cut -c1-30 | kropki check -");
}

TEST(f_puzzles_metadata_is_read_wherever_sudokupad_takes_it_from)
{
    ok("kropki generate --variant killer --size 6 --seed 1 | kropki convert - --to fpuzzles > "
       "a.json");
    ok("sed 's/}$/,\"cage\":[{\"cells\":[],\"value\":\"msgcorrect: Well done\"}]}/' a.json | "
       "kropki check -");
    ok("sed -E 's/\"solution\":\\[([0-9,]*)\\]/\"solution\":\"\\1\"/' a.json | kropki check -");
    assert_says(
        ok("sed -E 's/\"ruleset\":\"[^\"]*\"/\"metadata\":{\"rules\":[\"Usual.\",\"Knights.\"]}/' "
           "a.json | kropki check -"),
        "Usual. Knights.");
    refused(2, "antiknight",
            "sed 's/}$/,\"cage\":[{\"cells\":[],\"value\":\"antiknight: true\"}]}/' a.json | "
            "kropki check -");
    refused(2, "diagonal+ alone", "sed 's/}$/,\"diagonal+\":true}/' a.json | kropki check -");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_newer_kinds_come_back_from_every_format_that_holds_them),
        IN_SCRATCH(a_faulty_record_of_format_3_is_refused_with_its_cause),
        IN_SCRATCH(check_names_the_wrong_target_and_the_missing_diagonals),
        IN_SCRATCH(a_sudoku_is_the_same_however_a_collection_writes_it),
        IN_SCRATCH(game_ids_of_solo_keen_and_unequal_have_one_solution),
        IN_SCRATCH(f_puzzles_metadata_is_read_wherever_sudokupad_takes_it_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
