# Seabattle export 1
#seabattle {"player":""}
#seabattle {"game":{"id":"local_c6198c5f376c8a365749612065826b5f","seat":"a","key":"ff9965a0964f8b12c6d4209577b76f16","pieces":[[17,25,33,41],[29,37,45],[39,47,55]],"places":"B3-B6 F4-F6 H5-H7","aimed":[],"summary":{"against":"hunter","variant":"Roomy","state":"mine","over":false,"rematchOf":null,"time":1799037130846}}}
#seabattle {"game":{"id":"local_81ec2ab4003344f3619b3f67883ad969","seat":"a","key":"00bfc7171c93cedbbae48a7d54918697","pieces":[[19,20,21,22],[2,3,4],[40,48,56]],"places":"D3-G3 C1-E1 A6-A8","aimed":[],"result":{"seat":"a","against":"hunter","outcome":"lost","columns":["A","B","C","D","E","F","G","H"],"height":8,"ships":[2,3,4,19,20,21,22,40,48,56],"fired":true,"time":1799037130177},"summary":{"against":"hunter","variant":"Roomy","state":"over","over":true,"rematchOf":null,"time":1799037130238}}}
#seabattle {"name":"games/local_81ec2ab4003344f3619b3f67883ad969.seats","base64":"eyJrZXkgYSI6Ijg3MmI5M2UxZjhkOTg2N2U4ZGVlMWI0ZDI5MmMwZWUzYjZmMmY2NmM1NTYwMDJhNDJkZjY5NjRjZWRhMzk5ZmUiLCJzY3JpcHQgYiI6dHJ1ZX0K"}
#seabattle {"name":"games/local_81ec2ab4003344f3619b3f67883ad969.yaml"}
---
seabattle: 3
variant:
  name: Roomy
  description: ""
  grid: 8x8
  fleet: [4, 3, 3]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "12936225173568111525"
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
  - b places C8-F8 C4-C6 H5-H7
  - a places D3-G3 C1-E1 A6-A8
  - a fires A1 miss
  - b fires E4 miss
  - a resigns
result: b wins
digest: 2daffffda0ff75920f8578085bd2f4d55fe46c66c7edbcd37b5bca2956d6797e

#seabattle {"name":"games/local_c6198c5f376c8a365749612065826b5f.seats","base64":"eyJrZXkgYSI6IjliMTQwOWFmN2MxMjk3ODYzNWY5MzQ1OTViZDc1ZDMxNmE0NDZmZDM0OWJhYjk2M2Q2YWMwNmIyOTBkOTA4YTQiLCJzY3JpcHQgYiI6dHJ1ZX0K"}
#seabattle {"name":"games/local_c6198c5f376c8a365749612065826b5f.yaml"}
---
seabattle: 3
variant:
  name: Roomy
  description: ""
  grid: 8x8
  fleet: [4, 3, 3]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "13012139714677862690"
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
  - b places B3-B6 D5-F5 F7-H7
  - a places B3-B6 F4-F6 H5-H7
  - a fires A1 miss
  - b fires D2 miss
  - a fires B1 miss
  - b fires G8 miss

#seabattle {"name":"rules/Fjord","base64":"Z3JpZDogNXg0CmZsZWV0OiBbMiwgMV0K"}
#seabattle {"name":"scripts/first.lua","base64":"cmV0dXJuIHsgZmlyZSA9IGZ1bmN0aW9uKHZpZXcpIHJldHVybiB2aWV3LnRhcmdldHNbMV0gZW5kIH0K"}
#seabattle "end"
