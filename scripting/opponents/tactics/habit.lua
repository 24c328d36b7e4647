-- A habit says how much a fleet's owner likes each place for a ship, given the ships laid so far.
-- A place's score is a weighted sum of features, over its cells and over its berth.

local read_game = require("tactics.game")

---A weight for each feature. Each unit of score makes a place about e times as likely.
---@class tactics.Liking
---@field [integer] number
---@field cells? sea.Map What single cells add, in a habit that is made for one grid.

---Likings for ships of one, two, three and more cells, and then for mines.
---@alias tactics.Habit tactics.Liking[]

local habit = { MINE = 5, FEATURES = 10 }

-- So many features are of a place's own cells. The rest are of its berth.
habit.OF_CELLS = 7

---@type sea.Map, sea.Map, sea.Map, sea.Map
local corner, rim, ring, inner_ring

---@param size integer
---@return integer # which of a habit's likings a ship has
function habit.kind(size)
  return math.min(size, 4)
end

---@param view sea.View
---@param pieces sea.Map
---@return sea.Map # 0 on the pieces and their berths, and else 1
function habit.free_of(view, pieces)
  local touching = read_game(view).rules.touching
  local taken = touching == "any" and pieces or pieces:around(touching == "none"):add(pieces)
  return 1 - taken:above(0)
end

---@param view sea.View
---@param pieces sea.Map 1 on the ships and mines that are laid.
---@return sea.Map[] features
---@return sea.Map free
function habit.features(view, pieces)
  if not rim then
    local sides = sea.map(1):around()
    corner, rim = 1 - sides:above(2), 1 - sides:above(3)
    ring = rim:around():above(0) * (1 - rim)
    inner_ring = ring:around():above(0) * (1 - rim - ring)
  end
  local free = habit.free_of(view, pieces)
  local room = free:around(true) / 8
  local only_by_boats = habit.free_of(view, pieces * pieces:around():above(0)) - free
  local keeps_to_rim = (pieces:sum(rim) - pieces:sum() * rim:sum() / #rim) / (pieces:sum() + 4)
  return {
    corner, rim, ring, inner_ring, rim * (2 * keeps_to_rim), free:around() / 4, room,
    free, free * room, only_by_boats,
  }, free
end

---@param liking? tactics.Liking
---@param features sea.Map[]
---@return sea.Map on what each cell adds to the score of a place on it
---@return sea.Map beside and of a place that has it in its berth
function habit.score(liking, features)
  local on, beside = sea.map(liking and liking.cells), sea.map()
  for i, weight in ipairs(liking or {}) do
    local scores = i <= habit.OF_CELLS and on or beside
    scores:add(features[i], weight)
  end
  return on, beside
end

return habit
