/* Building into a folder that has been built into before, and builds that go wrong. */
#include "support/harness.h"

#define SAVED "out/book/puzzles.jsonl"
#define BUILD "kropki book book.kropki "

static void write_book(void)
{
    write_file("book.kropki", "title = Tpyo\nsize = 6\n[section One]\ncount = 4\n[section "
                              "Two]\nlevel = hard\ncount = 6\n");
}

static const char *ids_of(const char *path, const char *section)
{
    return ok("grep '\"section\":\"%s\"' %s | cut -d, -f2", section, path);
}

static const char *snapshot(void)
{
    return ok("find out -type f | sort | xargs md5sum");
}

TEST(fixing_typos_and_moving_sections_changes_no_puzzle)
{
    write_book();
    ok(BUILD);
    const char *one = ids_of(SAVED, "One"), *two = ids_of(SAVED, "Two");
    write_file(
        "book.kropki",
        "title = Typo\nsize = 6\ntrim = a5\n[section New]\nlevel = easy\ncount = 2\n"
        "[section Second]\nlevel = hard\ncount = 6\nper-page = 1\n[section One]\ncount = 4\n");
    assert_says(ok(BUILD), "New: 1–2.*Renumbered: 5–10 as 3–8 and 1–4 as 9–12.");
    assert_string_equal(ids_of(SAVED, "One"), one);
    assert_string_equal(ids_of(SAVED, "Second"), two);
    assert_false(exists("out/book/puzzles-1.jsonl"));
}

TEST(a_changed_section_is_dealt_from_the_saved_seed_and_its_old_puzzles_kept)
{
    write_book();
    const char *before = ok(BUILD "> log; cat " SAVED), *one = ids_of(SAVED, "One");
    const char *two = ok("tail -n 6 " SAVED);
    ok("sed -i s/hard/expert/ book.kropki; " BUILD);
    assert_string_equal(ids_of(SAVED, "One"), one);
    assert_string_equal(read_file("out/book/puzzles-1.jsonl"), two);
    assert_int_equal(int_of(json_array_get(json_lines(read_file(SAVED)), 9), "seed"),
                     int_of(json_array_get(json_lines(before), 0), "seed"));
    ok(BUILD "--fresh");
    assert_string_not_equal(ids_of(SAVED, "One"), one);
    assert_true(exists("out/book/puzzles-1.jsonl") && exists("out/book/puzzles-2.jsonl"));
}

TEST(a_backup_of_release_1_0_brings_its_puzzles_back)
{
    const char *report = ok("release=$ROOT/tests/released/1.0; for command in book daily; do\n"
                            "  rm -rf out; mkdir -p out/$command; cp \"$release\"/$command.jsonl "
                            "out/$command/puzzles.jsonl\n"
                            "  kropki $command \"$release\"/$command.kropki\n"
                            "  diff <(cut -d, -f2 \"$release\"/$command.jsonl) <(cut -d, -f2 "
                            "out/$command/puzzles.jsonl)\n"
                            "done; kropki check \"$release\"/picture.txt");
    assert_says(report, "No puzzle has changed*Made already: 2*No puzzle has changed*1 medium");
}

TEST(a_saved_puzzle_is_proved_again_and_held_against_avoid)
{
    write_book();
    ok(BUILD "; cp " SAVED " good.jsonl; sed -n 2p good.jsonl > earlier.jsonl");
    const char *before = snapshot();
    refused(1, "puzzles.jsonl: saved puzzle 2*avoid*--fresh", BUILD "--avoid earlier.jsonl");
    assert_string_equal(snapshot(), before);
    refused(1, "puzzles.jsonl:1: *no solution",
            "sed -i '1s/\"h\":\"...../\"h\":\"bbbbb/' " SAVED "; " BUILD);
    refused(1, "only 3 of the 4", "sed 1d good.jsonl > " SAVED "; " BUILD);
    refused(2, "not valid JSON*remove it", "head -c 500 good.jsonl > " SAVED "; " BUILD);
    ok(BUILD "--fresh; head -c 500 good.jsonl | cmp - out/book/puzzles-1.jsonl");
}

TEST(a_from_file_is_read_again_and_a_later_volume_repeats_nothing)
{
    ok("for seed in 1 2; do kropki generate --size 6 --seed $seed > in.jsonl; kropki book --from "
       "in.jsonl; done");
    assert_says(read_file(SAVED),
                string_of(json_array_get(json_lines(read_file("in.jsonl")), 0), "id"));
    ok("kropki book --size 4 --level hard --count 12 --seed 1 -o one; kropki book --size 4 --level "
       "hard --count 12 --seed 1 --avoid one/puzzles.jsonl -o two\n"
       "kropki check one/puzzles.jsonl two/puzzles.jsonl");
}

TEST(stale_files_go_but_only_our_own)
{
    ok("kropki book --size 6 --count 14 --per-page 1 --printer kdp --cover --formats pdf,svg\n"
       "echo mine | tee out/book/notes.txt out/book/pages/999.svg >> out/book/pages/020.svg");
    assert_says(warnings("kropki book --size 6 --count 1 --formats pdf,svg"),
                "020.svg*changed since");
    int pages = pdf_pages("out/book/book.pdf");
    assert_string_equal(ok("ls out/book/pages | tail -n 3"),
                        format("%03d.svg\n020.svg\n999.svg\n", pages));
    assert_string_equal(
        ok("ls out/book"),
        "book.pdf\nnotes.txt\npages\npublication.json\npuzzles-1.jsonl\npuzzles.jsonl\n");
    refused(2, "holds the output of `kropki book`", "kropki worksheet -o out/book");
}

TEST(a_users_own_file_is_never_written_over)
{
    const char *setters = ok("mkdir own; echo mine | tee own/book.pdf > own/index.html; (echo '# "
                             "Note'; kropki generate --size 6) | tee own/puzzles.jsonl");
    refused(2, "over its own puzzles",
            "kropki explain own/puzzles.jsonl -o own/../own/puzzles.jsonl");
    refused(2, "index.html is not from kropki", "kropki play own/puzzles.jsonl -o own");
    ok("for again in 1 2; do kropki play own/puzzles.jsonl; done");
    assert_says(warnings("kropki book --from own/puzzles.jsonl -o own"),
                "kept as replaced-1/book.pdf");
    assert_string_equal(read_file("own/replaced-1/book.pdf"), "mine\n");
    assert_string_equal(read_file("own/puzzles-1.jsonl"), setters);
}

TEST(a_full_disk_fails_the_run_and_leaves_earlier_output_whole)
{
    write_book();
    ok(BUILD "; kropki draw " SAVED " --number 1 -o out/one.svg");
    const char *before = snapshot();
    refused(1, "book.pdf: cannot write*free some space", "ulimit -f 8; " BUILD "--fresh");
    refused(1, "one.svg: cannot write",
            "ulimit -f 2; kropki draw " SAVED " --number 2 -o out/one.svg");
    assert_string_equal(snapshot(), before);
    refused(1, "standard output", "kropki generate > /dev/full");
    refused(1, "cannot make this folder", BUILD "-o book.kropki/inside");
    assert_says(ok("(kropki generate --count 1000000 || true) | head -n 1"), "\"format\":1");
}

TEST(a_build_that_is_stopped_changes_nothing)
{
    write_book();
    ok(BUILD);
    const char *before = snapshot();
    static const struct {
        const char *name;
        int status;
    } signals[] = {{"INT", 130}, {"TERM", 143}, {"KILL", 137}};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++) {
        Result result = run("set -m; " BUILD "--fresh --count 400 --formats pdf,svg,png &\n"
                            "until [ -e out/book/.kropki-staging ]; do kill -0 $!; sleep 0.01; "
                            "done; kill -%s $!; wait $!",
                            signals[i].name);
        assert_int_equal(result.status, signals[i].status);
        assert_string_equal(signals[i].status == 137
                                ? ok("find out -type f | grep -v staging | sort | xargs md5sum")
                                : snapshot(),
                            before);
    }
    ok(BUILD);
    assert_string_equal(snapshot(), before);
}

TEST(a_build_killed_while_moving_its_files_in_is_finished_by_the_next)
{
    write_book();
    ok(BUILD "; " BUILD "-o newer; cp newer/puzzles.jsonl newer.jsonl; mv newer/book.pdf out/book; "
             "touch newer/.kropki-stale; mv newer out/book/UNFINISHED");
    assert_says(warnings(BUILD), "was cut off");
    assert_false(exists("out/book/UNFINISHED"));
    assert_string_equal(read_file(SAVED), read_file("newer.jsonl"));
}

TEST(two_builds_do_not_share_a_folder)
{
    write_book();
    refused(1, "another build is writing here", "mkdir -p out/book; flock out/book " BUILD);
}

TEST(an_edited_output_is_kept_and_you_are_told_where)
{
    const char *build =
        "kropki book --size 6 --count 14 --per-page 1 --printer kdp --cover --formats pdf,svg";
    ok("%s; echo mine > out/book/cover.pdf; echo edited >> out/book/pages/003.svg; cp "
       "out/book/pages/003.svg edited.svg",
       build);
    assert_says(warnings("%s", build),
                "kept as replaced-1/pages/003.svg*kept as replaced-1/cover.pdf");
    assert_string_equal(read_file("out/book/replaced-1/cover.pdf"), "mine\n");
    ok("cmp edited.svg out/book/replaced-1/pages/003.svg; qpdf --check out/book/cover.pdf");
    assert_says(warnings("kropki daily --size 4; echo note >> out/daily/index.csv; kropki daily"),
                "kept as replaced-1/index.csv");
    assert_says(warnings("kropki play " SAVED
                         " -o site; sed -i 's/<title>/&Mine/' site/index.html; kropki play " SAVED
                         " -o site"),
                "kept as replaced-1/index.html");
}

TEST(links_are_written_through_and_modes_are_kept)
{
    write_book();
    ok("mkdir real safe; ln -s real link; " BUILD
       "-o link; mv real/puzzles.jsonl safe; ln -s ../safe/puzzles.jsonl real\n"
       "chmod 600 real/book.pdf safe/puzzles.jsonl; " BUILD "-o link --count 5\n"
       "test -L link; test -L real/puzzles.jsonl; touch one.svg; chmod 600 one.svg; ln -s one.svg "
       "alias.svg\n"
       "kropki draw safe/puzzles.jsonl --number 1 -o alias.svg; test -L alias.svg; test -s "
       "one.svg");
    assert_string_equal(ok("stat -c %%a real/book.pdf safe/puzzles.jsonl one.svg"),
                        "600\n600\n600\n");
    assert_int_equal(collection_count(puzzles_in("safe/puzzles.jsonl")), 10);
    refused(1, "puzzles.jsonl: *link", "rm -r safe; " BUILD "-o link");
    refused(1, "link", "rm -r real; " BUILD "-o link");
}

TEST(a_folder_of_parts_may_be_on_another_disk)
{
    ok("other=$(mktemp -d -p /dev/shm); trap 'rm -r $other' EXIT; mkdir -p out/daily; ln -s $other "
       "out/daily/parts\n"
       "kropki daily --start 2027-01-04 --days 1 --size 4 --parts; kropki daily --days 1\n"
       "qpdf --check $other/2027-01-05-grid.pdf; test ! -e out/daily/UNFINISHED");
}

TEST(a_build_syncs_its_folder_and_says_if_it_cannot_lock_it)
{
    write_file("spy.c", "#include <errno.h>\n#include <stdio.h>\n#include <sys/stat.h>\n"
                        "int flock(int file, int how) { errno = ENOLCK; return -1; }\n"
                        "int fsync(int file) { struct stat s; fstat(file, &s); fprintf(stderr, "
                        "\"synced %lu\\n\", (unsigned long)s.st_ino); return 0; }\n");
    const char *said =
        warnings("cc -shared -fPIC spy.c -o spy.so; ASAN_OPTIONS=verify_asan_link_order=0 "
                 "LD_PRELOAD=./spy.so kropki worksheet");
    assert_says(said, format("cannot be locked*synced %s*synced %s",
                             ok("stat -c %%i out/worksheet/answers.pdf"),
                             ok("stat -c %%i out/worksheet")));
}

TEST(puzzles_from_files_are_neither_dropped_nor_doubled_in_silence)
{
    ok("kropki generate --size 6 --count 70 --seed 1 > a.jsonl; sed -n 3p a.jsonl > b.jsonl");
    write_file("book.kropki", "count = 60\n[section A]\nfrom = a.jsonl\n");
    assert_says(warnings(BUILD), "book.kropki:3: only the first 60 of these 70");
    assert_says(warnings("kropki worksheet --from a.jsonl --count 4"),
                "only the first 4 of these 70");
    write_file("book.kropki", "[section A]\nfrom = a.jsonl\n[section B]\nfrom = b.jsonl\n");
    refused(1, "b.jsonl:1: *a.jsonl:3", BUILD);
}

/* A second reading of the pipe would wait for ever. */
TEST(a_file_that_many_sections_name_is_read_once)
{
    ok("for i in $(seq 20); do printf '[section]\\nsize = 6\\ncount = 1\\navoid = ./pipe\\n'; done "
       "> book.kropki\n"
       "mkfifo pipe; kropki generate --size 6 --count 50 > pipe & timeout 100 " BUILD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(fixing_typos_and_moving_sections_changes_no_puzzle),
        IN_SCRATCH(a_changed_section_is_dealt_from_the_saved_seed_and_its_old_puzzles_kept),
        IN_SCRATCH(a_backup_of_release_1_0_brings_its_puzzles_back),
        IN_SCRATCH(a_saved_puzzle_is_proved_again_and_held_against_avoid),
        IN_SCRATCH(a_from_file_is_read_again_and_a_later_volume_repeats_nothing),
        IN_SCRATCH(stale_files_go_but_only_our_own),
        IN_SCRATCH(a_users_own_file_is_never_written_over),
        IN_SCRATCH(a_full_disk_fails_the_run_and_leaves_earlier_output_whole),
        IN_SCRATCH(a_build_that_is_stopped_changes_nothing),
        IN_SCRATCH(a_build_killed_while_moving_its_files_in_is_finished_by_the_next),
        IN_SCRATCH(two_builds_do_not_share_a_folder),
        IN_SCRATCH(an_edited_output_is_kept_and_you_are_told_where),
        IN_SCRATCH(links_are_written_through_and_modes_are_kept),
        IN_SCRATCH(a_folder_of_parts_may_be_on_another_disk),
        IN_SCRATCH(a_build_syncs_its_folder_and_says_if_it_cannot_lock_it),
        IN_SCRATCH(puzzles_from_files_are_neither_dropped_nor_doubled_in_silence),
        IN_SCRATCH(a_file_that_many_sections_name_is_read_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
