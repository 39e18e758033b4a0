#include "core/engine/room.h"

struct seat *client_first_seat(const struct client *client)
{
    if (!client->session.token[0])
        return NULL;
    return model_first_seat_of(&client->room->model, &client->session.device);
}

static bool connected(const struct room *room, const struct digest *device)
{
    FOR_EACH_CLIENT (client, room)
        if (client_is(client, device))
            return true;
    return false;
}

static bool recount_seat(const struct room *room, struct seat *seat, int64_t now)
{
    struct seat_live before = seat->live;
    seat->live.online = connected(room, &seat->device);
    seat->live.claimed = before.claimed && !seat->live.online && connected(room, &before.claimant);
    if (before.online)
        seat->seen_at = now;
    return seat->live.online != before.online || seat->live.claimed != before.claimed;
}

bool room_recount(struct room *room, int64_t now)
{
    struct model_live *live = &room->model.live;
    live->people = live->spectators = live->visitors = 0;
    FOR_EACH_CLIENT (client, room) {
        bool spectator = !client_first_seat(client);
        live->people++;
        live->spectators += spectator;
        live->visitors += spectator && !client->watch_only;
    }

    bool changed = false;
    FOR_EACH_SEAT (seat, &room->model)
        if (seat_is_person(seat))
            changed |= recount_seat(room, seat, now);
    room->recount = false;
    return changed;
}
