# 4:10: game 1: invalid: the key 'b' is missing from players
seabattle: 1
variant: russian
players: {a: North}
events:
