/* Lua names only the first byte of a character that cannot be in code, such as those that come with
 * text pasted from a web page. */
#ifndef SB_HOST_SANDBOX_STRAY_CHARACTER_H
#define SB_HOST_SANDBOX_STRAY_CHARACTER_H

#include <lua.h>

/* Adds its name to the syntax error on top, if that is of this kind. `text` is what was compiled.
 */
void sb_name_stray_character(lua_State *lua, const char *text, size_t size);

#endif
