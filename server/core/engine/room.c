#include "core/engine/room.h"

struct seat *client_first_seat(const struct client *client)
{
    if (!client->session.token[0])
        return NULL;
    return table_first_seat_of(&client->room->table, &client->session.device);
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
    struct seat_watch before = seat->watch;
    seat->watch.online = connected(room, &seat->device);
    seat->watch.claimed =
        before.claimed && !seat->watch.online && connected(room, &before.claimant);
    if (before.online)
        seat->seen_at = now;
    return seat->watch.online != before.online || seat->watch.claimed != before.claimed;
}

bool room_recount(struct room *room, int64_t now)
{
    struct table_watch *watch = &room->table.watch;
    watch->people = watch->spectators = watch->visitors = 0;
    FOR_EACH_CLIENT (client, room) {
        bool spectator = !client_first_seat(client);
        watch->people++;
        watch->spectators += spectator;
        watch->visitors += spectator && !client->watch_only;
    }

    bool changed = false;
    FOR_EACH_SEAT (seat, &room->table)
        if (seat_is_person(seat))
            changed |= recount_seat(room, seat, now);
    room->recount = false;
    return changed;
}
