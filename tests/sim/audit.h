/* What must hold of a whole room, between turns. */
#pragma once

#include "sim/world.h"

/* All tabs agree with each other and with who is connected. Records what they were shown. */
void audit_tabs(struct world *world, struct party *party);

/* A tab that has only applied events has the view that a fresh `sync` gives. */
void audit_sync(struct world *world, struct party *party);

/* The room is still there, unless it has had its time. */
void audit_kept(struct world *world, struct party *party);

/* A second hub, started from what a crash would leave now, shows the same rooms and seats. */
void audit_store(struct world *world);
