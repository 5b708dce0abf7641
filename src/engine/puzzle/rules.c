#include "engine/puzzle/rules.h"

#include <stddef.h>

const char *const boxes_names[] = {"no", "yes", "jigsaw", NULL};

Rules rules_default(Variant variant, int size)
{
    const VariantInfo *info = &variant_table[variant];
    Rules rules = {.size = (uint8_t)size,
                   .variant = (uint8_t)variant,

                   .diagonals = info->has_diagonals,
                   .marks = info->marks};
    rules_set_boxes(&rules, size >= info->boxes_from);
    if (info->has_regions)
        rules_set_jigsaw(&rules);
    rules_show_all(&rules, true);
    rules.one_two_black = rules_usual_one_two(&rules);
    return rules;
}

bool rules_set_boxes(Rules *rules, bool boxes)
{
    static const uint8_t usual_rows[MAX_SIZE + 1] = {[4] = 2, [6] = 2, [8] = 2, [9] = 3};
    rules->box_rows = boxes ? usual_rows[rules->size] : 0;
    rules->box_columns = rules->box_rows ? rules->size / rules->box_rows : 0;
    rules->boxes = rules->box_rows ? BOXES_RECTANGLES : BOXES_NONE;
    return !boxes || rules->box_rows;
}

void rules_set_jigsaw(Rules *rules)
{
    rules_set_boxes(rules, false);
    rules->boxes = BOXES_JIGSAW;
}

void rules_name_by_houses(Rules *rules)
{
    if (!rules->marks)
        rules->variant = rules->boxes == BOXES_JIGSAW ? VARIANT_JIGSAW
                         : rules->diagonals           ? VARIANT_DIAGONAL
                                                      : VARIANT_SUDOKU;
}

void rules_show_all(Rules *rules, bool all)
{
    if (variant_table[rules->variant].can_show_all)
        rules->negative = all ? (uint8_t)rules->marks : 0;
}

int rules_kind(const Rules *rules)
{
    /* The lowest bit of `negative` is a blank's, so it is free. */
    int height = rules->boxes == BOXES_JIGSAW ? 1 : rules->box_rows;
    int layout = (rules->size * RULES_BOX_HEIGHTS + height) * 2 + rules->diagonals;
    return layout * RULES_OPTIONS + rules->negative + rules->one_two_black;
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return rules_kind(a) == rules_kind(b) && a->variant == b->variant && a->marks == b->marks;
}

bool rules_allow(const Rules *rules, Mark mark, int first, int second)
{
    const ClueInfo *clue = &clue_table[mark];
    if (first == second || (clue->fits && !clue->fits(first, second)))
        return false;
    if (mark == MARK_WHITE && rules->one_two_black && first + second == 1 + 2)
        return false;
    for (Mark missing = MARK_WHITE; mark <= LAST_BOUNDARY_MARK && missing <= MARK_V; missing++)
        if (marks_have(rules->negative & ~clue->family, missing) &&
            clue_table[missing].fits(first, second))
            return false;
    return true;
}
