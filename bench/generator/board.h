/* Boards and pins as the JSON protocols spell them. */
#pragma once

#include "protocol.h"

/* Large enough for "1,2,3,4,5,6,7,8,9,10". */
struct pin_list {
    char text[24];
};

struct pin_list pins_to_list(unsigned pins);

/* From the text at which a status begins. */
enum board_status board_status_from(struct span name);

/* The first board in `json`. */
struct board board_from_json(struct span json);
