/* What both dealers settle before a figure is laid. */
#include "engine/generate/methods.h"

Laying laying_for(Attempts *attempts, const Setter *setter, const Geometry *geometry)
{
    const Recipe *recipe = &attempts->dealer->recipe;
    Laying laying = {geometry,
                     figure_symmetry(attempts),
                     .amount =
                         rules_level(&recipe->rules, recipe->level)->clues[geometry->has_boxes],
                     .most_marks = recipe->most_marks,
                     .random = &attempts->random,
                     .budget = attempts->budget};
    images_choose(laying.symmetry, geometry->size, setter ? setter->richer_odds[recipe->level] : 0,
                  laying.random, &laying.images);
    return laying;
}

bool laying_gives_away(const Laying *laying, const Grid *solution)
{
    return laying->geometry->size >= 6 && images_mirror_digits(&laying->images, solution);
}
