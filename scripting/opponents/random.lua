-- Shoots at any open cell.

---@type sea.Opponent
return {
  api = 2,
  fire = function(view)
    return view.targets[math.random(#view.targets)]
  end,
}
