-- Shoots where the ships afloat have the most ways to lie.

local read_game = require("tactics.game")
local survey = require("tactics.survey")

-- A place that explains a hit counts this many times more, for each hit.
local HITS = { hit = 1000, revealed = 1000 }
-- Roughly how many ways another ship loses for each open cell that a place keeps empty.
local CROWDING = 1.6
-- How much of a place's weight is left once the volley has a shot at it.
local COVERED = 0.5
local SAMPLING = 500000

local OPEN = { unknown = 1, revealed = 1 }

---The places of the ships that are not yet found, with their weights.
---@alias density.Unfound { places: sea.Places, unfound: sea.Weights }[]

---The weights of one ship sum to about 1, so a ship with few places left counts for more in each.
---@param view sea.View
---@return sea.Map density
---@return density.Unfound
local function weigh_places(view)
  local afloat, density, groups, ships = sea.places(view), sea.map(), {}, 0
  for _, places in ipairs(afloat) do
    ships = ships + places.count
  end
  local room = 1 / (1 + CROWDING * (ships - 1) / #view.targets)
  local rooms, hits = sea.marked(view, { unknown = room }, 1), sea.marked(view, HITS, 1)
  for i, places in ipairs(afloat) do
    local weights = places.berths:product(rooms)
    weights = places:product(hits, weights) * places.count / weights:sum()
    places:spread(weights, density)
    if view.shots > 1 then
      groups[i] = { places = places, unfound = weights * (1 - places:max(hits):above(1)) }
    end
  end
  return density, groups
end

---Where sinkings go untold or answers are pooled, a hit is no reason to think of nothing else.
---@param view sea.View
---@return sea.Map density
---@return density.Unfound
local function weigh_chances(view)
  local seen = survey.make(view, { crowding = CROWDING, sampling = SAMPLING })
  return seen.odds or seen.chance + seen.wound, seen.groups
end

---@param view sea.View
---@return sea.Cell[]
local function fire(view)
  local game, targets, volley = read_game(view), view.targets, {}
  local weigh = (game.blind or game.rules.totals) and weigh_chances or weigh_places
  local density, groups = weigh(view)
  local open = sea.marked(view, OPEN)
  for shot = 1, view.shots do
    -- The search starts anywhere, so that ties do not always fall one way.
    local _, best = density:max(open, targets[math.random(#targets) % #targets + 1])
    volley[shot], open[best] = best, 0
    -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
    for _, group in ipairs(shot < view.shots and groups or {}) do
      local change = group.places:sum(sea.map({ best })) * group.unfound * (COVERED - 1)
      group.places:spread(change, density)
      group.unfound:add(change)
    end
  end
  return volley
end

---@type sea.Opponent
return { fire = fire }
