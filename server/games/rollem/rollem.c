#include "games/rollem/rollem.h"

#include "games/rollem/round.h"

static const char *const RULES[] = {[RULE_PAIRS] = "pairs", [RULE_ANY] = "any", NULL};

static const struct move_kind MOVES[] = {
    [MOVE_ROLL] = {"roll", "rolled"},
    [MOVE_PULL] = {"pull", "pulled"},
    {NULL, NULL},
};

const struct game ROLLEM_GAME = {
    .name = "rollem",
    .title = "Roll-Em",
    .option = "rule",
    .variants = RULES,
    .moves = MOVES,
    .round_size = sizeof(struct rollem_round),
    .min_players = 1,
    .ends_with_quote = true,

    .deal = rollem_deal,
    .join = rollem_join,
    .leave = rollem_leave,
    .call = rollem_call,

    .read_move = rollem_read_move,
    .play = rollem_play,

    .standing = rollem_standing,
    .started = rollem_started,
    .over = rollem_over,
    .won = rollem_won,

    .write_view = rollem_write_view,
    .write_event = rollem_write_event,
    .save = rollem_save,
    .load = rollem_load,

    .coach.has_choice = rollem_has_choice,
    .coach.position = rollem_position,
    .coach.choose = rollem_choose,
    .coach.write_hint = rollem_write_hint,
    .coach.write_analysis = rollem_write_analysis,
};
