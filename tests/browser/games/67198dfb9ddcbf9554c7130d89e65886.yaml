---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 5x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "9715765842893204082"
players:
  a: {name: Player}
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
  - b places D4-E4 B3
  - a places A3-A4 D1
  - a fires A1 miss
  - b fires D4 miss
