/* Times whole commands beside Simon Tatham's puzzles, and prints the table of docs/speed.md.
 * A shared machine's speed drifts, so the two sides take turns, and the median ratio counts. */
#include "engine/generate/fill.h"
#include "engine/prove/prove.h"
#include "io/formats/record.h"

#include <glib/gstdio.h>
#include <jpeglib.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 9, LONG_RACE_SECONDS = 60, SPARSE_PUZZLES = 200 };

typedef struct {
    double seconds, megabytes;
} Cost;

static GStringChunk *texts;
static bool all_met = true;

G_GNUC_PRINTF(1, 2) static const char *text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *made = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(texts, made);
}

static Cost measure(const char *command)
{
    const char *script = text("exec %s > /dev/null 2> errors", command);
    gint64 start = g_get_monotonic_time();
    pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        g_error("`%s` failed; see %s/errors, or run `make setup bench`", command,
                g_get_current_dir());
    return (Cost){(double)(g_get_monotonic_time() - start) / 1e6,
                  (double)usage.ru_maxrss * 1024 / 1e6};
}

static int compare_ratios(const void *a, const void *b)
{
    const double *one = a, *other = b;
    return (one[0] * other[1] > other[0] * one[1]) - (one[0] * other[1] < other[0] * one[1]);
}

static void race(const char *one, const char *other, double seconds[2])
{
    double rounds[ROUNDS][2];
    int count = 0;
    for (double spent = 0; count < ROUNDS && (spent < LONG_RACE_SECONDS || count % 2 == 0);
         count++) {
        spent += rounds[count][0] = measure(one).seconds;
        spent += rounds[count][1] = measure(other).seconds;
    }
    qsort(rounds, (size_t)count, sizeof *rounds, compare_ratios);
    memcpy(seconds, rounds[count / 2], sizeof *rounds);
}

typedef struct {
    double at_least, at_most;
    const char *unit;
    double aim; /* a better figure than is required, or 0 */
} Target;

static void print_row(const char *work, const char *ours, const char *beside, double result,
                      Target target)
{
    bool met = target.at_most ? result <= target.at_most : result >= target.at_least;
    all_met &= met;
    printf("| %s | %s | %s | %.*f%s%s | %s %g%s | %s |\n", work, ours, beside,
           result < 4    ? 2
           : result < 20 ? 1
                         : 0,
           result, target.unit, met ? "" : " (missed)", target.at_most ? "≤" : "≥",
           target.at_most + target.at_least, target.unit,
           target.aim ? text("%g%s", target.aim, target.unit) : "");
    (void)fflush(stdout);
}

/* Puzzles a second on one core. The counts are such that each side runs for some tenths of one. */
typedef struct {
    const char *name, *flags;
    int count;
    const char *peer, *peer_kind;
    int peer_count;
    double at_least, aim;
} Rate;

static void bench_rate(Rate rate)
{
    double seconds[2];
    race(text("\"$KROPKI\" generate --jobs 1 --seed 1 %s --count %d", rate.flags, rate.count),
         text("sgt-%s --generate %d %s#1", rate.peer, rate.peer_count, rate.peer_kind), seconds);
    double ours = rate.count / seconds[0], theirs = rate.peer_count / seconds[1];
    print_row(text("generate %s", rate.name), text("%.0f a second", ours),
              text("%.0f (%s `%s`)", theirs, rate.peer, rate.peer_kind), ours / theirs,
              (Target){.at_least = rate.at_least, .unit = "×", .aim = rate.aim});
}

static void bench_generate(int size, Level level)
{
    static const int peer_counts[][LEVEL_MASTER] = {{4000, 2000, 1000, 50}, {600, 150, 60, 10}};
    bench_rate((Rate){text("%d×%d %s", size, size, level_names[level]),
                      text("--size %d --level %s", size, level_names[level]),
                      size == 6              ? 30000
                      : level < LEVEL_EXPERT ? 20000
                                             : 4000,
                      "unequal", text("%dad%c", size, "tekxx"[level]),
                      peer_counts[size == 9][MIN(level, LEVEL_EXPERT)], size == 6 ? 10 : 35,
                      size == 6 ? 15 : 50});
}

static void bench_variants(void)
{
    static const Rate rates[] = {
        {"easy Sudoku", "--variant sudoku --level easy", 10000, "solo", "3x3db", 500, 15, 30},
        {"expert Sudoku", "--variant sudoku --level expert", 300, "solo", "3x3da", 10, 40, 100},
        {"medium Futoshiki", "--variant greater-than --no-boxes", 1000, "unequal", "9de", 25, 20,
         50},
        {"medium Killer", "--variant killer", 400, "solo", "3x3k", 200, 2, 5},
        {"medium Jigsaw", "--variant jigsaw", 1000, "solo", "9jdb", 40, 5},
        {"easy Diagonal", "--variant diagonal --level easy", 5000, "solo", "3x3xdb", 400, 5},
        {"medium 6×6 Calcudoku", "--variant calcudoku --size 6", 2000, "keen", "6dn", 200, 3},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++)
        bench_rate(rates[i]);
}

static void bench_two_cores(void)
{
    const char *command = "\"$KROPKI\" generate --seed 1 --level hard --count 30000 --jobs";
    double seconds[2];
    race(text("%s 2", command), text("%s 1", command), seconds);
    print_row("two cores against one, 30,000 hard 9×9", text("%.2f s", seconds[0]),
              text("%.2f s", seconds[1]), seconds[1] / seconds[0],
              (Target){.at_least = 1.8, .unit = "×"});
}

/* No givens, and no dot that it can do without. False if the grid's dots do not pin it. */
static bool make_sparse(Random *random, Puzzle *puzzle)
{
    Rules rules = rules_default(VARIANT_KROPKI, 9);
    rules.negative = rules.one_two_black = false;
    Grid grid;
    Proof proof;
    fill_grid(&rules, random, &grid);
    *puzzle = (Puzzle){.rules = rules};
    fill_dots(&grid, random, puzzle);
    if (prove(puzzle, &proof) != SOLUTIONS_ONE)
        return false;
    uint8_t places[2 * MAX_CELLS];
    for (int i = 0; i < 2 * MAX_CELLS; i++)
        places[i] = (uint8_t)i;
    for (int i = 0; i < 2 * MAX_CELLS; i++) {
        int place = random_draw(random, places, i, 2 * MAX_CELLS);
        uint8_t *mark = &(place % 2 ? puzzle->below : puzzle->right)[place / 2], dot = *mark;
        *mark = MARK_BLANK;
        if (dot != MARK_BLANK && prove(puzzle, &proof) != SOLUTIONS_ONE)
            *mark = dot;
    }
    return true;
}

static void bench_check(void)
{
    g_autoptr(GString) records = g_string_new("");
    Random random = {1};
    for (int made = 0; made < SPARSE_PUZZLES;) {
        Graded sparse = {0};
        if (make_sparse(&random, &sparse.puzzle)) {
            record_write(&sparse, NULL, records);
            made++;
        }
    }
    if (!g_file_set_contents("sparse.jsonl", records->str, -1, NULL))
        g_error("cannot write sparse.jsonl");
    double seconds[2];
    race("\"$KROPKI\" check sparse.jsonl --jobs 1 --json --allow-ungraded",
         text("sgt-unequal --generate %d 9adt#1", SPARSE_PUZZLES), seconds);
    print_row("check a sparse 9×9, one core", text("%.2f ms", 1000 * seconds[0] / SPARSE_PUZZLES),
              text("%.2f ms (one `9adt`)", 1000 * seconds[1] / SPARSE_PUZZLES),
              seconds[0] / seconds[1], (Target){.at_most = 1.5, .unit = "×", .aim = 1});
}

/* Each run has a folder of its own, so that none reads the history of the last. */
#define BOOK "\"$KROPKI\" book -o book$$ --seed 1 --level hard --trim a4 --per-page 4 --count "

static void bench_ratio(const char *work, const char *ours, const char *beside, double most,
                        double aim)
{
    double seconds[2];
    race(ours, beside, seconds);
    print_row(work, text("%.3g s", seconds[0]), text("%.3g s", seconds[1]), seconds[0] / seconds[1],
              (Target){.at_most = most, .unit = "×", .aim = aim});
}

static void bench_memory(const char *work, const char *command, double most)
{
    print_row(work, "", "", measure(command).megabytes, (Target){.at_most = most, .unit = " MB"});
}

/* `command` has %d for the amount of work. */
static void bench_tenfold(const char *work, const char *command, int amount)
{
    g_autoptr(GString) small = g_string_new(command), large = g_string_new(command);
    g_string_replace(small, "%d", text("%d", amount), 0);
    g_string_replace(large, "%d", text("%d", 10 * amount), 0);
    bench_ratio(text("ten times %s", work), large->str, small->str, 11, 0);
}

/* What the jobs that read a file are given, and folders with 20 and 200 versions. */
#define GROWTH_INPUTS                                                                              \
    "sh -ec 'for n in 200 2000 400 4000; do \"$KROPKI\" generate --seed 1 --count $n > $n.jsonl; " \
    "done; "                                                                                       \
    "\"$KROPKI\" book --size 6 --count 100 --seed 1 -o versions200; for n in $(seq 2 200); do "    \
    "\"$KROPKI\" book --replace $((n % 100 + 1)) -o versions200; [ $n != 20 ] || cp -r "           \
    "versions200 versions20; done'"

static void bench_growth(void)
{
    measure(GROWTH_INPUTS);
    bench_tenfold("10,000 puzzles, for `generate`", "\"$KROPKI\" generate --seed 1 --count %d",
                  10000);
    bench_tenfold("a `book` of 1,000", BOOK "%d", 1000);
    bench_tenfold("a `worksheet` for 100", "\"$KROPKI\" worksheet --seed 1 --pupils %d -o class$$",
                  100);
    bench_tenfold("a `daily` of 90 days",
                  "\"$KROPKI\" daily --seed 1 --start 2027-01-04 --days %d -o daily$$", 90);
    bench_tenfold("400 puzzles, for `check`", "\"$KROPKI\" check %d.jsonl", 400);
    bench_tenfold("400, for `convert`", "\"$KROPKI\" convert %d.jsonl --to text", 400);
    bench_tenfold("200, for `explain`", "\"$KROPKI\" explain %d.jsonl", 200);
    bench_tenfold("200, for `play`", "\"$KROPKI\" play %d.jsonl -o play$$", 200);
    bench_tenfold("200, for `draw --all`",
                  "\"$KROPKI\" draw %d.jsonl --all --formats svg -o draw$$", 200);
    bench_tenfold("a history of 20 versions, for a rebuild",
                  "\"$KROPKI\" book --size 6 --count 100 --seed 1 -o versions%d", 20);
}

/* As hard to compress as a photograph, and large enough for a letter cover at 300 dpi. */
static void write_art(const char *name)
{
    enum { WIDTH = 2700, HEIGHT = 3400, GRAIN = 32 };
    FILE *file = fopen(name, "wb");
    if (!file)
        g_error("cannot write %s", name);
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&(struct jpeg_error_mgr){0})};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_start_compress(&jpeg, TRUE);
    Random random = {1};
    for (int y = 0; y < HEIGHT; y++) {
        JSAMPLE row[3 * WIDTH];
        for (int x = 0; x < 3 * WIDTH; x++)
            row[x] = (JSAMPLE)((x % 3 ? x / 3 : y) / 16 + random_below(&random, GRAIN));
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    (void)fclose(file);
}

/* Fifteen sections: every variant, and every level three times. */
static void bench_variety(void)
{
    g_autoptr(GString) book =
        g_string_new("seed = 1\nhints = yes\ntrim = letter\nper-page = 4\nprinter = offset\n"
                     "cover = yes\nspine = 1in\ncover-image = art.jpg\n");
    for (int i = 0; i < 3 * LEVEL_COUNT; i++)
        g_string_append_printf(book, "[section]\nvariant = %s\nlevel = %s\n",
                               variant_code((Variant)(i % VARIANT_MIXED)), level_names[i / 3]);
    g_file_set_contents("variety.kropki", book->str, -1, NULL);
    write_art("art.jpg");
    const char *small = "\"$KROPKI\" book variety.kropki --fresh --count 20 -o variety$$";
    bench_memory("memory: a variety book of 300, with hints, cover art and press file", small, 300);
    bench_ratio("that book with 3,000 against 300",
                "\"$KROPKI\" book variety.kropki --fresh --count 200 -o variety$$", small, 11, 0);
}

/* What the studio's page asks for after a change: a layout, and then the pages in sight. */
static void bench_studio_view(const char *link, const char *work, const char *job,
                              const char *template, const char *pages)
{
    g_autofree char *settings = NULL;
    measure(text("\"$KROPKI\" new %s %s.kropki", template, template));
    g_file_get_contents(text("%s.kropki", template), &settings, NULL, NULL);
    g_autoptr(json_t) order =
        json_pack("{s:s, s:s, s:s, s:s}", "job", job, "name", "a", "slot", "s", "text", settings);
    json_dump_file(order, "order.json", 0);
    const char *curl = "curl --silent --fail --noproxy '*'", *token = strchr(link, '?');
    const char *previews = text("%.*sapi/previews", (int)(token - link), link);
    g_file_set_contents("view.sh",
                        text("id=$(%s '%s%s' -d @order.json | grep -oP '\"id\":\"\\K\\w{32}')\n"
                             "%s --parallel \"%s/$id%s&width=900&%s\"\n",
                             curl, previews, token, curl, previews, token, pages),
                        -1, NULL);
    bench_ratio(work, "sh -e view.sh", text("\"$KROPKI\" %s %s.kropki --fresh", job, template), 2,
                0);
}

static void bench_studio(const char *program)
{
    char *words[] = {(char *)program, "studio", "studio", "--no-browser", NULL};
    GPid server = 0;
    int output = 0;
    char link[200] = "";
    if (!g_spawn_async_with_pipes(NULL, words, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                                  &server, NULL, &output, NULL, NULL) ||
        read(output, link, sizeof link - 1) <= 0)
        g_error("the studio did not start");
    g_strchomp(link);
    bench_studio_view(link, "the studio: a spread of the paperback, against `book`", "book",
                      "paperback", "file=book.pdf&page=[11-12]");
    bench_studio_view(link, "the studio: a worksheet, against `worksheet`", "worksheet",
                      "worksheet", "file=worksheets.pdf&page=0");
    kill(server, SIGTERM);
    close(output);
}

int main(void)
{
    const char *program = g_getenv("KROPKI");
    g_autofree char *scratch = program ? g_dir_make_tmp("kropki-bench-XXXXXX", NULL) : NULL;
    if (!scratch || g_chdir(scratch) != 0)
        g_error("run `make bench`, with room in the folder for temporary files");
    texts = g_string_chunk_new(4096);
    printf("| Work | kropki | Beside | Result | Required | Aim |\n|---|---|---|---|---|---|\n");
    for (int size = 6; size <= 9; size += 3)
        for (Level level = 0; level < LEVEL_COUNT; level++)
            bench_generate(size, level);
    bench_variants();
    bench_two_cores();
    bench_check();
    bench_ratio("a PDF book of 1,000 hard 9×9, with answers", BOOK "1000",
                "sgt-unequal --generate 1000 --print 2x2 --with-solutions 9adt#1", 0.4, 0.25);
    bench_growth();
    bench_variety();
    bench_ratio("start for one puzzle, against release 1.0", "\"$KROPKI\" generate --seed 1",
                "\"$KROPKI_1_0\" generate --seed 1", 6, 2);
    bench_studio(program);
    bench_memory("memory: a million puzzles", "\"$KROPKI\" generate --seed 1 --count 1000000", 100);
    bench_memory("memory: a book of over 800 pages, with its press file",
                 BOOK "2400 --answers-per-page 12 --printer ingramspark", 200);
    measure(text("rm -r '%s'", scratch));
    return all_met ? 0 : 1;
}
