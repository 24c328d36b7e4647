# 8:26: game 1: invalid: 2 of the cells need an answer after an '=', and 1 is given
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1], salvo: 2, totals: true}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires A3, D1 = miss
