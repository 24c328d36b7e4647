-- Chooses a volley: surveys the places, and scores each cell as a weighted sum of terms.

local endgame = require("tactics.endgame")
local lottery = require("tactics.lottery")
local survey = require("tactics.survey")
local mine_costs = require("tactics.mines")
local suspicion = require("tactics.suspicion")
local terms = require("tactics.terms")

-- The terms that a row of weights gives a number for, in hundredths.
local COLUMNS = {
  "chance", "wound", "sinks", "shortest", "clears", "spared", "spoils", "overlap", "busy",
  "open_sides", "lattice", "plan", "beside", "mines", "corner", "rim", "untaken_sides",
  "untaken_around", "unpassed", "long_lattice", "next_plan",
}
-- The cells that may be visited in scoring one volley.
local SCORING_LIMIT = 400000
local SAMPLING = 3000000
-- What a cell that was given away adds to its score.
local REVEALED = 1e4

---A way to shoot.
---@class tactics.Aim
---@field rows table<string, integer[]> Weights, by the situation or for `any`.
---@field crowding number As in tactics.Options.
---@field odds? number That the enemy huddles its ships, before any is sunk.
---@field covered? number How much of a place's chance is left once the volley has a shot at it.
---@field probed? number The same, for a place of a ship that is found.
---@field sharpness? number How strongly the draw favours the best cell. nil always takes that.

---How one game is shot.
---@class tactics.Seeker
---@field aim tactics.Aim
---@field suspected tactics.Suspicion
---@field passed sea.Map As in tactics.Scene.
---@field few_layouts number Whole layouts are counted where there seem to be fewer than this.
---@field thorough boolean They are also counted where ships get in each other's way.
---@field endgame integer The last ship is searched for once it has this few places.
---@field bias? fun(group: tactics.Group, weights: sea.Weights): sea.Weights
---@field advise? fun(chances: sea.Map): sea.Map? Adds to the scores.

local seeking = {}

---@param aim tactics.Aim
---@param rules sea.Rules
---@return tactics.Seeker
function seeking.new(aim, rules)
  local suspected, thorough = suspicion.new(aim.odds or 0, rules), not aim.sharpness
  return {
    aim = aim,
    suspected = suspected,
    passed = sea.map(),
    few_layouts = thorough and 1e5 or 2e3,
    thorough = thorough,
    endgame = thorough and 20 or 10,
    bias = not thorough and function(group, weights)
      return suspicion.reweigh(suspected, group, weights)
    end or nil,
  }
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
  local ships = 0
  for _, group in ipairs(scene.ships) do
    ships = ships + group.count
  end
  if scene.wound:max(scene.open) > 0.1 then
    return "wounded"
  elseif ships == 0 then
    return scene.afloat > 1 and "boats" or "last_boat"
  end
  return ships == 1 and "one" or ships == 2 and "two" or "many"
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
---@param rows table<string, integer[]>
---@param fixed sea.Map What does not change within a volley.
---@return sea.Map
local function score_cells(scene, rows, fixed)
  local score = sea.map(fixed)
  scene.peak, scene.spared = scene.chance:max(scene.open) + 1e-12, nil
  for column, weight in ipairs(rows[name_situation(scene)] or rows.any) do
    local term = weight ~= 0 and terms[COLUMNS[column]](scene)
    if term then
      score:add(term, weight / 100)
    end
  end
  return score
end

---Makes the places through a cell of the volley count for less in the rest of it.
---@param scene tactics.Scene
---@param aim tactics.Aim
---@param cell sea.Cell
---@param score sea.Map
local function cover(scene, aim, cell, score)
  local called = sea.map({ cell })
  for _, group in ipairs(scene.groups) do
    local through = group.places:sum(called)
    local unfound = through * group.unfound
    group.places:spread(-unfound, score)
    group.berths:spread(unfound, scene.beside)
    group.unfound:add(unfound, aim.covered - 1)
    if group.found then
      group.found:add(through * group.found, aim.probed - 1)
    end
  end
end

---Under `salvo: enemy_ships` a sinking costs a shot in every later volley. So the ships that are
---found are left afloat, and out of the scene, until the others are found too.
---@param scene tactics.Scene
---@param fixed sea.Map
local function put_off_sinkings(scene, fixed)
  local found = scene.owed:above(0)
  local beside = found:around()
  local ships = found:sum() - found:sum(beside) / 2 -- each pair of neighbours is of one ship
  if ships < scene.afloat then
    fixed:add((beside + found):above(0), -10):add(scene.open - scene.unknown, -REVEALED)
    scene.wound = sea.map()
    for _, group in ipairs(scene.groups) do
      group.found = nil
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

---@param scene tactics.Scene
---@param score sea.Map
---@param sharpness? number
---@return sea.Cell
local function choose(scene, score, sharpness)
  if not sharpness then -- even so, ties must not be predictable
    return select(2, sea.map(1e-5):noise():add(score):max(scene.open))
  end
  local best_chance = (scene.chance + scene.wound):max(scene.open) + 1e-6
  local chances = lottery(score * (sharpness / best_chance), scene.open)
  scene.passed:add(chances)
  return chances:draw()
end

---@param view sea.View
---@param seeker tactics.Seeker
---@return sea.Cell[]
function seeking.fire(view, seeker)
  local aim, size = seeker.aim, 0
  suspicion.update(seeker.suspected, view)
  local options = { crowding = aim.crowding, sampling = SAMPLING, bias = seeker.bias }
  local scene = survey.make(view, options) --[[@as tactics.Scene]]
  set_scene(scene)
  scene.untaken, scene.passed = seeker.suspected.untaken, seeker.passed
  local fixed = corrections(scene, seeker, view):add(scene.open - scene.unknown, REVEALED)
  fixed:add(seeker.advise and seeker.advise(scene.chance + scene.wound) or 0)
  local rules = scene.game.rules -- with a limit on shots, smaller volleys cost none of them
  if rules.salvo == "enemy_ships" and not (rules.shots or scene.odds) then
    put_off_sinkings(scene, fixed)
  end
  scene.mine_costs = #scene.mines > 0 and mine_costs(scene, view) or nil
  local searched = search_endgame(scene, seeker)
  local score = searched and searched:add(fixed) or score_cells(scene, aim.rows, fixed)
  for _, group in ipairs(scene.groups) do
    size = size + #group.places * (3 * group.size + 6)
  end
  sea.heat(scene.odds or (scene.chance + scene.wound) * scene.open)
  local stride, volley = 1 + view.shots * size // SCORING_LIMIT, {}
  for shot = 1, view.shots do
    local cell = choose(scene, score, aim.sharpness)
    volley[shot], scene.open[cell] = cell, 0
    if shot < view.shots then
      cover(scene, aim, cell, score)
      if shot % stride == 0 then -- a huge volley is not scored for each shot
        survey.map_chances(scene)
        score = score_cells(scene, aim.rows, fixed)
      end
    end
  end
  return volley
end

return seeking
