/* One seat's grid, as both pages draw it. */
#ifndef PAGE_SIDES_H
#define PAGE_SIDES_H

#include "review/heat.h"
#include "rules/fleet.h"

#include <jansson.h>

/* A `Side`. `fleet` is whole and in canonical order, or NULL for only what has been told. */
json_t *page_side(const sb_ruleset *rules, const sb_board *board, const sb_fleet *fleet);

/* `Heat` */
json_t *page_heat(const sb_ruleset *rules, const sb_heat *heat);

#endif
