#include "sim/rules.h"

#include <stdio.h>
#include <string.h>

#include "base/digest.h"
#include "core/model/code.h"
#include "games/registry.h"
#include "sim/json.h"

enum { HEX_LENGTH = 2 * DIGEST_SIZE };

static void compare(const struct world *world, bool holds, const char *invariant,
                    const json_t *before, const json_t *after)
{
    if (!holds)
        world_fail(world, invariant, before, after);
}

/* Dice */

static bool opens(const char *seed_hex, const char *commitment_hex, struct digest *seed)
{
    struct digest commitment;
    if (!hex_decode(seed_hex, seed->bytes, DIGEST_SIZE) ||
        !hex_decode(commitment_hex, commitment.bytes, DIGEST_SIZE))
        return false;
    struct digest hash = digest_of(seed->bytes, DIGEST_SIZE);
    return digest_equal(&hash, &commitment);
}

/* The formula of proto/PROTOCOL.md. */
static bool seed_gives(const struct digest *seed, const char *roll, const json_t *dice)
{
    struct digest stream = digest_keyed(seed, roll, strlen(roll));
    size_t matched = 0;
    for (int i = 0; i < DIGEST_SIZE && matched < 2; i++)
        if (stream.bytes[i] < 252 &&
            json_integer_value(json_array_get(dice, matched++)) != stream.bytes[i] % 6 + 1)
            return false;
    return true;
}

static json_t *rolls_of(struct party *party, const json_t *round)
{
    char number[16];
    snprintf(number, sizeof number, "%d", number_at(round, "round"));
    if (!json_object_get(party->dice, number))
        json_object_set_new(party->dice, number, json_object());
    return json_object_get(party->dice, number);
}

/* For a view, or a round of the past. */
static void check_dice(struct world *world, struct party *party, const json_t *round)
{
    json_t *rolls = rolls_of(party, round);
    for (size_t i = 0; i < json_array_size(boards_of(round)); i++) {
        const json_t *board = json_array_get(boards_of(round), i);
        if (number_at(board, "rolls") == 0)
            continue;
        char roll[32];
        snprintf(roll, sizeof roll, "%d:%d", number_at(board, "seat"),
                 number_at(board, "rolls") - 1);
        json_t *dice = json_object_get(board, "dice");
        const json_t *seen = json_object_get(rolls, roll);
        compare(world, !seen || json_equal(seen, dice), "nobody gets a second try at a roll", seen,
                round);
        json_object_set(rolls, roll, dice);
    }

    struct digest seed;
    if (!flag_at(round, "seed"))
        return;
    compare(world, opens(text_at(round, "seed"), text_at(round, "commitment"), &seed),
            "the seed matches its commitment", NULL, round);
    for (void *at = json_object_iter(rolls); at; at = json_object_iter_next(rolls, at))
        compare(world, seed_gives(&seed, json_object_iter_key(at), json_object_iter_value(at)),
                "every roll follows from the seed", rolls, round);
}

void check_view(struct world *world, struct party *party, const json_t *view)
{
    check_dice(world, party, view);
    compare(world, !flag_at(view, "seed") || flag_at(view, "over"),
            "the seed is shown only once the round is over", NULL, view);
    compare(world, json_array_size(seats_of(view)) <= 8, "a room has 8 seats at most", NULL, view);
    if (flag_at(view, "over") && number_at(view, "round") > party->ended_round) {
        party->ended_round = number_at(view, "round");
        char name[32];
        snprintf(name, sizeof name, "ended %s", text_at(view, "game"));
        if (!world->is_copy)
            tally(world, name);
    }
}

static void check_results(struct world *world, struct party *party, const json_t *round)
{
    char number[16];
    snprintf(number, sizeof number, "%d", number_at(round, "round"));
    json_t *results = json_object_get(round, "results");
    const json_t *seen = json_object_get(party->results, number);
    compare(world, !seen || !results || json_equal(seen, results),
            "a round's results are the same wherever they are told", seen, round);
    if (results)
        json_object_set(party->results, number, results);
}

void check_past(struct world *world, struct party *party, const json_t *message)
{
    if (says(message, "type", "review")) {
        check_dice(world, party, message);
        check_results(world, party, message);
    }
    const json_t *rounds = json_object_get(message, "rounds");
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        const json_t *round = json_array_get(rounds, i);
        check_dice(world, party, round);
        check_results(world, party, round);
        compare(world,
                i == 0 ||
                    number_at(round, "round") < number_at(json_array_get(rounds, i - 1), "round"),
                "past rounds come newest first", NULL, message);
    }
}

/* Progress */

static int rounds_between(const json_t *before, const json_t *after)
{
    return number_at(after, "round") - number_at(before, "round");
}

static int gain(const json_t *seat_before, const json_t *seat_after, const char *game)
{
    return number_at(json_object_get(seat_after, "scores"), game) -
           number_at(json_object_get(seat_before, "scores"), game);
}

static bool board_went_on(const json_t *before, const json_t *after)
{
    if (says(before, "status", "stuck") || says(before, "status", "cleared") ||
        says(before, "status", "abandoned"))
        return json_equal(before, after);
    const json_t *pins = json_object_get(after, "pins");
    for (int pin = 1; pin <= 10; pin++)
        if (has_number(pins, pin) && !has_number(json_object_get(before, "pins"), pin))
            return false;
    return number_at(after, "rolls") >= number_at(before, "rolls") &&
           says(after, "colors", text_at(before, "colors"));
}

static void check_same_round(struct world *world, const json_t *before, const json_t *after)
{
    compare(world, says(after, "commitment", text_at(before, "commitment")),
            "a round keeps its seed", before, after);
    compare(world, flag_at(after, "scored") || !flag_at(before, "scored"),
            "a round that has scored stays so", before, after);
    for (size_t i = 0; i < json_array_size(boards_of(before)); i++) {
        const json_t *old = json_array_get(boards_of(before), i);
        const json_t *board = with_seat(boards_of(after), number_at(old, "seat"));
        /* A board that was never rolled has shown nothing, so it may simply go. */
        compare(world, board ? board_went_on(old, board) : number_at(old, "rolls") == 0,
                "a board is never rewound", before, after);
    }
}

void check_progress(struct world *world, const json_t *before, const json_t *after)
{
    int rounds = rounds_between(before, after);
    compare(world, rounds >= 0, "rounds never go back", before, after);
    if (rounds == 0)
        check_same_round(world, before, after);

    int first_endings = rounds + flag_at(after, "scored") - flag_at(before, "scored");
    for (size_t i = 0; i < json_array_size(seats_of(after)); i++) {
        const json_t *seat = json_array_get(seats_of(after), i);
        const json_t *old = with_seat(seats_of(before), number_at(seat, "seat"));
        if (!old)
            continue;
        int gained = 0;
        for (int game = 0; game < GAME_COUNT; game++) {
            int more = gain(old, seat, GAMES[game]->name);
            compare(world, more >= 0, "scores never fall", before, after);
            gained += more;
        }
        compare(world, gained <= first_endings, "scores grow only by first endings", before, after);
    }
}

void check_change(struct world *world, const json_t *before, const json_t *after)
{
    check_progress(world, before, after);
    if (rounds_between(before, after) > 0 || flag_at(before, "scored") || !flag_at(after, "scored"))
        return;
    for (size_t i = 0; i < json_array_size(seats_of(after)); i++) {
        const json_t *seat = json_array_get(seats_of(after), i);
        const json_t *old = with_seat(seats_of(before), number_at(seat, "seat"));
        bool earned = has_number(json_object_get(after, "winners"), number_at(seat, "seat")) &&
                      !flag_at(seat, "stood_in") && !flag_at(after, "practice");
        compare(world, !old || gain(old, seat, text_at(after, "game")) == earned,
                "an ending gives a point to each winner and nobody else", before, after);
    }
}

void check_event(struct world *world, const json_t *view, const json_t *event)
{
    int seat = number_at(event, "seat");
    const json_t *board = with_seat(boards_of(view), seat);
    const json_t *position = json_object_get(view, "view");
    bool follows = false;

    if (says(event, "type", "rolled")) {
        follows =
            says(board, "status", "roll") &&
            number_at(json_object_get(event, "board"), "rolls") == number_at(board, "rolls") + 1;
    } else if (says(event, "type", "pulled")) {
        const json_t *moves = json_object_get(board, "moves");
        for (size_t i = 0; i < json_array_size(moves); i++)
            follows |= json_equal(json_array_get(moves, i), json_object_get(event, "pins"));
    } else {
        int choice = number_at(event, says(event, "type", "took") ? "sticks" : "cell");
        follows = number_at(position, "turn") == seat &&
                  has_number(json_object_get(position, "legal"), choice);
    }
    compare(world, follows, "a move is one that the view allowed", view, event);
}

/* Secrets */

static bool holds_seed(const char *text, const char *commitment)
{
    for (const char *quote = strchr(text, '"'); quote; quote = strchr(quote + 1, '"')) {
        char hex[HEX_LENGTH + 1] = "";
        struct digest seed;
        if (strspn(quote + 1, "0123456789abcdef") == HEX_LENGTH &&
            opens(memcpy(hex, quote + 1, HEX_LENGTH), commitment, &seed))
            return true;
    }
    return false;
}

void check_secrets(struct world *world, const struct tab *tab, const char *text)
{
    if (tab->view && !flag_at(tab->view, "scored") && !flag_at(tab->view, "over"))
        require(world, !holds_seed(text, text_at(tab->view, "commitment")),
                "no message holds the seed of a round that has not ended");

    char code[CODE_LENGTH + 1];
    code_format(tab->party->code, code);
    require(world, !tab->watch_only || !strstr(text, code), "a watcher never learns the play code");

    for (int i = 0; i < TABS_PER_PARTY; i++) {
        const struct browser *other = &tab->party->browsers[i];
        require(world, !*other->token || other == tab->browser || !strstr(text, other->token),
                "a token is sent only to its own device");
    }
}
