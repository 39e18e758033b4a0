#include "hints.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/duration.h"
#include "base/memory.h"
#include "http.h"
#include "latency.h"
#include "socket.h"
#include "system.h"

/* The pause after each pong, and so the most by which a hold can be underestimated. */
#define PROBE_GAP (NS_PER_SECOND / 5000)
#define PATIENCE (10 * NS_PER_SECOND)

struct asker {
    struct socket socket;
    int asked_in_round;
};

static struct probe {
    struct socket socket;
    int64_t sent_at; /* NEVER while no ping is out */
    int64_t next_at;
    struct latency latency;
} probe;

static int64_t hints_answered;

static struct span type_of(struct span message)
{
    struct span type = span_after(message, "\"type\":\"");
    if (span_starts(type, "error\""))
        fail("refused: %.*s", SPAN_ARGUMENTS(message));
    return type;
}

static void asker_opened(struct socket *socket)
{
    socket_send_text(socket, "{\"type\":\"hello\"}");
    socket_send_text(socket, "{\"type\":\"sit\",\"name\":\"Red\"}");
    socket_send_text(socket, "{\"type\":\"sit\",\"name\":\"Black\"}");
}

static void asker_received(struct socket *socket, struct span message)
{
    struct asker *asker = CONTAINER_OF(socket, struct asker, socket);
    struct span type = type_of(message);
    if (span_starts(type, "hint\"")) {
        hints_answered++;
        socket_send_text(socket, "{\"type\":\"again\"}");
    } else if (span_starts(type, "state\"")) {
        int round = span_number(span_after(message, "\"round\":"));
        struct span turn = span_after(message, "\"turn\":");
        if (round > asker->asked_in_round && !span_starts(turn, "null")) {
            asker->asked_in_round = round;
            socket_send_text(socket, "{\"type\":\"hint\",\"seat\":%d}", span_number(turn));
        }
    }
}

static void probe_opened(struct socket *socket)
{
    socket_send_text(socket, "{\"type\":\"hello\"}");
}

static void probe_received(struct socket *socket, struct span message)
{
    (void)socket;
    struct span type = type_of(message);
    int64_t now = now_ns();
    if (span_starts(type, "pong\""))
        latency_add(&probe.latency, now - probe.sent_at);
    else if (!span_starts(type, "welcome\""))
        return;
    probe.sent_at = NEVER;
    probe.next_at = now + PROBE_GAP;
}

static void enter_new_room(struct socket *socket, const struct socket_handler *handler)
{
    char code[32], path[64];
    struct span reply = http_post("/api/rooms", "{\"game\":\"niya\"}");
    span_copy_string(span_after(reply, "\"code\":\""), code, sizeof code);
    snprintf(path, sizeof path, "/r/%s/ws", code);
    socket_open(socket, path, NO_DEVICE, handler);
}

void hints_measure(int asker_count, double seconds, struct writer *report)
{
    static const struct socket_handler asking = {asker_opened, asker_received};
    static const struct socket_handler probing = {probe_opened, probe_received};

    struct asker *askers = memory_new((size_t)(asker_count + 1) * sizeof *askers);
    for (int i = 0; i < asker_count; i++)
        enter_new_room(&askers[i].socket, &asking);
    hints_answered = 0;
    probe = (struct probe){.sent_at = NEVER, .next_at = NEVER};
    enter_new_room(&probe.socket, &probing);

    int64_t ends_at = now_ns() + (int64_t)(seconds * NS_PER_SECOND);
    for (int64_t now = now_ns(); now < ends_at || probe.next_at == NEVER; now = now_ns()) {
        if (now > ends_at + PATIENCE)
            fail("a ping was never answered");
        if (now >= probe.next_at) {
            probe.sent_at = now;
            probe.next_at = NEVER;
            socket_send_text(&probe.socket, "{\"type\":\"ping\"}");
        }
        sockets_serve(earlier(probe.next_at, ends_at + PATIENCE));
    }

    socket_drop(&probe.socket);
    for (int i = 0; i < asker_count; i++)
        socket_drop(&askers[i].socket);
    free(askers);
    write_int(report, "hints", hints_answered);
    latency_report(&probe.latency, report);
}
