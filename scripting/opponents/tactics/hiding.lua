-- Draws a fleet by a habit, and chooses what to give away.

local habit = require("tactics.habit")
local lottery = require("tactics.lottery")

local hiding = {}

---Draws the ships one by one, longest first. A mine that is struck clears its berth, so the mines
---come before the boats, and take as little of their sea as they can.
---@param view sea.View Of the empty grid.
---@param likings tactics.Habit
---@param watch? fun(kind: integer, maps: sea.Map[], of: sea.Places, by: sea.Weights, at: integer)
---@return sea.Ship[]? ships nil if the pieces drawn first left no room for the rest
---@return sea.Cell[]? mines
function hiding.draw(view, likings, watch)
  local groups, _, mine_places = sea.places(view)
  local laid, ships, mines = sea.map(), {}, {}
  table.insert(groups, groups[#groups].size == 1 and #groups or #groups + 1, mine_places)
  for _, places in ipairs(groups) do
    local pieces = places == mine_places and mines or ships
    local kind = pieces == mines and habit.MINE or habit.kind(places.size)
    for _ = 1, places.count do
      local features, free = habit.features(view, laid)
      local on, beside = habit.score(likings[kind], features)
      local chances = lottery(places.berths:sum(beside, places:sum(on)), places:product(free))
      local drawn = chances:draw()
      if not drawn then
        return nil
      elseif watch then
        watch(kind, features, places, chances, drawn)
      end
      pieces[#pieces + 1] = table.concat(places[drawn], "+")
      laid:add(sea.map(places[drawn]))
    end
  end
  -- Ships of different shapes may share a label, and then one shape may have been drawn too often.
  local legal, fleet, all_mines = pcall(sea.random_fleet, { ships = ships, mines = mines })
  if legal then
    return fleet, all_mines
  end
end

-- A ship that is not given away takes about this many shots longer to find for each cell less.
local SHOTS_A_CELL = 4

---Gives away a ship that the enemy has found already. Or else one that it would find soon anyway,
---and whose sinking clears little water.
---@param view sea.View
---@return sea.Cell?
function hiding.reveal(view)
  local own, unknown, chosen, least = view.own, sea.map(), nil, math.huge
  for cell, mark in pairs(own) do
    unknown[cell] = mark == "unknown" and 1 or 0
  end
  for _, ship in ipairs(view.own_ships) do
    local cells = sea.map({ ship })
    local secret, cell = unknown:max(cells)
    local size, water = cells:sum(), unknown:sum(cells:around(true):above(0) * (1 - cells))
    local loss = unknown:sum(cells) < size and -math.huge or water - SHOTS_A_CELL * size
    if secret > 0 and loss < least then
      chosen, least = cell, loss
    end
  end
  return chosen
end

return hiding
