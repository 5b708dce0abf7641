/* The sentences for a Calcudoku's cages, and for the sum, product and parity of a line. */
#include "io/words/speaker.h"

/* "12×" */
static const char *target(const Speaker *speaker, const Clause *clause)
{
    return words_printf(speaker->words, "%d%s", clause->total, clue_table[clause->mark].sign);
}

/* "2×6 or 3×4", and "4−1" with the larger digit first. */
static const char *ways(const Speaker *speaker, const Clause *clause)
{
    const char *items[MOST_FILLINGS_TOLD];
    bool descends = clause->mark == MARK_MINUS || clause->mark == MARK_DIVIDE;
    for (int row = 0; row < clause->filling_count; row++) {
        g_autoptr(GString) way = g_string_new("");
        for (int i = 0; i < clause->cell_count; i++)
            g_string_append_printf(way, "%s%d", i ? clue_table[clause->mark].sign : "",
                                   clause->fillings[row][descends ? 1 - i : i]);
        items[row] = words_printf(speaker->words, "%s", way->str);
    }
    return words_list(speaker->words, items, clause->filling_count, "list-or");
}

/* Whether the result rests on where in the cage a repeated digit can go. */
static bool places_a_repeat(const Clause *clause)
{
    Digits denied = clause->left ? (Digits)~clause->left : clause->digits;
    for (int row = 0; row < clause->filling_count; row++) {
        Digits used = 0;
        for (int i = 0; i < clause->cell_count; i++)
            used |= digit_bit(clause->fillings[row][i]);
        if (digits_count(used) < clause->cell_count && used & denied)
            return true;
    }
    return false;
}

static bool denies_only_non_factors(const Clause *clause)
{
    bool does = clause->mark == MARK_TIMES && !clause->left;
    for (int i = 0; i < clause->removal_count; i++)
        FOR_EACH_DIGIT (digit, clause->removals[i].digits)
            does &= clause->total % (int)digit != 0;
    return does;
}

static const char *cage_key(const Clause *clause)
{
    if (clause->empty == 1)
        return clause->cell_count == 1 ? "move-cage-single" : "move-target-last";
    if (denies_only_non_factors(clause))
        return "move-factors";
    if (!clause->filling_count)
        return "move-target-many";
    if (places_a_repeat(clause))
        return "move-target-repeat";
    return clause->from ? "move-target-rest" : "move-target-ways";
}

static void add_cage(const Speaker *speaker, const Clause *clause)
{
    const char *cell = name(speaker, clause->cell);
    const char *result = clause->removal_count > 1 ? pattern_result(speaker, clause)
                         : clause->empty == 1      ? verdict_again(speaker, clause)
                                                   : verdict(speaker, clause, cell);
    ADD(speaker, cage_key(clause), "cell", cell, "at", cage_place(speaker, clause), "target",
        target(speaker, clause), "total", number(speaker, clause->total), "sums",
        ways(speaker, clause), "digits", words_digits(speaker->words, clause->from, "list-and"),
        "result", result);
}

static const char *line_key(const Clause *clause)
{
    if (clause->technique == TECHNIQUE_PARITY)
        return clause->total ? "move-parity-cage" : "move-parity";
    return clause->technique == TECHNIQUE_LINE_SUM ? "move-line-sum" : "move-line-product";
}

static void add_line(const Speaker *speaker, const Clause *clause)
{
    bool multiplies = clause->technique == TECHNIQUE_LINE_PRODUCT;
    int whole = multiplies;
    FOR_EACH_DIGIT (digit, speaker->geometry->all)
        whole = multiplies ? whole * (int)digit : whole + (int)digit;
    ADD(speaker, line_key(clause), "where", houses_phrase(speaker, clause->houses), "whole",
        number(speaker, whole), "caged",
        number(speaker, multiplies ? whole / clause->total : whole - clause->total), "total",
        number(speaker, clause->total), "target", target(speaker, clause), "parity",
        words_line(speaker->words, clause->from == ODD_DIGITS ? "parity-odd" : "parity-even"),
        "cells", cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "result",
        pattern_result(speaker, clause));
}

/* "(3, 1) or (3, 5)": the usual 3-1 would be read as a difference. */
static const char *ways_in_order(const Speaker *speaker, const Clause *clause)
{
    const char *items[MOST_FILLINGS_TOLD];
    for (int row = 0; row < clause->filling_count; row++) {
        const char *way = number(speaker, clause->fillings[row][0]);
        for (int i = 1; i < clause->cell_count; i++)
            way = words_printf(speaker->words, "%s, %d", way, clause->fillings[row][i]);
        items[row] = words_printf(speaker->words, "(%s)", way);
    }
    return words_list(speaker->words, items, clause->filling_count, "list-or");
}

static void add_fitted_cage(const Speaker *speaker, const Clause *clause)
{
    const char *key = technique_finds_digit(clause->technique) ? "move-cage-digit"
                      : clause->filling_count                  ? "move-target-fillings"
                                                               : "move-target-fit";
    ADD(speaker, key, "cell", name(speaker, clause->other), "target", target(speaker, clause),
        "digit", any_of(speaker, clause->digits), "places",
        cell_list_of(speaker, clause->cells, clause->cell_count, "list-or"), "cells",
        cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "fillings",
        ways_in_order(speaker, clause), "result", pattern_result(speaker, clause));
}

void add_calcudoku_clause(const Speaker *speaker, const Clause *clause)
{
    if (clause->kind == CLAUSE_CAGE)
        add_cage(speaker, clause);
    else
        (clause->houses ? add_line : add_fitted_cage)(speaker, clause);
}
