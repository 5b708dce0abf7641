/* A solve in a few sentences. */
#include "engine/teach/milestones.h"
#include "io/words/move_text.h"
#include "io/words/speaker.h"

enum { MOST_STEPS = 3 };

static const char *technique_at(const Speaker *speaker, const Milestone *milestone)
{
    return technique_name(speaker->words, speaker->rules, milestone->hardest->technique);
}

static void add_steps(const Speaker *speaker, const Walkthrough *walk)
{
    Milestone steps[MOST_STEPS];
    const char *list = NULL;
    for (int i = 0, count = milestones_by_technique(walk, MOST_STEPS, steps); i < count; i++) {
        const char *step =
            say(speaker->words, "summary-step", "technique", technique_at(speaker, &steps[i]),
                "cell", name(speaker, steps[i].cell), "n", number(speaker, steps[i].move + 1));
        list = list ? say(speaker->words, "list-clauses", "others", list, "last", step) : step;
    }
    if (list || walk->finished)
        ADD(speaker, list ? "summary-steps" : "summary-plain", "list", list ? list : "");
}

char *summary_text(Words *words, const Walkthrough *walk)
{
    Speaker speaker = speaker_new(words, walk);
    Milestone all[MAX_CELLS];
    if (milestones_list(walk, TECHNIQUE_COUNT, all) == 0)
        return g_string_free(speaker.text, false);
    ADD(&speaker, "summary-start", "cell", name(&speaker, all[0].cell), "technique",
        technique_at(&speaker, &all[0]));
    add_steps(&speaker, walk);
    for (int i = 1; i < walk_count(walk); i++)
        if (walk_move(walk, i)->ends_solve)
            ADD(&speaker, "summary-end", "n", number(&speaker, i + 1));
    return g_string_free(speaker.text, false);
}
