/* A game of Niya, and the functions behind NIYA_GAME. games/game.h says what each does. */
#pragma once

#include "games/game.h"
#include "games/niya/rules.h"

/* A placing's value is its cell. */
enum { MOVE_PLACE, MOVE_RESIGN };

enum { NO_SIDE = -1, SIDE_RED, SIDE_BLACK, SIDE_COUNT };

struct niya_round {
    struct garden garden;
    int players[SIDE_COUNT];      /* seats; fixed once the game has started */
    int next_players[SIDE_COUNT]; /* the same until then */
    int first;                    /* the side that starts */
    int resigned;                 /* the side that gave up, or NO_SIDE */
    bool quit;                    /* it gave up by leaving */
    bool deserted;                /* a player has left, so the game cannot be taken up again */
    bool started;
};

static inline bool niya_has_players(const struct niya_round *round)
{
    return round->players[SIDE_RED] != NO_SEAT && round->players[SIDE_BLACK] != NO_SEAT;
}

/* The seat whose token follows `ply` moves. */
static inline int niya_mover(const struct niya_round *round, int ply)
{
    return round->players[(round->first + ply) % SIDE_COUNT];
}

/* The seat that can place a token now, or NO_SEAT. */
int niya_turn(const struct niya_round *round);
enum ending niya_ending(const struct niya_round *round);

/* round.c */
void niya_deal(void *state, const struct deal *deal);
bool niya_join(void *state, int seat, const struct digest *seed);
void niya_leave(void *state, int seat);
struct refusal niya_hand(void *state, int from, int to);
struct refusal niya_play(void *state, int seat, struct move move, const struct digest *seed);
struct refusal niya_rewind(void *state, struct rewind rewind);
enum standing niya_standing(const void *state, int seat);
bool niya_started(const void *state);
bool niya_over(const void *state);
bool niya_won(const void *state, int seat);

/* view.c */
struct refusal niya_read_move(int kind, const json_t *request, struct move *move);
void niya_write_view(const void *state, struct writer *out);
void niya_write_event(const void *state, int seat, struct move move, struct writer *out);

/* save.c */
void niya_save(const void *state, struct writer *out);
bool niya_load(void *state, int variant, const json_t *saved);

/* coach.c */
bool niya_has_choice(const void *state, int seat);
uint64_t niya_position(const void *state, int seat);
struct move niya_choose(const void *state, int seat, enum level level, struct rng *rng);
void niya_write_hint(const void *state, int seat, struct writer *out);
void niya_write_analysis(const void *state, struct writer *out);
