# 3:44: game 1: invalid: format 1 cannot say this variant's 'tells'; write 'seabattle: 3'
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1], tells: hits}
players: {a: North, b: South}
events:
