/* Someone who has only the link can never take anything for good from a person who was there
 * before them. Here those people are the elders: they sit down first, and then do anything but give
 * their seats away or turn on each other. Everyone else is a guest, and does anything at all. */
#pragma once

#include "sim/world.h"

/* In a new room. */
void elders_sit_down(struct world *world, struct party *party);

bool is_elder(const struct tab *tab);
bool is_elders_seat(const struct party *party, int seat);
bool elder_would_send(const struct party *party, const json_t *request);

/* On a copy of the world, each elder comes back by the link that they last used or were given, and
 * gets their seats back with the same name, points and rank. */
void audit_elders(struct world *world, struct party *party);
