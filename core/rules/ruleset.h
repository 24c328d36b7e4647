/* An sb_rules as a whole. */
#ifndef SB_RULES_RULESET_H
#define SB_RULES_RULESET_H

#include "seabattle/rules.h"
#include "seabattle/status.h"

/* Every field is in range and the fleet is longest first. Whether it fits is sb_rules_fit's job. */
sb_status sb_rules_check(const sb_rules *rules, sb_error *error);

void sb_rules_sort_fleet(sb_rules *rules);
bool sb_rules_equal(const sb_rules *first, const sb_rules *second);

#endif
