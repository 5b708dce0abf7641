/* How a chain describes its two cells: by their digits, by limits, or as odd and even. */
#include "engine/teach/teller.h"

/* Takes the form if it is true of the other cell, and still rules out the chain's digits. */
static bool try_form(Clause *chain, ChainForm form, Digits from, Digits left)
{
    if (chain->from & ~from || left & chain->digits)
        return false;
    chain->form = form;
    chain->from = from;
    chain->left = left;
    return true;
}

/* Across a sign or along a thermometer, a limit moves on by one. */
static bool try_limit(const Geometry *geometry, Clause *chain)
{
    Digits at_most = digits_at_most(digits_highest(chain->from)),
           at_least = digits_at_least(digits_lowest(chain->from));
    return clue_table[chain->mark].fits(1, 2)
               ? try_form(chain, CHAIN_AT_MOST, at_most, at_most >> 1)
               : try_form(chain, CHAIN_AT_LEAST, at_least, at_least << 1 & geometry->all);
}

static Digits one_apart(const Geometry *geometry, Digits digits)
{
    return (digits << 1 | digits >> 1) & geometry->all;
}

/* Across a white dot or a bar, odd turns even, and a limit widens by one. */
static bool try_one_apart(const Geometry *geometry, Clause *chain)
{
    Digits parity = (chain->from & ODD_DIGITS ? ODD_DIGITS : EVEN_DIGITS) & geometry->all,
           at_most = digits_at_most(digits_highest(chain->from)),
           at_least = digits_at_least(digits_lowest(chain->from)) & geometry->all;
    return try_form(chain, CHAIN_PARITY, parity, one_apart(geometry, parity)) ||
           try_form(chain, CHAIN_AT_MOST, at_most, at_most | one_apart(geometry, at_most)) ||
           try_form(chain, CHAIN_AT_LEAST, at_least, at_least | one_apart(geometry, at_least));
}

void choose_chain_form(const Telling *telling, Clause *chain, Purpose purpose)
{
    const Geometry *geometry = telling->geometry;
    Digits from = telling->told[chain->other];
    Digits left = telling->told[chain->cell] & geometry_back(geometry, chain->mark, from);
    chain->from = from;
    chain->form = CHAIN_LISTS;
    if (is_few(from) && is_few(left) &&
        (digits_single(left) || (chain->mark != MARK_BLANK && purpose != FOR_DIGIT)))
        chain->left = left;
    if (chain->left || chain->mark == MARK_BLANK || digits_count(from) <= 2)
        return;
    if (mark_has_direction(chain->mark) && try_limit(geometry, chain))
        return;
    if ((chain->mark == MARK_WHITE || chain->mark == MARK_BAR) && !digits_single(chain->digits) &&
        try_one_apart(geometry, chain))
        return;
    chain->form = CHAIN_DENIES;
    chain->from = geometry->partners[chain->mark][chain->digits];
}
