#include "net/http/pacing.h"

#include "base/memory.h"

static void enqueue(struct connection *connection)
{
    if (!list_linked(&connection->in_answering))
        list_append(&connection->net->answering, &connection->in_answering);
}

void pacing_start(struct connection *connection)
{
    enqueue(connection);
    if (lws_partial_buffered(connection->wsi))
        lws_rx_flow_control(connection->wsi, 0);
}

void pacing_stop(struct connection *connection)
{
    list_remove(&connection->in_answering);
}

/* The library does not write to a paused connection either, so it is woken for that alone. */
static bool send_rest(struct connection *connection)
{
    struct lws *wsi = connection->wsi;
    if (!socket_is_writable(wsi))
        return false;
    lws_rx_flow_control(wsi, 1);
    if (!lws_partial_buffered(wsi))
        return true;
    struct lws_pollfd writable = {lws_get_socket_fd(wsi), LWS_POLLOUT, LWS_POLLOUT};
    lws_service_fd(connection->net->context, &writable);
    return !lws_partial_buffered(wsi) && socket_is_writable(wsi);
}

/* One that needs attention keeps the loop awake, and so soon has its turn: looking at one stuck
 * connection a tick is enough, however many there are. */
void pacing_check(struct net *net)
{
    while (list_linked(&net->answering)) {
        struct connection *connection =
            CONTAINER_OF(net->answering.next, struct connection, in_answering);
        pacing_stop(connection);
        if (connection->phase != PHASE_DROPPED && !send_rest(connection)) {
            lws_rx_flow_control(connection->wsi, 0);
            enqueue(connection);
            return;
        }
    }
}
