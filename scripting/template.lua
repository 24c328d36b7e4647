-- My Seabattle opponent: finishes the ships it has hit, and otherwise shoots at random.
--
--   seabattle play --vs FILE            play against it
--   seabattle bot check FILE            try it under every kind of rule
--   seabattle bot bench FILE            count the shots it needs: fewer is better
--   seabattle match russian FILE hunter see whether it wins
--
-- Each game runs this file afresh, so its local variables are your memory for one game.
-- Use math.random freely: it is seeded from the game, so every game can be played again.

---Whether a cell shares a side with a hit on a ship that is still afloat.
---@param view sea.View
---@param cell sea.Cell
---@return boolean
local function beside_a_hit(view, cell)
  for _, neighbour in ipairs(sea.neighbours(cell)) do
    -- The other marks: "unknown", "pending", "water", "miss", "sunk", "mine" and so on.
    if view.enemy[neighbour] == "hit" then
      return true
    end
  end
  return false
end

---How much you want to shoot at a cell. Start here.
---@param view sea.View
---@param cell sea.Cell
---@return number
local function score(view, cell)
  if view.enemy[cell] == "revealed" then -- the enemy struck a mine and gave this cell away
    return 2
  elseif beside_a_hit(view, cell) then
    return 1
  end
  -- To do better than 0 everywhere: view.afloat lists the lengths still to find, sea.xy(cell)
  -- gives column and row, and sea.density(view) counts the ways a ship can cover each cell.
  return 0
end

---Returns the cell to shoot, such as "B7". In a salvo it is called once for each shot.
---@param view sea.View
---@return sea.Cell
local function fire(view)
  local best, best_score = view.targets[1], -math.huge
  for _, cell in ipairs(view.targets) do -- every cell that is worth a shot
    local cell_score = score(view, cell) + math.random() / 1000 -- a little noise breaks ties
    if cell_score > best_score then
      best, best_score = cell, cell_score
    end
  end
  return best
end

---Optional. Returns your ships, such as { "A1-A4", "C1" }, and your mines, such as { "D5" }.
---Whatever you leave out is placed at random. Its argument, a view, has the grid and fleet.
---@return sea.Ship[] ships
---@return sea.Cell[] mines
local function place()
  return {}, {}
end

---@type sea.Opponent
return { fire = fire, place = place }
