/* Why the server cannot start: one line that names the cause and the cure. */
#pragma once

#include <stdbool.h>

struct startup_error {
    char text[1536];
    bool needs_backup; /* the database is damaged */
};

/* Always false, so that a caller can return it. Control characters are replaced. */
__attribute__((format(printf, 2, 3))) bool startup_fail(struct startup_error *problem,
                                                        const char *format, ...);
