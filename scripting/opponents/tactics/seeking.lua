-- Chooses a volley: surveys the places, and scores each cell as a weighted sum of terms.

local endgame = require("tactics.endgame")
local lottery = require("tactics.lottery")
local mine_costs = require("tactics.mines")
local survey = require("tactics.survey")
local suspicion = require("tactics.suspicion")
local terms = require("tactics.terms")

-- The cells that may be visited in scoring one volley.
local SCORING_LIMIT = 400000
-- The work of an estimate. One who draws lots among the best cells needs only a rough one.
local SAMPLING, ROUGH_SAMPLING = 3000000, 1000000
-- What a cell that was given away adds to its score.
local REVEALED = 1e4
-- Whole layouts are counted, or searched, where the ships' places combine in fewer ways than these.
local FEW_TO_COUNT, FEW_TO_SEARCH = 1e5, 1e3

---A way to shoot.
---@class tactics.Aim
---@field rows table<string, table<string, number>> Each term's weight, in hundredths: by the
---situation, for every `salvo`, or for `any`.
---@field crowding number As in tactics.Options.
---@field covered? number How much of a place's chance is left once the volley has a shot at it.
---@field probed? number The same, for a place of a ship that is found.
---@field sharpness? number How strongly the draw favours the best cell. With none it takes that
---cell, and spends time on whole layouts to find it.

---How one game is shot.
---@class tactics.Seeker
---@field aim tactics.Aim
---@field suspected tactics.Suspicion
---@field passed sea.Map As in tactics.Scene.
---@field bias? fun(group: tactics.Group, weights: sea.Weights): sea.Weights
---@field advise? fun(chances: sea.Map): sea.Map? Adds to the scores.

local seeking = {}

---@param aim tactics.Aim
---@param habits? tactics.Habit[] What to expect, as in tactics.Suspicion; else a uniform fleet.
---@param odds? number As there.
---@return tactics.Seeker
function seeking.new(aim, habits, odds)
  local suspected = { habits = habits or {}, odds = odds, latest = {} }
  local function bias(group, weights)
    return suspicion.reweigh(suspected, group, weights)
  end
  return { aim = aim, suspected = suspected, bias = habits and bias, passed = sea.map() }
end

---Sets the fields that a scene has beyond its survey's.
---@param scene tactics.Scene
local function set_scene(scene)
  local groups = scene.groups
  scene.ships = {}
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
  return scene.wound:max(scene.open) > 0.1 and "wounded"
    or ships > 2 and "many"
    or ships == 2 and "two"
    or ships == 0 and "boats"
    or "any"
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

---What whole layouts tell beyond the survey.
---@param scene tactics.Scene
---@param view sea.View
---@return sea.Map? searched the score of each cell, if the layouts are few enough to search
local function study_layouts(scene, view)
  local groups, combinations = table.move(scene.sunk, 1, #scene.sunk, 1, {}), 1.0
  for _, group in ipairs(scene.groups) do
    groups[#groups + 1] = group.places
    for _ = 1, group.count do
      combinations = combinations * (#group.places + 1)
    end
  end
  local is_plain = not (scene.game.salvo or scene.game.blind) and scene.groups[1].size > 1
  local misses = is_plain and combinations < FEW_TO_SEARCH
    and endgame(groups, scene.open, sea.marked(view, { hit = 1, revealed = 1 }))
  local is_counted = not (misses or scene.odds) and scene.afloat > 1
  if is_counted and (combinations < FEW_TO_COUNT or is_tangled(scene)) then
    scene.odds, scene.is_exact = survey.odds(view, 100000000, SAMPLING)
  end
  return misses and -misses or nil
end

-- By row, the names of its terms: `pairs` would sort them at every shot.
---@type table<table, string[]>
local names_in = setmetatable({}, {
  __index = function(known, row)
    known[row] = {}
    for name in pairs(row) do
      table.insert(known[row], name)
    end
    return known[row]
  end,
})

---@param scene tactics.Scene
---@param rows table<string, table<string, number>>
---@param fixed sea.Map What does not change within a volley.
---@return sea.Map
local function score_cells(scene, rows, fixed)
  local score = sea.map(fixed)
  scene.peak, scene.spared = scene.chance:max(scene.open) + 1e-12, nil
  local row = scene.game.salvo and rows.salvo or rows[name_situation(scene)] or rows.any
  local names = names_in[row]
  for i = 1, #names do
    local values, factor = terms[names[i]](scene)
    if values then
      score:add(values, row[names[i]] / 100 * (factor or 1))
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
    scene.beside = group.berths:spread(unfound, scene.beside)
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

---@param scene tactics.Scene
---@param score sea.Map
---@param sharpness? number
---@return sea.Cell
local function choose(scene, score, sharpness)
  if not sharpness then -- even so, ties must not be predictable
    return select(2, sea.map(1e-5):noise():add(score):max(scene.open))
  end
  local best_chance = math.max(scene.peak, (scene.wound:max(scene.open))) + 1e-6
  local chances = lottery(score * (sharpness / best_chance), scene.open)
  scene.passed:add(chances)
  return chances:draw()
end

---@param view sea.View
---@param seeker tactics.Seeker
---@return sea.Cell[]
function seeking.fire(view, seeker)
  local aim, size = seeker.aim, 0
  if aim.sharpness then
    suspicion.update(seeker.suspected, view)
  end
  local sampling = aim.sharpness and ROUGH_SAMPLING or SAMPLING
  local options = { crowding = aim.crowding, sampling = sampling, bias = seeker.bias }
  local scene = survey.make(view, options) --[[@as tactics.Scene]]
  scene.features, scene.passed = seeker.suspected.features, seeker.passed
  set_scene(scene)
  local searched = not aim.sharpness and study_layouts(scene, view)
  local chances, rules = scene.chance + scene.wound, scene.game.rules
  -- No shot goes where no ship can be.
  local fixed = (scene.is_exact and scene.odds or chances):above(0) * 1000
  fixed:add(scene.open, REVEALED):add(scene.unknown, -REVEALED)
  if scene.odds or seeker.advise or #scene.mines > 0 then
    fixed:add(scene.odds and scene.odds - chances or 0)
    fixed:add(seeker.advise and seeker.advise(chances) or 0)
    fixed:add(#scene.mines > 0 and mine_costs(scene, view) or 0, -0.25)
  end
  -- With a limit on shots, smaller volleys cost none of them.
  if rules.salvo == "enemy_ships" and not (rules.shots or rules.totals) then
    put_off_sinkings(scene, fixed)
  elseif aim.sharpness and not (scene.game.salvo or scene.game.blind) and scene.owed:max() == 1 then
    local next_to_hits = scene.owed:above(0.999):around():above(0) * scene.wound:above(0)
    fixed:add(next_to_hits, 100) -- no lot is drawn against finishing a ship
  end
  sea.heat(scene.odds or chances * scene.open)
  local score = searched and searched:add(fixed) or score_cells(scene, aim.rows, fixed)
  if view.shots == 1 then
    return { (choose(scene, score, aim.sharpness)) }
  end
  for _, group in ipairs(scene.groups) do
    size = size + #group.places * (3 * group.size + 6)
  end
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
