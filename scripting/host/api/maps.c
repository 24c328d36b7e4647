/* Maps and weights, with arithmetic on all their items at once. Sums go in the order of the items,
 * so they repeat. */
#include "host/api/api.h"
#include "host/host.h"

#include <math.h>
#include <string.h>

enum { CELL_PRICE = 4, USUAL_HEAT = 70, MOST_POWER = 64 };

typedef struct numbers_object {
    sb_object object;
    int count;
    bool is_map;
    double values[]; /* a map's are in reading order */
} numbers_object;

void sb_make_metatable(lua_State *lua, const char *name, const luaL_Reg *events) {
    lua_newtable(lua);
    lua_insert(lua, -2);
    luaL_setfuncs(lua, events, 1);
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__name");
    lua_pushstring(lua, name);
    lua_setfield(lua, -2, "__metatable");
}

void *sb_push_object(lua_State *lua, sb_slot type, size_t size, int user_values,
                     void (*make_metatable)(lua_State *lua)) {
    sb_object *object = lua_newuserdatauv(lua, size, user_values);
    *object = (sb_object){sb_sandbox_of(lua)->heap.serial, type};
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, type) != LUA_TTABLE) {
        lua_pop(lua, 1);
        make_metatable(lua);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, LUA_REGISTRYINDEX, type);
    }
    lua_setmetatable(lua, -2);
    return object;
}

static void make_metatable(lua_State *lua);

static numbers_object *to_numbers(lua_State *lua, int index) {
    return sb_to_object(lua, index, SB_SLOT_NUMBERS);
}

static numbers_object *check_self(lua_State *lua) {
    return sb_check_self(lua, SB_SLOT_NUMBERS, "map or weights");
}

static int shape_of(const numbers_object *numbers) {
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
    numbers_object *made = sb_push_object(
        lua, SB_SLOT_NUMBERS, sizeof *made + (size_t)items * sizeof(double), 0, make_metatable);
    made->count = items;
    made->is_map = count == SB_MAP;
    return made->values;
}

double *sb_check_numbers(lua_State *lua, int argument, int count) {
    numbers_object *given = to_numbers(lua, argument);
    if (given && shape_of(given) == count) {
        return given->values;
    }
    if (lua_type(lua, argument) != LUA_TNUMBER) {
        const sb_phrase got = sb_describe(lua, argument);
        sb_refuse_value(lua, argument, "got %s, not a number or %s",
                        given ? name_shape(lua, shape_of(given)) : got.text,
                        name_shape(lua, count));
    }
    const double value = lua_tonumber(lua, argument);
    double *values = sb_push_numbers(lua, count);
    for (int i = count_of(lua, count); i-- > 0;) {
        values[i] = value;
    }
    lua_replace(lua, argument);
    return values;
}

/* A map or weights, or else a number that stands for each of their items. */
typedef struct operand {
    const double *values;
    double number;
} operand;

static inline double item_of(operand given, int item) {
    return given.values ? given.values[item] : given.number;
}

static operand check_operand(lua_State *lua, int argument, int shape) {
    return lua_type(lua, argument) == LUA_TNUMBER
               ? (operand){.number = lua_tonumber(lua, argument)}
               : (operand){.values = sb_check_numbers(lua, argument, shape)};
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
    const numbers_object *first = to_numbers(lua, 1);
    const numbers_object *second =
        first || lua_type(lua, 1) == LUA_TNUMBER ? to_numbers(lua, 2) : NULL;
    const numbers_object *model = first ? first : second ? second : check_self(lua);
    const int shape = shape_of(model);
    const operand left = first ? (operand){.values = first->values} : check_operand(lua, 1, shape);
    const operand right = second && shape_of(second) == shape ? (operand){.values = second->values}
                                                              : check_operand(lua, 2, shape);
    double *restrict result = sb_push_numbers(lua, shape);
    for (int i = 0, count = model->count; i < count; i++) {
        result[i] = operate(which, item_of(left, i), item_of(right, i));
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

/* By squaring, since pow differs between C libraries. */
static int numbers_power(lua_State *lua) {
    const numbers_object *self = check_self(lua);
    const lua_Integer power = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, power >= 1 && power <= MOST_POWER, 2, "a power is from 1 to 64");
    double *restrict result = sb_push_numbers(lua, shape_of(self));
    memcpy(result, self->values, (size_t)self->count * sizeof *result);
    for (int bit = 30 - __builtin_clz((unsigned)power); bit >= 0; bit--) {
        const operand factor = {power >> bit & 1 ? self->values : NULL, 1};
        sb_charge_values(lua, (uint64_t)self->count);
        for (int i = 0, count = self->count; i < count; i++) {
            result[i] = result[i] * result[i] * item_of(factor, i);
        }
    }
    return 1;
}

static int on_length(lua_State *lua) {
    lua_pushinteger(lua, check_self(lua)->count);
    return 1;
}

/* The item that the key at `index` names: a map's cell, or a number from 1. Else -1. */
static int find_item(lua_State *lua, const numbers_object *self, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER) {
        const lua_Integer number = lua_tointeger(lua, index);
        return number >= 1 && number <= self->count ? (int)number - 1 : -1;
    }
    const sb_cell cell = sb_cell_named(lua, index);
    return self->is_map && cell != SB_NO_CELL ? sb_map_index(sb_rules_of(lua), cell) : -1;
}

static int check_item(lua_State *lua, const numbers_object *self, int index) {
    const int item = find_item(lua, self, index);
    if (item < 0) {
        const sb_phrase key = sb_describe(lua, index);
        luaL_error(lua, "%s is no key of %s", key.text, name_shape(lua, shape_of(self)));
    }
    return item;
}

static void push_key(lua_State *lua, const numbers_object *self, int item) {
    if (item < 0) {
        lua_pushnil(lua);
    } else if (self->is_map) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + item);
    } else {
        lua_pushinteger(lua, item + 1);
    }
}

/* Its upvalue has the methods. */
static int on_index(lua_State *lua) {
    sb_charge(lua, 4);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(1)) == LUA_TFUNCTION) {
        return 1;
    }
    const numbers_object *self = check_self(lua);
    const int item = find_item(lua, self, 2);
    if (item < 0) {
        return 0;
    }
    lua_pushnumber(lua, self->values[item]);
    return 1;
}

static int on_new_index(lua_State *lua) {
    sb_charge(lua, 4);
    numbers_object *self = check_self(lua);
    const int item = check_item(lua, self, 2);
    self->values[item] = luaL_checknumber(lua, 3);
    return 0;
}

static int numbers_add(lua_State *lua) {
    numbers_object *self = check_self(lua);
    const operand other = check_operand(lua, 2, shape_of(self));
    const double factor = luaL_optnumber(lua, 3, 1);
    sb_charge_values(lua, (uint64_t)self->count);
    for (int i = 0, count = self->count; i < count; i++) {
        self->values[i] += item_of(other, i) * factor;
    }
    lua_settop(lua, 1);
    return 1;
}

/* The optional argument 2 of a method that goes over the items. */
static operand check_mask(lua_State *lua, const numbers_object *self) {
    sb_charge_values(lua, (uint64_t)self->count);
    return lua_isnoneornil(lua, 2) ? (operand){.number = 1} : check_operand(lua, 2, shape_of(self));
}

static int numbers_sum(lua_State *lua) {
    const numbers_object *self = check_self(lua);
    const operand factors = check_mask(lua, self);
    double sum = 0;
    for (int i = 0; i < self->count; i++) {
        sum += self->values[i] * item_of(factors, i);
    }
    lua_pushnumber(lua, sum);
    return 1;
}

static int numbers_max(lua_State *lua) {
    const numbers_object *self = check_self(lua);
    const operand mask = check_mask(lua, self);
    const int start = lua_isnoneornil(lua, 3) ? 0 : check_item(lua, self, 3);
    int best = -1;
    double most = -INFINITY;
    for (int lap = 0; lap < 2; lap++) {
        for (int item = lap ? 0 : start, end = lap ? start : self->count; item < end; item++) {
            if ((self->values[item] > most || best < 0) && item_of(mask, item) != 0) {
                best = item;
                most = self->values[item] > most ? self->values[item] : most;
            }
        }
    }
    lua_pushnumber(lua, most);
    push_key(lua, self, best);
    return 2;
}

static int numbers_keys(lua_State *lua) {
    const numbers_object *self = check_self(lua);
    const operand mask = check_mask(lua, self);
    int *items = lua_newuserdatauv(lua, ((size_t)self->count + 1) * sizeof *items, 0);
    int count = 0;
    for (int i = 0; i < self->count; i++) {
        items[count] = i;
        count += (self->values[i] > 0) & (item_of(mask, i) != 0);
    }
    sb_charge(lua, (uint64_t)count);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        push_key(lua, self, items[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static double draw_fraction(lua_State *lua) {
    return (double)(sb_random_next(&sb_sandbox_of(lua)->launch.helper_random) >> 11) * 0x1p-53;
}

static int numbers_draw(lua_State *lua) {
    const numbers_object *self = check_self(lua);
    sb_charge_values(lua, 2 * (uint64_t)self->count);
    double left = 0;
    for (int i = 0; i < self->count; i++) {
        left += self->values[i] > 0 ? self->values[i] : 0;
    }
    left *= draw_fraction(lua);
    int drawn = -1;
    for (int i = 0; i < self->count && (drawn < 0 || left >= 0); i++) {
        if (self->values[i] > 0) {
            drawn = i;
            left -= self->values[i];
        }
    }
    push_key(lua, self, drawn);
    return 1;
}

static int numbers_noise(lua_State *lua) {
    const numbers_object *self = check_self(lua);
    double *result = sb_push_numbers(lua, shape_of(self));
    for (int i = 0; i < self->count; i++) {
        result[i] = self->values[i] * draw_fraction(lua);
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

static void make_metatable(lua_State *lua) {
    static const luaL_Reg methods[] = {{"above", numbers_above},     {"add", numbers_add},
                                       {"around", numbers_around},   {"at_least", numbers_at_least},
                                       {"at_most", numbers_at_most}, {"draw", numbers_draw},
                                       {"max", numbers_max},         {"noise", numbers_noise},
                                       {"sum", numbers_sum},         {NULL, NULL}};
    static const luaL_Reg events[] = {
        {"__add", on_add},     {"__sub", on_subtract},       {"__mul", on_multiply},
        {"__div", on_divide},  {"__unm", on_negate},         {"__len", on_length},
        {"__index", on_index}, {"__newindex", on_new_index}, {NULL, NULL}};
    luaL_newlibtable(lua, methods);
    sb_add_functions(lua, methods);
    if (!sb_sandbox_of(lua)->older.lacks_votes) {
        sb_add_functions(
            lua, (luaL_Reg[]){{"keys", numbers_keys}, {"power", numbers_power}, {NULL, NULL}});
    }
    sb_make_metatable(lua, "sea.Numbers", events);
}

/* ---- The helpers that make and show maps ---- */

/* Counts the cells and ships of the list at 1. */
static void read_list(lua_State *lua, double *values) {
    memset(values, 0, (size_t)count_of(lua, SB_MAP) * sizeof *values);
    for (lua_Integer number = 1; lua_rawgeti(lua, 1, number) != LUA_TNIL; number++) {
        const sb_piece ship = sb_read_ship(lua, -1, (sb_origin){1, "the list has ", 0});
        sb_check_on_grid(lua, 1, ship);
        sb_charge(lua, ship.size);
        for (int i = 0; i < ship.size; i++) {
            values[sb_map_index(sb_rules_of(lua), sb_piece_cell(ship, i))] += 1;
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

/* Of the table at 1, which may leave cells out. */
static double *read_by_cell(lua_State *lua, bool only_numbers, double *values) {
    const uint64_t cells = sb_grid_cells(sb_rules_of(lua));
    sb_charge(lua, cells * (only_numbers ? 2 * CELL_PRICE : CELL_PRICE));
    for (int item = 0; item < (int)cells; item++) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_CELLS + item);
        const int type = lua_rawget(lua, 1);
        luaL_argcheck(lua, !only_numbers || type == LUA_TNIL || type == LUA_TNUMBER, 1,
                      "a cell's value must be a number; sea.marked makes a map of marks");
        values[item] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
    return values;
}

int sb_sea_map(lua_State *lua) {
    if (lua_isnoneornil(lua, 1)) {
        lua_settop(lua, 0);
        lua_pushinteger(lua, 0);
    }
    if (lua_istable(lua, 1) && lua_rawgeti(lua, 1, 1) != LUA_TNIL) {
        read_list(lua, sb_push_numbers(lua, SB_MAP));
    } else if (lua_istable(lua, 1)) {
        read_by_cell(lua, true, sb_push_numbers(lua, SB_MAP));
    } else {
        const double *given = sb_check_numbers(lua, 1, SB_MAP);
        memcpy(sb_push_numbers(lua, SB_MAP), given, (size_t)count_of(lua, SB_MAP) * sizeof *given);
    }
    return 1;
}

static void check_mark_values(lua_State *lua, double values[SB_MARK_COUNT]) {
    luaL_checktype(lua, 2, LUA_TTABLE);
    const double other = luaL_optnumber(lua, 3, 0);
    for (int mark = 0; mark < SB_MARK_COUNT; mark++) {
        values[mark] = other;
    }
    lua_pushnil(lua);
    while (lua_next(lua, 2)) {
        const int mark = sb_which_word(lua, -2, SB_WORD_FIRST_MARK, SB_MARK_COUNT);
        if (mark < 0 || lua_type(lua, -1) != LUA_TNUMBER) {
            sb_refuse_value(lua, 2, "give a number for each mark, as in {unknown = 1, hit = 5}");
        }
        values[mark] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
}

int sb_sea_marked(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    double by_mark[SB_MARK_COUNT];
    sb_board scratch;
    const uint8_t *marks = sb_check_marks(lua, &scratch);
    check_mark_values(lua, by_mark);
    double *values = sb_push_numbers(lua, SB_MAP);
    for (int row = 0; row < rules->height; row++) {
        for (int column = 0; column < rules->width; column++) {
            *values++ = by_mark[marks[sb_cell_at(column, row)]];
        }
    }
    return 1;
}

/* Four to eight times the median of the positive values, which is found by their powers of two. */
static double usual_limit(const double *values, int count, double most) {
    int halvings[64] = {0}; /* how many values are so many below `most` */
    int positive = 0;
    const int top = ilogb(most);
    for (int i = 0; i < count; i++) {
        if (values[i] > 0 && values[i] <= most) {
            const int below = top - ilogb(values[i]);
            halvings[below < 63 ? below : 63]++;
            positive++;
        }
    }
    int median = 0;
    for (int seen = halvings[0]; 2 * seen < positive; seen += halvings[++median]) {
    }
    return ldexp(8, top - median);
}

/* So that one huge value does not flatten the rest, the unusual ones share the top of the scale. */
void sb_note_heat(sb_note *note, const sb_ruleset *rules, const double *values) {
    const int count = rules->width * rules->height;
    double most = 0;
    for (int i = 0; i < count; i++) {
        most = isfinite(values[i]) && values[i] > most ? values[i] : most;
    }
    const double limit = most > 0 ? fmin(usual_limit(values, count, most), most) : 0;
    const double at_limit = limit < most ? USUAL_HEAT : SB_HOTTEST;
    sb_cell cell = 0;
    for (int i = 0; i < count; i++, cell = sb_next_cell(rules, cell)) {
        const double value = values[i];
        double heat = value > 0 ? SB_HOTTEST : 0;
        if (value > 0 && value < most) {
            heat = value <= limit ? value / limit * at_limit
                                  : at_limit + (SB_HOTTEST - at_limit) * log(value / limit) /
                                                   log(most / limit);
        }
        note->heat[cell] = (uint8_t)(heat > 0 && heat < 1 ? 1 : heat + 0.5);
    }
    note->has_heat = true;
}

/* It costs the same whether or not anyone keeps the notes. */
int sb_sea_heat(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    double copied[SB_MAX_CELLS];
    const double *values = lua_istable(lua, 1)
                               ? read_by_cell(lua, false, memset(copied, 0, sizeof copied))
                               : sb_check_numbers(lua, 1, SB_MAP);
    sb_charge_values(lua, sb_grid_cells(rules));
    if (sb_sandbox_of(lua)->launch.keeps_notes) {
        sb_note_heat(&sb_sandbox_of(lua)->player.note, rules, values);
    }
    return 0;
}
