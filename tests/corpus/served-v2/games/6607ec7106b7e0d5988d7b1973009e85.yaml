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
seed: "9763398461538186753"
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
  - a places C4-D4 D1
