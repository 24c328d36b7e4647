-- The opponent that `bot exploit` fits to a script: it shoots by a guess at that script's habit,
-- and hides where that script is slow to look.
--
-- While it is being fitted, its memory of a game is a slope: for each of its numbers, how much
-- raising that would raise the logarithm of the chance of the fleet that was really laid.

local habit = require("tactics.habit")
local hiding = require("tactics.hiding")
local read_game = require("tactics.game")
local seeking = require("tactics.seeking")
local tuning = require("tactics.tuning")

local KINDS, CELLS = habit.MINE, #sea.map()
-- A guess has so many habits, as in tactics.Suspicion.
local STAGES = 4
local LIKINGS = STAGES * KINDS * habit.FEATURES
-- What a single cell's number counts for. There are many, and each is seldom seen.
local CELL_SCALES = { guess = 0.1, habit = 0.5 }
-- Moves in a row tell much the same, so only one in so many is studied.
local STRIDE = 3

---A list has a liking for each stage and kind of piece, then each kind's cells. It may stop short.
---@class tactics.Plan
---@field guess number[] At the enemy's habit.
---@field habit? number[] Its own.
---@field ships? sea.Ship[] In place of a habit.
---@field mines? sea.Cell[]
---@field studies? "guess"|"habit"
---@field aim? tactics.Aim By default it takes the best cell.

---A draw among places, as a habit expected it to go.
---@class tactics.Choice
---@field kind integer
---@field stage integer
---@field features sea.Map[]
---@field on sea.Map The chance that the place covers each cell.
---@field beside sea.Map That its berth does.
---@field is_outcome fun(cells: sea.Map): boolean Whether a piece was one of those so drawn.

---@param plan tactics.Plan
---@param list "guess"|"habit"
---@return tactics.Habit[] # by stage
local function read_habits(plan, list)
  local numbers, habits = plan[list], {}
  for kind = 1, KINDS do
    local cells = sea.map()
    for item = 1, CELLS do
      cells[item] = (numbers[LIKINGS + (kind - 1) * CELLS + item] or 0) * CELL_SCALES[list]
    end
    for stage = 1, STAGES do
      local at = ((stage - 1) * KINDS + kind - 1) * habit.FEATURES
      habits[stage] = habits[stage] or {}
      habits[stage][kind] = table.move(numbers, at + 1, at + habit.FEATURES, 1, { cells = cells })
    end
  end
  return habits
end

---@param view sea.View
---@param choices tactics.Choice[]
---@param pieces sea.Ship[] What was really laid.
---@return string # floats, laid out as a plan's lists are
local function pack_slope(view, choices, pieces)
  local slope, by_cell, laid = {}, {}, {}
  for i, piece in ipairs(pieces) do
    local cells = sea.map({ piece })
    laid[i] = { cells = cells, berth = 1 - cells - habit.free_of(view, cells) }
  end
  for _, choice in ipairs(choices) do
    local on, beside = sea.map(), sea.map()
    for _, piece in ipairs(laid) do
      if choice.is_outcome(piece.cells) then
        on:add(piece.cells):add(choice.on, -1)
        beside:add(piece.berth):add(choice.beside, -1)
      end
    end
    by_cell[choice.kind] = on + (by_cell[choice.kind] or 0)
    local at = ((choice.stage - 1) * KINDS + choice.kind - 1) * habit.FEATURES
    for i, feature in ipairs(choice.features) do
      slope[at + i] = (slope[at + i] or 0) + feature:sum(i <= habit.OF_CELLS and on or beside)
    end
  end
  for i = 1, LIKINGS + KINDS * CELLS do
    local cells = i > LIKINGS and by_cell[(i - LIKINGS - 1) // CELLS + 1]
    slope[i] = cells and cells[(i - LIKINGS - 1) % CELLS + 1] or slope[i] or 0
  end
  return string.pack(("f"):rep(#slope), table.unpack(slope))
end

---@param plan tactics.Plan
---@return sea.Opponent
return function(plan)
  local seeker, choices = seeking.new({ rows = {}, crowding = 0 }, read_habits(plan, "guess")), {}
  local suspected, bias = seeker.suspected, assert(seeker.bias)

  ---@param choice table A tactics.Choice, but for the chances.
  ---@param places sea.Places
  ---@param weights sea.Weights
  local function note(choice, places, weights)
    local chances = weights / (weights:sum() + 1e-300)
    choice.on, choice.beside = places:spread(chances), places.berths:spread(chances)
    choices[#choices + 1] = choice
  end

  ---@param view sea.View
  ---@return sea.Ship[]? ships
  ---@return sea.Cell[]? mines
  local function place(view)
    if not plan.habit then
      return plan.ships, plan.mines
    end
    local own = read_habits(plan, "habit")[1]
    return hiding.draw(view, own, function(kind, features, places, odds, at)
      local cell = places[at][1]
      local function is_outcome(cells)
        return plan.studies == "habit" and cells[cell] > 0
      end
      note({ kind = kind, stage = 1, features = features, is_outcome = is_outcome }, places, odds)
    end)
  end

  ---@param view sea.View
  ---@return sea.Cell[]
  local function fire(view)
    local steady = { __index = tuning.for_fewest(read_game(view), view.afloat) }
    seeker.aim = plan.aim or setmetatable({ sharpness = 1e4 }, steady)
    -- The ships that are not yet found are as good as drawn among the places with no mark.
    local unknown = plan.studies == "guess" and math.random(STRIDE) == 1
      and sea.marked(view, { unknown = 1 })
    function seeker.bias(group, weights)
      weights = bias(group, weights)
      if unknown then
        local function is_outcome(cells)
          return cells:sum() == group.size and cells:sum(unknown) == group.size
        end
        note({ kind = habit.kind(group.size), stage = suspected.stage, is_outcome = is_outcome,
          features = suspected.features }, group.places, group.places:product(unknown, weights))
      end
      return weights
    end
    return seeking.fire(view, seeker)
  end

  ---@param view sea.View
  ---@return string
  local function finish(view)
    local own = table.move(view.own_mines, 1, #view.own_mines, #view.own_ships + 1, view.own_ships)
    return pack_slope(view, choices, plan.studies == "habit" and own or view.enemy_ships or {})
  end

  return { place = place, fire = fire, reveal = hiding.reveal, finish = plan.studies and finish }
end
