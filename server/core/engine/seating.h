/* Seats leaving their devices or changing hands, and everyone concerned being told. Each function
 * leaves pointers to seats dangling. */
#pragma once

#include "core/engine/tick.h"

/* Its own device gives the seat up. */
void seating_leave(struct tick *tick, struct room *room, struct seat *seat);

/* Others take the seat away, in a way that can be undone. */
void seating_take_away(struct tick *tick, struct room *room, struct seat *seat,
                       enum loss_cause cause, const struct causers *causers);

/* Gives the seat to another device. `taker`, if given, is sent that device's token. */
void seating_hand_over(struct tick *tick, struct room *room, struct seat *seat, int device,
                       const struct client *taker);

/* `approver` is NO_DEVICE if the claim's wait has run out. */
void seating_grant_claim(struct tick *tick, struct room *room, struct seat *seat, int claimant,
                         int approver);

void seating_restore(struct tick *tick, struct room *room, const struct loss *loss, int restorer);
