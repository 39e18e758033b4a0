#include "core/engine/tick.h"

#include <assert.h>
#include <stdlib.h>

#include "core/persistence/snapshot.h"

void turn_touch(struct turn *turn, struct room *room)
{
    if (room->change)
        return;
    struct change change = {turn->changes, room, .before = table_clone(&room->table)};
    turn->changes = room->change = memory_copy(&change, sizeof change);
}

void turn_must_save(struct room *room)
{
    room->change->unjournaled = true;
}

void turn_must_show(struct room *room)
{
    room->change->state_due = true;
}

void turn_changed(struct room *room)
{
    turn_must_save(room);
    turn_must_show(room);
}

struct writer *turn_writer(struct turn *turn)
{
    writer_reset(&turn->out);
    return &turn->out;
}

struct blob turn_blob(const struct turn *turn)
{
    return (struct blob){turn->out.text, turn->out.length};
}

void turn_post(struct turn *turn, struct client *client, struct message *message)
{
    turn->deliveries = memory_grow(turn->deliveries, turn->delivery_count, &turn->delivery_capacity,
                                   sizeof *turn->deliveries);
    turn->deliveries[turn->delivery_count++] = (struct delivery){client, message_retain(message)};
}

static void append_entry(struct turn *turn, struct change *change)
{
    assert(turn->writable);
    const struct store_port *store = &turn->ports.store;
    change->journaled = true;
    turn->last_entry = store->append(store->self, change->room->id, turn_blob(turn));
    if (!turn->first_entry)
        turn->first_entry = turn->last_entry;
}

void turn_journal_move(struct turn *turn, struct room *room, int seat, struct move move)
{
    /* The whole table will follow, and the move may not apply to what the journal has so far. */
    if (room->change->unjournaled)
        return;
    room->table.revision++;
    record_write_move(&room->table, seat, move, turn_writer(turn));
    append_entry(turn, room->change);
}

void turn_add_job(struct turn *turn, struct job *job)
{
    list_append(&turn->new_jobs, &job->link);
    turn->job_count++;
}

struct digest turn_draw_seed(struct turn *turn)
{
    struct digest seed;
    turn->ports.random(turn->ports.self, seed.bytes, sizeof seed.bytes);
    return seed;
}

static void undo(struct turn *turn)
{
    for (struct change *change = turn->changes; change; change = change->next) {
        struct room *room = change->room;
        table_free(&room->table);
        room->table = table_clone(&change->before);
        room->recount = true;
        *change = (struct change){change->next, room, .before = change->before};
    }
    while (turn->delivery_count)
        message_release(turn->deliveries[--turn->delivery_count].message);
    for (; list_linked(&turn->new_jobs); turn->job_count--)
        job_destroy(CONTAINER_OF(turn->new_jobs.next, struct job, link));
}

bool turn_commit(struct turn *turn)
{
    for (struct change *change = turn->changes; change; change = change->next) {
        if (change->unjournaled) {
            change->room->table.revision++;
            record_write_table(&change->room->table, turn->clock.now, turn_writer(turn));
            append_entry(turn, change);
        }
    }
    if (turn->ports.store.commit(turn->ports.store.self))
        return true;
    undo(turn);
    return false;
}

void turn_deliver(struct turn *turn)
{
    for (size_t i = 0; i < turn->delivery_count; i++) {
        struct delivery delivery = turn->deliveries[i];
        if (delivery.client->socket)
            turn->ports.send(turn->ports.self, delivery.client->socket, delivery.message);
        message_release(delivery.message);
    }
    turn->delivery_count = 0;
}

void turn_drop_change(struct turn *turn)
{
    struct change *change = turn->changes;
    turn->changes = change->next;
    change->room->change = NULL;
    table_free(&change->before);
    free(change);
}

void turn_free(struct turn *turn)
{
    writer_free(&turn->out);
    free(turn->deliveries);
}
