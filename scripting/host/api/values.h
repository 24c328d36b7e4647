/* Cells, ships and layouts as Lua values. Readers run no script code. */
#ifndef SB_HOST_API_VALUES_H
#define SB_HOST_API_VALUES_H

#include "host/sandbox/state.h"

/* Fits after "got" or "returned". */
typedef struct sb_phrase {
    char text[240];
} sb_phrase;

/* `nil`, `the number 3`, `"foo"`, `a table` */
sb_phrase sb_describe(lua_State *lua, int index);

/* These take a cell of any grid. When one fails, it says what it got and what it wanted. */
bool sb_read_cell(lua_State *lua, int index, sb_cell *cell, sb_phrase *complaint);
bool sb_read_ship(lua_State *lua, int index, sb_piece *ship, sb_phrase *complaint);
/* nil is an empty list. */
bool sb_read_cells(lua_State *lua, int index, sb_cell cells[SB_MAX_CELLS], int *count,
                   sb_phrase *complaint);
bool sb_read_ships(lua_State *lua, int index, sb_fleet *layout, sb_phrase *complaint);
bool sb_read_layout(lua_State *lua, int ships, int mines, sb_fleet *layout, sb_phrase *complaint);

void sb_refuse_argument(lua_State *lua, int argument, const sb_refusal *refusal);
/* Raises an error unless a piece is on the grid. */
void sb_check_on_grid(lua_State *lua, int argument, sb_piece piece);

/* These set a field of the table on top. */
void sb_set_text(lua_State *lua, const char *key, const char *text);
void sb_set_integer(lua_State *lua, const char *key, int number);

void sb_push_sizes(lua_State *lua, const uint8_t *sizes, int count);
void sb_push_label(lua_State *lua, int kind);
void sb_push_ship_cells(lua_State *lua, sb_piece ship);
/* A list of names such as "A1-A4". */
void sb_push_ships(lua_State *lua, const sb_piece *ships, int count);

#endif
