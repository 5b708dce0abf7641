/* A family of up to four faces: a bundled one, or one made of the user's files. */
#pragma once

#include "print/font/face.h"

/* One bundled family's name, or the paths of font files. */
typedef struct {
    const char *const *names;
    int count;
    Origin origin;
} FontChoice;

typedef struct {
    char *key;                /* the same for the same choice */
    Face *faces[STYLE_COUNT]; /* there is always a regular one */
} Family;

bool family_is_bundled(const char *name);
char *family_key(const FontChoice *choice);
Family *family_open(const FontChoice *choice, Context *context);
/* Takes the face, as its regular one. */
Family *family_of_face(Face *face);
void family_free(Family *family);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Family, family_free)
