# 7:13: game 1: invalid: this source does not have the digest that 'script' gives
seabattle: 1
variant: russian
players:
  a:
    {name: x, script: 0000000000000000000000000000000000000000000000000000000000000000, api: 1, budget: {instructions: 1, memory: 1},
    source: return}
  b: South
