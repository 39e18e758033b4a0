/* Writing to a socket, and what libwebsockets and the kernel still hold of it. */
#pragma once

#include <libwebsockets.h>
#include <stdbool.h>

/* Written, and not known to have arrived. It only grows between measurements, which cost a system
 * call. Zeroed, it is empty. */
struct in_flight {
    size_t bytes;
    size_t last_write;
};

/* `bytes` has LWS_PRE spare ones before it. The library keeps what the kernel does not take,
 * without bound, so write only while it holds nothing. False if the socket is broken. */
bool socket_write(struct lws *wsi, struct in_flight *in_flight, unsigned char *bytes, size_t size,
                  enum lws_write_protocol kind);

void socket_measure(struct lws *wsi, struct in_flight *in_flight);

/* What the kernel has taken and not yet tried to send. */
size_t socket_unsent(struct lws *wsi);

/* Whether the kernel would take more, or report an error. */
bool socket_is_writable(struct lws *wsi);

/* Makes closing discard what is unsent. The kernel would go on holding it for the client. */
void socket_reset_on_close(struct lws *wsi);
