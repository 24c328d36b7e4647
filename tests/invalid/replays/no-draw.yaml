# 13:9: game 1: invalid: the result is wrong: a wins
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires A3 hit
  - b fires D1 miss
  - a fires A4 sunk
  - b fires D4 sunk
  - a fires C1 sunk
result: draw
