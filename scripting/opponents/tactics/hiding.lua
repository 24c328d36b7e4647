-- Draws a fleet by a habit, and chooses what to give away.

local habit = require("tactics.habit")

local hiding = {}

---Draws the ships one by one, longest first. Mines go anywhere.
---@param view sea.View Of the empty grid.
---@param kept tactics.Habit
---@return sea.Ship[]? ships nil if the ships drawn first left no room for the rest
---@return sea.Cell[]? mines
function hiding.draw(view, kept)
  local by_zone, by_berth = habit.factors(kept, view.rules)
  local untaken, ships = sea.map(1), {}
  for _, places in ipairs((sea.places(view))) do
    for _ = 1, places.count do
      local drawn = places:product(untaken, by_zone(places, by_berth(places, untaken))):draw()
      if not drawn then
        return nil
      end
      ships[#ships + 1] = table.concat(places[drawn], "+")
      untaken = (untaken - sea.map(places[drawn]) - sea.map(places.berths[drawn])):at_least(0)
    end
  end
  -- Ships of different shapes may share a label, and then one shape may have been drawn too often.
  local legal, fleet, mines = pcall(sea.random_fleet, { ships = ships })
  if legal then
    return fleet, mines
  end
end

---Gives away a ship that the enemy has found already, or else the one it would find soonest.
---@param view sea.View
---@return sea.Cell?
function hiding.reveal(view)
  local longest
  for _, ship in ipairs(view.own_ships) do -- longest first
    local secret, found = nil, false
    for _, cell in ipairs(sea.cells(ship)) do
      if view.own[cell] == "unknown" then
        secret = cell
      else
        found = true
      end
    end
    if secret and found then
      return secret
    end
    longest = longest or secret
  end
  return longest
end

return hiding
