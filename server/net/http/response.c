/* The writing half of an exchange. */
#include "net/http/exchange.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/writer.h"
#include "net/http/negotiation.h"
#include "net/http/pacing.h"
#include "net/transport/backlog.h"

enum { HEAD_CAPACITY = 2048 };

struct head {
    char *text;
    size_t length;
};

static const char *phrase_of(int status)
{
    static const struct {
        int status;
        const char *phrase;
    } phrases[] = {
        {200, "OK"},
        {201, "Created"},
        {301, "Moved Permanently"},
        {304, "Not Modified"},
        {400, "Bad Request"},
        {401, "Unauthorized"},
        {403, "Forbidden"},
        {404, "Not Found"},
        {405, "Method Not Allowed"},
        {408, "Request Timeout"},
        {411, "Length Required"},
        {413, "Content Too Large"},
        {426, "Upgrade Required"},
        {429, "Too Many Requests"},
        {503, "Service Unavailable"},
    };
    for (size_t i = 0; i < COUNT_OF(phrases); i++)
        if (phrases[i].status == status)
            return phrases[i].phrase;
    return "";
}

static int status_of(struct refusal refusal)
{
    static const struct {
        const char *code;
        int status;
    } statuses[] = {
        {"password_required", 401}, {"wrong_password", 403}, {"bad_origin", 403},
        {"not_found", 404},         {"push_off", 404},       {"unknown_room", 404},
        {"too_large", 413},         {"rate_limited", 429},   {"too_many_rooms", 503},
        {"storage_failed", 503},    {"busy", 503},           {"room_damaged", 503},
    };
    for (size_t i = 0; i < COUNT_OF(statuses); i++)
        if (strcmp(statuses[i].code, refusal.code) == 0)
            return statuses[i].status;
    return 400;
}

/* Nothing of unknown size ever reaches a head. */
__attribute__((format(printf, 2, 3))) static void add(struct head *head, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    head->length += (size_t)vsnprintf(head->text + head->length, HEAD_CAPACITY - head->length,
                                      format, arguments);
    va_end(arguments);
    assert(head->length < HEAD_CAPACITY);
}

/* Lean on purpose: a first visit pays for these once for every file of the page. */
static void write_head(struct head *head, const struct exchange *exchange,
                       const struct response *response)
{
    add(head, "HTTP/1.1 %d %s\r\n", response->status, phrase_of(response->status));
    if (response->status != 304) {
        add(head, "content-type: %s\r\ncontent-length: %zu\r\nx-content-type-options: nosniff\r\n",
            response->type, response->body.size);
        if (response->gzipped)
            add(head, "content-encoding: gzip\r\n");
    }
    bool sets_cookie = exchange->set_cookie[0] && response->status < 400;
    assert(!sets_cookie || !response->immutable);
    if (sets_cookie)
        add(head, "%s", exchange->set_cookie);
    if (response->immutable)
        add(head, "cache-control: max-age=31536000, immutable\r\n");
    else if (response->etag) /* weak, since the plain and the compressed form share it */
        add(head, "etag: W/\"%s\"\r\ncache-control: %sno-cache\r\n", response->etag,
            sets_cookie ? "private, " : "");
    else
        add(head, "cache-control: no-store\r\n");
    if (exchange->connection->last_request)
        add(head, "connection: close\r\n");
    add(head, "%s\r\n", response->headers ? response->headers : "");
}

static bool client_has(const struct exchange *exchange, const struct response *response)
{
    char tags[512];
    return response->status == 200 && response->etag &&
           etag_matches(exchange_header(exchange->connection, WSI_TOKEN_HTTP_IF_NONE_MATCH, tags,
                                        sizeof tags),
                        response->etag);
}

static void write_bytes(struct exchange *exchange, unsigned char *bytes, size_t size,
                        enum lws_write_protocol kind)
{
    struct connection *connection = exchange->connection;
    exchange->failed = !socket_write(connection->wsi, &connection->in_flight, bytes, size, kind);
    backlog_count(connection);
}

void exchange_invite_body(struct exchange *exchange)
{
    static const char head[] = "HTTP/1.1 100 Continue\r\n\r\n";
    unsigned char buffer[LWS_PRE + sizeof head];
    memcpy(buffer + LWS_PRE, head, sizeof head);
    write_bytes(exchange, buffer + LWS_PRE, sizeof head - 1, LWS_WRITE_HTTP);
}

static struct response text_response(int status, const char *text)
{
    return (struct response){.status = status, .type = TEXT_TYPE, .body = {text, strlen(text)}};
}

static size_t size_sent(const struct exchange *exchange, const struct response *response)
{
    return response->status == 304 || exchange->method == METHOD_HEAD ? 0 : response->body.size;
}

/* In one write. libwebsockets keeps what the kernel does not take, and reads no further request
 * until that has left. */
void exchange_respond(struct exchange *exchange, struct response response)
{
    if (client_has(exchange, &response))
        response.status = 304;
    if (size_sent(exchange, &response) > SMALL_ANSWER_BYTES &&
        backlog_is_full(exchange->connection))
        response = text_response(503, "Too much is waiting to be sent. Please try again.\n");
    size_t body_size = size_sent(exchange, &response);

    unsigned char *buffer = memory_new(LWS_PRE + HEAD_CAPACITY + body_size);
    struct head head = {.text = (char *)buffer + LWS_PRE};
    write_head(&head, exchange, &response);
    if (body_size > 0)
        memcpy(head.text + head.length, response.body.data, body_size);
    write_bytes(exchange, buffer + LWS_PRE, head.length + body_size, LWS_WRITE_HTTP_FINAL);
    free(buffer);
    pacing_start(exchange->connection);
    exchange->net->stats.requests++;
}

void exchange_respond_text(struct exchange *exchange, int status, const char *text)
{
    exchange_respond(exchange, text_response(status, text));
}

static bool is_for_programs(const struct exchange *exchange)
{
    return exchange->route.kind == ROUTE_ROOM_SOCKET ||
           strncmp(exchange->path, "/api/", strlen("/api/")) == 0;
}

void exchange_refuse_as(struct exchange *exchange, int status, const char *headers,
                        struct refusal refusal)
{
    struct response response = {.status = status, .headers = headers};
    struct writer json = {0};
    if (is_for_programs(exchange)) {
        write_error(&json, refusal);
        response.type = JSON_TYPE;
        response.body = (struct bytes){json.text, json.length};
    } else {
        response.type = TEXT_TYPE;
        response.body = (struct bytes){refusal.message, strlen(refusal.message)};
    }
    exchange_respond(exchange, response);
    writer_free(&json);
    exchange->net->stats.refusals++;
    log_debug("refused a request with %d: %s", status, refusal.code);
}

void exchange_refuse(struct exchange *exchange, struct refusal refusal)
{
    int status = status_of(refusal);
    exchange_refuse_as(exchange, status, status == 429 ? "retry-after: 30\r\n" : NULL, refusal);
}
