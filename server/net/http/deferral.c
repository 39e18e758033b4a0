#include "net/http/deferral.h"

#include "base/memory.h"

/* libwebsockets would not read what arrives meanwhile, but would keep waking the loop for it. */
void exchange_defer(struct exchange *exchange, struct deferral *deferral)
{
    struct connection *connection = exchange->connection;
    connection->deferral = deferral;
    connection->last_request = true;
    connection_enter(connection, PHASE_WAITING);
    lws_rx_flow_control(connection->wsi, 0);
}

bool exchange_is_deferred(const struct exchange *exchange)
{
    return exchange->connection->phase == PHASE_WAITING;
}

/* Only a callback can close a connection without losing what is unsent, so this asks for one. */
static void answer(struct connection *connection, bool ready)
{
    connection_enter(connection, PHASE_PLAIN);
    struct exchange exchange = exchange_begin(connection);
    if (ready)
        connection->deferral->answer(connection->deferral, &exchange);
    else
        exchange_refuse(&exchange, refuse("busy", "The server is busy. Please try again."));
    exchange_end(&exchange);
    deferral_release(connection);

    connection->answered_last = true;
    lws_rx_flow_control(connection->wsi, 1);
    lws_callback_on_writable(connection->wsi);
}

void deferrals_answer(struct net *net, int64_t now)
{
    struct link *waiting = &net->phases[PHASE_WAITING];
    for (struct link *link = waiting->next, *next; link != waiting; link = next) {
        next = link->next;
        struct connection *connection = CONTAINER_OF(link, struct connection, in_phase);
        bool ready = connection->deferral->is_ready(connection->deferral);
        if (ready || connection->deadline <= now)
            answer(connection, ready);
    }
}

void deferral_release(struct connection *connection)
{
    if (connection->deferral)
        connection->deferral->release(connection->deferral);
    connection->deferral = NULL;
}
