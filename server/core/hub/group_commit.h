/* A commit costs much the same for one move as for several. So while commits for different rooms
 * follow each other closely, requests wait a moment to share the next. A room on its own never
 * waits, however fast it plays, since nothing would join it. */
#pragma once

#include "core/engine/tick.h"

/* Zeroed, nothing waits. */
struct group_commit {
    int64_t until; /* requests wait until then */
    int64_t committed_at;
    int64_t room_id; /* of the last commit */
};

/* Call when a tick has been committed, while it still has its changes. */
void group_commit_note_commit(struct group_commit *group_commit, const struct tick *tick);
