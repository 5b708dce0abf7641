/* Measures how well effort ranks players' times, from a CSV file of plain 9x9 sudoku.
 * docs/levels.md says where to find one. */
#include "engine/generate/examine.h"

#include <glib.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* The place of a value among the others, counted from the middle. Equal values share a place. */
static double rank(const GArray *values, guint index)
{
    const double *all = &g_array_index(values, double, 0);
    int balance = 0;
    for (guint i = 0; i < values->len; i++)
        balance += (all[i] < all[index]) - (all[i] > all[index]);
    return balance;
}

/* Prints Spearman's correlation over the puzzles with an effort, or over all of them with
 * `stand_in` as the effort of the rest. */
static void print_correlation(const char *title, const GArray *efforts, const GArray *times,
                              const double *stand_in)
{
    g_autoptr(GArray) xs = g_array_new(false, false, sizeof(double));
    g_autoptr(GArray) ys = g_array_new(false, false, sizeof(double));
    for (guint i = 0; i < efforts->len; i++) {
        const double *effort = &g_array_index(efforts, double, i);
        if (*effort == 0 && !stand_in)
            continue;
        g_array_append_vals(xs, *effort == 0 ? stand_in : effort, 1);
        g_array_append_vals(ys, &g_array_index(times, double, i), 1);
    }
    double xx = 0, xy = 0, yy = 0;
    for (guint i = 0; i < xs->len; i++) {
        double x = rank(xs, i), y = rank(ys, i);
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    printf("| %s | %u | %.3f |\n", title, xs->len, xy / sqrt(xx * yy));
}

/* Takes the givens from the first field that is 81 digits or full stops. False if there is none. */
static bool read_sudoku(char **fields, Puzzle *puzzle)
{
    *puzzle = (Puzzle){.rules = {.size = 9, .box_rows = 3, .box_columns = 3}};
    for (; *fields; fields++) {
        if (strspn(*fields, ".0123456789") != MAX_CELLS)
            continue;
        for (int cell = 0; cell < MAX_CELLS; cell++)
            puzzle->givens.digits[cell] = (uint8_t)MAX(g_ascii_digit_value((*fields)[cell]), 0);
        return true;
    }
    return false;
}

int main(int argc, char **argv)
{
    g_autofree char *text = NULL;
    if (argc != 3 || !g_file_get_contents(argv[1], &text, NULL, NULL) || !*text) {
        g_printerr("usage: times FILE.csv COLUMN, where the column holds the times\n");
        return 2;
    }
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    g_auto(GStrv) heads = g_strsplit(lines[0], ",", -1);
    guint column = 0;
    while (heads[column] && strcmp(g_strstrip(heads[column]), argv[2]) != 0)
        column++;
    g_autoptr(GArray) efforts = g_array_new(false, false, sizeof(double));
    g_autoptr(GArray) times = g_array_new(false, false, sizeof(double));
    for (char **line = lines + 1; heads[column] && *line; line++) {
        g_auto(GStrv) fields = g_strsplit(*line, ",", -1);
        Graded graded;
        if (g_strv_length(fields) <= column || !*fields[column] ||
            !read_sudoku(fields, &graded.puzzle) || examine(&graded) != SOLUTIONS_ONE)
            continue;
        g_array_append_vals(efforts, &(double){graded.effort}, 1);
        g_array_append_vals(times, &(double){g_ascii_strtod(fields[column], NULL)}, 1);
    }
    if (times->len < 2) {
        g_printerr("%s: too few puzzles have a value under \"%s\"\n", argv[1], argv[2]);
        return 2;
    }
    printf("| Puzzles that the ladder does not finish | Puzzles | Correlation |\n|---|---|---|\n");
    print_correlation("left out", efforts, times, NULL);
    print_correlation("ranked hardest", efforts, times, &(double){INFINITY});
    print_correlation("ranked easiest, as if `null` were 0", efforts, times, &(double){0});
    return 0;
}
