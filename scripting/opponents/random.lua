-- Shoots at any open cell.

---@type sea.Opponent
return {
  fire = function(view)
    return view.targets[math.random(#view.targets)]
  end,
}
