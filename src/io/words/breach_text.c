#include "io/words/breach_text.h"

#include "io/words/grid_text.h"
#include "io/words/places.h"

const char *breach_code(Words *words, const Breach *breach)
{
    static const char *const codes[] = {[BREACH_GIVEN] = "given",
                                        [BREACH_HOUSE] = "house",
                                        [BREACH_ONE_TWO] = "one-two",
                                        [BREACH_TOTAL] = "cage",
                                        [BREACH_CAGE_REPEAT] = "cage-repeat"};
    if (breach->kind == BREACH_MISSING)
        return words_printf(words, "no-%s", clue_table[breach->mark].name);
    if (breach->kind == BREACH_MARK)
        return breach->mark == MARK_LESS ? "sign" : clue_table[breach->mark].name;
    return codes[breach->kind];
}

const char *breach_text(Words *words, const Puzzle *puzzle, const Grid *grid, const Breach *breach)
{
    int size = puzzle->rules.size, first = breach->cells[0],
        last = breach->cells[breach->count - 1];
    const char *digits[MAX_SIZE];
    for (int i = 0; i < breach->count; i++)
        digits[i] = words_digit(words, grid->digits[breach->cells[i]]);
    Geometry room;
    const char *where = breach->kind == BREACH_HOUSE
                            ? house_phrase(words, geometry_of_puzzle(puzzle, &room), breach->place)
                            : "";
    const char *label =
        breach->kind == BREACH_TOTAL ? cage_label(words, &puzzle->groups.items[breach->place]) : "";
    const Grid *source = breach->kind == BREACH_GIVEN ? &puzzle->givens : grid;
    return say(
        words, words_printf(words, "broken-%s", breach_code(words, breach)), "first",
        cell_name(words, size, first), "second", cell_name(words, size, last), "a",
        words_digit(words, source->digits[first]), "b", words_digit(words, grid->digits[last]),
        "cells", cell_list(words, size, breach->cells, breach->count, "list-and"), "digits",
        words_list(words, digits, breach->count, "list-and"), "where", where, "label", label);
}
