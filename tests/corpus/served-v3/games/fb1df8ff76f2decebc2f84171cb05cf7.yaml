---
seabattle: 3
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "12791514719694087595"
players:
  a: {name: Player}
  b:
    name: hunter
    script: 00ac2a1fa354cce7e76a8e96835f616ab8c30200ace5465e46808969f14e3db6
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Hunts on a parity grid, then finishes the ship it has hit.

      local DIRECTIONS = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
      local UNKNOWN, HIT, REVEALED = { unknown = 1 }, { hit = 1 }, { revealed = 1 }

      -- Which diagonals to hunt on. A fixed choice would tell the enemy where to hide.
      local shift = math.random(0, 675)
      ---@type sea.Rules, boolean
      local rules, may_bend
      ---@type table<integer, sea.Map> By n, a map with 1 on every nth diagonal.
      local patterns = {}

      ---@param view sea.View
      local function read_rules(view)
        rules = view.rules
        may_bend = rules.bent
        for _, ship in ipairs(rules.ships) do
          may_bend = may_bend or ship.shape ~= nil
        end
      end

      ---Where a sunk ship's cells are not told, marks as sunk the hits that must be its own. Where
      ---answers are pooled, takes the last volley that struck for all hits, unless it sank a ship.
      ---@param view sea.View
      ---@return sea.Map # 1 on each hit that is worth following up
      local function find_leads(view)
        local hits = sea.marked(view, HIT)
        if rules.tells == "sinkings" or rules.tells == "hits" then
          local _, sunk = sea.places(view)
          for _, places in ipairs(sunk) do
            for _, cell in ipairs(#places == places.count and places[1] or {}) do
              hits[cell] = 0
            end
          end
        end
        if rules.totals then
          local shots = {}
          for _, event in ipairs(view.history) do
            local highest = event.by == "me" and event.totals and event.totals[#event.totals]
            if highest and highest.answer ~= "miss" then
              shots = highest.answer == "hit" and event.shots or {}
            end
          end
          for _, shot in ipairs(shots) do
            hits[shot.cell] = shot.answer == "shot" and 1 or hits[shot.cell]
          end
        end
        return hits
      end

      ---The longest straight run of hits that `cell` would extend.
      ---@param hits sea.Map
      ---@param cell sea.Cell
      ---@return integer
      local function run_beside(hits, cell)
        local x, y = sea.xy(cell)
        local longest = 0
        for _, direction in ipairs(DIRECTIONS) do
          local dx, dy, run = direction[1], direction[2], 0
          while hits[sea.cell(x + dx * (run + 1), y + dy * (run + 1))] == 1 do
            run = run + 1
          end
          longest = math.max(longest, run)
        end
        return longest
      end

      ---The cells that best continue a damaged ship. Empty if there is none.
      ---@param hits sea.Map
      ---@param unknown sea.Map
      ---@return sea.Cell[]
      local function finishing_shots(hits, unknown)
        local best, longest = {}, 1
        for _, cell in ipairs(hits:around():keys(unknown)) do
          local run = run_beside(hits, cell)
          if run > longest then
            best, longest = { cell }, run
          elseif run == longest then
            best[#best + 1] = cell
          end
        end
        return best
      end

      ---Every nth diagonal, which no ship of length n or more can avoid. Bent ships need every other
      ---one. One-cell boats avoid any pattern, so they are left for last.
      ---@param afloat integer[] Longest first.
      ---@return sea.Map
      local function hunting_pattern(afloat)
        local n = 1
        for i = 1, #afloat do
          n = afloat[i] > 1 and afloat[i] or n
        end
        n = may_bend and math.min(n, 2) or n
        if not patterns[n] then
          patterns[n] = sea.map(n == 1 and 1 or 0)
          for y = 1, n > 1 and rules.height or 0 do
            for x = n - (y + shift) % n, rules.width, n do
              patterns[n][sea.cell(x, y)] = 1
            end
          end
        end
        return patterns[n]
      end

      ---@param view sea.View
      ---@return sea.Cell
      local function fire(view)
        if not rules then
          read_rules(view)
        end
        local hits, unknown = find_leads(view), sea.marked(view, UNKNOWN)
        local cell = rules.mines.count > 0 and sea.marked(view, REVEALED):draw()
        if not cell and hits:sum() > 0 then
          local cells = finishing_shots(hits, unknown)
          cell = #cells > 0 and cells[math.random(#cells)]
        end
        cell = cell or (unknown * hunting_pattern(view.afloat)):draw()
        -- In a salvo, the whole pattern may be pending.
        return cell or view.targets[math.random(#view.targets)]
      end

      ---@type sea.Opponent
      return { fire = fire }
events:
  - b places C3-C4 C1
  - a places A1-B1 D4
  - a fires B2 miss
  - b fires A1 hit
  - b fires A2 miss
