#include "net/transport/backlog.h"

#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"

/* Shares of a budget. The gap below it keeps audits rare. */
enum { AFTER_AUDIT = 75, WHOLE = 100, BETWEEN_AUDITS = 200 };

static bool exceeds(const struct connection *connection, size_t percent)
{
    return connection->net->backlog > MAX_SERVER_BACKLOG / WHOLE * percent ||
           (connection->quota->backlog > MAX_ADDRESS_BACKLOG / WHOLE * percent &&
            connection_has_address_limits(connection));
}

void backlog_count(struct connection *connection)
{
    if (connection->phase == PHASE_DROPPED)
        return;
    connection_set_backlog(connection, connection->in_flight.bytes + connection->outbox.bytes);
    connection->net->needs_audit |= exceeds(connection, WHOLE);
}

bool backlog_is_full(const struct connection *connection)
{
    return exceeds(connection, BETWEEN_AUDITS);
}

/* By its address too, so that one long download ranks after a crowd of small backlogs. */
static uint64_t weight_of(const struct connection *connection)
{
    return (uint64_t)connection->backlog * connection->quota->backlog;
}

static int heaviest_first(const void *a, const void *b)
{
    uint64_t first = weight_of(*(struct connection *const *)a);
    uint64_t second = weight_of(*(struct connection *const *)b);
    return (first < second) - (first > second);
}

/* Those who count against a budget that has been passed. */
static size_t find_suspects(struct net *net, struct connection **suspects)
{
    size_t count = 0;
    for (struct link *queue = net->phases; queue < net->phases + PHASE_COUNT; queue++) {
        for (struct link *link = queue->next; link != queue; link = link->next) {
            struct connection *connection = CONTAINER_OF(link, struct connection, in_phase);
            if (connection->backlog > 0 && exceeds(connection, WHOLE))
                suspects[count++] = connection;
        }
    }
    return count;
}

void backlog_audit(struct net *net)
{
    if (!net->needs_audit)
        return;
    struct connection **suspects =
        memory_new((size_t)(net->sockets + 1) * sizeof(struct connection *));
    size_t count = find_suspects(net, suspects);
    for (size_t i = 0; i < count; i++) {
        socket_measure(suspects[i]->wsi, &suspects[i]->in_flight);
        backlog_count(suspects[i]);
    }

    qsort((void *)suspects, count, sizeof(struct connection *), heaviest_first);
    for (size_t i = 0; i < count && suspects[i]->backlog > 0; i++) {
        if (exceeds(suspects[i], AFTER_AUDIT)) {
            log_debug("dropped a connection with %zu bytes unread", suspects[i]->backlog);
            socket_reset_on_close(suspects[i]->wsi);
            connection_drop(suspects[i]);
            net->stats.refusals++;
        }
    }
    free((void *)suspects);
    net->needs_audit = false;
}
