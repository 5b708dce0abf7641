/* Decoding a JPEG with libjpeg-turbo. Whatever follows its end, as phones add, is not read. */
#include "print/picture/decoders.h"

#include <jpeglib.h>
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

/* Its list of messages depends on what jpeglib.h has defined. */
#include <jerror.h>

enum { EXIF_SEGMENT = JPEG_APP0 + 1, PROFILE_SEGMENT = JPEG_APP0 + 2, LONGEST_SEGMENT = 0xffff };
/* Some cameras pad their data. More than this is left over only where the decoder lost its way. */
enum { MOST_PADDING_BYTES = 16 };
/* Each scan of a progressive file costs a pass over the whole picture. Ten are usual. */
enum { MOST_SCANS = 100 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    Context *context;
} Decoding;

static void give_up(Decoding *decoding, const char *cause)
{
    refuse_damaged(cause, decoding->context);
    longjmp(decoding->escape, 1);
}

static void on_error(j_common_ptr jpeg)
{
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg->client_data, message);
}

/* The library only warns where pixels are lost, and fills the gap with grey. */
static void on_message(j_common_ptr jpeg, int level G_GNUC_UNUSED)
{
    Decoding *decoding = jpeg->client_data;
    int code = jpeg->err->msg_code;
    if (code == JWRN_JPEG_EOF)
        give_up(decoding, END_IS_MISSING);
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_ARITH_BAD_CODE ||
        code == JWRN_MUST_RESYNC || code == JWRN_BOGUS_PROGRESSION ||
        (code == JWRN_EXTRANEOUS_DATA && decoding->jpeg.input_scan_number > 0 &&
         jpeg->err->msg_parm.i[0] > MOST_PADDING_BYTES))
        give_up(decoding, "a part of its data is missing or garbled");
}

static void on_progress(j_common_ptr jpeg)
{
    Decoding *decoding = jpeg->client_data;
    if (decoding->jpeg.input_scan_number > MOST_SCANS)
        give_up(decoding, "it has too many scans");
}

static void read_metadata(j_decompress_ptr jpeg, Stored *stored)
{
    JOCTET *profile = NULL;
    unsigned length = 0;
    if (jpeg_read_icc_profile(jpeg, &profile, &length))
        stored->pixels->profile = g_bytes_new_with_free_func(profile, length, free, profile);
    for (jpeg_saved_marker_ptr each = jpeg->marker_list; each && !stored->exif; each = each->next)
        if (each->marker == EXIF_SEGMENT && each->data_length > sizeof EXIF_MARK &&
            memcmp(each->data, EXIF_MARK, sizeof EXIF_MARK) == 0)
            stored->exif = g_bytes_new(each->data, each->data_length);
}

static PixelKind kind_of(J_COLOR_SPACE space)
{
    if (space == JCS_CMYK || space == JCS_YCCK)
        return PIXELS_CMYK;
    return space == JCS_GRAYSCALE ? PIXELS_GREY : PIXELS_RGBA;
}

static void read_rows(j_decompress_ptr jpeg, Pixels *pixels)
{
    jpeg->out_color_space = pixels->kind == PIXELS_CMYK ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < pixels->height; y++)
        jpeg_read_scanlines(jpeg, &(JSAMPROW){pixels_at(pixels, 0, y)}, 1);
    /* Adobe's programs store inks with 0 for solid. */
    bool inverted = pixels->kind == PIXELS_CMYK && jpeg->saw_Adobe_marker;
    jpeg_finish_decompress(jpeg);
    for (size_t i = 0; inverted && i < PIXEL_BYTES * pixels_count(pixels); i++)
        pixels->samples[i] = SAMPLE_FULL - pixels->samples[i];
}

static bool read_image(Decoding *decoding, const guchar *data, size_t length, Stored *stored)
{
    j_decompress_ptr jpeg = &decoding->jpeg;
    if (setjmp(decoding->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &decoding->progress;
    jpeg_mem_src(jpeg, data, length);
    jpeg_save_markers(jpeg, EXIF_SEGMENT, LONGEST_SEGMENT);
    jpeg_save_markers(jpeg, PROFILE_SEGMENT, LONGEST_SEGMENT);
    jpeg_read_header(jpeg, TRUE);
    stored->pixels = pixels_new(jpeg->image_width, jpeg->image_height,
                                kind_of(jpeg->jpeg_color_space), decoding->context);
    if (!stored->pixels)
        return false;
    read_metadata(jpeg, stored);
    read_rows(jpeg, stored->pixels);
    return true;
}

bool decode_jpeg(const guchar *data, size_t length, Stored *stored, Context *context)
{
    Decoding decoding = {.progress.progress_monitor = on_progress, .context = context};
    decoding.jpeg.err = jpeg_std_error(&decoding.errors);
    decoding.jpeg.client_data = &decoding;
    decoding.errors.error_exit = on_error;
    decoding.errors.emit_message = on_message;
    bool read = read_image(&decoding, data, length, stored);
    jpeg_destroy_decompress(&decoding.jpeg);
    return read;
}
