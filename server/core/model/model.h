/* The part of a room that a tick can change: its seats, its round and its open requests. A copy is
 * taken before each tick, and put back if the tick cannot be saved. */
#pragma once

#include "base/bucket.h"
#include "core/model/options.h"

enum { NO_LEVEL = -1 };

enum ask { ASK_AGAIN, ASK_CHANGE, ASK_REWIND, ASK_REMOVE, ASK_COUNT };

/* Each ends with NULL. */
extern const char *const LEVEL_NAMES[];
extern const char *const ASK_NAMES[];

/* What is known of a seat only while the room is in memory. A time of 0 means "not running". */
struct seat_live {
    bool online;
    bool returned; /* its device has said hello, and is yet to be resumed */
    bool skippable;
    bool claimed;
    struct digest claimant;
    int64_t claim_granted_at;
    int64_t idle_since;
    int64_t computer_moves_at;
};

struct seat {
    int number;
    char *name;
    int scores[GAME_COUNT];
    int computer;         /* its level, or NO_LEVEL for a person */
    struct digest device; /* the hash of a person's token */
    int64_t seen_at;      /* when the device was last online */
    struct digest offer;  /* the hash of the key that moves the seat */
    int64_t offer_until;
    bool votes[ASK_COUNT];
    bool departed; /* kept until the round that it played in is replaced */
    bool dormant;  /* offline for so long that it is neither dealt in nor asked */
    bool sitting_out;
    int stand_in; /* its level, or NO_LEVEL */

    /* In this round. */
    bool stood_in;
    int hints;

    struct seat_live live;
    struct bucket change_budget; /* not saved; its device spends from its first seat's */
};

struct model_live {
    int people;     /* sockets that have said hello */
    int spectators; /* those of them without a seat */
    int visitors;   /* those spectators who came by the play link */
    int spectators_told;
    int64_t told_at; /* when everyone was last sent a state */
    int64_t wake_at;
    bool coaching; /* a hint or a review is being worked out */
    bool thinking; /* a computer's move is */
    struct bucket reactions;
    struct bucket change_budget; /* of everyone without a seat */
};

struct model {
    int64_t revision; /* counts journal entries */
    struct settings settings;
    bool locked;

    struct seat *seats; /* ascending by number */
    int seat_count;
    int next_seat;

    int played[GAME_COUNT]; /* earlier rounds of each game */
    int round_number;
    void *round;
    struct digest seed;
    struct digest commitment;
    bool scored;

    /* What is asked for. An ask is open while any seat votes for it. */
    struct settings change;
    struct rewind rewind;
    int remove;

    struct model_live live;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is a name that is being declared. */

/* Every seat, those that have departed too. */
#define FOR_EACH_SEAT_OR_DEPARTED(each, model)                                                     \
    for (struct seat *each = model_next_record(model, NULL); each;                                 \
         each = model_next_record(model, each))

/* Every seat that is taken now. */
#define FOR_EACH_SEAT(each, model)                                                                 \
    for (struct seat *each = model_next_seat(model, NULL); each;                                   \
         each = model_next_seat(model, each))

/* NOLINTEND(bugprone-macro-parentheses) */

static inline struct seat *model_next_record(const struct model *model, const struct seat *after)
{
    ptrdiff_t index = after ? after - model->seats + 1 : 0;
    return index < model->seat_count ? &model->seats[index] : NULL;
}

static inline struct seat *model_next_seat(const struct model *model, const struct seat *after)
{
    struct seat *seat = model_next_record(model, after);
    while (seat && seat->departed)
        seat = model_next_record(model, seat);
    return seat;
}

static inline const struct game *model_game(const struct model *model)
{
    return GAMES[model->settings.game];
}

static inline enum standing model_standing(const struct model *model, const struct seat *seat)
{
    return model_game(model)->standing(model->round, seat->number);
}

static inline bool model_over(const struct model *model)
{
    return model_game(model)->over(model->round);
}

static inline bool seat_is_person(const struct seat *seat)
{
    return seat->computer == NO_LEVEL;
}

static inline bool seat_held_by(const struct seat *seat, const struct digest *device)
{
    return seat_is_person(seat) && digest_equal(&seat->device, device);
}

/* The level of the computer that moves for the seat, or NO_LEVEL. */
static inline int seat_autopilot(const struct seat *seat)
{
    return seat_is_person(seat) ? seat->stand_in : seat->computer;
}

/* Not dealt in. */
static inline bool seat_away(const struct seat *seat)
{
    return seat_autopilot(seat) == NO_LEVEL && (seat->sitting_out || seat->dormant);
}

/* A person who plays for themselves. */
static inline bool seat_attended(const struct seat *seat)
{
    return seat_autopilot(seat) == NO_LEVEL && !seat_away(seat);
}

struct model model_clone(const struct model *model);
void model_free(struct model *model);

/* These give NULL for a seat that has departed. */
struct seat *model_seat(const struct model *model, int number);
struct seat *model_first_seat_of(const struct model *model, const struct digest *device);

int model_seats_taken(const struct model *model);
bool model_unfinished(const struct model *model, const struct seat *seat);

/* Takes over `name`. Like the two below, it leaves pointers to seats dangling. */
struct seat *model_add_seat(struct model *model, char *name);
void model_remove_seat(struct model *model, struct seat *seat);
void model_start_round(struct model *model, struct settings settings, const struct digest *seed);

/* Devices vote, so a seat that joins others takes on their votes. Otherwise it keeps its own. */
void model_give_seat(struct model *model, struct seat *seat, struct digest device, int64_t now);

/* The device is back: its seats stop sitting out. Whether that changed anything. */
bool model_resume(struct model *model, const struct digest *device);
