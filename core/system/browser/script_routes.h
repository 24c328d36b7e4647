/* The requests of the page's editor. They run a visitor's script, so only the browser has them. */
#ifndef SB_BROWSER_SCRIPT_ROUTES_H
#define SB_BROWSER_SCRIPT_ROUTES_H

#include "service/service.h"

extern const sb_route browser_script_routes[];

#endif
