/* Who has which side, whose turn it is, and who wins. */
#include "games/niya/round.h"

#include "games/seed.h"

/* With NO_SEAT, it finds a free side. */
static int side_of(const int players[SIDE_COUNT], int seat)
{
    for (int side = 0; side < SIDE_COUNT; side++)
        if (players[side] == seat)
            return side;
    return NO_SIDE;
}

static int other_side(int side)
{
    return side == SIDE_RED ? SIDE_BLACK : SIDE_RED;
}

/* For the next game, which is this one until it starts. */
static void give_side(struct niya_round *round, int side, int seat)
{
    round->next_players[side] = seat;
    if (!round->started)
        round->players[side] = seat;
}

static bool can_play(const struct deal *deal, int seat)
{
    for (int i = 0; i < deal->seat_count; i++)
        if (deal->seats[i] == seat)
            return true;
    return false;
}

void niya_deal(void *state, const struct deal *deal)
{
    struct niya_round *round = state;
    const struct niya_round *previous = deal->previous;
    struct rng rng = seed_rng(deal->seed, "tiles");
    round->garden = garden_shuffle(deal->variant, &rng);
    round->resigned = NO_SIDE;
    round->first = deal->played % SIDE_COUNT;

    for (int side = 0; side < SIDE_COUNT; side++) {
        bool stays = previous && can_play(deal, previous->next_players[side]);
        give_side(round, side, stays ? previous->next_players[side] : NO_SEAT);
    }
    for (int i = 0; i < deal->seat_count; i++)
        niya_join(round, deal->seats[i], deal->seed);
}

bool niya_join(void *state, int seat, const struct digest *seed)
{
    (void)seed;
    struct niya_round *round = state;
    int side = side_of(round->players, NO_SEAT);
    if (side == NO_SIDE || side_of(round->players, seat) != NO_SIDE)
        return false;
    give_side(round, side, seat);
    return true;
}

void niya_leave(void *state, int seat)
{
    struct niya_round *round = state;
    int side = side_of(round->players, seat);
    if (side != NO_SIDE && round->started) {
        if (!niya_over(round)) {
            round->resigned = side;
            round->quit = true;
        }
        round->deserted = true;
    }

    int next_side = side_of(round->next_players, seat);
    if (next_side != NO_SIDE)
        give_side(round, next_side, NO_SEAT);
}

struct refusal niya_hand(void *state, int from, int to)
{
    struct niya_round *round = state;
    if (round->started && !niya_over(round))
        return refuse("round_not_over", "A side can change hands only between games.");
    int side = side_of(round->next_players, from);
    if (side == NO_SIDE)
        return refuse("not_playing", "This seat has no side to hand over.");
    if (side_of(round->next_players, to) != NO_SIDE)
        return refuse("already_playing", "That seat already has a side.");
    give_side(round, side, to);
    return ACCEPTED;
}

struct refusal niya_play(void *state, int seat, struct move move, const struct digest *seed)
{
    (void)seed;
    struct niya_round *round = state;
    int side = side_of(round->players, seat);
    if (side == NO_SIDE)
        return refuse("not_playing", "This seat has no side in this game.");
    if (!niya_has_players(round))
        return refuse("need_players", "Niya needs a second player.");
    if (niya_over(round))
        return refuse("round_over", "The game is over.");

    if (move.kind == MOVE_RESIGN) {
        round->resigned = side;
        round->started = true;
        return ACCEPTED;
    }
    if (move.kind != MOVE_PLACE)
        return refuse("wrong_game", "Niya has no such move.");
    if (seat != niya_turn(round))
        return refuse("not_your_turn", "It is the other player's turn.");

    TRY(garden_place(&round->garden, move.value));
    round->started = true;
    return ACCEPTED;
}

struct refusal niya_rewind(void *state, struct rewind rewind)
{
    struct niya_round *round = state;
    if (rewind.ply < 0 || rewind.ply > round->garden.move_count)
        return refuse("bad_ply", "\"ply\" must be from 0 to the number of moves played.");
    if (!niya_has_players(round) || round->deserted)
        return refuse("need_players", "Going back needs both of this game's players.");

    struct garden garden = garden_at(&round->garden, rewind.ply);
    if (rewind.cell != NO_CELL) {
        TRY(garden_place(&garden, rewind.cell));
        round->started = true;
    }
    round->garden = garden;
    round->resigned = NO_SIDE;
    return ACCEPTED;
}

int niya_turn(const struct niya_round *round)
{
    if (!niya_has_players(round) || niya_over(round))
        return NO_SEAT;
    return niya_mover(round, round->garden.move_count);
}

enum ending niya_ending(const struct niya_round *round)
{
    return round->resigned != NO_SIDE ? ENDING_RESIGN : round->garden.ending;
}

enum standing niya_standing(const void *state, int seat)
{
    const struct niya_round *round = state;
    int side = side_of(round->players, seat);
    if (side == NO_SIDE)
        return STANDING_OUT;
    if (niya_over(round))
        return round->quit && side == round->resigned ? STANDING_QUIT : STANDING_FINISHED;
    return seat == niya_turn(round) ? STANDING_TO_MOVE : STANDING_WAITING;
}

bool niya_started(const void *state)
{
    const struct niya_round *round = state;
    return round->started;
}

bool niya_over(const void *state)
{
    return niya_ending(state) != ENDING_NONE;
}

bool niya_won(const void *state, int seat)
{
    const struct niya_round *round = state;
    switch (niya_ending(round)) {
    case ENDING_NONE:
    case ENDING_DRAW:
        return false;
    case ENDING_RESIGN:
        return seat == round->players[other_side(round->resigned)];
    default:
        return seat == niya_mover(round, round->garden.move_count - 1);
    }
}
