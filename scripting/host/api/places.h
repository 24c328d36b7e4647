/* The places where a ship can lie, as one object with sums and products over all of them. */
#ifndef SB_HOST_API_PLACES_H
#define SB_HOST_API_PLACES_H

#include "host/sandbox/object.h"

/* Offsets, as sb_cell counts them, from the corner of a piece. */
typedef struct sb_offsets {
    int count;
    int16_t steps[2 * SB_MAX_SIDE + 6]; /* as many as can surround the longest ship */
} sb_offsets;

/* One shape, turned one way. */
typedef struct sb_form {
    sb_piece piece; /* at A1 */
    sb_offsets cells;
    sb_offsets berth; /* what the touching rule keeps clear around it */
} sb_form;

typedef struct sb_place {
    sb_cell corner;
    uint16_t form;
} sb_place;

typedef struct sb_places {
    sb_object
        object; /* its block is an sb_place for each, and the registry keeps the forms alive */
    const sb_form *forms;
    int count;
    int ships;
    int label;      /* SB_NO_KIND for mines */
    bool of_berths; /* it stands for the berths of those places */
} sb_places;

static inline sb_piece sb_places_piece(const sb_places *places, int index) {
    const sb_place place = ((const sb_place *)places->object.block)[index];
    sb_piece piece = places->forms[place.form].piece;
    piece.corner = place.corner;
    return piece;
}

void sb_open_places(lua_State *lua);

/* Every form that some ship of this size may have, or a mine for a size of 1. Returns how many. */
int sb_forms_of_size(lua_State *lua, int size, const sb_form **forms);

#endif
