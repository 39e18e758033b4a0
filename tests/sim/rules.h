/* What must hold of the things that one client is shown. A view is a `state` message. */
#pragma once

#include "sim/world.h"

/* A view by itself, and against the dice that anyone has seen. */
void check_view(struct world *world, struct party *party, const json_t *view);

/* A view against an earlier one, with anything at all between them. */
void check_progress(struct world *world, const json_t *before, const json_t *after);

/* A view against the one just before it. */
void check_change(struct world *world, const json_t *before, const json_t *after);

/* A move against the view that it follows. */
void check_event(struct world *world, const json_t *view, const json_t *event);

/* A `history`, `results` or `review`. */
void check_past(struct world *world, struct party *party, const json_t *message);

/* The text of any message, once the tab has taken it in. */
void check_secrets(struct world *world, const struct tab *tab, const char *text);
