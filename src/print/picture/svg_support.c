/* The measure is librsvg 2.54, the oldest that kropki is built with. */
#include "print/picture/svg_support.h"

#include "base/text.h"

#include <string.h>

#define ELEMENTS                                                                                   \
    " a circle clipPath defs ellipse feBlend feColorMatrix feComponentTransfer feComposite "       \
    "feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight feFlood "                 \
    "feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology "     \
    "feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence filter g image "     \
    "line linearGradient marker mask path pattern polygon polyline radialGradient rect stop "      \
    "style svg switch symbol text tspan use "

#define FUNCTIONS                                                                                  \
    "url|rgba?|hsla?|matrix|translate[xy]?|scale[xy]?|rotate|skew[xy]?|rect|blur|brightness|"      \
    "contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia|not|nth-[a-z-]+"

#define PROPERTY "(?<![\\w-])"
#define UNLESS(properties, values)                                                                 \
    PROPERTY "(" properties ")\\s*:\\s*+(?!(?:" values "|inherit|initial|unset)\\s*(?:[;}!]|$))"

/* Each has one group, which is what a message names. */
static const char *const unsupported_css[] = {
    "(@[a-z-]+)",
    PROPERTY "(?!(?:" FUNCTIONS ")\\()([a-z][\\w-]*+\\()",
    "(url\\(\\s*+[\"']?+[^#\"')][^\"')]{0,30})",
    UNLESS("vector-effect|text-transform|text-shadow|backdrop-filter", "none"),
    UNLESS("animation(?:-name)?|translate|rotate|scale", "none"),
    UNLESS("dominant-baseline|alignment-baseline", "auto|alphabetic|baseline"),
    UNLESS("word-spacing", "normal|0[a-z]*"),
    UNLESS("transform-origin", "0[a-z%]* 0[a-z%]*"),
    UNLESS("transform-box", "view-box"),
    UNLESS("background(?:-color|-image)?",
           "none|transparent|white|#fff|#ffffff|rgb\\(255, ?255, ?255\\)"),
    "[;{]\\s*(d|r[xy]?|c?[xy])\\s*:",
    NULL};

/* Comments, fonts and the rules for a dark screen change nothing that is printed. */
static const char idle_css[] =
    "/\\*.*?\\*/|@font-face\\s*\\{[^}]*+\\}|@(?:charset|namespace)[^;]*+;"
    "|@import[^;\\n]*fonts\\.[^\\n]*?[\"')]\\s*;"
    "|@media\\s*\\(prefers-color-scheme:\\s*dark\\)\\s*(\\{(?:[^{}]++|(?1))*+\\})";

struct SvgSupport {
    GRegex *unsupported, *idle, *font_list, *serif;
};

static GRegex *compile(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
}

SvgSupport *svg_support_new(void)
{
    g_autofree char *unsupported = g_strjoinv("|", (char **)unsupported_css);
    SvgSupport support = {
        compile(unsupported), compile(idle_css),
        compile(PROPERTY
                "(font-family\\s*:|font\\s*:[^;}]*?\\d(?:px|pt|r?em|%)(?:/\\S+)?\\s)([^;}!]*+)"),
        compile("(?<!sans[ -])serif|times|georgia|garamond|baskerville|palatino|minion|caslon|"
                "cambria|bodoni|didot|literata")};
    return g_memdup2(&support, sizeof support);
}

void svg_support_free(SvgSupport *support)
{
    g_regex_unref(support->unsupported);
    g_regex_unref(support->idle);
    g_regex_unref(support->font_list);
    g_regex_unref(support->serif);
    g_free(support);
}

static bool is_among(const char *word, const char *words)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strstr(words, spaced) != NULL;
}

char *unsupported_element(const char *element)
{
    return is_among(element, ELEMENTS) ? NULL : g_strdup_printf("a <%.40s>", element);
}

static char *without_idle_rules(const SvgSupport *support, const char *css)
{
    char *rest = g_regex_replace_literal(support->idle, css, -1, 0, "", 0, NULL);
    return rest ? rest : g_strdup(css);
}

char *unsupported_style(const SvgSupport *support, const char *css)
{
    g_autofree char *rest = without_idle_rules(support, css);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(support->unsupported, rest, 0, &match))
        return NULL;
    g_autofree char *found = g_match_info_fetch(match, g_match_info_get_match_count(match) - 1);
    g_autofree char *excerpt = text_excerpt(found);
    return g_strdup_printf("the style '%s%s'", excerpt, strchr(excerpt, '(') ? "…)" : "");
}

/* As PDF converters write, with a place or an angle for each letter. */
static bool places_letters(const char *name, const char *value)
{
    char *rest = NULL;
    double first = g_ascii_strtod(value, &rest);
    rest += strcspn(rest, " ,");
    bool several = rest[strspn(rest, " ,")] != '\0';
    return strcmp(name, "textLength") == 0 || (strcmp(name, "rotate") == 0 && first != 0) ||
           (several && is_among(name, " x y dx dy rotate "));
}

char *unsupported_attribute(const SvgSupport *support, const char *element, const char *name,
                            const char *value)
{
    if (is_among(element, " text tspan ") && places_letters(name, value))
        return g_strdup("text that is placed letter by letter");
    if (!is_among(name, " style fill stroke color stop-color flood-color lighting-color clip-path "
                        "mask filter transform transform-origin vector-effect dominant-baseline "
                        "alignment-baseline word-spacing stroke-width opacity font-size x y width "
                        "height "))
        return NULL;
    g_autofree char *css = strcmp(name, "style") == 0 ? g_strconcat(";", value, NULL)
                                                      : g_strconcat(name, ":", value, NULL);
    return unsupported_style(support, css);
}

const char *bundled_family_like(const SvgSupport *support, const char *families)
{
    return g_regex_match(support->serif, families, 0, NULL) ? "Literata,Inter" : "Inter";
}

static gboolean replace_font_list(const GMatchInfo *match, GString *out, void *support)
{
    g_autofree char *start = g_match_info_fetch(match, 1), *list = g_match_info_fetch(match, 2);
    g_string_append(g_string_append(out, start), bundled_family_like(support, list));
    return false;
}

char *style_with_bundled_fonts(const SvgSupport *support, const char *css)
{
    g_autofree char *rest = without_idle_rules(support, css);
    char *copy = g_regex_replace_eval(support->font_list, rest, -1, 0, 0, replace_font_list,
                                      (void *)support, NULL);
    return copy ? copy : g_steal_pointer(&rest);
}
