# 6:14: game 1: invalid: expected a straight ship such as A1-A4, or one cell, not 'Ω1'; columns are A to Z
seabattle: 1
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places Ω1
