#include "net/ws/websocket.h"

#include <string.h>
#include <utf8proc.h>

#include "base/json_input.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/writer.h"
#include "net/transport/backlog.h"

/* Why we close a socket: the close frame's code and reason, and any `error` that comes first. */
struct farewell {
    uint16_t code;
    const char *reason;
    struct refusal error;
};

static const struct farewell binary_frame = {.code = 1003, .reason = "text frames only"};
static const struct farewell bad_text = {.code = 1007, .reason = "not UTF-8"};
static const struct farewell no_hello = {.code = 1008, .reason = "no hello"};
static const struct farewell not_reading = {.code = 1008, .reason = "not reading"};
static const struct farewell restarting = {.code = 1012, .reason = "restarting"};
static const struct farewell link_ended = {.code = 1008, .reason = "link ended"};
static const struct farewell no_room = {.code = 1013, .reason = "room unavailable"};
static const struct farewell too_fast = {
    1008, "too many messages", {"rate_limited", "Too many messages at once. Please slow down."}};
static const struct farewell too_large = {
    1009, "message too large", {"too_large", "A message can be 4,096 bytes at most."}};
static const struct farewell server_full = {
    1013, "server full", {"too_many_connections", "The server is full. Please try again soon."}};
static const struct farewell address_full = {
    1013,
    "address has too many connections",
    {"too_many_connections", "Too many connections from your address. Close a few tabs."}};

static void mark_unflushed(struct connection *connection)
{
    if (!list_linked(&connection->in_unflushed))
        list_append(&connection->net->unflushed, &connection->in_unflushed);
}

void websocket_send(struct connection *connection, struct message *message)
{
    outbox_add(&connection->outbox, OPCODE_TEXT, message);
    mark_unflushed(connection);
}

static void send_frame(struct connection *connection, enum opcode opcode, const char *payload,
                       size_t length)
{
    struct message *message = message_create(payload, length);
    outbox_add(&connection->outbox, opcode, message);
    message_release(message);
    mark_unflushed(connection);
}

static void send_error(struct connection *connection, struct refusal error)
{
    struct writer out = {0};
    write_error(&out, error);
    send_frame(connection, OPCODE_TEXT, out.text, out.length);
    writer_free(&out);
    connection->net->stats.refusals++;
}

/* The close frame queues like any other, so it cannot overtake an answer. */
static void send_farewell(struct connection *connection, const struct farewell *farewell)
{
    log_debug("closing a socket with %d: %s", farewell->code, farewell->reason);
    if (refused(farewell->error))
        send_error(connection, farewell->error);
    char payload[64] = {(char)(farewell->code >> 8), (char)(farewell->code & 0xff)};
    int length = snprintf(payload + 2, sizeof payload - 2, "%s", farewell->reason);
    send_frame(connection, OPCODE_CLOSE, payload, 2 + (size_t)length);
}

static void close_now(struct connection *connection, const struct farewell *farewell)
{
    connection_leave(connection);
    send_farewell(connection, farewell);
    connection_enter(connection, PHASE_CLOSING);
}

static void close_after_answers(struct connection *connection, const struct farewell *farewell)
{
    connection->farewell = farewell;
    connection_enter(connection, PHASE_FINISHING);
}

void websocket_close(struct connection *connection)
{
    if (connection->phase < PHASE_FINISHING)
        close_after_answers(connection, &link_ended);
}

static const struct farewell *objection_to(const struct net *net, const struct address *client)
{
    if (net->shutting_down)
        return &restarting;
    if (net->stats.websockets >= net->stats.max_websockets)
        return &server_full;
    const struct quota *quota = quotas_find(&net->quotas, client);
    if (net->config->rate_limits && quota && quota->websockets >= MAX_WEBSOCKETS_PER_ADDRESS)
        return &address_full;
    return NULL;
}

/* One that is turned away stays plain, so that it takes up no player's place while it lingers. */
void websocket_opened(struct connection *connection, const struct address *client,
                      const struct caller *caller)
{
    struct net *net = connection->net;
    connection->is_websocket = true;
    const struct farewell *objection = objection_to(net, client);
    if (objection) {
        send_farewell(connection, objection);
        return;
    }
    struct refusal refusal = hub_connect(net->hub, connection->room_code, connection, caller,
                                         net->ports.now(), &connection->client);
    if (refused(refusal)) {
        send_error(connection, refusal);
        send_farewell(connection, &no_room);
    } else {
        connection_admit(connection, client);
    }
}

/* libwebsockets can check this too, but would close ahead of the answers that are owed. */
static bool is_utf8(const char *text, size_t length)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    for (size_t i = 0; i < length;) {
        utf8proc_int32_t character;
        utf8proc_ssize_t size =
            bytes[i] < 0x80
                ? 1
                : utf8proc_iterate(bytes + i, (utf8proc_ssize_t)(length - i), &character);
        if (size < 0)
            return false;
        i += (size_t)size;
    }
    return true;
}

static bool within_rate(struct connection *connection)
{
    const struct net *net = connection->net;
    return !net->config->rate_limits ||
           bucket_take(&connection->messages, MESSAGE_RATE, net->ports.now());
}

static void deliver(struct connection *connection, const char *text, size_t length)
{
    struct net *net = connection->net;
    bool allowed = within_rate(connection);
    if (!is_utf8(text, length))
        close_after_answers(connection, &bad_text);
    else if (!allowed || !hub_receive(net->hub, connection->client, text, length))
        close_after_answers(connection, &too_fast);
}

void websocket_received(struct connection *connection, const char *piece, size_t length)
{
    if (!connection->client || connection->phase == PHASE_FINISHING)
        return;
    websocket_heard(connection);

    struct pieces *input = &connection->input;
    bool last = lws_is_final_fragment(connection->wsi);
    if (lws_frame_is_binary(connection->wsi)) {
        close_after_answers(connection, &binary_frame);
    } else if (last && !input->text) {
        deliver(connection, length ? piece : "", length);
    } else if (!pieces_add(input, piece, length)) {
        close_after_answers(connection, &too_large);
    } else if (last) {
        deliver(connection, input->text, input->length);
        pieces_clear(input);
    } else if (length == 0 && !within_rate(connection)) {
        /* Empty fragments would never reach the limit on size. */
        close_after_answers(connection, &too_fast);
    }
}

void websocket_heard(struct connection *connection)
{
    if (connection->phase == PHASE_OPEN || connection->phase == PHASE_PINGED)
        connection_enter(connection, PHASE_OPEN);
}

void websocket_writable(struct connection *connection)
{
    if (connection->outbox.first)
        mark_unflushed(connection);
}

void websocket_expired(struct connection *connection)
{
    switch (connection->phase) {
    case PHASE_GREETING:
        close_after_answers(connection, &no_hello);
        break;
    case PHASE_OPEN:
        send_frame(connection, OPCODE_PING, "?", 1);
        connection_enter(connection, PHASE_PINGED);
        break;
    case PHASE_FINISHING:
        close_now(connection, connection->farewell);
        break;
    default:
        connection_drop(connection);
    }
}

static void flush(struct connection *connection)
{
    if (connection->phase == PHASE_GREETING && hub_greeted(connection->client))
        connection_enter(connection, PHASE_OPEN);

    if (!outbox_flush(&connection->outbox, connection->wsi, &connection->in_flight,
                      &connection->net->frames)) {
        connection_drop(connection);
    } else if (connection->outbox.bytes > MAX_OUTBOX_BYTES) {
        outbox_clear(&connection->outbox);
        close_now(connection, &not_reading);
    }
    backlog_count(connection);
}

void websockets_flush(struct net *net)
{
    struct link *finishing = &net->phases[PHASE_FINISHING];
    for (struct link *link = finishing->next, *next; link != finishing; link = next) {
        next = link->next;
        struct connection *connection = CONTAINER_OF(link, struct connection, in_phase);
        if (!hub_owes_answer(connection->client))
            close_now(connection, connection->farewell);
    }
    while (list_linked(&net->unflushed)) {
        struct link *link = net->unflushed.next;
        list_remove(link);
        flush(CONTAINER_OF(link, struct connection, in_unflushed));
    }
}

void websockets_shut_down(struct net *net)
{
    for (enum phase phase = PHASE_GREETING; phase < PHASE_FINISHING; phase++)
        for (struct connection *connection; (connection = connection_oldest(net, phase));)
            close_after_answers(connection, &restarting);
}
