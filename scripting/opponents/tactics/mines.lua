-- What the enemy's mines may cost a shooter.

---Giving a cell away costs nothing while one's own hit ship has some left, and most when there are
---only boats to give.
---@param view sea.View
---@return integer
local function at_stake(view)
  local own, least = view.own, 3
  for _, ship in ipairs(view.own_ships) do
    local cells, secret = sea.cells(ship), 0
    for _, cell in ipairs(cells) do
      secret = secret + (own[cell] == "unknown" and 1 or 0)
    end
    if secret > 0 and #cells > 1 then
      least = math.min(least, secret < #cells and 0 or 1)
    end
  end
  return least
end

---@param seen tactics.Survey It has a place left for a mine.
---@param view sea.View
---@return sea.Map # for each cell, the chance of a mine times roughly the shots that it would cost
return function(seen, view)
  local mines, effect = seen.mines, seen.game.rules.mines.effect
  local weights = mines.berths:product(1 - seen.chance:at_most(1) / 2)
  local chances = mines:spread(weights * (mines.count / weights:sum()))
  if effect == "backfire" then -- a mine is harmless where the own grid has only water
    return chances * sea.map(view.own_ships) * 2
  end
  return chances * (effect == "skip_turn" and view.allowance / 2 or at_stake(view))
end
