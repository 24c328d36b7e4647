/* Lists the places for ships under any rules, from all that was told. */
#ifndef SB_HOST_API_LISTING_H
#define SB_HOST_API_LISTING_H

#include "host/api/places.h"

typedef struct sb_listing {
    const sb_board *board;
    const sb_evidence *evidence;
    sb_cells free;    /* where a ship that is not located may lie */
    sb_cells plain;   /* of those, where nothing that was told can stand in its way */
    sb_cells wrecked; /* what surely belongs to a sunk ship that is not located */
} sb_listing;

/* Of the view that sb_check_board has read into `board`. It lasts until Lua code next runs. */
sb_listing sb_start_listing(lua_State *lua, const sb_board *board);

/* Which ships to list the places of: those of one size, and of one label unless that is
 * SB_NO_KIND. */
typedef struct sb_wanted {
    int size;
    int label;
    bool sunk; /* those that sank at cells that are not known; else those afloat */
} sb_wanted;

/* How many ships that is. */
int sb_listing_count(const sb_listing *listing, sb_wanted wanted);

/* These push an sb_places, in reading order of its corners. */
const sb_places *sb_push_ship_places(lua_State *lua, const sb_listing *listing, sb_wanted wanted);
void sb_push_mine_places(lua_State *lua, const sb_listing *listing);

#endif
