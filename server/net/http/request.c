/* The reading half of an exchange. */
#include "net/http/exchange.h"

#include <string.h>

#include "base/span.h"
#include "net/http/origin.h"

const char *exchange_header(const struct connection *connection, enum lws_token_indexes name,
                            char *text, size_t size)
{
    if (lws_hdr_copy(connection->wsi, text, (int)size, name) <= 0)
        text[0] = '\0';
    return text;
}

const char *exchange_custom_header(const struct connection *connection, const char *name,
                                   char *text, size_t size)
{
    if (lws_hdr_custom_copy(connection->wsi, text, (int)size, name, (int)strlen(name)) <= 0)
        text[0] = '\0';
    return text;
}

bool exchange_has_header(const struct connection *connection, enum lws_token_indexes name)
{
    return lws_hdr_total_length(connection->wsi, name) > 0;
}

struct address exchange_client(const struct connection *connection)
{
    char forwarded[MAX_HEADER_BYTES];
    exchange_header(connection, WSI_TOKEN_X_FORWARDED_FOR, forwarded, sizeof forwarded);
    return proxies_find_client(&connection->net->config->trusted_proxies, connection->peer,
                               forwarded);
}

static enum method method_of(const struct connection *connection)
{
    if (exchange_has_header(connection, WSI_TOKEN_GET_URI))
        return METHOD_GET;
    if (exchange_has_header(connection, WSI_TOKEN_HEAD_URI))
        return METHOD_HEAD;
    return exchange_has_header(connection, WSI_TOKEN_POST_URI) ? METHOD_POST : METHOD_OTHER;
}

struct exchange exchange_begin(struct connection *connection)
{
    struct net *net = connection->net;
    struct address client = exchange_client(connection);
    struct exchange exchange = {
        .net = net,
        .connection = connection,
        .now = net->ports.now(),
        .method = method_of(connection),
        .quota = quotas_hold(&net->quotas, &client),
    };
    char *path = NULL;
    int length = 0;
    if (lws_http_get_uri_and_method(connection->wsi, &path, &length) >= 0)
        snprintf(exchange.path, sizeof exchange.path, "%.*s", length, path);
    exchange.route = route_parse(exchange.path);
    /* The library ends a path at & or ;, but the page would find the rest in its address. */
    if (exchange.route.kind == ROUTE_ROOM_PAGE && exchange.route.has_code &&
        strlen(exchange.path) < (size_t)length)
        exchange.route.kind = ROUTE_MANGLED_LINK;
    return exchange;
}

void exchange_end(struct exchange *exchange)
{
    quotas_release(&exchange->net->quotas, exchange->quota, exchange->now);
}

bool exchange_is_secure(const struct exchange *exchange)
{
    const struct connection *connection = exchange->connection;
    char text[64];
    if (!proxies_include(&exchange->net->config->trusted_proxies, &connection->peer) ||
        !*exchange_custom_header(connection, "x-forwarded-proto:", text, sizeof text))
        return exchange->net->config->tls_cert != NULL;
    struct span schemes = span_of(text), outermost;
    return span_take_first(&schemes, ',', &outermost) && span_is(outermost, "https");
}

struct refusal exchange_check_origin(const struct exchange *exchange)
{
    const struct connection *connection = exchange->connection;
    char origin[HOST_SIZE], host[HOST_SIZE];
    if (!exchange_has_header(connection, WSI_TOKEN_ORIGIN) ||
        origin_allowed(exchange_header(connection, WSI_TOKEN_ORIGIN, origin, sizeof origin),
                       exchange_header(connection, WSI_TOKEN_HOST, host, sizeof host),
                       exchange->net->config->public_url))
        return ACCEPTED;
    return refuse("bad_origin", "The request's Origin is another site than its Host. A proxy must "
                                "forward the Host header unchanged, or else set --public-url.");
}

bool exchange_allows(const struct exchange *exchange, const struct bucket *bucket, struct rate rate)
{
    return !exchange->net->config->rate_limits || bucket_allows(bucket, rate, exchange->now);
}

void exchange_spend(const struct exchange *exchange, struct bucket *bucket, struct rate rate)
{
    if (exchange->net->config->rate_limits)
        bucket_take(bucket, rate, exchange->now);
}

struct refusal exchange_find_room(struct exchange *exchange, struct room_info *room)
{
    if (!exchange->route.has_code)
        return refuse("unknown_room", "No room has that code.");
    /* Right codes wait too, or the refusal itself would tell right from wrong. */
    struct bucket *guesses = &exchange->quota->wrong_codes;
    if (!exchange_allows(exchange, guesses, WRONG_CODE_RATE))
        return refuse("rate_limited",
                      "Too many wrong codes from your address. Wait a moment and try again.");
    struct refusal refusal = hub_find_room(exchange->net->hub, exchange->route.code, room);
    if (refused(refusal) && strcmp(refusal.code, "unknown_room") == 0)
        exchange_spend(exchange, guesses, WRONG_CODE_RATE);
    return refusal;
}
