/* The routes of the daily puzzles. Private to net. */
#pragma once

#include "net/http/exchange.h"
#include "puzzles/registry.h"

/* The game that follows `prefix` in the path, or NULL. */
const struct puzzle_game *puzzle_game_after(const struct exchange *exchange, const char *prefix);

void api_daily_puzzle(struct exchange *exchange);
void api_puzzle_attempt(struct exchange *exchange);
