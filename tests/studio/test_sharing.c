/* A studio that is shared: each visitor has only their own. */
#include "studio/client.h"

#define SHARED "127.0.0.1"

TEST(a_visitor_has_nothing_of_another_or_of_the_host)
{
    ok("mkdir work; kropki new sample work/host.kropki");
    serve(SHARED, NULL);
    assert_says(get("one", "/api/start").body, "\"form\":\"shared\",\"folder\":null");
    assert_int_equal(put("one", "a.kropki", "[book]\n", NULL).status, 200);
    assert_int_equal(put("one", "files/page.md", "# Mine\n", NULL).status, 200);
    Answer book = preview("one", "book", "size = 4\ncount = 1\nbefore = files/page.md");
    const char *pdf = format("/api/previews/%s?file=book.pdf", string_of(book.json, "id"));

    assert_string_equal(get("other", "/api/works").body, "[]");
    assert_int_equal(get("other", "/api/files/files/page.md").status, 404);
    assert_int_equal(get("other", pdf).status, 410);
    fetch(format("%s -X DELETE", curl_as("other", pdf)));
    preview("other", "worksheet", "");
    assert_int_equal(get("one", pdf).status, 200);

    const char *theirs = g_strchomp((char *)ok("realpath work/*/*/files/page.md"));
    const char *const names[] = {theirs, format("../%s", strstr(theirs, "kropki-studio-") + 21),
                                 "../../host.kropki", "~/../../host.kropki"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        assert_says(error_in(preview("other", "book", format("before = %s", names[i]))),
                    "outside the studio's folder");
    assert_null(strstr(preview("other", "book", "before = none.md").body, "kropki-studio-"));
    assert_int_equal(post("other", "/api/quit", json_object()).status, 403);
}

static Answer open_zip(const char *visitor, const char *zip)
{
    return fetch(format("%s -T %s", curl_as(visitor, "/api/folder"), zip));
}

TEST(a_visitor_saves_and_opens_their_work_but_no_class)
{
    serve(SHARED, NULL);
    put("one", "a.kropki", "[book]\nlogo = files/a.png\n", NULL);
    put("one", "files/a.png", "a picture", NULL);
    get("one", "/api/folder");
    ok("mv answer book.zip");
    assert_says(open_zip("other", "book.zip").body, "\"name\":\"a\"*\"wasHere\":false");
    assert_string_equal(get("other", "/api/files/files/a.png").body, "a picture");

    put("one", "b.kropki", "[worksheet]\n", NULL);
    get("one", "/api/folder");
    ok("mv answer class.zip");
    assert_int_equal(open_zip("third", "class.zip").status, 403);
    assert_string_equal(get("third", "/api/works").body, "[]");
}

TEST(a_zip_that_unpacks_past_the_limit_is_refused)
{
    StudioLimits limits = studio_usual_limits(2);
    limits.in_transit_megabytes = 1;
    serve(SHARED, &limits);
    ok("echo [book] > a.kropki; head -c 1100000 /dev/zero > zeros; zip -q big.zip a.kropki zeros");
    assert_says(open_zip("one", "big.zip").body, "over the limit of 1 MB");
    assert_string_equal(get("one", "/api/works").body, "[]");
}

TEST(no_class_list_reaches_the_disk)
{
    serve(SHARED, NULL);
    const char *list = "Name,Level\nZebulonia,easy\n";
    g_autofree char *input = g_base64_encode((const guchar *)list, strlen(list));
    g_autoptr(json_t) order =
        json_pack("{s:s, s:s, s:s, s:s, s:{s:s}, s:s}", "job", "worksheet", "name", "a", "slot",
                  "s", "text", "[worksheet]", "flags", "names", "-", "input", input);
    assert_says(post("one", "/api/class", json_incref(order)).body, "Zebulonia");
    const char *id = string_of(post("one", "/api/previews", json_incref(order)).json, "id");
    get("one", format("/api/previews/%s?file=worksheets.pdf", id));
    assert_says(pdf_text("answer", 1), "Zebulonia");

    assert_int_equal(put("one", "files/class.CSV", list, NULL).status, 403);
    json_object_update_new(order, json_pack("{s:s, s:b}", "action", "approve", "keep", true));
    assert_int_equal(post("one", "/api/make", json_incref(order)).status, 403);
    assert_int_equal(post("one", "/api/previews", json_incref(order)).status, 403);
    json_object_set_new(order, "state", json_string(""));
    const char *held = string_of(post("one", "/api/make", json_incref(order)).json, "state");
    assert_says(held, "Zebulonia");
    json_object_set_new(order, "state", json_string(held));
    assert_string_equal(error_in(post("one", "/api/previews", json_incref(order))), "");
    assert_int_equal(post("one", "/api/works", json_incref(order)).status, 403);
    assert_string_equal(ok("find work ! -type d ! -empty"), "");
}

TEST(visitors_and_their_files_are_limited_and_go_when_idle)
{
    StudioLimits limits = studio_usual_limits(2);
    limits.visitors = limits.visitor_megabytes = 1;
    limits.visitor_idle_seconds = 0;
    Studio *studio = serve(SHARED, &limits);
    const char *half = keep(g_strnfill(600000, 'x'), g_free);
    assert_int_equal(put("one", "files/a.md", half, NULL).status, 200);
    assert_says(put("one", "files/b.md", half, NULL).body, "over the limit of 1 MB");
    assert_says(get("other", "/api/works").body, "no room for another visitor");
    studio_sweep(studio);
    assert_string_equal(ok("find work -mindepth 2 ! -name '~lock'"), "");
    assert_int_equal(get("other", "/api/works").status, 200);
}

TEST(thirty_visitors_at_once_each_get_their_own_sheets)
{
    serve(SHARED, NULL);
    g_autoptr(GString) script = g_string_new("");
    for (int i = 1; i <= 30; i++) {
        const char *visitor = format("v%d", i);
        g_string_append_printf(
            script,
            "{ list=$(printf 'Name\\nPupil %d.' | base64)\n"
            "  id=$(%s --fail -d "
            "'{\"job\":\"worksheet\",\"name\":\"a\",\"slot\":\"s\",\"text\":\"[worksheet]\","
            "\"flags\":{\"names\":\"-\"},\"input\":\"'$list'\"}' | grep -oP "
            "'\"id\":\"\\K\\w{32}')\n"
            "  %s\"$id?file=worksheets.pdf\" -o %d.pdf; } &\n",
            i, curl_as(visitor, "/api/previews"), curl_as(visitor, "/api/previews/"), i);
    }
    ok("%s wait", script->str);
    for (int i = 1; i <= 30; i++)
        assert_string_equal(ok("pdftotext %d.pdf - | grep -o 'Pupil [0-9]*\\.'", i),
                            format("Pupil %d.\n", i));
}

TEST(behind_https_it_takes_the_proxys_name_and_its_cookie_is_secure)
{
    const char *said = ok(
        "mkfifo said; kropki studio --no-browser --port 0 --share https://Puzzles.school.example "
        "> said 2>&1 &\n"
        "trap 'kill $!' EXIT; { read -r advice; read -r link; } < said; echo \"$link\"\n"
        "inner=$(grep -o 'http://127.0.0.1:[0-9]*' <<< \"$advice\")\n"
        "for origin in puzzles.school other; do curl -s --noproxy '*' -D - -o /dev/null "
        "-H 'Host: puzzles.school.example' -H \"Origin: https://$origin.example\" "
        "\"$inner/?${link#*\\?}\"; done");
    assert_says(said, "https://puzzles.school.example/?token=*200 OK*; Secure*403 Forbidden");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_visitor_has_nothing_of_another_or_of_the_host),
        IN_SCRATCH(no_class_list_reaches_the_disk),
        IN_SCRATCH(visitors_and_their_files_are_limited_and_go_when_idle),
        IN_SCRATCH(thirty_visitors_at_once_each_get_their_own_sheets),
        IN_SCRATCH(behind_https_it_takes_the_proxys_name_and_its_cookie_is_secure),
        IN_SCRATCH(a_visitor_saves_and_opens_their_work_but_no_class),
        IN_SCRATCH(a_zip_that_unpacks_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
