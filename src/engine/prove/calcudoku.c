/* A Calcudoku's cage for the counting search, which tries every way to fill it. */
#include "engine/prove/constraints.h"

#include <string.h>

/* A cage with more ways than this to try waits until guesses have narrowed it. */
enum { MOST_TRIED = 3000 };

typedef struct {
    const Model *model;
    const GroupConstraint *cage;
    const uint16_t *masks;
    unsigned chosen[MAX_SIZE];
    uint16_t met[MAX_SIZE]; /* the digits that each cell has in some way */
    unsigned always;
} Trying;

/* The mask of a number, if it is a digit. */
static unsigned mask_if_digit(uint64_t number)
{
    return number >= 1 && number <= MAX_SIZE ? 1U << (number - 1) : 0;
}

/* What the last cell must be, when the others make `so_far`. */
static unsigned finishing(const GroupConstraint *cage, uint64_t so_far)
{
    uint64_t target = cage->total;
    if (cage->mark == MARK_PLUS)
        return mask_if_digit(target - so_far);
    if (cage->mark == MARK_MINUS)
        return mask_if_digit(so_far + target) | mask_if_digit(so_far - target);
    if (cage->mark == MARK_TIMES)
        return target % so_far ? 0 : mask_if_digit(target / so_far);
    return mask_if_digit(so_far * target) | (so_far % target ? 0 : mask_if_digit(so_far / target));
}

static void try_from(Trying *trying, int index, uint64_t so_far)
{
    const GroupConstraint *cage = trying->cage;
    const uint32_t *units_of = trying->model->units_of;
    bool is_last = index + 1 == cage->count;
    unsigned left = trying->masks[index] & (is_last ? finishing(cage, so_far) : ~0U);
    for (int i = 0; i < index; i++)
        left &= units_of[cage->cells[i]] & units_of[cage->cells[index]] ? ~trying->chosen[i] : ~0U;
    for (; left; left &= left - 1) {
        unsigned digit = (unsigned)__builtin_ctz(left) + 1, all = 0;
        trying->chosen[index] = left & -left;
        for (int i = 0; is_last && i < cage->count; i++) {
            trying->met[i] |= (uint16_t)trying->chosen[i];
            all |= trying->chosen[i];
        }
        if (is_last)
            trying->always &= all;
        else if (cage->mark != MARK_TIMES)
            try_from(trying, index + 1, so_far + digit);
        else if (cage->total % (so_far * digit) == 0)
            try_from(trying, index + 1, so_far * digit);
    }
}

bool narrow_target(const Model *model, const GroupConstraint *cage, uint16_t *masks,
                   unsigned *needed)
{
    unsigned possible = model->full, settled = 0;
    for (int digit = 2; cage->mark == MARK_TIMES && digit <= model->size; digit++)
        possible &= cage->total % (unsigned)digit ? ~mask_if_digit((uint64_t)digit) : ~0U;
    uint64_t ways = 1;
    for (int i = 0; i < cage->count; i++) {
        masks[i] &= (uint16_t)possible;
        if (!masks[i])
            return false;
        ways *= i + 1 < cage->count ? model->bits[masks[i]] : 1;
        settled |= model->bits[masks[i]] == 1 ? masks[i] : 0;
    }
    if (ways > MOST_TRIED)
        return true;
    Trying trying = {model, cage, masks, .always = model->full};
    try_from(&trying, 0, cage->mark == MARK_TIMES);
    memcpy(masks, trying.met, cage->count * sizeof *masks);
    *needed = trying.always & ~settled;
    return trying.met[0] != 0;
}
