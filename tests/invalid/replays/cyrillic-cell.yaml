# 8:13: game 1: invalid: expected a cell such as B7, not 'В2'; a file's columns are the Latin letters
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires В2 miss
