/* The routes under /api/. Private to net. */
#pragma once

#include "base/writer.h"
#include "net/http/exchange.h"

/* Writes the members of the answer, unless it refuses or defers. `request` is a POST's body. */
typedef struct refusal api_handler(struct exchange *exchange, const json_t *request,
                                   struct writer *out);

/* For a POST, it first checks the origin and parses the body. */
void api_answer(struct exchange *exchange, int status, api_handler *handle);

void api_new_room(struct exchange *exchange);
void api_room_info(struct exchange *exchange);
void api_qr(struct exchange *exchange);
void api_push_key(struct exchange *exchange);
void api_origin(struct exchange *exchange);
void api_unknown(struct exchange *exchange);
