#include "rooms.h"

#include "base/memory.h"
#include "play.h"
#include "system.h"

/* Well inside any listen queue: a connection that overflows one is retried only after a second. */
enum { MOST_JOINING = 256 };

static void opened(struct socket *socket)
{
    struct member *member = CONTAINER_OF(socket, struct member, socket);
    struct rooms *rooms = member->room->owner;
    if (rooms->protocol->greet(member))
        rooms->joining--;
}

static void received(struct socket *socket, struct span message)
{
    struct member *member = CONTAINER_OF(socket, struct member, socket);
    struct rooms *rooms = member->room->owner;
    struct event event = rooms->protocol->decode(member, message);
    if (event.kind == EVENT_JOINED)
        rooms->joining--;
    else if (event.kind != EVENT_NONE)
        play_receive(member, event, message);
}

static void wait_for_joiners(struct rooms *rooms, int most_left)
{
    int64_t deadline = now_ns() + rooms->patience;
    while (rooms->joining > most_left) {
        if (now_ns() > deadline)
            fail("%d clients were not let in", rooms->joining);
        sockets_serve(deadline);
    }
}

static void join(struct rooms *rooms, struct member *member)
{
    static const struct socket_handler handler = {opened, received};
    char path[128];
    rooms->protocol->locate(member, path, sizeof path);
    rooms->joining++;
    uint64_t device = (uint64_t)member->room->number << 32 | (uint64_t)(member->index + 1);
    socket_open(&member->socket, path, rooms->protocol->has_cookies ? device : NO_DEVICE, &handler);
    sockets_serve(0);
    wait_for_joiners(rooms, MOST_JOINING);
}

static struct room *add_room(struct rooms *rooms, int member_count)
{
    struct room *room = memory_new(sizeof *room);
    *room = (struct room){.owner = rooms,
                          .number = (int)rooms->count,
                          .members = memory_new((size_t)member_count * sizeof(struct member)),
                          .member_count = member_count,
                          .round = 1,
                          .boards = {FULL_BOARD, FULL_BOARD}};
    list_init(&room->waiting);
    for (int i = 0; i < member_count; i++)
        room->members[i] = (struct member){.room = room, .index = i};
    rooms->protocol->create_room(room);

    rooms->all = memory_grow(rooms->all, rooms->count, &rooms->capacity, sizeof(struct room *));
    rooms->all[rooms->count++] = room;
    return room;
}

void rooms_open(struct rooms *rooms, int count, int spectators)
{
    size_t first = rooms->count;
    for (int i = 0; i < count; i++)
        join(rooms, &add_room(rooms, PLAYERS + spectators)->members[0]);
    /* Seats are numbered in the order of arrival. */
    wait_for_joiners(rooms, 0);

    for (size_t i = first; i < rooms->count; i++)
        for (int member = 1; member < PLAYERS + spectators; member++)
            join(rooms, &rooms->all[i]->members[member]);
    wait_for_joiners(rooms, 0);
}

void rooms_store(struct rooms *rooms, int count)
{
    struct room room = {0};
    for (int i = 0; i < count; i++) {
        rooms->protocol->create_room(&room);
        sockets_serve(0);
    }
}

void rooms_rejoin(struct rooms *rooms)
{
    for (size_t i = 0; i < rooms->count; i++)
        for (int member = 0; member < rooms->all[i]->member_count; member++)
            socket_drop(&rooms->all[i]->members[member].socket);
    sockets_expect_closing(false);

    for (size_t i = 0; i < rooms->count; i++)
        for (int member = 0; member < rooms->all[i]->member_count; member++)
            join(rooms, &rooms->all[i]->members[member]);
    wait_for_joiners(rooms, 0);
}

void rooms_settle(void)
{
    /* Longer than a Colyseus patch waits. Heartbeats may never leave a gap, hence the limit. */
    const int64_t quiet = NS_PER_SECOND / 15;
    int64_t limit = now_ns() + NS_PER_SECOND;
    while (now_ns() < limit && sockets_serve(now_ns() + quiet))
        continue;
}
