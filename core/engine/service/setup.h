/* The choices on the playing page's first screen, in the thread's language. */
#ifndef PAGE_SETUP_H
#define PAGE_SETUP_H

#include "rules/ruleset.h"

#include <jansson.h>

/* A `Variant` */
json_t *page_variant(const char *id, const sb_named_rules *variant);

/* A `RuleOption` for each row of the table of rules. */
json_t *page_options(void);

#endif
