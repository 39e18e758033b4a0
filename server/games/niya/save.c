/* The saved form. A tile is 4 * plant + symbol, and a side is 0 for Red or 1 for Black:
 *
 *   {"tiles": [7, 0, 12, ...], "moves": [3, 9], "players": [0, 1], "first": 0,
 *    "resigned": 1, "forfeit": "left", "started": true, "deserted": true}
 *
 * The last four are there only when set. Format 1 has "quit": true for any forfeit. Loading replays
 * the moves through the rules, so no damage can yield an impossible garden. */
#include <limits.h>

#include "base/json_input.h"
#include "games/niya/round.h"

static void save_bytes(const uint8_t *bytes, int count, const char *key, struct writer *out)
{
    write_array(out, key);
    for (int i = 0; i < count; i++)
        write_int(out, NULL, bytes[i]);
    write_array_end(out);
}

void niya_save(const void *state, struct writer *out)
{
    const struct niya_round *round = state;
    save_bytes(round->garden.tiles, CELL_COUNT, "tiles", out);
    save_bytes(round->garden.moves, round->garden.move_count, "moves", out);
    write_indices(out, "players", round->players, SIDE_COUNT);
    write_int(out, "first", round->first);
    if (round->resigned != NO_SIDE)
        write_int(out, "resigned", round->resigned);
    write_flag(out, "started", round->started);
    if (round->forfeit)
        write_text(out, "forfeit", FORFEIT_NAMES[round->forfeit - FORFEIT_LEFT]);
    write_flag(out, "deserted", round->deserted);
}

static bool load_tiles(uint8_t tiles[CELL_COUNT], const json_t *saved)
{
    bool seen[CELL_COUNT] = {false};
    for (size_t cell = 0; cell < CELL_COUNT; cell++) {
        int tile;
        if (!input_int(json_array_get(saved, cell), 0, CELL_COUNT - 1, &tile) || seen[tile])
            return false;
        seen[tile] = true;
        tiles[cell] = (uint8_t)tile;
    }
    return json_array_size(saved) == CELL_COUNT;
}

static bool load_garden(struct garden *garden, enum full_board full_board, const json_t *saved)
{
    uint8_t tiles[CELL_COUNT];
    const json_t *moves = json_object_get(saved, "moves");
    if (!load_tiles(tiles, json_object_get(saved, "tiles")) || !json_is_array(moves))
        return false;

    *garden = garden_lay(full_board, tiles);
    for (size_t ply = 0; ply < json_array_size(moves); ply++) {
        int cell;
        if (!input_int(json_array_get(moves, ply), 0, CELL_COUNT - 1, &cell) ||
            refused(garden_place(garden, cell)))
            return false;
    }
    return true;
}

static bool load_players(int players[SIDE_COUNT], const json_t *saved)
{
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        const json_t *seat = json_array_get(saved, side);
        players[side] = NO_SEAT;
        if (!json_is_null(seat) && !input_int(seat, 0, INT_MAX, &players[side]))
            return false;
    }
    return json_array_size(saved) == SIDE_COUNT &&
           (players[SIDE_RED] == NO_SEAT || players[SIDE_RED] != players[SIDE_BLACK]);
}

static bool load_flag(bool *flag, const json_t *saved)
{
    *flag = json_is_true(saved);
    return !saved || json_is_boolean(saved);
}

static bool load_forfeit(enum forfeit *forfeit, const json_t *saved)
{
    const json_t *named = json_object_get(saved, "forfeit");
    bool quit;
    bool valid = load_flag(&quit, json_object_get(saved, "quit"));
    int index = input_choice(named, FORFEIT_NAMES);
    *forfeit = index >= 0 ? FORFEIT_LEFT + index : quit ? FORFEIT_ABSENT : FORFEIT_NONE;
    return valid && (!named || index >= 0);
}

/* Whether play can lead to these sides and flags around this garden. */
static bool is_reachable(const struct niya_round *round)
{
    bool resigned = round->resigned != NO_SIDE;
    if (resigned && round->garden.ending != ENDING_NONE)
        return false;
    if (round->forfeit && !(resigned && round->deserted))
        return false;
    if (round->deserted && !niya_over(round))
        return false;
    if (round->started)
        return niya_has_players(round);
    return round->garden.move_count == 0 && !resigned;
}

bool niya_load(void *state, const uint8_t *options, const json_t *saved)
{
    struct niya_round round = {.resigned = NO_SIDE, .scoring = options[NIYA_SCORING]};
    const json_t *resigned = json_object_get(saved, "resigned");
    bool valid = load_garden(&round.garden, options[NIYA_FULL_BOARD], saved) &&
                 load_players(round.players, json_object_get(saved, "players")) &&
                 input_int(json_object_get(saved, "first"), SIDE_RED, SIDE_BLACK, &round.first) &&
                 (!resigned || input_int(resigned, SIDE_RED, SIDE_BLACK, &round.resigned)) &&
                 load_flag(&round.started, json_object_get(saved, "started")) &&
                 load_forfeit(&round.forfeit, saved) &&
                 load_flag(&round.deserted, json_object_get(saved, "deserted")) &&
                 is_reachable(&round);
    if (valid)
        *(struct niya_round *)state = round;
    return valid;
}
