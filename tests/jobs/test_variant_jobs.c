/* The `variant` key, and worksheets and dailies of Kropki's variants. */
#include "support/harness.h"

typedef struct {
    const char *variant, *title, *rule; /* `rule` is a word from its rules */
} Expected;

static const Expected variants[] = {
    {"sudoku", "Sudoku", "box"},         {"consecutive", "Consecutive Sudoku", " bar"},
    {"xv", "XV Sudoku", " V"},           {"greater-than", "Greater Than Sudoku", "smaller"},
    {"thermo", "Thermo Sudoku", "bulb"}, {"killer", "Killer Sudoku", "cage"}};

static const Expected *const variants_end = variants + G_N_ELEMENTS(variants);

#define WEEK_OF_VARIANTS                                                                           \
    "kropki daily --start 2027-01-04 --size 6 --level easy --seed 1 "                              \
    "--variant 'sudoku, consecutive, xv, Greater Than, thermo, killer, kropki'"

static const char *variants_in(const char *path)
{
    return ok("jq -j '(.variant // \"kropki\") + \" \"' %s", path);
}

static const char *small(const char *flags)
{
    return ok("kropki generate --size 4 --level easy --seed 1 %s", flags);
}

TEST(a_variant_may_be_spelt_as_people_write_it)
{
    static const char *const spellings[][2] = {
        {"Greater Than", "greater-than"}, {"greater_than", "greater-than"},
        {"Killer Sudoku", "killer"},      {"Sudoku XV", "xv"},
        {"thermometer", "thermo"},        {"classic sudoku", "sudoku"}};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_says(small(format("--variant '%s'", spellings[i][0])),
                    format("\"variant\":\"%s\"", spellings[i][1]));
    assert_string_equal(small("--variant 'Kropki Sudoku'"), small(""));
    refused(2, "greater-than with boxes = no", "kropki generate --variant Futoshiki");
    refused(2, "did you mean killer", "kropki generate --variant kiler");
    refused(2, "variant takes one value here", "kropki generate --variant sudoku,killer");
    refused(2, "commas", "kropki daily --variant 'thermo killer'");
    refused(2, "variant has 2 items", "kropki daily --variant thermo,killer");
}

TEST(a_key_that_a_variant_has_no_use_for_is_warned_of_and_changes_nothing)
{
    for (const Expected *variant = variants; variant < variants_end; variant++) {
        const char *flags = format("--variant %s", variant->variant);
        bool has_dots = strstr("consecutive xv", variant->variant);
        const char *both = format("%s --one-two black --dots some", flags);
        const char *said = warnings("kropki generate --size 4 --level easy --seed 1 %s", both);
        assert_says(said, "one-two has no effect");
        assert_int_equal(strstr(said, "dots has no effect") == NULL, has_dots);
        assert_string_equal(small(both), small(has_dots ? format("%s --dots some", flags) : flags));
    }
    write_file("b", "size = 4\nlevel = easy\ncount = 1\none-two = black\n[section]\n"
                    "[section]\nvariant = killer\ndots = some\n");
    const char *said = warnings("kropki book b");
    assert_says(said, "b:8: dots has no effect");
    assert_null(strstr(said, "one-two"));
    assert_null(strstr(warnings(WEEK_OF_VARIANTS " --days 1 --one-two black"), "no effect"));
}

TEST(a_refusal_names_the_variant_and_its_remedies_work)
{
    static const char *const asked[] = {"--size 4 --level expert", "--size 6 --givens 2"};
    for (size_t i = 0; i < G_N_ELEMENTS(asked); i++) {
        Result result = run("kropki generate --variant sudoku --seed 1 %s", asked[i]);
        assert_says(result.err, "sudoku puzzles with*what would work: ");
        assert_null(strstr(result.err, "dots"));
        g_auto(GStrv) ways =
            g_strsplit(strstr(result.err, "work: ") + strlen("work: "), ", or ", -1);
        for (char **way = ways; *way; way++)
            ok("kropki generate --variant sudoku --seed 1 %s --%s", asked[i],
               g_strdelimit(*way, "=\n", ' '));
    }
    refused(2, "too little to solve", "kropki generate --variant sudoku --givens 80");
}

TEST(variants_share_no_solution_by_seed_and_avoid_each_others)
{
    const char *deal = "kropki generate --size 6 --level easy --seed 1 --count 2";
    ok("%s > all.jsonl", deal);
    for (const Expected *variant = variants; variant < variants_end; variant++)
        ok("%s --variant %s >> all.jsonl", deal, variant->variant);
    assert_string_equal(ok("jq .solution all.jsonl | sort | uniq -d"), "");
    ok("%s --variant killer > killer.jsonl", deal);
    ok("jq -c '{format, size, box, variant: \"sudoku\", givens: (\".\" + .solution[1:])}' "
       "killer.jsonl > plain.jsonl");
    ok("%s --variant killer --avoid plain.jsonl >> killer.jsonl", deal);
    assert_string_equal(ok("jq .solution killer.jsonl | sort -u | wc -l"), "4\n");
}

TEST(a_worksheet_speaks_of_its_own_variant_alone)
{
    for (const Expected *variant = variants; variant < variants_end; variant++)
        for (int size = 4; size <= 6; size += 2) {
            ok("rm -rf out; kropki worksheet --variant %s --size %d --levels easy,medium --count 2 "
               "--seed 1 %s",
               variant->variant, size, size == 4 ? "--demonstration --slides" : "");
            assert_says(pdf_text("out/worksheet/worksheets.pdf", 0),
                        format("%s*%s", variant->title, variant->rule));
            assert_lacks(ok("for f in out/worksheet/*.pdf; do pdftotext $f -; done"),
                         "(?i)\\b(dots?|kropki)\\b");
            assert_says(read_file("out/worksheet/puzzles.jsonl"),
                        format("\"deal\":\"variant=%s size=", variant->variant));
        }
    ok("kropki worksheet --reprint 1");
    assert_string_equal(pdf_text("out/worksheet/reprint.pdf", 1),
                        pdf_text("out/worksheet/worksheets.pdf", 1));
}

TEST(a_title_that_speaks_of_dots_that_are_not_there_is_warned_of)
{
    write_file("b", "title = Kropki\nsize = 4\ncount = 1\nlevel = easy\n[section Dots]\nvariant = "
                    "xv\n[section]\n");
    assert_says(warnings("kropki book b"), "b:5: the section \"Dots\" speaks of Kropki or dots");
    assert_null(strstr(warnings("kropki book b"), "the title"));
    static const char *const commands[] = {"book b", "worksheet", "daily --days 1"};
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        assert_says(
            warnings("kropki %s --variant sudoku --size 6 --title 'Join the Dots'", commands[i]),
            "--title: the title speaks of Kropki or dots*reword it");
}

TEST(a_daily_follows_the_weekday_in_one_slot_and_carries_on)
{
    ok(WEEK_OF_VARIANTS);
    ok("kropki daily --days 2");
    const char *all = "sudoku consecutive xv greater-than thermo killer kropki sudoku consecutive ";
    assert_string_equal(variants_in("out/daily/puzzles.jsonl"), all);
    assert_string_equal(ok("tail -n +2 out/daily/index.csv | cut -d, -f7 | tr '\\n' ' '"), all);
    assert_string_equal(
        ok("for f in out/daily/2027*; do pdfinfo $f | grep 'Page size'; done | uniq | wc -l"),
        "1\n");
    for (const Expected *variant = variants; variant < variants_end; variant++) {
        const char *text =
            pdf_text(format("out/daily/2027-01-%02d.pdf", 4 + (int)(variant - variants)), 1);
        assert_true(g_str_has_prefix(text, variant->title));
        assert_says(text, variant->rule);
        assert_null(strstr(text, "dot"));
    }
    ok("cp out/daily/puzzles.jsonl before; kropki daily --replace 2027-01-09");
    assert_string_equal(variants_in("out/daily/puzzles.jsonl"), all);
    assert_string_equal(ok("diff before out/daily/puzzles.jsonl | head -1 || true"), "6c6\n");
    ok("kropki explain out/daily/puzzles.jsonl --date 2027-01-09 --cell r3c4 -o why.pdf");
    assert_says(pdf_text("why.pdf", 1), "Killer Sudoku No. 6*Why r3c4 is ");
    ok("kropki daily --redraw --title Break");
    assert_says(pdf_text("out/daily/2027-01-09.pdf", 1), "Break: Killer Sudoku");
}

TEST(a_slot_has_room_for_every_days_clues_or_is_refused)
{
    refused(2, "too narrow for a 9×9 killer grid*give it",
            "kropki daily --start 2027-01-04 --width 50mm --skip wed..sun --variant kropki,killer");
    ok("kropki daily --variant killer --size 4 --level easy --seed 1 --days 1 --width 40mm "
       "--parts");
    const char *example = ok("pdftotext out/daily/parts/*answer* - | tr -cd 0-9");
    assert_true(strlen(example) > strlen("44") + 16); /* the cages' sums are there too */
}

TEST(a_weekly_paper_takes_its_variants_in_turn)
{
    ok("kropki daily --start 2027-01-04 --weekly monday --days 14 --size 4 --levels easy,medium "
       "--variant xv,killer,thermo");
    ok("kropki daily --days 21");
    assert_string_equal(ok("tail -n +2 out/daily/index.csv | cut -d, -f3,7 | tr '\\n' ' '"),
                        "easy,xv medium,killer easy,thermo medium,xv easy,killer ");
}

TEST(a_setters_variant_in_a_kropki_series_is_named_and_keeps_the_slot)
{
    ok("kropki daily --start 2027-01-04 --days 2 --size 6 --level easy --seed 1 --title Break");
    assert_says(read_file("out/daily/index.csv"), "id,file\n");
    const char *size = ok("pdfinfo out/daily/2027-01-05.pdf | grep 'Page size'");
    ok("kropki generate --variant killer --size 6 --level easy --seed 1 > killer.jsonl");
    assert_says(warnings("kropki daily --replace 2 --with killer.jsonl"),
                "is easy 6×6 killer (boxes = 2x3)");
    assert_says(pdf_text("out/daily/2027-01-05.pdf", 1), "Break: Killer Sudoku*cage");
    assert_string_equal(ok("pdfinfo out/daily/2027-01-05.pdf | grep 'Page size'"), size);
}

TEST(a_mixed_puzzle_is_printed_but_none_like_it_is_dealt)
{
    ok("kropki generate --variant thermo --size 6 --level easy --seed 1 | jq -c 'del(.id, "
       ".variant) + "
       "{cages: [{cells: [\"r1c1\", \"r1c2\"], sum: (.solution[0:2] | explode | add - 96)}]}' > "
       "mixed.jsonl");
    ok("kropki worksheet --from mixed.jsonl; kropki daily --from mixed.jsonl --start 2027-01-04 "
       "--days 1");
    assert_says(pdf_text("out/worksheet/worksheets.pdf", 1), "bulb*cage");
    assert_says(pdf_text("out/daily/2027-01-04.pdf", 1), "bulb*cage");
    refused(2, "mixes the clues*--with", "kropki daily --replace 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_variant_may_be_spelt_as_people_write_it),
        IN_SCRATCH(a_key_that_a_variant_has_no_use_for_is_warned_of_and_changes_nothing),
        IN_SCRATCH(a_refusal_names_the_variant_and_its_remedies_work),
        IN_SCRATCH(variants_share_no_solution_by_seed_and_avoid_each_others),
        IN_SCRATCH(a_worksheet_speaks_of_its_own_variant_alone),
        IN_SCRATCH(a_title_that_speaks_of_dots_that_are_not_there_is_warned_of),
        IN_SCRATCH(a_daily_follows_the_weekday_in_one_slot_and_carries_on),
        IN_SCRATCH(a_slot_has_room_for_every_days_clues_or_is_refused),
        IN_SCRATCH(a_weekly_paper_takes_its_variants_in_turn),
        IN_SCRATCH(a_setters_variant_in_a_kropki_series_is_named_and_keeps_the_slot),
        IN_SCRATCH(a_mixed_puzzle_is_printed_but_none_like_it_is_dealt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
