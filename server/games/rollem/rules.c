#include "games/rollem/rules.h"

#include <assert.h>
#include <stdio.h>

#include "base/decimal.h"
#include "games/bits.h"
#include "games/seed.h"

/* Bytes from here up are passed over, since they would favour the low faces. */
enum { FAIR_BYTES = 256 / DIE_FACES * DIE_FACES };

const char *const BOARD_STATUS_NAMES[] = {"waiting", "roll",      "pull", "stuck",
                                          "cleared", "abandoned", NULL};

static void offer(struct pulls *pulls, unsigned standing, unsigned pins)
{
    if (bits_contain(standing, pins))
        pulls->pins[pulls->count++] = (uint16_t)pins;
}

/* Offers `chosen` with each two pins, from `lowest` up, that make `rest`. */
static void offer_pairs(struct pulls *pulls, unsigned standing, unsigned chosen, int lowest,
                        int rest)
{
    for (int pin = lowest; pin < rest - pin; pin++)
        offer(pulls, standing, chosen | pin_bit(pin) | pin_bit(rest - pin));
}

struct pulls legal_pulls(enum pull_rule rule, unsigned standing, int total)
{
    assert(total >= 2 && total <= 2 * DIE_FACES);
    struct pulls pulls = {0};
    offer(&pulls, standing, pin_bit(total));
    offer_pairs(&pulls, standing, 0, 1, total);
    if (rule == RULE_ANY) {
        for (int pin = 1; 3 * pin < total; pin++)
            offer_pairs(&pulls, standing, pin_bit(pin), pin + 1, total - pin);
        /* Four pins make 12 or less only with both 1 and 2, and five never do. */
        offer_pairs(&pulls, standing, pin_bit(1) | pin_bit(2), 3, total - 3);
    }
    return pulls;
}

struct dice dice_from_seed(const struct digest *seed, int seat, int roll)
{
    char label[2 * DECIMAL_SIZE + 1];
    char *end = decimal_write(label, seat);
    *end++ = ':';
    end = decimal_write(end, roll);
    struct digest digest = digest_keyed(seed, label, (size_t)(end - label));

    /* The chance that 32 bytes hold fewer than two fair ones is below 2^-180. */
    int faces[2] = {1, 1};
    for (int i = 0, found = 0; i < DIGEST_SIZE && found < 2; i++)
        if (digest.bytes[i] < FAIR_BYTES)
            faces[found++] = digest.bytes[i] % DIE_FACES + 1;
    return (struct dice){faces[0], faces[1]};
}

struct board board_deal(int seat, const struct digest *seed)
{
    char label[32];
    snprintf(label, sizeof label, "colors:%d", seat);
    struct rng rng = seed_rng(seed, label);

    struct board board = {.seat = seat, .pins = ALL_PINS, .status = BOARD_WAITING};
    for (int i = 0; i < PIN_COUNT; i++)
        board.colors[i] = PIN_COLORS[rng_below(&rng, sizeof PIN_COLORS - 1)];
    return board;
}

struct pulls board_pulls(const struct board *board, enum pull_rule rule)
{
    if (board->status != BOARD_PULL)
        return (struct pulls){0};
    return legal_pulls(rule, board->pins, turn_total(board->turns[board->turn_count - 1]));
}

/* Why the board does not take the move that was tried. */
static struct refusal not_due(const struct board *board)
{
    switch (board->status) {
    case BOARD_WAITING:
        return refuse("not_your_turn", "Another player on this device goes first.");
    case BOARD_ROLL:
        return refuse("roll_first", "Roll the dice before pulling pins.");
    case BOARD_PULL:
        return refuse("pull_first", "Pull pins for the last roll before rolling again.");
    default:
        return refuse("not_your_turn", "This board has ended. Wait for the next round.");
    }
}

struct refusal board_roll(struct board *board, enum pull_rule rule, struct dice dice)
{
    if (board->status != BOARD_ROLL)
        return not_due(board);

    assert(board->turn_count < MAX_TURNS);
    struct board_turn turn = {.first_die = dice.first, .second_die = dice.second};
    board->turns[board->turn_count++] = turn;
    bool can_pull = legal_pulls(rule, board->pins, turn_total(turn)).count > 0;
    board->status = can_pull ? BOARD_PULL : BOARD_STUCK;
    return ACCEPTED;
}

static int pin_sum(unsigned pins)
{
    int sum = 0;
    for (; pins; pins &= pins - 1)
        sum += bits_lowest(pins) + 1;
    return sum;
}

struct refusal board_pull(struct board *board, enum pull_rule rule, unsigned pins)
{
    if (board->status != BOARD_PULL)
        return not_due(board);

    struct board_turn *turn = &board->turns[board->turn_count - 1];
    if (!bits_contain(board->pins, pins))
        return refuse("illegal_pull", "Only pins that are standing can be pulled.");
    if (pin_sum(pins) != turn_total(*turn))
        return refuse("illegal_pull", "The pins must add up to the total of the dice.");
    if (rule == RULE_PAIRS && bits_count(pins) > 2)
        return refuse("illegal_pull", "This room's rule allows one or two pins a roll.");

    turn->pulled = pins;
    board->pins &= ~pins;
    board->status = board->pins ? BOARD_ROLL : BOARD_CLEARED;
    return ACCEPTED;
}
