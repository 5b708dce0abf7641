#include "print/page/qr.h"

#include <qrencode.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QRcode, QRcode_free)

/* As plain bytes, so that every text of one length makes a code of one size. */
static QRcode *encode(const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    g_assert(code); /* an address is short enough, so only a lack of memory can fail */
    return code;
}

double qr_side(const char *text)
{
    g_autoptr(QRcode) code = encode(text);
    return code->width * QR_MODULE;
}

static void add_bar(GArray *path, int row, int from, int to)
{
    float left = (float)(from * QR_MODULE), right = (float)(to * QR_MODULE);
    float top = (float)(row * QR_MODULE), bottom = (float)((row + 1) * QR_MODULE);
    g_array_append_vals(path, &(PathPart){PATH_BOX, {left, top, right, bottom}}, 1);
}

/* One path, so that no hairline shows between neighbouring modules. */
void qr_draw(Page *page, const char *text, double x, double y)
{
    g_autoptr(QRcode) code = encode(text);
    g_autoptr(GArray) path = g_array_new(false, false, sizeof(PathPart));
    for (int row = 0; row < code->width; row++)
        for (int column = 0; column < code->width; column++) {
            int from = column;
            while (column < code->width && code->data[row * code->width + column] & 1)
                column++;
            if (column > from)
                add_bar(path, row, from, column);
        }
    page_path(page, path, x, y);
}
