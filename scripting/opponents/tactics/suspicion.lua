-- Suspects that the enemy's longer ships share their berths with the rim and with each other. The
-- suspicion counts the more, the better the sunk ships fit it.

-- What such an enemy's liking for a place is multiplied by, for each cell that it takes anew.
local HUDDLING = 0.6
-- The most that one ship can change the odds, either way.
local MOST_TELLING = 5
local SUNK = { sunk = 1 }

---@class tactics.Suspicion
---@field odds number That the enemy huddles.
---@field touching string
---@field untaken sea.Map 0 on the sunk ships and their berths, and else 1.
---@field sunk integer How many sunk ships have been taken into account.
---@field latest table<integer, { places: sea.Places, gains: sea.Weights }> By size.

local suspicion = {}

---@param odds number
---@param rules sea.Rules
---@return tactics.Suspicion
function suspicion.new(odds, rules)
  odds = rules.touching == "any" and 0 or odds
  return { odds = odds, touching = rules.touching, untaken = sea.map(1), sunk = 0, latest = {} }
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
    local taken = sea.marked(view, SUNK)
    if self.touching ~= "any" then
      taken:add(taken:around(self.touching == "none"))
    end
    self.untaken = 1 - taken:above(0)
  end
  self.sunk = #sunk
end

---@param self tactics.Suspicion
---@param group tactics.Group
---@param weights sea.Weights Those of a uniform fleet.
---@return sea.Weights
function suspicion.reweigh(self, group, weights)
  if self.odds == 0 or group.size == 1 then
    return weights
  end
  local factors = group.berths:product(sea.map(1):add(self.untaken, HUDDLING - 1))
  local gains = factors * (weights:sum() / (weights:sum(factors) + 1e-300))
  local chance = self.odds / (1 + self.odds)
  self.latest[group.size] = { places = group.places, gains = gains }
  return weights * (gains * chance):add(1 - chance)
end

return suspicion
