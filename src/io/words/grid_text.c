#include "io/words/grid_text.h"

#include "io/words/places.h"
#include "io/words/rules_text.h"

typedef struct {
    Words *words;
    const Puzzle *puzzle;
    GString *text;
    GString *list; /* for the next sentence */
    const char *names[MAX_CELLS];
} Description;

/* Ends the list in hand, which the line may have as {list}. */
#define ADD(description, key, ...)                                                                 \
    add_sentence(description, key,                                                                 \
                 (const char *const[]){"list", (description)->list->str, __VA_ARGS__, NULL})

static void add_sentence(Description *description, const char *key, const char *const *pairs)
{
    words_expand(words_line(description->words, key), pairs,
                 g_string_append_c(description->text, ' '));
    g_string_truncate(description->list, 0);
}

static GString *next_item(const Description *description)
{
    return g_string_append(description->list, description->list->len ? ", " : "");
}

static void add_rows(Description *description, const Grid *digits)
{
    Words *words = description->words;
    int size = description->puzzle->rules.size;
    for (int cell = 0; cell < size * size; cell++) {
        int digit = digits && digits->digits[cell] ? digits->digits[cell]
                                                   : description->puzzle->givens.digits[cell];
        g_string_append(next_item(description),
                        digit ? words_digit(words, digit) : words_line(words, "grid-empty"));
        if (cell % size == size - 1)
            ADD(description, "grid-row", "n", words_number(words, cell / size + 1));
    }
}

static void add_boxes(Description *description)
{
    const Rules *rules = &description->puzzle->rules;
    if (rules->box_rows)
        ADD(description, "grid-boxes", "rows", words_number(description->words, rules->box_rows),
            "columns", words_number(description->words, rules->box_columns));
    for (int region = 0; rules->boxes == BOXES_JIGSAW && region < rules->size; region++) {
        for (int cell = 0; cell < rules_cells(rules); cell++)
            if (description->puzzle->regions[cell] == region)
                g_string_append(next_item(description), description->names[cell]);
        ADD(description, "grid-region", NULL);
    }
}

/* A sign gets a sentence of its own, and any other mark a place in the list. */
static void add_boundary(Description *description, Mark mark, int cell, int other)
{
    const char *first = description->names[mark == MARK_GREATER ? other : cell],
               *second = description->names[mark == MARK_GREATER ? cell : other];
    if (mark_has_direction(mark))
        ADD(description, "grid-sign", "first", first, "second", second);
    else
        words_expand(words_line(description->words, "grid-pair"),
                     (const char *const[]){"first", first, "second", second, NULL},
                     next_item(description));
}

static void add_marks(Description *description)
{
    const Puzzle *puzzle = description->puzzle;
    for (Mark mark = MARK_WHITE; mark <= LAST_BOUNDARY_MARK; mark++) {
        for (int cell = 0; cell < rules_cells(&puzzle->rules); cell++) {
            if (puzzle->right[cell] == mark)
                add_boundary(description, mark, cell, cell + 1);
            if (puzzle->below[cell] == mark)
                add_boundary(description, mark, cell, cell + puzzle->rules.size);
        }
        if (description->list->len)
            ADD(description, words_printf(description->words, "grid-%s", clue_table[mark].name),
                NULL);
    }
}

const char *cage_label(Words *words, const Group *cage)
{
    bool has_sign = marks_have(OPERATIONS, cage->mark) && cage->count > 1;
    return words_printf(words, "%u%s", (unsigned)cage->total,
                        has_sign ? clue_table[cage->mark].sign : "");
}

static void add_groups(Description *description)
{
    const Groups *groups = &description->puzzle->groups;
    FOR_EACH_GROUP (group, groups) {
        for (int i = 0; i < group->count; i++)
            g_string_append(next_item(description),
                            description->names[group_cells(groups, group)[i]]);
        ADD(description,
            group->mark == MARK_THERMO ? "grid-thermo"
            : group->total             ? "grid-cage"
                                       : "grid-bare-cage",
            "label", cage_label(description->words, group));
    }
}

static void add_highlights(Description *description, const GridFacts *facts)
{
    int cells = rules_cells(&facts->puzzle->rules);
    for (int cell = 0; facts->tags && cell < cells; cell++)
        if (facts->tags[cell])
            ADD(description, "grid-tag", "tag", facts->tags[cell], "cell",
                description->names[cell]);
    for (int cell = 0; facts->circled && cell < cells; cell++)
        if (facts->circled[cell])
            g_string_append(next_item(description), description->names[cell]);
    if (description->list->len)
        ADD(description, "grid-circled", NULL);
}

char *grid_description(Words *words, const GridFacts *facts)
{
    const Rules *rules = &facts->puzzle->rules;
    words = words_for_adults(words); /* a child's names for cells are too long for a list */
    g_autoptr(GString) list = g_string_new("");
    Description description = {words, facts->puzzle, g_string_new(kind_name(words, rules)), list};
    g_string_append_c(description.text, '.');
    if (!facts->digits) /* its rules may be on another page */
        g_string_append_printf(description.text, " %s", rules_in_brief(words, rules));
    add_rows(&description, facts->digits);
    if (facts->is_answer)
        return g_string_free(description.text, false);
    for (int cell = 0; cell < rules_cells(rules); cell++)
        description.names[cell] = cell_name(words, rules->size, cell);
    if (!facts->digits && (rules->marks || rules->boxes == BOXES_JIGSAW))
        ADD(&description, "notation", NULL);
    add_boxes(&description);
    add_marks(&description);
    add_groups(&description);
    add_highlights(&description, facts);
    return g_string_free(description.text, false);
}
