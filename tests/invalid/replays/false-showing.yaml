# 8:5: game 1: invalid: the answer at A3 is 'miss', not 'hit', by the fleet shown on line 13
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places hidden
  - a fires A3 hit
  - b fires D1 miss
  - a fires A4 sunk
  - b fires D4 sunk
  - a fires C1 sunk
  - b shows C4-D4 C1
