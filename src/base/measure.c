#include "base/measure.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

#define PICA 12
#define DECIMAL "(\\d+(?:[.,]\\d+)?|[.,]\\d+)"
#define UNIT "([a-z\"″”]*)\\.?"
#define TIMES "\\s*(?:x|×|\\*|by)\\s*"

/* The groups of a pattern that matches the whole text, or NULL. */
static char **match(const char *pattern, const char *text)
{
    g_autofree char *whole = g_strconcat("^(?:", pattern, ")$", NULL);
    g_autoptr(GRegex) regex = g_regex_new(whole, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    return g_regex_match(regex, text, 0, &found) ? g_match_info_fetch_all(found) : NULL;
}

static double decimal(char *text)
{
    return g_ascii_strtod(g_strdelimit(text, ",", '.'), NULL);
}

/* A number too large to hold comes out as one that is merely too large for any setting. */
bool parse_whole_number(const char *text, int64_t *number, Context *context)
{
    g_auto(GStrv) parts =
        match("\\+?([0-9]{1,30}|[0-9]{1,3}(?:[,_'\\s][0-9]{3})+)(?:[.,]00?)?", text);
    if (!parts)
        return fail_input(context, "write a whole number, in digits alone");
    *number = 0;
    for (const char *c = parts[1]; *c; c++)
        if (g_ascii_isdigit(*c))
            *number = MIN(*number, INT64_MAX / 100) * 10 + (*c - '0');
    return true;
}

int parse_yes_no(const char *text)
{
    static const char *const words[] = {"no", "yes", "false", "true", "off", "on",
                                        "n",  "y",   "0",     "1",    NULL};
    int found = text_find(text, words);
    return found < 0 ? -1 : found % 2;
}

bool parse_decimal(const char *text, double *number, Context *context)
{
    g_auto(GStrv) parts = match(DECIMAL "\\s*%?", text);
    if (!parts)
        return fail_input(context, "write a number with no unit, as in 1.5");
    *number = decimal(parts[1]);
    return true;
}

bool parse_grid_size(const char *text, int64_t *size, Context *context)
{
    g_auto(GStrv) parts = match("([0-9]+)" TIMES "([0-9]+)", text);
    if (parts && strcmp(parts[1], parts[2]) != 0)
        return fail_input(context, "a grid is square" REMEDY "write one number, from 4 to 9");
    return parse_whole_number(parts ? parts[1] : text, size, context);
}

static bool apply_unit(char *number, const char *unit, double *points, Context *context)
{
    static const struct {
        const char *name;
        double points;
    } units[] = {{"mm", MM},       {"cm", 10 * MM}, {"in", INCH}, {"inch", INCH},
                 {"inches", INCH}, {"\"", INCH},    {"″", INCH},  {"”", INCH},
                 {"pt", 1},        {"points", 1},   {"pc", PICA}, {"picas", PICA}};
    for (size_t i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strcasecmp(unit, units[i].name) == 0) {
            *points = decimal(number) * units[i].points;
            return true;
        }
    return fail_input(context, "a length needs a unit: mm, cm, in, pt or pc");
}

bool parse_length(const char *text, double *points, Context *context)
{
    g_auto(GStrv) picas = match("(\\d*)p" DECIMAL "?", text); /* picas and points, as in 22p9 */
    if (picas && strlen(text) > 1) {
        *points = PICA * decimal(picas[1]) + (picas[2] ? decimal(picas[2]) : 0);
        return true;
    }
    g_auto(GStrv) parts = match(DECIMAL "\\s*" UNIT, text);
    if (!parts)
        return fail_input(context, "write a number and a unit (mm, cm, in, pt or pc), as in 85mm");
    return apply_unit(parts[1], parts[2] ? parts[2] : "", points, context);
}

bool parse_paper(const char *text, PaperSize *paper, Context *context)
{
    static const char *const named[][2] = {{"a3", "297x420mm"},       {"a4", "210x297mm"},
                                           {"a5", "148x210mm"},       {"a6", "105x148mm"},
                                           {"b5", "176x250mm"},       {"letter", "8.5x11in"},
                                           {"us-letter", "8.5x11in"}, {"legal", "8.5x14in"}};
    g_auto(GStrv) turned = match("([^\\s,]+?)[\\s,-]+landscape", text);
    if (turned) {
        bool good = parse_paper(turned[1], paper, context);
        *paper = (PaperSize){MAX(paper->width, paper->height), MIN(paper->width, paper->height)};
        return good;
    }
    g_autofree char *key = text_to_key(text);
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (strcmp(key, named[i][0]) == 0)
            text = named[i][1];
    g_auto(GStrv) parts = match(DECIMAL "\\s*" UNIT TIMES DECIMAL "\\s*" UNIT, text);
    if (!parts)
        return fail_input(context, "use a3, a4, a5, a6, b5, letter or legal, or a width and height "
                                   "with a unit, as in 6x9in");
    const char *unit = parts[4] ? parts[4] : "";
    return apply_unit(parts[1], *parts[2] ? parts[2] : unit, &paper->width, context) &&
           apply_unit(parts[3], unit, &paper->height, context);
}

bool parse_price(const char *text, Price *price, Context *context)
{
    static const char *const signs[][2] = {{"$", "USD"},  {"US$", "USD"}, {"£", "GBP"},
                                           {"€", "EUR"},  {"C$", "CAD"},  {"CA$", "CAD"},
                                           {"A$", "AUD"}, {"AU$", "AUD"}, {"ZŁ", "PLN"}};
    g_auto(GStrv) parts =
        match("([^\\s0-9.,]*)\\s*([0-9]{1,5}(?:[.,][0-9]{1,2})?)\\s*([^\\s0-9.,]*)()", text);
    g_autofree char *currency = parts && !*parts[1] != !*parts[3]
                                    ? g_utf8_strup(*parts[1] ? parts[1] : parts[3], -1)
                                    : NULL;
    const char *code = currency;
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++)
        code = g_strcmp0(currency, signs[i][0]) == 0 ? signs[i][1] : code;
    if (!code || strlen(code) != 3 || strspn(code, G_CSET_A_2_Z) != 3)
        return fail_input(context, "write an amount and its currency, as in 12.99 USD or £7.99");
    *price = (Price){.cents = (int)lround(decimal(parts[2]) * 100)};
    g_strlcpy(price->currency, code, sizeof price->currency);
    return price->cents > 0 || fail_input(context, "give more than nothing, or leave it out");
}

#define INK "[cmyk]?\\s*=?\\s*([0-9]{1,3})\\s*%?"
#define AND "\\s*[,/;\\s]\\s*"

bool parse_colour(const char *text, uint8_t inks[4], Context *context)
{
    static const char *const named[][2] = {{"blue", "100,72,0,32"},  {"teal", "90,22,45,18"},
                                           {"green", "85,22,90,22"}, {"yellow", "0,16,95,0"},
                                           {"orange", "0,66,100,4"}, {"red", "8,98,88,14"},
                                           {"plum", "58,95,20,24"},  {"black", "40,30,30,100"}};
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (g_ascii_strcasecmp(text, named[i][0]) == 0)
            text = named[i][1];
    g_auto(GStrv) parts = match(INK AND INK AND INK AND INK, text);
    double total = 0;
    bool good = parts != NULL;
    for (int i = 0; good && i < 4; i++) {
        double percent = decimal(parts[i + 1]);
        total += percent;
        good = percent <= 100;
        inks[i] = good ? (uint8_t)percent : 0;
    }
    if (!good)
        return fail_input(context,
                          "give cyan, magenta, yellow and black from 0 to 100, as in 100,72,0,32, "
                          "or use blue, teal, green, yellow, orange, red, plum or black");
    return total <= MOST_INK_PERCENT ||
           fail_input(context,
                      "that is %.0f%% ink in all, and printers take %d%% at most" REMEDY
                      "lighten it",
                      total, MOST_INK_PERCENT);
}
