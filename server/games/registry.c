/* Nothing else belongs here: a program that defines these two itself has other games. */
#include "games/registry.h"

#include "games/niya/niya.h"
#include "games/rollem/rollem.h"

const struct game *const GAMES[MAX_GAMES] = {&ROLLEM_GAME, &NIYA_GAME};
const int GAME_COUNT = 2;
