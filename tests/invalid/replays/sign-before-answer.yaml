# 8:13: game 1: invalid: expected the shot's answer, not ','
seabattle: 1
variant: {grid: 1x1, fleet: [1]}
players: {a: North, b: South}
events:
- a places A1
- b places A1
- a fires A1, sunk
