---
seabattle: 2
variant:
  name: Russian bent ships
  description: Morskoj boj with ships that may bend.
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: 3
  shoot_again: true
  mines: {count: 2, effect: reveal}
  bent: true
  totals: true
seed: "2869937820884922560"
match: {id: "7-ff0904faf983d9ed", game: 1}
players:
  a:
    name: admiral
    script: b4b51e0df10212d40305eb7e703e23a69dbd49e4876e479c3b891673cd645bf6
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- The strongest: plays to win against an enemy who knows its ways, and learns that enemy's.

      local modules, loaded = {}, {}
      local function require(name)
        loaded[name] = loaded[name] or modules[name]()
        return loaded[name]
      end

      modules["tactics.hiding"] = function()
      -- Draws a fleet by a habit, and chooses what to give away.

      local habit = require("tactics.habit")

      local hiding = {}

      ---Draws the ships one by one, longest first. Mines go anywhere.
      ---@param view sea.View Of the empty grid.
      ---@param kept tactics.Habit
      ---@return sea.Ship[]? ships nil if the ships drawn first left no room for the rest
      ---@return sea.Cell[]? mines
      function hiding.draw(view, kept)
        local by_zone, by_berth = habit.factors(kept, view.rules)
        local untaken, ships = sea.map(1), {}
        for _, places in ipairs((sea.places(view))) do
          for _ = 1, places.count do
            local drawn = places:product(untaken, by_zone(places, by_berth(places, untaken))):draw()
            if not drawn then
              return nil
            end
            ships[#ships + 1] = table.concat(places[drawn], "+")
            untaken = (untaken - sea.map(places[drawn]) - sea.map(places.berths[drawn])):at_least(0)
          end
        end
        -- Ships of different shapes may share a label, and then one shape may have been drawn too often.
        local legal, fleet, mines = pcall(sea.random_fleet, { ships = ships })
        if legal then
          return fleet, mines
        end
      end

      ---Gives away a ship that the enemy has found already, or else the one it would find soonest.
      ---@param view sea.View
      ---@return sea.Cell?
      function hiding.reveal(view)
        local longest
        for _, ship in ipairs(view.own_ships) do -- longest first
          local secret, found = nil, false
          for _, cell in ipairs(sea.cells(ship)) do
            if view.own[cell] == "unknown" then
              secret = cell
            else
              found = true
            end
          end
          if secret and found then
            return secret
          end
          longest = longest or secret
        end
        return longest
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
        ships:add(sea.map(view.enemy_ships or {}))
        for _, event in ipairs(view.history) do
          for _, shot in ipairs(event.by == "enemy" and event.shots or {}) do
            lateness[shot.cell], shots = shots / #lateness, shots + 1
          end
        end
        local lines = { spell(ships:at_most(1)) .. " " .. spell(lateness) }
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
      end

      modules["tactics.seeking"] = function()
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
      end

      modules["tactics.suspicion"] = function()
      -- Weighs places by the habit that a clever enemy would have. Its zones always count, so that none
      -- hides a ship better than another. Its berths count the more, the better the sunk ships fit them.

      local habit = require("tactics.habit")

      -- The most that one ship can change the odds, either way.
      local MOST_TELLING = 5
      local SUNK = { sunk = 1 }

      ---@class tactics.Suspicion
      ---@field odds number That the enemy minds its berths.
      ---@field by_zone tactics.ByZone
      ---@field by_berth tactics.ByBerth
      ---@field touching string
      ---@field untaken sea.Map
      ---@field sunk integer How many sunk ships have been taken into account.
      ---@field latest table<integer, { places: sea.Places, gains: sea.Weights }> By size.

      local suspicion = {}

      ---@param expected tactics.Habit
      ---@param odds number
      ---@param rules sea.Rules
      ---@return tactics.Suspicion
      function suspicion.new(expected, odds, rules)
        local by_zone, by_berth = habit.factors(expected, rules)
        return {
          odds = odds,
          by_zone = by_zone,
          by_berth = by_berth,
          touching = rules.touching,
          untaken = sea.map(1),
          sunk = 0,
          latest = {},
        }
      end

      ---Takes in the ships that have sunk since the last call.
      ---@param self tactics.Suspicion
      ---@param view sea.View
      function suspicion.update(self, view)
        local sunk = view.sunk
        for i = self.sunk + 1, #sunk do
          local latest = self.latest[#sunk[i]]
          local place = latest and latest.places:sum(sea.map(sunk[i])):above(#sunk[i] - 1)
          if place and place:sum() > 0 then
            local gain = latest.gains:sum(place)
            self.odds = self.odds * math.max(math.min(gain, MOST_TELLING), 1 / MOST_TELLING)
          end
          self.untaken = 1 - sea.marked(view, SUNK):around(self.touching == "none"):above(0)
        end
        self.sunk = #sunk
      end

      ---@param self tactics.Suspicion
      ---@param group tactics.Group
      ---@param weights sea.Weights Those of a uniform fleet.
      ---@return sea.Weights
      function suspicion.reweigh(self, group, weights)
        weights = self.by_zone(group.places, weights)
        if self.touching == "any" then
          return weights
        end
        local factors = self.by_berth(group.places, self.untaken)
        local gains = factors * (weights:sum() / (weights:sum(factors) + 1e-300))
        local chance = self.odds / (1 + self.odds)
        self.latest[group.size] = { places = group.places, gains = gains }
        return weights * (gains * chance):add(1 - chance)
      end

      return suspicion
      end

      modules["tactics.tuning"] = function()
      -- The numbers that `admiral` plays by. tools/fit-admiral writes this file.

      ---A game draws one hider and one seeker. The other fields are those of tactics.Seeker.
      ---@class tactics.Mix
      ---@field covered number
      ---@field probed number
      ---@field jitter number The most that a cell is favoured at random, in units of the best chance.
      ---@field odds number That the enemy minds its berths, before any ship is sunk.
      ---@field hiders tactics.Habit[]
      ---@field seekers tactics.Habit[] What the enemy is expected to do.

      ---@type { rows: table<string, number[]>, mixes: table<string, tactics.Mix> }
      return {
        rows = {
          boats_wounded = { 74, 130, 108, 94, -23, -43, -62, 0, 35, 34, 0, 0, 0, 0, 0 },
          boats_alone = { 124, 0, 0, 0, 23, 0, 0, 0, 0, -4, 0, 0, 0, 0, 0 },
          boats_few = { 38, 0, 0, 101, 92, 11, 0, -143, 54, -21, 0, 0, 0, 0, 0 },
          boats_many = { 94, 0, 0, -60, 72, -70, 0, -103, 167, 15, 0, 0, 0, 0, 0 },
          apart_wounded = { 28, 135, 150, 0, 105, -75, -47, 0, 20, 35, 13, -15, 15, 55, 0 },
          apart_one = { 82, 0, 0, 0, 0, 0, 0, 0, 43, 21, 10, 0, 68, 0, 0 },
          apart_two = { 48, 0, 0, 48, 16, -18, 0, 0, 17, 36, 30, 7, 85, 15, 0 },
          apart_many = { 80, 0, 0, 15, -8, -27, 0, 0, 24, 68, 18, 0, 30, 25, 0 },
          touching_wounded = { 161, 111, 37, 62, 0, 0, 0, 0, 58, 73, 39, -31, 45, 112, 0 },
          touching_one = { 144, 0, 0, 0, 0, 0, 0, 0, -7, 26, 6, 0, 40, 0, 0 },
          touching_two = { 61, 0, 0, 59, 0, 0, 0, 0, 0, 40, 10, 0, 65, 15, 0 },
          touching_many = { 122, 0, 0, 8, 0, 0, 0, 0, -22, 66, 30, 12, 70, 18, 0 },
          boats_salvo = { 122, 163, 62, -2, 30, -28, -51, -67, 26, -25, 0, 0, 0, 0, -60 },
          salvo = { 100, 100, 40, 10, 0, -20, -30, 0, 20, 30, 15, 0, 30, 0, -50 },
          totals = { 93, 136, 43, 17, 0, 0, 0, 0, 0, -20, -2, 0, 29, 0, 0 },
          blind = { 100, 105, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 },
        },
        mixes = {
          boats = {
            covered = 0.6,
            probed = 0.8,
            jitter = 2,
            odds = 0.757,
            hiders = {
              {
                long = { 1.2, 1, 1, 1, 1, 0.25 },
                short = { 0.85, 1, 1, 1, 1, 1.14 },
              },
              {
                long = { 1.2, 1, 1, 1, 1, 0.18 },
                short = { 0.85, 1, 1, 1, 1, 1.12 },
              },
              {
                long = { 1.2, 1, 1, 1, 1, 0.12 },
                short = { 0.85, 1, 1, 1, 1, 1.1 },
              },
            },
            seekers = {
              {
                long = { 1.09, 1.04, 1.03, 1.08, 1.07, 0.62 },
                short = { 0.502, 1.17, 0.972, 0.962, 0.94, 0.993 },
              },
              {
                long = { 1.08, 0.993, 1.04, 1.12, 1.07, 0.68 },
                short = { 0.492, 1.16, 0.978, 0.981, 0.973, 1 },
              },
            },
          },
          apart = {
            covered = 0.6,
            probed = 0.8,
            jitter = 0.3,
            odds = 1,
            hiders = {
              {
                long = { 1.2, 1.2, 1.2, 1, 1, 0.8 },
                short = { 1.2, 1.2, 1.2, 1, 1, 1 },
              },
            },
            seekers = {
              {
                long = { 1.2, 1.2, 1.2, 1, 1, 0.9 },
                short = { 1.2, 1.2, 1.2, 1, 1, 1 },
              },
            },
          },
          touching = {
            covered = 0.6,
            probed = 0.8,
            jitter = 0.3,
            odds = 1.17,
            hiders = {
              {
                long = { 2.3, 1.9, 1.5, 1.4, 1.1, 1 },
                short = { 2.2, 1.8, 1.4, 1, 1, 1 },
              },
            },
            seekers = {
              {
                long = { 1.49, 1.36, 1.21, 1.06, 1.04, 1 },
                short = { 1.51, 1.26, 1.05, 1, 0.981, 1 },
              },
              {
                long = { 1.49, 1.34, 1.17, 1.13, 1.04, 1 },
                short = { 1.59, 1.2, 0.981, 0.962, 1.01, 1 },
              },
              {
                long = { 1.55, 1.3, 1.13, 1.2, 1.03, 1 },
                short = { 1.54, 1.11, 0.977, 0.964, 1.01, 1 },
              },
            },
          },
          blind = {
            covered = 0.6,
            probed = 0.8,
            jitter = 0.2,
            odds = 0.953,
            hiders = {
              {
                long = { 1.12, 0.748, 0.791, 0.784, 0.734, 0.8 },
                short = { 0.85, 0.762, 0.691, 0.766, 0.724, 1.7 },
              },
            },
            seekers = {
              {
                long = { 1, 0.95, 0.95, 0.95, 0.95, 1 },
                short = { 1, 0.95, 0.9, 0.95, 0.9, 1.05 },
              },
            },
          },
          boats_salvo = {
            covered = 0.83,
            probed = 1.18,
            jitter = 0.8,
            odds = 1.05,
            hiders = {
              {
                long = { 0.76, 0.807, 0.507, 0.892, 0.841, 1.34 },
                short = { 1.02, 0.679, 0.819, 1.04, 0.956, 1.2 },
              },
              {
                long = { 0.709, 0.79, 0.492, 0.884, 0.829, 1.33 },
                short = { 0.977, 0.713, 0.794, 0.96, 0.922, 1.25 },
              },
              {
                long = { 0.75, 0.8, 0.5, 0.9, 0.85, 1.3 },
                short = { 1.1, 0.9, 0.7, 1, 1, 1.2 },
              },
            },
            seekers = {
              {
                long = { 0.766, 0.776, 0.79, 0.996, 0.967, 1.09 },
                short = { 0.785, 0.755, 0.749, 0.969, 0.97, 1.11 },
              },
              {
                long = { 0.72, 0.75, 0.79, 0.98, 0.967, 1.09 },
                short = { 0.777, 0.756, 0.737, 0.943, 0.955, 1.14 },
              },
            },
          },
          salvo = {
            covered = 0.7,
            probed = 1,
            jitter = 0.3,
            odds = 1,
            hiders = {
              {
                long = { 1, 1, 1, 1, 1, 1 },
                short = { 1, 1, 1, 1, 1, 1 },
              },
            },
            seekers = {
              {
                long = { 1, 1, 1, 1, 1, 1 },
                short = { 1, 1, 1, 1, 1, 1 },
              },
            },
          },
          totals = {
            covered = 0.855,
            probed = 1.16,
            jitter = 0.3,
            odds = 1.01,
            hiders = {
              {
                long = { 2.45, 2.52, 1.37, 1.28, 1.27, 1 },
                short = { 2.21, 2.44, 1.51, 1.1, 1.14, 1 },
              },
              {
                long = { 2.82, 2.87, 1.31, 1.46, 1.28, 1 },
                short = { 2.14, 2.75, 1.35, 1.15, 1.16, 1 },
              },
            },
            seekers = {
              {
                long = { 1.56, 1.54, 1.11, 1.07, 1.09, 1 },
                short = { 1.45, 1.49, 1.15, 1.04, 1.08, 1 },
              },
              {
                long = { 1.68, 1.69, 1.05, 1.15, 1.11, 1 },
                short = { 1.44, 1.6, 1.11, 1.07, 1.1, 1 },
              },
            },
          },
        },
      }
      end

      modules["tactics.habit"] = function()
      -- A habit of placing ships, as a factor for each place. Hiding follows one; seeking expects one.

      ---What a place gains for each of its cells on a corner, beside one on the rim, elsewhere on the
      ---rim, on a corner of the second ring, and elsewhere on that ring; then for each cell of its berth
      ---that is not yet in another ship's.
      ---@alias tactics.Liking number[]

      ---@class tactics.Habit
      ---@field short tactics.Liking For the smallest ships of the fleet.
      ---@field long tactics.Liking For the others.

      local habit = {}

      local BERTH = 6

      ---@type sea.Map[]?
      local zones

      ---@return sea.Map[] # 1 on the cells of each part of the grid that a liking names
      local function find_zones()
        local sides = sea.map(1):around()
        local rim, corner = 1 - sides:above(3), 1 - sides:above(2)
        local beside = corner:around():above(0) * (rim - corner)
        local ring = rim:around() * (1 - rim)
        return { corner, beside, rim - corner - beside, ring:above(1), ring:above(0) - ring:above(1) }
      end

      ---@param liking tactics.Liking
      ---@return sea.Map
      local function map_liking(liking)
        zones = zones or find_zones()
        local map = sea.map(1)
        for i, zone in ipairs(zones) do
          map:add(zone, liking[i] - 1)
        end
        return map
      end

      ---@alias tactics.ByZone fun(places: sea.Places, weights?: sea.Weights): sea.Weights
      ---@alias tactics.ByBerth fun(places: sea.Places, untaken: sea.Map): sea.Weights

      ---@param kept tactics.Habit
      ---@param rules sea.Rules
      ---@return tactics.ByZone # multiplies the places' weights by what their cells gain
      ---@return tactics.ByBerth # what their berths gain, where `untaken` is 0 in other ships' berths
      function habit.factors(kept, rules)
        local smallest = rules.fleet[#rules.fleet]
        local short, long = map_liking(kept.short), map_liking(kept.long)
        return function(places, weights)
          return places:product(places.size == smallest and short or long, weights)
        end, function(places, untaken)
          local liking = places.size == smallest and kept.short or kept.long
          return places.berths:product(sea.map(1):add(untaken, liking[BERTH] - 1))
        end
      end

      return habit
      end

      modules["tactics.endgame"] = function()
      -- Searches for the order of shots that sinks the last ship with the fewest misses.
      --
      -- A set of its places is an integer, with a bit for each.

      -- The most promising shots that are tried in each position.
      local BREADTH = 3

      ---@class tactics.Search
      ---@field covers integer[] For each cell that matters, the places on it.
      ---@field chances table<integer, number> Of each set that has been needed.
      ---@field misses table<integer, number> Likewise: the fewest to expect, times the set's chance.

      ---@param search tactics.Search
      ---@param set integer
      ---@return number
      local function chance_of(search, set)
        local chance = search.chances[set]
        if not chance then
          local lowest = set & -set
          chance = search.chances[lowest] + chance_of(search, set ~ lowest)
          search.chances[set] = chance
        end
        return chance
      end

      local fewest_misses

      ---The misses to expect after a shot that hits the places in `struck`, that shot included.
      ---@param search tactics.Search
      ---@param set integer
      ---@param struck integer
      ---@return number
      local function misses_after(search, set, struck)
        local missed = set ~ struck
        return chance_of(search, missed) + fewest_misses(search, missed) + fewest_misses(search, struck)
      end

      ---@param search tactics.Search
      ---@param set integer
      ---@return number
      function fewest_misses(search, set)
        local fewest = set & (set - 1) == 0 and 0 or search.misses[set]
        if fewest then
          return fewest
        end
        local best, chances = {}, {}
        for _, cover in ipairs(search.covers) do
          local struck = cover & set
          if struck ~= 0 and struck ~= set and not chances[struck] then
            local chance, at = chance_of(search, struck), math.min(#best, BREADTH) + 1
            while at > 1 and chances[best[at - 1]] < chance do
              best[at], at = best[at - 1], at - 1
            end
            best[at], chances[struck] = struck, chance
          end
        end
        fewest = math.huge
        for i = 1, math.min(#best, BREADTH) do
          fewest = math.min(fewest, misses_after(search, set, best[i]))
        end
        search.misses[set] = fewest
        return fewest
      end

      ---For each cell, the misses to expect if the next shot goes there.
      ---@param places sea.Places At most 62.
      ---@param weights sea.Weights
      ---@param open sea.Map 1 on the cells that are not yet shot.
      ---@return sea.Map # huge where no place lies
      return function(places, weights, open)
        local search, covers, cells = { covers = {}, chances = { [0] = 0 }, misses = {} }, {}, {}
        local all, total = (1 << #places) - 1, weights:sum()
        for i = 1, #places do
          search.chances[1 << i - 1] = weights[i] / total
          for _, cell in ipairs(places[i]) do
            cells[#cells + 1] = open[cell] > 0 and not covers[cell] and cell or nil
            covers[cell] = (covers[cell] or 0) | 1 << i - 1
          end
        end
        for i, cell in ipairs(cells) do
          search.covers[i] = covers[cell]
        end
        local misses = sea.map(1e9)
        for _, cell in ipairs(cells) do
          misses[cell] = misses_after(search, all, covers[cell])
        end
        return misses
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

      ---Splits a group's places into those of found ships and the rest.
      ---@param group tactics.Group
      ---@param weights sea.Weights
      ---@param boost? sea.Map What a place gains from each cell. nil if no ship is found.
      ---@param floor number Stands in for the places that are left when there are none.
      local function weigh(group, weights, boost, floor)
        local gain = boost and group.places:product(boost)
        local found = gain and weights * gain:above(1)
        weights = found and weights - found or weights
        local total = weights:sum() + floor
        group.unfound = weights / total
        group.found = found and found * gain * (group.count / total)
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
        for i, places in ipairs(afloat) do
          local count = places.count
          self.afloat = self.afloat + count
          self.groups[i] =
            { places = places, berths = places.berths, size = places.size, count = count, hidden = count }
        end

        -- A place is likelier the less room it takes from the other ships.
        local room = 1 / (1 + options.crowding * (self.afloat - 1) / self.open:sum())
        local rooms = sea.map(1):add(self.unknown, room - 1)
        local boost = self.owed:sum() > 0 and sea.map(1):add(self.owed:above(0), SAME_SHIP - 1) or nil
        local floor = room * room * room * room * room
        for _, group in ipairs(self.groups) do
          local weights = group.berths:product(rooms)
          weights = options.bias and options.bias(group, weights) or weights
          weigh(group, weights, boost, floor * floor / 100)
        end
        if boost then
          share_out_hits(self)
          if self.game.blind then
            share_out_ships(self)
          end
        end
        for _, group in ipairs(self.groups) do
          group.hidden = math.max(group.count - (group.found and group.found:sum() or 0), 0)
          group.unfound = group.unfound * group.hidden
        end
        survey.map_chances(self)
        return self
      end

      return survey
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
      ---@field beside sea.Map That a cell is in the berth of a ship that the volley so far will find.
      ---@field spared? sea.Map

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

      ---Sums over the places of the ships already found.
      ---@param scene tactics.Scene
      ---@param spread fun(group: tactics.Group, map: sea.Map)
      ---@return sea.Map
      local function over_found(scene, spread)
        local map = sea.map()
        for _, group in ipairs(scene.groups) do
          if group.found then
            spread(group, map)
          end
        end
        return map
      end

      ---The chance of sinking it.
      function terms.sinks(scene)
        return over_found(scene, function(group, map)
          group.places:spread(group.found * (1 - group.places:sum(scene.unknown):above(1)), map)
        end)
      end

      ---The chance that sinking it would have cleared this cell for nothing.
      function terms.spoils(scene)
        return over_found(scene, function(group, map)
          group.berths:spread(group.found, map)
        end)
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
        return scene.beside * scene.peak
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

      ---@type table<integer, sea.Map[]>
      local lattices = {}

      ---Every way to take each nth diagonal, rising or falling.
      ---@param n integer
      ---@param rules sea.Rules
      ---@return sea.Map[]
      local function lattices_of(n, rules)
        if not lattices[n] then
          local maps = {}
          for i = 1, 2 * n do
            maps[i] = sea.map()
          end
          for y = 1, rules.height do
            for x = 1, rules.width do
              local item = (y - 1) * rules.width + x
              maps[(x + y) % n + 1][item], maps[(x - y) % n + n + 1][item] = 1, 1
            end
          end
          lattices[n] = maps
        end
        return lattices[n]
      end

      ---Shots on every nth diagonal must find a straight ship of length n, and on every other any ship.
      ---Favours the sets of diagonals that have the fewest shots left to make.
      ---@param scene tactics.Scene
      ---@param group? tactics.Group
      ---@return sea.Map?
      local function favour_lattices(scene, group)
        if not group then
          return nil
        end
        local maps = lattices_of(scene.game.straight and group.size or 2, scene.game.rules)
        local live, left, favoured, total = group.chance:above(0) * scene.open, {}, sea.map(), 0
        for i, map in ipairs(maps) do
          left[i] = live:sum(map)
        end
        local fewest = math.min(table.unpack(left))
        for i, map in ipairs(maps) do
          local favour = 1.0 -- multiplied out, since `^` differs between machines
          for _ = 1, left[i] - fewest do
            favour = favour * 0.45
          end
          favoured, total = favoured:add(map, favour), total + favour
        end
        return scene.chance * favoured / total
      end

      function terms.lattice(scene)
        return favour_lattices(scene, scene.ships[1])
      end

      function terms.long_lattice(scene)
        return favour_lattices(scene, scene.ships[2] and scene.ships[#scene.ships])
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

      -- The script itself.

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
  b:
    name: density
    script: a36764b2f2ad9e3224d70381512e4a6d3a51cdbce709523c5300f3caaffca011
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots where the ships afloat have the most ways to lie.

      local modules, loaded = {}, {}
      local function require(name)
        loaded[name] = loaded[name] or modules[name]()
        return loaded[name]
      end

      modules["tactics.game"] = function()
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

      ---Splits a group's places into those of found ships and the rest.
      ---@param group tactics.Group
      ---@param weights sea.Weights
      ---@param boost? sea.Map What a place gains from each cell. nil if no ship is found.
      ---@param floor number Stands in for the places that are left when there are none.
      local function weigh(group, weights, boost, floor)
        local gain = boost and group.places:product(boost)
        local found = gain and weights * gain:above(1)
        weights = found and weights - found or weights
        local total = weights:sum() + floor
        group.unfound = weights / total
        group.found = found and found * gain * (group.count / total)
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
        for i, places in ipairs(afloat) do
          local count = places.count
          self.afloat = self.afloat + count
          self.groups[i] =
            { places = places, berths = places.berths, size = places.size, count = count, hidden = count }
        end

        -- A place is likelier the less room it takes from the other ships.
        local room = 1 / (1 + options.crowding * (self.afloat - 1) / self.open:sum())
        local rooms = sea.map(1):add(self.unknown, room - 1)
        local boost = self.owed:sum() > 0 and sea.map(1):add(self.owed:above(0), SAME_SHIP - 1) or nil
        local floor = room * room * room * room * room
        for _, group in ipairs(self.groups) do
          local weights = group.berths:product(rooms)
          weights = options.bias and options.bias(group, weights) or weights
          weigh(group, weights, boost, floor * floor / 100)
        end
        if boost then
          share_out_hits(self)
          if self.game.blind then
            share_out_ships(self)
          end
        end
        for _, group in ipairs(self.groups) do
          group.hidden = math.max(group.count - (group.found and group.found:sum() or 0), 0)
          group.unfound = group.unfound * group.hidden
        end
        survey.map_chances(self)
        return self
      end

      return survey
      end

      -- The script itself.

      local read_game = require("tactics.game")
      local survey = require("tactics.survey")

      -- A place that explains a hit counts this many times more, for each hit.
      local HITS = { hit = 1000, revealed = 1000 }
      -- Roughly how many ways another ship loses for each open cell that a place keeps empty.
      local CROWDING = 1.6
      -- How much of a place's weight is left once the volley has a shot at it.
      local COVERED = 0.5
      local SAMPLING = 500000

      local OPEN = { unknown = 1, revealed = 1 }

      ---The places of the ships that are not yet found, with their weights.
      ---@alias density.Unfound { places: sea.Places, unfound: sea.Weights }[]

      ---The weights of one ship sum to about 1, so a ship with few places left counts for more in each.
      ---@param view sea.View
      ---@return sea.Map density
      ---@return density.Unfound
      local function weigh_places(view)
        local afloat, density, groups, ships = sea.places(view), sea.map(), {}, 0
        for _, places in ipairs(afloat) do
          ships = ships + places.count
        end
        local room = 1 / (1 + CROWDING * (ships - 1) / #view.targets)
        local rooms, hits = sea.marked(view, { unknown = room }, 1), sea.marked(view, HITS, 1)
        for i, places in ipairs(afloat) do
          local weights = places.berths:product(rooms)
          weights = places:product(hits, weights) * places.count / weights:sum()
          places:spread(weights, density)
          if view.shots > 1 then
            groups[i] = { places = places, unfound = weights * (1 - places:max(hits):above(1)) }
          end
        end
        return density, groups
      end

      ---Where sinkings go untold or answers are pooled, a hit is no reason to think of nothing else.
      ---@param view sea.View
      ---@return sea.Map density
      ---@return density.Unfound
      local function weigh_chances(view)
        local seen = survey.make(view, { crowding = CROWDING, sampling = SAMPLING })
        return seen.odds or seen.chance + seen.wound, seen.groups
      end

      ---@param view sea.View
      ---@return sea.Cell[]
      local function fire(view)
        local game, targets, volley = read_game(view), view.targets, {}
        local weigh = (game.blind or game.rules.totals) and weigh_chances or weigh_places
        local density, groups = weigh(view)
        local open = sea.marked(view, OPEN)
        for shot = 1, view.shots do
          -- The search starts anywhere, so that ties do not always fall one way.
          local _, best = density:max(open, targets[math.random(#targets) % #targets + 1])
          volley[shot], open[best] = best, 0
          -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
          for _, group in ipairs(shot < view.shots and groups or {}) do
            local change = group.places:sum(sea.map({ best })) * group.unfound * (COVERED - 1)
            group.places:spread(change, density)
            group.unfound:add(change)
          end
        end
        return volley
      end

      ---@type sea.Opponent
      return { api = 2, fire = fire }
events:
  - a places J8+I9+J9+I10 G1+G2+H2 B10-D10 B1-B2 J4-J5 A8-B8 E4 C5 G6 E8 mines H4 A6
  - b places B2+B3+A4+B4 I4+J4+I5 C6+B7+C7 I1-J1 I7-J7 B10-C10 G1 D3 G5 J10 mines E6 G10
  - a fires B10, J9, A10 = miss, miss, hit
  - a fires A9 = miss
  - b fires I2, B2, B9 = miss, miss, hit
  - b fires F1 = miss
  - a fires J10, C10, J8 = miss, sunk, sunk
  - a fires E10, J2 = miss, miss
  - b fires A9, D10, I1 = miss, miss, hit
  - b fires J6 = miss
  - a fires I1, A7, A6 = miss, miss, hit
  - a fires H1 = miss
  - b fires E10, A10, J9 = miss, miss, hit
  - b fires J2 = miss
  - a fires A8, J1, I2 = miss, miss, sunk
  - a fires D1 = miss
  - b fires J1, C10, B10 = miss, hit, sunk
  - b fires J10, H2 = miss, hit
  - b fires J8 = hit
  - b fires J7 = miss
  - a fires G1, J3, I6 = miss, miss, sunk
  - a fires I5 = hit
  - a fires J5 = miss
  - b fires I8, I3, I9 = miss, miss, hit
  - b fires I10 = sunk
  - b fires H1 = miss
  - a fires I4, H5, I3 = miss, miss, hit
  - a fires H4 = miss
  - b fires G2, H3, E1 = miss, miss, hit
  - b fires B1 = sunk
  - b fires G1 = sunk
  - b fires J3 = miss
  - a fires J4, G5, H6 = miss, sunk, sunk
  - a fires E3, F7 = miss, miss
  - b fires A4, D1, I4 = miss, miss, miss
  - a fires G8, E6 mine, E5 = miss, miss
  - a reveals J5
  - b fires J5, J4, A8 = hit, hit, sunk
  - b fires B8, A7, H4 mine = miss, sunk
  - b reveals J7
  - a fires J7, I7, H7 = miss, hit, sunk
  - a fires G9, C5 = miss, miss
  - b fires D8, B4, E2 = miss, miss, miss
  - a fires C7, B4, E9 = miss, hit, hit
  - a fires B3, C8 = miss, hit
  - a fires B7 = hit
  - a fires B8 = miss
  - b fires H6, A5, D2 = miss, miss, miss
  - a fires C6, B6, A4 = miss, hit, sunk
  - a fires A3, A5 = miss, miss
  - b fires A6 mine, F10, H7 = miss, miss
  - b reveals D3
  - a fires D3, B2, C3 unfired = sunk, sunk
result: a wins
digest: 3739f64ca444421939e920b54ef95182c7e41d9635deb0ec022ccaa814c56a2d
---
seabattle: 2
variant:
  name: Russian bent ships
  description: Morskoj boj with ships that may bend.
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: 3
  shoot_again: true
  mines: {count: 2, effect: reveal}
  bent: true
  totals: true
seed: "2869937820884922560"
match: {id: "7-ff0904faf983d9ed", game: 2}
players:
  a: {name: density, script: a36764b2f2ad9e3224d70381512e4a6d3a51cdbce709523c5300f3caaffca011, api: 2, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: admiral, script: b4b51e0df10212d40305eb7e703e23a69dbd49e4876e479c3b891673cd645bf6, api: 2, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places F1+G1+F2+G2 I4+H5+I5 C9+B10+C10 A3-B3 D5-E5 J7-J8 B6 D7 A8 I10 mines J1 F7
  - b places E9+F9+G9+F10 B1-B3 B5+A6+B6 H3-H4 J6-J7 I10-J10 E3 F5 D6 A9 mines D1 G1
  - a fires B2, I2, B9 = miss, miss, hit
  - a fires E1 = miss
  - b fires B10, I10, J10 = miss, hit, sunk
  - b fires A10, B9 = miss, miss
  - a fires I1, B1, J1 = miss, miss, hit
  - a fires J2 = miss
  - b fires C10, D10, C9 = miss, hit, sunk
  - b fires J7, A7 = miss, hit
  - b fires A8 = sunk
  - b fires J8 = sunk
  - b fires A5 = miss
  - a fires A1, H1, A6 = miss, miss, hit
  - a fires G1 mine
  - a reveals F2
  - b fires F2, F1, F3 = miss, hit, hit
  - b fires G2, E2 = miss, hit
  - b fires G1 = sunk
  - b fires I2 = miss
  - a fires A2, I3, C1 = miss, miss, miss
  - b fires J1 mine, D4, H7 = miss, miss
  - b reveals B3
  - a fires B3, A5, F10 = miss, hit, sunk
  - a fires A7, B6 = miss, hit
  - a fires A8 = miss
  - b fires G8, B6, A4 = miss, miss, sunk
  - b fires F9 = miss
  - a fires B5, B7, C10 = miss, miss, sunk
  - a fires F9 = hit
  - a fires A10 = miss
  - b fires E6, B2, B3 = miss, miss, hit
  - b fires A3 = sunk
  - b fires F5 = miss
  - a fires E9, G10, J3 = miss, miss, hit
  - a fires J4 = miss
  - b fires E7, J4, G4 = miss, miss, miss
  - a fires C8, E10, D5 = miss, miss, miss
  - b fires H5, I5, G6 = miss, hit, hit
  - b fires G5, H6 = miss, miss
  - a fires D9, G9, D2 = miss, miss, sunk
  - a fires I10 = hit
  - a fires J10 = sunk
  - a fires J8 = miss
  - b fires J5, I4, H4 = miss, miss, sunk
  - b fires B1 = miss
  - a fires D7, D1 mine, H3 = miss, hit
  - a reveals D7
  - b fires D7, D6, F7 mine = miss, sunk
  - b reveals H4
  - a fires H4, D6, E7 = miss, sunk, sunk
  - a fires D4, J6 = miss, hit
  - a fires D3 = miss
  - b fires E4, G10, E10 = miss, miss, miss
  - a fires J5, E4, J7 = miss, miss, sunk
  - a fires B8 = miss
  - b fires D1, D2, D5 = miss, miss, hit
  - b fires C1 = miss
  - a fires A9, C9, E3 = miss, sunk, sunk
  - a fires G6, H6 = miss, miss
  - b fires D3, E5, F4 unfired = miss, sunk
result: b wins
digest: 1f4e90a1846e9bc468147d0f2476b3d6214ee6633ed9ad446f03b172360bd5e1
---
seabattle: 2
variant:
  name: Hasbro with sinkings
  description: Five named ships. Only a sinking names its ship.
  grid: 10x10
  fleet:
    - {name: Carrier, size: 5}
    - {name: Battleship, size: 4}
    - {name: Cruiser, size: 3}
    - {name: Submarine, size: 3}
    - {name: Destroyer, size: 2}
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: sinkings
seed: "2869937820884922560"
match: {id: "7-ebe85c8f7b10268a-series-2", game: 1}
players:
  a:
    name: "admiral:style=fewest"
    script: b4b51e0df10212d40305eb7e703e23a69dbd49e4876e479c3b891673cd645bf6
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    options: {style: fewest}
    source: |
      -- The strongest: plays to win against an enemy who knows its ways, and learns that enemy's.

      local modules, loaded = {}, {}
      local function require(name)
        loaded[name] = loaded[name] or modules[name]()
        return loaded[name]
      end

      modules["tactics.hiding"] = function()
      -- Draws a fleet by a habit, and chooses what to give away.

      local habit = require("tactics.habit")

      local hiding = {}

      ---Draws the ships one by one, longest first. Mines go anywhere.
      ---@param view sea.View Of the empty grid.
      ---@param kept tactics.Habit
      ---@return sea.Ship[]? ships nil if the ships drawn first left no room for the rest
      ---@return sea.Cell[]? mines
      function hiding.draw(view, kept)
        local by_zone, by_berth = habit.factors(kept, view.rules)
        local untaken, ships = sea.map(1), {}
        for _, places in ipairs((sea.places(view))) do
          for _ = 1, places.count do
            local drawn = places:product(untaken, by_zone(places, by_berth(places, untaken))):draw()
            if not drawn then
              return nil
            end
            ships[#ships + 1] = table.concat(places[drawn], "+")
            untaken = (untaken - sea.map(places[drawn]) - sea.map(places.berths[drawn])):at_least(0)
          end
        end
        -- Ships of different shapes may share a label, and then one shape may have been drawn too often.
        local legal, fleet, mines = pcall(sea.random_fleet, { ships = ships })
        if legal then
          return fleet, mines
        end
      end

      ---Gives away a ship that the enemy has found already, or else the one it would find soonest.
      ---@param view sea.View
      ---@return sea.Cell?
      function hiding.reveal(view)
        local longest
        for _, ship in ipairs(view.own_ships) do -- longest first
          local secret, found = nil, false
          for _, cell in ipairs(sea.cells(ship)) do
            if view.own[cell] == "unknown" then
              secret = cell
            else
              found = true
            end
          end
          if secret and found then
            return secret
          end
          longest = longest or secret
        end
        return longest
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
        ships:add(sea.map(view.enemy_ships or {}))
        for _, event in ipairs(view.history) do
          for _, shot in ipairs(event.by == "enemy" and event.shots or {}) do
            lateness[shot.cell], shots = shots / #lateness, shots + 1
          end
        end
        local lines = { spell(ships:at_most(1)) .. " " .. spell(lateness) }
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
      end

      modules["tactics.seeking"] = function()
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
      end

      modules["tactics.suspicion"] = function()
      -- Weighs places by the habit that a clever enemy would have. Its zones always count, so that none
      -- hides a ship better than another. Its berths count the more, the better the sunk ships fit them.

      local habit = require("tactics.habit")

      -- The most that one ship can change the odds, either way.
      local MOST_TELLING = 5
      local SUNK = { sunk = 1 }

      ---@class tactics.Suspicion
      ---@field odds number That the enemy minds its berths.
      ---@field by_zone tactics.ByZone
      ---@field by_berth tactics.ByBerth
      ---@field touching string
      ---@field untaken sea.Map
      ---@field sunk integer How many sunk ships have been taken into account.
      ---@field latest table<integer, { places: sea.Places, gains: sea.Weights }> By size.

      local suspicion = {}

      ---@param expected tactics.Habit
      ---@param odds number
      ---@param rules sea.Rules
      ---@return tactics.Suspicion
      function suspicion.new(expected, odds, rules)
        local by_zone, by_berth = habit.factors(expected, rules)
        return {
          odds = odds,
          by_zone = by_zone,
          by_berth = by_berth,
          touching = rules.touching,
          untaken = sea.map(1),
          sunk = 0,
          latest = {},
        }
      end

      ---Takes in the ships that have sunk since the last call.
      ---@param self tactics.Suspicion
      ---@param view sea.View
      function suspicion.update(self, view)
        local sunk = view.sunk
        for i = self.sunk + 1, #sunk do
          local latest = self.latest[#sunk[i]]
          local place = latest and latest.places:sum(sea.map(sunk[i])):above(#sunk[i] - 1)
          if place and place:sum() > 0 then
            local gain = latest.gains:sum(place)
            self.odds = self.odds * math.max(math.min(gain, MOST_TELLING), 1 / MOST_TELLING)
          end
          self.untaken = 1 - sea.marked(view, SUNK):around(self.touching == "none"):above(0)
        end
        self.sunk = #sunk
      end

      ---@param self tactics.Suspicion
      ---@param group tactics.Group
      ---@param weights sea.Weights Those of a uniform fleet.
      ---@return sea.Weights
      function suspicion.reweigh(self, group, weights)
        weights = self.by_zone(group.places, weights)
        if self.touching == "any" then
          return weights
        end
        local factors = self.by_berth(group.places, self.untaken)
        local gains = factors * (weights:sum() / (weights:sum(factors) + 1e-300))
        local chance = self.odds / (1 + self.odds)
        self.latest[group.size] = { places = group.places, gains = gains }
        return weights * (gains * chance):add(1 - chance)
      end

      return suspicion
      end

      modules["tactics.tuning"] = function()
      -- The numbers that `admiral` plays by. tools/fit-admiral writes this file.

      ---A game draws one hider and one seeker. The other fields are those of tactics.Seeker.
      ---@class tactics.Mix
      ---@field covered number
      ---@field probed number
      ---@field jitter number The most that a cell is favoured at random, in units of the best chance.
      ---@field odds number That the enemy minds its berths, before any ship is sunk.
      ---@field hiders tactics.Habit[]
      ---@field seekers tactics.Habit[] What the enemy is expected to do.

      ---@type { rows: table<string, number[]>, mixes: table<string, tactics.Mix> }
      return {
        rows = {
          boats_wounded = { 74, 130, 108, 94, -23, -43, -62, 0, 35, 34, 0, 0, 0, 0, 0 },
          boats_alone = { 124, 0, 0, 0, 23, 0, 0, 0, 0, -4, 0, 0, 0, 0, 0 },
          boats_few = { 38, 0, 0, 101, 92, 11, 0, -143, 54, -21, 0, 0, 0, 0, 0 },
          boats_many = { 94, 0, 0, -60, 72, -70, 0, -103, 167, 15, 0, 0, 0, 0, 0 },
          apart_wounded = { 28, 135, 150, 0, 105, -75, -47, 0, 20, 35, 13, -15, 15, 55, 0 },
          apart_one = { 82, 0, 0, 0, 0, 0, 0, 0, 43, 21, 10, 0, 68, 0, 0 },
          apart_two = { 48, 0, 0, 48, 16, -18, 0, 0, 17, 36, 30, 7, 85, 15, 0 },
          apart_many = { 80, 0, 0, 15, -8, -27, 0, 0, 24, 68, 18, 0, 30, 25, 0 },
          touching_wounded = { 161, 111, 37, 62, 0, 0, 0, 0, 58, 73, 39, -31, 45, 112, 0 },
          touching_one = { 144, 0, 0, 0, 0, 0, 0, 0, -7, 26, 6, 0, 40, 0, 0 },
          touching_two = { 61, 0, 0, 59, 0, 0, 0, 0, 0, 40, 10, 0, 65, 15, 0 },
          touching_many = { 122, 0, 0, 8, 0, 0, 0, 0, -22, 66, 30, 12, 70, 18, 0 },
          boats_salvo = { 122, 163, 62, -2, 30, -28, -51, -67, 26, -25, 0, 0, 0, 0, -60 },
          salvo = { 100, 100, 40, 10, 0, -20, -30, 0, 20, 30, 15, 0, 30, 0, -50 },
          totals = { 93, 136, 43, 17, 0, 0, 0, 0, 0, -20, -2, 0, 29, 0, 0 },
          blind = { 100, 105, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 },
        },
        mixes = {
          boats = {
            covered = 0.6,
            probed = 0.8,
            jitter = 2,
            odds = 0.757,
            hiders = {
              {
                long = { 1.2, 1, 1, 1, 1, 0.25 },
                short = { 0.85, 1, 1, 1, 1, 1.14 },
              },
              {
                long = { 1.2, 1, 1, 1, 1, 0.18 },
                short = { 0.85, 1, 1, 1, 1, 1.12 },
              },
              {
                long = { 1.2, 1, 1, 1, 1, 0.12 },
                short = { 0.85, 1, 1, 1, 1, 1.1 },
              },
            },
            seekers = {
              {
                long = { 1.09, 1.04, 1.03, 1.08, 1.07, 0.62 },
                short = { 0.502, 1.17, 0.972, 0.962, 0.94, 0.993 },
              },
              {
                long = { 1.08, 0.993, 1.04, 1.12, 1.07, 0.68 },
                short = { 0.492, 1.16, 0.978, 0.981, 0.973, 1 },
              },
            },
          },
          apart = {
            covered = 0.6,
            probed = 0.8,
            jitter = 0.3,
            odds = 1,
            hiders = {
              {
                long = { 1.2, 1.2, 1.2, 1, 1, 0.8 },
                short = { 1.2, 1.2, 1.2, 1, 1, 1 },
              },
            },
            seekers = {
              {
                long = { 1.2, 1.2, 1.2, 1, 1, 0.9 },
                short = { 1.2, 1.2, 1.2, 1, 1, 1 },
              },
            },
          },
          touching = {
            covered = 0.6,
            probed = 0.8,
            jitter = 0.3,
            odds = 1.17,
            hiders = {
              {
                long = { 2.3, 1.9, 1.5, 1.4, 1.1, 1 },
                short = { 2.2, 1.8, 1.4, 1, 1, 1 },
              },
            },
            seekers = {
              {
                long = { 1.49, 1.36, 1.21, 1.06, 1.04, 1 },
                short = { 1.51, 1.26, 1.05, 1, 0.981, 1 },
              },
              {
                long = { 1.49, 1.34, 1.17, 1.13, 1.04, 1 },
                short = { 1.59, 1.2, 0.981, 0.962, 1.01, 1 },
              },
              {
                long = { 1.55, 1.3, 1.13, 1.2, 1.03, 1 },
                short = { 1.54, 1.11, 0.977, 0.964, 1.01, 1 },
              },
            },
          },
          blind = {
            covered = 0.6,
            probed = 0.8,
            jitter = 0.2,
            odds = 0.953,
            hiders = {
              {
                long = { 1.12, 0.748, 0.791, 0.784, 0.734, 0.8 },
                short = { 0.85, 0.762, 0.691, 0.766, 0.724, 1.7 },
              },
            },
            seekers = {
              {
                long = { 1, 0.95, 0.95, 0.95, 0.95, 1 },
                short = { 1, 0.95, 0.9, 0.95, 0.9, 1.05 },
              },
            },
          },
          boats_salvo = {
            covered = 0.83,
            probed = 1.18,
            jitter = 0.8,
            odds = 1.05,
            hiders = {
              {
                long = { 0.76, 0.807, 0.507, 0.892, 0.841, 1.34 },
                short = { 1.02, 0.679, 0.819, 1.04, 0.956, 1.2 },
              },
              {
                long = { 0.709, 0.79, 0.492, 0.884, 0.829, 1.33 },
                short = { 0.977, 0.713, 0.794, 0.96, 0.922, 1.25 },
              },
              {
                long = { 0.75, 0.8, 0.5, 0.9, 0.85, 1.3 },
                short = { 1.1, 0.9, 0.7, 1, 1, 1.2 },
              },
            },
            seekers = {
              {
                long = { 0.766, 0.776, 0.79, 0.996, 0.967, 1.09 },
                short = { 0.785, 0.755, 0.749, 0.969, 0.97, 1.11 },
              },
              {
                long = { 0.72, 0.75, 0.79, 0.98, 0.967, 1.09 },
                short = { 0.777, 0.756, 0.737, 0.943, 0.955, 1.14 },
              },
            },
          },
          salvo = {
            covered = 0.7,
            probed = 1,
            jitter = 0.3,
            odds = 1,
            hiders = {
              {
                long = { 1, 1, 1, 1, 1, 1 },
                short = { 1, 1, 1, 1, 1, 1 },
              },
            },
            seekers = {
              {
                long = { 1, 1, 1, 1, 1, 1 },
                short = { 1, 1, 1, 1, 1, 1 },
              },
            },
          },
          totals = {
            covered = 0.855,
            probed = 1.16,
            jitter = 0.3,
            odds = 1.01,
            hiders = {
              {
                long = { 2.45, 2.52, 1.37, 1.28, 1.27, 1 },
                short = { 2.21, 2.44, 1.51, 1.1, 1.14, 1 },
              },
              {
                long = { 2.82, 2.87, 1.31, 1.46, 1.28, 1 },
                short = { 2.14, 2.75, 1.35, 1.15, 1.16, 1 },
              },
            },
            seekers = {
              {
                long = { 1.56, 1.54, 1.11, 1.07, 1.09, 1 },
                short = { 1.45, 1.49, 1.15, 1.04, 1.08, 1 },
              },
              {
                long = { 1.68, 1.69, 1.05, 1.15, 1.11, 1 },
                short = { 1.44, 1.6, 1.11, 1.07, 1.1, 1 },
              },
            },
          },
        },
      }
      end

      modules["tactics.habit"] = function()
      -- A habit of placing ships, as a factor for each place. Hiding follows one; seeking expects one.

      ---What a place gains for each of its cells on a corner, beside one on the rim, elsewhere on the
      ---rim, on a corner of the second ring, and elsewhere on that ring; then for each cell of its berth
      ---that is not yet in another ship's.
      ---@alias tactics.Liking number[]

      ---@class tactics.Habit
      ---@field short tactics.Liking For the smallest ships of the fleet.
      ---@field long tactics.Liking For the others.

      local habit = {}

      local BERTH = 6

      ---@type sea.Map[]?
      local zones

      ---@return sea.Map[] # 1 on the cells of each part of the grid that a liking names
      local function find_zones()
        local sides = sea.map(1):around()
        local rim, corner = 1 - sides:above(3), 1 - sides:above(2)
        local beside = corner:around():above(0) * (rim - corner)
        local ring = rim:around() * (1 - rim)
        return { corner, beside, rim - corner - beside, ring:above(1), ring:above(0) - ring:above(1) }
      end

      ---@param liking tactics.Liking
      ---@return sea.Map
      local function map_liking(liking)
        zones = zones or find_zones()
        local map = sea.map(1)
        for i, zone in ipairs(zones) do
          map:add(zone, liking[i] - 1)
        end
        return map
      end

      ---@alias tactics.ByZone fun(places: sea.Places, weights?: sea.Weights): sea.Weights
      ---@alias tactics.ByBerth fun(places: sea.Places, untaken: sea.Map): sea.Weights

      ---@param kept tactics.Habit
      ---@param rules sea.Rules
      ---@return tactics.ByZone # multiplies the places' weights by what their cells gain
      ---@return tactics.ByBerth # what their berths gain, where `untaken` is 0 in other ships' berths
      function habit.factors(kept, rules)
        local smallest = rules.fleet[#rules.fleet]
        local short, long = map_liking(kept.short), map_liking(kept.long)
        return function(places, weights)
          return places:product(places.size == smallest and short or long, weights)
        end, function(places, untaken)
          local liking = places.size == smallest and kept.short or kept.long
          return places.berths:product(sea.map(1):add(untaken, liking[BERTH] - 1))
        end
      end

      return habit
      end

      modules["tactics.endgame"] = function()
      -- Searches for the order of shots that sinks the last ship with the fewest misses.
      --
      -- A set of its places is an integer, with a bit for each.

      -- The most promising shots that are tried in each position.
      local BREADTH = 3

      ---@class tactics.Search
      ---@field covers integer[] For each cell that matters, the places on it.
      ---@field chances table<integer, number> Of each set that has been needed.
      ---@field misses table<integer, number> Likewise: the fewest to expect, times the set's chance.

      ---@param search tactics.Search
      ---@param set integer
      ---@return number
      local function chance_of(search, set)
        local chance = search.chances[set]
        if not chance then
          local lowest = set & -set
          chance = search.chances[lowest] + chance_of(search, set ~ lowest)
          search.chances[set] = chance
        end
        return chance
      end

      local fewest_misses

      ---The misses to expect after a shot that hits the places in `struck`, that shot included.
      ---@param search tactics.Search
      ---@param set integer
      ---@param struck integer
      ---@return number
      local function misses_after(search, set, struck)
        local missed = set ~ struck
        return chance_of(search, missed) + fewest_misses(search, missed) + fewest_misses(search, struck)
      end

      ---@param search tactics.Search
      ---@param set integer
      ---@return number
      function fewest_misses(search, set)
        local fewest = set & (set - 1) == 0 and 0 or search.misses[set]
        if fewest then
          return fewest
        end
        local best, chances = {}, {}
        for _, cover in ipairs(search.covers) do
          local struck = cover & set
          if struck ~= 0 and struck ~= set and not chances[struck] then
            local chance, at = chance_of(search, struck), math.min(#best, BREADTH) + 1
            while at > 1 and chances[best[at - 1]] < chance do
              best[at], at = best[at - 1], at - 1
            end
            best[at], chances[struck] = struck, chance
          end
        end
        fewest = math.huge
        for i = 1, math.min(#best, BREADTH) do
          fewest = math.min(fewest, misses_after(search, set, best[i]))
        end
        search.misses[set] = fewest
        return fewest
      end

      ---For each cell, the misses to expect if the next shot goes there.
      ---@param places sea.Places At most 62.
      ---@param weights sea.Weights
      ---@param open sea.Map 1 on the cells that are not yet shot.
      ---@return sea.Map # huge where no place lies
      return function(places, weights, open)
        local search, covers, cells = { covers = {}, chances = { [0] = 0 }, misses = {} }, {}, {}
        local all, total = (1 << #places) - 1, weights:sum()
        for i = 1, #places do
          search.chances[1 << i - 1] = weights[i] / total
          for _, cell in ipairs(places[i]) do
            cells[#cells + 1] = open[cell] > 0 and not covers[cell] and cell or nil
            covers[cell] = (covers[cell] or 0) | 1 << i - 1
          end
        end
        for i, cell in ipairs(cells) do
          search.covers[i] = covers[cell]
        end
        local misses = sea.map(1e9)
        for _, cell in ipairs(cells) do
          misses[cell] = misses_after(search, all, covers[cell])
        end
        return misses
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

      ---Splits a group's places into those of found ships and the rest.
      ---@param group tactics.Group
      ---@param weights sea.Weights
      ---@param boost? sea.Map What a place gains from each cell. nil if no ship is found.
      ---@param floor number Stands in for the places that are left when there are none.
      local function weigh(group, weights, boost, floor)
        local gain = boost and group.places:product(boost)
        local found = gain and weights * gain:above(1)
        weights = found and weights - found or weights
        local total = weights:sum() + floor
        group.unfound = weights / total
        group.found = found and found * gain * (group.count / total)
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
        for i, places in ipairs(afloat) do
          local count = places.count
          self.afloat = self.afloat + count
          self.groups[i] =
            { places = places, berths = places.berths, size = places.size, count = count, hidden = count }
        end

        -- A place is likelier the less room it takes from the other ships.
        local room = 1 / (1 + options.crowding * (self.afloat - 1) / self.open:sum())
        local rooms = sea.map(1):add(self.unknown, room - 1)
        local boost = self.owed:sum() > 0 and sea.map(1):add(self.owed:above(0), SAME_SHIP - 1) or nil
        local floor = room * room * room * room * room
        for _, group in ipairs(self.groups) do
          local weights = group.berths:product(rooms)
          weights = options.bias and options.bias(group, weights) or weights
          weigh(group, weights, boost, floor * floor / 100)
        end
        if boost then
          share_out_hits(self)
          if self.game.blind then
            share_out_ships(self)
          end
        end
        for _, group in ipairs(self.groups) do
          group.hidden = math.max(group.count - (group.found and group.found:sum() or 0), 0)
          group.unfound = group.unfound * group.hidden
        end
        survey.map_chances(self)
        return self
      end

      return survey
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
      ---@field beside sea.Map That a cell is in the berth of a ship that the volley so far will find.
      ---@field spared? sea.Map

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

      ---Sums over the places of the ships already found.
      ---@param scene tactics.Scene
      ---@param spread fun(group: tactics.Group, map: sea.Map)
      ---@return sea.Map
      local function over_found(scene, spread)
        local map = sea.map()
        for _, group in ipairs(scene.groups) do
          if group.found then
            spread(group, map)
          end
        end
        return map
      end

      ---The chance of sinking it.
      function terms.sinks(scene)
        return over_found(scene, function(group, map)
          group.places:spread(group.found * (1 - group.places:sum(scene.unknown):above(1)), map)
        end)
      end

      ---The chance that sinking it would have cleared this cell for nothing.
      function terms.spoils(scene)
        return over_found(scene, function(group, map)
          group.berths:spread(group.found, map)
        end)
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
        return scene.beside * scene.peak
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

      ---@type table<integer, sea.Map[]>
      local lattices = {}

      ---Every way to take each nth diagonal, rising or falling.
      ---@param n integer
      ---@param rules sea.Rules
      ---@return sea.Map[]
      local function lattices_of(n, rules)
        if not lattices[n] then
          local maps = {}
          for i = 1, 2 * n do
            maps[i] = sea.map()
          end
          for y = 1, rules.height do
            for x = 1, rules.width do
              local item = (y - 1) * rules.width + x
              maps[(x + y) % n + 1][item], maps[(x - y) % n + n + 1][item] = 1, 1
            end
          end
          lattices[n] = maps
        end
        return lattices[n]
      end

      ---Shots on every nth diagonal must find a straight ship of length n, and on every other any ship.
      ---Favours the sets of diagonals that have the fewest shots left to make.
      ---@param scene tactics.Scene
      ---@param group? tactics.Group
      ---@return sea.Map?
      local function favour_lattices(scene, group)
        if not group then
          return nil
        end
        local maps = lattices_of(scene.game.straight and group.size or 2, scene.game.rules)
        local live, left, favoured, total = group.chance:above(0) * scene.open, {}, sea.map(), 0
        for i, map in ipairs(maps) do
          left[i] = live:sum(map)
        end
        local fewest = math.min(table.unpack(left))
        for i, map in ipairs(maps) do
          local favour = 1.0 -- multiplied out, since `^` differs between machines
          for _ = 1, left[i] - fewest do
            favour = favour * 0.45
          end
          favoured, total = favoured:add(map, favour), total + favour
        end
        return scene.chance * favoured / total
      end

      function terms.lattice(scene)
        return favour_lattices(scene, scene.ships[1])
      end

      function terms.long_lattice(scene)
        return favour_lattices(scene, scene.ships[2] and scene.ships[#scene.ships])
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

      -- The script itself.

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
  b: {name: admiral, script: b4b51e0df10212d40305eb7e703e23a69dbd49e4876e479c3b891673cd645bf6, api: 2, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places J2-J6 A7-A10 B8-B10 F10-H10 E4-F4
  - b places D10-H10 J4-J7 C1-E1 D6-F6 D4-E4
  - a fires F5 miss
  - b fires E6 miss
  - a fires E6 hit
  - b fires F5 miss
  - a fires E7 miss
  - b fires A4 miss
  - a fires D6 hit
  - b fires G4 miss
  - a fires C6 miss
  - b fires J7 miss
  - a fires F6 sunk (Submarine)
  - b fires C10 miss
  - a fires G4 miss
  - b fires D9 miss
  - a fires H3 miss
  - b fires F1 miss
  - a fires G8 miss
  - b fires A8 hit
  - a fires B5 miss
  - b fires A7 hit
  - a fires E2 miss
  - b fires A9 hit
  - a fires D3 miss
  - b fires A6 miss
  - a fires H7 miss
  - b fires A10 sunk (Battleship)
  - a fires F9 miss
  - b fires D3 miss
  - a fires I6 miss
  - b fires I6 miss
  - a fires C4 miss
  - b fires C2 miss
  - a fires J5 hit
  - b fires G8 miss
  - a fires J4 hit
  - b fires H7 miss
  - a fires J3 miss
  - b fires B5 miss
  - a fires J6 hit
  - b fires J3 hit
  - a fires J7 sunk (Battleship)
  - b fires J2 hit
  - a fires E10 hit
  - b fires J4 hit
  - a fires D10 hit
  - b fires J5 hit
  - a fires C10 miss
  - b fires J1 miss
  - a fires F10 hit
  - b fires J6 sunk (Carrier)
  - a fires H10 hit
  - b fires H3 miss
  - a fires G10 sunk (Carrier)
  - b fires I10 miss
  - a fires I2 miss
  - b fires H9 miss
  - a fires B7 miss
  - b fires B3 miss
  - a fires C8 miss
  - b fires C8 miss
  - a fires F3 miss
  - b fires D7 miss
  - a fires B9 miss
  - b fires G2 miss
  - a fires I8 miss
  - b fires C4 miss
  - a fires B3 miss
  - b fires E4 hit
  - a fires C2 miss
  - b fires E3 miss
  - a fires E4 hit
  - b fires D4 miss
  - a fires E5 miss
  - b fires F4 sunk (Destroyer)
  - a fires D4 sunk (Destroyer)
  - b fires F10 hit
  - a fires G1 miss
  - b fires E10 miss
  - a fires D1 hit
  - b fires F8 miss
  - a fires C1 hit
  - b fires G10 hit
  - a fires B1 miss
  - b fires H10 sunk (Submarine)
  - a fires E1 sunk (Cruiser)
result: a wins
digest: 09e96cc5c151cb0ead4a282af3f9c3b5a455b7e185db9f30971ac06f17a4a8a8
---
seabattle: 2
variant:
  name: Hasbro with sinkings
  description: Five named ships. Only a sinking names its ship.
  grid: 10x10
  fleet:
    - {name: Carrier, size: 5}
    - {name: Battleship, size: 4}
    - {name: Cruiser, size: 3}
    - {name: Submarine, size: 3}
    - {name: Destroyer, size: 2}
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: sinkings
seed: "7762842107876724087"
match: {id: "7-ebe85c8f7b10268a-series-2", game: 2}
players:
  a: {name: admiral, script: b4b51e0df10212d40305eb7e703e23a69dbd49e4876e479c3b891673cd645bf6, api: 2, budget: {instructions: 200000000, memory: 67108864}, memory: "aaaaaaaaaaaaaaaaaaazaaaaaaaaazaaaazzaaazaaaaaaaaazaaaaaaaaazzaaaaaaaaazzaaaaaaaazzaaaaaaaazzaaazzzaa zkkklzkzzzzzjzdzzzhzzizdzizczfzzejjzczzezczzjazzzezzbbabzzefzhzzbzzdzfzzhzzzczizzizzzdzzzzzzggfghgzz"}
  b: {name: "admiral:style=fewest", script: b4b51e0df10212d40305eb7e703e23a69dbd49e4876e479c3b891673cd645bf6, api: 2, budget: {instructions: 200000000, memory: 67108864}, options: {style: fewest}, memory: "aazzzaaaaaaaaaaaaaaaaaaaaaaaaaaaazzaaaazaaaaaaaaazaaazzzaaazaaaaaaaaazaaaaaaaaaaaaaaaaaaaaaaazzzzzaa zzzzzczzzgzzezzzizzfzhzdjzzgzfbzijijbzzfzfzzzazzzgdzzzazzzegczzizzzezbczhzzkezzzdzzczzzhzzdzbzkjkkhz"}
events:
  - a places A10-E10 G10-J10 H5-H7 G1-G3 C5-C6
  - b places D10-H10 F6-F9 I1-I3 J8-J10 B9-B10
  - a fires J2 miss
  - b fires E6 miss
  - a fires A3 miss
  - b fires F5 miss
  - a fires H10 hit
  - b fires D7 miss
  - a fires C1 miss
  - b fires G4 miss
  - a fires G10 hit
  - b fires C8 miss
  - a fires F10 hit
  - b fires H3 miss
  - a fires A7 miss
  - b fires H7 hit
  - a fires J6 miss
  - b fires H8 miss
  - a fires I10 miss
  - b fires G7 miss
  - a fires E10 hit
  - b fires H6 hit
  - a fires D10 sunk (Carrier)
  - b fires H5 sunk (Cruiser)
  - a fires F4 miss
  - b fires D3 miss
  - a fires B8 miss
  - b fires C4 miss
  - a fires G5 miss
  - b fires B5 miss
  - a fires C9 miss
  - b fires E2 miss
  - a fires D6 miss
  - b fires F9 miss
  - a fires C5 miss
  - b fires A6 miss
  - a fires E4 miss
  - b fires F1 miss
  - a fires G1 miss
  - b fires E10 hit
  - a fires F8 hit
  - b fires G10 hit
  - a fires G8 miss
  - b fires F10 miss
  - a fires F7 hit
  - b fires D10 hit
  - a fires F6 hit
  - b fires C10 hit
  - a fires F9 sunk (Battleship)
  - b fires B10 hit
  - a fires G6 miss
  - b fires A10 sunk (Carrier)
  - a fires E6 miss
  - b fires H10 hit
  - a fires F5 miss
  - b fires I10 hit
  - a fires H4 miss
  - b fires J10 sunk (Battleship)
  - a fires B4 miss
  - b fires I4 miss
  - a fires I3 hit
  - b fires B7 miss
  - a fires H3 miss
  - b fires G2 hit
  - a fires I2 hit
  - b fires H2 miss
  - a fires I1 sunk (Cruiser)
  - b fires G3 hit
  - a fires D3 miss
  - b fires G1 sunk (Submarine)
  - a fires C7 miss
  - b fires C6 hit
  - a fires I7 miss
  - b fires D6 miss
  - a fires F2 miss
  - b fires C5 sunk (Destroyer)
result: b wins
digest: 26ff5f732701ab859364e7d695219844fc32dd7aae51ac48c66810ec87184f34
