# 6:4: game 1: invalid: expected what the seat does, not ' resigns'; type a plain space in place of the no-break space
seabattle: 1
variant: russian
players: {a: North, b: South}
events:
- a resigns
