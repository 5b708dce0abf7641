#include "io/settings/value.h"

#include "base/address.h"
#include "base/limits.h"
#include "base/text.h"
#include "engine/puzzle/rules.h"
#include "engine/puzzle/variant.h"
#include "io/words/symbols.h"

#include <string.h>

enum { LONGEST_URL = 200, LONGEST_PATTERN = 120 };

/* People write "Killer Sudoku", "Sudoku XV" and "GreaterThan". Gives the variant, or -1. */
static int find_variant(const char *key)
{
    static const char *const spellings[VARIANT_MIXED] = {
        [VARIANT_SUDOKU] = "classic|plain", [VARIANT_GREATER_THAN] = "greaterthan|inequality",
        [VARIANT_THERMO] = "thermometers?", [VARIANT_JIGSAW] = "irregular|squiggly",
        [VARIANT_DIAGONAL] = "x|diagonals", [VARIANT_CALCUDOKU] = "calcdoku|mathdoku|keen|ken-?ken",
    };
    for (Variant variant = 0; variant < VARIANT_MIXED; variant++) {
        const char *name = variant_names[variant];
        g_autofree char *pattern = g_strdup_printf("^(sudoku-?)?(%s|%s)(-?sudoku)?$", name,
                                                   spellings[variant] ? spellings[variant] : name);
        if (g_regex_match_simple(pattern, key, 0, 0))
            return (int)variant;
    }
    return -1;
}

/* NULL unless the text is a mistake that has a remedy of its own. */
static const char *variant_remedy(const Setting *setting, const char *key)
{
    if (strstr(key, "jigsaw") && !strpbrk(key, ",;"))
        return "give the other variant, with `boxes = jigsaw`";
    if (strstr(key, "diagonal") && !strpbrk(key, ",;"))
        return "give the other variant, with `diagonals = yes`";
    int named = 0;
    for (const char *const *name = variant_names; *name; name++)
        named += strstr(key, *name) != NULL;
    if (named > 1 + (strstr(key, "sudoku") && !strpbrk(key, ",;")))
        return setting->list ? "put commas between the variants"
                             : "give one variant; a book takes a [section] for each";
    return strstr(key, "futoshiki") ? "use `variant = greater-than` with `boxes = no`" : NULL;
}

/* The choice as the table spells it, or NULL. */
static const char *parse_choice(const Setting *setting, const char *text, Context *context)
{
    g_autofree char *key = text_to_key(text);
    bool is_variant = setting->choices == variant_names;
    int found = is_variant ? find_variant(key) : text_find(key, setting->choices);
    if (found < 0 && setting_is_switch(setting))
        found = parse_yes_no(text);
    if (found >= 0)
        return setting->choices[found];
    g_autofree char *all = g_strjoinv(", ", (char **)setting->choices);
    const char *nearest = text_nearest(key, setting->choices);
    const char *remedy = is_variant ? variant_remedy(setting, key) : NULL;
    if (remedy)
        fail_input(context, "%s", remedy);
    else if (nearest)
        fail_input(context, "did you mean %s? Allowed: %s", nearest, all);
    else
        fail_input(context, "use one of %s", all);
    return NULL;
}

static bool check_isbn(const char *text, Context *context)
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
        return fail_input(context,
                          "an ISBN has 13 digits and starts 978 or 979 (or has 10, if old)");
    int sum = 0, modulus = count == 13 ? 10 : 11;
    for (int i = 0; i < count - 1; i++)
        sum += digits[i] * (count == 13 ? 1 + 2 * (i % 2) : 10 - i);
    int check = (modulus - sum % modulus) % modulus;
    return check == digits[count - 1] ||
           fail_input(context,
                      "the check digit would be %c, so a digit is mistyped" REMEDY
                      "compare it with the ISBN that you were given",
                      "0123456789X"[check]);
}

static bool check_url(const char *text, Context *context)
{
    return (strlen(text) <= LONGEST_URL &&
            g_regex_match_simple("^https?://[!-\"$-~]+$", text, G_REGEX_CASELESS, 0)) ||
           fail_input(context,
                      "give an address that starts https://, in up to %d plain characters with no "
                      "space or #",
                      LONGEST_URL);
}

/* A PDF/X file may name a printing condition without holding its profile only if the name is in the
 * ICC's registry of CMYK characterization data. */
static bool check_condition(const char *text, Context *context)
{
    static const char registered[] =
        "^(CGATS TR ?00[12356]|CGATS21-2-CRPC[1-7]|FOGRA(2[7-9]|[34][0-9]|5[0-4])|IFRA(26|30)|"
        "JC20010[34]|JCN2002|JCW2003|EUROSB[12]04)$";
    return g_regex_match_simple(registered, text, G_REGEX_CASELESS | G_REGEX_RAW, 0) ||
           fail_input(
               context,
               "it is not a name that we know from the ICC's characterization registry" REMEDY
               "give the registered name that the profile is based on, such as CGATS TR 001 "
               "(SWOP), CGATS TR 006 (GRACoL), FOGRA39 (ISO Coated v2), FOGRA51 (PSO Coated "
               "v3), FOGRA52 (PSO Uncoated v3) or IFRA26 (newsprint)");
}

static bool matches(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, 0, 0);
}

/* Every name that it gives is a plain file's on any system, and no spreadsheet's formula. */
static bool check_name_pattern(const char *text, Context *context)
{
    if (matches("[/\\\\]|\\.\\.", text))
        return fail_input(context, "a name cannot lead to another folder" REMEDY
                                   "leave out slashes and \"..\"; `output` sets the folder");
    if (!matches("^([^{}]|\\{(date|number|level|weekday)\\})*$", text))
        return fail_input(context,
                          "between braces, use only {date}, {number}, {level} or {weekday}");
    if (!matches("\\{(date|number)\\}", text))
        return fail_input(context,
                          "two issues would get one name" REMEDY "put {date} or {number} in it");
    if (matches("[:*?\"<>|\\p{C}\\p{Zl}\\p{Zp}]", text))
        return fail_input(context, "not every system takes such a name" REMEDY
                                   "leave out : * ? \" < > | and invisible characters");
    if (matches("^[^\\p{L}\\p{N}{_]|\\.$", text))
        return fail_input(context, "start it with a letter, a digit or {, and end it with no dot");
    return strlen(text) <= LONGEST_PATTERN ||
           fail_input(context, "it is over the limit of %d bytes" REMEDY "shorten it",
                      LONGEST_PATTERN);
}

static bool parse_cell(const char *text, Meaning *meaning, Context *context)
{
    if (!g_regex_match_simple("^r[1-9]c[1-9]$", text, G_REGEX_CASELESS, 0))
        return fail_input(context, "name a cell by its row and column, as in r3c4");
    meaning->cell.row = text[1] - '0';
    meaning->cell.column = text[3] - '0';
    return true;
}

/* A shell takes a # for a comment, so it may be left out. The names are those of a cover's colours.
 */
static bool parse_screen_colour(const char *text, uint32_t *rgb, Context *context)
{
    static const char *const named[][2] = {
        {"blue", "12408a"},   {"teal", "00787c"}, {"green", "1d7640"}, {"yellow", "ffd41f"},
        {"orange", "ea7220"}, {"red", "c0202b"},  {"plum", "6a2864"},  {"black", "111111"}};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (g_ascii_strcasecmp(text, named[i][0]) == 0)
            text = named[i][1];
    if (!matches("^#?([[:xdigit:]]{3}){1,2}\\z", text))
        return fail_input(context, "write it as a web page does, such as #c8102e, or use blue, "
                                   "teal, green, yellow, orange, red, plum or black");
    text += *text == '#';
    *rgb = 0;
    for (size_t i = 0; i < 6; i++)
        *rgb = *rgb << 4 | (uint32_t)g_ascii_xdigit_value(text[i * strlen(text) / 6]);
    return true;
}

/* 0 if the text has anything but their signs. */
static Marks parse_operations(const char *text)
{
    Marks marks = 0;
    while (*(text += strspn(text, " ,;")) && !marks_have(marks, MARK_UNKNOWN))
        marks |= MARK_BIT(operation_read(&text));
    return marks_have(marks, MARK_UNKNOWN) ? 0 : marks;
}

static bool check_range(const Setting *setting, double number, Context *context)
{
    if (!setting->most || (number >= setting->least && number <= setting->most))
        return true;
    if (setting->type == TYPE_NUMBER || setting->type == TYPE_SIZE)
        return fail_input(context, "use a number from %.0f to %.0f", setting->least, setting->most);
    if (setting->most < 10)
        return fail_input(context, "use %gpt to %gpt", setting->least, setting->most);
    return fail_input(context, "use a length from %.3gmm to %.0fmm", setting->least / MM,
                      setting->most / MM - 0.5);
}

static bool parse_meaning(const Setting *setting, const char *text, Meaning *meaning,
                          Context *context)
{
    switch (setting->type) {
    case TYPE_YES_NO:
        meaning->yes = parse_yes_no(text) == 1;
        return parse_yes_no(text) >= 0 || fail_input(context, "use yes or no");
    case TYPE_CHOICE:
        return parse_choice(setting, text, context) != NULL;
    case TYPE_NUMBER:
        return parse_whole_number(text, &meaning->number, context) &&
               check_range(setting, (double)meaning->number, context);
    case TYPE_SIZE:
        return parse_grid_size(text, &meaning->number, context) &&
               check_range(setting, (double)meaning->number, context);
    case TYPE_LENGTH:
        return parse_length(text, &meaning->length, context) &&
               check_range(setting, meaning->length, context);
    case TYPE_PAPER:
        return parse_paper(text, &meaning->paper, context) &&
               check_range(setting, meaning->paper.width, context) &&
               check_range(setting, meaning->paper.height, context);
    case TYPE_DATE:
        return parse_date(text, &meaning->day, context);
    case TYPE_DAY_RANGE:
        return parse_day_range(text, &meaning->days, context);
    case TYPE_SELECTION:
        return parse_selection(text, &meaning->selection, context);
    case TYPE_CELL:
        return parse_cell(text, meaning, context);
    case TYPE_COLOUR:
        return parse_colour(text, meaning->inks, context);
    case TYPE_SCREEN_COLOUR:
        return parse_screen_colour(text, &meaning->rgb, context);
    case TYPE_ISBN:
        return check_isbn(text, context);
    case TYPE_PRICE:
        return parse_price(text, &meaning->price, context);
    case TYPE_CONDITION:
        return check_condition(text, context);
    case TYPE_URL:
        return check_url(text, context);
    case TYPE_NAME_PATTERN:
        return check_name_pattern(text, context);
    case TYPE_OPERATIONS:
        meaning->number = parse_operations(text);
        return meaning->number || fail_input(context, "give one or more of the signs + - * /");
    case TYPE_SYMBOLS:
        return symbols_parse(text, &(Symbols){0}, context);
    default:
        return true;
    }
}

/* The parsers above know only what a text should be like. Here that becomes the remedy, under a
 * message that says which setting is wrong. */
static bool refuse_item(const Setting *setting, const char *text, Context *context)
{
    g_autoptr(Context) parsing = context_new(NULL, NULL);
    parse_meaning(setting, text, &(Meaning){0}, parsing);
    const Diagnostic *why = context_diagnostic(parsing, 0);
    g_autofree char *excerpt = text_excerpt(text);
    if (why->remedy)
        return fail_input(context, "%s cannot be \"%s\": %s" REMEDY "%s", setting->name, excerpt,
                          why->message, why->remedy);
    return fail_input(context, "%s cannot be \"%s\"" REMEDY "%s", setting->name, excerpt,
                      why->message);
}

bool value_is_bundled(Key key, const char *text)
{
    return (key == KEY_LANGUAGE || key == KEY_FONT || key == KEY_THEME || key == KEY_PATTERN) &&
           !strpbrk(text, "./\\");
}

bool value_is_file(Key key, const char *text)
{
    if (key == KEY_BLURB)
        return g_regex_match_simple("\\.(md|markdown)$", text, G_REGEX_CASELESS, 0);
    return setting_table[key].type == TYPE_PATH && !value_is_bundled(key, text);
}

/* A path written on Windows works too: where there is no such file, backslashes become slashes. */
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

/* Takes `text`. */
static void append_item(Value *value, char *text, Meaning meaning)
{
    value->count++;
    value->texts = g_renew(char *, value->texts, value->count + 1);
    value->meanings = g_renew(Meaning, value->meanings, value->count);
    value->texts[value->count - 1] = text;
    value->texts[value->count] = NULL;
    value->meanings[value->count - 1] = meaning;
}

static bool add_item(Value *value, Key key, char *text, const char *folder, Context *context)
{
    const Setting *setting = &setting_table[key];
    if (setting->type == TYPE_ISBN && g_ascii_strncasecmp(text, "isbn", 4) == 0)
        text += 4 + strspn(text + 4, ": ");
    Meaning meaning = {0};
    if (!parse_meaning(setting, text, &meaning, NULL))
        return refuse_item(setting, text, context);

    if (value_is_file(key, text))
        append_item(value, resolve_path(text, folder), meaning);
    else if (setting->type == TYPE_CHOICE)
        append_item(value, g_strdup(parse_choice(setting, text, NULL)), meaning);
    else if (setting->type == TYPE_OPERATIONS)
        append_item(value, g_strdup(operations_text((Marks)meaning.number).text), meaning);
    else if (setting->type == TYPE_CONDITION || setting->type == TYPE_PRICE)
        append_item(value, g_ascii_strup(text, -1), meaning);
    else
        append_item(value, g_utf8_normalize(text, -1, G_NORMALIZE_NFC), meaning);
    return true;
}

/* Words may be parted by spaces or semicolons too, but a variant's name may have a space in it. A
 * path with a comma in it goes in quotes. */
static char **split_list(const Setting *setting, const char *text, const char *folder)
{
    if (setting->type == TYPE_CHOICE && setting->choices != variant_names && !setting->by_week)
        return g_regex_split_simple("[,;\\s]+", text, 0, 0);
    if (setting->type != TYPE_PATH)
        return g_strsplit_set(text, ",;", -1);
    g_autofree char *whole = resolve_path(text, folder);
    if (g_file_test(whole, G_FILE_TEST_EXISTS))
        return g_strdupv((char *[]){(char *)text, NULL});
    return g_regex_split_simple("\"[^\"]*\"(*SKIP)(*FAIL)|,", text, 0, 0);
}

/* The letters of one set of symbols may have commas between them too. */
static bool names_weeks(const Setting *setting, const char *text)
{
    return setting->by_week && strpbrk(text, ",;") &&
           (setting->type != TYPE_SYMBOLS || !matches("^\\s*\\X\\s*,", text));
}

static bool add_items(Value *value, Key key, char *text, const char *folder, Context *context)
{
    const Setting *setting = &setting_table[key];
    if (!setting->list && !names_weeks(setting, text))
        return add_item(value, key, text, folder, context);
    g_auto(GStrv) items = split_list(setting, text, folder);
    bool good = true;
    for (char **item = items; *item; item++) {
        char *bare = text_unquote(*item);
        if (*bare)
            good &= add_item(value, key, bare, folder, context);
    }
    return good && (value->count > 0 ||
                    fail_input(context, "%s has no value" REMEDY "give one, or leave it out",
                               setting->name));
}

Value *value_parse(Key key, const char *text, const char *folder, Context *context)
{
    const Setting *setting = &setting_table[key];
    if (!setting->list && g_utf8_strlen(text, -1) > LIMIT_VALUE_CHARACTERS) {
        fail_input(context, "%s is over the limit of %d characters" REMEDY "shorten it",
                   setting->name, LIMIT_VALUE_CHARACTERS);
        return NULL;
    }
    Value *value = g_new0(Value, 1);

    g_autofree char *copy = g_strdup(text);
    if (!add_items(value, key, text_trim(copy), folder, context))
        g_clear_pointer(&value, value_free);
    return value;
}

bool value_suits(Key key, const Value *value, Scope scope, Context *context)
{
    const Setting *setting = &setting_table[key];
    return setting->list || value->count == 1 || scope == FOR_WORKSHEET ||
           fail_input(context, "%s takes one value here" REMEDY "%s", setting->name,
                      scope == FOR_BOOK ? "give one; a book takes a [section] for each"
                      : scope == FOR_DAILY && key == KEY_SIZE ? "give the list as `sizes`"
                                                              : "give one");
}

Value *value_of_items(Key key, char **items, Context *context)
{
    Value *value = g_new0(Value, 1);
    for (; value && *items; items++)
        if (!add_item(value, key, *items, NULL, context))
            g_clear_pointer(&value, value_free);
    return value;
}

void value_extend(Value *list, Value *more)
{
    for (int i = 0; i < more->count; i++)
        append_item(list, g_strdup(more->texts[i]), more->meanings[i]);
    value_free(more);
}

void value_free(Value *value)
{
    if (!value)
        return;
    g_strfreev(value->texts);
    g_free(value->meanings);
    g_free(value);
}
