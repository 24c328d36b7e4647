---
seabattle: 1
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13300567883839397197
match: {id: "2-39941ffcddec0eab", game: 1}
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
  - a places B1-B5 A10-D10 E4-G4 E6-G6 I8-I9
  - b places H2-H6 G10-J10 J6-J8 F8-H8 B7-B8
  - a fires E5 miss
  - b fires F1 miss
  - a fires F6 miss
  - b fires E2 miss
  - a fires G7 miss
  - b fires F3 miss
  - a fires D4 miss
  - b fires F5 miss
  - a fires J5 miss
  - b fires I10 miss
  - a fires A6 miss
  - b fires B3 hit
  - a fires F1 miss
  - b fires B2 hit
  - a fires E10 miss
  - b fires B1 hit
  - a fires C7 miss
  - b fires B4 hit
  - a fires D8 miss
  - b fires B5 sunk
  - a fires G3 miss
  - b fires C10 hit
  - a fires H4 hit
  - b fires D10 hit
  - a fires H5 hit
  - b fires B10 hit
  - a fires H3 hit
  - b fires A10 sunk
  - a fires H2 hit
  - b fires D7 miss
  - a fires H1 miss
  - b fires D1 miss
  - a fires H6 sunk
  - b fires J1 miss
  - a fires C3 miss
  - b fires D3 miss
  - a fires B5 miss
  - b fires A8 miss
  - a fires F9 miss
  - b fires H1 miss
  - a fires J8 hit
  - b fires J9 miss
  - a fires J7 hit
  - b fires I8 hit
  - a fires J9 miss
  - b fires I7 miss
  - a fires J6 sunk
  - b fires I9 sunk
  - a fires B9 miss
  - b fires D8 miss
  - a fires H10 hit
  - b fires J2 miss
  - a fires I10 hit
  - b fires H4 miss
  - a fires G10 hit
  - b fires F6 hit
  - a fires J10 sunk
  - b fires F7 miss
  - a fires E2 miss
  - b fires E6 hit
  - a fires B2 miss
  - b fires G6 sunk
  - a fires E7 miss
  - b fires E4 hit
  - a fires D6 miss
  - b fires F4 hit
  - a fires A3 miss
  - b fires D4 miss
  - a fires C1 miss
  - b fires G4 sunk
result: b wins
digest: f2ea36153e36e0fe589bcb4a2d39832065f464d4d09692dea2077e894138a9fa
---
seabattle: 1
variant:
  name: Classic salvo
  description: "Five ships, and a shot for each one afloat."
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: ships
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13300567883839397197
match: {id: "2-3febbadaf745b71a", game: 1}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places B1-B5 A10-D10 E4-G4 E6-G6 I8-I9
  - b places H2-H6 G10-J10 J6-J8 F8-H8 B7-B8
  - a fires E5 miss, F6 miss, D7 miss, G4 miss, J5 miss
  - b fires F1 miss, E2 miss, F3 miss, F5 miss, I10 miss
  - a fires A6 miss, F1 miss, E10 miss, H7 miss, D3 miss
  - b fires B3 hit, E8 miss, B1 hit, B9 miss, G6 hit
  - a fires G8 hit, C4 miss, C8 miss, H3 hit, E2 miss
  - b fires A3 miss, B2 hit, A1 miss, C3 miss, F6 hit
  - a fires F8 hit, H8 sunk, G7 miss, G3 miss, H4 hit
  - b fires B4 hit, E6 sunk, H6 miss, A8 miss
  - a fires H5 hit, H2 hit, H6 sunk, H1 miss
  - b fires B5 sunk, G2 miss, J3 miss
  - a fires B5 miss, B9 miss, B1 miss
  - b fires H9 miss, G8 miss, C10 hit
  - a fires A2 miss, H10 hit, J8 hit
  - b fires B10 hit, C9 miss, D10 hit
  - a fires J7 hit, G10 hit, J9 miss
  - b fires A10 sunk, E10 miss, I8 hit
  - a fires I10 hit, F10 miss
  - b fires I7 miss, I9 sunk, H8 miss
  - a fires J10 sunk
  - b fires D2 miss, E4 hit
  - a fires J6 sunk
  - b fires F4 hit
  - a fires C6 miss
  - b fires D4 miss
  - a fires C2 miss
  - b fires G4 sunk
result: b wins
digest: ba9aa250515ad7d3f75e2f5bcb52b60acf7cf69459004c7fca49e93325df7b8b
---
seabattle: 1
variant:
  name: German fleet
  description: Ten ships of two to five cells.
  grid: 10x10
  fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13300567883839397197
match: {id: "2-c1ba7168b29961f8", game: 1}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places C8-G8 J3-J6 E6-H6 F2-H2 A3-A5 F4-H4 D1-D2 I8-I9 A10-B10 E10-F10
  - b places A1-A5 D1-G1 D3-D6 I1-I3 A8-C8 I8-I10 F3-F4 J5-J6 F7-G7 E9-F9
  - a fires E10 miss
  - b fires F1 miss
  - a fires A5 hit
  - b fires E2 miss
  - a fires A4 hit
  - b fires F3 miss
  - a fires A3 hit
  - b fires F5 miss
  - a fires A2 hit
  - b fires I10 miss
  - a fires A1 sunk
  - b fires B3 miss
  - a fires C7 miss
  - b fires E8 hit
  - a fires F1 hit
  - b fires E7 miss
  - a fires E1 hit
  - b fires D8 hit
  - a fires D1 hit
  - b fires C8 hit
  - a fires C1 miss
  - b fires F8 hit
  - a fires G1 sunk
  - b fires B8 miss
  - a fires J3 miss
  - b fires G8 sunk
  - a fires J7 miss
  - b fires H5 miss
  - a fires E3 miss
  - b fires B1 miss
  - a fires H10 miss
  - b fires H1 miss
  - a fires D8 miss
  - b fires C2 miss
  - a fires I4 miss
  - b fires E6 hit
  - a fires F9 hit
  - b fires E5 miss
  - a fires E9 sunk
  - b fires F6 hit
  - a fires H6 miss
  - b fires D6 miss
  - a fires G5 miss
  - b fires G6 hit
  - a fires F4 hit
  - b fires H6 sunk
  - a fires F5 miss
  - b fires H3 miss
  - a fires E4 miss
  - b fires I8 hit
  - a fires G4 miss
  - b fires J8 miss
  - a fires F3 sunk
  - b fires I9 sunk
  - a fires D6 hit
  - b fires C4 miss
  - a fires D5 hit
  - b fires E10 hit
  - a fires D4 hit
  - b fires D10 miss
  - a fires D3 sunk
  - b fires F10 sunk
  - a fires A8 hit
  - b fires C6 miss
  - a fires A9 miss
  - b fires I2 miss
  - a fires B8 hit
  - b fires E4 miss
  - a fires C8 sunk
  - b fires J5 hit
  - a fires I8 hit
  - b fires J4 hit
  - a fires I9 hit
  - b fires J3 hit
  - a fires I10 sunk
  - b fires J6 sunk
  - a fires J5 hit
  - b fires D3 miss
  - a fires J6 sunk
  - b fires A6 miss
  - a fires B10 miss
  - b fires A2 miss
  - a fires H3 miss
  - b fires B5 miss
  - a fires I2 hit
  - b fires A4 hit
  - a fires I1 hit
  - b fires B4 miss
  - a fires I3 sunk
  - b fires A5 hit
  - a fires F6 miss
  - b fires A3 sunk
  - a fires G7 hit
  - b fires A8 miss
  - a fires G6 miss
  - b fires A10 hit
  - a fires F7 sunk
result: a wins
digest: 8d35209ae470db66966c534db988395a7a46acd076e0a3542b45db8f100566d2
---
seabattle: 1
variant:
  name: Hasbro
  description: Five ships that may lie side by side.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13300567883839397197
match: {id: "2-ab2c66c6cdcd3a03", game: 1}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places A7-E7 D5-G5 H3-J3 E8-G8 B3-C3
  - b places D4-D8 A2-A5 E2-G2 A7-C7 H2-H3
  - a fires E5 miss
  - b fires F1 miss
  - a fires F6 miss
  - b fires E2 miss
  - a fires D7 hit
  - b fires F3 miss
  - a fires E7 miss
  - b fires F5 hit
  - a fires D6 hit
  - b fires E5 hit
  - a fires D5 hit
  - b fires D5 hit
  - a fires D4 hit
  - b fires C5 miss
  - a fires D8 sunk
  - b fires G5 sunk
  - a fires G3 miss
  - b fires B1 miss
  - a fires H4 miss
  - b fires I8 miss
  - a fires C3 miss
  - b fires G6 miss
  - a fires G8 miss
  - b fires C2 miss
  - a fires H7 miss
  - b fires A6 miss
  - a fires F2 hit
  - b fires F9 miss
  - a fires E2 hit
  - b fires J9 miss
  - a fires D2 miss
  - b fires E10 miss
  - a fires G2 sunk
  - b fires C6 miss
  - a fires I5 miss
  - b fires D1 miss
  - a fires C9 miss
  - b fires D7 hit
  - a fires F9 miss
  - b fires D6 miss
  - a fires J6 miss
  - b fires D8 miss
  - a fires B4 miss
  - b fires C7 hit
  - a fires A5 hit
  - b fires B7 hit
  - a fires A6 miss
  - b fires E7 hit
  - a fires A4 hit
  - b fires F7 miss
  - a fires A3 hit
  - b fires A7 sunk
  - a fires A2 sunk
  - b fires I6 miss
  - a fires B7 hit
  - b fires A2 miss
  - a fires B8 miss
  - b fires B5 miss
  - a fires C7 hit
  - b fires J5 miss
  - a fires A7 sunk
  - b fires B3 hit
  - a fires I9 miss
  - b fires B4 miss
  - a fires F4 miss
  - b fires C3 sunk
  - a fires I2 miss
  - b fires A5 miss
  - a fires G5 miss
  - b fires D2 miss
  - a fires H6 miss
  - b fires H10 miss
  - a fires I3 miss
  - b fires C9 miss
  - a fires H1 miss
  - b fires I3 hit
  - a fires J4 miss
  - b fires I4 miss
  - a fires B2 miss
  - b fires J3 hit
  - a fires G10 miss
  - b fires H3 sunk
  - a fires E3 miss
  - b fires H4 miss
  - a fires I8 miss
  - b fires J2 miss
  - a fires A9 miss
  - b fires H1 miss
  - a fires E9 miss
  - b fires A8 miss
  - a fires C5 miss
  - b fires H7 miss
  - a fires H9 miss
  - b fires G8 hit
  - a fires C1 miss
  - b fires H8 miss
  - a fires B10 miss
  - b fires G7 miss
  - a fires D10 miss
  - b fires G9 miss
  - a fires B6 miss
  - b fires F8 hit
  - a fires E1 miss
  - b fires E8 sunk
result: b wins
digest: 27d569a44ad3e140a245cbbd9a828c225c24d11bfb1082581d4efddb0cd26cb3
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
seed: 13300567883839397197
match: {id: "2-43723508f8fd82c0", game: 1}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places G6-J6 C6-E6 H8-J8 A3-A4 D4-E4 C8-C9 B1 I3 G4 E8
  - b places C7-F7 B5-D5 G9-I9 G1-G2 I3-J3 D10-E10 A1 E2 A8 A10
  - a fires D10 hit
  - a fires C10 miss
  - b fires F1 miss
  - a fires E10 sunk
  - a fires A8 sunk
  - a fires G8 miss
  - b fires E2 miss
  - a fires J7 miss
  - b fires F3 miss
  - a fires D1 miss
  - b fires F5 miss
  - a fires A3 miss
  - b fires I10 miss
  - a fires C6 miss
  - b fires B3 miss
  - a fires H1 miss
  - b fires E8 sunk
  - b fires B1 sunk
  - b fires C10 miss
  - a fires J3 hit
  - a fires J4 miss
  - b fires B7 miss
  - a fires J2 miss
  - b fires I2 miss
  - a fires I3 sunk
  - a fires G5 miss
  - b fires E6 hit
  - b fires E5 miss
  - a fires D5 hit
  - a fires C5 hit
  - a fires B5 sunk
  - a fires F7 hit
  - a fires E7 hit
  - a fires D7 hit
  - a fires C7 sunk
  - a fires F3 miss
  - b fires F6 miss
  - a fires G2 hit
  - a fires G3 miss
  - b fires D6 hit
  - b fires C6 sunk
  - b fires D1 miss
  - a fires F2 miss
  - b fires H9 miss
  - a fires G1 sunk
  - a fires H8 miss
  - b fires G8 miss
  - a fires I10 miss
  - b fires J5 miss
  - a fires C2 miss
  - b fires D3 miss
  - a fires B1 miss
  - b fires C4 miss
  - a fires E3 miss
  - b fires B9 miss
  - a fires J9 miss
  - b fires J7 miss
  - a fires H5 miss
  - b fires E10 miss
  - a fires I6 miss
  - b fires I4 miss
  - a fires I9 hit
  - a fires G9 hit
  - a fires H9 sunk
  - a fires I1 miss
  - b fires G10 miss
  - a fires J1 miss
  - b fires G2 miss
  - a fires A10 sunk
  - a fires A1 sunk
  - a fires F5 miss
  - b fires C8 hit
  - b fires B8 miss
  - a fires F4 miss
  - b fires C9 sunk
  - b fires H5 miss
  - a fires C3 miss
  - b fires H7 miss
  - a fires I5 miss
  - b fires G6 hit
  - b fires G7 miss
  - a fires I7 miss
  - b fires H6 hit
  - b fires I6 hit
  - b fires J6 sunk
  - b fires A6 miss
  - a fires G4 miss
  - b fires H3 miss
  - a fires D3 miss
  - b fires G4 sunk
  - b fires A4 hit
  - b fires B4 miss
  - a fires B3 miss
  - b fires A5 miss
  - a fires D2 miss
  - b fires A3 sunk
  - b fires A8 miss
  - a fires E1 miss
  - b fires I8 hit
  - b fires I9 miss
  - a fires E2 sunk
result: a wins
digest: b46629c516516761468550de26255dadb2f5ab76e18fbf28acf6d34a2f9f21bf
---
seabattle: 1
variant:
  name: Russian fleet with corners
  description: Ten ships that may touch at their corners.
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: corners
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13300567883839397197
match: {id: "2-3f873522d3ed46da", game: 1}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places C3-F3 H4-J4 G5-G7 B5-C5 C8-D8 I9-I10 F1 E5 B9 F9
  - b places F10-I10 C2-E2 J4-J6 H3-I3 H6-H7 D8-E8 A5 D6 F7 A9
  - a fires D4 miss
  - b fires F1 sunk
  - a fires E5 miss
  - b fires E2 miss
  - a fires F6 miss
  - b fires F3 hit
  - a fires G7 miss
  - b fires G3 miss
  - a fires H8 miss
  - b fires E3 hit
  - a fires C3 miss
  - b fires D3 hit
  - a fires J6 hit
  - b fires C3 sunk
  - a fires J5 hit
  - b fires B1 miss
  - a fires J7 miss
  - b fires F9 sunk
  - a fires J4 sunk
  - b fires D7 miss
  - a fires F10 hit
  - b fires G2 miss
  - a fires E10 miss
  - b fires G6 hit
  - a fires G10 hit
  - b fires G5 hit
  - a fires H10 hit
  - b fires G7 sunk
  - a fires I10 sunk
  - b fires A2 miss
  - a fires E8 hit
  - b fires C8 hit
  - a fires F8 miss
  - b fires C7 miss
  - a fires E7 miss
  - b fires B8 miss
  - a fires D8 sunk
  - b fires D8 sunk
  - a fires C6 miss
  - b fires I2 miss
  - a fires B5 miss
  - b fires I4 hit
  - a fires A4 miss
  - b fires J4 hit
  - a fires A7 miss
  - b fires H4 sunk
  - a fires F3 miss
  - b fires E10 miss
  - a fires G4 miss
  - b fires E6 miss
  - a fires H5 miss
  - b fires G10 miss
  - a fires E2 hit
  - b fires J1 miss
  - a fires E3 miss
  - b fires H9 miss
  - a fires F2 miss
  - b fires A10 miss
  - a fires D2 hit
  - b fires D5 miss
  - a fires C2 sunk
  - b fires B7 miss
  - a fires H3 hit
  - b fires B9 sunk
  - a fires H4 miss
  - b fires A8 miss
  - a fires G3 miss
  - b fires A4 miss
  - a fires I3 sunk
  - b fires C6 miss
  - a fires G1 miss
  - b fires J9 miss
  - a fires B7 miss
  - b fires B5 hit
  - a fires A6 miss
  - b fires C5 sunk
  - a fires C10 miss
  - b fires I8 miss
  - a fires B9 miss
  - b fires I6 miss
  - a fires I1 miss
  - b fires H1 miss
  - a fires A10 miss
  - b fires I10 hit
  - a fires A8 miss
  - b fires I9 sunk
  - a fires F4 miss
  - b fires E5 sunk
result: b wins
digest: d1d5cc748e03a853561c89143bc90f858a131e27840bd63c2898255a886a5af1
---
seabattle: 1
variant:
  name: Russian fleet with mines
  description: "Three mines each. Strike one, and you reveal a cell."
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 3, effect: reveal}
seed: 13300567883839397197
match: {id: "2-68549cb7f8084115", game: 1}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places E3-E6 B1-D1 A6-C6 B3-C3 I6-J6 I8-I9 I2 H4 G6 B10 mines F1 D9 F10
  - b places B5-E5 J1-J3 J7-J9 G4-G5 E9-F9 B10-C10 B2 A7 G7 H10 mines D1 H1 C7
  - a fires D10 miss
  - b fires F1 mine
  - b reveals C10
  - a fires C10 hit
  - b fires I2 sunk
  - a fires B10 sunk
  - b fires G4 miss
  - a fires D1 mine
  - a reveals I6
  - b fires I6 hit
  - a fires A3 miss
  - b fires H6 miss
  - a fires J4 miss
  - b fires I5 miss
  - a fires G10 miss
  - b fires J6 sunk
  - a fires J8 hit
  - b fires B1 hit
  - a fires J7 hit
  - b fires A1 miss
  - a fires J9 sunk
  - b fires B2 miss
  - a fires H9 miss
  - b fires C1 hit
  - a fires H5 miss
  - b fires D1 sunk
  - a fires E8 miss
  - b fires B7 miss
  - a fires H1 mine
  - a reveals A6
  - b fires A6 hit
  - a fires F3 miss
  - b fires A5 miss
  - a fires A6 miss
  - b fires A7 miss
  - a fires B4 miss
  - b fires B6 hit
  - a fires F7 miss
  - b fires C6 sunk
  - a fires G6 miss
  - b fires B3 hit
  - a fires C5 hit
  - b fires A3 miss
  - a fires D5 hit
  - b fires C3 sunk
  - a fires B5 hit
  - b fires F5 miss
  - a fires A5 miss
  - b fires A8 miss
  - a fires E5 sunk
  - b fires G10 miss
  - a fires D3 miss
  - b fires J9 miss
  - a fires J3 hit
  - b fires G8 miss
  - a fires J2 hit
  - b fires I4 miss
  - a fires J1 sunk
  - b fires C10 miss
  - a fires A1 miss
  - b fires I10 miss
  - a fires B2 sunk
  - b fires F7 miss
  - a fires G4 hit
  - b fires B9 miss
  - a fires G3 miss
  - b fires A10 miss
  - a fires H4 miss
  - b fires F9 miss
  - a fires G5 sunk
  - b fires E6 hit
  - a fires J5 miss
  - b fires E5 hit
  - a fires F1 miss
  - b fires E4 hit
  - a fires A7 sunk
  - b fires E7 miss
  - a fires D7 miss
  - b fires E3 sunk
  - a fires C8 miss
  - b fires E8 miss
  - a fires G8 miss
  - b fires E10 miss
  - a fires H7 miss
  - b fires D9 mine
  - b reveals F9
  - a fires F9 hit
  - b fires I8 hit
  - a fires F10 miss
  - b fires J8 miss
  - a fires E9 sunk
  - b fires I9 sunk
  - a fires H10 sunk
  - b fires G6 sunk
  - a fires F2 miss
  - b fires G9 miss
  - a fires E7 miss
  - b fires G3 miss
  - a fires E3 miss
  - b fires F8 miss
  - a fires C7 mine
  - a reveals H4
  - b fires H4 sunk
  - a fires H8 miss
  - b fires J4 miss
  - a fires G7 sunk
result: a wins
digest: 891658b8ddef298406c440b0fb38ac32b7900d80c070af616e6875085367c527
---
seabattle: 1
variant:
  name: Russian salvo
  description: "Ten ships, and a shot for each one afloat."
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: ships
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: 13300567883839397197
match: {id: "2-448bf0b8dedf6361", game: 1}
players:
  a: {name: density, script: b786532de3bd62215cb4424c386a5d8ebdf45d48c090fd6efa572b91ae51a650, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: a32263cf40d24ab1f5a3b912984e95166a96dbf11be542a9989b533df835fc0a, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places G6-J6 C6-E6 H8-J8 A3-A4 D4-E4 C8-C9 B1 I3 G4 E8
  - b places C7-F7 B5-D5 G9-I9 G1-G2 I3-J3 D10-E10 A1 E2 A8 A10
  - a fires D10 hit, D1 miss, A7 miss, J4 miss, J8 miss, A3 miss, H10 miss, H1 miss, F1 miss, F10 miss
  - b fires F1 miss, E2 miss, F3 miss, F5 miss, I10 miss, B3 miss, E8 sunk, B1 sunk, B9 miss, G6 hit
  - a fires C10 miss, E10 sunk, B10 miss, D9 miss, D8 miss, A10 sunk, D7 hit, G2 hit
  - b fires G5 miss, G7 miss, F6 miss, H6 hit, H1 miss, I2 miss, B7 miss, D1 miss
  - a fires E7 hit, H2 miss, F2 miss, C7 hit, G3 miss, G1 sunk, D6 miss, E2 sunk
  - b fires I6 hit, I8 hit, J5 miss, H3 miss, E4 hit, J9 miss
  - a fires B7 miss, F7 sunk, C4 miss, G5 miss, G9 hit, I7 miss, C5 hit, I4 miss
  - b fires J6 sunk, E5 miss, I9 miss, E3 miss, H8 hit
  - a fires B5 hit, D5 sunk, A5 miss, H9 hit, E5 miss, I9 sunk, G10 miss
  - b fires G8 miss, J8 sunk, D4 sunk
  - a fires F4 miss, J6 miss, H6 miss, J2 miss, B2 miss
  - b fires G4 sunk, C6 hit, A10 miss
  - a fires I1 miss, I5 miss, C3 miss, A1 sunk
  - b fires B6 miss, D6 hit
  - a fires I3 hit, H4 miss, C1 miss, C2 miss
  - b fires E6 sunk, I4 miss
  - a fires J3 sunk, I2 miss, B3 miss
  - b fires C10 miss
  - a fires G4 miss, F5 miss, H5 miss
  - b fires J3 miss
  - a fires H7 miss, J5 miss, J1 miss
  - b fires A4 hit
  - a fires A8 sunk, I6 unfired, J7 unfired
result: a wins
digest: 6bc6c2080aa5b1ce6326580cc3c56d85ae7587e19cb7e75fc9fb41deae6b8bd2
