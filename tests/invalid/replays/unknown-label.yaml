# 8:21: game 1: invalid: the fleet has no ship 'Tugg'; the nearest is 'Tug'
seabattle: 2
variant: {grid: 4x4, fleet: {Tug: 2, Boat: 1}, tells: hits}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires A3 hit (Tugg)
