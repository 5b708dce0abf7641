/* The sentences for a Killer's cages, and the rule of 45. */
#include "io/words/speaker.h"

static const char *cage_key(const Clause *clause)
{
    if (cage_clause_needs_no_sum(clause))
        return "move-cage-repeat";
    if (clause->empty == 1)
        return clause->cell_count == 1 ? "move-cage-single" : "move-cage-last";
    if (clause->filling_count)
        return clause->from ? "move-cage-rest" : "move-cage-sum";
    return clause->from ? "move-cage-rest-many" : "move-cage-many";
}

static void add_cage(const Speaker *speaker, const Clause *clause)
{
    const char *key = cage_key(clause), *cell = name(speaker, clause->cell);
    bool names_cell = clause->empty == 1 || cage_clause_needs_no_sum(clause);
    const char *result = clause->removal_count > 1
                             ? removals_text(speaker->words, speaker->geometry->size,
                                             clause->removals, clause->removal_count)
                         : names_cell ? verdict_again(speaker, clause)
                                      : verdict(speaker, clause, cell);
    ADD(speaker, key, "cell", cell, "at", cage_place(speaker, clause), "total",
        number(speaker, clause->total), "rest", number(speaker, clause->rest), "n",
        number(speaker, clause->empty), "sums", fillings(speaker, clause, 0, clause->empty, '+'),
        "digits", any_of(speaker, clause->left ? clause->from : clause->digits), "result", result);
}

static void add_summed(const Speaker *speaker, const Clause *clause, const char *result)
{
    int whole = __builtin_popcount(clause->houses) * geometry_house_sum(speaker->geometry);
    const char *key = clause->was_said && clause->cell_count > 1 ? "move-sum-again"
                      : speaker->has_summed                      ? "move-rule-of-sums"
                      : clause->sticks_out                       ? "move-outies"
                                                                 : "move-innies";
    ADD(speaker, key, "where", houses_phrase(speaker, clause->houses), "whole",
        number(speaker, whole), "caged",
        number(speaker, whole + (clause->sticks_out ? clause->total : -clause->total)), "total",
        number(speaker, clause->total), "cells",
        cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "result", result);
}

/* "1+2+4", if an empty cage has so few ways to make its sum, and all have the clause's digit. */
static const char *sums_with_digit(const Speaker *speaker, const Clause *clause)
{
    enum { MOST_SUMS = 2 };
    if (!clause->total || clause->total > MAX_SUM || clause->rest != clause->total)
        return NULL;
    Clause sums = {0};
    for (const Digits *set = speaker->geometry->combinations[clause->empty][clause->total]; *set;
         set++) {
        if (!(*set & clause->digits) || sums.filling_count == MOST_SUMS)
            return NULL;
        uint8_t *place = sums.fillings[sums.filling_count++];
        FOR_EACH_DIGIT (digit, *set)
            *place++ = (uint8_t)digit;
    }
    return fillings(speaker, &sums, 0, clause->empty, '+');
}

static void add_cluster_pattern(const Speaker *speaker, const Clause *clause)
{
    const char *result = pattern_result(speaker, clause);
    if (clause->houses) {
        add_summed(speaker, clause, result);
        return;
    }
    bool finds_digit = technique_finds_digit(clause->technique);
    const char *sums = finds_digit ? sums_with_digit(speaker, clause) : NULL;
    const char *key = sums                    ? "move-cage-sum-digit"
                      : finds_digit           ? "move-cage-digit"
                      : clause->filling_count ? "move-cage-fillings"
                      : clause->total         ? "move-cage-fit"
                                              : "move-cage-differ";
    ADD(speaker, key, "cell", name(speaker, clause->other), "digit",
        any_of(speaker, clause->digits), "places",
        cell_list_of(speaker, clause->cells, clause->cell_count, "list-or"), "cells",
        cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "rest",
        number(speaker, clause->rest), "fillings",
        fillings(speaker, clause, 0, clause->cell_count, '-'), "total",
        number(speaker, clause->total), "sums", sums ? sums : "", "result", result);
}

void add_cage_clause(const Speaker *speaker, const Clause *clause)
{
    if (clause->kind == CLAUSE_CAGE)
        add_cage(speaker, clause);
    else if (clause->kind == CLAUSE_PATTERN)
        add_cluster_pattern(speaker, clause);
    else
        add_summed(speaker, clause,
                   clause->cell_count == 1 ? verdict_again(speaker, clause)
                                           : verdict(speaker, clause, name(speaker, clause->cell)));
}
