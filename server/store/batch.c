#include "store/batch.h"

#include <assert.h>
#include <string.h>

#include "base/decimal.h"
#include "base/memory.h"

void batch_add(struct batch *batch, int64_t room_id, struct blob entry)
{
    assert(room_id > 0 && !memchr(entry.text, '\n', entry.length));
    size_t needed = batch->length + DECIMAL_SIZE + entry.length + 2;
    batch->text = memory_reserve(batch->text, needed, &batch->capacity);
    char *end = decimal_write(batch->text + batch->length, room_id);
    *end++ = ' ';
    end = mempcpy(end, entry.text, entry.length);
    *end++ = '\n';
    batch->length = (size_t)(end - batch->text);
}

bool batch_walk(struct blob batch, blob_visitor *visit, void *context)
{
    const char *end = batch.text + batch.length;
    for (const char *at = batch.text; at < end;) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        const char *entry = at;
        int64_t room_id = 0;
        for (; line_end && *entry >= '0' && *entry <= '9' && room_id < INT64_MAX / 10; entry++)
            room_id = 10 * room_id + (*entry - '0');
        if (room_id == 0 || *entry++ != ' ') {
            room_id = 0;
            entry = at;
        }
        if (!visit(context, room_id,
                   (struct blob){entry, (size_t)((line_end ? line_end : end) - entry)}))
            return false;
        at = line_end ? line_end + 1 : end;
    }
    return true;
}
