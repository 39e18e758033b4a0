/* The chunked coding of a request's body (RFC 9112, section 7.1), which libwebsockets passes on
 * undecoded. A pure function. */
#pragma once

#include <stdint.h>

/* Zeroed, it is at the start of a body. */
struct chunked {
    enum {
        CHUNK_START,
        CHUNK_SIZE,
        CHUNK_EXTENSION,
        CHUNK_DATA,
        CHUNK_END,
        TRAILER_START,
        TRAILER,
    } place;
    uint32_t left;
};

enum chunked_byte { CHUNKED_FRAMING, CHUNKED_CONTENT, CHUNKED_LAST, CHUNKED_INVALID };

/* What the next byte is. Stop after the last or an invalid one. */
enum chunked_byte chunked_read(struct chunked *body, char byte);
