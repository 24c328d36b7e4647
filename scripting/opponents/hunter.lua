-- Hunts on a parity grid, then finishes the ship it has hit.

local read_game = require("tactics.game")

local DIRECTIONS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local FOUND = { hit = 1, revealed = 1 }

-- Which diagonals to hunt on. A fixed choice would tell the enemy where to hide.
local shift = math.random(0, 675)
---@type table<sea.Cell, integer> The diagonal of each cell, once it has been needed.
local diagonals = setmetatable({}, {
  __index = function(known, cell)
    local x, y = sea.xy(cell)
    known[cell] = x + y + shift
    return known[cell]
  end,
})

---The longest straight run of hits that `cell` would extend.
---@param view sea.View
---@param cell sea.Cell
---@return integer
local function run_beside(view, cell)
  local x, y = sea.xy(cell)
  local longest = 0
  for _, direction in ipairs(DIRECTIONS) do
    local dx, dy, run = direction[1], direction[2], 0
    while view.enemy[sea.cell(x + dx * (run + 1), y + dy * (run + 1))] == "hit" do
      run = run + 1
    end
    longest = math.max(longest, run)
  end
  return longest
end

---Where a sunk ship's cells are not told, marks as sunk the hits that must be its own. Where
---answers are pooled, takes the last volley that struck for all hits, unless it sank a ship.
---@param view sea.View
local function interpret_marks(view)
  local rules = read_game(view).rules
  if rules.tells == "sinkings" or rules.tells == "hits" then
    for _, places in ipairs((select(2, sea.places(view)))) do
      for _, cell in ipairs(#places == places.count and places[1] or {}) do
        view.enemy[cell] = "sunk"
      end
    end
  end
  local leads = {}
  for _, event in ipairs(rules.totals and view.history or {}) do
    local highest = event.by == "me" and event.totals and event.totals[#event.totals]
    if highest and highest.answer ~= "miss" then
      leads = highest.answer == "hit" and event.shots or {}
    end
  end
  for _, shot in ipairs(leads) do
    view.enemy[shot.cell] = shot.answer == "shot" and "hit" or view.enemy[shot.cell]
  end
end

---The cells that best continue a damaged or revealed ship. Empty if there is none.
---@param view sea.View
---@return sea.Cell[]
local function finishing_shots(view)
  local best, longest = {}, 1
  for cell, mark in pairs(view.enemy) do
    if mark == "revealed" then
      return { cell }
    elseif mark == "hit" then
      for _, neighbour in ipairs(sea.neighbours(cell)) do
        local run = view.enemy[neighbour] == "unknown" and run_beside(view, neighbour) or 0
        if run > longest then
          best, longest = { neighbour }, run
        elseif run == longest then
          best[#best + 1] = neighbour
        end
      end
    end
  end
  return best
end

---The open cells on every nth diagonal, which no ship of length n or more can avoid.
---Bent ships need every other one. One-cell boats avoid any pattern, so they are left for last.
---@param view sea.View
---@return sea.Cell[]
local function hunting_shots(view)
  local spacing = 1
  for _, length in ipairs(view.afloat) do -- longest first
    spacing = length > 1 and length or spacing
  end
  spacing = read_game(view).straight and spacing or math.min(spacing, 2)
  local cells, targets = {}, view.targets
  for i = 1, #targets do
    if diagonals[targets[i]] % spacing == 0 then
      cells[#cells + 1] = targets[i]
    end
  end
  return cells
end

---@param view sea.View
---@return sea.Cell
local function fire(view)
  interpret_marks(view)
  local cells = sea.marked(view, FOUND):sum() > 0 and finishing_shots(view) or {}
  if #cells == 0 then
    cells = hunting_shots(view)
  end
  if #cells == 0 then -- in a salvo, the whole pattern may be pending
    cells = view.targets
  end
  return cells[math.random(#cells)]
end

---@type sea.Opponent
return { fire = fire }
