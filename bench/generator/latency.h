/* Keeps every sample, so percentiles are exact. */
#pragma once

#include "base/writer.h"

struct latency {
    int64_t *samples;
    size_t count;
    size_t capacity;
};

void latency_add(struct latency *latency, int64_t ns);

/* Writes `p50_ms`, `p99_ms` and `worst_ms`, and empties it. */
void latency_report(struct latency *latency, struct writer *report);
