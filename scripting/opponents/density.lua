-- Shoots where the ships afloat have the most ways to lie.

-- A placement that explains a hit counts this many times more, for each hit.
local HIT = 1000.0
-- Where ships may not touch, each open cell beside a placement is one the others cannot use.
local CROWDING = 0.85
-- What is left of a placement once the volley has a shot at it.
local COVERED = 0.01

---The open cells around a placement, as a factor on its chance.
---@param view sea.View
---@param cells sea.Cell[]
---@return number
local function room(view, cells)
  local left, top = sea.xy(cells[1])
  local right, bottom = sea.xy(cells[#cells])
  local factor = 1.0
  for y = top - 1, bottom + 1 do
    for x = left - 1, right + 1 do
      if view.enemy[sea.cell(x, y)] == "unknown" then
        factor = factor * CROWDING
      end
    end
  end
  return factor
end

---@param view sea.View
---@return sea.Cell
local function fire(view)
  local score, ships = {}, {}
  for _, length in ipairs(view.afloat) do
    ships[length] = (ships[length] or 0) + 1
  end
  for length, count in pairs(ships) do
    local placements, weights, total = sea.placements(view, length), {}, 0
    for i, cells in ipairs(placements) do
      weights[i] = view.rules.touching == "any" and 1.0 or room(view, cells)
      total = total + weights[i]
    end
    for i, cells in ipairs(placements) do
      local weight = weights[i] * count / total
      for _, cell in ipairs(cells) do
        local mark = view.enemy[cell]
        weight = weight * (mark == "unknown" and 1 or mark == "pending" and COVERED or HIT)
      end
      for _, cell in ipairs(cells) do
        score[cell] = (score[cell] or 0) + weight
      end
    end
  end
  local best = view.targets[math.random(#view.targets)]
  for _, cell in ipairs(view.targets) do
    if (score[cell] or 0) > (score[best] or 0) then
      best = cell
    end
  end
  return best
end

---@type sea.Opponent
return { fire = fire }
