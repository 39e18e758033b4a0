/* QR codes. */
#pragma once

#include <stdbool.h>

struct qr;

/* NULL if the text is empty or too long for a code. */
struct qr *qr_create(const char *text);
void qr_destroy(struct qr *qr);

/* Modules along a side, without a margin. */
int qr_size(const struct qr *qr);

/* Everything outside the code is light, so a caller can draw a margin. */
bool qr_is_dark(const struct qr *qr, int row, int column);
