---
seabattle: 2
variant:
  name: custom
  description: ""
  grid: 4x4
  fleet: [2, 1]
  touching: none
  salvo: false
  shoot_again: true
  mines: {count: 0, effect: reveal}
seed: "1550002974203237442"
players:
  a:
    name: random
    script: 71051cf3cbffa77b106dd7d57f2c4b1ea4f7e2f7e36d0f70240060c708194dbb
    api: 2
    budget: {instructions: 200000000, memory: 67108864}
    source: |
      -- Shoots at any open cell.

      ---@type sea.Opponent
      return {
        api = 2,
        fire = function(view)
          return view.targets[math.random(#view.targets)]
        end,
      }
  b: {name: Player}
events:
  - a places C2-C3 A3
  - b places C1-C2 B4
  - a fires B3 miss
  - b fires A1 miss
  - a fires C2 hit
  - a fires C3 miss
  - b fires B1 miss
  - a fires C4 miss
  - b fires C1 miss
  - a fires D4 miss
  - b fires D1 miss
  - a fires A2 miss
  - b fires A2 miss
  - a fires B4 sunk
  - a fires D2 miss
  - b fires B2 miss
  - a fires C1 sunk
result: a wins
digest: 933c2f30a0e42a4e1d5d0eda6e99e2227e738929fdc4cc0c1533ce053c805f18
