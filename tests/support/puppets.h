/* Players written in C, for tests of what runs scripts. A puppet's source is one word:
 *   random    fires at random, and prints a line in each game
 *   sweeper   fires in reading order
 *   clumsy    as random, but forfeits about one game in four
 *   fickle    plays differently each time it is launched */
#pragma once

#include "formats/replay/header.h"
#include "game/session.h"

/* An sb_services_maker. */
sb_status puppet_services_new(sb_services **services, sb_error *error);

/* `word` must outlive the entrant. */
sb_entrant puppet(const char *word);
