---
seabattle: 1
variant:
  name: Mixed 1
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: none
  salvo: 2
  shoot_again: false
  mines: {count: 3, effect: reveal}
seed: 10582249520218140484
match: {id: "1-e8c53a17fb91f947", game: 1}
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
    name: hunter
    script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a
    api: 1
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Hunts on a parity grid, then finishes the ship it has hit.

      local DIRECTIONS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }

      -- Which diagonals to hunt on. A fixed choice would tell the enemy where to hide.
      local shift = math.random(0, 675)

      ---The longest straight run of hits that `cell` would extend.
      ---@param view sea.View
      ---@param cell sea.Cell
      ---@return integer
      local function run_beside(view, cell)
        local x, y = sea.xy(cell)
        local longest = 0
        for _, direction in ipairs(DIRECTIONS) do
          local dx, dy, run = direction[1], direction[2], 0
          while view.enemy[sea.cell(x + dx * (run + 1), y + dy * (run + 1))] == "hit" do
            run = run + 1
          end
          longest = math.max(longest, run)
        end
        return longest
      end

      ---The cells that best continue a damaged or revealed ship. Empty if there is none.
      ---@param view sea.View
      ---@return sea.Cell[]
      local function finishing_shots(view)
        local best, longest = {}, 1
        for cell, mark in pairs(view.enemy) do
          if mark == "revealed" then
            return { cell }
          elseif mark == "hit" then
            for _, neighbour in ipairs(sea.neighbours(cell)) do
              local run = view.enemy[neighbour] == "unknown" and run_beside(view, neighbour) or 0
              if run > longest then
                best, longest = { neighbour }, run
              elseif run == longest then
                best[#best + 1] = neighbour
              end
            end
          end
        end
        return best
      end

      ---The open cells on every nth diagonal, which no ship of length n or more can avoid.
      ---One-cell boats avoid any pattern, so they are left for last.
      ---@param view sea.View
      ---@return sea.Cell[]
      local function hunting_shots(view)
        local spacing = 1
        for _, length in ipairs(view.afloat) do -- longest first
          spacing = length > 1 and length or spacing
        end
        local cells = {}
        for _, cell in ipairs(view.targets) do
          local x, y = sea.xy(cell)
          if (x + y + shift) % spacing == 0 then
            cells[#cells + 1] = cell
          end
        end
        return cells
      end

      ---@param view sea.View
      ---@return sea.Cell
      local function fire(view)
        local cells = finishing_shots(view)
        if #cells == 0 then
          cells = hunting_shots(view)
        end
        if #cells == 0 then -- in a salvo, the whole pattern may be pending
          cells = view.targets
        end
        return cells[math.random(#cells)]
      end

      ---@type sea.Opponent
      return { fire = fire }
events:
  - a places A6-C6 G1-G2 D1 mines A2 C4 G4
  - b places E3-E5 B6-C6 G3 mines E1 B2 A4
  - a fires E6 miss, C1 miss
  - b fires B6 hit, F4 miss
  - a fires G3 sunk, A4 mine
  - a reveals C6
  - b fires C6 hit, A6 sunk
  - a fires C6 hit, E1 mine
  - a reveals G2
  - b fires G2 hit, E1 miss
  - a fires B6 sunk, C4 miss
  - b fires G1 sunk, F2 miss
  - a fires E3 hit, E5 hit
  - b fires F5 miss, E5 miss
  - a fires E4 sunk, G5 unfired
result: a wins
digest: 3750d2085a9d1cff0e3960521091dee62f782d9a82d2174cff74600563375bea
---
seabattle: 1
variant:
  name: Mixed 2
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: corners
  salvo: 3
  shoot_again: true
  mines: {count: 3, effect: reveal}
seed: 13300567883839397197
match: {id: "2-357f94df90b7a50b", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places B1-D1 F1-G1 A2 mines C5 E5 A6
  - b places B6-D6 A2-A3 F4 mines B1 E1 G6
  - a fires C3 miss, E4 miss, D3 miss
  - b fires F1 hit, B3 miss, E4 miss
  - b fires G1 sunk
  - b fires G5 miss
  - a fires B4 miss, E1 mine, G3 miss
  - a reveals D1
  - b fires D1 hit, B1 hit, B4 miss
  - b fires C1 sunk, D2 miss
  - b fires D3 miss
  - a fires A4 miss, C6 hit, A3 hit
  - a fires A2 sunk, A1 miss
  - a fires B6 hit
  - a fires A6 miss
  - b fires C5 mine, B6 miss, A2 sunk
result: b wins
digest: ff094ba61cf9d2f9358a922944b30c21b02f522ec1a3a97f81e9ba6100ed9abf
---
seabattle: 1
variant:
  name: Mixed 3
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: any
  salvo: 1
  shoot_again: false
  mines: {count: 3, effect: reveal}
seed: 4247537840838029398
match: {id: "3-fc443367645698b1", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places B1-D1 F6-G6 G5 mines A3 D4 G4
  - b places A1-C1 D4-D5 E2 mines E1 A5 G6
  - a fires E4 miss
  - b fires A4 miss
  - a fires D3 miss
  - b fires E6 miss
  - a fires C2 miss
  - b fires F3 miss
  - a fires F5 miss
  - b fires D5 miss
  - a fires B3 miss
  - b fires D1 hit
  - a fires C4 miss
  - b fires D2 miss
  - a fires D5 hit
  - b fires C1 hit
  - a fires C5 miss
  - b fires E1 miss
  - a fires D6 miss
  - b fires B1 sunk
  - a fires E5 miss
  - b fires C4 miss
  - a fires D4 sunk
  - b fires F1 miss
  - a fires F2 miss
  - b fires C2 miss
  - a fires G3 miss
  - b fires A6 miss
  - a fires E1 mine
  - a reveals G6
  - b fires G6 hit
  - a fires A4 miss
  - b fires G5 sunk
  - a fires B6 miss
  - b fires F6 sunk
result: b wins
digest: 5788405cac234734d0b6479dbd96ef4a5b35cb6815a864368629dd45786b8ddc
---
seabattle: 1
variant:
  name: Mixed 4
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: none
  salvo: 2
  shoot_again: true
  mines: {count: 3, effect: skip_turn}
seed: 4549084183039980148
match: {id: "4-7ef3f50212654fc8", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places G4-G6 G1-G2 D1 mines A3 C4 A6
  - b places C6-E6 A1-A2 C4 mines C2 G2 A6
  - a fires E6 hit, C1 miss
  - a fires F6 miss
  - b fires D1 sunk, A6 mine
  - a fires D6 hit, E5 miss
  - a fires C6 sunk
  - a fires A4 miss
  - a fires G4 miss, D4 miss
  - b fires F1 miss, G2 hit
  - b fires F2 miss
  - a fires E1 miss, A1 hit
  - a fires B1 miss
  - b fires G3 miss, G1 sunk
  - b fires E6 miss
  - a fires A2 sunk, A6 mine
  - b fires A1 miss, A4 miss
  - b fires E3 miss, G4 hit
  - b fires F4 miss
  - a fires E2 miss, E3 miss
  - b fires G5 hit, B3 miss
  - b fires G6 sunk
result: b wins
digest: cd4d78cfc36abdc6ce77648ea6541f07b43d2ae405d5a64ea5b42eff70ac1f86
---
seabattle: 1
variant:
  name: Mixed 5
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: corners
  salvo: 3
  shoot_again: false
  mines: {count: 3, effect: skip_turn}
seed: 4368576513563666926
match: {id: "5-f0e0fc0f3d31e539", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places G3-G5 F1-G1 A6 mines A2 E2 C5
  - b places G1-G3 A1-B1 B5 mines D1 E4 F6
  - a fires E3 miss, C4 miss, D4 miss
  - b fires E1 miss, F2 miss, D4 miss
  - a fires B3 miss, E6 miss, G4 miss
  - b fires G5 hit, D6 miss, C1 miss
  - a fires A3 miss, C1 miss, F5 miss
  - b fires G4 hit, G6 miss, F5 miss
  - a fires D2 miss, B6 miss, F1 miss
  - b fires G3 sunk, F4 miss, A3 miss
  - a fires C5 miss, G2 hit, A5 miss
  - b fires A5 miss, D2 miss, B6 miss
  - a fires G1 hit, G3 sunk, E2 miss
  - b fires E5 miss, B4 miss, C5 mine
  - a fires B4 miss, G6 miss, C3 miss
  - a fires E4 mine, D6 miss, B2 miss
  - b fires B2 miss, F6 miss, G1 hit
  - b fires F1 sunk, E3 miss, C3 miss
  - a fires A1 hit, D1 mine, E1 miss
  - b fires A4 miss, B1 miss, A1 miss
  - b fires C2 miss, D3 miss, E4 miss
  - a fires B1 sunk, A2 miss, A6 miss
  - b fires E6 miss, E2 mine, D1 miss
  - a fires C2 miss, F6 mine, D5 miss
  - b fires A6 sunk, A2 unfired, B3 unfired
result: b wins
digest: 21326a9a0ae180a5a53cfb013d6e3e5b6c7c80ba1567fb476efca65644c09c97
---
seabattle: 1
variant:
  name: Mixed 6
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: any
  salvo: 1
  shoot_again: true
  mines: {count: 3, effect: skip_turn}
seed: 13247862023902440285
match: {id: "6-647e876784399b2f", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places G1-G3 F4-G4 C5 mines B3 D4 E4
  - b places E3-G3 B2-C2 C3 mines G4 A5 F6
  - a fires E3 hit
  - a fires D3 miss
  - b fires C1 miss
  - a fires E4 miss
  - b fires D6 miss
  - a fires F3 hit
  - a fires G3 sunk
  - a fires D5 miss
  - b fires E1 miss
  - a fires C4 miss
  - b fires A3 miss
  - a fires B5 miss
  - b fires C5 sunk
  - b fires E5 miss
  - a fires B3 miss
  - b fires B2 miss
  - a fires C2 hit
  - a fires C1 miss
  - b fires F6 miss
  - a fires B2 sunk
  - a fires F5 miss
  - b fires C3 miss
  - a fires E1 miss
  - b fires G3 hit
  - b fires G4 hit
  - b fires G5 miss
  - a fires E6 miss
  - b fires G2 hit
  - b fires G1 sunk
  - b fires F4 sunk
result: b wins
digest: 2c0bc1e1a5f148df3835a7fb439f73069bcaa6a187fecfceaef9da27087b3977
---
seabattle: 1
variant:
  name: Mixed 7
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: none
  salvo: 2
  shoot_again: false
  mines: {count: 3, effect: backfire}
seed: 2869937820884922560
match: {id: "7-64a214e00237eb0f", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places G4-G6 A1-A2 C5 mines G2 D3 E6
  - b places E1-G1 A5-A6 A3 mines C4 F5 C6
  - a fires E6 miss, E1 hit
  - b fires F6 miss, G1 miss
  - a fires F1 hit, D1 miss
  - b fires E3 miss, A5 miss
  - a fires G1 sunk, G6 miss
  - b fires A3 miss, D2 miss
  - a fires F5 mine/miss, A3 sunk
  - b fires D4 miss, C1 miss
  - a fires C5 miss, D3 miss
  - b fires F2 miss, E5 miss
  - a fires B6 miss, F3 miss
  - b fires G3 miss, B2 miss
  - a fires A5 hit, B1 miss
  - b fires E1 miss, G5 hit
  - a fires A6 sunk, B5 unfired
result: a wins
digest: 0db40c8f4a458ea777c5cb6e3c32307934e1ef735e4cabcacca2d6ca6d32b593
---
seabattle: 1
variant:
  name: Mixed 8
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: corners
  salvo: 3
  shoot_again: true
  mines: {count: 3, effect: backfire}
seed: 12343447184802357378
match: {id: "8-785888ce08e5ec5c", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places A1-A3 A5-A6 G6 mines C1 G1 E2
  - b places G4-G6 C4-D4 B5 mines D1 A2 E6
  - a fires C4 hit, E3 miss, D4 sunk
  - a fires C6 miss, A4 miss
  - b fires G6 sunk, C6 miss, F1 miss
  - b fires B5 miss
  - a fires F2 miss, G3 miss, E1 miss
  - b fires D1 miss, E2 mine/miss, B3 miss
  - a fires B1 miss, F6 miss, F5 miss
  - b fires G2 miss, C2 miss, C4 miss
  - a fires C2 miss, G6 hit, A2 mine/hit
  - b fires A1 hit, B2 miss, A3 sunk
  - b fires D5 miss, F5 miss
  - a fires G4 hit, G5 sunk, B3 miss
  - a fires E6 mine/miss, B6 miss
  - b fires G4 miss, A6 hit, D3 miss
  - b fires A5 sunk
result: b wins
digest: 7f0b73cd9a7625593cad15ad55b9cc08cabcb7e324f492a661c1be1244a81d05
---
seabattle: 1
variant:
  name: Mixed 9
  description: ""
  grid: 7x6
  fleet: [3, 2, 1]
  touching: any
  salvo: 1
  shoot_again: false
  mines: {count: 3, effect: backfire}
seed: 9146077051455972180
match: {id: "9-1c4ca473394d4efe", game: 1}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places A4-A6 D5-E5 B5 mines G3 C4 E4
  - b places E4-E6 F5-F6 C1 mines E2 F4 A6
  - a fires E4 hit
  - b fires B1 miss
  - a fires D4 miss
  - b fires D3 miss
  - a fires E3 miss
  - b fires F1 miss
  - a fires F4 mine/miss
  - b fires E4 mine
  - a fires E5 hit
  - b fires E2 miss
  - a fires E6 sunk
  - b fires B5 sunk
  - a fires D2 miss
  - b fires F3 miss
  - a fires C3 miss
  - b fires C4 mine/miss
  - a fires F2 miss
  - b fires F5 miss
  - a fires B2 miss
  - b fires D5 hit
  - a fires B5 miss
  - b fires D6 miss
  - a fires C1 sunk
  - b fires D4 miss
  - a fires E1 miss
  - b fires E5 sunk
  - a fires G3 miss
  - b fires A3 miss
  - a fires G5 miss
  - b fires A6 hit
  - a fires C6 miss
  - b fires B6 miss
  - a fires A3 miss
  - b fires A5 hit
  - a fires A1 miss
  - b fires A4 sunk
result: b wins
digest: 7c50452e1a357d829cf40c5c2ba77838b056583c1c230f6cd89db9f9fd0cc5a7
