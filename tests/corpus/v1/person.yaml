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
seed: 18446744073709551615
players:
  a:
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
  b: {name: "Игрок: \"№1\""}
events:
  - a places C3-C6 C1-E1 J8-J10 H2-I2 G6-G7 C9-D9 A1 A4 H4 E7
  - b places A9-D9 C5-C7 H5-H7 A2-A3 E5-F5 H9-H10 E2 J2 A7 J7
  - a fires B9 hit
  - b hints
  - b fires A1 sunk
  - a fires B8 miss
  - b fires A2 miss
  - a fires A9 hit
  - b fires A3 miss
  - a fires C9 hit
  - b fires A4 sunk
  - a fires D9 sunk
  - b fires A5 miss
  - a fires A2 hit
  - b fires A6 miss
  - a fires A1 miss
  - b fires A7 miss
  - a fires A3 sunk
  - b fires A8 miss
  - a fires A6 miss
  - b fires A9 miss
  - a fires J1 miss
  - b fires A10 miss
  - a fires I6 miss
  - b fires B1 miss
  - a fires H9 hit
  - b fires B2 miss
  - a fires H10 sunk
  - b fires B3 miss
  - a fires F5 hit
  - b fires B4 miss
  - a fires F6 miss
  - b fires B5 miss
  - a fires E5 sunk
  - b fires B6 miss
  - a fires I1 miss
  - b fires B7 miss
  - a fires F1 miss
  - b fires B8 miss
  - a fires F7 miss
  - b fires B9 miss
  - a fires C7 hit
  - b fires B10 miss
  - a fires D7 miss
  - b fires C1 hit
  - a fires B7 miss
  - b fires C2 miss
  - a fires C6 hit
  - b fires C3 hit
  - a fires C5 sunk
  - b fires C4 hit
  - a fires E2 sunk
  - b fires C5 hit
  - a fires I4 miss
  - b fires C6 sunk
  - a fires H2 miss
  - b fires C7 miss
  - a fires G3 miss
  - b fires C8 miss
  - a fires H5 hit
  - b fires C9 hit
  - a fires I5 miss
  - b fires C10 miss
  - a fires H6 hit
  - b fires D1 hit
  - a fires H4 miss
  - b fires D2 miss
  - a fires H7 sunk
  - b fires D3 miss
  - a fires C2 miss
  - b fires D4 miss
  - a fires J2 sunk
  - b fires D5 miss
  - a fires H3 miss
  - b fires D6 miss
  - a fires H1 miss
  - b fires D7 miss
  - a fires E7 miss
  - b fires D8 miss
  - a fires J7 sunk
  - b fires D9 sunk
  - a fires F10 miss
  - b fires D10 miss
  - a fires J4 miss
  - b fires E1 sunk
  - a fires A5 miss
  - b fires E2 miss
  - a fires F8 miss
  - b fires E3 miss
  - a fires G1 miss
  - b fires E4 miss
  - a fires C3 miss
  - b fires E5 miss
  - a fires J10 miss
  - b fires E6 miss
  - a fires A7 sunk
result: a wins
digest: 21af02da5b2d30542a71b1461a7d191e1c72ea5426cc755dd13516720f2bb484
