/* Who has a board, and who wins. */
#include "games/rollem/round.h"

#include "games/bits.h"

int rollem_find_board(const struct rollem_round *round, int seat)
{
    for (int i = 0; i < round->board_count; i++)
        if (round->boards[i].seat == seat)
            return i;
    return -1;
}

void rollem_deal(void *state, const struct deal *deal)
{
    struct rollem_round *round = state;
    round->rule = deal->variant;
    for (int i = 0; i < deal->seat_count; i++)
        rollem_join(round, deal->seats[i], deal->seed);
}

bool rollem_join(void *state, int seat, const struct digest *seed)
{
    struct rollem_round *round = state;
    if (round->board_count == MAX_PLAYERS || rollem_find_board(round, seat) >= 0 ||
        rollem_over(round))
        return false;
    round->boards[round->board_count++] = board_deal(seat, seed);
    return true;
}

void rollem_leave(void *state, int seat)
{
    struct rollem_round *round = state;
    int index = rollem_find_board(round, seat);
    if (index >= 0 && !board_ended(&round->boards[index]))
        round->boards[index].status = BOARD_ABANDONED;
}

void rollem_call(void *state, int seat)
{
    struct rollem_round *round = state;
    int index = rollem_find_board(round, seat);
    if (index >= 0 && round->boards[index].status == BOARD_WAITING)
        round->boards[index].status = BOARD_ROLL;
}

struct refusal rollem_play(void *state, int seat, struct move move, const struct digest *seed)
{
    struct rollem_round *round = state;
    int index = rollem_find_board(round, seat);
    if (index < 0)
        return refuse("not_playing", "This seat has no board in this round.");
    if (rollem_over(round))
        return refuse("round_over", "The round is over.");

    struct board *board = &round->boards[index];
    if (move.kind == MOVE_PULL)
        return board_pull(board, round->rule, (unsigned)move.value);
    if (move.kind == MOVE_ROLL)
        return board_roll(board, round->rule, dice_from_seed(seed, seat, board->turn_count));
    return refuse("wrong_game", "Roll-Em has no such move.");
}

enum standing rollem_standing(const void *state, int seat)
{
    static const enum standing BY_STATUS[] = {
        [BOARD_WAITING] = STANDING_QUEUED,   [BOARD_ROLL] = STANDING_TO_MOVE,
        [BOARD_PULL] = STANDING_TO_MOVE,     [BOARD_STUCK] = STANDING_FINISHED,
        [BOARD_CLEARED] = STANDING_FINISHED, [BOARD_ABANDONED] = STANDING_QUIT,
    };
    const struct rollem_round *round = state;
    int index = rollem_find_board(round, seat);
    return index < 0 ? STANDING_OUT : BY_STATUS[round->boards[index].status];
}

bool rollem_started(const void *state)
{
    const struct rollem_round *round = state;
    for (int i = 0; i < round->board_count; i++)
        if (round->boards[i].turn_count > 0)
            return true;
    return false;
}

bool rollem_over(const void *state)
{
    const struct rollem_round *round = state;
    for (int i = 0; i < round->board_count; i++)
        if (!board_ended(&round->boards[i]))
            return false;
    return round->board_count > 0;
}

/* Lower is better. An abandoned board ranks below even a full block. */
static int rank(const struct board *board)
{
    return board_finished(board) ? bits_count(board->pins) : PIN_COUNT + 1;
}

bool rollem_won(const void *state, int seat)
{
    const struct rollem_round *round = state;
    int index = rollem_find_board(round, seat);
    if (index < 0 || !rollem_over(round))
        return false;

    int own = rank(&round->boards[index]);
    bool beat_someone = false;
    for (int i = 0; i < round->board_count; i++) {
        int other = rank(&round->boards[i]);
        if (other < own)
            return false;
        beat_someone |= other > own;
    }
    return beat_someone;
}
