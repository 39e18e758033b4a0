#include "app/commands/commands.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "app/commands/report.h"
#include "app/commands/session.h"
#include "app/control/answer.h"
#include "store/restore.h"

struct copying {
    int freeze; /* negative if no server holds still for it */
    struct backup_meter meter;
};

static bool has_thawed(const struct copying *copying)
{
    return poll(&(struct pollfd){copying->freeze, POLLRDHUP, 0}, 1, 0) != 0;
}

static bool go_on(void *context, enum backup_stage stage, int64_t bytes)
{
    struct copying *copying = context;
    return !has_thawed(copying) && backup_log_progress(&copying->meter, stage, bytes);
}

/* The server cannot write where its host can, so it only holds its file still for this copy. */
static json_t *back_up(const struct config *config, struct startup_error *problem)
{
    struct copying copying = {.freeze = session_freeze(config->data)};
    struct backup_options options = {copying.freeze >= 0, go_on, &copying};
    bool saved = backup_write(config->data, config->operand, &options, problem);
    bool server_stopped = !saved && has_thawed(&copying);
    if (copying.freeze >= 0)
        close(copying.freeze);
    if (server_stopped) {
        copying.freeze = -1;
        options.frozen = false;
        saved = backup_write(config->data, config->operand, &options, problem);
    }
    return saved ? json_pack("{so}", "file", json_any_text(config->operand)) : NULL;
}

static json_t *restore(const struct config *config, struct startup_error *problem)
{
    bool piped = strcmp(config->operand, "-") == 0;
    const char *name = piped ? "the input" : config->operand;
    int source = piped ? STDIN_FILENO : restore_open(name, problem);
    if (source < 0)
        return NULL;

    char set_aside[PATH_MAX];
    const struct backup_options options = {false, backup_log_progress, &(struct backup_meter){0}};
    bool restored = session_become_owner(config->data, problem) &&
                    restore_from(source, name, config->data, &options, set_aside, problem);
    close(source);
    return restored ? json_pack("{so so so}", "file", json_any_text(name), "data",
                                json_any_text(config->data), "set_aside",
                                json_any_text(*set_aside ? set_aside : NULL))
                    : NULL;
}

static json_t *status(const struct config *config, struct startup_error *problem)
{
    struct session session;
    json_t *facts =
        session_open(&session, config, problem)
            ? session_ask(&session, (struct control_request){CONTROL_STATUS, 0}, problem)
            : NULL;
    json_object_set_new(facts, "running", json_boolean(!session.store));
    session_close(&session);
    return facts;
}

bool command_run(const struct config *config, struct startup_error *problem)
{
    static const struct {
        json_t *(*find)(const struct config *config, struct startup_error *problem);
        void (*report)(const json_t *facts);
    } commands[] = {
        [COMMAND_STATUS] = {status, report_status},
        [COMMAND_BACKUP] = {back_up, report_backup},
        [COMMAND_RESTORE] = {restore, report_restore},
    };
    json_t *facts = commands[config->command].find(config, problem);
    if (!facts)
        return false;
    if (config->json)
        report_json(facts);
    else
        commands[config->command].report(facts);
    json_decref(facts);
    return true;
}
