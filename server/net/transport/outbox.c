#include "net/transport/outbox.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { LONGEST_HEADER = 10, FINAL_FRAGMENT = 0x80, BYTES_PER_WRITE = 32 * 1024 };

struct parcel {
    struct parcel *next;
    struct message *payload;
    enum opcode opcode;
};

void outbox_add(struct outbox *outbox, enum opcode opcode, struct message *payload)
{
    struct parcel *parcel = memory_copy(
        &(struct parcel){.payload = message_retain(payload), .opcode = opcode}, sizeof *parcel);
    *(outbox->first ? &outbox->last->next : &outbox->first) = parcel;
    outbox->last = parcel;
    outbox->bytes += payload->length;
}

static void remove_first(struct outbox *outbox)
{
    struct parcel *parcel = outbox->first;
    outbox->first = parcel->next;
    outbox->bytes -= parcel->payload->length;
    message_release(parcel->payload);
    free(parcel);
}

void outbox_clear(struct outbox *outbox)
{
    while (outbox->first)
        remove_first(outbox);
}

/* RFC 6455, section 5.2. A server's frames are not masked. */
static size_t write_header(uint8_t *header, enum opcode opcode, uint64_t length)
{
    size_t length_bytes = length < 126 ? 0 : length <= UINT16_MAX ? 2 : 8;
    header[0] = FINAL_FRAGMENT | opcode;
    header[1] = length_bytes == 0 ? (uint8_t)length : length_bytes == 2 ? 126 : 127;
    for (size_t i = 0; i < length_bytes; i++)
        header[2 + i] = (uint8_t)(length >> 8 * (length_bytes - 1 - i));
    return 2 + length_bytes;
}

void outbox_take(struct outbox *outbox, struct frames *frames, size_t enough)
{
    for (; outbox->first && frames->length < enough; remove_first(outbox)) {
        const struct message *payload = outbox->first->payload;
        size_t needed = frames->length + LONGEST_HEADER + payload->length;
        frames->bytes = memory_reserve(frames->bytes, needed, &frames->capacity);
        frames->length +=
            write_header(frames->bytes + frames->length, outbox->first->opcode, payload->length);
        memcpy(frames->bytes + frames->length, payload->text, payload->length);
        frames->length += payload->length;
    }
}

/* This departs from libwebsockets' rule of one frame for each WRITEABLE callback, which would cost
 * four epoll_ctl calls a recipient and a send for every message. It is safe because:
 * - the library keeps what the kernel does not take, and sends that before anything else, its own
 *   pongs included, so whole frames written raw are never interleaved;
 * - that buffer has no bound, so we write only while it is empty. The rest waits here, where it
 *   can be counted, until the library has drained its buffer and calls WRITEABLE. */
bool outbox_flush(struct outbox *outbox, struct lws *wsi, struct in_flight *in_flight,
                  struct frames *frames)
{
    while (outbox->first && !lws_partial_buffered(wsi)) {
        frames->length = LWS_PRE;
        outbox_take(outbox, frames, BYTES_PER_WRITE);
        if (!socket_write(wsi, in_flight, frames->bytes + LWS_PRE, frames->length - LWS_PRE,
                          LWS_WRITE_RAW))
            return false;
    }
    return true;
}
