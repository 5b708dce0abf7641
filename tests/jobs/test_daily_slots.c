/* The layout of a newspaper's slot. */
#include "base/units.h"
#include "engine/puzzle/random.h"
#include "jobs/daily/column/issue.h"
#include "jobs/jobs.h"
#include "support/readback.h"

#define TWO_DAYS "kropki daily --start 2027-09-21 --days 2 --seed 1 --fresh "
#define ISSUE "out/daily/2027-09-22.pdf"
#define LOGO                                                                                       \
    "<svg xmlns='http://www.w3.org/2000/svg' width='60' height='20'><circle cx='30' cy='10' "      \
    "r='9'/></svg>"

static PaperSize size_of(const char *path)
{
    double size[2];
    numbers_after(ok("pdfinfo %s", path), "Page size:", size, 2);
    return (PaperSize){size[0], size[1]};
}

static bool overlap(Box a, Box b)
{
    return fmin(box_right(a), box_right(b)) - fmax(a.x, b.x) > 0.001 &&
           fmin(box_bottom(a), box_bottom(b)) - fmax(a.y, b.y) > 0.001;
}

/* The grid's side, or 0 if the slot is refused. A height of 0 is none. */
static double planned_grid(const Contents *contents, double width, double height)
{
    g_autoptr(Context) context = context_new(NULL, NULL);
    Slot slot = {{true, width}, {height > 0, height, {.key = "height"}}};
    Column column;
    if (!column_plan(contents, &slot, &column, context))
        return 0;
    assert_true(column.width == width && (height == 0 || column.height == height));
    for (IssuePart part = 0; part < PART_COUNT; part++) {
        Box box = column.parts[part];
        assert_int_equal(box.width > 0, contents_has(contents, part));
        assert_true(box.x > -0.001 && box.y > -0.001 && box_right(box) < width + 0.001 &&
                    box_bottom(box) < column.height + 0.001);
        for (IssuePart other = 0; other < part; other++)
            assert_false(overlap(box, column.parts[other]));
    }
    return column.parts[PART_GRID].width;
}

/* Each walk starts in a small slot, and widens or heightens it by steps large and small. */
static void walk_slots(const Contents *contents, Random *random)
{
    enum { WALKS = 3, STEPS = 40 };
    for (int walk = 0; walk < WALKS; walk++) {
        double width = 70 + random_below(random, 300), height = 70 + random_below(random, 300),
               before = 0;
        for (int step = 0; step < STEPS; step++) {
            *(random_below(random, 2) ? &width : &height) +=
                random_below(random, step % 2 ? 300 : 4000) / 100.0;
            double grid = planned_grid(contents, width, height);
            if (grid < before || grid > planned_grid(contents, width, 0))
                fail_msg("%.2f × %.2f pt has a grid of %.2f, after %.2f", width, height, grid,
                         before);
            before = grid;
        }
    }
}

TEST(more_room_never_gives_a_smaller_grid_and_no_parts_overlap)
{
    static const char *const papers[][9] = {
        {NULL},
        {"size", "6", "language", "de", "answers", "same", "footer",
         "© 2027 The Dot Press Syndicate"},
        {"theme", "bookish", "logo", "logo.svg", "title",
         "The Evening Example’s Great Big Dot Puzzle"},
        {"theme", "children", "size", "4", "pencil-marks", "yes", "qr-url",
         "https://example.org/k"},
        {"theme", "large-print", "size", "6", "answers", "none", "language", "fr"},
    };
    write_file("logo.svg", LOGO);
    for (size_t i = 0; i < G_N_ELEMENTS(papers); i++) {
        Context *context = new_context();
        g_autoptr(Settings) settings = settings_new(FOR_DAILY);
        for (const char *const *pair = papers[i]; *pair; pair += 2)
            assert_true(settings_set(settings, (Key)setting_find_for(pair[0], FOR_DAILY), pair[1],
                                     context));
        JobInput input = {settings, (const char *const[]){NULL}};
        g_autoptr(Build) build = build_open("out", "daily", &input, context);
        input.build = build;
        g_autoptr(DailyRequests) requests = daily_requests(&input, context);
        const DailyRequest *request = requests->pdata[0];
        g_autoptr(Look) look = look_new(&request->look, 0, context);
        LargestContents load = load_new(request, 0);
        Contents contents = contents_new(
            look, request, &load, (SeriesName){request->title ? request->title : "Kropki Sudoku"});
        walk_slots(&contents, &(Random){i});
        g_array_unref(load.kinds);
    }
}

TEST(the_usual_slots_are_exact_and_have_a_large_grid_that_reads_back)
{
    static const struct {
        const char *flags;
        double width, height, grid; /* the last is the least; in points */
    } slots[] = {
        {"--width 1.53in", 110.16, 0, 110},
        {"--width 22p9", 273, 0, 273},
        {"--width 130mm", 130 * MM, 0, 368},
        {"--width 2.06in --height 30p", 148.32, 360, 148},
        {"--width 85mm --height 120mm", 85 * MM, 120 * MM, 80 * MM},
        {"--width 100mm --height 100mm", 100 * MM, 100 * MM, 65 * MM},
        {"--width 130mm --height 80mm", 130 * MM, 80 * MM, 79.9 * MM},
        {"--width 10in --height 3in", 720, 216, 216},
    };
    write_file("logo.svg", LOGO);
    for (size_t i = 0; i < G_N_ELEMENTS(slots); i++) {
        ok("rm -rf out; " TWO_DAYS "--parts %s", slots[i].flags);
        PaperSize size = size_of(ISSUE);
        assert_near(size.width, slots[i].width, 0.001);
        assert_near(size.height, slots[i].height > 0 ? slots[i].height : size.height, 0.001);
        assert_true(size_of("out/daily/parts/2027-09-22-grid.pdf").width >= slots[i].grid);
        const Collection *issues = puzzles_in("out/daily/puzzles.jsonl");
        GArray *grids = read_back(ISSUE, 1, "Inter");
        assert_int_equal(grids->len, 2);
        guint puzzle = !printed_matches(&g_array_index(grids, Printed, 0),
                                        &collection_at(issues, 1)->graded, false);
        assert_printed(grids, puzzle, &collection_at(issues, 1)->graded, false);
        assert_printed(grids, !puzzle, &collection_at(issues, 0)->graded, true);

        ok("kropki daily --redraw --logo logo.svg --title ŻÉ --footer 'Dot Press'; test -e "
           "out/daily/parts/2027-09-22-footer.pdf");
        double foot = 0;
        numbers_after(ok("pdftotext -bbox " ISSUE " - | grep '>Press<'"), "yMax=", &foot, 1);
        assert_near(foot, size_of(ISSUE).height, 4);
        assert_says(pdf_text(ISSUE, 1), "22 September 2027");
    }
}

/* Its German was shorter, and its large print had a lighter frame. */
TEST(the_tightest_slots_of_release_1_0_are_filled)
{
    static const struct {
        double width, height;
        const char *flags;
    } slots[] = {
        {22, 113, "--size 6 --language de"},
        {54, 280, "--size 6 --large-print --qr-url https://example.org/k"},
        {216, 329, "--large-print --pencil-marks --language fr"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(slots); i++) {
        ok("rm -rf out; " TWO_DAYS "--width %gmm --height %gmm %s", slots[i].width, slots[i].height,
           slots[i].flags);
        assert_float_equal(size_of(ISSUE).width, slots[i].width * MM, 0.01);
        assert_float_equal(size_of(ISSUE).height, slots[i].height * MM, 0.01);
        assert_int_equal(read_back(ISSUE, 1, "Inter")->len,
                         2); /* the puzzle, and the last answer */
        const char *givens =
            ok("sed 1d out/daily/puzzles.jsonl | grep -oP '\"givens\":\"\\K[^\"]*' | tr -dc 1-9");
        assert_true(strlen(givens) > 5);
        assert_says(ok("pdftotext -raw " ISSUE " text; tr -dc 1-9 < text"), givens);
    }
}

TEST(pencil_marks_are_explained_or_you_are_told)
{
    ok(TWO_DAYS "--size 6 --pencil-marks");
    assert_says(pdf_text(ISSUE, 1), "Small digits show");
    double least = 0;
    numbers_after(run(TWO_DAYS "--height 30mm").err, "give it", &least, 1);
    assert_string_equal(warnings(TWO_DAYS "--height %.0fmm", least), "");
    assert_says(warnings(TWO_DAYS "--height %.0fmm", least - 2), "no room");
}

TEST(a_weekday_can_have_a_larger_slot_and_keeps_it_through_corrections)
{
    assert_says(ok("kropki daily --start 2027-01-07 --days 5 --skip sunday --sizes 4,4,4,4,4,6 "
                   "--widths 150pt,150pt,150pt,150pt,150pt,300pt --heights "
                   "300pt,300pt,300pt,300pt,300pt,400pt"),
                "Size: 52.9×105.8 and 105.8×141.1 mm");
    ok("kropki daily --days 5; kropki daily --days 1 --width 200pt --height 280pt --size 4 "
       "--no-skip\n"
       "kropki daily --remove 2027-01-07");
    assert_string_equal(ok("for d in 08 09 11 16 17; do pdfinfo out/daily/2027-01-$d.pdf | awk "
                           "'/^Page size/ { print $3 \"x\" $5 }'; done | xargs"),
                        "150x300 300x400 150x300 300x400 200x280\n");
    assert_printed(read_back("out/daily/2027-01-11.pdf", 1, "Inter"), 1,
                   &collection_at(puzzles_in("out/daily/puzzles.jsonl"), 1)->graded, true);
    write_file("d", "days = 1\nwidths = 85mm, 130mm\n");
    refused(2, "d:2: widths has 2 items", "kropki daily d");
    write_file("d", "start = 2027-01-04\ndays = 1\nskip = mon..fri\nwidths = 85mm, 20mm\n");
    refused(2, "d:4: 20.0 mm is too narrow", "kropki daily d --start 2027-01-09");
    assert_says(warnings("kropki daily -o both --days 1 --width 85mm --widths 90mm"),
                "widths has no effect beside width");
}

TEST(an_edited_theme_or_logo_is_noticed_and_old_issues_keep_theirs)
{
    write_file("logo.svg", LOGO);
    ok("cp \"$ROOT\"/fonts/Andika-Regular.* f.ttf; echo 'heading-font = f.ttf' > "
       "my.theme\n" TWO_DAYS "--size 4 --theme my.theme --logo logo.svg; cp -r out/daily sent");
    for (int edit = 0; edit < 2; edit++) {
        ok("%s",
           edit ? "sed -i 's/r=.9./r=\"4\"/' logo.svg" : "echo 'frame-line = 4pt' >> my.theme");
        const char *said = warnings("kropki daily --start 2027-09-21 --days 2");
        assert_says(said, "with other settings*--redraw");
        assert_null(strstr(said, "out of the proof"));
        ok("kropki daily --replace 2; cp out/daily/puzzles-%d.jsonl out/daily/puzzles.jsonl\n"
           "kropki daily --redraw; cmp {sent,out/daily}/2027-09-22.pdf",
           2 * edit + 1);
        assert_says(ok("kropki daily --redraw; cp out/daily/2*.pdf sent"),
                    "To send again, 2 files");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(more_room_never_gives_a_smaller_grid_and_no_parts_overlap),
        IN_SCRATCH(the_usual_slots_are_exact_and_have_a_large_grid_that_reads_back),
        IN_SCRATCH(the_tightest_slots_of_release_1_0_are_filled),
        IN_SCRATCH(pencil_marks_are_explained_or_you_are_told),
        IN_SCRATCH(a_weekday_can_have_a_larger_slot_and_keeps_it_through_corrections),
        IN_SCRATCH(an_edited_theme_or_logo_is_noticed_and_old_issues_keep_theirs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
