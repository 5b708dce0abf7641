#include "io/words/speaker.h"

#include <string.h>

Speaker speaker_new(Words *words, const Walkthrough *walk)
{
    return (Speaker){words, walk->start.geometry, &walk->start.rules, g_string_new(""),
                     .last_placed = NO_CELL};
}

void add_sentence(const Speaker *speaker, const char *key, const char *const *pairs)
{
    GString *text = speaker->text;
    g_autoptr(GString) sentence = g_string_new("");
    words_expand(words_of_kind(speaker->words, speaker->rules, words_line(speaker->words, key)),
                 pairs, sentence);
    /* A line may hold several sentences. A cell's name such as r1c2 takes no capital. */
    g_auto(GStrv) parts = g_strsplit(sentence->str, ". ", -1);
    for (char **part = parts; *part; part++) {
        const char *rest = *part;
        g_string_append(text, part > parts ? ". " : text->len ? " " : "");
        if (*rest && !g_ascii_isdigit(*g_utf8_next_char(rest))) {
            g_string_append_unichar(text, g_unichar_totitle(g_utf8_get_char(rest)));
            rest = g_utf8_next_char(rest);
        }
        g_string_append(text, rest);
    }
}

const char *marked_key(const Speaker *speaker, const char *key, Mark mark)
{
    return words_printf(speaker->words, "%s-%s", key,
                        marks_have(DOTS, mark) ? clue_table[mark].name : "mark");
}

static bool shares_lines(Mark mark)
{
    return mark_is_drawn(mark) && !marks_have(DOTS, mark);
}

const char *mark_phrase(const Speaker *speaker, Mark mark)
{
    return shares_lines(mark) ? words_named(speaker->words, "mark-", clue_table[mark].name) : "";
}

const char *across_phrase(const Speaker *speaker, Mark mark)
{
    bool has_phrase = shares_lines(mark) || clue_table[mark].family == THERMOS;
    return has_phrase ? words_named(speaker->words, "across-", clue_table[mark].name) : "";
}

const char *dotless_key(const Speaker *speaker, const char *key)
{
    return rules_variant(speaker->rules)->has_own_lines
               ? key
               : words_printf(speaker->words, "%s-marks", key);
}

const char *missing_phrase(const Speaker *speaker, Mark present)
{
    const char *names[MARK_COUNT];
    int count = 0;
    FOR_EACH_BIT (mark, speaker->rules->negative & ~clue_table[present].family)
        names[count++] = words_named(speaker->words, "missing-", clue_table[mark].name);
    return words_list(speaker->words, names, count, "list-or");
}

const char *subject(const Speaker *speaker, const Clause *clause)
{
    const char *pronoun = words_line(speaker->words, "pronoun");
    bool is_same = speaker->before && speaker->before->cell == clause->cell &&
                   (speaker->before->kind < CLAUSE_LINE || speaker->before->kind == CLAUSE_SHAPE ||
                    speaker->before->kind == CLAUSE_PLACE);
    return is_same && strcmp(pronoun, "none") != 0 ? pronoun : name(speaker, clause->cell);
}

const char *source(const Speaker *speaker, const Clause *clause)
{
    bool is_fresh = clause->other == speaker->last_placed && !speaker->before;
    bool is_shown = words_names(speaker->words) && words_have(speaker->words, "digit-in-diagram");
    const char *key = is_fresh ? "that-digit" : is_shown ? "digit-in-diagram" : "digit-in-cell";
    return say(speaker->words, key, "digit", any_of(speaker, clause->from), "cell",
               name(speaker, clause->other));
}

const char *verdict(const Speaker *speaker, const Clause *clause, const char *cell)
{
    return say(speaker->words, clause->left ? "can-be" : "cannot-be", "cells", cell, "digits",
               any_of(speaker, clause->left ? clause->left : clause->digits));
}

static bool is_either_way(const Clause *clause, int first, int end)
{
    return end - first == 2 && clause->filling_count == 2 &&
           clause->fillings[0][first] == clause->fillings[1][first + 1] &&
           clause->fillings[0][first + 1] == clause->fillings[1][first];
}

const char *fillings(const Speaker *speaker, const Clause *clause, int first, int end, char joint)
{
    const char *items[MOST_FILLINGS_TOLD];
    if (joint == '-' && is_either_way(clause, first, end) &&
        words_have(speaker->words, "either-order"))
        return say(speaker->words, "either-order", "digits",
                   words_digits(speaker->words,
                                digit_bit(clause->fillings[0][first]) |
                                    digit_bit(clause->fillings[1][first]),
                                "list-and"));
    for (int row = 0; row < clause->filling_count; row++) {
        g_autoptr(GString) item = g_string_new("");
        for (int i = first; i < end; i++)
            g_string_append_printf(item, "%c%s", joint,
                                   words_digit(speaker->words, clause->fillings[row][i]));
        items[row] = words_printf(speaker->words, "%s", item->str + 1);
    }
    return words_list(speaker->words, items, clause->filling_count, "list-or");
}

const char *verdict_again(const Speaker *speaker, const Clause *clause)
{
    const char *pronoun = words_line(speaker->words, "pronoun");
    /* One like "cette case" may have begun the sentence. */
    bool is_short = strcmp(pronoun, "none") != 0 && !strchr(pronoun, ' ');
    return verdict(speaker, clause, is_short ? pronoun : name(speaker, clause->cell));
}

const char *pattern_result(const Speaker *speaker, const Clause *clause)
{
    return clause->left ? verdict(speaker, clause, name(speaker, clause->cell))
                        : removals_text(speaker->words, speaker->geometry->size, clause->removals,
                                        clause->removal_count);
}

const char *houses_phrase(const Speaker *speaker, Houses houses)
{
    static const char *const keys[] = {"in-rows", "in-columns", "in-boxes"};
    Digits numbers = 0;
    FOR_EACH_BIT (house, houses)
        numbers |= digit_bit(speaker->geometry->houses[house].number + 1U);
    int first = __builtin_ctz(houses);
    if (speaker->geometry->houses[first].kind > HOUSE_BOX) /* these have no numbers */
        return house_list(speaker->words, speaker->geometry, houses);
    return digits_single(numbers) ? where(speaker, first)
                                  : say(speaker->words, keys[speaker->geometry->houses[first].kind],
                                        "list", words_digits(speaker->words, numbers, "list-and"));
}

const char *cage_place(const Speaker *speaker, const Clause *clause)
{
    Words *words = speaker->words;
    if (words_names(words) || !words_have(words, "cage-at"))
        return "";
    Cells cells = cells_of(clause->cells, clause->cell_count);
    return words_printf(words, " %s",
                        say(words, "cage-at", "cell", name(speaker, cells_take(&cells))));
}

const char *clues_phrase(const Speaker *speaker)
{
    return words_named(speaker->words, "clues-", variant_code(speaker->rules->variant));
}
