/* The sentence for one clause. Those of patterns, and of some clues, have files of their own. */
#include "io/words/speaker.h"

static void add_taken(const Speaker *speaker, const Clause *clause)
{
    enum { MOST_NAMED = 3 };
    static const char *const keys[2][2] = {{"own-houses", "own-houses-diagonal"},
                                           {"own-houses-boxes", "own-houses-boxes-diagonal"}};
    bool is_on_diagonal = speaker->geometry->house_set[clause->cell] & speaker->geometry->diagonals;
    Words *words = speaker->words;
    const char *houses =
        words_of_kind(words, speaker->rules,
                      words_line(words, keys[speaker->geometry->has_boxes][is_on_diagonal]));
    const char *cell = subject(speaker, clause), *left = any_of(speaker, clause->left);
    const char *taken = words_digits(words, clause->digits, "list-and");
    bool is_named = speaker->before && speaker->before->cell == clause->cell;
    bool is_the_rest = (clause->left | clause->digits) == speaker->geometry->all;
    if (clause->left && (digits_count(clause->digits) > MOST_NAMED ||
                         (is_the_rest && !is_named && clause->house == NO_HOUSE)))
        ADD(speaker, speaker->is_brief ? "move-left-brief" : "move-left", "cell", cell, "digits",
            left, "houses", houses);
    else if (clause->left && clause->house != NO_HOUSE)
        ADD(speaker, "move-taken", "house", house_name(speaker, clause->house), "digits", taken,
            /* After "this row", "it" would be read as the row. */
            "cell", words_names(words) ? name(speaker, clause->cell) : cell, "digit", left);
    else if (clause->left)
        ADD(speaker, "move-taken-several", "houses", houses, "digits", taken, "cell", cell, "digit",
            left);
    else if (clause->house != NO_HOUSE)
        ADD(speaker, "move-taken-not", "cell", cell, "digits", any_of(speaker, clause->digits),
            "where", where(speaker, clause->house));
    else
        ADD(speaker, "move-taken-not-several", "cell", cell, "digits",
            any_of(speaker, clause->digits), "houses", houses);
}

static void add_read(const Speaker *speaker, const Clause *clause)
{
    const char *key = !clause->left                 ? "move-read-not"
                      : digits_single(clause->left) ? "move-read-only"
                                                    : "move-read";
    const char *digits = any_of(speaker, clause->left ? clause->left : clause->digits);
    if (clause->mark == MARK_BLANK)
        key = dotless_key(speaker, clause->left ? "move-blank-only" : "move-blank");
    else
        key = marked_key(speaker, key, clause->mark);
    ADD(speaker, key, "cell", subject(speaker, clause), "source", source(speaker, clause), "digits",
        digits, "digit", digits, "across", across_phrase(speaker, clause->mark), "mark",
        mark_phrase(speaker, clause->mark), "missing", missing_phrase(speaker, clause->mark));
}

/* "r1c2 is even", "r1c2 is at most 4", and so on. */
static const char *described(const Speaker *speaker, ChainForm form, const char *cell,
                             Digits digits)
{
    Words *words = speaker->words;
    switch (form) {
    case CHAIN_PARITY:
        return say(words, digits & 1 ? "is-odd" : "is-even", "cell", cell);
    case CHAIN_AT_MOST:
        return say(words, "is-at-most", "cell", cell, "digit",
                   words_number(words, digits_count(digits)));
    case CHAIN_AT_LEAST:
        return say(words, "is-at-least", "cell", cell, "digit",
                   words_number(words, digits_lowest(digits)));
    default:
        return say(words, form == CHAIN_DENIES ? "cannot-be" : "can-be", "cells", cell, "digits",
                   any_of(speaker, digits));
    }
}

/* Whether the sentence before has just said what the chain starts from. */
static bool was_just_said(const Speaker *speaker, const Clause *chain)
{
    const Clause *before = speaker->before;
    if (!before || before->cell != chain->other || before->kind > CLAUSE_CHAIN)
        return false;
    return chain->form == CHAIN_DENIES || before->left == chain->from;
}

static void add_chain(const Speaker *speaker, const Clause *clause)
{
    const char *cell = name(speaker, clause->cell), *other = name(speaker, clause->other);
    const char *result = clause->form > CHAIN_DENIES
                             ? described(speaker, clause->form, cell, clause->left)
                             : verdict(speaker, clause, cell);
    const char *key = was_just_said(speaker, clause) ? "move-chain-on" : "move-chain";
    key = clause->mark == MARK_BLANK
              ? dotless_key(speaker, words_printf(speaker->words, "%s%s-blank", key,
                                                  clause->left ? "-only" : ""))
              : marked_key(speaker, key, clause->mark);
    ADD(speaker, key, "premise", described(speaker, clause->form, other, clause->from), "result",
        result, "cell", cell, "other", other, "across", across_phrase(speaker, clause->mark));
}

/* Whether digits placed outside the house close some of its cells. */
static bool looks_outside(const Speaker *speaker, const Clause *clause)
{
    for (int cell = 0; cell < speaker->geometry->cell_count; cell++)
        if (clause->uses[cell] && !(speaker->geometry->house_set[cell] & clause_houses(clause)))
            return true;
    return false;
}

static const char *only_place_key(const Speaker *speaker, const Clause *clause, bool has_reasons)
{
    if (!has_reasons)
        return "move-hidden";
    return !speaker->is_brief && looks_outside(speaker, clause) ? "move-hidden-both"
                                                                : "move-hidden-rest";
}

static void add_placing(const Speaker *speaker, const Clause *clause, bool has_reasons)
{
    const char *cell = name(speaker, clause->cell), *digit = any_of(speaker, clause->digits);
    const Clause *before = speaker->before;
    if (clause->kind == CLAUSE_LAST_CELL)
        ADD(speaker, "move-last", "house", house_name(speaker, clause->house), "where",
            where(speaker, clause->house), "digit", digit, "cell", cell);
    else if (clause->kind == CLAUSE_ONLY_PLACE)
        ADD(speaker, only_place_key(speaker, clause, has_reasons), "cell", cell, "digit", digit,
            "where", where(speaker, clause->house));
    else if (!before || before->cell != clause->cell || before->left != clause->digits)
        ADD(speaker, "move-so", "cell", cell, "digit", digit);
}

/* Where 1 never touches a white dot, that is part of the reason. */
static const char *line_key(const Speaker *speaker, const Clause *clause)
{
    bool lacks_one = !speaker->geometry->partners[clause->mark][digit_bit(1)];
    return lacks_one ? "move-line-no-one-white"
                     : words_printf(speaker->words, "move-line-%s", clue_table[clause->mark].name);
}

/* For the clauses in which a clue says more than what two neighbours may be. */
static void add_own_clause(const Speaker *speaker, const Clause *clause)
{
    static const struct {
        Marks family;
        void (*add)(const Speaker *speaker, const Clause *clause);
    } clues[] = {
        {SIGNS, add_sign_clause},
        {THERMOS, add_thermo_clause},
        {CAGES, add_cage_clause},
        {OPERATIONS, add_calcudoku_clause},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(clues); i++)
        if (clues[i].family == clue_table[clause->mark].family)
            clues[i].add(speaker, clause);
}

void add_recalls(const Speaker *speaker, const Clause *first, int count)
{
    const char *facts = NULL;
    bool was_said = true;
    for (const Clause *clause = first; clause < first + count; clause++) {
        const char *fact = pattern_result(speaker, clause);
        facts = facts ? say(speaker->words, "list-clauses", "others", facts, "last", fact) : fact;
        was_said &= clause->was_said;
    }
    ADD(speaker, was_said ? "move-known" : "move-by-now", "result", facts);
}

void add_clause(const Speaker *speaker, const Clause *clause, bool has_reasons)
{
    const char *cell = clause->cell == NO_CELL ? "" : subject(speaker, clause);
    const char *digits = any_of(speaker, clause->left ? clause->left : clause->digits);
    switch (clause->kind) {
    case CLAUSE_RECALL:
        ADD(speaker, clause->left ? "move-recall" : "move-recall-not", "cells", cell, "digits",
            digits);
        break;
    case CLAUSE_NOT_HERE:
        ADD(speaker, clause->cell_count == 1 ? "move-recall-not" : "move-recall-not-several",
            "cells", cell_list_of(speaker, clause->cells, clause->cell_count, "list-and"), "digits",
            digits);
        break;
    case CLAUSE_KEPT_OUT:
        ADD(speaker, "move-kept-out", "clues", clues_phrase(speaker), "result",
            pattern_result(speaker, clause));
        break;
    case CLAUSE_TAKEN:
        add_taken(speaker, clause);
        break;
    case CLAUSE_READ:
        (mark_has_direction(clause->mark) ? add_own_clause : add_read)(speaker, clause);
        break;
    case CLAUSE_CAGE:
    case CLAUSE_SUMMED:
    case CLAUSE_PLACE:
    case CLAUSE_BEYOND:
        add_own_clause(speaker, clause);
        break;
    case CLAUSE_BETWEEN:
        ADD(speaker, "move-between", "cell", cell, "digits", digits);
        break;
    case CLAUSE_LINE:
        ADD(speaker, line_key(speaker, clause), "first", name(speaker, clause->cells[0]), "last",
            name(speaker, clause->cells[1]), "result",
            verdict(speaker, clause, name(speaker, clause->cell)));
        break;
    case CLAUSE_SHAPE:
        ADD(speaker,
            marked_key(speaker, clause->left ? "move-shape-only" : "move-shape", clause->mark),
            "mark", mark_phrase(speaker, clause->mark), "cell", cell, "digits",
            any_of(speaker, clause->digits), "digit", digits);
        break;
    case CLAUSE_NEVER:
        ADD(speaker,
            clause->mark == MARK_THERMO ? "move-never-thermo"
                                        : marked_key(speaker, "move-never", clause->mark),
            "digit", digits, "mark", mark_phrase(speaker, clause->mark), "cells",
            cell_list_of(speaker, clause->cells, clause->cell_count, "list-or"));
        break;
    case CLAUSE_CHAIN:
        add_chain(speaker, clause);
        break;
    case CLAUSE_PATTERN:
    case CLAUSE_DEAD_END:
        (technique_fits_cluster(clause->technique) ? add_own_clause : add_pattern_clause)(speaker,
                                                                                          clause);
        break;
    default:
        add_placing(speaker, clause, has_reasons);
    }
    if (clause->leans_on_missing)
        ADD(speaker, "move-also-missing", "missing", missing_phrase(speaker, clause->mark));
}
