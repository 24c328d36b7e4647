# 8:17: game 1: invalid: answers follow an '=' only under 'totals: true'
seabattle: 2
variant: {grid: 4x4, fleet: [2, 1]}
players: {a: North, b: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires D1 = miss
