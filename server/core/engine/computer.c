#include "core/engine/computer.h"

#include "base/log.h"
#include "core/engine/play.h"
#include "core/limits.h"

static void think(struct turn *turn, struct room *room, const struct seat *seat)
{
    struct job *job = job_create(JOB_MOVE, room, &room->table, seat->number);
    job->level = (enum level)seat_autopilot(seat);
    job->rng.state = rng_next(&turn->rng);
    turn_add_job(turn, job);
    room->table.watch.thinking = true;
}

void computer_schedule(struct turn *turn, struct room *room)
{
    struct table *table = &room->table;
    FOR_EACH_SEAT (seat, table) {
        int64_t *moves_at = &seat->watch.computer_moves_at;
        if (seat_autopilot(seat) == NO_LEVEL || !table->watch.people ||
            table_standing(table, seat) != STANDING_TO_MOVE) {
            *moves_at = 0;
            continue;
        }
        if (!*moves_at || (*moves_at <= turn->clock.now && turn->job_count >= MAX_JOBS))
            *moves_at = turn->clock.now + COMPUTER_PAUSE_LEAST +
                        rng_below(&turn->rng, COMPUTER_PAUSE_SPREAD);
        if (presence_reached(table, turn->clock, *moves_at) && !table->watch.thinking)
            think(turn, room, seat);
    }
}

void computer_finish(struct turn *turn, const struct job *job)
{
    struct seat *seat = job_current_seat(job);
    if (!turn->writable || !seat || seat_autopilot(seat) == NO_LEVEL)
        return;

    seat->watch.computer_moves_at = 0;
    if (seat_is_person(seat) && !seat->stood_in) {
        seat->stood_in = true;
        turn_changed(job->room);
    }
    struct refusal refusal = play_move(turn, job->room, seat, job->move);
    if (refused(refusal))
        log_error("a computer's move was refused: %s", refusal.code);
}
