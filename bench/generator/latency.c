#include "latency.h"

#include <stdlib.h>

#include "base/memory.h"

void latency_add(struct latency *latency, int64_t ns)
{
    latency->samples =
        memory_grow(latency->samples, latency->count, &latency->capacity, sizeof(int64_t));
    latency->samples[latency->count++] = ns;
}

static int compare(const void *left, const void *right)
{
    int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
    return (a > b) - (a < b);
}

static double percentile_ms(const struct latency *latency, size_t percent)
{
    size_t rank = (latency->count * percent + 99) / 100;
    return (double)latency->samples[rank - 1] / 1e6;
}

void latency_report(struct latency *latency, struct writer *report)
{
    if (latency->count > 0) {
        qsort(latency->samples, latency->count, sizeof(int64_t), compare);
        write_real(report, "p50_ms", percentile_ms(latency, 50));
        write_real(report, "p99_ms", percentile_ms(latency, 99));
        write_real(report, "worst_ms", percentile_ms(latency, 100));
    }
    free(latency->samples);
    *latency = (struct latency){0};
}
