#include "print/font/family.h"

#include "base/data.h"

static const struct Bundle {
    const char *name;
    const char *styles[STYLE_COUNT];
} bundles[] = {
    {"Inter", {"Regular", "Bold", "Italic", "BoldItalic"}},
    {"Andika", {"Regular", "Bold", "Italic", "BoldItalic"}},
    {"Literata", {"Regular", "Bold", "Italic", "BoldItalic"}},
    {"Atkinson", {"Regular", "Bold"}},
    {"Barlow", {"Regular", "Bold"}},
    {"Grandstander", {"Bold", "Bold"}},
    {"NotoEmoji", {"Regular"}},
};

static const struct Bundle *bundle_named(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(bundles); i++)
        if (g_ascii_strcasecmp(name, bundles[i].name) == 0)
            return &bundles[i];
    return NULL;
}

bool family_is_bundled(const char *name)
{
    return bundle_named(name) != NULL;
}

char *family_key(const FontChoice *choice)
{
    GString *key = g_string_new("");
    for (int i = 0; i < choice->count; i++) {
        const struct Bundle *bundle = bundle_named(choice->names[i]);
        g_string_append_printf(key, "%s\n", bundle ? bundle->name : choice->names[i]);
    }
    return g_string_free(key, false);
}

static bool open_bundle(Family *family, const struct Bundle *bundle, Context *context)
{
    for (int style = 0; style < STYLE_COUNT && bundle->styles[style]; style++) {
        g_autofree char *file =
            g_strdup_printf("fonts/%s-%s.ttf", bundle->name, bundle->styles[style]);
        g_autofree char *path = data_path(file, context);
        if (!path || !(family->faces[style] = face_open(path, context)))
            return false;
    }
    return true;
}

/* A variable font gives both weights, unless they are there already. */
static bool add_instances(Family *family, const Face *variable, Context *context)
{
    Face **faces = family->faces + (variable->emphasis & ITALIC);
    for (int bold = 0; bold <= face_has_bold_instance(variable); bold++)
        if (!faces[bold] && !(faces[bold] = face_instance(variable, bold, context)))
            return false;
    return true;
}

static bool add_file(Family *family, const char *path, bool is_alone, Context *context)
{
    g_autoptr(Face) face = face_open(path, context);
    if (!face || face_is_variable(face))
        return face && add_instances(family, face, context);
    /* A second file that does not call itself bold, such as a medium, is meant as the bold. */
    Emphasis style =
        is_alone ? REGULAR : face->emphasis | (family->faces[face->emphasis] ? BOLD : 0);
    if (family->faces[style])
        return fail_input(at_file(context, path),
                          "this is the same style as %s" REMEDY
                          "give at most one regular, bold, italic and bold italic",
                          family->faces[style]->path);
    family->faces[style] = g_steal_pointer(&face);
    return true;
}

/* Fills the styles that are missing from the files beside the one that was named. */
static bool add_siblings(Family *family, const char *named, Context *context)
{
    g_autoptr(Face) first = face_open(named, context);
    g_autoptr(GPtrArray) paths =
        first && first->emphasis == REGULAR ? face_siblings(first, context) : NULL;
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(Face) face = face_open(paths->pdata[i], context);
        if (!face || (face_is_variable(face) && !add_instances(family, face, context)))
            return false;
        Emphasis style = face->emphasis;
        if (!face_is_variable(face) && !family->faces[style])
            family->faces[style] = g_steal_pointer(&face);
    }
    return true;
}

static bool open_own(Family *family, const FontChoice *choice, Context *context)
{
    for (int i = 0; i < choice->count; i++)
        if (!add_file(family, choice->names[i], choice->count == 1, context))
            return false;
    if (choice->count == 1 && !add_siblings(family, choice->names[0], context))
        return false;
    if (!family->faces[REGULAR])
        return fail_input(context,
                          "none of these fonts is a regular one" REMEDY "add its file to the list");
    if (!family->faces[BOLD])
        warn(at_file(context, family->faces[REGULAR]->path),
             "this font has no bold beside it, so headings are not bold and digits are set in "
             "Inter" REMEDY "add the bold file to `font`");
    return true;
}

Family *family_open(const FontChoice *choice, Context *context)
{
    g_autoptr(Family) family = g_new0(Family, 1);
    family->key = family_key(choice);
    const struct Bundle *bundle = choice->count == 1 ? bundle_named(choice->names[0]) : NULL;
    bool opened = bundle ? open_bundle(family, bundle, context)
                         : open_own(family, choice, at_origin(context, choice->origin));
    return opened ? g_steal_pointer(&family) : NULL;
}

Family *family_of_face(Face *face)
{
    Family *family = g_new(Family, 1);
    *family = (Family){g_strdup(face->path), {face}};
    return family;
}

void family_free(Family *family)
{
    for (int style = 0; style < STYLE_COUNT; style++)
        g_clear_pointer(&family->faces[style], face_free);
    g_free(family->key);
    g_free(family);
}
