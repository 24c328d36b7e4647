#include "host/api/view_rules.h"

#include "host/api/values.h"
#include "host/sandbox/lua_internals.h"
#include "host/sandbox/meter.h"
#include "rules/rule_table.h"

#include <string.h>

enum { KEY_PRICE = 10 };

static void push_scalar(lua_State *lua, const sb_rule *rule) {
    const int value = sb_rule_get(rule, sb_rules_of(lua));
    const sb_choice *choice = sb_rule_choice(rule, value);
    if (!choice) {
        lua_pushinteger(lua, value);
    } else if (strcmp(choice->word, "false") == 0 || strcmp(choice->word, "true") == 0) {
        lua_pushboolean(lua, choice->word[0] == 't');
    } else {
        lua_pushstring(lua, choice->word);
    }
}

static void push_letters(lua_State *lua, const uint32_t *letters) {
    lua_createtable(lua, sb_rules_of(lua)->width, 0);
    for (int column = 0; column < sb_rules_of(lua)->width; column++) {
        lua_pushfstring(lua, "%U", letters[column] ? (long)letters[column] : 'A' + (long)column);
        lua_rawseti(lua, -2, column + 1);
    }
}

/* The rows of a variant file's `shape`. */
static void push_shape(lua_State *lua, sb_piece shape) {
    lua_createtable(lua, shape.height, 0);
    for (int row = 0; row < shape.height; row++) {
        char text[SB_MAX_SIDE];
        for (int column = 0; column < shape.width; column++) {
            text[column] = sb_piece_has(shape, sb_cell_at(column, row)) ? 'X' : '.';
        }
        lua_pushlstring(lua, text, shape.width);
        lua_rawseti(lua, -2, row + 1);
    }
}

static void push_ships(lua_State *lua, const sb_ruleset *rules) {
    lua_createtable(lua, rules->ship_count, 0);
    for (int i = 0; i < rules->ship_count; i++) {
        const sb_kind *kind = &rules->kinds[rules->fleet_kinds[i]];
        lua_createtable(lua, 0, 2);
        sb_set_integer(lua, "size", kind->size);
        sb_push_label(lua, kind->label);
        lua_setfield(lua, -2, "label");
        if (kind->name[0]) {
            sb_set_text(lua, "name", kind->name);
        }
        if (kind->shape.size > 0) {
            push_shape(lua, kind->shape);
            lua_setfield(lua, -2, "shape");
        }
        lua_rawseti(lua, -2, i + 1);
    }
}

/* In the table on top. */
static void set_rule(lua_State *lua, const sb_rule *rule) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_cell cells[SB_MAX_CELLS];
    switch (rule->type) {
    case SB_RULE_GRID:
        sb_set_integer(lua, "width", rules->width);
        sb_set_integer(lua, "height", rules->height);
        return;
    case SB_RULE_FLEET:
        sb_push_sizes(lua, rules->fleet, rules->ship_count);
        break;
    case SB_RULE_SCALAR:
        push_scalar(lua, rule);
        break;
    case SB_RULE_CELLS:
        sb_push_cells(lua, cells, sb_cells_list(sb_rule_field(rule, rules), cells));
        break;
    case SB_RULE_LETTERS:
        push_letters(lua, sb_rule_field(rule, rules));
        break;
    }
    lua_setfield(lua, -2, sb_rule_member(rule));
}

void sb_push_rules(lua_State *lua) {
    const bool sees_all = sb_sees_house_rules(lua);
    lua_createtable(lua, 0, sees_all ? 16 : 7);
    const int table = lua_gettop(lua);
    for (const sb_rule *rule = sb_rule_table; rule->key; rule++) {
        if (rule->format == 1 || sees_all) {
            sb_charge(lua, KEY_PRICE);
            if (rule->group) {
                luaL_getsubtable(lua, table, rule->group);
            }
            set_rule(lua, rule);
            lua_settop(lua, table);
        }
    }
    if (sees_all) {
        push_ships(lua, sb_rules_of(lua));
        lua_setfield(lua, table, "ships");
    }
}
