/* A user's picture: PNG, JPEG or SVG. */
#pragma once

#include "base/context.h"
#include "print/page/box.h"

typedef struct Picture Picture;

/* Refuses a huge or damaged file quickly. An SVG loads no other file. */
Picture *picture_read(const char *path, Context *context);
Picture *picture_ref(Picture *picture);
void picture_unref(Picture *picture); /* NULL is fine */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Picture, picture_unref)

const char *picture_name(const Picture *picture);
/* Its width over its height, the right way up. */
double picture_aspect(const Picture *picture);
