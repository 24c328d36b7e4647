/* The places where a ship can lie, as one object with sums and products over all of them. */
#include "host/api/api.h"

#include "rules/names.h"

#include <math.h>
#include <string.h>

enum { FORM_PRICE = 400, LABEL_PRICE = 8 };

/* Moved one column right, to leave room for the berth. */
static uint32_t columns_in(sb_piece piece, int row) {
    return row >= 0 && row < piece.height ? sb_piece_row(piece, row) << 1 : 0;
}

static void add_steps(sb_offsets *offsets, uint32_t columns, int row_start) {
    for (; columns; columns &= columns - 1) {
        offsets->steps[offsets->count++] = (int16_t)(row_start + __builtin_ctz(columns) - 1);
    }
}

static sb_form make_form(const sb_ruleset *rules, sb_piece piece) {
    sb_form form = {.piece = piece};
    for (int row = -1; row <= piece.height; row++) {
        const uint32_t own = columns_in(piece, row);
        const uint32_t near = columns_in(piece, row - 1) | columns_in(piece, row + 1);
        const uint32_t widened = own | (rules->touching == SB_TOUCHING_NONE ? near : 0);
        const uint32_t berth = (near | widened << 1 | widened >> 1) & ~own;
        add_steps(&form.offsets[SB_BODY], own, row * rules->width);
        add_steps(&form.offsets[SB_BERTH], rules->touching == SB_TOUCHING_ANY ? 0 : berth,
                  row * SB_ROW);
    }
    return form;
}

/* Pushes them as a userdata. Several kinds of one size may have a form in common. */
static void push_forms(lua_State *lua, int size) {
    const sb_ruleset *rules = sb_rules_of(lua);
    sb_piece pieces[SB_MAX_FORMS + SB_MAX_SHIPS * SB_ORIENTATIONS];
    const bool plain = sb_sandbox_of(lua)->plain_rules;
    int count =
        size == 1 || plain ? sb_piece_orientations(sb_straight_piece(0, size, false), pieces) : 0;
    for (int kind = 1; !plain && kind <= rules->kind_count; kind++) {
        sb_piece own[SB_MAX_FORMS];
        const int own_count = rules->kinds[kind].size == size ? sb_kind_forms(rules, kind, own) : 0;
        sb_charge(lua, (uint64_t)own_count * FORM_PRICE);
        for (int i = 0; i < own_count; i++) {
            int at = 0;
            while (at < count && !sb_pieces_equal(pieces[at], own[i])) {
                at++;
            }
            pieces[at] = own[i];
            count += at == count;
        }
    }
    sb_form *forms = lua_newuserdatauv(lua, (size_t)count * sizeof *forms, 0);
    for (int i = 0; i < count; i++) {
        forms[i] = make_form(rules, pieces[i]);
    }
}

int sb_forms_of_size(lua_State *lua, int size, const sb_form **forms) {
    if (lua_rawgeti(lua, LUA_REGISTRYINDEX, SB_SLOT_FORMS) != LUA_TTABLE) {
        lua_newtable(lua);
        lua_copy(lua, -1, -2);
        lua_rawseti(lua, LUA_REGISTRYINDEX, SB_SLOT_FORMS);
    }
    if (lua_rawgeti(lua, -1, size) == LUA_TNIL) {
        lua_pop(lua, 1);
        push_forms(lua, size);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, size);
    }
    *forms = lua_touserdata(lua, -1);
    const size_t count = (size_t)lua_rawlen(lua, -1) / sizeof **forms;
    lua_pop(lua, 2);
    return (int)count;
}

static const sb_places *check_self(lua_State *lua) {
    return sb_check_self(lua, SB_SLOT_PLACES, "places");
}

static const sb_offsets *offsets_of(const sb_places *places, const sb_place *place) {
    return &places->forms[place->form].offsets[places->part];
}

static int corner_of(const sb_places *places, const sb_place *place) {
    return places->part == SB_BODY ? place->item : place->cell;
}

/* A map by sb_cell, with a border all round, so that a berth may run off the grid. */
typedef struct bordered {
    double values[SB_ROW * (SB_MAX_SIDE + 2)];
} bordered;

/* Returns where A1 is. */
static double *add_border(lua_State *lua, const double *map, double border, bordered *wide) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const size_t width = (size_t)rules->width;
    const size_t height = (size_t)rules->height;
    for (size_t column = 0; column < width + 2; column++) {
        wide->values[column] = wide->values[(height + 1) * SB_ROW + column] = border;
    }
    for (size_t row = 0; row < height; row++) {
        double *line = wide->values + (row + 1) * SB_ROW;
        line[0] = line[width + 1] = border;
        memcpy(line + 1, map + row * width, width * sizeof *map);
    }
    return wide->values + SB_ROW + 1;
}

static void charge_pass(lua_State *lua, const sb_places *places) {
    const uint64_t each = (uint64_t)places->forms->offsets[places->part].count + 2;
    sb_charge_values(lua, each * (uint64_t)places->count + sb_grid_cells(sb_rules_of(lua)));
}

typedef enum folding { SUM, PRODUCT, MAX } folding;

/* Each place starts from argument 3, or else from what changes nothing. */
static inline __attribute__((always_inline)) int fold(lua_State *lua, folding how) {
    const double neutral = how == SUM ? 0 : how == PRODUCT ? 1 : -INFINITY;
    const sb_places *self = check_self(lua);
    const double *map = sb_check_numbers(lua, 2, SB_MAP);
    const double *start = lua_isnoneornil(lua, 3) ? NULL : sb_check_numbers(lua, 3, self->count);
    charge_pass(lua, self);
    double *result = sb_push_numbers(lua, self->count);
    bordered wide;
    const double *values = self->part == SB_BERTH ? add_border(lua, map, neutral, &wide) : map;
    for (int i = 0; i < self->count; i++) {
        const sb_offsets *offsets = offsets_of(self, &self->list[i]);
        const double *corner = values + corner_of(self, &self->list[i]);
        double value = start ? start[i] : neutral;
#pragma GCC unroll 4
        for (int n = 0; n < offsets->count; n++) {
            const double next = corner[offsets->steps[n]];
            value = how == SUM       ? value + next
                    : how == PRODUCT ? value * next
                    : next > value   ? next
                                     : value;
        }
        result[i] = value;
    }
    return 1;
}

static int places_sum(lua_State *lua) {
    return fold(lua, SUM);
}

static int places_product(lua_State *lua) {
    return fold(lua, PRODUCT);
}

static int places_max(lua_State *lua) {
    return fold(lua, MAX);
}

static int places_spread(lua_State *lua) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_places *self = check_self(lua);
    const double *weights = sb_check_numbers(lua, 2, self->count);
    if (lua_isnoneornil(lua, 3)) {
        lua_settop(lua, 2);
        lua_pushinteger(lua, 0);
    }
    double *map = sb_check_numbers(lua, 3, SB_MAP);
    charge_pass(lua, self);
    bordered wide;
    double *values = self->part == SB_BERTH ? add_border(lua, map, 0, &wide) : map;
    for (int i = 0; i < self->count; i++) {
        const sb_offsets *offsets = offsets_of(self, &self->list[i]);
        double *corner = values + corner_of(self, &self->list[i]);
        const double weight = weights[i];
#pragma GCC unroll 4
        for (int n = weight == 0 ? 0 : offsets->count; n-- > 0;) {
            corner[offsets->steps[n]] += weight;
        }
    }
    const size_t width = (size_t)rules->width;
    for (size_t row = 0; self->part == SB_BERTH && row < (size_t)rules->height; row++) {
        memcpy(map + row * width, values + row * SB_ROW, width * sizeof *map);
    }
    lua_settop(lua, 3);
    return 1;
}

static void make_metatable(lua_State *lua);

/* They share the list of the places at index 1, and keep those alive. */
static void push_berths(lua_State *lua, const sb_places *places) {
    sb_places *berths = sb_push_object(lua, SB_SLOT_PLACES, sizeof *berths, 1, make_metatable);
    const sb_object object = berths->object;
    *berths = *places;
    berths->object = object;
    berths->part = SB_BERTH;
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, -2, 1);
}

void sb_push_place(lua_State *lua, const sb_places *places, int index) {
    const sb_ruleset *rules = sb_rules_of(lua);
    const sb_offsets *offsets = offsets_of(places, &places->list[index]);
    const int corner = corner_of(places, &places->list[index]);
    const bool is_body = places->part == SB_BODY;
    lua_createtable(lua, offsets->count, 0);
    for (int i = 0, count = 0; i < offsets->count; i++) {
        const sb_cell at = (sb_cell)(corner + offsets->steps[i]);
        if (is_body || sb_on_grid(rules, at)) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX,
                        SB_SLOT_CELLS + (is_body ? at : sb_map_index(rules, at)));
            lua_rawseti(lua, -2, ++count);
        }
    }
    sb_charge(lua, (uint64_t)offsets->count);
}

typedef enum field { SIZE = 1, COUNT, LABEL, BERTHS } field;

/* Its upvalue has each method, and each field's number, by name. */
static int on_index(lua_State *lua) {
    const sb_places *self = check_self(lua);
    sb_charge(lua, 4);
    if (lua_type(lua, 2) == LUA_TNUMBER) {
        const lua_Integer number = lua_tointeger(lua, 2);
        if (number < 1 || number > self->count) {
            return 0;
        }
        sb_push_place(lua, self, (int)number - 1);
        return 1;
    }
    lua_rawget(lua, lua_upvalueindex(1));
    const lua_Integer which = lua_tointeger(lua, -1);
    if (which == SIZE || which == COUNT) {
        lua_pushinteger(lua, which == SIZE ? self->forms->piece.size : self->ships);
    } else if (which == BERTHS) {
        push_berths(lua, self);
    } else if (which == LABEL && self->label == SB_NO_KIND) {
        lua_pushnil(lua);
    } else if (which == LABEL) {
        sb_charge(lua, LABEL_PRICE);
        sb_push_text(lua, sb_label_name(sb_rules_of(lua), self->label).text);
    }
    return 1;
}

static int on_length(lua_State *lua) {
    lua_pushinteger(lua, check_self(lua)->count);
    return 1;
}

static void make_metatable(lua_State *lua) {
    static const char *const fields[] = {
        [SIZE] = "size", [COUNT] = "count", [LABEL] = "label", [BERTHS] = "berths"};
    static const luaL_Reg methods[] = {{"max", places_max},
                                       {"product", places_product},
                                       {"spread", places_spread},
                                       {"sum", places_sum},
                                       {NULL, NULL}};
    static const luaL_Reg events[] = {{"__index", on_index}, {"__len", on_length}, {NULL, NULL}};
    lua_newtable(lua);
    sb_add_functions(lua, methods);
    for (int which = SIZE; which <= BERTHS; which++) {
        lua_pushinteger(lua, which);
        lua_setfield(lua, -2, fields[which]);
    }
    sb_make_metatable(lua, "sea.Places", events);
}

sb_places *sb_push_places(lua_State *lua, const sb_form *forms, const sb_cells *corners,
                          int form_count) {
    const int width = sb_rules_of(lua)->width;
    const int height = sb_rules_of(lua)->height;
    size_t count = 0;
    for (int form = 0; form < form_count; form++) {
        for (int row = 0; row < height; row++) {
            count += (size_t)__builtin_popcount(corners[form].rows[row]);
        }
    }
    const size_t size = sizeof(sb_places) + (count + 1) * sizeof(sb_place);
    sb_places *places = sb_push_object(lua, SB_SLOT_PLACES, size, 0, make_metatable);
    sb_place *next = (sb_place *)(places + 1);
    *places =
        (sb_places){.object = places->object, .forms = forms, .list = next, .count = (int)count};
    for (int row = 0; row < height; row++) {
        uint32_t any = 0;
        for (int form = 0; form < form_count; form++) {
            any |= corners[form].rows[row];
        }
        for (; any; any &= any - 1) {
            const int column = __builtin_ctz(any);
            for (int form = 0; form < form_count; form++) {
                *next = (sb_place){(unsigned)(row * width + column) % 1024,
                                   sb_cell_at(column, row) % 1024U, (unsigned)form % 4096};
                next += corners[form].rows[row] >> column & 1;
            }
        }
    }
    return places;
}
