/* A script's options, as the text "key=value,key=value" in the order of the keys. */
#ifndef SB_FORMATS_OPTIONS_H
#define SB_FORMATS_OPTIONS_H

#include "rules/player.h"

/* Puts an option in its place. Fails on a key that is repeated or no Lua name, on a value with a
 * comma or a control character, and where all would not fit. */
sb_status sb_options_add(char options[SB_MAX_OPTIONS + 1], const sb_option *option,
                         sb_error *error);

/* From what a person typed, checked against those that the script declares. */
sb_status sb_options_parse(const char *typed, const sb_declared *declared,
                           char options[SB_MAX_OPTIONS + 1], sb_error *error);

#endif
