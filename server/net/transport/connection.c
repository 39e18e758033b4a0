#include "net/transport/connection.h"

#include <stdlib.h>
#include <string.h>

#include "base/json_input.h"
#include "base/memory.h"

static const int64_t time_allowed[PHASE_COUNT] = {
    [PHASE_PLAIN] = REQUEST_TIME, [PHASE_GREETING] = HELLO_TIME,  [PHASE_OPEN] = QUIET_TIME,
    [PHASE_PINGED] = PONG_TIME,   [PHASE_FINISHING] = CLOSE_TIME, [PHASE_CLOSING] = CLOSE_TIME,
    [PHASE_DROPPED] = CLOSE_TIME, [PHASE_WAITING] = WORK_TIME,
};

struct connection *connection_create(struct net *net, struct lws *wsi, const struct address *peer)
{
    struct connection *connection = memory_new(sizeof *connection);
    connection->net = net;
    connection->wsi = wsi;
    connection->peer = *peer;
    connection->quota = quotas_hold(&net->quotas, peer);
    connection->quota->plain++;
    net->sockets++;
    list_init(&connection->in_phase);
    list_init(&connection->in_unflushed);
    connection_enter(connection, PHASE_PLAIN);
    lws_set_opaque_user_data(wsi, connection);
    return connection;
}

void connection_destroy(struct connection *connection)
{
    struct net *net = connection->net;
    lws_set_opaque_user_data(connection->wsi, NULL);
    connection_leave(connection);
    if (connection->admitted) {
        connection->quota->websockets--;
        net->stats.websockets--;
    } else {
        connection->quota->plain--;
    }
    net->sockets--;
    quotas_release(&net->quotas, connection->quota, net->ports.now());
    list_remove(&connection->in_phase);
    list_remove(&connection->in_unflushed);
    outbox_clear(&connection->outbox);
    pieces_clear(&connection->input);
    free(connection);
}

void connection_admit(struct connection *connection, const struct address *client)
{
    struct net *net = connection->net;
    struct quota *quota = quotas_hold(&net->quotas, client);
    connection->quota->plain--;
    quotas_release(&net->quotas, connection->quota, net->ports.now());
    connection->quota = quota;
    connection->admitted = true;
    quota->websockets++;
    net->stats.websockets++;
    connection_enter(connection, PHASE_GREETING);
}

void connection_enter(struct connection *connection, enum phase phase)
{
    connection->phase = phase;
    connection->deadline = connection->net->ports.now() + time_allowed[phase];
    list_remove(&connection->in_phase);
    list_append(&connection->net->phases[phase], &connection->in_phase);
}

struct connection *connection_oldest(const struct net *net, enum phase phase)
{
    const struct link *queue = &net->phases[phase];
    return list_linked(queue) ? CONTAINER_OF(queue->next, struct connection, in_phase) : NULL;
}

void connection_leave(struct connection *connection)
{
    if (connection->client)
        hub_disconnect(connection->net->hub, connection->client);
    connection->client = NULL;
}

void connection_drop(struct connection *connection)
{
    connection_leave(connection);
    outbox_clear(&connection->outbox);
    connection_enter(connection, PHASE_DROPPED);
    lws_set_timeout(connection->wsi, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    /* The library looks at its timers only after an event of its own. */
    lws_cancel_service(connection->net->context);
}

bool pieces_add(struct pieces *pieces, const void *piece, size_t length)
{
    if (pieces->length + length > INPUT_MAX_BYTES)
        return false;
    if (!pieces->text)
        pieces->text = memory_new(INPUT_MAX_BYTES);
    if (length > 0)
        memcpy(pieces->text + pieces->length, piece, length);
    pieces->length += length;
    return true;
}

void pieces_clear(struct pieces *pieces)
{
    free(pieces->text);
    *pieces = (struct pieces){0};
}
