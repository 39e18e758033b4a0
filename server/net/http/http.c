#include "net/http/http.h"

#include <ctype.h>
#include <limits.h>

#include "base/json_input.h"
#include "base/span.h"
#include "net/http/endpoints.h"
#include "net/http/pacing.h"

static const struct refusal too_large = {"too_large", "A body can be 4,096 bytes at most."};

static bool header_is(const struct connection *connection, enum lws_token_indexes name,
                      const char *value)
{
    char text[32];
    return span_is(span_of(exchange_header(connection, name, text, sizeof text)), value);
}

/* Refuses a body that will not be read. */
static enum body find_body(struct exchange *exchange)
{
    struct connection *connection = exchange->connection;
    bool has_coding = exchange_has_header(connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING);
    bool has_length = exchange_has_header(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH);
    if (!has_length && exchange->method == METHOD_POST &&
        header_is(connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING, "chunked"))
        return BODY_CHUNKED;

    char text[32];
    int length = 0;
    exchange_header(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH, text, sizeof text);
    if (has_coding || (has_length && !span_number(span_of(text), INT_MAX, &length))) {
        exchange_refuse_as(
            exchange, 411, NULL,
            refuse("bad_request", "Send the body either with a valid Content-Length or chunked."));
        return BODY_DISCARDED;
    }
    if (length > INPUT_MAX_BYTES) {
        exchange_refuse(exchange, too_large);
        return BODY_DISCARDED;
    }
    connection->body_length = (size_t)length;
    return length > 0 ? BODY_MEASURED : BODY_NONE;
}

static bool awaits_body(const struct connection *connection)
{
    return connection->body == BODY_MEASURED || connection->body == BODY_CHUNKED;
}

/* No request may follow a body. libwebsockets loses its place in pipelined bodies, and can then
 * loop for ever. */
static bool may_have_body(const struct exchange *exchange)
{
    const struct connection *connection = exchange->connection;
    return (exchange->method != METHOD_GET && exchange->method != METHOD_HEAD) ||
           exchange_has_header(connection, WSI_TOKEN_HTTP_TRANSFER_ENCODING) ||
           (exchange_has_header(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH) &&
            !header_is(connection, WSI_TOKEN_HTTP_CONTENT_LENGTH, "0"));
}

/* Answers now, unless a body has to be read first. A body that is refused is still read, and
 * thrown away: closing on unread bytes would reset the connection and could lose the answer. */
bool http_headers_received(struct connection *connection)
{
    if (connection->last_request || connection->phase == PHASE_DROPPED)
        return false;
    pacing_stop(connection);
    connection_enter(connection, PHASE_PLAIN);

    struct exchange exchange = exchange_begin(connection);
    connection->last_request = may_have_body(&exchange);
    connection->body = find_body(&exchange);
    if (connection->body == BODY_NONE)
        endpoints_answer(&exchange);
    else if (awaits_body(connection) &&
             header_is(connection, WSI_TOKEN_HTTP_EXPECT, "100-continue"))
        exchange_invite_body(&exchange);
    exchange_end(&exchange);

    if (exchange.failed)
        return false;
    if (connection->last_request)
        return connection->body != BODY_NONE || connection->deferral;
    return lws_http_transaction_completed(connection->wsi) == 0;
}

static void refuse_request(struct connection *connection, int status, struct refusal refusal)
{
    connection->last_request = true;
    connection->body = BODY_DISCARDED;
    struct exchange exchange = exchange_begin(connection);
    exchange_refuse_as(&exchange, status, NULL, refusal);
    exchange_end(&exchange);
}

static bool may_be_object(const struct pieces *body)
{
    size_t i = 0;
    while (i < body->length && isspace((unsigned char)body->text[i]))
        i++;
    return i == body->length || body->text[i] == '{';
}

/* Version 4.3 passes on what follows the body as well. */
static bool read_measured(struct connection *connection, const char *piece, size_t length)
{
    struct pieces *body = &connection->input;
    size_t missing = connection->body_length - body->length;
    pieces_add(body, piece, length < missing ? length : missing);
    if (may_be_object(body))
        return length < missing || http_body_ended(connection);
    http_body_ended(connection);
    return false;
}

static bool read_chunks(struct connection *connection, const char *piece, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        enum chunked_byte byte = chunked_read(&connection->chunks, piece[i]);
        if (byte == CHUNKED_LAST)
            return http_body_ended(connection);
        if (byte == CHUNKED_INVALID) {
            refuse_request(connection, 400,
                           refuse("bad_request", "The body's chunks are invalid."));
            return false;
        }
        if (byte == CHUNKED_CONTENT && !pieces_add(&connection->input, piece + i, 1)) {
            refuse_request(connection, 413, too_large);
            break;
        }
    }
    return true;
}

/* Both readers hang up at the first byte that cannot start a body, which is also a guard. For a
 * pipelined POST, libwebsockets passes the request's own head as its body, and next a piece that it
 * has already freed. */
bool http_body_received(struct connection *connection, const void *piece, size_t length)
{
    if (connection->phase == PHASE_DROPPED)
        return false;
    if (connection->body == BODY_CHUNKED)
        return read_chunks(connection, piece, length);
    return connection->body != BODY_MEASURED || read_measured(connection, piece, length);
}

bool http_body_ended(struct connection *connection)
{
    if (awaits_body(connection)) {
        connection->body = BODY_NONE;
        struct exchange exchange = exchange_begin(connection);
        endpoints_answer(&exchange);
        exchange_end(&exchange);
    }
    return connection->deferral;
}

static bool is_mid_request(const struct connection *connection)
{
    if (connection->phase != PHASE_PLAIN || lws_partial_buffered(connection->wsi))
        return false;
    return connection->last_request ? awaits_body(connection)
                                    : exchange_has_header(connection, WSI_TOKEN_HTTP);
}

void http_expired(struct connection *connection)
{
    if (is_mid_request(connection))
        refuse_request(connection, 408,
                       refuse("bad_request",
                              "The request did not end within 10 seconds, or it has a header whose "
                              "name is the start of a standard one, such as \"X\"."));
    connection_drop(connection);
}
