# 6:5: game 1: invalid: 'a places A1-B1 C2': C2 touches A1-B1
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 C2
