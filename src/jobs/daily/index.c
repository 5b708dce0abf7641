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

void index_add(Product *product, const Issues *issues, const Files *files, FileFormat usual)
{
    /* Scripts count columns, so `variant` brings `answer` with it, even if that is empty. */
    bool with_answers = false, with_variants = false;
    for (int i = 0; i < collection_count(issues->all); i++) {
        const Entry *entry = collection_at(issues->all, i);
        with_variants |= !variant_table[entry->graded.puzzle.rules.variant].goes_unnamed;
        with_answers |= with_variants || files_find(files, entry->labels.date, ANSWER_PIECE, usual);
    }

    GString *text = g_string_new("");
    g_string_printf(text, "date,number,level,id,file%s%s\n", with_answers ? ",answer" : "",
                    with_variants ? ",variant" : "");
    for (int i = 0; i < collection_count(issues->all); i++) {
        const Entry *entry = collection_at(issues->all, i);
        g_string_append_printf(text, "%s,%d,%s,%s,", entry->labels.date, entry->labels.number,
                               level_code(entry->graded.level),
                               puzzle_id(&entry->graded.puzzle).text);
        append_file(text, files_find(files, entry->labels.date, "", usual));
        g_string_append(text, with_answers ? "," : "");
        append_file(text, files_find(files, entry->labels.date, ANSWER_PIECE, usual));
        if (with_variants)
            g_string_append_printf(text, ",%s", variant_code(entry->graded.puzzle.rules.variant));
        g_string_append_c(text, '\n');
    }
    product_add_text(product, INDEX_FILE, text);
}
