/* libyaml's errors, put where the mistake is and in words that say how to mend it. */
#ifndef SB_FORMATS_YAML_SYNTAX_H
#define SB_FORMATS_YAML_SYNTAX_H

#include "seabattle/status.h"

#include <yaml.h>

/* `parser` has failed on `text`. Returns SB_INVALID or SB_NO_MEMORY. */
sb_status sb_fail_syntax(const yaml_parser_t *parser, const char *text, size_t size,
                         long first_line, sb_error *error);

#endif
