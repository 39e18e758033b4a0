/* Blocking requests over one kept connection. They only set rooms up, and are never measured. */
#pragma once

#include "scan.h"

void http_aim(int port, bool tls);

/* Posts JSON and insists on success. The reply lasts until the next call. */
struct span http_post(const char *path, const char *body);
