---
seabattle: 3
variant:
  name: Russian fleet
  description: "Ten ships, four of them one-cell boats."
  grid: 10x10
  fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  touching: none
  salvo: false
  shoot_again: false
  mines: {count: 0, effect: reveal}
seed: "13099623703601224700"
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
  - b places G10-J10 H7-J7 D8-F8 F1-F2 D5-E5 B9-B10 I3 G5 B7 E10
  - a places D9-G9 B1-B3 A6-C6 D2-D3 G6-G7 I8-J8 H2 E6 A10 J10
  - a fires A1 miss
  - b fires I3 miss
  - a fires B1 miss
  - b fires B8 miss
