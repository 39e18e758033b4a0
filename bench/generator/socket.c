#include "socket.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/duration.h"
#include "base/memory.h"
#include "system.h"

enum opcode { TEXT = 1, BINARY = 2, CLOSE = 8, PING = 9, PONG = 10 };
enum { FINAL = 0x80, MASKED = 0x80, LENGTH_16 = 126, LENGTH_64 = 127 };
enum { LONGEST_REQUEST = 512, INPUT_SIZE = 1 << 18 };

static int poller = -1;
static int server_port;
static SSL_CTX *tls_context;
static bool closing_expected;

void sockets_aim(int port, bool tls)
{
    server_port = port;
    if (poller < 0)
        poller = epoll_create1(0);
    if (tls && !tls_context) {
        tls_context = SSL_CTX_new(TLS_client_method());
        SSL_CTX_set_read_ahead(tls_context, 1);
    }
}

void sockets_expect_closing(bool expected)
{
    closing_expected = expected;
}

void socket_drop(struct socket *socket)
{
    if (socket->stage == SOCKET_CLOSED)
        return;
    SSL_free(socket->tls);
    close(socket->fd);
    free(socket->upgrade);
    free(socket->unfinished);
    *socket = (struct socket){0};
}

static void closed_by_server(struct socket *socket, int code)
{
    if (!closing_expected)
        fail("the server closed a socket (code %d)", code);
    socket_drop(socket);
}

/* Requests are small and each waits for its answer, so the kernel always has room for one. */
static void write_all(struct socket *socket, const void *bytes, size_t length)
{
    ssize_t written = socket->tls ? SSL_write(socket->tls, bytes, (int)length)
                                  : send(socket->fd, bytes, length, 0);
    if (written != (ssize_t)length && !closing_expected)
        fail("cannot send: %s", strerror(errno));
}

static void send_frame(struct socket *socket, enum opcode opcode, const void *bytes, size_t length)
{
    /* Not zeros, which would let a server skip the unmasking. */
    static const uint8_t mask[4] = {0x5a, 0xc3, 0x17, 0x9e};
    if (length >= LONGEST_REQUEST)
        fail("a request of %zu bytes is too long", length);

    uint8_t frame[8 + LONGEST_REQUEST];
    size_t size = 0;
    frame[size++] = FINAL | opcode;
    frame[size++] = MASKED | (length < LENGTH_16 ? length : LENGTH_16);
    if (length >= LENGTH_16) {
        frame[size++] = length >> 8;
        frame[size++] = length & 0xff;
    }
    memcpy(frame + size, mask, sizeof mask);
    size += sizeof mask;
    for (size_t i = 0; i < length; i++)
        frame[size++] = ((const uint8_t *)bytes)[i] ^ mask[i % sizeof mask];
    write_all(socket, frame, size);
}

void socket_send_text(struct socket *socket, const char *format, ...)
{
    char text[LONGEST_REQUEST];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    send_frame(socket, TEXT, text, (size_t)length);
}

void socket_send_binary(struct socket *socket, const void *bytes, size_t length)
{
    send_frame(socket, BINARY, bytes, length);
}

/* Takes the TLS handshake, if any, a step further, and then asks for the upgrade. */
static void shake_hands(struct socket *socket)
{
    int result = socket->tls ? SSL_connect(socket->tls) : 1;
    if (result != 1) {
        if (SSL_get_error(socket->tls, result) != SSL_ERROR_WANT_READ)
            fail("the TLS handshake failed");
        return;
    }
    write_all(socket, socket->upgrade, strlen(socket->upgrade));
    free(socket->upgrade);
    socket->upgrade = NULL;
    socket->stage = SOCKET_UPGRADING;
}

static int connect_to_server(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)server_port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0 || connect(fd, (struct sockaddr *)&address, sizeof address) != 0)
        fail("cannot connect: %s", strerror(errno));
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* Closing resets, or TIME_WAIT would use up the ports within a few runs. */
    setsockopt(fd, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1}, sizeof(struct linger));
    fcntl(fd, F_SETFL, O_NONBLOCK);
    return fd;
}

/* The server takes a cookie of this name with or without TLS. */
static char *upgrade_request(const char *path, uint64_t device)
{
    char cookie[80] = "", request[LONGEST_REQUEST];
    if (device != NO_DEVICE)
        snprintf(cookie, sizeof cookie, "Cookie: __Host-rollem-%d=%032" PRIx64 "\r\n", server_port,
                 device);
    snprintf(request, sizeof request,
             "GET %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nConnection: Upgrade\r\n"
             "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Key: cm9sbGVtIGJlbmNobWFyaw==\r\n%s\r\n",
             path, server_port, cookie);
    return memory_copy_text(request);
}

void socket_open(struct socket *socket, const char *path, uint64_t device,
                 const struct socket_handler *handler)
{
    *socket = (struct socket){.stage = SOCKET_SECURING,
                              .fd = connect_to_server(),
                              .handler = handler,
                              .upgrade = upgrade_request(path, device)};
    struct epoll_event interest = {.events = EPOLLIN, .data.ptr = socket};
    if (epoll_ctl(poller, EPOLL_CTL_ADD, socket->fd, &interest) != 0)
        fail("cannot watch a socket: %s", strerror(errno));
    if (tls_context) {
        socket->tls = SSL_new(tls_context);
        SSL_set_fd(socket->tls, socket->fd);
    }
    shake_hands(socket);
}

/* This and `take_frame` return how many bytes they used: none until the whole has come. */
static size_t take_upgrade(struct socket *socket, struct span input)
{
    struct span rest = span_find(input, "\r\n\r\n");
    if (!rest.start)
        return 0;
    if (!span_starts(input, "HTTP/1.1 101"))
        fail("the server refused a socket: %.*s", SPAN_ARGUMENTS(input));
    socket->stage = SOCKET_OPEN;
    socket->handler->opened(socket);
    return input.length - rest.length;
}

static size_t take_frame(struct socket *socket, struct span input)
{
    const uint8_t *bytes = (const uint8_t *)input.start;
    if (input.length < 2)
        return 0;
    if (!(bytes[0] & FINAL) || bytes[1] >= LENGTH_64)
        fail("the server sent a fragment, a masked frame or more than 64 KiB");
    size_t header = bytes[1] == LENGTH_16 ? 4 : 2;
    if (input.length < header)
        return 0;
    size_t length = header == 4 ? (size_t)bytes[2] << 8 | bytes[3] : bytes[1];
    if (input.length < header + length)
        return 0;

    int opcode = bytes[0] & 0x0f;
    if (opcode == PING)
        send_frame(socket, PONG, bytes + header, length);
    else if (opcode == CLOSE)
        closed_by_server(socket, length < 2 ? 1005 : bytes[header] << 8 | bytes[header + 1]);
    else if (opcode != PONG)
        socket->handler->received(socket, (struct span){input.start + header, length});
    return header + length;
}

/* Zero if there is nothing yet, negative at the end. */
static ssize_t read_some(struct socket *socket, char *buffer, size_t size)
{
    ssize_t got =
        socket->tls ? SSL_read(socket->tls, buffer, (int)size) : recv(socket->fd, buffer, size, 0);
    if (got > 0)
        return got;
    if (socket->tls)
        return SSL_get_error(socket->tls, (int)got) == SSL_ERROR_WANT_READ ? 0 : -1;
    return got < 0 && errno == EAGAIN ? 0 : -1;
}

/* True if more may be waiting where epoll cannot see it. */
static bool receive(struct socket *socket)
{
    static char buffer[INPUT_SIZE];
    size_t kept = socket->unfinished_length;
    ssize_t got = read_some(socket, buffer + kept, sizeof buffer - kept);
    if (got < 0)
        closed_by_server(socket, 1006);
    if (got <= 0)
        return false;
    if (kept > 0)
        memcpy(buffer, socket->unfinished, kept);
    free(socket->unfinished);
    socket->unfinished = NULL;

    struct span input = {buffer, kept + (size_t)got};
    for (size_t used = 1; used > 0;) {
        used =
            socket->stage == SOCKET_OPEN ? take_frame(socket, input) : take_upgrade(socket, input);
        if (socket->stage == SOCKET_CLOSED)
            return false;
        input.start += used;
        input.length -= used;
    }
    socket->unfinished_length = input.length;
    if (input.length > 0)
        socket->unfinished = memory_copy(input.start, input.length);
    return socket->tls && SSL_has_pending(socket->tls);
}

bool sockets_serve(int64_t deadline)
{
    int64_t wait = later(deadline - now_ns(), 0);
    struct timespec timeout = {.tv_sec = wait / NS_PER_SECOND, .tv_nsec = wait % NS_PER_SECOND};
    struct epoll_event events[256];
    int count = epoll_pwait2(poller, events, COUNT_OF(events), &timeout, NULL);
    if (count < 0 && errno != EINTR)
        fail("cannot wait for sockets: %s", strerror(errno));

    for (int i = 0; i < count; i++) {
        struct socket *socket = events[i].data.ptr;
        if (socket->stage == SOCKET_SECURING)
            shake_hands(socket);
        else
            while (receive(socket))
                continue;
    }
    return count > 0;
}

void sockets_serve_until_readable(int fd)
{
    struct pollfd watched[] = {{.fd = fd, .events = POLLIN}, {.fd = poller, .events = POLLIN}};
    while (poll(watched, COUNT_OF(watched), -1) < 0 || !watched[0].revents)
        sockets_serve(0);
}
