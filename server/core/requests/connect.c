/* Requests that anyone in the room may send. */
#include "core/requests/request.h"

#include <string.h>

#include "core/engine/advance.h"
#include "core/limits.h"

/* A crowd on the watch link must not keep out those who have come to sit down. */
static bool room_for_spectator(const struct request *request)
{
    const struct table_watch *watch = &request->table->watch;
    int most = request->turn->config.max_spectators;
    int most_visitors = most > 0 && most < MAX_SEATS ? most : MAX_SEATS;
    return watch->spectators < most ||
           (!request->client->watch_only && watch->visitors < most_visitors);
}

static bool room_for_socket(const struct request *request, const struct digest *device)
{
    int sockets = 0;
    FOR_EACH_CLIENT (other, request->room)
        sockets += other != request->client && client_is(other, device);
    return sockets < MAX_DEVICE_SOCKETS || !request->turn->config.rate_limits;
}

struct refusal on_hello(struct request *request)
{
    const json_t *token = input_optional(request->body, "token");
    if (token && !json_is_string(token))
        return refuse("bad_request", "\"token\" must be text.");

    struct client *client = request->client;
    struct session session = client->session;
    bool has_token = !client->watch_only && json_string_length(token) == SECRET_LENGTH;
    session.token[0] = '\0';
    if (has_token) {
        memcpy(session.token, json_string_value(token), sizeof session.token);
        session.device = digest_of(session.token, SECRET_LENGTH);
    }
    struct seat *seat = has_token ? table_first_seat_of(request->table, &session.device) : NULL;
    if (seat && !room_for_socket(request, &session.device))
        return refuse("too_many_connections", "This room is open in too many of your tabs.");
    bool already_watching = session.greeted && !client_first_seat(client);
    if (!seat && !already_watching && !room_for_spectator(request))
        return refuse("too_many_spectators", "Too many people are watching this room.");

    client->session = session;
    client->session.greeted = true;
    request->room->recount = true;
    if (seat)
        seat->watch.returned = true;

    request->turn->cause.type = NULL;
    tell_welcome(request->turn, client, false);
    if (!settle(request->turn, request->room))
        tell_state(request->turn, client);
    return ACCEPTED;
}

struct refusal on_sync(struct request *request)
{
    tell_state(request->turn, request->client);
    return ACCEPTED;
}

struct refusal on_ping(struct request *request)
{
    tell_begin(request->turn, "pong");
    tell_client(request->turn, request->client);
    return ACCEPTED;
}

struct refusal on_react(struct request *request)
{
    static const char *const REACTIONS[] = {"clap", "laugh", "wow", "sad", "heart", "luck", NULL};
    int reaction = input_choice(json_object_get(request->body, "reaction"), REACTIONS);
    if (reaction < 0)
        return refuse("bad_request", "There is no such \"reaction\".");

    struct turn *turn = request->turn;
    if (turn->config.rate_limits &&
        !(bucket_take(&request->client->session.reactions, REACTION_RATE, turn->clock.now) &&
          bucket_take(&request->table->watch.reactions, ROOM_REACTION_RATE, turn->clock.now)))
        return refuse("rate_limited", "That is a lot of reactions. Wait a moment.");

    struct writer *out = tell_begin(turn, "reacted");
    write_index(out, "seat", turn->cause.seat);
    write_text(out, "reaction", REACTIONS[reaction]);
    tell_room(turn, request->room);
    return ACCEPTED;
}
