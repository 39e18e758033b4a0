/* Requests that anyone in the room may send. */
#include "core/requests/request.h"

#include <string.h>

#include "core/engine/advance.h"
#include "core/limits.h"

/* A crowd on the watch link must not keep out those who have come to sit down. */
static bool room_for_spectator(const struct request *request)
{
    const struct model_live *live = &request->model->live;
    int most = request->tick->config.max_spectators;
    int most_visitors = most > 0 && most < MAX_SEATS ? most : MAX_SEATS;
    return live->spectators < most ||
           (!request->client->watch_only && live->visitors < most_visitors);
}

static bool room_for_socket(const struct request *request, const struct digest *device)
{
    int sockets = 0;
    FOR_EACH_CLIENT (other, request->room)
        sockets += other != request->client && client_is(other, device);
    return sockets < MAX_DEVICE_SOCKETS || !request->tick->config.rate_limits;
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
    struct seat *seat = has_token ? model_first_seat_of(request->model, &session.device) : NULL;
    if (seat && !room_for_socket(request, &session.device))
        return refuse("too_many_connections", "This room is open in too many of your tabs.");
    bool already_watching = session.greeted && !client_first_seat(client);
    if (!seat && !already_watching && !room_for_spectator(request))
        return refuse("too_many_spectators", "Too many people are watching this room.");

    client->session = session;
    client->session.greeted = true;
    request->room->recount = true;
    if (seat)
        seat->live.returned = true;

    request->tick->cause.type = NULL;
    send_welcome(request->tick, client, false);
    if (!room_advance(request->tick, request->room))
        send_state(request->tick, client);
    return ACCEPTED;
}

struct refusal on_sync(struct request *request)
{
    send_state(request->tick, request->client);
    return ACCEPTED;
}

struct refusal on_ping(struct request *request)
{
    send_begin(request->tick, "pong");
    send_client(request->tick, request->client);
    return ACCEPTED;
}

struct refusal on_react(struct request *request)
{
    static const char *const REACTIONS[] = {"clap", "laugh", "wow", "sad", "heart", "luck", NULL};
    int reaction = input_choice(json_object_get(request->body, "reaction"), REACTIONS);
    if (reaction < 0)
        return refuse("bad_request", "There is no such \"reaction\".");

    struct tick *tick = request->tick;
    if (tick->config.rate_limits &&
        !(bucket_take(&request->client->session.reactions, REACTION_RATE, tick->clock.now) &&
          bucket_take(&request->model->live.reactions, ROOM_REACTION_RATE, tick->clock.now)))
        return refuse("rate_limited", "That is a lot of reactions. Wait a moment.");

    struct writer *out = send_begin(tick, "reacted");
    write_index(out, "seat", tick->cause.seat);
    write_text(out, "reaction", REACTIONS[reaction]);
    send_room(tick, request->room);
    return ACCEPTED;
}
