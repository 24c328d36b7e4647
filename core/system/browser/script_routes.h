/* The requests of the page's editor. They run a visitor's script, so only the browser has them. */
#pragma once

#include "service/service.h"

extern const sb_route browser_script_routes[];
