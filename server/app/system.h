/* The machine's clock and entropy. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Wall time at the first call plus the time that has passed since, so it never jumps when the
 * machine's clock is set. Only for the loop's thread. */
int64_t system_now(void);

/* Fit for secrets. Stops the program rather than give anything less. */
void system_random(void *bytes, size_t size);
