/* What a room looks like to the generator, and the driver that each wire protocol needs. */
#pragma once

#include "base/list.h"
#include "socket.h"

enum { PLAYERS = 2, PIN_COUNT = 10 };

enum board_status { BOARD_ROLL, BOARD_PULL, BOARD_ENDED };

/* In a set of pins, pin N is bit N. */
struct board {
    enum board_status status;
    unsigned pins;
    unsigned first_move;
};

#define FULL_BOARD ((struct board){BOARD_ROLL, ((1U << PIN_COUNT) - 1) << 1, 0})

enum event_kind {
    EVENT_NONE,
    EVENT_JOINED, /* to one member; the rest go to all */
    EVENT_ROLLED,
    EVENT_PULLED,
    EVENT_OVER,
    EVENT_ASKED, /* the first `again` */
    EVENT_DEALT, /* the second */
};

/* Only a move has a seat and a board. */
struct event {
    enum event_kind kind;
    int seat;
    struct board board;
};

/* The members of a room are its players, in the order of their seats, and then its spectators. */
struct member {
    struct socket socket;
    struct room *room;
    int index;
    int events_seen; /* since the room's last request */
    char token[80];
};

struct room {
    struct rooms *owner;
    char code[32];
    int number;
    struct member *members;
    int member_count;

    int round;
    struct board boards[PLAYERS];
    int mover;
    bool asked_again;

    /* A room has one request under way at most. It causes these events, each for every member. */
    struct event expected[2];
    int expected_count;
    int undelivered;
    bool move_known; /* someone has had the first event */
    int64_t due_at;

    struct link waiting;
    int moves_left;
    int rounds_left;
};

struct protocol {
    const char *name;
    /* The move that ends a round is followed by a message that says so. */
    bool announces_end;
    /* Every member brings a device cookie of its own. */
    bool has_cookies;

    /* Fills in the room's code. */
    void (*create_room)(struct room *room);
    /* Writes the path of the member's socket. */
    void (*locate)(struct member *member, char *path, size_t size);
    /* The socket has opened. True if there is no more to joining than that. */
    bool (*greet)(struct member *member);
    /* Answers by itself whatever is not an event. */
    struct event (*decode)(struct member *member, struct span message);

    void (*roll)(struct member *member);
    void (*pull)(struct member *member, unsigned pins);
    void (*again)(struct member *member);
};

extern const struct protocol protocol_rollem, protocol_floor, protocol_colyseus, protocol_boardgame;
