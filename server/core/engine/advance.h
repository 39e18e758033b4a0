#pragma once

#include "core/engine/tick.h"

/* Draws every consequence of what has just happened, or of the time that has passed: deals
 * newcomers in, scores an ending, carries out what is agreed, and sets the clocks. Handlers only
 * make their own change and leave the rest to this. Returns whether everyone was sent a state. */
bool room_advance(struct tick *tick, struct room *room);
