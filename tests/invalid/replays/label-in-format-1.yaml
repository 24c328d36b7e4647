# 8:22: game 1: invalid: format 1 names no ship after an answer; write 'seabattle: 3'
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires C1 sunk (1)
