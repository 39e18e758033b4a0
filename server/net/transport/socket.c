#include "net/transport/socket.h"

#include <linux/sockios.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

bool socket_write(struct lws *wsi, struct in_flight *in_flight, unsigned char *bytes, size_t size,
                  enum lws_write_protocol kind)
{
    in_flight->bytes += size;
    in_flight->last_write = size;
    return lws_write(wsi, bytes, size, kind) >= 0;
}

static size_t queue_size(struct lws *wsi, unsigned long queue)
{
    int bytes = 0;
    ioctl(lws_get_socket_fd(wsi), queue, &bytes);
    return (size_t)bytes;
}

/* The library does not tell how much it holds, but that is part of the last write. */
void socket_measure(struct lws *wsi, struct in_flight *in_flight)
{
    in_flight->bytes =
        queue_size(wsi, SIOCOUTQ) + (lws_partial_buffered(wsi) ? in_flight->last_write : 0);
}

size_t socket_unsent(struct lws *wsi)
{
    return queue_size(wsi, SIOCOUTQNSD);
}

bool socket_is_writable(struct lws *wsi)
{
    return poll(&(struct pollfd){.fd = lws_get_socket_fd(wsi), .events = POLLOUT}, 1, 0) != 0;
}

void socket_reset_on_close(struct lws *wsi)
{
    const struct linger at_once = {.l_onoff = 1, .l_linger = 0};
    setsockopt(lws_get_socket_fd(wsi), SOL_SOCKET, SO_LINGER, &at_once, sizeof at_once);
}
