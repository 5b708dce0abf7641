#include "print/page/barcode.h"

#include <string.h>
#include <zint.h>

typedef struct zint_symbol Symbol;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Symbol, ZBarcode_Delete)

enum { CORRECTION_M = 2, FIRST_MASK = 1 << 8, BYTES_TO_A_PIXEL = 3 };

static Symbol *symbol_new(void)
{
    Symbol *symbol = ZBarcode_Create();
    g_assert(symbol);
    symbol->symbology = BARCODE_QRCODE;
    symbol->option_1 = CORRECTION_M;
    symbol->scale = 0.5F; /* one pixel to a module */
    return symbol;
}

/* That of as many plain bytes, so that every text of one length makes a code of one size. */
static int modules_for(const char *text)
{
    g_autofree char *plain = g_strnfill(strlen(text), 'x');
    g_autoptr(Symbol) symbol = symbol_new();
    symbol->option_3 = FIRST_MASK; /* spares the search for the best one */
    int status = ZBarcode_Encode(symbol, (const unsigned char *)plain, 0);
    g_assert(status < ZINT_ERROR); /* an address is short enough */
    return symbol->width;
}

double qr_side(const char *text)
{
    return modules_for(text) * QR_MODULE;
}

void qr_draw(Page *page, const char *text, double x, double y)
{
    int modules = modules_for(text);
    g_assert(modules <= 64); /* the longest address allowed makes 57 */
    g_autoptr(Symbol) symbol = symbol_new();
    symbol->option_2 = (modules - 17) / 4; /* the version of that size */
    int status = ZBarcode_Encode_and_Buffer(symbol, (unsigned char *)text, 0, 0);
    g_assert(status < ZINT_ERROR && symbol->bitmap_width == modules);

    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(uint64_t));
    const unsigned char *pixel = symbol->bitmap;
    for (int row = 0; row < modules; row++) {
        uint64_t bits = 0;
        for (int column = 0; column < modules; column++, pixel += BYTES_TO_A_PIXEL)
            bits |= (uint64_t)(*pixel == 0) << column;
        g_array_append_val(rows, bits);
    }
    page_bitmap(page, rows, QR_MODULE, x, y);
}
