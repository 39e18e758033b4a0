/* Asking for a seat whose device is lost. */
#pragma once

#include "core/model/clock.h"
#include "core/model/people.h"

/* NULL if the device does not claim that seat. */
struct claim *claim_of(const struct people *people, int seat, int device);

int claims_on(const struct people *people, int seat);

/* A word that no other claim on the seat has. */
const char *claim_draw_word(const struct people *people, int seat, struct rng *rng);

/* The rank of a seat that is claimed: just behind the approver's, or last without one. */
struct rank claim_rank(struct people *people, const struct seat *seat, int approver);

/* Starts or stops each claim's wait. Whether that changed any. */
bool claims_time(struct people *people, struct clock clock);
