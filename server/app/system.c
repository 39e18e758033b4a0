#include "app/system.h"

#include <openssl/rand.h>
#include <stdlib.h>
#include <time.h>

#include "base/duration.h"
#include "base/log.h"

static int64_t read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec / 1000000;
}

int64_t system_now(void)
{
    static int64_t offset;
    if (offset == 0)
        offset = read_clock(CLOCK_REALTIME) - read_clock(CLOCK_BOOTTIME);
    return offset + read_clock(CLOCK_BOOTTIME);
}

int64_t system_date(void)
{
    return read_clock(CLOCK_REALTIME);
}

void system_random(void *bytes, size_t size)
{
    if (RAND_bytes(bytes, (int)size) != 1) {
        log_error("OpenSSL has no random bytes to give");
        abort();
    }
}

static int64_t read_date(void *self)
{
    (void)self;
    return system_date();
}

/* Stops while the machine sleeps. */
static int64_t read_awake_time(void *self)
{
    (void)self;
    return read_clock(CLOCK_MONOTONIC);
}

static void fill_random(void *self, void *bytes, size_t size)
{
    (void)self;
    system_random(bytes, size);
}

void system_fill_ports(struct ports *ports)
{
    ports->date = read_date;
    ports->awake_time = read_awake_time;
    ports->random = fill_random;
}
