/* Network addresses, and whose word to take for them. Pure functions. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "net/transport/limits.h"

/* IPv6, or IPv4 mapped into it (::ffff:a.b.c.d). Zeroed, it is "every interface". */
struct address {
    uint8_t bytes[16];
};

struct subnet {
    struct address base;
    int bits;
};

struct proxies {
    struct subnet subnets[MAX_TRUSTED_PROXIES];
    int count;
};

enum { ADDRESS_TEXT_SIZE = 48 };

bool address_parse(const char *text, struct address *address);
struct address address_from_ipv4(const void *four_bytes);
bool address_is_ipv4(const struct address *address);

/* :: or 0.0.0.0 */
bool address_is_any(const struct address *address);
bool address_is_loopback(const struct address *address);

/* As the host of a URL, so IPv6 in brackets. */
void address_format(const struct address *address, char text[static ADDRESS_TEXT_SIZE]);

/* What limits count by: an IPv4 address, or the /64 that one IPv6 customer holds. */
uint64_t address_key(const struct address *address);

/* A comma list of addresses and CIDR ranges. */
bool proxies_parse(const char *text, struct proxies *proxies);
bool proxies_include(const struct proxies *proxies, const struct address *address);

/* Follows X-Forwarded-For back from `peer` for as long as a trusted proxy vouches for it. */
struct address proxies_find_client(const struct proxies *proxies, struct address peer,
                                   const char *forwarded_for);
