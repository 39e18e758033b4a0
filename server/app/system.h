/* The machine's clock and entropy. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/ports.h"

/* For deadlines: the date at the first call plus the time since, the machine's sleep included. It
 * never jumps when the clock is set. The first call is the loop's. */
int64_t system_now(void);

/* The real clock, for dates. It may be wrong, and may jump. */
int64_t system_date(void);

/* Fit for secrets. Stops the program rather than give anything less. */
void system_random(void *bytes, size_t size);

/* Sets `date`, `awake_time` and `random`. */
void system_fill_ports(struct ports *ports);
