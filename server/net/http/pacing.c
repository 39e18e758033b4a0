#include "net/http/pacing.h"

#include "base/memory.h"

void pacing_start(struct connection *connection)
{
    if (!list_linked(&connection->in_answering))
        list_append(&connection->net->answering, &connection->in_answering);
}

void pacing_stop(struct connection *connection)
{
    list_remove(&connection->in_answering);
}

/* The library does not write to a paused connection either, so each is paused exactly while its
 * socket is full. One that is in the wrong state keeps the loop awake, and so soon has its turn:
 * looking at one stuck connection a tick is enough, however many there are. */
void pacing_check(struct net *net)
{
    while (list_linked(&net->answering)) {
        struct connection *connection =
            CONTAINER_OF(net->answering.next, struct connection, in_answering);
        pacing_stop(connection);
        bool writable = socket_is_writable(connection->wsi);
        lws_rx_flow_control(connection->wsi, writable);
        if (!writable || lws_partial_buffered(connection->wsi)) {
            pacing_start(connection);
            return;
        }
    }
}
