/* The saved form. Each turn is the two dice, then the pins that were pulled:
 *
 *   {"boards": [{"seat": 0, "colors": "brgbbrgrgb", "turns": [[4, 5, 2, 7], [1, 2]],
 *                "status": "pull"}]}
 *
 * Loading replays the turns through the rules, so no damage can yield an impossible board. */
#include <limits.h>
#include <string.h>

#include "base/json_input.h"
#include "games/bits.h"
#include "games/rollem/round.h"

static void save_turn(struct board_turn turn, struct writer *out)
{
    write_array(out, NULL);
    write_int(out, NULL, turn.first_die);
    write_int(out, NULL, turn.second_die);
    for (unsigned pins = turn.pulled; pins; pins &= pins - 1)
        write_int(out, NULL, bits_lowest(pins) + 1);
    write_array_end(out);
}

static void save_board(const struct board *board, struct writer *out)
{
    write_object(out, NULL);
    write_int(out, "seat", board->seat);
    write_text(out, "colors", board->colors);
    write_array(out, "turns");
    for (int i = 0; i < board->turn_count; i++)
        save_turn(board->turns[i], out);
    write_array_end(out);
    write_text(out, "status", BOARD_STATUS_NAMES[board->status]);
    write_object_end(out);
}

void rollem_save(const void *state, struct writer *out)
{
    const struct rollem_round *round = state;
    write_array(out, "boards");
    for (int i = 0; i < round->board_count; i++)
        save_board(&round->boards[i], out);
    write_array_end(out);
}

static bool replay_turn(struct board *board, enum pull_rule rule, const json_t *turn)
{
    struct dice dice;
    if (!input_int(json_array_get(turn, 0), 1, DIE_FACES, &dice.first) ||
        !input_int(json_array_get(turn, 1), 1, DIE_FACES, &dice.second) ||
        refused(board_roll(board, rule, dice)))
        return false;

    unsigned pins = 0;
    for (size_t i = 2; i < json_array_size(turn); i++) {
        int pin;
        if (!input_int(json_array_get(turn, i), 1, PIN_COUNT, &pin) || pins & pin_bit(pin))
            return false;
        pins |= pin_bit(pin);
    }
    return !pins || !refused(board_pull(board, rule, pins));
}

static bool load_colors(struct board *board, const json_t *saved)
{
    const char *colors = json_string_value(saved);
    if (json_string_length(saved) != PIN_COUNT || strspn(colors, PIN_COLORS) != PIN_COUNT)
        return false;
    memcpy(board->colors, colors, PIN_COUNT);
    return true;
}

/* Turns tell every status but the two that the room brings about. */
static bool load_status(struct board *board, const json_t *saved)
{
    int status = input_choice(saved, BOARD_STATUS_NAMES);
    if ((status == BOARD_WAITING && board->turn_count == 0) ||
        (status == BOARD_ABANDONED && !board_ended(board)))
        board->status = (uint8_t)status;
    return board->status == status;
}

static bool load_board(struct board *board, enum pull_rule rule, const json_t *saved)
{
    *board = (struct board){.pins = ALL_PINS, .status = BOARD_ROLL};
    const json_t *turns = json_object_get(saved, "turns");
    if (!input_int(json_object_get(saved, "seat"), 0, INT_MAX, &board->seat) ||
        !load_colors(board, json_object_get(saved, "colors")) || !json_is_array(turns))
        return false;

    for (size_t i = 0; i < json_array_size(turns); i++)
        if (!replay_turn(board, rule, json_array_get(turns, i)))
            return false;
    return load_status(board, json_object_get(saved, "status"));
}

bool rollem_load(void *state, const uint8_t *options, const json_t *saved)
{
    const json_t *boards = json_object_get(saved, "boards");
    if (!json_is_array(boards) || json_array_size(boards) > MAX_PLAYERS)
        return false;

    struct rollem_round round = {.rule = options[ROLLEM_RULE]};
    for (size_t i = 0; i < json_array_size(boards); i++) {
        if (!load_board(&round.boards[i], round.rule, json_array_get(boards, i)) ||
            rollem_find_board(&round, round.boards[i].seat) >= 0)
            return false;
        round.board_count++;
    }
    *(struct rollem_round *)state = round;
    return true;
}
