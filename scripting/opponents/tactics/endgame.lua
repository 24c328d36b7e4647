-- Searches for the order of shots that sinks the ships afloat with the fewest misses, where few
-- layouts are left. A set of layouts, or of cells, is an integer with a bit for each.

-- The most promising shots that are tried in a position of few layouts. With more, only the
-- likeliest is: the others gain next to nothing there, and would take ten times as long.
local BREADTH, FEW_LAYOUTS = 3, 8
local MOST_LAYOUTS = 30

---@class tactics.Lie A place that some layouts use.
---@field cells integer
---@field kept integer Its cells, and those of its berth.
---@field layouts integer

---@class tactics.Target An open cell that some places cover.
---@field cell sea.Cell
---@field bit integer
---@field layouts integer
---@field [integer] tactics.Lie

---@param set integer
---@return integer
local function count(set)
  set = set - (set >> 1 & 0x5555555555555555)
  set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333)
  return (set + (set >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56
end

---@param groups sea.Places[]
---@param open sea.Map
---@param hits sea.Map
---@return tactics.Target[]? # nil if there are no layouts, or too many
---@return integer? layouts
local function list_targets(groups, open, hits)
  local bits, used, owed, targets, ships, found = {}, 0, 0, {}, {}, 0
  for _, places in ipairs(groups) do
    local lies = {}
    for i = 1, #places do
      lies[i] = { cells = 0, layouts = 0 }
      for _, cell in ipairs(places[i]) do
        if not bits[cell] then
          bits[cell], used = { cell = cell, bit = 1 << used, layouts = 0 }, used + 1
          targets[#targets + 1] = open[cell] > 0 and bits[cell] or nil
          owed = owed | (hits[cell] > 0 and bits[cell].bit or 0)
        end
        table.insert(bits[cell], lies[i])
        lies[i].cells = lies[i].cells | bits[cell].bit
      end
    end
    -- Two ships touch if either is in the other's berth, so only earlier cells matter.
    for i, lie in ipairs(lies) do
      lie.kept = lie.cells
      for _, cell in ipairs(places.berths[i]) do
        lie.kept = lie.kept | (bits[cell] and bits[cell].bit or 0)
      end
    end
    for _ = 1, places.count do
      ships[#ships + 1] = lies
    end
  end

  ---@return integer # the layouts that go on from the ships before this one
  local function lay(ship, first, taken)
    local lies, layouts = ships[ship], 0
    if not lies then
      found = found + (owed & ~taken == 0 and 1 or 0)
      return owed & ~taken == 0 and 1 << found - 1 or 0
    end
    for i = first, #lies do
      if lies[i].kept & taken == 0 and found <= MOST_LAYOUTS then
        local more = lay(ship + 1, ships[ship + 1] == lies and i + 1 or 1, taken | lies[i].cells)
        lies[i].layouts, layouts = lies[i].layouts | more, layouts | more
      end
    end
    return layouts
  end
  local all = used <= 64 and lay(1, 1, 0) or 0
  for _, target in ipairs(targets) do
    for _, lie in ipairs(target) do
      target.layouts = target.layouts | lie.layouts
    end
  end
  return all ~= 0 and found <= MOST_LAYOUTS and targets or nil, all
end

---For each cell, the misses to expect if the next shot goes there.
---@param groups sea.Places[] Those of the ships afloat, and of any that sank at unknown cells.
---@param open sea.Map 1 on the cells that are not yet shot.
---@param hits sea.Map Above 0 on the cells that those ships must cover.
---@return sea.Map? # huge off the places; nil if there are too many layouts to search
return function(groups, open, hits)
  local targets, all = list_targets(groups, open, hits)
  if not targets then
    return nil
  end
  ---@cast all integer
  local known = {}
  ---@type fun(set: integer, unshot: integer): number
  local fewest_misses

  -- Misses are summed over the layouts of a set. `unshot` is a set of cells.
  local function misses_after(set, unshot, target)
    local missed, struck, left = set & ~target.layouts, set & target.layouts, unshot & ~target.bit
    local misses = count(missed) + fewest_misses(missed, left)
    for _, lie in ipairs(target) do
      if lie.cells & left == 0 then -- it sinks, which is told
        misses, struck = misses + fewest_misses(struck & lie.layouts, left), struck & ~lie.layouts
      end
    end
    return misses + fewest_misses(struck, left)
  end

  function fewest_misses(set, unshot)
    local fewest = set & (set - 1) == 0 and 0 or known[set]
    if fewest then
      return fewest
    end
    local best, sizes = {}, {}
    for _, target in ipairs(targets) do
      local struck = target.bit & unshot ~= 0 and target.layouts & set or 0
      if struck == set then -- a sure hit costs nothing
        best = { target }
        break
      elseif struck ~= 0 and not sizes[struck] then
        local size, at = count(struck), math.min(#best, BREADTH) + 1
        while at > 1 and sizes[best[at - 1].layouts & set] < size do
          best[at], at = best[at - 1], at - 1
        end
        best[at], sizes[struck] = target, size
      end
    end
    fewest = #best > 0 and math.huge or 0 -- layouts may differ only in cells that are already hit
    for i = 1, math.min(#best, count(set) > FEW_LAYOUTS and 1 or BREADTH) do
      fewest = math.min(fewest, misses_after(set, unshot, best[i]))
    end
    known[set] = fewest
    return fewest
  end

  local misses, unshot = sea.map(1e9), 0
  for _, target in ipairs(targets) do
    unshot = unshot | target.bit
  end
  for _, target in ipairs(targets) do
    misses[target.cell] = misses_after(all, unshot, target) / count(all)
  end
  return misses
end
