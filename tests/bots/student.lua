-- Has studied admiral's fleets, and shoots for the fewest misses against them. It hides as admiral
-- does. tests/bench/opponents.sh writes `studied`: by size, how often ships were on each cell.

local admiral = require("admiral")
local read_game = require("tactics.game")
local seeking = require("tactics.seeking")
local studied = require("studied")
local tuning = require("tactics.tuning")

local gains = {}

-- Finds a factor for each cell, so that places weighed by them cover the cells as often as seen.
local function fit_gain(group, weights)
  local seen, gain = sea.map(studied[group.size]) + 1, sea.map(1)
  for _ = 1, 30 do
    local cover = group.places:spread(group.places:product(gain, weights))
    local wanted = seen / cover * (cover:sum() / seen:sum())
    gain = gain:add(gain * (wanted - 1), 1 / (group.size + 1))
  end
  return gain
end

local function fire(view)
  local game = read_game(view)
  -- What a place gains for each cell of its berth that it shares with a sunk ship.
  local shared = sea.marked(view, { sunk = 1 }):around(true):above(0)
  local function bias(group, weights)
    gains[group.size] = gains[group.size] or fit_gain(group, weights)
    local sharing = group.size > 1 and view.options.ships or view.options.boats
    weights = group.places:product(gains[group.size], weights)
    return group.berths:product(shared * (sharing - 1) + 1, weights)
  end
  local seeker = seeking.new(tuning.for_fewest(game, view.afloat), game.rules)
  seeker.bias, seeker.thorough, seeker.few_layouts = bias, false, 2e3
  return seeking.fire(view, seeker)
end

return {
  api = 2,
  options = { ships = 1.5, boats = 0.8 },
  fire = fire,
  place = admiral.place,
  reveal = admiral.reveal,
}
