/* Colyseus: a seat reserved over HTTP, then binary frames of a code, a type and MessagePack. */
#include <stdio.h>

#include "board.h"
#include "http.h"
#include "system.h"

enum { JOIN_ROOM = 10, ROOM_DATA = 13, ROOM_STATE = 14, ROOM_STATE_PATCH = 15 };
enum { SHORT_ARRAY = 0x90, SHORT_STRING = 0xa0 };

/* The first player's reservation creates the room. */
static void create_room(struct room *room)
{
    room->code[0] = '\0';
}

static void locate(struct member *member, char *path, size_t size)
{
    struct room *room = member->room;
    char method[64] = "/matchmake/create/rollem";
    if (room->code[0])
        snprintf(method, sizeof method, "/matchmake/joinById/%s", room->code);
    struct span reply = http_post(method, member->index < PLAYERS ? "{\"name\":\"Player\"}" : "{}");

    char process[32], session[32];
    span_copy_string(span_after(reply, "\"roomId\":\""), room->code, sizeof room->code);
    span_copy_string(span_after(reply, "\"processId\":\""), process, sizeof process);
    span_copy_string(span_after(reply, "\"sessionId\":\""), session, sizeof session);
    snprintf(path, size, "/%s/%s?sessionId=%s", process, room->code, session);
}

/* The server speaks first. */
static bool greet(struct member *member)
{
    (void)member;
    return false;
}

static uint8_t take_byte(struct span *span)
{
    if (span->length == 0)
        fail("a Colyseus message ends early");
    span->length--;
    return (uint8_t)*span->start++;
}

static unsigned take_pins(struct span array)
{
    unsigned pins = 0;
    for (int count = take_byte(&array) - SHORT_ARRAY; count > 0; count--)
        pins |= 1U << (take_byte(&array) & 0x0f);
    return pins;
}

/* In the keys, the octal escape is MessagePack's prefix for a string of that length. */
static struct event move_event(enum event_kind kind, struct span message)
{
    struct span seat = span_after(message, "\244seat");
    struct span board = span_after(message, "\245board");
    struct span moves = span_after(board, "\245moves");
    struct span status = span_after(board, "\246status");
    take_byte(&status);

    struct event event = {.kind = kind, .seat = take_byte(&seat)};
    event.board.status = board_status_from(status);
    event.board.pins = take_pins(span_after(board, "\244pins"));
    event.board.first_move = take_byte(&moves) == SHORT_ARRAY ? 0 : take_pins(moves);
    return event;
}

static struct event decode(struct member *member, struct span message)
{
    uint8_t code = take_byte(&message);
    if (code == JOIN_ROOM) {
        socket_send_binary(&member->socket, &code, 1);
        return (struct event){.kind = EVENT_NONE};
    }
    if (code == ROOM_STATE)
        return (struct event){.kind = EVENT_JOINED};
    if (code == ROOM_STATE_PATCH)
        return (struct event){.kind = EVENT_NONE};
    if (code == ROOM_DATA && span_starts(message, "\246rolled"))
        return move_event(EVENT_ROLLED, message);
    if (code == ROOM_DATA && span_starts(message, "\246pulled"))
        return move_event(EVENT_PULLED, message);
    if (code == ROOM_DATA && span_starts(message, "\245asked"))
        return (struct event){.kind = EVENT_ASKED};
    if (code == ROOM_DATA && span_starts(message, "\245dealt"))
        return (struct event){.kind = EVENT_DEALT};
    fail("unexpected message with code %d: %.*s", code, SPAN_ARGUMENTS(message));
}

static void roll(struct member *member)
{
    static const uint8_t request[] = {ROOM_DATA, SHORT_STRING + 4, 'r', 'o', 'l', 'l'};
    socket_send_binary(&member->socket, request, sizeof request);
}

static void pull(struct member *member, unsigned pins)
{
    uint8_t request[7 + PIN_COUNT] = {ROOM_DATA, SHORT_STRING + 4, 'p', 'u', 'l', 'l'};
    size_t length = 6;
    request[length++] = SHORT_ARRAY + __builtin_popcount(pins);
    for (int pin = 1; pin <= PIN_COUNT; pin++)
        if (pins & 1U << pin)
            request[length++] = pin;
    socket_send_binary(&member->socket, request, length);
}

static void again(struct member *member)
{
    static const uint8_t request[] = {ROOM_DATA, SHORT_STRING + 5, 'a', 'g', 'a', 'i', 'n'};
    socket_send_binary(&member->socket, request, sizeof request);
}

const struct protocol protocol_colyseus = {
    .name = "colyseus",
    .create_room = create_room,
    .locate = locate,
    .greet = greet,
    .decode = decode,
    .roll = roll,
    .pull = pull,
    .again = again,
};
