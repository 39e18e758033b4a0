#include "net/http/qr.h"

#include <qrencode.h>
#include <stdlib.h>

#include "base/memory.h"

struct qr {
    QRcode *code;
};

struct qr *qr_create(const char *text)
{
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    return code ? memory_copy(&(struct qr){code}, sizeof(struct qr)) : NULL;
}

void qr_destroy(struct qr *qr)
{
    QRcode_free(qr->code);
    free(qr);
}

int qr_size(const struct qr *qr)
{
    return qr->code->width;
}

bool qr_is_dark(const struct qr *qr, int row, int column)
{
    int size = qr_size(qr);
    return row >= 0 && row < size && column >= 0 && column < size &&
           (qr->code->data[row * size + column] & 1);
}
