/* Which digits some filling gives the cells of a Killer's cage, innies or outies. */
#include "engine/solve/solver.h"

/* Adds the fillings that use different digits out of `pool`. By Hall's theorem there is one unless
 * some cells have fewer digits between them than they are cells. Cells that have just enough take
 * those digits from the rest, and every digit that is then left is in some filling. */
static void fit_different(int count, const Digits *options, Digits pool, Fit *fit)
{
    Digits between[DIGIT_SETS], lost[MAX_SIZE] = {0}, sure = 0;
    /* Only cells that lack a digit can be too many for theirs, short of all the cells together. */
    Digits any = 0;
    unsigned narrow = 0;
    for (int i = 0; i < count; i++) {
        any |= options[i] & pool;
        narrow |= (unsigned)(digits_count(options[i] & pool) < count) << i;
    }
    if (digits_count(any) < count)
        return;
    sure = digits_count(any) == count ? any : 0;
    between[0] = 0;
    for (unsigned cells = narrow & -narrow; cells; cells = (cells - narrow) & narrow) {
        between[cells] = between[cells & (cells - 1)] | (options[__builtin_ctz(cells)] & pool);
        int spare = digits_count(between[cells]) - digits_count((Digits)cells);
        if (spare < 0)
            return;
        if (spare > 0)
            continue;
        sure |= between[cells];
        FOR_EACH_BIT (other, cells ^ ((1U << count) - 1))
            lost[other] |= between[cells];
    }
    for (int i = 0; i < count; i++)
        fit->occurring[i] |= options[i] & pool & ~lost[i];
    fit->in_every &= sure;
    fit->exists = true;
}

/* Placed cells are left out, as each would double the work. */
static Fit fit_cage(const Geometry *geometry, const Cluster *cage, const Digits *options)
{
    Digits open[MAX_SIZE], settled = 0, any = 0;
    int count = 0, rest = (int)cage->total;
    for (int i = 0; i < cage->count; i++) {
        if (!digits_single(options[i])) {
            any |= open[count++] = options[i];
        } else if (settled & options[i]) {
            return (Fit){0};
        } else {
            settled |= options[i];
            rest -= digits_lowest(options[i]);
        }
    }
    Fit of_open = {.exists = count == 0 && rest == 0, .in_every = count ? geometry->all : 0};
    if (!cage->total)
        fit_different(count, open, (Digits)~settled, &of_open);
    else if (rest > 0 && rest <= MAX_SUM)
        for (const Digits *set = geometry->combinations[count][rest]; *set; set++)
            if (!(*set & (settled | ~any)))
                fit_different(count, open, *set, &of_open);
    Fit fit = {of_open.exists, .in_every = of_open.in_every | settled};
    for (int i = 0, next = 0; fit.exists && i < cage->count; i++)
        fit.occurring[i] = digits_single(options[i]) ? options[i] : of_open.occurring[next++];
    return fit;
}

/* Innies and outies, of which only those that see each other must differ. */
typedef struct {
    int count;
    const Digits *options;
    int least[MAX_SIZE + 1], most[MAX_SIZE + 1]; /* that the cells from each one on can make */
    Digits rivals[MAX_SIZE];                     /* the earlier places that each cell sees */
    Digits chosen[MAX_SIZE];
    unsigned unproved; /* the places with an option that no filling has used yet */
    Fit fit;
} SumSearch;

static bool completes(SumSearch *search, int index, int rest)
{
    Digits digits = search->options[index] & digits_at_least(rest - search->most[index + 1]) &
                    digits_at_most(rest - search->least[index + 1]);
    FOR_EACH_BIT (earlier, search->rivals[index])
        digits &= (Digits)~search->chosen[earlier];
    Digits *occurring = &search->fit.occurring[index];
    bool any = false;
    FOR_EACH_DIGIT (digit, digits) {
        search->chosen[index] = digit_bit(digit);
        if (any && *occurring & digit_bit(digit) && !(search->unproved >> (index + 1)))
            continue;
        if (index + 1 == search->count || completes(search, index + 1, rest - (int)digit)) {
            *occurring |= digit_bit(digit);
            any = true;
        }
    }
    search->unproved &= ~((unsigned)(*occurring == search->options[index]) << index);
    return any;
}

static Fit fit_summed(const Geometry *geometry, const Cluster *cluster, const Digits *options)
{
    SumSearch search = {cluster->count, options, .unproved = (1U << cluster->count) - 1};
    for (int i = cluster->count - 1; i >= 0; i--) {
        if (!options[i])
            return (Fit){0};
        search.least[i] = search.least[i + 1] + digits_lowest(options[i]);
        search.most[i] = search.most[i + 1] + digits_highest(options[i]);
        for (int j = 0; j < i; j++)
            search.rivals[i] |= geometry_sees(geometry, cluster->cells[i], cluster->cells[j]) << j;
    }
    search.fit.exists = completes(&search, 0, (int)cluster->total);
    return search.fit;
}

Fit fit_sum(const Geometry *geometry, const Cluster *cluster, const Digits *options)
{
    return (cluster->houses ? fit_summed : fit_cage)(geometry, cluster, options);
}
