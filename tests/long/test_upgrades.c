/* Folders that earlier releases have made, with those programs built from history. */
#include "support/harness.h"

#define CLASS "Name,Level\nPupil A,easy\nPupil B,medium\n"

/* `old` runs the release, `ids` lists a folder's puzzles, and `words` gives what a PDF says. */
#define HELPERS                                                                                    \
    "old() { \"$ROOT\"/build/releases/$release/build/kropki \"$@\"; }\n"                           \
    "ids() { cut -d'\"' -f6 \"$1/puzzles.jsonl\"; }\n"                                             \
    "words() { pdfinfo \"$1\" | grep 'Page size'; pdftotext \"$1\" -; }\n"

static void in_release(const char *release, const char *commands)
{
    ok("release=%s; mkdir -p $release; cd $release\n" HELPERS "exec >&2\n%s", release, commands);
}

static void in_each_release(const char *commands)
{
    in_release("1.0", commands);
    in_release("1.1", commands);
}

TEST(a_book_keeps_its_puzzles_and_its_earlier_versions)
{
    in_each_release("printf '%s\\n' 'size = 6' '[section A]' 'count = 3' '[section B]' "
                    "'level = hard' 'count = 4' > book.kropki\n"
                    "old book book.kropki; cp -r out/book first; old book book.kropki --fresh\n"
                    "cp -r out/book second; kropki book book.kropki\n"
                    "diff <(ids second) <(ids out/book); test -z \"$(find out -name '.*')\"\n"
                    "cmp {second,out/book}/puzzles-1.jsonl\n"
                    "kropki book book.kropki --undo; diff <(ids first) <(ids out/book)");
}

TEST(a_puzzle_that_was_replaced_stays_out_of_the_next_volume)
{
    in_release("1.1", "printf '%s\\n' 'size = 4' 'level = hard' 'count = 6' 'seed = 1' > one.kropki\n"
                      "old book one.kropki; old book one.kropki --replace 1..5\n"
                      "head -n 5 out/one/puzzles-1.jsonl > rejected; cp -r out/one before\n"
                      "kropki new volume one.kropki two.kropki; kropki book two.kropki\n"
                      "kropki check rejected out/{one,two}/puzzles.jsonl; diff -r before out/one\n"
                      "kropki book one.kropki --language de -o de; diff <(ids de) <(ids before)");
}

TEST(a_series_goes_on_and_each_issue_is_mended_in_its_own_style)
{
    in_release("1.1",
               "echo 'level-easy = Gentle' > w.txt; echo 'level-easy = Soft' > x.txt\n"
               "old daily --start 2027-02-01 --days 4 --size 6 --level easy --skip sunday "
               "--width 70mm --wording w.txt --file-name 'k-{date}' --parts\n"
               "old daily --days 5 --width 90mm --wording x.txt; old daily --remove 2027-02-03\n"
               "mv out/daily moved; cp -r moved sent; rm w.txt x.txt\n"
               "kropki daily -o moved --replace 1; diff <(ids sent | sed 1d) <(ids moved | sed 1d)\n"
               "words moved/k-2027-02-01.pdf > text; grep Gentle text; grep '198.425 x' text\n"
               "for day in 04 05 09; do cmp {sent,moved}/k-2027-02-$day.pdf; done\n"
               "kropki daily -o moved --start 2027-02-01 --days 15\n"
               "test ! -e moved/k-2027-02-03.pdf -a ! -e moved/k-2027-02-14.pdf\n"
               "words moved/k-2027-02-15.pdf > text; grep Soft text; grep '255.118 x' text\n"
               "ls moved/parts/k-2027-02-15-grid.pdf; test -z \"$(find moved -name '.*')\"");
    in_release("1.0", "printf '%s\\n' 'size = 6' 'width = 70mm' > daily.kropki\n"
                      "old daily daily.kropki --start 2027-02-01 --days 3; cp -r out/daily sent\n"
                      "kropki daily daily.kropki --days 2; kropki daily --replace 2\n"
                      "cmp {sent,out/daily}/2027-02-01.pdf; kropki check out/daily/puzzles.jsonl\n"
                      "words out/daily/2027-02-03.pdf | grep '198.425 x'");
}

TEST(sheets_that_are_out_keep_their_puzzles_and_codes)
{
    write_file("class.csv", CLASS);
    in_release("1.1",
               "old worksheet --names ../class.csv --weeks 2 --title Autumn --large-print\n"
               "cp -r out/worksheet autumn; old worksheet --names ../class.csv --title Spring\n"
               "cp -r out/worksheet spring; (cat ../class.csv; echo 'Pupil C,easy') > more.csv\n"
               "kropki worksheet --amend --names more.csv\n"
               "diff <(ids spring) <(ids out/worksheet | head -n 8)\n"
               "codes() { words $1 | grep -oE '\\b([A-Z][0-9]){2}\\b'; }\n"
               "diff <(codes spring/answers.pdf) <(codes out/worksheet/answers.pdf | head -n 2)\n"
               "words out/worksheet/worksheets.pdf > text; grep Spring text\n"
               "code=$(codes autumn/answers.pdf | sed -n 1p)\n"
               "kropki worksheet --reprint $code --show-id; words out/worksheet/reprint.pdf > text\n"
               "grep $code text; grep $(ids autumn | sed -n 1p) text");
}

/* At its nth change to the disk, the program is killed, or finds the disk full from then on. */
static const char *const fault =
    "#define _GNU_SOURCE\n"
    "#include <dlfcn.h>\n#include <errno.h>\n#include <signal.h>\n#include <stdlib.h>\n"
    "static int count;\n"
    "static int fails(int needs_room) {\n"
    "    if (++count < atoi(getenv(\"AT\"))) return 0;\n"
    "    if (getenv(\"KILL\")) raise(SIGKILL);\n"
    "    errno = ENOSPC; return needs_room; }\n"
    "#define WRAP(name, room) long name(long a, long b, long c) { return fails(room) ? -1 : "
    "((long (*)(long, long, long))dlsym(RTLD_NEXT, #name))(a, b, c); }\n"
    "WRAP(fsync, 1) WRAP(rename, 1) WRAP(mkdir, 1) WRAP(g_unlink, 0) WRAP(g_rmdir, 0)\n";

TEST(a_kill_or_a_full_disk_at_any_point_of_the_conversion_loses_nothing)
{
    write_file("fault.c", fault);
    ok("cc -w -fno-builtin -shared -fPIC fault.c -o fault.so");
    in_release("1.1",
               "echo 'level-easy = Gentle' > w.txt\n"
               "old daily --start 2027-02-01 --days 4 --size 4 --level easy --seed 1 --width 70mm "
               "--wording w.txt -o made; old daily --remove 2027-02-02 -o made; rm w.txt\n"
               "again='kropki daily -o d --start 2027-02-01 --days 5'; cp -r made d; $again\n"
               "mv d right; stopped=0\n"
               "for way in KILL FULL; do for at in $(seq 200); do\n"
               "  rm -rf d; cp -r made d\n"
               "  if env $way=1 AT=$at ASAN_OPTIONS=verify_asan_link_order=0 "
               "LD_PRELOAD=../fault.so $again > log 2>&1; then break; fi\n"
               "  stopped=$((stopped + 1)); $again > log 2>&1\n"
               "  diff -r -x 'replaced-*' right d\n"
               "done; done; test $stopped -gt 30");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_book_keeps_its_puzzles_and_its_earlier_versions),
        IN_SCRATCH(a_puzzle_that_was_replaced_stays_out_of_the_next_volume),
        IN_SCRATCH(a_series_goes_on_and_each_issue_is_mended_in_its_own_style),
        IN_SCRATCH(sheets_that_are_out_keep_their_puzzles_and_codes),
        IN_SCRATCH(a_kill_or_a_full_disk_at_any_point_of_the_conversion_loses_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
