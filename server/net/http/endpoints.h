/* Who answers each route. Private to net. */
#pragma once

#include "net/http/exchange.h"

/* Call once the whole request is there. */
void endpoints_answer(struct exchange *exchange);
