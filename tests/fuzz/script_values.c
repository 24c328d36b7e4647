/* The values that a script returns, or gives to a helper or a pattern: whatever they are, the
 * action is legal or a forfeit with a printable report. A script builds them from the input. */
#include "base/buffer.h"
#include "base/utf8.h"
#include "host/host.h"
#include "rules/fleet.h"
#include "rules/notation.h"
#include "rules/referee.h"
#include "support/referees.h"

#include <stdlib.h>
#include <string.h>

static const char builder[] =
    "local at, made, map = 0, {}, sea.map()\n"
    "local function byte() at = at + 1 return data:byte(at) or 0 end\n"
    "local function text() local size = byte() % 24 at = at + size "
    "  return data:sub(at - size + 1, at) end\n"
    "local function cell() local n = byte() return string.char(65 + n % 8) .. n // 8 % 8 end\n"
    "local words = {'enemy', 'afloat', 'sunk', 'ships', 'mines', 'avoid', 'x', 'unknown', 'hit', "
    "  'miss', 'mine', 'water', 'revealed', 'pending', true, false, 0/0, math.mininteger, 2^63, "
    "  0.5, print, coroutine.create(print)}\n"
    "local calls = {sea.cell, sea.xy, sea.cells, sea.neighbours, sea.copy, sea.placements, "
    "  sea.map, sea.marked, sea.places, function(a, b) return a + b end, "
    "  function(a, key) return a[key] end, map.add, map.max, map.around, map.draw, "
    "  function(a, ...) return a[1]:spread(...) end, function(a, ...) return a[1].berths:max(...) "
    "end, "
    "  sea.density, sea.odds, sea.sample, sea.random_fleet, string.find, string.gsub, "
    "  string.format, function(...) return string.gmatch(...)() end, next, table.sort, "
    "  table.concat, table.move, table.insert, table.remove, table.unpack, setmetatable, load}\n"
    "local function value(view)\n"
    "  local kind = byte() % 12\n"
    "  if kind == 1 then return cell()\n"
    "  elseif kind == 2 then return cell() .. '-' .. cell()\n"
    "  elseif kind == 3 then return text()\n"
    "  elseif kind == 4 then return byte() - 4\n"
    "  elseif kind == 5 then return words[byte() % #words + 1]\n"
    "  elseif kind == 6 then return made[byte() % 8]\n"
    "  elseif kind == 7 then\n"
    "    local list = {} made[#made + 1] = list\n"
    "    for i = 1, byte() % 8 do list[i] = value(view) end\n"
    "    return list\n"
    "  elseif kind == 8 then\n"
    "    local changed = value(view) or {} changed[value(view)] = value(view) return changed\n"
    "  elseif kind == 9 then\n"
    "    local copy = sea.copy(view)\n"
    "    for _ = 1, byte() % 8 do copy.enemy[cell()] = words[8 + byte() % 7] end\n"
    "    return copy\n"
    "  elseif kind > 9 then\n"
    "    local arguments = {n = byte() % 5}\n"
    "    for i = 1, arguments.n do arguments[i] = value(view) end\n"
    "    return calls[byte() % #calls + 1](table.unpack(arguments, 1, arguments.n))\n"
    "  end\n"
    "end\n"
    "local function answer(view) return value(view), value(view) end\n"
    "return {place = answer, fire = answer, reveal = answer}\n";

static void ensure(bool condition) {
    if (!condition) {
        abort();
    }
}

/* Seat a is to place, to fire or to reveal. */
static void set_up(sb_referee *game, sb_phase phase, sb_touching touching, int house) {
    sb_ruleset rules = {.width = 5,
                        .height = 5,
                        .ship_count = 2,
                        .fleet = {2, 1},
                        .touching = touching,
                        .mine_count = 1,
                        .bent = house == 1,
                        .totals = house == 2,
                        .tells = (sb_tells)house};
    sb_ruleset_set_sizes(&rules, rules.fleet, rules.ship_count);
    static const char layout[] = "A1-B1 D4 mines D2";
    sb_rule_set(sb_find_rule("salvo"), &rules, 2);
    sb_referee_start(game, &rules, (sb_terms){0});
    sb_move action = {.kind = SB_MOVE_PLACE};
    sb_scan_layout(layout, sizeof layout - 1, &action.layout);
    while (game->position.phase == SB_PLACING && phase != SB_PLACING) {
        action.seat = game->position.turn;
        ensure(sb_referee_apply(game, &action, NULL, NULL) == SB_OK);
    }
    if (phase == SB_REVEALING) {
        action =
            (sb_move){.kind = SB_MOVE_FIRE, .volley = {2, {sb_cell_at(3, 1), sb_cell_at(3, 3)}}};
        ensure(sb_referee_apply(game, &action, NULL, NULL) == SB_OK);
    }
}

static void check(const sb_view *view, const sb_move *action, const sb_report *report) {
    sb_refusal refusal;
    if (action->kind == SB_MOVE_FORFEIT) {
        const size_t size = strlen(report->text);
        ensure(strncmp(report->text, "fuzz.lua:", 9) == 0);
        ensure(sb_utf8_valid_prefix(report->text, size) == size);
        for (size_t i = 0; i < size; i++) {
            ensure(report->text[i] == '\n' || !sb_is_control((uint32_t)report->text[i]));
        }
    } else if (view->phase == SB_PLACING) {
        ensure(action->kind == SB_MOVE_PLACE &&
               sb_fleet_check_part(view->rules, &action->layout, &refusal));
    } else if (action->kind != SB_MOVE_REVEAL || action->revealed != SB_NO_CELL) {
        ensure(sb_view_check(view, action, &refusal));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static sb_referee game;
    static sb_engine *engine;
    if (size == 0) {
        return 0;
    }
    ensure(engine || sb_host_new(&engine, NULL) == SB_OK);
    set_up(&game, (sb_phase)(data[0] % 3), (sb_touching)(data[0] / 3 % 3), data[0] / 9 % 4);
    sb_buffer text = {0};
    sb_buffer_text(&text, "local data = '");
    for (size_t i = 1; i < size; i++) {
        sb_buffer_printf(&text, "\\x%02x", data[i]);
    }
    sb_buffer_printf(&text, "'\n%s", builder);
    const sb_launch launch = {
        .source = {.text = text.bytes, .size = text.size, .label = "fuzz.lua"},
        .api = SB_API,
        .budget = {.instructions = 1000000, .memory = 1 << 20},
        .rules = &game.position.rules,
        .script_random = sb_random_from_seed(1),
        .helper_random = sb_random_from_seed(2)};
    sb_player *player;
    ensure(engine->launch(engine, &launch, &player, NULL) == SB_OK);
    ensure(player->report.text[0] == '\0' || size > 10000);
    const sb_view view = sb_referee_view(&game, SB_SEAT_A);
    sb_move action;
    ensure(player->act(player, &view, &action, NULL) == SB_OK);
    check(&view, &action, &player->report);
    player->free(player);
    sb_buffer_free(&text);
    return 0;
}
