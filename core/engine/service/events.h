/* A game's events, as both pages show them. */
#ifndef PAGE_EVENTS_H
#define PAGE_EVENTS_H

#include "text/story.h"

#include <jansson.h>

/* An `Entry` for event `index`, from 0. It holds only what both seats were told. */
json_t *page_event(const sb_position *position, const text_players *players, int index);

#endif
