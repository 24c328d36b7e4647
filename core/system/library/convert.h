/* Between the public types, which hold what replay format 1 can say, and the inner ones. */
#ifndef SB_LIBRARY_CONVERT_H
#define SB_LIBRARY_CONVERT_H

#include "rules/position.h"

/* Fails if a field is out of range. */
sb_status sb_import_rules(const sb_rules *rules, sb_ruleset *inner, sb_error *error);
/* Leaves out what sb_rules cannot hold. */
sb_rules sb_export_rules(const sb_ruleset *inner);

/* False if it is no action, or a count in it is past its array. */
bool sb_import_action(const sb_action *action, sb_move *move);
void sb_export_event(const sb_played_move *played, sb_event *event);

#endif
