# 7:21: game 1: invalid: expected a seal of 64 hexadecimal digits
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places sealed 12ab
