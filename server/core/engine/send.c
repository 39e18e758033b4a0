#include "core/engine/send.h"

#include "core/model/code.h"

struct writer *send_begin(struct tick *tick, const char *type)
{
    struct writer *out = tick_writer(tick);
    write_object(out, NULL);
    write_text(out, "type", type);
    return out;
}

void send_text(struct tick *tick, struct client *client, const struct writer *text)
{
    struct message *message = message_create(text->text, text->length);
    tick_post(tick, client, message);
    message_release(message);
}

static void send_room_text(struct tick *tick, const struct room *room)
{
    struct message *message = message_create(tick->out.text, tick->out.length);
    FOR_EACH_CLIENT (client, room)
        tick_post(tick, client, message);
    message_release(message);
}

void send_client(struct tick *tick, struct client *client)
{
    write_object_end(&tick->out);
    send_text(tick, client, &tick->out);
}

void send_room(struct tick *tick, const struct room *room)
{
    write_object_end(&tick->out);
    send_room_text(tick, room);
}

void send_error(struct tick *tick, struct client *client, struct refusal refusal)
{
    tick->stats.refusals++;
    write_error(tick_writer(tick), refusal);
    send_text(tick, client, &tick->out);
}

void send_state(struct tick *tick, struct client *client)
{
    view_write_state(&client->room->model, (struct cause){0}, tick->clock.now, tick_writer(tick));
    send_text(tick, client, &tick->out);
}

void send_room_state(struct tick *tick, struct room *room)
{
    struct model *model = &room->model;
    view_write_state(model, tick->cause, tick->clock.now, tick_writer(tick));
    send_room_text(tick, room);
    model->live.spectators_told = model->live.spectators;
    model->live.told_at = tick->clock.now;
    room->change->state_due = false;
}

void send_welcome(struct tick *tick, struct client *client, bool with_token)
{
    struct writer *out = send_begin(tick, "welcome");
    if (with_token)
        write_text(out, "token", client->session.token);
    write_array(out, "seats");
    FOR_EACH_SEAT (seat, &client->room->model)
        if (seat_is_person(seat) && client_is(client, &seat->device))
            write_int(out, NULL, seat->number);
    write_array_end(out);

    char watch_code[CODE_LENGTH + 1];
    code_format(client->room->watch_code, watch_code);
    write_text(out, "watch_code", watch_code);
    write_bool(out, "watch_only", client->watch_only);
    write_text(out, "version", tick->config.version);
    send_client(tick, client);
}

void send_seats(struct tick *tick, const struct room *room, const struct digest *device,
                const struct client *taker)
{
    FOR_EACH_CLIENT (client, room)
        if (client_is(client, device))
            send_welcome(tick, client, client == taker);
}
