-- Weighs every place where an enemy ship can lie, one ship at a time.

local read_game = require("tactics.game")

-- One ship is this many times likelier than two to explain a further hit.
local SAME_SHIP = 12
-- Rounds of sharing the hits out among the ships, where sinkings are not told.
local BLIND_ROUNDS = 6
local TINY = 1e-12

local OPEN, UNKNOWN = { unknown = 1, revealed = 1 }, { unknown = 1 }
local FOUND, POOLED = { hit = 1, revealed = 1 }, { shot = 1 }

---The ships afloat with one label.
---@class tactics.Group
---@field places sea.Places
---@field berths sea.Places
---@field size integer
---@field count integer
---@field hidden number How many of them are expected to be still unfound.
---@field unfound sea.Weights The chance that an unfound one lies at each place.
---@field found? sea.Weights The same, for the places through a hit or a revealed cell.
---@field chance sea.Map That an unfound one covers a cell.

---@class tactics.Survey
---@field game tactics.Game
---@field open sea.Map 1 on each target.
---@field unknown sea.Map 1 on each cell with that mark.
---@field owed sea.Map For a cell that is shot or revealed, the chance that a ship afloat is on it.
---@field groups tactics.Group[] Largest first.
---@field afloat integer How many ships they have.
---@field mines sea.Places
---@field sunk sea.Places[] Where the ships may lie that sank at cells that are not known.
---@field chance sea.Map That any unfound ship covers a cell.
---@field wound sea.Map That a found one does.
---@field odds? sea.Map Under `totals`, the estimate of `sea.odds`.

---@class tactics.Options
---@field crowding number Roughly how many ways a ship loses for each cell that another keeps empty.
---@field sampling integer The work to spend on making sense of pooled answers.
---@field bias? fun(group: tactics.Group, weights: sea.Weights): sea.Weights Reweighs the places.

local survey = {}

---The chances of `sea.odds` as a map.
---@param view sea.View
---@param counting integer
---@param sampling integer
---@return sea.Map? chances nil if no layout fits what was told
---@return boolean exact
function survey.odds(view, counting, sampling)
  local layouts, total, exact = sea.odds(view, counting, sampling)
  return total > 0 and sea.map(layouts) / total or nil, exact
end

---@param self tactics.Survey
---@param view sea.View
---@param sampling integer
local function find_owed(self, view, sampling)
  self.owed = sea.marked(view, FOUND)
  if self.game.rules.totals then
    local pooled = sea.marked(view, POOLED)
    self.odds = pooled:sum() > 0 and survey.odds(view, 0, sampling) or nil
    self.owed:add(pooled * (self.odds or 0))
  end
  for _, places in ipairs(self.sunk) do
    self.owed = (self.owed - places:spread(places.count / #places)):at_least(0)
  end
end

---The places through a cell share the chance that is owed there.
---@param self tactics.Survey
---@param per_owed sea.Map 1 / owed, and 0 where nothing is.
local function share_out_hits(self, per_owed)
  local claimed = sea.map()
  for _, group in ipairs(self.groups) do
    group.places:spread(group.found, claimed)
  end
  local excess = claimed * per_owed
  for _, group in ipairs(self.groups) do
    group.found = group.found / group.places:max(excess, TINY)
  end
end

---With no sinkings told, every hit so far competes for the ships: one that is all used up by some
---hits cannot explain others.
---@param self tactics.Survey
---@param per_owed sea.Map
local function share_out_ships(self, per_owed)
  for _ = 1, BLIND_ROUNDS do
    for _, group in ipairs(self.groups) do
      local scale = group.count / (group.found:sum() + group.hidden + TINY)
      scale = math.min(scale * scale, 4)
      group.found, group.hidden = group.found * scale, group.hidden * scale
    end
    share_out_hits(self, per_owed)
  end
end

---Splits each group's places into those of found ships and the rest.
---@param self tactics.Survey
local function explain_hits(self)
  local is_owed = self.owed:above(0)
  local boost, per_owed = sea.map(1):add(is_owed, SAME_SHIP - 1), is_owed / self.owed:at_least(TINY)
  for _, group in ipairs(self.groups) do
    local gain = group.places:product(boost)
    local found = group.unfound * gain:above(1)
    local rest = group.unfound - found
    -- A hundredth of a place stands in for those that are left, when there are none.
    local total = rest:sum() + group.count / (100 * #found + 1)
    group.unfound, group.found = rest * (1 / total), found * gain * (group.count / total)
  end
  share_out_hits(self, per_owed)
  if self.game.blind then
    share_out_ships(self, per_owed)
  end
  for _, group in ipairs(self.groups) do
    group.hidden = math.max(group.count - group.found:sum(), 0)
    group.unfound = group.unfound * group.hidden
  end
end

---Sums the places by cell. Call it again after changing their weights.
---@param self tactics.Survey
function survey.map_chances(self)
  self.chance, self.wound = sea.map(), sea.map()
  for _, group in ipairs(self.groups) do
    group.chance = group.places:spread(group.unfound)
    self.chance:add(group.chance)
    if group.found then
      group.places:spread(group.found, self.wound)
    end
  end
end

---@param view sea.View
---@param options tactics.Options
---@return tactics.Survey
function survey.make(view, options)
  local afloat, sunk, mines = sea.places(view)
  local self = { game = read_game(view), groups = {}, afloat = 0, sunk = sunk, mines = mines }
  self.open, self.unknown = sea.marked(view, OPEN), sea.marked(view, UNKNOWN)
  find_owed(self, view, options.sampling)
  for _, places in ipairs(afloat) do
    self.afloat = self.afloat + places.count
  end
  -- A place is likelier the less room it takes from the other ships.
  local room = 1 / (1 + options.crowding * (self.afloat - 1) / self.open:sum())
  local rooms = sea.map(1):add(self.unknown, room - 1)
  for i, places in ipairs(afloat) do
    local count = places.count
    local group =
      { places = places, berths = places.berths, size = places.size, count = count, hidden = count }
    local weights = group.berths:product(rooms)
    weights = options.bias and options.bias(group, weights) or weights
    self.groups[i], group.unfound = group, weights * (count / (weights:sum() + 1e-300))
  end
  if self.owed:sum() > 0 then
    explain_hits(self)
  end
  survey.map_chances(self)
  return self
end

return survey
