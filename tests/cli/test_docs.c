/* The help, the manual page and the docs say what the program does. */
#include "engine/solve/technique.h"
#include "io/settings/table.h"
#include "support/harness.h"

TEST(help_the_manual_and_the_docs_name_every_setting)
{
    const char *manual = ok("kropki help man | sed 's/\\\\-/-/g'"),
               *completion = ok("kropki help bash-completion");
    const char *help = ok("for c in book worksheet daily generate check explain draw convert play; "
                          "do kropki $c --help; done");
    const char *docs = ok("cat \"$ROOT\"/docs/*.md");
    for (Key key = 0; key < SETTING_COUNT; key++) {
        const char *name = setting_table[key].name;
        assert_says(help, format("  --%s ", name));
        assert_says(manual, format("--%s ", name));
        assert_says(completion, format(" --%s", name));
        if (!strstr(docs, format("`%s`", name)) && !strstr(docs, format("`--%s", name)))
            fail_msg("no page in docs/ names %s", name);
    }
    assert_string_equal(ok("source <(kropki help bash-completion); COMP_WORDS=(kropki book --level "
                           "ma); COMP_CWORD=3; _kropki; echo $COMPREPLY"),
                        "master\n");
    assert_says(ok("kropki --version"), "kropki 1.");
}

TEST(help_has_the_most_used_flags_first_and_the_rest_by_task)
{
    assert_says(ok("kropki book --help"),
                "\nMost used:\n  --title *\nThe cover (also --cover):\n  --cover-design *"
                "\nPrinting (also --printer):\n*\nCorrections:\n  --replace ");
    assert_says(ok("kropki worksheet --help"),
                "\nMost used:\n  --pupils *4 to 9*Default:*6.*\nThe class (*  --weeks ");
    assert_says(ok("kropki help man"), ".SS \\&The cover\n.TP\n.B \\&\\-\\-cover ");
    /* Each command's help has every flag that it takes, once, and fits a terminal. */
    ok("source <(kropki help bash-completion)\n"
       "for c in book worksheet daily generate check explain draw convert play studio; do\n"
       "  COMP_WORDS=(kropki $c --); COMP_CWORD=2; _kropki; kropki $c --help > help\n"
       "  diff <(printf '%%s\\n' \"${COMPREPLY[@]}\" | grep -vx -e --help | sort) "
       "<(awk '/^  --/ { print $1 }' help | sort) || exit 1\n"
       "  awk '!/^  kropki/ && length > 80 { print; exit 1 }' help || exit 1\n"
       "done");
}

TEST(every_link_leads_somewhere_and_every_technique_has_its_picture)
{
    assert_string_equal(
        ok("for page in \"$ROOT\"/README.md \"$ROOT\"/docs/*.md; do\n"
           "  { grep -oP '(\\]\\(|src=\")\\K[^)#\"]+' \"$page\" || true; } | while read -r link; "
           "do\n"
           "    test -e \"${page%%/*}/$link\" || echo \"$page: $link\"; done; done"),
        "");
    const char *page = ok("cat \"$ROOT\"/docs/techniques.md");
    for (Technique each = 0; each < TECHNIQUE_COUNT; each++)
        assert_says(page,
                    format("## Rung %d*%s** (%d).*(pictures/%s.png)", techniques[each].rung,
                           technique_names[each], techniques[each].cost, technique_names[each]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(help_the_manual_and_the_docs_name_every_setting),
        IN_SCRATCH(help_has_the_most_used_flags_first_and_the_rest_by_task),
        IN_SCRATCH(every_link_leads_somewhere_and_every_technique_has_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
