/* Push services that are slow and fickle, and what must hold of all that is sent to them. */
#pragma once

#include "sim/world.h"

/* Forgets what was under way. */
struct push_port pushes_port(struct world *world);

/* For `notify`. Its endpoint holds the tab's token, which tells whom a push is for. */
json_t *any_subscription(struct world *world, const struct tab *tab);

/* The oldest push under way ends, with any outcome. */
void pushes_finish_one(struct world *world);

/* With a sound store and willing services, everything that is due goes out. */
void pushes_drain(struct world *world);
