/* How the command line words diagnostics, and that one run gives them all. */
#include "support/harness.h"
#include "support/samples.h"

/* The place at the start of each error, as in "book.kropki:3 book.kropki:5". */
static const char *places(const char *command)
{
    Result result = run("%s", command);
    assert_int_equal(result.status, 2);
    write_file("errors", result.err);
    return ok("grep -v warning: errors | grep -oP '^kropki: (\\S+: )*\\K\\S+:\\d+(?=: )' | sort "
              "-t: -k1,1 -k2n | xargs");
}

TEST(every_error_of_a_book_file_is_reported_in_one_run)
{
    write_file("b", "[book]\nper-pgae = 2\nzzz = 1\nlanguage = xx\nbefore = absent.md\njust "
                    "words\ncover = yes\n"
                    "[section A]\nsize = 5\nboxes = yes\ntrim = a4\n[section B]\ngivens = "
                    "80\n[sektion]\nlevel = meduim\nsize = 6\n");
    assert_string_equal(places("kropki book b"),
                        "b:2 b:3 b:4 b:5 b:6 b:7 b:10 b:11 b:13 b:14 b:15\n");
    write_file("w", "count = 0\nnames = absent.csv\navoid = absent.jsonl\npaper = huge\n");
    assert_string_equal(places("kropki worksheet w"), "w:1 w:2 w:3 w:4\n");
    write_file(
        "d",
        "start = soon\nlevels = easy, hard\nfrom =\nfont = absent.ttf\navoid = absent.jsonl\n");
    assert_string_equal(places("kropki daily d"), "d:1 d:2 d:3 d:4 d:5\n");
    assert_false(exists("out"));
}

TEST(one_mistake_is_not_reported_again_as_others)
{
    write_file(
        "b", "prnter = kdp\ncover = yes\nsize = six\ngivens = 79\ntrim = 8.5x11\nper-page = 12\n");
    assert_string_equal(places("kropki book b"), "b:1 b:3 b:5\n");
    write_file("b", "size = 5\nboxes = yes\n[section A]\n[section B]\n");
    assert_string_equal(places("kropki book b"), "b:2\n");
    write_file("b", "[daily]\nwidth = 85mm\ndays = 9\n");
    assert_string_equal(places("kropki book b"), "b:1\n");
    write_file("letter", "Dear editor,\n\nHere it is.\nIt is a good one.\n");
    assert_string_equal(places("kropki check letter"), "letter:1\n");
}

TEST(every_error_of_any_other_file_is_reported_in_one_run)
{
    write_file("p", "{\"size\":3}\n" SOUND
                    "\n{\"size\":4,\"h\":\"www/w.w/wb.\nhttps://example.org/short\n"
                    "+-+-+-+-+\n|.|.|\n+-+-+-+-+\n|.|\n\n{\"size\":4}\n");
    assert_string_equal(places("kropki check p"), "p:1 p:3 p:4 p:6 p:10\n");
    write_file("c", "Name,Level\nPupil A,tricky\nPupil B,easy\n李明,easy\nPupil D,9\n");
    assert_string_equal(places("kropki worksheet --names c"), "c:2 c:5\n");
    write_file("l", "levle-easy = Gentle\nlevel-hard = Stiff\npuzzle-number = {x}\n");
    assert_string_equal(places("kropki worksheet --wording l"), "l:1 l:3\n");
    write_file("m", "# Title\n\n![one](a.png)\n\nText\n\n![two](b.png)\n");
    assert_string_equal(places("kropki book --count 1 --before m"), "m:3 m:7\n");
    refused(2, "", "printf '{}\\n%%.0s' {1..1000} > many; kropki check many 2> errors");
    assert_string_equal(ok("sed -n '201,$p' errors"), "kropki: there are more, not shown\n");
}

TEST(an_unknown_flag_gets_the_nearest_and_a_pointer_to_the_help)
{
    Result result = run("kropki book --cuont 2 --zzz --size 12");
    assert_int_equal(result.status, 2);
    assert_string_equal(
        result.err,
        "kropki: there is no flag \"--cuont\" here; did you mean --count? `kropki book --help` "
        "lists the flags\n"
        "kropki: there is no flag \"--zzz\" here; `kropki book --help` lists the flags\n"
        "kropki: size cannot be \"12\"; use a number from 4 to 9\n");
}

TEST(a_setting_is_worded_as_a_flag_unless_it_belongs_in_the_users_file)
{
    refused(2, "--redraw keeps the puzzles and --fresh replaces them",
            "kropki daily --fresh --redraw");
    refused(2, "check -o and --start", "kropki daily --redraw");
    refused(2, "check -o and `start`", "echo days = 1 > d; kropki daily d --redraw");
    write_file("b", "fresh = yes\n");
    refused(2, "b:1: fresh is about one run*give --fresh", "kropki book b");
}

TEST(bad_input_never_ends_in_a_crash)
{
    ok("mkdir data; cp -r \"$ROOT\"/templates data; ln -s \"$ROOT\"/fonts data");
    const char *damaged = "\"$ROOT\"/templates/languages/en.txt > data/templates/languages/en.txt; "
                          "KROPKI_DATA=data kropki daily";
    refused(1, "en.txt: the line \"rule-white\" is missing", "sed '/^rule-white /d' %s", damaged);
    refused(2, "en.txt:*months has too few items", "sed 's/^months = .*/months = January/' %s",
            damaged);
    refused(2, "past the limit of the year 2999", "kropki daily --start 2999-12-30 --days 4");
    ok("kropki daily --start 2999-12-30 --days 2");
}

TEST(a_character_that_no_font_has_is_never_printed_as_a_gap)
{
    static const char *const cases[][2] = {
        {"answers = 数", "book --count 1"},
        {"cover-count = {n} 数", "book --count 20 --printer kdp --cover"},
        {"sheet-key = 数", "worksheet"},
        {"proof-last-answer = 数", "daily --days 1"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_file("wording.txt", cases[i][0]);
        refused(2, "U+6570", "kropki %s --wording wording.txt -o made", cases[i][1]);
        assert_false(exists("made"));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_error_of_a_book_file_is_reported_in_one_run),
        IN_SCRATCH(one_mistake_is_not_reported_again_as_others),
        IN_SCRATCH(every_error_of_any_other_file_is_reported_in_one_run),
        IN_SCRATCH(an_unknown_flag_gets_the_nearest_and_a_pointer_to_the_help),
        IN_SCRATCH(a_setting_is_worded_as_a_flag_unless_it_belongs_in_the_users_file),
        IN_SCRATCH(bad_input_never_ends_in_a_crash),
        IN_SCRATCH(a_character_that_no_font_has_is_never_printed_as_a_gap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
