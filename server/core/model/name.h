#pragma once

#include "base/refusal.h"

/* Trims and checks a player's name. The caller frees `name`. */
struct refusal name_clean(const char *typed, char **name);
