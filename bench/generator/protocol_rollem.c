/* proto/PROTOCOL.md, which the `ws` peer speaks too. The floor plays it back without the joining.
 */
#include <stdio.h>

#include "board.h"
#include "http.h"
#include "system.h"

static void create_room(struct room *room)
{
    struct span reply = http_post("/api/rooms", "{\"game\":\"rollem\",\"options\":{\"match\":5}}");
    span_copy_string(span_after(reply, "\"code\":\""), room->code, sizeof room->code);
}

static void locate(struct member *member, char *path, size_t size)
{
    snprintf(path, size, "/r/%s/ws", member->room->code);
}

static bool greet(struct member *member)
{
    if (member->token[0])
        socket_send_text(&member->socket, "{\"type\":\"hello\",\"token\":\"%s\",\"cookie\":true}",
                         member->token);
    else
        socket_send_text(&member->socket, "{\"type\":\"hello\",\"cookie\":true}");
    return false;
}

static enum event_kind take_welcome(struct member *member, struct span message)
{
    if (member->index >= PLAYERS)
        return EVENT_JOINED;

    struct span seats = span_after(message, "\"seats\":[");
    if (span_starts(seats, "]") && !member->token[0]) {
        socket_send_text(&member->socket, "{\"type\":\"sit\",\"name\":\"Player %d\"}",
                         member->index + 1);
        return EVENT_NONE;
    }
    if (span_starts(seats, "]") || span_number(seats) != member->index)
        fail("a player of room %d is not in seat %d", member->room->number, member->index);
    if (!member->token[0])
        span_copy_string(span_after(message, "\"token\":\""), member->token, sizeof member->token);
    return EVENT_JOINED;
}

static enum event_kind state_kind(struct span state)
{
    if (span_starts(span_after(state, "\"over\":"), "false"))
        return EVENT_DEALT;
    return span_starts(span_after(state, "\"asks\":"), "[]") ? EVENT_OVER : EVENT_ASKED;
}

static struct event move_event(enum event_kind kind, struct span message)
{
    return (struct event){kind, span_number(span_after(message, "\"seat\":")),
                          board_from_json(span_after(message, "\"board\":"))};
}

static struct event decode(struct member *member, struct span message)
{
    struct span type = span_after(message, "\"type\":\"");
    if (span_starts(type, "rolled\""))
        return move_event(EVENT_ROLLED, type);
    if (span_starts(type, "pulled\""))
        return move_event(EVENT_PULLED, type);
    if (span_starts(type, "state\""))
        return (struct event){.kind = state_kind(type)};
    if (span_starts(type, "welcome\""))
        return (struct event){.kind = take_welcome(member, type)};
    fail("unexpected message: %.*s", SPAN_ARGUMENTS(message));
}

static void roll(struct member *member)
{
    socket_send_text(&member->socket, "{\"type\":\"roll\",\"seat\":%d,\"round\":%d}", member->index,
                     member->room->round);
}

static void pull(struct member *member, unsigned pins)
{
    socket_send_text(&member->socket, "{\"type\":\"pull\",\"seat\":%d,\"pins\":[%s],\"round\":%d}",
                     member->index, pins_to_list(pins).text, member->room->round);
}

static void again(struct member *member)
{
    socket_send_text(&member->socket, "{\"type\":\"again\",\"round\":%d}", member->room->round);
}

const struct protocol protocol_rollem = {
    .name = "rollem",
    .announces_end = true,
    .has_cookies = true,
    .create_room = create_room,
    .locate = locate,
    .greet = greet,
    .decode = decode,
    .roll = roll,
    .pull = pull,
    .again = again,
};

static void number_room(struct room *room)
{
    snprintf(room->code, sizeof room->code, "%d", room->number);
}

static bool skip_greeting(struct member *member)
{
    (void)member;
    return true;
}

const struct protocol protocol_floor = {
    .name = "floor",
    .announces_end = true,
    .create_room = number_room,
    .locate = locate,
    .greet = skip_greeting,
    .decode = decode,
    .roll = roll,
    .pull = pull,
    .again = again,
};
