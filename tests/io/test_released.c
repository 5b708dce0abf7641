/* The two promises, held against each folder in tests/released/. */
#include "support/harness.h"

/* `puzzles FILE` prints what the records say of each puzzle and its place. It leaves out effort,
 * which a release may measure anew, an export's title, and what a build notes for the next. */
#define PUZZLES                                                                                    \
    "puzzles() { sed -E "                                                                          \
    "'s/,\"(effort|title|deal|style|series|added|sheet|code)\":(\"[^\"]*\"|\\w+)//g' "             \
    "\"$@\"; "                                                                                     \
    "}\n"                                                                                          \
    "ids() { cut -d'\"' -f6 \"$@\"; }\n"

/* Runs the commands in a copy of each release's work/, with $release at the release's folder. */
static void for_each_release(const char *commands)
{
    g_auto(GStrv) releases = g_strsplit(ok("cd \"$ROOT\"/tests/released; echo -n *"), " ", -1);
    assert_true(g_strv_length(releases) >= 2);
    for (char **release = releases; *release; release++)
        ok("release=$ROOT/tests/released/%s; rm -rf work; cp -R \"$release/work\" .; cd work\n"
           "find out -type f -exec sed -i \"s|@WORK@|$PWD|g\" {} +\n" PUZZLES "exec >&2\n%s",
           *release, commands);
}

/* The studio's routes are in the list of release 1.1, but are no promise. */
TEST(every_name_that_a_release_promised_is_still_there)
{
    write_file("names.awk", "{ split($0, part, \": \"); count = split(part[2], names, \" \")\n"
                            "  for (i = 1; i <= count; i++) print part[1] \": \" names[i] }\n");
    const char *promised = ok("awk -f names.awk \"$ROOT\"/tests/released/*/interface.txt | grep -v "
                              "'^routes\\|^fields of [A-Z]* /' | sort -u | tee promised");
    assert_says(promised, "commands: book*fields of check: ok*keys of [section]: size");
    assert_string_equal(ok("mkdir probe; (cd probe; bash \"$ROOT\"/tests/tools/interface.sh) |\n"
                           "awk -f names.awk | sort -u | comm -23 promised -"),
                        "");
}

TEST(every_format_reads_as_the_puzzles_that_were_written)
{
    for_each_release("for file in \"$release\"/formats/*; do\n"
                     "  kropki convert \"$file\" --to jsonl > read.jsonl\n"
                     "  diff <(puzzles \"${file%.*}.jsonl\") <(puzzles read.jsonl)\n"
                     "done");
}

/* A cover takes long, and holds no puzzle of its own. */
TEST(a_book_is_rebuilt_corrected_and_extended)
{
    for_each_release("saved=out/book/puzzles.jsonl; cp $saved first\n"
                     "book() { kropki book book.kropki --no-cover \"$@\"; }\n"
                     "book; diff <(puzzles first) <(puzzles $saved)\n"
                     "book --replace 2; cp $saved second\n"
                     "diff <(puzzles first | sed 2d) <(puzzles second | sed 2d)\n"
                     "test $(ids first | sed -n 2p) != $(ids second | sed -n 2p)\n"
                     "book --count 3\n"
                     "diff <(ids second) <(ids $saved | grep -Ff <(ids second))\n"
                     "test $(wc -l < $saved) -gt $(wc -l < second)");
}

/* Release 1.0 remembered no settings, so its file is given once more. */
TEST(a_series_is_corrected_carried_on_and_redrawn)
{
    for_each_release("saved=out/daily/puzzles.jsonl; cp $saved first; made=$(wc -l < first)\n"
                     "test -d out/daily/.kropki || file=daily.kropki\n"
                     "kropki daily $file --replace 1; cp $saved second\n"
                     "diff <(puzzles first | sed 1d) <(puzzles second | sed 1d)\n"
                     "test $(ids first | sed -n 1p) != $(ids second | sed -n 1p)\n"
                     "kropki daily --days 3; kropki daily --redraw; kropki check $saved\n"
                     "diff <(puzzles second) <(puzzles $saved | sed -n 1,${made}p)\n"
                     "grep '\"number\":'$((made + 1)), $saved\n"
                     "tail -n +2 out/daily/index.csv | cut -d, -f4 | diff - <(ids $saved)\n"
                     "tail -n +2 out/daily/index.csv | cut -d, -f5 | (cd out/daily; xargs ls)");
}

TEST(a_class_gets_a_lost_sheet_again_and_new_ones_that_repeat_none)
{
    for_each_release("saved=out/worksheet/puzzles.jsonl; cp $saved first\n"
                     "kropki worksheet --reprint 'Pupil B' --show-id; cmp first $saved\n"
                     "pdftotext out/worksheet/reprint.pdf text; grep 'Pupil B' text\n"
                     "for id in $(grep 'Pupil B' first | ids); do grep $id text; done\n"
                     "kropki worksheet worksheet.kropki --seed 3\n"
                     "diff <(puzzles first) <(puzzles $(ls out/worksheet/puzzles-* | tail -n 1))\n"
                     "kropki check out/worksheet/puzzles*.jsonl");
}

TEST(work_that_the_one_file_saved_is_made_again)
{
    for_each_release("test -d \"$release/browser\" || exit 0\n"
                     "cp -R \"$release/browser\" .; cd browser\n"
                     "kropki book book.kropki; kropki worksheet --amend; kropki daily --days 1 -o "
                     "out/newspaper\n"
                     "for saved in out/*/puzzles.jsonl; do\n"
                     "  first=$release/browser/$saved\n"
                     "  diff <(ids \"$first\") <(ids $saved | sed -n 1,$(wc -l < \"$first\")p)\n"
                     "done");
}

TEST(language_and_theme_files_are_still_used)
{
    for_each_release("kropki worksheet --language \"$release/language.txt\" --count 1 -o de\n"
                     "pdftotext de/worksheets.pdf text; grep Leicht text\n"
                     "for theme in $(find . -name '*.theme'); do\n"
                     "  kropki draw out/book/puzzles.jsonl --number 1 --theme $theme -o a.svg\n"
                     "done");
}

TEST(the_studio_opens_the_folder_and_finds_each_work_as_it_was_made)
{
    for_each_release(
        "exec 3< <(exec kropki studio . --port 0 --no-browser); trap \"kill $!\" EXIT\n"
        "read -r link <&3\n"
        "ask() { curl -sSf --noproxy '*' \"${link%%/\\?*}/api/$1?${link#*\\?}\" \"${@:2}\" -o "
        "answer; }\n"
        "for job in book daily worksheet; do\n"
        "  ask works; grep -q '\"name\":\"'$job answer\n"
        "  ask works/$job; grep -q '\"job\":\"'$job answer\n"
        "done\n"
        "ask previews --json '{\"job\":\"book\",\"name\":\"book\",'"
        "'\"slot\":\"a\",\"flags\":{\"cover\":null}}'\n"
        "for id in $(ids out/book/puzzles.jsonl); do grep -q $id answer; done");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_name_that_a_release_promised_is_still_there),
        IN_SCRATCH(every_format_reads_as_the_puzzles_that_were_written),
        IN_SCRATCH(a_book_is_rebuilt_corrected_and_extended),
        IN_SCRATCH(a_series_is_corrected_carried_on_and_redrawn),
        IN_SCRATCH(a_class_gets_a_lost_sheet_again_and_new_ones_that_repeat_none),
        IN_SCRATCH(work_that_the_one_file_saved_is_made_again),
        IN_SCRATCH(language_and_theme_files_are_still_used),
        IN_SCRATCH(the_studio_opens_the_folder_and_finds_each_work_as_it_was_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
