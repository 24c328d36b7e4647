/* The most that a file may hold. A later release may raise these, but never lower them. */
#pragma once

#include "base/input.h"

enum {
    SB_MAX_VARIANT_BYTES = 1 * SB_MIB,
    SB_MAX_BASES = 8, /* files of which each is the last one's `base` */
    SB_MAX_SCRIPT_BYTES = 1 * SB_MIB,
    /* Room for two scripts of the greatest size, in the costliest spelling that the writer has. */
    SB_MAX_GAME_BYTES = 32 * SB_MIB,
    /* How far the next game is looked for, after one that is past a limit. */
    SB_MAX_SKIPPED_BYTES = 256 * SB_MIB,
    SB_MAX_BLANKS = 4096, /* spaces, tabs and line ends in a row */
    SB_MAX_NESTING = 32,
    SB_MAX_NODES = 100000,
    SB_MAX_ANCHORS = 100,
    SB_MAX_ALIASES = 100
};
