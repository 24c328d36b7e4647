-- The parts of the grid that hiding and seeking tell apart.

---Each is 1 on its cells.
---@class tactics.Zones
---@field corner sea.Map
---@field rim sea.Map Corners included.
---@field ring sea.Map The cells one step in from the rim.

---@type tactics.Zones?
local zones

---@return tactics.Zones
return function()
  if not zones then
    local sides = sea.map(1):around()
    local rim = 1 - sides:above(3)
    zones = { corner = 1 - sides:above(2), rim = rim, ring = rim:around():above(0) * (1 - rim) }
  end
  return zones
end
