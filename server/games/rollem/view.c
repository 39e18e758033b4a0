/* Roll-Em on the wire. */
#include "base/json_input.h"
#include "games/rollem/round.h"

static struct refusal read_pins(const json_t *list, unsigned *pins)
{
    if (!json_is_array(list))
        return refuse("bad_request", "\"pins\" must be a list of pin numbers.");
    if (json_array_size(list) == 0)
        return refuse("illegal_pull", "A pull needs at least one pin.");

    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        int pin;
        if (!json_is_integer(item))
            return refuse("bad_request", "Each of \"pins\" must be a whole number.");
        if (!input_int(item, 1, PIN_COUNT, &pin))
            return refuse("illegal_pull", "Pins are numbered from 1 to 10.");
        if (*pins & pin_bit(pin))
            return refuse("illegal_pull", "A pull cannot name the same pin twice.");
        *pins |= pin_bit(pin);
    }
    return ACCEPTED;
}

struct refusal rollem_read_move(int kind, const json_t *request, struct move *move)
{
    unsigned pins = 0;
    struct refusal refusal =
        kind == MOVE_PULL ? read_pins(json_object_get(request, "pins"), &pins) : ACCEPTED;
    *move = (struct move){kind, (int)pins};
    return refusal;
}

void rollem_write_dice(struct board_turn turn, struct writer *out)
{
    write_ints(out, "dice", (const int[]){turn.first_die, turn.second_die}, 2);
}

static void write_board(const struct board *board, enum pull_rule rule, const char *key,
                        struct writer *out)
{
    write_object(out, key);
    write_int(out, "seat", board->seat);
    write_bits(out, "pins", board->pins, 1);
    write_text(out, "colors", board->colors);
    if (board->turn_count > 0)
        rollem_write_dice(board->turns[board->turn_count - 1], out);
    else
        write_null(out, "dice");
    write_int(out, "rolls", board->turn_count);

    struct pulls pulls = board_pulls(board, rule);
    write_array(out, "moves");
    for (int i = 0; i < pulls.count; i++)
        write_bits(out, NULL, pulls.pins[i], 1);
    write_array_end(out);

    write_text(out, "status", BOARD_STATUS_NAMES[board->status]);
    write_object_end(out);
}

void rollem_write_view(const void *state, struct writer *out)
{
    const struct rollem_round *round = state;
    write_array(out, "boards");
    for (int i = 0; i < round->board_count; i++)
        write_board(&round->boards[i], round->rule, NULL, out);
    write_array_end(out);
}

void rollem_write_event(const void *state, int seat, struct move move, struct writer *out)
{
    const struct rollem_round *round = state;
    if (move.kind == MOVE_PULL)
        write_bits(out, "pins", (uint32_t)move.value, 1);
    write_board(&round->boards[rollem_find_board(round, seat)], round->rule, "board", out);
}
