/* Hints, reviews and past rounds: the requests that cost more than a move. */
#include "core/requests/request.h"

#include <limits.h>

#include "core/limits.h"
#include "core/persistence/snapshot.h"

static struct refusal spend_lookup(struct request *request)
{
    const struct tick *tick = request->tick;
    if (tick->config.rate_limits &&
        !bucket_take(&request->client->session.lookups, LOOKUP_RATE, tick->clock.now))
        return refuse("rate_limited", "That is a lot of questions. Wait a moment.");
    return ACCEPTED;
}

static struct refusal reserve_worker(struct request *request)
{
    if (request->tick->job_count >= MAX_JOBS)
        return refuse("busy", "The server is busy thinking. Try again in a moment.");
    return spend_lookup(request);
}

/* Returns the answer, opened. */
static struct writer *start(struct request *request, enum job_kind kind, const struct model *model,
                            int seat)
{
    struct job *job = job_create(kind, request->room, model, seat);
    job->client = request->client;
    if (request->tick->reply.id)
        job->request_id = memory_copy_text(request->tick->reply.id);
    tick_add_job(request->tick, job);
    request->client->session.awaiting_job = true;
    request->model->live.coaching = true;

    write_object(&job->answer, NULL);
    write_text(&job->answer, "type", request->type);
    return &job->answer;
}

struct refusal on_hint(struct request *request)
{
    const struct model *model = request->model;
    struct seat *seat;
    TRY(request_own_seat(request, &seat));
    if (!model->settings.hints)
        return refuse("hints_off", "Hints are turned off in this room.");
    if (model_standing(model, seat) != STANDING_TO_MOVE ||
        !model_game(model)->coach.has_choice(model->round, seat->number))
        return refuse("no_move", "There is no move to choose just now.");
    TRY(reserve_worker(request));

    write_int(start(request, JOB_HINT, model, seat->number), "seat", seat->number);
    return ACCEPTED;
}

static struct refusal finish_hint(struct tick *tick, const struct job *job)
{
    struct seat *seat = job_current_seat(job);
    if (!seat || !client_is(job->client, &seat->device))
        return refuse("position_changed", "The position changed before the hint was ready.");
    /* The model must learn of every hint, so one that cannot be noted is not given. */
    if (!tick->writable)
        return STORAGE_FAILED;
    seat->hints++;
    tick->cause = (struct cause){"hint", client_first_seat(job->client)->number, seat->number};
    tick_changed(job->room);
    return ACCEPTED;
}

void coach_finish(struct tick *tick, const struct job *job)
{
    struct refusal refusal = job->kind == JOB_HINT ? finish_hint(tick, job) : ACCEPTED;
    if (refused(refusal))
        send_error(tick, job->client, refusal);
    else
        send_text(tick, job->client, &job->answer);
}

struct past_rounds {
    struct model tables[HISTORY_PAGE + 1];
    int count;
};

static bool collect(void *context, int64_t number, struct blob blob)
{
    struct past_rounds *past = context;
    (void)number;
    if (!snapshot_read(blob, &past->tables[past->count]))
        return false;
    past->count++;
    return true;
}

static void free_past(struct past_rounds *past)
{
    while (past->count)
        model_free(&past->tables[--past->count]);
}

static struct refusal read_past(const struct request *request, int before, int most,
                                struct past_rounds *past)
{
    const struct store_port *store = &request->tick->ports.store;
    past->count = 0;
    if (store->read_rounds(store->self, request->room->id, before, most, collect, past))
        return ACCEPTED;
    free_past(past);
    return STORAGE_FAILED;
}

static struct refusal review_past(struct request *request, int number)
{
    struct past_rounds past;
    TRY(read_past(request, number + 1, 1, &past));
    const struct model *round = &past.tables[0];
    bool found = past.count && round->round_number == number && model_over(round);
    if (found)
        view_write_result(round, start(request, JOB_REVIEW, round, NO_SEAT));
    free_past(&past);
    return found ? ACCEPTED : refuse("unknown_round", "No finished round has that number.");
}

struct refusal on_review(struct request *request)
{
    const json_t *of = input_optional(request->body, "of");
    int number = 0;
    if (of && !input_int(of, 1, INT_MAX - 1, &number))
        return refuse("bad_request", "\"of\" must be the number of a round.");
    if (!of && !model_over(request->model))
        return refuse("round_not_over", "A round can be reviewed once it is over.");
    TRY(reserve_worker(request));

    if (of)
        return review_past(request, number);
    view_write_result(request->model, start(request, JOB_REVIEW, request->model, NO_SEAT));
    return ACCEPTED;
}

struct refusal on_history(struct request *request)
{
    const json_t *given = input_optional(request->body, "before");
    int before = INT_MAX;
    if (given && !input_int(given, 1, INT_MAX, &before))
        return refuse("bad_request", "\"before\" must be the number of a round.");

    struct past_rounds past;
    TRY(spend_lookup(request));
    TRY(read_past(request, before, HISTORY_PAGE + 1, &past));

    struct writer *out = send_begin(request->tick, "history");
    write_array(out, "rounds");
    for (int i = 0; i < past.count && i < HISTORY_PAGE; i++) {
        write_object(out, NULL);
        view_write_result(&past.tables[i], out);
        write_object_end(out);
    }
    write_array_end(out);
    write_bool(out, "more", past.count > HISTORY_PAGE);
    send_client(request->tick, request->client);
    free_past(&past);
    return ACCEPTED;
}
