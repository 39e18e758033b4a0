/* What clients send. The first line is the body of POST /api/rooms, and rig.h explains the rest. */
#include <assert.h>
#include <string.h>

#include "base/json_input.h"
#include "fuzz/input.h"
#include "fuzz/rig.h"
#include "support/new_room.h"

static bool create_room(struct rig *rig, const char *body)
{
    json_t *request = NULL;
    if (refused(input_parse(body, strlen(body), &request)))
        return false;
    struct new_room room = create_room_now(rig->hub, request, NULL, rig->now);
    json_decref(request);
    rig->code = room.code;
    rig->watch_code = room.watch_code;
    return !refused(room.refusal);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = input_split(data, size);
    struct rig rig = rig_begin();
    rig_restart(&rig);

    if (create_room(&rig, input_line(&input, 0))) {
        for (int i = 1; i < input.count; i++)
            rig_obey(&rig, input.lines[i], input.lengths[i]);

        /* No request may leave behind a room that cannot be read back. */
        struct room_info info;
        rig_restart(&rig);
        assert(rig.hub);
        struct refusal refusal = hub_find_room(rig.hub, rig.code, &info);
        assert(!refused(refusal) || strcmp(refusal.code, "unknown_room") == 0);
    }
    rig_end(&rig);
    input_free(&input);
    return 0;
}
