-- A habit of placing ships, as a factor for each place. Hiding follows one; seeking expects one.

---What a place gains for each of its cells on a corner, beside one on the rim, elsewhere on the
---rim, on a corner of the second ring, and elsewhere on that ring; then for each cell of its berth
---that is not yet in another ship's.
---@alias tactics.Liking number[]

---@class tactics.Habit
---@field short tactics.Liking For the smallest ships of the fleet.
---@field long tactics.Liking For the others.

local habit = {}

local BERTH = 6

---@type sea.Map[]?
local zones

---@return sea.Map[] # 1 on the cells of each part of the grid that a liking names
local function find_zones()
  local sides = sea.map(1):around()
  local rim, corner = 1 - sides:above(3), 1 - sides:above(2)
  local beside = corner:around():above(0) * (rim - corner)
  local ring = rim:around() * (1 - rim)
  return { corner, beside, rim - corner - beside, ring:above(1), ring:above(0) - ring:above(1) }
end

---@param liking tactics.Liking
---@return sea.Map
local function map_liking(liking)
  zones = zones or find_zones()
  local map = sea.map(1)
  for i, zone in ipairs(zones) do
    map:add(zone, liking[i] - 1)
  end
  return map
end

---@alias tactics.ByZone fun(places: sea.Places, weights?: sea.Weights): sea.Weights
---@alias tactics.ByBerth fun(places: sea.Places, untaken: sea.Map): sea.Weights

---@param kept tactics.Habit
---@param rules sea.Rules
---@return tactics.ByZone # multiplies the places' weights by what their cells gain
---@return tactics.ByBerth # what their berths gain, where `untaken` is 0 in other ships' berths
function habit.factors(kept, rules)
  local smallest = rules.fleet[#rules.fleet]
  local short, long = map_liking(kept.short), map_liking(kept.long)
  return function(places, weights)
    return places:product(places.size == smallest and short or long, weights)
  end, function(places, untaken)
    local liking = places.size == smallest and kept.short or kept.long
    return places.berths:product(sea.map(1):add(untaken, liking[BERTH] - 1))
  end
end

return habit
