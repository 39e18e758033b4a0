/* The routes under /api/. Private to net. */
#pragma once

#include "net/http/exchange.h"

void api_new_room(struct exchange *exchange);
void api_room_info(struct exchange *exchange);
void api_qr(struct exchange *exchange);
void api_unknown(struct exchange *exchange);
