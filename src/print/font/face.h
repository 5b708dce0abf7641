/* One font file. */
#pragma once

#include "base/box.h"
#include "base/context.h"

#include <hb.h>

/* Flags. A family has a face for each mix of the first two; HEADING picks another family. */
typedef enum { REGULAR = 0, BOLD = 1, ITALIC = 2, HEADING = 4 } Emphasis;
enum { STYLE_COUNT = 4 };

typedef struct {
    char *path; /* as the user knows it */
    char *file; /* what Pango and Cairo open: the same, or an instance of a variable font */
    int index;  /* among the fonts of that file */
    bool is_instance;
    hb_face_t *face;
    hb_font_t *font; /* in the face's own units */
    double units;    /* to the em */
    uint64_t stamp;  /* tells it from other fonts, and from other editions of itself */
    Emphasis emphasis;
    bool cff;       /* PostScript outlines, not TrueType ones */
    uint16_t *cids; /* for each glyph, if those outlines go by numbers of their own; or NULL */
} Face;

/* Refuses a font that could not be embedded in a press file. */
Face *face_open(const char *path, Context *context);
/* One of the machine's, which is no input of the user's. NULL if it cannot be embedded as it is. */
Face *face_borrow(const MachineFont *font);
void face_free(Face *face);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Face, face_free)

/* A variable font must be made static before it is used.  */
bool face_is_variable(const Face *face);
bool face_has_bold_instance(const Face *face);
Face *face_instance(const Face *face, bool bold, Context *context);

/* The paths of the other fonts in its folder that are of its family, sorted. */
GPtrArray *face_siblings(const Face *face, const Context *context);

/* The number by which a PDF calls for a glyph. */
static inline unsigned face_glyph_code(const Face *face, unsigned glyph)
{
    return face->cids && glyph < hb_face_get_glyph_count(face->face) ? face->cids[glyph] : glyph;
}

/* In ems from the glyph's origin, y down. */
Box face_glyph_ink(const Face *face, unsigned glyph);
double face_cap_height(const Face *face);

/* A font file with just ASCII and the characters of this text, or NULL. */
GBytes *face_subset_for_text(const Face *face, const char *text);
