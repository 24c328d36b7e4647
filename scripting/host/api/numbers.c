#include "host/api/numbers.h"

#include "host/api/values.h"

#include <math.h>
#include <stdlib.h>

/* The upvalue of the events: each method by its name, and each cell's index in a map by its. */
#define KEYS lua_upvalueindex(1)

static sb_numbers *to_numbers(lua_State *lua, int index) {
    return sb_to_object(lua, index, SB_SLOT_NUMBERS);
}

static const sb_numbers *check_self(lua_State *lua) {
    const sb_numbers *self = to_numbers(lua, 1);
    if (!self) {
        luaL_typeerror(lua, 1, "map or weights");
        abort();
    }
    return self;
}

static int shape_of(const sb_numbers *numbers) {
    return numbers->is_map ? SB_MAP : numbers->count;
}

static int count_of(lua_State *lua, int shape) {
    return shape == SB_MAP ? (int)sb_grid_cells(sb_rules_of(lua)) : shape;
}

static const char *name_shape(lua_State *lua, int shape) {
    return shape == SB_MAP ? "a map" : lua_pushfstring(lua, "%d weights", shape);
}

double *sb_push_numbers(lua_State *lua, int count) {
    const int items = count_of(lua, count);
    sb_charge_values(lua, (uint64_t)items);
    sb_numbers *made =
        sb_push_object(lua, SB_SLOT_NUMBERS, sizeof *made, (size_t)items * sizeof(double));
    made->count = items;
    made->is_map = count == SB_MAP;
    return made->object.block;
}

double *sb_check_numbers(lua_State *lua, int argument, int count) {
    const sb_numbers *given = to_numbers(lua, argument);
    if (given && shape_of(given) == count) {
        return given->object.block;
    }
    if (lua_type(lua, argument) != LUA_TNUMBER) {
        const sb_phrase got = sb_describe(lua, argument);
        luaL_argerror(lua, argument,
                      lua_pushfstring(lua, "got %s, not a number or %s",
                                      given ? name_shape(lua, shape_of(given)) : got.text,
                                      name_shape(lua, count)));
    }
    const double value = lua_tonumber(lua, argument);
    double *values = sb_push_numbers(lua, count);
    for (int i = count_of(lua, count); i-- > 0;) {
        values[i] = value;
    }
    lua_replace(lua, argument);
    return values;
}

/* An operand. A number is one value, and a step of 0. */
typedef struct operand {
    const double *values;
    size_t step;
} operand;

static operand check_operand(lua_State *lua, int argument, int shape, double *number) {
    if (lua_type(lua, argument) == LUA_TNUMBER) {
        *number = lua_tonumber(lua, argument);
        return (operand){number, 0};
    }
    return (operand){sb_check_numbers(lua, argument, shape), 1};
}

typedef enum operation { ADD, SUBTRACT, MULTIPLY, DIVIDE, ABOVE, AT_LEAST, AT_MOST } operation;

static inline double operate(operation which, double left, double right) {
    switch (which) {
    case ADD:
        return left + right;
    case SUBTRACT:
        return left - right;
    case MULTIPLY:
        return left * right;
    case DIVIDE:
        return left / right;
    case ABOVE:
        return left > right;
    case AT_LEAST:
        return left > right ? left : right;
    default:
        return left < right ? left : right;
    }
}

static inline __attribute__((always_inline)) int combine(lua_State *lua, operation which) {
    const sb_numbers *second = lua_type(lua, 1) == LUA_TNUMBER ? to_numbers(lua, 2) : NULL;
    const sb_numbers *model = second ? second : check_self(lua);
    double number;
    const operand left = check_operand(lua, 1, shape_of(model), &number);
    const operand right = check_operand(lua, 2, shape_of(model), &number);
    double *restrict result = sb_push_numbers(lua, shape_of(model));
    for (size_t i = 0, count = (size_t)model->count; i < count; i++) {
        result[i] = operate(which, left.values[i * left.step], right.values[i * right.step]);
    }
    return 1;
}

static int on_add(lua_State *lua) {
    return combine(lua, ADD);
}

static int on_subtract(lua_State *lua) {
    return combine(lua, SUBTRACT);
}

static int on_multiply(lua_State *lua) {
    return combine(lua, MULTIPLY);
}

static int on_divide(lua_State *lua) {
    return combine(lua, DIVIDE);
}

static int on_negate(lua_State *lua) {
    lua_settop(lua, 1);
    lua_pushinteger(lua, -1);
    return on_multiply(lua);
}

static int numbers_above(lua_State *lua) {
    return combine(lua, ABOVE);
}

static int numbers_at_least(lua_State *lua) {
    return combine(lua, AT_LEAST);
}

static int numbers_at_most(lua_State *lua) {
    return combine(lua, AT_MOST);
}

static int on_length(lua_State *lua) {
    lua_pushinteger(lua, check_self(lua)->count);
    return 1;
}

/* The item that the key at `index` names: a map's cell, or a number from 1. Else -1. */
static int find_item(lua_State *lua, const sb_numbers *self, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER) {
        const lua_Integer number = lua_tointeger(lua, index);
        return number >= 1 && number <= self->count ? (int)number - 1 : -1;
    }
    lua_pushvalue(lua, index);
    const bool is_cell = lua_rawget(lua, KEYS) == LUA_TNUMBER && self->is_map;
    const int item = is_cell ? (int)lua_tointeger(lua, -1) : -1;
    lua_pop(lua, 1);
    return item;
}

static int check_item(lua_State *lua, const sb_numbers *self, int index) {
    const int item = find_item(lua, self, index);
    if (item < 0) {
        const sb_phrase key = sb_describe(lua, index);
        luaL_error(lua, "%s is no key of %s", key.text, name_shape(lua, shape_of(self)));
    }
    return item;
}

static void push_key(lua_State *lua, const sb_numbers *self, int item) {
    if (item < 0) {
        lua_pushnil(lua);
    } else if (self->is_map) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + item);
    } else {
        lua_pushinteger(lua, item + 1);
    }
}

static int on_index(lua_State *lua) {
    sb_charge(lua, 4);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, KEYS) == LUA_TFUNCTION) {
        return 1;
    }
    const sb_numbers *self = check_self(lua);
    const int item = find_item(lua, self, 2);
    if (item < 0) {
        return 0;
    }
    lua_pushnumber(lua, ((const double *)self->object.block)[item]);
    return 1;
}

static int on_new_index(lua_State *lua) {
    sb_charge(lua, 4);
    const sb_numbers *self = check_self(lua);
    const int item = check_item(lua, self, 2);
    ((double *)self->object.block)[item] = luaL_checknumber(lua, 3);
    return 0;
}

static int numbers_add(lua_State *lua) {
    const sb_numbers *self = check_self(lua);
    double number;
    const operand other = check_operand(lua, 2, shape_of(self), &number);
    const double factor = luaL_optnumber(lua, 3, 1);
    double *values = self->object.block;
    sb_charge_values(lua, (uint64_t)self->count);
    for (size_t i = 0, count = (size_t)self->count; i < count; i++) {
        values[i] += other.values[i * other.step] * factor;
    }
    lua_settop(lua, 1);
    return 1;
}

/* The optional argument 2 of a method that goes over the items. */
static operand check_mask(lua_State *lua, const sb_numbers *self, double *number) {
    sb_charge_values(lua, (uint64_t)self->count);
    *number = 1;
    return lua_isnoneornil(lua, 2) ? (operand){number, 0}
                                   : check_operand(lua, 2, shape_of(self), number);
}

static int numbers_sum(lua_State *lua) {
    const sb_numbers *self = check_self(lua);
    double number;
    const operand factors = check_mask(lua, self, &number);
    const double *values = self->object.block;
    double sum = 0;
    for (size_t i = 0, count = (size_t)self->count; i < count; i++) {
        sum += values[i] * factors.values[i * factors.step];
    }
    lua_pushnumber(lua, sum);
    return 1;
}

static int numbers_max(lua_State *lua) {
    const sb_numbers *self = check_self(lua);
    double number;
    const operand mask = check_mask(lua, self, &number);
    const double *values = self->object.block;
    int item = lua_isnoneornil(lua, 3) ? 0 : check_item(lua, self, 3);
    int best = -1;
    double most = -INFINITY;
    for (int left = self->count; left > 0; left--, item = item + 1 < self->count ? item + 1 : 0) {
        if ((values[item] > most || best < 0) && mask.values[(size_t)item * mask.step] != 0) {
            best = item;
            most = values[item] > most ? values[item] : most;
        }
    }
    lua_pushnumber(lua, most);
    push_key(lua, self, best);
    return 2;
}

static double draw_fraction(lua_State *lua) {
    return (double)(sb_random_next(&sb_sandbox_of(lua)->launch.helper_random) >> 11) * 0x1p-53;
}

static int numbers_draw(lua_State *lua) {
    const sb_numbers *self = check_self(lua);
    const double *values = self->object.block;
    sb_charge_values(lua, 2 * (uint64_t)self->count);
    double left = 0;
    for (int i = 0; i < self->count; i++) {
        left += values[i] > 0 ? values[i] : 0;
    }
    left *= draw_fraction(lua);
    int drawn = -1;
    for (int i = 0; i < self->count && (drawn < 0 || left >= 0); i++) {
        if (values[i] > 0) {
            drawn = i;
            left -= values[i];
        }
    }
    push_key(lua, self, drawn);
    return 1;
}

static int numbers_noise(lua_State *lua) {
    const sb_numbers *self = check_self(lua);
    const double *values = self->object.block;
    double *result = sb_push_numbers(lua, shape_of(self));
    for (int i = 0; i < self->count; i++) {
        result[i] = values[i] * draw_fraction(lua);
    }
    return 1;
}

/* The value at `item`, plus those beside it in its row. */
static double sum_across(const double *values, int item, int column, int width) {
    return (column > 0 ? values[item - 1] : 0) + values[item] +
           (column + 1 < width ? values[item + 1] : 0);
}

static int numbers_around(lua_State *lua) {
    const int width = sb_rules_of(lua)->width;
    const int count = count_of(lua, SB_MAP);
    const double *values = sb_check_numbers(lua, 1, SB_MAP);
    const bool corners = lua_toboolean(lua, 2);
    double *result = sb_push_numbers(lua, SB_MAP);
    for (int item = 0, column = 0; item < count; item++) {
        double sum =
            (column > 0 ? values[item - 1] : 0) + (column + 1 < width ? values[item + 1] : 0);
        for (int other = item - width; other <= item + width; other += 2 * width) {
            if (other >= 0 && other < count) {
                sum += corners ? sum_across(values, other, column, width) : values[other];
            }
        }
        result[item] = sum;
        column = column + 1 < width ? column + 1 : 0;
    }
    return 1;
}

void sb_open_numbers(lua_State *lua) {
    static const luaL_Reg methods[] = {{"above", numbers_above},     {"add", numbers_add},
                                       {"around", numbers_around},   {"at_least", numbers_at_least},
                                       {"at_most", numbers_at_most}, {"draw", numbers_draw},
                                       {"max", numbers_max},         {"noise", numbers_noise},
                                       {"sum", numbers_sum},         {NULL, NULL}};
    static const luaL_Reg events[] = {
        {"__add", on_add},     {"__sub", on_subtract},       {"__mul", on_multiply},
        {"__div", on_divide},  {"__unm", on_negate},         {"__len", on_length},
        {"__index", on_index}, {"__newindex", on_new_index}, {NULL, NULL}};
    lua_newtable(lua);
    for (int item = 0; item < count_of(lua, SB_MAP); item++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + item);
        lua_pushinteger(lua, item);
        lua_rawset(lua, -3);
    }
    lua_pushvalue(lua, -1);
    luaL_setfuncs(lua, methods, 1);
    sb_open_type(lua, SB_SLOT_NUMBERS, "sea.Numbers", events);
}
