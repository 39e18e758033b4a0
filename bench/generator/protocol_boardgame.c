/* boardgame.io: its lobby over HTTP, then Socket.IO packets in the game's namespace. Every action
 * comes back as an `update` with the whole state and a log entry. */
#include <stdio.h>

#include "board.h"
#include "http.h"
#include "system.h"

#define ENGINE_OPEN "0"
#define ENGINE_PING "2"
#define ENGINE_PONG "3"
#define CONNECT "40/rollem,"
#define EMIT "42/rollem,"

static void create_room(struct room *room)
{
    struct span reply = http_post("/games/rollem/create", "{\"numPlayers\":2}");
    span_copy_string(span_after(reply, "\"matchID\":\""), room->code, sizeof room->code);
}

static void locate(struct member *member, char *path, size_t size)
{
    if (member->index < PLAYERS) {
        char join[64], player[64];
        snprintf(join, sizeof join, "/games/rollem/%s/join", member->room->code);
        snprintf(player, sizeof player, "{\"playerID\":\"%d\",\"playerName\":\"Player\"}",
                 member->index);
        span_copy_string(span_after(http_post(join, player), "\"playerCredentials\":\""),
                         member->token, sizeof member->token);
    }
    snprintf(path, size, "/socket.io/?EIO=4&transport=websocket");
}

/* The server speaks first. */
static bool greet(struct member *member)
{
    (void)member;
    return false;
}

static void ask_for_state(struct member *member)
{
    if (member->index < PLAYERS)
        socket_send_text(&member->socket, EMIT "[\"sync\",\"%s\",\"%d\",\"%s\",2]",
                         member->room->code, member->index, member->token);
    else
        socket_send_text(&member->socket, EMIT "[\"sync\",\"%s\",null,null,2]", member->room->code);
}

static struct event update_event(struct span update)
{
    struct span action = span_after(update, "\"payload\":{\"type\":\"");
    if (span_starts(action, "again")) {
        bool dealt = span_starts(span_after(update, "\"asks\":"), "[]");
        return (struct event){.kind = dealt ? EVENT_DEALT : EVENT_ASKED};
    }
    int seat = span_number(span_after(action, "\"playerID\":\""));
    struct span board = span_after(update, "\"boards\":[");
    for (int skipped = 0; skipped < seat; skipped++)
        board = span_after(board, "},");
    return (struct event){span_starts(action, "roll") ? EVENT_ROLLED : EVENT_PULLED, seat,
                          board_from_json(board)};
}

static struct event decode(struct member *member, struct span message)
{
    if (span_starts(message, EMIT "[\"update\""))
        return update_event(message);
    if (span_starts(message, EMIT "[\"sync\""))
        return (struct event){.kind = EVENT_JOINED};

    if (span_starts(message, ENGINE_PING))
        socket_send_text(&member->socket, ENGINE_PONG);
    else if (span_starts(message, ENGINE_OPEN))
        socket_send_text(&member->socket, CONNECT);
    else if (span_starts(message, CONNECT))
        ask_for_state(member);
    else if (!span_starts(message, EMIT "[\"matchData\""))
        fail("unexpected message: %.*s", SPAN_ARGUMENTS(message));
    return (struct event){.kind = EVENT_NONE};
}

/* The state's id is always 0: the moves are simultaneous, so the game ignores it. */
static void make_move(struct member *member, const char *move, const char *arguments)
{
    socket_send_text(&member->socket,
                     EMIT "[\"update\",{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\"%s\","
                          "\"args\":[%s],\"playerID\":\"%d\",\"credentials\":\"%s\"}},"
                          "0,\"%s\",\"%d\"]",
                     move, arguments, member->index, member->token, member->room->code,
                     member->index);
}

static void roll(struct member *member)
{
    make_move(member, "roll", "");
}

static void pull(struct member *member, unsigned pins)
{
    make_move(member, "pull", pins_to_list(pins).text);
}

static void again(struct member *member)
{
    make_move(member, "again", "");
}

const struct protocol protocol_boardgame = {
    .name = "boardgame",
    .create_room = create_room,
    .locate = locate,
    .greet = greet,
    .decode = decode,
    .roll = roll,
    .pull = pull,
    .again = again,
};
