#pragma once

#include "games/game.h"

extern const struct game ROLLEM_GAME;
