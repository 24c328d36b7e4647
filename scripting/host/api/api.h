/* What scripts see: the table that they return, the view, and the helpers in `sea`. Saved games
 * rerun on all of it, so no result or price may change within an api; see older_apis.h. */
#pragma once

#include "host/sandbox/sandbox.h"
#include "rules/refusal.h"

#include <stdlib.h>

/* From an sb_cell to the one below it. */
enum { SB_ROW = SB_CELL_SLOTS / SB_MAX_SIDE };

/* ---- values.c: cells, ships and layouts as Lua values. Readers run no script code. ---- */

/* Fits after "got" or "returned". */
typedef struct sb_phrase {
    char text[64];
} sb_phrase;

/* `nil`, `the number 3`, `"foo"`, `a table` */
sb_phrase sb_describe(lua_State *lua, int index);

/* In place of the number of a helper's argument: what the script's own function returned. */
enum { SB_RESULT = 0 };

/* These raise an error about an argument, and end the script for a result. The text follows
 * "fire returned" there. */
_Noreturn void sb_refuse_value(lua_State *lua, int argument, const char *pattern, ...)
    SB_PRINTF(3, 4);
_Noreturn void sb_refuse_by_rules(lua_State *lua, int argument, const sb_refusal *refusal);
void sb_check_on_grid(lua_State *lua, int argument, sb_piece piece);

/* Where a value came from, for the refusal of a wrong one. */
typedef struct sb_origin {
    int argument;
    const char *lead; /* such as "got ", before what the value is */
    int item;         /* its number in a list, or 0 */
} sb_origin;

#define SB_RETURNED ((sb_origin){SB_RESULT, "", 0})

/* The cell of this grid that the value names in the usual spelling; else SB_NO_CELL. */
sb_cell sb_cell_named(lua_State *lua, int index);
/* These take a cell of any grid, and refuse what is no such value. */
sb_cell sb_read_cell(lua_State *lua, int index, sb_origin from);
sb_piece sb_read_ship(lua_State *lua, int index, sb_origin from);
/* Both return how many. nil is an empty list. */
int sb_read_cells(lua_State *lua, int index, sb_origin from, sb_cell cells[SB_MAX_CELLS]);
int sb_read_ships(lua_State *lua, int index, sb_origin from, sb_piece ships[SB_MAX_SHIPS]);
/* The two results of `place`, which are on top. */
void sb_read_layout(lua_State *lua, sb_fleet *layout);

/* These push a list. The cells are on the grid; a ship's name is such as "A1-A4". */
void sb_push_cells(lua_State *lua, const sb_cell *cells, int count);
void sb_push_ships(lua_State *lua, const sb_piece *ships, int count); /* in view.c */
void sb_push_ship_cells(lua_State *lua, sb_piece ship);               /* likewise */

/* ---- script_table.c: loading a script, and what it declares. For sb_sandbox_run. ---- */

int sb_load_script(lua_State *lua);
/* Of a script that has loaded: fills sandbox->declared. */
int sb_read_declared(lua_State *lua);
/* Likewise: adds a line to the report for each function that looks like `place` or `reveal`. */
int sb_find_unused(lua_State *lua);

void sb_open_require(lua_State *lua);
/* Pushes a function of the script's table, which is at index 1, or nil. Returns its type. */
int sb_push_callback(lua_State *lua, sb_word word);
/* A new table of the defaults, with the options of this launch on top. */
void sb_push_options(lua_State *lua);

/* ---- actions.c: the functions of sb_player ---- */

sb_status sb_sandbox_act(sb_player *player, const sb_view *view, sb_move *action, sb_error *error);
sb_status sb_sandbox_finish(sb_player *player, const sb_view *view, const sb_fleet *enemy,
                            sb_memory *memory, sb_error *error);

/* ---- view.c ---- */

void sb_open_views(lua_State *lua);
/* A new view of the action in hand, with the cells called so far pending. */
void sb_push_view(lua_State *lua);
/* The enemy's board of the view at argument 1, if all of `fields`, a bit for each, are still as the
 * game gave them; else NULL. It is the game's own board, or `scratch`. */
const sb_board *sb_untouched_board(lua_State *lua, unsigned fields, sb_board *scratch);

/* ---- edited_view.c: reading back the view at argument 1, which the script may have edited or
 * made itself. A fault in it raises an error that names the field. ---- */

/* From `enemy`. These two give the game's own where that will do, and else fill the board given. */
const uint8_t *sb_check_marks(lua_State *lua, sb_board *scratch);
/* From `enemy`, `afloat` and `afloat_labels`. Pending cells become unknown. A length that no ship
 * has is refused, unless `any_length` is set. */
const sb_board *sb_check_board(lua_State *lua, sb_board *board, bool any_length);
/* Lists the ships of `sunk` in the board. */
void sb_check_sunk(lua_State *lua, sb_board *board);
/* Of a board that has been read, with the game's history where that goes with it. It lasts until
 * Lua code next runs. */
const sb_evidence *sb_gather_evidence(lua_State *lua, const sb_board *board);

/* ---- maps.c: a number for each cell of the grid (a map), or for each of some places ---- */

/* In place of a count of weights. */
enum { SB_MAP = -1 };

/* Pushes a map, or `count` weights, and returns the values for the caller to set. */
double *sb_push_numbers(lua_State *lua, int count);
/* The values of an argument that is a map, or `count` weights. A number stands for all of them,
 * and is replaced on the stack. */
double *sb_check_numbers(lua_State *lua, int argument, int count);

/* For work on so many values. */
static inline void sb_charge_values(lua_State *lua, uint64_t count) {
    sb_charge(lua, 8 + count / 4);
}

/* Pushes an object of `size` bytes. If it is the first of its type, `make_metatable` pushes that.
 */
void *sb_push_object(lua_State *lua, sb_slot type, size_t size, int user_values,
                     void (*make_metatable)(lua_State *lua));

/* Argument 1 of a method. */
static inline void *sb_check_self(lua_State *lua, sb_slot type, const char *name) {
    void *self = sb_to_object(lua, 1, type);
    if (!self) {
        luaL_typeerror(lua, 1, name);
        abort(); /* Lua does not declare that it never returns */
    }
    return self;
}

/* Replaces the table on top with a metatable, whose `events` get that table as an upvalue. */
void sb_make_metatable(lua_State *lua, const char *name, const luaL_Reg *events);

/* ---- places.c: where ships can lie, each label's as one object with sums and products ---- */

/* Of some cells from the corner of a piece. */
typedef struct sb_offsets {
    int count;
    int16_t steps[2 * SB_MAX_SIDE + 6]; /* as many as can surround the longest ship */
} sb_offsets;

/* A place's own cells, which are found in a map; and what the touching rule keeps clear around it,
 * which is found by sb_cell, since it may run off the grid. */
typedef enum sb_part { SB_BODY, SB_BERTH } sb_part;

/* One shape, turned one way. */
typedef struct sb_form {
    sb_piece piece;        /* at A1 */
    sb_offsets offsets[2]; /* by sb_part */
} sb_form;

/* Its size counts against a script's memory, so it must stay. */
typedef struct sb_place {
    unsigned item : 10; /* its corner in a map */
    unsigned cell : 10; /* and as an sb_cell */
    unsigned form : 12;
} sb_place;

typedef struct sb_places {
    sb_object object;
    const sb_form *forms; /* which the registry keeps alive */
    sb_place *list;       /* in reading order of the corners */
    int count;
    int ships;
    int label;    /* SB_NO_KIND for mines */
    sb_part part; /* what it stands for */
} sb_places;

static inline sb_piece sb_places_piece(const sb_places *places, int index) {
    sb_piece piece = places->forms[places->list[index].form].piece;
    piece.corner = places->list[index].cell;
    return piece;
}

/* Every form that some ship of this size may have, or a mine for a size of 1. Returns how many. */
int sb_forms_of_size(lua_State *lua, int size, const sb_form **forms);
/* `corners` has the places of each form. */
sb_places *sb_push_places(lua_State *lua, const sb_form *forms, const sb_cells *corners,
                          int form_count);
/* Pushes the list of a place's cells. */
void sb_push_place(lua_State *lua, const sb_places *places, int index);

/* ---- The functions of `sea`, by the file that has them ---- */

int sb_sea_map(lua_State *lua); /* maps.c */
int sb_sea_marked(lua_State *lua);
int sb_sea_heat(lua_State *lua);
int sb_sea_placements(lua_State *lua); /* placements.c */
int sb_sea_places(lua_State *lua);
int sb_sea_density(lua_State *lua);
int sb_sea_votes(lua_State *lua);
int sb_sea_odds(lua_State *lua); /* layouts.c */
int sb_sea_sample(lua_State *lua);
int sb_sea_random_fleet(lua_State *lua);

/* ---- sea.c: the rest of them ---- */

void sb_open_sea(lua_State *lua);
/* Pushes a table by cell, from a map of whole numbers. */
void sb_push_by_cell(lua_State *lua, const double *counts);
/* For a common mistake, such as a misspelt helper, by Lua's message. */
sb_advice sb_advise(int api, const char *message);

/* Lua's own calls may come back to a helper through a view's metamethods, up to 200 deep. So large
 * arrays are in functions of their own, which are only entered once the view has been read. */
#define SB_OWN_FRAME __attribute__((noinline))
