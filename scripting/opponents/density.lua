-- Shoots where the ships afloat have the most ways to lie.

-- A place that explains a hit counts this many times more, for each hit.
local HIT = 1000.0
-- Roughly how many ways another ship loses for each open cell that a place keeps empty.
local CROWDING = 1.6
-- How much of a place's weight is left once the volley has a shot at it.
local COVERED = 0.5

---One way for one ship to lie.
---@class density.Place
---@field cells sea.Cell[]
---@field weight number
---@field damaged? boolean Whether it covers a hit or a revealed cell.

---@type table<sea.Cell, table<sea.Cell, sea.Cell[]>>
local berths = {}

---The cells that a ship keeps empty around it. Remembered by the ship's two ends.
---@param cells sea.Cell[]
---@param touching string
---@return sea.Cell[]
local function berth_of(cells, touching)
  local first, last = cells[1], cells[#cells]
  berths[first] = berths[first] or {}
  local berth = berths[first][last]
  if not berth then
    berth = {}
    local left, top = sea.xy(first)
    local right, bottom = sea.xy(last)
    for y = top - 1, bottom + 1 do
      for x = left - 1, right + 1 do
        local beside, level = x < left or x > right, y >= top and y <= bottom
        local side, corner = beside == level, beside and not level
        if side and touching ~= "any" or corner and touching == "none" then
          berth[#berth + 1] = sea.cell(x, y) -- nil off the grid, which adds nothing
        end
      end
    end
    berths[first][last] = berth
  end
  return berth
end

---Adds every place for `count` ships of one length. Their weights sum to about `count`, so a
---ship with few places left counts for more in each.
---@param places density.Place[]
---@param view sea.View
---@param length integer
---@param count integer
local function add_places(places, view, length, count)
  local enemy, touching = view.enemy, view.rules.touching
  local room = 1 / (1 + CROWDING * (#view.afloat - 1) / #view.targets)
  local first, total = #places + 1, 0.0
  for _, cells in ipairs(sea.placements(view, length)) do
    local berth, weight, damaged = berth_of(cells, touching), 1.0, false
    for i = 1, #berth do
      if enemy[berth[i]] == "unknown" then
        weight = weight * room
      end
    end
    total = total + weight
    for i = 1, length do
      if enemy[cells[i]] ~= "unknown" then
        weight, damaged = weight * HIT, true
      end
    end
    places[#places + 1] = { cells = cells, weight = weight, damaged = damaged }
  end
  for i = first, #places do
    places[i].weight = places[i].weight * count / total
  end
end

---@param view sea.View
---@return density.Place[]
local function list_places(view)
  local places, afloat, count = {}, view.afloat, 0
  for i, length in ipairs(afloat) do
    count = count + 1
    if afloat[i + 1] ~= length then
      add_places(places, view, length, count)
      count = 0
    end
  end
  return places
end

---@param density table<sea.Cell, number>
---@param cells sea.Cell[]
---@param weight number
local function add(density, cells, weight)
  for i = 1, #cells do
    density[cells[i]] = (density[cells[i]] or 0) + weight
  end
end

---The undamaged places that cover each cell.
---@param places density.Place[]
---@return table<sea.Cell, density.Place[]>
local function index_by_cell(places)
  local index = {}
  for _, place in ipairs(places) do
    for _, cell in ipairs(place.damaged and {} or place.cells) do
      index[cell] = index[cell] or {}
      table.insert(index[cell], place)
    end
  end
  return index
end

---The densest target. The search starts anywhere, so that ties do not always fall one way.
---@param targets sea.Cell[]
---@param density table<sea.Cell, number>
---@return sea.Cell
local function densest(targets, density)
  local start, best, most = math.random(#targets), targets[1], -math.huge
  for i = start, start + #targets - 1 do
    local cell = targets[i % #targets + 1]
    if (density[cell] or 0) > most then
      best, most = cell, density[cell] or 0
    end
  end
  return best
end

---@param view sea.View
---@return sea.Cell[]
local function fire(view)
  local places, density, volley = list_places(view), {}, {}
  for _, place in ipairs(places) do
    add(density, place.cells, place.weight)
  end
  local covering = view.shots > 1 and index_by_cell(places) or {}
  for i = 1, view.shots do
    volley[i] = densest(view.targets, density)
    density[volley[i]] = -math.huge
    -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
    for _, place in ipairs(covering[volley[i]] or {}) do
      add(density, place.cells, place.weight * (COVERED - 1))
      place.weight = place.weight * COVERED
    end
  end
  return volley
end

---@type sea.Opponent
return { fire = fire }
