/* The command line and the ROLLEM_* variables. Reading them touches nothing else. */
#pragma once

#include <stdio.h>

#include "base/log.h"
#include "net/net.h"
#include "push/endpoint.h"
#include "store/store.h"

enum command { COMMAND_SERVE, COMMAND_BACKUP, COMMAND_HEALTH, COMMAND_HELP, COMMAND_VERSION };

/* Its texts point into the arguments and the environment. */
struct config {
    enum command command;
    const char *backup_file;

    struct net_config net;
    const char *data;
    const char *quotes_url; /* NULL for off */
    bool push;
    struct push_origins push_origins;
    enum store_sync sync;
    enum log_level log_level;
    int max_rooms;
    int max_spectators;
    int keep_days;
    bool show_qr;
    bool ignores_port_variable; /* PORT is set, and nothing of ours names a port */
};

/* `arguments`, without the program's name, and `environment`, of NAME=value, both end with NULL.
 * A flag beats its variable, and an empty variable counts as unset. */
bool config_read(struct config *config, char *const arguments[], char *const environment[],
                 struct startup_error *problem);

/* Whether NAME=value starts like one of our variables, yet names no setting. */
bool config_is_unknown_variable(const char *entry);

void config_print_help(FILE *out);
