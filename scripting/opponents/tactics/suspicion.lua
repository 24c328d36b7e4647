-- Weighs places by the habit that a clever enemy would have. Its zones always count, so that none
-- hides a ship better than another. Its berths count the more, the better the sunk ships fit them.

local habit = require("tactics.habit")

-- The most that one ship can change the odds, either way.
local MOST_TELLING = 5
local SUNK = { sunk = 1 }

---@class tactics.Suspicion
---@field odds number That the enemy minds its berths.
---@field by_zone tactics.ByZone
---@field by_berth tactics.ByBerth
---@field touching string
---@field untaken sea.Map
---@field sunk integer How many sunk ships have been taken into account.
---@field latest table<integer, { places: sea.Places, gains: sea.Weights }> By size.

local suspicion = {}

---@param expected tactics.Habit
---@param odds number
---@param rules sea.Rules
---@return tactics.Suspicion
function suspicion.new(expected, odds, rules)
  local by_zone, by_berth = habit.factors(expected, rules)
  return {
    odds = odds,
    by_zone = by_zone,
    by_berth = by_berth,
    touching = rules.touching,
    untaken = sea.map(1),
    sunk = 0,
    latest = {},
  }
end

---Takes in the ships that have sunk since the last call.
---@param self tactics.Suspicion
---@param view sea.View
function suspicion.update(self, view)
  local sunk = view.sunk
  for i = self.sunk + 1, #sunk do
    local latest = self.latest[#sunk[i]]
    local place = latest and latest.places:sum(sea.map(sunk[i])):above(#sunk[i] - 1)
    if place and place:sum() > 0 then
      local gain = latest.gains:sum(place)
      self.odds = self.odds * math.max(math.min(gain, MOST_TELLING), 1 / MOST_TELLING)
    end
    self.untaken = 1 - sea.marked(view, SUNK):around(self.touching == "none"):above(0)
  end
  self.sunk = #sunk
end

---@param self tactics.Suspicion
---@param group tactics.Group
---@param weights sea.Weights Those of a uniform fleet.
---@return sea.Weights
function suspicion.reweigh(self, group, weights)
  weights = self.by_zone(group.places, weights)
  if self.touching == "any" then
    return weights
  end
  local factors = self.by_berth(group.places, self.untaken)
  local gains = factors * (weights:sum() / (weights:sum(factors) + 1e-300))
  local chance = self.odds / (1 + self.odds)
  self.latest[group.size] = { places = group.places, gains = gains }
  return weights * (gains * chance):add(1 - chance)
end

return suspicion
