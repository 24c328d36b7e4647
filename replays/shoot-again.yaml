---
seabattle: 1
variant:
  name: Morskoj boj
  description: "The Russian fleet, and a hit earns another shot."
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: 4368576513563666926
match: {id: "5-43723508f8fd82c0", game: 1}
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
  - a places F6-F9 C4-C6 J8-J10 F1-F2 A8-B8 B10-C10 B1 I2 G4 H9
  - b places G4-G7 D6-D8 J6-J8 B1-B2 J3-J4 B8-B9 G1 A6 H9 F10
  - a fires D10 miss
  - b fires E1 miss
  - a fires A4 miss
  - b fires B6 miss
  - a fires D1 miss
  - b fires C7 miss
  - a fires J4 hit
  - a fires J3 sunk
  - a fires H1 miss
  - b fires D2 miss
  - a fires H10 miss
  - b fires D10 miss
  - a fires A8 miss
  - b fires D4 miss
  - a fires H6 miss
  - b fires D6 miss
  - a fires J8 hit
  - a fires J9 miss
  - b fires H4 miss
  - a fires J7 hit
  - a fires J6 sunk
  - a fires G7 hit
  - a fires G8 miss
  - b fires A9 miss
  - a fires F7 miss
  - b fires I3 miss
  - a fires G6 hit
  - a fires G5 hit
  - a fires G4 sunk
  - a fires E9 miss
  - b fires H6 miss
  - a fires E2 miss
  - b fires F4 miss
  - a fires A1 miss
  - b fires G3 miss
  - a fires E5 miss
  - b fires C9 miss
  - a fires F10 sunk
  - a fires B2 hit
  - a fires C2 miss
  - b fires B2 miss
  - a fires B3 miss
  - b fires I1 miss
  - a fires B1 sunk
  - a fires D4 miss
  - b fires J8 hit
  - b fires J7 miss
  - a fires C6 miss
  - b fires J9 hit
  - b fires J10 sunk
  - b fires B8 hit
  - b fires C8 miss
  - a fires B5 miss
  - b fires B9 miss
  - a fires D7 hit
  - a fires D8 hit
  - a fires D9 miss
  - b fires B7 miss
  - a fires D6 sunk
  - a fires B10 miss
  - b fires A8 sunk
  - b fires G7 miss
  - a fires A6 sunk
  - a fires G2 miss
  - b fires G5 miss
  - a fires F1 miss
  - b fires A5 miss
  - a fires A9 miss
  - b fires E3 miss
  - a fires E3 miss
  - b fires I5 miss
  - a fires J10 miss
  - b fires C1 miss
  - a fires J1 miss
  - b fires F8 hit
  - b fires F7 hit
  - b fires F6 hit
  - b fires F5 miss
  - a fires B4 miss
  - b fires F9 sunk
  - b fires H8 miss
  - a fires B8 hit
  - a fires B9 sunk
  - a fires C4 miss
  - b fires A3 miss
  - a fires E4 miss
  - b fires D8 miss
  - a fires H9 sunk
  - a fires F2 miss
  - b fires A1 miss
  - a fires H2 miss
  - b fires J4 miss
  - a fires G1 sunk
result: a wins
digest: 2ff8ec5935e77797b53166ebc2412b1c94a9729903e2bc5f256830e1dc6463d1
