-- Chooses the numbers that `admiral` plays by. Those in this file were found by trials.

local fitted = require("tactics.fitted")

---@class tactics.Mix : tactics.Aim
---@field habit tactics.Habit

local tuning = {}

---For the fewest shots against a uniform fleet. Among boats it pays to overstate the crowding,
---which draws shots to the rim of the open sea.
---@type table<string, tactics.Aim>
local FEWEST = {
  boats = {
    crowding = 2.2,
    rows = {
      wounded = { 74, 130, 108, 94, -23, -43, -62, 0, 35, 34, 0, 0, 0, -25 },
      many = { 94, 0, 0, -60, 72, -70, 0, -103, 167, 15, 0, 0, 0, -25 },
      two = { 38, 0, 0, 101, 92, 11, 0, -143, 54, -21, 0, 0, 0, -25 },
      one = { 38, 0, 0, 101, 92, 11, 0, -143, 54, -21, 0, 0, 0, -25 },
      any = { 124, 0, 0, 0, 23, 0, 0, 0, 0, -4, 0, 0, 0, -25 },
    },
  },
  apart = {
    crowding = 1.2,
    rows = {
      wounded = { 28, 135, 150, 0, 105, -75, -47, 0, 20, 35, 13, 15, 0, -25, 0, 0, 0, 0, 0,
        -15, 55 },
      many = { 80, 0, 0, 15, -8, -27, 0, 0, 24, 68, 18, 30, 0, -25, 0, 0, 0, 0, 0, 0, 25 },
      two = { 48, 0, 0, 48, 16, -18, 0, 0, 17, 36, 30, 85, 0, -25, 0, 0, 0, 0, 0, 7, 15 },
      any = { 82, 0, 0, 0, 0, 0, 0, 0, 43, 21, 10, 68, 0, -25 },
    },
  },
  touching = {
    crowding = 0,
    rows = {
      wounded = { 161, 111, 37, 62, 0, 0, 0, 0, 58, 73, 39, 45, 0, -25, 0, 0, 0, 0, 0, -31, 112 },
      many = { 122, 0, 0, 8, 0, 0, 0, 0, -22, 66, 30, 70, 0, -25, 0, 0, 0, 0, 0, 12, 18 },
      two = { 61, 0, 0, 59, 0, 0, 0, 0, 0, 40, 10, 65, 0, -25, 0, 0, 0, 0, 0, 0, 15 },
      any = { 144, 0, 0, 0, 0, 0, 0, 0, -7, 26, 6, 40, 0, -25 },
    },
  },
  boats_salvo = {
    crowding = 2.2, covered = 0.83, probed = 1.18,
    rows = { any = { 122, 163, 62, -2, 30, -28, -51, -67, 26, -25, 0, 0, -60, -25 } },
  },
  salvo = {
    crowding = 1.2, covered = 0.7, probed = 1,
    rows = { any = { 100, 100, 40, 10, 0, -20, -30, 0, 20, 30, 15, 30, -50, -25 } },
  },
  totals = {
    crowding = 0, covered = 0.86, probed = 1.16,
    rows = { any = { 93, 136, 43, 17, 0, 0, 0, 0, 0, -20, -2, 29, 0, -25 } },
  },
  blind = { crowding = 2.2, rows = { any = { 100, 105, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -25 } } },
}

local ON_THE_RIM = { 50, 45, 20, 0, 0, 0, 0 }
local HUDDLED, IN_THE_OPEN = { 35, -25, -25, 0, -22, 0, 0 }, { 20, -30, -30, 0, 50, 0, 0 }

---For the rules that the fitting does not model.
---@type table<string, tactics.Mix>
local UNFITTED = {
  totals = {
    sharpness = 30, crowding = 0, covered = 0.86, probed = 1.16,
    rows = { any = { 93, 136, 43, 17, 0, 0, 0, 0, 0, -20, -2, 29, 0, -25, 15, 15 } },
    habit = { any = ON_THE_RIM },
  },
  blind = {
    sharpness = 30, crowding = 2.2,
    rows = FEWEST.blind.rows,
    habit = { long = HUDDLED, short = HUDDLED, any = IN_THE_OPEN },
  },
}

-- Where the shots will run out, only the ships sunk by then count. So there is no time to prepare
-- the end, and no ship may be given up for the sake of the boats.
local GREEDY = { any = { 100, 130, 50, 50, 0, 0, 0, 0, 0, 0, 0, 0, -50, -25 } }
local SCATTERED, IN_CORNERS = { 100, 60, 0, 0, 80, 0, 0 }, { 100, 100, 20, 0, 20, 0, 0 }

---@param rules sea.Rules
---@param shots integer|false
---@return boolean # so few shots will seldom sink a fleet
local function are_few(rules, shots)
  return shots and 2 * shots < rules.width * rules.height
end

---@param game tactics.Game
---@param smallest integer The size of the smallest ship.
---@return string
local function name_family(game, smallest)
  local may_touch = game.rules.touching == "any"
  local spacing = may_touch and "touching" or smallest == 1 and "boats" or "apart"
  if game.salvo then
    return game.rules.totals and "totals" or spacing == "boats" and "boats_salvo" or "salvo"
  end
  return game.blind and "blind" or spacing
end

---@param game tactics.Game
---@param afloat integer[] The sizes of the ships afloat.
---@return tactics.Aim
function tuning.for_fewest(game, afloat)
  local aim = FEWEST[name_family(game, afloat[#afloat])]
  local is_greedy = are_few(game.rules, game.rules.shots) and not game.salvo
  return is_greedy and { crowding = 1.6, rows = GREEDY } or aim
end

---@param game tactics.Game
---@return tactics.Mix
function tuning.to_win(game)
  local rules = game.rules
  local family = name_family(game, rules.fleet[#rules.fleet])
  local mix = rules.mines.count > 0 and fitted[family .. "_mines"]
    or fitted[family]
    or UNFITTED[family]
  local habit = mix.habit
  if are_few(rules, rules.enemy and rules.enemy.shots) then
    habit = { any = family:find("boats") and SCATTERED or IN_CORNERS }
  end
  if are_few(rules, rules.shots) and not game.salvo then
    mix = { sharpness = 30, crowding = 1.6, rows = GREEDY, habit = habit }
  end
  return setmetatable({ habit = habit }, { __index = mix })
end

return tuning
