-- What a shot at each cell is worth. The chance of a hit is only the first of these terms; the
-- others say what the shot does for later ones.

local zones = require("tactics.zones")

local TINY = 1e-12

---A survey, while a volley is being chosen from it.
---@class tactics.Scene : tactics.Survey
---@field ships tactics.Group[] The groups that are still sought, shortest first, boats aside.
---@field shortest tactics.Group Boats included.
---@field peak number The highest chance of finding a ship.
---@field beside sea.Map That a cell is in the berth of a ship that the volley so far will find.
---@field spared? sea.Map
---@field mine_costs? sea.Map
---@field untaken sea.Map 0 on the sunk ships and their berths, and else 1.
---@field passed sea.Map The chances that each cell has had to be drawn, summed.

---Each gives a value for every cell, or nothing where it does not apply.
---@type table<string, fun(scene: tactics.Scene): sea.Map?>
local terms = {}

---The chance of finding a ship.
function terms.chance(scene)
  return scene.chance
end

---The chance of hitting a ship already found.
function terms.wound(scene)
  return scene.wound
end

---Sums over the places of the ships already found.
---@param scene tactics.Scene
---@param spread fun(group: tactics.Group, map: sea.Map)
---@return sea.Map
local function over_found(scene, spread)
  local map = sea.map()
  for _, group in ipairs(scene.groups) do
    if group.found then
      spread(group, map)
    end
  end
  return map
end

---The chance of sinking it.
function terms.sinks(scene)
  return over_found(scene, function(group, map)
    group.places:spread(group.found * (1 - group.places:sum(scene.open):above(1)), map)
  end)
end

---The chance that sinking it would have cleared this cell for nothing.
function terms.spoils(scene)
  return over_found(scene, function(group, map)
    group.berths:spread(group.found, map)
  end)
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
  return scene.beside * scene.peak
end

---The chance of finding the shortest ship, which is the one most likely to hold up the end.
function terms.shortest(scene)
  return scene.shortest.chance
end

---The water that the ship found here would clear, counting eight cells as 1.
function terms.clears(scene)
  local map, eighths = sea.map(), scene.unknown / 8
  for _, group in ipairs(scene.groups) do
    group.places:spread(group.berths:sum(eighths) * group.unfound, map)
  end
  return map
end

---The chance of finding a ship, by how promising the rest of its cells are.
function terms.busy(scene)
  local map = sea.map()
  for _, group in ipairs(scene.ships) do
    local promise = group.places:sum(scene.chance / (scene.peak * group.size))
    group.places:spread(promise * group.unfound, map)
  end
  return map
end

---The share of a cell's sides that are still open.
function terms.open_sides(scene)
  return scene.open:around() * (scene.peak / 4)
end

function terms.mines(scene)
  return scene.mine_costs
end

function terms.corner(scene)
  return zones().corner * scene.peak
end

function terms.rim(scene)
  return zones().rim * scene.peak
end

---The share of a cell's sides that the sunk ships left free. A ship in a nook gives little away.
function terms.untaken_sides(scene)
  return scene.untaken:around() * (scene.peak / 4)
end

function terms.untaken_around(scene)
  return scene.untaken:around(true) * (scene.peak / 8)
end

---Favours the cells that have had little chance to be shot so far, where a sly enemy would hide.
function terms.unpassed(scene)
  return scene.peak / (scene.passed + 1)
end

---@type table<integer, sea.Map[]>
local lattices = {}

---Every way to take each nth diagonal, rising or falling.
---@param n integer
---@param rules sea.Rules
---@return sea.Map[]
local function lattices_of(n, rules)
  if not lattices[n] then
    local maps = {}
    for i = 1, 2 * n do
      maps[i] = sea.map()
    end
    for y = 1, rules.height do
      for x = 1, rules.width do
        local item = (y - 1) * rules.width + x
        maps[(x + y) % n + 1][item], maps[(x - y) % n + n + 1][item] = 1, 1
      end
    end
    lattices[n] = maps
  end
  return lattices[n]
end

---Shots on every nth diagonal must find a straight ship of length n, and on every other any ship.
---Favours the sets of diagonals that have the fewest shots left to make.
---@param scene tactics.Scene
---@param group? tactics.Group
---@return sea.Map?
local function favour_lattices(scene, group)
  if not group then
    return nil
  end
  local maps = lattices_of(scene.game.straight and group.size or 2, scene.game.rules)
  local live, left, favoured, total = group.chance:above(0) * scene.open, {}, sea.map(), 0
  for i, map in ipairs(maps) do
    left[i] = live:sum(map)
  end
  local fewest = math.min(table.unpack(left))
  for i, map in ipairs(maps) do
    local favour = 1.0 -- multiplied out, since `^` differs between machines
    for _ = 1, left[i] - fewest do
      favour = favour * 0.45
    end
    favoured, total = favoured:add(map, favour), total + favour
  end
  return scene.chance * favoured / total
end

function terms.lattice(scene)
  return favour_lattices(scene, scene.ships[1])
end

function terms.long_lattice(scene)
  return favour_lattices(scene, scene.ships[2] and scene.ships[#scene.ships])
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
    local need = needed * scale
    need = need * need
    skipped = (0.7 / (need * need):add(1)):add(skipped, 0.3):add(1e-4)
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
