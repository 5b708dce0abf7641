#include "io/words/move_text.h"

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
    Variant variant = speaker->rules->variant;
    bool names_clues = move->kind == MOVE_CLUES && !variant_table[variant].has_own_lines;
    const char *clues =
        names_clues ? words_named(speaker->words, "clues-", variant_code(variant)) : "";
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

static void add_clauses(Speaker *speaker, const Walkthrough *walk, const Move *move)
{
    for (int i = move->first; i < move->first + move->count; i++) {
        const Clause *clause = walk_clause(walk, i);
        if (!clause->unspoken)
            add_clause(speaker, clause, i > 0 && !clause_places(clause - 1));
        speaker->before = clause->unspoken ? NULL : clause;
    }
}

char *move_text(Words *words, const Walkthrough *walk, int index, bool in_sequence)
{
    const Move *move = walk_move(walk, index);
    Speaker speaker = speaker_new(words, walk);
    speaker.is_brief = in_sequence && index >= MOVES_TO_LEARN;
    if (in_sequence && index > 0 && move[-1].kind == MOVE_REASONED &&
        clause_places(walk_clause(walk, move->first - 1)))
        speaker.last_placed = walk_clause(walk, move->first - 1)->cell;
    if (move->kind != MOVE_REASONED)
        add_list(&speaker, walk, index);
    else if (!speaker.is_brief ||
             !add_briefly(&speaker, walk_clause(walk, move->first), move->count))
        add_clauses(&speaker, walk, move);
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
