#include "net/transport/chunked.h"

#include <ctype.h>

static enum chunked_byte read_size_line(struct chunked *body, unsigned char byte)
{
    if (body->place != CHUNK_EXTENSION && isxdigit(byte)) {
        if (body->left > UINT32_MAX / 16)
            return CHUNKED_INVALID;
        int digit = isdigit(byte) ? byte - '0' : tolower(byte) - 'a' + 10;
        *body = (struct chunked){CHUNK_SIZE, body->left * 16 + (uint32_t)digit};
        return CHUNKED_FRAMING;
    }
    if (body->place == CHUNK_START || (body->place == CHUNK_SIZE && byte != ';' && !isspace(byte)))
        return CHUNKED_INVALID;
    if (byte == '\n')
        body->place = body->left > 0 ? CHUNK_DATA : TRAILER_START;
    else
        body->place = CHUNK_EXTENSION;
    return CHUNKED_FRAMING;
}

enum chunked_byte chunked_read(struct chunked *body, char byte)
{
    switch (body->place) {
    case CHUNK_DATA:
        if (--body->left == 0)
            body->place = CHUNK_END;
        return CHUNKED_CONTENT;
    case CHUNK_END:
        if (byte == '\n')
            body->place = CHUNK_START;
        return byte == '\r' || byte == '\n' ? CHUNKED_FRAMING : CHUNKED_INVALID;
    case TRAILER_START:
        if (byte == '\n')
            return CHUNKED_LAST;
        if (byte != '\r')
            body->place = TRAILER;
        return CHUNKED_FRAMING;
    case TRAILER:
        if (byte == '\n')
            body->place = TRAILER_START;
        return CHUNKED_FRAMING;
    default:
        return read_size_line(body, (unsigned char)byte);
    }
}
