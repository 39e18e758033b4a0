#include "core/engine/job.h"

#include <stdlib.h>

struct job *job_create(enum job_kind kind, struct room *room, const struct round *round, int seat)
{
    const struct game *game = round_game(round);
    struct job *job = memory_new(sizeof *job);
    job->kind = kind;
    job->game = game;
    job->round = memory_copy(round->play, game->round_size);
    job->seat = seat;
    job->room = room;
    job->round_number = round->number;
    if (seat != NO_SEAT)
        job->position = game->coach.position(round->play, seat);
    list_init(&job->link);
    return job;
}

void job_destroy(struct job *job)
{
    list_remove(&job->link);
    writer_free(&job->answer);
    free(job->request_id);
    free(job->round);
    free(job);
}

void job_run(struct job *job)
{
    const struct coach *coach = &job->game->coach;
    struct writer *out = &job->answer;
    switch (job->kind) {
    case JOB_HINT:
        write_array(out, "moves");
        coach->write_hint(job->round, job->seat, out);
        write_array_end(out);
        write_object_end(out);
        break;
    case JOB_REVIEW:
        write_object(out, "analysis");
        coach->write_analysis(job->round, out);
        write_object_end(out);
        write_object_end(out);
        break;
    case JOB_MOVE:
        job->move = coach->choose(job->round, job->seat, job->level, &job->rng);
        break;
    }
}

struct seat *job_current_seat(const struct job *job)
{
    const struct round *round = &job->room->model.round;
    bool current = !job->room->deleted && round->number == job->round_number &&
                   round_standing(round, job->seat) == STANDING_TO_MOVE &&
                   job->game->coach.position(round->play, job->seat) == job->position;
    return current ? people_seat(&job->room->model.people, job->seat) : NULL;
}
