-- The strongest: plays to win against an enemy who knows its ways, and learns that enemy's.

local hiding = require("tactics.hiding")
local memory = require("tactics.memory")
local read_game = require("tactics.game")
local seeking = require("tactics.seeking")
local suspicion = require("tactics.suspicion")
local tuning = require("tactics.tuning")

---@type tactics.Seeker, tactics.Suspicion?, tactics.Past[], tactics.Mix
local seeker, suspected, past, mix
---@type fun(view: sea.View, volley: sea.Cell[])?
local learn
---@type sea.Cell[]
local volley = {}

---@generic T
---@param list T[]
---@return T
local function any_of(list)
  return list[math.random(#list)]
end

---Sets the game up, at the first call.
---@param view sea.View
local function start(view)
  if seeker then
    return
  end
  local game = read_game(view)
  local for_fewest = view.options.style == "fewest"
  past, mix = memory.read(view.memory), tuning.mixes[seeking.family(game)]
  seeker = {
    rows = tuning.rows,
    covered = mix.covered,
    probed = mix.probed,
    thorough = for_fewest,
    few_layouts = for_fewest and 1e5 or 2e3,
    endgame = for_fewest and 20 or 10,
  }
  if for_fewest then
    return
  end
  suspected = suspicion.new(any_of(mix.seekers), mix.odds, game.rules)
  seeker.jitter = sea.map(mix.jitter):noise()
  seeker.bias = function(group, weights)
    return suspicion.reweigh(suspected, group, weights)
  end
  if #past > 0 then
    seeker.advise, learn = memory.adviser(past, game.rules)
  end
end

---@param view sea.View
---@return sea.Ship[]? ships
---@return sea.Cell[]? mines
local function place(view)
  start(view)
  return memory.choose_fleet(past, function()
    return hiding.draw(view, any_of(mix.hiders))
  end)
end

---@param view sea.View
---@return sea.Cell[]
local function fire(view)
  start(view)
  if suspected then
    suspicion.update(suspected, view)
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
  api = 2,
  options = { style = { "win", "fewest" } },
  place = place,
  fire = fire,
  reveal = hiding.reveal,
  finish = finish,
}
