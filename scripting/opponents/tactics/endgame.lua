-- Searches for the order of shots that sinks the last ship with the fewest misses.
--
-- A set of its places is an integer, with a bit for each.

-- The most promising shots that are tried in each position.
local BREADTH = 3

---@class tactics.Search
---@field covers integer[] For each cell that matters, the places on it.
---@field chances table<integer, number> Of each set that has been needed.
---@field misses table<integer, number> Likewise: the fewest to expect, times the set's chance.

---@param search tactics.Search
---@param set integer
---@return number
local function chance_of(search, set)
  local chance = search.chances[set]
  if not chance then
    local lowest = set & -set
    chance = search.chances[lowest] + chance_of(search, set ~ lowest)
    search.chances[set] = chance
  end
  return chance
end

local fewest_misses

---The misses to expect after a shot that hits the places in `struck`, that shot included.
---@param search tactics.Search
---@param set integer
---@param struck integer
---@return number
local function misses_after(search, set, struck)
  local missed = set ~ struck
  return chance_of(search, missed) + fewest_misses(search, missed) + fewest_misses(search, struck)
end

---@param search tactics.Search
---@param set integer
---@return number
function fewest_misses(search, set)
  local fewest = set & (set - 1) == 0 and 0 or search.misses[set]
  if fewest then
    return fewest
  end
  local best, chances = {}, {}
  for _, cover in ipairs(search.covers) do
    local struck = cover & set
    if struck ~= 0 and struck ~= set and not chances[struck] then
      local chance, at = chance_of(search, struck), math.min(#best, BREADTH) + 1
      while at > 1 and chances[best[at - 1]] < chance do
        best[at], at = best[at - 1], at - 1
      end
      best[at], chances[struck] = struck, chance
    end
  end
  fewest = #best > 0 and math.huge or 0 -- places may differ only in cells that are already hit
  for i = 1, math.min(#best, BREADTH) do
    fewest = math.min(fewest, misses_after(search, set, best[i]))
  end
  search.misses[set] = fewest
  return fewest
end

---For each cell, the misses to expect if the next shot goes there.
---@param places sea.Places At most 62.
---@param weights sea.Weights
---@param open sea.Map 1 on the cells that are not yet shot.
---@return sea.Map # huge where no place lies
return function(places, weights, open)
  local search, covers, cells = { covers = {}, chances = { [0] = 0 }, misses = {} }, {}, {}
  local all, total = (1 << #places) - 1, weights:sum()
  for i = 1, #places do
    search.chances[1 << i - 1] = weights[i] / total
    for _, cell in ipairs(places[i]) do
      cells[#cells + 1] = open[cell] > 0 and not covers[cell] and cell or nil
      covers[cell] = (covers[cell] or 0) | 1 << i - 1
    end
  end
  for i, cell in ipairs(cells) do
    search.covers[i] = covers[cell]
  end
  local misses = sea.map(1e9)
  for _, cell in ipairs(cells) do
    misses[cell] = misses_after(search, all, covers[cell])
  end
  return misses
end
