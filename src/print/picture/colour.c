#include "print/picture/pixels.h"

#include <lcms2.h>

typedef struct {
    cmsHPROFILE profile; /* may be NULL */
    cmsUInt32Number layout;
} Space;

static Space srgb(void)
{
    return (Space){cmsCreate_sRGBProfile(), TYPE_RGBA_8};
}

static Space press(const Context *context)
{
    return (Space){cmsOpenProfileFromFile(context->host->cmyk_profile, "r"), TYPE_CMYK_8};
}

static Space own(const Pixels *pixels)
{
    /* Of a grey pixel, only the first sample is read. */
    static const cmsUInt32Number layouts[] = {[PIXELS_RGBA] = TYPE_RGBA_8,
                                              [PIXELS_GREY] = TYPE_GRAY_8 | EXTRA_SH(3),
                                              [PIXELS_CMYK] = TYPE_CMYK_8};
    gsize length = 0;
    const void *data = pixels->profile ? g_bytes_get_data(pixels->profile, &length) : NULL;
    return (Space){data ? cmsOpenProfileFromMem(data, (cmsUInt32Number)length) : NULL,
                   layouts[pixels->kind]};
}

/* It closes both profiles. False, with nothing changed, if one is damaged or of another kind. */
static bool convert(Pixels *pixels, Space from, Space to)
{
    cmsHTRANSFORM transform =
        from.profile && to.profile
            ? cmsCreateTransform(from.profile, from.layout, to.profile, to.layout,
                                 INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION)
            : NULL;
    cmsCloseProfile(from.profile);
    cmsCloseProfile(to.profile);
    if (!transform)
        return false;
    cmsDoTransform(transform, pixels->samples, pixels->samples,
                   (cmsUInt32Number)pixels_count(pixels));
    cmsDeleteTransform(transform);
    return true;
}

static bool refuse_profile(Context *context)
{
    return fail(at_file(context, context->host->cmyk_profile),
                "cannot read the profile that turns a picture into CMYK" REMEDY
                "install the package libgs-common, or Ghostscript, and build kropki again");
}

/* A profile that cannot be used is passed over, as a browser does. */
bool colour_to_light(Pixels *pixels, Context *context)
{
    bool converted = pixels->profile && convert(pixels, own(pixels), srgb());
    g_clear_pointer(&pixels->profile, g_bytes_unref);
    if (pixels->kind != PIXELS_CMYK)
        return true;
    if (!converted && !convert(pixels, press(context), srgb()))
        return refuse_profile(context);
    for (size_t i = 0; i < pixels_count(pixels); i++)
        pixels->samples[PIXEL_BYTES * i + PIXEL_ALPHA] = SAMPLE_FULL;
    pixels->kind = PIXELS_RGBA;
    return true;
}

bool colour_to_inks(Pixels *pixels, Context *context)
{
    pixels->kind = PIXELS_CMYK;
    return convert(pixels, srgb(), press(context)) || refuse_profile(context);
}
