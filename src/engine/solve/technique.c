#include "engine/solve/technique.h"

#include <stddef.h>

const char *const technique_names[TECHNIQUE_COUNT + 2] = {
    [TECHNIQUE_SHAPE] = "shape",
    [TECHNIQUE_BETWEEN_BLACK] = "between-black",
    [TECHNIQUE_NAKED_SINGLE] = "naked-single",
    [TECHNIQUE_HIDDEN_SINGLE] = "hidden-single",
    [TECHNIQUE_DOT_READ] = "dot-read",
    [TECHNIQUE_BLANK_READ] = "blank-read",
    [TECHNIQUE_DOT_CHAIN] = "dot-chain",
    [TECHNIQUE_POINTING] = "pointing",
    [TECHNIQUE_CLAIMING] = "claiming",
    [TECHNIQUE_NAKED_PAIR] = "naked-pair",
    [TECHNIQUE_HIDDEN_PAIR] = "hidden-pair",
    [TECHNIQUE_RUN] = "run",
    [TECHNIQUE_RUN_DIGIT] = "run-digit",
    [TECHNIQUE_NAKED_TRIPLE] = "naked-triple",
    [TECHNIQUE_HIDDEN_TRIPLE] = "hidden-triple",
    [TECHNIQUE_X_WING] = "x-wing",
    [TECHNIQUE_NAKED_QUAD] = "naked-quad",
    [TECHNIQUE_XY_WING] = "xy-wing",
    [TECHNIQUE_HIDDEN_QUAD] = "hidden-quad",
    [TECHNIQUE_BENT_RUN] = "bent-run",
    [TECHNIQUE_SQUARE] = "square",
    [TECHNIQUE_XYZ_WING] = "xyz-wing",
    [TECHNIQUE_SWORDFISH] = "swordfish",
    [TECHNIQUE_BAR_READ] = "bar-read",
    [TECHNIQUE_BAR_CHAIN] = "bar-chain",
    [TECHNIQUE_XV_SHAPE] = "xv-shape",
    [TECHNIQUE_XV_READ] = "xv-read",
    [TECHNIQUE_XV_CHAIN] = "xv-chain",
    [TECHNIQUE_SIGN_SHAPE] = "sign-shape",
    [TECHNIQUE_SIGN_READ] = "sign-read",
    [TECHNIQUE_SIGN_CHAIN] = "sign-chain",
    [TECHNIQUE_SIGN_COUNT] = "sign-count",
    [TECHNIQUE_THERMO_POSITION] = "thermo-position",
    [TECHNIQUE_THERMO_READ] = "thermo-read",
    [TECHNIQUE_THERMO_CHAIN] = "thermo-chain",
    [TECHNIQUE_CAGE_SUM] = "cage-sum",
    [TECHNIQUE_CAGE_REST] = "cage-rest",
    [TECHNIQUE_CAGE_FIT] = "cage-fit",
    [TECHNIQUE_CAGE_DIGIT] = "cage-digit",
    [TECHNIQUE_INNIE] = "innie",
    [TECHNIQUE_OUTIE] = "outie",
    [TECHNIQUE_INNIES] = "innies",
    [TECHNIQUE_OUTIES] = "outies",
    [TECHNIQUE_HIDDEN_CAGE] = "hidden-cage",
    [TECHNIQUE_LARGE_HIDDEN_CAGE] = "large-hidden-cage",
    [TECHNIQUE_LEFTOVERS] = "law-of-leftovers",
    [TECHNIQUE_DIAGONAL_CROSSING] = "diagonal-crossing",
    [TECHNIQUE_TARGET_WAYS] = "target-ways",
    [TECHNIQUE_FACTORS] = "factors",
    [TECHNIQUE_TARGET_REST] = "target-rest",
    [TECHNIQUE_TARGET_FIT] = "target-fit",
    [TECHNIQUE_TARGET_DIGIT] = "target-digit",
    [TECHNIQUE_LINE_SUM] = "line-sum",
    [TECHNIQUE_LINE_PRODUCT] = "line-product",
    [TECHNIQUE_PARITY] = "parity",
    [TECHNIQUE_POINTING_ACROSS] = "pointing-across",
    [TECHNIQUE_SKYSCRAPER] = "skyscraper",
    [TECHNIQUE_KITE] = "kite",
    [TECHNIQUE_XY_CHAIN] = "xy-chain",
    [TECHNIQUE_COUNT] = "none",
};

/* Rung, cost, premise and form. */
const TechniqueInfo techniques[TECHNIQUE_COUNT] = {
    [TECHNIQUE_SHAPE] = {1, 1, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_BETWEEN_BLACK] = {1, 2, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_NAKED_SINGLE] = {1, 1, PREMISE_NAKED, FORM_SINGLE},
    [TECHNIQUE_HIDDEN_SINGLE] = {1, 1, PREMISE_HIDDEN, FORM_SINGLE},
    [TECHNIQUE_DOT_READ] = {2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_BLANK_READ] = {3, 4, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_DOT_CHAIN] = {4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_POINTING] = {5, 10, PREMISE_HIDDEN},
    [TECHNIQUE_CLAIMING] = {5, 11, PREMISE_HIDDEN},
    [TECHNIQUE_NAKED_PAIR] = {5, 12, PREMISE_NAKED},
    [TECHNIQUE_HIDDEN_PAIR] = {5, 14, PREMISE_HIDDEN},
    [TECHNIQUE_RUN] = {6, 20, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_RUN_DIGIT] = {6, 20, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_NAKED_TRIPLE] = {6, 24, PREMISE_NAKED},
    [TECHNIQUE_HIDDEN_TRIPLE] = {6, 28, PREMISE_HIDDEN},
    [TECHNIQUE_X_WING] = {6, 30, PREMISE_HIDDEN},
    [TECHNIQUE_NAKED_QUAD] = {6, 32, PREMISE_NAKED},
    [TECHNIQUE_XY_WING] = {6, 34, PREMISE_CELLS},
    [TECHNIQUE_HIDDEN_QUAD] = {6, 36, PREMISE_HIDDEN},
    [TECHNIQUE_BENT_RUN] = {6, 38, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_SQUARE] = {6, 38, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_XYZ_WING] = {6, 40, PREMISE_CELLS},
    [TECHNIQUE_SWORDFISH] = {6, 44, PREMISE_HIDDEN},
    [TECHNIQUE_BAR_READ] = {2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_BAR_CHAIN] = {4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_XV_SHAPE] = {1, 1, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_XV_READ] = {2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_XV_CHAIN] = {4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_SIGN_SHAPE] = {1, 1, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_SIGN_READ] = {2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_SIGN_CHAIN] = {4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_SIGN_COUNT] = {3, 4, PREMISE_NONE},
    [TECHNIQUE_THERMO_POSITION] = {1, 2, PREMISE_NONE},
    [TECHNIQUE_THERMO_READ] = {2, 2, PREMISE_NONE},
    [TECHNIQUE_THERMO_CHAIN] = {4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_CAGE_SUM] = {1, 2, PREMISE_NONE},
    [TECHNIQUE_CAGE_REST] = {2, 3, PREMISE_NONE},
    [TECHNIQUE_CAGE_FIT] = {4, 7, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_CAGE_DIGIT] = {5, 9, PREMISE_CELLS, FORM_CLUSTER_DIGIT},
    [TECHNIQUE_INNIE] = {3, 5, PREMISE_NONE, FORM_CLUSTER},
    [TECHNIQUE_OUTIE] = {3, 6, PREMISE_NONE, FORM_CLUSTER},
    [TECHNIQUE_INNIES] = {5, 15, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_OUTIES] = {5, 16, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_HIDDEN_CAGE] = {6, 22, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_LARGE_HIDDEN_CAGE] = {7, 46, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_LEFTOVERS] = {5, 13, PREMISE_ABSENT},
    [TECHNIQUE_DIAGONAL_CROSSING] = {5, 12, PREMISE_HIDDEN},
    [TECHNIQUE_TARGET_WAYS] = {1, 2, PREMISE_NONE},
    [TECHNIQUE_FACTORS] = {1, 2, PREMISE_NONE},
    [TECHNIQUE_TARGET_REST] = {2, 3, PREMISE_NONE},
    [TECHNIQUE_TARGET_FIT] = {4, 7, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_TARGET_DIGIT] = {5, 13, PREMISE_CELLS, FORM_CLUSTER_DIGIT},
    [TECHNIQUE_LINE_SUM] = {5, 11, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_LINE_PRODUCT] = {6, 20, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_PARITY] = {7, 44, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_POINTING_ACROSS] = {7, 45, PREMISE_HIDDEN},
    [TECHNIQUE_SKYSCRAPER] = {7, 48, PREMISE_HIDDEN, FORM_LINKS},
    [TECHNIQUE_KITE] = {7, 50, PREMISE_HIDDEN, FORM_LINKS},
    [TECHNIQUE_XY_CHAIN] = {7, 56, PREMISE_CELLS, FORM_LINKS},
};

bool technique_suits(Technique technique, const Rules *rules)
{
    static const struct {
        Technique first, last;
        Marks marks;
    } needs[] = {
        {TECHNIQUE_SHAPE, TECHNIQUE_BETWEEN_BLACK, DOTS},
        {TECHNIQUE_DOT_READ, TECHNIQUE_DOT_READ, DOTS},
        {TECHNIQUE_DOT_CHAIN, TECHNIQUE_DOT_CHAIN, DOTS},
        {TECHNIQUE_BAR_READ, TECHNIQUE_BAR_CHAIN, BARS},
        {TECHNIQUE_XV_SHAPE, TECHNIQUE_XV_CHAIN, LETTERS},
        {TECHNIQUE_SIGN_SHAPE, TECHNIQUE_SIGN_COUNT, SIGNS},
        {TECHNIQUE_THERMO_POSITION, TECHNIQUE_THERMO_CHAIN, THERMOS},
        {TECHNIQUE_CAGE_SUM, TECHNIQUE_LARGE_HIDDEN_CAGE, CAGES},
        {TECHNIQUE_TARGET_WAYS, TECHNIQUE_PARITY, OPERATIONS},
    };
    for (size_t i = 0; i < sizeof needs / sizeof *needs; i++)
        if (technique >= needs[i].first && technique <= needs[i].last)
            return rules->marks & needs[i].marks;
    switch (technique) {
    case TECHNIQUE_BLANK_READ:
        return rules->negative;
    case TECHNIQUE_POINTING:
    case TECHNIQUE_CLAIMING:
        return rules->boxes;
    case TECHNIQUE_LEFTOVERS:
        return rules->boxes == BOXES_JIGSAW;
    case TECHNIQUE_DIAGONAL_CROSSING:
        return rules->diagonals;
    default:
        return !technique_lists_fillings(technique) || rules_mark_boundaries(rules);
    }
}

Technique technique_across(const Rules *rules, Mark mark, Form form)
{
    static const Technique of_mark[MARK_COUNT][FORM_CHAIN - FORM_SHAPE + 1] = {
        [MARK_WHITE] = {TECHNIQUE_SHAPE, TECHNIQUE_DOT_READ, TECHNIQUE_DOT_CHAIN},
        [MARK_BLACK] = {TECHNIQUE_SHAPE, TECHNIQUE_DOT_READ, TECHNIQUE_DOT_CHAIN},
        [MARK_BAR] = {TECHNIQUE_SHAPE, TECHNIQUE_BAR_READ, TECHNIQUE_BAR_CHAIN},
        [MARK_X] = {TECHNIQUE_XV_SHAPE, TECHNIQUE_XV_READ, TECHNIQUE_XV_CHAIN},
        [MARK_V] = {TECHNIQUE_XV_SHAPE, TECHNIQUE_XV_READ, TECHNIQUE_XV_CHAIN},
        [MARK_LESS] = {TECHNIQUE_SIGN_SHAPE, TECHNIQUE_SIGN_READ, TECHNIQUE_SIGN_CHAIN},
        [MARK_GREATER] = {TECHNIQUE_SIGN_SHAPE, TECHNIQUE_SIGN_READ, TECHNIQUE_SIGN_CHAIN},
        [MARK_THERMO] = {TECHNIQUE_THERMO_POSITION, TECHNIQUE_THERMO_READ, TECHNIQUE_THERMO_CHAIN},
        [MARK_THERMO_DOWN] = {TECHNIQUE_THERMO_POSITION, TECHNIQUE_THERMO_READ,
                              TECHNIQUE_THERMO_CHAIN},
    };
    if (mark == MARK_BLANK && form == FORM_READ)
        return TECHNIQUE_BLANK_READ;
    /* A chain across a blank goes by the name of the mark that is missing. */
    return of_mark[mark == MARK_BLANK ? (Mark)__builtin_ctz(rules->negative) : mark]
                  [form - FORM_SHAPE];
}

Level level_of(const Rules *rules, int rung, int effort)
{
    Level level = LEVEL_EASY;
    for (; level < LEVEL_MASTER; level++) {
        const LevelPlan *plan = rules_level(rules, level);
        int most = plan->effort * rules_cells(rules) * rules->size / (MAX_CELLS * MAX_SIZE);
        if (rung <= plan->rung && (!most || effort <= most))
            break;
    }
    return level;
}
