# 4: game 1: invalid: the game ends before 'events:'
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
