#include "base/memory.h"
#include "games/niya/niya.h"
#include "games/niya/round.h"
#include "niya_games.h"

static const struct game *const GAME = &NIYA_GAME;
static const struct digest SEED = {{0}};
static const struct move RESIGN = {MOVE_RESIGN, 0};
static const int OPENING[] = {0, 1, 5, -1};

static struct niya_round dealt(int red, int black)
{
    struct niya_round round = {0};
    GAME->deal(&round, &(struct deal){VARIANT(0), &SEED, .lineup.seats = {red, black}});
    return round;
}

/* A `cell` of -1 places nothing. */
static struct refusal take_back(struct niya_round *round, int ply, int cell)
{
    json_t *request =
        json_pack("{si so?}", "ply", ply, "cell", cell < 0 ? NULL : json_integer(cell));
    int takeback;
    struct takeback_effect effect;
    struct refusal refusal = GAME->takebacks->read(request, &takeback);
    json_decref(request);
    return refused(refusal) ? refusal : GAME->takebacks->apply(round, takeback, &effect);
}

static struct refusal place(struct niya_round *round, int seat, int cell)
{
    return GAME->play(round, seat, (struct move){MOVE_PLACE, cell}, &SEED);
}

static struct niya_round played(enum full_board full_board, const int *cells)
{
    struct niya_round round = dealt(0, 1);
    round.garden = garden_after(full_board, NO_MOVES);
    for (int ply = 0; cells[ply] >= 0; ply++)
        assert_accepted(place(&round, ply % 2, cells[ply]));
    return round;
}

static void assert_winner(const struct niya_round *round, int winner)
{
    assert_true(GAME->over(round));
    for (int seat = 0; seat < 3; seat++)
        assert_int_equal(won(GAME, round, seat), seat == winner);
}

/* A journal holds the seed, not what was dealt from it, so this may never change. */
TEST(a_seed_always_deals_the_same_tiles)
{
    const uint8_t expected[] = {11, 5, 4, 14, 1, 12, 2, 0, 8, 15, 9, 13, 3, 6, 10, 7};
    struct niya_round round = dealt(NO_SEAT, NO_SEAT);
    assert_memory_equal(round.garden.tiles, expected, CELL_COUNT);
}

TEST(a_lone_player_waits_for_a_second)
{
    struct niya_round round = dealt(0, NO_SEAT);
    assert_view(GAME, &round, "{'players':[0,null],'first':0,'turn':null,'legal':[]}");
    assert_int_equal(GAME->standing(&round, 0), STANDING_WAITING);
    assert_refused(place(&round, 0, 0), "need_players");
    assert_refused(GAME->play(&round, 0, RESIGN, &SEED), "need_players");
    assert_refused(take_back(&round, 0, 0), "need_players");

    round = dealt(0, 5);
    assert_view(GAME, &round, "{'players':[0,5],'turn':0,'legal':[0,1,2,3,4,7,8,11,12,13,14,15]}");
    assert_refused(place(&round, 5, 0), "not_your_turn");
    assert_refused(place(&round, 6, 0), "not_playing");
}

TEST(leaving_before_the_first_move_only_frees_the_side)
{
    struct niya_round round = dealt(0, 3);
    GAME->withdraw(&round, 0, WITHDRAWAL_LEFT);
    assert_view(GAME, &round, "{'players':[null,3],'first':null,'ending':null}");
}

TEST(scored_by_tiles_a_win_is_worth_those_still_free_up_to_nine)
{
    const int *const GAMES[] = {SQUARE, BLOCK, FULL, OPENING};
    const int points[] = {9, 8, 0, 9};
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        struct niya_round round = played(FULL_BOARD_LAST_WINS, GAMES[i]);
        GAME->withdraw(&round, 0, WITHDRAWAL_LEFT);
        int winner = won(GAME, &round, 1);
        assert_int_equal(GAME->result(&round, winner).points, 1);
        round.scoring = SCORING_TILES;
        assert_int_equal(GAME->result(&round, winner).points, points[i]);
        assert_int_equal(GAME->result(&round, !winner).points, 0);
    }
}

TEST(leaving_mid_game_resigns_for_good)
{
    struct niya_round round = played(FULL_BOARD_LAST_WINS, OPENING);
    GAME->withdraw(&round, 0, WITHDRAWAL_LEFT);
    GAME->withdraw(&round, 1, WITHDRAWAL_LEFT);
    assert_winner(&round, 1);
    assert_view(GAME, &round, "{'players':[0,1],'forfeit':'left','ending':'resign'}");
    assert_int_equal(GAME->standing(&round, 0), STANDING_QUIT);
    assert_int_equal(GAME->standing(&round, 1), STANDING_FINISHED);
    assert_refused(take_back(&round, 0, -1), "need_players");
}

TEST(a_resignation_may_come_out_of_turn_and_be_taken_back)
{
    struct niya_round round = played(FULL_BOARD_LAST_WINS, OPENING);
    assert_accepted(GAME->play(&round, 0, RESIGN, &SEED));
    assert_winner(&round, 1);
    assert_view(GAME, &round, "{'ending':'resign','turn':null,'legal':[],'winning':[]}");
    assert_refused(place(&round, 1, 6), "round_over");
    assert_accepted(take_back(&round, 3, -1));
    assert_view(GAME, &round, "{'ending':null,'turn':1,'moves':[0,1,5]}");
}

TEST(the_last_token_wins_unless_it_draws)
{
    struct niya_round round = played(FULL_BOARD_DRAW, DIAGONAL);
    assert_view(GAME, &round, "{'ending':'line','winning':[0,5,10,15],'turn':null,'legal':[]}");
    assert_winner(&round, 0);
    round = played(FULL_BOARD_DRAW, BLOCK);
    assert_view(GAME, &round, "{'ending':'block','winning':[]}");
    assert_winner(&round, 1);
    round = played(FULL_BOARD_LAST_WINS, FULL);
    assert_winner(&round, 1);
    round = played(FULL_BOARD_DRAW, FULL);
    assert_view(GAME, &round, "{'ending':'draw'}");
    assert_winner(&round, NO_SEAT);
}

TEST(a_rewind_drops_later_moves_and_checks_its_cell_there)
{
    struct niya_round round = played(FULL_BOARD_LAST_WINS, SQUARE);
    assert_refused(take_back(&round, -1, -1), "bad_ply");
    assert_refused(take_back(&round, 8, -1), "bad_ply");
    assert_refused(take_back(&round, 7, 7), "round_over");
    assert_refused(take_back(&round, 1, 5), "illegal_cell");
    assert_accepted(take_back(&round, 1, 4));
    assert_view(GAME, &round, "{'moves':[0,4],'turn':0,'ending':null,'winning':[]}");
    assert_accepted(take_back(&round, 0, -1));
    assert_true(GAME->started(&round));
}

TEST(a_cell_is_read_and_checked)
{
    struct move move;
    assert_accepted(read_literal(GAME, MOVE_PLACE, "{'cell':15}", &move));
    assert_int_equal(move.value, 15);
    assert_refused(read_literal(GAME, MOVE_PLACE, "{}", &move), "bad_request");
    assert_refused(read_literal(GAME, MOVE_PLACE, "{'cell':'1'}", &move), "bad_request");
    assert_refused(read_literal(GAME, MOVE_PLACE, "{'cell':16}", &move), "illegal_cell");
    assert_refused(read_literal(GAME, MOVE_PLACE, "{'cell':-1}", &move), "illegal_cell");
}

/* Loads a game of two moves, with some members replaced. */
static bool load_with(struct niya_round *round, const char *changes)
{
    json_t *saved = parse("{'tiles':[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],'moves':[0,1],"
                          "'players':[2,5],'next_players':[2,5],'first':1,'started':true}");
    json_object_update_new(saved, parse(changes));
    bool loaded = GAME->load(round, VARIANT(FULL_BOARD_LAST_WINS), saved);
    json_decref(saved);
    return loaded;
}

TEST(a_saved_game_is_shown_as_the_protocol_says)
{
    struct niya_round round;
    assert_true(load_with(&round, "{}"));
    assert_event(GAME, &round, 2, (struct move){MOVE_PLACE, 1}, "{'cell':1}");
    assert_view(GAME, &round,
                "{'tiles':["
                "['maple','sun'],['maple','poem'],['maple','bird'],['maple','rain'],"
                "['cherry','sun'],['cherry','poem'],['cherry','bird'],['cherry','rain'],"
                "['pine','sun'],['pine','poem'],['pine','bird'],['pine','rain'],"
                "['iris','sun'],['iris','poem'],['iris','bird'],['iris','rain']],"
                "'players':[2,5],'first':5,'moves':[0,1],'turn':5,"
                "'legal':[2,3,5,9,13],'ending':null,'winning':[],"
                "'legal_before':[[0,1,2,3,4,7,8,11,12,13,14,15],[1,2,3,4,8,12]]}");

    assert_true(load_with(&round, "{'resigned':0,'quit':true,'deserted':true}"));
    assert_int_equal(GAME->standing(&round, 2), STANDING_QUIT);
    assert_view(GAME, &round, "{'forfeit':'absent'}");
}

TEST(a_game_that_play_cannot_reach_does_not_load)
{
    static const char *const CHANGES[] = {
        "{'tiles':[0,0,2,3,4,5,6,7,8,9,10,11,12,13,14,15]}",
        "{'tiles':[0,1,2]}",
        "{'moves':[5]}",
        "{'moves':[0,0]}",
        "{'moves':[0,2,1,9,5,6,4,7]}",
        "{'moves':[0,2,1,9,5,6,4],'resigned':0}",
        "{'players':[2,2]}",
        "{'players':[2,null]}",
        "{'players':[2,5,6]}",
        "{'forfeit':'left'}",
        "{'first':2}",
        "{'resigned':2}",
        "{'started':false}",
        "{'resigned':0,'deserted':true,'forfeit':'bored'}",
        "{'quit':true}",
        "{'deserted':true}",
        "{'deserted':0}",
    };
    struct niya_round round;
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++)
        if (load_with(&round, CHANGES[i]))
            fail_msg("loaded with %s", CHANGES[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_always_deals_the_same_tiles),
        cmocka_unit_test(a_lone_player_waits_for_a_second),
        cmocka_unit_test(leaving_before_the_first_move_only_frees_the_side),
        cmocka_unit_test(scored_by_tiles_a_win_is_worth_those_still_free_up_to_nine),
        cmocka_unit_test(leaving_mid_game_resigns_for_good),
        cmocka_unit_test(a_resignation_may_come_out_of_turn_and_be_taken_back),
        cmocka_unit_test(the_last_token_wins_unless_it_draws),
        cmocka_unit_test(a_rewind_drops_later_moves_and_checks_its_cell_there),
        cmocka_unit_test(a_cell_is_read_and_checked),
        cmocka_unit_test(a_saved_game_is_shown_as_the_protocol_says),
        cmocka_unit_test(a_game_that_play_cannot_reach_does_not_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
