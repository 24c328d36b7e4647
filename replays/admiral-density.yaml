---
seabattle: 1
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 1862351882259205446
match: {id: "11-dc2d404d47723681", game: 1}
players:
  a:
    name: admiral
    script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31
    api: 1
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- The strongest: shoots by the odds and by the water a shot clears, and hides its fleet well.
      --
      -- Each turn it surveys where every ship can lie, and scores each cell as a weighted sum of terms.
      -- The chance of a hit is only the first of them; the others say what the shot does for later ones.

      -- The weights in hundredths, fitted in simulated games. A row for each situation, as chosen by
      -- `choose_weights`, and a column for each of `terms`.
      local COLUMNS = {
        "chance", "wound", "sinks", "shortest", "clears", "spared", "spoils", "overlap", "busy",
        "open_sides", "lattice", "long_lattice", "plan", "next_plan",
      }
      local WEIGHTS = {
        boats = {
          wounded = {  74, 130, 108,  94, -23, -43, -62,    0,  35,  34,   0,   0,   0,   0 },
          alone   = { 124,   0,   0,   0,  23,   0,   0,    0,   0,  -4,   0,   0,   0,   0 },
          few     = {  38,   0,   0, 101,  92,  11,   0, -143,  54, -21,   0,   0,   0,   0 },
          many    = {  94,   0,   0, -60,  72, -70,   0, -103, 167,  15,   0,   0,   0,   0 },
        },
        apart = {
          wounded = {  28, 135, 150,   0, 105, -75, -47,    0,  20,  35,  13, -15,  15,  55 },
          one     = {  82,   0,   0,   0,   0,   0,   0,    0,  43,  21,  10,   0,  68,   0 },
          two     = {  48,   0,   0,  48,  16, -18,   0,    0,  17,  36,  30,   7,  85,  15 },
          many    = {  80,   0,   0,  15,  -8, -27,   0,    0,  24,  68,  18,   0,  30,  25 },
        },
        touching = {
          wounded = { 161, 111,  37,  62,   0,   0,   0,    0,  58,  73,  39, -31,  45, 112 },
          one     = { 144,   0,   0,   0,   0,   0,   0,    0,  -7,  26,   6,   0,  40,   0 },
          two     = {  61,   0,   0,  59,   0,   0,   0,    0,   0,  40,  10,   0,  65,  15 },
          many    = { 122,   0,   0,   8,   0,   0,   0,    0, -22,  66,  30,  12,  70,  18 },
        },
      }

      -- Roughly how many ways another ship loses for each open cell that a place keeps empty. Among
      -- boats it pays to overstate this, which draws shots to the rim of the open sea.
      local CROWDING = { boats = 2.2, apart = 1.2, touching = 0 }
      -- What each cell that a long ship clears counts against it, if the enemy surely hugs the rim.
      local HUGGING = 0.4
      -- One ship is this many times likelier than two to explain a further hit.
      local SAME_SHIP = 12
      -- How much of a place's chance is left once the volley has a shot at it.
      local COVERED = 0.7
      -- Counting is quick below this many ways to combine the ships' places.
      local FEW_LAYOUTS = 1e5
      -- The work that `sea.odds` may spend on counting, and the cells visited in scoring one volley.
      local COUNTING_LIMIT, SCORING_LIMIT = 100000000, 200000

      --- Geometry -------------------------------------------------------------------------------------

      ---@param base number
      ---@param exponent integer
      ---@return number # the same on every machine, which `^` does not promise
      local function power(base, exponent)
        local product = 1.0
        for _ = 1, exponent do
          product = product * base
        end
        return product
      end

      ---@type table<string, table<sea.Cell, table<sea.Cell, sea.Cell[]>>>
      local berths = { none = {}, corners = {}, any = {} }

      ---The cells that a ship keeps empty around it. Remembered by the ship's two ends.
      ---@param cells sea.Cell[]
      ---@param touching string
      ---@return sea.Cell[]
      local function berth_of(cells, touching)
        local known, first, last = berths[touching], cells[1], cells[#cells]
        known[first] = known[first] or {}
        local berth = known[first][last]
        if not berth then
          berth = {}
          local left, top = sea.xy(first)
          local right, bottom = sea.xy(last)
          for y = top - 1, bottom + 1 do
            for x = left - 1, right + 1 do
              local beside, level = x < left or x > right, y >= top and y <= bottom
              local side, corner = beside == level, beside and not level
              if side and touching ~= "any" or corner and touching == "none" then
                berth[#berth + 1] = sea.cell(x, y) -- nil off the grid, which adds nothing
              end
            end
          end
          known[first][last] = berth
        end
        return berth
      end

      ---A number for each cell, 0 until set.
      ---@alias admiral.Map table<sea.Cell, number>

      ---@param cells sea.Cell[]
      ---@param value? number
      ---@return admiral.Map
      local function new_map(cells, value)
        local map = {}
        for i = 1, #cells do
          map[cells[i]] = value or 0.0
        end
        return map
      end

      ---Adds to those of `cells` that the map has.
      ---@param map admiral.Map
      ---@param cells sea.Cell[]
      ---@param amount number
      local function add(map, cells, amount)
        for i = 1, #cells do
          local cell = cells[i]
          local value = map[cell]
          if value then
            map[cell] = value + amount
          end
        end
      end

      ---@param map admiral.Map
      ---@param cells sea.Cell[]
      ---@return number # never 0, so that one may divide by it
      local function peak(map, cells)
        local most = 1e-12
        for i = 1, #cells do
          if map[cells[i]] > most then
            most = map[cells[i]]
          end
        end
        return most
      end

      --- The survey -----------------------------------------------------------------------------------

      ---One way for one ship to lie.
      ---@class admiral.Place
      ---@field cells sea.Cell[]
      ---@field berth sea.Cell[]
      ---@field clears integer The open cells of its berth.
      ---@field chance number That a ship lies here.

      ---A place that covers a hit or a revealed cell.
      ---@class admiral.Wound : admiral.Place
      ---@field kind admiral.Kind
      ---@field known sea.Cell[] Those cells.

      ---The ships afloat of one length.
      ---@class admiral.Kind
      ---@field length integer
      ---@field count integer
      ---@field hidden number How many of them are expected to be still unfound.
      ---@field places admiral.Place[] Where an unfound one can lie.
      ---@field chance admiral.Map That an unfound one covers a cell.

      ---@class admiral.Survey
      ---@field view sea.View
      ---@field targets sea.Cell[]
      ---@field suspicion number
      ---@field called table<sea.Cell, boolean> The targets already in the volley.
      ---@field style "boats"|"apart"|"touching"
      ---@field kinds admiral.Kind[] Shortest first.
      ---@field ships admiral.Kind[] The same, without one-cell boats.
      ---@field wounds admiral.Wound[]
      ---@field tangled boolean Whether the hits may belong to several ships.
      ---@field chance admiral.Map That any unfound ship covers a cell.
      ---@field spared admiral.Map That an unfound ship, boats aside, has a cell in its berth.

      ---How sure the ships sunk so far make it that the enemy lays long ships along the rim, to give
      ---its boats room. Without boats there are too few ships to tell, and a false alarm costs more.
      ---@param view sea.View
      ---@return number # 0 to 1
      local function suspicion(view)
        local rules = view.rules
        local odds = rules.fleet[#rules.fleet] == 1 and 0.1 or 0
        for _, cells in ipairs(view.sunk) do
          local on_rim = 0
          for _, cell in ipairs(cells) do
            local x, y = sea.xy(cell)
            on_rim = on_rim + ((x == 1 or y == 1 or x == rules.width or y == rules.height) and 1 or 0)
          end
          if #cells > 1 then
            odds = odds * (on_rim == #cells and 2.5 or on_rim > 0 and 1 or 0.25)
          end
        end
        return odds / (1 + odds)
      end

      ---Lists the places for one length. A place is likelier the less room it takes from other ships.
      ---@param survey admiral.Survey
      ---@param length integer
      ---@param count integer
      ---@return admiral.Kind
      local function survey_kind(survey, length, count)
        local view = survey.view
        local enemy, touching = view.enemy, view.rules.touching
        local room = 1 / (1 + CROWDING[survey.style] * (#view.afloat - 1) / #survey.targets)
        if length > 1 then
          room = room / (1 + HUGGING * survey.suspicion)
        end
        local kind = { length = length, count = count, hidden = count, places = {} }
        local first_wound, total = #survey.wounds + 1, power(room, 10) / 100
        for _, cells in ipairs(sea.placements(view, length)) do
          local berth, clears, chance, known = berth_of(cells, touching), 0, 1.0, nil
          for i = 1, #berth do
            if enemy[berth[i]] == "unknown" then
              clears, chance = clears + 1, chance * room
            end
          end
          for i = 1, length do
            if enemy[cells[i]] ~= "unknown" then
              known = known or {}
              known[#known + 1] = cells[i]
            end
          end
          local place = { cells = cells, berth = berth, clears = clears, chance = chance }
          if known then
            place.kind, place.known = kind, known
            survey.wounds[#survey.wounds + 1] = place
          else
            kind.places[#kind.places + 1], total = place, total + chance
          end
        end
        for _, place in ipairs(kind.places) do
          place.chance = place.chance / total
        end
        for i = first_wound, #survey.wounds do
          local wound = survey.wounds[i]
          wound.chance = wound.chance * count / total * power(SAME_SHIP, #wound.known)
        end
        return kind
      end

      ---Exactly one ship lies on each hit, so the places through it share a chance of 1.
      ---@param survey admiral.Survey
      local function share_out_hits(survey)
        local totals, hits = {}, 0
        for _, wound in ipairs(survey.wounds) do
          for _, cell in ipairs(wound.known) do
            hits = hits + (totals[cell] and 0 or 1)
            totals[cell] = (totals[cell] or 0) + wound.chance
          end
        end
        for _, wound in ipairs(survey.wounds) do
          wound.chance = wound.chance / peak(totals, wound.known)
          wound.kind.hidden = math.max(wound.kind.hidden - wound.chance, 0)
          survey.tangled = survey.tangled or #wound.known < hits
        end
      end

      ---@param view sea.View
      ---@return admiral.Survey
      local function make_survey(view)
        local afloat, count = view.afloat, 0
        local style = view.rules.touching == "any" and "touching" or afloat[#afloat] == 1 and "boats"
        local survey = { view = view, targets = view.targets, style = style or "apart", called = {} }
        survey.kinds, survey.ships, survey.wounds, survey.tangled = {}, {}, {}, false
        survey.suspicion = suspicion(view)
        for i = #afloat, 1, -1 do
          count = count + 1
          if afloat[i - 1] ~= afloat[i] then
            local kind = survey_kind(survey, afloat[i], count)
            survey.kinds[#survey.kinds + 1] = kind
            survey.ships[#survey.ships + 1] = kind.length > 1 and kind or nil
            count = 0
          end
        end
        share_out_hits(survey)
        for _, kind in ipairs(survey.kinds) do
          for _, place in ipairs(kind.places) do
            place.chance = place.chance * kind.hidden
          end
        end
        return survey
      end

      ---Sums the unfound ships' places by cell.
      ---@param survey admiral.Survey
      local function map_chances(survey)
        local targets = survey.targets
        survey.chance, survey.spared = new_map(targets), new_map(targets)
        for _, kind in ipairs(survey.kinds) do
          kind.chance = new_map(targets)
          for _, place in ipairs(kind.places) do
            add(kind.chance, place.cells, place.chance)
            if kind.length > 1 then
              add(survey.spared, place.berth, place.chance)
            end
          end
          for _, cell in ipairs(targets) do
            survey.chance[cell] = survey.chance[cell] + kind.chance[cell]
          end
        end
      end

      --- The terms ------------------------------------------------------------------------------------

      ---Each adds `weight` times its value to every target's score.
      ---@type table<string, fun(survey: admiral.Survey, score: admiral.Map, weight: number)>
      local terms = {}

      ---@param survey admiral.Survey
      ---@param score admiral.Map
      ---@param map admiral.Map
      ---@param weight number
      local function add_map(survey, score, map, weight)
        for _, cell in ipairs(survey.targets) do
          score[cell] = score[cell] + map[cell] * weight
        end
      end

      ---The chance of finding a ship.
      function terms.chance(survey, score, weight)
        add_map(survey, score, survey.chance, weight)
      end

      ---The chance of hitting a ship already found.
      function terms.wound(survey, score, weight)
        for _, wound in ipairs(survey.wounds) do
          add(score, wound.cells, wound.chance * weight)
        end
      end

      ---The chance of sinking it.
      function terms.sinks(survey, score, weight)
        for _, wound in ipairs(survey.wounds) do
          if #wound.known == #wound.cells - 1 then
            add(score, wound.cells, wound.chance * weight)
          end
        end
      end

      ---The chance of finding the shortest ship, which is the one most likely to hold up the end.
      function terms.shortest(survey, score, weight)
        add_map(survey, score, survey.kinds[1].chance, weight)
      end

      ---The water that the ship found here would clear, counting eight cells as 1.
      function terms.clears(survey, score, weight)
        for _, kind in ipairs(survey.kinds) do
          for _, place in ipairs(kind.places) do
            add(score, place.cells, place.chance * place.clears / 8 * weight)
          end
        end
      end

      ---The chance that a ship found later would have cleared this cell for nothing.
      function terms.spared(survey, score, weight)
        add_map(survey, score, survey.spared, weight)
      end

      ---The same, for a ship already found.
      function terms.spoils(survey, score, weight)
        for _, wound in ipairs(survey.wounds) do
          add(score, wound.berth, wound.chance * weight)
        end
      end

      ---The survey weighs ships one at a time, so it overrates cells in another's likely berth.
      function terms.overlap(survey, score, weight)
        for _, cell in ipairs(survey.targets) do
          score[cell] = score[cell] + survey.chance[cell] * survey.spared[cell] * weight
        end
      end

      ---The chance of finding a ship, by how promising the rest of its cells are.
      function terms.busy(survey, score, weight)
        local chance = survey.chance
        local scale = weight / peak(chance, survey.targets)
        for _, kind in ipairs(survey.ships) do
          for _, place in ipairs(kind.places) do
            local cells, sum = place.cells, 0
            for i = 1, #cells do
              sum = sum + chance[cells[i]]
            end
            add(score, cells, place.chance * sum / #cells * scale)
          end
        end
      end

      ---@type table<sea.Cell, sea.Cell[]>
      local sides = {}

      ---The share of a cell's sides that are still open.
      function terms.open_sides(survey, score, weight)
        local amount = peak(survey.chance, survey.targets) / 4 * weight
        for _, cell in ipairs(survey.targets) do
          if not survey.called[cell] then
            sides[cell] = sides[cell] or sea.neighbours(cell)
            add(score, sides[cell], amount)
          end
        end
      end

      ---Shots on every nth diagonal must find a ship of length n. Favours the sets of diagonals that
      ---have the fewest shots left to make.
      ---@param survey admiral.Survey
      ---@param score admiral.Map
      ---@param weight number
      ---@param kind admiral.Kind?
      local function add_lattices(survey, score, weight, kind)
        if not kind then
          return
        end
        local n, rising, falling, left = kind.length, {}, {}, {}
        for lattice = 1, 2 * n do
          left[lattice] = 0
        end
        for i, cell in ipairs(survey.targets) do
          local x, y = sea.xy(cell)
          rising[i], falling[i] = (x + y) % n + 1, (x - y) % n + n + 1
          if kind.chance[cell] > 0 then
            left[rising[i]], left[falling[i]] = left[rising[i]] + 1, left[falling[i]] + 1
          end
        end
        local fewest, favour, total = math.min(table.unpack(left)), {}, 0
        for lattice, shots in ipairs(left) do
          favour[lattice] = power(0.45, shots - fewest)
          total = total + favour[lattice]
        end
        for i, cell in ipairs(survey.targets) do
          local share = (favour[rising[i]] + favour[falling[i]]) / total
          score[cell] = score[cell] + survey.chance[cell] * share * weight
        end
      end

      function terms.lattice(survey, score, weight)
        add_lattices(survey, score, weight, survey.ships[1])
      end

      function terms.long_lattice(survey, score, weight)
        add_lattices(survey, score, weight, survey.ships[2] and survey.ships[#survey.ships])
      end

      ---Plans a small set of shots that meets every place of one ship, and favours a cell by the places
      ---that only it would meet. A cell that others make needless drops out of the plan, which makes
      ---its neighbours needed; a few rounds of that settle into a tiling of the sea that is left.
      ---@param survey admiral.Survey
      ---@param score admiral.Map
      ---@param weight number
      ---@param kind admiral.Kind?
      local function add_plan(survey, score, weight, kind)
        if not kind then
          return
        end
        local targets = survey.targets
        local scale = kind.length / peak(kind.chance, targets)
        local skipped, needed = new_map(targets, 1 - 1 / kind.length), {}
        for _ = 1, 4 do
          needed = new_map(targets)
          for _, place in ipairs(kind.places) do
            local cells, unmet = place.cells, place.chance
            for i = 1, #cells do
              unmet = unmet * skipped[cells[i]]
            end
            add(needed, cells, unmet)
          end
          for _, cell in ipairs(targets) do
            needed[cell] = needed[cell] / skipped[cell]
            local need = needed[cell] * scale
            skipped[cell] = 0.3 * skipped[cell] + 0.7 / (1 + need * need * need * need) + 1e-4
          end
        end
        add_map(survey, score, needed, weight)
      end

      function terms.plan(survey, score, weight)
        add_plan(survey, score, weight, survey.ships[1])
      end

      function terms.next_plan(survey, score, weight)
        add_plan(survey, score, weight, survey.ships[2])
      end

      --- Shooting -------------------------------------------------------------------------------------

      ---@param survey admiral.Survey
      ---@return number[]
      local function choose_weights(survey)
        local rows, afloat = WEIGHTS[survey.style], #survey.view.afloat
        if #survey.wounds > 0 then
          return rows.wounded
        elseif survey.style == "boats" then
          local ships = afloat - survey.kinds[1].count
          return ships == 0 and rows.alone or ships < 3 and rows.few or rows.many
        end
        return afloat == 1 and rows.one or afloat == 2 and rows.two or rows.many
      end

      ---Counting whole layouts tells more than the survey where ships get in each other's way: when
      ---hits may belong to several, or the sea is crowded. Near the end it costs next to nothing.
      ---@param survey admiral.Survey
      ---@return boolean
      local function worth_counting(survey)
        local layouts, area = 1.0, 0
        for _, kind in ipairs(survey.kinds) do
          layouts = layouts * power(#kind.places + 1, kind.count)
          area = area + kind.hidden * (survey.style == "touching" and kind.length or 2 * kind.length + 2)
        end
        return survey.tangled or area > #survey.targets or layouts < FEW_LAYOUTS
      end

      ---What to add to the survey's chances to get the true ones. It rules out impossible cells.
      ---@param survey admiral.Survey
      ---@return admiral.Map
      local function corrections(survey)
        local map = new_map(survey.targets)
        if #survey.view.afloat > 1 and worth_counting(survey) then
          local layouts, total, exact = sea.odds(survey.view, COUNTING_LIMIT)
          terms.chance(survey, map, -1)
          terms.wound(survey, map, -1)
          for _, cell in ipairs(survey.targets) do
            map[cell] = exact and layouts[cell] == 0 and -1000 or map[cell] + layouts[cell] / total
          end
        end
        return map
      end

      ---@param survey admiral.Survey
      ---@param correction admiral.Map
      ---@return admiral.Map
      local function score_targets(survey, correction)
        local score = new_map(survey.targets)
        for column, weight in ipairs(choose_weights(survey)) do
          if weight ~= 0 then
            terms[COLUMNS[column]](survey, score, weight / 100)
          end
        end
        add_map(survey, score, correction, 1)
        for _, cell in ipairs(survey.targets) do
          local revealed = survey.view.enemy[cell] == "revealed"
          local bonus = survey.called[cell] and -math.huge or revealed and 1000 or 0
          score[cell] = score[cell] + bonus + math.random() * 1e-5 -- ties must not be predictable
        end
        return score
      end

      ---The unfound ships' places through each cell, and the work of visiting them all.
      ---@param survey admiral.Survey
      ---@return table<sea.Cell, admiral.Place[]> index
      ---@return integer size
      local function index_by_cell(survey)
        local index, size = {}, 0
        for _, kind in ipairs(survey.kinds) do
          for _, place in ipairs(kind.places) do
            size = size + #place.cells + #place.berth
            for _, cell in ipairs(place.cells) do
              index[cell] = index[cell] or {}
              table.insert(index[cell], place)
            end
          end
        end
        return index, size
      end

      ---Picks a volley cell by cell, each as if the places already shot at were less likely.
      ---@param view sea.View
      ---@return sea.Cell[]
      local function fire(view)
        local survey = make_survey(view)
        map_chances(survey)
        local correction = corrections(survey)
        local score, volley, index, size = score_targets(survey, correction), {}, {}, 0
        if view.shots > 1 then
          index, size = index_by_cell(survey)
        end
        local stride = 1 + view.shots * size // SCORING_LIMIT -- a huge volley is not scored for each shot
        for shot = 1, view.shots do
          local best = survey.targets[1]
          for _, cell in ipairs(survey.targets) do
            best = score[cell] > score[best] and cell or best
          end
          volley[shot], survey.called[best], score[best] = best, true, -math.huge
          for _, place in ipairs(index[best] or {}) do
            add(score, place.cells, -place.chance)
            place.chance = place.chance * COVERED
          end
          if shot % stride == 0 and shot < view.shots then
            map_chances(survey)
            score = score_targets(survey, correction)
          end
        end
        return volley
      end

      --- Hiding ---------------------------------------------------------------------------------------

      -- How many times less likely a place becomes for each further cell that it takes from the open
      -- sea. Only boats gain enough from a wide sea to be worth giving the longer ships away.
      local HUDDLE = { boats = 8, others = 1.2 }

      ---Draws a place for one ship, favouring those that share their berth with the rim or other ships.
      ---@param view sea.View The cells taken so far are marked "water".
      ---@param length integer
      ---@param huddle number
      ---@return sea.Cell[]? cells nil if there is no room
      local function draw_place(view, length, huddle)
        local chosen, total = nil, 0.0
        -- Where ships may touch there is no berth to share, but the rim is still searched last.
        local touching = view.rules.touching == "any" and "corners" or view.rules.touching
        for _, cells in ipairs(sea.placements(view, length)) do
          local weight = 1.0
          for _, cell in ipairs(berth_of(cells, touching)) do
            weight = view.enemy[cell] == "unknown" and weight / huddle or weight
          end
          total = total + weight
          if math.random() * total <= weight then
            chosen = cells
          end
        end
        return chosen
      end

      ---Huddles the longer ships, and scatters the shortest uniformly over the sea that this leaves.
      ---Knowing the habit finds the long ships sooner, but says little of those that decide the game.
      ---@param view sea.View
      ---@return sea.Ship[]? ships
      ---@return sea.Cell[]? mines
      local function place(view)
        view = sea.copy(view)
        local fleet, ships = view.rules.fleet, {}
        local huddle = fleet[#fleet] == 1 and HUDDLE.boats or HUDDLE.others
        for _, length in ipairs(fleet) do
          local cells = length > fleet[#fleet] and draw_place(view, length, huddle)
          if not cells then
            break
          end
          ships[#ships + 1] = cells[1] .. "-" .. cells[#cells]
          for _, taken in ipairs({ cells, berth_of(cells, view.rules.touching) }) do
            for _, cell in ipairs(taken) do
              view.enemy[cell] = "water"
            end
          end
        end
        return sea.random_fleet({ ships = ships }) -- nil if the rest do not fit: then all is random
      end

      ---Gives away a ship that the enemy has found already, or else the one it would find soonest.
      ---@param view sea.View
      ---@return sea.Cell?
      local function reveal(view)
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

      ---@type sea.Opponent
      return { fire = fire, place = place, reveal = reveal }
  b:
    name: density
    script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650
    api: 1
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots where the ships afloat have the most ways to lie.

      -- A place that explains a hit counts this many times more, for each hit.
      local HIT = 1000.0
      -- Roughly how many ways another ship loses for each open cell that a place keeps empty.
      local CROWDING = 1.6
      -- How much of a place's weight is left once the volley has a shot at it.
      local COVERED = 0.5

      ---One way for one ship to lie.
      ---@class density.Place
      ---@field cells sea.Cell[]
      ---@field weight number
      ---@field damaged? boolean Whether it covers a hit or a revealed cell.

      ---@type table<sea.Cell, table<sea.Cell, sea.Cell[]>>
      local berths = {}

      ---The cells that a ship keeps empty around it. Remembered by the ship's two ends.
      ---@param cells sea.Cell[]
      ---@param touching string
      ---@return sea.Cell[]
      local function berth_of(cells, touching)
        local first, last = cells[1], cells[#cells]
        berths[first] = berths[first] or {}
        local berth = berths[first][last]
        if not berth then
          berth = {}
          local left, top = sea.xy(first)
          local right, bottom = sea.xy(last)
          for y = top - 1, bottom + 1 do
            for x = left - 1, right + 1 do
              local beside, level = x < left or x > right, y >= top and y <= bottom
              local side, corner = beside == level, beside and not level
              if side and touching ~= "any" or corner and touching == "none" then
                berth[#berth + 1] = sea.cell(x, y) -- nil off the grid, which adds nothing
              end
            end
          end
          berths[first][last] = berth
        end
        return berth
      end

      ---Adds every place for `count` ships of one length. Their weights sum to about `count`, so a
      ---ship with few places left counts for more in each.
      ---@param places density.Place[]
      ---@param view sea.View
      ---@param length integer
      ---@param count integer
      local function add_places(places, view, length, count)
        local enemy, touching = view.enemy, view.rules.touching
        local room = 1 / (1 + CROWDING * (#view.afloat - 1) / #view.targets)
        local first, total = #places + 1, 0.0
        for _, cells in ipairs(sea.placements(view, length)) do
          local berth, weight, damaged = berth_of(cells, touching), 1.0, false
          for i = 1, #berth do
            if enemy[berth[i]] == "unknown" then
              weight = weight * room
            end
          end
          total = total + weight
          for i = 1, length do
            if enemy[cells[i]] ~= "unknown" then
              weight, damaged = weight * HIT, true
            end
          end
          places[#places + 1] = { cells = cells, weight = weight, damaged = damaged }
        end
        for i = first, #places do
          places[i].weight = places[i].weight * count / total
        end
      end

      ---@param view sea.View
      ---@return density.Place[]
      local function list_places(view)
        local places, afloat, count = {}, view.afloat, 0
        for i, length in ipairs(afloat) do
          count = count + 1
          if afloat[i + 1] ~= length then
            add_places(places, view, length, count)
            count = 0
          end
        end
        return places
      end

      ---@param density table<sea.Cell, number>
      ---@param cells sea.Cell[]
      ---@param weight number
      local function add(density, cells, weight)
        for i = 1, #cells do
          density[cells[i]] = (density[cells[i]] or 0) + weight
        end
      end

      ---The undamaged places that cover each cell.
      ---@param places density.Place[]
      ---@return table<sea.Cell, density.Place[]>
      local function index_by_cell(places)
        local index = {}
        for _, place in ipairs(places) do
          for _, cell in ipairs(place.damaged and {} or place.cells) do
            index[cell] = index[cell] or {}
            table.insert(index[cell], place)
          end
        end
        return index
      end

      ---The densest target. The search starts anywhere, so that ties do not always fall one way.
      ---@param targets sea.Cell[]
      ---@param density table<sea.Cell, number>
      ---@return sea.Cell
      local function densest(targets, density)
        local start, best, most = math.random(#targets), targets[1], -math.huge
        for i = start, start + #targets - 1 do
          local cell = targets[i % #targets + 1]
          if (density[cell] or 0) > most then
            best, most = cell, density[cell] or 0
          end
        end
        return best
      end

      ---@param view sea.View
      ---@return sea.Cell[]
      local function fire(view)
        local places, density, volley = list_places(view), {}, {}
        for _, place in ipairs(places) do
          add(density, place.cells, place.weight)
        end
        local covering = view.shots > 1 and index_by_cell(places) or {}
        for i = 1, view.shots do
          volley[i] = densest(view.targets, density)
          density[volley[i]] = -math.huge
          -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
          for _, place in ipairs(covering[volley[i]] or {}) do
            add(density, place.cells, place.weight * (COVERED - 1))
            place.weight = place.weight * COVERED
          end
        end
        return volley
      end

      ---@type sea.Opponent
      return { fire = fire }
events:
  - a places J1-J4 A1-A3 J7-J9 C1-C2 E1-E2 H1-H2 B5 E6 E9 G9
  - b places A4-A7 B1-D1 F1-H1 E3-F3 G5-G6 B9-B10 E6 G8 D9 I10
  - a fires H10 miss
  - b fires D10 miss
  - a fires D10 miss
  - b fires D1 miss
  - a fires H1 hit
  - b fires J7 hit
  - a fires G1 hit
  - b fires J8 hit
  - a fires I1 miss
  - b fires J9 sunk
  - a fires F1 sunk
  - b fires A4 miss
  - a fires J3 miss
  - b fires H1 hit
  - a fires A1 miss
  - b fires G1 miss
  - a fires J7 miss
  - b fires H2 sunk
  - a fires A7 hit
  - b fires J4 hit
  - a fires A8 miss
  - b fires J3 hit
  - a fires A6 hit
  - b fires J2 hit
  - a fires A5 hit
  - b fires J5 miss
  - a fires A4 sunk
  - b fires J1 sunk
  - a fires A10 miss
  - b fires A8 miss
  - a fires J1 miss
  - b fires H6 miss
  - a fires J10 miss
  - b fires A1 hit
  - a fires B9 hit
  - b fires B1 miss
  - a fires A9 miss
  - b fires A2 hit
  - a fires B10 sunk
  - b fires A3 sunk
  - a fires I9 miss
  - b fires C2 hit
  - a fires C1 hit
  - b fires C1 sunk
  - a fires D1 hit
  - b fires F1 miss
  - a fires B1 sunk
  - b fires E2 hit
  - a fires J8 miss
  - b fires E1 sunk
  - a fires C3 miss
  - b fires A10 miss
  - a fires J5 miss
  - b fires A9 miss
  - a fires F10 miss
  - b fires B10 miss
  - a fires E9 miss
  - b fires C10 miss
  - a fires E3 hit
  - b fires B9 miss
  - a fires D3 miss
  - b fires H10 miss
  - a fires F3 sunk
  - b fires H4 miss
  - a fires C5 miss
  - b fires A5 miss
  - a fires H3 miss
  - b fires H5 miss
  - a fires I4 miss
  - b fires G4 miss
  - a fires J2 miss
  - b fires C9 miss
  - a fires C4 miss
  - b fires H9 miss
  - a fires D9 sunk
  - b fires G10 miss
  - a fires C7 miss
  - b fires A7 miss
  - a fires D6 miss
  - b fires A6 miss
  - a fires E5 miss
  - b fires B8 miss
  - a fires G9 miss
  - b fires E10 miss
  - a fires E7 miss
  - b fires F10 miss
  - a fires F8 miss
  - b fires G9 sunk
  - a fires F6 miss
  - b fires H7 miss
  - a fires G5 hit
  - b fires G7 miss
  - a fires F5 miss
  - b fires E9 sunk
  - a fires H5 miss
  - b fires C8 miss
  - a fires G6 sunk
  - b fires B7 miss
  - a fires I3 miss
  - b fires G6 miss
  - a fires J4 miss
  - b fires G5 miss
  - a fires G10 miss
  - b fires F7 miss
  - a fires F9 miss
  - b fires F4 miss
  - a fires G8 sunk
  - b fires F5 miss
  - a fires I10 sunk
  - b fires E4 miss
  - a fires J6 miss
  - b fires F6 miss
  - a fires C6 miss
  - b fires E7 miss
  - a fires E6 sunk
result: a wins
digest: 043fc26e5a6d99f0ae610b540cbfcafbd4cffcf2ab267c7ec95fb22f7abf478c
