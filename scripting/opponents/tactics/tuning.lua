-- Chooses the numbers that `admiral` plays by. Those in this file were found by trials.

local fitted = require("tactics.fitted")

local tuning = {}

---For the fewest shots against a uniform fleet. Among boats it pays to overstate the crowding,
---which draws shots to the rim of the open sea.
---@type table<string, tactics.Aim>
local FEWEST = {
  boats = {
    crowding = 2.2, covered = 0.83, probed = 1.18,
    rows = {
      wounded = { chance = 74, wound = 130, sinks = 108, shortest = 94, clears = -23, spared = -43,
        spoils = -62, busy = 35, open_sides = 34 },
      many = { chance = 94, shortest = -60, clears = 72, spared = -70, overlap = -103, busy = 167,
        open_sides = 15 },
      any = { chance = 38, shortest = 101, clears = 92, spared = 11, overlap = -143, busy = 54,
        open_sides = -21 },
      boats = { chance = 124, clears = 23, open_sides = -4 },
      salvo = { chance = 122, wound = 163, sinks = 62, clears = 30, spared = -28, spoils = -51,
        overlap = -67, busy = 26, open_sides = -25, beside = -60 },
    },
  },
  apart = {
    crowding = 1.2, covered = 0.7, probed = 1,
    rows = {
      wounded = { chance = 28, wound = 135, sinks = 150, clears = 105, spared = -75, spoils = -47,
        busy = 20, open_sides = 35, plan = 20, next_plan = 50 },
      many = { chance = 85, shortest = 15, clears = -8, spared = -27, busy = 24, open_sides = 68,
        plan = 40, next_plan = 25 },
      two = { chance = 55, shortest = 48, clears = 16, spared = -18, busy = 17, open_sides = 36,
        plan = 100, next_plan = 18 },
      any = { chance = 82, busy = 43, open_sides = 21, plan = 73 },
      salvo = { chance = 100, wound = 100, sinks = 40, shortest = 10, spared = -20, spoils = -30,
        busy = 20, open_sides = 30, plan = 38, beside = -50 },
    },
  },
  touching = {
    crowding = 0, covered = 0.86, probed = 1.16,
    rows = {
      wounded = { chance = 161, wound = 111, sinks = 37, shortest = 62, busy = 58, open_sides = 73,
        plan = 65, next_plan = 100 },
      many = { chance = 128, shortest = 8, busy = -22, open_sides = 66, plan = 85, next_plan = 22 },
      two = { chance = 61, shortest = 59, open_sides = 40, plan = 70, next_plan = 15 },
      any = { chance = 144, busy = -7, open_sides = 26, plan = 43 },
      salvo = { chance = 93, wound = 136, sinks = 43, shortest = 17, open_sides = -20, plan = 29 },
    },
  },
  blind = {
    crowding = 2.2, covered = 0.7, probed = 1,
    rows = {
      any = { chance = 100, wound = 105 },
      salvo = { chance = 100, wound = 105, beside = -25 },
    },
  },
  -- Where the shots will run out, only the ships sunk by then count. So there is no time to prepare
  -- the end, and no ship may be given up for the sake of the boats.
  hurried = {
    crowding = 1.6,
    rows = { any = { chance = 100, wound = 130, sinks = 50, shortest = 50 } },
  },
}
-- How to hide from such an enemy, with boats and without.
local SCATTERED, IN_CORNERS = { 1, 0.6, 0, 0, 0, 0, 0, 0.8 }, { 1, 1, 0.2, 0, 0, 0, 0, 0.2 }
-- Ships and mines that huddle leave the open sea to the boats.
local HUDDLING, MINES = { 0, 0, 0, 0, 0, 0, 0, -0.5 }, { -1, -1.5, 0, 0, 0, 0, 0, -1.5 }
-- Where no sinking is told, a boat in open water costs the most shots around it.
local IN_THE_OPEN, ASIDE = { 0, 0, 0, 0, 0, 0, 0, 1 }, { 0.4, -0.3, -0.3, 0, 0, 0, 0, -0.25 }

---@param rules sea.Rules
---@param shots integer|false
---@return boolean # so few shots will seldom sink a fleet
local function are_few(rules, shots)
  return shots and 2 * shots < rules.width * rules.height
end

---@param rules sea.Rules
---@param sizes integer[] Of the ships that count.
---@return string
local function name_family(rules, sizes)
  return rules.touching == "any" and "touching" or sizes[#sizes] == 1 and "boats" or "apart"
end

---@param game tactics.Game
---@param afloat integer[] The sizes of the ships afloat.
---@return tactics.Aim
function tuning.for_fewest(game, afloat)
  local is_hurried = not game.salvo and are_few(game.rules, game.rules.shots)
  local special = is_hurried and "hurried" or game.blind and "blind"
  return FEWEST[special or name_family(game.rules, afloat)]
end

---@param game tactics.Game
---@return tactics.Fit
local function nearest_fit(game)
  local family = name_family(game.rules, game.rules.fleet)
  return fitted[game.salvo and family == "boats" and "salvo" or family]
end

---An order that can be foreseen can be hidden from, so no shot is sure.
---@param game tactics.Game
---@return tactics.Aim
function tuning.to_win(game)
  local is_unfitted = game.salvo and nearest_fit(game) ~= fitted.salvo
  if is_unfitted or game.blind or game.rules.totals or are_few(game.rules, game.rules.shots) then
    return setmetatable({ sharpness = 30 }, { __index = tuning.for_fewest(game, game.rules.fleet) })
  end
  local rows = nearest_fit(game).rows
  return { rows = rows, sharpness = 10, crowding = 1.4, covered = 0.8, probed = 1.1 }
end

---@param game tactics.Game
---@return tactics.Habit
function tuning.own_habit(game)
  local rules, own = game.rules, nearest_fit(game).own
  if are_few(rules, rules.enemy and rules.enemy.shots) then
    local liking = name_family(rules, rules.fleet) == "boats" and SCATTERED or IN_CORNERS
    return { liking, liking, liking, liking, liking }
  elseif game.blind and nearest_fit(game) == fitted.boats then
    own = { IN_THE_OPEN, ASIDE, ASIDE, ASIDE }
  end
  return { own[1], own[2], own[3], own[4], MINES }
end

---@param game tactics.Game
---@return tactics.Habit[]? # of the enemy, as in tactics.Suspicion
function tuning.suspected(game)
  local may_huddle = name_family(game.rules, game.rules.fleet) == "boats" and not game.salvo
  return may_huddle and { { nil, HUDDLING, HUDDLING, HUDDLING } } or nil
end

return tuning
