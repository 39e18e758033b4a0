#include "app/control/answer.h"

#include <stdlib.h>
#include <string.h>

#include "app/system.h"
#include "base/duration.h"
#include "base/memory.h"
#include "core/model/code.h"
#include "net/http/assets.h"
#include "store/folder.h"
#include "store/reader.h"

json_t *json_any_text(const char *text)
{
    json_t *value = text ? json_string(text) : json_null();
    if (value)
        return value;
    char *ascii = memory_copy_text(text);
    for (char *c = ascii; *c; c++)
        if ((unsigned char)*c >= 0x80)
            *c = '?';
    value = json_string(ascii);
    free(ascii);
    return value;
}

static json_t *describe_server(struct hub *hub, const char *backup_failure)
{
    struct hub_stats stats = hub_stats(hub);
    return json_pack("{ss sI so}", "version", assets_version, "rooms",
                     (json_int_t)stats.stored_rooms, "backup_error", json_any_text(backup_failure));
}

json_t *answer_begin(struct hub *hub, struct control_request request, const char *backup_failure)
{
    switch (request.verb) {
    case CONTROL_STATUS:
        return describe_server(hub, backup_failure);
    default:
        return json_object();
    }
}

static json_t *full_path(const char *path)
{
    char full[PATH_MAX];
    return json_any_text(realpath(path, full) ? full : path);
}

static void describe_disk(const struct config *config, json_t *status)
{
    const struct archive *archive = &config->archive;
    struct archive_entry newest;
    json_t *last_backup =
        archive_newest(archive, &newest)
            ? json_pack("{so sI sI}", "file", full_path(newest.path), "at",
                        (json_int_t)newest.written_at, "bytes", (json_int_t)newest.bytes)
            : json_null();
    json_object_update_new(
        status, json_pack("{so sI sI sI so so}", "data", full_path(config->data), "data_bytes",
                          (json_int_t)folder_bytes(config->data), "backup_bytes",
                          (json_int_t)folder_bytes(archive->path), "free_bytes",
                          (json_int_t)disk_space_at(config->data).free, "backup_dir",
                          *archive->path ? full_path(archive->path) : json_null(), "last_backup",
                          last_backup));
}

void answer_finish(const struct config *config, struct control_request request, json_t *answer)
{
    if (request.verb == CONTROL_STATUS)
        describe_disk(config, answer);
}
