/* Opponents written in Lua 5.4, run in a sandbox. */
#ifndef SB_HOST_HOST_H
#define SB_HOST_HOST_H

#include "rules/player.h"

sb_status sb_host_new(sb_engine **engine, sb_error *error);

#endif
