#include "io/settings/value.h"

#include "base/date.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/units.h"
#include "io/formats/link.h"
#include "io/settings/measure.h"

#include <string.h>

enum { LONGEST_URL = 200 };

int parse_yes_no(const char *text)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on",
                                        "n",  "y",   "0",     "1",    NULL};
    int found = text_find(text, words);
    return found < 0 ? -1 : found % 2;
}

static bool parse_choice(const Setting *setting, const char *text, double *number, GError **error)
{
    g_autofree char *key = text_to_key(text);
    *number = text_find(key, setting->choices);
    if (*number >= 0)
        return true;
    g_autofree char *all = g_strjoinv(", ", (char **)setting->choices);
    const char *nearest = text_nearest(key, setting->choices);
    return nearest ? fail_input(error, "did you mean %s? Allowed: %s", nearest, all)
                   : fail_input(error, "use one of %s", all);
}

static bool check_isbn(const char *text, GError **error)
{
    int digits[13], count = 0;
    for (; *text && count >= 0; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        bool ten = count == 9 && g_unichar_toupper(c) == 'X' && !text[1];
        if ((ten || g_ascii_isdigit(*text)) && count < 13)
            digits[count++] = ten ? 10 : *text - '0';
        else if (!g_unichar_isspace(c) && g_unichar_type(c) != G_UNICODE_DASH_PUNCTUATION)
            count = -1;
    }
    if (count != 10 && !(count == 13 && digits[0] == 9 && digits[1] == 7 && digits[2] >= 8))
        return fail_input(error, "an ISBN has 13 digits and starts 978 or 979 (or has 10, if old)");
    int sum = 0, modulus = count == 13 ? 10 : 11;
    for (int i = 0; i < count - 1; i++)
        sum += digits[i] * (count == 13 ? 1 + 2 * (i % 2) : 10 - i);
    int check = (modulus - sum % modulus) % modulus;
    return check == digits[count - 1] ||
           fail_input(error,
                      "the check digit would be %c, so a digit is mistyped; compare it with "
                      "the ISBN that you were given",
                      "0123456789X"[check]);
}

static bool check_url(const char *text, GError **error)
{
    return (strlen(text) <= LONGEST_URL &&
            g_regex_match_simple("^https?://[!-\"$-~]+$", text, G_REGEX_CASELESS, 0)) ||
           fail_input(error,
                      "give an address that starts https://, in up to %d plain characters with no "
                      "space or #",
                      LONGEST_URL);
}

static bool check_range(const Setting *setting, double number, GError **error)
{
    if (!setting->most || (number >= setting->least && number <= setting->most))
        return true;
    if (setting->type == TYPE_NUMBER || setting->type == TYPE_SIZE)
        return fail_input(error, "use a number from %.0f to %.0f", setting->least, setting->most);
    if (setting->most < 10)
        return fail_input(error, "use %gpt to %gpt", setting->least, setting->most);
    return fail_input(error, "use a length from %.3gmm to %.0fmm", setting->least / MM,
                      setting->most / MM - 0.5);
}

/* Returns how many numbers the item has, or -1. */
static int parse_item(const Setting *setting, const char *text, double *numbers, GError **error)
{
    switch (setting->type) {
    case TYPE_YES_NO:
        numbers[0] = parse_yes_no(text);
        return numbers[0] >= 0 || fail_input(error, "use yes or no") ? 1 : -1;
    case TYPE_CHOICE:
        return parse_choice(setting, text, numbers, error) ? 1 : -1;
    case TYPE_NUMBER:
        return parse_whole_number(text, numbers, error) ? 1 : -1;
    case TYPE_SIZE:
        return parse_grid_size(text, numbers, error) ? 1 : -1;
    case TYPE_LENGTH:
        return parse_length(text, numbers, error) ? 1 : -1;
    case TYPE_PAPER:
        return parse_paper(text, numbers, error) ? 2 : -1;
    case TYPE_DATE:
        return parse_date(text, numbers, error) ? 1 : -1;
    case TYPE_SKIP:
        return parse_skip(text, numbers, error) ? 2 : -1;
    case TYPE_COLOUR:
        return parse_colour(text, numbers, error) ? 4 : -1;
    case TYPE_ISBN:
        return check_isbn(text, error) ? 0 : -1;
    case TYPE_URL:
        return check_url(text, error) ? 0 : -1;
    default:
        return 0;
    }
}

/* What is not a file here is left as it is: it may be a link, or a language's or font's name. */
static char *resolve_path(const char *text, const char *folder)
{
    if (!folder || g_path_is_absolute(text) || link_recognise(text))
        return g_strdup(text);
    if (g_str_has_prefix(text, "~/"))
        return g_build_filename(g_get_home_dir(), text + 2, NULL);
    char *path = g_build_filename(strcmp(folder, ".") ? folder : "", text, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        g_strdelimit(path + strlen(path) - MIN(strlen(path), strlen(text)), "\\", '/');
    return path;
}

static bool add_item(Value *value, Key key, char *text, const char *folder, GError **error)
{
    const Setting *setting = &setting_table[key];
    if (setting->type == TYPE_ISBN && g_ascii_strncasecmp(text, "isbn", 4) == 0)
        text += 4 + strspn(text + 4, ": ");
    double numbers[4] = {0};
    int count = parse_item(setting, text, numbers, error);
    for (int i = 0; i < count; i++)
        count = check_range(setting, numbers[i], error) ? count : -1;
    if (count < 0) {
        g_autofree char *excerpt = text_excerpt(text);
        g_prefix_error(error, "%s cannot be \"%s\": ", setting->name, excerpt);
        return false;
    }
    g_array_append_vals(value->numbers, numbers, (guint)count);
    bool is_name = (key == KEY_LANGUAGE || key == KEY_FONT) && !strpbrk(text, "./\\");
    g_ptr_array_add(value->items, setting->type == TYPE_PATH
                                      ? resolve_path(text, is_name ? NULL : folder)
                                      : g_utf8_normalize(text, -1, G_NORMALIZE_NFC));
    return true;
}

/* Words may be parted by spaces or semicolons too. A path with a comma in it goes in quotes. */
static char **split_list(const Setting *setting, const char *text, const char *folder)
{
    if (setting->type == TYPE_CHOICE)
        return g_regex_split_simple("[,;\\s]+", text, 0, 0);
    if (setting->type != TYPE_PATH)
        return g_strsplit_set(text, ",;", -1);
    g_autofree char *whole = resolve_path(text, folder);
    if (g_file_test(whole, G_FILE_TEST_EXISTS))
        return g_strdupv((char *[]){(char *)text, NULL});
    return g_regex_split_simple("\"[^\"]*\"(*SKIP)(*FAIL)|,", text, 0, 0);
}

static bool add_items(Value *value, Key key, char *text, const char *folder, GError **error)
{
    const Setting *setting = &setting_table[key];
    if (!setting->list)
        return add_item(value, key, text, folder, error);
    g_auto(GStrv) items = split_list(setting, text, folder);
    for (char **item = items; *item; item++) {
        char *bare = text_unquote(*item);
        if (*bare && !add_item(value, key, bare, folder, error))
            return false;
    }
    return value->items->len > 0 || fail_input(error, "%s needs a value", setting->name);
}

Value *value_parse(Key key, const char *text, const char *folder, GError **error)
{
    const Setting *setting = &setting_table[key];
    if (!setting->list && g_utf8_strlen(text, -1) > LIMIT_VALUE_CHARACTERS) {
        error_set(error, ERROR_INPUT, "%s is over the limit of %d characters; shorten it",
                  setting->name, LIMIT_VALUE_CHARACTERS);
        return NULL;
    }
    Value *value = g_new0(Value, 1);
    value->items = g_ptr_array_new_with_free_func(g_free);
    value->numbers = g_array_new(false, false, sizeof(double));
    g_autofree char *copy = g_strdup(text);
    if (!add_items(value, key, text_trim(copy), folder, error))
        g_clear_pointer(&value, value_free);
    return value;
}

void value_extend(Value *list, Value *more)
{
    g_array_append_vals(list->numbers, more->numbers->data, more->numbers->len);
    for (guint i = 0; i < more->items->len; i++)
        g_ptr_array_add(list->items, g_strdup(more->items->pdata[i]));
    value_free(more);
}

void value_free(Value *value)
{
    if (!value)
        return;
    g_free(value->origin);
    g_ptr_array_unref(value->items);
    g_array_unref(value->numbers);
    g_free(value);
}
