-- Draws a fleet by a habit, and chooses what to give away.

local lottery = require("tactics.lottery")
local zones = require("tactics.zones")

---What a place scores, in hundredths. For each of its cells: on a corner, on the rim, on the ring
---within that, and for each side that is not yet taken. For each cell of its berth: not yet taken,
---the same by how much room is around it, and taken only by boats.
---@alias tactics.Liking integer[]

---Likings for `long` ships of three cells or more, `short` ones, a `boat`, the `last` ship of the
---fleet whatever its size, a `mine`, and `any` of these that is not named.
---@alias tactics.Habit table<string, tactics.Liking>

local hiding = {}

---@param places sea.Places
---@param liking tactics.Liking
---@param untaken sea.Map 0 on the pieces drawn so far, and on their berths.
---@param shared sea.Map 1 where that is only for boats.
---@return integer? # which place; nil if there is no room
local function draw_place(places, liking, untaken, shared)
  local on = (zones().corner * liking[1]):add(zones().rim, liking[2]):add(zones().ring, liking[3])
  local beside = (untaken * liking[5]):add(untaken * untaken:around(true), liking[6] / 8)
  on:add(untaken:around(), liking[4])
  beside:add(shared, liking[7])
  return lottery(places.berths:sum(beside, places:sum(on)) / 100, places:product(untaken)):draw()
end

---Draws the ships one by one, longest first. A mine that is struck clears its berth, so the mines
---come before the boats, and take as little of their sea as they can.
---@param view sea.View Of the empty grid.
---@param habit tactics.Habit
---@return sea.Ship[]? ships nil if the pieces drawn first left no room for the rest
---@return sea.Cell[]? mines
function hiding.draw(view, habit)
  local groups, _, mine_places = sea.places(view)
  local untaken, shared, ships, mines = sea.map(1), sea.map(), {}, {}
  local last = #view.afloat
  table.insert(groups, groups[#groups].size == 1 and #groups or #groups + 1, mine_places)
  for _, places in ipairs(groups) do
    local pieces = places == mine_places and mines or ships
    for _ = 1, places.count do
      local kind = pieces == mines and "mine"
        or #ships + 1 == last and "last"
        or places.size > 2 and "long"
        or places.size == 2 and "short"
        or "boat"
      local drawn = draw_place(places, habit[kind] or habit.any, untaken, shared)
      if not drawn then
        return nil
      end
      local taken = sea.map(places[drawn]):add(sea.map(places.berths[drawn])) * untaken
      pieces[#pieces + 1] = table.concat(places[drawn], "+")
      untaken:add(taken, -1)
      shared:add(taken, pieces == ships and places.size == 1 and 1 or 0)
    end
  end
  -- Ships of different shapes may share a label, and then one shape may have been drawn too often.
  local legal, fleet, laid = pcall(sea.random_fleet, { ships = ships, mines = mines })
  if legal then
    return fleet, laid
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
