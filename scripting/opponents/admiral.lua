-- The strongest: shoots by the odds and the water a shot clears, and hides its fleet well.

-- Past this much work the odds are estimated, so that no move is slow.
local COUNTING_LIMIT = 1000000

---@type sea.Opponent
return {
  fire = function(view)
    local cells = sea.odds(view, COUNTING_LIMIT)
    local best = view.targets[math.random(#view.targets)]
    for _, cell in ipairs(view.targets) do
      if cells[cell] > cells[best] then
        best = cell
      end
    end
    return best
  end,
}
