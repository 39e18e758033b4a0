#include "games/niya/niya.h"

#include "games/niya/round.h"

static const char *const FULL_BOARD_RULES[] = {
    [FULL_BOARD_LAST_WINS] = "last_wins",
    [FULL_BOARD_DRAW] = "draw",
    NULL,
};

static const struct move_kind MOVES[] = {
    [MOVE_PLACE] = {"place", "placed"},
    [MOVE_RESIGN] = {"resign", NULL},
    {NULL, NULL},
};

const struct game NIYA_GAME = {
    .name = "niya",
    .title = "Niya",
    .option = "full_board",
    .variants = FULL_BOARD_RULES,
    .moves = MOVES,
    .round_size = sizeof(struct niya_round),
    .min_players = SIDE_COUNT,
    .restarts_midway = true,

    .deal = niya_deal,
    .join = niya_join,
    .leave = niya_leave,
    .hand = niya_hand,

    .read_move = niya_read_move,
    .play = niya_play,
    .rewind = niya_rewind,

    .standing = niya_standing,
    .started = niya_started,
    .over = niya_over,
    .won = niya_won,

    .write_view = niya_write_view,
    .write_event = niya_write_event,
    .save = niya_save,
    .load = niya_load,

    .coach.has_choice = niya_has_choice,
    .coach.position = niya_position,
    .coach.choose = niya_choose,
    .coach.write_hint = niya_write_hint,
    .coach.write_analysis = niya_write_analysis,
};
