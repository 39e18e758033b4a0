/* Where the server is willing to send. An endpoint comes from a stranger, so it must belong to a
 * browser maker's push service or to an origin that the host has listed. Pure functions. */
#pragma once

#include "core/push_port.h"

enum { ORIGIN_SIZE = 280, BROWSER_SERVICES = 4, NO_SERVICE = -1 };

struct push_origins {
    char list[PUSH_SERVICES - BROWSER_SERVICES][ORIGIN_SIZE];
    int count;
};

/* Origins such as https://push.example.com, with commas between. */
bool push_origins_parse(const char *text, struct push_origins *origins);

/* The number of the endpoint's service, or NO_SERVICE if it is not allowed. */
int endpoint_service(const char *endpoint, const struct push_origins *listed,
                     char origin[static ORIGIN_SIZE]);

/* For the log, which must hold nothing of an endpoint. */
const char *service_name(int service);
