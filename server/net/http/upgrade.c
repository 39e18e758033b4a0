#include "net/http/upgrade.h"

#include "base/span.h"
#include "net/http/device.h"
#include "net/http/pacing.h"

/* libwebsockets hangs up on a list that does not fit this. */
enum { LIST_SIZE = 127 };

static void refuse_handshake(struct exchange *exchange)
{
    exchange_refuse_as(exchange, 426, "upgrade: websocket\r\n",
                       refuse("bad_request", "This is a WebSocket. A proxy must forward the "
                                             "Upgrade and Connection headers."));
}

void upgrade_missing(struct exchange *exchange)
{
    struct room_info room;
    struct refusal refusal = exchange_find_room(exchange, &room);
    if (refused(refusal))
        exchange_refuse(exchange, refusal);
    else
        refuse_handshake(exchange);
}

static bool lists(const struct connection *connection, enum lws_token_indexes header,
                  const char *word)
{
    char text[LIST_SIZE];
    struct span list = span_of(exchange_header(connection, header, text, sizeof text));
    for (struct span item; span_take_first(&list, ',', &item);)
        if (span_is(item, word))
            return true;
    return false;
}

/* The library would hang up on each of these without a word. */
static struct refusal check_handshake(const struct connection *connection)
{
    if (!exchange_has_header(connection, WSI_TOKEN_HOST) ||
        !exchange_has_header(connection, WSI_TOKEN_KEY))
        return refuse("bad_request", "A WebSocket needs the Host and Sec-WebSocket-Key headers.");
    if (exchange_has_header(connection, WSI_TOKEN_PROTOCOL) &&
        !lists(connection, WSI_TOKEN_PROTOCOL, connection->net->protocols[0].name))
        return refuse("bad_request", "Offer no subprotocol in Sec-WebSocket-Protocol, or rollem.");
    return ACCEPTED;
}

static struct refusal check_request(struct exchange *exchange)
{
    struct room_info room;
    TRY(exchange_check_origin(exchange));
    TRY(exchange_find_room(exchange, &room));
    return check_handshake(exchange->connection);
}

static enum upgrade admit(struct exchange *exchange)
{
    struct connection *connection = exchange->connection;
    connection->last_request = true;
    connection->room_code = exchange->route.code;
    struct refusal refusal = check_request(exchange);
    if (refused(refusal))
        exchange_refuse(exchange, refusal);
    else if (!lists(connection, WSI_TOKEN_CONNECTION, "upgrade"))
        refuse_handshake(exchange);
    else
        return UPGRADE_ACCEPTED;
    return UPGRADE_REFUSED;
}

enum upgrade upgrade_asked(struct connection *connection)
{
    /* The library has already answered any other name, with 403. */
    char text[16];
    struct span name = span_of(exchange_header(connection, WSI_TOKEN_UPGRADE, text, sizeof text));
    bool is_websocket = span_is(name, "websocket");
    if (connection->last_request || connection->phase == PHASE_DROPPED ||
        !(is_websocket || span_is(name, "h2c")))
        return UPGRADE_REFUSED;

    pacing_stop(connection);
    struct exchange exchange = exchange_begin(connection);
    bool has_socket = exchange.route.kind == ROUTE_ROOM_SOCKET && exchange.method == METHOD_GET &&
                      !connection->for_metrics;
    enum upgrade verdict = is_websocket && has_socket ? admit(&exchange) : UPGRADE_IGNORED;
    exchange_end(&exchange);
    return verdict;
}

struct caller upgrade_caller(struct connection *connection)
{
    struct exchange exchange = exchange_begin(connection);
    struct device_secret secret;
    struct caller caller =
        device_caller(&exchange, device_find(&exchange, &secret) ? &secret : NULL);
    exchange_end(&exchange);
    return caller;
}
