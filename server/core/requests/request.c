#include "core/requests/request.h"

#include <limits.h>

struct refusal request_seat_at(struct request *request, const char *key, struct seat **seat)
{
    int number;
    if (!input_int(json_object_get(request->body, key), 0, INT_MAX, &number))
        return refuse("bad_request", "A seat must be given as a whole number, from 0.");
    *seat = model_seat(request->model, number);
    if (!*seat)
        return refuse("unknown_seat", "Nobody has that seat.");
    return ACCEPTED;
}

struct refusal request_any_seat(struct request *request, struct seat **seat)
{
    struct refusal refusal = request_seat_at(request, "seat", seat);
    if (!refused(refusal))
        request->tick->cause.target = (*seat)->number;
    return refusal;
}

struct refusal request_own_seat(struct request *request, struct seat **seat)
{
    struct refusal refusal = request_any_seat(request, seat);
    if (!refused(refusal) && !seat_held_by(*seat, request->device))
        return refuse("not_your_seat", "That seat is someone else's.");
    return refusal;
}

struct refusal request_level(const struct request *request, int *level)
{
    const json_t *given = input_optional(request->body, "level");
    if (given)
        *level = input_choice(given, LEVEL_NAMES);
    if (*level < 0)
        return refuse("bad_request", "\"level\" must be \"easy\", \"fair\" or \"best\".");
    return ACCEPTED;
}

struct digest request_draw_secret(struct request *request, char secret[static SECRET_LENGTH + 1])
{
    const struct ports *ports = &request->tick->ports;
    uint8_t bytes[SECRET_BYTES];
    ports->random(ports->self, bytes, sizeof bytes);
    hex_encode(bytes, sizeof bytes, secret);
    return digest_of(secret, SECRET_LENGTH);
}

void request_ensure_token(struct request *request)
{
    struct client *client = request->client;
    FOR_EACH_SEAT_OR_DEPARTED (seat, request->model)
        if ((seat_is_person(seat) && client_is(client, &seat->device)) ||
            (seat->live.claimed && client_is(client, &seat->live.claimant)))
            return;
    client->session.device = request_draw_secret(request, client->session.token);
}
