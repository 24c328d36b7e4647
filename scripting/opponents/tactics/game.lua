-- What the rules mean for a shooter. They are read once, since a view builds its `rules` anew.

---@class tactics.Game
---@field rules sea.Rules
---@field blind boolean A sinking is not told.
---@field salvo boolean

---@type tactics.Game?
local game

---@param view sea.View
---@return tactics.Game
return function(view)
  if not game then
    local rules = view.rules
    game = { rules = rules, blind = rules.tells == "nothing", salvo = (rules.salvo or 1) ~= 1 }
  end
  return game
end
