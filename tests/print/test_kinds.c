/* Regions, diagonals, Calcudoku's targets and symbols in print, read back from pixels. */
#include "support/harness.h"
#include "support/pixels.h"

#include <math.h>
#include <string.h>

static const char *const themes[][2] = {{"modern", "Inter"},
                                        {"bookish", "Literata"},
                                        {"children", "Andika"},
                                        {"large-print", "Inter"},
                                        {"solid.theme", "Inter"}};

static Lattice lattice_of(const Picture *picture, int size)
{
    return (Lattice){picture, size, 0.004 * picture->width, 0.004 * picture->width,
                     0.992 * picture->width / size};
}

static Area part_of(const Lattice *lattice, int cell, double left, double top, double right,
                    double bottom)
{
    div_t place = div(cell, lattice->size);
    double x = lattice->x + place.rem * lattice->cell, y = lattice->y + place.quot * lattice->cell;
    return (Area){(int)(x + left * lattice->cell), (int)(y + top * lattice->cell),
                  (int)(x + right * lattice->cell), (int)(y + bottom * lattice->cell)};
}

static int ink_in(const Picture *picture, Area area)
{
    int count = 0;
    for (int y = area.top; y <= area.bottom; y++)
        for (int x = area.left; x <= area.right; x++)
            count += dark_at(picture, x, y);
    return count;
}

static int area_of(const Puzzle *puzzle, int cell)
{
    FOR_EACH_GROUP (cage, &puzzle->groups)
        if (group_find(&puzzle->groups, cage, cell) >= 0)
            return (int)(cage - puzzle->groups.items);
    return puzzle->regions[cell];
}

/* Every line between two areas is at least twice as thick as any within one. */
static void assert_heavy_lines(const Lattice *lattice, const Puzzle *puzzle)
{
    int size = lattice->size, lightest_wall = G_MAXINT, heaviest_other = 0;
    for (int place = 0; place < 2 * size * size; place++) {
        int cell = place / 2, below = place % 2, next = cell + (below ? size : 1);
        if (below ? next >= size * size : next % size == 0)
            continue;
        int ink = ink_in(lattice->picture, below ? part_of(lattice, cell, 0.86, 0.91, 0.86, 1.07)
                                                 : part_of(lattice, cell, 0.91, 0.7, 1.09, 0.7));
        if (area_of(puzzle, cell) != area_of(puzzle, next))
            lightest_wall = MIN(lightest_wall, ink);
        else
            heaviest_other = MAX(heaviest_other, ink);
    }
    assert_in_range(heaviest_other, 1, lightest_wall / 2);
}

static void assert_givens(const Lattice *lattice, const Puzzle *puzzle,
                          Shape models[2][MAX_SIZE + 1])
{
    for (int cell = 0; cell < lattice->size * lattice->size; cell++) {
        Shape shape;
        int row = cell / lattice->size, column = cell % lattice->size;
        if (puzzle->rules.diagonals && !puzzle->givens.digits[cell] &&
            (row == column || row + column == lattice->size - 1))
            continue; /* the diagonal runs through it */
        bool has_ink =
            shape_in(lattice->picture, part_of(lattice, cell, 0.28, 0.16, 0.72, 0.84), &shape);
        assert_int_equal(has_ink ? nearest_digit(&shape, models, 1) : 0,
                         puzzle->givens.digits[cell]);
    }
}

/* Tinted, or with a stroke in a corner. */
static void assert_diagonals(const Lattice *lattice, const Pixels *pixels)
{
    int size = lattice->size;
    for (int cell = 0; cell < size * size; cell++) {
        bool is_marked = false;
        for (int right = 0; right < 2; right++) {
            Area spot = part_of(lattice, cell, right ? 0.85 : 0.15, 0.15, 1, 1);
            for (int x = spot.left - 2; x <= spot.left + 2; x++)
                is_marked |=
                    pixels->samples[PIXEL_BYTES * (spot.top * pixels->width + x) + 1] < 248;
        }
        assert_int_equal(is_marked,
                         cell / size == cell % size || cell / size + cell % size == size - 1);
    }
}

/* A minus is flat, a division is in three parts, and a plus is dark at the middle of its top. */
static char sign_of(const Shape *shape)
{
    if (shape->aspect > 2)
        return '-';
    bool is_broken = false;
    for (int row = 0; row < ROWS; row++) {
        double ink = 0;
        for (int column = 0; column < COLUMNS; column++)
            ink += shape->ink[row][column];
        is_broken |= ink == 0 && row > 0 && row < ROWS - 1;
    }
    return (char)(is_broken ? '/' : shape->ink[1][COLUMNS / 2] > 0.5 ? '+' : '*');
}

/* Its glyphs are parted by empty columns. All are digits but the last, if it has a sign. */
static const char *label_in(const Lattice *lattice, int cell, bool has_sign,
                            Shape models[2][MAX_SIZE + 1])
{
    Area band = part_of(lattice, cell, 0.085, 0.085, 0.93, 0.55);
    Shape glyphs[MAX_SIZE];
    int count = 0;
    for (int left = band.left, right = left; left < band.right && count < MAX_SIZE;
         left = ++right) {
        while (right < band.right &&
               ink_in(lattice->picture, (Area){right, band.top, right, band.bottom}))
            right++;
        count += right > left &&
                 shape_in(lattice->picture, (Area){left, band.top, right - 1, band.bottom},
                          &glyphs[count]);
    }
    const char *text = "";
    for (int i = 0; i < count; i++)
        text = format("%s%c", text,
                      has_sign && i + 1 == count ? sign_of(&glyphs[i])
                                                 : '0' + nearest_digit(&glyphs[i], models, 0));
    return text;
}

static void assert_targets(const Lattice *lattice, const Puzzle *puzzle,
                           Shape models[2][MAX_SIZE + 1])
{
    FOR_EACH_GROUP (cage, &puzzle->groups)
        for (int i = 0; i < cage->count; i++)
            assert_string_equal(
                label_in(lattice, group_cells(&puzzle->groups, cage)[i], cage->count > 1, models),
                i ? ""
                  : format("%u%.*s", cage->total, cage->count > 1, &clue_table[cage->mark].letter));
}

TEST(regions_diagonals_and_targets_read_back_in_every_theme)
{
    write_file("solid.theme", "tint = 0\n");
    for (Variant variant = VARIANT_JIGSAW; variant <= VARIANT_CALCUDOKU; variant++) {
        ok("kropki generate --variant %s --seed 1 > one.jsonl", variant_names[variant]);
        const Puzzle *puzzle = &collection_at(puzzles_in("one.jsonl"), 0)->graded.puzzle;
        for (size_t i = 0; i < G_N_ELEMENTS(themes); i++) {
            ok("kropki draw one.jsonl --theme %s --width %dmm -o one.png", themes[i][0],
               i == 3 ? 190 : 100);
            Shape models[2][MAX_SIZE + 1];
            draw_models(themes[i][1], models);
            g_auto(Picture) picture = rasterise("one.png", 1);
            Lattice lattice = lattice_of(&picture, MAX_SIZE);
            (variant == VARIANT_CALCUDOKU ? assert_targets : assert_givens)(&lattice, puzzle,
                                                                            models);
            if (variant == VARIANT_DIAGONAL)
                assert_diagonals(&lattice, pixels_in("one.png"));
            else
                assert_heavy_lines(&lattice, puzzle);
        }
    }
}

TEST(a_small_answer_keeps_its_regions)
{
    ok("kropki generate --variant xv --boxes jigsaw --seed 1 > one.jsonl");
    ok("kropki draw one.jsonl --answer --width 42mm --resolution 900 -o one.png");
    g_auto(Picture) picture = rasterise("one.png", 1);
    Lattice lattice = lattice_of(&picture, MAX_SIZE);
    assert_heavy_lines(&lattice, &collection_at(puzzles_in("one.jsonl"), 0)->graded.puzzle);
}

static int times_in(const char *text, const char *word)
{
    int count = 0;
    for (; (text = strstr(text, word)); text++)
        count++;
    return count;
}

TEST(a_picture_sheet_has_just_the_pieces_that_its_grids_lack)
{
    static const char *const animals[] = {"🐱", "🐟", "🐘", "🦋"};
    ok("kropki worksheet \"$ROOT\"/templates/pictures.kropki --pupils 3 --seed 1 -o sheets");
    assert_int_equal(pdf_pages("sheets/worksheets.pdf"), 3);
    const char *below_rules =
        ok("pdftotext -f 2 -l 2 -y 270 -W 999 -H 999 sheets/worksheets.pdf -");
    for (size_t i = 0; i < G_N_ELEMENTS(animals); i++)
        assert_int_equal(times_in(below_rules, animals[i]), 2 * 4);
    assert_says(pdf_text("sheets/answers.pdf", 1), "🐘");
    assert_null(strstr(pdf_text("sheets/answers.pdf", 0), "digit"));
}

TEST(letters_stand_for_the_digits_in_grids_and_in_words)
{
    ok("kropki generate --variant jigsaw --size 6 --level easy --seed 1 > one.jsonl");
    const Puzzle *puzzle = &collection_at(puzzles_in("one.jsonl"), 0)->graded.puzzle;
    const char *letters = "";
    for (int cell = 0; cell < 36; cell++)
        letters = format("%s%.*s", letters, puzzle->givens.digits[cell] > 0,
                         &" PLANET"[puzzle->givens.digits[cell]]);
    ok("kropki draw one.jsonl --symbols PLANET -o one.pdf");
    assert_string_equal(ok("pdftotext -raw one.pdf - | tr -cd A-Z0-9"), letters);
    const char *moves =
        ok("kropki explain one.jsonl --symbols PLANET | grep -E '^ *[0-9]+\\. ' | cut -d. -f2-");
    assert_false(g_regex_match_simple("digit|box|(is |=|be )\\d", moves, 0, 0));
    assert_says(moves, "=T");
}

TEST(symbols_that_cannot_work_are_refused)
{
    refused(2, "kropki puzzle's clues are about numbers*variant = sudoku",
            "kropki worksheet --symbols animals");
    refused(2, "needs 6 symbols, and there are 4",
            "kropki worksheet --variant sudoku --symbols STAR");
    refused(2, "has L twice", "kropki book --variant sudoku --symbols HELLO");
    refused(2, "did you mean shapes", "kropki daily --variant sudoku --symbols shape");
    refused(2, "no font here has", "kropki worksheet --variant sudoku --size 4 --symbols 一二三四");
}

TEST(every_job_prints_the_newer_kinds_in_every_language)
{
    static const char *const languages[] = {"en", "de", "fr", "es", "pl"};
    static const char *const kinds[] = {"jigsaw", "diagonal --symbols food", "calcudoku",
                                        "killer --diagonals", "kropki --boxes jigsaw"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        const char *flags = format("--variant %s --language %s --seed 1", kinds[i], languages[i]);
        ok("kropki book %s --level hard --count 2 --hints --printer offset --spine 5mm --cover "
           "--trim a4 -o book%zu",
           flags, i);
        ok("kropki worksheet %s --slides -o sheets%zu", flags, i);
        ok("kropki daily %s --days 2 -o daily%zu", flags, i);
        assert_null(strchr(pdf_text(format("book%zu/book.pdf", i), 0), '{'));
    }
    assert_says(pdf_text("book0/book.pdf", 0), "bold-lined region*the law of leftovers");
}

TEST(a_setters_rules_are_printed_with_the_puzzle)
{
    ok("kropki generate --size 6 --seed 1 | sed 's/}$/,\"ruleset\":\"Knights differ.\"}/' > "
       "one.jsonl");
    ok("kropki book --from one.jsonl -o book; kropki worksheet --from one.jsonl -o sheets");
    assert_says(pdf_text("book/book.pdf", 0), "Knights differ.");
    assert_says(pdf_text("sheets/worksheets.pdf", 0), "Knights differ.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(regions_diagonals_and_targets_read_back_in_every_theme),
        IN_SCRATCH(a_small_answer_keeps_its_regions),
        IN_SCRATCH(a_picture_sheet_has_just_the_pieces_that_its_grids_lack),
        IN_SCRATCH(letters_stand_for_the_digits_in_grids_and_in_words),
        IN_SCRATCH(symbols_that_cannot_work_are_refused),
        IN_SCRATCH(every_job_prints_the_newer_kinds_in_every_language),
        IN_SCRATCH(a_setters_rules_are_printed_with_the_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
