-- The strongest: hides its fleet, varies its shots, and learns an enemy's habits.

local hiding = require("tactics.hiding")
local memory = require("tactics.memory")
local read_game = require("tactics.game")
local seeking = require("tactics.seeking")
local tuning = require("tactics.tuning")

-- On a tight grid a habit may run out of room. After so many tries the fleet is a random one.
local DRAWS = 4

---@type tactics.Seeker, tactics.Past[], tactics.Habit
local seeker, past, habit
---@type fun(view: sea.View, volley: sea.Cell[])?
local learn
---@type sea.Cell[]
local volley = {}

---Sets the game up, at the first call.
---@param view sea.View
local function start(view)
  if seeker then
    return
  end
  local game = read_game(view)
  past, habit = memory.read(view.memory), tuning.own_habit(game)
  local to_win = view.options.style ~= "fewest"
  seeker = to_win and seeking.new(tuning.to_win(game), tuning.suspected(game), 1)
    or seeking.new(tuning.for_fewest(game, view.afloat))
  if to_win and #past > 0 then
    seeker.advise, learn = memory.adviser(past, game.rules)
  end
end

---@param view sea.View
---@return sea.Ship[]? ships
---@return sea.Cell[]? mines
local function place(view)
  start(view)
  return memory.choose_fleet(past, function()
    for _ = 1, DRAWS do
      local ships, mines = hiding.draw(view, habit)
      if ships then
        return ships, mines
      end
    end
  end)
end

---@param view sea.View
---@return sea.Cell[]
local function fire(view)
  start(view)
  if not seeker.aim.sharpness then -- its aim changes once the boats are sunk
    seeker.aim = tuning.for_fewest(read_game(view), view.afloat)
  end
  if learn then
    learn(view, volley)
  end
  volley = seeking.fire(view, seeker)
  return volley
end

---@param view sea.View
---@return string
local function finish(view)
  start(view)
  return memory.write(past, view)
end

---@type sea.Opponent
return {
  options = { style = { "win", "fewest" } },
  place = place,
  fire = fire,
  reveal = hiding.reveal,
  finish = finish,
}
