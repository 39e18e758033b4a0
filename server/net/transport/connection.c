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
    list_init(&connection->in_answering);
    connection_enter(connection, PHASE_PLAIN);
    lws_set_opaque_user_data(wsi, connection);
    return connection;
}

void connection_destroy(struct connection *connection)
{
    struct net *net = connection->net;
    lws_set_opaque_user_data(connection->wsi, NULL);
    connection_leave(connection);
    connection_set_backlog(connection, 0);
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
    list_remove(&connection->in_answering);
    outbox_clear(&connection->outbox);
    pieces_clear(&connection->input);
    free(connection);
}

void connection_admit(struct connection *connection, const struct address *client)
{
    struct net *net = connection->net;
    struct quota *quota = quotas_hold(&net->quotas, client);
    connection_set_backlog(connection, 0);
    connection->quota->plain--;
    quotas_release(&net->quotas, connection->quota, net->ports.now());
    connection->quota = quota;
    connection->admitted = true;
    quota->websockets++;
    net->stats.websockets++;
    connection_enter(connection, PHASE_GREETING);
}

bool connection_has_address_limits(const struct connection *connection)
{
    const struct net_config *config = connection->net->config;
    return config->rate_limits &&
           (connection->admitted || !proxies_include(&config->trusted_proxies, &connection->peer));
}

void connection_set_backlog(struct connection *connection, size_t bytes)
{
    connection->net->backlog += bytes - connection->backlog;
    connection->quota->backlog += bytes - connection->backlog;
    connection->backlog = bytes;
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

/* The kernel goes on sending after a close, where no budget sees it, so that has an allowance. */
static bool may_leave_unsent(struct connection *connection)
{
    size_t unsent = socket_unsent(connection->wsi);
    for (size_t paid = 0; paid < unsent; paid += LEFT_UNSENT_UNIT)
        if (!bucket_take(&connection->quota->left_unsent, LEFT_UNSENT_RATE,
                         connection->net->ports.now()))
            return false;
    return true;
}

void connection_closing(struct connection *connection)
{
    if (connection->phase != PHASE_DROPPED && connection_has_address_limits(connection) &&
        !may_leave_unsent(connection))
        socket_reset_on_close(connection->wsi);
    connection_leave(connection);
    outbox_clear(&connection->outbox);
    connection_set_backlog(connection, 0);
    connection_enter(connection, PHASE_DROPPED);
}

void connection_drop(struct connection *connection)
{
    connection_closing(connection);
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
