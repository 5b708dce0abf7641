#include "io/words/sentence.h"

#include "engine/solve/runs.h"
#include "io/words/names.h"

const char *cell_name(Words *words, int size, int cell)
{
    if (words_names(words) && words_names(words)->cells[cell])
        return words_names(words)->cells[cell];
    char row[] = {(char)('1' + cell / size), 0}, column[] = {(char)('1' + cell % size), 0};
    return say(words, "cell", "row", row, "column", column);
}

const char *house_phrase(Words *words, int size, int house)
{
    static const char *const keys[] = {"in-row", "in-column", "in-box"};
    if (words_names(words) && words_names(words)->within[house])
        return words_names(words)->within[house];
    return say(words, keys[house / size], "n", words_number(words, house % size + 1));
}

const char *house_title(Words *words, int size, int house)
{
    static const char *const keys[] = {"house-row", "house-column", "house-box"};
    if (words_names(words) && words_names(words)->houses[house])
        return words_names(words)->houses[house];
    return say(words, keys[house / size], "n", words_number(words, house % size + 1));
}

const char *technique_name(const Words *words, const Rules *rules, Technique technique)
{
    bool is_dotless = technique == TECHNIQUE_BLANK_READ && rules->variant != VARIANT_KROPKI;
    return words_named(words, "name-",
                       is_dotless ? "blank-read-marks" : techniques[technique].name);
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

const char *house_list(Words *words, int size, Houses houses)
{
    const char *phrases[MAX_HOUSES];
    int count = 0;
    FOR_EACH_BIT (house, houses)
        phrases[count++] = house_phrase(words, size, (int)house);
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

/* NULL if they are too many to list. */
static const char *fillings_list(Words *words, const Position *before, const Step *step)
{
    Fillings fillings;
    run_fillings(before, step->cells, step->cell_count, &fillings);
    if (fillings.count > MAX_LISTED_FILLINGS)
        return NULL;
    const char *items[MAX_LISTED_FILLINGS];
    for (int i = 0; i < fillings.count; i++) {
        char text[2 * MAX_SIZE] = "", *to = text;
        for (int j = 0; j < step->cell_count; j++) {
            *to++ = (char)('0' + fillings.listed[i][j]);
            *to++ = j + 1 < step->cell_count ? '-' : '\0';
        }
        items[i] = words_printf(words, "%s", text);
    }
    return words_list(words, items, fillings.count, "list-or");
}

#define SENTENCE(key, ...) ((Sentence){words_line(words, key), {__VA_ARGS__}})

/* Shapes, reads and chains: one cell and a boundary of it. */
static Sentence boundary_sentence(Words *words, const Step *step, const Position *before,
                                  Digits removed)
{
    const Geometry *geometry = before->geometry;
    const char *cell = cell_name(words, geometry->size, step->cells[0]);
    const char *other = cell_name(words, geometry->size, step->cells[1]);
    const char *digits = words_digits(words, step->digits, "list-or");
    const char *lost = words_digits(words, removed, "list-or");
    Mark mark = step->mark;
    const char *across = words_line(words, mark == MARK_WHITE ? "across-white" : "across-black");
    switch (step->technique) {
    case TECHNIQUE_SHAPE:
        return SENTENCE(mark == MARK_BLACK ? "step-shape-black" : "step-shape-white", "cell", cell,
                        "digits", words_digits(words, geometry->all & ~step->digits, "list-or"));
    case TECHNIQUE_BETWEEN_BLACK:
        return SENTENCE("step-between-black", "cell", cell, "digits", digits);
    case TECHNIQUE_DOT_READ:
        return SENTENCE("step-dot-read", "cell", cell, "digit", digits, "across", across, "other",
                        other, "digits",
                        words_digits(words, geometry->partners[mark][step->digits], "list-or"));
    default:
        return SENTENCE(mark == MARK_BLANK ? "step-blank" : "step-dot-chain", "cell", cell,
                        "digits", digits, "across", across, "other", other, "lost", lost);
    }
}

static Sentence pattern_sentence(Words *words, const Step *step, const Position *before,
                                 const char *result)
{
    int size = before->geometry->size;
    const char *cells = cell_list(words, size, step->cells, step->cell_count, "list-and");
    const char *any = cell_list(words, size, step->cells, step->cell_count, "list-or");
    const char *digits = words_digits(words, step->digits, "list-and");
    const char *where = house_list(words, size, step->houses);
    const char *fillings = NULL;
    switch (step->technique) {
    case TECHNIQUE_POINTING:
    case TECHNIQUE_CLAIMING: {
        Houses shared =
            geometry_shared_houses(before->geometry, step->cells, step->cell_count) & ~step->houses;
        return SENTENCE("step-locked", "digit", digits, "where", where, "cells", any, "also",
                        house_list(words, size, shared), "result", result);
    }
    case TECHNIQUE_X_WING:
    case TECHNIQUE_SWORDFISH:
        return SENTENCE(step->houses < 1U << size ? "step-fish-rows" : "step-fish-columns", "digit",
                        digits, "where", where, "cells", any, "result", result);
    case TECHNIQUE_XY_WING:
    case TECHNIQUE_XYZ_WING: {
        int skip = step->technique == TECHNIQUE_XY_WING;
        return SENTENCE("step-wing", "cell", cell_name(words, size, step->cells[0]), "digits",
                        words_digits(words, before->candidates[step->cells[0]], "list-or"), "cells",
                        cell_list(words, size, step->cells + skip, 3 - skip, "list-or"), "digit",
                        digits, "result", result);
    }
    case TECHNIQUE_RUN_DIGIT:
        fillings = fillings_list(words, before, step);
        return SENTENCE(fillings ? "step-run-digit" : "step-long-run-digit", "cells", cells,
                        "digits", digits, "result", result, "fillings", fillings ? fillings : "");
    case TECHNIQUE_RUN:
    case TECHNIQUE_BENT_RUN:
    case TECHNIQUE_SQUARE:
        fillings = fillings_list(words, before, step);
        return SENTENCE(fillings ? "step-run" : "step-long-run", "cells", cells, "result", result,
                        "fillings", fillings ? fillings : "");
    default:
        return SENTENCE(techniques[step->technique].premise == PREMISE_NAKED ? "step-naked-set"
                                                                             : "step-hidden-set",
                        "cells", cells, "digits", digits, "where", where, "result", result);
    }
}

Sentence sentence_of_step(Words *words, const Trace *trace, const Step *step,
                          const Position *before)
{
    int size = before->geometry->size;
    const Removal *removals = &trace->removals[step->first_removal];
    if (step_places(step))
        return SENTENCE(step->houses ? "step-hidden-single" : "step-naked-single", "cell",
                        cell_name(words, size, step->cells[0]), "digit",
                        words_digits(words, step->digits, "list-or"), "where",
                        step->houses ? house_list(words, size, step->houses) : "");
    const char *result = removals_text(words, size, removals, step->removal_count);
    bool is_dotless_blank =
        step->technique == TECHNIQUE_BLANK_READ && before->rules.negative != DOTS;
    if (technique_is_sisters_only(step->technique) || is_dotless_blank)
        return SENTENCE("step-named", "technique",
                        technique_name(words, &before->rules, step->technique), "cells",
                        cell_list(words, size, step->cells, step->cell_count, "list-and"), "result",
                        result);
    return step_can_wait(step) ? boundary_sentence(words, step, before, removals[0].digits)
                               : pattern_sentence(words, step, before, result);
}

char *sentence_text(const Sentence *sentence)
{
    GString *text = g_string_new("");
    words_expand(sentence->line, sentence->pairs, text);
    return g_string_free(text, false);
}
