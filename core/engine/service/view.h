/* A game in progress, as the playing page draws it. Texts are in the thread's language. */
#ifndef PAGE_VIEW_H
#define PAGE_VIEW_H

#include "review/heat.h"
#include "review/hint.h"

#include <jansson.h>

/* Arrays are by sb_seat. */
typedef struct page_game {
    const sb_named_rules *variant;
    const sb_position *position;
    const sb_fleet *fleets[2]; /* NULL for one that the reader may not see */
    const char *names[2];
    int reader; /* a seat, or -1 for a spectator */
    int owing;  /* the seat whose answer a call waits for, or -1 */
} page_game;

/* A `View`'s `page`, with the events from number `since` on. */
json_t *page_view(const page_game *game, int since);

/* A `Hint` */
json_t *page_hint(const sb_ruleset *rules, const sb_hint *hint, const sb_heat *heat);

#endif
