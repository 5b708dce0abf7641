/* No flag or key is ignored in silence: with every command, each one changes what is made, or is
 * named in a warning or an error. */
#include "jobs/jobs.h"
#include "support/harness.h"

/* For each key, a value that is not the usual one. */
static const char *const values[SETTING_COUNT] = {[KEY_VARIANT] = "thermo",
                                                  [KEY_DAILY_VARIANT] = "thermo",
                                                  [KEY_SIZE] = "5",
                                                  [KEY_LEVEL] = "expert",
                                                  [KEY_COUNT] = "3",
                                                  [KEY_BOXES] = "yes",
                                                  [KEY_DIAGONALS] = "yes",
                                                  [KEY_OPERATIONS] = "+",
                                                  [KEY_SYMBOLS] = "food",
                                                  [KEY_DOTS] = "some",
                                                  [KEY_ONE_TWO] = "black",
                                                  [KEY_GIVENS] = "10",
                                                  [KEY_SYMMETRY] = "mirror",
                                                  [KEY_PATTERN] = "heart",
                                                  [KEY_CLUES] = "30",
                                                  [KEY_TECHNIQUE] = "shape",
                                                  [KEY_SEED] = "2",
                                                  [KEY_AVOID] = "usual.jsonl",
                                                  [KEY_FROM] = "other.jsonl",
                                                  [KEY_ALLOW_UNGRADED] = "yes",
                                                  [KEY_TITLE] = "Other",
                                                  [KEY_LANGUAGE] = "de",
                                                  [KEY_WORDING] = "wording.txt",
                                                  [KEY_FORMATS] = "svg",
                                                  [KEY_PER_PAGE] = "1",
                                                  [KEY_THEME] = "bookish",
                                                  [KEY_FONT] = "andika",
                                                  [KEY_SHOW_ID] = "yes",
                                                  [KEY_LOGO] = "logo.svg",
                                                  [KEY_FOOTER] = "Other",
                                                  [KEY_TIME_LINE] = "yes",
                                                  [KEY_COPYRIGHT] = "Other",
                                                  [KEY_ALSO_BY] = "page.md",
                                                  [KEY_ANSWERS] = "none",
                                                  [KEY_RULES] = "short",
                                                  [KEY_OPENERS] = "none",
                                                  [KEY_ALL] = "yes",
                                                  [KEY_LARGE_PRINT] = "yes",
                                                  [KEY_PENCIL_MARKS] = "yes",
                                                  [KEY_THINNEST_LINE] = "1.5pt",
                                                  [KEY_RESOLUTION] = "50",
                                                  [KEY_OUTLINES] = "yes",
                                                  [KEY_QR_URL] = "https://example.org/k",
                                                  [KEY_FIRST_NUMBER] = "7",
                                                  [KEY_SUBTITLE] = "Other",
                                                  [KEY_SHORT_TITLE] = "Other",
                                                  [KEY_AUTHOR] = "Other",
                                                  [KEY_PUBLISHER] = "Other",
                                                  [KEY_YEAR] = "2001",
                                                  [KEY_EDITION] = "2",
                                                  [KEY_ISBN] = "9780306406157",
                                                  [KEY_BEFORE] = "page.md",
                                                  [KEY_AFTER] = "page.md",
                                                  [KEY_TRIM] = "a4",
                                                  [KEY_MARGIN] = "1in",
                                                  [KEY_GUTTER] = "1in",
                                                  [KEY_ANSWERS_PER_PAGE] = "1",
                                                  [KEY_HINTS] = "yes",
                                                  [KEY_DATE] = "2027-01-04",
                                                  [KEY_PUZZLE] = "Killer",
                                                  [KEY_DAILY_PUZZLE] = "Killer",
                                                  [KEY_ANSWER_BLOCK] = "60mm",
                                                  [KEY_COLOUR] = "#c8102e",
                                                  [KEY_CELL] = "r1c1",
                                                  [KEY_PRINTER] = "offset",
                                                  [KEY_STOCK] = "cream",
                                                  [KEY_SIGNATURE] = "4",
                                                  [KEY_OUTPUT_CONDITION] = "FOGRA39",
                                                  [KEY_COVER] = "yes",
                                                  [KEY_COVER_COLOUR] = "red",
                                                  [KEY_BINDING] = "screen",
                                                  [KEY_COVER_DESIGN] = "classic",
                                                  [KEY_COVER_IMAGE] = "logo.svg",
                                                  [KEY_VOLUME] = "2",
                                                  [KEY_PRICE] = "12.99 USD",
                                                  [KEY_BADGE] = "Other",
                                                  [KEY_BLURB] = "Other",
                                                  [KEY_SPINE] = "1in",
                                                  [KEY_PAPER] = "letter",
                                                  [KEY_PUPILS] = "2",
                                                  [KEY_NAMES] = "class.csv",
                                                  [KEY_NAME_COLUMN] = "1",
                                                  [KEY_LEVEL_COLUMN] = "none",
                                                  [KEY_GROUPS] = "A: easy",
                                                  [KEY_NAME_FONT] = "font.ttf",
                                                  [KEY_ATTEMPT] = "1234",
                                                  [KEY_SAME_SHEET] = "yes",
                                                  [KEY_WEEKS] = "2",
                                                  [KEY_DUPLEX] = "yes",
                                                  [KEY_SLIDES] = "yes",
                                                  [KEY_REPRINT] = "1",
                                                  [KEY_IMPOSITION] = "booklet",
                                                  [KEY_SHOW_LEVEL] = "no",
                                                  [KEY_DEMONSTRATION] = "yes",
                                                  [KEY_START] = "2027-02-01",
                                                  [KEY_DAYS] = "3",
                                                  [KEY_LEVELS] = "expert",
                                                  [KEY_SIZES] = "5",
                                                  [KEY_SKIP] = "friday",
                                                  [KEY_WIDTH] = "70mm",
                                                  [KEY_HEIGHT] = "200mm",
                                                  [KEY_WEEKLY] = "friday",
                                                  [KEY_WIDTHS] = "70mm",
                                                  [KEY_HEIGHTS] = "200mm",
                                                  [KEY_DAILY_ANSWERS] = "same",
                                                  [KEY_ANSWER_PAGE] = "31",
                                                  [KEY_FILE_NAME] = "k{number}",
                                                  [KEY_PARTS] = "yes",
                                                  [KEY_REDRAW] = "yes",
                                                  [KEY_REPLACE] = "1",
                                                  [KEY_WITH] = "other.jsonl",
                                                  [KEY_REMOVE] = "1",
                                                  [KEY_SWAP] = "1,2",
                                                  [KEY_ADD] = "2027-02-01",
                                                  [KEY_KEEP_NUMBERS] = "yes",
                                                  [KEY_AMEND] = "yes",
                                                  [KEY_UNDO] = "yes",
                                                  [KEY_HISTORY] = "yes",
                                                  [KEY_RESTORE] = "1",
                                                  [KEY_FOLLOWS] = "none.kropki",
                                                  [KEY_EDITION_OF] = "none.kropki",
                                                  [KEY_FORMAT] = "text",
                                                  [KEY_TO] = "fpuzzles",
                                                  [KEY_NUMBER] = "2",
                                                  [KEY_ID] = "none",
                                                  [KEY_ANSWER] = "yes",
                                                  [KEY_JSON] = "yes",
                                                  [KEY_UNTIL] = "2027-02-01",
                                                  [KEY_FRESH] = "yes",
                                                  [KEY_OUTPUT] = "out/other.pdf",
                                                  [KEY_JOBS] = "1"};

typedef struct {
    const char *job, *flags;
} Use;

static const Use uses[] = {
    {"book", "--size 6 --count 2 --seed 1"},
    {"book", "--seed 1 --from usual.jsonl"},
    {"book", "--size 6 --count 2 --seed 1 --binding screen"},
    {"worksheet", "--count 2 --seed 1"},
    {"worksheet", "--seed 1 --from usual.jsonl"},
    {"daily", "--size 6 --days 2 --seed 1"},
    {"daily", "--seed 1 --from usual.jsonl --days 2 --formats svg"},
    {"generate", "--size 6 --seed 1"},
    {"check", "usual.jsonl"},
    {"explain", "usual.jsonl"},
    {"explain", "usual.jsonl -o out/steps.pdf"},
    {"draw", "usual.jsonl -o out/one.pdf"},
    {"draw", "usual.jsonl --answer -o out/one.svg"},
    {"draw", "usual.jsonl --all -o out/all"},
    {"convert", "usual.jsonl --to text"},
    {"play", "usual.jsonl"},
};

/* These change only how a result is reached, or what is refused. Other tests show that they do. */
static bool is_guard(const Use *use, Key key)
{
    bool reads_puzzles = strstr(use->flags, "usual.jsonl");
    return key == KEY_JOBS || (key == KEY_ALLOW_UNGRADED && reads_puzzles) ||
           (key == KEY_FRESH && strcmp(use->job, "worksheet") != 0);
}

/* Its output is what was printed, and a digest of the files but for what the folder remembers. */
static Result outcome(const Use *use, const char *flag)
{
    return run(
        "rm -rf out; mkdir out; kropki %s %s %s\n"
        "find out -type f ! -name publication.json ! -name 'input-*' | sort | xargs -r cat | sed "
        "'s/\"style\":\"[^\"]*\"//' | md5sum",
        use->job, use->flags, flag);
}

static void try_every_key(const Use *use)
{
    Result usual = outcome(use, "");
    assert_int_equal(usual.status, 0);
    if (!strstr(use->flags, "usual.jsonl")) /* so that there is something to avoid */
        ok("cat out/*/puzzles.jsonl >> usual.jsonl || kropki %s %s >> usual.jsonl", use->job,
           use->flags);
    for (Key key = 0; key < SETTING_COUNT; key++) {
        const char *name = setting_table[key].name;
        assert_non_null(values[key]);
        bool is_there =
            (setting_takes_many(&setting_table[key]) || setting_table[key].type == TYPE_YES_NO) &&
            strstr(use->flags, format("--%s ", name));
        is_there |= (key == KEY_BINDING || key == KEY_COVER) && strstr(use->flags, "screen");
        if (!(setting_table[key].scopes & job_named(use->job)->scope) || is_guard(use, key) ||
            is_there)
            continue;
        Result result = outcome(use, format("--%s '%s'", name, values[key]));
        assert_in_range(result.status, 0, 2);
        bool changed = strcmp(result.out, usual.out) != 0,
             warned = strstr(result.err, format("%s has no effect", name));
        if (!changed && !warned)
            fail_msg("`kropki %s %s` ignores --%s in silence", use->job, use->flags, name);
        if (changed && warned &&
            key != KEY_SEED) /* a seed is recorded, whether it is used or not */
            fail_msg("`kropki %s %s` says that --%s has no effect, but it has", use->job,
                     use->flags, name);
    }
}

TEST(every_flag_of_every_command_has_an_effect_or_a_warning)
{
    write_file("page.md", "# Page\n");
    write_file("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='20'><circle "
                           "cx='20' cy='10' r='9'/></svg>");
    ok("cp \"$ROOT\"/fonts/Literata-Regular.ttf font.ttf");
    write_file("class.csv", "Pupil A\n");
    write_file("wording.txt", "level-easy = A\nlevel-medium = B\nlevel-hard = C\nbrief-dots = D\n");
    for (const Job *job = jobs; job->name; job++) {
        int tried = 0;
        for (const Use *use = uses; use < uses + G_N_ELEMENTS(uses); use++) {
            if (strcmp(use->job, job->name) != 0)
                continue;
            ok("kropki generate --size 6 --count 4 --seed 8 > usual.jsonl; kropki generate --size "
               "6 --count 4 --seed 9 > other.jsonl");
            try_every_key(use);
            tried++;
        }
        assert_true(tried > 0 || job->scope == FOR_NEW);
    }
}

TEST(a_key_in_a_file_that_has_no_effect_is_warned_of_at_its_line)
{
    ok("kropki generate --size 6 --count 3 > in.jsonl");
    write_file("b", "level = hard\nsize = 6\nblurb = Text\n[section A]\nlevel = easy\ncount = "
                    "1\n[section B]\nfrom = in.jsonl\ngivens = 4\nlevel = easy\n");
    assert_says(warnings("kropki book b"),
                "b:1: level has no effect*b:10: level has no effect beside `from`");
    assert_says(warnings("kropki book b"), "b:3: blurb has no effect without a cover*b:9: givens");
    assert_null(strstr(warnings("kropki book b"), "b:2:"));
    write_file("d", "size = 6\nsizes = 4\nlevels = easy\n");
    assert_string_equal(warnings("kropki daily d --level hard"),
                        "kropki: warning: d:1: size has no effect beside sizes\n");
    assert_says(warnings("kropki worksheet --level easy --levels hard"),
                "--levels: levels has no effect beside level");
    assert_says(warnings("kropki generate --size 6 --size 4"), "size is given more than once");
    write_file("class.csv", "Name,Level\nPupil A,hard\n");
    assert_says(warnings("kropki worksheet --names class.csv --level easy"),
                "every pupil has a level");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_flag_of_every_command_has_an_effect_or_a_warning),
        IN_SCRATCH(a_key_in_a_file_that_has_no_effect_is_warned_of_at_its_line),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
