#pragma once

#include "base/refusal.h"

/* A player's name. It never changes, so copies of a room share it. */
struct name {
    int references;
    char text[];
};

/* With one reference. */
struct name *name_create(const char *text);
/* Both take NULL. */
struct name *name_retain(struct name *name);
void name_release(struct name *name);

/* Trims and checks what a player has typed, and creates the name unless it refuses. */
struct refusal name_clean(const char *typed, struct name **name);
