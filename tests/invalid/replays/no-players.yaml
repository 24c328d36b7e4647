# 2:1: game 1: invalid: the key 'players' is missing
events: []
seabattle: 1
variant: russian
