/* Sitting down, leaving, and going on without someone. */
#include "core/requests/request.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/engine/play.h"
#include "core/model/name.h"

static struct refusal read_name(const struct request *request, char **name)
{
    const char *typed = json_string_value(json_object_get(request->body, "name"));
    if (!typed)
        return refuse("bad_request", "\"name\" must be text.");
    return name_clean(typed, name);
}

static struct refusal check_free_seat(const struct model *model)
{
    if (model->locked)
        return refuse("room_locked", "The players have closed this room to new seats.");
    if (model_seats_taken(model) == MAX_SEATS)
        return refuse("room_full", "All 8 seats are taken. You can watch until one is free.");
    return ACCEPTED;
}

struct refusal on_sit(struct request *request)
{
    char *name;
    TRY(check_free_seat(request->model));
    TRY(read_name(request, &name));

    request_ensure_token(request);
    struct seat *seat = model_add_seat(request->model, name);
    model_give_seat(request->model, seat, *request->device, request->tick->clock.now);
    request->tick->cause.target = seat->number;
    send_seats(request->tick, request->room, request->device, request->client);
    request->room->recount = true;
    tick_changed(request->room);
    return ACCEPTED;
}

struct refusal on_rename(struct request *request)
{
    struct seat *seat;
    char *name;
    TRY(request_own_seat(request, &seat));
    TRY(read_name(request, &name));

    free(seat->name);
    seat->name = name;
    tick_changed(request->room);
    return ACCEPTED;
}

struct refusal on_leave(struct request *request)
{
    struct seat *seat;
    TRY(request_own_seat(request, &seat));
    play_unseat(request->tick, request->room, seat);
    return ACCEPTED;
}

static bool name_taken(const struct model *model, const char *name)
{
    FOR_EACH_SEAT (seat, model)
        if (strcmp(seat->name, name) == 0)
            return true;
    return false;
}

static char *name_computer(const struct model *model, int level)
{
    /* Short, and readable in every language of the page. */
    static const char *const NAMES[] = {"Pip", "Dot", "Ace"};
    char name[16];
    snprintf(name, sizeof name, "%s", NAMES[level]);
    for (int twin = 2; name_taken(model, name); twin++)
        snprintf(name, sizeof name, "%s %d", NAMES[level], twin);
    return memory_copy_text(name);
}

struct refusal on_add_computer(struct request *request)
{
    int level = NO_LEVEL;
    TRY(request_level(request, &level));
    TRY(check_free_seat(request->model));

    struct seat *seat = model_add_seat(request->model, name_computer(request->model, level));
    seat->computer = level;
    request->tick->cause.target = seat->number;
    tick_changed(request->room);
    return ACCEPTED;
}

#define NOT_SKIPPABLE refuse("not_skippable", "That player is not holding anyone up yet.")

struct refusal on_skip(struct request *request)
{
    struct seat *seat;
    TRY(request_any_seat(request, &seat));
    if (!seat->live.skippable && seat->stand_in == NO_LEVEL)
        return NOT_SKIPPABLE;

    seat->sitting_out = true;
    seat->stand_in = NO_LEVEL;
    memset(seat->votes, 0, sizeof seat->votes);
    model_game(request->model)->leave(request->model->round, seat->number);
    tick_changed(request->room);
    return ACCEPTED;
}

struct refusal on_stand_in(struct request *request)
{
    struct seat *seat;
    int level = LEVEL_FAIR;
    TRY(request_any_seat(request, &seat));
    TRY(request_level(request, &level));
    if (!seat->live.skippable && !seat_away(seat))
        return NOT_SKIPPABLE;

    seat->sitting_out = false;
    seat->stand_in = level;
    memset(seat->votes, 0, sizeof seat->votes);
    tick_changed(request->room);
    return ACCEPTED;
}

struct refusal on_resume(struct request *request)
{
    model_resume(request->model, request->device);
    tick_changed(request->room);
    return ACCEPTED;
}

struct refusal on_lock(struct request *request)
{
    const json_t *locked = json_object_get(request->body, "locked");
    if (!json_is_boolean(locked))
        return refuse("bad_request", "\"locked\" must be true or false.");
    request->model->locked = json_is_true(locked);
    tick_changed(request->room);
    return ACCEPTED;
}
