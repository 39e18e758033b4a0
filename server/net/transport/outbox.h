/* The frames that wait for one WebSocket. Every frame of ours goes through here, and those of one
 * tick leave in one write. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/message.h"
#include "net/transport/socket.h"

struct parcel;

enum opcode { OPCODE_TEXT = 0x1, OPCODE_CLOSE = 0x8, OPCODE_PING = 0x9 };

/* Zeroed, it is empty. */
struct outbox {
    struct parcel *first, *last;
    size_t bytes;
};

/* Where frames are put together; all outboxes share one. Zeroed, it is empty. */
struct frames {
    uint8_t *bytes;
    size_t length, capacity;
};

/* Retains the payload. */
void outbox_add(struct outbox *outbox, enum opcode opcode, struct message *payload);
void outbox_clear(struct outbox *outbox);

/* Moves whole frames out, oldest first, until `frames` holds `enough` bytes or none is left. */
void outbox_take(struct outbox *outbox, struct frames *frames, size_t enough);

/* Writes what the socket will take; WRITEABLE says when to try the rest. False if it is broken. */
bool outbox_flush(struct outbox *outbox, struct lws *wsi, struct in_flight *in_flight,
                  struct frames *frames);
