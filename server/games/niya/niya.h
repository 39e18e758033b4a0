#pragma once

#include "games/game.h"

extern const struct game NIYA_GAME;
