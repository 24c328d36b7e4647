# 9:9: game 1: invalid: the digest is wrong
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a resigns
digest: 0000000000000000000000000000000000000000000000000000000000000000
