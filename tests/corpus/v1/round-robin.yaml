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
seed: 10582249520218140484
match: {id: "1-b13852acba047d20", game: 1}
players:
  a:
    name: random
    script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915
    api: 1
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots at any open cell.

      ---@type sea.Opponent
      return {
        fire = function(view)
          return view.targets[math.random(#view.targets)]
        end,
      }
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
  - a places A2-A5 J2-J4 A7-C7 A9-A10 C10-D10 G10-H10 E2 H4 C5 J7
  - b places J5-J8 C1-E1 F7-H7 J2-J3 F3-F4 C6-C7 H1 B3 H5 C10
  - a fires H2 miss
  - b fires C5 sunk
  - a fires F3 hit
  - b fires A5 hit
  - a fires G7 hit
  - b fires A6 miss
  - a fires G5 miss
  - b fires A4 hit
  - a fires C8 miss
  - b fires A3 hit
  - a fires H3 miss
  - b fires A2 sunk
  - a fires J3 hit
  - b fires G1 miss
  - a fires F4 sunk
  - b fires C7 hit
  - a fires D9 miss
  - b fires B7 hit
  - a fires C2 miss
  - b fires D7 miss
  - a fires A1 miss
  - b fires A7 sunk
  - a fires H5 sunk
  - b fires G7 miss
  - a fires D1 hit
  - b fires J10 miss
  - a fires A3 miss
  - b fires E7 miss
  - a fires C5 miss
  - b fires C1 miss
  - a fires J9 miss
  - b fires J2 hit
  - a fires H9 miss
  - b fires I2 miss
  - a fires B1 miss
  - b fires J3 hit
  - a fires D3 miss
  - b fires J4 sunk
  - a fires C7 hit
  - b fires F2 miss
  - a fires J1 miss
  - b fires F8 miss
  - a fires J2 sunk
  - b fires C9 miss
  - a fires A4 miss
  - b fires J8 miss
  - a fires B9 miss
  - b fires G3 miss
  - a fires D5 miss
  - b fires I7 miss
  - a fires B10 miss
  - b fires E5 miss
  - a fires A5 miss
  - b fires H8 miss
  - a fires B5 miss
  - b fires H6 miss
  - a fires D2 miss
  - b fires D10 hit
  - a fires I8 miss
  - b fires C10 sunk
  - a fires A10 miss
  - b fires F10 miss
  - a fires G9 miss
  - b fires F4 miss
  - a fires C9 miss
  - b fires C3 miss
  - a fires J5 hit
  - b fires H4 sunk
  - a fires E9 miss
  - b fires E1 miss
  - a fires I7 miss
  - b fires D2 miss
  - a fires E1 hit
  - b fires F6 miss
  - a fires C1 sunk
  - b fires H10 hit
  - a fires A9 miss
  - b fires I10 miss
  - a fires F7 hit
  - b fires G10 sunk
  - a fires E7 miss
  - b fires H2 miss
  - a fires A2 miss
  - b fires E3 miss
  - a fires F9 miss
  - b fires J6 miss
  - a fires B4 miss
  - b fires A9 hit
  - a fires E10 miss
  - b fires A10 sunk
  - a fires G10 miss
  - b fires J9 miss
  - a fires C10 sunk
  - b fires G6 miss
  - a fires D7 miss
  - b fires E2 sunk
  - a fires F10 miss
  - b fires C2 miss
  - a fires A6 miss
  - b fires H1 miss
  - a fires C3 miss
  - b fires G8 miss
  - a fires A7 miss
  - b fires H7 miss
  - a fires H1 sunk
  - b fires I8 miss
  - a fires I9 miss
  - b fires F7 miss
  - a fires C6 sunk
  - b fires G2 miss
  - a fires H7 sunk
  - b fires E4 miss
  - a fires I10 miss
  - b fires E6 miss
  - a fires H10 miss
  - b fires I6 miss
  - a fires J7 hit
  - b fires J7 sunk
result: b wins
digest: c9ca8a4d071df91262378558c0a3b6a50dfff3a2db6d8799f74e7f571907af43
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
seed: 9111056625610846104
match: {id: "1-b13852acba047d20", game: 3}
players:
  a:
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
  b: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places F7-F10 C1-C3 H6-J6 D7-D8 A9-A10 H10-I10 F3 H3 J4 D5
  - b places B10-E10 B8-D8 H9-J9 B2-C2 D4-E4 A5-B5 F1 H1 J2 I6
  - a fires G1 miss
  - b fires D7 hit
  - a fires G10 miss
  - b fires I3 miss
  - a fires J7 miss
  - b fires D9 miss
  - a fires A4 miss
  - b fires I1 miss
  - a fires J3 miss
  - b fires C2 hit
  - a fires A8 miss
  - b fires D4 miss
  - a fires C10 hit
  - b fires C5 miss
  - a fires D10 hit
  - b fires J7 miss
  - a fires B10 hit
  - b fires B2 miss
  - a fires A10 miss
  - b fires G2 miss
  - a fires E10 sunk
  - b fires G6 miss
  - a fires C1 miss
  - b fires E4 miss
  - a fires D8 hit
  - b fires J8 miss
  - a fires C8 hit
  - b fires A7 miss
  - a fires B8 sunk
  - b fires C1 hit
  - a fires B6 miss
  - b fires C7 miss
  - a fires J10 miss
  - b fires F9 hit
  - a fires I9 hit
  - b fires F2 miss
  - a fires H9 hit
  - b fires A6 miss
  - a fires J9 sunk
  - b fires C3 sunk
  - a fires A5 hit
  - b fires C10 miss
  - a fires A6 miss
  - b fires D10 miss
  - a fires B5 sunk
  - b fires A10 hit
  - a fires A1 miss
  - b fires J9 miss
  - a fires A3 miss
  - b fires D6 miss
  - a fires B2 hit
  - b fires E7 miss
  - a fires B1 miss
  - b fires F5 miss
  - a fires A2 miss
  - b fires H2 miss
  - a fires B3 miss
  - b fires H3 sunk
  - a fires C2 sunk
  - b fires I8 miss
  - a fires E1 miss
  - b fires H5 miss
  - a fires J1 miss
  - b fires F10 hit
  - a fires F8 miss
  - b fires F1 miss
  - a fires D6 miss
  - b fires D8 sunk
  - a fires I1 miss
  - b fires F6 miss
  - a fires J2 sunk
  - b fires G7 miss
  - a fires H2 miss
  - b fires J1 miss
  - a fires J4 miss
  - b fires I6 hit
  - a fires F2 miss
  - b fires A2 miss
  - a fires G7 miss
  - b fires E1 miss
  - a fires F6 miss
  - b fires A3 miss
  - a fires E5 miss
  - b fires E3 miss
  - a fires D4 hit
  - b fires J4 sunk
  - a fires D5 miss
  - b fires A1 miss
  - a fires E4 sunk
  - b fires B8 miss
  - a fires H1 sunk
  - b fires F3 sunk
  - a fires F1 sunk
  - b fires H9 miss
  - a fires H7 miss
  - b fires A5 miss
  - a fires H5 miss
  - b fires H1 miss
  - a fires J6 miss
  - b fires D5 sunk
  - a fires G5 miss
  - b fires F8 hit
  - a fires H6 miss
  - b fires B5 miss
  - a fires F7 miss
  - b fires G5 miss
  - a fires I6 sunk
result: a wins
digest: 90266bde929f7de3a7202f8beab31f7f890c3ab53351752ffc76016a5f574dbe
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
seed: 16320711953889356054
match: {id: "1-b13852acba047d20", game: 5}
players:
  a: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places A1-D1 J8-J10 D9-F9 D3-E3 A5-B5 G7-H7 I4 F5 C7 A9
  - b places A1-A4 J6-J8 A7-A9 F1-G1 C6-C7 D9-D10 C1 J1 H7 G10
  - a fires C10 miss
  - b fires D10 miss
  - a fires D3 miss
  - b fires J7 miss
  - a fires G4 miss
  - b fires A4 miss
  - a fires D9 hit
  - b fires D1 hit
  - a fires D10 sunk
  - b fires C1 hit
  - a fires A10 miss
  - b fires B1 hit
  - a fires H7 sunk
  - b fires A1 sunk
  - a fires A4 hit
  - b fires B3 miss
  - a fires B4 miss
  - b fires H1 miss
  - a fires A5 miss
  - b fires J3 miss
  - a fires A3 hit
  - b fires A8 miss
  - a fires A2 hit
  - b fires H10 miss
  - a fires A1 sunk
  - b fires I2 miss
  - a fires F7 miss
  - b fires F3 miss
  - a fires J3 miss
  - b fires I8 miss
  - a fires E6 miss
  - b fires J9 hit
  - a fires G2 miss
  - b fires J10 hit
  - a fires B7 miss
  - b fires J8 sunk
  - a fires H3 miss
  - b fires G2 miss
  - a fires E4 miss
  - b fires B10 miss
  - a fires J1 sunk
  - b fires C9 miss
  - a fires G10 sunk
  - b fires J1 miss
  - a fires A8 hit
  - b fires J5 miss
  - a fires A7 hit
  - b fires I4 sunk
  - a fires A6 miss
  - b fires H6 miss
  - a fires A9 sunk
  - b fires G4 miss
  - a fires F5 miss
  - b fires G9 miss
  - a fires H5 miss
  - b fires F10 miss
  - a fires I10 miss
  - b fires H8 miss
  - a fires H1 miss
  - b fires G7 hit
  - a fires J9 miss
  - b fires G6 miss
  - a fires C4 miss
  - b fires F7 miss
  - a fires F1 hit
  - b fires H7 sunk
  - a fires G1 sunk
  - b fires E9 hit
  - a fires D1 miss
  - b fires E8 miss
  - a fires I4 miss
  - b fires F9 hit
  - a fires D7 miss
  - b fires D9 sunk
  - a fires J5 miss
  - b fires F1 miss
  - a fires C6 hit
  - b fires A9 sunk
  - a fires C7 sunk
  - b fires A6 miss
  - a fires D2 miss
  - b fires B7 miss
  - a fires F3 miss
  - b fires B5 hit
  - a fires G5 miss
  - b fires A5 sunk
  - a fires I9 miss
  - b fires D7 miss
  - a fires I3 miss
  - b fires D3 hit
  - a fires F6 miss
  - b fires C3 miss
  - a fires H4 miss
  - b fires E3 sunk
  - a fires J8 hit
  - b fires J6 miss
  - a fires J7 hit
  - b fires A7 miss
  - a fires J6 sunk
  - b fires H9 miss
  - a fires C1 sunk
result: a wins
digest: 62e6ed715cbdb1a98d397912ccf1dd2dd631757846425d65a0d9f8440b6a1fc1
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
seed: 13466427039609313156
match: {id: "1-b13852acba047d20", game: 7}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b:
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
events:
  - a places C10-F10 G1-G3 I1-I3 E1-E2 F7-G7 H9-H10 C4 C6 C8 J8
  - b places J1-J4 H1-H3 H10-J10 A1-A2 C1-C2 J6-J7 E4 A5 E6 D8
  - a fires C8 miss
  - b fires J8 sunk
  - a fires B4 miss
  - b fires H10 hit
  - a fires A5 sunk
  - b fires I10 miss
  - a fires H5 miss
  - b fires G10 miss
  - a fires E6 sunk
  - b fires H9 sunk
  - a fires E1 miss
  - b fires J4 miss
  - a fires C9 miss
  - b fires C10 hit
  - a fires J5 miss
  - b fires D10 hit
  - a fires C4 miss
  - b fires E10 hit
  - a fires H1 hit
  - b fires F10 sunk
  - a fires G6 miss
  - b fires A8 miss
  - a fires I1 miss
  - b fires J1 miss
  - a fires B7 miss
  - b fires A3 miss
  - a fires I3 miss
  - b fires B1 miss
  - a fires H8 miss
  - b fires E1 hit
  - a fires I4 miss
  - b fires D1 miss
  - a fires D3 miss
  - b fires F1 miss
  - a fires C1 hit
  - b fires E2 sunk
  - a fires H2 hit
  - b fires C2 miss
  - a fires D4 miss
  - b fires G1 hit
  - a fires A7 miss
  - b fires I1 hit
  - a fires F8 miss
  - b fires H1 miss
  - a fires E10 miss
  - b fires G2 hit
  - a fires A8 miss
  - b fires G3 sunk
  - a fires H10 hit
  - b fires I2 hit
  - a fires C6 miss
  - b fires I3 sunk
  - a fires D9 miss
  - b fires A10 miss
  - a fires A2 hit
  - b fires A2 miss
  - a fires J3 hit
  - b fires J5 miss
  - a fires A3 miss
  - b fires I6 miss
  - a fires G10 miss
  - b fires H5 miss
  - a fires J10 hit
  - b fires H7 miss
  - a fires G5 miss
  - b fires G6 miss
  - a fires F10 miss
  - b fires F7 hit
  - a fires E4 sunk
  - b fires F8 miss
  - a fires D1 miss
  - b fires G7 sunk
  - a fires H6 miss
  - b fires J10 miss
  - a fires B10 miss
  - b fires A9 miss
  - a fires B8 miss
  - b fires C1 miss
  - a fires G8 miss
  - b fires A1 miss
  - a fires G4 miss
  - b fires I5 miss
  - a fires J7 hit
  - b fires J6 miss
  - a fires C3 miss
  - b fires G5 miss
  - a fires C7 miss
  - b fires B2 miss
  - a fires I10 sunk
  - b fires F5 miss
  - a fires J2 hit
  - b fires D8 miss
  - a fires C10 miss
  - b fires E4 miss
  - a fires E9 miss
  - b fires E5 miss
  - a fires F1 miss
  - b fires D4 miss
  - a fires J1 hit
  - b fires C3 miss
  - a fires H4 miss
  - b fires B3 miss
  - a fires J4 sunk
  - b fires A4 miss
  - a fires J6 sunk
  - b fires D7 miss
  - a fires C2 sunk
  - b fires C8 sunk
  - a fires A1 sunk
  - b fires A7 miss
  - a fires A10 miss
  - b fires A6 miss
  - a fires F2 miss
  - b fires A5 miss
  - a fires A9 miss
  - b fires B4 miss
  - a fires G7 miss
  - b fires C4 sunk
  - a fires H7 miss
  - b fires C6 sunk
result: b wins
digest: d6d8eedee2643de08fe1155ea05b7034231c87125447c94d5b528b2b53d52e6e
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
seed: 4514484214623734243
match: {id: "1-b13852acba047d20", game: 9}
players:
  a: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places E1-H1 A1-C1 J1-J3 A3-B3 H3-H4 J5-J6 A6 H6 D7 G9
  - b places E5-E8 G1-I1 J5-J7 C1-C2 A5-B5 B7-C7 J3 C9 J9 H10
  - a fires H10 sunk
  - b fires I9 miss
  - a fires J8 miss
  - b fires F6 miss
  - a fires D10 miss
  - b fires E1 hit
  - a fires J4 miss
  - b fires D1 miss
  - a fires C1 hit
  - b fires E2 miss
  - a fires D1 miss
  - b fires F1 hit
  - a fires B1 miss
  - b fires G1 hit
  - a fires C2 sunk
  - b fires H1 sunk
  - a fires A4 miss
  - b fires A9 miss
  - a fires A2 miss
  - b fires C3 miss
  - a fires G1 hit
  - b fires F10 miss
  - a fires H1 hit
  - b fires C9 miss
  - a fires I1 sunk
  - b fires J8 miss
  - a fires I3 miss
  - b fires E7 miss
  - a fires A8 miss
  - b fires I3 miss
  - a fires E2 miss
  - b fires H6 sunk
  - a fires G3 miss
  - b fires E9 miss
  - a fires H4 miss
  - b fires C7 miss
  - a fires I5 miss
  - b fires G9 sunk
  - a fires J6 hit
  - b fires B10 miss
  - a fires J5 hit
  - b fires E5 miss
  - a fires J7 sunk
  - b fires J4 miss
  - a fires H8 miss
  - b fires D6 miss
  - a fires J10 miss
  - b fires A7 miss
  - a fires F10 miss
  - b fires C5 miss
  - a fires E9 miss
  - b fires A3 hit
  - a fires F8 miss
  - b fires A2 miss
  - a fires G7 miss
  - b fires A4 miss
  - a fires H6 miss
  - b fires B3 sunk
  - a fires A9 miss
  - b fires G3 miss
  - a fires B10 miss
  - b fires J10 miss
  - a fires C9 sunk
  - b fires F4 miss
  - a fires B7 hit
  - b fires J6 hit
  - a fires D7 miss
  - b fires J7 miss
  - a fires B5 hit
  - b fires J5 sunk
  - a fires B4 miss
  - b fires C1 hit
  - a fires A5 sunk
  - b fires B1 hit
  - a fires A7 miss
  - b fires A1 sunk
  - a fires C7 sunk
  - b fires B8 miss
  - a fires E5 hit
  - b fires D10 miss
  - a fires G5 miss
  - b fires J2 hit
  - a fires E6 hit
  - b fires J1 hit
  - a fires E7 hit
  - b fires J3 sunk
  - a fires E8 sunk
  - b fires A5 miss
  - a fires E10 miss
  - b fires H4 hit
  - a fires A1 miss
  - b fires G4 miss
  - a fires J3 sunk
  - b fires H3 sunk
  - a fires G4 miss
  - b fires E4 miss
  - a fires H7 miss
  - b fires I10 miss
  - a fires G6 miss
  - b fires B6 miss
  - a fires F3 miss
  - b fires A10 miss
  - a fires J9 sunk
result: a wins
digest: aebac95fc5ba9eaac655225f3ca49d08073be04d4cf5614d86aa886c3575db9c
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
seed: 2931132045228220493
match: {id: "1-b13852acba047d20", game: 11}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: admiral, script: d66c21f7972e0be11da3b24ff64ce55705b1a8edc3f705f98218f43aaaabfa31, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places D4-D7 A3-A5 H4-H6 F5-F6 A9-A10 H10-I10 A1 H2 J2 I8
  - b places A10-D10 A1-C1 H10-J10 J5-J6 I8-J8 F9-F10 E2 C4 D7 G7
  - a fires D10 hit
  - b fires J8 miss
  - a fires C10 hit
  - b fires J4 miss
  - a fires B10 hit
  - b fires A3 hit
  - a fires A10 sunk
  - b fires A4 hit
  - a fires H10 hit
  - b fires A2 miss
  - a fires G10 miss
  - b fires A5 sunk
  - a fires I10 hit
  - b fires C1 miss
  - a fires J10 sunk
  - b fires A10 hit
  - a fires F8 miss
  - b fires A9 sunk
  - a fires A3 miss
  - b fires C7 miss
  - a fires A6 miss
  - b fires G1 miss
  - a fires B8 miss
  - b fires F10 miss
  - a fires B1 hit
  - b fires I10 hit
  - a fires C1 hit
  - b fires J10 miss
  - a fires A1 sunk
  - b fires I9 miss
  - a fires A7 miss
  - b fires H10 sunk
  - a fires J8 hit
  - b fires C4 miss
  - a fires J7 miss
  - b fires J1 miss
  - a fires I8 sunk
  - b fires C10 miss
  - a fires F10 hit
  - b fires D9 miss
  - a fires F9 sunk
  - b fires E8 miss
  - a fires J1 miss
  - b fires I2 miss
  - a fires J6 hit
  - b fires H3 miss
  - a fires J5 sunk
  - b fires D3 miss
  - a fires A8 miss
  - b fires E2 miss
  - a fires J3 miss
  - b fires F1 miss
  - a fires E1 miss
  - b fires I5 miss
  - a fires J2 miss
  - b fires J6 miss
  - a fires I1 miss
  - b fires H8 miss
  - a fires I2 miss
  - b fires I7 miss
  - a fires I3 miss
  - b fires D5 hit
  - a fires H1 miss
  - b fires D7 hit
  - a fires B7 miss
  - b fires D6 hit
  - a fires C8 miss
  - b fires D8 miss
  - a fires D8 miss
  - b fires D4 sunk
  - a fires H6 miss
  - b fires F4 miss
  - a fires G7 sunk
  - b fires F7 miss
  - a fires H5 miss
  - b fires G6 miss
  - a fires E7 miss
  - b fires H5 hit
  - a fires A4 miss
  - b fires F5 hit
  - a fires B3 miss
  - b fires G5 miss
  - a fires A5 miss
  - b fires F6 sunk
  - a fires F1 miss
  - b fires H6 hit
  - a fires G1 miss
  - b fires H7 miss
  - a fires H2 miss
  - b fires H4 sunk
  - a fires C7 miss
  - b fires J5 miss
  - a fires B6 miss
  - b fires I8 sunk
  - a fires D7 sunk
  - b fires C9 miss
  - a fires B5 miss
  - b fires A1 sunk
  - a fires B4 miss
  - b fires A7 miss
  - a fires C3 miss
  - b fires B7 miss
  - a fires C5 miss
  - b fires J3 miss
  - a fires C4 sunk
  - b fires J2 sunk
  - a fires G2 miss
  - b fires F9 miss
  - a fires G4 miss
  - b fires G2 miss
  - a fires H3 miss
  - b fires E1 miss
  - a fires E4 miss
  - b fires E9 miss
  - a fires G5 miss
  - b fires C2 miss
  - a fires E2 sunk
result: a wins
digest: 182c14f40480a752e896972eed89c4b3bfd6ae06533a043a62b20248f64436e1
