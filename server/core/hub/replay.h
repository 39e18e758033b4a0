#pragma once

#include "core/hub/room_cache.h"

/* At start-up, brings the rooms that the journal mentions up to date. A room whose entries make no
 * sense is set aside with all of them, untouched, and the rest are served. False if the store
 * cannot be read. */
bool replay_journal(struct room_cache *cache, struct clock clock);
