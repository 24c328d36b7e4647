---
seabattle: 1
variant:
  name: Small
  description: ""
  grid: 7x7
  fleet: [3, 2, 2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 1, effect: reveal}
seed: 2869937820884922560
match: {id: "7-9226bb44a453c374", game: 1}
players:
  a:
    name: helpers
    script: 68b8d1b87e5aec133ac2eea93fe95801c3bd2eeea512f283fe5989b95b8c74e5
    api: 1
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Every move depends on every helper, on math.random, and on the order of pairs and sort.
      return {
        place = function() return sea.random_fleet({ ships = { "A1-A3" }, avoid = { "F6" } }) end,
        fire = function(view)
          local sum = math.random(1000)
          local cells, total = sea.odds(view)
          local density = sea.density(sea.copy(view))
          for cell, count in pairs(cells) do
            sum = (sum * 31 + count + (density[cell] or 0) + #sea.neighbours(cell)) % 1000003
          end
          for _, byte in ipairs({ table.concat((sea.sample(view))):byte(1, -1) }) do
            sum = (sum * 31 + byte) % 1000003
          end
          table.sort(view.targets, function(a, b) return sea.xy(a) < sea.xy(b) end)
          return view.targets[(sum + total + #sea.placements(view, 2)) % #view.targets + 1]
        end,
      }
  b: {name: helpers (2), script: 68b8d1b87e5aec133ac2eea93fe95801c3bd2eeea512f283fe5989b95b8c74e5, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places A1-A3 F5-G5 C7-D7 G3 mines F1
  - b places A1-A3 C1-C2 F3-F4 E1 mines C4
  - a fires D4 miss
  - b fires G4 miss
  - a fires C2 hit
  - b fires A1 hit
  - a fires G1 miss
  - b fires G6 miss
  - a fires E1 sunk
  - b fires B4 miss
  - a fires G3 miss
  - b fires G1 miss
  - a fires B6 miss
  - b fires F7 miss
  - a fires A7 miss
  - b fires E2 miss
  - a fires E3 miss
  - b fires B6 miss
  - a fires A1 hit
  - b fires D7 hit
  - a fires B5 miss
  - b fires D1 miss
  - a fires A4 miss
  - b fires G3 sunk
  - a fires E6 miss
  - b fires B3 miss
  - a fires E4 miss
  - b fires G5 hit
  - a fires C3 miss
  - b fires A6 miss
  - a fires F5 miss
  - b fires C1 miss
  - a fires C4 mine
  - a reveals A3
  - b fires C3 miss
  - a fires C6 miss
  - b fires D5 miss
  - a fires F4 hit
  - b fires E1 miss
  - a fires G6 miss
  - b fires F1 mine
  - b reveals F3
  - a fires C1 sunk
  - b fires A5 miss
  - a fires D7 miss
  - b fires D4 miss
  - a fires A6 miss
  - b fires D6 miss
  - a fires F7 miss
  - b fires C5 miss
  - a fires B7 miss
  - b fires A3 hit
  - a fires G7 miss
  - b fires C2 miss
  - a fires F6 miss
  - b fires E3 miss
  - a fires G4 miss
  - b fires G7 miss
  - a fires D6 miss
  - b fires A2 sunk
  - a fires A5 miss
  - b fires E4 miss
  - a fires C7 miss
  - b fires F5 sunk
  - a fires G2 miss
  - b fires C4 miss
  - a fires E7 miss
  - b fires B5 miss
  - a fires F3 sunk
  - b fires C7 sunk
result: b wins
digest: 2ae1bde42327df378f829a08ea6547206b22d391111f4ff56c6d6a4d50649238
---
seabattle: 1
variant:
  name: Small
  description: ""
  grid: 7x7
  fleet: [3, 2, 2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 1, effect: reveal}
seed: 2869937820884922560
match: {id: "7-9226bb44a453c374", game: 2}
players:
  a: {name: helpers (2), script: 68b8d1b87e5aec133ac2eea93fe95801c3bd2eeea512f283fe5989b95b8c74e5, api: 1, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: helpers, script: 68b8d1b87e5aec133ac2eea93fe95801c3bd2eeea512f283fe5989b95b8c74e5, api: 1, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places A1-A3 F5-G5 C7-D7 G3 mines F1
  - b places A1-A3 C1-C2 F3-F4 E1 mines C4
  - a fires D4 miss
  - b fires G4 miss
  - a fires C2 hit
  - b fires A1 hit
  - a fires G1 miss
  - b fires G6 miss
  - a fires E1 sunk
  - b fires B4 miss
  - a fires G3 miss
  - b fires G1 miss
  - a fires B6 miss
  - b fires F7 miss
  - a fires A7 miss
  - b fires E2 miss
  - a fires E3 miss
  - b fires B6 miss
  - a fires A1 hit
  - b fires D7 hit
  - a fires B5 miss
  - b fires D1 miss
  - a fires A4 miss
  - b fires G3 sunk
  - a fires E6 miss
  - b fires B3 miss
  - a fires E4 miss
  - b fires G5 hit
  - a fires C3 miss
  - b fires A6 miss
  - a fires F5 miss
  - b fires C1 miss
  - a fires C4 mine
  - a reveals A3
  - b fires C3 miss
  - a fires C6 miss
  - b fires D5 miss
  - a fires F4 hit
  - b fires E1 miss
  - a fires G6 miss
  - b fires F1 mine
  - b reveals F3
  - a fires C1 sunk
  - b fires A5 miss
  - a fires D7 miss
  - b fires D4 miss
  - a fires A6 miss
  - b fires D6 miss
  - a fires F7 miss
  - b fires C5 miss
  - a fires B7 miss
  - b fires A3 hit
  - a fires G7 miss
  - b fires C2 miss
  - a fires F6 miss
  - b fires E3 miss
  - a fires G4 miss
  - b fires G7 miss
  - a fires D6 miss
  - b fires A2 sunk
  - a fires A5 miss
  - b fires E4 miss
  - a fires C7 miss
  - b fires F5 sunk
  - a fires G2 miss
  - b fires C4 miss
  - a fires E7 miss
  - b fires B5 miss
  - a fires F3 sunk
  - b fires C7 sunk
result: b wins
digest: 6ecb2b68da2f754e670e8acfd10b518e8e5180f116c9ef6e851d7bb823ce65f2
