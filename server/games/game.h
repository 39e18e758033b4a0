/* All that a room knows of a game.
 *
 * A round is a struct of `round_size` bytes without pointers, so a copy is a snapshot. It never
 * holds the seed: only the functions that deal or move are lent that, and so no solver can see it.
 * A function that refuses leaves the round as it was. */
#pragma once

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/digest.h"
#include "base/refusal.h"
#include "base/rng.h"
#include "base/writer.h"

enum {
    NO_SEAT = -1,
    NO_CELL = -1,
    MAX_SEATS = 8,
    MAX_PLAYERS = 16, /* in one round, counting those who have left it */
};

/* Where a seat stands in a round. */
enum standing {
    STANDING_OUT,      /* has no part in it */
    STANDING_QUEUED,   /* will be called once its device is free */
    STANDING_TO_MOVE,  /* the round waits for it */
    STANDING_WAITING,  /* for another seat to move, or to arrive */
    STANDING_FINISHED, /* played to the end, whether or not it has left since */
    STANDING_QUIT,     /* left, or was skipped, before its end */
};

enum level { LEVEL_EASY, LEVEL_FAIR, LEVEL_BEST };

struct move_kind {
    const char *request; /* "roll" */
    const char *event;   /* "rolled", or NULL if only a `state` tells of it */
};

/* The journal stores the request's name and the value, so a value's meaning never changes. */
struct move {
    int kind; /* an index into the game's `moves` */
    int value;
};

struct rewind {
    int ply;
    int cell; /* to play there, or NO_CELL */
};

struct deal {
    int variant; /* an index into the game's `variants` */
    const struct digest *seed;
    const int *seats; /* who could play, ascending; perhaps nobody */
    int seat_count;
    const void *previous; /* the round before, if it was of this game, or NULL */
    int played;           /* how many rounds of this game the room has played before */
};

/* Perfect play. These run on a worker thread, on a copy of the round. */
struct coach {
    /* Whether a seat that is to move has a choice to be advised on. */
    bool (*has_choice)(const void *round, int seat);
    /* Differs whenever advice for this seat could. */
    uint64_t (*position)(const void *round, int seat);
    /* A legal move for a seat that is to move. */
    struct move (*choose)(const void *round, int seat, enum level level, struct rng *rng);
    /* The elements of a hint's `moves`, for a seat that has a choice. */
    void (*write_hint)(const void *round, int seat, struct writer *out);
    /* The members of a review's `analysis`, for a round that is over. */
    void (*write_analysis)(const void *round, struct writer *out);
};

struct game {
    const char *name;
    const char *title;
    const char *option;            /* the option that picks a variant */
    const char *const *variants;   /* its values, the default first, then NULL */
    const struct move_kind *moves; /* ends with a NULL request */
    size_t round_size;
    int min_players;
    bool restarts_midway; /* `again` may cut a round short, rather than wait for its end */
    bool ends_with_quote;

    /* Who plays. */
    void (*deal)(void *round, const struct deal *deal);
    /* Gives a seat that is out a part in a round that is not over, if there is one. */
    bool (*join)(void *round, int seat, const struct digest *seed);
    /* For any seat, at any time. */
    void (*leave)(void *round, int seat);
    /* A queued seat's device is free. NULL if the game queues nobody. */
    void (*call)(void *round, int seat);
    /* NULL if the game has no sides. */
    struct refusal (*hand)(void *round, int from, int to);

    /* Playing. `play` checks the whole move, wherever it came from. */
    struct refusal (*read_move)(int kind, const json_t *request, struct move *move);
    struct refusal (*play)(void *round, int seat, struct move move, const struct digest *seed);
    /* NULL if moves are final. */
    struct refusal (*rewind)(void *round, struct rewind rewind);

    /* How it stands. */
    enum standing (*standing)(const void *round, int seat);
    /* True from the first move on, even after a rewind. */
    bool (*started)(const void *round);
    bool (*over)(const void *round);
    /* False until the round is over. */
    bool (*won)(const void *round, int seat);

    /* Each writes members into an object that the caller has opened. */
    void (*write_view)(const void *round, struct writer *out);
    /* What follows `type` and `seat` in the event of a move just played. */
    void (*write_event)(const void *round, int seat, struct move move, struct writer *out);
    void (*save)(const void *round, struct writer *out);
    /* Reads what `save` wrote, in any version. False for anything that play cannot reach. */
    bool (*load)(void *round, int variant, const json_t *saved);

    struct coach coach;
};
