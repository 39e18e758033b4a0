#include "net/http/http.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_input.h"
#include "base/span.h"
#include "net/http/api.h"
#include "net/http/puzzles.h"
#include "net/http/site.h"

static void health(struct exchange *exchange)
{
    if (hub_can_save(exchange->net->hub))
        exchange_respond_text(exchange, 200, "ok\n");
    else
        exchange_respond_text(exchange, 503, "The server cannot save. Check its disk.\n");
}

static void socket_without_upgrade(struct exchange *exchange)
{
    struct room_info room;
    struct refusal refusal = exchange_find_room(exchange, &room);
    if (refused(refusal))
        exchange_refuse(exchange, refusal);
    else
        exchange_refuse_as(exchange, 426, "upgrade: websocket\r\n",
                           refuse("bad_request", "This is a WebSocket. A proxy must forward the "
                                                 "Upgrade and Connection headers."));
}

static void metrics(struct exchange *exchange)
{
    if (strcmp(exchange->path, "/metrics") != 0) {
        exchange_respond_text(exchange, 404, "This port serves only /metrics.\n");
        return;
    }
    char *text = exchange->net->ports.metrics(exchange->net->ports.self);
    exchange_respond(exchange, (struct response){
                                   .status = 200,
                                   .type = "text/plain; version=0.0.4; charset=utf-8",
                                   .body = {text, strlen(text)},
                               });
    free(text);
}

static const struct endpoint {
    enum method method;
    void (*answer)(struct exchange *exchange);
} metrics_endpoint = {METHOD_GET, metrics},
  endpoints[] = {
      [ROUTE_ASSET] = {METHOD_GET, site_asset},
      [ROUTE_HOME] = {METHOD_GET, site_home},
      [ROUTE_ROOM_PAGE] = {METHOD_GET, site_room},
      [ROUTE_ROOM_PAGE_WITH_SLASH] = {METHOD_GET, site_room_with_slash},
      [ROUTE_ROOM_SOCKET] = {METHOD_GET, socket_without_upgrade},
      [ROUTE_HEALTH] = {METHOD_GET, health},
      [ROUTE_NEW_ROOM] = {METHOD_POST, api_new_room},
      [ROUTE_ROOM_INFO] = {METHOD_GET, api_room_info},
      [ROUTE_QR] = {METHOD_POST, api_qr},
      [ROUTE_PUZZLE_PAGE] = {METHOD_GET, site_puzzle},
      [ROUTE_DAILY_PUZZLE] = {METHOD_GET, api_daily_puzzle},
      [ROUTE_PUZZLE_ATTEMPT] = {METHOD_POST, api_puzzle_attempt},
      [ROUTE_UNKNOWN_API] = {METHOD_GET, api_unknown},
};

static void dispatch(struct exchange *exchange)
{
    const struct endpoint *endpoint =
        exchange->connection->for_metrics ? &metrics_endpoint : &endpoints[exchange->route.kind];
    enum method method = exchange->method == METHOD_HEAD ? METHOD_GET : exchange->method;
    if (method == endpoint->method || endpoint->answer == api_unknown)
        endpoint->answer(exchange);
    else
        exchange_refuse_as(exchange, 405,
                           endpoint->method == METHOD_POST ? "allow: POST\r\n"
                                                           : "allow: GET, HEAD\r\n",
                           refuse("bad_request", "This address does not take that method."));
}

/* Answers now, unless a body has to be read first. A body that is refused is still read, and
 * thrown away: closing on unread bytes would reset the connection and could lose the answer. */
static void answer_or_await_body(struct exchange *exchange)
{
    struct connection *connection = exchange->connection;
    char text[32];
    int length = 0;
    exchange_header(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH, text, sizeof text);
    bool unmeasured = exchange_has_header(connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING) ||
                      (exchange_has_header(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH) &&
                       !span_number(span_of(text), INT_MAX, &length));

    /* No request may follow a body. libwebsockets loses its place in pipelined bodies, and can then
     * loop for ever. */
    connection->last_request = unmeasured || length > 0 ||
                               (exchange->method != METHOD_GET && exchange->method != METHOD_HEAD);
    if (unmeasured)
        exchange_refuse_as(exchange, 411, NULL,
                           refuse("bad_request", "Send the body with a valid Content-Length."));
    else if (length > INPUT_MAX_BYTES)
        exchange_refuse(exchange, refuse("too_large", "A body can be 4,096 bytes at most."));
    else if (length > 0)
        connection->awaited_bytes = (size_t)length;
    else
        dispatch(exchange);
    connection->discards_body = unmeasured || length > INPUT_MAX_BYTES;
}

bool http_headers_received(struct connection *connection)
{
    if (connection->last_request)
        return false;
    connection_enter(connection, PHASE_PLAIN);
    struct exchange exchange = exchange_begin(connection);
    answer_or_await_body(&exchange);
    exchange_end(&exchange);

    if (exchange.failed)
        return false;
    if (connection->last_request)
        return connection->awaited_bytes > 0 || connection->discards_body || connection->deferral;
    return lws_http_transaction_completed(connection->wsi) == 0;
}

static bool may_be_object(const struct pieces *body)
{
    size_t i = 0;
    while (i < body->length && isspace((unsigned char)body->text[i]))
        i++;
    return i == body->length || body->text[i] == '{';
}

/* Stopping early is also a guard. For a pipelined POST, libwebsockets passes the request's own head
 * as its body, and next a piece that it has already freed. */
bool http_body_received(struct connection *connection, const void *piece, size_t length)
{
    struct pieces *body = &connection->input;
    if (connection->awaited_bytes == 0)
        return true;
    if (!pieces_add(body, piece, length) || !may_be_object(body)) {
        http_body_ended(connection);
        return false;
    }
    return true;
}

bool http_body_ended(struct connection *connection)
{
    if (connection->awaited_bytes > 0) {
        connection->awaited_bytes = 0;
        struct exchange exchange = exchange_begin(connection);
        dispatch(&exchange);
        exchange_end(&exchange);
    }
    return connection->deferral;
}

static struct refusal admit(struct exchange *exchange)
{
    struct room_info room;
    struct refusal refusal = exchange_check_origin(exchange);
    return refused(refusal) ? refusal : exchange_find_room(exchange, &room);
}

bool http_upgrade_asked(struct connection *connection)
{
    /* The header is gone if the library has already refused a protocol that it does not know. */
    char protocol[16];
    if (connection->last_request ||
        !*exchange_header(connection, WSI_TOKEN_UPGRADE, protocol, sizeof protocol))
        return false;

    connection->last_request = true;
    struct exchange exchange = exchange_begin(connection);
    bool admitted = false;
    if (span_is(span_of(protocol), "websocket") && exchange.route.kind == ROUTE_ROOM_SOCKET &&
        exchange.method == METHOD_GET && !connection->for_metrics) {
        struct refusal refusal = admit(&exchange);
        admitted = !refused(refusal);
        connection->room_code = exchange.route.code;
        if (!admitted)
            exchange_refuse(&exchange, refusal);
    } else if (exchange.method == METHOD_POST) {
        exchange_refuse(&exchange, refuse("bad_request", "Send a body without an Upgrade header."));
    } else {
        dispatch(&exchange); /* an offer of HTTP/2, say, which a server may ignore */
    }
    exchange_end(&exchange);
    return admitted;
}
