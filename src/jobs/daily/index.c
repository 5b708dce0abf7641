#include "jobs/daily/files.h"

#include "engine/puzzle/identity.h"
#include "jobs/publication/model/keys.h"

#include <string.h>

/* `file-name` lets no quotation mark into a name, and no formula's sign start one. */
static void append_file(GString *text, const char *name)
{
    const char *quote = name && strpbrk(name, ",;") ? "\"" : "";
    g_string_append_printf(text, "%s%s%s", quote, name ? name : "", quote);
}

/* Its own answer, or else the day's block. May be NULL. */
static const char *answer_file(const Cuttings *cuttings, const Cutting *issue, const Files *files,
                               FileFormat usual)
{
    const char *name = files_find(files, issue->key, ANSWER_PIECE, usual);
    const Cutting *end = cuttings_at(cuttings, cuttings->len);
    for (const Cutting *next = issue;
         !name && next < end && strcmp(cutting_date(next), cutting_date(issue)) == 0; next++)
        name = next->is_block ? files_find(files, next->key, "", usual) : NULL;
    return name;
}

void index_add(Product *product, const Cuttings *cuttings, const Files *files, FileFormat usual)
{
    /* Scripts count columns, so each of these brings those before it, even if they are empty. */
    bool with_answers = false, with_variants = false, with_names = false;
    FOR_EACH_CUTTING (cutting, cuttings) {
        with_names |= cutting->entry->labels.section != NULL;
        with_variants |=
            with_names || !variant_table[cutting->entry->graded.puzzle.rules.variant].goes_unnamed;
        with_answers |= with_variants || answer_file(cuttings, cutting, files, usual);
    }

    GString *text = g_string_new("");
    g_string_printf(text, "date,number,level,id,file%s%s%s\n", with_answers ? ",answer" : "",
                    with_variants ? ",variant" : "", with_names ? ",puzzle" : "");
    FOR_EACH_CUTTING (cutting, cuttings) {
        const Entry *entry = cutting->entry;
        if (cutting->is_block)
            continue;
        g_string_append_printf(text, "%s,%d,%s,%s,", entry->labels.date, entry->labels.number,
                               level_code(entry->graded.level),
                               puzzle_id(&entry->graded.puzzle).text);
        append_file(text, files_find(files, cutting->key, "", usual));
        g_string_append(text, with_answers ? "," : "");
        append_file(text, answer_file(cuttings, cutting, files, usual));
        if (with_variants)
            g_string_append_printf(text, ",%s", variant_code(entry->graded.puzzle.rules.variant));
        if (with_names)
            g_string_append_printf(text, ",%s", entry->labels.section ? entry->labels.section : "");
        g_string_append_c(text, '\n');
    }
    product_add_text(product, INDEX_FILE, text);
}
