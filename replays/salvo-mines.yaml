---
seabattle: 1
variant:
  name: Salvo with backfiring mines
  description: A shot for each ship afloat. A mine shoots back at the same cell.
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: ships
  shoot_again: false
  mines: {count: 3, effect: backfire}
seed: 4247537840838029398
match: {id: "3-28ba8aa21e694cfd", game: 1}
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
  - a places B8-E8 H1-J1 J7-J9 C2-C3 F5-F6 G10-H10 E1 F3 I4 E10 mines C5 H8 C10
  - b places F7-F10 D4-F4 H8-J8 J1-J2 C7-D7 D9-D10 F1 H4 J4 B10 mines H2 H6 A8
  - a fires D1 miss, D10 hit, J7 miss, A4 miss, A8 mine/miss, J3 miss, H10 miss, H1 miss, F1 sunk, F10 hit
  - b fires B3 miss, I2 miss, A4 miss, J5 miss, D1 miss, D9 miss, A10 miss, H3 miss, E6 miss
  - a fires E10 miss, C10 miss, G10 miss, B10 sunk, D9 sunk, F9 hit, A10 miss, F8 hit, D8 miss, F7 sunk
  - b fires B7 miss, B5 miss, H9 miss, J7 hit, G10 hit, G8 miss
  - a fires D5 miss, H5 miss, C3 miss, I8 hit, I2 miss, C6 miss, F3 miss, J9 miss, A1 miss, I4 miss
  - b fires J8 hit, G9 miss, J6 miss, H10 sunk, I7 miss, F10 miss
  - a fires I9 miss, H8 hit, J8 sunk, I7 miss, I10 miss, I6 miss, B2 miss, E4 hit, B5 miss
  - b fires J9 sunk, I4 sunk, J1 hit, G6 miss, B9 miss
  - a fires D4 hit, F4 sunk, E3 miss, E5 miss, C4 miss, G4 miss, J5 miss
  - b fires J2 miss, I1 hit, A6 miss, G2 miss
  - a fires H3 miss, D7 hit, A6 miss, J1 hit, C1 miss, A3 miss, C2 miss
  - b fires H1 sunk, F7 miss, H7 miss, E8 hit
  - a fires D6 miss, I1 miss, J2 sunk, C7 sunk, B3 miss, B4 miss
  - b fires D8 hit, F8 miss
  - a fires J10 miss, D2 miss, H2 mine/miss, A5 miss, H6 mine/miss, B1 miss
  - b fires C8 hit, G4 miss
  - a fires H4 sunk, J6 miss, A2 miss, J4 sunk
result: a wins
digest: 6e2ad6cbbc46b780bb36e2111bb092c66a390390e6c65f3d8a58b64330b7061a
