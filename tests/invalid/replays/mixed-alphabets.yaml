# 7:5: game 1: invalid: the game mixes alphabets
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places А3-А4 В1
