/* Why the server cannot start: one line that names the cause and the cure. */
#pragma once

#include <stdbool.h>

struct startup_error {
    char text[768];
};

/* Always false, so that a caller can return it. Control characters are replaced. */
__attribute__((format(printf, 2, 3))) bool startup_fail(struct startup_error *problem,
                                                        const char *format, ...);
