# 8:5: game 1: invalid: 'a fires C1 sunk': the answer must give the sunk ship's cells
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1], touching: any}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places hidden
  - a fires C1 sunk
