/* What the scripts need of a variant in order to draw it. */
#ifndef PAGE_RULES_H
#define PAGE_RULES_H

#include "rules/ruleset.h"

#include <jansson.h>

/* `Rules` */
json_t *page_rules(const sb_named_rules *variant);

#endif
