#include "server/qr.h"

#include <qrencode.h>

enum { MARGIN = 2, WIDEST = 177 };

static QRcode *encode(const char *link) {
    return QRcode_encodeString(link, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
}

static bool is_dark(const QRcode *code, int x, int y) {
    return x >= 0 && y >= 0 && x < code->width && y < code->width &&
           code->data[y * code->width + x] & 1;
}

json_t *server_qr_rows(const char *link) {
    QRcode *code = encode(link);
    json_t *rows = code ? json_array() : NULL;
    for (int y = 0; rows && y < code->width; y++) {
        char row[WIDEST];
        for (int x = 0; x < code->width; x++) {
            row[x] = is_dark(code, x, y) ? '1' : '0';
        }
        if (json_array_append_new(rows, json_stringn(row, (size_t)code->width)) != 0) {
            json_decref(rows);
            rows = NULL;
        }
    }
    QRcode_free(code);
    return rows;
}

void server_qr_draw(sb_buffer *out, const char *link, bool coloured) {
    static const char *const blocks[2][2] = {{"█", "▀"}, {"▄", " "}};
    QRcode *code = encode(link);
    if (!code) {
        out->failed = true;
        return;
    }
    for (int y = -MARGIN; y < code->width + MARGIN; y += 2) {
        sb_buffer_text(out, coloured ? "\033[97;40m" : "");
        for (int x = -MARGIN; x < code->width + MARGIN; x++) {
            sb_buffer_text(out, blocks[is_dark(code, x, y)][is_dark(code, x, y + 1)]);
        }
        sb_buffer_text(out, coloured ? "\033[0m\n" : "\n");
    }
    QRcode_free(code);
}
