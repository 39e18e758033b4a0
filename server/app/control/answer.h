/* The answer to a request, as a JSON object; `{"error": TEXT}` if it fails. It is the same from a
 * server and from a command that has opened the rooms itself. */
#pragma once

#include "app/config.h"
#include "app/control/request.h"

/* The quick part, on the hub's thread. `backup_failure` is NULL unless backups are failing. */
json_t *answer_begin(struct hub *hub, struct control_request request, const char *backup_failure);

/* Adds what needs the disk, on any thread. Opens `*reader` if that is NULL and it needs one. */
void answer_finish(const struct config *config, struct reader **reader,
                   struct control_request request, json_t *answer);

/* Takes text that may not be UTF-8, such as a path. Null for NULL. */
json_t *json_any_text(const char *text);
