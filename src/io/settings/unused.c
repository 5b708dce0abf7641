#include "io/settings/settings.h"

#include "base/text.h"
#include "engine/puzzle/variant.h"
#include "io/settings/layers.h"

static bool writes(const Settings *settings, const char *format)
{
    if (!(settings->top->scope & (FOR_DRAW | FOR_EXPLAIN)) || settings_yes(settings, KEY_ALL))
        return g_strv_contains((const char *const *)settings_value(settings, KEY_FORMATS)->texts,
                               format);
    const char *output = settings_text(settings, KEY_OUTPUT);
    g_autofree char *name = g_ascii_strdown(output ? output : "", -1);
    g_autofree char *ending = g_strconcat(".", format, NULL);
    return g_str_has_suffix(name, ending);
}

static const char *unless(bool met, const char *why)
{
    return met ? NULL : why;
}

/* The needs that turn on how a book is printed and bound. */
static const char *why_not_bound_so(const Settings *settings, Need need)
{
    bool screen = settings_is(settings, KEY_BINDING, "screen");
    bool cover =
        settings_yes(settings, KEY_COVER) || (screen && !settings_has(settings, KEY_COVER));
    bool own = settings_is(settings, KEY_COVER_DESIGN, "own");
    if (screen && need != NEEDS_COVER && need != NEEDS_PICTURE_DESIGN && need != NEEDS_OUR_FRONT)
        return "in a book for a screen";
    switch (need) {
    case NEEDS_PAPER:
        return NULL;
    case NEEDS_PRINTER:
        return unless(!settings_is(settings, KEY_PRINTER, "none"), "without a printer");
    case NEEDS_FOLDED_SHEETS:
        return unless(settings_is(settings, KEY_PRINTER, "offset") ||
                          settings_is(settings, KEY_IMPOSITION, "booklet"),
                      "unless `printer` is offset, or `imposition` is booklet");
    case NEEDS_PRICE_SHOWN:
        return unless(cover || settings_is(settings, KEY_PRINTER, "kdp"),
                      "without a cover, unless `printer` is kdp");
    case NEEDS_SPINE:
        if (settings_is(settings, KEY_BINDING, "coil"))
            return "on a coil binding";
        break;
    case NEEDS_PICTURE_DESIGN:
        if (settings_has(settings, KEY_COVER_DESIGN) &&
            !settings_is(settings, KEY_COVER_DESIGN, "picture") && !own)
            return "unless `cover-design` is picture or own";
        break;
    case NEEDS_OUR_FRONT:
        if (own)
            return "when `cover-design` is own: nothing is printed over your art";
        break;
    default:
        break;
    }
    return unless(cover, "without a cover");
}

bool settings_name_a_task(const Settings *settings)
{
    static const Key keys[] = {KEY_REPLACE, KEY_REMOVE, KEY_SWAP, KEY_ADD, KEY_FROM};
    bool any = settings_yes(settings, KEY_REDRAW) || settings_yes(settings, KEY_FRESH);
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        any |= settings_has_directly(settings, keys[i]);
    return any;
}

/* What ends the sentence "... has no effect", or NULL if the need is met. */
static const char *why_unmet(const Settings *settings, Need need)
{
    Scope job = settings->top->scope;
    bool outside = settings_has(settings, KEY_FROM), with = settings_has(settings, KEY_WITH);
    switch (need) {
    case NEEDS_NOTHING:
        break;
    case NEEDS_RECIPE:
        return unless(!outside, "beside `from`: each puzzle keeps its own rules and level");
    case NEEDS_DEALING:
        return unless(!outside || (settings_has(settings, KEY_REPLACE) && !with),
                      "beside `from`: no puzzle is dealt");
    case NEEDS_OUTSIDE:
        return unless(outside || with || job & (FOR_CHECK | FOR_PLAY),
                      "without `from`: a dealt puzzle always has a level");
    case NEEDS_SAVED_PUZZLES:
        return unless(job != FOR_WORKSHEET,
                      "on a worksheet: its puzzles are new unless a seed is repeated");
    case NEEDS_REMOVAL:
        return unless(settings_has(settings, KEY_REMOVE), "without `remove`");
    case NEEDS_ONE_PUZZLES_TASK:
        return unless(settings_name_a_task(settings), "without a correction, `fresh` or `from`");
    case NEEDS_EMPTY_CELLS:
        return unless(!settings_yes(settings, KEY_ANSWER), "on an answer");
    case NEEDS_PAGES:
        return unless(job != FOR_EXPLAIN || writes(settings, "pdf"),
                      "unless `output` ends in .pdf");
    case NEEDS_TEXT:
        return unless(job != FOR_EXPLAIN || !writes(settings, "pdf"), "when `output` ends in .pdf");
    case NEEDS_WORDS:
        return unless(job != FOR_DRAW || settings_yes(settings, KEY_ALL),
                      "without `all`: a grid has no words");
    case NEEDS_PNG:
        return unless(writes(settings, "png"), "unless a PNG is written");
    case NEEDS_FILES:
        return unless(job != FOR_DRAW || settings_yes(settings, KEY_ALL),
                      "without `all`: the name in `output` sets the format");
    case NEEDS_CLASS_LIST:
        return unless(settings_has(settings, KEY_NAMES), "without a class list in `names`");
    case NEEDS_CLASS:
        return unless(settings_has(settings, KEY_NAMES) || settings_int(settings, KEY_PUPILS) > 1,
                      "on one sheet");
    case NEEDS_ANSWERS:
        return unless(
            !settings_is(settings, job == FOR_DAILY ? KEY_DAILY_ANSWERS : KEY_ANSWERS, "none"),
            "without answers");
    case NEEDS_ANSWER_FILE:
        return unless(settings_is(settings, KEY_DAILY_ANSWERS, "same"), "unless `answers` is same");
    case NEEDS_PRESS_FILE:
        return job == FOR_BOOK ? why_not_bound_so(settings, NEEDS_PRINTER)
                               : unless(writes(settings, "pdf"), "unless a PDF is written");
    case NEEDS_PAPER:
    case NEEDS_PRINTER:
    case NEEDS_FOLDED_SHEETS:
    case NEEDS_OUR_FRONT:
    case NEEDS_COVER:
    case NEEDS_BACK_COVER:
    case NEEDS_SPINE:
    case NEEDS_PICTURE_DESIGN:
    case NEEDS_PRICE_SHOWN:
        return why_not_bound_so(settings, need);
    }
    return NULL;
}

static const char *why_not_for(const VariantInfo *variant, Key key)
{
    switch (key) {
    case KEY_DOTS:
    case KEY_CLUES:
        return unless(variant->can_show_all, "unless `variant` is kropki, consecutive or xv");
    case KEY_ONE_TWO:
        return unless(variant->has_one_two, "unless `variant` is kropki");
    case KEY_OPERATIONS:
        return unless(variant->marks & OPERATIONS, "unless `variant` is calcudoku");
    default:
        return NULL;
    }
}

static const char *why_not_for_variant(const Settings *settings, Key key)
{
    Key variants = settings->top->scope == FOR_DAILY ? KEY_DAILY_VARIANT : KEY_VARIANT;
    const char *why = NULL;
    for (char **name = settings_value(settings, variants)->texts; *name; name++)
        if (!(why = why_not_for(&variant_table[text_find(*name, variant_names)], key)))
            break;
    /* A class list may name other variants. */
    return settings_refused(settings, variants) || settings_has(settings, KEY_NAMES) ? NULL : why;
}

static const char *why_idle(const Settings *settings, Key key)
{
    if (settings->top->scope == FOR_CHECK &&
        (setting_table[key].topic == TOPIC_LOOK || key == KEY_OUTPUT))
        return unless(settings_has(settings, KEY_ATTEMPT), "without `attempt`");
    const char *why = why_unmet(settings, setting_table[key].needs);
    if (!why && key == KEY_GIVENS && settings_has(settings, KEY_PATTERN) &&
        !settings_is(settings, KEY_PATTERN, "none"))
        return "beside `pattern`, which places them";
    return why ? why : why_not_for_variant(settings, key);
}

/* The name of the key that wins over this one, or NULL. That a flag wins over a file is no
 * surprise, so only a pair from one place counts. */
static const char *winner_over(const Settings *settings, Key key)
{
    for (const KeyPair *pair = key_pairs; pair < key_pairs + KEY_PAIR_COUNT; pair++) {
        bool one_is_flag = settings_has_directly(settings, pair->one);
        if (key == pair->list && one_is_flag && settings_has_directly(settings, pair->list))
            return setting_table[pair->one].name;
        if (key == pair->one && !one_is_flag && settings_has_here(settings, pair->list))
            return setting_table[pair->list].name;
    }
    return NULL;
}

/* A key at the top of a book must reach one section at least. Only `avoid` holds for all,
 * whatever the sections say, and a page's `title` is not that of its puzzles. */
static const char *why_unused(const Settings *settings, Key key)
{
    const Setting *setting = &setting_table[key];
    int sections = settings_section_count(settings);
    if (sections == 0 || !(setting->scopes & section_scope(settings->scope)) || key == KEY_AVOID ||
        key == KEY_TITLE)
        return why_idle(settings, key);
    const char *why = "here: every section has its own";
    for (int i = 0; why && i < sections; i++) {
        const Settings *section = settings_section(settings, i);
        if (settings_has_directly(settings, key) || !settings_has_here(section, key))
            why = why_idle(section, key);
    }
    return why;
}

static void warn_of_key(const Settings *settings, Key key, Context *context)
{
    bool asks_nothing = setting_table[key].type == TYPE_YES_NO && !settings_yes(settings, key);
    asks_nothing |= key == KEY_PRINTER && settings_is(settings, key, "none");
    if (asks_nothing)
        return;
    const char *name = setting_table[key].name, *why = why_unused(settings, key),
               *winner = winner_over(settings, key);
    Context *here = at_origin(context, settings_origin(settings, key));
    if (why)
        warn(here, "%s has no effect %s", name, why);
    else if (winner)
        warn(here, "%s has no effect beside %s", name, winner);
}

void settings_warn_of_unused(const Settings *settings, Context *context)
{
    for (Key key = 0; key < SETTING_COUNT; key++) {
        bool direct = settings_has_directly(settings, key);
        bool is_in_file = !settings->direct[key] && !settings->is_sample && !settings->is_recalled;
        if (direct || (is_in_file && settings_has_here(settings, key)))
            warn_of_key(settings, key, context);
        for (int i = 0; is_in_file && i < settings_section_count(settings); i++)
            if (settings_has_here(settings_section(settings, i), key))
                warn_of_key(settings_section(settings, i), key, context);
    }
}
