#include "core/hub/group_commit.h"

#include "core/limits.h"

void group_commit_note_commit(struct group_commit *group_commit, const struct tick *tick)
{
    int64_t now = tick->clock.now;
    bool close = now - group_commit->committed_at <= GROUP_COMMIT_WAIT;
    for (const struct change *change = tick->changes; change; change = change->next) {
        if (change->journaled && change->room->id != group_commit->room_id) {
            group_commit->room_id = change->room->id;
            group_commit->until = close ? now + GROUP_COMMIT_WAIT : 0;
        }
    }
    group_commit->committed_at = now;
}
