#include "io/words/move_text.h"

#include "io/words/rules_text.h"
#include "io/words/speaker.h"

/* After so many moves a reader knows the commonest reasons, and they are told more briefly. */
enum { MOVES_TO_LEARN = 4 };

static bool is_first_list(const Walkthrough *walk, int index)
{
    for (int i = 0; i < index; i++)
        if (walk_move(walk, i)->kind == walk_move(walk, index)->kind)
            return false;
    return true;
}

/* The first list of each kind says what its digits have in common. */
static const char *list_key(const Speaker *speaker, const Walkthrough *walk, int index)
{
    const Move *move = walk_move(walk, index);
    bool is_first = is_first_list(walk, index);
    if (!is_first && move[-1].kind == move->kind)
        return "move-list-on";
    if (move->kind == MOVE_ROUTINE)
        return is_first ? "move-routine" : "move-more-routine";
    if (move->kind == MOVE_CLUES)
        return dotless_key(speaker, is_first ? "move-dots" : "move-more-dots");
    if (move->ends_solve)
        return is_first ? "move-singles-to-end" : "move-more-singles-to-end";
    return is_first ? "move-singles" : "move-more-singles";
}

static void add_list(const Speaker *speaker, const Walkthrough *walk, int index)
{
    const Move *move = walk_move(walk, index);
    const char *items[MAX_CELLS];
    int count = 0;
    for (int i = move->first; i < move->first + move->count; i++) {
        const Clause *clause = walk_clause(walk, i);
        if (clause_places(clause))
            items[count++] = say(
                speaker->words,
                is_first_list(walk, index) && move->kind == MOVE_CLUES ? "can-be" : "listed-digit",
                "cells", name(speaker, clause->cell), "digits", any_of(speaker, clause->digits));
    }
    const char *clues = move->kind == MOVE_SINGLES ? "" : clues_phrase(speaker);
    ADD(speaker, list_key(speaker, walk, index), "clues", clues, "list",
        words_list(speaker->words, items, count, "list-and"));
}

/* False if the move is not one of the commonest. */
static bool add_briefly(const Speaker *speaker, const Clause *first, int count)
{
    const Clause *last = first + count - 1;
    const char *cell = last->cell == NO_CELL ? "" : name(speaker, last->cell),
               *digit = any_of(speaker, last->digits);
    bool is_alone = clause_places(first - 1),
         ends_taken = count > 1 && last[-1].kind == CLAUSE_TAKEN && last->kind == CLAUSE_ONLY_DIGIT;
    bool follows_dot = first->technique == TECHNIQUE_DOT_READ && first->cell == last->cell &&
                       last->kind == CLAUSE_ONLY_DIGIT && !first->leans_on_missing;
    bool goes_on = first->other == speaker->last_placed;
    if (is_alone && count == 1 && last->kind == CLAUSE_ONLY_PLACE)
        ADD(speaker, "move-hidden-brief", "where", where(speaker, last->house), "cell", cell,
            "digit", digit);
    else if (is_alone && count == 2 && ends_taken)
        ADD(speaker, "move-only-digit", "cell", cell, "digit", digit);
    else if (count == 2 && follows_dot && goes_on)
        ADD(speaker, marked_key(speaker, "move-read-on", first->mark), "cell", cell, "digit",
            digit);
    else if (count == 3 && follows_dot && ends_taken)
        ADD(speaker,
            marked_key(speaker, goes_on ? "move-read-on-taken" : "move-read-taken", first->mark),
            "source", source(speaker, first), "cell", cell, "digit", digit, "house",
            house_name(speaker, first[1].house), "taken", any_of(speaker, first[1].digits));
    else
        return false;
    return true;
}

/* The patterns that solvers know by name. */
static bool is_named(const Clause *clause)
{
    return clause->kind == CLAUSE_PATTERN && !clause->unspoken && !clause->was_said &&
           !clause->is_as_before && techniques[clause->technique].rung >= CLASSIC_RUNG &&
           !technique_lists_fillings(clause->technique) &&
           !technique_finds_digit(clause->technique);
}

/* Puts the technique's name before the sentence that starts here. */
static void add_name(Speaker *speaker, gsize start, Technique technique)
{
    start += start > 0;
    g_autofree char *sentence = g_strdup(speaker->text->str + start);
    g_string_truncate(speaker->text, start - (start > 0));
    ADD(speaker, "titled", "title", technique_name(speaker->words, speaker->rules, technique),
        "name", sentence);
}

static int count_recalls(const Clause *first, const Clause *end)
{
    const Clause *clause = first;
    while (clause < end && clause_recalls(clause) && !clause->unspoken)
        clause++;
    return (int)(clause - first);
}

static void add_clauses(Speaker *speaker, const Walkthrough *walk, const Move *move,
                        bool in_sequence)
{
    const Clause *end = walk_clause(walk, move->first) + move->count;
    for (const Clause *clause = walk_clause(walk, move->first); clause < end; clause++) {
        int recalls = words_have(speaker->words, "move-known") ? count_recalls(clause, end) : 0;
        gsize start = speaker->text->len;
        if (recalls > 1 || (recalls && !clause->was_said)) {
            add_recalls(speaker, clause, recalls);
            clause += recalls - 1;
        } else if (!clause->unspoken && clause->is_as_before) {
            ADD(speaker, "move-as-before", "n", number(speaker, (int)(move - walk_move(walk, 0))),
                "result", pattern_result(speaker, clause));
        } else if (!clause->unspoken) {
            add_clause(speaker, clause,
                       clause > walk_clause(walk, 0) && !clause_places(clause - 1));
        }
        if (in_sequence && is_named(clause))
            add_name(speaker, start, clause->technique);
        speaker->before = clause->unspoken || recalls > 1 ? NULL : clause;
    }
}

static int count_sums_before(const Walkthrough *walk, const Move *move)
{
    int count = 0;
    for (int i = 0; i < move->first; i++)
        count += walk_clause(walk, i)->total && walk_clause(walk, i)->houses;
    return count;
}

const char *move_note(Words *words, const Walkthrough *walk, int index)
{
    const Move *move = walk_move(walk, index);
    bool is_known[TECHNIQUE_COUNT] = {false};
    const char *note = NULL;
    for (int i = 0; i < move->first + move->count; i++) {
        const Clause *clause = walk_clause(walk, i);
        if (!is_named(clause))
            continue;
        if (i >= move->first && !is_known[clause->technique])
            note = words_printf(words, "%s%s%s", note ? note : "", note ? " " : "",
                                about_technique(words, &walk->start.rules, clause->technique));
        is_known[clause->technique] = true;
    }
    return note;
}

char *move_text(Words *words, const Walkthrough *walk, int index, bool in_sequence)
{
    const Move *move = walk_move(walk, index);
    Speaker speaker = speaker_new(words, walk);
    speaker.is_brief = in_sequence && index >= MOVES_TO_LEARN;
    speaker.has_summed =
        in_sequence && count_sums_before(walk, move) >= 2 && words_have(words, "move-rule-of-sums");
    if (in_sequence && index > 0 && move[-1].kind == MOVE_REASONED &&
        clause_places(walk_clause(walk, move->first - 1)))
        speaker.last_placed = walk_clause(walk, move->first - 1)->cell;
    if (move->kind != MOVE_REASONED)
        add_list(&speaker, walk, index);
    else if (!speaker.is_brief ||
             !add_briefly(&speaker, walk_clause(walk, move->first), move->count))
        add_clauses(&speaker, walk, move, in_sequence);
    return g_string_free(speaker.text, false);
}

char *walk_text(Words *words, const Walkthrough *walk, const char *between)
{
    GString *text = g_string_new("");
    for (int i = 0; i < walk_count(walk); i++) {
        g_autofree char *move = move_text(words, walk, i, false);
        g_string_append_printf(text, "%s%s", i ? between : "", move);
    }
    return g_string_free(text, false);
}
