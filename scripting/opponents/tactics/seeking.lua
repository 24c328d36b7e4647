-- Chooses a volley: surveys the places, and scores each cell as a weighted sum of terms.

local endgame = require("tactics.endgame")
local read_game = require("tactics.game")
local survey = require("tactics.survey")
local terms = require("tactics.terms")

-- The terms that a row of weights gives a number for, in hundredths.
local COLUMNS = {
  "chance", "wound", "sinks", "shortest", "clears", "spared", "spoils", "overlap", "busy",
  "open_sides", "lattice", "long_lattice", "plan", "next_plan", "beside",
}
-- Roughly how many ways another ship loses for each open cell that a place keeps empty. Among
-- boats it pays to overstate this, which draws shots to the rim of the open sea.
local CROWDING = { boats = 2.2, apart = 1.2, touching = 0 }
-- Roughly how many shots a mine costs, less those that the water around it saves.
local MINE_COST = { reveal = 1, skip_turn = 0.5, backfire = 1.5 }
-- The cells that may be visited in scoring one volley.
local SCORING_LIMIT = 400000
local SAMPLING = 3000000

---How one game is shot.
---@class tactics.Seeker
---@field rows table<string, number[]> Weights, by the situation.
---@field covered number How much of a place's chance is left once the volley has a shot at it.
---@field probed number The same, for a place of a ship that is found.
---@field few_layouts number Whole layouts are counted where there seem to be fewer than this.
---@field thorough boolean They are also counted where ships get in each other's way.
---@field endgame integer The last ship is searched for once it has this few places.
---@field jitter? sea.Map Added to the scores, in units of the best chance.
---@field bias? fun(group: tactics.Group, weights: sea.Weights): sea.Weights
---@field advise? fun(chances: sea.Map): sea.Map? Adds to the scores.

local seeking = {}

---@param rules sea.Rules
---@param smallest integer The size of the smallest ship that is still sought.
---@return "boats"|"apart"|"touching"
local function spacing(rules, smallest)
  return rules.touching == "any" and "touching" or smallest == 1 and "boats" or "apart"
end

---The kind of game, which names a mix in `tuning`. The last four each name a row of weights too.
---@param game tactics.Game
---@return "boats"|"apart"|"touching"|"totals"|"blind"|"boats_salvo"|"salvo"
function seeking.family(game)
  local rules = game.rules
  local family = spacing(rules, rules.fleet[#rules.fleet])
  if game.salvo then
    return rules.totals and "totals" or family == "boats" and "boats_salvo" or "salvo"
  end
  return game.blind and "blind" or family
end

---Sets the fields that a scene has beyond its survey's.
---@param scene tactics.Scene
local function set_scene(scene)
  local groups = scene.groups
  scene.ships, scene.shortest, scene.beside = {}, nil, sea.map()
  for i = #groups, 1, -1 do
    local group = groups[i]
    if not scene.game.blind or group.hidden > 0.3 then
      scene.shortest = scene.shortest or group
      scene.ships[#scene.ships + 1] = group.size > 1 and group or nil
    end
  end
  scene.shortest = scene.shortest or groups[#groups]
end

---@param scene tactics.Scene
---@return string # the name of a row of weights
local function name_situation(scene)
  if scene.game.salvo or scene.game.blind then
    return seeking.family(scene.game)
  end
  local family, ships = spacing(scene.game.rules, scene.shortest.size), 0
  for _, group in ipairs(scene.ships) do
    ships = ships + group.count
  end
  if scene.wound:max(scene.open) > 0.1 then
    return family .. "_wounded"
  elseif family == "boats" then
    return ships == 0 and "boats_alone" or ships < 3 and "boats_few" or "boats_many"
  end
  return family .. (ships <= 1 and "_one" or ships == 2 and "_two" or "_many")
end

---Whether the hits may belong to several ships, or the sea is crowded.
---@param scene tactics.Scene
---@return boolean
local function is_tangled(scene)
  local may_touch, found, area = scene.game.rules.touching == "any", scene.owed:above(0), 0
  for _, group in ipairs(scene.groups) do
    if group.found and group.found:sum(1 - group.places:sum(found):above(found:sum() - 1)) > 0 then
      return true
    end
    area = area + group.hidden * (may_touch and group.size or 2 * group.size + 2)
  end
  return area > scene.open:sum()
end

---@param scene tactics.Scene
---@return number # of the ways to combine the ships' places
local function count_combinations(scene)
  local combinations = 1.0
  for _, group in ipairs(scene.groups) do
    for _ = 1, group.count do
      combinations = combinations * (#group.places + 1)
    end
  end
  return combinations
end

---What whole layouts tell beyond the survey. It rules out the cells where no ship can be.
---@param scene tactics.Scene
---@param seeker tactics.Seeker
---@param view sea.View
---@return sea.Map
local function corrections(scene, seeker, view)
  local chances, odds, exact = scene.chance + scene.wound, scene.odds, false
  local is_few = scene.afloat > 1 and count_combinations(scene) < seeker.few_layouts
  if not odds and (is_few or seeker.thorough and scene.afloat > 1 and is_tangled(scene)) then
    odds, exact = survey.odds(view, 100000000, SAMPLING)
  end
  local correction = ((exact and odds or chances):above(0) - 1) * 1000
  -- The count takes all layouts to be alike, so it would undo a bias.
  return odds and (scene.odds or not seeker.bias) and correction:add(odds - chances) or correction
end

---@param scene tactics.Scene
---@param view sea.View
---@return sea.Map # the shots that each cell's chance of a mine is worth
local function mine_costs(scene, view)
  local mines, effect = scene.mines, scene.game.rules.mines.effect
  local weights = mines.berths:product(1 - scene.chance:at_most(1) / 2)
  local costs = mines:spread(weights * (MINE_COST[effect] * mines.count / weights:sum()))
  if effect == "backfire" then -- a mine is harmless where the own grid has only water
    return costs * sea.map(view.own_ships)
  end
  return effect == "skip_turn" and costs * view.allowance or costs
end

---@param scene tactics.Scene
---@param row number[]
---@param fixed sea.Map What does not change within a volley.
---@return sea.Map
local function score_cells(scene, row, fixed)
  local score = sea.map(fixed)
  scene.peak, scene.spared = scene.chance:max(scene.open) + 1e-12, nil
  for column, weight in ipairs(row) do
    local term = weight ~= 0 and terms[COLUMNS[column]](scene)
    if term then
      score:add(term, weight / 100)
    end
  end
  return score
end

---Makes the places through a cell of the volley count for less in the rest of it.
---@param scene tactics.Scene
---@param seeker tactics.Seeker
---@param cell sea.Cell
---@param score sea.Map
local function cover(scene, seeker, cell, score)
  local called = sea.map({ cell })
  for _, group in ipairs(scene.groups) do
    local through = group.places:sum(called)
    local unfound = through * group.unfound
    group.places:spread(-unfound, score)
    group.berths:spread(unfound, scene.beside)
    group.unfound:add(unfound, seeker.covered - 1)
    if group.found then
      group.found:add(through * group.found, seeker.probed - 1)
    end
  end
end

---The score of each cell, if the last ship has few enough places to search.
---@param scene tactics.Scene
---@param seeker tactics.Seeker
---@return sea.Map?
local function search_endgame(scene, seeker)
  local last = scene.groups[1]
  local is_plain = not (scene.game.salvo or scene.game.blind or scene.sunk[1])
  if is_plain and scene.afloat == 1 and last.size > 1 and #last.places <= seeker.endgame then
    local weights = last.found and last.found:sum() > 0 and last.found or last.unfound
    return weights:sum() > 0 and -endgame(last.places, weights, scene.open) or nil
  end
end

---@param view sea.View
---@param seeker tactics.Seeker
---@return sea.Cell[]
function seeking.fire(view, seeker)
  local afloat = view.afloat
  local crowding = CROWDING[spacing(read_game(view).rules, afloat[#afloat])]
  local scene = survey.make(view, { crowding = crowding, sampling = SAMPLING, bias = seeker.bias })
  ---@cast scene tactics.Scene
  set_scene(scene)
  local row, size = seeker.rows[name_situation(scene)], 0
  local fixed = corrections(scene, seeker, view):add(scene.open - scene.unknown, 1e4) -- revealed
  local peak = scene.chance:max(scene.open)
  fixed:add(sea.map(1e-5):noise()):add(seeker.jitter or 0, peak) -- ties must not be predictable
  fixed:add(seeker.advise and seeker.advise(scene.chance + scene.wound) or 0)
  if #scene.mines > 0 then
    fixed:add(mine_costs(scene, view), -peak)
  end
  local searched = search_endgame(scene, seeker)
  local score = searched and searched:add(fixed) or score_cells(scene, row, fixed)
  for _, group in ipairs(scene.groups) do
    size = size + #group.places * (3 * group.size + 6)
  end
  sea.heat(scene.odds or (scene.chance + scene.wound) * scene.open)
  local stride, volley = 1 + view.shots * size // SCORING_LIMIT, {}
  for shot = 1, view.shots do
    local _, best = score:max(scene.open)
    volley[shot], scene.open[best] = best, 0
    if shot < view.shots then
      cover(scene, seeker, best, score)
      if shot % stride == 0 then -- a huge volley is not scored for each shot
        survey.map_chances(scene)
        score = score_cells(scene, row, fixed)
      end
    end
  end
  return volley
end

return seeking
