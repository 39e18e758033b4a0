#include "net/transport/address.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <string.h>

#include "base/span.h"

enum { IPV4_OFFSET = 12, ADDRESS_BITS = 128 };

static const uint8_t ipv4_prefix[IPV4_OFFSET] = {[10] = 0xff, [11] = 0xff};

struct address address_from_ipv4(const void *four_bytes)
{
    struct address address;
    memcpy(address.bytes, ipv4_prefix, IPV4_OFFSET);
    memcpy(address.bytes + IPV4_OFFSET, four_bytes, 4);
    return address;
}

bool address_parse(const char *text, struct address *address)
{
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) != 1)
        return inet_pton(AF_INET6, text, address->bytes) == 1;
    *address = address_from_ipv4(&ipv4);
    return true;
}

bool address_is_ipv4(const struct address *address)
{
    return memcmp(address->bytes, ipv4_prefix, IPV4_OFFSET) == 0;
}

bool address_is_any(const struct address *address)
{
    static const struct address zero;
    size_t start = address_is_ipv4(address) ? IPV4_OFFSET : 0;
    return memcmp(address->bytes + start, zero.bytes, sizeof zero.bytes - start) == 0;
}

bool address_is_loopback(const struct address *address)
{
    static const struct address ipv6_loopback = {{[15] = 1}};
    return address_is_ipv4(address) ? address->bytes[IPV4_OFFSET] == 127
                                    : memcmp(address, &ipv6_loopback, sizeof *address) == 0;
}

void address_format(const struct address *address, char text[static ADDRESS_TEXT_SIZE])
{
    char bare[INET6_ADDRSTRLEN];
    if (address_is_ipv4(address))
        inet_ntop(AF_INET, address->bytes + IPV4_OFFSET, text, ADDRESS_TEXT_SIZE);
    else
        snprintf(text, ADDRESS_TEXT_SIZE, "[%s]",
                 inet_ntop(AF_INET6, address->bytes, bare, sizeof bare));
}

uint64_t address_key(const struct address *address)
{
    /* IPv4 keys fall in ffff:ffff::/32, which is multicast and so nobody's own address. */
    bool ipv4 = address_is_ipv4(address);
    uint64_t key = UINT64_MAX;
    for (int i = ipv4 ? IPV4_OFFSET : 0; i < (ipv4 ? 16 : 8); i++)
        key = key << 8 | address->bytes[i];
    return key;
}

static bool parse_span(struct span span, struct address *address)
{
    char text[INET6_ADDRSTRLEN];
    return span_copy(span, text, sizeof text) && address_parse(text, address);
}

static bool parse_subnet(struct span text, struct subnet *subnet)
{
    struct span base;
    if (!span_take_first(&text, '/', &base) || !parse_span(base, &subnet->base))
        return false;
    int width = memchr(base.text, ':', base.length) ? ADDRESS_BITS : 32;
    int bits = width;
    if (text.text && !span_number(text, width, &bits))
        return false;
    subnet->bits = ADDRESS_BITS - width + bits;
    return true;
}

bool proxies_parse(const char *text, struct proxies *proxies)
{
    struct span list = span_of(text), item;
    proxies->count = 0;
    while (span_take_first(&list, ',', &item)) {
        if (proxies->count == MAX_TRUSTED_PROXIES ||
            !parse_subnet(item, &proxies->subnets[proxies->count]))
            return false;
        proxies->count++;
    }
    return true;
}

static bool subnet_includes(const struct subnet *subnet, const struct address *address)
{
    int whole = subnet->bits / 8, rest = subnet->bits % 8;
    if (memcmp(subnet->base.bytes, address->bytes, (size_t)whole) != 0)
        return false;
    return rest == 0 || (subnet->base.bytes[whole] ^ address->bytes[whole]) >> (8 - rest) == 0;
}

bool proxies_include(const struct proxies *proxies, const struct address *address)
{
    for (int i = 0; i < proxies->count; i++)
        if (subnet_includes(&proxies->subnets[i], address))
            return true;
    return false;
}

/* Some proxies add the port: 192.0.2.1:4711 or [2001:db8::1]:4711. */
static bool parse_hop(struct span hop, struct address *address)
{
    struct span host;
    if (parse_span(hop, address))
        return true;
    char end = span_skip(&hop, "[") ? ']' : ':';
    return span_take_first(&hop, end, &host) && parse_span(host, address);
}

struct address proxies_find_client(const struct proxies *proxies, struct address peer,
                                   const char *forwarded_for)
{
    struct span hops = span_of(forwarded_for), hop;
    struct address previous;
    while (proxies_include(proxies, &peer) && span_take_last(&hops, ',', &hop) &&
           parse_hop(hop, &previous))
        peer = previous;
    return peer;
}
