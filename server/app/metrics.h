/* The server's figures in Prometheus's text format. A pure function. */
#pragma once

#include "app/backups.h"
#include "core/hub/hub.h"
#include "net/net.h"
#include "store/store.h"

struct metrics {
    struct hub_stats hub;
    struct net_stats net;
    struct store_stats store;
    struct backup_stats backups;
    bool can_save;
    uint64_t quote_failures;
};

/* The caller frees it. */
char *metrics_format(const struct metrics *metrics);
