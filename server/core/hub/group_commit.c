#include "core/hub/group_commit.h"

#include "core/limits.h"

void gather_note_commit(struct gather *gather, const struct turn *turn)
{
    int64_t now = turn->clock.now;
    bool close = now - gather->committed_at <= GATHER_TIME;
    for (const struct change *change = turn->changes; change; change = change->next) {
        if (change->journaled && change->room->id != gather->room_id) {
            gather->room_id = change->room->id;
            gather->until = close ? now + GATHER_TIME : 0;
        }
    }
    gather->committed_at = now;
}
