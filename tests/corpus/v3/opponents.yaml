---
seabattle: 3
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 8x8
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "4247537840838029398"
match: {id: "3-d8dd1f14bc74f619-series-2", game: 1}
players:
  a:
    name: admiral
    script: bb7a17ba09545d98565e749a2f9e9c9daef4f13a3ea446363673cd2f5a36e047
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- The strongest: hides its fleet, varies its shots, and learns an enemy's habits.

      local modules, loaded = {}, {}
      local function require(name)
        loaded[name] = loaded[name] or modules[name]()
        return loaded[name]
      end

      modules["tactics.hiding"] = function()
      -- Draws a fleet by a habit, and chooses what to give away.

      local habit = require("tactics.habit")
      local lottery = require("tactics.lottery")

      local hiding = {}

      ---Draws the ships one by one, longest first. A mine that is struck clears its berth, so the mines
      ---come before the boats, and take as little of their sea as they can.
      ---@param view sea.View Of the empty grid.
      ---@param likings tactics.Habit
      ---@param watch? fun(kind: integer, maps: sea.Map[], of: sea.Places, by: sea.Weights, at: integer)
      ---@return sea.Ship[]? ships nil if the pieces drawn first left no room for the rest
      ---@return sea.Cell[]? mines
      function hiding.draw(view, likings, watch)
        local groups, _, mine_places = sea.places(view)
        local laid, ships, mines = sea.map(), {}, {}
        table.insert(groups, groups[#groups].size == 1 and #groups or #groups + 1, mine_places)
        for _, places in ipairs(groups) do
          local pieces = places == mine_places and mines or ships
          local kind = pieces == mines and habit.MINE or habit.kind(places.size)
          for _ = 1, places.count do
            local features, free = habit.features(view, laid)
            local on, beside = habit.score(likings[kind], features)
            local chances = lottery(places.berths:sum(beside, places:sum(on)), places:product(free))
            local drawn = chances:draw()
            if not drawn then
              return nil
            elseif watch then
              watch(kind, features, places, chances, drawn)
            end
            pieces[#pieces + 1] = table.concat(places[drawn], "+")
            laid:add(sea.map(places[drawn]))
          end
        end
        -- Ships of different shapes may share a label, and then one shape may have been drawn too often.
        local legal, fleet, laid = pcall(sea.random_fleet, { ships = ships, mines = mines })
        if legal then
          return fleet, laid
        end
      end

      -- A ship that is not given away takes about this many shots longer to find for each cell less.
      local SHOTS_A_CELL = 4

      ---Gives away a ship that the enemy has found already. Or else one that it would find soon anyway,
      ---and whose sinking clears little water.
      ---@param view sea.View
      ---@return sea.Cell?
      function hiding.reveal(view)
        local own, unknown, chosen, least = view.own, sea.map(), nil, math.huge
        for cell, mark in pairs(own) do
          unknown[cell] = mark == "unknown" and 1 or 0
        end
        for _, ship in ipairs(view.own_ships) do
          local cells = sea.map({ ship })
          local secret, cell = unknown:max(cells)
          local size, water = cells:sum(), unknown:sum(cells:around(true):above(0) * (1 - cells))
          local loss = unknown:sum(cells) < size and -math.huge or water - SHOTS_A_CELL * size
          if secret > 0 and loss < least then
            chosen, least = cell, loss
          end
        end
        return chosen
      end

      return hiding
      end

      modules["tactics.memory"] = function()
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

      local LEVELS, FIRST_LETTER = 25, string.byte("a")

      ---@param map sea.Map From 0 to 1.
      ---@return string
      local function spell(map)
        local letters = {}
        for item = 1, #map do
          letters[item] = string.char(FIRST_LETTER + math.floor(map[item] * LEVELS + 0.5))
        end
        return table.concat(letters)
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
        local lateness, shots = sea.map(1), 0
        for _, event in ipairs(view.history) do
          for _, shot in ipairs(event.by == "enemy" and event.shots or {}) do
            lateness[shot.cell], shots = shots / #lateness, shots + 1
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
      end

      modules["tactics.game"] = function()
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
      end

      modules["tactics.seeking"] = function()
      -- Chooses a volley: surveys the places, and scores each cell as a weighted sum of terms.

      local endgame = require("tactics.endgame")
      local lottery = require("tactics.lottery")
      local mine_costs = require("tactics.mines")
      local survey = require("tactics.survey")
      local suspicion = require("tactics.suspicion")
      local terms = require("tactics.terms")

      -- The cells that may be visited in scoring one volley.
      local SCORING_LIMIT = 400000
      local SAMPLING = 3000000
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
      ---@field suspected? tactics.Suspicion
      ---@field bias? fun(group: tactics.Group, weights: sea.Weights): sea.Weights
      ---@field advise? fun(chances: sea.Map): sea.Map? Adds to the scores.

      local seeking = {}

      ---@param aim tactics.Aim
      ---@param habits? tactics.Habit[] What to expect, as in tactics.Suspicion; else a uniform fleet.
      ---@return tactics.Seeker
      function seeking.new(aim, habits)
        local suspected = habits and habits[1] and { habits = habits }
        local function bias(group, weights)
          return suspicion.reweigh(suspected, group, weights)
        end
        return { aim = aim, suspected = suspected, bias = suspected and bias }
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

      ---@param scene tactics.Scene
      ---@param rows table<string, table<string, number>>
      ---@param fixed sea.Map What does not change within a volley.
      ---@return sea.Map
      local function score_cells(scene, rows, fixed)
        local score = sea.map(fixed)
        scene.peak, scene.spared = scene.chance:max(scene.open) + 1e-12, nil
        local row = scene.game.salvo and rows.salvo or rows[name_situation(scene)] or rows.any
        for name, weight in pairs(row) do
          score:add(terms[name](scene) or 0, weight / 100)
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
        return lottery(score * (sharpness / best_chance), scene.open):draw()
      end

      ---@param view sea.View
      ---@param seeker tactics.Seeker
      ---@return sea.Cell[]
      function seeking.fire(view, seeker)
        local aim, size = seeker.aim, 0
        if seeker.suspected then
          suspicion.update(seeker.suspected, view)
        end
        local options = { crowding = aim.crowding, sampling = SAMPLING, bias = seeker.bias }
        local scene = survey.make(view, options) --[[@as tactics.Scene]]
        scene.free = seeker.suspected and seeker.suspected.free or 1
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
        for _, group in ipairs(view.shots > 1 and scene.groups or {}) do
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
      end

      modules["tactics.tuning"] = function()
      -- Chooses the numbers that `admiral` plays by. Those in this file were found by trials.

      local fitted = require("tactics.fitted")

      local tuning = {}

      ---To win. An order that can be foreseen can be hidden from, so no shot is sure: least of all at the
      ---last boats, whose places are nearly alike.
      ---@type table<string, tactics.Aim>
      local TO_WIN = {
        single = {
          sharpness = 10, crowding = 1.3,
          rows = {
            wounded = { wound = 60 },
            boats = { chance = 10 },
            any = { chance = 45, missed_sides = -100 },
          },
        },
        salvo = {
          sharpness = 10, crowding = 1.3, covered = 0.75, probed = 1.05,
          rows = {
            boats = { chance = 20, beside = -60 },
            any = { chance = 70, wound = 120, sinks = 50, spoils = -50, beside = -60, missed_sides = -60 },
          },
        },
      }

      ---For the fewest shots against a uniform fleet. Among boats it pays to overstate the crowding,
      ---which draws shots to the rim of the open sea.
      ---@type table<string, tactics.Aim>
      local FEWEST = {
        boats = {
          crowding = 2.2, covered = 0.83, probed = 1.18,
          rows = {
            wounded = { chance = 74, wound = 130, sinks = 108, shortest = 94, clears = -23, spared = -43,
              spoils = -62, busy = 35, open_sides = 34 },
            many = { chance = 94, shortest = -60, clears = 72, spared = -70, overlap = -103, busy = 167,
              open_sides = 15 },
            any = { chance = 38, shortest = 101, clears = 92, spared = 11, overlap = -143, busy = 54,
              open_sides = -21 },
            boats = { chance = 124, clears = 23, open_sides = -4 },
            salvo = { chance = 122, wound = 163, sinks = 62, clears = 30, spared = -28, spoils = -51,
              overlap = -67, busy = 26, open_sides = -25, beside = -60 },
          },
        },
        apart = {
          crowding = 1.2, covered = 0.7, probed = 1,
          rows = {
            wounded = { chance = 28, wound = 135, sinks = 150, clears = 105, spared = -75, spoils = -47,
              busy = 20, open_sides = 35, plan = 20, next_plan = 50 },
            many = { chance = 85, shortest = 15, clears = -8, spared = -27, busy = 24, open_sides = 68,
              plan = 40, next_plan = 25 },
            two = { chance = 55, shortest = 48, clears = 16, spared = -18, busy = 17, open_sides = 36,
              plan = 100, next_plan = 18 },
            any = { chance = 82, busy = 43, open_sides = 21, plan = 73 },
            salvo = { chance = 100, wound = 100, sinks = 40, shortest = 10, spared = -20, spoils = -30,
              busy = 20, open_sides = 30, plan = 38, beside = -50 },
          },
        },
        touching = {
          crowding = 0, covered = 0.86, probed = 1.16,
          rows = {
            wounded = { chance = 161, wound = 111, sinks = 37, shortest = 62, busy = 58, open_sides = 73,
              plan = 65, next_plan = 100 },
            many = { chance = 128, shortest = 8, busy = -22, open_sides = 66, plan = 85, next_plan = 22 },
            two = { chance = 61, shortest = 59, open_sides = 40, plan = 70, next_plan = 15 },
            any = { chance = 144, busy = -7, open_sides = 26, plan = 43 },
            salvo = { chance = 93, wound = 136, sinks = 43, shortest = 17, open_sides = -20, plan = 29 },
          },
        },
        blind = { crowding = 2.2, rows = { any = { chance = 100, wound = 105 } } },
        -- Where the shots will run out, only the ships sunk by then count. So there is no time to prepare
        -- the end, and no ship may be given up for the sake of the boats.
        hurried = {
          crowding = 1.6,
          rows = { any = { chance = 100, wound = 130, sinks = 50, shortest = 50 } },
        },
      }
      -- How to hide from such an enemy, with boats and without.
      local SCATTERED, IN_CORNERS = { 1, 0.6, 0, 0, 0, 0, 0, 0.8 }, { 1, 1, 0.2, 0, 0, 0, 0, 0.2 }

      ---@param rules sea.Rules
      ---@param shots integer|false
      ---@return boolean # so few shots will seldom sink a fleet
      local function are_few(rules, shots)
        return shots and 2 * shots < rules.width * rules.height
      end

      ---@param rules sea.Rules
      ---@param sizes integer[] Of the ships that count.
      ---@return string
      local function name_family(rules, sizes)
        return rules.touching == "any" and "touching" or sizes[#sizes] == 1 and "boats" or "apart"
      end

      ---@param game tactics.Game
      ---@param afloat integer[] The sizes of the ships afloat.
      ---@return tactics.Aim
      function tuning.for_fewest(game, afloat)
        local special = are_few(game.rules, game.rules.shots) and "hurried" or game.blind and "blind"
        return FEWEST[not game.salvo and special or name_family(game.rules, afloat)]
      end

      ---@param game tactics.Game
      ---@return tactics.Aim
      function tuning.to_win(game)
        if game.blind or game.rules.totals or are_few(game.rules, game.rules.shots) then
          return setmetatable({ sharpness = 30 }, { __index = tuning.for_fewest(game, game.rules.fleet) })
        end
        return TO_WIN[game.salvo and "salvo" or "single"]
      end

      ---@param game tactics.Game
      ---@return tactics.Habit own
      ---@return tactics.Habit[] expected of the enemy, as in tactics.Suspicion
      function tuning.habits(game)
        local rules, family = game.rules, name_family(game.rules, game.rules.fleet)
        local extra = game.salvo and "_salvo" or rules.mines.count > 0 and "_mines" or ""
        local own = fitted.own[family .. extra] or fitted.own[family]
        if are_few(rules, rules.enemy and rules.enemy.shots) then
          local liking = family == "boats" and SCATTERED or IN_CORNERS
          own = { liking, liking, liking, liking, liking }
        end
        return own, fitted.expected[family]
      end

      return tuning
      end

      modules["tactics.habit"] = function()
      -- A habit says how much a fleet's owner likes each place for a ship, given the ships laid so far.
      -- A place's score is a weighted sum of features, over its cells and over its berth.

      local read_game = require("tactics.game")

      ---A weight for each feature. Each unit of score makes a place about e times as likely.
      ---@class tactics.Liking
      ---@field [integer] number
      ---@field cells? sea.Map What single cells add, in a habit that is made for one grid.

      ---Likings for ships of one, two, three and more cells, and then for mines.
      ---@alias tactics.Habit tactics.Liking[]

      local habit = { MINE = 5, FEATURES = 10 }

      -- So many features are of a place's own cells. The rest are of its berth.
      habit.OF_CELLS = 7

      ---@type sea.Map, sea.Map, sea.Map, sea.Map
      local corner, rim, ring, inner_ring

      ---@param size integer
      ---@return integer # which of a habit's likings a ship has
      function habit.kind(size)
        return math.min(size, 4)
      end

      ---@param view sea.View
      ---@param pieces sea.Map
      ---@return sea.Map # 0 on the pieces and their berths, and else 1
      function habit.free_of(view, pieces)
        local touching = read_game(view).rules.touching
        local taken = touching == "any" and pieces or pieces:around(touching == "none"):add(pieces)
        return 1 - taken:above(0)
      end

      ---@param view sea.View
      ---@param pieces sea.Map 1 on the ships and mines that are laid.
      ---@return sea.Map[] features
      ---@return sea.Map free
      function habit.features(view, pieces)
        if not rim then
          local sides = sea.map(1):around()
          corner, rim = 1 - sides:above(2), 1 - sides:above(3)
          ring = rim:around():above(0) * (1 - rim)
          inner_ring = ring:around():above(0) * (1 - rim - ring)
        end
        local free = habit.free_of(view, pieces)
        local room = free:around(true) / 8
        local only_by_boats = habit.free_of(view, pieces * pieces:around():above(0)) - free
        local keeps_to_rim = (pieces:sum(rim) - pieces:sum() * rim:sum() / #rim) / (pieces:sum() + 4)
        return {
          corner, rim, ring, inner_ring, rim * (2 * keeps_to_rim), free:around() / 4, room,
          free, free * room, only_by_boats,
        }, free
      end

      ---@param liking? tactics.Liking
      ---@param features sea.Map[]
      ---@return sea.Map on what each cell adds to the score of a place on it
      ---@return sea.Map beside and of a place that has it in its berth
      function habit.score(liking, features)
        local on, beside = sea.map(liking and liking.cells), sea.map()
        for i, weight in ipairs(liking or {}) do
          local scores = i <= habit.OF_CELLS and on or beside
          scores:add(features[i], weight)
        end
        return on, beside
      end

      return habit
      end

      modules["tactics.lottery"] = function()
      -- Turns scores into chances, so that the best choice is likeliest and no choice is certain.

      ---Each unit of score makes a choice about e times as likely. `math.exp` would differ between
      ---machines, so this takes the 16th power of 1 + score / 16.
      ---@param scores sea.Map|sea.Weights
      ---@param allowed sea.Map|sea.Weights 1 for each choice that may be made, and else 0.
      ---@return any # like `scores`; they sum to 1, unless nothing is allowed
      return function(scores, allowed)
        -- The best is taken away first, so that its weight is the same however large the scores are.
        local weights = (scores - scores:max(allowed)):add(16):at_least(0) * allowed
        for _ = 1, 4 do
          weights = weights * weights
        end
        return weights / (weights:sum() + 1e-300)
      end
      end

      modules["tactics.endgame"] = function()
      -- Searches for the order of shots that sinks the ships afloat with the fewest misses, where few
      -- layouts are left. A set of layouts, or of cells, is an integer with a bit for each.

      -- The most promising shots that are tried in each position.
      local BREADTH = 3
      local MOST_LAYOUTS = 30

      ---@class tactics.Lie A place that some layouts use.
      ---@field cells integer
      ---@field kept integer Its cells, and those of its berth.
      ---@field layouts integer

      ---@class tactics.Target An open cell that some places cover.
      ---@field cell sea.Cell
      ---@field bit integer
      ---@field layouts integer
      ---@field [integer] tactics.Lie

      ---@param set integer
      ---@return integer
      local function count(set)
        set = set - (set >> 1 & 0x5555555555555555)
        set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333)
        return (set + (set >> 4) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56
      end

      ---@param groups sea.Places[]
      ---@param open sea.Map
      ---@param hits sea.Map
      ---@return tactics.Target[]? # nil if there are no layouts, or too many
      ---@return integer? layouts
      local function list_targets(groups, open, hits)
        local bits, used, owed, targets, ships, found = {}, 0, 0, {}, {}, 0
        for _, places in ipairs(groups) do
          local lies = {}
          for i = 1, #places do
            lies[i] = { cells = 0, layouts = 0 }
            for _, cell in ipairs(places[i]) do
              if not bits[cell] then
                bits[cell], used = { cell = cell, bit = 1 << used, layouts = 0 }, used + 1
                targets[#targets + 1] = open[cell] > 0 and bits[cell] or nil
                owed = owed | (hits[cell] > 0 and bits[cell].bit or 0)
              end
              table.insert(bits[cell], lies[i])
              lies[i].cells = lies[i].cells | bits[cell].bit
            end
          end
          -- Two ships touch if either is in the other's berth, so only earlier cells matter.
          for i, lie in ipairs(lies) do
            lie.kept = lie.cells
            for _, cell in ipairs(places.berths[i]) do
              lie.kept = lie.kept | (bits[cell] and bits[cell].bit or 0)
            end
          end
          for _ = 1, places.count do
            ships[#ships + 1] = lies
          end
        end

        ---@return integer # the layouts that go on from the ships before this one
        local function lay(ship, first, taken)
          local lies, layouts = ships[ship], 0
          if not lies then
            found = found + (owed & ~taken == 0 and 1 or 0)
            return owed & ~taken == 0 and 1 << found - 1 or 0
          end
          for i = first, #lies do
            if lies[i].kept & taken == 0 and found <= MOST_LAYOUTS then
              local more = lay(ship + 1, ships[ship + 1] == lies and i + 1 or 1, taken | lies[i].cells)
              lies[i].layouts, layouts = lies[i].layouts | more, layouts | more
            end
          end
          return layouts
        end
        local all = used <= 64 and lay(1, 1, 0) or 0
        for _, target in ipairs(targets) do
          for _, lie in ipairs(target) do
            target.layouts = target.layouts | lie.layouts
          end
        end
        return all ~= 0 and found <= MOST_LAYOUTS and targets or nil, all
      end

      ---For each cell, the misses to expect if the next shot goes there.
      ---@param groups sea.Places[] Those of the ships afloat, and of any that sank at unknown cells.
      ---@param open sea.Map 1 on the cells that are not yet shot.
      ---@param hits sea.Map Above 0 on the cells that those ships must cover.
      ---@return sea.Map? # huge off the places; nil if there are too many layouts to search
      return function(groups, open, hits)
        local targets, all = list_targets(groups, open, hits)
        if not targets then
          return nil
        end
        local known, fewest_misses = {}, nil

        -- Misses are summed over the layouts of a set. `unshot` is a set of cells.
        local function misses_after(set, unshot, target)
          local missed, struck, left = set & ~target.layouts, set & target.layouts, unshot & ~target.bit
          local misses = count(missed) + fewest_misses(missed, left)
          for _, lie in ipairs(target) do
            if lie.cells & left == 0 then -- it sinks, which is told
              misses, struck = misses + fewest_misses(struck & lie.layouts, left), struck & ~lie.layouts
            end
          end
          return misses + fewest_misses(struck, left)
        end

        function fewest_misses(set, unshot)
          local fewest = set & (set - 1) == 0 and 0 or known[set]
          if fewest then
            return fewest
          end
          local best, sizes = {}, {}
          for _, target in ipairs(targets) do
            local struck = target.bit & unshot ~= 0 and target.layouts & set or 0
            if struck == set then -- a sure hit costs nothing
              best = { target }
              break
            elseif struck ~= 0 and not sizes[struck] then
              local size, at = count(struck), math.min(#best, BREADTH) + 1
              while at > 1 and sizes[best[at - 1].layouts & set] < size do
                best[at], at = best[at - 1], at - 1
              end
              best[at], sizes[struck] = target, size
            end
          end
          fewest = #best > 0 and math.huge or 0 -- layouts may differ only in cells that are already hit
          for i = 1, math.min(#best, BREADTH) do
            fewest = math.min(fewest, misses_after(set, unshot, best[i]))
          end
          known[set] = fewest
          return fewest
        end

        local misses, unshot = sea.map(1e9), 0
        for _, target in ipairs(targets) do
          unshot = unshot | target.bit
        end
        for _, target in ipairs(targets) do
          misses[target.cell] = misses_after(all, unshot, target) / count(all)
        end
        return misses
      end
      end

      modules["tactics.mines"] = function()
      -- What the enemy's mines may cost a shooter.

      ---Giving a cell away costs nothing while one's own hit ship has some left, and most when there are
      ---only boats to give.
      ---@param view sea.View
      ---@return integer
      local function at_stake(view)
        local own, least = view.own, 3
        for _, ship in ipairs(view.own_ships) do
          local cells, secret = sea.cells(ship), 0
          for _, cell in ipairs(cells) do
            secret = secret + (own[cell] == "unknown" and 1 or 0)
          end
          if secret > 0 and #cells > 1 then
            least = math.min(least, secret < #cells and 0 or 1)
          end
        end
        return least
      end

      ---@param seen tactics.Survey It has a place left for a mine.
      ---@param view sea.View
      ---@return sea.Map # for each cell, the chance of a mine times roughly the shots that it would cost
      return function(seen, view)
        local mines, effect = seen.mines, seen.game.rules.mines.effect
        local weights = mines.berths:product(1 - seen.chance:at_most(1) / 2)
        local chances = mines:spread(weights * (mines.count / weights:sum()))
        if effect == "backfire" then -- a mine is harmless where the own grid has only water
          return chances * sea.map(view.own_ships) * 2
        end
        return chances * (effect == "skip_turn" and view.allowance / 2 or at_stake(view))
      end
      end

      modules["tactics.survey"] = function()
      -- Weighs every place where an enemy ship can lie, one ship at a time.

      local read_game = require("tactics.game")

      -- One ship is this many times likelier than two to explain a further hit.
      local SAME_SHIP = 12
      -- Rounds of sharing the hits out among the ships, where sinkings are not told.
      local BLIND_ROUNDS = 6
      local TINY = 1e-12

      local OPEN, UNKNOWN = { unknown = 1, revealed = 1 }, { unknown = 1 }
      local FOUND, POOLED = { hit = 1, revealed = 1 }, { shot = 1 }

      ---The ships afloat with one label.
      ---@class tactics.Group
      ---@field places sea.Places
      ---@field berths sea.Places
      ---@field size integer
      ---@field count integer
      ---@field hidden number How many of them are expected to be still unfound.
      ---@field unfound sea.Weights The chance that an unfound one lies at each place.
      ---@field found? sea.Weights The same, for the places through a hit or a revealed cell.
      ---@field chance sea.Map That an unfound one covers a cell.

      ---@class tactics.Survey
      ---@field game tactics.Game
      ---@field open sea.Map 1 on each target.
      ---@field unknown sea.Map 1 on each cell with that mark.
      ---@field owed sea.Map For a cell that is shot or revealed, the chance that a ship afloat is on it.
      ---@field groups tactics.Group[] Largest first.
      ---@field afloat integer How many ships they have.
      ---@field mines sea.Places
      ---@field sunk sea.Places[] Where the ships may lie that sank at cells that are not known.
      ---@field chance sea.Map That any unfound ship covers a cell.
      ---@field wound sea.Map That a found one does.
      ---@field odds? sea.Map Under `totals`, the estimate of `sea.odds`.

      ---@class tactics.Options
      ---@field crowding number Roughly how many ways a ship loses for each cell that another keeps empty.
      ---@field sampling integer The work to spend on making sense of pooled answers.
      ---@field bias? fun(group: tactics.Group, weights: sea.Weights): sea.Weights Reweighs the places.

      local survey = {}

      ---The chances of `sea.odds` as a map.
      ---@param view sea.View
      ---@param counting integer
      ---@param sampling integer
      ---@return sea.Map? chances nil if no layout fits what was told
      ---@return boolean exact
      function survey.odds(view, counting, sampling)
        local layouts, total, exact = sea.odds(view, counting, sampling)
        return total > 0 and sea.map(layouts) / total or nil, exact
      end

      ---@param self tactics.Survey
      ---@param view sea.View
      ---@param sampling integer
      local function find_owed(self, view, sampling)
        self.owed = sea.marked(view, FOUND)
        if self.game.rules.totals then
          local pooled = sea.marked(view, POOLED)
          self.odds = pooled:sum() > 0 and survey.odds(view, 0, sampling) or nil
          self.owed:add(pooled * (self.odds or 0))
        end
        for _, places in ipairs(self.sunk) do
          self.owed = (self.owed - places:spread(places.count / #places)):at_least(0)
        end
      end

      ---The places through a cell share the chance that is owed there.
      ---@param self tactics.Survey
      local function share_out_hits(self)
        local claimed = sea.map()
        for _, group in ipairs(self.groups) do
          group.places:spread(group.found, claimed)
        end
        local excess = claimed / self.owed:at_least(TINY) * self.owed:above(0)
        for _, group in ipairs(self.groups) do
          group.found = group.found / group.places:max(excess, TINY)
        end
      end

      ---With no sinkings told, every hit so far competes for the ships: one that is all used up by some
      ---hits cannot explain others.
      ---@param self tactics.Survey
      local function share_out_ships(self)
        for _ = 1, BLIND_ROUNDS do
          for _, group in ipairs(self.groups) do
            local scale = group.count / (group.found:sum() + group.hidden + TINY)
            scale = math.min(scale * scale, 4)
            group.found, group.hidden = group.found * scale, group.hidden * scale
          end
          share_out_hits(self)
        end
      end

      ---Splits each group's places into those of found ships and the rest.
      ---@param self tactics.Survey
      local function explain_hits(self)
        local boost = self.owed:above(0) * (SAME_SHIP - 1) + 1
        for _, group in ipairs(self.groups) do
          local gain = group.places:product(boost)
          local found = group.unfound * gain:above(1)
          local rest = group.unfound - found
          -- A hundredth of a place stands in for those that are left, when there are none.
          local total = rest:sum() + group.count / (100 * #found + 1)
          group.unfound, group.found = rest / total, found * gain * (group.count / total)
        end
        share_out_hits(self)
        if self.game.blind then
          share_out_ships(self)
        end
        for _, group in ipairs(self.groups) do
          group.hidden = math.max(group.count - group.found:sum(), 0)
          group.unfound = group.unfound * group.hidden
        end
      end

      ---Sums the places by cell. Call it again after changing their weights.
      ---@param self tactics.Survey
      function survey.map_chances(self)
        self.chance, self.wound = sea.map(), sea.map()
        for _, group in ipairs(self.groups) do
          group.chance = group.places:spread(group.unfound)
          self.chance:add(group.chance)
          if group.found then
            group.places:spread(group.found, self.wound)
          end
        end
      end

      ---@param view sea.View
      ---@param options tactics.Options
      ---@return tactics.Survey
      function survey.make(view, options)
        local afloat, sunk, mines = sea.places(view)
        local self = { game = read_game(view), groups = {}, afloat = 0, sunk = sunk, mines = mines }
        self.open, self.unknown = sea.marked(view, OPEN), sea.marked(view, UNKNOWN)
        find_owed(self, view, options.sampling)
        for _, places in ipairs(afloat) do
          self.afloat = self.afloat + places.count
        end
        -- A place is likelier the less room it takes from the other ships.
        local room = 1 / (1 + options.crowding * (self.afloat - 1) / self.open:sum())
        local rooms = sea.map(1):add(self.unknown, room - 1)
        for i, places in ipairs(afloat) do
          local count = places.count
          local group =
            { places = places, berths = places.berths, size = places.size, count = count, hidden = count }
          local weights = group.berths:product(rooms)
          weights = options.bias and options.bias(group, weights) or weights
          self.groups[i], group.unfound = group, weights * (count / (weights:sum() + 1e-300))
        end
        if self.owed:sum() > 0 then
          explain_hits(self)
        end
        survey.map_chances(self)
        return self
      end

      return survey
      end

      modules["tactics.suspicion"] = function()
      -- Expects the enemy's fleet to follow a habit, in which its sunk ships are those laid so far.

      local habit = require("tactics.habit")
      local read_game = require("tactics.game")

      -- Where ships may touch, a sunk one's cells may never be told.
      local SUNK, STRUCK = { sunk = 1, mine = 1 }, { sunk = 1, mine = 1, hit = 1 }

      ---@class tactics.Suspicion
      ---@field habits tactics.Habit[] For no ship afloat but boats, for one, and so on; the last for more.
      ---@field stage? integer Which of them holds.
      ---@field laid? number How many cells the features have taken into account.
      ---@field features? sea.Map[]
      ---@field free? sea.Map
      ---@field factors? table<integer, sea.Map[]> By size: a place's gain for a cell on it, and beside.

      local suspicion = {}

      ---About e to the power of each score. `math.exp` would differ between machines.
      ---@param scores sea.Map
      ---@return sea.Map
      local function exp(scores)
        local factors = (scores / 16):add(1):at_least(0.5):at_most(1.5)
        for _ = 1, 4 do
          factors = factors * factors
        end
        return factors
      end

      ---Takes in the ships that have sunk since the last call.
      ---@param self tactics.Suspicion
      ---@param view sea.View
      function suspicion.update(self, view)
        local pieces = sea.marked(view, read_game(view).rules.touching == "any" and STRUCK or SUNK)
        if pieces:sum() ~= self.laid then
          self.features, self.free = habit.features(view, pieces)
          self.laid, self.factors, self.stage = pieces:sum(), {}, 1
          for _, size in ipairs(view.afloat) do
            self.stage = math.min(self.stage + (size > 1 and 1 or 0), #self.habits)
          end
        end
      end

      ---@param self tactics.Suspicion
      ---@param group tactics.Group
      ---@param weights sea.Weights Those of a uniform fleet.
      ---@return sea.Weights
      function suspicion.reweigh(self, group, weights)
        local factors = self.factors[group.size]
        if not factors then
          local on, beside = habit.score(self.habits[self.stage][habit.kind(group.size)], self.features)
          -- All its places have as many cells, so only the differences between cells count.
          factors = { exp(on - on:sum() / #on), exp(beside) }
          self.factors[group.size] = factors
        end
        return group.berths:product(factors[2], group.places:product(factors[1], weights))
      end

      return suspicion
      end

      modules["tactics.terms"] = function()
      -- What a shot at each cell is worth. The chance of a hit is only the first of these terms; the
      -- others say what the shot does for later ones.

      local TINY = 1e-12

      ---A survey, while a volley is being chosen from it.
      ---@class tactics.Scene : tactics.Survey
      ---@field ships tactics.Group[] The groups that are still sought, shortest first, boats aside.
      ---@field shortest tactics.Group Boats included.
      ---@field peak number The highest chance of finding a ship.
      ---@field beside? sea.Map That a cell is in the berth of a ship that the volley so far will find.
      ---@field spared? sea.Map
      ---@field free sea.Operand 0 on the sunk ships and their berths, and else 1.
      ---@field is_exact? boolean Its `odds` are.

      ---Each gives a value for every cell, or nothing where it does not apply.
      ---@type table<string, fun(scene: tactics.Scene): sea.Map?>
      local terms = {}

      ---The chance of finding a ship.
      function terms.chance(scene)
        return scene.chance
      end

      ---The chance of hitting a ship already found.
      function terms.wound(scene)
        return scene.wound
      end

      ---The chance of sinking it.
      function terms.sinks(scene)
        local map = sea.map()
        for _, group in ipairs(scene.groups[1].found and scene.groups or {}) do
          group.places:spread(group.found * (1 - group.places:sum(scene.open):above(1)), map)
        end
        return map
      end

      ---The chance that sinking it would have cleared this cell for nothing.
      function terms.spoils(scene)
        local map = sea.map()
        for _, group in ipairs(scene.groups[1].found and scene.groups or {}) do
          group.berths:spread(group.found, map)
        end
        return map
      end

      ---The same, for a ship that is found later.
      function terms.spared(scene)
        if not scene.spared then
          scene.spared = sea.map()
          for _, group in ipairs(scene.ships) do
            group.berths:spread(group.unfound, scene.spared)
          end
        end
        return scene.spared
      end

      ---The survey weighs ships one at a time, so it overrates cells in another's likely berth.
      function terms.overlap(scene)
        return scene.chance * terms.spared(scene)
      end

      ---The chance that an earlier shot of this volley makes this one needless.
      function terms.beside(scene)
        return scene.beside and scene.beside * scene.peak
      end

      ---The chance of finding the shortest ship, which is the one most likely to hold up the end.
      function terms.shortest(scene)
        return scene.shortest.chance
      end

      ---The water that the ship found here would clear, counting eight cells as 1.
      function terms.clears(scene)
        local map, eighths = sea.map(), scene.unknown / 8
        for _, group in ipairs(scene.groups) do
          group.places:spread(group.berths:sum(eighths) * group.unfound, map)
        end
        return map
      end

      ---The chance of finding a ship, by how promising the rest of its cells are.
      function terms.busy(scene)
        local map = sea.map()
        for _, group in ipairs(scene.ships) do
          local promise = group.places:sum(scene.chance / (scene.peak * group.size))
          group.places:spread(promise * group.unfound, map)
        end
        return map
      end

      ---The share of a cell's sides that are still open.
      function terms.open_sides(scene)
        return scene.open:around() * (scene.peak / 4)
      end

      ---The share that were missed. Shots that keep apart leave fewer gaps for a ship to lie in.
      function terms.missed_sides(scene)
        return (scene.free - scene.open):around() * (scene.peak / 4)
      end

      ---Plans a small set of shots that meets every place of one ship, and favours a cell by the places
      ---that only it would meet. A cell that others make needless drops out of the plan, which makes
      ---its neighbours needed; a few rounds of that settle into a tiling of the sea that is left.
      ---@param group? tactics.Group
      ---@return sea.Map?
      local function plan_for(group)
        if not group then
          return nil
        end
        local scale = group.size / (group.chance:max() + TINY)
        local skipped, needed = sea.map(1 - 1 / group.size), nil
        for _ = 1, 4 do
          needed = group.places:spread(group.places:product(skipped, group.unfound)) / skipped
          local need = needed * scale
          need = need * need
          skipped = (0.7 / (need * need):add(1)):add(skipped, 0.3):add(1e-4)
        end
        return needed
      end

      function terms.plan(scene)
        return plan_for(scene.ships[1])
      end

      function terms.next_plan(scene)
        return plan_for(scene.ships[2])
      end

      return terms
      end

      modules["tactics.fitted"] = function()
      -- The habits that `admiral` hides by, and expects. tools/fit-admiral writes this file.

      ---@type table<string, tactics.Habit>
      local own = {}
      ---@type table<string, tactics.Habit[]>
      local expected = {}

      own.boats = {
        { -0.61, 0.08, 0.11, -0.01, 0.01, 0.05, 0.01, 0.01, -0.1, -0.05 },
        { 0.14, -0.25, 0.26, -0.04, -0.24, -1.11, -0.89, -0.85, -0.82, 0 },
        { 0.78, 0.37, -0.23, -0.18, 0.24, -0.91, -0.79, -0.89, -0.56, 0 },
        { 0.21, 0.3, -0.13, -0.1, 0, -0.33, -0.32, -0.35, -0.24, 0 },
        {},
      }
      own.boats_mines = {
        { -0.61, 0.08, 0.11, -0.01, 0.01, 0.05, 0.01, 0.01, -0.1, -0.05 },
        { 0.14, -0.25, 0.26, -0.04, -0.24, -1.11, -0.89, -0.85, -0.82, 0 },
        { 0.78, 0.37, -0.23, -0.18, 0.24, -0.91, -0.79, -0.89, -0.56, 0 },
        { 0.21, 0.3, -0.13, -0.1, 0, -0.33, -0.32, -0.35, -0.24, 0 },
        {},
      }
      own.boats_salvo = {
        { -0.61, 0.08, 0.11, -0.01, 0.01, 0.05, 0.01, 0.01, -0.1, -0.05 },
        { 0.14, -0.25, 0.26, -0.04, -0.24, -1.11, -0.89, -0.85, -0.82, 0 },
        { 0.78, 0.37, -0.23, -0.18, 0.24, -0.91, -0.79, -0.89, -0.56, 0 },
        { 0.21, 0.3, -0.13, -0.1, 0, -0.33, -0.32, -0.35, -0.24, 0 },
        {},
      }
      own.apart = {
        {},
        { 0.28, -0.09, -0.09, -0.12, 0.01, -0.39, -0.08, -0.1, 0.09, 0 },
        { 0.52, -0.09, 0.04, 0.02, -0.18, -0.01, 0.12, -0.07, -0.11, 0 },
        { -0.01, -0.12, -0.06, -0.07, -0.49, -0.09, -0.07, -0.17, -0.19, 0 },
      }
      own.touching = {
        {},
        { 0.16, 0.03, -0.13, -0.02, -0.35, -0.57, -0.64, 0, 0, 0 },
        { 0.03, -0.54, -0.35, -0.08, -0.56, -1.56, -1.49, 0, 0, 0 },
        { 0.39, 0.55, -0.13, -0.17, 0.06, -0.57, -0.6, 0, 0, 0 },
        {},
      }
      expected.boats = {
        {
          { -0.56, -0.15, 0, 0.12, 0.05, -0.33, -0.05, -0.05, -0.02, -0.02 },
        },
        {
          { -0.71, -0.11, -0.01, 0.04, -0.03, -0.4, -0.17, -0.17, 0.15, 0.15 },
          { 0.11, 0, 0.59, -0.01, 0.73, -0.56, -0.42, -0.52, 0.11, -0.38 },
          { -0.01, -0.29, -0.3, -0.44, 0.55, -0.44, -0.25, -0.16, -0.18, -0.07 },
          { 1.55, -1.23, -0.85, 0.07, -0.05, -0.06, -0.04, -0.14, -0.63, -0.84 },
        },
      }
      expected.apart = {
        {},
        {
          {},
          { -0.18, -0.21, 0.02, 0.01, -0.48, -0.72, -0.35, 0.13, 0.05, 0 },
          { 0.27, -0.07, -0.04, -0.16, 0.03, -0.31, -0.14, 0.11, -0.23, 0 },
          { 1.34, 0.02, 0.25, 0.17, 0.56, -0.29, -0.19, -0.12, -0.07, 0 },
        },
      }
      expected.touching = {
        {},
        {
          {},
          { -0.09, 0.23, -0.62, -0.17, 0.15, 0.21, 0.21, 0, 0, 0 },
          { 0.5, 0.1, 0.12, 0.09, 0.11, 0.22, -0.15, 0, 0, 0 },
          { 0.25, 0.04, 0.26, -0.18, 0.34, -0.04, -0.06, 0, 0, 0 },
        },
      }

      return { own = own, expected = expected }
      end

      -- The script itself.

      local hiding = require("tactics.hiding")
      local memory = require("tactics.memory")
      local read_game = require("tactics.game")
      local seeking = require("tactics.seeking")
      local tuning = require("tactics.tuning")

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
        local game, expected = read_game(view), nil
        past, habit, expected = memory.read(view.memory), tuning.habits(game)
        local to_win = view.options.style ~= "fewest"
        seeker = to_win and seeking.new(tuning.to_win(game), expected)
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
          return hiding.draw(view, habit)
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
  b:
    name: density
    script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots where the ships afloat have the most ways to lie.

      -- Roughly how many ways another ship loses for each open cell that a place keeps empty.
      local CROWDING = 1.6
      -- A place that explains a hit counts this many times more, for each hit.
      local HITS = { hit = 1000, revealed = 1000 }
      -- How much of a place's weight is left once the volley has a shot at it.
      local COVERED = 0.5
      local SAMPLING = 500000

      local OPEN, FOUND = { unknown = 1, revealed = 1 }, { hit = 1, revealed = 1 }
      local STRUCK = { hit = 0, revealed = 0, shot = 0 }

      ---@type sea.Rules, boolean
      local rules, sampled
      ---@type sea.Map?, sea.Map? What a place gains from each cell; and the hits that have a gain.
      local gains, weighed

      ---With no sinkings told, a ship that is used up by some hits cannot explain others. So each hit's
      ---gain is nudged, at every move, towards that which gives the hit exactly one vote.
      ---@param view sea.View
      ---@return sea.Map
      local function share_out_hits(view)
        local found, votes = sea.marked(view, FOUND), nil
        gains, weighed = (gains or sea.map(1)):add(found - (weighed or 0), 3), found
        gains = gains:at_least(1e-6):at_most(1e6)
        for _ = 1, 2 do
          votes = sea.votes(view, CROWDING, gains)
          gains = gains * (2 / ((votes - 1) * found + 2))
        end
        return votes
      end

      ---@param view sea.View
      ---@return sea.Map
      local function count_votes(view)
        if not rules then
          rules = view.rules
          -- Totals tie the ships to each other, unless each is named, and keeps no water clear.
          local named = rules.tells == "hits" and #sea.places(view) == #rules.fleet
          sampled = rules.totals and not (named and rules.touching == "any")
        end
        if sampled then
          local layouts, total = sea.odds(view, 0, SAMPLING)
          if total > 0 then
            return sea.map(layouts) / total
          end
        end
        if rules.tells == "nothing" then
          return share_out_hits(view)
        end
        return sea.votes(view, CROWDING, nil, sea.marked(view, HITS, 1))
      end

      ---@param view sea.View
      ---@return sea.Cell[]
      local function fire(view)
        local votes, open, volley = count_votes(view), sea.marked(view, OPEN), {}
        local shots, boosts, others = view.shots, nil, nil
        for shot = 1, shots do
          -- The search starts anywhere, so that ties do not always fall one way.
          local _, best = votes:max(open, math.random(#open))
          volley[shot] = best
          -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
          if shot < shots then
            boosts = boosts or sea.marked(view, STRUCK, 1)
            others = others or votes - sea.votes(view, CROWDING, gains, boosts)
            open[best], boosts[best] = 0, boosts[best] * COVERED
            votes = others + sea.votes(view, CROWDING, gains, boosts)
          end
        end
        return volley
      end

      ---@type sea.Opponent
      return { fire = fire }
events:
  - a places A8-E8 E2-H2 A4-A6 C5-E5 C1-C2
  - b places A8-E8 E6-H6 A3-C3 A6-C6 F3-G3
  - a fires H6 hit
  - b fires A5 hit
  - a fires H7 miss
  - b fires A4 hit
  - a fires H5 miss
  - b fires A3 miss
  - a fires G6 hit
  - b fires A6 sunk
  - a fires F6 hit
  - b fires D8 hit
  - a fires E6 sunk
  - b fires E8 hit
  - a fires F2 miss
  - b fires C8 hit
  - a fires D8 hit
  - b fires B8 hit
  - a fires E8 hit
  - b fires A8 sunk
  - a fires F8 miss
  - b fires E4 miss
  - a fires C8 hit
  - b fires F3 miss
  - a fires B8 hit
  - b fires H5 miss
  - a fires A8 sunk
  - b fires G6 miss
  - a fires A3 hit
  - b fires D1 miss
  - a fires A4 miss
  - b fires C2 hit
  - a fires A2 miss
  - b fires D2 miss
  - a fires B3 hit
  - b fires C3 miss
  - a fires C3 sunk
  - b fires B2 miss
  - a fires B1 miss
  - b fires C1 sunk
  - a fires D1 miss
  - b fires G2 hit
  - a fires F4 miss
  - b fires G3 miss
  - a fires G3 hit
  - b fires F2 hit
  - a fires G2 miss
  - b fires E2 hit
  - a fires F3 sunk
  - b fires H2 sunk
  - a fires G1 miss
  - b fires D5 hit
  - a fires B6 hit
  - b fires E5 hit
  - a fires A6 hit
  - b fires C5 sunk
result: b wins
digest: bc0497b1ecd5cd2f8edf0712bd82fd62ed07dc333866fbb0d82d3f4ac0a233f2
---
seabattle: 3
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 8x8
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "16206607227208881168"
match: {id: "3-d8dd1f14bc74f619-series-2", game: 2}
players:
  a: {name: density, script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: admiral, script: bb7a17ba09545d98565e749a2f9e9c9daef4f13a3ea446363673cd2f5a36e047, api: 3, budget: {instructions: 200000000, memory: 67108864}, memory: "aaaaaaaaaaaaaaaazzzaazzaaaaaaaaaaaaaaaaazzzazzzzaaaaaaaazzzzzaaa zzhfzzzzzhfgjihjbzgzzeizazzzezzzazkjkzzebzzzzzfzzzzzzzzzddccczzz"}
events:
  - a places B1-F1 A5-A8 D3-F3 H5-H7 D5-E5
  - b places A1-E1 E8-H8 C3-E3 A7-C7 G1-H1
  - a fires D8 miss
  - b fires C3 miss
  - a fires D1 hit
  - b fires A3 miss
  - a fires E1 hit
  - b fires E8 miss
  - a fires F1 miss
  - b fires G1 miss
  - a fires C1 hit
  - b fires D1 hit
  - a fires B1 hit
  - b fires E1 hit
  - a fires A1 sunk
  - b fires C1 hit
  - a fires E6 miss
  - b fires B1 hit
  - a fires F5 miss
  - b fires A1 miss
  - a fires G3 miss
  - b fires F1 sunk
  - a fires H4 miss
  - b fires H1 miss
  - a fires A5 miss
  - b fires A5 hit
  - a fires D4 miss
  - b fires A6 hit
  - a fires C3 hit
  - b fires A7 hit
  - a fires D3 hit
  - b fires A8 sunk
  - a fires B3 miss
  - b fires G6 miss
  - a fires E3 sunk
  - b fires H7 hit
  - a fires C7 hit
  - b fires H6 hit
  - a fires D7 miss
  - b fires H8 miss
  - a fires C6 miss
  - b fires H5 sunk
  - a fires B7 hit
  - b fires D5 hit
  - a fires A7 sunk
  - b fires D4 miss
  - a fires G7 miss
  - b fires E5 sunk
  - a fires H8 hit
  - b fires F3 hit
  - a fires G8 hit
  - b fires G3 miss
  - a fires E8 hit
  - b fires E3 hit
  - a fires F8 sunk
  - b fires D3 sunk
result: b wins
digest: b7cd55d4c0d2aa696a330e0a1158a7cee82694962ae7a83fdb06a9fdf904255a
---
seabattle: 3
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 8x8
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "12982755898157165601"
match: {id: "3-d8dd1f14bc74f619-series-2", game: 3}
players:
  a: {name: admiral, script: bb7a17ba09545d98565e749a2f9e9c9daef4f13a3ea446363673cd2f5a36e047, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: density, script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places C8-G8 C3-C6 F1-H1 A6-A8 A3-A4
  - b places A3-A7 C5-C8 C1-E1 F4-H4 G1-G2
  - a fires A4 hit
  - b fires D8 hit
  - a fires A3 hit
  - b fires E8 hit
  - a fires A2 miss
  - b fires C8 hit
  - a fires A5 hit
  - b fires B8 miss
  - a fires A6 hit
  - b fires F8 hit
  - a fires A7 sunk
  - b fires G8 sunk
  - a fires H5 miss
  - b fires A6 hit
  - a fires C1 hit
  - b fires A5 miss
  - a fires B1 miss
  - b fires B6 miss
  - a fires D1 hit
  - b fires A7 hit
  - a fires E1 sunk
  - b fires A8 sunk
  - a fires H8 miss
  - b fires C4 hit
  - a fires E8 miss
  - b fires C3 hit
  - a fires H3 miss
  - b fires C5 hit
  - a fires G1 hit
  - b fires C6 sunk
  - a fires G2 sunk
  - b fires F3 miss
  - a fires C6 hit
  - b fires G4 miss
  - a fires C5 hit
  - b fires E1 miss
  - a fires C7 hit
  - b fires G2 miss
  - a fires C8 sunk
  - b fires H3 miss
  - a fires E4 miss
  - b fires E4 miss
  - a fires G7 miss
  - b fires F5 miss
  - a fires F6 miss
  - b fires A3 hit
  - a fires G4 hit
  - b fires A2 miss
  - a fires F4 hit
  - b fires A4 sunk
  - a fires H4 sunk
result: a wins
digest: a0dfd9bad709d021772aa7a1d5719fcbfd21e5e3c49f927e05f01905f7d0b6f8
---
seabattle: 3
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 8x8
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "4837523037961216526"
match: {id: "3-d8dd1f14bc74f619-series-2", game: 4}
players:
  a: {name: density, script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: admiral, script: bb7a17ba09545d98565e749a2f9e9c9daef4f13a3ea446363673cd2f5a36e047, api: 3, budget: {instructions: 200000000, memory: 67108864}, memory: "aazzzazaaaaaaazazaaaaaaazaaaazzzzazaaaaazazaaaaazazaaaaaaazaaaaa zzzzhzzzjzzzzzhzjzfzzgzhjzezizgzdzfzzizzcdfzzzzzezzzzzzzebbaaccz"}
events:
  - a places A8-E8 E2-E5 G2-G4 B3-B5 G7-G8
  - b places H1-H5 A1-A4 E1-E3 F5-F7 A7-B7
  - a fires A5 miss
  - b fires C8 hit
  - a fires H4 hit
  - b fires C7 miss
  - a fires H5 hit
  - b fires D8 hit
  - a fires H3 hit
  - b fires E8 hit
  - a fires H2 hit
  - b fires F8 miss
  - a fires H1 sunk
  - b fires B8 hit
  - a fires C4 miss
  - b fires A8 sunk
  - a fires D3 miss
  - b fires C2 miss
  - a fires D8 miss
  - b fires A4 miss
  - a fires F7 hit
  - b fires E6 miss
  - a fires E7 miss
  - b fires D1 miss
  - a fires F6 hit
  - b fires H5 miss
  - a fires F5 sunk
  - b fires H1 miss
  - a fires B6 miss
  - b fires B6 miss
  - a fires C1 miss
  - b fires G4 hit
  - a fires B2 miss
  - b fires F4 miss
  - a fires C7 miss
  - b fires G3 hit
  - a fires A3 hit
  - b fires G2 sunk
  - a fires A2 hit
  - b fires E3 hit
  - a fires A1 hit
  - b fires E2 hit
  - a fires A4 sunk
  - b fires E4 hit
  - a fires E2 hit
  - b fires E1 miss
  - a fires D2 miss
  - b fires E5 sunk
  - a fires E1 hit
  - b fires B1 miss
  - a fires E3 sunk
  - b fires G7 hit
  - a fires D6 miss
  - b fires G6 miss
  - a fires A7 hit
  - b fires H7 miss
  - a fires A6 miss
  - b fires G8 sunk
  - a fires B7 sunk
result: a wins
digest: 19a40c0e30aa5eb4357ab87cb4d1f3fdf0dd103ca38c4bf5e1af4e7f18d621f8
