# 3:46: game 1: invalid: the island E1 is off the 4x4 grid
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1], islands: [E1]}
players: {a: North, b: South}
events:
