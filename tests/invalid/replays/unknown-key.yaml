# 5:1: game 1: invalid: unknown key 'note' in a game; the nearest is 'notes'
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
note: On the train
events:
