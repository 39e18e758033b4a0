/* Why a request was turned down. Both texts are literals; proto/PROTOCOL.md lists the codes. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct refusal {
    const char *code; /* NULL when the request was accepted */
    const char *message;
};

#define ACCEPTED ((struct refusal){NULL, NULL})

static inline struct refusal refuse(const char *code, const char *message)
{
    return (struct refusal){code, message};
}

static inline bool refused(struct refusal refusal)
{
    return refusal.code != NULL;
}

/* Returns the refusal from the calling function, if there is one. */
#define TRY(check)                                                                                 \
    do {                                                                                           \
        struct refusal tried = (check);                                                            \
        if (refused(tried))                                                                        \
            return tried;                                                                          \
    } while (0)
