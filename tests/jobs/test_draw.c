/* `kropki draw`, and a test of the read-back itself. */
#include "io/store/file.h"
#include "print/figures/tiles.h"
#include "print/render/render.h"
#include "support/readback.h"

static const Graded *deal_one(const char *flags)
{
    ok("kropki generate %s --seed 1 > one.jsonl", flags);
    return &collection_at(puzzles_in("one.jsonl"), 0)->graded;
}

TEST(a_puzzle_and_its_answer_read_back_from_all_four_formats)
{
    const Graded *graded = deal_one("--size 8 --boxes");
    for (const char *const *ending = file_format_names; *ending; ending++)
        for (int answer = 0; answer < 2; answer++) {
            ok("kropki draw one.jsonl --width 85mm --answer=%d -o one.%s", answer, *ending);
            assert_printed(read_back(format("one.%s", *ending), 1, "Inter"), 0, graded, answer);
        }
    double box[4];
    numbers_after(ok("pdfinfo one.pdf"), "Page size:", box, 2);
    assert_near(box[0], 240.945, 0.001);
    numbers_after(read_file("one.eps"), "%%HiResBoundingBox:", box, 4);
    assert_near(box[2] - box[0], 240.945, 0.001);
    assert_near(box[3] - box[1], 240.945, 0.001);
    numbers_after(read_file("one.svg"), " width=", box, 1);
    assert_near(box[0], 240.945, 0.001);
    assert_string_equal(ok("od -An -tu1 -j16 -N4 one.png | tr -s ' '"),
                        " 0 0 3 236\n"); /* 1004 pixels */
}

TEST(outlines_look_the_same_and_leave_no_font)
{
    const Graded *graded = deal_one("");
    ok("kropki draw one.jsonl --answer --outlines -o one.pdf; kropki draw one.jsonl --outlines -o "
       "one.eps");
    assert_printed(read_back("one.pdf", 1, "Inter"), 0, graded, true);
    assert_string_equal(ok("pdffonts one.pdf | tail -n +3"), "");
    assert_null(strstr(read_file("one.eps"), "FontType"));
}

TEST(the_read_back_notices_any_one_dot_dropped)
{
    const Graded *graded = deal_one("--size 4");
    Context *context = new_context();
    g_autoptr(Look) look =
        look_new(&(LookRequest){.words.language = "en", .thinnest_line = 0.75}, 0, context);
    for (int dropped = 0; dropped <= puzzle_count_clues(&graded->puzzle); dropped++) {
        g_autoptr(Document) document = document_new(look->fonts, "One", NULL);
        Page *page = document_add(document, page_new(240, 240));
        puzzle_draw(look, page, graded, (PuzzleView){SHOW_PUZZLE}, 0, 0, page->width);
        for (guint i = 0, dots = 0; i < page->items->len; i++)
            if (page_item(page, i)->kind == ITEM_DISC && (int)++dots == dropped)
                g_array_remove_index(page->items, i);
        g_autoptr(GBytes) pdf =
            render_document(document, &(Rendering){.format = FILE_PDF}, context);
        assert_true(file_replace("one.pdf", pdf, NULL));
        GArray *grids = read_back("one.pdf", 1, "Inter");
        assert_int_equal(grids->len, 1);
        assert_int_equal(printed_matches(&g_array_index(grids, Printed, 0), graded, false),
                         dropped == 0);
    }
}

TEST(what_cannot_be_drawn_well_is_refused)
{
    deal_one("");
    refused(2, "too narrow*--width 32mm or more", "kropki draw one.jsonl --width 20mm -o one.pdf");
    refused(2, "over the limit",
            "kropki draw one.jsonl --width 100cm --resolution 4800 -o one.png");
    refused(2, ".pdf, .svg, .eps or .png", "kropki draw one.jsonl -o one.jpg");
    assert_says(warnings("kropki draw one.jsonl --width 34mm -o small.pdf"),
                "white dots*ink may fill");
    assert_false(exists("one.pdf") || exists("one.png"));
}

TEST(two_svgs_in_one_web_page_share_no_id)
{
    assert_string_equal(
        ok("kropki generate --size 6 --count 2 > two.jsonl\n"
           "for n in 1 2; do kropki draw two.jsonl --number $n --answer -o $n.svg > log; done\n"
           "grep -oh ' id=\"[^\"]*' 1.svg 2.svg | sort | uniq -d"),
        "");
}

TEST(a_books_package_is_numbered_as_the_book_is)
{
    write_file("b", "seed = 1\ncount = 1\nlevel = easy\nfirst-number = 201\n[section "
                    "Plain]\nvariant = sudoku\n[section Sums]\nvariant = killer\n");
    ok("kropki book b -o book; kropki draw book/puzzles.jsonl --all --width 90mm --language de -o "
       "art");
    assert_says(read_file("art/index.csv"),
                "\n201,*,puzzle-201.pdf,*,sudoku,\"Plain\",*\n202,*,killer,\"Sums\",*Käfig");
    assert_printed(read_back("art/small/answer-202.pdf", 1, "Inter"), 0,
                   &collection_at(puzzles_in("book/puzzles.jsonl"), 1)->graded, true);
    assert_says(ok("pdfinfo art/small/answer-202.pdf"), "Page size:*127.5");
    ok("kropki draw book/puzzles.jsonl --all --answer --width 40mm -o answers");
    assert_string_equal(ok("cd answers; ls *.pdf"), "answer-201.pdf\nanswer-202.pdf\n");
    ok("cat book/puzzles.jsonl book/puzzles.jsonl | kropki draw - --all -o twice");
    assert_true(exists("twice/puzzle-004.pdf"));
}

TEST(all_writes_every_puzzle_and_answer_and_an_index)
{
    ok("kropki generate --size 6 --count 3 --seed 1 | sed '2s/}$/,\"author\":\"=Dot, "
       "\\\\\"P\\\\\"\"}/' > in.jsonl\n"
       "kropki draw in.jsonl --all --formats svg,pdf -o art");
    Collection *puzzles = puzzles_in("in.jsonl");
    for (int i = 0; i < 3; i++) {
        assert_printed(read_back(format("art/puzzle-00%d.pdf", i + 1), 1, "Inter"), 0,
                       &collection_at(puzzles, i)->graded, false);
        assert_printed(read_back(format("art/answer-00%d.svg", i + 1), 1, "Inter"), 0,
                       &collection_at(puzzles, i)->graded, true);
    }
    assert_says(read_file("art/index.csv"),
                "number,level,size,id,puzzle,answer,title,author,variant,section,rules,small_"
                "answer\n1,medium,6,*"
                "\n2,medium,6,*,puzzle-002.svg,answer-002.svg,,\"'=Dot, "
                "\"\"P\"\"\",kropki,,\"Place 1 to 6*\",small/answer-002.svg\n3,");
    ok("head -n 1 in.jsonl | kropki draw - --all -o art");
    assert_false(exists("art/puzzle-002.pdf"));
    refused(2, "a folder and not a file", "kropki draw in.jsonl --all -o one.pdf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(all_writes_every_puzzle_and_answer_and_an_index),
        IN_SCRATCH(a_puzzle_and_its_answer_read_back_from_all_four_formats),
        IN_SCRATCH(outlines_look_the_same_and_leave_no_font),
        IN_SCRATCH(the_read_back_notices_any_one_dot_dropped),
        IN_SCRATCH(what_cannot_be_drawn_well_is_refused),
        IN_SCRATCH(two_svgs_in_one_web_page_share_no_id),
        IN_SCRATCH(a_books_package_is_numbered_as_the_book_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
