/* Each technique on a small position, in a 9x9 grid that is otherwise wide open. */
#include "engine/solve/ladder.h"
#include "support/harness.h"

/* A set-up is words like these, with cells written as row and column:
 *
 *     11=24       r1c1 has the candidates 2 and 4
 *     11:4        r1c1 is given as 4
 *     11*12       a black dot between them; o is a white dot, and | a blank that is a clue
 *     11<12       a sign; - is a bar, and x an X
 *     t/11,12,22  a thermometer from its bulb; k17/11,12 is a cage and its sum
 *     r1/5/11,12  in row 1, only these cells can be 5; c is a column, b a box and d a diagonal
 *     p*21/11,12  a Calcudoku's cage, with its operation and target
 *     D, J        at the start: diagonals; regions, which are boxes but that r3c3 and r4c1 swap
 */
typedef struct {
    bool boxes;
    const char *setup;
    const char *outcome; /* "12-13579" is a removal, and "11:4" a placement */
} SmallPosition;

static const SmallPosition small_positions[TECHNIQUE_COUNT] = {
    [TECHNIQUE_SHAPE] = {true, "11*12", "11-579"},
    [TECHNIQUE_BETWEEN_BLACK] = {true, "11*12 12*13", "12-1356789"},
    [TECHNIQUE_NAKED_SINGLE] = {true, "11=7", "11:7"},
    [TECHNIQUE_HIDDEN_SINGLE] = {true, "r1/7/15", "15:7"},
    [TECHNIQUE_DOT_READ] = {true, "11:4 11o12", "12-26789"},
    [TECHNIQUE_BLANK_READ] = {true, "11:4 11|12", "12-2358"},
    [TECHNIQUE_DOT_CHAIN] = {true, "11=23 11*12", "12-238"},
    [TECHNIQUE_POINTING] = {true, "b1/5/11,12", "14-5 15-5 16-5 17-5 18-5 19-5"},
    [TECHNIQUE_CLAIMING] = {true, "r1/5/11,12", "21-5 22-5 23-5 31-5 32-5 33-5"},
    [TECHNIQUE_NAKED_PAIR] = {false, "11=24 15=24", "12-24 13-24 14-24 16-24 17-24 18-24 19-24"},
    [TECHNIQUE_HIDDEN_PAIR] = {true, "r1/12/11,15", "11-3456789 15-3456789"},
    [TECHNIQUE_RUN] = {false, "11=137 12=28 13=39 11o12 12o13", "11-3"},
    [TECHNIQUE_RUN_DIGIT] = {false, "11=234 12=234 11o12", "13-3 14-3 15-3 16-3 17-3 18-3 19-3"},
    [TECHNIQUE_NAKED_TRIPLE] = {false, "11=12 14=23 17=13",
                                "12-123 13-123 15-123 16-123 18-123 19-123"},
    [TECHNIQUE_HIDDEN_TRIPLE] = {true, "r1/123/11,14,17", "11-456789 14-456789 17-456789"},
    [TECHNIQUE_X_WING] = {true, "r1/7/11,15 r5/7/51,55",
                          "21-7 31-7 41-7 61-7 71-7 81-7 91-7 25-7 35-7 45-7 65-7 75-7 85-7 95-7"},
    [TECHNIQUE_NAKED_QUAD] = {false, "11=12 13=23 15=34 17=14",
                              "12-1234 14-1234 16-1234 18-1234 19-1234"},
    [TECHNIQUE_XY_WING] = {true, "11=12 15=13 51=23", "55-3"},
    [TECHNIQUE_HIDDEN_QUAD] = {true, "r1/1234/11,13,15,17", "11-56789 13-56789 15-56789 17-56789"},
    [TECHNIQUE_BENT_RUN] = {false, "11=139 21=28 22=37 23=46 13=37 11o21 21o22 22o23 13o23",
                            "11-3"},
    [TECHNIQUE_SQUARE] = {false, "11=16 12=25 21=235 22=126 11o12 21o22 11|21 12|22", "21-3 22-2"},
    [TECHNIQUE_XYZ_WING] = {true, "11=123 15=13 22=23", "12-3 13-3"},
    [TECHNIQUE_SWORDFISH] = {true, "r1/7/11,14 r4/7/44,47 r7/7/71,77",
                             "21-7 31-7 51-7 61-7 81-7 91-7 24-7 34-7 54-7 64-7 84-7 94-7 27-7 "
                             "37-7 57-7 67-7 87-7 97-7"},
    [TECHNIQUE_BAR_READ] = {true, "11:4 11-12", "12-126789"},
    [TECHNIQUE_BAR_CHAIN] = {true, "11=19 11-12", "12-1345679"},
    [TECHNIQUE_XV_SHAPE] = {true, "11x12", "11-5"},
    [TECHNIQUE_XV_READ] = {true, "11:4 11x12", "12-123789"},
    [TECHNIQUE_XV_CHAIN] = {true, "11=12 11x12", "12-123467"},
    [TECHNIQUE_SIGN_SHAPE] = {true, "11<12", "11-9"},
    [TECHNIQUE_SIGN_READ] = {true, "11:4 11<12", "12-23"},
    [TECHNIQUE_SIGN_CHAIN] = {true, "11=56 11<12", "12-2345"},
    [TECHNIQUE_SIGN_COUNT] = {true, "11<12 11<21", "11-8"},
    [TECHNIQUE_THERMO_POSITION] = {true, "t/11,12,23", "11-89 12-19 23-12"},
    [TECHNIQUE_THERMO_READ] = {true, "33:4 t/33,44,55", "44-234"},
    [TECHNIQUE_THERMO_CHAIN] = {true, "33=56 t/33,44", "44-2345"},
    [TECHNIQUE_CAGE_SUM] = {true, "k17/11,12", "11-1234567 12-1234567"},
    [TECHNIQUE_CAGE_REST] = {true, "11:9 k13/11,12,13", "12-245678 13-245678"},
    [TECHNIQUE_CAGE_FIT] = {true, "11=12 k10/11,12", "12-123467"},
    [TECHNIQUE_CAGE_DIGIT] = {false, "k8/11,12,13", "14-1 15-1 16-1 17-1 18-1 19-1"},
    [TECHNIQUE_INNIE] = {true, "k20/11,12,13,14 k20/15,16,17,18", "19-12346789"},
    [TECHNIQUE_OUTIE] = {true, "k20/11,12,13,14 k30/15,16,17,18,19,29", "29-12346789"},
    [TECHNIQUE_INNIES] = {true, "k15/11,12,13 k20/14,15,16,17", "18-5 19-5"},
    [TECHNIQUE_OUTIES] = {true, "k25/11,12,13,14,21 k25/15,16,17,18,19,29", "21-56789 29-56789"},
    [TECHNIQUE_HIDDEN_CAGE] = {true, "k18/11,12,13 k19/14,15,16", "17-6789 18-6789 19-6789"},
    [TECHNIQUE_LARGE_HIDDEN_CAGE] = {true, "k12/11,12 k20/13,14,15", "16-89 17-89 18-89 19-89"},
    [TECHNIQUE_LEFTOVERS] = {true, "J 33=12345678", "41-9"},
    [TECHNIQUE_DIAGONAL_CROSSING] = {true, "D d1/5/22,77", "27-5 72-5"},
    [TECHNIQUE_TARGET_WAYS] = {false, "p-8/11,12", "11-2345678 12-2345678"},
    [TECHNIQUE_FACTORS] = {false, "p*21/11,12", "11-1245689 12-1245689"},
    [TECHNIQUE_TARGET_REST] = {false, "11:4 p-2/11,12", "12-135789"},
    [TECHNIQUE_TARGET_FIT] = {false, "11=12 p-1/11,12", "12-456789"},
    [TECHNIQUE_TARGET_DIGIT] = {false, "p*14/11,12,13", "14-1 15-1 16-1 17-1 18-1 19-1"},
    [TECHNIQUE_LINE_SUM] = {false, "p+20/11,12,13,14 p+20/15,16,17,18", "19-12346789"},
    [TECHNIQUE_LINE_PRODUCT] = {false, "p*24/11,12,13 p*40/14,15,16", "17-12348 18-12348 19-12348"},
    [TECHNIQUE_PARITY] = {false, "p-1/11,12 p-1/13,14 p-1/15,16 p-1/17,18", "19-2468"},
    [TECHNIQUE_POINTING_ACROSS] = {false, "r1/5/11,13 11|12 12|13", "12-46"},
    [TECHNIQUE_SKYSCRAPER] = {true, "r1/7/11,14 r5/7/51,55", "25-7 35-7 44-7 64-7"},
    [TECHNIQUE_KITE] = {true, "r1/7/12,17 c1/7/31,71", "77-7"},
    [TECHNIQUE_XY_CHAIN] = {false, "11=12 15=23 55=34 59=14", "19-1 51-1"},
};

static int cell_at(const char *text)
{
    return (text[0] - '1') * MAX_SIZE + text[1] - '1';
}

static Digits digits_at(const char *text)
{
    Digits digits = 0;
    for (; g_ascii_isdigit(*text); text++)
        digits |= digit_bit((unsigned)(*text - '0'));
    return digits;
}

static void confine(Position *position, const char *word)
{
    int house = (int)strcspn("rcbd", (char[]){*word, 0}) * MAX_SIZE + word[1] - '1';
    for (int i = 0; i < MAX_SIZE; i++) {
        int cell = position->geometry->houses[house].cells[i];
        char name[] = {(char)('1' + cell / MAX_SIZE), (char)('1' + cell % MAX_SIZE), 0};
        if (!strstr(strrchr(word, '/'), name))
            position->candidates[cell] &= (Digits)~digits_at(word + 3);
    }
}

static void add_group(Position *position, const char *word)
{
    uint8_t cells[MAX_SIZE];
    int count = 0;
    for (const char *each = strchr(word, '/'); *each; each += 3)
        cells[count++] = (uint8_t)cell_at(each + 1);
    const char *total = word + 1;
    Mark mark = *word == 'p' ? operation_read(&total) : *word == 't' ? MARK_THERMO : MARK_CAGE;
    groups_add(&position->groups, mark, (uint32_t)g_ascii_strtoll(total, NULL, 10), cells, count);
}

static void add_mark(Position *position, const char *word)
{
    static const char symbols[] = "|o*-xv<"; /* in the order of Mark */
    Side side = word[0] == word[3] ? SIDE_RIGHT : SIDE_DOWN;
    Mark mark = (Mark)(strchr(symbols, word[2]) - symbols);
    position->marks[cell_at(word)][side] = mark;
    position->marks[cell_at(word + 3)][side ^ 1] = clue_table[mark].turned;
}

static void build(const SmallPosition *small, bool is_mixed, Position *position)
{
    Puzzle puzzle = {.rules = rules_default(VARIANT_KROPKI, MAX_SIZE)};
    rules_set_boxes(&puzzle.rules, small->boxes);
    puzzle.rules.one_two_black = small->boxes;
    if (is_mixed) {
        puzzle.rules.variant = VARIANT_MIXED;
        puzzle.rules.marks |=
            BARS | LETTERS | SIGNS | THERMOS |
            (*small->setup == 'p' || strstr(small->setup, " p") ? OPERATIONS : CAGES);
        puzzle.rules.negative = strchr(small->setup, '|') ? BARS : 0;
    }
    puzzle.rules.diagonals = *small->setup == 'D';
    if (*small->setup == 'J') {
        for (int cell = 0; cell < MAX_CELLS; cell++)
            puzzle.regions[cell] = (uint8_t)puzzle_box_of(&puzzle, cell);
        puzzle.regions[cell_at("33")] = 3;
        puzzle.regions[cell_at("41")] = 0;
        rules_set_jigsaw(&puzzle.rules);
    }
    position_start(position, &puzzle,
                   geometry_of_puzzle(&puzzle, keep(g_new(Geometry, 1), g_free)));
    memset(position->marks, MARK_UNKNOWN, sizeof position->marks);
    g_auto(GStrv) words = g_strsplit(small->setup, " ", -1);
    for (char **each = words + g_ascii_isupper(**words); *each; each++) {
        const char *word = *each;
        if (strchr("tkp", *word)) {
            add_group(position, word);
        } else if (word[2] == '/') {
            confine(position, word);
        } else if (word[2] == '=') {
            position->candidates[cell_at(word)] = digits_at(word + 3);
        } else if (word[2] == ':') {
            position_place(position, cell_at(word), word[3] - '0');
        } else {
            add_mark(position, word);
        }
    }
}

static const char *outcome_of(const Trace *trace, const Step *step)
{
    if (step_places(step))
        return format("%d%d:%d", step->cells[0] / MAX_SIZE + 1, step->cells[0] % MAX_SIZE + 1,
                      digits_lowest(step->digits));
    g_autoptr(GString) text = g_string_new("");
    for (int i = 0; i < step->removal_count; i++) {
        Removal removal = trace->removals[step->first_removal + i];
        g_string_append_printf(text, "%s%d%d-", i ? " " : "", removal.cell / MAX_SIZE + 1,
                               removal.cell % MAX_SIZE + 1);
        FOR_EACH_DIGIT (digit, removal.digits)
            g_string_append_printf(text, "%u", digit);
    }
    return format("%s", text->str);
}

static const Step *first_use(const Trace *trace, Technique technique)
{
    for (int i = 0; i < trace->step_count; i++)
        if (trace->steps[i].technique == technique)
            return &trace->steps[i];
    return NULL;
}

TEST(each_technique_finds_just_what_it_should)
{
    for (Technique technique = 0; technique < TECHNIQUE_COUNT; technique++) {
        Position position;
        Trace trace;
        build(&small_positions[technique], technique > TECHNIQUE_SWORDFISH, &position);
        ladder_continue(&position, techniques[technique].rung, &trace);
        const Step *step = first_use(&trace, technique);
        assert_string_equal(
            format("%s: %s", technique_names[technique],
                   step ? outcome_of(&trace, step) : "unused"),
            format("%s: %s", technique_names[technique], small_positions[technique].outcome));
    }
}

TEST(one_is_barred_from_a_white_dot_only_where_one_two_is_black)
{
    for (int black = 0; black < 2; black++) {
        Position position;
        Trace trace;
        build(&(SmallPosition){.boxes = black, .setup = "11o12"}, false, &position);
        ladder_continue(&position, 1, &trace);
        assert_int_equal(trace.last.candidates[0] & digit_bit(1), !black);
    }
}

/* A run may not stand in for what the lower rungs list: that would change levels. */
TEST(two_white_dots_on_a_line_are_no_shape)
{
    Position position;
    Trace trace;
    build(&(SmallPosition){.setup = "11o12 12o13"}, false, &position);
    ladder_continue(&position, 5, &trace);
    assert_int_equal(trace.step_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(each_technique_finds_just_what_it_should),
        IN_SCRATCH(one_is_barred_from_a_white_dot_only_where_one_two_is_black),
        IN_SCRATCH(two_white_dots_on_a_line_are_no_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
