/* The subscription port of core/subscription_port.h. Private to the store. */
#pragma once

#include "store/connection.h"

bool subscription_queries_prepare(struct store *store);
void subscription_queries_release(struct store *store);
struct subscription_port subscription_port(struct store *store);
