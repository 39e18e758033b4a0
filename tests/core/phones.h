/* The far end of the push port: what arrives, and how its service answers. */
#pragma once

#include "core/stage.h"

#define SUBSCRIBE "{'type':'notify','subscription':{'endpoint':'%s'}}"

/* Answers the oldest push under way. Gives "endpoint: body", or "nothing". */
const char *answer_push(enum push_outcome outcome, int64_t retry_after);

/* The payload of the push that was answered last. */
json_t *last_payload(void);

#define expect_push(wanted) assert_string_equal(answer_push(PUSH_ACCEPTED, 0), wanted)
#define expect_no_push() expect_push("nothing")
