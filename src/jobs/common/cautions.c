#include "jobs/common/cautions.h"

#include "io/formats/record.h"

unsigned assumed_rules(const Entry *entry)
{
    const Rules *rules = &entry->graded.puzzle.rules;
    Rules boxed = *rules;
    return rules_set_boxes(&boxed, true) ? entry->assumed
                                         : entry->assumed & ~(unsigned)ASSUMED_BOXES;
}

char *assumed_rules_text(const Entry *entry)
{
    const Rules *rules = &entry->graded.puzzle.rules;
    unsigned assumed = assumed_rules(entry);
    if (variant_table[rules->variant].has_one_two || !(assumed & ASSUMED_DOTS))
        return assumed ? rules_as_settings(rules, assumed) : NULL;
    g_autofree char *boxes = rules_as_settings(rules, assumed & ASSUMED_BOXES);
    return g_strdup_printf("%s%s%sall %ss are shown", boxes, *boxes ? " and " : "",
                           rules->negative ? "" : "not ", family_noun(rules->marks));
}

void warn_of_unchecked_rules(const Entry *entry, Context *context)
{
    g_autofree char *ruleset = setters_rules_text(entry), *assumed = assumed_rules_text(entry);
    if (ruleset)
        warn(at_entry(context, entry),
             "the setter's rules text is not applied: \"%s\"" REMEDY
             "make sure that it adds no rule",
             ruleset);
    if (assumed)
        warn(at_file(context, entry->file),
             "not all the rules are stated, so these are assumed: %s" REMEDY
             "state them in the file",
             assumed);
}

void warn_if_misnamed(const char *what, const char *text, const Collection *puzzles, int first,
                      int count, Context *context)
{
    for (int i = first; i < first + count; i++)
        if (marks_have(collection_at(puzzles, i)->graded.puzzle.rules.marks, MARK_BLACK))
            return;
    if (count && g_regex_match_simple("\\b(kropki|dots?)\\b", text, G_REGEX_CASELESS, 0))
        warn(context,
             "%s speaks of Kropki or dots, but these puzzles have no dots" REMEDY "reword it",
             what);
}

void warn_of_titles(const LookRequest *look, const Collection *puzzles, Context *context)
{
    static const char *const keys[] = {"title", "short-title", "subtitle", "blurb", NULL};
    for (const UserText *each = look->texts; each < look->texts + look->text_count; each++)
        if (g_strv_contains(keys, each->origin.key)) {
            g_autofree char *what = g_strconcat("the ", each->origin.key, NULL);
            warn_if_misnamed(what, each->text, puzzles, 0, collection_count(puzzles),
                             at_origin(context, each->origin));
        }
}

bool check_symbols(const Words *words, const Collection *puzzles, Context *context)
{
    for (int i = 0; i < collection_count(puzzles); i++)
        if (!symbols_check(words_symbols(words), &collection_at(puzzles, i)->graded.puzzle.rules,
                           context))
            return false;
    return true;
}
