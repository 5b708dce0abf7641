#include "engine/solve/technique.h"

/* Name, rung, cost, premise and form. */
const TechniqueInfo techniques[TECHNIQUE_COUNT] = {
    [TECHNIQUE_SHAPE] = {"shape", 1, 1, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_BETWEEN_BLACK] = {"between-black", 1, 2, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_NAKED_SINGLE] = {"naked-single", 1, 1, PREMISE_NAKED, FORM_SINGLE},
    [TECHNIQUE_HIDDEN_SINGLE] = {"hidden-single", 1, 1, PREMISE_HIDDEN, FORM_SINGLE},
    [TECHNIQUE_DOT_READ] = {"dot-read", 2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_BLANK_READ] = {"blank-read", 3, 4, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_DOT_CHAIN] = {"dot-chain", 4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_POINTING] = {"pointing", 5, 10, PREMISE_HIDDEN},
    [TECHNIQUE_CLAIMING] = {"claiming", 5, 11, PREMISE_HIDDEN},
    [TECHNIQUE_NAKED_PAIR] = {"naked-pair", 5, 12, PREMISE_NAKED},
    [TECHNIQUE_HIDDEN_PAIR] = {"hidden-pair", 5, 14, PREMISE_HIDDEN},
    [TECHNIQUE_RUN] = {"run", 6, 20, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_RUN_DIGIT] = {"run-digit", 6, 20, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_NAKED_TRIPLE] = {"naked-triple", 6, 24, PREMISE_NAKED},
    [TECHNIQUE_HIDDEN_TRIPLE] = {"hidden-triple", 6, 28, PREMISE_HIDDEN},
    [TECHNIQUE_X_WING] = {"x-wing", 6, 30, PREMISE_HIDDEN},
    [TECHNIQUE_NAKED_QUAD] = {"naked-quad", 6, 32, PREMISE_NAKED},
    [TECHNIQUE_XY_WING] = {"xy-wing", 6, 34, PREMISE_CELLS},
    [TECHNIQUE_HIDDEN_QUAD] = {"hidden-quad", 6, 36, PREMISE_HIDDEN},
    [TECHNIQUE_BENT_RUN] = {"bent-run", 6, 38, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_SQUARE] = {"square", 6, 38, PREMISE_CELLS, FORM_FILLINGS},
    [TECHNIQUE_XYZ_WING] = {"xyz-wing", 6, 40, PREMISE_CELLS},
    [TECHNIQUE_SWORDFISH] = {"swordfish", 6, 44, PREMISE_HIDDEN},
    [TECHNIQUE_BAR_READ] = {"bar-read", 2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_BAR_CHAIN] = {"bar-chain", 4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_XV_SHAPE] = {"xv-shape", 1, 1, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_XV_READ] = {"xv-read", 2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_XV_CHAIN] = {"xv-chain", 4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_SIGN_SHAPE] = {"sign-shape", 1, 1, PREMISE_NONE, FORM_SHAPE},
    [TECHNIQUE_SIGN_READ] = {"sign-read", 2, 2, PREMISE_NONE, FORM_READ},
    [TECHNIQUE_SIGN_CHAIN] = {"sign-chain", 4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_SIGN_COUNT] = {"sign-count", 3, 4, PREMISE_NONE},
    [TECHNIQUE_THERMO_POSITION] = {"thermo-position", 1, 2, PREMISE_NONE},
    [TECHNIQUE_THERMO_READ] = {"thermo-read", 2, 2, PREMISE_NONE},
    [TECHNIQUE_THERMO_CHAIN] = {"thermo-chain", 4, 6, PREMISE_PARTNERS, FORM_CHAIN},
    [TECHNIQUE_CAGE_SUM] = {"cage-sum", 1, 2, PREMISE_NONE},
    [TECHNIQUE_CAGE_REST] = {"cage-rest", 2, 3, PREMISE_NONE},
    [TECHNIQUE_CAGE_FIT] = {"cage-fit", 4, 7, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_CAGE_DIGIT] = {"cage-digit", 5, 9, PREMISE_CELLS, FORM_CLUSTER_DIGIT},
    [TECHNIQUE_INNIE] = {"innie", 3, 5, PREMISE_NONE, FORM_CLUSTER},
    [TECHNIQUE_OUTIE] = {"outie", 3, 6, PREMISE_NONE, FORM_CLUSTER},
    [TECHNIQUE_INNIES] = {"innies", 5, 15, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_OUTIES] = {"outies", 5, 16, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_HIDDEN_CAGE] = {"hidden-cage", 6, 22, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_LARGE_HIDDEN_CAGE] = {"large-hidden-cage", 7, 46, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_LEFTOVERS] = {"law-of-leftovers", 5, 13, PREMISE_ABSENT},
    [TECHNIQUE_DIAGONAL_CROSSING] = {"diagonal-crossing", 5, 12, PREMISE_HIDDEN},
    [TECHNIQUE_TARGET_WAYS] = {"target-ways", 1, 2, PREMISE_NONE},
    [TECHNIQUE_FACTORS] = {"factors", 1, 2, PREMISE_NONE},
    [TECHNIQUE_TARGET_REST] = {"target-rest", 2, 3, PREMISE_NONE},
    [TECHNIQUE_TARGET_FIT] = {"target-fit", 4, 7, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_TARGET_DIGIT] = {"target-digit", 5, 13, PREMISE_CELLS, FORM_CLUSTER_DIGIT},
    [TECHNIQUE_LINE_SUM] = {"line-sum", 5, 11, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_LINE_PRODUCT] = {"line-product", 6, 20, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_PARITY] = {"parity", 7, 44, PREMISE_CELLS, FORM_CLUSTER},
    [TECHNIQUE_POINTING_ACROSS] = {"pointing-across", 7, 45, PREMISE_HIDDEN},
    [TECHNIQUE_SKYSCRAPER] = {"skyscraper", 7, 48, PREMISE_HIDDEN, FORM_LINKS},
    [TECHNIQUE_KITE] = {"kite", 7, 50, PREMISE_HIDDEN, FORM_LINKS},
    [TECHNIQUE_XY_CHAIN] = {"xy-chain", 7, 56, PREMISE_CELLS, FORM_LINKS},
};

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
