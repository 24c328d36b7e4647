-- What a shot at each cell is worth. The chance of a hit is only the first of these terms; the
-- others say what the shot does for later ones.

local TINY = 1e-12

---A survey, while a volley is being chosen from it.
---@class tactics.Scene : tactics.Survey
---@field ships tactics.Group[] The groups that are still sought, shortest first, boats aside.
---@field shortest tactics.Group Boats included.
---@field peak number The highest chance of finding a ship.
---@field beside? sea.Map That a cell is in the berth of a ship that the volley so far will find.
---@field spared? sea.Map
---@field features sea.Map[] As in tactics.Suspicion.
---@field passed sea.Map The chances that each cell has had to be drawn, summed.
---@field is_exact? boolean Its `odds` are.

---Each gives a value for every cell, and perhaps a factor; or nothing where it does not apply.
---@type table<string, fun(scene: tactics.Scene): sea.Map?, number?>
local terms = {}

---The chance of finding a ship.
function terms.chance(scene)
  return scene.chance
end

---The chance of hitting a ship already found.
function terms.wound(scene)
  return scene.wound
end

---The chance of sinking it.
function terms.sinks(scene)
  local map
  for _, group in ipairs(scene.groups[1].found and scene.groups or {}) do
    map = group.places:spread(group.found * (1 - group.places:sum(scene.open):above(1)), map)
  end
  return map
end

---The chance that sinking it would have cleared this cell for nothing.
function terms.spoils(scene)
  local map
  for _, group in ipairs(scene.groups[1].found and scene.groups or {}) do
    map = group.berths:spread(group.found, map)
  end
  return map
end

---The same, for a ship that is found later.
function terms.spared(scene)
  if not scene.spared then
    scene.spared = sea.map()
    for _, group in ipairs(scene.ships) do
      group.berths:spread(group.unfound, scene.spared)
    end
  end
  return scene.spared
end

---The survey weighs ships one at a time, so it overrates cells in another's likely berth.
function terms.overlap(scene)
  return scene.chance * terms.spared(scene)
end

---The chance that an earlier shot of this volley makes this one needless.
function terms.beside(scene)
  return scene.beside, scene.peak
end

---The chance of finding the shortest ship, which is the one most likely to hold up the end.
function terms.shortest(scene)
  return scene.shortest.chance
end

---The water that the ship found here would clear, counting eight cells as 1.
function terms.clears(scene)
  local map
  for _, group in ipairs(scene.groups) do
    map = group.places:spread(group.berths:sum(scene.unknown) * group.unfound, map)
  end
  return map, 1 / 8
end

---The chance of finding a ship, by how promising the rest of its cells are.
function terms.busy(scene)
  local map
  for _, group in ipairs(scene.ships) do
    local promise = group.places:sum(scene.chance) * (1 / group.size)
    map = group.places:spread(promise * group.unfound, map)
  end
  return map, 1 / scene.peak
end

---The share of a cell's sides that are still open.
function terms.open_sides(scene)
  return scene.open:around(), scene.peak / 4
end

-- Where a cell lies, as a habit sees it: by the edge, or in a nook among the sunk ships.
for name, feature in pairs({ corner = 1, rim = 2, free_sides = 6, room = 7 }) do
  terms[name] = function(scene)
    return scene.features[feature], scene.peak
  end
end

---Favours the cells that have had little chance to be shot so far, where a sly enemy would hide.
function terms.unpassed(scene)
  return scene.peak / (scene.passed + 1)
end

---Plans a small set of shots that meets every place of one ship, and favours a cell by the places
---that only it would meet. A cell that others make needless drops out of the plan, which makes
---its neighbours needed; a few rounds of that settle into a tiling of the sea that is left.
---@param group? tactics.Group
---@return sea.Map?
local function plan_for(group)
  if not group then
    return nil
  end
  local scale = group.size / (group.chance:max() + TINY)
  local skipped, needed = sea.map(1 - 1 / group.size), nil
  for _ = 1, 4 do
    needed = group.places:spread(group.places:product(skipped, group.unfound)) / skipped
    skipped = (0.7 / (needed * scale):power(4):add(1)):add(skipped, 0.3):add(1e-4)
  end
  return needed
end

function terms.plan(scene)
  return plan_for(scene.ships[1])
end

function terms.next_plan(scene)
  return plan_for(scene.ships[2])
end

return terms
