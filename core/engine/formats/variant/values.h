/* Reads a rule's value, by its type in the table of rules. */
#ifndef SB_FORMATS_VARIANT_VALUES_H
#define SB_FORMATS_VARIANT_VALUES_H

#include "formats/yaml/document.h"
#include "rules/rule_table.h"

sb_status sb_read_rule(const sb_rule *rule, const sb_node *node, sb_ruleset *rules,
                       sb_error *error);

#endif
