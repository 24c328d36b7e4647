# 5:7: game 1: invalid: seed must be a whole number from 0 to 18446744073709551615
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
seed: 18446744073709551616
events:
