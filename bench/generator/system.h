/* Clocks, in nanoseconds, and the way out. */
#pragma once

#include <stdint.h>
#include <sys/types.h>

#define NS_PER_SECOND INT64_C(1000000000)

int64_t now_ns(void);

/* User and system time of all the process's threads; 0 means this process. */
int64_t cpu_ns(pid_t pid);

/* Any surprise spoils a measurement, so nothing here recovers from one. */
__attribute__((format(printf, 1, 2))) _Noreturn void fail(const char *format, ...);
