/* Decoding a WebP with libwebp. */
#include "print/picture/decoders.h"

#include <webp/decode.h>
#include <webp/demux.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(WebPDemuxer, WebPDemuxDelete)

static GBytes *chunk_named(const WebPDemuxer *file, const char *name)
{
    WebPChunkIterator found;
    if (!WebPDemuxGetChunk(file, name, 1, &found))
        return NULL;
    GBytes *bytes = g_bytes_new(found.chunk.bytes, found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return bytes;
}

bool decode_webp(const guchar *data, size_t length, Stored *stored, Context *context)
{
    g_autoptr(WebPDemuxer) file = WebPDemux(&(WebPData){data, length});
    WebPBitstreamFeatures features;
    if (!file || WebPGetFeatures(data, length, &features) != VP8_STATUS_OK)
        return refuse_damaged("a part of it is missing", context);
    if (features.has_animation)
        return fail_input(context, "the picture is an animation" REMEDY "export one frame of it");
    Pixels *pixels = stored->pixels =
        pixels_new(features.width, features.height, PIXELS_RGBA, context);
    if (!pixels)
        return false;
    pixels->profile = chunk_named(file, "ICCP");
    stored->exif = chunk_named(file, "EXIF");
    return WebPDecodeRGBAInto(data, length, pixels->samples, PIXEL_BYTES * pixels_count(pixels),
                              PIXEL_BYTES * pixels->width) ||
           refuse_damaged("a part of its data is missing or garbled", context);
}
