/* sea.note and sea.heat. They cost the same whether or not anyone keeps the notes. */
#include "host/api/helpers.h"

#include "base/utf8.h"
#include "host/api/numbers.h"
#include "host/sandbox/words.h"

#include <math.h>
#include <string.h>

enum { NOTE_PRICE = 60 };

int sb_sea_note(lua_State *lua) {
    sb_note *note = &sb_sandbox_of(lua)->player.note;
    const char *text = luaL_checkstring(lua, 1);
    size_t used = strlen(note->text);
    sb_charge(lua, NOTE_PRICE);
    if (used > 0 && used + 2 < sizeof note->text) {
        note->text[used++] = ' ';
    }
    sb_printable(text, note->text + used, sizeof note->text - used);
    return 0;
}

/* Of a table by cell names, which may leave cells out. */
static void read_table(lua_State *lua, double *values) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_charge(lua, sb_grid_cells(rules) * 4);
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        sb_push_cell(lua, rules, cell);
        lua_rawget(lua, 1);
        values[sb_map_index(rules, cell)] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
}

int sb_sea_heat(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_note *note = &sb_sandbox_of(lua)->player.note;
    double copied[SB_MAX_CELLS] = {0};
    const double *values = copied;
    if (lua_istable(lua, 1)) {
        read_table(lua, copied);
    } else {
        values = sb_check_numbers(lua, 1, SB_MAP);
    }
    sb_charge_values(lua, sb_grid_cells(rules));
    double most = 0;
    for (int i = 0; i < rules->width * rules->height; i++) {
        most = isfinite(values[i]) && values[i] > most ? values[i] : most;
    }
    for (sb_cell cell = 0; sb_on_grid(rules, cell); cell = sb_next_cell(rules, cell)) {
        const double value = values[sb_map_index(rules, cell)];
        note->heat[cell] = (uint8_t)(!(value > 0)    ? 0
                                     : value >= most ? SB_HOTTEST
                                                     : value / most * SB_HOTTEST + 0.5);
    }
    note->has_heat = true;
    return 0;
}
