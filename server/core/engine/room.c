#include "core/engine/room.h"

#include "base/array.h"
#include "core/model/losses.h"

int client_identify(const struct client *client, const struct session *session)
{
    bool has_cookie = session->by_cookie && client->caller.has_cookie;
    return people_identify(&client->room->model.people,
                           session->token[0] ? &session->token_hash : NULL,
                           has_cookie ? &client->caller.cookie : NULL);
}

bool client_admitted(const struct client *client, int device)
{
    const struct room *room = client->room;
    const struct people *people = &room->model.people;
    if (room->deleted)
        return false;
    uint64_t present = client->watch_only ? room->codes.watch : room->codes.play;
    if (client->code == present || client->known_code == present)
        return true;
    bool has_old_link = roster_has_old_code(people->roster, client->code) ||
                        roster_has_old_code(people->roster, client->known_code);
    return has_old_link && losses_entitle(people, device);
}

void room_identify(struct room *room)
{
    for (struct link *link = room->clients.next; link != &room->clients; link = link->next) {
        struct client *client = CONTAINER_OF(link, struct client, link);
        client->device = client_identify(client, &client->session);
    }
}

static bool connected(const struct room *room, int device)
{
    FOR_EACH_CLIENT (client, room)
        if (client_is(client, device) && client_admitted(client, device))
            return true;
    return false;
}

static void count_heads(struct room *room)
{
    struct model_live *live = &room->model.live;
    live->sockets = live->spectators = live->onlookers = 0;
    FOR_EACH_CLIENT (client, room) {
        bool spectator = !client_first_seat(client);
        live->sockets++;
        live->spectators += spectator;
        live->onlookers += spectator && !client->watch_only;
    }
}

bool room_recount(struct room *room, int64_t now)
{
    struct people *people = &room->model.people;
    room_identify(room);
    count_heads(room);

    bool changed = false;
    FOR_EACH_SEAT (seat, people) {
        bool was_online = seat->live.online;
        seat->live.online = connected(room, seat->device);
        changed |= seat->live.online != was_online;
        if (was_online)
            seat->seen_at = now;
    }
    for (int i = people->claim_count; i-- > 0;) {
        struct claim *claim = &people->claims[i];
        if (people_seat(people, claim->seat)->live.online || !connected(room, claim->device)) {
            ARRAY_REMOVE(people->claims, people->claim_count, claim);
            changed = true;
        }
    }
    room->recount = false;
    return changed;
}
