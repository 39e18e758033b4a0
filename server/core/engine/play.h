#pragma once

#include "core/engine/tick.h"

/* The one path of every move, a person's or a computer's. */
struct refusal play_move(struct tick *tick, struct room *room, struct seat *seat, struct move move);
