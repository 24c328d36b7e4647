-- What is learnt of one enemy from game to game: where it hides, and where it shoots first.
--
-- The memory is a line for each of the latest games: the cells of the enemy's ships, and how early
-- it shot at each cell, both with a character for each cell.

local GAMES_KEPT, MOST_BYTES = 8, 16000
-- How much an older game counts beside the next.
local FADING = 0.6
-- What a guess that a fleet is used again does to the odds of a hit, on its cells and off them.
local ON_FLEET, OFF_FLEET = 300, 0.02
-- Guesses are dropped once they are this unlikely, beside knowing nothing.
local UNLIKELY = 0.002
-- The most fleets to choose among. More would gain little, and lose more to an enemy that feints.
local MOST_FLEETS = 12

---@class tactics.Past
---@field ships sea.Map 1 where the enemy had a ship, as far as that became known.
---@field lateness sea.Map From 0 for its first shot to 1 for a cell that it never shot.

---@class tactics.Guess
---@field gain sea.Map What it does to the odds of a hit on each cell.
---@field odds number Beside knowing nothing.

local memory = {}

local LEVELS, FIRST_LETTER, NONE = 25, string.byte("a"), {}

---@param map sea.Map From 0 to 1.
---@return string
local function spell(map)
  local letters = { table.unpack((map * LEVELS):add(FIRST_LETTER + 0.5) --[[@as table]]) }
  for item = 1, #letters do
    letters[item] = letters[item] // 1
  end
  return string.char(table.unpack(letters))
end

---@param text string
---@return sea.Map
local function read(text)
  local map = sea.map()
  for item = 1, #map do
    map[item] = (text:byte(item) - FIRST_LETTER) / LEVELS
  end
  return map
end

---@param text? string
---@return tactics.Past[] # the latest first, without any line that is not of this grid
function memory.read(text)
  local games, cells = {}, #sea.map()
  for ships, lateness in (text or ""):gmatch("(%l+) (%l+)") do
    if #ships == cells and #lateness == cells then
      games[#games + 1] = { ships = read(ships), lateness = read(lateness) }
    end
  end
  return games
end

---@param games tactics.Past[]
---@param view sea.View At the end of a game.
---@return string
function memory.write(games, view)
  local ships = sea.marked(view, { hit = 1, sunk = 1, revealed = 1 })
  local lateness, shots, cells = sea.map(1), 0, #ships
  for _, event in ipairs(view.history) do
    for _, shot in ipairs(event.by == "enemy" and event.shots or NONE) do
      lateness[shot.cell], shots = shots / cells, shots + 1
    end
  end
  local lines = { spell(ships:at_least(sea.map(view.enemy_ships or {}))) .. " " .. spell(lateness) }
  for i = 1, math.min(#games, GAMES_KEPT - 1, MOST_BYTES // (#lines[1] + 1) - 1) do
    lines[i + 1] = spell(games[i].ships) .. " " .. spell(games[i].lateness)
  end
  return table.concat(lines, "\n")
end

---@param games tactics.Past[]
---@param field "ships"|"lateness"
---@param first integer
---@return sea.Map # the mean from that game back
local function faded_mean(games, field, first)
  local sum, total, weight = sea.map(), 0, 1
  for i = first, #games do
    sum, total, weight = sum:add(games[i][field], weight), total + weight, weight * FADING
  end
  return sum / total
end

---How well the games before the latest foretold it.
---@param games tactics.Past[] At least two.
---@param field "ships"|"lateness"
---@return number # a correlation, or 0 for a negative one
local function foresight(games, field)
  local seen, foretold = games[1][field], faded_mean(games, field, 2)
  seen, foretold = seen - seen:sum() / #seen, foretold - foretold:sum() / #foretold
  return math.max(seen:sum(foretold), 0) / math.sqrt(seen:sum(seen) * foretold:sum(foretold) + 1e-9)
end

---The map itself, then every other way to turn and mirror it.
---@param map sea.Map
---@param rules sea.Rules
---@return sea.Map[]
local function symmetries(map, rules)
  local width, height, maps = rules.width, rules.height, {}
  for way = 0, width == height and 7 or 3 do
    local turned = sea.map()
    for item = 0, #map - 1 do
      local x, y = item % width, item // width
      x, y = way & 1 == 0 and x or width - 1 - x, way & 2 == 0 and y or height - 1 - y
      turned[item + 1] = map[(way & 4 == 0 and y * width + x or x * width + y) + 1]
    end
    maps[way + 1] = turned
  end
  return maps
end

---That the enemy uses one of its fleets again, perhaps turned; or that it likes the same cells.
---@param games tactics.Past[]
---@param rules sea.Rules
---@return tactics.Guess[]
local function make_guesses(games, rules)
  local guesses, odds = {}, 0.5
  for _, game in ipairs(games) do
    for way, ships in ipairs(symmetries(game.ships, rules)) do
      local gain = sea.map(OFF_FLEET):add(ships, ON_FLEET)
      guesses[#guesses + 1] = { gain = gain, odds = way == 1 and odds or odds / 8 }
    end
    odds = odds * FADING
  end
  local liked = faded_mean(games, "ships", 1)
  local usual = liked:sum() / #liked + 1e-9
  local trust = #games > 1 and foresight(games, "ships") or 0
  guesses[#guesses + 1] = { gain = (liked / usual + 0.25) / 1.25, odds = 0.1 + 4 * trust }
  return guesses
end

---Advice for a seeker. Each answer makes every guess more or less likely, so a habit that the enemy
---has dropped costs a shot or two.
---@param games tactics.Past[] At least one.
---@param rules sea.Rules
---@return fun(chances: sea.Map): sea.Map? advise what the guesses add to each cell's chance
---@return fun(view: sea.View, volley: sea.Cell[]) learn from the answers to the last volley
function memory.adviser(games, rules)
  local guesses, expected = make_guesses(games, rules), sea.map()

  local function advise(chances)
    local shift, total = sea.map(), 1
    expected = chances:at_most(0.99)
    for _, guess in ipairs(guesses) do
      local gained = expected * guess.gain
      shift:add(gained / (gained + 1 - expected) - expected, guess.odds)
      total = total + guess.odds
    end
    return shift * (3 / total)
  end

  local function learn(view, volley)
    local struck, kept = sea.marked(view, { hit = 1, sunk = 1, shot = -1 }), {}
    for _, guess in ipairs(guesses) do
      for _, cell in ipairs(volley) do
        local gain, chance = guess.gain[cell], expected[cell]
        if struck[cell] >= 0 then
          guess.odds = guess.odds * (struck[cell] > 0 and gain or 1) / (chance * gain + 1 - chance)
        end
      end
      guess.odds = math.min(guess.odds, 1e3)
      kept[#kept + 1] = guess.odds > UNLIKELY and guess or nil
    end
    guesses = kept
  end

  return advise, learn
end

---Draws several fleets if the enemy's shots have proved easy to foretell, and takes the one that
---they would reach last. Small ships count most, as the long ones are found soon anyway.
---@param games tactics.Past[]
---@param draw fun(): sea.Ship[]?, sea.Cell[]?
---@return sea.Ship[]? ships
---@return sea.Cell[]? mines
function memory.choose_fleet(games, draw)
  local trust = #games > 1 and foresight(games, "lateness") or 0
  local earliness = trust > 0 and 1 - faded_mean(games, "lateness", 1) or sea.map()
  local best, best_mines, least = nil, nil, math.huge
  for _ = 0, math.floor(trust * trust * (MOST_FLEETS - 1) + 0.5) do
    local ships, mines = draw()
    local exposure = 0
    for _, ship in ipairs(ships or {}) do
      exposure = exposure + earliness:max(sea.map({ ship })) / #sea.cells(ship)
    end
    if ships and exposure < least then
      best, best_mines, least = ships, mines, exposure
    end
  end
  return best, best_mines
end

return memory
