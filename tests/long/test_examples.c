/* The templates, and the commands that the help and the docs show, run as they stand. */
#include "support/harness.h"

TEST(every_example_in_the_help_runs)
{
    write_file("class.csv", "Pupil A\nPupil B\n");
    ok("kropki new paperback volume-1.kropki\n"
       "for c in generate book worksheet daily check explain draw convert play; do kropki $c "
       "--help; done |\n"
       "grep '^  kropki .* .' > examples.sh; bash -e examples.sh");
    assert_true(exists("out/volume-1/cover.pdf") && exists("site/index.html") &&
                exists("answer.png"));
}

/* A block marked `sh` is run. One with a name after its language is first saved under that name. */
TEST(every_command_in_the_docs_runs)
{
    write_file("blocks.awk", "/^```/ { file = $1 == \"```sh\" ? \"commands.sh\" : $2; next }\n"
                             "file { print > file }\n");
    const char *ran =
        ok("for page in \"$ROOT\"/README.md \"$ROOT\"/docs/*.md; do\n"
           "  mkdir page; cd page; touch commands.sh; awk -f ../blocks.awk \"$page\"\n"
           "  bash -e commands.sh > log; cat commands.sh; cd ..; rm -r page; done");
    assert_says(ran, "kropki new paperback*kropki book warm-up.kropki*--names class.csv");
}

TEST(each_template_builds_as_it_is_and_without_a_warning)
{
    static const char *const templates[][2] = {
        {"sample", "book"}, {"paperback", "book"}, {"large-print", "book"},
        {"pocket", "book"}, {"children", "book"},  {"worksheet", "worksheet"},
        {"daily", "daily"}, {"variety", "book"},   {"workbook", "book"}};
    for (size_t i = 0; i < G_N_ELEMENTS(templates); i++) {
        const char *name = templates[i][0];
        assert_says(ok("kropki new"), name);
        assert_says(ok("kropki new %s", name),
                    format("kropki %s %s.kropki", templates[i][1], name));
        assert_string_equal(ok("kropki %s %s.kropki --formats pdf 2>&1 > log; kropki check "
                               "out/%s/puzzles.jsonl > log",
                               templates[i][1], name, name),
                            "");
    }
    const char *first = read_file("pocket.kropki");
    refused(2, "exists already", "kropki new pocket");
    assert_string_equal(read_file("pocket.kropki"), first);
    assert_string_not_equal(ok("kropki new pocket other.kropki > log; cat other.kropki"), first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_example_in_the_help_runs),
        IN_SCRATCH(every_command_in_the_docs_runs),
        IN_SCRATCH(each_template_builds_as_it_is_and_without_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
