#include "io/words/words.h"

#include "base/data.h"
#include "base/decode.h"
#include "base/keyfile.h"
#include "base/limits.h"
#include "base/text.h"
#include "engine/puzzle/puzzle.h"

#include <string.h>

enum { MISSING_KEYS_NAMED = 6 };

/* The keys that en.txt had when the program was built. The Makefile writes this list. */
static const char *const needed_keys[] = {
#include "english_keys.inc"
};

/* The lines that are lists, and how many items each must have. */
static const struct {
    const char *key;
    guint items;
} list_lines[] = {{"weekdays", 7}, {"months", 12}};

/* Lines that earlier releases printed. Users' files may still have them. */
static const char retired_keys[] =
    "^(hint-(start-(cell|house|narrow|boundary)|hardest|ungraded|later)|hints-techniques|worked-"
    "end|"
    "(child-)?(hints-(intro|more)|reasons(-intro)?)|"
    "play-hint-earlier|child-(worked|example)-intro|across-(white|black)|step-[a-z-]+)$";

struct Words {
    GStringChunk *strings;
    GHashTable *english, *lines;
    const char *this_file; /* that is being read */
    GHashTable *in_this_file;
    GPtrArray *retired; /* the keys of such lines in this file */
    GArray *overlaid;   /* of UserText */
    bool for_children;
    Symbols symbols;
    const PlaceNames *names; /* or NULL */
    Words *twin;             /* the same for the other readers, or NULL */
};

static const char *keep(const Words *words, const char *text)
{
    return g_string_chunk_insert_const(words->strings, text);
}

static bool check_placeholders(const char *line, const char *english, Context *context)
{
    for (const char *open = strchr(line, '{'); open; open = strchr(open + 1, '{')) {
        g_autofree char *name = g_strndup(open, strcspn(open, "}") + 1);
        g_autofree char *excerpt = text_excerpt(name);
        if (!strchr(open, '}') || !strstr(english, name))
            return fail_input(context,
                              "this line cannot hold %s" REMEDY
                              "use the placeholders of the English one: \"%s\"",
                              excerpt, english);
    }
    return true;
}

static bool refuse_key(const Words *words, const char *key, Context *context)
{
    g_autoptr(GPtrArray) keys = words_keys(words, "");
    g_ptr_array_add(keys, NULL);
    const char *nearest = text_nearest(key, (const char *const *)keys->pdata);
    g_autofree char *excerpt = text_excerpt(key);
    return nearest ? fail_input(context, "there is no line \"%s\"" REMEDY "did you mean %s?",
                                excerpt, nearest)
                   : fail_input(context, "there is no line \"%s\"" REMEDY "en.txt lists them all",
                                excerpt);
}

static bool has_too_few_items(const char *key, const char *line)
{
    for (size_t i = 0; i < G_N_ELEMENTS(list_lines); i++)
        if (strcmp(key, list_lines[i].key) == 0) {
            g_auto(GStrv) items = g_strsplit(line, ",", -1);
            return g_strv_length(items) < list_lines[i].items;
        }
    return false;
}

/* "No. # {n}" is a text, but "Gentle # was Easy" is a text and a comment. */
static char *strip_comment(char *value, Context *context)
{
    char *comment = strstr(value, " # ");
    char *quote = *value == '"' ? strchr(value + 1, '"') : NULL;
    if (quote)
        comment = strstr(quote, " #");
    if (!comment || strchr(comment, '{'))
        return value;
    if (!quote)
        warn(context, "what follows the # is taken as a comment, and is not printed" REMEDY
                      "give a comment a line of its own, or put the text in quotes");
    *comment = '\0';
    return value;
}

static bool read_line(void *data, KeyLine *line, Context *context)
{
    Words *words = data;
    if (line->heading)
        return true;
    const char *english = words->english ? g_hash_table_lookup(words->english, line->key) : NULL;
    if (words->english && !english && g_regex_match_simple(retired_keys, line->key, 0, 0)) {
        g_ptr_array_add(words->retired, (char *)keep(words, line->key));
        return true;
    }
    if (words->english && !english)
        return refuse_key(words, line->key, context);
    if (english && !check_placeholders(line->value, english, context))
        return false;
    if (g_utf8_strlen(line->value, -1) > LIMIT_VALUE_CHARACTERS)
        return fail_input(context,
                          "this line is over the limit of %d characters" REMEDY "shorten it",
                          LIMIT_VALUE_CHARACTERS);
    char *key = (char *)keep(words, line->key);
    if (!g_hash_table_add(words->in_this_file, key))
        return fail_input(context, "%s is repeated" REMEDY "keep one", key);
    g_autofree char *value =
        g_utf8_normalize(text_unquote(strip_comment(line->value, context)), -1, G_NORMALIZE_NFC);
    if (!*value)
        return fail_input(context, "%s has no text" REMEDY "give some, or remove the line", key);
    if (has_too_few_items(key, value) && !words->english)
        return fail_input(context, "%s has too few items" REMEDY "install kropki again", key);
    if (has_too_few_items(key, value))
        warn(context, "%s has too few items, so English stands in for the rest" REMEDY "add them",
             key);
    UserText text = {keep(words, value), {.file = words->this_file, .line = line->number}};
    g_hash_table_insert(words->lines, key, (char *)text.text);
    if (words->english)
        g_array_append_val(words->overlaid, text);
    return true;
}

bool words_overlay(Words *words, char *text, const char *name, Context *context)
{
    words->this_file = keep(words, name);
    g_hash_table_remove_all(words->in_this_file);
    g_ptr_array_set_size(words->retired, 0);
    bool good = keyfile_parse(text, name, read_line, words, context);
    g_autofree char *retired = text_join(words->retired);
    if (words->retired->len)
        warn(at_file(context, name),
             "these lines are no longer used: %s" REMEDY "you may remove them", retired);
    return good;
}

static bool read_file(Words *words, const char *path, Context *context)
{
    g_autofree char *text = text_read(path, LIMIT_TYPED_FILE_BYTES, NULL, context);
    return text && words_overlay(words, text, path, context);
}

/* "de", "DE" and "de-AT" all find de.txt. */
static char *find_language(const char *language, Context *context)
{
    if (strpbrk(language, "./"))
        return g_strdup(language);
    g_auto(GStrv) codes = data_list("templates/languages", ".txt", context);
    if (!codes)
        return NULL;
    g_autofree char *base = g_strndup(language, strcspn(language, "-_"));
    g_autofree char *whole = g_strdelimit(g_strdup(language), "_", '-');
    int found = text_find(whole, (const char *const *)codes);
    found = found >= 0 ? found : text_find(base, (const char *const *)codes);
    g_autofree char *all = g_strjoinv(", ", codes);
    if (found >= 0) {
        g_autofree char *file = g_strdup_printf("templates/languages/%s.txt", codes[found]);
        return data_path(file, context);
    }
    g_autofree char *excerpt = text_excerpt(language);
    fail_input(context,
               "there is no language \"%s\"" REMEDY "use one of %s, or the path of a language file",
               excerpt, all);
    return NULL;
}

static void warn_of_missing(const Words *words, const char *path, Context *context)
{
    g_autoptr(GPtrArray) keys = words_keys(words, "");
    g_autoptr(GString) named = g_string_new("");
    int missing = 0;
    for (guint i = 0; i < keys->len; i++)
        if (!g_hash_table_contains(words->in_this_file, keys->pdata[i]) &&
            ++missing <= MISSING_KEYS_NAMED)
            g_string_append_printf(named, "%s%s", named->len ? ", " : "", (char *)keys->pdata[i]);
    if (missing)
        warn(at_file(context, path), "English stands in for %d missing line%s: %s%s", missing,
             text_plural(missing), named->str, missing > MISSING_KEYS_NAMED ? ", …" : "");
}

/* English stands behind every language, so it must be whole. */
static bool read_english(Words *words, const char *path, Context *context)
{
    if (!read_file(words, path, context))
        return false;
    bool whole = true;
    for (size_t i = 0; i < G_N_ELEMENTS(needed_keys); i++)
        if (!g_hash_table_contains(words->lines, needed_keys[i]))
            whole =
                fail(at_file(context, path),
                     "the line \"%s\" is missing" REMEDY "install kropki again", needed_keys[i]);
    words->english = words->lines;
    words->lines = g_hash_table_new(g_str_hash, g_str_equal);
    return whole;
}

static bool read_language(Words *words, const char *language, const char *english, Context *context)
{
    g_autofree char *path = find_language(language, context);
    if (!path || (strcmp(path, english) != 0 && !read_file(words, path, context)))
        return false;
    if (!g_str_has_prefix(words_line(words, "code"), "en-")) /* which has only what differs */
        warn_of_missing(words, path, context);
    return true;
}

Words *words_load(const WordsRequest *request, Context *context)
{
    g_autoptr(Words) words = g_new0(Words, 1);
    words->strings = g_string_chunk_new(1 << 14);
    words->lines = g_hash_table_new(g_str_hash, g_str_equal);
    words->in_this_file = g_hash_table_new(g_str_hash, g_str_equal);
    words->retired = g_ptr_array_new();
    words->overlaid = g_array_new(false, false, sizeof(UserText));
    g_autofree char *english = data_path("templates/languages/en.txt", context);
    if (!english || !read_english(words, english, context))
        return NULL;
    bool good = read_language(words, request->language, english,
                              at_origin(context, request->language_origin));
    if (request->wording)
        good &= read_file(words, request->wording, at_origin(context, request->wording_origin));
    words->symbols.origin = request->symbols_origin;
    good &= !request->symbols || symbols_parse(request->symbols, &words->symbols, context);
    return good ? g_steal_pointer(&words) : NULL;
}

void words_free(Words *words)
{
    if (!words)
        return;
    g_clear_pointer(&words->english, g_hash_table_unref);
    g_hash_table_unref(words->lines);
    g_hash_table_unref(words->in_this_file);
    g_ptr_array_unref(words->retired);
    g_array_unref(words->overlaid);
    g_string_chunk_free(words->strings);
    g_free(words->twin);
    g_free(words);
}

Words *words_for_children(Words *words)
{
    if (!words->twin) {
        words->twin = g_memdup2(words, sizeof *words);
        words->twin->for_children = true;
        words->twin->twin = words;
    }
    return words->for_children ? words : words->twin;
}

Words *words_for_adults(Words *words)
{
    return words->for_children ? words->twin : words;
}

Words *words_with_names(const Words *words, const PlaceNames *names)
{
    Words *named = g_memdup2(words, sizeof *words);
    named->names = names;
    return named;
}

const PlaceNames *words_names(const Words *words)
{
    return words->names;
}

const GArray *words_overlaid(const Words *words)
{
    return words->overlaid;
}

/* NULL if the table has no such line. */
static const char *find_line(const Words *words, GHashTable *lines, const char *key)
{
    g_autofree char *childs_key = words->for_children ? g_strconcat("child-", key, NULL) : NULL;
    const char *line = childs_key ? g_hash_table_lookup(lines, childs_key) : NULL;
    return line ? line : g_hash_table_lookup(lines, key);
}

static const char *line_as_written(const Words *words, const char *key)
{
    const char *line = find_line(words, words->lines, key);
    return line ? line : find_line(words, words->english, key);
}

/* The line of `key` has pairs of whole words, as in "box: region, boxes: regions". */
static const char *swap_words(const Words *words, const char *key, const char *text)
{
    g_auto(GStrv) pairs = g_strsplit_set(line_as_written(words, key), ",:", -1);
    g_autoptr(GString) swapped = g_string_new("");
    while (*text) {
        const char *end = text + (*text == '{' ? strcspn(text, "}") : 0);
        while (g_unichar_isalpha(g_utf8_get_char(end)))
            end = g_utf8_next_char(end);
        end = end == text ? g_utf8_next_char(text) : end;
        g_autofree char *word = g_strndup(text, (gsize)(end - text));
        char **pair = pairs;
        while (pair[0] && pair[1] && strcmp(g_strstrip(pair[0]), word) != 0)
            pair += 2;
        g_string_append(swapped, pair[0] && pair[1] ? g_strstrip(pair[1]) : word);
        text = end;
    }
    return keep(words, swapped->str);
}

const char *words_line(const Words *words, const char *key)
{
    const char *line = line_as_written(words, key);
    g_assert(line); /* words_load() has seen to that */
    if (!words->symbols.count)
        return line;
    g_autofree char *own_key = g_strconcat("symbol-", key, NULL);
    const char *own = line_as_written(words, own_key);
    return own ? own : swap_words(words, "words-for-symbols", line);
}

const Symbols *words_symbols(const Words *words)
{
    return &words->symbols;
}

const char *words_of_kind(const Words *words, const Rules *rules, const char *text)
{
    return rules->boxes == BOXES_JIGSAW ? swap_words(words, "words-for-regions", text) : text;
}

bool words_have(const Words *words, const char *key)
{
    return find_line(words, words->lines, key) || g_str_has_prefix(words_line(words, "code"), "en");
}

const char *words_translate(const Words *words, const char *text)
{
    static const char *const prefixes[] = {"level-", "template-"};
    for (size_t i = 0; text && i < G_N_ELEMENTS(prefixes); i++) {
        g_autoptr(GPtrArray) keys = words_keys(words, prefixes[i]);
        for (guint j = 0; j < keys->len; j++)
            if (strcmp(text, g_hash_table_lookup(words->english, keys->pdata[j])) == 0)
                return words_line(words, keys->pdata[j]);
    }
    return text;
}

const char *words_named(const Words *words, const char *prefix, const char *name)
{
    g_autofree char *key = g_strconcat(prefix, name, NULL);
    return words_line(words, key);
}

const char *words_item(Words *words, const char *key, int index)
{
    g_auto(GStrv) items = g_strsplit(words_line(words, key), ",", -1);
    if ((guint)index >= g_strv_length(items)) {
        g_strfreev(items);
        items = g_strsplit(g_hash_table_lookup(words->english, key), ",", -1);
    }
    return keep(words, text_trim(items[index]));
}

GPtrArray *words_keys(const Words *words, const char *prefix)
{
    GPtrArray *keys = g_ptr_array_new();
    GHashTableIter iterator;
    g_hash_table_iter_init(&iterator, words->english);
    for (void *key = NULL; g_hash_table_iter_next(&iterator, &key, NULL);)
        if (g_str_has_prefix(key, prefix))
            g_ptr_array_add(keys, key);
    text_sort(keys);
    return keys;
}

void words_expand(const char *line, const char *const *pairs, GString *out)
{
    while (*line) {
        size_t plain = strcspn(line, "{"), length = strcspn(line + plain, "}");
        g_string_append_len(out, line, (gssize)plain);
        line += plain;
        for (const char *const *pair = pairs; *line && *pair; pair += 2)
            if (strlen(*pair) == length - 1 && strncmp(*pair, line + 1, length - 1) == 0)
                g_string_append(out, pair[1]);
        line += length + (line[length] == '}');
    }
}

const char *words_fill(Words *words, const char *key, const char *const *pairs)
{
    g_autoptr(GString) text = g_string_new("");
    words_expand(words_line(words, key), pairs, text);
    return keep(words, text->str);
}

const char *words_printf(Words *words, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = text_vprintf(format, arguments);
    va_end(arguments);
    return keep(words, text);
}

const char *words_number(Words *words, long long number)
{
    return words_printf(words, "%lld", number);
}

/* Spanish turns "o" into "u" before the sound of o, with which only "ocho" starts here. */
static bool needs_spanish_u(const Words *words, const char *item)
{
    return *item == '8' && strncmp(words_line(words, "code"), "es", strlen("es")) == 0;
}

const char *words_list(Words *words, const char *const *items, int count, const char *last)
{
    if (count < 2)
        return count ? keep(words, items[0]) : "–";
    g_autoptr(GString) others = g_string_new(items[0]);
    for (int i = 1; i < count - 1; i++)
        g_string_append_printf(others, ", %s", items[i]);
    g_autoptr(GString) line = g_string_new(words_line(words, last)), list = g_string_new("");
    if (needs_spanish_u(words, items[count - 1]))
        g_string_replace(line, " o {last}", " u {last}", 0);
    words_expand(line->str,
                 (const char *const[]){"others", others->str, "last", items[count - 1], NULL},
                 list);
    return keep(words, list->str);
}

const char *words_digit(Words *words, int digit)
{
    return keep(words, digit <= words->symbols.count ? words->symbols.texts[digit - 1]
                                                     : (char[]){digit_character(digit), '\0'});
}

const char *words_digits(Words *words, Digits digits, const char *last)
{
    const char *items[MAX_SIZE];
    int count = 0;
    FOR_EACH_DIGIT (digit, digits)
        items[count++] = words_digit(words, (int)digit);
    return words_list(words, items, count, last);
}
