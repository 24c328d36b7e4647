---
seabattle: 1
variant: {name: Tiny, grid: 4x4, fleet: [2, 1]}
players:
  a: {name: North}
  b: {name: South}
events:
  - a places A1-B1 D4
  - b places A3-A4 C1
  - a fires A3 hit
  - b fires D1 miss
  - a fires A4 sunk
  - b fires D4 sunk
  - a fires C1 sunk
result: a wins
