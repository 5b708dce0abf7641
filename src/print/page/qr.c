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

void qr_draw(Page *page, const char *text, double x, double y)
{
    g_autoptr(QRcode) code = encode(text);
    g_assert(code->width <= 64); /* the longest address allowed makes 57 */
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(uint64_t));
    for (int row = 0; row < code->width; row++) {
        uint64_t bits = 0;
        for (int column = 0; column < code->width; column++)
            bits |= (uint64_t)(code->data[row * code->width + column] & 1) << column;
        g_array_append_val(rows, bits);
    }
    page_bitmap(page, rows, QR_MODULE, x, y);
}
