#include "core/model/round.h"

#include <stdlib.h>

#include "base/array.h"

const char *const ASK_NAMES[] = {"again", "change", "rewind", "remove", NULL};

struct round round_clone(const struct round *round)
{
    struct round copy = *round;
    copy.play = memory_copy(round->play, round_game(round)->round_size);
    copy.notes = ARRAY_COPY(round->notes, round->note_count);
    return copy;
}

void round_free(struct round *round)
{
    free(round->play);
    free(round->notes);
}

bool round_unfinished(const struct round *round, int seat)
{
    enum standing standing = round_standing(round, seat);
    return standing == STANDING_QUEUED || standing == STANDING_TO_MOVE ||
           standing == STANDING_WAITING;
}

bool round_won(const struct round *round, int seat)
{
    return round_over(round) && round_standing(round, seat) != STANDING_OUT &&
           round_game(round)->result(round->play, seat).outcome == RESULT_WON;
}

static struct note *find_note(const struct round *round, int seat)
{
    FOR_EACH (note, round->notes, round->note_count)
        if (note->seat == seat)
            return note;
    return NULL;
}

const struct note *round_note(const struct round *round, int seat)
{
    static const struct note BLANK;
    const struct note *note = find_note(round, seat);
    return note ? note : &BLANK;
}

struct note *round_edit_note(struct round *round, int seat)
{
    if (!find_note(round, seat))
        ARRAY_APPEND(round->notes, round->note_count) = (struct note){.seat = seat};
    return find_note(round, seat);
}

void round_drop_note(struct round *round, int seat)
{
    struct note *note = find_note(round, seat);
    if (note)
        ARRAY_REMOVE(round->notes, round->note_count, note);
}

void round_drop_votes(struct round *round, int seat)
{
    struct note *note = find_note(round, seat);
    if (note)
        memset(note->votes, 0, sizeof note->votes);
}

void round_deal(struct round *round, struct options options, const struct digest *seed,
                struct deal players)
{
    struct round next = {
        .number = round->number + 1,
        .options = options,
        .play = memory_new(GAMES[options.game]->round_size),
        .seed = *seed,
        .commitment = digest_of(seed->bytes, DIGEST_SIZE),
        .champion = NO_SEAT,
        .change = round->change,
        .change_is_next = round->change_is_next,
    };
    FOR_EACH (note, round->notes, round->note_count)
        if (note->votes[ASK_CHANGE] && round->change_is_next)
            round_edit_note(&next, note->seat)->votes[ASK_CHANGE] = true;

    players.options = round_game_options(&next);
    players.seed = seed;
    round_game(&next)->deal(next.play, &players);
    round_free(round);
    *round = next;
}

void round_set_lineup(struct round *round, struct lineup lineup)
{
    void *position = round->play;
    struct deal deal = {round_game_options(round), &round->seed, .lineup = lineup,
                        .position = position};
    round->play = memory_new(round_game(round)->round_size);
    round_game(round)->deal(round->play, &deal);
    free(position);
}
