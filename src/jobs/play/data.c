#include "jobs/play/data.h"

#include "base/date.h"
#include "engine/puzzle/identity.h"
#include "engine/solve/ladder.h"
#include "engine/solve/trim.h"
#include "io/words/rules_text.h"
#include "io/words/sentence.h"

#include <string.h>

/* Sentences and what fills them repeat endlessly, so each text is listed once. */
typedef struct {
    Words *words;
    json_t *texts, *kinds;
    GHashTable *places; /* in texts, from 1 */
    int kind_places[RULES_KINDS];
} Dictionary;

static json_t *text_code(Dictionary *dictionary, const char *text, size_t length)
{
    char *copy = g_strndup(text, length);
    guint place = GPOINTER_TO_UINT(g_hash_table_lookup(dictionary->places, copy));
    if (!place) {
        json_array_append_new(dictionary->texts, json_string(copy));
        place = (guint)json_array_size(dictionary->texts);
    }
    g_hash_table_insert(dictionary->places, copy, GUINT_TO_POINTER(place));
    return json_integer(place - 1);
}

/* The line, and then a value for each of its placeholders, in the order that they first appear. */
static void add_sentence(Dictionary *dictionary, const Sentence *sentence, json_t *codes)
{
    json_array_append_new(codes, text_code(dictionary, sentence->line, strlen(sentence->line)));
    for (const char *open = strchr(sentence->line, '{'); open; open = strchr(open + 1, '{')) {
        g_autofree char *placeholder = g_strndup(open, strcspn(open, "}") + 1);
        g_autoptr(GString) value = g_string_new("");
        words_expand(placeholder, sentence->pairs, value);
        if (strstr(sentence->line, placeholder) == open)
            json_array_append_new(codes, text_code(dictionary, value->str, value->len));
    }
}

static json_t *steps_of(Dictionary *dictionary, const Trace *trace, const Puzzle *puzzle)
{
    json_t *steps = json_array();
    Position position;
    position_start(&position, puzzle);
    for (const Step *step = trace->steps; step < trace->steps + trace->step_count; step++) {
        json_t *codes = json_pack("[i]", step->cell_count);
        for (int i = 0; i < step->cell_count; i++)
            json_array_append_new(codes, json_integer(step->cells[i]));
        Sentence sentence = sentence_of_step(dictionary->words, trace, step, &position);
        add_sentence(dictionary, &sentence, codes);
        json_array_append_new(steps, codes);
        trace_apply(trace, step, &position);
    }
    return steps;
}

/* For each placement, the steps that lead to it and then the placement itself. To keep the numbers
 * short, each is given as its distance from the one before. */
static json_t *hints_of(const Trace *trace, const Puzzle *puzzle)
{
    json_t *hints = json_array();
    for (int index = 0; index < trace->step_count; index++) {
        if (!step_places(&trace->steps[index]))
            continue;
        uint16_t reasons[MAX_STEPS];
        json_t *hint = json_array();
        int count = trace_reasons(trace, puzzle, index, reasons);
        for (int i = 0; i < count; i++)
            json_array_append_new(hint, json_integer(reasons[i] - (i ? reasons[i - 1] : 0)));
        json_array_append_new(hints, hint);
    }
    return hints;
}

static int kind_code(Dictionary *dictionary, const Rules *rules)
{
    int *place = &dictionary->kind_places[rules_kind(rules)];
    if (*place)
        return *place - 1;
    const Geometry *geometry = geometry_of(rules);
    json_t *partners = json_array(), *texts = json_array();
    for (Mark mark = MARK_BLANK; mark <= MARK_BLACK; mark++) {
        json_t *row = json_array();
        for (unsigned digit = 0; digit <= rules->size; digit++)
            json_array_append_new(row, json_integer(geometry->partners[mark][digit_bit(digit)]));
        json_array_append_new(partners, row);
    }
    Points points = rules_in_full(dictionary->words, rules);
    for (int i = 0; i < points.count; i++)
        json_array_append_new(texts, json_string(points.items[i]));
    json_array_append_new(
        dictionary->kinds,
        json_pack("{ss si si si si so so}", "name", kind_name(dictionary->words, rules), "size",
                  rules->size, "boxRows", rules->box_rows, "boxColumns", rules->box_columns,
                  "betweenBlack", geometry->between_black, "partners", partners, "rules", texts));
    *place = (int)json_array_size(dictionary->kinds);
    return *place - 1;
}

static json_t *marks_of(const uint8_t *marks, int cells)
{
    char text[MAX_CELLS];
    for (int cell = 0; cell < cells; cell++)
        text[cell] = (char)('0' + marks[cell]);
    return json_stringn(text, (size_t)cells);
}

/* Pupils' names are left out: the page may well be hosted in public. */
static json_t *puzzle_data(Dictionary *dictionary, const Entry *entry, int index)
{
    const Puzzle *puzzle = &entry->graded.puzzle;
    const Labels *labels = &entry->labels;
    int size = puzzle->rules.size;
    int day = date_or_none(labels->date);
    IsoDate date = day ? date_text(day) : (IsoDate){""};
    Trace trace;
    ladder_explain(puzzle, &trace);
    return json_pack(
        "{ss si si ss ss* ss* ss* ss* ss ss so so so so}", "id", puzzle_id(puzzle).text, "number",
        labels->number ? labels->number : index + 1, "kind", kind_code(dictionary, &puzzle->rules),
        "level", level_code(entry->graded.level), "date", day ? date.text : NULL, "dateName",
        day ? date_name(dictionary->words, day, true) : NULL, "title", labels->title, "author",
        labels->author, "givens", grid_text(&puzzle->givens, size).text, "solution",
        grid_text(&entry->graded.solution, size).text, "right",
        marks_of(puzzle->right, size * size), "below", marks_of(puzzle->below, size * size),
        "steps", steps_of(dictionary, &trace, puzzle), "hints", hints_of(&trace, puzzle));
}

static json_t *lines_of(const Words *words)
{
    static const char *const prefixes[] = {"play-",         "level-", "in-",         "cell",
                                           "puzzle-number", "set-by", "how-to-play", "notation"};
    json_t *lines = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(prefixes); i++) {
        g_autoptr(GPtrArray) keys = words_keys(words, prefixes[i]);
        for (guint j = 0; j < keys->len; j++)
            json_object_set_new(lines, keys->pdata[j],
                                json_string(words_line(words, keys->pdata[j])));
    }
    return lines;
}

json_t *play_data(Words *words, const char *title, const Collection *puzzles, Context *context)
{
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Dictionary dictionary = {
        .words = words, .texts = json_array(), .kinds = json_array(), .places = places};
    json_t *list = json_array();
    g_autoptr(json_t) data =
        json_pack("{ss so so so so}", "title", title, "lines", lines_of(words), "texts",
                  dictionary.texts, "kinds", dictionary.kinds, "puzzles", list);
    for (int i = 0; i < collection_count(puzzles); i++) {
        json_array_append_new(list, puzzle_data(&dictionary, collection_at(puzzles, i), i));
        if (!context_progress(context, "Explaining puzzles", i + 1, collection_count(puzzles)))
            return NULL;
    }
    return g_steal_pointer(&data);
}
