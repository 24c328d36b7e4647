# 8:7: game 1: invalid: expected what the seat does, not 'fire'; the nearest is 'fires'
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fire C1 sunk
