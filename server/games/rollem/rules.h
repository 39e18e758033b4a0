/* One player's board in Roll-Em. A set of pins is a number whose lowest bit is pin 1. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/digest.h"
#include "base/refusal.h"

enum {
    PIN_COUNT = 10,
    ALL_PINS = (1 << PIN_COUNT) - 1,
    DIE_FACES = 6,
    MAX_PULLS = 13,        /* the ways to make 12 with any pins */
    MAX_TURNS = PIN_COUNT, /* every turn but the last pulls a pin */
};

#define PIN_COLORS "brg"

enum pull_rule { RULE_PAIRS, RULE_ANY, RULE_COUNT };

enum board_status {
    BOARD_WAITING,
    BOARD_ROLL,
    BOARD_PULL,
    BOARD_STUCK,
    BOARD_CLEARED,
    BOARD_ABANDONED,
};

/* By status, then NULL. */
extern const char *const BOARD_STATUS_NAMES[];

struct dice {
    int first, second;
};

struct board_turn {
    uint16_t first_die : 3, second_die : 3;
    uint16_t pulled : PIN_COUNT; /* empty if no pull followed the roll */
};

struct board {
    int seat;
    uint16_t pins; /* standing */
    uint8_t status;
    uint8_t turn_count;
    struct board_turn turns[MAX_TURNS];
    char colors[PIN_COUNT + 1];
};

struct pulls {
    int count;
    uint16_t pins[MAX_PULLS];
};

static inline unsigned pin_bit(int pin)
{
    return 1U << (pin - 1);
}

static inline int turn_total(struct board_turn turn)
{
    return turn.first_die + turn.second_die;
}

static inline bool board_finished(const struct board *board)
{
    return board->status == BOARD_STUCK || board->status == BOARD_CLEARED;
}

static inline bool board_ended(const struct board *board)
{
    return board_finished(board) || board->status == BOARD_ABANDONED;
}

/* The ways to make a total of 2 to 12 from the standing pins: fewest pins first, then lowest. */
struct pulls legal_pulls(enum pull_rule rule, unsigned standing, int total);

/* Roll number `roll` of a seat, both counted from 0, as proto/PROTOCOL.md defines it. */
struct dice dice_from_seed(const struct digest *seed, int seat, int roll);

/* A full block that waits to be called. */
struct board board_deal(int seat, const struct digest *seed);

/* None unless a pull is due. */
struct pulls board_pulls(const struct board *board, enum pull_rule rule);

struct refusal board_roll(struct board *board, enum pull_rule rule, struct dice dice);
struct refusal board_pull(struct board *board, enum pull_rule rule, unsigned pins);
