/* The changes that both people and the passing of time bring about. */
#pragma once

#include "core/engine/tick.h"

/* The one path of every move, a person's or a computer's. */
struct refusal play_move(struct tick *tick, struct room *room, struct seat *seat, struct move move);

/* Leaves pointers to seats dangling. */
void play_unseat(struct tick *tick, struct room *room, struct seat *seat);

/* Gives the seat to another device. `taker`, if given, is sent that device's token. */
void play_hand_over(struct tick *tick, struct room *room, struct seat *seat, struct digest device,
                    const struct client *taker);
