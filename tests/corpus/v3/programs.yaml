---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "4247537840838029398"
match: {id: "3-f1c4dd75e096b4c6-series-2", game: 1}
players:
  a: {name: first, program: true}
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
  - a places A1-B1 B3
  - b places A1-B1 B4
  - a fires A1 hit
  - b fires D3 miss
  - a fires B1 sunk
  - b fires B2 miss
  - a fires D1 miss
  - b fires B3 sunk
  - a fires D2 miss
  - b fires C1 miss
  - a fires A3 miss
  - b fires D1 miss
  - a fires B3 miss
  - b fires B1 hit
  - a fires C3 miss
  - b fires D2 miss
  - a fires D3 miss
  - b fires D4 miss
  - a fires A4 miss
  - b fires A1 sunk
result: b wins
digest: 79ea57c463d9354b963475c42c3b91dbe626981473e3e6c54d1954d64ff0c40a
---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "16206607227208881168"
match: {id: "3-f1c4dd75e096b4c6-series-2", game: 2}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: first, program: true, memory: "{\x22n\x22: 1}"}
events:
  - a places C1-D1 A2
  - b places A2-A3 D4
  - a fires B3 miss
  - b fires A1 miss
  - a fires C1 miss
  - b fires B1 miss
  - a fires B1 miss
  - b fires C1 hit
  - a fires D2 miss
  - b fires D1 sunk
  - a fires D1 miss
  - b fires A2 sunk
result: b wins
digest: 14fb61a20c532337a949e2842bf5b837e704a15a5537314558d5b21e1c274fe5
---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "12982755898157165601"
match: {id: "3-f1c4dd75e096b4c6-series-2", game: 3}
players:
  a: {name: first, program: true}
  b: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
events:
  - a places D1-D2 C4
  - b places B1-C1 D3
  - a fires A1 miss
  - b fires A4 miss
  - a fires B1 hit
  - b fires B3 miss
  - a fires C1 sunk
  - b fires D4 miss
  - a fires A3 miss
  - b fires B2 miss
  - a fires B3 miss
  - b fires B1 miss
  - a fires C3 miss
  - b fires B4 miss
  - a fires D3 sunk
result: a wins
digest: 8b3fa8ca24986987a6e9a9768b664e9adb12b6b15c40215ed3440ac7ee35c0d6
---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "4837523037961216526"
match: {id: "3-f1c4dd75e096b4c6-series-2", game: 4}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: first, program: true, memory: "{\x22n\x22: 1}"}
events:
  - a places A2-A3 D1
  - b places A2-A3 D3
  - a fires C4 miss
  - b fires A1 miss
  - a fires A2 hit
  - b fires B1 miss
  - a fires D3 sunk
  - b fires C1 miss
  - a fires B4 miss
  - b fires D1 sunk
  - a fires C1 miss
  - b fires A2 hit
  - a fires A1 miss
  - b fires B2 miss
  - a fires D1 miss
  - b fires A3 sunk
result: b wins
digest: c32b902e677bba1a050bb688492b80392e1c38045d6f60727fc426a0d028029a
---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "4247537840838029398"
match: {id: "3-e6ffbd367bf77a75", game: 1}
players:
  a: {name: slow, program: true}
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
  - a places A1-B1 B3
  - b places A1-B1 B4
  - a forfeits time
report: |-
  slow: at `fire`, no answer came in 0.2 s; flush after each answer, as print(..., flush=True) does in Python, or give a slow program a longer --move-time
result: b wins
digest: 337183040b6f504c3eaa7e54a9f41271a6f358f00ded244368a8368087d03cf8
---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "16206607227208881168"
match: {id: "3-e6ffbd367bf77a75", game: 2}
players:
  a: {name: random, script: 829a0f10b3c6d598c3a0521b1aab6f6c0041978eb53b7782f256b1ca9bd39915, api: 3, budget: {instructions: 200000000, memory: 67108864}}
  b: {name: slow, program: true}
events:
  - a places C1-D1 A2
  - b places A2-A3 D4
  - a fires B3 miss
  - b forfeits time
report: |-
  slow: at `fire`, no answer came in 0.2 s; flush after each answer, as print(..., flush=True) does in Python, or give a slow program a longer --move-time
result: a wins
digest: b94065f1a3ddbbbb73a5df57d95037ae5f2083af273d6bd1bb3800c861d87007
