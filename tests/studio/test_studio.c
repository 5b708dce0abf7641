/* The studio on one's own machine: starting it, previews, and saved work. */
#include "io/settings/table.h"
#include "studio/client.h"

#define SMALL_BOOK "size = 6\nlevel = easy\ncount = 6\nseed = 5"

/* Leaves the link in $link. */
#define START(flags)                                                                               \
    "mkdir -p tmp; mkfifo said; TMPDIR=$PWD/tmp kropki studio --no-browser " flags " > said &\n"   \
    "trap 'kill $! 2> /dev/null || true' EXIT; read -r link < said; rm said\n"                     \
    "curl() { command curl --silent --fail --noproxy '*' \"$@\"; }\n"

TEST(it_prints_its_link_listens_on_loopback_and_tidies_up)
{
    assert_says(ok(START("mine --port 0") "echo \"$link\"; curl \"$link\"; kill $!; wait $!"),
                "http://127.0.0.1:*/?token=*\n<!doctype html>");
    ok(START("mine") "curl -d {} \"${link/\\?/api/quit?}\"; wait $!");
    assert_true(exists("mine"));
    assert_string_equal(ok("ls -A tmp"), "");
    assert_says(ok(START("") "port=${link##*:}; port=$(printf %%04X ${port%%%%/*})\n"
                             "awk -v port=$port '$2 ~ port\"$\" && $4 == \"0A\" { print $2 }' "
                             "/proc/net/tcp"),
                "0100007F:");
}

/* A job that reads its puzzles from a named pipe runs for as long as the test likes, and writing to
 * the pipe fails only once its reader has gone. */
TEST(a_job_ends_when_its_studio_is_killed)
{
    write_file("order",
               "{\"job\":\"book\",\"name\":\"a\",\"text\":\"from = pipe\",\"slot\":\"s\"}");
    refused(128 + SIGPIPE, "",
            START(".") "studio=$!; mkfifo pipe; curl -d @order \"${link/\\?/api/previews?}\" &\n"
                       "exec 11> pipe; kill -KILL $studio\n"
                       "for try in $(seq 200); do\n"
                       "    env --default-signal=PIPE echo >&11 || exit; sleep 0.05\n"
                       "done");
}

#define SHARE_WITH_A_VISITOR                                                                       \
    START("work --share 127.0.0.1 --port 0")                                                       \
    "curl -X PUT -d Mine \"${link/\\?/api/files/files/%s?}\" > /dev/null\n"

TEST(a_start_clears_the_visitors_of_a_killed_studio_and_of_no_other)
{
    ok("mkdir -p work/kropki-studio-notes; touch work/kropki-studio-notes/own.md");
    serve("127.0.0.1", NULL);
    assert_int_equal(put("one", "files/live.md", "Mine", NULL).status, 200);
    ok(SHARE_WITH_A_VISITOR "kill -KILL $!; wait $! || true", "dead.md");
    const char *list = "find work -name '*.md' -printf '%f\\n' | sort";
    assert_string_equal(ok("%s", list), "dead.md\nlive.md\nown.md\n");
    assert_string_equal(ok(SHARE_WITH_A_VISITOR "%s; kill $!; wait $!", "new.md", list),
                        "live.md\nnew.md\nown.md\n");
}

TEST(a_wrong_start_says_what_to_do)
{
    refused(2, "--port cannot be \"many\"*0 for any", "kropki studio --port many");
    refused(2, "one argument too many", "kropki studio a b");
    refused(2, "--colour*kropki studio --help", "kropki studio --colour");
    refused(2, "not an address to share*192.168", "kropki studio --share ftp://127.0.0.1");
    refused(2, "another port", "kropki studio --share 127.0.0.1:81 --port 82");
    refused(1, "file*Not a directory", "touch file; kropki studio file/below --no-browser");
    serve(NULL, NULL);
    refused(1, "cannot listen*choose another with --port", "kropki studio --no-browser --port %s",
            strrchr(served_at(), ':') + 1);
}

TEST(a_book_that_was_built_with_flags_keeps_them_until_its_file_says_otherwise)
{
    write_file("a.kropki", "[book]\n" SMALL_BOOK "\n");
    ok("mkdir work; cp a.kropki work; cd work; kropki book a.kropki --count 3");
    serve(NULL, NULL);
    assert_says(preview("me", "book", read_file("a.kropki")).body, "command line had 3 for");
    assert_null(
        strstr(preview("me", "book", "[book]\nsize = 6\ncount = 4\n").body, "command line"));
}

TEST(the_page_is_told_every_setting)
{
    serve(NULL, NULL);
    const json_t *settings = json_object_get(get("me", "/api/start").json, "settings");
    assert_int_equal(json_array_size(settings), SETTING_COUNT);
    size_t index = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        FOR_EACH_SETTING (setting) {
            if (setting->topic != topic)
                continue;
            const json_t *described = json_array_get(settings, index++);
            assert_string_equal(string_of(described, "name"), setting->name);
            assert_string_equal(string_of(described, "topic"), topic_headings[topic]);
        }
}

static Answer make(const char *job, const char *version, json_t *flags)
{
    return post("me", "/api/make",
                json_pack("{s:s, s:s, s:s, s:s, s:o*}", "action", "print", "job", job, "name", "a",
                          "version", version, "flags", flags));
}

TEST(a_preview_a_saved_work_and_the_command_line_give_the_same_bytes)
{
    static const struct {
        const char *job, *text, *file;
    } cases[] = {{"book", SMALL_BOOK, "book.pdf"},
                 {"worksheet", "seed = 5\npupils = 2", "worksheets.pdf"},
                 {"daily", "seed = 5\nstart = 2027-02-01\ndays = 2", "2027-02-02.pdf"}};
    serve(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *job = cases[i].job, *file = cases[i].file;
        const char *id = string_of(preview("me", job, cases[i].text).json, "id");
        assert_string_equal(ok("ls -A work"), "");
        assert_int_equal(get("me", format("/api/previews/%s?file=%s", id, file)).status, 200);
        ok("mv answer previewed");
        Answer saved = put("me", "a.kropki", format("[%s]\n%s\n", job, cases[i].text), NULL);
        assert_string_equal(error_in(make(job, string_of(saved.json, "version"), NULL)), "");
        ok("cp work/a.kropki .; kropki %s a.kropki; diff -r out/a work/out/a\n"
           "cmp previewed out/a/%s; rm -r out work/*",
           job, file);
    }
}

TEST(a_page_of_a_preview_is_the_page_that_is_printed)
{
    serve(NULL, NULL);
    Answer book = preview("me", "book", SMALL_BOOK);
    const json_t *file = json_array_get(json_object_get(book.json, "files"), 0);
    const json_t *spots = json_object_get(file, "spots");
    assert_int_equal(json_array_size(spots), 6);
    int page = int_of(json_array_get(spots, 0), "page");
    const char *address = format("/api/previews/%s?file=book.pdf", string_of(book.json, "id"));
    assert_says(get("me", format("%s&width=600&page=%d", address, page)).headers, "image/png");
    write_file("a.kropki", "[book]\n" SMALL_BOOK);
    ok("kropki book a.kropki --formats png --resolution 100; cmp answer out/a/*/*0%d.png",
       page + 1);
    assert_int_equal(get("me", format("%s&width=600&page=400", address)).status, 400);
    assert_int_equal(get("me", format("%s&width=-1&page=0", address)).status, 400);
}

TEST(a_change_made_elsewhere_is_never_overwritten)
{
    serve(NULL, NULL);
    const char *first = string_of(put("me", "a.kropki", "[book]\n", NULL).json, "version");
    assert_int_equal(put("me", "a.kropki", "[book]\ncount = 2\n", NULL).status, 412);
    write_file("work/a.kropki", "[book]\n# From an editor\n");
    assert_int_equal(put("me", "a.kropki", "[book]\ncount = 2\n", first).status, 412);
    assert_int_equal(make("book", first, NULL).status, 412);
    assert_string_equal(read_file("work/a.kropki"), "[book]\n# From an editor\n");

    const char *second = string_of(get("me", "/api/works/a").json, "version");
    assert_int_equal(put("me", "a.kropki", "[book]\ncount = 2\n", second).status, 200);
    assert_string_equal(read_file("work/a.kropki"), "[book]\ncount = 2\n");
}

TEST(a_removed_work_is_moved_aside_whole)
{
    serve(NULL, NULL);
    for (int round = 1; round <= 2; round++) {
        ok("cd work; kropki new sample a.kropki; kropki book a.kropki --count 1; cp -r . "
           "../before");
        assert_says(get("me", "/api/works").body, "\"name\":\"a\",\"job\":\"book\"");
        assert_int_equal(fetch(format("%s -X DELETE", curl_as("me", "/api/works/a"))).status, 200);
        assert_string_equal(get("me", "/api/works").body, "[]");
        ok("diff -r -x removed before work/removed/a-%d; rm -r before", round);
    }
}

static int remove_work(const char *name)
{
    return fetch(format("%s -X DELETE", curl_as("me", format("/api/works/%s", name)))).status;
}

TEST(a_work_stays_while_another_needs_it)
{
    static const char *const needs[] = {"follows = a.kropki", "edition-of = ./a.kropki",
                                        "avoid = other.jsonl, out/a/puzzles.jsonl"};
    serve(NULL, NULL);
    write_file("work/a.kropki", "[book]\n");
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++) {
        write_file("work/b.kropki", format("[book]\n%s\n", needs[i]));
        assert_int_equal(remove_work("a"), 409);
    }
    assert_int_equal(remove_work("b"), 200);
    assert_int_equal(remove_work("a"), 200);
}

TEST(a_correction_from_a_tab_that_is_behind_changes_nothing)
{
    serve(NULL, NULL);
    const char *version =
        string_of(put("me", "a.kropki", "[book]\n" SMALL_BOOK, NULL).json, "version");
    const char *stamp = string_of(make("book", version, NULL).json, "stamp");
    for (int tab = 1; tab <= 2; tab++) {
        ok("rm -rf before; cp -r work before");
        Answer made = post("me", "/api/make",
                           json_pack("{s:s, s:s, s:s, s:s, s:s, s:{s:s}}", "action", "correct",
                                     "job", "book", "name", "a", "version", version, "stamp", stamp,
                                     "flags", "replace", "1"));
        assert_int_equal(json_is_true(json_object_get(made.json, "stale")), tab == 2);
        assert_int_equal(run("diff -r before work").status, tab == 1);
    }
}

TEST(a_zip_holds_the_files_as_they_are)
{
    serve(NULL, NULL);
    ok("mkdir -p work/out/a/pages; cd work/out/a; echo one > żółw.txt; echo two > pages/b.txt");
    json_t *both = json_pack("{s:[s, s]}", "paths", "out/a/żółw.txt", "out/a/pages/b.txt");
    assert_int_equal(post("me", "/api/zip", both).status, 200);
    ok("unzip -q answer -d unpacked; diff -r unpacked work/out/a");
    json_t *missing = json_pack("{s:[s, s]}", "paths", "out/a/żółw.txt", "out/a/gone.txt");
    assert_int_equal(post("me", "/api/zip", missing).status, 404);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_prints_its_link_listens_on_loopback_and_tidies_up),
        IN_SCRATCH(a_job_ends_when_its_studio_is_killed),
        IN_SCRATCH(a_start_clears_the_visitors_of_a_killed_studio_and_of_no_other),
        IN_SCRATCH(a_wrong_start_says_what_to_do),
        IN_SCRATCH(a_book_that_was_built_with_flags_keeps_them_until_its_file_says_otherwise),
        IN_SCRATCH(the_page_is_told_every_setting),
        IN_SCRATCH(a_preview_a_saved_work_and_the_command_line_give_the_same_bytes),
        IN_SCRATCH(a_page_of_a_preview_is_the_page_that_is_printed),
        IN_SCRATCH(a_change_made_elsewhere_is_never_overwritten),
        IN_SCRATCH(a_removed_work_is_moved_aside_whole),
        IN_SCRATCH(a_work_stays_while_another_needs_it),
        IN_SCRATCH(a_correction_from_a_tab_that_is_behind_changes_nothing),
        IN_SCRATCH(a_zip_holds_the_files_as_they_are),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
