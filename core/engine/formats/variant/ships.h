/* The value of `fleet`, in each of its spellings but a shipped variant's name. */
#ifndef SB_FORMATS_VARIANT_SHIPS_H
#define SB_FORMATS_VARIANT_SHIPS_H

#include "formats/yaml/document.h"
#include "rules/ruleset.h"

/* Replaces the rules' fleet. */
sb_status sb_read_variant_fleet(const sb_node *node, sb_ruleset *rules, sb_error *error);

#endif
