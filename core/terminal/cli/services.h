/* Gives sessions what they do not know: the files, the Lua host with its watchdog, and exact
 * placement. */
#pragma once

#include "game/session.h"

/* An sb_services_maker. What scripts print is dropped until the caller sets services->log. */
sb_status cli_services_new(sb_services **services, sb_error *error);

/* The main thread's, made at the first call. */
sb_services *cli_services(void);
