/* Each of the studio's guards, tried from the wrong side. */
#include "io/settings/table.h"
#include "studio/client.h"

#define CURL "curl --silent --noproxy '*' "
#define OUTSIDE "outside the studio's folder"

TEST(every_route_needs_the_token_or_its_cookie)
{
    serve(NULL, NULL);
    ok("%s", curl_as("me", "/"));
    ok("sed -E 's/\\t[0-9a-f]{8}([0-9a-f]{56})$/\\t00000000\\1/' me.jar > forged.jar");
    g_auto(GStrv) routes = g_strsplit(
        ok("sed -n 's/^ *{\"\\([A-Z]*\\)\", \"\\([^\"*]*\\).*/-X \\1 "
           "@\\2/p' \"$ROOT\"/src/studio/routes/routes.c \"$ROOT\"/src/studio/server/studio.c"),
        "\n", -1);
    assert_in_range(g_strv_length(routes), 15, 40);
    for (char **route = routes; **route; route++) {
        g_autoptr(GString) request = g_string_new(*route);
        g_string_replace(request, "@", served_at(), 1);
        assert_int_equal(fetch(format(CURL "%s", request->str)).status, 403);
        assert_int_equal(fetch(format(CURL "%s?token=", request->str)).status, 403);
        assert_int_equal(fetch(format(CURL "-b forged.jar %s", request->str)).status, 403);
    }
    assert_says(fetch(format(CURL "%s", served_at())).body, "open the whole of its newest link");
    assert_says(read_file("me.jar"), "#HttpOnly_");
}

TEST(another_site_cannot_use_the_cookie)
{
    static const struct {
        const char *header;
        int status;
    } cases[] = {{"Host: other.example", 403},
                 {"Host: 127.0.0.1.other.example", 403},
                 {"Host: other.example@127.0.0.1", 403},
                 {"Host;", 403},
                 {"Origin: http://other.example", 403},
                 {"Origin: http://127.0.0.1:1", 403},
                 {"Origin: null", 403},
                 {"Host: localhost", 200}};
    Studio *studio = serve(NULL, NULL);
    g_autofree char *link = studio_link(studio);
    const char *works = format(CURL "%s/api/works%s", served_at(), strchr(link, '?'));
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_int_equal(fetch(format("%s -H '%s'", works, cases[i].header)).status,
                         cases[i].status);
    assert_int_equal(fetch(format("%s -H 'Origin: %s'", works, served_at())).status, 200);
}

static int delete_file(const char *path, const char *version)
{
    const char *curl = curl_as("me", format("/api/files/%s", path));
    return fetch(format("%s -X DELETE -H 'If-Match: %s'", curl, version)).status;
}

TEST(only_an_upload_is_deleted_and_only_at_its_version)
{
    serve(NULL, NULL);
    const char *version = string_of(put("me", "files/a.csv", "Ada\n", NULL).json, "version");
    ok("mkdir -p work/out/a; for to in a.kropki out/a/a.csv files/.a files/b.csv; do\n"
       "cp work/files/a.csv work/$to; done; echo Ben >> work/files/b.csv; cp -r work before");
    static const char *const others[] = {"a.kropki", "out/a/a.csv", "files/.a", "files/none"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_int_equal(delete_file(others[i], version), 404);
    assert_int_equal(delete_file("files/b.csv", version), 412);
    assert_int_equal(delete_file("files/a.csv", ""), 412);
    ok("diff -r work before");
    assert_int_equal(delete_file("files/a.csv", version), 200);
    ok("test ! -e work/files/a.csv");
}

static void lay_out_secrets(void)
{
    ok("mkdir -p secret work/files work/out; echo '[book]' > secret/b.kropki\n"
       "cp secret/b.kropki secret/words.txt; cp -r secret untouched\n"
       "ln -s ../secret/b.kropki work/link.kropki; ln -s ../../secret/words.txt work/files/link\n"
       "ln -s ../../secret work/out/link; ln -s ../../secret/new work/files/dangling");
}

TEST(no_address_leaves_the_folder)
{
    serve(NULL, NULL);
    lay_out_secrets();
    const char *version = string_of(put("me", "files/same", "[book]\n", NULL).json, "version");
    const char *const paths[] = {"../secret/b.kropki",
                                 "files/../../secret/words.txt",
                                 "files/%2e%2e%2f%2e%2e%2fsecret%2fwords.txt",
                                 "out/a/../../../secret/words.txt",
                                 format("%s/secret/b.kropki", g_strchomp((char *)ok("pwd"))),
                                 "link.kropki",
                                 "files/link",
                                 "files/dangling",
                                 "out/link/words.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        assert_int_equal(get("me", format("/api/files/%s", paths[i])).status, 404);
        assert_int_equal(put("me", paths[i], "[book]\n", NULL).status, 400);
        assert_int_equal(delete_file(paths[i], version), 404);
        assert_int_equal(post("me", "/api/zip", json_pack("{s:[s]}", "paths", paths[i])).status,
                         404);
    }
    static const char *const others[] = {
        "/api/works/link", "/api/works/../secret/b", "/api/templates/../templates/sample",
        "/app/../play/index.html", "/fonts/../templates/studio/main.js"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        assert_int_equal(get("me", others[i]).status, 404);
    assert_string_equal(get("me", "/api/works").body, "[]");
    ok("diff -r secret untouched");
}

/* What each key needs before its file is read. */
static const char *companions_of(Key key)
{
    if (key == KEY_NAME_FONT) {
        write_file("work/files/class.csv", "Name\n王小明\n");
        return "names = files/class.csv\n";
    }
    return key == KEY_COVER_IMAGE ? "cover = yes\nprinter = kdp\n" : "";
}

TEST(no_key_names_a_file_outside_the_folder)
{
    serve(NULL, NULL);
    lay_out_secrets();
    const char *const paths[] = {"../secret/words.txt", "files/link", "../secret/none.txt",
                                 format("%s/secret/words.txt", g_strchomp((char *)ok("pwd")))};
    for (Key key = 0; key < SETTING_COUNT; key++) {
        const Setting *setting = &setting_table[key];
        if (setting->type != TYPE_PATH || !(setting->scopes & (FOR_BOOK | FOR_WORKSHEET)) ||
            setting->one_run)
            continue;
        const char *job = setting->scopes & FOR_BOOK ? "book" : "worksheet";
        for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
            const char *text = format("%s%s = %s", companions_of(key), setting->name, paths[i]);
            assert_says(format("%s: %s", text, error_in(preview("me", job, text))), OUTSIDE);
        }
    }
}

TEST(no_file_names_a_file_outside_the_folder)
{
    serve(NULL, NULL);
    ok("mkdir -p secret work/files; cp \"$ROOT\"/fonts/Inter-Regular.ttf secret/own.ttf\n"
       "echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"9\" height=\"9\">"
       "<rect width=\"9\" height=\"9\"/></svg>' > secret/black.svg; rsvg-convert secret/black.svg "
       "> "
       "secret/black.png");
    put("me", "files/page.md", "![A picture](../../secret/black.png)\n", NULL);
    assert_says(error_in(preview("me", "book", "before = files/page.md")), OUTSIDE);
    put("me", "files/own.theme", "text-font = ../../secret/own.ttf\n", NULL);
    assert_says(error_in(preview("me", "book", "theme = files/own.theme")), OUTSIDE);

    put("me", "files/own.theme", "frame = ../../secret/black.png\n", NULL);
    assert_says(error_in(preview("me", "book", "theme = files/own.theme")), OUTSIDE);
    assert_says(
        error_in(preview("me", "book", "printer = kdp\ncover = yes\nblurb = ../secret/b.md")),
        OUTSIDE);

    put("me", "files/logo.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='2'/>"
        "<image href='../../secret/black.png' width='9' height='9'/></svg>",
        NULL);
    assert_says(error_in(preview("me", "worksheet", "logo = files/logo.svg")),
                "which is not inside it");
}

TEST(no_job_writes_outside_the_folder)
{
    serve(NULL, NULL);
    lay_out_secrets();
    ok("mkdir work/out/a; ln -s ../../../secret/words.txt work/out/a/book.pdf");
    static const char *const cases[][4] = {{"a", "title", "T", "follows no link"},
                                           {"link", "title", "T", OUTSIDE},
                                           {"b", "output", "../secret", "cannot be set like that"},
                                           {"b", "history", "yes", "cannot be set like that"},
                                           {"b", "jobs", "256", "cannot be set like that"}};
    ok("rm work/link.kropki");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        Answer saved = put("me", format("%s.kropki", cases[i][0]), "[book]\ncount = 1\n", NULL);
        Answer made =
            post("me", "/api/make",
                 json_pack("{s:s, s:s, s:s, s:s, s:{s:s}}", "action", "print", "job", "book",
                           "name", cases[i][0], "version", string_of(saved.json, "version"),
                           "flags", cases[i][1], cases[i][2]));
        assert_says(error_in(made), cases[i][3]);
    }
    assert_says(error_in(preview("me", "book", "output = ../secret")), "output");
    json_t *astray =
        json_pack("{s:s, s:s, s:s}", "job", "book", "name", "../secret/b", "slot", "s");
    assert_int_equal(post("me", "/api/previews", astray).status, 400);
    ok("diff -r secret untouched");
}

TEST(an_upload_is_never_served_as_a_page)
{
    serve(NULL, NULL);
    static const char *const names[] = {"files/logo.svg", "files/page.html", "files/code.js"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        put("me", names[i], "<svg onload='alert(1)'/>", NULL);
        const char *headers = get("me", format("/api/files/%s", names[i])).headers;
        assert_says(headers, "Content-Type: application/octet-stream*default-src 'self'*nosniff*"
                             "Content-Disposition: attachment");
    }
}

TEST(a_request_that_makes_no_sense_is_refused)
{
    static const char *const routes[] = {"edit", "zip",     "previews", "class",
                                         "make", "uploads", "works",    "bundle"};
    static const char *const bodies[] = {
        "",
        "[",
        "[]",
        "{}",
        "{\"job\":\"generate\",\"slot\":\"s\"}",
        "{\"job\":\"book\",\"slot\":\"s\",\"name\":7,\"text\":7,\"paths\":[7],\"changes\":[7]}",
        "{\"text\":\"\",\"changes\":[{\"move\":9,\"to\":-1}],\"paths\":[]}"};
    serve(NULL, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(routes); i++)
        for (size_t j = 0; j < G_N_ELEMENTS(bodies); j++) {
            const char *curl = curl_as("me", format("/api/%s", routes[i]));
            assert_int_equal(fetch(format("%s -d '%s'", curl, bodies[j])).status, 400);
        }
    assert_int_equal(get("me", "/api/quit").status, 404);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(every_route_needs_the_token_or_its_cookie),
        IN_SCRATCH(another_site_cannot_use_the_cookie),
        IN_SCRATCH(only_an_upload_is_deleted_and_only_at_its_version),
        IN_SCRATCH(no_address_leaves_the_folder),
        IN_SCRATCH(no_key_names_a_file_outside_the_folder),
        IN_SCRATCH(no_file_names_a_file_outside_the_folder),
        IN_SCRATCH(no_job_writes_outside_the_folder),
        IN_SCRATCH(an_upload_is_never_served_as_a_page),
        IN_SCRATCH(a_request_that_makes_no_sense_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
