---
seabattle: 3
variant:
  name: built-on
  description: ""
  grid: 8x8
  fleet:
    - {name: Ferry, size: 4}
    - {name: Tug, size: 2}
  touching: none
  salvo: {a: enemy_ships, b: 2}
  shoot_again: {a: false, b: true}
  mines: {count: 2, effect: reveal}
  tells: hits
  shots: {a: 40, b: 35}
seed: "4247537840838029398"
match: {id: "3-94bbb46c020c4de5", game: 1}
players:
  a:
    name: helpers
    script: 8358723833fad4838d6c070b14cd263804513f09fca464b7a1b0603ab7e8b014
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Each move depends on all that api 3 adds, so a rerun shows if any of it changes.
      local function fire(view)
        local sum = (view.shots_left or 1) + 3 * (view.enemy_shots_left or 2)
          + #tostring(view.rules.enemy.salvo) + #tostring(view.rules.enemy.shots)
        local votes = sea.votes(view, 1.5, sea.marked(view, { hit = 50 }, 1), sea.map(1):add(sea.map(1):noise()))
        for _, label in ipairs(view.afloat_labels) do
          sum = sum + #sea.placements(view, label)
        end
        for _, places in ipairs((sea.places(view))) do
          sum = sum + #places
        end
        local cells, total = sea.odds(view, 2000000, 300000)
        sum = sum + (cells[view.targets[1]] or 0) + total + #table.concat(sea.sample(view) or {})
        local likely = votes:keys(sea.map(view.targets))
        sum = sum + math.floor(votes:sum(votes) * 1e6)
        return likely[sum % math.max(#likely, 1) + 1] or view.targets[1]
      end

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
  - a places D4-D7 G7-H7 mines B1 G3
  - b places C1-F1 G5-H5 mines D5 C8
  - a fires E3 miss, E2 miss
  - b fires D2 miss, G7 hit (Tug)
  - b fires E8 miss
  - a fires G3 miss, F1 hit (Ferry)
  - b fires C2 miss, H7 sunk (Tug)
  - b fires B2 miss
  - a fires C6 miss, F4 miss
  - b fires A3 miss, B4 miss
  - a fires D8 miss, C5 miss
  - b fires B1 mine, B6 miss
  - b reveals E1
  - a fires A7 miss, H2 miss
  - b fires D7 hit (Ferry), C3 miss
  - b fires H4 miss
  - a fires G4 miss, E4 miss
  - b fires C5 miss, A4 miss
  - a fires C2 miss, A6 miss
  - b fires E7 miss, G5 miss
  - a fires B5 miss, C3 miss
  - b fires D6 hit (Ferry), G3 mine
  - b reveals C1
  - a fires D5 mine, H4 miss
  - a reveals D5
  - b fires F5 miss, E3 miss
  - a fires G6 miss, G1 miss
  - b fires H5 miss, E2 miss
  - a fires F7 miss, H7 miss
  - b fires G1 miss, B7 miss
  - a fires G7 miss, E1 hit (Ferry)
  - b fires H1 miss, F1 miss
  - a fires H6 miss, G8 miss
  - b fires A5 miss, D4 hit (Ferry)
  - b fires E4 miss
  - a fires E8 miss, C1 hit (Ferry)
  - b fires D5 sunk (Ferry), E1 unfired
result: b wins
digest: ccf82bf1e4d7f3819abec343c02fc2234a91a2cd6aaa9f7f27c0d928fea8aa27
---
seabattle: 3
variant:
  name: built-on
  description: ""
  grid: 8x8
  fleet:
    - {name: Ferry, size: 4}
    - {name: Tug, size: 2}
  touching: none
  salvo: {a: enemy_ships, b: 2}
  shoot_again: {a: false, b: true}
  mines: {count: 2, effect: reveal}
  tells: hits
  shots: {a: 40, b: 35}
seed: "4247537840838029398"
match: {id: "3-94bbb46c020c4de5", game: 2}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: helpers, script: 8358723833fad4838d6c070b14cd263804513f09fca464b7a1b0603ab7e8b014, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places D4-D7 G7-H7 mines B1 G3
  - b places C1-F1 G5-H5 mines D5 C8
  - a fires E8 miss, C1 hit (Ferry)
  - b fires E1 miss, D2 miss
  - a fires F5 miss, A1 miss
  - b fires B1 mine, H2 miss
  - b reveals H5
  - a fires B6 miss, F1 hit (Ferry)
  - b fires H8 miss, H1 miss
  - a fires E7 miss, F8 miss
  - b fires F1 miss, A4 miss
  - a fires B7 miss, H7 miss
  - b fires E6 miss, A8 miss
  - a fires D3 miss, D4 miss
  - b fires E7 miss, G7 hit (Tug)
  - b fires F7 miss
  - a fires H5 hit (Tug), A5 miss
  - b fires G8 miss, B3 miss
  - a fires C7 miss, F2 miss
  - b fires E4 miss, D4 hit (Ferry)
  - b fires G6 miss
  - a fires F3 miss, H3 miss
  - b fires H7 sunk (Tug), D5 hit (Ferry)
  - b fires D7 hit (Ferry), D6 sunk (Ferry)
result: b wins
digest: 3609e53761f800745e98d6312af0546379b51e0cf0f41e37c9b2e301e47a445d
---
seabattle: 3
variant:
  name: Hasbro by the leaflet
  description: Five named ships. Every hit names its ship.
  grid: 7x7
  fleet:
    - {name: Carrier, size: 5}
    - {name: Battleship, size: 4}
    - {name: Cruiser, size: 3}
    - {name: Submarine, size: 3}
    - {name: Destroyer, size: 2}
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: hits
seed: "4247537840838029398"
match: {id: "3-a383d043e59f5c13", game: 1}
players:
  a:
    name: helpers
    script: 8358723833fad4838d6c070b14cd263804513f09fca464b7a1b0603ab7e8b014
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Each move depends on all that api 3 adds, so a rerun shows if any of it changes.
      local function fire(view)
        local sum = (view.shots_left or 1) + 3 * (view.enemy_shots_left or 2)
          + #tostring(view.rules.enemy.salvo) + #tostring(view.rules.enemy.shots)
        local votes = sea.votes(view, 1.5, sea.marked(view, { hit = 50 }, 1), sea.map(1):add(sea.map(1):noise()))
        for _, label in ipairs(view.afloat_labels) do
          sum = sum + #sea.placements(view, label)
        end
        for _, places in ipairs((sea.places(view))) do
          sum = sum + #places
        end
        local cells, total = sea.odds(view, 2000000, 300000)
        sum = sum + (cells[view.targets[1]] or 0) + total + #table.concat(sea.sample(view) or {})
        local likely = votes:keys(sea.map(view.targets))
        sum = sum + math.floor(votes:sum(votes) * 1e6)
        return likely[sum % math.max(#likely, 1) + 1] or view.targets[1]
      end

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
  - a places C3-G3 D6-G6 B1-D1 E2-G2 B6-C6
  - b places A2-A6 G1-G4 C5-C7 B3-B5 C4-D4
  - a fires C3 miss
  - b fires E2 hit (Submarine)
  - a fires B7 miss
  - b fires D2 miss
  - a fires G5 miss
  - b fires C2 miss
  - a fires E2 miss
  - b fires C3 hit (Carrier)
  - a fires D1 miss
  - b fires E4 miss
  - a fires F1 miss
  - b fires B1 hit (Cruiser)
  - a fires D7 miss
  - b fires G6 hit (Battleship)
  - a fires F7 miss
  - b fires D7 miss
  - a fires E7 miss
  - b fires A3 miss
  - a fires E5 miss
  - b fires A5 miss
  - a fires B6 miss
  - b fires D5 miss
  - a fires G6 miss
  - b fires A4 miss
  - a fires A2 hit (Carrier)
  - b fires B7 miss
  - a fires E6 miss
  - b fires A6 miss
  - a fires B1 miss
  - b fires G7 miss
  - a fires D6 miss
  - b fires D6 hit (Battleship)
  - a fires G4 hit (Battleship)
  - b fires F3 hit (Carrier)
  - a fires E4 miss
  - b fires F7 miss
  - a fires F4 miss
  - b fires C4 miss
  - a fires B5 hit (Submarine)
  - b fires F2 hit (Submarine)
  - a fires F3 miss
  - b fires D4 miss
  - a fires C7 hit (Cruiser)
  - b fires G1 miss
  - a fires C4 hit (Destroyer)
  - b fires E1 miss
  - a fires A6 hit (Carrier)
  - b fires B5 miss
  - a fires B3 hit (Submarine)
  - b fires F1 miss
  - a fires D4 sunk (Destroyer)
  - b fires C6 hit (Destroyer)
  - a fires A5 hit (Carrier)
  - b fires C7 miss
  - a fires A4 hit (Carrier)
  - b fires G2 sunk (Submarine)
  - a fires C5 hit (Cruiser)
  - b fires F5 miss
  - a fires G1 hit (Battleship)
  - b fires D3 hit (Carrier)
  - a fires C6 sunk (Cruiser)
  - b fires G5 miss
  - a fires G3 hit (Battleship)
  - b fires E6 hit (Battleship)
  - a fires G2 sunk (Battleship)
  - b fires F6 sunk (Battleship)
  - a fires B4 sunk (Submarine)
  - b fires E7 miss
  - a fires A3 sunk (Carrier)
result: a wins
digest: 81d200c629e4aa39d034108dc8f7cb909eb33d8b5df675816ce8f4f18d9083be
---
seabattle: 3
variant:
  name: Hasbro by the leaflet
  description: Five named ships. Every hit names its ship.
  grid: 7x7
  fleet:
    - {name: Carrier, size: 5}
    - {name: Battleship, size: 4}
    - {name: Cruiser, size: 3}
    - {name: Submarine, size: 3}
    - {name: Destroyer, size: 2}
  touching: any
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
  tells: hits
seed: "4247537840838029398"
match: {id: "3-a383d043e59f5c13", game: 2}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: helpers, script: 8358723833fad4838d6c070b14cd263804513f09fca464b7a1b0603ab7e8b014, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places C3-G3 D6-G6 B1-D1 E2-G2 B6-C6
  - b places A2-A6 G1-G4 C5-C7 B3-B5 C4-D4
  - a fires C1 miss
  - b fires D7 miss
  - a fires A6 hit (Carrier)
  - b fires B6 hit (Destroyer)
  - a fires A1 miss
  - b fires E4 miss
  - a fires E6 miss
  - b fires G7 miss
  - a fires F1 miss
  - b fires C2 miss
  - a fires G7 miss
  - b fires C3 hit (Carrier)
  - a fires D7 miss
  - b fires D6 hit (Battleship)
  - a fires B3 hit (Submarine)
  - b fires E7 miss
  - a fires C4 hit (Destroyer)
  - b fires G5 miss
  - a fires G5 miss
  - b fires C7 miss
  - a fires A5 hit (Carrier)
  - b fires A2 miss
  - a fires B7 miss
  - b fires A5 miss
  - a fires D2 miss
  - b fires G3 hit (Carrier)
  - a fires D3 miss
  - b fires F7 miss
  - a fires F3 miss
  - b fires E3 hit (Carrier)
  - a fires E4 miss
  - b fires G2 hit (Submarine)
  - a fires A4 hit (Carrier)
  - b fires E6 hit (Battleship)
  - a fires D6 miss
  - b fires E2 hit (Submarine)
  - a fires B5 hit (Submarine)
  - b fires C6 sunk (Destroyer)
  - a fires D5 miss
  - b fires A1 miss
  - a fires D4 sunk (Destroyer)
  - b fires F6 hit (Battleship)
  - a fires C7 hit (Cruiser)
  - b fires F4 miss
  - a fires G2 hit (Battleship)
  - b fires E5 miss
  - a fires G6 miss
  - b fires D3 hit (Carrier)
  - a fires E5 miss
  - b fires C4 miss
  - a fires B2 miss
  - b fires G1 miss
  - a fires A7 miss
  - b fires B2 miss
  - a fires F7 miss
  - b fires E1 miss
  - a fires C5 hit (Cruiser)
  - b fires D5 miss
  - a fires D1 miss
  - b fires B4 miss
  - a fires E3 miss
  - b fires F2 sunk (Submarine)
  - a fires E1 miss
  - b fires D1 hit (Cruiser)
  - a fires B6 miss
  - b fires C1 hit (Cruiser)
  - a fires F2 miss
  - b fires G6 sunk (Battleship)
  - a fires B1 miss
  - b fires B1 sunk (Cruiser)
  - a fires B4 sunk (Submarine)
  - b fires F3 sunk (Carrier)
result: b wins
digest: 41bc34e04d4540b74d8d4859d6b41b9bde3f35b6d272183cb3be3e527f629b6b
---
seabattle: 3
variant:
  name: Russian bent ships
  description: Morskoj boj with ships that may bend.
  grid: 6x6
  fleet: [4, 3, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
  bent: true
seed: "4247537840838029398"
match: {id: "3-e46de08bea8154a3", game: 1}
players:
  a:
    name: helpers
    script: 8358723833fad4838d6c070b14cd263804513f09fca464b7a1b0603ab7e8b014
    api: 3
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Each move depends on all that api 3 adds, so a rerun shows if any of it changes.
      local function fire(view)
        local sum = (view.shots_left or 1) + 3 * (view.enemy_shots_left or 2)
          + #tostring(view.rules.enemy.salvo) + #tostring(view.rules.enemy.shots)
        local votes = sea.votes(view, 1.5, sea.marked(view, { hit = 50 }, 1), sea.map(1):add(sea.map(1):noise()))
        for _, label in ipairs(view.afloat_labels) do
          sum = sum + #sea.placements(view, label)
        end
        for _, places in ipairs((sea.places(view))) do
          sum = sum + #places
        end
        local cells, total = sea.odds(view, 2000000, 300000)
        sum = sum + (cells[view.targets[1]] or 0) + total + #table.concat(sea.sample(view) or {})
        local likely = votes:keys(sea.map(view.targets))
        sum = sum + math.floor(votes:sum(votes) * 1e6)
        return likely[sum % math.max(#likely, 1) + 1] or view.targets[1]
      end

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
  - a places B1+A2+B2+B3 F2-F4 F6
  - b places A2+B2+A3+A4 E5+F5+E6 D1
  - a fires D1 sunk
  - a fires F2 miss
  - b fires F2 hit
  - b fires E2 miss
  - a fires D5 miss
  - b fires D2 miss
  - a fires F4 miss
  - b fires E3 miss
  - a fires E3 miss
  - b fires B5 miss
  - a fires A3 hit
  - a fires E5 hit
  - a fires B1 miss
  - b fires B1 hit
  - b fires E1 miss
  - a fires A6 miss
  - b fires C2 miss
  - a fires E6 hit
  - a fires B4 miss
  - b fires F3 hit
  - b fires A6 miss
  - a fires B2 hit
  - a fires A1 miss
  - b fires D6 miss
  - a fires C5 miss
  - b fires B3 hit
  - b fires A5 miss
  - a fires D4 miss
  - b fires A1 miss
  - a fires F6 miss
  - b fires F5 miss
  - a fires B5 miss
  - b fires F1 miss
  - a fires D6 miss
  - b fires C5 miss
  - a fires A4 hit
  - a fires E4 miss
  - b fires B6 miss
  - a fires A2 sunk
  - a fires F5 sunk
result: a wins
digest: 651a3ee5eac28c0d943c7b55c4a9d322dd9fb20ce057b7b3a777a7cfd81825bf
---
seabattle: 3
variant:
  name: Russian bent ships
  description: Morskoj boj with ships that may bend.
  grid: 6x6
  fleet: [4, 3, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
  bent: true
seed: "4247537840838029398"
match: {id: "3-e46de08bea8154a3", game: 2}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: helpers, script: 8358723833fad4838d6c070b14cd263804513f09fca464b7a1b0603ab7e8b014, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places B1+A2+B2+B3 F2-F4 F6
  - b places A2+B2+A3+A4 E5+F5+E6 D1
  - a fires C1 miss
  - b fires A3 miss
  - a fires F6 miss
  - b fires B2 hit
  - b fires E4 miss
  - a fires A1 miss
  - b fires E3 miss
  - a fires F1 miss
  - b fires B6 miss
  - a fires C3 miss
  - b fires D6 miss
  - a fires E4 miss
  - b fires F1 miss
  - a fires F2 miss
  - b fires D3 miss
  - a fires F3 miss
  - b fires C6 miss
  - a fires A4 hit
  - a fires D5 miss
  - b fires B5 miss
  - a fires A5 miss
  - b fires B4 miss
  - a fires A6 miss
  - b fires C2 miss
  - a fires C6 miss
  - b fires E5 miss
  - a fires E1 miss
  - b fires E2 miss
  - a fires A3 hit
  - a fires B5 miss
  - b fires F4 hit
  - b fires C1 miss
  - a fires D4 miss
  - b fires F6 sunk
  - b fires D2 miss
  - a fires C5 miss
  - b fires A2 hit
  - b fires F3 hit
  - b fires D5 miss
  - a fires E6 hit
  - a fires D6 miss
  - b fires D4 miss
  - a fires E5 hit
  - a fires D1 sunk
  - a fires F5 sunk
  - a fires B2 hit
  - a fires D3 miss
  - b fires C3 miss
  - a fires A2 sunk
result: a wins
digest: bb6fdc2bfb3a6a23e1c0d0ea43ac3c349e434410e1a7dc0ad804a99fe7b3e3f2
