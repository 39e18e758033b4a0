#include "net/transport/listener.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

enum {
    ACCEPTS_PER_TICK = 64, /* so that a crowd arriving does not hold up those who play */
    PAUSE_MS = 20,
    LONGEST_QUEUE = 65535, /* the kernel lowers it to somaxconn */
};

union endpoint {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
};

static struct address address_of(const union endpoint *endpoint)
{
    if (endpoint->any.sa_family == AF_INET)
        return address_from_ipv4(&endpoint->ipv4.sin_addr);
    struct address address;
    memcpy(address.bytes, &endpoint->ipv6.sin6_addr, sizeof address.bytes);
    return address;
}

static union endpoint endpoint_of(const struct address *address, int port)
{
    union endpoint endpoint = {.ipv6 = {0}};
    if (address_is_ipv4(address)) {
        endpoint.ipv4.sin_family = AF_INET;
        endpoint.ipv4.sin_port = htons((uint16_t)port);
        memcpy(&endpoint.ipv4.sin_addr, address->bytes + 12, 4);
    } else {
        endpoint.ipv6.sin6_family = AF_INET6;
        endpoint.ipv6.sin6_port = htons((uint16_t)port);
        memcpy(&endpoint.ipv6.sin6_addr, address->bytes, sizeof address->bytes);
    }
    return endpoint;
}

static void accept_some(uv_poll_t *poll, int status, int events);

static void resume(uv_timer_t *timer)
{
    struct listener *listener = timer->data;
    uv_poll_start(&listener->poll, UV_READABLE, accept_some);
}

/* The socket stays readable while anyone waits, so going on watching it would spin. */
static void pause_briefly(struct listener *listener)
{
    uv_poll_stop(&listener->poll);
    uv_timer_start(&listener->pause, resume, PAUSE_MS, 0);
}

static void accept_some(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    struct listener *listener = poll->data;
    for (int i = 0; i < ACCEPTS_PER_TICK; i++) {
        if (!listener->has_room(listener)) {
            pause_briefly(listener);
            return;
        }
        union endpoint peer = {.ipv6 = {0}};
        socklen_t size = sizeof peer;
        int descriptor =
            accept4(listener->descriptor, &peer.any, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (descriptor < 0) {
            if (errno != EAGAIN && errno != ECONNABORTED)
                pause_briefly(listener);
            return;
        }
        struct address address = address_of(&peer);
        listener->accepted(listener, descriptor, &address);
    }
}

static void set_option(int descriptor, int level, int name, int value)
{
    setsockopt(descriptor, level, name, &value, sizeof value);
}

static int bind_and_listen(struct listener *listener, const struct address *address, int port)
{
    union endpoint endpoint = endpoint_of(address, port);
    int descriptor = socket(endpoint.any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return errno;
    set_option(descriptor, SOL_SOCKET, SO_REUSEADDR, 1);
    /* Accepted sockets inherit these three. */
    set_option(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, MAX_KERNEL_UNSENT);
    set_option(descriptor, IPPROTO_TCP, TCP_USER_TIMEOUT, DELIVERY_TIME);
    if (endpoint.any.sa_family == AF_INET6)
        set_option(descriptor, IPPROTO_IPV6, IPV6_V6ONLY, 0);

    socklen_t size = sizeof endpoint;
    if (bind(descriptor, &endpoint.any, size) < 0 || listen(descriptor, LONGEST_QUEUE) < 0 ||
        getsockname(descriptor, &endpoint.any, &size) < 0) {
        int error = errno;
        close(descriptor);
        return error;
    }
    listener->descriptor = descriptor;
    listener->port =
        ntohs(endpoint.any.sa_family == AF_INET ? endpoint.ipv4.sin_port : endpoint.ipv6.sin6_port);
    return 0;
}

int listener_open(struct listener *listener, uv_loop_t *loop, const struct address *address,
                  int port)
{
    int error = bind_and_listen(listener, address, port);
    if (error == EAFNOSUPPORT && address_is_any(address)) {
        /* A machine without IPv6. */
        struct address any_ipv4 = address_from_ipv4(&(uint32_t){0});
        error = bind_and_listen(listener, &any_ipv4, port);
    }
    if (error)
        return error;

    uv_poll_init(loop, &listener->poll, listener->descriptor);
    uv_timer_init(loop, &listener->pause);
    listener->poll.data = listener->pause.data = listener;
    listener->open = true;
    resume(&listener->pause);
    return 0;
}

void listener_close(struct listener *listener)
{
    if (!listener->open)
        return;
    listener->open = false;
    uv_close((uv_handle_t *)&listener->poll, NULL);
    uv_close((uv_handle_t *)&listener->pause, NULL);
    close(listener->descriptor);
}
