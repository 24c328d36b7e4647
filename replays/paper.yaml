# The least that a replay needs: no seed and no digest, as when it is typed in from paper.
---
seabattle: 1
variant: {name: Pocket game, grid: 5x5, fleet: [3, 2, 1]}
players:
  a: {name: East}
  b: {name: West}
events:
  - a places A1-A3 C5-D5 E1
  - b places B2-D2 A4-A5 E4
  - a fires C3 miss
  - b fires C3 miss
  - a fires C2 hit
  - b fires A2 hit
  - a fires B2 hit
  - b fires A1 hit
  - a fires D2 sunk
  - b fires A3 sunk
  - a fires A4 hit
  - b fires D4 miss
  - a fires A5 sunk
  - b fires E1 sunk
  - a fires D5 miss
  - b fires C5 hit
  - a fires E4 sunk
result: a wins
