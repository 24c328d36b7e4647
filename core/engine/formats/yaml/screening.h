/* Refuses what libyaml would report without a line, or would take quadratic time over before it
 * gives the event that could be refused. */
#ifndef SB_FORMATS_YAML_SCREENING_H
#define SB_FORMATS_YAML_SCREENING_H

#include "seabattle/status.h"

#include <stddef.h>

sb_status sb_screen_text(const char *text, size_t size, long first_line, sb_error *error);

#endif
