/* What the store holds. The first line is a room's snapshot, a line `J{...}` is a journal entry,
 * `R{...}` a past round and `B{...}` Niya's record book. The other lines, which rig.h explains,
 * then play on whatever loaded. */
#include "fuzz/input.h"
#include "fuzz/rig.h"

static void fill_store(struct rig *rig, const struct input *input)
{
    struct store_port store = fake_store_port(rig->store);
    rig->code = 1;
    rig->watch_code = 2;
    store.add_room(store.self, &(struct stored_room){
                                   .code = rig->code,
                                   .watch_code = rig->watch_code,
                                   .active_at = rig->now,
                                   .snapshot = {input_line(input, 0), input->lengths[0]},
                               });

    for (int i = 1, rounds = 0; i < input->count; i++) {
        struct blob rest = {input->lines[i] + 1, input->lengths[i] - 1};
        if (input->lines[i][0] == 'J')
            store.append(store.self, 1, rest);
        else if (input->lines[i][0] == 'R')
            store.add_round(store.self, 1, ++rounds, 0, rest);
        else if (input->lines[i][0] == 'B')
            store.save_book(store.self, 1, "niya", rest);
    }
    store.commit(store.self);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = input_split(data, size);
    struct rig rig = rig_begin();
    fill_store(&rig, &input);
    rig_restart(&rig);
    for (int i = 1; i < input.count; i++)
        rig_obey(&rig, input.lines[i], input.lengths[i]);
    rig_end(&rig);
    input_free(&input);
    return 0;
}
