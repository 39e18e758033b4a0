/* What a browser loads: the page and its files. Private to net. */
#pragma once

#include "net/http/exchange.h"

void site_home(struct exchange *exchange);
void site_install(struct exchange *exchange);
void site_room(struct exchange *exchange);
void site_mangled_link(struct exchange *exchange);
void site_puzzle(struct exchange *exchange);
void site_asset(struct exchange *exchange);
