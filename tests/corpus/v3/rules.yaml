---
seabattle: 3
variant:
  name: handicap
  description: ""
  grid: 8x8
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: {a: enemy_ships, b: 2}
  shoot_again: {a: false, b: true}
  mines: {count: 0, effect: reveal}
  shots: {a: 40, b: 35}
seed: "4247537840838029398"
match: {id: "3-909a8d533d6c08ba", game: 1}
players:
  a:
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
  b:
    name: density
    script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots where the ships afloat have the most ways to lie.

      -- Roughly how many ways another ship loses for each open cell that a place keeps empty.
      local CROWDING = 1.6
      -- A place that explains a hit counts this many times more, for each hit.
      local HITS = { hit = 1000, revealed = 1000 }
      -- How much of a place's weight is left once the volley has a shot at it.
      local COVERED = 0.5
      local SAMPLING = 500000

      local OPEN, FOUND = { unknown = 1, revealed = 1 }, { hit = 1, revealed = 1 }
      local STRUCK = { hit = 0, revealed = 0, shot = 0 }

      ---@type sea.Rules, boolean
      local rules, sampled
      ---@type sea.Map?, sea.Map? What a place gains from each cell; and the hits that have a gain.
      local gains, weighed

      ---With no sinkings told, a ship that is used up by some hits cannot explain others. So each hit's
      ---gain is nudged, at every move, towards that which gives the hit exactly one vote.
      ---@param view sea.View
      ---@return sea.Map
      local function share_out_hits(view)
        local found, votes = sea.marked(view, FOUND), nil
        gains, weighed = (gains or sea.map(1)):add(found - (weighed or 0), 3), found
        gains = gains:at_least(1e-6):at_most(1e6)
        for _ = 1, 2 do
          votes = sea.votes(view, CROWDING, gains)
          gains = gains * (2 / ((votes - 1) * found + 2))
        end
        return votes
      end

      ---@param view sea.View
      ---@return sea.Map
      local function count_votes(view)
        if not rules then
          rules = view.rules
          -- Totals tie the ships to each other, unless each is named, and keeps no water clear.
          local named = rules.tells == "hits" and #sea.places(view) == #rules.fleet
          sampled = rules.totals and not (named and rules.touching == "any")
        end
        if sampled then
          local layouts, total = sea.odds(view, 0, SAMPLING)
          if total > 0 then
            return sea.map(layouts) / total
          end
        end
        if rules.tells == "nothing" then
          return share_out_hits(view)
        end
        return sea.votes(view, CROWDING, nil, sea.marked(view, HITS, 1))
      end

      ---@param view sea.View
      ---@return sea.Cell[]
      local function fire(view)
        local votes, open, volley = count_votes(view), sea.marked(view, OPEN), {}
        local shots, boosts, others = view.shots, nil, nil
        for shot = 1, shots do
          -- The search starts anywhere, so that ties do not always fall one way.
          local _, best = votes:max(open, math.random(#open))
          volley[shot] = best
          -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
          if shot < shots then
            boosts = boosts or sea.marked(view, STRUCK, 1)
            others = others or votes - sea.votes(view, CROWDING, gains, boosts)
            open[best], boosts[best] = 0, boosts[best] * COVERED
            votes = others + sea.votes(view, CROWDING, gains, boosts)
          end
        end
        return volley
      end

      ---@type sea.Opponent
      return { fire = fire }
events:
  - a places C5-G5 E1-H1 A5-A7 D7-F7 A2-A3
  - b places A8-E8 E6-H6 A3-C3 A6-C6 F3-G3
  - a fires G7 miss, E3 miss, D6 miss, E5 miss, H2 miss
  - b fires A5 hit, D8 miss
  - b fires A4 miss
  - a fires B6 hit, D4 miss, F6 hit, A3 hit, F8 miss
  - b fires B5 miss, A6 hit
  - b fires A7 sunk
  - b fires C3 miss
  - a fires A4 miss, B5 miss, A2 miss, E6 hit, C6 hit
  - b fires D1 miss, H4 miss
  - a fires G6 hit, A6 sunk, B3 hit, E1 miss, A1 miss
  - b fires E5 hit, E2 miss
  - b fires F5 hit
  - b fires G5 hit
  - b fires D5 hit
  - b fires H5 miss
  - a fires H6 sunk, C3 sunk, F2 miss, B8 hit
  - b fires C5 sunk, E7 hit
  - b fires F7 hit, D7 sunk
  - b fires G3 miss, F1 hit
  - b fires E1 hit
  - b fires H1 hit
  - b fires G1 sunk
  - b fires B2 miss
  - a fires C8 hit, A8 hit
  - b fires A1 miss, A3 hit
  - b fires B3 miss
  - a fires D8 hit, H4 miss
  - b fires A2 sunk, C1 unfired
result: b wins
digest: 988320dc1918b6a44ce48e49869fe9dc9516db4ef7c1fced4fbb6cc285664acc
---
seabattle: 3
variant:
  name: handicap
  description: ""
  grid: 8x8
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: {a: enemy_ships, b: 2}
  shoot_again: {a: false, b: true}
  mines: {count: 0, effect: reveal}
  shots: {a: 40, b: 35}
seed: "4247537840838029398"
match: {id: "3-909a8d533d6c08ba", game: 2}
players:
  a: {name: density, script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: 00ac2a1fa354cce7e76a8e96835f616ab8c30200ace5465e46808969f14e3db6, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places C5-G5 E1-H1 A5-A7 D7-F7 A2-A3
  - b places A8-E8 E6-H6 A3-C3 A6-C6 F3-G3
  - a fires D1 miss, A5 miss, H5 miss, D8 hit, E4 miss
  - b fires C8 miss, F1 hit
  - b fires G1 hit
  - b fires E1 hit
  - b fires D1 miss
  - a fires E8 hit, C8 hit, F8 miss, B8 hit, G8 miss
  - b fires H1 sunk, A8 miss
  - b fires C4 miss
  - a fires A8 sunk, D6 miss, F3 hit, C3 hit, G6 hit
  - b fires E4 miss, D3 miss
  - a fires D3 miss, E3 miss, C4 miss, C2 miss
  - b fires A4 miss, B3 miss
  - a fires F6 hit, F2 miss, H6 hit, E6 sunk
  - b fires E6 miss, H5 miss
  - a fires B3 hit, G3 sunk, A3 sunk
  - b fires E8 miss, G4 miss
  - a fires F1 miss
  - b fires A6 hit, F3 miss
  - b fires B6 miss
  - a fires A1 miss
  - b fires A7 hit, A5 sunk
  - b fires F7 hit, F5 hit
  - b fires E5 hit, E7 hit
  - b fires D7 sunk, G7 miss
  - b fires G5 hit
  - b fires D5 hit
  - b fires C5 sunk
  - b fires B1 miss
  - a fires A6 hit
  - b fires H3 miss, A2 hit
  - b fires A1 miss
  - a fires B6 hit
  - b fires A3 sunk
result: b wins
digest: 3b5852ed44eca02cd1e5616c9f47c9532386e7b7ad8897a7689a11ded03fc191
---
seabattle: 3
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  shots: 20
seed: "4247537840838029398"
match: {id: "3-94960a9b5062523d", game: 1}
players:
  a:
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
  b:
    name: random
    script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots at any open cell.

      ---@type sea.Opponent
      return {
        fire = function(view)
          return view.targets[math.random(#view.targets)]
        end,
      }
events:
  - a places F3-F7 I5-I8 C9-E9 G10-I10 B2-B3
  - b places D4-H4 E6-E9 A1-A3 J6-J8 B6-C6
  - a fires G9 miss
  - b fires F8 miss
  - a fires B4 miss
  - b fires D6 miss
  - a fires G7 miss
  - b fires A2 miss
  - a fires H6 miss
  - b fires B6 miss
  - a fires C3 miss
  - b fires J1 miss
  - a fires C7 miss
  - b fires F2 miss
  - a fires C5 miss
  - b fires B10 miss
  - a fires E7 hit
  - b fires A8 miss
  - a fires F7 miss
  - b fires B9 miss
  - a fires E8 hit
  - b fires E10 miss
  - a fires E6 hit
  - b fires H10 hit
  - a fires E5 miss
  - b fires C5 miss
  - a fires E9 sunk
  - b fires I2 miss
  - a fires A3 hit
  - b fires I4 miss
  - a fires A4 miss
  - b fires B7 miss
  - a fires A2 hit
  - b fires G2 miss
  - a fires A1 sunk
  - b fires G6 miss
  - a fires H10 miss
  - b fires H9 miss
  - a fires F2 miss
  - b fires I10 hit
  - a fires E1 miss
  - b fires E5 miss
result: a wins
digest: a69d1a8ab3dfab86c9de85e2e25b768f6355742c94d4e2fa11c70ad3cf9bb625
---
seabattle: 3
variant:
  name: Classic
  description: Five ships that may not touch.
  grid: 10x10
  fleet: [5, 4, 3, 3, 2]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  shots: 20
seed: "4247537840838029398"
match: {id: "3-94960a9b5062523d", game: 2}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: hunter, script: 00ac2a1fa354cce7e76a8e96835f616ab8c30200ace5465e46808969f14e3db6, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places F3-F7 I5-I8 C9-E9 G10-I10 B2-B3
  - b places D4-H4 E6-E9 A1-A3 J6-J8 B6-C6
  - a fires C1 miss
  - b fires A10 miss
  - a fires F4 hit
  - b fires J1 miss
  - a fires I7 miss
  - b fires H9 miss
  - a fires A1 hit
  - b fires C4 miss
  - a fires G8 miss
  - b fires E4 miss
  - a fires I5 miss
  - b fires B3 hit
  - a fires D6 miss
  - b fires A3 miss
  - a fires F2 miss
  - b fires B2 sunk
  - a fires D3 miss
  - b fires I4 miss
  - a fires F7 miss
  - b fires D3 miss
  - a fires H4 hit
  - b fires I7 hit
  - a fires B4 miss
  - b fires J7 miss
  - a fires H5 miss
  - b fires I8 hit
  - a fires J1 miss
  - b fires I9 miss
  - a fires H2 miss
  - b fires I6 hit
  - a fires I10 miss
  - b fires I5 sunk
  - a fires D7 miss
  - b fires G6 miss
  - a fires F3 miss
  - b fires F10 miss
  - a fires A3 hit
  - b fires F4 hit
  - a fires B9 miss
  - b fires G4 miss
result: b wins
digest: b498530f8ef27431dad31b1fd01b7579711714b72707df2287cb04ed25bf31eb
---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 8x8
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: enemy_ships
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "4247537840838029398"
match: {id: "3-3162175a098c9c5b", game: 1}
players:
  a:
    name: density
    script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots where the ships afloat have the most ways to lie.

      -- Roughly how many ways another ship loses for each open cell that a place keeps empty.
      local CROWDING = 1.6
      -- A place that explains a hit counts this many times more, for each hit.
      local HITS = { hit = 1000, revealed = 1000 }
      -- How much of a place's weight is left once the volley has a shot at it.
      local COVERED = 0.5
      local SAMPLING = 500000

      local OPEN, FOUND = { unknown = 1, revealed = 1 }, { hit = 1, revealed = 1 }
      local STRUCK = { hit = 0, revealed = 0, shot = 0 }

      ---@type sea.Rules, boolean
      local rules, sampled
      ---@type sea.Map?, sea.Map? What a place gains from each cell; and the hits that have a gain.
      local gains, weighed

      ---With no sinkings told, a ship that is used up by some hits cannot explain others. So each hit's
      ---gain is nudged, at every move, towards that which gives the hit exactly one vote.
      ---@param view sea.View
      ---@return sea.Map
      local function share_out_hits(view)
        local found, votes = sea.marked(view, FOUND), nil
        gains, weighed = (gains or sea.map(1)):add(found - (weighed or 0), 3), found
        gains = gains:at_least(1e-6):at_most(1e6)
        for _ = 1, 2 do
          votes = sea.votes(view, CROWDING, gains)
          gains = gains * (2 / ((votes - 1) * found + 2))
        end
        return votes
      end

      ---@param view sea.View
      ---@return sea.Map
      local function count_votes(view)
        if not rules then
          rules = view.rules
          -- Totals tie the ships to each other, unless each is named, and keeps no water clear.
          local named = rules.tells == "hits" and #sea.places(view) == #rules.fleet
          sampled = rules.totals and not (named and rules.touching == "any")
        end
        if sampled then
          local layouts, total = sea.odds(view, 0, SAMPLING)
          if total > 0 then
            return sea.map(layouts) / total
          end
        end
        if rules.tells == "nothing" then
          return share_out_hits(view)
        end
        return sea.votes(view, CROWDING, nil, sea.marked(view, HITS, 1))
      end

      ---@param view sea.View
      ---@return sea.Cell[]
      local function fire(view)
        local votes, open, volley = count_votes(view), sea.marked(view, OPEN), {}
        local shots, boosts, others = view.shots, nil, nil
        for shot = 1, shots do
          -- The search starts anywhere, so that ties do not always fall one way.
          local _, best = votes:max(open, math.random(#open))
          volley[shot] = best
          -- One shot is enough to find a ship, so the rest of a salvo looks elsewhere.
          if shot < shots then
            boosts = boosts or sea.marked(view, STRUCK, 1)
            others = others or votes - sea.votes(view, CROWDING, gains, boosts)
            open[best], boosts[best] = 0, boosts[best] * COVERED
            votes = others + sea.votes(view, CROWDING, gains, boosts)
          end
        end
        return volley
      end

      ---@type sea.Opponent
      return { fire = fire }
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
  - a places F3-F6 D1-D3 H4-H6 H1-H2 A4-B4 B7-B8 F1 D7 F8 H8
  - b places F3-F6 F1-H1 D3-D5 A1-A2 A7-B7 F8-G8 C1 A4 H5 D8
  - a fires E8 miss, E1 miss, H5 sunk, A4 sunk, A8 miss, A1 hit, H1 hit, H8 miss, C8 miss, A6 miss
  - b fires C8 miss, F1 sunk, H7 miss, F3 hit, H3 miss, E2 miss, D3 hit, A2 miss, A6 miss, F5 hit
  - a fires B1 miss, H2 miss, G1 hit, C1 sunk, A2 sunk, H3 miss, F1 sunk, D1 miss
  - b fires F4 hit, D2 hit, G3 miss, D4 miss, E3 miss, E5 miss, G5 miss, F6 sunk, C3 miss
  - a fires F3 hit, F7 miss, B7 hit, D7 miss, D3 hit
  - b fires D1 sunk, G8 miss, B5 miss, H5 hit, B3 miss, A8 miss, D5 miss, B1 miss
  - a fires E3 miss, C3 miss, G3 miss, F4 hit, B8 miss
  - b fires H4 hit, H6 sunk, B7 hit, A4 hit, D7 sunk, H1 hit, C6 miss
  - a fires F5 hit, F6 sunk, D4 hit, D5 sunk, A7 sunk
  - b fires H2 sunk, B4 sunk, A5 miss, A7 miss, B8 sunk
  - a fires F8 hit, G8 sunk
  - b fires H8 sunk, B2 miss
  - a fires D8 sunk
result: a wins
digest: 19ecf272bbf13fb7905bbe83df0bd15d8f1221fe52e84c5c940156d86292a8b3
---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 8x8
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: enemy_ships
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "4247537840838029398"
match: {id: "3-3162175a098c9c5b", game: 2}
players:
  a: {name: hunter, script: 00ac2a1fa354cce7e76a8e96835f616ab8c30200ace5465e46808969f14e3db6, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: density, script: 4ee28395afe58ba09fa048d21a7f35fb0cb6a11fdc91312cf09b379a7b062686, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places F3-F6 D1-D3 H4-H6 H1-H2 A4-B4 B7-B8 F1 D7 F8 H8
  - b places F3-F6 F1-H1 D3-D5 A1-A2 A7-B7 F8-G8 C1 A4 H5 D8
  - a fires G7 miss, E3 miss, D6 miss, E5 miss, H2 miss, B6 miss, D4 hit, F6 hit, A3 miss, F8 hit
  - b fires E8 miss, E1 miss, A4 hit, H4 hit, A8 miss, H8 sunk, A1 miss, H1 hit, C1 miss, A6 miss
  - a fires E4 miss, D5 hit, E8 miss, D3 sunk, F7 miss, G6 miss, G8 sunk, E6 miss, C4 miss, F5 hit
  - b fires H3 miss, H2 sunk, H5 hit, A3 miss, A5 miss, H6 sunk, G1 miss, A2 miss, B4 sunk
  - a fires F4 hit, E1 miss, A1 hit, G3 miss, C7 miss, A7 hit, B8 miss, F2 miss
  - b fires D2 hit, F4 hit, F6 hit, D7 sunk, F2 miss, F7 miss
  - a fires F3 sunk, B1 miss, A2 sunk, A8 miss, B7 sunk, A6 miss, A5 miss, B4 miss
  - b fires F5 hit, F3 sunk, D3 hit, D4 miss, D1 sunk
  - a fires D7 miss, D1 miss, A4 sunk, H6 miss, G1 hit
  - b fires B7 hit, B2 miss, B1 miss
  - a fires H1 hit, F1 sunk, H3 miss, H5 sunk
  - b fires B6 miss, A7 miss, B8 sunk
  - a fires D8 sunk, C1 sunk
result: a wins
digest: 329982e6b2723a39baf7da13caf84521d02f7269fa6ce159fc1b927a0d2f0980
