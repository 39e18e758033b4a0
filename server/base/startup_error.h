/* Why the server cannot start: one line that names the cause and the cure. */
#pragma once

#include <stdbool.h>

struct problem {
    char text[768];
};

/* Always false, so that a caller can return it. Control characters are replaced. */
__attribute__((format(printf, 2, 3))) bool complain(struct problem *problem, const char *format,
                                                    ...);
