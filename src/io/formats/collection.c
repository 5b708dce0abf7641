#include "io/formats/collection.h"

Collection *collection_new(void)
{
    Collection *collection = g_new0(Collection, 1);
    collection->entries = g_array_new(false, false, sizeof(Entry));
    collection->strings = g_string_chunk_new(4096);
    return collection;
}

void collection_free(Collection *collection)
{
    if (!collection)
        return;
    g_array_unref(collection->entries);
    g_string_chunk_free(collection->strings);
    g_free(collection);
}

const char *collection_keep(Collection *collection, const char *text)
{
    return text ? g_string_chunk_insert_const(collection->strings, text) : NULL;
}

void collection_keep_labels(Collection *collection, Labels *labels)
{
    const char **strings[] = {
        &labels->title, &labels->author, &labels->section, &labels->pupil,      &labels->date,
        &labels->deal,  &labels->style,  &labels->ruleset, &labels->replaces,   &labels->series,
        &labels->code,  &labels->sheet,  &labels->extra,   &labels->large_print};
    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        *strings[i] = collection_keep(collection, *strings[i]);
}

Entry *collection_add(Collection *collection, const Entry *entry)
{
    Entry copy = *entry;
    collection_keep_labels(collection, &copy.labels);
    copy.stated_level = collection_keep(collection, copy.stated_level);
    copy.file = collection_keep(collection, copy.file);
    if (copy.stated_solution) /* these all differ, so none could be shared */
        copy.stated_solution = g_string_chunk_insert(collection->strings, copy.stated_solution);
    g_array_append_val(collection->entries, copy);
    return collection_at(collection, collection_count(collection) - 1);
}

void collection_set_puzzle(Collection *collection, int index, const Entry *from)
{
    Entry *entry = collection_at(collection, index);
    entry->graded = from->graded;
    entry->labels.title = collection_keep(collection, from->labels.title);
    entry->labels.author = collection_keep(collection, from->labels.author);
    entry->labels.ruleset = collection_keep(collection, from->labels.ruleset);
    entry->file = collection_keep(collection, from->file);
    entry->line = from->line;
}

char *setters_rules_text(const Entry *entry)
{
    if (!entry->labels.ruleset)
        return NULL;
    g_auto(GStrv) words = g_regex_split_simple("[\\s\\p{Cc}]+", entry->labels.ruleset, 0, 0);
    return g_strstrip(g_strjoinv(" ", words));
}
