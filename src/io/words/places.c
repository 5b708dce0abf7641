#include "io/words/places.h"

#include "io/words/names.h"

const char *cell_name(Words *words, int size, int cell)
{
    if (words_names(words) && words_names(words)->cells[cell])
        return words_names(words)->cells[cell];
    char row[] = {digit_character(cell / size + 1), 0},
         column[] = {digit_character(cell % size + 1), 0};
    return say(words, "cell", "row", row, "column", column);
}

static const char *name_house(Words *words, const char *prefix, const Geometry *geometry, int index)
{
    const House *house = &geometry->houses[index];
    return say(words, words_printf(words, "%s%s", prefix, house_kind_names[house->kind]), "n",
               words_number(words, house->number + 1), "cell",
               cell_name(words, geometry->size, house->cells[0]), "row",
               words_number(words, house->cells[0] / geometry->size + 1), "column",
               words_number(words, house->cells[0] % geometry->size + 1));
}

const char *house_phrase(Words *words, const Geometry *geometry, int house)
{
    const PlaceNames *own = words_names(words);
    return own && own->within[house] ? own->within[house]
                                     : name_house(words, "in-", geometry, house);
}

const char *house_title(Words *words, const Geometry *geometry, int house)
{
    const PlaceNames *own = words_names(words);
    return own && own->houses[house] ? own->houses[house]
                                     : name_house(words, "house-", geometry, house);
}

const char *technique_name(const Words *words, const Rules *rules, Technique technique)
{
    bool is_dotless = technique == TECHNIQUE_BLANK_READ && !rules_variant(rules)->has_own_lines;
    return words_of_kind(
        words, rules,
        words_named(words, "name-", is_dotless ? "blank-read-marks" : technique_names[technique]));
}

const char *cell_list(Words *words, int size, const uint8_t *cells, int count, const char *last)
{
    const char *names[MAX_CELLS];
    const PlaceNames *own = count > 1 ? words_names(words) : NULL;
    for (int i = 0; i < count; i++)
        names[i] =
            own && own->tags[cells[i]] ? own->tags[cells[i]] : cell_name(words, size, cells[i]);
    return words_list(words, names, count, last);
}

const char *house_list(Words *words, const Geometry *geometry, Houses houses)
{
    const char *phrases[MAX_HOUSES];
    int count = 0;
    FOR_EACH_BIT (house, houses)
        phrases[count++] = house_phrase(words, geometry, (int)house);
    return words_list(words, phrases, count, "list-and");
}

const char *removals_text(Words *words, int size, const Removal *removals, int count)
{
    const char *text = NULL;
    bool said[MAX_CELLS] = {false};
    for (int i = 0; i < count; i++) {
        uint8_t cells[MAX_CELLS];
        int alike = 0;
        for (int j = i; j < count; j++)
            if (!said[j] && removals[j].digits == removals[i].digits) {
                said[j] = true;
                cells[alike++] = removals[j].cell;
            }
        if (!alike)
            continue;
        const char *clause = say(words, alike == 1 ? "cannot-be" : "cannot-be-several", "cells",
                                 cell_list(words, size, cells, alike, "list-and"), "digits",
                                 words_digits(words, removals[i].digits, "list-or"));
        text = text ? say(words, "list-clauses", "others", text, "last", clause) : clause;
    }
    return text ? text : "";
}
