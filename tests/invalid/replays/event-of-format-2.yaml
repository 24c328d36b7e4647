# 7:5: game 1: invalid: 'b places hidden': format 1 has no such event; write 'seabattle: 3'
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places hidden
