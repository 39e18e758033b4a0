/* The floor: what it costs the kernel to move a game's bytes, with no game behind them.
 *
 *     bench_floor TAPE [LOSE]
 *
 * TAPE holds what rollem sent to one room, a message a line, with an empty line after the answer to
 * each request. The floor never looks at a request: it sends the tape's next answer to everyone in
 * the room. That is one receive, and one send a member. It leaves out send number LOSE, if given,
 * to show that the generator notices. */
#include <err.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "base/list.h"
#include "base/memory.h"

enum { MOST_ROOMS = 10000 };

/* WebSocket frames, ready to send. */
struct answer {
    char *bytes;
    size_t length;
};

struct room {
    struct link members;
    size_t next_answer;
};

struct member {
    struct link link;
    struct room *room;
    int fd;
};

static struct answer *tape;
static size_t tape_length;
static struct room *rooms[MOST_ROOMS];
static long sends_until_loss = -1;

static void add_frame(struct answer *answer, const char *text, size_t length)
{
    unsigned char header[] = {0x81, length < 126 ? length : 126, length >> 8, length & 0xff};
    size_t header_length = length < 126 ? 2 : 4;
    answer->bytes = memory_resize(answer->bytes, answer->length + header_length + length);
    memcpy(answer->bytes + answer->length, header, header_length);
    memcpy(answer->bytes + answer->length + header_length, text, length);
    answer->length += header_length + length;
}

static void load_tape(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        err(EXIT_FAILURE, "%s", path);
    struct answer answer = {0};
    size_t capacity = 0;
    char line[8192];
    while (fgets(line, sizeof line, file)) {
        size_t length = strcspn(line, "\n");
        if (length > 0) {
            add_frame(&answer, line, length);
            continue;
        }
        tape = memory_grow(tape, tape_length, &capacity, sizeof answer);
        tape[tape_length++] = answer;
        answer = (struct answer){0};
    }
    fclose(file);
    if (tape_length == 0)
        errx(EXIT_FAILURE, "%s is empty", path);
}

/* The request is "GET /r/NUMBER/ws ...". Only the generator would accept this reply. */
static void admit(struct member *member, const char *request)
{
    static const char reply[] = "HTTP/1.1 101 Switching Protocols\r\n\r\n";
    static const char prefix[] = "GET /r/";
    if (strncmp(request, prefix, strlen(prefix)) != 0)
        errx(EXIT_FAILURE, "that was not the generator");
    unsigned long number = strtoul(request + strlen(prefix), NULL, 10);
    if (number >= MOST_ROOMS)
        errx(EXIT_FAILURE, "there is no room %lu", number);
    if (!rooms[number]) {
        rooms[number] = memory_new(sizeof(struct room));
        list_init(&rooms[number]->members);
    }
    member->room = rooms[number];
    list_append(&member->room->members, &member->link);
    send(member->fd, reply, strlen(reply), MSG_NOSIGNAL);
}

static void broadcast(struct room *room)
{
    const struct answer *answer = &tape[room->next_answer++ % tape_length];
    for (struct link *link = room->members.next; link != &room->members; link = link->next)
        if (--sends_until_loss != 0)
            send(CONTAINER_OF(link, struct member, link)->fd, answer->bytes, answer->length,
                 MSG_NOSIGNAL);
}

/* A client waits for each answer, so one receive is one request. */
static void serve(struct member *member)
{
    char request[1024];
    ssize_t length = recv(member->fd, request, sizeof request - 1, 0);
    if (length <= 0) {
        list_remove(&member->link);
        close(member->fd);
        free(member);
    } else if (member->room) {
        broadcast(member->room);
    } else {
        request[length] = '\0';
        admit(member, request);
    }
}

static void watch(int poller, int fd, struct member *member)
{
    struct epoll_event interest = {.events = EPOLLIN, .data.ptr = member};
    if (epoll_ctl(poller, EPOLL_CTL_ADD, fd, &interest) != 0)
        err(EXIT_FAILURE, "cannot watch a socket");
}

static void accept_member(int poller, int listener)
{
    struct member *member = memory_new(sizeof *member);
    list_init(&member->link);
    member->fd = accept(listener, NULL, NULL);
    if (member->fd < 0)
        err(EXIT_FAILURE, "cannot accept");
    setsockopt(member->fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    watch(poller, member->fd, member);
}

static int listen_on_loopback(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    if (fd < 0 || bind(fd, (struct sockaddr *)&address, size) != 0 || listen(fd, SOMAXCONN) != 0 ||
        getsockname(fd, (struct sockaddr *)&address, &size) != 0)
        err(EXIT_FAILURE, "cannot listen");
    printf("floor is ready at http://127.0.0.1:%d/\n", ntohs(address.sin_port));
    fflush(stdout);
    return fd;
}

int main(int argc, char **argv)
{
    if (argc < 2)
        errx(EXIT_FAILURE, "usage: bench_floor TAPE [LOSE]");
    load_tape(argv[1]);
    if (argc > 2)
        sends_until_loss = strtol(argv[2], NULL, 10);

    int poller = epoll_create1(0);
    int listener = listen_on_loopback();
    watch(poller, listener, NULL);
    for (;;) {
        struct epoll_event events[1024];
        int count = epoll_wait(poller, events, COUNT_OF(events), -1);
        for (int i = 0; i < count; i++) {
            if (events[i].data.ptr)
                serve(events[i].data.ptr);
            else
                accept_member(poller, listener);
        }
    }
}
