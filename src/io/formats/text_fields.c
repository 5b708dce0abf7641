#include "io/formats/text_fields.h"

#include "base/measure.h"
#include "base/text.h"
#include "io/formats/groups.h"

#include <stdlib.h>
#include <string.h>

static const char *const field_names[FIELD_COUNT + 1] = {
    "title",    "author",  "ruleset", "id",        "level",   "solution",
    "size",     "boxes",   "regions", "diagonals", "variant", "dots",
    "negative", "one-two", "thermo",  "cage",      NULL};

bool field_recognise(const char *text)
{
    static const char *const values[] = {"yes",  "no",   "true",  "false",  "all",
                                         "some", "none", "black", "either", NULL};
    static const char only_cells[] = "^[\\w -]+[:=][\\d\\W]*+(r\\dc\\d[\\d\\W]*+){2,}+$";
    const char *sign = strpbrk(text, ":=");
    if (!sign)
        return false;
    g_autofree char *before = g_strndup(text, (gsize)(sign - text)), *after = g_strdup(sign + 1);
    g_autofree char *key = text_to_key(text_trim(before));
    return text_find(key, field_names) >= 0 || text_find(text_unquote(after), values) >= 0 ||
           g_regex_match_simple(only_cells, text, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

const FieldLine *fields_find(const GArray *fields, Field field)
{
    for (guint i = 0; i < fields->len; i++)
        if (g_array_index(fields, FieldLine, i).field == field)
            return &g_array_index(fields, FieldLine, i);
    return NULL;
}

bool fields_add(GArray *fields, char *text, int line, Context *context)
{
    g_autofree char *excerpt = text_excerpt(text);
    char *sign = strpbrk(text, ":=");
    if (sign)
        *sign = '\0';
    g_autofree char *key = text_to_key(text_trim(text));
    int field = sign ? text_find(key, field_names) : -1;
    if (field < 0)
        return fail_input(context,
                          "\"%s\" is not a puzzle record, link or grid, nor one of a grid's lines "
                          "title, author, level, variant, boxes, regions, diagonals, dots, "
                          "negative, one-two, thermo and cage" REMEDY
                          "if it is only a remark, start it with #",
                          excerpt);
    const FieldLine *earlier = field < FIELD_THERMO ? fields_find(fields, (Field)field) : NULL;
    if (earlier)
        return fail_input(context, "%s is repeated from line %d" REMEDY "keep one", key,
                          earlier->line);
    g_array_append_vals(fields, &(FieldLine){(Field)field, line, text_unquote(sign + 1)}, 1);
    return true;
}

typedef struct {
    const GArray *fields;
    Entry *entry;
    Puzzle *puzzle;
    Variant label;
    bool shows_all; /* `dots`, which means something only once the clues are known */
} Applying;

static bool read_boxes(const char *value, bool has_regions, Rules *rules, Context *context)
{
    if (text_find(value, (const char *const[]){"none", "no", NULL}) >= 0)
        return rules_set_boxes(rules, false);
    if (g_ascii_strcasecmp(value, boxes_names[BOXES_JIGSAW]) == 0)
        return has_regions ||
               fail_input(context, "a jigsaw's regions are missing" REMEDY
                                   "add a line such as regions: 1112/1222/3334/3444");
    if (has_regions)
        return fail_input(context, "regions take the place of boxes" REMEDY "remove this line");
    if (g_ascii_strcasecmp(value, "yes") == 0 && rules_set_boxes(rules, true))
        return true;
    char *end = NULL;
    long long rows = strtoll(value, &end, 10);
    return rules_with_boxes(rules, rows, strtoll(end + strcspn(end, "0123456789"), NULL, 10),
                            context);
}

static bool read_choice(const FieldLine *line, const char *yes, const char *no, bool *choice,
                        Context *context)
{
    *choice = g_ascii_strcasecmp(line->value, yes) == 0;
    return *choice || g_ascii_strcasecmp(line->value, no) == 0 ||
           fail_input(context, "%s must be %s or %s", field_names[line->field], yes, no);
}

static bool read_negative(const char *value, Rules *rules, Context *context)
{
    g_auto(GStrv) words = g_strsplit_set(value, " \t,", -1);
    for (char **word = words; g_ascii_strcasecmp(value, "none") != 0 && *word; word++)
        if (**word && !negative_read(*word, rules, context))
            return false;
    return true;
}

/* Cells, and for a cage a sum before or after them. A sign after that makes it a target. */
static bool read_group(const char *value, Mark mark, Puzzle *puzzle, Context *context)
{
    g_auto(GStrv) words = g_strsplit_set(value, " \t,;:=", -1);
    g_autoptr(json_t) codes = json_array();
    GroupSpelling group = {mark, codes};
    for (char **word = words; *word; word++) {
        const char *rest = *word + strspn(*word, G_CSET_DIGITS);
        bool has_number = rest > *word && !group.total && strtoll(*word, NULL, 10) > 0;
        Mark operation = operation_read(&rest);
        bool is_total = has_number || (group.total && !g_ascii_isdigit(**word));
        if (mark == MARK_CAGE && is_total && !*rest) {
            group.total = has_number ? strtoll(*word, NULL, 10) : group.total;
            group.mark = operation == MARK_UNKNOWN ? group.mark : operation;
        } else if (**word) {
            json_array_append_new(codes, json_string(*word));
        }
    }
    return group_read(puzzle, group, context);
}

static bool apply_field(Applying *applying, const FieldLine *line, Context *context)
{
    Entry *entry = applying->entry;
    Rules *rules = &applying->puzzle->rules;
    const char **texts[FIELD_COUNT] = {[FIELD_TITLE] = &entry->labels.title,
                                       [FIELD_AUTHOR] = &entry->labels.author,
                                       [FIELD_RULESET] = &entry->labels.ruleset,
                                       [FIELD_LEVEL] = &entry->stated_level,
                                       [FIELD_SOLUTION] = &entry->stated_solution};
    switch (line->field) {
    case FIELD_SIZE:
        return strtol(line->value, NULL, 10) == rules->size ||
               fail_input(context, "the grid below is %d cells wide" REMEDY "correct the size",
                          rules->size);
    case FIELD_BOXES:
        entry->assumed &= ~(unsigned)ASSUMED_BOXES;
        return read_boxes(line->value, fields_find(applying->fields, FIELD_REGIONS), rules,
                          context);
    case FIELD_REGIONS:
        entry->assumed &= ~(unsigned)ASSUMED_BOXES;
        return regions_parse(applying->puzzle, line->value, context);
    case FIELD_DIAGONALS:
        rules->diagonals = parse_yes_no(line->value) == 1;
        return parse_yes_no(line->value) >= 0 || fail_input(context, "diagonals must be yes or no");
    case FIELD_VARIANT:
        return variant_read(line->value, &applying->label, context);
    case FIELD_DOTS:
        return read_choice(line, "all", "some", &applying->shows_all, context);
    case FIELD_NEGATIVE:
        return read_negative(line->value, rules, context);
    case FIELD_ONE_TWO:
        return read_choice(line, "black", "either", &rules->one_two_black, context);
    case FIELD_THERMO:
    case FIELD_CAGE:
        return read_group(line->value, line->field == FIELD_CAGE ? MARK_CAGE : MARK_THERMO,
                          applying->puzzle, context);
    default:
        if (texts[line->field])
            *texts[line->field] = line->value;
        return true;
    }
}

/* The marks whose absence `dots = all` makes a clue, as a reader spells them. */
static Marks marks_to_show(const Applying *applying, bool *is_usual)
{
    Puzzle trial = *applying->puzzle;
    puzzle_classify(&trial, applying->label);
    Variant variant = puzzle_count_clues(&trial) ? trial.rules.variant : applying->label;
    Marks marks = variant == VARIANT_MIXED ? trial.rules.marks : variant_table[variant].marks;
    *is_usual = variant_table[variant].can_show_all;
    return (marks & DOTS ? DOTS : 0) | (marks & LETTERS ? LETTERS : 0) |
           (marks & BARS ? MARK_BIT(MARK_WHITE) : 0);
}

static bool settle_negative(const GArray *fields, Applying *applying, Context *context)
{
    Entry *entry = applying->entry;
    const FieldLine *dots = fields_find(fields, FIELD_DOTS);
    Context *here = dots ? at_line(context, entry->file, dots->line) : context;
    if (fields_find(fields, FIELD_NEGATIVE))
        return !dots || fail_input(here, "dots and negative both say what a missing mark "
                                         "means" REMEDY "keep one");
    bool is_usual = false;
    Marks marks = marks_to_show(applying, &is_usual);
    if (applying->shows_all && !marks)
        return fail_input(here, "this puzzle has no marks that could all be shown" REMEDY
                                "remove the line, or name the marks, as in negative: w");
    applying->puzzle->rules.negative = (dots ? applying->shows_all : is_usual) ? marks : 0;
    entry->assumed |= !dots && marks ? ASSUMED_DOTS : 0;
    return true;
}

bool fields_apply(const GArray *fields, Variant usual, Entry *entry, Context *context)
{
    Applying applying = {
        .fields = fields, .entry = entry, .puzzle = &entry->graded.puzzle, .label = usual};
    Rules *rules = &applying.puzzle->rules;
    rules->negative = 0;
    /* Field by field, so that thermometers come before cages, as they do in a record. */
    for (Field field = 0; field < FIELD_COUNT; field++)
        for (guint i = 0; i < fields->len; i++) {
            const FieldLine *line = &g_array_index(fields, FieldLine, i);
            if (line->field == field &&
                !apply_field(&applying, line, at_line(context, entry->file, line->line)))
                return false;
        }
    if (!groups_finish(applying.puzzle, at_line(context, entry->file, entry->line)) ||
        !settle_negative(fields, &applying, context))
        return false;
    const FieldLine *variant = fields_find(fields, FIELD_VARIANT);
    const FieldLine *one_two = fields_find(fields, FIELD_ONE_TWO);
    if (variant)
        classify_labelled(applying.puzzle, applying.label,
                          at_line(context, entry->file, variant->line));
    else
        puzzle_classify(applying.puzzle, usual);
    if (rules_variant(rules)->has_one_two) {
        entry->assumed |= one_two ? 0 : ASSUMED_ONE_TWO;
        return true;
    }
    if (entry->assumed & ASSUMED_BOXES && !boxes_assume(rules))
        entry->assumed &= ~(unsigned)ASSUMED_BOXES;
    return !one_two || !rules->one_two_black ||
           fail_input(at_line(context, entry->file, one_two->line),
                      "one-two = black is only for a Kropki with no other clues" REMEDY
                      "remove the line, and check the puzzle without it");
}
