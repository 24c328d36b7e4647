/* The value of each field of a view. */
#ifndef SB_HOST_API_VIEW_FIELDS_H
#define SB_HOST_API_VIEW_FIELDS_H

#include "host/api/moment.h"

/* Every table in it is new. */
void sb_push_field(lua_State *lua, const sb_moment *moment, sb_word field);

#endif
