/* A room as plain data: its people, its match and its round. What concerns one part is in that
 * part's file, and here are the changes that span them.
 *
 * A copy is taken before each tick, and put back if the tick cannot be saved. */
#pragma once

#include "core/model/match.h"
#include "core/model/people.h"
#include "core/model/round.h"

/* What is known of a room only while it is in memory. */
struct model_live {
    int sockets;    /* that have said hello */
    int spectators; /* those of them without a seat */
    int onlookers;  /* those spectators who came by the play link */
    int spectators_told;
    int64_t told_at; /* when everyone was last sent a state */
    int64_t wake_at;
    bool coaching; /* a hint or a review is being worked out */
    bool thinking; /* a computer's move is */
    struct bucket reactions;
};

struct model {
    int64_t revision; /* counts journal entries */
    struct people people;
    struct match match;
    struct round round;
    struct model_live live;
};

static inline bool model_across_days(const struct model *model)
{
    return option_value(&model->round.options, OPTION_PACE) == PACE_DAYS;
}

/* A live room stands still while nobody is there. Across days, someone may be waiting elsewhere. */
static inline bool model_keeps_time(const struct model *model)
{
    return model->live.sockets > 0 || model_across_days(model);
}

/* With nobody in it, and no round yet. */
struct model model_create(void);
struct model model_clone(const struct model *model);
void model_free(struct model *model);

struct entrants model_entrants(const struct model *model);

/* These three leave pointers to seats dangling. The first takes over `name`. */
struct seat *model_put_seat(struct model *model, int number, struct name *name);
void model_remove_seat(struct model *model, struct seat *seat, enum withdrawal why);
void model_start_round(struct model *model, struct options options, const struct digest *seed);

/* Takes the seat out of this round, and out of the next one's sides. */
void model_withdraw(struct model *model, int seat, enum withdrawal why);

/* Devices vote, so a seat that joins others takes on their votes. Otherwise it keeps its own. */
void model_give_seat(struct model *model, struct seat *seat, int device, int64_t seen_at);

void model_set_pace(struct model *model, enum pace pace);

/* Gives newcomers their part in the round, or their side in the next. Whether anyone got one. */
bool model_seat_players(struct model *model);

/* Forgets the devices and tallies that nothing refers to. */
void model_tidy(struct model *model);
