-- Expects the enemy's fleet to follow a habit, in which its sunk ships are those laid so far.

local habit = require("tactics.habit")
local read_game = require("tactics.game")

-- Where ships may touch, a sunk one's cells may never be told.
local SUNK, STRUCK = { sunk = 1, mine = 1 }, { sunk = 1, mine = 1, hit = 1 }
-- The most that one ship can change the odds, either way.
local MOST_TELLING = 5

---@class tactics.Suspicion
---@field habits tactics.Habit[] For only boats afloat, for one ship, and so on; the last for more.
---@field stage? integer Which of them holds.
---@field laid? number How many cells the features have taken into account.
---@field features? sea.Map[]
---@field odds? number That the enemy has the habit, and no uniform fleet. Without them it is sure.
---@field latest table<integer, [sea.Places, sea.Weights, number]> By size: what each place would
---tell, as weights and their scale.
---@field factors? table<integer, sea.Map[]|false> By size: a place's gain for a cell on it, and
---beside.

local suspicion = {}

---About e to the power of each score. `math.exp` would differ between machines.
---@param scores sea.Map
---@return sea.Map
local function exp(scores)
  return (scores / 16):add(1):at_least(0.5):at_most(1.5):power(16)
end

---@param self tactics.Suspicion
---@param cells? sea.Cell[]
local function weigh_sinking(self, cells)
  local places, gains, scale = table.unpack(cells and self.latest[#cells] or {})
  local gain = places and gains:sum(places:sum(sea.map(cells)):above(#cells - 1)) * scale or 0
  if gain > 0 then
    self.odds = self.odds * math.max(math.min(gain, MOST_TELLING), 1 / MOST_TELLING)
  end
end

---Takes in the ships that have sunk since the last call.
---@param self tactics.Suspicion
---@param view sea.View
function suspicion.update(self, view)
  local pieces = sea.marked(view, read_game(view).rules.touching == "any" and STRUCK or SUNK)
  local laid = pieces:sum()
  if laid ~= self.laid then
    weigh_sinking(self, view.sunk[#view.sunk])
    self.features = habit.features(view, pieces)
    self.laid, self.factors, self.latest, self.stage = laid, {}, {}, 1
    for _, size in ipairs(view.afloat) do
      self.stage = math.min(self.stage + (size > 1 and 1 or 0), #self.habits)
    end
  end
end

---@param self tactics.Suspicion
---@param size integer
---@return sea.Map[]|false
local function find_factors(self, size)
  local liking = self.habits[self.stage][habit.kind(size)]
  if not liking then
    return false
  end
  local on, beside = habit.score(liking, self.features)
  -- All its places have as many cells, so only the differences between cells count.
  return { exp(on - on:sum() / #on), exp(beside) }
end

---@param self tactics.Suspicion
---@param group tactics.Group
---@param weights sea.Weights Those of a uniform fleet. They may be overwritten.
---@return sea.Weights
function suspicion.reweigh(self, group, weights)
  local factors = self.factors[group.size]
  if factors == nil then
    factors = find_factors(self, group.size)
    self.factors[group.size] = factors
  end
  if not factors then
    return weights
  end
  local gains = group.berths:product(factors[2], group.places:product(factors[1]))
  local by_habit = weights * gains
  if not self.odds then
    return by_habit
  end
  local scale = weights:sum() / (by_habit:sum() + 1e-300)
  self.latest[group.size] = { group.places, gains, scale }
  return weights:add(by_habit, scale * self.odds)
end

return suspicion
