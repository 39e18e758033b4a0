#include "core/engine/send.h"

#include "core/model/code.h"

struct writer *tell_begin(struct turn *turn, const char *type)
{
    struct writer *out = turn_writer(turn);
    write_object(out, NULL);
    write_text(out, "type", type);
    return out;
}

void tell_text(struct turn *turn, struct client *client, const struct writer *text)
{
    struct message *message = message_create(text->text, text->length);
    turn_post(turn, client, message);
    message_release(message);
}

static void tell_room_text(struct turn *turn, const struct room *room)
{
    struct message *message = message_create(turn->out.text, turn->out.length);
    FOR_EACH_CLIENT (client, room)
        turn_post(turn, client, message);
    message_release(message);
}

void tell_client(struct turn *turn, struct client *client)
{
    write_object_end(&turn->out);
    tell_text(turn, client, &turn->out);
}

void tell_room(struct turn *turn, const struct room *room)
{
    write_object_end(&turn->out);
    tell_room_text(turn, room);
}

void tell_error(struct turn *turn, struct client *client, struct refusal refusal)
{
    turn->stats.refusals++;
    write_error(turn_writer(turn), refusal);
    tell_text(turn, client, &turn->out);
}

void tell_state(struct turn *turn, struct client *client)
{
    view_write_state(&client->room->table, (struct cause){0}, turn->clock.now, turn_writer(turn));
    tell_text(turn, client, &turn->out);
}

void tell_room_state(struct turn *turn, struct room *room)
{
    struct table *table = &room->table;
    view_write_state(table, turn->cause, turn->clock.now, turn_writer(turn));
    tell_room_text(turn, room);
    table->watch.spectators_told = table->watch.spectators;
    table->watch.told_at = turn->clock.now;
    room->change->state_due = false;
}

void tell_welcome(struct turn *turn, struct client *client, bool with_token)
{
    struct writer *out = tell_begin(turn, "welcome");
    if (with_token)
        write_text(out, "token", client->session.token);
    write_array(out, "seats");
    FOR_EACH_SEAT (seat, &client->room->table)
        if (seat_is_person(seat) && client_is(client, &seat->device))
            write_int(out, NULL, seat->number);
    write_array_end(out);

    char watch_code[CODE_LENGTH + 1];
    code_format(client->room->watch_code, watch_code);
    write_text(out, "watch_code", watch_code);
    write_bool(out, "watch_only", client->watch_only);
    write_text(out, "version", turn->config.version);
    tell_client(turn, client);
}

void tell_seats(struct turn *turn, const struct room *room, const struct digest *device,
                const struct client *taker)
{
    FOR_EACH_CLIENT (client, room)
        if (client_is(client, device))
            tell_welcome(turn, client, client == taker);
}
