#include "app/metrics.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void describe(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP rollem_%s %s\n# TYPE rollem_%s %s\n", name, help, name, type);
}

static void gauge(FILE *out, const char *name, double value, const char *help)
{
    describe(out, name, "gauge", help);
    fprintf(out, "rollem_%s %.10g\n", name, value);
}

static void counter(FILE *out, const char *name, uint64_t value, const char *help)
{
    describe(out, name, "counter", help);
    fprintf(out, "rollem_%s %" PRIu64 "\n", name, value);
}

char *metrics_format(const struct metrics *metrics)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    if (!out)
        abort();

    gauge(out, "rooms", (double)metrics->hub.stored_rooms, "Rooms stored.");
    gauge(out, "rooms_loaded", (double)metrics->hub.loaded_rooms, "Rooms in memory.");
    gauge(out, "connections", metrics->net.websockets, "Open WebSockets.");
    gauge(out, "connections_max", metrics->net.max_websockets, "The most WebSockets allowed.");
    gauge(out, "can_save", metrics->can_save, "0 from a failed commit until one succeeds.");
    counter(out, "moves_total", metrics->hub.moves, "Moves played.");
    counter(out, "refusals_total", metrics->hub.refusals + metrics->net.refusals,
            "Requests and connections refused.");
    counter(out, "http_requests_total", metrics->net.requests, "HTTP requests answered.");
    counter(out, "commit_failures_total", metrics->hub.failed_commits, "Commits that failed.");
    counter(out, "quote_failures_total", metrics->quote_failures, "Fetches of quotes that failed.");
    counter(out, "backup_failures_total", metrics->backups.failures, "Daily backups that failed.");
    gauge(out, "backup_failing", metrics->backups.failing,
          "1 from a failed backup until one succeeds.");
    gauge(out, "last_backup_timestamp_seconds", (double)metrics->backups.newest_at / 1000,
          "When the newest backup was written; 0 if there is none.");

    describe(out, "commit_seconds", "summary", "Time spent in commits.");
    fprintf(out, "rollem_commit_seconds_sum %.6f\nrollem_commit_seconds_count %" PRIu64 "\n",
            metrics->store.commit_seconds, metrics->store.commits);
    gauge(out, "slowest_commit_seconds", metrics->store.slowest_commit_seconds,
          "The slowest commit since the start.");

    if (fclose(out) != 0)
        abort();
    return text;
}
