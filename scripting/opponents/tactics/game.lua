-- What the rules mean for a shooter. They are read once, since a view builds its `rules` anew.

---@class tactics.Game
---@field rules sea.Rules
---@field straight boolean No ship can be bent.
---@field blind boolean A sinking is not told.
---@field salvo boolean

---@type tactics.Game?
local game

---@param view sea.View
---@return tactics.Game
return function(view)
  if not game then
    local rules = view.rules
    local straight = not rules.bent
    for _, ship in ipairs(rules.ships) do
      straight = straight and not ship.shape
    end
    local salvo = rules.salvo ~= false and rules.salvo ~= 1
    game = { rules = rules, straight = straight, blind = rules.tells == "nothing", salvo = salvo }
  end
  return game
end
