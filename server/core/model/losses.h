/* Seats that were taken from their devices, and who may give them back.
 *
 * The rule behind it all: someone who has only the link can never take anything for good from a
 * person who was there before them. So no seat is taken unless its loss can be kept, and a loss is
 * never pushed out by someone who came after its owner. */
#pragma once

#include "core/model/people.h"

/* One device, by the rank that it has or could take back. */
struct causers losses_caused_by(const struct people *people, int device);
void losses_add_causer(const struct people *people, struct causers *causers, int device);

/* Whether so many more losses could be kept, if a device of this rank caused them. */
bool losses_have_space(const struct people *people, int count, struct rank by);

/* Call while the seat is still its owner's. */
void losses_record(struct people *people, const struct seat *seat, enum loss_cause cause,
                   const struct causers *causers);

/* Whether the device has been removed, and not restored since. */
bool losses_bar(const struct people *people, int device);

bool losses_may_restore(const struct people *people, int device, const struct loss *loss);

/* The oldest loss of the seat that the device may restore, or NULL. Its own comes first, or a new
 * phone that is robbed would give the seat back to the lost one that it had replaced. */
const struct loss *losses_restorable(const struct people *people, int device, int seat);

/* The newest such loss, which is the one to undo right after causing it. */
const struct loss *losses_last_restorable(const struct people *people, int device, int seat);

/* Whether the device has a seat, or may restore one. */
bool losses_entitle(const struct people *people, int device);

/* The seat is going back: forgets this loss and its later ones, and lifts the owner's bar. */
void losses_undo(struct people *people, const struct loss *loss);
