/* What the server prints on stdout once it is ready. */
#pragma once

#include "app/config.h"

void banner_print(const struct config *config, int port);
